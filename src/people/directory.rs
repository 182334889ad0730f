//! Whom a typed name means. One that fits several people is refused, with a handle for each.

use std::sync::Arc;

use super::actor::Actor;
use super::names::name_key;
use super::presence::{Presence, Purpose, Session};
use crate::error::{Error, Result, error};
use crate::store::{Account, Db, Store};

/// A name with its kind before it, such as `login:ana`. No name holds a colon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle<'a> {
    Login(&'a str),
    Alias(&'a str),
    /// One connected guest, by the number of their session.
    Session(u64),
    GuestName(&'a str),
    Bare(&'a str),
}

impl<'a> Handle<'a> {
    pub fn parse(typed: &'a str) -> Self {
        match typed.trim().split_once(':') {
            Some(("login", login)) => Self::Login(login),
            Some(("alias", alias)) => Self::Alias(alias),
            Some(("guest", guest)) => guest.parse().map_or(Self::GuestName(guest), Self::Session),
            _ => Self::Bare(typed.trim()),
        }
    }
}

impl std::fmt::Display for Handle<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Login(login) => write!(out, "login:{login}"),
            Self::Alias(alias) => write!(out, "alias:{alias}"),
            Self::Session(number) => write!(out, "guest:{number}"),
            Self::GuestName(name) => write!(out, "guest:{name}"),
            Self::Bare(name) => out.write_str(name),
        }
    }
}

impl Session {
    /// What means whoever is here and nobody else. It is public.
    pub fn handle(&self) -> String {
        match self.actor().account() {
            Some(account) => Handle::Alias(&account.alias).to_string(),
            None => Handle::Session(self.id.0).to_string(),
        }
    }
}

pub fn fits_several(typed: &str, handles: &[String]) -> Error {
    error!(Invalid, "name-fits-several", name = typed, choices = handles.join(", "))
}

pub enum Named {
    Account(Account),
    Guest(Arc<Session>),
    /// The name on the games of a guest who has left.
    FormerGuest(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    AccountsAndConnectedGuests,
    FormerGuestsToo,
}

/// Each with its handle.
type Matches = Vec<(String, Named)>;

pub struct Directory {
    store: Store,
    presence: Arc<Presence>,
}

impl Directory {
    pub fn new(store: Store, presence: Arc<Presence>) -> Self {
        Self { store, presence }
    }

    pub async fn find(&self, actor: &Actor, typed: &str, among: Among) -> Result<Option<Named>> {
        let guests = self.guests(Handle::parse(typed));
        let among = if guests.is_empty() { among } else { Among::AccountsAndConnectedGuests };
        let asker = actor.clone();
        let name = typed.to_owned();
        let mut matches = self.store.read(move |db| stored(&asker, db, Handle::parse(&name), among)).await?;
        matches.extend(guests.into_iter().map(|session| (session.handle(), Named::Guest(session))));
        if matches.len() > 1 {
            let handles: Vec<String> = matches.into_iter().map(|(handle, _)| handle).collect();
            return Err(fits_several(typed, &handles));
        }
        Ok(matches.pop().map(|(_, named)| named))
    }

    fn guests(&self, handle: Handle<'_>) -> Vec<Arc<Session>> {
        let is_guest = |actor: &Actor, purpose| matches!(actor, Actor::Guest(_)) && purpose != Purpose::Passing;
        let mut guests = self.presence.matching(is_guest);
        guests.retain(|session| match handle {
            Handle::Session(number) => session.id.0 == number,
            Handle::GuestName(name) | Handle::Bare(name) => {
                session.actor().name().to_lowercase() == name.to_lowercase()
            }
            Handle::Login(_) | Handle::Alias(_) => false,
        });
        guests
    }
}

fn stored(actor: &Actor, db: &Db<'_>, handle: Handle<'_>, among: Among) -> Result<Matches> {
    let mut matches = Matches::new();
    let mut by_login = None;
    // A login is private, so it finds an account only for its owner and their staff.
    if let Handle::Login(login) | Handle::Bare(login) = handle
        && let Some(account) = db.account_by_login(login)?
        && (actor.id() == Some(account.id) || actor.helps(db, &account)?)
    {
        by_login = Some(account.id);
        matches.push((Handle::Login(&account.login).to_string(), Named::Account(account)));
    }
    if let Handle::Alias(alias) | Handle::Bare(alias) = handle
        && let Some(account) = db.account_by_alias_key(&name_key(alias))?
        && by_login != Some(account.id)
    {
        matches.push((Handle::Alias(&account.alias).to_string(), Named::Account(account)));
    }
    if let Handle::GuestName(name) | Handle::Bare(name) = handle
        && among == Among::FormerGuestsToo
        && db.has_guest(name)?
    {
        matches.push((Handle::GuestName(name).to_string(), Named::FormerGuest(name.into())));
    }
    Ok(matches)
}
