//! What staff do about one person by name: disconnecting them, and renaming them.

use std::sync::Arc;

use super::service::Plays;
use crate::error::{Result, error};
use crate::people::{Accounts, Actor, Alias, Among, Directory, Handle, Named, Person, Presence, Session};
use crate::store::{Change, Db, Saver, Store};

pub struct Moderation {
    pub store: Store,
    pub saver: Arc<Saver>,
    pub directory: Arc<Directory>,
    pub presence: Arc<Presence>,
    pub accounts: Arc<Accounts>,
    pub plays: Arc<Plays>,
}

impl Moderation {
    /// Disconnects a guest, or a student that the actor helps. Returns their public name.
    pub async fn kick(&self, actor: &Actor, typed: &str) -> Result<String> {
        actor.require_staff()?;
        let entry = actor.did("kick", self.plays.now());
        let (sessions, entry) = match self.directory.find(actor, typed, Among::AccountsAndConnectedGuests).await? {
            Some(Named::Account(account)) => {
                let id = account.id;
                let teacher = actor.clone();
                let name = typed.to_owned();
                self.store.read(move |db| teacher.require_helps(db, &account, &name)).await?;
                (self.presence.sessions_of(Person::Account(id)), entry.to(id))
            }
            Some(Named::Guest(session)) => (vec![session.clone()], entry.noting(session.actor().name())),
            Some(Named::FormerGuest(_)) | None => (Vec::new(), entry),
        };
        let Some(first) = sessions.first() else { return Err(error!(NotFound, "not-online", name = bare(typed))) };
        let name = first.actor().name().to_owned();
        self.saver.audit(entry);
        self.saver.settle().await;
        for session in sessions {
            session.dismiss(error!(Forbidden, "dismissed-kicked"));
        }
        Ok(name)
    }

    /// A guest who is picked by number is renamed on their own games. A guest's name is changed on all that bear it.
    pub async fn rename(&self, actor: &Actor, typed: &str, alias: Alias) -> Result<()> {
        let among = if actor.is_staff() { Among::FormerGuestsToo } else { Among::AccountsAndConnectedGuests };
        let handle = Handle::parse(typed);
        match self.directory.find(actor, typed, among).await? {
            Some(Named::Account(account)) => self.accounts.rename(actor, account.id, alias).await,
            Some(Named::Guest(session)) => {
                let guest = Guest { name: session.actor().name().into(), session: Some(session) };
                self.rename_guest(actor, guest, matches!(handle, Handle::Session(_)), alias).await
            }
            Some(Named::FormerGuest(name)) => {
                self.rename_guest(actor, Guest { name, session: None }, false, alias).await
            }
            None => {
                actor.require_staff()?;
                Err(match handle {
                    Handle::Session(_) | Handle::GuestName(_) => error!(NotFound, "no-such-guest", name = bare(typed)),
                    _ => error!(NotFound, "no-such-user", name = bare(typed)),
                })
            }
        }
    }

    async fn rename_guest(&self, actor: &Actor, guest: Guest, only_own_games: bool, alias: Alias) -> Result<()> {
        let actor = actor.clone();
        let plays = self.plays.clone();
        let rename = move |db: &Db<'_>| {
            actor.require_staff()?;
            alias.require_free(db, None)?;
            let Guest { name: old, session } = guest;
            let new = alias.as_str().to_owned();
            let own = session.as_ref().map(|session| plays.guest_seats(session.id)).unwrap_or_default();
            if only_own_games {
                for &(play, side) in &own {
                    db.rename_guest_at(play, side, &new)?;
                }
            } else {
                db.rename_guest(&old, &new)?;
            }
            db.audit(&actor.did("user rename", plays.now()).noting(format!("{old} → {new}")))?;
            db.announce(Change::Scores);
            db.after_commit(move || {
                if let Some(session) = session {
                    session.rename_guest(&new);
                }
                plays.rename_guests(&old, &new, |seat| !only_own_games || own.contains(&seat));
            });
            Ok(())
        };
        self.store.write(rename).await
    }
}

struct Guest {
    name: String,
    /// If they are connected.
    session: Option<Arc<Session>>,
}

/// As a message should name them.
fn bare(typed: &str) -> &str {
    match Handle::parse(typed) {
        Handle::Login(name) | Handle::Alias(name) | Handle::GuestName(name) | Handle::Bare(name) => name,
        Handle::Session(_) => typed,
    }
}
