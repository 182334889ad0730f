//! The students found in a list, and the rows that were left out.

use std::collections::HashMap;

use super::columns::Column;
use super::hints::Hints;
use super::person;
use super::rows::{LeftOut, MAX_ROWS, Row};
use super::source::Source;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::store::Identity;

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    pub left_out: Vec<LeftOut>,
    /// What each column was taken to mean.
    pub understood: Vec<Phrase>,
    /// The headers of its grade columns, if it is a Blackboard download.
    pub blackboard_headers: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub row: usize,
    pub identity: Identity,
}

impl Roster {
    /// Leaves out the rows that the teacher has unticked or that the sheet hides, and returns the others.
    pub(super) fn sift(
        &mut self,
        rows: Vec<Row>,
        columns: &[(Column, usize)],
        source: &Source,
        hints: &Hints,
    ) -> Vec<Row> {
        let mut kept = Vec::new();
        let mut hidden = 0usize;
        for row in rows {
            match hints.ticks.get(&row.number) {
                Some(false) => self.left_out.push(row.left_out(columns, phrase!("left-out-unticked"))),
                None if source.hidden_rows.contains(&row.number) => {
                    hidden += 1;
                    self.left_out.push(row.left_out(columns, phrase!("left-out-hidden")));
                }
                tick => kept.push(Row { is_ticked: tick.is_some(), ..row }),
            }
        }
        self.understood.extend((hidden > 0).then(|| phrase!("roster-hidden-rows", count = hidden)));
        kept
    }

    pub(super) fn add(&mut self, row: &Row, columns: &[(Column, usize)]) -> Result<()> {
        match person::read(row, columns)? {
            Ok(identity) => {
                self.understood.extend(person::placeholder_notes(row, columns));
                self.students.push(Student { row: row.number, identity });
            }
            Err(reason) => self.left_out.push(row.left_out(columns, reason)),
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.students.is_empty() {
            return Err(error!(Invalid, "roster-empty"));
        }
        if self.students.len() > MAX_ROWS {
            return Err(error!(Invalid, "roster-too-many-rows", max = MAX_ROWS));
        }
        let mut seen = HashMap::new();
        for Student { row, identity } in &self.students {
            for (field, value) in [&identity.student_id, &identity.email, &identity.username].into_iter().enumerate() {
                let Some(value) = value else { continue };
                let Some((first, other)) = seen.insert((field, value.to_lowercase()), (*row, identity)) else {
                    continue;
                };
                // Siblings, on a parent's email.
                let has_own_id = identity.student_id.is_some() && other.student_id.is_some();
                if !(has_own_id && identity.email.as_ref() == Some(value) && identity.name != other.name) {
                    return Err(error!(Invalid, "roster-repeated", value = value, first = first, row = *row));
                }
            }
        }
        Ok(())
    }
}
