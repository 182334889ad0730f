//! The sums that kinds of contest share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::settings::Layout;
use crate::clock::Millis;
use crate::contests::state::State;
use crate::contests::timing::progress::Marks;
use crate::decimal;
use crate::game::{Setup, Side};
use crate::plays::{Mark, Play};
use crate::store::{Outcome, Outcomes, RulesVersion};

/// The moment at which the games are looked at.
#[derive(Clone, Copy)]
pub enum AsOf<'a> {
    /// With late work.
    Now,
    /// The same as now, until the contest has ended.
    TheEnd,
    /// That of a freeze, or of a bell.
    Marked(&'a Marks),
}

/// One team's part in a game that isn't void.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub play: &'a Play,
    pub side: Side,
    pub mark: Mark,
    /// The other team of a duel. The house is none.
    pub opponent: Option<u32>,
}

/// `None` for a game that hadn't begun by then.
fn mark_of(state: &State, play: &Play, as_of: AsOf<'_>) -> Option<Mark> {
    match (as_of, &state.progress.closing) {
        (AsOf::Marked(marks), _) => marks.get(&play.id).copied(),
        (AsOf::TheEnd, Some(closing)) if Some(play.id) > closing.last_play => None,
        (AsOf::TheEnd, Some(closing)) => Some(closing.unfinished.get(&play.id).copied().unwrap_or_else(|| play.mark())),
        _ => Some(play.mark()),
    }
}

/// The team at each side of a game. One that is played alone has only a first.
pub fn teams_at(state: &State, play: &Play) -> [Option<u32>; 2] {
    if let Some(recorded) = state.progress.closing.as_ref().and_then(|closing| closing.duels.get(&play.id)) {
        return *recorded;
    }
    let mut teams = [None; 2];
    for (side, owner) in play.owner().sides() {
        teams[side] = owner.accounts().find_map(|account| state.teams.team_of(account));
    }
    teams
}

/// Each team's, in order. A team whose every game is void has an empty list.
pub fn parts<'a>(state: &'a State, as_of: AsOf<'_>) -> BTreeMap<u32, Vec<Part<'a>>> {
    let mut parts: BTreeMap<u32, Vec<Part<'a>>> = BTreeMap::new();
    for play in state.games.all() {
        let Some(mark) = mark_of(state, play, as_of) else { continue };
        let teams = teams_at(state, play);
        for side in Side::BOTH {
            let Some(team) = teams[side] else { continue };
            let own = parts.entry(team).or_default();
            if !state.games.is_void(play.id) {
                own.push(Part { play, side, mark: mark.of(side), opponent: teams[side.other()] });
            }
        }
    }
    parts
}

/// For games that are played alone. `add_up` says what a team's games come to.
pub fn score_teams(state: &State, as_of: AsOf<'_>, add_up: impl Fn(&[Part<'_>]) -> Outcome) -> Outcomes {
    let mut outcomes = Outcomes::new();
    for (team, mut games) in parts(state, as_of) {
        let outcome = add_up(&games);
        if state.contest.rules_version != RulesVersion::First {
            games.retain(|game| game.mark.moves > 0);
        }
        let earned = (!games.is_empty()).then(|| add_up(&games).score);
        outcomes.insert(team, Outcome { earned, ..outcome });
    }
    outcomes
}

pub fn sum(setup: Setup, games: &[Part<'_>]) -> Outcome {
    let Some(first) = games.first() else {
        // With no game that counts, it comes after everyone who has one.
        return Outcome { tiebreak: setup.tiebreak(Millis::MAX), ..Outcome::NOTHING };
    };
    let mut sum = Outcome { counts: true, reached_at: first.mark.scored_at, ..Outcome::NOTHING };
    for Part { mark, .. } in games {
        sum.points += i64::from(mark.score);
        sum.tiebreak += mark.tiebreak;
        sum.largest_tile = sum.largest_tile.max(mark.largest_tile);
        if mark.score > 0 {
            sum.reached_at = sum.reached_at.max(mark.scored_at);
        }
    }
    Outcome { score: sum.points as f64, ..sum }
}

/// The best attempt, as a mean over the games that an attempt is due to have.
pub fn best_attempt(setup: Setup, layout: Layout, games: &[Part<'_>]) -> Outcome {
    let all = sum(setup, games);
    let attempts = games.chunk_by(|one, next| layout.attempt_of(one.play.round) == layout.attempt_of(next.play.round));
    let attempts = attempts.map(|attempt| sum(setup, attempt));
    let best = attempts.min_by_key(|it| (Reverse(it.points), it.tiebreak, it.reached_at)).unwrap_or(all);
    let score = decimal::hundredths(decimal::ratio(best.score, layout.games_an_attempt.into()));
    Outcome { score, largest_tile: all.largest_tile, ..best }
}
