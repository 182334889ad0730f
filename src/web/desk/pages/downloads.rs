//! The files that the desk gives: each is what a command prints.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use maud::{Html, html};
use tokio_util::io::ReaderStream;

use crate::address::url_path;
use crate::command::{self, Download};
use crate::error::{Error, Result, error};
use crate::web::desk::frame::{self, Page};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

struct Shape {
    id: &'static str,
    label: &'static str,
    flag: &'static str,
    ending: &'static str,
}

const SHAPES: [Shape; 6] = [
    Shape { id: "xlsx", label: "shape-xlsx", flag: "--format", ending: ".xlsx" },
    Shape { id: "semicolon", label: "shape-semicolon", flag: "--format", ending: ".csv" },
    Shape { id: "csv", label: "shape-csv", flag: "--format", ending: ".csv" },
    Shape { id: "moodle", label: "shape-moodle", flag: "--for", ending: "-moodle.csv" },
    Shape { id: "canvas", label: "shape-canvas", flag: "--for", ending: "-canvas.csv" },
    Shape { id: "blackboard", label: "shape-blackboard", flag: "--for", ending: "-blackboard.csv" },
];

impl Shape {
    /// A platform's file comes with advice, on a page of its own.
    fn has_advice(&self) -> bool {
        self.flag == "--for"
    }
}

/// The workbook's button, and the other shapes beside it. `style` is that button's.
pub fn menu(desk: &Desk, grades: &str, style: &str) -> Html {
    html! {
        details.menu {
            summary.button { (desk.word("desk-other-formats")) }
            div {
                @for shape in &SHAPES[1..] {
                    a href={ (grades) "/" (shape.id) } download[!shape.has_advice()] { (desk.word(shape.label)) }
                }
            }
        }
        a class={ "button " (style) } href={ (grades) "/xlsx" } download { (desk.word("desk-download-workbook")) }
    }
}

fn attachment(name: &str, body: Body) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        Some("csv") => "text/csv; charset=utf-8",
        Some("zip") => "application/zip",
        Some("json") => "application/json",
        _ => "application/octet-stream",
    };
    let disposition = format!("attachment; filename*=UTF-8''{}", url_path(&name.replace([' ', '/'], "-")));
    ([(header::CONTENT_TYPE, kind.into()), (header::CONTENT_DISPOSITION, disposition)], body).into_response()
}

async fn run(desk: &Desk, words: &[&str]) -> Result<Download> {
    let command = command::parse(words, desk.lang).ok().and_then(|cli| cli.command);
    desk.commands().download(command.ok_or_else(|| error!(NotFound, "no-such-page"))?).await
}

/// `kind` is `class` or `contest`, and `above` leads back to its page.
async fn grades(desk: &Desk, kind: &str, name: &str, above: impl FnOnce(Page) -> Page) -> Result<Response> {
    let shape = SHAPES.iter().find(|shape| shape.id == desk.caller.parameter("shape"));
    let shape = shape.ok_or_else(|| error!(NotFound, "no-such-page"))?;
    let Download { bytes, notes } = run(desk, &[kind, "grades", name, shape.flag, shape.id]).await?;
    if !shape.has_advice() || desk.query("file").is_some() {
        return Ok(attachment(&format!("{name}{}", shape.ending), bytes.into()));
    }
    let content = html! {
        section.card.medium {
            @for note in &notes { p { (desk.say(note)) } }
            a.button.main href=(desk.address_with("file", Some("yes"))) download { (desk.word("do-download")) }
        }
    };
    Ok(frame::whole(desk, &above(Page::new(desk.word(shape.label), content))).into_response())
}

pub async fn term(desk: Desk) -> Result<Response> {
    let class = desk.class().await?.name;
    let gradebook = paths::of_class(&class, "grades");
    grades(&desk, "class", &class, |page| page.under_class(&desk, &class).under(desk.word("do-grades"), gradebook))
        .await
}

pub async fn contest(desk: Desk) -> Result<Response> {
    let contest = desk.room().await?.contest();
    grades(&desk, "contest", &contest.full_name(), |page| page.under(&contest.name, paths::contest(&contest))).await
}

pub async fn class_list(desk: Desk) -> Result<Response> {
    let class = desk.class().await?.name;
    let list = run(&desk, &["class", "members", &class, "--format", "xlsx"]).await?;
    Ok(attachment(&format!("{class}-{}.xlsx", desk.word("desk-list-file")), list.bytes.into()))
}

pub async fn code(desk: Desk) -> Result<Response> {
    let class = desk.class().await?.name;
    let zip = run(&desk, &["class", "tries", &class, "--format", "zip"]).await?;
    Ok(attachment(&format!("{class}-{}.zip", desk.word("desk-code-file")), zip.bytes.into()))
}

pub async fn account(desk: Desk) -> Result<Response> {
    let login = desk.caller.parameter("login");
    let find_late_entries = |account| desk.arena().archive.find_late_entries(account);
    let export = desk.arena().profiles.export(&desk.actor, Some(login.into()), find_late_entries).await?;
    let pieces = futures_util::stream::try_unfold(export, |mut export| async move {
        let piece = export.next_piece().await.map_err(|fault| std::io::Error::other(fault.to_string()))?;
        std::io::Result::Ok(piece.map(|piece| (piece, export)))
    });
    Ok(attachment(&format!("{login}.json"), Body::from_stream(pieces)))
}

pub async fn backup(desk: Desk) -> Result<Response> {
    let arena = desk.arena();
    let copy = arena.backups.copy_for(&desk.actor).await?;
    let file = tokio::fs::File::open(copy.path()).await.map_err(Error::system)?;
    // The copy is removed once all of it has been sent, or its reader has gone.
    let bytes = ReaderStream::new(file).inspect(move |_| _ = &copy);
    Ok(attachment(&format!("recreo-{}.db", arena.zone().date(arena.now())), Body::from_stream(bytes)))
}
