//! The order of every list of a class's students: by family name.

use unicode_normalization::UnicodeNormalization;

use crate::error::Result;
use crate::store::{ClassId, Db, Identity, Member, Store};
use crate::text;

/// Numbers in a name are padded to this many digits, so that 9 comes before 10.
const DIGITS: usize = 12;

pub fn members_by_name(db: &Db<'_>, class: ClassId) -> Result<Vec<Member>> {
    let mut members = db.members(class)?;
    sort_by_family_name(&mut members);
    Ok(members)
}

fn sort_by_family_name(members: &mut [Member]) {
    members.sort_by_cached_key(|member| {
        let is_family_first = member.identity.is_family_first.unwrap_or(false);
        (build_sort_key(&member.identity, member.name(), is_family_first), member.account.id)
    });
}

/// Returns whether the unsplit names of a roster, in its own order, start with the family name.
///
/// Rosters come sorted by family name, so the reading that leaves more neighbours in order is taken.
pub(super) fn infer_family_first<'a>(roster: impl Iterator<Item = &'a Identity> + Clone) -> bool {
    let count_ordered_neighbours = |is_family_first: bool| {
        let to_key = |identity: &Identity| Some(build_sort_key(identity, identity.name.as_ref()?, is_family_first));
        let keys: Vec<_> = roster.clone().filter_map(to_key).collect();
        keys.windows(2).filter(|pair| pair[0] <= pair[1]).count()
    };
    count_ordered_neighbours(true) > count_ordered_neighbours(false)
}

/// Stores the name order of the members that were imported before it was stored.
pub async fn backfill_name_orders(store: &Store) -> Result<()> {
    for class in store.list(|db| db.list_classes_without_name_order()).await? {
        let backfill = move |db: &Db<'_>| {
            let is_family_first = infer_family_first(db.members(class)?.iter().map(|member| &member.identity));
            db.set_missing_name_orders(class, is_family_first)
        };
        store.write(backfill).await?;
    }
    Ok(())
}

/// Returns the family name, and then the given name. `whole` is the name as it is shown.
fn build_sort_key(identity: &Identity, whole: &str, is_family_first: bool) -> [String; 2] {
    if let Some(family) = &identity.family_name {
        return [family, identity.given_name.as_deref().unwrap_or(whole)].map(collate);
    }
    if is_family_first {
        return [collate(whole), String::new()];
    }
    // A name of three words or more is taken to end in two family names.
    let words: Vec<&str> = whole.split(' ').collect();
    let (given, family) = words.split_at(words.len().saturating_sub(2).max(1).min(words.len() - 1));
    [collate(&family.join(" ")), collate(&given.join(" "))]
}

/// Case and accents make no difference, and `ñ` is a letter of its own after `n`.
fn collate(name: &str) -> String {
    let lower: String = name.nfc().flat_map(char::to_lowercase).collect();
    let letters: Vec<char> = text::fold(&lower.replace('ñ', "n~")).chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key += &"0".repeat(DIGITS.saturating_sub(run.len()));
        }
        key.extend(run);
    }
    key
}

#[test]
fn names_sort_as_in_a_spanish_list() {
    let sorted = ["Álvarez", "Arce", "de la Cruz", "Nuño", "Ñáñez", "Ochoa", "Penzo", "Peña", "Sol 9", "Sol 10"];
    assert!(sorted.map(collate).is_sorted());
}
