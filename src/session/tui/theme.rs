//! The colours, and what stands in for them and for other symbols in the ASCII look.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Colour,
    Ascii,
}

impl Look {
    pub fn id(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Ascii => "ascii",
        }
    }

    pub fn parse(id: &str) -> Option<Self> {
        [Self::Colour, Self::Ascii].into_iter().find(|look| look.id() == id)
    }

    pub fn other(self) -> Self {
        if self == Self::Colour { Self::Ascii } else { Self::Colour }
    }

    /// From the client's `TERM`. PuTTY says `xterm` and has 256 colours, so only the old names mean none.
    pub fn of_terminal(name: &str) -> Self {
        let is_old = name == "ansi" || name.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        if is_old || name.ends_with("-mono") || name.ends_with("-m") { Self::Ascii } else { Self::Colour }
    }
}

/// An index into the palette, small enough that a whole cell packs into four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub(super) u8);

pub const BACK: Colour = Colour(0);
pub const PANEL: Colour = Colour(1);
pub const WELL: Colour = Colour(2);
pub const DIM: Colour = Colour(3);
pub const TEXT: Colour = Colour(4);
pub const WHITE: Colour = Colour(5);
pub const BLACK: Colour = Colour(6);
pub const ACCENT: Colour = Colour(7);
pub const GOOD: Colour = Colour(8);
pub const BAD: Colour = Colour(9);
pub const GOLD: Colour = Colour(10);
pub const SILVER: Colour = Colour(11);
pub const BRONZE: Colour = Colour(12);
pub const CARD: Colour = Colour(13);
const FIRST_TILE: u8 = 14;
const TILES: u8 = 12;

/// xterm's numbers. Every tile is light, so that black reads on all of them.
const PALETTE: [u8; 26] = [
    234, 236, 239, 247, 252, 231, 16, 80, 114, 210, 220, 250, 173, 25, //
    230, 223, 215, 209, 204, 177, 141, 75, 44, 78, 154, 226,
];

impl Colour {
    pub fn xterm(self) -> u8 {
        PALETTE.get(usize::from(self.0)).copied().unwrap_or(0)
    }

    /// The tiles' colours, over and over.
    pub fn festive(step: usize) -> Self {
        Self(FIRST_TILE + (step % usize::from(TILES)) as u8)
    }

    pub fn of_tile(value: u32) -> Self {
        Self::festive(value.max(1).ilog2() as usize)
    }

    pub fn of_rank(rank: usize) -> Self {
        [GOLD, SILVER, BRONZE].get(rank.wrapping_sub(1)).copied().unwrap_or(ACCENT)
    }
}

/// How text is written. It keeps the background that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink {
    pub colour: Colour,
    pub bold: bool,
}

pub const fn ink(colour: Colour) -> Ink {
    Ink { colour, bold: false }
}

pub const fn bold(colour: Colour) -> Ink {
    Ink { colour, bold: true }
}

/// One column for one column, so that the layout is the same in both looks.
pub fn to_ascii(c: char) -> char {
    match c {
        '←' | '◄' | '«' => '<',
        '→' | '►' | '»' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '█' | '▀' | '▄' | '■' => '#',
        '░' => ':',
        '─' | '·' | '–' | '—' => '-',
        '…' => '~',
        '×' => 'x',
        '“' | '”' => '"',
        '¿' | '¡' => ' ',
        _ => unicode_normalization::UnicodeNormalization::nfkd(c).next().filter(char::is_ascii).unwrap_or('?'),
    }
}
