//! Finding contests, and what staff and students do in them.

use super::timing::phase::Phase;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::access::{Reach, require_owner, taught_classes};
use super::registry::Registry;
use crate::classes::{Classes, own_classes};
use crate::clock::Zone;
use crate::contests::projection::class_projector::ClassProjector;
use crate::contests::results::standings::Standings;
use crate::contests::room::attendee::Attendee;
use crate::contests::room::shared::Room;
use crate::contests::setup::editing::{ContestEdit, Editor};
use crate::contests::setup::naming;
use crate::contests::timing::control::Control;
use crate::error::{Result, error};
use crate::game::Side;
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Purpose, name_key};
use crate::plays::{Place, Seat};
use crate::store::ClassId;
use crate::store::{Contest, ContestId, Db, Saver, Store};

pub struct Contests {
    store: Store,
    saver: Arc<Saver>,
    editor: Editor,
    classes: Arc<Classes>,
    registry: Arc<Registry>,
}

impl Contests {
    pub fn new(store: Store, saver: Arc<Saver>, zone: Zone, classes: Arc<Classes>, registry: Arc<Registry>) -> Self {
        Self { store, saver, editor: Editor::new(zone), classes, registry }
    }

    /// Anyone may find a contest. The room decides what each of them sees and does.
    pub async fn named(&self, actor: &Actor, name: &str) -> Result<Arc<Room>> {
        self.find(actor, name, false).await
    }

    pub async fn deleted(&self, actor: &Actor, name: &str) -> Result<Arc<Room>> {
        actor.require_staff()?;
        self.find(actor, name, true).await
    }

    async fn find(&self, actor: &Actor, name: &str, deleted: bool) -> Result<Arc<Room>> {
        let actor = actor.clone();
        let name = name.to_owned();
        let hidden = self.registry.hidden_from(&actor);
        let contest = self.store.read(move |db| naming::find(db, &actor, &name, deleted, &hidden)).await?;
        self.registry.get(contest.id).await
    }

    /// All that a name can mean to the public.
    pub async fn all_named(&self, name: &str) -> Result<Vec<Contest>> {
        let name = name.to_owned();
        let hidden = self.registry.hidden_from(&Actor::Public);
        self.store.read(move |db| naming::candidates(db, &Actor::Public, &name, false, &hidden)).await
    }

    /// The room behind a row of a list.
    pub async fn room(&self, id: ContestId) -> Result<Arc<Room>> {
        self.registry.get(id).await
    }

    /// Like [`Self::room`], for a number that anyone may have made up.
    pub async fn public_room(&self, id: ContestId) -> Result<Arc<Room>> {
        let room = self.room(id).await?;
        let contest = room.contest();
        let has_a_class = self.store.read(move |db| db.has_a_class(contest.id)).await?;
        if has_a_class && !room.is_planned() {
            Ok(room)
        } else {
            Err(error!(NotFound, "no-such-contest", contest = id))
        }
    }

    pub async fn taught(&self, actor: &Actor, name: &str) -> Result<Arc<Room>> {
        actor.require_staff()?;
        let room = self.named(actor, name).await?;
        room.require_staff(actor).map(|()| room)
    }

