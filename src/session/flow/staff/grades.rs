//! A contest's grades and a class's gradebook: how they are spread, and how to save them.

use std::sync::Arc;

use super::fields::GradingField;
use super::post::{leads_class, leads_contest};
use super::{class_settings, corrections, exceptions};
use crate::command::{Table, Value, column_heads, grade_cell, grade_cells, gradebook_notes, row};
use crate::contests::{Distribution, Gradebook, Room, Status, TermRow};
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::session::flow::saving::{file_name, how_to_save};
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::Rule;

const SAVE: Action = Action::new('g', "do-save");
const DISTRIBUTION: Action = Action::new('d', "do-spread");
const SCALE: Action = Action::new('e', "do-scale");
const RULE: Action = Action::new('r', "do-rule");
const MIN: Action = Action::new('m', "do-min");
const WEIGHT: Action = Action::new('p', "do-weight");
const COUNTED: Action = Action::new('q', "do-counted");
const LONGEST_BAR: u32 = 12;

pub async fn of_contest(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let leads = leads_contest(ui, room).await?;
    loop {
        let contest = room.contest();
        let actor = ui.actor();
        let warnings = ui.arena.grades.warnings(&actor, room).await?;
        let grades = ui.arena.grades.of_contest(&actor, room, &contest.name, contest.formula).await?;
        let distribution = Distribution::of(grades.iter().map(|(_, grade)| grade.grade), contest.formula.scale);
        let is_shared = contest.classes.len() > 1;
        let rows = grades.iter().map(|(member, grade)| {
            let class =
                contest.classes.iter().find(|(id, _)| is_shared && *id == member.class).map(|(_, name)| name.as_str());
            let note = exceptions::summary(ui, grade);
            row![
                member.name(),
                grade_cell(grade.grade.or(grade.counted()), grade.status),
                class,
                grade.score,
                note,
                member.account.login.as_str()
            ]
        });
        let table = Table::new("name grade class score note login", rows);
        let list = if leads { List::to_pick_from(table) } else { List::to_read(table) };
        let screen = Screen::list(phrase!("title-grades", contest = &contest.name), list)
            .saying([room.get_shown_grading(&actor).summary()])
            .saying((is_shared && contest.formula.rule == Rule::Best).then(|| phrase!("best-is-by-class")))
            .saying(distribution.as_ref().map(|distribution| Text::Good(distribution.summary())))
            .saying((!room.has_ended() && distribution.is_some()).then(|| Text::Bad(phrase!("grades-provisional"))))
            .saying(warnings.into_iter().map(Text::Bad))
            .offering([SAVE])
            .offering([SCALE, RULE, MIN, WEIGHT].into_iter().filter(|_| leads))
            .offering(DISTRIBUTION.when(distribution.is_some()))
            .offering([Action::BACK]);
        let outcome = match ui.answer(&screen).await? {
            Intent::Pick(at) => {
                exceptions::student(ui, room, &grades[at].0, &grades[at].1, contest.formula.scale).await
            }
            Intent::Act(SCALE) => corrections::regrade(ui, room, GradingField::Scale).await,
            Intent::Act(RULE) => corrections::regrade(ui, room, GradingField::Rule).await,
            Intent::Act(MIN) => corrections::regrade(ui, room, GradingField::Min).await,
            Intent::Act(WEIGHT) => corrections::regrade(ui, room, GradingField::Weight).await,
            Intent::Act(DISTRIBUTION) => show_distribution(ui, distribution.as_ref()).await,
            _ => {
                let name = contest.reference();
                save(ui, &format!("contest grades {}", Label::quote(&name)), &contest.name, distribution.as_ref()).await
            }
        };
        ui.recover(outcome)?;
    }
}

pub async fn of_term(ui: &mut Ui<'_>, class: &str) -> Flow {
    let leads = leads_class(ui, class).await?;
    loop {
        let term = ui.arena.terms.gradebook(&ui.actor(), class, None).await?;
        let scale = term.scale;
        let distribution = Distribution::of(term.rows.iter().map(|row| row.total), scale);
        let counted = term.columns.iter().filter(|column| column.sheet.is_counted()).count();
        let screen = Screen::list(phrase!("title-gradebook", class = class), List::to_pick_from(term_table(&term)))
            .saying([phrase!("term-intro", counted = counted, count = term.columns.len(), scale = scale)])
            .saying(distribution.as_ref().map(|distribution| Text::Good(distribution.summary())))
            .saying(term.is_unsaved.then(|| Text::Bad(phrase!("results-unsaved"))))
            .offering([SAVE])
            .offering(SCALE.when(leads))
            .offering([COUNTED])
            .offering(DISTRIBUTION.when(distribution.is_some()))
            .offering([Action::BACK]);
        let outcome = match ui.answer(&screen).await? {
            Intent::Pick(at) => one_term(ui, &term, &term.rows[at], leads).await,
            Intent::Act(SCALE) => class_settings::scale(ui, class).await,
            Intent::Act(COUNTED) => {
                ui.read(Screen::new(phrase!("do-counted"), Body::Prose).saying(gradebook_notes(&term))).await
            }
            Intent::Act(DISTRIBUTION) => show_distribution(ui, distribution.as_ref()).await,
            _ => save(ui, &format!("class grades {}", Label::quote(class)), class, distribution.as_ref()).await,
        };
        ui.recover(outcome)?;
    }
}

