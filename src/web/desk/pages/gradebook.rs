//! The gradebook: a class's term, on the class's scale.

use maud::{Html, html};

use super::downloads;
use crate::address::url_path;
use crate::classes::ClassSettings;
use crate::command::gradebook_notes;
use crate::contests::{ColumnRef, Grade, Gradebook, Status, check_weight};
use crate::decimal;
use crate::error::{Error, Result, error};
use crate::i18n::{phrase, say};
use crate::store::Class;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Notice, Outcome};
use crate::web::desk::parts::{card, distinct_names, empty, head};
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;
use crate::web::desk::{charts, paths};

/// One form has every column's weight, so that none is lost when several are typed in a row.
const WEIGHTS_FORM: &str = "weights";

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    let term = desk.arena().terms.gradebook(&desk.actor, &class.name, None).await?;
    if term.rows.is_empty() || term.columns.is_empty() {
        let (words, address, label) = if term.rows.is_empty() {
            ("desk-no-students", paths::of_class(&class.name, "import"), "desk-import-list")
        } else {
            ("desk-no-grades", paths::new_contest(&class.name), "do-new-contest")
        };
        let content = html! {
            section.card.centred {
                (empty(desk.word(words))) @if !class.archived { a.button.main href=(address) { (desk.word(label)) } }
            }
        };
        return Ok(Page::of_class(&desk, &class, "/grades", content));
    }
    let scale = desk.form("scale");
    let weights = desk.form(WEIGHTS_FORM);
    let counting = html! {
        @for note in gradebook_notes(&term) { p { (desk.say(&note)) } }
        p.dim { (desk.word("desk-working-is-on-page")) }
        (scale.post(
            html! {
                div.fields.inline {
                    (scale.number("scale", "ask-scale", term.scale)) button { (desk.word("desk-change-scale")) }
                }
            },
        ))
    };
    let content = html! {
        (desk.warnings(term.is_unsaved.then(|| phrase!("results-unsaved"))))
        section.card.gradebook {
            (desk.table("grades", desk.word("do-grades"), term.rows.len(), grid(&desk, &class, &term)))
            @if !class.archived {
                (weights.post_batch(html! { div.row { button { (desk.word("desk-save-weights")) } (weights.refusal("weight")) } }))
            }
            ul.legend {
                @for status in Status::ALL {
                    li {
                        span class={ "cell " (status.id()) } aria-hidden="true" { (face(example(status), status)) }
                        (desk.status_words(status))
                        @if status == Status::Absent { " " (desk.word("desk-counts-zero")) }
                    }
                }
            }
        }
        div.grid {
            @if let Some(chart) = charts::class_means(&desk, &term) { (card(desk.word("desk-means"), chart)) }
            (card(desk.word("desk-how-total"), counting))
        }
    };
    let actions = downloads::menu(&desk, &paths::of_class(&class.name, "grades"), "main");
    Ok(Page { actions, ..Page::of_class(&desk, &class, "/grades", content) })
}

fn example(status: Status) -> Option<f64> {
    match status {
        Status::Absent => Some(0.0),
        Status::Graded | Status::Marked => Some(8.0),
        _ => None,
    }
}

/// Each status has a sign of its own, so that colour never says it alone.
fn face(number: Option<f64>, status: Status) -> String {
    let sign = match status {
        Status::Graded => "",
        Status::Absent => "✕",
        Status::Excused => "✓",
        Status::Marked => "✎",
        Status::Extended => "»",
        Status::NotMember => "∅",
        Status::Open => "…",
    };
    format!("{} {sign}", number.map(|number| number.to_string()).unwrap_or_default()).trim().into()
}

fn grid(desk: &Desk, class: &Class, term: &Gradebook) -> Html {
    let names = distinct_names(term.rows.iter().map(|row| &row.member));
    let cell = |at: usize, grade: &Grade, student: &str| {
        let column = &term.columns[at];
        let shown = term.shown(grade);
        let address = html! { "students/" (student) "/" (column.sheet.contest.id) };
        html! {
            @if grade.status == Status::Graded {
                td { a href=(address) { (face(shown, grade.status)) } }
            } @else {
                @let words = desk.status_words(grade.status);
                td class=(grade.status.id()) {
                    a href=(address) title=(words) { (face(shown, grade.status)) span.unseen { " " (words) } }
                }
            }
        }
    };
    html! {
        thead { tr {
            (head(desk.word("field-name")))
            th.total scope="col" {
                button.sort type="button" { (say!(desk.lang, "desk-total-of", scale = term.scale)) }
                (mean(desk, term.mean_total()))
            }
            @for at in 0..term.columns.len() { (column_head(desk, class, term, at)) }
        } }
        tbody {
            @for (row, name) in term.rows.iter().zip(&names) {
                @let student = url_path(&row.member.account.login);
                tr {
                    th scope="row" { a href={ "students/" (student) } { (name) } }
                    td.total {
                        @if let Some(total) = row.total {
                            a href={ "students/" (student) } title=[term.working(row)] { (total) }
                        } @else {
                            "—"
                        }
                    }
                    @for (at, grade) in row.grades.iter().enumerate() { (cell(at, grade, &student)) }
                }
            }
        }
    }
}

