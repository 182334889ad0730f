//! Bringing a list into a class: sending it, saying what its columns are, and accepting it.

use axum::body::Bytes;
use maud::{Html, html};

use super::import_preview;
use crate::classes::roster::{self, Column, Columns, Encoding, Hints};
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::Class;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;
use crate::web::desk::trays::{Trays, Upload};

fn trays(desk: &Desk) -> &Trays {
    &desk.caller.visit.site.desk_trays
}

fn upload(desk: &Desk) -> Option<Upload> {
    trays(desk).upload(desk.actor.id(), desk.query("file")?)
}

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    desk.arena().imports.require_open_class(&desk.actor, &class.name).await?;
    let content = match upload(&desk) {
        Some(upload) => import_preview::markup(&desk, &class, upload).await?,
        None => sending(&desk),
    };
    Ok(Page::new(say!(desk.lang, "title-import", class = &class.name), content).under_class(&desk, &class.name))
}

fn sending(desk: &Desk) -> Html {
    let form = desk.form("send");
    let megabytes = roster::MAX_BYTES >> 20;
    html! {
        @if desk.query("file").is_some() { p.callout { (desk.word("desk-upload-is-gone")) } }
        form.card.medium method="post" action=(desk.caller.path()) enctype="multipart/form-data" {
            (form.hidden_fields())
            div.fields {
                div.field {
                    label {
                        span { (desk.word("web-choose-file")) }
                        input type="file" name="file" accept=".xlsx,.xls,.ods,.csv,.tsv,.txt" autofocus data-sends
                            data-largest=(roster::MAX_BYTES)
                                data-too-large=(say!(desk.lang, "roster-too-large", megabytes = megabytes));
                    }
                    (form.refusal("file"))
                    small.dim { (say!(desk.lang, "desk-file-hint", megabytes = megabytes, rows = roster::MAX_ROWS)) }
                }
                div.field {
                    label {
                        span { (desk.word("web-or-paste")) }
                        textarea name="pasted" rows="8" spellcheck="false" maxlength=(roster::MAX_BYTES / 4) {
                            (form.typed().and_then(|sent| sent.raw("pasted")).unwrap_or_default())
                        }
                    }
                    small.dim { (desk.word("desk-paste-hint")) }
                }
            }
            button.main { (desk.word("desk-see-preview")) }
        }
    }
}

/// What the menus over the columns say.
fn chosen_columns(sent: &Sent) -> Acted<Columns> {
    let mut columns = Columns::new();
    for choice in sent.all("column") {
        let Some((at, id)) = choice.split_once(' ') else { continue };
        let (Ok(at), Some(column)) = (at.parse(), Column::CHOICES.into_iter().find(|column| column.id() == id)) else {
            continue;
        };
        let is_free = |wanted: &Column| columns.iter().all(|(known, _)| known != wanted);
        let free = [column, column.second()].into_iter().find(is_free);
        columns.push((
            free.ok_or_else(|| error!(Invalid, "desk-column-twice", meaning = column.title())).at("column")?,
            at,
        ));
    }
    Ok(columns)
}

/// Takes in what the teacher changed in the preview. Returns whether that leaves it the table that they saw.
fn revise(hints: &mut Hints, sent: &Sent) -> Acted<bool> {
    let sheet = sent.has("sheet").then(|| sent.text("sheet").to_owned());
    let encoding = sent.has("encoding").then(|| Encoding::parse(sent.text("encoding"))).transpose()?;
    if sent.text("sheet") != sent.text("shown-sheet") || encoding != hints.encoding {
        *hints = Hints { sheet, encoding, ..Hints::default() };
        return Ok(false);
    }
    let numbers = |text: &str| text.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<usize>>();
    let ticked: Vec<usize> = sent.all("row").flat_map(numbers).collect();
    hints
        .ticks
        .extend(numbers(sent.text("shown-in")).into_iter().filter(|row| !ticked.contains(row)).map(|row| (row, false)));
    hints
        .ticks
        .extend(numbers(sent.text("shown-out")).into_iter().filter(|row| ticked.contains(row)).map(|row| (row, true)));
    let has_same_columns =
        sent.all("column").eq(sent.text("shown-columns").split(',').filter(|choice| !choice.is_empty()));
    // A list that was refused is read by the menus as they stand, since the teacher has now seen them.
    if !has_same_columns || sent.has("was-refused") {
        hints.layout = Some(chosen_columns(sent)?);
    }
    Ok(has_same_columns && !sent.has("was-refused"))
}

async fn accept(desk: &Desk, class: &Class, upload: Upload) -> Acted {
    let done = desk.arena().imports.import(&desk.actor, &class.name, upload.file.into(), upload.hints, false).await?;
    trays(desk).drop_upload(desk.actor.id(), &upload.token);
    Ok(Outcome::done(phrase!("desk-imported", added = done.added, kept = done.kept)).then(paths::class(&class.name)))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let class = desk.class().await?;
    match sent.action() {
        "send" => {
            let pasted = || Bytes::from(sent.raw("pasted").unwrap_or_default().to_owned());
            let file = if sent.file.is_empty() { pasted() } else { sent.file.clone() };
            if file.trim_ascii().is_empty() {
                return Err(error!(Invalid, "desk-no-file")).at("file");
            }
            let upload = Upload::new(file, desk.arena().now());
            let address = format!("{}?file={}", desk.caller.path(), upload.token);
            trays(&desk).keep_upload(desk.actor.id(), upload);
            Ok(Outcome::go(address))
        }
        "revise" => {
            let Some(mut upload) = upload(&desk) else { return Ok(Outcome::default()) };
            let is_as_shown = revise(&mut upload.hints, &sent)?;
            trays(&desk).keep_upload(desk.actor.id(), upload.clone());
            if is_as_shown && sent.has("accept") { accept(&desk, &class, upload).await } else { Ok(Outcome::default()) }
        }
        _ => Err(Halt::unknown_action()),
    }
}