/// The newest contests come first, since a narrow window leaves out the last columns.
fn term_table(term: &Gradebook) -> Table {
    let to_row = |TermRow { member, grades, total }: &TermRow| {
        row![member.name(), *total].into_iter().chain(grade_cells(term, grades).into_iter().rev()).collect()
    };
    let mut table = Table::new("name total", term.rows.iter().map(to_row));
    table.fields.extend(column_heads(term, true).into_iter().rev());
    table
}

/// Why a grade counts as 0, or doesn't count.
fn remark(status: Status) -> Option<Phrase> {
    match status {
        Status::Open => Some(phrase!("note-not-ended")),
        Status::NotMember => Some(phrase!("note-joined-later")),
        Status::Absent => Some(phrase!("note-absent")),
        Status::Graded | Status::Excused | Status::Marked | Status::Extended => None,
    }
}

/// One student's grades, from each of which a teacher reaches its exceptions.
async fn one_term(ui: &mut Ui<'_>, term: &Gradebook, TermRow { member, grades, .. }: &TermRow, leads: bool) -> Flow {
    let rows = term.columns.iter().zip(grades).map(|(column, grade)| {
        let mut note = exceptions::summary(ui, grade);
        if note.is_empty() {
            note = remark(grade.status).map(|remark| ui.lang.say(&remark)).unwrap_or_default();
        }
        let shown = term.shown(grade).map_or("-".into(), |shown| format!("{shown}/{}", term.scale));
        row![column.title(), shown, note, column.sheet.grading.weight]
    });
    let table = Table::new("contest grade note weight", rows);
    let list = if leads { List::to_pick_from(table) } else { List::to_read(table) };
    let list = List { spelled_out: Some(2), ..list };
    let screen = Screen::list(phrase!("as-is", text = member.name()), list).offering([Action::BACK]);
    let Intent::Pick(at) = ui.answer(&screen).await? else { return Ok(()) };
    let room = ui.arena.contests.room(term.columns[at].sheet.contest.id).await?;
    exceptions::student(ui, &room, member, &grades[at], term.scale).await
}

fn verdict(distribution: &Distribution) -> Vec<Text> {
    [Text::Good(distribution.summary())]
        .into_iter()
        .chain(distribution.is_harsh().then(|| Text::Bad(phrase!("spread-is-harsh"))))
        .collect()
}

async fn show_distribution(ui: &mut Ui<'_>, distribution: Option<&Distribution>) -> Flow {
    let Some(distribution) = distribution else { return Ok(()) };
    let bands = distribution.bands();
    let most = bands.iter().map(|(_, count)| *count).max().unwrap_or(0).max(LONGEST_BAR);
    let bar = |count: u32| Value::from("▄".repeat((count * LONGEST_BAR).div_ceil(most) as usize));
    let rows = bands.into_iter().rev().map(|(from, count)| row![format!("{from}+"), count, bar(count)]);
    let list = List::to_read(Table::new("grade students bar", rows));
    ui.read(Screen::list(phrase!("do-spread"), list).saying(verdict(distribution))).await
}

async fn save(ui: &mut Ui<'_>, command: &str, name: &str, distribution: Option<&Distribution>) -> Flow {
    let shapes: [(Phrase, &str, &str); 6] = [
        (phrase!("shape-xlsx"), "--format xlsx", ".xlsx"),
        (phrase!("shape-semicolon"), "--format semicolon", ".csv"),
        (phrase!("shape-moodle"), "--for moodle", "-moodle.csv"),
        (phrase!("shape-canvas"), "--for canvas", "-canvas.csv"),
        (phrase!("shape-blackboard"), "--for blackboard", "-blackboard.csv"),
        (phrase!("shape-csv"), "--format csv", ".csv"),
    ];
    let options = shapes.map(|shape| (shape.0.clone(), shape)).into();
    let (words, flag, ending) =
        ui.choose(phrase!("do-save"), distribution.map(verdict).unwrap_or_default(), options).await?;
    how_to_save(ui, phrase!("do-save"), vec![(words, format!("{command} {flag} > {}{ending}", file_name(name)))]).await
}
