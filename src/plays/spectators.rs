//! Who is online and what they are playing, as each viewer may see it.

use std::collections::HashMap;
use std::sync::Arc;

use super::service::Plays;
use crate::classes::{members_by_name, real_names, taught_class};
use crate::clock::Millis;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Among, Directory, Named, Person, Presence, Purpose, Session};
use crate::plays::live::play::{Play, PlayView};
use crate::store::{Account, AccountId, Class, Db, Identity, Member, Store};

/// A person or a bot that is connected.
#[derive(Clone)]
pub struct Online {
    pub actor: Actor,
    pub handle: String,
    pub bot: bool,
    pub since: Millis,
    /// Their game, if the viewer may watch it.
    pub play: Option<Arc<Play>>,
    pub contest: Option<String>,
}

impl Online {
    pub fn view(&self, now: Millis) -> Option<PlayView> {
        self.play.as_ref().map(|play| play.view(now))
    }
}

/// A member as the class's staff see them.
pub struct Classmate {
    pub account: Account,
    pub identity: Identity,
    pub online: Option<Online>,
}

pub struct Spectators {
    store: Store,
    presence: Arc<Presence>,
    directory: Arc<Directory>,
    plays: Arc<Plays>,
}

impl Spectators {
    pub fn new(store: Store, presence: Arc<Presence>, directory: Arc<Directory>, plays: Arc<Plays>) -> Self {
        Self { store, presence, directory, plays }
    }

    fn describe(&self, viewer: &Actor, session: &Session) -> Online {
        let play = self.plays.at(session.id);
        let referee = play.as_ref().and_then(|play| play.referee());
        let is_visible = |play: &Arc<Play>| match &referee {
            Some(referee) if play.is_over() => referee.visibility().shows_boards(viewer, &play.owner()),
            Some(referee) => referee.visibility().for_late_work().shows_boards(viewer, &play.owner()),
            // Not even staff watch the daily puzzle, since a wall is often projected.
            None => play.contest.is_none() && !play.is_daily(),
        };
        Online {
            actor: session.actor(),
            handle: session.handle(),
            bot: session.purpose() == Purpose::Bot,
            since: session.since,
            play: play.filter(is_visible),
            contest: referee.map(|referee| referee.contest_name()),
        }
    }

    fn online(&self, viewer: &Actor) -> Vec<Online> {
        let sessions =
            self.presence.matching(|actor, purpose| purpose != Purpose::Passing && !matches!(actor, Actor::Public));
        sessions.iter().map(|session| self.describe(viewer, session)).collect()
    }

    /// By family name. Where a person and their bot are both connected, the one that is playing counts.
    pub async fn classmates(&self, actor: &Actor, class: &str) -> Result<(Class, Vec<Classmate>)> {
        let teacher = actor.clone();
        let class = class.to_owned();
        let list = move |db: &Db<'_>| {
            let class = taught_class(&teacher, db, &class)?;
            Ok((members_by_name(db, class.id)?, class))
        };
        let (members, class) = self.store.list(list).await?;
        let mut everyone = self.online(actor);
        everyone.sort_by_key(|online| online.play.is_some());
        let mut online: HashMap<AccountId, Online> =
            everyone.into_iter().filter_map(|online| Some((online.actor.id()?, online))).collect();
        let classmate =
            |Member { account, identity, .. }| Classmate { online: online.remove(&account.id), account, identity };
        Ok((class, members.into_iter().map(classmate).collect()))
    }

    /// Guests and the actor's own students, each with their real name; for an admin, everyone.
    pub async fn who(&self, actor: &Actor) -> Result<Vec<(Online, Option<String>)>> {
        actor.require_staff()?;
        let teacher = actor.clone();
        let names = self.store.list(move |db| real_names(&teacher, db)).await?;
        let mut visible = Vec::new();
        for online in self.online(actor) {
            match online.actor.id() {
                None => visible.push((online, None)),
                Some(id) if actor.is_admin() || actor.id() == Some(id) || names.contains_key(&id) => {
                    visible.push((online, names.get(&id).cloned().flatten()));
                }
                Some(_) => {}
            }
        }
        Ok(visible)
    }

    /// `name` is what the teacher knows them by.
    pub fn question_before_suspending(&self, actor: &Actor, account: &Account, name: &str) -> Phrase {
        let is_playing = self
            .watch(actor, Person::Account(account.id), name)
            .is_ok_and(|online| online.play.is_some_and(|play| !play.is_over()));
        if is_playing {
            phrase!("confirm-suspend-playing", name = name)
        } else {
            phrase!("confirm-suspend", name = name)
        }
    }

    /// The games in progress that the actor may watch.
    pub fn live_games(&self, actor: &Actor) -> Vec<Online> {
        let mut games = self.online(actor);
        games.retain(|online| online.play.as_ref().is_some_and(|play| !play.is_over()));
        games
    }

    /// Fails if they are offline, or at a game that the actor may not see.
    pub fn watch(&self, actor: &Actor, person: Person, name: &str) -> Result<Online> {
        let mut sessions = self.presence.sessions_of(person);
        sessions.retain(|session| session.purpose() != Purpose::Passing);
        let session = sessions.iter().max_by_key(|session| self.plays.at(session.id).is_some());
        match self.describe(actor, session.ok_or_else(|| error!(NotFound, "not-online", name = name))?) {
            Online { play: None, contest: Some(_), .. } => Err(error!(Forbidden, "contest-game-hidden")),
            online => Ok(online),
        }
    }

    /// Whoever `typed` means, and their public name.
    pub async fn find(&self, actor: &Actor, typed: &str) -> Result<(Person, String)> {
        match self.directory.find(actor, typed, Among::AccountsAndConnectedGuests).await? {
            Some(Named::Account(account)) => Ok((Person::Account(account.id), account.alias)),
            Some(Named::Guest(session)) => Ok((session.person(), session.actor().name().into())),
            Some(Named::FormerGuest(_)) | None => Err(error!(NotFound, "not-online", name = typed)),
        }
    }
}
