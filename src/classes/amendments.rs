//! Correcting a class: its name, its teachers, what it knows of a student, and its students' aliases.

use super::access::{existing, led_class, open_class, taught_class};
use super::corrections::{Correction, completed};
use super::naming::{make_way, rename};
use super::roster::{MAX_CELL, is_email, whole_name};
use crate::clock::{Clock, Zone};
use crate::decimal::check_scale;
use crate::error::{Result, error};
use crate::i18n::Lang;
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Alias, Label};
use crate::store::{Account, Change, Class, Db, Identity, Role, Store};
use crate::text;

/// What isn't given stays as it is. An empty id or email removes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemberEdit {
    pub name: Option<String>,
    pub student_id: Option<String>,
    pub email: Option<String>,
}

impl MemberEdit {
    fn cleaned(&self) -> [Option<String>; 3] {
        [&self.name, &self.student_id, &self.email].map(|typed| typed.as_deref().map(text::clean))
    }

    /// Fails if a detail that it gives is no good, whoever it is for.
    pub fn check(&self) -> Result<()> {
        let [name, id, email] = self.cleaned();
        if [&name, &id, &email].into_iter().flatten().any(|value| value.chars().count() > MAX_CELL) {
            Err(error!(Invalid, "detail-too-long", max = MAX_CELL))
        } else if name.is_some_and(|name| !name.contains(char::is_alphabetic)) {
            Err(error!(Invalid, "real-name-invalid", max = MAX_CELL))
        } else if let Some(email) = email.filter(|email| !email.is_empty() && !is_email(email)) {
            Err(error!(Invalid, "email-invalid", text = email))
        } else {
            Ok(())
        }
    }

    fn apply(&self, known: &Identity) -> Result<Identity> {
        if *self == Self::default() {
            return Err(error!(Usage, "nothing-to-change"));
        }
        self.check()?;
        let [name, id, email] = self.cleaned();
        let named = name.map_or_else(|| known.clone(), |name| completed(known, whole_name(&name)));
        let or_known =
            |typed: Option<String>, known: &Option<String>| typed.or(known.clone()).filter(|value| !value.is_empty());
        let Identity { name, given_name, family_name, .. } = named;
        let student_id = or_known(id, &known.student_id);
        let email = or_known(email, &known.email);
        Ok(Identity { name, given_name, family_name, student_id, email, ..known.clone() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AliasOrder {
    Lock,
    Unlock,
    /// Gives each student a generated one.
    Reset,
}

/// What isn't given stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClassSettings {
    pub scale: Option<f64>,
    pub shows_grades: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Post {
    Teacher,
    Assistant,
}

impl Post {
    pub fn of(assists: bool) -> Self {
        if assists { Self::Assistant } else { Self::Teacher }
    }

    pub fn given(self, login: &str, class: &str) -> Phrase {
        match self {
            Self::Teacher => phrase!("done-teacher-added", login = login, class = class),
            Self::Assistant => phrase!("done-assistant-added", login = login, class = class),
        }
    }
}

pub struct Amendments {
    store: Store,
    clock: Clock,
    zone: Zone,
    /// Of generated aliases.
    language: Lang,
}

impl Amendments {
    pub fn new(store: Store, clock: Clock, zone: Zone, language: Lang) -> Self {
        Self { store, clock, zone, language }
    }

    /// Returns the new name of an archived class that had this one.
    pub async fn rename(&self, actor: &Actor, class: &str, name: Label) -> Result<Option<String>> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let zone = self.zone;
        let write = move |db: &Db<'_>| {
            let class = led_class(&actor, db, &class)?;
            let is_respelled = text::fold(&class.name) == text::fold(name.as_str());
            let archived = if is_respelled { None } else { make_way(&actor, db, &name, now, zone)? };
            rename(&actor, db, class, &name, now).map(|()| archived)
        };
        self.store.write(write).await
    }

    /// No grade changes, so an archived class takes it too.
    pub async fn settle(
        &self,
        actor: &Actor,
        class: &str,
        ClassSettings { scale, shows_grades }: ClassSettings,
    ) -> Result<()> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let write = move |db: &Db<'_>| {
            let old = led_class(&actor, db, &class)?;
            scale.into_iter().try_for_each(check_scale)?;
            let new = Class {
                scale: scale.or(old.scale),
                shows_grades: shows_grades.unwrap_or(old.shows_grades),
                ..old.clone()
            };
            let changes = [
                (new.scale != old.scale).then(|| format!("--scale {}", new.term_scale())),
                (new.shows_grades != old.shows_grades)
                    .then(|| if new.shows_grades { "--show-grades" } else { "--hide-grades" }.into()),
            ];
            let changes: Vec<String> = changes.into_iter().flatten().collect();
            if !changes.is_empty() {
                db.audit(&actor.did("class settings", now).within(old.id).noting(changes.join(" ")))?;
            }
            db.update_class(&new)
        };
        self.store.write(write).await
    }

