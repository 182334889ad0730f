//! A page's first message, and the session that it leads to.

use std::sync::Arc;

use serde::Deserialize;

use super::page::Visit;
use super::tabs::Tab;
use crate::error::Result;
use crate::game::Setup;
use crate::link::{Browser, Latch};
use crate::people::{Actor, Answer, Guesser, Whereabouts};
use crate::session::Caller;

/// In a route, in place of a game.
pub const DAILY: &str = "daily";

/// Why a page names an earlier session.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Errand {
    #[default]
    Resume,
    /// The same person has opened another page, which takes their sign-in along.
    Move,
    /// A slip was scanned, which may be somebody else's.
    Link,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// The secret of the session that it was at.
    tab: Option<String>,
    errand: Errand,
    /// Its answer for that session's key.
    resume: String,
    /// Its answer for a pass, or for the first admin's code.
    proof: Option<String>,
    remember: bool,
    stay: bool,
    game: Option<String>,
    mode: Option<String>,
}

impl Hello {
    /// The page's session, old or new, and the number of this connection to it.
    pub async fn attach(self, visit: &Visit, challenge: String, is_private: bool) -> Result<(Arc<Tab>, u64)> {
        let tabs = &visit.site.tabs;
        let words = self.command()?;
        let resume = Answer { challenge: challenge.clone(), digest: self.resume };
        let mut sign_in = None;
        if let Some(tab) = self.tab.and_then(|secret| tabs.find(&secret, is_private))
            && let Some(number) = tab.attach(&resume)
        {
            match self.errand {
                Errand::Resume => return Ok((tab, number)),
                Errand::Move => sign_in = tab.hand_over().await,
                Errand::Link => drop(tab.hand_over().await),
            }
        }
        let (caller, answer) = match sign_in {
            Some(proof) => (Caller::Account(proof, Guesser::default()), None),
            None => {
                let stranger = Caller::Stranger(String::new(), Guesser::default());
                (stranger, self.proof.map(|digest| Answer { challenge, digest }))
            }
        };
        let browser = Browser {
            is_private,
            lang: visit.lang,
            answer,
            remembers: self.remember,
            stays: self.stay,
            whereabouts: Whereabouts::default(),
            viewer: Actor::Public.into(),
            latch: Latch::default(),
        };
        tabs.begin(browser, &resume, caller, words)
    }

    /// The one that would open the same screen over SSH.
    fn command(&self) -> Result<Vec<String>> {
        let Some(game) = &self.game else { return Ok(Vec::new()) };
        if game == DAILY {
            return Ok(vec!["play".into(), "--daily".into()]);
        }
        let setup = Setup::parse_in(game, None, self.mode.as_deref())?;
        Ok(["play", setup.kind().id(), "--mode", setup.mode().id()].map(String::from).into())
    }
}
