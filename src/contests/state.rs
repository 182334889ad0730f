//! All that a contest is at one moment.

use std::collections::HashMap;
use std::sync::Arc;

use super::games::Games;
use crate::clock::Millis;
use crate::contests::entrants::allowances::Allowances;
use crate::contests::entrants::attendance::Attendance;
use crate::contests::entrants::members::Members;
use crate::contests::entrants::teams::Teams;
use crate::contests::projection::debrief_steps::Debrief;
use crate::contests::results::record::Record;
use crate::contests::timing::progress::Progress;
use crate::error::{Error, Result};
use crate::people::Actor;
use crate::plays::Visibility;
use crate::store::{
    AccountId, Allowance, ClassId, Contest, Db, GradeItems, LogEntry, Moved, Owner, Ruling, StoredContest, SubmissionId,
};

#[derive(Clone)]
pub struct State {
    pub contest: Arc<Contest>,
    pub progress: Progress,
    pub members: Arc<Members>,
    /// The aliases of those who entered and have since left the class.
    pub former: HashMap<AccountId, String>,
    /// Those who were moved to another class, and took this contest along.
    pub moved: HashMap<AccountId, Moved>,
    pub teams: Teams,
    pub allowances: Allowances,
    pub grade_items: GradeItems,
    pub attendance: Attendance,
    pub games: Games,
    /// Each student's submissions to its exercises, if they have any.
    pub logs: HashMap<AccountId, Vec<LogEntry>>,
    /// The end of the whole submission log, when `logs` was last read.
    pub last_submission: SubmissionId,
    pub record: Record,
    /// Only in memory: a restart ends it, and its teacher starts it again.
    pub debrief: Option<Debrief>,
    /// The standings need working out again at the next tick.
    pub stale: bool,
    /// Something changed that is saved and published at once.
    pub urgent: bool,
}

impl State {
    /// Without its games, or its submissions.
    pub fn read(db: &Db<'_>, stored: &StoredContest, members: Arc<Members>) -> Result<Self> {
        let id = stored.contest.id;
        let progress: Progress = serde_json::from_str(&stored.progress).map_err(Error::storage)?;
        let record = Record::read(db, stored)?;
        let last_team = record.last_team().max(progress.closing.as_ref().and_then(|closing| closing.last_team));
        Ok(Self {
            contest: Arc::new(stored.contest.clone()),
            progress,
            former: db.entrants(id)?.into_iter().filter(|(account, _)| !members.has(*account)).collect(),
            members,
            moved: db.moved_from(id)?,
            teams: Teams::new(db.entries(id)?, last_team),
            allowances: Allowances::new(db.exceptions(id)?),
            grade_items: db.read_grade_items(id)?,
            attendance: Attendance::default(),
            games: Games::default(),
            logs: HashMap::new(),
            last_submission: SubmissionId(0),
            record,
            debrief: None,
            stale: false,
            urgent: false,
        })
    }

    /// Reads the submissions of everyone whom it may count for.
    pub fn read_logs(&mut self, db: &Db<'_>) -> Result<()> {
        self.logs.clear();
        if self.contest.exercises().is_none() {
            return Ok(());
        }
        self.last_submission = db.read_last_submission_id()?;
        let accounts: Vec<AccountId> = self.members.everyone().chain(self.moved.keys().copied()).collect();
        accounts.into_iter().try_for_each(|account| self.read_log_of(db, account))
    }

    /// For a moved student, it adds what they have submitted since in their new class.
    pub fn read_log_of(&mut self, db: &Db<'_>, account: AccountId) -> Result<()> {
        let Some((exercises, class)) = self.contest.exercises().zip(self.class_of(account)) else { return Ok(()) };
        let mut log = Vec::new();
        for exercise in exercises.iter() {
            let mut entries = db.read_exercise_log(account, class, exercise)?;
            if let Some(moved) = self.find_transfer(account) {
                entries.retain(|entry| entry.id <= moved.last_submission);
                let later_entries = db.read_exercise_log(account, moved.to, exercise)?.into_iter();
                entries.extend(later_entries.filter(|entry| entry.id > moved.last_submission));
            }
            log.append(&mut entries);
        }
        if !log.is_empty() {
            self.logs.insert(account, log);
        }
        Ok(())
    }

