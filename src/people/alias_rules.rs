//! Which public names a student or a guest may choose.

use super::names::Alias;
use crate::error::{Result, error};
use crate::i18n::Lang;
use crate::store::{AccountId, Db};
use crate::text;

/// Refused anywhere in a name, since no ordinary word holds them.
const STEMS: &str = "asshole bastard bitch blowjob cabron cagad chinga chupame cojones conchatu conchetu culero culiao \
    culiad dickhead dildo faggot fuck gilipolla gonorrea hijodeput hijueput hitler huevon idiot imbecil malparid mamada \
    mamahuevo maricon masturb mierda motherf nigga nigger panocha pelotud pendej porno putazo putit retard shit slut \
    vagina violador wanker whore";
/// Refused only as a whole word: `computadora`, `Vergara`, `Penélope` and `class` are fine.
const WORDS: &str = "anal arse ass boludo boobs cock cum cunt culo dick estupida estupido fag joto kkk mamon marica \
    nazi orto pene penis perra pija pinche polla porn pussy puta puto rape sex sexo tetas tits twat verga weon zorra";
/// Names and words that hold a stem by chance.
const INNOCENT: [&str; 5] = ["ashita", "ishita", "oshito", "shitake", "computit"];

pub struct AliasRules {
    /// Of generated aliases.
    pub language: Lang,
    stems: Vec<String>,
    words: Vec<String>,
}

/// Without accents, and with digits read as the letters that they stand for.
fn spelled_out(text: &str) -> String {
    let letter = |c: char| "0o1i3e4a5s7t".chars().skip_while(|&digit| digit != c).nth(1).filter(|_| c.is_ascii_digit());
    let look_alikes: String = text::fold(text).chars().map(|c| letter(c).unwrap_or(c)).collect();
    let latin =
        |c: char| if c.is_ascii() { c.to_string() } else { unicode_security::skeleton(&c.to_string()).collect() };
    look_alikes.chars().map(latin).collect::<String>().chars().filter(|c| c.is_alphabetic()).collect()
}

/// Whether `text` begins with `word`, its letters repeated or not. Returns what follows.
fn strip_drawn_out<'a>(mut text: &'a str, word: &str) -> Option<&'a str> {
    let mut letters = word.chars().peekable();
    while let Some(letter) = letters.next() {
        text = text.strip_prefix(letter)?;
        if letters.peek() != Some(&letter) {
            text = text.trim_start_matches(letter);
        }
    }
    Some(text)
}

/// The whole name and each of its words, with their digits and without: `ElPut0_7` has `put0` and `put`.
fn pieces(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut was_small = false;
    for c in name.chars() {
        spaced.extend((was_small && c.is_uppercase()).then_some(' '));
        spaced.push(c);
        was_small = !c.is_uppercase();
    }
    let without_digits = text::words(&spaced).flat_map(|word| word.split(|c: char| c.is_ascii_digit()));
    // A word that is half digits is more likely a number or a PC's name, such as `a55`.
    let has_letters = |word: &&str| word.matches(char::is_alphabetic).count() > word.matches(char::is_numeric).count();
    text::words(&spaced).chain(without_digits).chain([name]).filter(has_letters).map(spelled_out).collect()
}

impl AliasRules {
    /// A school's own words are refused as whole words, and from six letters on, anywhere.
    pub fn new(language: Lang, school_words: &[String]) -> Self {
        let listed = |list: &str| list.split_whitespace().map(String::from).collect::<Vec<_>>();
        let mut stems = listed(STEMS);
        let mut words = listed(WORDS);
        for word in school_words.iter().map(|word| spelled_out(word)).filter(|word| !word.is_empty()) {
            if word.chars().count() >= 6 { &mut stems } else { &mut words }.push(word);
        }
        Self { language, stems, words }
    }

    fn is_rude(&self, name: &str) -> bool {
        let whole = INNOCENT.iter().fold(spelled_out(name), |whole, innocent| whole.replace(innocent, " "));
        let holds = |stem: &String| whole.char_indices().any(|(at, _)| strip_drawn_out(&whole[at..], stem).is_some());
        let is_word =
            |piece: &String| self.words.iter().any(|word| matches!(strip_drawn_out(piece, word), Some("" | "s")));
        self.stems.iter().any(holds) || pieces(name).iter().any(is_word)
    }

    pub(super) fn require_decent(&self, alias: &Alias) -> Result<()> {
        if self.is_rude(alias.as_str()) { Err(error!(Invalid, "alias-rude")) } else { Ok(()) }
    }
}

pub(super) fn require_unlocked(db: &Db<'_>, student: AccountId) -> Result<()> {
    match db.classes_of(student)?.into_iter().find(|class| class.aliases_locked && !class.archived) {
        Some(class) => Err(error!(Forbidden, "aliases-locked", class = class.name)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rude_names_are_seen_through_their_disguises_and_ordinary_ones_pass() {
        let rules = AliasRules::new(Lang::Es, &["Menso".into(), "zopenco".into()]);
        let rude = "puta|ElPut0|P.U.T.A|puuuta7|xXpendejoXx|M13rda|FuckYou|big_ass|ｐｕｔａ|рutа|Cabrón|el menso|SuperZopenco9";
        for name in rude.split('|') {
            assert!(rules.is_rude(name), "{name}");
        }
        let fine = "computadora|Vergara|Penélope|Cassandra|Dickens|Analía|Yamashita|disputa|Inmenso|Lince455|a55|As|Nigeria|小龍";
        for name in fine.split('|') {
            assert!(!rules.is_rude(name), "{name}");
        }
    }

    #[test]
    fn no_generated_alias_is_rude() {
        for lang in [Lang::Es, Lang::En] {
            let rules = AliasRules::new(lang, &[]);
            let list = |key| lang.word(key).split_whitespace();
            for (first, second) in list("alias-first-words")
                .flat_map(|first| list("alias-second-words").map(move |second| (first, second)))
            {
                assert!(!rules.is_rude(&format!("{first}{second}45")), "{first}{second}");
            }
        }
    }
}
