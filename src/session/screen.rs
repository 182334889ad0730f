//! What the flow shows and what comes back: plain data, which either renderer can draw.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use crate::address::Address;
use crate::clock::Millis;
use crate::command::Table;
use crate::contests::Standings;
use crate::error::Error;
use crate::game::{Direction, Mode, Move, Pieces, Position, Setup, Side, View};
use crate::i18n::{Lang, Phrase};
use crate::plays::RequestId;
use crate::store::{AccountId, ContestId};

pub struct Screen {
    pub title: Phrase,
    pub intro: Vec<Text>,
    pub body: Body,
    pub actions: Vec<Action>,
    /// Line mode prints a refreshed screen again only when this changes.
    pub stage: Stage,
    /// Nobody is idle here: a lobby or a projector.
    pub patient: bool,
    /// Line mode prints it and goes on, without asking anything.
    pub passing: bool,
}

/// How far along a screen that changes is.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Still,
    /// A board, after this many moves.
    Move(u32),
    Duel {
        moves: u32,
        is_placing: bool,
        shows_a_miss: bool,
    },
    /// The home screen, with the contest that it invites to and the challenge that waits.
    Invitation(Option<ContestId>, Option<RequestId>),
    Contest(ContestStage),
    Debrief {
        number: usize,
        is_answered: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct ContestStage {
    pub phase: &'static str,
    pub round: Option<u32>,
    pub frozen: bool,
    /// Of the student who is looking.
    pub invitations: usize,
    pub paired: bool,
}

impl Screen {
    pub fn new(title: Phrase, body: Body) -> Self {
        Self {
            title,
            intro: Vec::new(),
            body,
            actions: Vec::new(),
            stage: Stage::Still,
            patient: false,
            passing: false,
        }
    }

    pub fn saying(mut self, lines: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        self.intro.extend(lines.into_iter().map(Into::into));
        self
    }

    pub fn offering(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.actions.extend(actions);
        self
    }
}

#[derive(Clone, PartialEq)]
pub enum Text {
    Plain(Phrase),
    Good(Phrase),
    Bad(Phrase),
    /// Something to type or copy, such as a command.
    Code(String),
    /// Lines whose spaces line them up.
    Block(Vec<String>),
    /// To one of the public pages. Only a browser is given one.
    Link {
        words: Phrase,
        path: String,
    },
    /// Only a browser is given one.
    Starter {
        name: String,
        text: String,
        /// Whether a page that holds a pass puts that pass's token into it.
        takes_token: bool,
    },
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::Plain(phrase)
    }
}

impl From<Error> for Text {
    fn from(refusal: Error) -> Self {
        Self::Bad(refusal.into_words())
    }
}

impl Text {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::Plain(phrase) | Self::Good(phrase) | Self::Bad(phrase) => lang.say(phrase),
            Self::Link { words, .. } => lang.say(words),
            Self::Block(lines) => lines.join("\n"),
            Self::Code(text) | Self::Starter { name: text, .. } => text.clone(),
        }
    }
}

pub enum Body {
    /// Only the intro.
    Prose,
    Home(Vec<Entry>),
    Menu(Vec<Phrase>),
    /// The menu of the games that have a mode, each with its how-to.
    Games(Mode),
    HowTo(Setup),
    Ask(Question),
    /// Rows and columns for Memory, answered as text.
    Size,
    /// Many lines, answered as one text.
    Paste,
    List(List),
    Board(Board),
    Lesson(Lesson),
    Contest(Scoreboard),
    /// Names, each with their board if they are playing.
    Wall(Vec<(String, Option<View>)>),
}

/// A line of the home screen.
#[derive(Clone)]
pub struct Entry {
    pub key: char,
    pub label: Phrase,
    pub detail: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Text,
    Secret,
}

impl Question {
    pub fn is_secret(&self) -> bool {
        self.field == Field::Secret
    }
}

pub struct Question {
    pub prompt: Phrase,
    pub field: Field,
    /// What an empty answer means. With none, it means going back.
    pub default: Option<String>,
}

