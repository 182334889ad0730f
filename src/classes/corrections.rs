//! What a newer list, or a teacher's edit, changes in what is known of a student.

use super::likeness::same_id;
use crate::i18n::{Phrase, phrase};
use crate::store::Identity;
use crate::text;

#[derive(Clone)]
pub struct Correction {
    pub login: String,
    pub field: Phrase,
    pub before: String,
    pub after: String,
}

impl Correction {
    /// A field that was empty is filled in, and is no correction.
    pub(super) fn between(login: &str, before: &Identity, after: &Identity) -> Vec<Self> {
        let fields = [
            (phrase!("field-name"), &before.name, &after.name),
            (phrase!("field-family-name"), &before.family_name, &after.family_name),
            (phrase!("field-student-id"), &before.student_id, &after.student_id),
            (phrase!("field-email"), &before.email, &after.email),
            (phrase!("field-username"), &before.username, &after.username),
        ];
        let correction = |(field, before, after): (Phrase, &Option<String>, &Option<String>)| {
            let before = before.clone()?;
            let after = after.clone().unwrap_or_else(|| "—".into());
            (before != after).then(|| Self { login: login.into(), field, before, after })
        };
        fields.into_iter().filter_map(correction).collect()
    }
}

/// Whether `listed` has the known id without its leading zeros.
pub(super) fn has_lost_zeros(known: &Identity, listed: &Identity) -> bool {
    let length = |identity: &Identity| identity.student_id.as_ref().map(String::len);
    same_id(known, listed) == Some(true) && length(listed) < length(known)
}

/// `listed`, with what it would otherwise lose: an id's zeros, and where a whole name's family name begins.
pub(super) fn completed(known: &Identity, mut listed: Identity) -> Identity {
    if has_lost_zeros(known, &listed) {
        listed.student_id.clone_from(&known.student_id);
    }
    if let (Some(name), None, Some(given), Some(family)) =
        (&listed.name, &listed.family_name, &known.given_name, &known.family_name)
        && let Some((given, family)) = split_like(name, given, family)
    {
        listed.name = Some(format!("{given} {family}"));
        listed.given_name = Some(given);
        listed.family_name = Some(family);
    }
    listed
}

/// The given and the family name, by whichever of the old ones is still there, or else by their lengths.
fn split_like(name: &str, given: &str, family: &str) -> Option<(String, String)> {
    let folded = |name: &str| text::fold(name).split(' ').map(String::from).collect::<Vec<_>>();
    let words = name.split(' ').collect::<Vec<_>>();
    let new = folded(name);
    let given = folded(given);
    let family = folded(family);
    let parts = |at: usize| (0 < at && at < words.len()).then(|| (words[..at].join(" "), words[at..].join(" ")));
    if new.starts_with(&family) && !new.starts_with(&given) {
        return parts(family.len()).map(|(family, given)| (given, family));
    }
    let first_family_word = new.iter().skip(1).position(|word| family.first() == Some(word)).map(|at| at + 1);
    match first_family_word {
        _ if new.starts_with(&given) && new.get(given.len()) == family.first() => parts(given.len()),
        Some(at) => parts(at),
        None => parts(given.len()),
    }
}

#[test]
fn a_whole_name_is_split_where_the_known_one_was() {
    for (name, expected) in [
        ("José Luis Peña Ibáñez", ("José Luis", "Peña Ibáñez")),
        ("José Peña Ibáñez", ("José", "Peña Ibáñez")),
        ("José Luis Piña Ibáñez", ("José Luis", "Piña Ibáñez")),
        ("Peña Ibañez José Luis", ("José Luis", "Peña Ibañez")),
    ] {
        let (given, family) = split_like(name, "Jose Luis", "Peña Ibañez").unwrap();
        assert_eq!((given.as_str(), family.as_str()), expected);
    }
}
