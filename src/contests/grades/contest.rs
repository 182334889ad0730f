//! What a teacher takes away from one contest: its grades, and every game played.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::discretion::hide_what_colleagues_set;
use super::sheet::{Grade, Sheet};
use crate::classes::{RealNames, members_by_name};
use crate::contests::access::staffed_classes;
use crate::contests::room::shared::Room;
use crate::contests::setup::naming;
use crate::error::Result;
use crate::game::Side;
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::plays::Play;
use crate::store::{Contest, Db, Formula, Grading, Hold, Member, Saver, Store};

/// A duel is two of these, one for each side but the house's.
pub struct ContestGame {
    pub play: Arc<Play>,
    pub side: Side,
    pub player: String,
    pub accounts: Vec<crate::store::AccountId>,
    pub opponent: Option<String>,
    pub score: u32,
    pub voided: bool,
}

impl ContestGame {
    /// Its players' alias where the reader knows no real name.
    pub fn real_name(&self, names: &RealNames) -> String {
        names.of(&self.accounts).unwrap_or_else(|| self.player.clone())
    }
}

impl Room {
    /// Returns its formula, with the weight of the first of its classes that `actor` is staff of.
    pub fn get_grading(self: &Arc<Self>, actor: &Actor) -> Grading {
        self.with(|state, _| {
            let class = state.contest.class_ids().find(|&class| state.members.is_staff_of(actor, Some(class)));
            state.contest.formula.with_weight(class.map_or(1.0, |class| state.get_weight(class)))
        })
    }

    /// Like [`Self::get_grading`], with the default target spelled out.
    pub fn get_shown_grading(self: &Arc<Self>, actor: &Actor) -> Grading {
        self.get_grading(actor).with_default_target(self.with(|state, _| state.default_target()))
    }

    /// Whether it has ended, and waits for a teacher to close it for those who couldn't play.
    pub fn has_anyone_waiting(&self) -> bool {
        self.state.lock().record.has_anyone(Hold::Waiting)
    }
}

pub struct Grades {
    store: Store,
    saver: Arc<Saver>,
}

impl Grades {
    pub fn new(store: Store, saver: Arc<Saver>) -> Self {
        Self { store, saver }
    }

    /// For every student of the actor's own classes in it, or of those that the `typed` name has before its slash.
    pub async fn of_contest(
        &self,
        actor: &Actor,
        room: &Arc<Room>,
        typed: &str,
        formula: Formula,
    ) -> Result<Vec<(Member, Grade)>> {
        room.require_staff(actor)?;
        let teacher = actor.clone();
        let typed = typed.to_owned();
        let mut contest = Contest::clone(&room.contest());
        let list = move |db: &Db<'_>| {
            let (named, _) = naming::split(db, &typed)?;
            contest.classes.retain(|(class, _)| named.is_empty() || named.contains(class));
            let mut members = Vec::new();
            for class in staffed_classes(&teacher, db, &contest)? {
                members.extend(members_by_name(db, class.id)?);
            }
            let mut seen = HashSet::new();
            members.retain(|member| seen.insert(member.account.id));
            Ok(members)
        };
        let members = self.store.list(list).await?;
        let mut sheets = HashMap::new();
        let with_grade = |member: Member| {
            let sheet = sheets
                .entry(member.class)
                .or_insert_with(|| room.with(|state, _| Sheet::new(state, member.class)).graded_by(formula));
            let grade = sheet.grade(member.account.id);
            (member, grade)
        };
        let mut grades: Vec<(Member, Grade)> = members.into_iter().map(with_grade).collect();
        let parts = grades.iter_mut().map(|(member, grade)| ((room.id, member.account.id), grade));
        hide_what_colleagues_set(&self.store, actor, parts.collect()).await?;
        Ok(grades)
    }

    /// What staff must know before they rely on its results. It waits until they are saved, or are known not to be.
    pub async fn warnings(&self, actor: &Actor, room: &Arc<Room>) -> Result<Vec<Phrase>> {
        room.require_staff(actor)?;
        room.examine().await?;
        room.catch_up();
        self.saver.settle().await;
        let mut warnings = Vec::new();
        if self.saver.failure().is_some() && !room.is_saved() {
            warnings.push(phrase!("results-unsaved"));
        }
        room.with(|state, _| {
            let damaged = state.games.all().iter().filter(|play| play.is_damaged());
            let damaged: Vec<String> = damaged.map(|play| play.id.to_string()).collect();
            if !damaged.is_empty() {
                warnings.push(phrase!("games-damaged", plays = damaged.join(", "), count = damaged.len()));
            }
            if state.record.has_anyone(Hold::Extended) {
                warnings.push(phrase!("late-work-awaited"));
            }
            if state.record.has_anyone(Hold::Waiting) || state.progress.phase.is_overdue() {
                warnings.push(phrase!("homework-awaits-teacher"));
            }
        });
        Ok(warnings)
    }

    /// Every game of a contest, oldest first, for its staff.
    pub async fn games(&self, actor: &Actor, room: &Arc<Room>) -> Result<Vec<ContestGame>> {
        room.require_staff(actor)?;
        room.examine().await?;
        Ok(room.with(|state, _| {
            let mut games = Vec::new();
            for play in state.games.all() {
                let owner = play.owner();
                for (side, player) in owner.sides().filter(|(_, player)| !player.is_gone()) {
                    games.push(ContestGame {
                        play: play.clone(),
                        side,
                        player: state.name_of(player),
                        accounts: player.accounts().collect(),
                        opponent: play.setup.is_duel().then(|| state.name_of(owner.of(side.other()))),
                        score: play.mark().of(side).score,
                        voided: state.games.is_void(play.id),
                    });
                }
            }
            games
        }))
    }
}