fn mean(desk: &Desk, mean: Option<f64>) -> Html {
    html! { small { (desk.word("desk-mean-short")) " " @if let Some(mean) = mean { b { (mean) } } @else { "—" } } }
}

fn column_head(desk: &Desk, class: &Class, term: &Gradebook, at: usize) -> Html {
    let column = &term.columns[at];
    let contest = &column.sheet.contest;
    let title = column.title();
    let weight = column.sheet.grading.weight;
    let field = format!("weight-{}", contest.id);
    let form = desk.form(WEIGHTS_FORM);
    let typed = form.typed().and_then(|sent| sent.raw(&field)).map_or_else(|| weight.to_string(), String::from);
    let is_refused = form.has_fault_in(&["weight"]) && parse_weight(&typed).is_err();
    html! {
        th.uncounted[!column.sheet.is_counted()] scope="col" {
            div.title {
                @if column.has_page { a href=(paths::contest(contest)) { (title) } } @else { span title=(title) { (title) } }
                button.sort type="button" aria-label=(say!(desk.lang, "desk-sort-by", column = &title)) {}
            }
            (mean(desk, term.mean(at)))
            @if class.archived || !desk.leads() {
                small { (desk.word("field-weight")) " " (weight) }
            } @else {
                label.weight {
                    (desk.word("field-weight")) span.unseen { " · " (title) }
                    input form=(WEIGHTS_FORM) name=(field) value=(typed) inputmode="decimal" maxlength="12" required
                        data-sends autofocus[is_refused] aria-describedby=[is_refused.then_some("fault")];
                }
                input form=(WEIGHTS_FORM) type="hidden" name={ "shown-" (field) } value=(weight);
            }
        }
    }
}

fn parse_weight(input: &str) -> Result<f64> {
    decimal::parse(input).and_then(|weight| check_weight(weight).map(|()| weight))
}

/// Saves only the weights that differ from what the page showed, so that a stale tab reverts nothing.
async fn save_weights(desk: &Desk, sent: &Sent, class: &Class) -> Acted {
    let term = desk.arena().terms.gradebook(&desk.actor, &class.name, None).await?;
    let mut weights = Vec::new();
    let mut notices = Vec::new();
    let mut undo = Sent::of([("do", WEIGHTS_FORM)]);
    for column in &term.columns {
        let (id, old_weight) = (column.sheet.contest.id, column.sheet.grading.weight);
        let field = format!("weight-{id}");
        let Some(input) = sent.raw(&field).filter(|&input| input != sent.text(&format!("shown-{field}"))) else {
            continue;
        };
        let name_column = |cause: Error| error!(Invalid, "desk-column-error", column = column.title(), cause = cause);
        let weight = parse_weight(input).map_err(name_column).at("weight")?;
        if weight != old_weight {
            weights.push((ColumnRef::new(desk.arena().contests.room(id).await?, class.id), weight));
            notices.push(Notice::Done(phrase!("done-reweighed", contest = column.title(), weight = weight)));
            undo.fields.push((field, old_weight.to_string()));
        }
    }
    if weights.is_empty() {
        return Ok(Outcome::default());
    }
    desk.arena().grade_items.set_weights(&desk.actor, weights).await?;
    Ok(Outcome { notices, undo: Some(undo), ..Outcome::default() })
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let class = desk.class().await?;
    match sent.action() {
        WEIGHTS_FORM => save_weights(&desk, &sent, &class).await,
        "scale" => {
            let scale = decimal::parse(sent.text("scale")).at("scale")?;
            let settings = ClassSettings { scale: Some(scale), shows_grades: None };
            desk.arena().amendments.settle(&desk.actor, &class.name, settings).await.at("scale")?;
            let undo = Sent::of([("do", "scale"), ("scale", &class.term_scale().to_string())]);
            Ok(Outcome { undo: Some(undo), ..Outcome::done(phrase!("desk-rescaled", scale = scale)) })
        }
        _ => Err(Halt::unknown_action()),
    }
}
