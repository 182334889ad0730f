//! How Python and Java each spell a name, a string and a function.

use crate::course::exercise::Exercise;
use crate::course::value::Type;
use crate::i18n::Lang;

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
}

/// A type in one language.
struct Spelling {
    name: &'static str,
    /// What an unwritten function returns.
    blank: &'static str,
    /// In Java, the method that reads one.
    reader: &'static str,
}

fn capitalised(name: &str) -> String {
    let capitalise =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    name.split(['-', '_']).map(capitalise).collect()
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::Java];

    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Java => "java",
        }
    }

    pub(super) fn file_name(self, name: &str) -> String {
        match self {
            Self::Python => name.replace('-', "_") + ".py",
            Self::Java => capitalised(name) + ".java",
        }
    }

    /// From snake case.
    pub(super) fn identifier(self, name: &str) -> String {
        match (self, name.split_once('_')) {
            (Self::Java, Some((first, rest))) => format!("{first}{}", capitalised(rest)),
            _ => name.into(),
        }
    }

    /// Before version 18, Java on Windows reads a source file in the PC's code page, so its strings keep to ASCII.
    pub(super) fn escape(self, words: &str) -> String {
        let escaped = words.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        let unit = |unit: u16| {
            u8::try_from(unit)
                .ok()
                .filter(u8::is_ascii)
                .map_or(format!("\\u{unit:04x}"), |byte| char::from(byte).into())
        };
        if self == Self::Java { escaped.encode_utf16().map(unit).collect() } else { escaped }
    }

    /// Values that are written as JSON has them.
    pub(super) fn respell(self, values: &str) -> String {
        match self {
            Self::Python => values.replace("true", "True").replace("false", "False"),
            Self::Java => values.into(),
        }
    }

    fn spell(self, kind: Type) -> Spelling {
        let (python, java, reader) = match kind {
            Type::Number => (("int", "0"), ("int", "0"), "Integer.parseInt"),
            Type::Truth => (("bool", "False"), ("boolean", "false"), "Boolean.parseBoolean"),
            Type::Word => (("str", "\"\""), ("String", "\"\""), "Recreo.word"),
            Type::List => (("list[int]", "[0, 0, 0, 0]"), ("int[]", "new int[4]"), "Recreo.list"),
            Type::Board => {
                (("list[list[int]]", "[[0] * 4 for _ in range(4)]"), ("int[][]", "new int[4][4]"), "Recreo.board")
            }
        };
        let (name, blank) = if self == Self::Python { python } else { java };
        Spelling { name, blank, reader }
    }

    /// The parts of an exercise's function, by the names that a template has for them.
    pub(super) fn declare(self, exercise: &Exercise, lang: Lang) -> [(&'static str, String); 6] {
        let mut parameters = Vec::new();
        let mut arguments = Vec::new();
        for (at, parameter) in exercise.parameters.iter().enumerate() {
            let name = lang.word(parameter.name);
            let spelling = self.spell(parameter.kind);
            parameters.push(match self {
                Self::Python => format!("{name}: {}", spelling.name),
                Self::Java => format!("{} {name}", spelling.name),
            });
            arguments.push(format!("{}(given[{at}])", spelling.reader));
        }
        let returns = self.spell(exercise.returns);
        let mut advice = vec![lang.word("starter-write-here")];
        if self == Self::Java && exercise.parameters.iter().any(|parameter| parameter.kind == Type::Word) {
            advice.push(lang.word("starter-java-equals"));
        }
        [
            ("advice", advice.join("\n")),
            ("function", self.identifier(exercise.function(lang))),
            ("parameters", parameters.join(", ")),
            ("arguments", arguments.join(&format!(",\n{:20}", ""))),
            ("returns", returns.name.into()),
            ("blank", returns.blank.into()),
        ]
    }
}
