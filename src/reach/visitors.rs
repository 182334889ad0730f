//! Whether any other device has reached the server. No device's address is kept.

use std::net::IpAddr;

use parking_lot::Mutex;
use tokio::net::TcpStream;

use crate::clock::{Clock, Millis};

#[derive(Clone, Copy)]
pub enum Door {
    Ssh,
    Web,
}

#[derive(Clone, Copy)]
pub struct Visits {
    /// The server's start, or its last change of address.
    pub since: Millis,
    pub last_by_ssh: Option<Millis>,
    pub last_by_web: Option<Millis>,
}

impl Visits {
    fn none(since: Millis) -> Self {
        Self { since, last_by_ssh: None, last_by_web: None }
    }
}

pub struct Visitors {
    clock: Clock,
    /// It may be on this machine, and brings other devices all the same.
    proxy: Option<IpAddr>,
    visits: Mutex<Visits>,
}

impl Visitors {
    pub(super) fn new(clock: Clock, proxy: Option<IpAddr>) -> Self {
        Self { visits: Mutex::new(Visits::none(clock.now())), clock, proxy }
    }

    pub fn note(&self, door: Door, socket: &TcpStream) {
        let (Ok(peer), Ok(own)) = (socket.peer_addr(), socket.local_addr()) else { return };
        let peer = peer.ip().to_canonical();
        let is_this_machine = peer.is_loopback() || peer == own.ip().to_canonical();
        if is_this_machine && self.proxy != Some(peer) {
            return;
        }
        let now = Some(self.clock.now());
        match door {
            Door::Ssh => self.visits.lock().last_by_ssh = now,
            Door::Web => self.visits.lock().last_by_web = now,
        }
    }

    pub fn visits(&self) -> Visits {
        *self.visits.lock()
    }

    pub(super) fn start_again(&self) {
        *self.visits.lock() = Visits::none(self.clock.now());
    }
}
