//! What a page of the desk is given: who is asking, and for what.

use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::caller::Caller;
use super::outcome::Outcome;
use crate::arena::Arena;
use crate::command::Context;
use crate::contests::Room;
use crate::error::{Result, error};
use crate::i18n::{Lang, Phrase};
use crate::people::Actor;
use crate::store::AccountId;
use crate::store::{Class, ClassId, ContestId};

#[derive(Clone)]
pub struct Desk {
    pub caller: Caller,
    pub actor: Actor,
    pub lang: Lang,
    /// The sign-in has run out, and this is the page of a contest that it left open.
    pub has_lapsed: bool,
    /// What came of the form that led here.
    pub outcome: Arc<Outcome>,
    /// Drawn for each load of a page. With it, a form that is sent twice is known again.
    pub once: String,
    /// The ids behind the names in the address: those found so far for a page, or those that a form was shown with.
    pub pins: Arc<Mutex<Vec<String>>>,
    pub is_acting: bool,
    /// Set once the page is known to be of a class in which the actor is an assistant.
    pub assists: Arc<AtomicBool>,
}

impl Desk {
    pub fn arena(&self) -> &Arena {
        self.caller.visit.arena()
    }

    pub fn word<'a>(&self, key: &'a str) -> &'a str {
        self.lang.word(key)
    }

    pub fn say(&self, words: &impl AsRef<Phrase>) -> String {
        self.lang.say(words)
    }

    /// Like [`Self::say`], without the brackets in which a refusal names a command's flag.
    pub fn explain(&self, words: &impl AsRef<Phrase>) -> String {
        let mut words = self.say(words);
        while let Some(start) = words.find(" (--")
            && let Some(length) = words[start..].find(')')
        {
            words.replace_range(start..=start + length, "");
        }
        words
    }

    pub fn query(&self, name: &str) -> Option<&str> {
        self.caller.visit.get(name)
    }

    /// This page's address, with one value of its query set or removed.
    pub fn address_with(&self, name: &str, value: Option<&str>) -> String {
        format!("{}{}", self.caller.path(), self.caller.visit.with(name, value).trim_end_matches('?'))
    }

    pub fn commands(&self) -> Context<'_> {
        Context { arena: self.arena(), actor: &self.actor, lang: self.lang, link: None }
    }

    /// A name can pass to another class, contest or account while its page is open. A form must not follow it there.
    pub fn pin(&self, kind: &str, id: impl Display) -> Result<()> {
        let pin = format!("{kind}{id}");
        let mut pins = self.pins.lock();
        if !self.is_acting {
            pins.push(pin);
        } else if !pins.is_empty() && !pins.contains(&pin) {
            return Err(error!(Invalid, "desk-page-is-stale"));
        }
        Ok(())
    }

    /// For what a form was filled in from. If another tab has changed it since, sending the form would change it back.
    pub fn pin_values(&self, values: impl Debug) -> Result<()> {
        self.pin("values", BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{values:?}")))
    }

    /// The id that the path ends in.
    pub fn number<T: FromStr>(&self) -> Result<T> {
        self.caller.parameter("number").parse().map_err(|_| error!(NotFound, "no-such-page"))
    }

    pub async fn class(&self) -> Result<Class> {
        let class = self.arena().classes.taught(&self.actor, self.caller.parameter("class")).await?;
        self.note_post(vec![class.id]).await?;
        self.pin("class", class.id).map(|()| class)
    }

    pub async fn room(&self) -> Result<Arc<Room>> {
        let name = format!("{}/{}", self.caller.parameter("class"), self.caller.parameter("contest"));
        let room = self.arena().contests.taught(&self.actor, &name).await?;
        self.note_post(room.contest().class_ids().collect()).await?;
        self.pin("contest", room.id).map(|()| room)
    }

    /// For a page about some students, outside any class's address.
    pub async fn note_post_over(&self, students: Vec<AccountId>) -> Result<()> {
        let assists = self.arena().classes.only_assists_with(&self.actor, students).await?;
        self.assists.store(assists, Ordering::Relaxed);
        Ok(())
    }

    async fn note_post(&self, classes: Vec<ClassId>) -> Result<()> {
        let leads = self.arena().classes.leads_any(&self.actor, classes).await?;
        self.assists.store(!leads, Ordering::Relaxed);
        Ok(())
    }

    /// Only for leaving out what would be refused. The services decide.
    pub fn leads(&self) -> bool {
        !self.assists.load(Ordering::Relaxed)
    }

    /// Shows that this sign-in had the contest's page open. Only the server can work it out, since no page can read
    /// the cookie.
    pub fn warrant(&self, contest: ContestId) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(format!("warrant {contest} {}", self.caller.secret)))
    }
}
