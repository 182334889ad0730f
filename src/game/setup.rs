//! Which game is played, in which mode, and on what table.

use super::{Kind, Mode, Pieces, RESCUE_MOVES, Size};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};

/// The rules that a stored game was played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesVersion {
    pub game: u32,
    pub mode: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    kind: Kind,
    mode: Mode,
    size: Size,
}

impl Setup {
    /// A race on the game's usual table.
    pub fn standard(kind: Kind) -> Self {
        Self { kind, mode: Mode::Race, size: kind.0.size }
    }

    pub fn new(kind: Kind, size: Option<Size>) -> Result<Self> {
        let standard = Self::standard(kind);
        match size {
            Some(size) if kind.is_resizable() => Ok(Self { size, ..standard }),
            Some(size) if size != standard.size => {
                Err(error!(InvalidSize, "size-is-fixed", game = kind.title(), size = standard.size.to_string()))
            }
            _ => Ok(standard),
        }
    }

    pub fn parse(game: &str, size: Option<&str>) -> Result<Self> {
        let kind = Kind::parse(game)?;
        // A game's own size needn't be one that a player could choose.
        let chosen = size.filter(|&size| size != kind.0.size.to_string());
        Self::new(kind, chosen.map(Size::parse).transpose()?)
    }

    /// As typed. With no mode, it is a race.
    pub fn parse_in(game: &str, size: Option<&str>, mode: Option<&str>) -> Result<Self> {
        let race = Self::parse(game, size)?;
        let setup = race.in_mode(mode.map_or(Ok(Mode::Race), Mode::parse)?)?;
        if size.is_some() && setup.size != race.size {
            return Err(error!(InvalidSize, "size-is-fixed", game = setup.title(), size = setup.size.to_string()));
        }
        Ok(setup)
    }

    pub fn in_mode(self, mode: Mode) -> Result<Self> {
        if !self.kind.modes().contains(&mode) {
            return Err(error!(Invalid, "mode-not-in-game", game = self.kind.title(), mode = mode.id()));
        }
        let size = match (self.mode, mode) {
            (_, Mode::Duel) => self.kind.0.duel_size,
            (Mode::Duel, _) => self.kind.0.size,
            _ => self.size,
        };
        Ok(Self { mode, size, ..self })
    }

    /// Each game's duel.
    pub fn duels() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().filter_map(|&kind| Self::standard(kind).in_mode(Mode::Duel).ok())
    }

    pub fn is_duel(self) -> bool {
        self.mode == Mode::Duel
    }

    pub fn is_puzzle(self) -> bool {
        self.mode == Mode::Puzzle
    }

    /// Whether it hides nothing, so that watching it gives nothing away.
    pub fn is_open_to_view(self) -> bool {
        self.is_duel() && self.kind.pieces() == Pieces::Tiles
    }

    /// Whether its first board is searched for and stored, rather than dealt from the seed.
    pub fn has_start(self) -> bool {
        self.mode != Mode::Race && self.kind.pieces() == Pieces::Tiles
    }

    pub fn is_standard(self) -> bool {
        self == Self::standard(self.kind)
    }

    /// One setup for each leaderboard: the standard ones, their other modes, then each other number of cells.
    /// Duels and puzzles have ratings instead.
    pub fn ranked_apart() -> Vec<Self> {
        let mut setups: Vec<Self> = Kind::ALL.iter().copied().map(Self::standard).collect();
        for &kind in Kind::ALL {
            let others = kind.modes().iter().filter(|&&mode| !matches!(mode, Mode::Race | Mode::Duel | Mode::Puzzle));
            setups.extend(others.map(|&mode| Self { mode, ..Self::standard(kind) }));
        }
        for &kind in Kind::ALL.iter().filter(|kind| kind.is_resizable()) {
            let others = Size::one_of_each().into_iter().filter(|size| size.cells() != kind.0.size.cells());
            setups.extend(others.map(|size| Self { size, ..Self::standard(kind) }));
        }
        setups
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn rules_version(self) -> RulesVersion {
        RulesVersion { game: self.kind.0.rules_version, mode: self.mode.rules_version() }
    }

    pub fn title(self) -> Phrase {
        if self.mode != Mode::Race {
            phrase!("game-in-mode", game = self.kind.title(), mode = self.mode.title())
        } else if self.kind.is_resizable() {
            phrase!("game-sized", game = self.kind.title(), size = self.size.to_string())
        } else {
            self.kind.title()
        }
    }

    /// What the player is after.
    pub fn how_to(self) -> Phrase {
        match self.mode {
            Mode::Race => self.kind.how_to(),
            Mode::Rescue => phrase!("how-to-rescue", moves = RESCUE_MOVES),
            Mode::Puzzle => phrase!("how-to-puzzle"),
            Mode::Duel => match self.kind.sliding() {
                Some(rules) => phrase!("how-to-duel-tiles", tile = rules.smallest_tile()),
                None => phrase!("how-to-duel-cards"),
            },
        }
    }

    /// Games with the same key are ranked together.
    pub fn leaderboard(self) -> String {
        if self.mode != Mode::Race {
            format!("{}:{}", self.kind.id(), self.mode.id())
        } else if self.kind.is_resizable() {
            format!("{}:{}", self.kind.id(), self.size.cells())
        } else {
            self.kind.id().into()
        }
    }

    /// What separates equal scores; the lower wins.
    pub fn tiebreak(self, elapsed_ms: i64) -> i64 {
        if self.kind.time_breaks_ties() && !self.is_duel() { elapsed_ms } else { 0 }
    }
}
