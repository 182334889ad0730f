//! My progress: whether a student is getting better, their marks, and their own results in contests.

use crate::clock::date_of;
use crate::command::{Table, row};
use crate::i18n::{Phrase, phrase, say};
use crate::plays::Week;
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};

const MARKS: Action = Action::new('m', "do-marks");
const RESULTS: Action = Action::new('c', "do-contests");
const CONTESTS_LISTED: u32 = 200;

/// From each week's mistakes in a hundred decisions, the oldest first.
fn trend(rates: &[u32]) -> Text {
    match *rates {
        [] => phrase!("progress-is-empty").into(),
        [now] => phrase!("progress-first-week", now = now).into(),
        [.., before, now] if now < before => Text::Good(phrase!("progress-better", now = now, before = before)),
        [.., before, now] => phrase!("progress-not-better", now = now, before = before).into(),
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let actor = ui.actor();
    let weeks = ui.arena.practice.weeks(&actor, None).await?;
    let streak = ui.arena.dailies.record(&actor).await?.streak;
    let rates: Vec<u32> = weeks.iter().filter_map(Week::mistakes_in_a_hundred).collect();
    let to_row = |week: &Week| {
        let puzzles = (week.puzzles > 0).then(|| format!("{}/{}", week.solved, week.puzzles));
        row![date_of(week.monday), week.mistakes_in_a_hundred().map(|rate| format!("{rate}%")), puzzles, week.games]
    };
    let table = Table::new("week mistakes puzzles games", weeks.iter().rev().map(to_row));
    let list = List { chart: rates.clone(), is_low_good: true, ..List::to_read(table) };
    let screen = Screen::new(phrase!("do-progress"), Body::List(list))
        .saying([trend(&rates)])
        .saying((streak > 0).then(|| Text::Good(phrase!("streak-is", days = streak))))
        .offering([MARKS, RESULTS, Action::BACK]);
    loop {
        let outcome = if ui.answer(&screen).await? == Intent::Act(MARKS) { marks(ui).await } else { results(ui).await };
        ui.recover(outcome)?;
    }
}

/// Their ratings, their best scores and the house players that they have beaten.
async fn marks(ui: &mut Ui<'_>) -> Flow {
    let arena = ui.arena;
    let profile = arena.profiles.profile(&ui.actor(), None).await?;
    let marks = profile.marks(&arena.puzzle_ratings, &arena.ratings).await?;
    let rows = marks.into_iter().map(|(setup, mark)| phrase!("mark-line", game = setup.title(), mark = mark));
    let mut said: Vec<Phrase> = rows.collect();
    said.extend(said.is_empty().then(|| phrase!("nothing-yet")));
    ui.read(Screen::new(phrase!("do-marks"), Body::Prose).saying(said)).await
}

/// As the standings have them, so a freeze holds here too.
async fn results(ui: &mut Ui<'_>) -> Flow {
    let actor = ui.actor();
    let account = actor.require_account()?.id;
    let contests = ui.arena.contests.list(&actor, None, false, CONTESTS_LISTED).await?;
    let rows = contests.iter().filter_map(|standings| {
        let own = standings.row_of(account)?;
        let place = say!(ui.lang, "place-of", place = own.rank, total = standings.rows.len());
        Some(row![
            standings.contest.name.as_str(),
            own.score,
            standings.contest.rules().has_public_scores().then_some(place)
        ])
    });
    let list = List::to_read(Table::new("contest score rank", rows));
    ui.read(Screen::list(phrase!("do-contests"), list)).await
}
