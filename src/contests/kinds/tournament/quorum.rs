//! Whether enough of a tournament's players are there for it to go on.

use std::collections::BTreeSet;

use super::duels;
use crate::contests::kinds::scoring::teams_at;
use crate::contests::state::State;

/// With fewer than this in play, a dropped connection is that player's own affair, as in any duel.
const FEWEST_TO_WAIT_FOR: usize = 4;

/// Whether most have gone: of those in a duel, or between rounds, of those who played the last.
pub fn is_missing(state: &State) -> bool {
    let is_mid_round = state.progress.phase.open_round().is_some();
    let expected = if is_mid_round { in_play(state) } else { of_last_round(state) };
    let is_here = |team: &u32| state.teams.members_of(*team).iter().any(|&account| state.attendance.is_here(account));
    let goes_on = state.attendance.goes_on_with_few;
    if is_mid_round {
        let here = expected.iter().filter(|team| is_here(team)).count();
        return !goes_on && expected.len() >= FEWEST_TO_WAIT_FOR && 2 * here < expected.len();
    }
    let here = state.teams.entries().keys().filter(|team| is_here(team)).count();
    if goes_on {
        // A teacher may start before anyone has come.
        return here == 0 && state.progress.rounds_begun > 0;
    }
    here == 0 || 2 * here < expected.len()
}

fn in_play(state: &State) -> BTreeSet<u32> {
    duels::in_play(state).flat_map(|duel| teams_at(state, duel)).flatten().collect()
}

/// Before the first, all who have entered.
fn of_last_round(state: &State) -> BTreeSet<u32> {
    match state.games.all().last() {
        Some(latest) => state.games.of_round(latest.round).flat_map(|duel| teams_at(state, duel)).flatten().collect(),
        None => state.teams.entries().keys().copied().collect(),
    }
}
