//! Dealing a round's duels: to those who are there as it begins, and to late arrivals.

use std::collections::HashMap;
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::schedule;
use super::swiss::{self, Entrant, Pairing};
use crate::clock::Millis;
use crate::contests::games::Slot;
use crate::contests::kinds::dealer::{Dealer, Request, shared_opening};
use crate::contests::state::State;
use crate::game::{House, Side};
use crate::plays::Play;
use crate::store::{AccountId, DuelTerms, Owner, Tournament};

/// Those of the open round that haven't ended.
pub fn in_play(state: &State) -> impl Iterator<Item = &Arc<Play>> {
    let round = state.progress.phase.open_round().unwrap_or(0);
    state.games.of_round(round).filter(|play| !play.is_over())
}

/// What is the same for every duel that is dealt at one moment.
struct Sitting<'a> {
    tournament: &'a Tournament,
    dealer: &'a Dealer<'a>,
    teams: Vec<Vec<AccountId>>,
    round: u32,
    /// What is left of the round. Each clock gets half.
    time: Millis,
    is_late: bool,
}

pub fn pair_round(tournament: &Tournament, state: &mut State, dealer: &Dealer<'_>, round: u32, time: Millis) {
    let mut teams: Vec<_> = state.teams.entries().values().map(|team| current_members(state, team)).collect();
    teams.retain(|team| team.iter().any(|&account| state.attendance.is_here(account)));
    teams.shuffle(&mut rand::rng());
    state.teams.keep_invitations(|_| false);
    let rounds_to_come = tournament.rounds.saturating_sub(round) as usize;
    let pairings = schedule::pair_ahead(&entrants(state, &teams), rounds_to_come, &mut rand::rng());
    let sitting = Sitting { tournament, dealer, teams, round, time, is_late: false };
    for pairing in pairings {
        sitting.deal(state, pairing);
    }
}

/// One who wasn't paired plays the house, with the time that is left.
pub fn deal_late(tournament: &Tournament, state: &mut State, dealer: &Dealer<'_>, request: &Request) -> Arc<Play> {
    let teams = vec![current_members(state, &request.team)];
    let time = state.progress.phase.left(state.progress.seen_at).unwrap_or(0);
    let pairing = swiss::give_sides(&entrants(state, &teams), 0, None);
    Sitting { tournament, dealer, teams, round: request.slot.round, time, is_late: true }.deal(state, pairing)
}

/// Without whoever has left the class.
fn current_members(state: &State, team: &[AccountId]) -> Vec<AccountId> {
    team.iter().copied().filter(|&account| state.members.may_play(account)).collect()
}

/// What the pairing needs to know of each of these teams. A voided duel was still played.
fn entrants(state: &State, teams: &[Vec<AccountId>]) -> Vec<Entrant> {
    let mut places = HashMap::new();
    for (at, team) in teams.iter().enumerate() {
        places.extend(team.iter().map(|&account| (account, at)));
    }
    let mut entrants = vec![Entrant::default(); teams.len()];
    for play in state.games.all() {
        let owner = play.owner();
        let place = |side| owner.of(side).accounts().find_map(|account| places.get(&account).copied());
        for side in Side::BOTH {
            let Some(at) = place(side) else { continue };
            let entrant = &mut entrants[at];
            if !state.games.is_void(play.id) {
                entrant.points += play.mark().of(side).score;
            }
            entrant.met.extend(place(side.other()));
            entrant.house_duels += u32::from(owner.house().is_some());
            entrant.moved_first_last = side == Side::First;
            entrant.lead += if side == Side::First { 1 } else { -1 };
        }
    }
    entrants
}

impl Sitting<'_> {
    fn deal(&self, state: &mut State, pairing: Pairing) -> Arc<Play> {
        let Tournament { setup, is_for_bots, .. } = *self.tournament;
        let sides = pairing.map(|side| side.map_or(Owner::House(House::STAND_IN), |at| Owner::team(&self.teams[at])));
        let half = self.time / 2;
        let clock =
            |side: &Owner| half + side.accounts().next().map_or(0, |account| state.extra_share_of(half, account));
        let terms = DuelTerms {
            bots: pairing.map(|side| side.is_some() && is_for_bots),
            allowed: sides.each_ref().map(clock),
            is_late: self.is_late,
            is_unplayed: false,
            is_rated: sides.iter().all(|side| matches!(side, Owner::Account(_))),
            ending: None,
        };
        // Only cards have no shared opening, and theirs takes no search.
        let shared = shared_opening(state, setup, Slot { round: self.round, board: 1 });
        let opening = shared.unwrap_or_else(|| rand::random::<u64>().into());
        let play = self.dealer.plays.deal_duel(self.dealer.terms(state, setup, opening, self.round), sides, terms);
        play.hold(state.progress.seen_at);
        state.games.add(play.clone());
        state.urgent = true;
        play
    }
}
