//! A try as people read it: its code, its receipt, whether it is late, and whether it counts.

use std::collections::HashMap;
use std::sync::Arc;

use super::deadlines::{Deadlines, Timing};
use crate::clock::{Millis, Zone};
use crate::course::{Exercise, Failure, Source};
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::store::{
    AccountId, Db, FAILED_SOURCES_KEPT, LogEntry, Revocation, SourceCache, SubmissionId, Verdict, summarize_log,
};

#[derive(Clone)]
pub struct RevocationNote {
    at: Millis,
    reason: Option<String>,
}

pub struct Try {
    pub id: SubmissionId,
    pub exercise: &'static Exercise,
    pub at: Millis,
    pub is_pass: bool,
    /// `false` for a partner's pass.
    pub is_own: bool,
    /// Whether it is older than the last few failures, whose code alone is kept.
    pub is_old_failure: bool,
    /// `None` for a pass, and for an old failure.
    pub failure: Option<Failure>,
    /// `None` if the starter sent no code, or if it has been pruned.
    pub source: Option<Arc<Source>>,
    pub timing: Option<Timing>,
    /// Set while staff have taken this pass back.
    pub revocation: Option<RevocationNote>,
    /// The names of the homework whose grade rests on it.
    pub graded_in: Vec<String>,
}

impl Try {
    pub fn is_late(&self) -> bool {
        self.timing.as_ref().is_some_and(Timing::is_late)
    }

    /// Returns `None` unless it is a pass with code.
    pub fn compute_receipt(&self) -> Option<String> {
        self.source.as_ref().filter(|_| self.is_pass).map(|source| source.receipt())
    }

    /// When it was, how it went, and a hand-in's receipt.
    pub fn headline(&self, zone: Zone) -> Phrase {
        let at = zone.minute(self.at);
        let headline = match self.compute_receipt().filter(|_| self.exercise.is_program()) {
            _ if !self.is_pass => phrase!("try-failed", at = at),
            Some(receipt) if self.revocation.is_some() => phrase!("try-hand-in-revoked", at = at, receipt = receipt),
            None if self.revocation.is_some() => phrase!("try-revoked", at = at),
            Some(receipt) => phrase!("try-handed-in", at = at, receipt = receipt),
            None => phrase!("try-passed", at = at),
        };
        if self.is_late() { phrase!("try-is-late", headline = headline) } else { headline }
    }

    /// Returns what both the student and staff are told about a pass, a sentence each.
    pub fn list_remarks(&self, zone: Zone) -> Vec<Phrase> {
        let revocation = self.revocation.as_ref().map(|RevocationNote { at, reason }| match reason {
            Some(reason) => phrase!("pass-revoked-because", at = zone.minute(*at), reason = reason),
            None => phrase!("pass-revoked", at = zone.minute(*at)),
        });
        let is_standing_pass = self.is_pass && self.revocation.is_none();
        let remarks = [
            (!self.is_own).then(|| phrase!("pass-by-partner")),
            revocation,
            self.timing.as_ref().filter(|_| is_standing_pass).and_then(|timing| timing.describe(zone)),
            (!self.graded_in.is_empty()).then(|| phrase!("pass-is-graded", contests = self.graded_in.join(", "))),
        ];
        remarks.into_iter().flatten().collect()
    }
}

pub(super) struct TryReader<'a> {
    db: &'a Db<'a>,
    deadlines: &'a Deadlines,
    sources: SourceCache,
}

impl<'a> TryReader<'a> {
    pub fn new(db: &'a Db<'a>, deadlines: &'a Deadlines) -> Self {
        Self { db, deadlines, sources: SourceCache::default() }
    }

    /// Returns the tries in one student's `log`, the oldest first.
    pub fn read_tries(&mut self, account: AccountId, log: &[LogEntry]) -> Result<Vec<Try>> {
        let mut tries = Vec::new();
        for entries in log.chunk_by(|one, next| one.exercise == next.exercise) {
            let revocations = self.read_revocations(entries)?;
            let graded_passes = self.deadlines.list_graded_passes(account, entries);
            let mut newer_failure_count = 0;
            for entry in entries.iter().rev().filter(|it| it.verdict.is_try() && it.merged_count.is_none()) {
                let is_pass = entry.verdict == Verdict::Passed;
                let is_old_failure = !is_pass && newer_failure_count >= FAILED_SOURCES_KEPT;
                newer_failure_count += u32::from(!is_pass);
                let graded_in = graded_passes.iter().filter(|(_, pass)| pass.id == entry.id);
                tries.push(Try {
                    id: entry.id,
                    exercise: entry.exercise,
                    at: entry.at,
                    is_pass,
                    is_own: entry.is_own,
                    is_old_failure,
                    failure: if is_pass || is_old_failure { None } else { self.db.read_failure(entry.id)? },
                    source: self.sources.read_source(self.db, entry.source)?,
                    timing: self.deadlines.find_timing(account, entry),
                    revocation: revocations.get(&entry.id).cloned(),
                    graded_in: graded_in.map(|(name, _)| (*name).to_owned()).collect(),
                });
            }
        }
        tries.sort_by_key(|tried| tried.id);
        Ok(tries)
    }

    /// Returns the revocation of each revoked pass in `entries`, by the pass's id.
    fn read_revocations(&self, entries: &[LogEntry]) -> Result<HashMap<SubmissionId, RevocationNote>> {
        let mut notes = HashMap::new();
        for Revocation { entry, passes } in summarize_log(entries).into_iter().flat_map(|work| work.revocations) {
            let note = RevocationNote { at: entry.at, reason: self.db.read_revocation_reason(entry.id)? };
            notes.extend(passes.iter().map(|pass| (pass.id, note.clone())));
        }
        Ok(notes)
    }
}
