//! Each student's part in an ended contest.

use std::collections::BTreeMap;

use rusqlite::{Row, params};

use super::{AccountId, ClassId, ContestId, Db, StateWriter};
use crate::error::Result;

/// Whether an absence counts against a student.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Due,
    /// They came too late to be asked.
    NotDue,
    /// They came too late, but were given a deadline of their own. They are due unless it is taken back.
    DueByOwnDeadline,
}

/// Why a student's part isn't final, though the contest has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    /// They have a later deadline.
    Extended,
    /// They couldn't play when their deadline came, so it waits for their teacher to close it.
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Participant {
    pub class: ClassId,
    pub duty: Duty,
    pub has_played: bool,
    /// The score that is graded, with their late work. `None` if no game of theirs counts.
    pub earned: Option<f64>,
    pub hold: Option<Hold>,
}

pub type Participants = BTreeMap<AccountId, Participant>;

impl Duty {
    const ALL: [Self; 3] = [Self::Due, Self::NotDue, Self::DueByOwnDeadline];

    fn id(self) -> &'static str {
        match self {
            Self::Due => "due",
            Self::NotDue => "not-due",
            Self::DueByOwnDeadline => "due-by-own-deadline",
        }
    }
}

impl Hold {
    const ALL: [Self; 2] = [Self::Extended, Self::Waiting];

    fn id(self) -> &'static str {
        match self {
            Self::Extended => "extended",
            Self::Waiting => "waiting",
        }
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<(AccountId, Participant)> {
    let duty: String = row.get("duty")?;
    let hold: Option<String> = row.get("hold")?;
    let participant = Participant {
        class: row.get("class")?,
        duty: Duty::ALL.into_iter().find(|known| known.id() == duty).unwrap_or(Duty::NotDue),
        has_played: row.get("played")?,
        earned: row.get("earned")?,
        hold: Hold::ALL.into_iter().find(|known| Some(known.id()) == hold.as_deref()),
    };
    Ok((row.get("account")?, participant))
}

impl Db<'_> {
    /// The one on record, or else the first of the contest's classes that the student is in or has left.
    pub fn class_played_for(&self, contest: ContestId, account: AccountId) -> Result<Option<ClassId>> {
        let sql = "SELECT coalesce(
            (SELECT class FROM participants WHERE contest = ?1 AND account = ?2),
            (SELECT class FROM contest_classes JOIN members USING (class) JOIN classes ON id = class
             WHERE contest = ?1 AND account = ?2 ORDER BY archived, contest_classes.rowid),
            (SELECT class FROM contest_classes JOIN departures USING (class) WHERE contest = ?1 AND account = ?2))";
        Ok(self.one(sql, (contest, account), super::first)?.flatten())
    }

    /// The contest's classes that the student is in, and that have been archived.
    pub fn archived_classes_in(&self, contest: ContestId, account: AccountId) -> Result<Vec<ClassId>> {
        let sql = "SELECT class FROM contest_classes JOIN members USING (class) JOIN classes ON id = class
                   WHERE contest = ? AND account = ? AND archived";
        self.all(sql, (contest, account), super::first)
    }

    pub fn participants(&self, contest: ContestId) -> Result<Participants> {
        Ok(self.all("SELECT * FROM participants WHERE contest = ?", [contest], read)?.into_iter().collect())
    }
}

impl StateWriter<'_> {
    /// Writes those that differ. A row is only ever removed with its account.
    pub fn put_participants(&self, contest: ContestId, participants: &Participants) -> Result<()> {
        let stored = self.db.participants(contest)?;
        for (account, participant) in participants {
            if stored.get(account) == Some(participant) {
                continue;
            }
            let Participant { class, duty, has_played, earned, hold } = *participant;
            self.sink.execute(
                "INSERT OR REPLACE INTO participants (contest, account, class, duty, played, earned, hold)
                 SELECT ?, id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?",
                params![contest, class, duty.id(), has_played, earned, hold.map(Hold::id), account],
            )?;
        }
        Ok(())
    }
}
