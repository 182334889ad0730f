//! Who is at a contest's screens now.

use std::collections::HashMap;
use std::sync::Arc;

use crate::people::Session;
use crate::store::AccountId;

#[derive(Clone, Default)]
pub struct Attendance {
    sessions: HashMap<AccountId, Vec<Arc<Session>>>,
    /// The teacher has said to go on with those who are here. It holds until the next round begins.
    pub goes_on_with_few: bool,
}

impl Attendance {
    pub fn arrive(&mut self, account: AccountId, session: Arc<Session>) {
        self.sessions.entry(account).or_default().push(session);
    }

    pub fn leave(&mut self, account: AccountId, session: &Session) {
        let Some(sessions) = self.sessions.get_mut(&account) else { return };
        if let Some(at) = sessions.iter().position(|known| known.id == session.id) {
            sessions.swap_remove(at);
        }
        if sessions.is_empty() {
            self.sessions.remove(&account);
        }
    }

    /// A browser's session outlasts its page, and then doesn't count.
    pub fn is_here(&self, account: AccountId) -> bool {
        self.sessions.get(&account).is_some_and(|sessions| sessions.iter().any(|session| !session.is_away()))
    }
}
