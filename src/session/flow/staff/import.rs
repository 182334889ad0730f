//! Bringing a list into a class: pasting it, seeing what it would do, and saying what its columns are.

use crate::background;
use crate::classes::roster::{Encoding, Hints, Outline, Row};
use crate::classes::{Correction, Import};
use crate::command::{Output, Table, import_reply, row};
use crate::i18n::phrase;
use crate::people::Label;
use crate::session::flow::saving::{command_line, file_name};
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};

const ACCEPT: Action = Action::new(Action::ENTER, "do-accept-import");
const CHANGES: Action = Action::new('m', "do-changes");
const COLUMNS: Action = Action::new('c', "do-columns");
const SHEET: Action = Action::new('h', "do-sheet");
const ENCODING: Action = Action::new('a', "do-encoding");
const DETAILS: Action = Action::new('d', "do-details");

pub async fn list(ui: &mut Ui<'_>, class: &str) -> Flow {
    let title = phrase!("title-import", class = class);
    ui.arena.imports.require_open_class(&ui.actor(), class).await?;
    let options = vec![(phrase!("import-by-pasting"), true), (phrase!("import-from-file"), false)];
    if !ui.choose(title.clone(), Vec::new(), options).await? {
        let command = command_line(ui, &format!("class import {} < {}.xlsx", Label::quote(class), file_name(class)));
        return ui.read(Screen::new(title, Body::Prose).saying([phrase!("import-file-intro").into(), command])).await;
    }
    let screen = Screen::new(title, Body::Paste).saying([phrase!("paste-intro")]).offering([Action::BACK]);
    loop {
        let file = match ui.answer(&screen).await? {
            Intent::Text(pasted) => pasted.into_bytes(),
            _ => continue,
        };
        let outcome = preview(ui, class, &file).await;
        if ui.recover(outcome)?.is_some() {
            return Ok(());
        }
    }
}

async fn preview(ui: &mut Ui<'_>, class: &str, file: &[u8]) -> Flow {
    let imports = &ui.arena.imports;
    let actor = ui.actor();
    let mut hints = Hints::default();
    loop {
        let copy = file.to_vec();
        let said = hints.clone();
        let Outline { sheets, titles, rows, .. } = background::run(move || Outline::of(&copy, &said)).await?;
        let may_be_misread = sheets.is_empty() && str::from_utf8(file).is_err();
        let choices = [COLUMNS.when(titles.len() > 1), SHEET.when(sheets.len() > 1), ENCODING.when(may_be_misread)];
        let choices: Vec<Action> = choices.into_iter().flatten().collect();
        let title = phrase!("title-import", class = class);
        let (screen, trial) = match imports.import(&actor, class, file.into(), hints.clone(), true).await {
            Ok(trial) => (trial_screen(title, &trial), trial),
            Err(refusal) if choices.is_empty() => return Err(refusal.into()),
            Err(refusal) => (Screen::new(title, Body::Prose).saying([refusal]), Import::default()),
        };
        let outcome = match ui.answer(&screen.offering(choices).offering([Action::BACK])).await? {
            Intent::Act(COLUMNS) => say_what_a_column_is(ui, &titles, rows.first(), &mut hints).await,
            Intent::Act(SHEET) => {
                let options = sheets.into_iter().map(|sheet| (phrase!("as-is", text = &sheet), Some(sheet))).collect();
                ui.choose(phrase!("do-sheet"), Vec::new(), options)
                    .await
                    .map(|sheet| hints = Hints { sheet, ..Hints::default() })
            }
            Intent::Act(ENCODING) => choose_encoding(ui, &mut hints).await,
            Intent::Act(CHANGES) => changes(ui, &trial.corrections).await,
            Intent::Act(DETAILS) => {
                let details = import_reply(trial, Output::default()).notes;
                ui.read(Screen::new(phrase!("do-details"), Body::Prose).saying(details)).await
            }
            _ => break,
        };
        ui.recover(outcome)?;
    }
    let done = imports.import(&actor, class, file.into(), hints, false).await?;
    ui.notify(Text::Good(phrase!("import-done", added = done.added)));
    Ok(())
}

fn trial_screen(title: crate::i18n::Phrase, trial: &Import) -> Screen {
    let rows = trial.members.iter().map(|member| {
        let who = member.identity.clone();
        row![who.name, member.account.login.as_str(), who.student_id, who.email]
    });
    let changes = trial.corrections.chunk_by(|one, next| one.login == next.login).count();
    let left_out = trial.left_out.len();
    let zeros = trial.lost_zeros;
    Screen::new(title, Body::List(List::to_read(Table::new("name login student_id email", rows))))
        .saying([Text::Good(phrase!("import-preview", added = trial.added, kept = trial.kept))])
        .saying((changes > 0).then(|| Text::Bad(phrase!("import-some-changes", count = changes))))
        .saying(trial.namesake_warning().map(Text::Bad))
        .saying((zeros > 0).then(|| phrase!("import-lost-zeros", count = zeros)))
        .saying((left_out > 0).then(|| Text::Bad(phrase!("import-some-left-out", rows = left_out))))
        .offering([Some(ACCEPT), CHANGES.when(changes > 0), Some(DETAILS)].into_iter().flatten())
}

async fn changes(ui: &mut Ui<'_>, corrections: &[Correction]) -> Flow {
    let rows = corrections.iter().map(|Correction { login, field, before, after }| {
        row![before.as_str(), after.as_str(), ui.lang.say(field), login.as_str()]
    });
    let list = List::to_read(Table::new("before after what login", rows));
    ui.read(Screen::list(phrase!("do-changes"), list)).await
}

async fn choose_encoding(ui: &mut Ui<'_>, hints: &mut Hints) -> Flow {
    let labels =
        [phrase!("encoding-mac"), phrase!("encoding-dos"), phrase!("encoding-windows"), phrase!("encoding-utf8")];
    let options = labels.into_iter().zip(Encoding::USUAL).collect();
    let name = ui.choose(phrase!("do-encoding"), vec![phrase!("ask-encoding").into()], options).await?;
    *hints = Hints { encoding: Some(Encoding::parse(name)?), ..Hints::default() };
    Ok(())
}

/// A column with no title is shown by its first cell.
async fn say_what_a_column_is(ui: &mut Ui<'_>, titles: &[String], first: Option<&Row>, hints: &mut Hints) -> Flow {
    let mut options = Vec::new();
    for (at, title) in titles.iter().enumerate() {
        let example = first.and_then(|row| row.cells.get(at)).unwrap_or(title);
        let (shown, name) = if title.is_empty() { (example, (at + 1).to_string()) } else { (title, title.clone()) };
        options.push((phrase!("as-is", text = shown), (shown, name)));
    }
    let (shown, name) = ui.choose(phrase!("do-columns"), vec![phrase!("ask-which-column").into()], options).await?;
    let options = Hints::MEANINGS.map(|column| (phrase!("column-is", meaning = column.title()), column));
    let column = ui.choose(phrase!("as-is", text = shown), Vec::new(), options.into()).await?;
    hints.say(column, &name);
    Ok(())
}
