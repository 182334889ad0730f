//! A class's exercises, live: the grid of students by exercises, and the cases that hold them up.

use std::sync::Arc;

use super::new_contest;
use super::post::leads_class;
use crate::command::{Table, Value, row};
use crate::contests::Room;
use crate::course::{Exercise, Failure, LADDER, STUCK_AFTER};
use crate::i18n::{Lang, phrase};
use crate::people::Label;
use crate::session::flow::course::{describe_try, failure_texts, numbered};
use crate::session::flow::saving::{file_name, how_to_save};
use crate::session::flow::waiting::a_moment;
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::Member;
use crate::submissions::{self, ExerciseProgress, FailureGroup, PassRef, Status};

const HURDLES: Action = Action::new('c', "do-failing-cases");
const CODE: Action = Action::new('c', "do-see-code");
const TAKE_BACK: Action = Action::new('x', "do-take-pass-back");
const GIVE_BACK: Action = Action::new('r', "do-give-pass-back");
const ZIP: Action = Action::new('d', "desk-download-code");
const HOMEWORK: Action = Action::new('n', "do-set-homework");

type Student = (Member, Vec<ExerciseProgress>);

fn name((member, _): &Student) -> &str {
    member.name()
}

fn is_stuck(rungs: &[ExerciseProgress]) -> bool {
    rungs.iter().any(|rung| rung.status == Status::Stuck)
}

/// The exercise, and the case or what went wrong on it.
fn in_brief(exercise: &Exercise, failure: &Failure, lang: Lang) -> String {
    let trouble =
        Some(failure.kind()).filter(|&kind| kind != "wrong").and_then(|kind| lang.find(&format!("value-{kind}")));
    format!("{}: {}", exercise.number(), trouble.map_or_else(|| failure.case.brief(), String::from))
}

