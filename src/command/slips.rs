//! `class slips`: a page to print and cut up, one slip for each student.

use maud::{DOCTYPE, Html, html};

use super::{Context, Format, Output, Paper, Reply, Table, row};
use crate::address::Address;
use crate::background;
use crate::classes::{Printing, Slip};
use crate::error::Result;
use crate::i18n::{Lang, Phrase, phrase, say};
use crate::qr::Qr;

const STYLE: &str = "body{font:11pt/1.35 system-ui,sans-serif;margin:0;display:grid;grid-template-columns:1fr 1fr}\
    section{border:1px dashed #666;padding:4mm 6mm;break-inside:avoid;overflow-wrap:anywhere}\
    h2{font-size:12pt;margin:0 0 2mm}ol{margin:0;padding-left:5mm}\
    code{font:bold 12pt ui-monospace,Consolas,monospace}small{font-size:7pt}\
    p{display:flex;gap:3mm;align-items:center;margin:2mm 0 0;font-size:10pt}.moved{font-size:8pt}svg{flex:none;width:24mm;height:24mm}@page{margin:10mm}";

pub async fn print(
    Context { arena, actor, lang, .. }: Context<'_>,
    class: &str,
    logins: Vec<String>,
    printing: Printing,
    paper: Paper,
) -> Result<Reply> {
    let slips = arena.slips.print(actor, class, logins, printing).await?;
    let warnings: Vec<Phrase> =
        slips.iter().filter_map(|slip| Some(with_reset_advice(slip.warning.clone()?, &slip.login))).collect();
    let class = class.to_owned();
    let address = arena.address();
    Ok(background::run(move || lay_out(slips, &class, &address, paper, lang)).await?.noting(warnings))
}

pub fn with_reset_advice(warning: Phrase, login: &str) -> Phrase {
    phrase!("slip-reset-advice", warning = warning, login = login)
}

/// Each is some words and, for most, the exact text to type.
fn steps(slip: &Slip, address: &Address, lang: Lang) -> [(String, String); 4] {
    let last = match &slip.code {
        Ok(code) => (say!(lang, "slip-code"), code.clone()),
        Err(reason) => (lang.say(reason), String::new()),
    };
    [
        (say!(lang, "slip-join"), address.join()),
        (say!(lang, "slip-yes"), "yes".into()),
        (say!(lang, "slip-login"), slip.login.clone()),
        last,
    ]
}

fn in_a_browser(slip: &Slip, address: &Address, lang: Lang) -> Option<String> {
    address.play().map(|url| say!(lang, "slip-browser", url = Address::short(&url), pass = &slip.pass))
}

/// A laptop's address changes, and the slip has to outlast it.
fn if_it_has_moved(address: &Address, lang: Lang) -> Option<String> {
    match address.join_by_name() {
        Some(command) => Some(say!(lang, "slip-moved-by-name", command = command)),
        None => address.homework_warning().map(|_| say!(lang, "slip-moved")),
    }
}

pub fn slip_card(slip: &Slip, address: &Address, lang: Lang) -> Html {
    html! {
        section {
            h2 { "Recreo · " (slip.name) }
            ol { @for (words, typed) in steps(slip, address, lang) { li { (words) " " code { (typed) } } } }
            small { (say!(lang, "fingerprint", fingerprint = &address.fingerprint)) }
            @if let Some(qr) = address.play().and_then(|url| Qr::of(&format!("{url}#{}", slip.pass))) {
                p {
                    (Html::from_already_escaped(qr.svg()))
                    span { b { (lang.word("slip-scan")) } br; (in_a_browser(slip, address, lang).unwrap_or_default()) }
                }
            }
            @if let Some(words) = if_it_has_moved(address, lang) { p.moved { (words) } }
        }
    }
}

fn as_text(slips: &[Slip], address: &Address, lang: Lang) -> String {
    let cut = format!("{}\n", "- ".repeat(36).trim_end());
    let mut text = cut.clone();
    for slip in slips {
        text += &format!("Recreo · {}\n", slip.name);
        for ((words, typed), number) in steps(slip, address, lang).into_iter().zip(1..) {
            text += format!("  {number}. {words}  {typed}").trim_end();
            text.push('\n');
        }
        text.extend(in_a_browser(slip, address, lang).map(|words| format!("  {words}\n")));
        text.extend(if_it_has_moved(address, lang).map(|words| format!("  {words}\n")));
        text += &format!("  {}\n{cut}", say!(lang, "fingerprint", fingerprint = &address.fingerprint));
    }
    text
}

fn as_page(slips: &[Slip], class: &str, address: &Address, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.id()) {
            head { meta charset="utf-8"; title { "Recreo · " (class) } style { (STYLE) } }
            body { @for slip in slips { (slip_card(slip, address, lang)) } }
        }
    };
    // As pure ASCII, the page survives PowerShell's `>`, which re-encodes what it saves.
    let ascii = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) };
    page.into_string().chars().map(ascii).collect::<String>() + "\n"
}

fn lay_out(slips: Vec<Slip>, class: &str, address: &Address, paper: Paper, lang: Lang) -> Reply {
    let format = match paper {
        Paper::Csv => Format::Csv,
        Paper::Json => Format::Json,
        Paper::Text => return Reply::document(as_text(&slips, address, lang)),
        Paper::Html => return Reply::document(as_page(&slips, class, address, lang)),
    };
    let rows = slips.into_iter().map(|slip| row![slip.name, address.join(), slip.login, slip.code.ok(), slip.pass]);
    Reply::listing(Table::new("name join login code pass", rows), Output { format: Some(format) })
}