#[derive(Default)]
pub struct List {
    pub table: Table,
    /// The viewer's own rows.
    pub mine: Vec<usize>,
    pub pickable: bool,
    /// What each row is of, if the rows can move. The cursor then stays with its row.
    pub keys: Vec<u64>,
    /// A column that a narrow window would cut, and so repeats whole for the chosen row.
    pub spelled_out: Option<usize>,
    pub tabs: Vec<Phrase>,
    pub tab: usize,
    /// Scores over time, oldest first.
    pub chart: Vec<u32>,
    /// Whether the chart is of something that should fall.
    pub is_low_good: bool,
}

impl List {
    pub fn to_read(table: Table) -> Self {
        Self { table, ..Self::default() }
    }

    pub fn held_by(self, keys: impl Iterator<Item = impl Hash>) -> Self {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Self { keys: keys.map(|key| hasher.hash_one(key)).collect(), ..self }
    }

    pub fn to_pick_from(table: Table) -> Self {
        Self { table, pickable: true, ..Self::default() }
    }
}

pub struct Board {
    pub view: View,
    /// Catalogue keys with their values, the most important first.
    pub facts: Vec<(&'static str, String)>,
    /// Set while the viewer can move.
    pub letters: Option<Letters>,
    pub is_over: bool,
    /// In a contest: its standings, and who is looking.
    pub contest: Option<(Arc<Standings>, AccountId)>,
    pub duel: Option<Box<Versus>>,
}

/// What a duel shows with its board.
pub struct Versus {
    pub chairs: [Chair; 2],
    /// `None` once it is over.
    pub to_move: Option<Side>,
    /// Whose turn it is, or how it came out.
    pub headline: Text,
    pub mine: Option<Side>,
    pub may_move: bool,
    /// The tile that the viewer is finding a cell for.
    pub placing: Option<u32>,
}

pub struct Chair {
    pub name: Phrase,
    /// Only the players see the clocks.
    pub clock: Option<Millis>,
    pub pairs: Option<u32>,
    pub points: Option<u32>,
    pub is_away: bool,
}

impl Board {
    /// A rescue's first fact, which no window is too small for.
    pub const MOVES_LEFT: &'static str = "fact-moves-left";

    pub fn pieces(&self) -> Pieces {
        self.view.setup.kind().pieces()
    }

    pub fn placing(&self) -> Option<u32> {
        self.duel.as_ref()?.placing
    }

    /// Whether the viewer answers with a cell, which comes back as a flip of it, rather than with a direction.
    pub fn wants_a_cell(&self) -> bool {
        self.letters.is_some() && (self.pieces() == Pieces::Cards || self.placing().is_some())
    }
}

/// A board to think about: a turning point, a step of what could follow, or a debrief's position.
pub struct Lesson {
    pub view: View,
    pub options: Vec<MoveOption>,
    /// A row and a column, from 0.
    pub pointed: Option<(usize, usize)>,
    pub caption: Option<Text>,
    /// Set while the viewer can vote for a move.
    pub letters: Option<Letters>,
}

impl Lesson {
    pub fn of(view: View) -> Self {
        Self { view, options: Vec::new(), pointed: None, caption: None, letters: None }
    }

    /// Rather than a step of a line of play.
    pub fn is_turning_point(&self) -> bool {
        !self.options.is_empty() || self.pointed.is_some()
    }
}

pub struct MoveOption {
    pub direction: Direction,
    /// Its chance.
    pub percent: Option<u32>,
    pub votes: Option<usize>,
    /// A catalogue key.
    pub note: Option<&'static str>,
}

impl MoveOption {
    pub const BEST: &'static str = "note-best";
    pub const PLAYED: &'static str = "note-played";
    pub const VOTED: &'static str = "note-voted";
    pub const NULL: &'static str = "note-null";