/// Returns the homework, if the teacher sets one.
pub async fn grid(ui: &mut Ui<'_>, class: &str) -> Flow<Option<Arc<Room>>> {
    let leads = leads_class(ui, class).await?;
    loop {
        let students = ui.arena.coursework.of_class(&ui.actor(), class).await?;
        let lang = ui.lang;
        let to_row = |student @ (_, rungs): &Student| {
            let failing = rungs.iter().filter(|rung| rung.failure.is_some()).max_by_key(|rung| rung.tries);
            let case = failing.and_then(|rung| Some(in_brief(rung.exercise, rung.failure.as_ref()?, lang)));
            let marks = rungs.iter().map(|rung| Value::Mark(rung.status));
            row![name(student)].into_iter().chain(marks).chain(row![case]).collect()
        };
        let numbers: Vec<String> = LADDER.iter().map(|exercise| exercise.number().to_string()).collect();
        let table = Table::new(&format!("name {} case", numbers.join(" ")), students.iter().map(to_row));
        let stuck = students.iter().filter(|(_, rungs)| is_stuck(rungs)).count();
        let screen = Screen::list(phrase!("title-progress", class = class), List::to_pick_from(table))
            .saying([phrase!("progress-legend", passed = Status::Passed.symbol(false), tries = STUCK_AFTER)])
            .saying([if stuck > 0 {
                Text::Bad(phrase!("progress-stuck", count = stuck))
            } else {
                phrase!("progress-nobody-stuck").into()
            }])
            .offering([HURDLES])
            .offering(HOMEWORK.when(leads))
            .offering([ZIP, Action::BACK]);
        let outcome = match ui.next_or(&Screen { patient: !ui.is_plain(), ..screen }, a_moment()).await? {
            Intent::Pick(at) => student(ui, class, &students[at]).await,
            Intent::Act(HURDLES) => group_failures(ui, class).await,
            Intent::Act(ZIP) => {
                let command = format!("class tries {} --format zip > {}.zip", Label::quote(class), file_name(class));
                how_to_save(ui, phrase!("desk-download-code"), vec![(phrase!("zip-has-folders"), command)]).await
            }
            Intent::Act(HOMEWORK) => match Box::pin(new_contest::of_exercises(ui, class)).await {
                Ok(homework) => return Ok(Some(homework)),
                Err(exit) => Err(exit),
            },
            Intent::Act(_) => return Ok(None),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

async fn student(ui: &mut Ui<'_>, class: &str, student @ (member, rungs): &Student) -> Flow {
    let passed = rungs.iter().filter(|rung| rung.status.is_passed()).count();
    let mut said = vec![Text::Plain(phrase!("exercises-passed", passed = passed, total = rungs.len()))];
    for ExerciseProgress { exercise, tries, failure, .. } in rungs {
        let Some(failure) = failure else { continue };
        said.push(Text::Bad(phrase!("tried-so-often", exercise = numbered(exercise, ui.lang), tries = *tries)));
        said.extend(failure_texts(exercise, failure, ui.lang).into_iter().skip(1));
    }
    let has_begun = rungs.iter().any(|rung| rung.status != Status::New);
    let screen = Screen::new(phrase!("as-is", text = name(student)), Body::Prose).saying(said);
    if ui.answer(&screen.offering(CODE.when(has_begun)).offering([Action::BACK])).await? != Intent::Act(CODE) {
        return Ok(());
    }
    let begun = rungs.iter().filter(|rung| rung.status != Status::New);
    let options = begun.map(|rung| (phrase!("as-is", text = numbered(rung.exercise, ui.lang)), rung)).collect();
    let rung = ui.choose(phrase!("do-see-code"), Vec::new(), options).await?;
    tries(ui, class, member, rung).await
}

/// The newest first.
async fn tries(ui: &mut Ui<'_>, class: &str, member: &Member, rung: &ExerciseProgress) -> Flow {
    let ExerciseProgress { exercise, status, has_revocation, .. } = *rung;
    let login = &member.account.login;
    let students = ui.arena.archive.tries(&ui.actor(), class, Some(login.clone()), Some(exercise)).await?;
    let mut said = Vec::new();
    let tries = students.iter().flat_map(|student| student.tries.iter().map(move |tried| (student, tried)));
    for (student, tried) in tries.rev().filter(|(_, tried)| !tried.is_old_failure) {
        said.extend(describe_try(tried, ui.arena.zone()));
        said.extend(
            tried.failure.iter().flat_map(|failure| failure_texts(exercise, failure, ui.lang).into_iter().skip(1)),
        );
        let names: Vec<&str> = student.list_same_code(tried).iter().map(|(other, _)| other.name()).collect();
        said.extend((!names.is_empty()).then(|| phrase!("same-code-as", names = names.join("; ")).into()));
        said.push(
            tried
                .source
                .as_ref()
                .map_or(phrase!("try-has-no-code").into(), |source| Text::Block(source.numbered_lines())),
        );
    }
    if said.is_empty() {
        said.push(phrase!("desk-no-tries").into());
    }
    let title = phrase!("as-is", text = format!("{} · {}", member.name(), exercise.title(ui.lang)));
    let screen = Screen::new(title.clone(), Body::Prose).saying(said);
    let leads = leads_class(ui, class).await?;
    let screen =
        screen.offering(TAKE_BACK.when(leads && status.is_passed())).offering(GIVE_BACK.when(leads && has_revocation));
    let Intent::Act(action @ (TAKE_BACK | GIVE_BACK)) = ui.answer(&screen.offering([Action::BACK])).await? else {
        return Ok(());
    };
    let (actor, revocations) = (&ui.actor(), &ui.arena.revocations);
    let pass = PassRef { class: class.into(), login: login.clone(), exercise };
    let question = if action == TAKE_BACK {
        phrase!("confirm-take-back", name = member.name(), number = exercise.number())
    } else {
        phrase!("confirm-give-back", name = member.name(), number = exercise.number())
    };
    ui.confirm(title.clone(), question.followed_by(revocations.describe_effects(actor, &pass).await?)).await?;
    let notes = if action == TAKE_BACK {
        let screen = Screen::question(title, phrase!("ask-revocation-reason"), None);
        let pass = &pass;
        ui.ask(&screen, |reason| async move { revocations.revoke_pass(actor, pass.clone(), &reason).await }).await?
    } else {
        revocations.restore_pass(actor, pass).await?
    };
    notes.into_iter().for_each(|note| ui.notify(Text::Good(note)));
    Ok(())
}

async fn group_failures(ui: &mut Ui<'_>, class: &str) -> Flow {
    loop {
        let students = ui.arena.coursework.of_class(&ui.actor(), class).await?;
        let lang = ui.lang;
        let hurdles = submissions::group_failures(&students);
        let to_row =
            |it: &FailureGroup<'_>| row![numbered(it.exercise, lang).trim(), it.names.len(), it.failure.case.brief()];
        let list = List::to_pick_from(Table::new("exercise students case", hurdles.iter().map(to_row)));
        let screen = Screen::list(phrase!("do-failing-cases"), list).offering([Action::BACK]);
        if let Intent::Pick(at) = ui.answer(&screen).await? {
            let FailureGroup { exercise, failure, names } = &hurdles[at];
            let said = [
                exercise.task().into(),
                Text::Block(failure.wanted(exercise, lang)),
                Text::Block(names.iter().map(|&name| name.into()).collect()),
            ];
            ui.read(Screen::new(phrase!("as-is", text = exercise.title(lang)), Body::Prose).saying(said)).await?;
        }
    }
}
