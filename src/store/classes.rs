//! Classes, their teachers and their members.

use rusqlite::{Row, params};

use super::{Account, AccountId, ClassId, Db, accounts, first};
use crate::clock::Millis;
use crate::error::Result;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    pub code: Option<String>,
    pub archived: bool,
    /// Format 1 didn't keep it.
    pub archived_at: Option<Millis>,
    /// Whether its students must keep the aliases that they have.
    pub aliases_locked: bool,
    /// `None` until a teacher chooses one.
    pub scale: Option<f64>,
    /// Whether each student may see their own grades.
    pub shows_grades: bool,
}

impl Class {
    /// What its term's grades are out of.
    pub fn term_scale(&self) -> f64 {
        self.scale.unwrap_or(100.0)
    }
}

/// Who a student is according to one class's roster.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct Identity {
    pub name: Option<String>,
    pub given_name: Option<String>,
    pub family_name: Option<String>,
    pub student_id: Option<String>,
    pub email: Option<String>,
    pub username: Option<String>,
    pub canvas_id: Option<String>,
    pub section: Option<String>,
    /// Whether `name` starts with the family name. It matters only without `family_name`, and only for sorting.
    #[serde(skip)]
    pub is_family_first: Option<bool>,
}

impl Identity {
    /// Returns `newer`, with each field that it lacks taken from `self`. A changed name drops the old name's parts.
    pub fn merge(&self, newer: Self) -> Self {
        let old = self.clone();
        let has_same_name = newer.name.is_none() || newer.name == old.name;
        Self {
            name: newer.name.or(old.name),
            given_name: newer.given_name.or(old.given_name.filter(|_| has_same_name)),
            family_name: newer.family_name.or(old.family_name.filter(|_| has_same_name)),
            student_id: newer.student_id.or(old.student_id),
            email: newer.email.or(old.email),
            username: newer.username.or(old.username),
            canvas_id: newer.canvas_id.or(old.canvas_id),
            section: newer.section.or(old.section),
            is_family_first: old.is_family_first.filter(|_| has_same_name).or(newer.is_family_first),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    pub account: Account,
    pub class: ClassId,
    /// Whether the class's teachers have power over the account.
    pub managed: bool,
    pub identity: Identity,
}

impl Member {
    /// The real one, or the alias where the list has none.
    pub fn name(&self) -> &str {
        self.identity.name.as_deref().unwrap_or(&self.account.alias)
    }
}

pub struct Enrolment {
    pub account: AccountId,
    pub alias: String,
    pub is_suspended: bool,
    pub joined_at: Millis,
}

fn read_class(row: &Row<'_>) -> rusqlite::Result<Class> {
    let (id, name, code, archived, archived_at, aliases_locked, scale, shows_grades) = row.try_into()?;
    Ok(Class { id, name, code, archived, archived_at, aliases_locked, scale, shows_grades })
}

fn read_member(row: &Row<'_>) -> rusqlite::Result<Member> {
    let identity = Identity {
        name: row.get("name")?,
        given_name: row.get("given_name")?,
        family_name: row.get("family_name")?,
        student_id: row.get("student_id")?,
        email: row.get("email")?,
        username: row.get("username")?,
        canvas_id: row.get("canvas_id")?,
        section: row.get("section")?,
        is_family_first: row.get("family_first")?,
    };
    Ok(Member { account: accounts::read(row)?, class: row.get("class")?, managed: row.get("managed")?, identity })
}

impl Db<'_> {
    fn classes_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Class>> {
        let sql = format!(
            "SELECT id, name, code, archived, archived_at, aliases_locked, scale, shows_grades FROM classes
             WHERE NOT deleted AND {condition}
             ORDER BY archived, name_key"
        );
        self.all(&sql, params, read_class)
    }

    pub fn class(&self, id: ClassId) -> Result<Option<Class>> {
        Ok(self.classes_where("id = ?", [id])?.pop())
    }

    pub fn class_by_name(&self, name: &str) -> Result<Option<Class>> {
        Ok(self.classes_where("name_key = ?", [text::fold(name.trim())])?.pop())
    }

    pub fn class_by_code(&self, code: &str) -> Result<Option<Class>> {
        Ok(self.classes_where("code = ?", [code])?.pop())
    }

    pub fn classes(&self) -> Result<Vec<Class>> {
        self.classes_where("true", [])
    }

    /// The classes that an account teaches or belongs to.
    pub fn classes_of(&self, account: AccountId) -> Result<Vec<Class>> {
        self.classes_where(
            "id IN (SELECT class FROM teachers WHERE account = ?1 UNION SELECT class FROM members WHERE account = ?1)",
            [account],
        )
    }

    pub fn add_class(&self, name: &str) -> Result<Class> {
        let id =
            self.insert(ClassId, "INSERT INTO classes (name, name_key) VALUES (?, ?)", [name, &text::fold(name)])?;
        Ok(Class {
            id,
            name: name.into(),
            code: None,
            archived: false,
            archived_at: None,
            aliases_locked: false,
            scale: None,
            shows_grades: false,
        })
    }

    pub fn update_class(&self, class: &Class) -> Result<()> {
        self.run(
            "UPDATE classes SET name = ?, name_key = ?, code = ?, archived = ?, archived_at = ?, aliases_locked = ?,
                 scale = ?, shows_grades = ?
             WHERE id = ?",
            params![
                class.name,
                text::fold(&class.name),
                class.code,
                class.archived,
                class.archived_at,
                class.aliases_locked,
                class.scale,
                class.shows_grades,
                class.id
            ],
        )
        .map(drop)
    }

    /// With the assistants, in the order in which they came.
    pub fn teachers(&self, class: ClassId) -> Result<Vec<AccountId>> {
        self.all("SELECT account FROM teachers WHERE class = ? ORDER BY rowid", [class], first)
    }

    pub fn assistants(&self, class: ClassId) -> Result<Vec<AccountId>> {
        self.all("SELECT account FROM teachers WHERE class = ? AND assists", [class], first)
    }

    /// Its first teacher.
    pub fn owner_of(&self, class: ClassId) -> Result<Option<AccountId>> {
        self.one("SELECT account FROM teachers WHERE class = ? AND NOT assists ORDER BY rowid", [class], first)
    }

    /// Not those that the account only assists in.
    pub fn classes_led_by(&self, account: AccountId) -> Result<Vec<ClassId>> {
        self.all("SELECT class FROM teachers WHERE account = ? AND NOT assists", [account], first)
    }

    pub fn classes_taught_by(&self, account: AccountId) -> Result<Vec<ClassId>> {
        self.all("SELECT class FROM teachers WHERE account = ?", [account], first)
    }

    pub fn add_teacher(&self, class: ClassId, account: AccountId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO teachers (class, account) VALUES (?, ?)", (class, account)).map(drop)
    }

    /// They go last, so that a change of role makes nobody the owner.
    pub fn put_staff(&self, class: ClassId, account: AccountId, assists: bool) -> Result<()> {
        self.run("INSERT OR REPLACE INTO teachers VALUES (?, ?, ?)", (class, account, assists)).map(drop)
    }

    fn members_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Member>> {
        let columns = accounts::COLUMNS;
        let sql = format!(
            "SELECT {columns}, members.* FROM members JOIN accounts ON id = account WHERE {condition} ORDER BY members.rowid"
        );
        self.all(&sql, params, read_member)
    }

    /// In the order in which they joined, which is the roster's.
    pub fn members(&self, class: ClassId) -> Result<Vec<Member>> {
        self.members_where("class = ?", [class])
    }

    pub fn member(&self, class: ClassId, account: AccountId) -> Result<Option<Member>> {
        Ok(self.members_where("class = ? AND account = ?", (class, account))?.pop())
    }

    pub fn member_aliases(&self, class: ClassId) -> Result<Vec<(AccountId, String)>> {
        self.all("SELECT id, alias FROM members JOIN accounts ON id = account WHERE class = ?", [class], |row| {
            row.try_into()
        })
    }

    /// What a contest needs to know of each member.
    pub fn enrolments(&self, class: ClassId) -> Result<Vec<Enrolment>> {
        let sql = "SELECT id, alias, suspended, joined_at FROM members JOIN accounts ON id = account WHERE class = ?";
        self.all(sql, [class], |row| {
            let (account, alias, is_suspended, joined_at) = row.try_into()?;
            Ok(Enrolment { account, alias, is_suspended, joined_at })
        })
    }

    pub fn count_members(&self, class: ClassId) -> Result<u32> {
        Ok(self.one("SELECT count(*) FROM members WHERE class = ?", [class], first)?.unwrap_or(0))
    }

    pub fn memberships(&self, account: AccountId) -> Result<Vec<Member>> {
        self.members_where("account = ?", [account])
    }

    /// The members of a teacher's classes, or of every class.
    pub fn members_taught_by(&self, teacher: Option<AccountId>) -> Result<Vec<Member>> {
        self.members_where("?1 IS NULL OR class IN (SELECT class FROM teachers WHERE account = ?1)", [teacher])
    }

    /// Adds a member, or updates one. What `identity` doesn't hold is kept, and so is power already granted.
    pub fn put_member(
        &self,
        class: ClassId,
        account: AccountId,
        managed: bool,
        identity: &Identity,
        now: Millis,
    ) -> Result<()> {
        self.bring_back(class, account, now)?;
        let known = self.member(class, account)?.map(|member| member.identity).unwrap_or_default();
        let mut identity = known.merge(identity.clone());
        if identity.is_family_first.is_none() {
            identity.is_family_first = Some(self.count_name_orders(class)?.is_mostly_family_first());
        }
        self.upsert_member(class, account, managed, &identity, now)
    }

    /// Stores `identity` as it is, for an account that has no departure from `class`.
    pub fn upsert_member(
        &self,
        class: ClassId,
        account: AccountId,
        managed: bool,
        identity: &Identity,
        now: Millis,
    ) -> Result<()> {
        let Identity { name, given_name, family_name, student_id, email, username, canvas_id, section, .. } = identity;
        self.run(
            "INSERT INTO members (class, account, managed, name, given_name, family_name, student_id, email, username,
                 canvas_id, section, joined_at, family_first)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
             ON CONFLICT DO UPDATE SET managed = managed OR ?3, name = ?4, given_name = ?5, family_name = ?6,
                 student_id = ?7, email = ?8, username = ?9, canvas_id = ?10, section = ?11, family_first = ?13",
            params![
                class,
                account,
                managed,
                name,
                given_name,
                family_name,
                student_id,
                email,
                username,
                canvas_id,
                section,
                now,
                identity.is_family_first
            ],
        )
        .map(drop)
    }

