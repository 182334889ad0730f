//! The preview of a list: the teacher's own table, with a menu over each column and a tick beside each row.

use maud::{Html, html};

use crate::background;
use crate::classes::roster::{Column, Encoding, Outline, Row};
use crate::classes::{Correction, Import, RowEffect};
use crate::error::{Error, Result};
use crate::i18n::{Phrase, phrase, say};
use crate::store::Class;
use crate::web::desk::forms::Form;
use crate::web::desk::request::Desk;
use crate::web::desk::trays::Upload;

const MOST_ROWS: usize = 1000;
/// Columns further right are shown only if they are read.
const MOST_COLUMNS: usize = 30;

struct Preview<'a> {
    desk: &'a Desk,
    form: Form<'a>,
    upload: Upload,
    outline: Outline,
    /// What importing it would do.
    trial: Result<Import, Error>,
}

pub async fn markup(desk: &Desk, class: &Class, upload: Upload) -> Result<Html> {
    let Upload { file, hints, .. } = upload.clone();
    let trial = desk.arena().imports.import(&desk.actor, &class.name, file.to_vec(), hints.clone(), true).await;
    let outline = background::run(move || Outline::of(&file, &hints)).await?;
    Ok(Preview { desk, form: desk.form("revise"), upload, outline, trial }.markup())
}

