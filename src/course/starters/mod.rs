//! The files that students start from: their function first, then the code that talks to this server.
//!
//! A starter is a head, a connection and a runner. Each part is a template, which `template.rs` fills in.
//!
//! In Python, the head's first statement hands over to the rest of the file, in a namespace of its own. That part then
//! loads the student's, so nothing that they name can meet it, and it sees however their code ends.

mod language;
mod template;

pub use language::Language;
use template::Values;

use super::exercise::Exercise;
use super::ladder::LADDER;
use crate::address::Address;
use crate::error::{Result, error};
use crate::i18n::{Lang, Phrase, phrase, say};

const HANDOUT_FILE: &str = "desliza_numeros.py";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Exercise(&'static Exercise),
    Bot,
    Duel,
}

impl Subject {
    /// With no name, the first exercise. A file's ending is let pass.
    pub fn parse(typed: Option<&str>) -> Result<Self> {
        let Some(typed) = typed.map(str::to_lowercase) else { return Ok(Self::Exercise(LADDER[0])) };
        match typed.trim_end_matches(".py").trim_end_matches(".java") {
            "bot" => Ok(Self::Bot),
            "duel" => Ok(Self::Duel),
            name => Exercise::parse(name).map(Self::Exercise),
        }
    }

    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().copied().map(Self::Exercise).chain([Self::Bot, Self::Duel])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Exercise(exercise) => exercise.name,
            Self::Bot => "bot",
            Self::Duel => "duel",
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Exercise(exercise) => exercise.title(lang),
            Self::Bot => lang.word("starter-bot-title"),
            Self::Duel => lang.word("starter-duel-title"),
        }
    }

    pub fn task(self) -> Phrase {
        match self {
            Self::Exercise(exercise) => exercise.task(),
            Self::Bot => phrase!("starter-bot-task"),
            Self::Duel => phrase!("starter-duel-task"),
        }
    }

    /// In each language that has one. The handout's program is in Python.
    pub fn starters(self) -> Vec<Starter> {
        let is_program = matches!(self, Self::Exercise(exercise) if exercise.is_program());
        let languages = Language::ALL.into_iter().filter(|&language| language == Language::Python || !is_program);
        languages.map(|language| Starter { language, subject: self }).collect()
    }
}

impl Exercise {
    /// Of the student's code.
    pub fn file_name(&self, language: Language) -> String {
        if self.is_program() { HANDOUT_FILE.into() } else { language.file_name(self.name) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Starter {
    pub language: Language,
    pub subject: Subject,
}

impl Starter {
    pub fn file_name(self) -> String {
        self.language.file_name(self.subject.name())
    }

    /// What runs it, on Windows too.
    pub fn command(self) -> String {
        format!("{} {}", self.language.id(), self.file_name())
    }

    pub fn path(self) -> String {
        format!("/starters/{}/{}", self.language.id(), self.subject.name())
    }

    pub fn text(self, lang: Lang, address: &Address) -> Result<String> {
        let Self { language, subject } = self;
        if !subject.starters().contains(&self) {
            return Err(error!(NotFound, "starter-only-in-python"));
        }
        let mut values = Values::from([
            ("program", HANDOUT_FILE.into()),
            ("name", subject.name().into()),
            ("lang", lang.id().into()),
            ("hosts", [&address.host].into_iter().chain(&address.local_name).cloned().collect::<Vec<_>>().join(" ")),
            ("port", address.port.to_string()),
            ("host_key", address.host_key.clone()),
            ("class", self.file_name().trim_end_matches(".java").into()),
            ("run", self.command()),
        ]);
        if let Some(next) = self.next() {
            values.insert("next_name", next.subject.name().into());
            values.insert("next_file", next.file_name());
            values.insert("next_title", next.subject.title(lang).into());
        }
        if let Subject::Exercise(exercise) = subject {
            let title = subject.title(lang);
            let heading =
                say!(lang, "starter-heading", number = exercise.number(), total = LADDER.len(), title = title);
            values.insert("heading", heading);
            values.insert("task", lang.say(&subject.task()));
            values.insert("example", language.respell(&exercise.example(lang).join("\n")));
            values.extend(language.declare(exercise, lang));
        }
        template::fill(&self.template(), values, language, lang)
    }

    fn next(self) -> Option<Self> {
        let later = Subject::all().skip_while(|&subject| subject != self.subject).skip(1);
        later.flat_map(Subject::starters).find(|next| next.language == self.language)
    }

    fn template(self) -> String {
        let parts = self.parts();
        if self.language == Language::Java {
            return parts.concat();
        }
        let rest = textwrap::indent(&parts[1..].concat(), "    ");
        let start = include_str!("python/start.py");
        format!("{}{}{rest}\n\n{start}", parts[0].replace("START\n", start), include_str!("python/rule.py"))
    }

    fn parts(self) -> Vec<&'static str> {
        macro_rules! files {
            ($($name:literal),*) => { vec![$(include_str!($name)),*] };
        }
        match (self.language, self.subject) {
            (Language::Python, Subject::Exercise(exercise)) if exercise.is_program() => {
                files!("python/program.py", "python/connection.py", "python/handing_in.py", "python/tester.py")
            }
            (Language::Python, Subject::Exercise(_)) => {
                files!(
                    "python/exercise.py",
                    "python/connection.py",
                    "python/calling.py",
                    "python/handing_in.py",
                    "python/checker.py"
                )
            }
            (Language::Python, Subject::Bot) => {
                files!(
                    "python/bot.py",
                    "python/connection.py",
                    "python/calling.py",
                    "python/player.py",
                    "python/racer.py"
                )
            }
            (Language::Python, Subject::Duel) => {
                files!(
                    "python/duel.py",
                    "python/connection.py",
                    "python/calling.py",
                    "python/player.py",
                    "python/duellist.py"
                )
            }
            (Language::Java, Subject::Exercise(_)) => {
                files!("java/exercise.java", "java/connection.java", "java/checker.java")
            }
            (Language::Java, Subject::Bot) => {
                files!("java/bot.java", "java/connection.java", "java/player.java", "java/racer.java")
            }
            (Language::Java, Subject::Duel) => {
                files!("java/duel.java", "java/connection.java", "java/player.java", "java/duellist.java")
            }
        }
    }
}
