//! A contest that is about to be made, and storing it.

use std::collections::HashMap;

use super::naming;
use crate::classes::open_class;
use crate::clock::Millis;
use crate::contests::access::log;
use crate::contests::grades::formula::{GradingEdit, remember_choices};
use crate::contests::timing::progress::{Deals, Progress};
use crate::error::Result;
use crate::people::{Actor, Label};
use crate::store::{
    AccountId, Allowance, ClassId, Contest, ContestId, ContestKind, Db, Exception, Grading, RulesVersion,
};

/// Returns the weight of a contest's copy. One that was left out of its term must not take the copy along.
pub fn get_copy_weight(original: f64) -> f64 {
    if original == 0.0 { 1.0 } else { original }
}

/// All that a new contest starts with.
pub struct Plan {
    pub name: Label,
    pub classes: Vec<String>,
    pub kind: ContestKind,
    pub opens: Option<Millis>,
    pub deadline: Option<Millis>,
    pub grading: Grading,
    /// The classes whose weight is not `grading`'s.
    pub class_weights: HashMap<ClassId, f64>,
    /// Whether the teacher chose the grading, and so would want it offered again.
    pub is_grading_chosen: bool,
    pub extra_times: Vec<(AccountId, u32)>,
}

impl Plan {
    pub fn store(self, actor: &Actor, db: &Db<'_>, deals: Deals, now: Millis) -> Result<ContestId> {
        let mut progress = Progress::new(self.deadline, deals, now);
        if let Some(opens) = self.opens.filter(|&opens| opens > now) {
            progress.plan_for(opens);
        }
        let mut contest = Contest {
            id: ContestId(0),
            name: self.name.as_str().into(),
            classes: Vec::new(),
            shares_name: false,
            is_deleted: false,
            kind: self.kind,
            formula: self.grading.to_formula(),
            rules_version: RulesVersion::LATEST,
        };
        for name in &self.classes {
            let class = open_class(actor, db, name)?;
            if !contest.has_class(class.id) {
                contest.classes.push((class.id, class.name));
            }
        }
        naming::require_free(db, &contest)?;
        log(db, &contest, &actor.did("contest create", now).noting(&contest.name))?;
        if let Some(teacher) = actor.id()
            && self.is_grading_chosen
        {
            remember_choices(db, teacher, GradingEdit::from(self.grading), self.grading.scale)?;
        }
        let id = db.add_contest(&contest, &progress.to_json())?;
        for class in contest.class_ids() {
            db.set_weight(id, class, self.class_weights.get(&class).copied().unwrap_or(self.grading.weight))?;
        }
        for (account, percent) in self.extra_times {
            if db.account(account)?.is_some() {
                let allowance = Allowance { extra_time: Some(percent), ..Allowance::default() };
                db.put_exception(id, account, &Exception { allowance, is_marked_down: false })?;
            }
        }
        Ok(id)
    }
}
