//! Who is ahead. Equal scores share a rank, and are listed by who got there first.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::pairings::Pairing;
use crate::clock::{Millis, Zone};
use crate::contests::kinds::scoring::AsOf;
use crate::contests::projection::debrief_steps::{Debrief, DebriefStep};
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::game::View;
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::plays::ranks;
use crate::store::{AccountId, ClassId, Contest, NOBODY, Outcome, Outcomes};

const LEADERS: usize = 3;
const PODIUM: usize = 3;
const MOST_ON_PODIUM: usize = 6;
/// After a freeze, the top places appear one by one, from the last.
const REVEALED_SLOWLY: usize = 10;
const REVEAL_STEP: Millis = 1200;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rank: usize,
    /// An alias, or a pair's two.
    pub player: String,
    pub accounts: Vec<AccountId>,
    /// The one that it plays for.
    pub class: Option<ClassId>,
    /// The sum of the rounds, the best attempt, or a bot's mean to two decimals.
    pub score: f64,
    /// In a tournament, the sum of the opponents' points, which orders equal scores.
    pub opponents: Option<i64>,
    /// In Memory, the time that orders this score among its equals.
    pub deciding_time: Option<Millis>,
    pub largest_tile: Option<u32>,
    pub playing: bool,
    pub has_moved: bool,
    /// Whether any game of theirs counts, which a voided one doesn't.
    pub counts: bool,
    /// A leader's last board, between rounds only.
    pub board: Option<View>,
}

impl Standing {
    /// In seconds, to the tenth.
    pub fn time_shown(&self) -> Option<String> {
        self.deciding_time.map(|time| format!("{:.1} s", time as f64 / 1000.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub contest: Arc<Contest>,
    /// This and `attempts` are the viewer's own. What a student was allowed is in nobody else's standings.
    pub phase: Phase,
    pub attempts: u32,
    /// Homework's, for the class.
    pub deadline: Option<Millis>,
    /// Whether it has paused by itself until its players are back.
    pub awaits_players: bool,
    pub frozen: bool,
    pub revealed_at: Option<Millis>,
    /// That between two rounds.
    pub break_length: Millis,
    /// Only those who have had a game.
    pub rows: Vec<Standing>,
    /// The aliases of those who have entered, in order of arrival, and of those who haven't, in alphabetical order.
    pub present: Vec<String>,
    pub missing: Vec<String>,
    /// In a tournament, those of the latest round.
    pub pairings: Vec<Pairing>,
    pub debrief: Option<DebriefStep>,
}

/// The moment whose games this viewer may see.
fn visible_moment<'a>(state: &'a State, viewer: &Actor) -> AsOf<'a> {
    let hidden_since = state.progress.frozen.as_ref().or(state.progress.at_the_bell.as_ref());
    match hidden_since {
        Some(marks) if !state.members.is_staff(viewer) => AsOf::Marked(marks),
        _ => AsOf::TheEnd,
    }
}

/// With no rank yet.
fn row(state: &State, team: u32, outcome: Outcome) -> Standing {
    let mut accounts = state.teams.members_of(team).to_vec();
    accounts.retain(|&account| state.record.result.is_some() || state.class_of(account).is_some());
    let aliases: Vec<&str> = accounts.iter().filter_map(|&account| state.alias(account)).collect();
    Standing {
        rank: 0,
        player: if aliases.is_empty() { NOBODY.into() } else { aliases.join(" + ") },
        accounts,
        class: outcome.class,
        score: outcome.score,
        opponents: state.contest.rules().has_opponents().then_some(-outcome.tiebreak),
        deciding_time: None,
        largest_tile: outcome.largest_tile,
        playing: false,
        has_moved: outcome.earned.is_some(),
        counts: outcome.counts,
        board: None,
    }
}

/// Where scores aren't public, a student sees their own, and staff those of their own classes.
fn may_see(state: &State, viewer: &Actor, team: &[AccountId], class: Option<ClassId>) -> bool {
    state.contest.rules().has_public_scores()
        || viewer.id().is_some_and(|id| team.contains(&id))
        || state.members.is_staff_of(viewer, class)
}

fn ranked_rows(state: &State, viewer: &Actor, outcomes: Outcomes) -> Vec<Standing> {
    let mut outcomes: Vec<(u32, Outcome)> = outcomes.into_iter().collect();
    outcomes.retain(|(team, outcome)| may_see(state, viewer, state.teams.members_of(*team), outcome.class));
    outcomes.sort_by_key(|(team, outcome)| (Reverse(outcome.points), outcome.tiebreak, outcome.reached_at, *team));
    let keys: Vec<_> = outcomes.iter().map(|(_, outcome)| (outcome.points, outcome.tiebreak)).collect();
    let mut sharing: HashMap<i64, usize> = HashMap::new();
    for (points, _) in &keys {
        *sharing.entry(*points).or_default() += 1;
    }
    let mut rows = Vec::with_capacity(outcomes.len());
    for ((team, outcome), rank) in outcomes.into_iter().zip(ranks(&keys)) {
        let is_decided_by_time = outcome.tiebreak > 0 && outcome.counts && sharing[&outcome.points] > 1;
        let deciding_time = is_decided_by_time.then_some(outcome.tiebreak);
        rows.push(Standing { rank, deciding_time, ..row(state, team, outcome) });
    }
    rows
}

fn rows(state: &State, viewer: &Actor) -> Vec<Standing> {
    let moment = visible_moment(state, viewer);
    if let AsOf::Marked(_) = moment {
        return ranked_rows(state, viewer, state.outcomes(moment));
    }
    if let Some(result) = &state.record.result {
        return ranked_rows(state, viewer, result.clone());
    }
    let mut rows = ranked_rows(state, viewer, state.outcomes(moment));
    let shows_boards = matches!(state.progress.phase, Phase::Countdown { round: 2.., .. }) && !state.is_frozen();
    for (place, row) in rows.iter_mut().enumerate() {
        let games = row.accounts.first().map(|&account| state.games.of(account)).unwrap_or_default();
        let Some(last) = games.iter().rfind(|play| !state.games.is_void(play.id)) else { continue };
        row.playing = !last.is_over();
        if shows_boards && place < LEADERS && !last.setup.is_duel() {
            row.board = Some(last.view(state.progress.seen_at).board);
        }
    }
    rows
}

impl State {
    /// In a tournament's lobby, whoever has gone again would not be paired, which the teacher needs to see.
    pub fn shows_who_is_here(&self) -> bool {
        self.progress.phase == Phase::Lobby && self.contest.rules().has_opponents()
    }

