//! The server's address as it is now, and the signal that it has changed.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use russh::keys::PublicKey;
use tokio::sync::watch;

use super::interfaces;
use super::visitors::Visitors;
use crate::address::{Address, Ports, Surroundings};
use crate::clock::{Clock, Millis};
use crate::config::Config;
use crate::i18n::Phrase;

/// For a change of the machine's addresses.
pub(super) const LOOK_EVERY: Duration = Duration::from_secs(2);

/// How the server's own HTTPS stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Https {
    /// Of the certificate in use, if there is one.
    pub expires_at: Option<Millis>,
    /// Why there is none, or why it could not be renewed.
    pub trouble: Option<Phrase>,
}

pub struct Reach {
    config: Config,
    pub ports: Ports,
    host_key: PublicKey,
    surroundings: Mutex<Surroundings>,
    address: watch::Sender<Arc<Address>>,
    https: Mutex<Https>,
    pub visitors: Visitors,
}

impl Reach {
    pub fn new(config: &Config, ports: Ports, host_key: &PublicKey, clock: Clock) -> Self {
        let surroundings = Surroundings { addresses: interfaces::addresses(), ..Surroundings::default() };
        Self {
            address: watch::Sender::new(Arc::new(Address::new(config, ports, host_key, &surroundings))),
            surroundings: Mutex::new(surroundings),
            https: Mutex::default(),
            visitors: Visitors::new(clock, config.https_proxy),
            config: config.clone(),
            host_key: host_key.clone(),
            ports,
        }
    }

    pub fn address(&self) -> Arc<Address> {
        self.address.borrow().clone()
    }

    /// Resolves once the address is no longer the one that a screen has shown.
    pub async fn moved_from(&self, shown: &Address) {
        let _ = self.address.subscribe().wait_for(|current| **current != *shown).await;
    }

    pub fn https(&self) -> Https {
        self.https.lock().clone()
    }

    pub fn set_https(&self, https: Https) {
        let has_certificate = https.expires_at.is_some();
        *self.https.lock() = https;
        self.change(|around| around.has_certificate = has_certificate);
    }

    /// Never returns.
    pub async fn follow_the_machine(&self) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            if let Ok(addresses) = tokio::task::spawn_blocking(interfaces::addresses).await {
                self.change(|around| around.addresses = addresses);
            }
        }
    }

    pub(super) fn set_local_name(&self, name: &str) {
        self.change(|around| around.local_name = Some(name.into()));
    }

    fn change(&self, change: impl FnOnce(&mut Surroundings)) {
        let mut surroundings = self.surroundings.lock();
        change(&mut surroundings);
        let before = self.address();
        let after = Address::new(&self.config, self.ports, &self.host_key, &surroundings);
        if after.host != before.host {
            tracing::info!(from = before.host, to = after.host, "this machine's address has changed");
            // Whoever got through on the last network says nothing about this one.
            self.visitors.start_again();
        }
        if after != *before {
            self.address.send_replace(Arc::new(after));
        }
    }
}
