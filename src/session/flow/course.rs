//! A student's way through the course: the ladder, each exercise's statement, and its starters.

use super::contest::partner::{self, PAIR, UNPAIR};
use super::contest::status;
use super::settings;
use super::waiting::a_moment;
use crate::clock::Zone;
use crate::command::{Table, Value, row};
use crate::contests::Room;
use crate::course::{Exercise, Failure, Starter, Subject};
use crate::i18n::{Lang, phrase};
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::ClassId;
use crate::submissions::{ExerciseProgress, Status, Try};

const TOKEN: Action = Action::new('t', "do-token");
const FILE: Action = Action::new('d', "do-download");

pub fn numbered(exercise: &Exercise, lang: Lang) -> String {
    format!("{:>2}. {}", exercise.number(), exercise.title(lang))
}

pub fn failure_texts(exercise: &Exercise, failure: &Failure, lang: Lang) -> Vec<Text> {
    let said = [Text::Bad(phrase!("last-failure")), Text::Block(failure.picture(exercise, lang))];
    said.into_iter().chain(failure.advice(exercise).map(Text::Plain)).collect()
}

/// Returns a try's headline, and its remarks.
pub fn describe_try(tried: &Try, zone: Zone) -> Vec<Text> {
    let is_good = tried.is_pass && !tried.is_late() && tried.revocation.is_none();
    let headline = if is_good { Text::Good(tried.headline(zone)) } else { Text::Bad(tried.headline(zone)) };
    [headline].into_iter().chain(tried.list_remarks(zone).into_iter().map(Text::Plain)).collect()
}

/// All of it, or only what one homework sets.
pub async fn ladder(ui: &mut Ui<'_>, homework: Option<&std::sync::Arc<Room>>) -> Flow {
    loop {
        let actor = ui.actor();
        let lang = ui.lang;
        let situation = homework.map(|room| room.situation(&actor)).transpose()?;
        let class = situation.as_ref().and_then(|own| own.class);
        let rungs = ui.arena.coursework.own(&actor, class).await?;
        let set = homework.and_then(|room| room.contest().exercises());
        let is_shown = |subject: &Subject| match (subject, set) {
            (Subject::Exercise(exercise), Some(set)) => set.contains(exercise),
            _ => set.is_none(),
        };
        let subjects: Vec<Subject> = Subject::all().filter(is_shown).collect();
        let rung_of = |subject: Subject| rungs.iter().find(|rung| Subject::Exercise(rung.exercise) == subject);
        let to_row = |&subject: &Subject| match rung_of(subject) {
            Some(ExerciseProgress { exercise, status: Status::New, .. }) => row![numbered(exercise, lang), ""],
            Some(ExerciseProgress { exercise, status, .. }) => row![numbered(exercise, lang), Value::Mark(*status)],
            None => row![format!("    {}", subject.title(lang)), ""],
        };
        let list = List::to_pick_from(Table::new("exercise status", subjects.iter().map(to_row)));
        let screen = match homework {
            Some(room) => {
                let standings = room.standings(&actor);
                let passed = room.score_of(&actor).unwrap_or(0.0);
                let count = phrase!("exercises-passed", passed = passed, total = subjects.len());
                Screen::list(phrase!("as-is", text = &standings.contest.name), list).saying([phrase!(
                    "joined",
                    first = standings.headline(ui.arena.zone()),
                    second = count
                )])
            }
            None => Screen::list(phrase!("do-course"), list).saying([phrase!("course-pick")]),
        };
        let pairing = situation.as_ref().filter(|own| own.may_pair);
        let screen = screen
            .saying(situation.as_ref().and_then(status::team).map(Text::Good))
            .offering(PAIR.when(pairing.is_some_and(|own| own.partner.is_none())))
            .offering(UNPAIR.when(pairing.is_some_and(|own| own.partner.is_some() || own.invited.is_some())))
            .offering(TOKEN.when(actor.account().is_some() && actor.pass().is_none()))
            .offering([Action::BACK]);
        let outcome = match ui.next_or(&screen, a_moment()).await? {
            Intent::Pick(at) => statement(ui, subjects[at], rung_of(subjects[at]), class).await,
            Intent::Act(PAIR) if let Some((room, own)) = homework.zip(situation) => {
                partner::choose(ui, room, own.invited_by).await
            }
            Intent::Act(UNPAIR) if let Some(room) = homework => room.unpair(&actor).map_err(Into::into),
            Intent::Act(TOKEN) => settings::new_token(ui).await,
            Intent::Act(_) => return Ok(()),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

async fn statement(ui: &mut Ui<'_>, subject: Subject, rung: Option<&ExerciseProgress>, class: Option<ClassId>) -> Flow {
    loop {
        let lang = ui.lang;
        let address = &ui.arena.address();
        let starters = subject.starters();
        let mut said = Vec::new();
        if let Subject::Exercise(exercise) = subject {
            for hand_in in ui.arena.coursework.list_own_hand_ins(&ui.actor(), class, exercise).await? {
                said.extend(describe_try(&hand_in, ui.arena.zone()));
            }
        }
        said.push(Text::Plain(subject.task()));
        match rung {
            Some(ExerciseProgress { exercise, failure: Some(failure), .. }) => {
                said.extend(failure_texts(exercise, failure, lang))
            }
            Some(ExerciseProgress { exercise, .. }) if !exercise.is_program() => {
                said.extend([phrase!("starter-example").into(), Text::Block(exercise.example(lang))])
            }
            _ => {}
        }
        if ui.is_browser() {
            let is_exercise = matches!(subject, Subject::Exercise(_));
            said.push(phrase!("course-intro").into());
            said.extend(ui.actor().pass().map(|_| {
                if is_exercise { phrase!("starter-is-yours") } else { phrase!("token-needs-password") }.into()
            }));
            for starter in &starters {
                said.push(Text::Starter {
                    name: starter.file_name(),
                    text: starter.text(lang, address)?,
                    takes_token: is_exercise,
                });
            }
        }
        let title = phrase!("as-is", text = subject.title(lang));
        let screen = Screen::new(title.clone(), Body::Prose).saying(said);
        if ui.answer(&screen.offering(FILE.when(!ui.is_browser())).offering([Action::BACK])).await? == Intent::Act(FILE)
        {
            ui.read(Screen::new(title, Body::Prose).saying(how_to_get(ui, &starters))).await?;
        }
    }
}

/// A download comes first: Windows PowerShell would save a command's output as UTF-16, which neither language reads.
fn how_to_get(ui: &Ui<'_>, starters: &[Starter]) -> Vec<Text> {
    let address = &ui.arena.address();
    let lang = ui.lang.id();
    let mut said = Vec::new();
    if let Some(web) = address.web() {
        said.push(phrase!("starter-by-download").into());
        said.extend(starters.iter().map(|starter| Text::Code(format!("{web}{}?lang={lang}", starter.path()))));
    }
    let command = |starter @ Starter { language, subject }| {
        let words = format!("starter {} {} --lang {lang}", language.id(), subject.name());
        Text::Code(format!("{} {words} > {}", address.join(), Starter::file_name(starter)))
    };
    said.push(phrase!("starter-by-command").into());
    said.extend(starters.iter().copied().map(command));
    said.push(phrase!("course-intro").into());
    said
}
