//! What a teacher asks for in a new contest, and which kind of contest that makes.

use crate::background;
use crate::clock::{MINUTE, Millis, Zone, stopwatch};
use crate::contests::grades::formula::GradingEdit;
use crate::contests::kinds::settings::SettingsEdit;
use crate::contests::timing::progress::Deals;
use crate::course::Exercises;
use crate::error::{Result, error};
use crate::game::{Kind, Mode, Opening, Setup};
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::store::{Attempts, BotRuns, ContestKind, Grading, Rounds, Tournament};

pub const DEFAULT_GAMES: u32 = 3;
pub const DEFAULT_BOARDS: u32 = 3;
const DEFAULT_PUZZLES: u32 = 5;
/// One bot's scores vary by nearly half their mean. Over this many, luck moves its grade by under a tenth of the scale.
const BOARDS_TO_GRADE_A_BOT: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Timing {
    /// The length of a round.
    Live(Millis),
    /// The deadline.
    Homework(Millis),
}

/// A command's flags, or a form's fields.
#[derive(Clone, Debug)]
pub struct NewContest {
    pub name: Label,
    pub classes: Vec<String>,
    pub setup: Setup,
    /// With these it is homework of exercises, and what it says of games is ignored.
    pub exercises: Option<Exercises>,
    pub is_for_bots: bool,
    /// Rounds, or the games of a bot's run.
    pub rounds: Option<u32>,
    /// At homework, or a bot's runs.
    pub attempts: Option<u32>,
    /// The rescues or puzzles in each of those.
    pub boards: Option<u32>,
    pub timing: Timing,
    /// Until then, only staff see it.
    pub opens: Option<Millis>,
    pub grading: GradingEdit,
}

impl NewContest {
    /// With the default for each setting that wasn't given. Those that its kind doesn't have are left out.
    pub fn kind(&self) -> Result<ContestKind> {
        let setup = self.setup;
        let rounds = self.rounds.unwrap_or(DEFAULT_GAMES);
        let boards = self.boards().unwrap_or(1);
        let length = match self.timing {
            Timing::Live(length) => Some(length),
            Timing::Homework(_) => None,
        };
        if let Some(exercises) = self.exercises {
            return if length.is_none() {
                Ok(ContestKind::Exercises(exercises))
            } else {
                Err(error!(Usage, "exercises-are-homework"))
            };
        }
        if setup.is_duel() {
            let round_length = length.ok_or_else(|| error!(Invalid, "duels-are-live"))?;
            return Ok(ContestKind::Tournament(Tournament {
                setup,
                rounds,
                round_length,
                is_for_bots: self.is_for_bots,
            }));
        }
        if self.is_for_bots {
            let runs = self.attempts.unwrap_or(1);
            let usual = if length.is_some() { DEFAULT_GAMES } else { BOARDS_TO_GRADE_A_BOT.div_ceil(boards.max(1)) };
            let games = self.rounds.unwrap_or(usual);
            return Ok(ContestKind::BotRuns(BotRuns { setup, runs, games, boards, time_a_game: length }));
        }
        Ok(match length {
            Some(round_length) => ContestKind::Rounds(Rounds { setup, rounds, boards, round_length }),
            None => ContestKind::Attempts(Attempts { setup, attempts: self.attempts.unwrap_or(DEFAULT_GAMES), boards }),
        })
    }

    /// `None` in a mode with one game a round.
    pub fn boards(&self) -> Option<u32> {
        match self.setup.mode() {
            Mode::Rescue => Some(self.boards.unwrap_or(DEFAULT_BOARDS)),
            Mode::Puzzle => Some(self.boards.unwrap_or(DEFAULT_PUZZLES)),
            Mode::Race | Mode::Duel => None,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self.timing {
            Timing::Live(_) => None,
            Timing::Homework(due) => Some(due),
        }
    }

    /// The catalogue key of the button that makes it.
    pub fn button(&self) -> &'static str {
        match (self.opens, self.timing) {
            (Some(_), _) => "form-plan",
            (None, Timing::Live(_)) => "form-open-lobby",
            (None, Timing::Homework(_)) => "form-publish",
        }
    }