    /// Unlike [`Self::put_member`], this empties what `identity` doesn't hold.
    pub fn correct_member(&self, class: ClassId, account: AccountId, identity: &Identity) -> Result<()> {
        let Identity { name, given_name, family_name, student_id, email, .. } = identity;
        self.run(
            "UPDATE members SET name = ?, given_name = ?, family_name = ?, student_id = ?, email = ?
             WHERE class = ? AND account = ?",
            params![name, given_name, family_name, student_id, email, class, account],
        )
        .map(drop)
    }

    /// `false` if the account didn't teach it.
    pub fn remove_teacher(&self, class: ClassId, account: AccountId) -> Result<bool> {
        Ok(self.run("DELETE FROM teachers WHERE class = ? AND account = ?", (class, account))? > 0)
    }

    fn former_members_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Member>> {
        let columns = accounts::COLUMNS;
        let sql = format!(
            "SELECT {columns}, departures.*, 0 AS managed FROM departures JOIN accounts ON id = account WHERE {condition}"
        );
        self.all(&sql, params, read_member)
    }

    /// Those who have left the class, as it knew them.
    pub fn former_members(&self, class: ClassId) -> Result<Vec<Member>> {
        self.former_members_where("class = ?", [class])
    }

    pub fn all_former_members(&self) -> Result<Vec<Member>> {
        self.former_members_where("true", [])
    }

    pub fn former_memberships(&self, account: AccountId) -> Result<Vec<Member>> {
        self.former_members_where("account = ?", [account])
    }

    /// Whether the student is a managed member of an open class that the account assists in.
    pub fn assists_with(&self, assistant: AccountId, student: AccountId) -> Result<bool> {
        self.any(
            "SELECT 1 FROM members JOIN classes ON id = class JOIN teachers USING (class)
             WHERE teachers.account = ? AND members.account = ? AND assists AND managed AND NOT archived",
            [assistant, student],
        )
    }

    /// Whether the student is a managed member of one of the teacher's classes, or else is in no open class and was
    /// created by that teacher.
    pub fn manages(&self, teacher: AccountId, student: AccountId) -> Result<bool> {
        self.any(
            "WITH open AS (SELECT class, managed FROM members JOIN classes ON id = class WHERE account = ?2 AND NOT archived)
             SELECT 1 FROM open JOIN teachers USING (class) WHERE teachers.account = ?1 AND managed AND NOT assists
             UNION ALL SELECT 1 FROM accounts WHERE id = ?2 AND created_by = ?1 AND NOT EXISTS (SELECT 1 FROM open)",
            [teacher, student],
        )
    }
}
