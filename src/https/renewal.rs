//! Keeping a `domain` supplied with a certificate: when to order one, and what to say meanwhile.

use std::path::PathBuf;
use std::time::Duration;

use super::authority::Authority;
use super::client::Client;
use super::presenter::Presenter;
use super::record::{Failure, Issued, Record, Trouble};
use crate::clock::{Clock, HOUR, Millis, SECOND};
use crate::config::Config;
use crate::i18n::{Lang, Phrase, phrase};
use crate::reach::{Https, Reach};
use crate::store::Folder;

const LONGEST_ORDER: Duration = Duration::from_secs(5 * 60);
const DNS_LOOKS: u32 = 60;
const DNS_LOOK_EVERY: Millis = 30 * SECOND;

pub struct Renewal {
    config: Config,
    clock: Clock,
    domain: String,
    path: PathBuf,
    /// A relative `acme_root` starts at the data folder.
    root: Option<PathBuf>,
    record: Record,
    has_tried: bool,
}

impl Renewal {
    /// `None` without a `domain`.
    pub fn open(config: &Config, folder: &Folder, clock: Clock) -> Option<Self> {
        let domain = config.domain.as_ref()?.as_str().to_owned();
        let path = folder.acme();
        Some(Self {
            record: Record::read(&path, &config.acme_directory, &domain),
            root: config.acme_root.as_ref().map(|root| folder.path().join(root)),
            config: config.clone(),
            has_tried: false,
            clock,
            domain,
            path,
        })
    }

    fn next_order(&self) -> Millis {
        let now = self.clock.now();
        // One that is dated in the future was met on a wrong clock.
        let failure = self.record.failure.as_ref().filter(|failure| failure.at <= now);
        self.record.renewal_due(now).max(failure.map_or(0, |failure| failure.next_try(!self.has_tried)))
    }

    fn trouble(&self) -> Option<Phrase> {
        let cause = self.record.failure.as_ref()?.trouble.words(&self.domain);
        let at = self.config.time_zone.minute(self.next_order());
        Some(phrase!("acme-tries-again", cause = cause, at = at))
    }

    pub fn status(&self) -> Https {
        let expires_at = self.record.certificate().map(|certificate| certificate.expires_at);
        let expires_at = expires_at.filter(|&at| at > self.clock.now());
        let is_waiting = expires_at.is_none();
        Https { expires_at, trouble: self.trouble().or_else(|| is_waiting.then(|| phrase!("acme-awaited"))) }
    }

    pub fn present(&self, presenter: &Presenter) {
        *presenter.for_browsers.write() = self.record.certificate().map(|certificate| certificate.keyed);
    }

    /// Never returns.
    pub async fn keep_up(mut self, presenter: &Presenter, reach: &Reach) {
        if self.record.issued.is_none() {
            self.wait_for_the_name(reach).await;
        }
        loop {
            let now = self.clock.now();
            let next_order = self.next_order();
            if next_order <= now {
                self.order(presenter).await;
                continue;
            }
            reach.set_https(self.status());
            // An hourly look survives a machine that sleeps, and notices a certificate that has expired.
            self.clock.sleep_until(next_order.min(now + HOUR)).await;
        }
    }

    /// A new machine gets its name only after it has started. Asking before then would soon mean a wait of hours.
    async fn wait_for_the_name(&self, reach: &Reach) {
        let trouble = phrase!("acme-name-unknown", domain = &self.domain);
        for look in 0..DNS_LOOKS {
            if tokio::net::lookup_host((self.domain.as_str(), 0)).await.is_ok() {
                return;
            }
            if look == 0 {
                tracing::warn!("{}", Lang::En.say(&trouble));
                reach.set_https(Https { expires_at: None, trouble: Some(trouble.clone()) });
            }
            self.clock.sleep(DNS_LOOK_EVERY).await;
        }
    }

    async fn order(&mut self, presenter: &Presenter) {
        let outcome = self.ask_authority(presenter).await;
        *presenter.for_the_authority.write() = None;
        let at = self.clock.now();
        self.has_tried = true;
        match outcome {
            Ok((chain, key)) => {
                self.record.issued = Some(Issued { chain, key, at });
                self.record.failure = None;
                self.present(presenter);
            }
            Err((trouble, asked_to_wait)) => {
                let in_a_row = self.record.failure.as_ref().map_or(0, |failure| failure.in_a_row) + 1;
                self.record.failure = Some(Failure { trouble, at, in_a_row, asked_to_wait });
            }
        }
        if let Err(cause) = self.record.write(&self.path) {
            tracing::error!(%cause, "acme.json could not be written, so the next start will order again");
        }
        match self.trouble() {
            Some(trouble) => tracing::warn!("no new certificate. {}", Lang::En.say(&trouble)),
            None => tracing::info!(domain = self.domain, "a new certificate is in use"),
        }
    }

    /// A failure comes with how long the authority asked to be left alone.
    async fn ask_authority(&mut self, presenter: &Presenter) -> Result<(String, String), (Trouble, Option<Millis>)> {
        let client = Client::new(self.root.as_deref());
        let client = client.map_err(|cause| (Trouble::RootUnusable(cause.to_string()), None))?;
        let authority = Authority { config: &self.config, domain: &self.domain, client, presenter };
        let outcome = tokio::time::timeout(LONGEST_ORDER, authority.order(&mut self.record.account)).await;
        let outcome = outcome.unwrap_or_else(|late| Err(Trouble::NoAnswer(late.to_string())));
        outcome.map_err(|trouble| (trouble, authority.client.asked_to_wait()))
    }
}
