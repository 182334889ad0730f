//! What an import did, or would do.

use std::collections::HashMap;

use crate::classes::corrections::Correction;
use crate::classes::roster::LeftOut;
use crate::i18n::{Phrase, phrase};
use crate::store::{AccountId, Member};

/// What a row of the list does to its student.
#[derive(Clone, Copy, PartialEq)]
pub enum RowEffect {
    New,
    Changed,
    Unchanged,
}

#[derive(Default)]
pub struct Import {
    /// The student of each row that isn't left out, by the row's number.
    pub rows: HashMap<usize, AccountId>,
    pub effects: HashMap<AccountId, RowEffect>,
    pub understood: Vec<Phrase>,
    pub left_out: Vec<LeftOut>,
    pub added: usize,
    pub kept: usize,
    /// Those of the added who already had an account.
    pub returning: usize,
    pub corrections: Vec<Correction>,
    /// How many ids came without the leading zeros that they keep.
    pub lost_zeros: usize,
    /// The teacher's students in other classes whose name a new account has too.
    pub namesakes: Vec<Member>,
    /// Students whose account another teacher manages.
    pub shared: Vec<String>,
    /// Members that the file doesn't list. They stay in the class.
    pub unlisted: Vec<Member>,
    /// The class after the import.
    pub members: Vec<Member>,
}

impl Import {
    pub fn namesake_warning(&self) -> Option<Phrase> {
        let named = |member: &Member| {
            format!("{} ({})", member.identity.name.as_deref().unwrap_or_default(), member.account.login)
        };
        let people: Vec<String> = self.namesakes.iter().map(named).collect();
        (!people.is_empty()).then(|| phrase!("import-namesakes", people = people.join(", ")))
    }
}
