//! Today: what is running, the open homework, and who needs attention.

use super::{controls, menu, people};
use crate::command::{Table, TodayLine, row, today_lines};
use crate::i18n::phrase;
use crate::session::flow::waiting::changed;
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};

const RUN: Action = Action::new('c', "do-run");
const STAFF: Action = Action::new('d', "do-staff");
const GAMES: Action = Action::new(Action::ESCAPE, "do-to-games");

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    loop {
        let actor = ui.actor();
        let mut changes = ui.arena.registry.changes();
        let classes = ui.arena.today.of(&actor, None).await?;
        let lines = today_lines(&classes, ui.lang, ui.arena.zone());
        let first_contest = lines.iter().find(|line| line.student.is_none());
        let advice = match (classes.is_empty(), lines.is_empty()) {
            (true, _) => Some(Text::Good(phrase!("today-first-step"))),
            (false, true) => Some(phrase!("today-is-quiet").into()),
            (false, false) => None,
        };
        let screen = Screen::new(phrase!("title-today"), Body::List(list(&lines)))
            .saying([phrase!("home-account", alias = actor.name())])
            .saying(ui.arena.backups.warning_for(&actor).map(Text::Bad))
            .saying(advice)
            .offering(RUN.when(first_contest.is_some()))
            .offering([STAFF, GAMES]);
        let outcome = match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Pick(at) => open(ui, lines.get(at)).await,
            Intent::Act(RUN) => open(ui, first_contest).await,
            Intent::Act(STAFF) => Box::pin(menu::show(ui)).await,
            Intent::Act(_) => return Ok(()),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

fn subject<'a>(line: &TodayLine<'a>) -> &'a str {
    line.student.map(|member| member.name()).or(line.contest.map(|(_, name)| name)).unwrap_or_default()
}

fn list(lines: &[TodayLine<'_>]) -> List {
    let rows = lines.iter().map(|line| row![subject(line), line.reason.as_str(), line.class]);
    let key = |line: &TodayLine<'_>| (line.student.map(|member| member.account.id), line.contest.map(|(id, _)| id));
    let list = List::to_pick_from(Table::new("subject_of_today reason class", rows));
    List { spelled_out: Some(1), ..list.held_by(lines.iter().map(key)) }
}

async fn open(ui: &mut Ui<'_>, line: Option<&TodayLine<'_>>) -> Flow {
    match line {
        Some(&TodayLine { student: Some(member), class, ref reason, .. }) => {
            ui.notify(phrase!("as-is", text = reason).into());
            Box::pin(people::student(ui, &member.account, member.identity.name.as_deref(), Some(class))).await
        }
        Some(&TodayLine { contest: Some((id, _)), .. }) => {
            let room = ui.arena.contests.room(id).await?;
            Box::pin(controls::control(ui, &room)).await
        }
        _ => Ok(()),
    }
}