    pub fn grading(&self) -> Result<Grading> {
        self.grading.apply(Grading::standard())
    }

    /// Takes the settings that an edit gives.
    pub fn take(&mut self, edit: SettingsEdit) {
        self.rounds = edit.rounds.or(self.rounds);
        self.attempts = edit.attempts.or(self.attempts);
        self.timing = edit.duration.map_or(self.timing, Timing::Live);
    }

    /// What will happen, and how long it takes.
    pub fn summary(&self, zone: Zone) -> Result<Phrase> {
        let layout = self.kind()?.rules().layout();
        let length = match (self.timing, self.exercises) {
            (Timing::Live(length), _) => length,
            (Timing::Homework(due), Some(exercises)) => {
                return Ok(phrase!("plan-exercises", count = exercises.count(), due = zone.deadline(due)));
            }
            (Timing::Homework(due), None) => {
                return Ok(phrase!("plan-homework", attempts = layout.attempts, due = zone.deadline(due)));
            }
        };
        let time = if length % MINUTE == 0 {
            phrase!("plan-minutes", count = length / MINUTE)
        } else {
            phrase!("as-is", text = stopwatch(length))
        };
        let games = layout.rounds * layout.games_an_attempt * layout.attempts;
        if self.is_for_bots && !self.setup.is_duel() {
            return Ok(phrase!("plan-bots", games = games, total = stopwatch(length * Millis::from(games))));
        }
        // A class takes about a minute to settle between rounds.
        let total = (Millis::from(games) * (length + MINUTE) + MINUTE - 1) / MINUTE;
        Ok(phrase!("plan-rounds", rounds = games, time = time, total = total))
    }

    /// With the default target spelled out.
    pub fn grading_shown(&self) -> Result<Grading> {
        let kind = self.kind()?;
        let target = kind.rules().default_target(kind.rules().layout().rounds);
        Ok(self.grading()?.with_default_target(target))
    }
}

/// A grade should reward thought, which a rescue does. Bots are compared on whole games.
pub fn default_mode(game: Kind, is_for_bots: bool) -> Mode {
    if game.modes().contains(&Mode::Rescue) && !is_for_bots { Mode::Rescue } else { Mode::Race }
}

/// What the staff screen offers. Three rescues then leave four seconds a move, and each side of a duel three minutes.
pub fn default_round(mode: Mode) -> Millis {
    match mode {
        Mode::Race => 3 * MINUTE,
        Mode::Rescue => 4 * MINUTE,
        Mode::Duel | Mode::Puzzle => 6 * MINUTE,
    }
}

pub fn require_future(due: Millis, now: Millis, zone: Zone) -> Result<()> {
    if due > now {
        return Ok(());
    }
    Err(error!(Invalid, "deadline-in-the-past", due = zone.deadline(due), now = zone.deadline(now)))
}

pub fn require_in_order(opens: Millis, deadline: Option<Millis>, zone: Zone) -> Result<()> {
    match deadline.filter(|&due| due <= opens) {
        Some(due) => Err(error!(Invalid, "due-before-opening", opens = zone.minute(opens), due = zone.minute(due))),
        None => Ok(()),
    }
}

/// For so many more rounds. Their starts are chosen ahead, so that no countdown ever waits for them.
pub async fn choose_deals(kind: ContestKind, rounds: u32) -> Result<Deals> {
    let mut deals = Deals::default();
    let columns = kind.columns();
    for _ in 0..rounds {
        deals.seeds.push(rand::random());
        if let Some(setup) = columns.setup.filter(|setup| setup.has_start()) {
            let boards = columns.boards;
            deals.openings.push(background::run(move || Opening::series(setup, rand::random(), boards)).await?);
        }
    }
    Ok(deals)
}
