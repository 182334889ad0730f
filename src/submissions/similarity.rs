//! Passes whose code is the same, apart from spacing and comments.

use std::collections::HashMap;

use crate::clock::Millis;
use crate::course::Exercise;
use crate::error::Result;
use crate::store::{AccountId, ClassId, Db, DuplicateSubmission, Member};

/// Those who passed one exercise with the same code, the earliest first. Short answers often agree by chance.
pub struct DuplicateGroup {
    pub exercise: &'static Exercise,
    pub students: Vec<(Member, Millis)>,
    pub(super) fingerprint: Vec<u8>,
}

/// The later the exercise, the longer its code and the less likely a match by chance, so those come first.
pub(super) fn group_duplicate_passes(db: &Db<'_>, class: ClassId) -> Result<Vec<DuplicateGroup>> {
    let members: HashMap<AccountId, Member> = db.members(class)?.into_iter().map(|it| (it.account.id, it)).collect();
    let to_student = |duplicate: &DuplicateSubmission| Some((members.get(&duplicate.account)?.clone(), duplicate.at));
    let is_same_code = |one: &DuplicateSubmission, next: &DuplicateSubmission| {
        one.exercise == next.exercise && one.fingerprint == next.fingerprint
    };
    let mut groups = Vec::new();
    for duplicates in db.list_duplicate_submissions(class)?.chunk_by(is_same_code) {
        let DuplicateSubmission { exercise, fingerprint, .. } = &duplicates[0];
        let students = duplicates.iter().filter_map(to_student).collect();
        groups.push(DuplicateGroup { exercise, students, fingerprint: fingerprint.clone() });
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.exercise.number()));
    Ok(groups)
}