    /// The class's students who have entered, in order of arrival. One who entered under a later deadline isn't shown.
    pub fn arrivals(&self) -> Vec<AccountId> {
        let mut arrivals: Vec<AccountId> = self.teams.accounts().filter(|&account| self.members.has(account)).collect();
        if let Some(closing) = &self.progress.closing {
            arrivals.retain(|&account| self.teams.team_of(account) <= closing.last_team);
        }
        if self.shows_who_is_here() {
            arrivals.retain(|&account| self.attendance.is_here(account));
        }
        arrivals
    }
}

impl Standings {
    pub fn of(state: &State, viewer: &Actor) -> Self {
        let is_shown = |account| may_see(state, viewer, &[account], state.members.class_of(account));
        let mut arrivals = state.arrivals();
        arrivals.retain(|&account| is_shown(account));
        let entered: HashSet<AccountId> = arrivals.iter().copied().collect();
        let missing = state.members.expected().filter(|(account, _)| !entered.contains(account) && is_shown(*account));
        Self {
            contest: state.contest.clone(),
            phase: viewer.id().map_or(state.progress.phase, |account| state.phase_for(account)),
            attempts: viewer
                .id()
                .map_or(state.contest.rules().layout().attempts, |account| state.attempts_for(account)),
            deadline: state.progress.deadline,
            awaits_players: state.progress.awaits_players,
            frozen: state.is_frozen(),
            revealed_at: state.progress.revealed_at,
            break_length: state.progress.break_length,
            rows: rows(state, viewer),
            present: arrivals.iter().filter_map(|&account| state.members.alias(account)).map(Into::into).collect(),
            missing: missing.map(|(_, alias)| alias.into()).collect(),
            pairings: state.latest_pairings(viewer),
            debrief: state.debrief.as_ref().and_then(Debrief::step),
        }
    }

