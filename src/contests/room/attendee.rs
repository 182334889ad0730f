//! An entrant at a contest's screens. Only they are paired, and no challenge reaches them.

use std::sync::Arc;

use super::shared::Room;
use crate::people::Session;
use crate::store::AccountId;

/// They count as being there for as long as this is kept.
pub struct Attendee {
    pub room: Arc<Room>,
    account: AccountId,
    session: Arc<Session>,
}

impl Attendee {
    pub fn arrive(room: &Arc<Room>, account: AccountId, session: Arc<Session>) -> Self {
        room.with_clock(|keeper| {
            keeper.state.attendance.arrive(account, session.clone());
            keeper.follow_attendance();
        });
        session.count_contests(1);
        Self { room: room.clone(), account, session }
    }
}

impl Drop for Attendee {
    fn drop(&mut self) {
        self.session.count_contests(-1);
        self.room.with_clock(|keeper| {
            keeper.state.attendance.leave(self.account, &self.session);
            keeper.follow_attendance();
        });
    }
}