    /// The four moves, with nothing that tells which is best.
    pub fn asked(position: &Position) -> Vec<Self> {
        let option = |direction| {
            let note = position.chance(direction).is_none().then_some(Self::NULL);
            Self { direction, percent: None, votes: None, note }
        };
        Direction::ALL.map(option).into()
    }

    pub fn answered(position: &Position) -> Vec<Self> {
        let mut options = Self::asked(position);
        for option in options.iter_mut().filter(|option| option.note.is_none()) {
            option.percent = position.percent(option.direction);
            option.note = position.is_best(option.direction).then_some(Self::BEST);
        }
        options
    }
}

pub struct Scoreboard {
    pub standings: Arc<Standings>,
    pub headline: Phrase,
    pub now: Millis,
    pub viewer: Option<AccountId>,
    /// Set on the projector, which tells the room how to join.
    pub address: Option<Arc<Address>>,
    /// Who has just gone up.
    pub climbers: Vec<String>,
}

/// Which letters slide the tiles in full screen. The handout's and WASD give `a`, `s` and `d` other meanings, so
/// neither is assumed: the first such letter asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Unchosen,
    Handout,
    Wasd,
}

impl Letters {
    pub const CHOICES: [(Self, &str); 2] = [(Self::Handout, "handout"), (Self::Wasd, "wasd")];

    /// Up, down, left, right, and for the handout, quit.
    pub fn keys(self, lang: Lang) -> &'static str {
        match self {
            Self::Unchosen => "",
            Self::Handout => lang.word("handout-letters"),
            Self::Wasd => "wsad",
        }
    }

    pub fn direction(self, letter: char, lang: Lang) -> Option<Direction> {
        Direction::ALL.get(self.keys(lang).find(letter)?).copied()
    }

    pub fn quits(self, letter: char, lang: Lang) -> bool {
        self.keys(lang).find(letter) == Some(Direction::ALL.len())
    }
}

/// Something that a key does in full screen, and that its label does when typed in line mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub key: char,
    /// A catalogue key.
    pub label: &'static str,
}

impl Action {
    pub const ONWARD: Self = Self::new(Self::ENTER, Self::NEXT.label);
    pub const ENTER: char = '\n';
    pub const ESCAPE: char = '\x1b';
    pub const TAB: char = '\t';

    pub const BACK: Self = Self::new(Self::ESCAPE, "do-back");
    pub const EXIT: Self = Self::new(Self::ESCAPE, "do-exit");
    pub const PREVIOUS: Self = Self::new('←', "do-previous");
    pub const NEXT: Self = Self::new('→', "do-next");
    pub const HELP: Self = Self::new('?', "do-help");
    pub const GUIDE: Self = Self::new('g', "do-guide");
    pub const LETTERS: Self = Self::new('t', "do-letters");
    /// Asks before ending a game.
    pub const QUIT: Self = Self::new(Self::ESCAPE, "do-quit");
    pub const END_GAME: Self = Self::new(Self::ENTER, "do-end-game");
    pub const TAKE_BACK: Self = Self::new(Self::ESCAPE, "do-take-back");

    pub const fn new(key: char, label: &'static str) -> Self {
        Self { key, label }
    }

    pub fn when(self, offered: bool) -> Option<Self> {
        offered.then_some(self)
    }
}

#[derive(Debug, PartialEq)]
pub enum Intent {
    Pick(usize),
    Act(Action),
    Text(String),
    /// A browser's answer to a question, in place of a pass that must not cross the network.
    Proof(String),
    Move(Move),
    /// Something that the screen shows may have changed.
    Refresh,
}

/// What a renderer makes of its input.
pub enum Heard {
    Intent(Intent),
    /// The renderer dealt with it alone, as with a cursor that moved.
    Nothing,
    Hint(Phrase),
    OtherLanguage,
    Goodbye,
}

impl From<Intent> for Heard {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

/// A screen with all else that drawing it takes.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub screen: &'a Screen,
    pub notices: &'a [Text],
    pub lang: Lang,
    pub zone: crate::clock::Zone,
    /// The viewer's public name.
    pub viewer: &'a str,
}