    /// When homework is due for this viewer, or when it closed. `None` for a live contest.
    pub fn due(&self) -> Option<Millis> {
        match self.phase {
            Phase::Open { until: due } | Phase::Overdue { since: due } => Some(due),
            Phase::Planned { .. } => self.deadline,
            Phase::Ended { at } => self.deadline.and(Some(at)),
            _ => None,
        }
    }

    pub fn row_of(&self, account: AccountId) -> Option<&Standing> {
        self.rows.iter().find(|row| row.accounts.contains(&account))
    }

    /// How many of the top rows a projector still keeps back, in the seconds after a reveal.
    pub fn veiled(&self, now: Millis) -> usize {
        match self.revealed_at {
            Some(at) if !self.frozen => {
                let shown = ((now - at).max(0) / REVEAL_STEP) as usize;
                self.rows.len().min(REVEALED_SLOWLY).saturating_sub(shown)
            }
            _ => 0,
        }
    }

    /// Whether the contest is over and no freeze hides its result.
    pub fn is_final(&self) -> bool {
        self.phase.has_ended() && !self.frozen
    }

    /// Whether an assistant may take its steps. Homework, and work that is set ahead, are for teachers.
    pub fn is_for_assistants_to_run(&self) -> bool {
        self.deadline.is_none() && !self.phase.is_planned()
    }

    pub fn shows_podium(&self, now: Millis) -> bool {
        self.is_final() && self.veiled(now) == 0
    }

    /// How many of the top rows stand on the podium instead of in the list. Equal ranks go together, or not at all.
    pub fn on_podium(&self, now: Millis) -> usize {
        if !self.shows_podium(now) {
            return 0;
        }
        let mut count = 0;
        for equals in self.rows.chunk_by(|one, next| one.rank == next.rank) {
            let has_moved = equals[0].score > 0.0 && equals.iter().any(|row| row.has_moved);
            if equals[0].rank > PODIUM || count + equals.len() > MOST_ON_PODIUM || !has_moved {
                break;
            }
            count += equals.len();
        }
        count
    }

    /// The clock to show. Homework shows its deadline instead.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        if self.phase.is_live() { self.phase.left(now) } else { None }
    }

    /// The phase, in a few words.
    pub fn headline(&self, zone: Zone) -> Phrase {
        if let Some(step) = &self.debrief {
            return step.headline();
        }
        let rules = self.contest.rules();
        let rounds = rules.layout().rounds;
        match self.phase {
            Phase::Planned { until } => match self.deadline {
                Some(due) => phrase!("phase-planned-due", opens = zone.minute(until), due = zone.deadline(due)),
                None => phrase!("phase-planned", opens = zone.deadline(until)),
            },
            Phase::Lobby => phrase!("phase-lobby"),
            Phase::Open { until } => phrase!("phase-due", due = zone.deadline(until)),
            Phase::Overdue { since } => phrase!("phase-overdue", due = zone.deadline(since)),
            Phase::Round { round, .. } => rules.round_headline(round, self.attempts),
            Phase::Countdown { round: 1, .. } => phrase!("phase-countdown"),
            Phase::Countdown { round, .. } => phrase!("phase-break", round = round, rounds = rounds),
            Phase::Paused { .. } if self.awaits_players => phrase!("phase-awaits-players"),
            Phase::Paused { .. } => phrase!("phase-paused"),
            Phase::Ended { .. } if self.frozen => phrase!("phase-ended-frozen"),
            Phase::Ended { .. } => phrase!("phase-ended"),
        }
    }

    /// Why there are no rows.
    pub fn why_empty(&self) -> Phrase {
        if self.contest.rules().has_public_scores() {
            phrase!("nobody-has-played")
        } else {
            phrase!("scores-are-private")
        }
    }

    pub fn attendance(&self) -> Phrase {
        phrase!("attendance", present = self.present.len(), total = self.present.len() + self.missing.len())
    }
}
