//! Filling in a starter with minijinja.
//!
//! In a template, `t('KEY')` is a message from the catalogue. The filter `string` escapes a value that stands between
//! quotes. The filter `comment(START)` wraps one that stands in a comment, and begins each further line with `START`.

use std::collections::BTreeMap;

use minijinja::{Environment, UndefinedBehavior};

use super::language::Language;
use crate::error::{Error, Result};
use crate::i18n::Lang;
use crate::text;

const COMMENT_WIDTH: usize = 100;

pub(super) type Values = BTreeMap<&'static str, String>;

pub(super) fn fill(source: &str, values: Values, language: Language, lang: Lang) -> Result<String> {
    let mut engine = Environment::empty();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.add_function("t", move |key: &str| lang.word(key).to_owned());
    engine.add_filter("string", move |words: &str| language.escape(words));
    engine
        .add_filter("comment", |words: &str, start: &str| text::wrap(words, COMMENT_WIDTH).join(&format!("\n{start}")));
    let filled = engine.render_str(source, values).map_err(Error::system)?;
    Ok(filled + "\n")
}