impl Preview<'_> {
    fn rows(&self) -> &[Row] {
        &self.outline.rows[..self.outline.rows.len().min(MOST_ROWS)]
    }

    fn meaning(&self, position: usize) -> Option<Column> {
        self.outline.columns.iter().find(|(_, at)| *at == position).map(|(column, _)| *column)
    }

    fn positions(&self) -> impl Iterator<Item = usize> {
        (0..self.outline.titles.len()).filter(|&at| at < MOST_COLUMNS || self.meaning(at).is_some())
    }

    /// The value of a column's menu.
    fn choice(&self, at: usize) -> String {
        format!("{at} {}", self.meaning(at).map_or("ignore", Column::id))
    }

    fn is_in(&self, row: &Row) -> bool {
        match &self.trial {
            Ok(trial) => trial.rows.contains_key(&row.number),
            Err(_) => self.upload.hints.ticks.get(&row.number) != Some(&false),
        }
    }

    fn numbers(&self, are_in: bool) -> String {
        let rows = self.rows().iter().filter(|row| self.is_in(row) == are_in);
        rows.map(|row| row.number.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn markup(&self) -> Html {
        let desk = self.desk;
        let choices: Vec<String> = self.positions().map(|at| self.choice(at)).collect();
        let has_table = !self.outline.rows.is_empty();
        let table = html! {
            thead { tr {
                th scope="col" { (desk.word("desk-row")) }
                @for at in self.positions() { (self.column_head(at)) }
            } }
            tbody { @for row in self.rows() { (self.row(row)) } }
        };
        html! {
            form.card.preview method="post" autocomplete="off" {
                (self.form.hidden_fields())
                input type="hidden" name="shown-columns" value=(choices.join(","));
                input type="hidden" name="shown-sheet" value=[&self.outline.sheet];
                input type="hidden" name="shown-in" value=(self.numbers(true));
                input type="hidden" name="shown-out" value=(self.numbers(false));
                @match &self.trial {
                    Ok(trial) => (self.summary(trial)),
                    Err(refusal) => {
                        input type="hidden" name="was-refused" value="yes";
                        p.callout.warning role="alert" { (desk.explain(refusal)) }
                        @if has_table { p { (desk.word("desk-fix-with-menus")) } }
                    }
                }
                div.fields.inline data-sends { (self.file_menus()) }
                (self.form.refusal("column"))
                @if has_table { (desk.table("preview", desk.word("desk-preview"), self.rows().len(), table)) }
                @if self.outline.rows.len() > MOST_ROWS {
                    p.dim { (say!(desk.lang, "desk-more-rows", count = self.outline.rows.len() - MOST_ROWS)) }
                }
                div.row.end {
                    a.button href=(desk.caller.path()) { (desk.word("desk-other-file")) }
                    button.main[self.trial.is_err()] { (desk.word("desk-read-again")) }
                    @if self.trial.is_ok() { button.main name="accept" value="yes" { (desk.word("desk-accept-list")) } }
                }
            }
        }
    }

    fn summary(&self, trial: &Import) -> Html {
        let desk = self.desk;
        let count = |wanted: RowEffect| trial.rows.values().filter(|id| trial.effects.get(id) == Some(&wanted)).count();
        let counts = phrase!(
            "desk-import-counts",
            new = count(RowEffect::New),
            changed = count(RowEffect::Changed),
            unchanged = count(RowEffect::Unchanged),
            out = trial.left_out.len()
        );
        let unlisted = trial
            .unlisted
            .iter()
            .map(|member| phrase!("import-unlisted", name = member.name(), login = &member.account.login));
        let shared = trial.shared.iter().map(|login| phrase!("import-shared", login = login));
        let left_out = trial
            .left_out
            .iter()
            .take(MOST_ROWS)
            .map(|out| phrase!("import-left-out", row = out.row, text = &out.text, reason = out.reason.clone()));
        let notes: Vec<Phrase> =
            trial.understood.iter().cloned().chain(left_out).chain(unlisted).chain(shared).collect();
        html! {
            p.lead { (desk.say(&counts)) }
            (desk.warnings(trial.namesake_warning()))
            details.behind {
                summary { (desk.word("do-details")) } ul { @for note in &notes { li { (desk.explain(note)) } } }
            }
        }
    }

    fn file_menus(&self) -> Html {
        let desk = self.desk;
        let Outline { sheets, sheet, .. } = &self.outline;
        let unchosen = |label: &str| (String::new(), desk.word(label).to_owned());
        let names = sheets.iter().map(|name| (name.clone(), name.clone()));
        let sheet_options: Vec<_> = sheet.is_none().then(|| unchosen("desk-choose")).into_iter().chain(names).collect();
        let labels = ["encoding-mac", "encoding-dos", "encoding-windows", "encoding-utf8"];
        let encodings =
            Encoding::USUAL.into_iter().zip(labels).map(|(name, label)| (name.into(), desk.word(label).into()));
        let encodings: Vec<_> = [unchosen("desk-encoding-guessed")].into_iter().chain(encodings).collect();
        let encoding =
            Encoding::USUAL.into_iter().find(|name| Encoding::parse(name).ok() == self.upload.hints.encoding);
        html! {
            @if sheets.len() > 1 {
                (self.form.select("sheet", "do-sheet", &sheet_options, sheet.as_deref().unwrap_or_default()))
            }
            @if sheets.is_empty() {
                (self.form.select("encoding", "desk-encoding", &encodings, encoding.unwrap_or_default()))
            }
        }
    }

    fn column_head(&self, at: usize) -> Html {
        let desk = self.desk;
        let title = &self.outline.titles[at];
        let typed =
            self.form.typed().and_then(|sent| sent.all("column").find(|choice| choice.starts_with(&format!("{at} "))));
        let chosen = typed.map_or_else(|| self.choice(at), String::from);
        let option = |id: &str| {
            let value = format!("{at} {id}");
            html! { option value=(value) selected[value == chosen] { (desk.word(&format!("value-column-{id}"))) } }
        };
        html! {
            th scope="col" {
                label {
                    span {
                        @if title.is_empty() { (say!(desk.lang, "desk-column", number = at + 1)) } @else { (title) }
                    }
                    select name="column" data-sends {
                        (option("ignore")) @for column in Column::CHOICES { (option(column.id())) }
                    }
                }
            }
        }
    }

    fn row(&self, row: &Row) -> Html {
        html! {
            tr.out[!self.is_in(row)] {
                th scope="row" {
                    label.tick {
                        input type="checkbox" name="row" value=(row.number) checked[self.is_in(row)];
                        span { (row.number) " " @if let Ok(trial) = &self.trial { (self.effect(trial, row)) } }
                    }
                }
                @for at in self.positions() {
                    td.dim[self.meaning(at).is_none()] { (row.cells.get(at).map_or("", String::as_str)) }
                }
            }
        }
    }

    fn effect(&self, trial: &Import, row: &Row) -> Html {
        let desk = self.desk;
        let Some(id) = trial.rows.get(&row.number) else {
            let reason = trial.left_out.iter().find(|out| out.row == row.number).map(|out| desk.say(&out.reason));
            return html! {
                span.status.not-member { (desk.word("desk-row-out")) } " " small { (reason.unwrap_or_default()) }
            };
        };
        let login = trial.members.iter().find(|member| member.account.id == *id).map(|member| &member.account.login);
        html! {
            @match trial.effects.get(id) {
                Some(RowEffect::New) => span.status.open { (desk.word("desk-row-new")) },
                Some(RowEffect::Changed) => span.status.marked { (desk.word("desk-row-changed")) },
                _ => span.status { (desk.word("desk-row-unchanged")) },
            }
            @for Correction { field, before, after, .. }
            in trial.corrections.iter().filter(|it| Some(&it.login) == login) {
                br; small { (desk.say(field)) ": " (before) " → " (after) }
            }
        }
    }
}
