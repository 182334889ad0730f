//! Importing a roster into a class. The plan is computed on a reader, and applied in one transaction.

mod account_planner;
mod plan;
mod report;

use super::access::open_class;
use super::amendments::MemberEdit;
use super::roster::{Hints, Roster, Student};
use crate::background;
use crate::clock::Clock;
use crate::error::{Error, Result, error};
use crate::i18n::Lang;
use crate::people::Actor;
use crate::store::{Db, Identity, Member, Store};
use crate::text;
use plan::{ImportPlan, ImportRequest};
pub use report::{Import, RowEffect};

/// One student, as a teacher types them. An id or an email may be empty.
pub struct NewStudent {
    pub given_name: String,
    pub family_name: String,
    pub student_id: String,
    pub email: String,
}

impl NewStudent {
    pub fn parse_name(typed: &str) -> Result<String> {
        MemberEdit { name: Some(typed.into()), ..MemberEdit::default() }.check().map(|()| text::clean(typed))
    }

    pub fn parse_email(typed: &str) -> Result<String> {
        MemberEdit { email: Some(typed.into()), ..MemberEdit::default() }.check().map(|()| text::clean(typed))
    }

    fn identity(self) -> Result<Identity> {
        MemberEdit { student_id: Some(self.student_id.clone()), ..MemberEdit::default() }.check()?;
        let given = |value: &str| Some(text::clean(value)).filter(|value| !value.is_empty());
        Ok(Identity {
            name: Some(format!("{} {}", self.given_name, self.family_name)),
            student_id: given(&self.student_id),
            email: given(&self.email),
            given_name: Some(self.given_name),
            family_name: Some(self.family_name),
            ..Identity::default()
        })
    }
}

pub struct Imports {
    store: Store,
    clock: Clock,
    /// Of generated aliases.
    language: Lang,
}

impl Imports {
    pub fn new(store: Store, clock: Clock, language: Lang) -> Self {
        Self { store, clock, language }
    }

    /// So that a refusal comes before the list is asked for.
    pub async fn require_open_class(&self, actor: &Actor, class: &str) -> Result<()> {
        let actor = actor.clone();
        let class = class.to_owned();
        self.store.read(move |db| open_class(&actor, db, &class).map(drop)).await
    }

    /// Like a list of one, but it never changes someone who is already in the class.
    pub async fn add_one(&self, actor: &Actor, class: &str, student: NewStudent) -> Result<Member> {
        let roster = Roster { students: vec![Student { row: 1, identity: student.identity()? }], ..Roster::default() };
        let request = self.build_request(actor, class, roster);
        let add = move |db: &Db<'_>| {
            let Import { rows, members, added, .. } = ImportPlan::compute(db, &request)?.apply(db, &request)?;
            let member = members
                .into_iter()
                .find(|member| rows.get(&1) == Some(&member.account.id))
                .ok_or_else(Error::internal)?;
            if added == 0 { Err(error!(Invalid, "already-in-class", login = member.account.login)) } else { Ok(member) }
        };
        // A list's refusals name its row, and here there is no list.
        self.store.write(add).await.map_err(|refusal| match refusal.as_ref().key() {
            "roster-id-of-another" => error!(Invalid, "id-of-another"),
            "roster-namesake" => error!(Invalid, "name-of-another"),
            _ => refusal,
        })
    }

    /// All or nothing. A dry run returns the report of the same plan, without applying it.
    pub async fn import(
        &self,
        actor: &Actor,
        class: &str,
        file: Vec<u8>,
        hints: Hints,
        dry_run: bool,
    ) -> Result<Import> {
        self.require_open_class(actor, class).await?;
        let roster = background::run(move || Roster::read(&file, &hints)).await??;
        let request = self.build_request(actor, class, roster);
        let (plan, request) = self.store.scan(move |db| Ok((ImportPlan::compute(db, &request)?, request))).await?;
        if dry_run {
            return Ok(plan.report);
        }
        let apply = move |db: &Db<'_>| {
            let plan = if plan.is_stale(db)? { ImportPlan::compute(db, &request)? } else { plan };
            plan.apply(db, &request)
        };
        self.store.write(apply).await
    }

    fn build_request(&self, actor: &Actor, class: &str, roster: Roster) -> ImportRequest {
        let (actor, class_name) = (actor.clone(), class.to_owned());
        ImportRequest { actor, class_name, roster, alias_language: self.language, now: self.clock.now() }
    }
}
