//! From a contest to the rules of its kind.

use super::rules::Rules;
use crate::address::Address;
use crate::course::{Language, Starter};
use crate::error::{Result, error};
use crate::game::Setup;
use crate::i18n::{Phrase, phrase};
use crate::store::{Contest, ContestKind};

impl ContestKind {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Rounds(kind) => kind,
            Self::Attempts(kind) => kind,
            Self::BotRuns(kind) => kind,
            Self::Tournament(kind) => kind,
            Self::Exercises(kind) => kind,
        }
    }
}

impl Contest {
    pub fn rules(&self) -> &dyn Rules {
        self.kind.rules()
    }

    pub fn title(&self) -> Phrase {
        self.rules().title()
    }

    /// Fails for exercises, which have no games.
    pub fn require_game(&self) -> Result<Setup> {
        self.setup().ok_or_else(|| error!(Invalid, "homework-is-exercises", contest = &self.name))
    }

    /// What runs a student's bot in it, in each language. Empty in a contest for people.
    pub fn bot_commands(&self) -> Vec<String> {
        let Some(subject) = self.rules().starter() else { return Vec::new() };
        // A bot plays for a student, whose own class says which contest a bare name means.
        let quote = if self.name.contains(' ') { "\"" } else { "" };
        let command =
            |language| format!("{} {quote}contest={}{quote}", Starter { language, subject }.command(), self.name);
        Language::ALL.map(command).into()
    }

    /// What a student types to take part.
    pub fn join_command(&self, address: &Address) -> String {
        self.bot_commands().into_iter().next().unwrap_or_else(|| address.join())
    }

    /// What a lobby tells bots' authors, before their commands.
    pub fn bot_steps(address: &Address) -> Vec<Phrase> {
        let download = address.starters().map(|url| phrase!("bots-start-from", url = Address::short(&url)));
        download.into_iter().chain([phrase!("bots-then-run")]).collect()
    }
}
