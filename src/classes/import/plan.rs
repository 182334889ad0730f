//! The plan of an import: which rows are known accounts, which are new, and what each changes.

use std::collections::HashMap;

use super::account_planner::AccountPlanner;
use super::report::{Import, RowEffect};
use crate::classes::access::{may_adopt, open_class};
use crate::classes::corrections::{Correction, completed, has_lost_zeros};
use crate::classes::likeness::{could_be, has_list_number, name_words};
use crate::classes::recognition::recognise;
use crate::classes::roster::{Roster, Student};
use crate::classes::sorting::infer_family_first;
use crate::clock::Millis;
use crate::error::Result;
use crate::i18n::Lang;
use crate::people::{Actor, Sight};
use crate::store::{AccountId, Change, ClassId, Db, Identity, ImportStamp, Member, PlannedAccount};

pub(super) struct ImportRequest {
    pub actor: Actor,
    pub class_name: String,
    pub roster: Roster,
    pub alias_language: Lang,
    pub now: Millis,
}

pub(super) struct ImportPlan {
    pub report: Import,
    stamp: ImportStamp,
    new_accounts: Vec<PlannedAccount>,
    /// Former members whom the roster lists.
    returning_accounts: Vec<AccountId>,
    /// The members that are added or that change, as they will be stored.
    changed_members: Vec<Member>,
}

fn index_by_account(members: Vec<Member>) -> HashMap<AccountId, Member> {
    members.into_iter().map(|member| (member.account.id, member)).collect()
}

/// Returns the named students of the actor's other classes, by the words of their names.
fn index_other_students(
    db: &Db<'_>,
    actor: &Actor,
    members: &HashMap<AccountId, Member>,
) -> Result<HashMap<Vec<String>, Member>> {
    let sight = Sight::of(actor, db)?;
    let mut students = sight.members(db)?;
    students.retain(|it| sight.leads(it.class) && it.identity.name.is_some() && !members.contains_key(&it.account.id));
    Ok(students.into_iter().map(|member| (name_words(&member.identity), member)).collect())
}

/// Returns whether the unsplit names of `roster` start with the family name. A few late additions say too little, so
/// they follow their class.
fn choose_name_order(db: &Db<'_>, class: ClassId, roster: &Roster) -> Result<bool> {
    let counts = db.count_name_orders(class)?;
    if (counts.family_first + counts.given_first) as usize > roster.students.len() {
        return Ok(counts.is_mostly_family_first());
    }
    Ok(infer_family_first(roster.students.iter().map(|student| &student.identity)))
}

impl ImportPlan {
    /// Only reads from `db`.
    pub fn compute(db: &Db<'_>, request: &ImportRequest) -> Result<Self> {
        let ImportRequest { actor, roster, .. } = request;
        let class = open_class(actor, db, &request.class_name)?.id;
        let stamp = db.read_import_stamp()?;
        let members = index_by_account(db.members(class)?);
        let former_members = index_by_account(db.former_members(class)?);
        let mut other_students = index_other_students(db, actor, &members)?;
        let mut planner = AccountPlanner::new(stamp, actor.id(), request.alias_language, request.now);
        let mut report =
            Import { understood: roster.understood.clone(), left_out: roster.left_out.clone(), ..Import::default() };
        let mut returning_accounts = Vec::new();
        let mut changed_members = Vec::new();

        let is_family_first = Some(choose_name_order(db, class, roster)?);
        let matches = recognise(db, actor, class, &roster.students)?;
        for (Student { row, identity }, matched_account) in roster.students.iter().zip(matches) {
            let (account, managed) = match matched_account {
                Some(account) => {
                    report.returning += usize::from(!members.contains_key(&account.id));
                    let managed = may_adopt(actor, db, &account)?;
                    (account, managed)
                }
                None => {
                    let namesake = other_students.remove(&name_words(identity));
                    let may_be_same = |other: &Member| has_list_number(identity) || could_be(&other.identity, identity);
                    report.namesakes.extend(namesake.filter(may_be_same));
                    (planner.plan_account(db, identity)?, true)
                }
            };
            report.rows.insert(*row, account.id);
            let mut member =
                Member { account, class, managed, identity: Identity { is_family_first, ..identity.clone() } };
            if let Some(old) = members.get(&member.account.id) {
                report.lost_zeros += usize::from(has_lost_zeros(&old.identity, identity));
                member.identity = old.identity.merge(completed(&old.identity, member.identity));
                member.managed |= old.managed;
                report.record_kept_member(old, &member);
                if member.identity == old.identity && member.managed == old.managed {
                    continue;
                }
            } else {
                if let Some(former) = former_members.get(&member.account.id) {
                    member.identity = former.identity.merge(member.identity);
                    returning_accounts.push(member.account.id);
                }
                report.added += 1;
                report.effects.insert(member.account.id, RowEffect::New);
            }
            changed_members.push(member);
        }
        report.set_members(db, class, &changed_members)?;
        Ok(Self { report, stamp, new_accounts: planner.accounts, returning_accounts, changed_members })
    }

    /// Returns whether anything that the plan read has changed since.
    pub fn is_stale(&self, db: &Db<'_>) -> Result<bool> {
        Ok(db.read_import_stamp()? != self.stamp || db.has_alias_collision(&self.new_accounts)?)
    }

    pub fn apply(self, db: &Db<'_>, request: &ImportRequest) -> Result<Import> {
        let ImportRequest { actor, roster, now, .. } = request;
        let class = open_class(actor, db, &request.class_name)?.id;
        self.new_accounts.iter().try_for_each(|account| db.add_planned_account(account))?;
        self.returning_accounts.iter().try_for_each(|&account| db.bring_back(class, account, *now))?;
        for Member { account, managed, identity, .. } in &self.changed_members {
            db.upsert_member(class, account.id, *managed, identity, *now)?;
        }
        if !roster.blackboard_headers.is_empty() {
            db.replace_blackboard_headers(class, &roster.blackboard_headers)?;
        }
        db.audit(&actor.did("class import", *now).within(class).noting(format!("+{}", self.report.added)))?;
        db.announce(Change::Class(class));
        Ok(self.report)
    }
}

impl Import {
    fn record_kept_member(&mut self, old: &Member, new: &Member) {
        self.kept += 1;
        self.corrections.extend(Correction::between(&new.account.login, &old.identity, &new.identity));
        let effect = if old.identity == new.identity { RowEffect::Unchanged } else { RowEffect::Changed };
        self.effects.insert(new.account.id, effect);
    }

    /// Sets the fields that describe the whole class after the import.
    fn set_members(&mut self, db: &Db<'_>, class: ClassId, changed_members: &[Member]) -> Result<()> {
        let mut members = db.members(class)?;
        self.unlisted = members.iter().filter(|it| !self.effects.contains_key(&it.account.id)).cloned().collect();
        let indexes: HashMap<AccountId, usize> = members.iter().map(|member| member.account.id).zip(0..).collect();
        for member in changed_members.iter().cloned() {
            match indexes.get(&member.account.id) {
                Some(&index) => members[index] = member,
                None => members.push(member),
            }
        }
        self.shared = members.iter().filter(|it| !it.managed).map(|it| it.account.login.clone()).collect();
        self.members = members;
        Ok(())
    }
}