    /// Those of one's own classes, newest first; for an admin, of every class. Archived classes only by name.
    /// Beyond the `limit` come only those that are still under way.
    pub async fn list(
        &self,
        actor: &Actor,
        class: Option<String>,
        deleted: bool,
        limit: u32,
    ) -> Result<Vec<Standings>> {
        if deleted {
            actor.require_staff()?;
        }
        let viewer = actor.clone();
        let under_way = if deleted { Vec::new() } else { self.under_way() };
        let hidden = self.registry.hidden_from(actor);
        let find = move |db: &Db<'_>| {
            let mut newest = BTreeSet::new();
            let is_carried = |room: &&Arc<Room>| viewer.id().is_some_and(|id| room.is_open_to_transferred(id));
            let mut current: BTreeSet<ContestId> = under_way.iter().filter(is_carried).map(|room| room.id).collect();
            for class in own_classes(&viewer, db, class)? {
                let listed = db.newest_contests_of(class.id, deleted, limit.saturating_add(hidden.len() as u32))?;
                newest.extend(listed.into_iter().filter(|id| !hidden.contains(id)));
                current.extend(
                    under_way.iter().map(|room| room.contest()).filter(|it| it.has_class(class.id)).map(|it| it.id),
                );
            }
            current.extend(newest.into_iter().rev().take(limit as usize));
            Ok(current.into_iter().rev().collect())
        };
        self.registry.standings(actor, self.store.list(find).await?).await
    }

    /// Those that someone can still play, or that are being debriefed, with no trip to the database.
    pub fn under_way(&self) -> Vec<Arc<Room>> {
        let mut rooms = self.registry.all();
        rooms.retain(|room| room.is_current() && room.is_reachable() && !room.is_planned());
        rooms
    }

    /// Anyone may follow a class: it shows them only what its contests' projectors do.
    pub async fn follow(&self, class: &str) -> Result<ClassProjector> {
        ClassProjector::begin(self.store.clone(), self.registry.clone(), class.into()).await
    }

    pub async fn follow_by_id(&self, id: ClassId) -> Result<ClassProjector> {
        let class = self.store.read(move |db| db.class(id)).await?;
        self.follow(&class.ok_or_else(|| error!(NotFound, "no-such-page"))?.name).await
    }

    /// For the public pages: those that are being played live, and then the newest, up to `limit` of those.
    pub async fn recent(&self, actor: &Actor, limit: u32) -> Result<Vec<Standings>> {
        let mut live = self.under_way();
        live.retain(|room| room.published().phase.is_live());
        live.sort_by_key(|room| Reverse((room.published().phase != Phase::Lobby, room.id)));
        let mut ids: Vec<ContestId> = live.iter().take(limit as usize).map(|room| room.id).collect();
        let hidden = self.registry.hidden_from(&Actor::Public);
        let with_hidden = limit + hidden.len() as u32;
        let mut newest = self.store.list(move |db| db.recent_contests(with_hidden)).await?;
        newest.retain(|id| !hidden.contains(id));
        newest.truncate(limit as usize);
        newest.retain(|id| !ids.contains(id));
        ids.extend(newest);
        self.registry.standings(actor, ids).await
    }

    /// Returns what else the teacher should know: what it also did, and whether the disk doesn't have it yet.
    pub async fn control(&self, actor: &Actor, room: &Arc<Room>, control: Control) -> Result<Vec<Phrase>> {
        room.require_staff(actor)?;
        let standings = room.standings(actor);
        let is_homework = standings.deadline.is_some();
        if !standings.is_for_assistants_to_run() {
            let teacher = actor.clone();
            let contest = room.contest();
            self.store.read(move |db| taught_classes(&teacher, db, &contest)).await?;
        }
        match control {
            Control::Start { .. } if standings.phase.is_planned() => {
                self.editor.edit(actor, room, ContestEdit { opens: Some(0), ..ContestEdit::default() }).await?;
                return Ok(Vec::new());
            }
            Control::Extend(time) if is_homework => {
                let score_warning = room.describe_reopening().await?;
                self.editor.extend(actor, room, time).await?;
                return Ok(score_warning.into_iter().chain(room.spent_attempts_warning()).collect());
            }
            Control::End if room.has_anyone_waiting() && standings.debrief.is_none() => {
                self.editor.close_waiting(actor, room).await?;
                return Ok(Vec::new());
            }
            // Unlike a live contest's clock, which whoever is in the room runs, a deadline is every class's own.
            Control::End if is_homework && standings.contest.classes.len() > 1 && !room.is_shelved() => {
                let teacher = actor.clone();
                self.store.read(move |db| require_owner(&teacher, db, &standings.contest, Reach::OpenClasses)).await?;
            }
            _ => {}
        }
        room.control(control)?;
        room.log(actor, control.command());
        self.saver.settle().await;
        let mut notes = Vec::new();
        if self.saver.failure().is_some() {
            notes.push(phrase!("change-unsaved"));
        }
        if matches!(control, Control::Start { .. }) && self.close_sign_up(actor, &room.contest()).await {
            notes.push(phrase!("done-class-code-closed", class = room.contest().class_names()));
        }
        Ok(notes)
    }

    /// With sign-up open, a second account would show a student the round's tiles. Returns whether it was open.
    async fn close_sign_up(&self, actor: &Actor, contest: &Contest) -> bool {
        let shares_tiles = contest.has_rounds() && contest.setup().is_some_and(|setup| setup.kind().shares_deals());
        // If the database can't be written this fails, but then nobody can sign up either.
        shares_tiles && self.classes.close_codes(actor, contest.class_ids().collect()).await == Ok(true)
    }

    /// Enters a student, or their bot, in a contest of their class. Entering twice changes nothing.
    pub fn enter(&self, seat: &Seat, room: &Arc<Room>) -> Result<Attendee> {
        let actor = seat.actor();
        let contest = room.contest();
        contest.require_game()?;
        let is_bot = seat.purpose() == Purpose::Bot;
        if is_bot != contest.is_for_bots() {
            return Err(if is_bot {
                error!(Invalid, "contest-is-for-people")
            } else {
                error!(Invalid, "contest-is-for-bots", contest = &contest.name)
            });
        }
        if actor.is_staff() {
            return Err(error!(Forbidden, "students-only"));
        }
        let account = room.require_member(&actor)?;
        room.enter(account)?;
        Ok(Attendee::arrive(room, account, seat.session()))
    }

    /// Seats an entrant at their unfinished game, or at a new one if they have one left.
    pub async fn start_play(&self, seat: &Seat, attendee: &Attendee) -> Result<Place> {
        let account = seat.actor().require_account()?.id;
        // They may have come while it was closed, and it has been opened again since.
        attendee.room.enter(account)?;
        let play = attendee.room.game_for(account).await?;
        let side = play.owner().side_of(account).unwrap_or(Side::First);
        seat.sit_when_saved(&play, side).await;
        Ok(Place { play, side })
    }

    /// Asks a classmate. They become a pair, and this returns `true`, once each has asked the other.
    pub async fn pair(&self, actor: &Actor, room: &Arc<Room>, alias: &str) -> Result<bool> {
        let me = actor.require_account()?.id;
        let key = name_key(alias);
        let other = self.store.read(move |db| db.account_by_alias_key(&key)).await?;
        room.pair(me, other.map(|account| account.id), alias)
    }
}
