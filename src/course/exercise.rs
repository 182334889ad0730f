//! What an exercise says about itself. Its words are the catalogues' `exercise-NAME-title`, `-function` and `-task`.

use std::fmt;

use super::random::Dice;
use super::value::{Case, Type, Value};
use crate::i18n::{Lang, Phrase, phrase};

#[derive(Clone, Copy)]
pub(super) struct Parameter {
    /// The catalogue key of its name.
    pub name: &'static str,
    pub kind: Type,
    /// If it holds tiles, the smallest that there is. A failing case is made simpler by its tiles.
    pub smallest_tile: Option<i64>,
}

impl Parameter {
    pub const ROW: Self = Self::new("parameter-row", Type::List).of_tiles(1);
    pub const BOARD: Self = Self::new("parameter-board", Type::Board).of_tiles(1);
    pub const DIRECTION: Self = Self::new("parameter-direction", Type::Word);

    pub const fn new(name: &'static str, kind: Type) -> Self {
        Self { name, kind, smallest_tile: None }
    }

    pub const fn of_tiles(self, smallest: i64) -> Self {
        Self { smallest_tile: Some(smallest), ..self }
    }
}

pub(super) enum Chosen {
    /// In the notation of the rules, with `;` between the arguments.
    Written(&'static [&'static str]),
    Built(fn() -> Vec<Case>),
}

pub struct Exercise {
    /// In commands, routes and the database.
    pub name: &'static str,
    pub(super) parameters: &'static [Parameter],
    pub(super) returns: Type,
    /// Written as a chosen case is.
    pub(super) example: &'static str,
    /// What students get wrong, the simplest first.
    pub(super) chosen: Chosen,
    pub(super) random: fn(&mut Dice) -> Vec<Value>,
    pub(super) solve: fn(&Case) -> Value,
}

impl Exercise {
    fn words(&self, part: &str, lang: Lang) -> &'static str {
        lang.find(&format!("exercise-{}-{part}", self.name)).unwrap_or(self.name)
    }

    pub fn title(&self, lang: Lang) -> &'static str {
        self.words("title", lang)
    }

    /// In snake case.
    pub fn function(&self, lang: Lang) -> &'static str {
        self.words("function", lang)
    }

    pub fn task(&self) -> Phrase {
        Phrase::named(&format!("exercise-{}-task", self.name))
    }

    /// Its arguments and its result, one to a line and a board's rows under each other.
    pub fn example(&self, lang: Lang) -> Vec<String> {
        let case = self.read(self.example);
        let mut shown = self.labelled(&case, lang);
        shown.push((lang.word("checker-returns"), (self.solve)(&case)));
        laid_out(&shown)
    }

    pub(super) fn labelled(&self, case: &Case, lang: Lang) -> Vec<(&'static str, Value)> {
        self.parameters.iter().map(|parameter| lang.word(parameter.name)).zip(case.0.iter().cloned()).collect()
    }

    fn read(&self, written: &str) -> Case {
        Case(written.split(';').zip(self.parameters).map(|(text, it)| Value::written(text, it.kind)).collect())
    }

    pub(super) fn chosen_cases(&self) -> Vec<Case> {
        match self.chosen {
            Chosen::Written(cases) => cases.iter().map(|written| self.read(written)).collect(),
            Chosen::Built(build) => build(),
        }
    }

    /// Each differs from `case` in one argument.
    pub(super) fn simpler(&self, case: &Case) -> Vec<Case> {
        let mut cases = Vec::new();
        for (at, parameter) in self.parameters.iter().enumerate() {
            let Some(smallest) = parameter.smallest_tile else { continue };
            for value in case.0[at].simpler() {
                if value.numbers().iter().all(|&tile| tile == 0 || tile >= smallest) {
                    let mut simpler = case.clone();
                    simpler.0[at] = value;
                    cases.push(simpler);
                }
            }
        }
        cases
    }

    pub(super) fn return_type(&self) -> Phrase {
        match self.returns {
            Type::Number => phrase!("type-number"),
            Type::Truth => phrase!("type-truth"),
            Type::Word => phrase!("type-word"),
            Type::List => phrase!("type-list"),
            Type::Board => phrase!("type-board"),
        }
    }
}

/// Each value after its label. A board takes a line for each row, so that it fits a phone.
pub(super) fn laid_out(values: &[(&str, Value)]) -> Vec<String> {
    let margin = values.iter().map(|(label, _)| label.chars().count() + 2).max().unwrap_or(0);
    let on_boards = values.iter().filter(|(_, value)| value.kind() == Type::Board).flat_map(|(_, it)| it.numbers());
    let digits = on_boards.map(|number| number.to_string().len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (label, value) in values {
        let label = format!("{label}:");
        let Value::Board(rows) = value else {
            lines.push(format!("{label:margin$}{}", value.code()));
            continue;
        };
        for (at, row) in rows.iter().enumerate() {
            let cells: Vec<String> = row.iter().map(|tile| format!("{tile:>digits$}")).collect();
            let (label, opening) = if at == 0 { (label.as_str(), '[') } else { ("", ' ') };
            let closing = if at + 1 == rows.len() { ']' } else { ',' };
            lines.push(format!("{label:margin$}{opening}[{}]{closing}", cells.join(", ")));
        }
    }
    lines
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Exercise {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
