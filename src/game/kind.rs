//! What a game says about itself. The rest of Recreo asks this, and never which game it has.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::sliding::Variant;
use super::{GAMES, Mode, Rules, Setup, Size};
use crate::error::{Result, error};
use crate::i18n::Phrase;

/// What lies on the table, which decides how it is drawn and what a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// They slide with the arrows.
    Tiles,
    /// They are flipped one at a time.
    Cards,
}

pub(super) struct Description {
    /// The name in commands, routes and the database.
    pub id: &'static str,
    /// What else people may type for it.
    pub other_names: &'static [&'static str],
    /// Catalogue keys.
    pub title: &'static str,
    pub how_to: &'static str,
    /// Stored with each game. Changing how a seed and moves become boards needs a new version beside this one.
    pub rules_version: u32,
    pub modes: &'static [Mode],
    pub pieces: Pieces,
    pub size: Size,
    pub duel_size: Size,
    /// Whether players may choose another size. Each number of cells then has its own leaderboard.
    pub resizable: bool,
    pub time_breaks_ties: bool,
    /// Whether a round may deal everyone the same game, though a neighbour's screen is in plain view.
    pub shares_deals: bool,
    pub engine: Engine,
}

pub(super) enum Engine {
    Sliding(&'static Variant),
    /// Deals a game from a seed.
    Own(fn(Setup, u64) -> Box<dyn Rules>),
}

impl Description {
    pub const fn sliding(id: &'static str, title: &'static str, how_to: &'static str, rules: &'static Variant) -> Self {
        Self {
            id,
            other_names: &[],
            title,
            how_to,
            rules_version: 1,
            modes: if rules.side == super::packed::SIDE { Mode::ALL } else { &[Mode::Race] },
            pieces: Pieces::Tiles,
            size: Size::square(rules.side as u8),
            duel_size: Size::square(rules.side as u8),
            resizable: false,
            time_breaks_ties: false,
            shares_deals: true,
            engine: Engine::Sliding(rules),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Kind(pub(super) &'static Description);

impl Kind {
    /// In the order of the menus. The first is the default.
    pub const ALL: &[Self] = GAMES;

    pub fn parse(text: &str) -> Result<Self> {
        let name = text.to_lowercase();
        let is_named = |kind: &Self| kind.id() == name || kind.0.other_names.contains(&name.as_str());
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| {
            let games: Vec<_> = Self::ALL.iter().map(|kind| kind.id()).collect();
            error!(UnknownGame, "no-such-game", game = text, games = games.join(", "))
        })
    }

    pub fn with_mode(mode: Mode) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|kind| kind.modes().contains(&mode)).collect()
    }

    pub fn titles(mode: Mode) -> Vec<Phrase> {
        Self::with_mode(mode).into_iter().map(Self::title).collect()
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn title(self) -> Phrase {
        Phrase::new(self.0.title, Vec::new())
    }

    pub fn how_to(self) -> Phrase {
        Phrase::new(self.0.how_to, Vec::new())
    }

    pub fn modes(self) -> &'static [Mode] {
        self.0.modes
    }

    pub fn pieces(self) -> Pieces {
        self.0.pieces
    }

    pub fn is_resizable(self) -> bool {
        self.0.resizable
    }

    pub fn time_breaks_ties(self) -> bool {
        self.0.time_breaks_ties
    }

    pub fn shares_deals(self) -> bool {
        self.0.shares_deals
    }

    /// How its tiles move, if it has any.
    pub fn sliding(self) -> Option<&'static Variant> {
        match self.0.engine {
            Engine::Sliding(variant) => Some(variant),
            Engine::Own(_) => None,
        }
    }
}

impl Default for Kind {
    fn default() -> Self {
        GAMES[0]
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id().hash(hasher);
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}
