//! The Spanish and English catalogues. Everything that a person reads is a [`Phrase`] until it is shown.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    Es,
    En,
}

impl Lang {
    pub fn id(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }

    pub fn parse(id: &str) -> Option<Self> {
        [Self::Es, Self::En].into_iter().find(|lang| lang.id().eq_ignore_ascii_case(id))
    }

    pub fn other(self) -> Self {
        match self {
            Self::Es => Self::En,
            Self::En => Self::Es,
        }
    }

    /// A message with no arguments, or the key itself if there is no such message.
    pub fn word(self, key: &str) -> &str {
        self.find(key).unwrap_or(key)
    }

    pub fn find(self, key: &str) -> Option<&'static str> {
        CATALOGUES[self as usize].fixed.get(key).map(String::as_str)
    }

    pub fn say(self, words: &impl AsRef<Phrase>) -> String {
        let phrase = words.as_ref();
        if phrase.args.is_empty() {
            return self.word(phrase.key).into();
        }
        let mut args = FluentArgs::new();
        for (name, arg) in &phrase.args {
            let value: FluentValue<'_> = match arg {
                Arg::Number(number) => (*number).into(),
                Arg::Text(words) => words.as_str().into(),
                Arg::Phrase(inner) => self.say(inner).into(),
            };
            args.set(*name, value);
        }
        format(&CATALOGUES[self as usize].bundle, phrase.key, Some(&args)).unwrap_or_else(|| phrase.key.into())
    }
}

/// A message and its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    key: &'static str,
    args: Vec<(&'static str, Arg)>,
}

impl Phrase {
    pub fn new(key: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { key, args }
    }

    /// For a key that is put together at run time. It says nothing if there is no such message.
    pub fn named(key: &str) -> Self {
        Self::new(CATALOGUES[0].fixed.get_key_value(key).map_or("", |(key, _)| key), Vec::new())
    }

    /// Another message, with the same arguments.
    pub fn reworded(&self, key: &'static str) -> Self {
        Self::new(key, self.args.clone())
    }

    /// Appends each of `sentences`, after a space.
    pub fn followed_by(self, sentences: impl IntoIterator<Item = Self>) -> Self {
        let join = |first: Self, second: Self| {
            Self::new("sentences", vec![("first", first.into()), ("second", second.into())])
        };
        sentences.into_iter().fold(self, join)
    }

    pub fn key(&self) -> &'static str {
        self.key
    }
}

impl AsRef<Self> for Phrase {
    fn as_ref(&self) -> &Self {
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

/// Arguments often quote what a user typed, so they are cleaned and cut short here, once for every message.
impl From<&str> for Arg {
    fn from(words: &str) -> Self {
        Self::Text(text::clip(&text::clean(words), 400))
    }
}

impl From<&String> for Arg {
    fn from(words: &String) -> Self {
        words.as_str().into()
    }
}

impl From<String> for Arg {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

impl From<&std::path::Path> for Arg {
    fn from(path: &std::path::Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<f64> for Arg {
    fn from(number: f64) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
numbers_are_args!(u8, u16, u32, u64, usize, i64);

/// `phrase!(KEY, name = value, …)`
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase::new($key, vec![$((stringify!($name), $crate::i18n::Arg::from($value))),*])
    };
}

/// `say!(lang, KEY, name = value, …)`: a phrase, put into words at once.
macro_rules! say {
    ($lang:expr, $($phrase:tt)+) => {
        $lang.say(&$crate::i18n::phrase!($($phrase)+))
    };
}
pub(crate) use {phrase, say};

macro_rules! sources {
    ($lang:literal) => {
        concat!(
            include_str!(concat!($lang, "/coach.ftl")),
            include_str!(concat!($lang, "/commands.ftl")),
            include_str!(concat!($lang, "/course.ftl")),
            include_str!(concat!($lang, "/deeds.ftl")),
            include_str!(concat!($lang, "/desk.ftl")),
            include_str!(concat!($lang, "/duels.ftl")),
            include_str!(concat!($lang, "/exercises.ftl")),
            include_str!(concat!($lang, "/starters.ftl")),
            include_str!(concat!($lang, "/help.ftl")),
            include_str!(concat!($lang, "/next-term.ftl")),
            include_str!(concat!($lang, "/puzzles.ftl")),
            include_str!(concat!($lang, "/reach.ftl")),
            include_str!(concat!($lang, "/refusals.ftl")),
            include_str!(concat!($lang, "/screens.ftl")),
            include_str!(concat!($lang, "/server.ftl")),
            include_str!(concat!($lang, "/staff.ftl")),
            include_str!(concat!($lang, "/submissions.ftl")),
            include_str!(concat!($lang, "/term.ftl")),
            include_str!(concat!($lang, "/web.ftl")),
        )
    };
}

const SOURCES: [&str; 2] = [sources!("es"), sources!("en")];

static CATALOGUES: LazyLock<[Catalogue; 2]> = LazyLock::new(|| [Lang::Es, Lang::En].map(Catalogue::load));

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Messages with no arguments, formatted once: screens ask for them on every key press.
    fixed: FxHashMap<&'static str, String>,
}

impl Catalogue {
    fn load(lang: Lang) -> Self {
        let source = SOURCES[lang as usize];
        let mut bundle = FluentBundle::new_concurrent(vec![
            lang.id().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default(),
        ]);
        // Terminals draw the bidi isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial));
        let fixed = keys(source).filter_map(|key| Some((key, format(&bundle, key, None)?))).collect();
        Self { bundle, fixed }
    }
}

fn keys(source: &'static str) -> impl Iterator<Item = &'static str> {
    source
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| Some(line.split_once(" =")?.0))
}

fn format(bundle: &FluentBundle<FluentResource>, key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let mut errors = Vec::new();
    let words = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    errors.is_empty().then(|| words.into_owned())
}

#[cfg(test)]
mod tests;
