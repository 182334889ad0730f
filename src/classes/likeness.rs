//! Whether two rosters' rows could be one person.

use crate::store::Identity;
use crate::text;

/// An id this short is a number on one teacher's list, and says little about who someone is.
const LIST_NUMBER: usize = 4;

/// Sorted, so that the order of given and family names doesn't matter.
pub fn name_words(identity: &Identity) -> Vec<String> {
    let name = text::fold(identity.name.as_deref().unwrap_or_default());
    let mut words: Vec<String> = text::words(&name).map(Into::into).collect();
    words.sort();
    words
}

/// The same whether or not a spreadsheet has dropped a number's leading zeros.
pub fn id_key(id: &str) -> String {
    if id.bytes().all(|byte| byte.is_ascii_digit()) { id.trim_start_matches('0').into() } else { id.to_lowercase() }
}

/// `None` unless both have one.
pub fn same_id(a: &Identity, b: &Identity) -> Option<bool> {
    Some(id_key(a.student_id.as_ref()?) == id_key(b.student_id.as_ref()?))
}

pub fn same_email(a: &Identity, b: &Identity) -> Option<bool> {
    Some(a.email.as_ref()?.eq_ignore_ascii_case(b.email.as_ref()?))
}

/// Whether its id is only a place in one class's list.
pub fn has_list_number(identity: &Identity) -> bool {
    identity.student_id.as_ref().is_some_and(|id| id.len() <= LIST_NUMBER && !id.contains(char::is_alphabetic))
}

/// Whether the lists of two classes say that these are one person. A list's numbering means nothing outside its class.
pub fn is_same_across_classes(a: &Identity, b: &Identity) -> bool {
    let has_lost_zeros = has_list_number(a) != has_list_number(b) && same_id(a, b) == Some(true);
    let without_number = |identity: &Identity| {
        let keeps_id = has_lost_zeros || !has_list_number(identity);
        Identity { student_id: identity.student_id.clone().filter(|_| keeps_id), ..identity.clone() }
    };
    let a = without_number(a);
    let b = without_number(b);
    let has_same_username =
        a.username.as_ref().zip(b.username.as_ref()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    if same_email(&a, &b) == Some(true) || has_same_username {
        return could_be(&a, &b);
    }
    // Two classes can also happen on the same short code, such as A1, so that takes the very same name.
    let is_short = [&a, &b].iter().all(|one| one.student_id.as_ref().is_some_and(|id| id.len() <= LIST_NUMBER));
    let has_other_name = a.name.is_some() && b.name.is_some() && name_words(&a) != name_words(&b);
    same_id(&a, &b) == Some(true) && could_be(&a, &b) && !(is_short && has_other_name)
}

/// Whether both have more than a given name. Half a name can be guessed.
pub fn have_whole_names(a: &Identity, b: &Identity) -> bool {
    name_words(a).len() > 1 && name_words(b).len() > 1
}

/// Whether nothing says that these are two people.
pub fn could_be(a: &Identity, b: &Identity) -> bool {
    let mut names = [name_words(a), name_words(b)];
    names.sort_by_key(Vec::len);
    let [shorter, longer] = names;
    let misspelt = shorter.iter().filter(|word| longer.iter().any(|other| is_misspelling(word, other))).count();
    let has_real_id = a.student_id.iter().chain(&b.student_id).any(|id| id.len() > LIST_NUMBER);
    match (same_id(a, b), same_email(a, b)) {
        (Some(false), _) | (None, Some(false)) => false,
        _ if shorter.iter().all(|word| longer.contains(word)) => true,
        (Some(true), email) if has_real_id || email == Some(true) => {
            2 * misspelt >= shorter.len() && share_first_name(a, b, is_misspelling)
        }
        // Siblings share a parent's email and their family names, so the given name has to be the very same.
        (None, Some(true)) => misspelt == shorter.len() && share_first_name(a, b, str::eq),
        _ => false,
    }
}

/// Mario and María are two people, and so are Daniel and Daniela.
fn is_misspelling(word: &str, other: &str) -> bool {
    strsim::levenshtein(word, other) <= 1 && word.ends_with('a') == other.ends_with('a')
}

/// Whether the first word of either name is in the other.
fn share_first_name(a: &Identity, b: &Identity, is_alike: fn(&str, &str) -> bool) -> bool {
    [(a, b), (b, a)].into_iter().any(|(one, other)| {
        let name = text::fold(one.name.as_deref().unwrap_or_default());
        text::words(&name).next().is_some_and(|first| name_words(other).iter().any(|word| is_alike(first, word)))
    })
}

/// Whether one name is the other, or the other with words left out.
pub fn is_namesake(a: &Identity, b: &Identity) -> bool {
    let mut names = [name_words(a), name_words(b)];
    names.sort_by_key(Vec::len);
    names[0].len() > 1 && names[0].iter().all(|word| names[1].contains(word))
}

/// Whether the same name and email make another id a corrected one.
pub fn is_renumbered(known: &Identity, listed: &Identity) -> bool {
    same_email(known, listed) == Some(true) && name_words(known) == name_words(listed)
}
