//! What every kind of contest answers. The rest of Recreo asks this, rather than which kind it has.

use std::sync::Arc;

use super::dealer::{Dealer, Request};
use super::scoring::AsOf;
use super::settings::{Favour, Layout, Setting, SettingsEdit};
use crate::clock::Millis;
use crate::contests::games::Slot;
use crate::contests::state::State;
use crate::course::Subject;
use crate::error::{Error, Result, error};
use crate::i18n::{Phrase, phrase};
use crate::plays::Play;
use crate::store::{AccountId, Allowance, ContestKind, Outcome, Outcomes};

pub trait Rules {
    // It describes itself.

    fn title(&self) -> Phrase;

    fn layout(&self) -> Layout;

    /// Those that can be corrected, in the order of a form.
    fn settings(&self) -> Vec<Setting>;

    /// What the screens say while a live round runs, to someone with this many attempts.
    fn round_headline(&self, round: u32, _attempts: u32) -> Phrase {
        phrase!("phase-round", round = round, rounds = self.layout().rounds)
    }

    /// What its students are told while a round's countdown runs.
    fn countdown_advice(&self) -> Option<Phrase> {
        None
    }

    /// What its teacher is asked before ending a round early.
    fn end_round_question(&self) -> Phrase {
        phrase!("confirm-end-round")
    }

    /// The file that a bot starts from, if it is for bots.
    fn starter(&self) -> Option<Subject> {
        None
    }

    /// Whether students play each other, so that its games and standings name opponents.
    fn has_opponents(&self) -> bool {
        false
    }

    /// Whether anyone may see its standings. Where a score is as good as a grade, they may not.
    fn has_public_scores(&self) -> bool {
        true
    }

    // It validates.

    /// Fails if a setting is out of its range.
    fn check(&self) -> Result<()>;

    /// With the edit's settings, or why they don't suit it or would take away something that has been played.
    fn edited(&self, edit: SettingsEdit, state: &State) -> Result<ContestKind>;

    /// What one student can be given.
    fn favours(&self) -> &'static [Favour];

    /// Fails, with the reason, if it holds anything else.
    fn check_allowance(&self, given: Allowance) -> Result<()>;

    /// Whether it is too late for a student to take a partner, or to leave one.
    fn has_begun(&self, state: &State, account: AccountId) -> bool {
        !state.games.of(account).is_empty()
    }

    /// Fails unless two students may enter as one team.
    fn check_pairs(&self) -> Result<()> {
        Ok(())
    }

    /// Fails unless its games can be debriefed.
    fn check_debrief(&self) -> Result<()>;

    // It keeps time.

    /// `None` for homework.
    fn round_length(&self) -> Option<Millis>;

    /// How much longer a round is for one student.
    fn extra_time(&self, _state: &State, _account: AccountId) -> Millis {
        0
    }

    /// Called at each look at the clock. Returns whether that ended any game.
    fn call_time(&self, _state: &mut State, _now: Millis) -> bool {
        false
    }

    /// Whether a round stays open though its bell has rung.
    fn outlasts_bell(&self, _state: &mut State, _round: u32, _now: Millis) -> bool {
        false
    }

    /// Whether a round can end before its bell.
    fn is_round_done(&self, _state: &State, _round: u32) -> bool {
        false
    }

    /// Whether so many have gone that its clock must stop until they are back.
    fn lacks_players(&self, _state: &State) -> bool {
        false
    }

    /// Called when the teacher adds time to a round.
    fn extend_games(&self, _state: &State, _time: Millis) {}

    // It deals.

    /// Called as a live round begins, with `length` to run.
    fn begin_round(&self, _state: &mut State, _dealer: &Dealer<'_>, _round: u32, _length: Millis) {}

    /// The number that an entrant's next game gets, after their `last`.
    fn next_round(&self, _state: &State, last: Slot) -> u32 {
        if self.layout().has_boards_after(last.board) { last.round } else { last.round + 1 }
    }

    /// `None` if it takes a fresh opening, and the request has none yet.
    fn deal(&self, state: &mut State, dealer: &Dealer<'_>, request: &Request) -> Option<Arc<Play>>;

    /// Takes up its games after a restart.
    fn resume_games(&self, _state: &State, _dealer: &Dealer<'_>, _now: Millis) {}

    /// Enters those who take part without coming to its screens.
    fn enter_unasked(&self, _state: &mut State) {}

    // It scores.

    /// One for each team that has played.
    fn score(&self, state: &State, as_of: AsOf<'_>) -> Outcomes;

    /// Returns the outcome that one student of a team is graded on. `None` if they have taken no part.
    fn score_student(&self, _state: &State, _account: AccountId, team_outcome: Outcome) -> Option<Outcome> {
        Some(team_outcome)
    }

    /// A row of the result, once a void has changed what its games come to from `before` to `after`.
    fn amend(&self, recorded: Outcome, _before: Outcome, after: Outcome) -> Outcome {
        Outcome { class: recorded.class, exclusions: recorded.exclusions, is_suspended: recorded.is_suspended, ..after }
    }

    /// The score that earns the top grade by default, over this many rounds.
    fn default_target(&self, rounds: u32) -> f64;
}

/// For a live contest's settings, which can't change once it is over.
pub fn has_ended() -> Error {
    error!(Finished, "contest-has-ended")
}

/// Fails if a live contest's rounds can no longer be changed to this many.
pub fn require_rounds_to_come(state: &State, rounds: u32) -> Result<()> {
    if state.progress.phase.has_ended() {
        return Err(has_ended());
    }
    match state.progress.phase.round() {
        Some(begun) if rounds < begun => Err(error!(Invalid, "round-has-begun", round = begun)),
        _ => Ok(()),
    }
}

/// Fails if fewer attempts would take away one that has been played.
pub fn require_attempts_kept(state: &State, old: Layout, attempts: u32) -> Result<()> {
    let mut most_lost = None;
    for account in state.teams.accounts() {
        let used = old.attempt_of(state.games.last_slot(account).round).min(old.attempts);
        if used > attempts.max(state.allowance(account).attempts.unwrap_or(0)) {
            most_lost = most_lost.max(Some(used));
        }
    }
    most_lost.map_or(Ok(()), |used| Err(error!(Invalid, "attempts-already-used", used = used)))
}

/// The coach judges moves only in a sliding game.
pub fn require_tiles(setup: crate::game::Setup) -> Result<()> {
    if setup.kind().sliding().is_some() { Ok(()) } else { Err(error!(Invalid, "debrief-needs-tiles")) }
}