    /// With no `post`, they leave the class.
    pub async fn set_teacher(&self, actor: &Actor, class: &str, login: &str, post: Option<Post>) -> Result<()> {
        let actor = actor.clone();
        let class = class.to_owned();
        let login = login.to_owned();
        let now = self.clock.now();
        let write = move |db: &Db<'_>| {
            let class = taught_class(&actor, db, &class)?;
            let teacher = existing(db, &login)?;
            if post.is_some() || actor.id() != Some(teacher.id) {
                led_class(&actor, db, &class.name)?;
            }
            if teacher.role == Role::Student {
                return Err(error!(Invalid, "not-a-teacher", login = login));
            }
            let action = match post {
                Some(Post::Teacher) => "class teacher --add",
                Some(Post::Assistant) => "class teacher --add --assistant",
                None => "class teacher --remove",
            };
            match post {
                Some(post) => appoint(&actor, db, &class, &teacher, post)?,
                None => remove_teacher(&actor, db, &class, &teacher)?,
            }
            db.announce(Change::Class(class.id));
            db.audit(&actor.did(action, now).within(class.id).to(teacher.id))
        };
        self.store.write(write).await
    }

    /// The login stays, so that slips and scripts still work.
    pub async fn edit_member(
        &self,
        actor: &Actor,
        class: &str,
        login: &str,
        edit: MemberEdit,
    ) -> Result<Vec<Correction>> {
        let actor = actor.clone();
        let class = class.to_owned();
        let login = login.to_owned();
        let now = self.clock.now();
        let write = move |db: &Db<'_>| {
            let class = open_class(&actor, db, &class)?;
            let account = existing(db, &login)?;
            let (own, others): (Vec<_>, Vec<_>) =
                db.members(class.id)?.into_iter().partition(|member| member.account.id == account.id);
            let known = &own
                .first()
                .ok_or_else(|| error!(Invalid, "not-in-class", name = &login, class = &class.name))?
                .identity;
            let identity = edit.apply(known)?;
            let has_the_id =
                |other: &Identity| Some(other.student_id.as_ref()?.eq_ignore_ascii_case(identity.student_id.as_ref()?));
            if let Some(other) = others.iter().find(|other| has_the_id(&other.identity) == Some(true)) {
                return Err(error!(Invalid, "id-taken", login = &other.account.login));
            }
            db.correct_member(class.id, account.id, &identity)?;
            // The log outlives a deleted account, so it holds no name, id or email.
            let flags = [(&edit.name, "--name"), (&edit.student_id, "--id"), (&edit.email, "--email")];
            let flags: Vec<&str> =
                flags.into_iter().filter(|(given, _)| given.is_some()).map(|(_, flag)| flag).collect();
            db.audit(&actor.did("class edit", now).within(class.id).to(account.id).noting(flags.join(" ")))?;
            Ok(Correction::between(&account.login, known, &identity))
        };
        self.store.write(write).await
    }

    /// A reset passes over students whom another teacher manages. Returns how many it renamed.
    pub async fn order_aliases(&self, actor: &Actor, class: &str, order: AliasOrder) -> Result<usize> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let lang = self.language;
        let write = move |db: &Db<'_>| {
            let class = open_class(&actor, db, &class)?;
            let mut renamed = 0;
            let (action, aliases_locked) = match order {
                AliasOrder::Lock => ("class aliases --lock", true),
                AliasOrder::Unlock => ("class aliases --unlock", false),
                AliasOrder::Reset => ("class aliases --reset", class.aliases_locked),
            };
            for member in db.members(class.id)?.into_iter().filter(|_| order == AliasOrder::Reset) {
                if actor.manages(db, &member.account)? {
                    Alias::generate(db, lang)?.give_to(db, member.account.id)?;
                    renamed += 1;
                }
            }
            db.audit(&actor.did(action, now).within(class.id))?;
            db.update_class(&Class { aliases_locked, ..class }).map(|()| renamed)
        };
        self.store.write(write).await
    }
}

/// Making an assistant of a teacher takes the same right as removing them.
fn appoint(actor: &Actor, db: &Db<'_>, class: &Class, account: &Account, post: Post) -> Result<()> {
    let is_staff = db.teachers(class.id)?.contains(&account.id);
    let present = is_staff.then_some(Post::of(db.assistants(class.id)?.contains(&account.id)));
    if present == Some(post) {
        return Ok(());
    }
    if post == Post::Assistant && account.role == Role::Admin {
        return Err(error!(Invalid, "admin-is-no-assistant", login = &account.login));
    }
    if present == Some(Post::Teacher) {
        remove_teacher(actor, db, class, account)?;
    }
    db.put_staff(class.id, account.id, post == Post::Assistant)
}

/// A colleague can leave, the owner can remove a colleague, and only an admin can remove the owner.
fn remove_teacher(actor: &Actor, db: &Db<'_>, class: &Class, teacher: &Account) -> Result<()> {
    let owner = db.owner_of(class.id)?;
    if !actor.is_admin() && owner == Some(teacher.id) {
        return Err(error!(Forbidden, "owner-stays", login = &teacher.login, class = &class.name));
    }
    if !actor.is_admin() && actor.id() != owner && actor.id() != Some(teacher.id) {
        return Err(error!(Forbidden, "only-owner-removes", class = &class.name));
    }
    if db.remove_teacher(class.id, teacher.id)? {
        Ok(())
    } else {
        Err(error!(Invalid, "not-in-class", name = &teacher.login, class = &class.name))
    }
}