    /// Returns the transfer of a student who has left its classes, and took it along.
    pub fn find_transfer(&self, account: AccountId) -> Option<&Moved> {
        self.moved.get(&account).filter(|_| !self.members.has(account))
    }

    /// Returns whether the student is in an open class that has this contest, as its own or by their transfer.
    pub fn is_enrolled(&self, account: AccountId) -> bool {
        self.members.may_play(account) || self.find_transfer(account).is_some_and(|moved| moved.is_enrolled)
    }

    /// Returns whether a moved student can still play it, under a deadline of their own.
    pub fn is_open_to_transferred(&self, account: AccountId) -> bool {
        self.find_transfer(account).is_some_and(|moved| moved.is_enrolled) && self.later_deadline(account).is_some()
    }

    pub fn visibility(&self) -> Visibility {
        let phase = self.progress.phase;
        let teachers = self.members.teachers.clone();
        let mut visibility =
            Visibility::new(&self.contest, teachers, phase.round(), phase.has_ended(), self.is_frozen());
        visibility.is_open &= !phase.is_paused();
        visibility
    }

    pub fn is_frozen(&self) -> bool {
        self.progress.frozen.is_some()
    }

    /// Whether it is deleted, or every class of it is archived. Nobody can play it then.
    pub fn is_shelved(&self) -> bool {
        self.contest.is_deleted || self.members.are_all_archived
    }

    pub fn has_page_for(&self, actor: &Actor) -> bool {
        self.members.is_staff(actor) && self.members.has_any_class() && !self.contest.is_deleted
    }

    pub fn alias(&self, account: AccountId) -> Option<&str> {
        self.members.alias(account).or_else(|| self.former.get(&account).map(String::as_str))
    }

    /// Of one side of a game.
    pub fn name_of(&self, owner: &Owner) -> String {
        owner.name(|account| self.alias(account).map(Into::into))
    }

    /// The class that a student plays for, or played for before they were moved or removed.
    pub fn class_of(&self, account: AccountId) -> Option<ClassId> {
        let moved_from = || self.moved.get(&account).map(|moved| moved.from);
        let recorded = || self.record.participants.get(&account).map(|participant| participant.class);
        self.members.class_of(account).or_else(moved_from).or_else(recorded)
    }

    /// A row of the result keeps its class, wherever its students go.
    pub fn class_of_team(&self, team: u32) -> Option<ClassId> {
        let recorded = self.record.result.as_ref().and_then(|result| result.get(&team)?.class);
        recorded.or_else(|| self.teams.members_of(team).iter().find_map(|&account| self.class_of(account)))
    }

    /// Returns the student's ruling in the column of the class that they are in.
    pub fn find_ruling(&self, account: AccountId) -> Option<&Ruling> {
        let class = self.members.class_of(account).or(self.find_transfer(account).map(|moved| moved.to))?;
        self.grade_items.get(&class)?.rulings.get(&account)
    }

    /// A class with no item, as once it is deleted, gives the contest no weight.
    pub fn get_weight(&self, class: ClassId) -> f64 {
        self.grade_items.get(&class).map_or(0.0, |item| item.weight)
    }

    pub fn allowance(&self, account: AccountId) -> Allowance {
        self.allowances.of(account, &self.teams)
    }

    /// Their own deadline, if it is still to come.
    pub fn later_deadline(&self, account: AccountId) -> Option<Millis> {
        let is_expired = self.progress.expired_deadlines.contains(&account);
        self.allowance(account).due.filter(|&due| due > self.progress.seen_at && !is_expired)
    }

    /// What their extra time adds to `time`.
    pub fn extra_share_of(&self, time: Millis, account: AccountId) -> Millis {
        time * Millis::from(self.allowance(account).extra_time.unwrap_or(0)) / 100
    }
}
