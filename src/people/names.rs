//! Names that are valid because they exist: aliases, logins, and labels for classes and contests.

use rand::seq::IndexedRandom;
use unicode_normalization::char::is_combining_mark;

use crate::error::{Result, error};
use crate::game::House;
use crate::i18n::Lang;
use crate::store::{AccountId, Change, Db};
use crate::text;

const ALIAS_COLUMNS: usize = 20;
const LOGIN_LENGTH: usize = 64;
const LABEL_COLUMNS: usize = 40;

/// The same for names that differ only in case, accents or look-alike letters.
pub fn name_key(name: &str) -> String {
    // Twice, because a capital can look like a letter that its small form doesn't, and the other way round.
    let once: String = unicode_security::skeleton(name.trim()).collect();
    let twice: String = unicode_security::skeleton(&text::fold(&once)).collect();
    text::fold(&twice).replace('i', "l")
}

/// `punctuation` may stand between letters and digits.
fn is_plain(name: &str, punctuation: &str, columns: usize) -> bool {
    name.starts_with(char::is_alphanumeric)
        && text::width(name) <= columns
        && name.chars().count() <= 2 * columns
        && name.chars().all(|c| c.is_alphanumeric() || is_combining_mark(c) || punctuation.contains(c))
}

/// A public name.
#[derive(Clone, Debug, PartialEq)]
pub struct Alias(String);

impl Alias {
    pub fn parse(typed: &str) -> Result<Self> {
        let name = text::clean(typed);
        let is_hiding_something = typed.trim().contains(text::is_invisible);
        if is_plain(&name, " _-.'", ALIAS_COLUMNS) && name.contains(char::is_alphabetic) && !is_hiding_something {
            Ok(Self(name))
        } else {
            Err(error!(Invalid, "alias-invalid", max = ALIAS_COLUMNS))
        }
    }

    /// An animal, a quality and a number, which give nothing away.
    pub fn generate(db: &Db<'_>, lang: Lang) -> Result<Self> {
        Self::generate_unless(lang, |key| db.name_is_taken(key, None))
    }

    /// Like [`Self::generate`]. `is_taken` receives the [`name_key`] of each candidate.
    pub fn generate_unless(lang: Lang, is_taken: impl Fn(&str) -> Result<bool>) -> Result<Self> {
        let pick = |list: &str| {
            let words: Vec<_> = lang.word(list).split_whitespace().collect();
            words.choose(&mut rand::rng()).copied().unwrap_or_default().to_owned()
        };
        let mut tries = 0;
        loop {
            let number = rand::random_range(10..if tries < 10 { 100 } else { 10_000 });
            let alias = Self(format!("{}{}{number}", pick("alias-first-words"), pick("alias-second-words")));
            if !is_taken(&alias.key())? {
                return Ok(alias);
            }
            tries += 1;
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn key(&self) -> String {
        name_key(&self.0)
    }

    pub fn give_to(&self, db: &Db<'_>, account: AccountId) -> Result<()> {
        self.require_free(db, Some(account))?;
        db.set_alias(account, &self.0, &self.key())?;
        db.announce(Change::Renamed { account, alias: self.0.clone() });
        Ok(())
    }

    /// Fails if a house player, or an account other than `owner`, goes by a name like this one.
    pub fn require_free(&self, db: &Db<'_>, owner: Option<AccountId>) -> Result<()> {
        let key = self.key();
        if House::ALL.iter().any(|house| name_key(house.name()) == key) || db.name_is_taken(&key, owner)? {
            Err(error!(Invalid, "alias-taken", alias = &self.0))
        } else {
            Ok(())
        }
    }
}

/// What a person signs in with: lower case, and typeable on any keyboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Login(String);

impl Login {
    pub fn parse(typed: &str) -> Result<Self> {
        let login = typed.trim().to_lowercase();
        if login.is_ascii() && is_plain(&login, "._-+", LOGIN_LENGTH) {
            Ok(Self(login))
        } else {
            Err(error!(Invalid, "login-invalid", max = LOGIN_LENGTH))
        }
    }

    /// The nearest valid login to an id or a name.
    pub fn like(source: &str) -> Self {
        let folded = text::fold(source).replace(' ', ".");
        let kept = folded.chars().filter(|&c| c.is_ascii_alphanumeric() || "._-+".contains(c));
        let login: String = kept.skip_while(|c| !c.is_ascii_alphanumeric()).take(LOGIN_LENGTH - 6).collect();
        Self(if login.is_empty() { "user" } else { login.trim_end_matches('.') }.into())
    }

    /// Whether it names nobody yet, as a login or as an alias.
    pub fn is_free(&self, db: &Db<'_>) -> Result<bool> {
        Ok(db.account_by_login(&self.0)?.is_none() && db.account_by_alias_key(&name_key(&self.0))?.is_none())
    }

    pub fn numbered(&self, number: usize) -> Self {
        Self(format!("{}-{number}", self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The name of a class or a contest.
#[derive(Clone, Debug, PartialEq)]
pub struct Label(String);

impl Label {
    pub fn parse(typed: &str) -> Result<Self> {
        let name = text::clean(typed);
        if is_plain(&name, " _-.°", LABEL_COLUMNS) {
            Ok(Self(name))
        } else {
            Err(error!(Invalid, "label-invalid", max = LABEL_COLUMNS))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The first that isn't taken: `Tarea 1` gives `Tarea 2`, and `final` gives `final-2`.
    pub fn after(name: &str, is_taken: impl Fn(&str) -> Result<bool>) -> Result<Self> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (stem, mut number) = match name[stem.len()..].parse::<u32>() {
            Ok(number) => (stem.to_owned(), u64::from(number)),
            Err(_) => (format!("{name}-"), 1),
        };
        loop {
            number += 1;
            let room = LABEL_COLUMNS - number.to_string().len();
            let next = format!("{}{number}", text::clip(&stem, room).replace('…', "-"));
            if !is_taken(&next)? {
                return Self::parse(&next);
            }
        }
    }

    /// A name as one argument of a command, which both the person's shell and this server split.
    pub fn quote(name: &str) -> String {
        if name.contains(' ') { format!("\"'{name}'\"") } else { name.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_look_alike_letters_make_no_new_name() {
        for (name, twins) in [
            ("ana", &["ANA", "Aná", "\u{430}n\u{430}", "АNА", "ａｎａ"][..]),
            ("Íñigo", &["inigo", "INIGO", "lnigo", "1nig0"]),
            ("mario", &["MARIO", "rnario", "МARIO"]),
        ] {
            for twin in twins {
                assert_eq!(name_key(name), name_key(twin), "{twin}");
            }
        }
        assert_ne!(name_key("ana"), name_key("ana2"));
    }

    #[test]
    fn an_alias_holds_nothing_that_steers_a_terminal_or_a_spreadsheet() {
        for bad in [
            "",
            "a\x1b[2J",
            "a\nb",
            "a\u{202e}b",
            "=1+1",
            "@a",
            "-a",
            "lab\\alumno",
            "12",
            "a + b",
            "\u{3164}",
            &"a".repeat(21),
        ] {
            assert!(Alias::parse(bad).is_err(), "{bad:?}");
        }
        for good in ["小龍", "Íñigo", "O'Farrill", "ana_7", "José Luis"] {
            assert_eq!(Alias::parse(good).unwrap().as_str(), good);
        }
    }
}
