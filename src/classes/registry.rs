//! Classes: who teaches them, who is in them, and their sign-up codes.

use super::access::{RealNames, existing, has_claim_to, led_class, may_adopt, open_class, real_names, taught_class};
use super::moving;
use super::naming::make_way;
use super::sorting::members_by_name;
use crate::clock::{Clock, Millis, Zone};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Claim, Label, Sight, codes};
use crate::store::AccountId;
use crate::store::{Account, Change, Class, ClassId, Db, Identity, Member, PlayId, Role, Store};

pub struct ClassSummary {
    pub class: Class,
    /// Their logins.
    pub teachers: Vec<String>,
    pub assistants: Vec<String>,
    pub students: u32,
}

pub struct Classes {
    store: Store,
    clock: Clock,
    zone: Zone,
}

impl Classes {
    pub fn new(store: Store, clock: Clock, zone: Zone) -> Self {
        Self { store, clock, zone }
    }

    /// Also returns the new name of an archived class that had this one.
    pub async fn create(&self, actor: &Actor, name: Label, teacher: Option<String>) -> Result<(Class, Option<String>)> {
        actor.require_staff()?;
        let actor = actor.clone();
        let now = self.clock.now();
        let zone = self.zone;
        let create = move |db: &Db<'_>| {
            actor.require_staff()?;
            let archived = make_way(&actor, db, &name, now, zone)?;
            let teacher = teacher.map(|name| existing(db, &name)).transpose()?.or_else(|| actor.account().cloned());
            let class = db.add_class(name.as_str())?;
            if let Some(teacher) = teacher {
                if Some(teacher.id) != actor.id() {
                    actor.require_admin()?;
                }
                if teacher.role == Role::Student {
                    return Err(error!(Invalid, "not-a-teacher", login = teacher.login));
                }
                db.add_teacher(class.id, teacher.id)?;
            }
            db.audit(&actor.did("class create", now).within(class.id)).map(|()| (class, archived))
        };
        self.store.write(create).await
    }

    pub async fn taught(&self, actor: &Actor, class: &str) -> Result<Class> {
        let actor = actor.clone();
        let class = class.to_owned();
        self.store.read(move |db| taught_class(&actor, db, &class)).await
    }

    /// Whether the actor is a teacher of any of these, and not only an assistant.
    pub async fn leads_any(&self, actor: &Actor, classes: Vec<ClassId>) -> Result<bool> {
        let actor = actor.clone();
        let sight = self.store.read(move |db| Sight::of(&actor, db)).await?;
        Ok(classes.into_iter().any(|class| sight.leads(class)))
    }

    /// Whether the actor assists in a class of one of these students, and leads none.
    pub async fn only_assists_with(&self, actor: &Actor, students: Vec<AccountId>) -> Result<bool> {
        let actor = actor.clone();
        let read = move |db: &Db<'_>| {
            let sight = Sight::of(&actor, db)?;
            let mut classes = Vec::new();
            for student in students {
                classes.extend(db.classes_of(student)?.into_iter().map(|class| class.id));
            }
            Ok(classes.iter().any(|&it| sight.has_class(it)) && !classes.iter().any(|&it| sight.leads(it)))
        };
        self.store.read(read).await
    }

    /// Like [`Self::only_assists_with`], for whoever played a game.
    pub async fn only_assists_at(&self, actor: &Actor, play: PlayId) -> Result<bool> {
        let stored = self.store.list(move |db| db.play(play)).await?;
        let players = stored.iter().flat_map(|stored| stored.owner.accounts()).collect();
        self.only_assists_with(actor, players).await
    }

    pub async fn real_names(&self, actor: &Actor) -> Result<RealNames> {
        let actor = actor.clone();
        self.store.list(move |db| real_names(&actor, db)).await.map(RealNames)
    }

    /// What to ask first, if giving a class this name would rename an archived one.
    pub async fn question_before_naming(
        &self,
        actor: &Actor,
        name: &Label,
        own: Option<ClassId>,
    ) -> Result<Option<Phrase>> {
        actor.require_staff()?;
        let name = name.clone();
        let holder = self.store.read(move |db| db.class_by_name(name.as_str())).await?;
        let holder = holder.filter(|holder| holder.archived && Some(holder.id) != own);
        Ok(holder.map(|holder| phrase!("confirm-take-name", class = holder.name)))
    }

    /// What to ask first, if bringing this account into a class would make it a teacher there.
    pub async fn question_before_adding(&self, actor: &Actor, class: &str, name: &str) -> Result<Option<Phrase>> {
        let class = self.taught(actor, class).await?;
        let name = name.to_owned();
        let account = self.store.read(move |db| existing(db, &name)).await?;
        let would_teach = account.role != Role::Student && actor.is_admin();
        Ok(would_teach.then(|| phrase!("confirm-add-staff", login = account.login, class = class.name)))
    }

    /// The classes, archived or not, that show the actor their grades.
    pub async fn showing_grades(&self, actor: &Actor) -> Result<Vec<String>> {
        let account = actor.require_account()?.id;
        let classes = self.store.read(move |db| db.classes_of(account)).await?;
        let shows = |class: &Class| class.shows_grades && actor.pass().is_none_or(|pass| pass.class == class.id);
        Ok(classes.into_iter().filter(shows).map(|class| class.name).collect())
    }

    /// The classes that the actor may manage.
    pub async fn list(&self, actor: &Actor) -> Result<Vec<ClassSummary>> {
        actor.require_staff()?;
        let teacher = actor.teacher();
        let list = move |db: &Db<'_>| {
            let mut summaries = Vec::new();
            for class in teacher.map_or_else(|| db.classes(), |id| db.classes_of(id))? {
                let assisting = db.assistants(class.id)?;
                let [mut teachers, mut assistants] = [Vec::new(), Vec::new()];
                for id in db.teachers(class.id)? {
                    let logins = if assisting.contains(&id) { &mut assistants } else { &mut teachers };
                    logins.extend(db.account(id)?.map(|account| account.login));
                }
                summaries.push(ClassSummary { students: db.count_members(class.id)?, class, teachers, assistants });
            }
            Ok(summaries)
        };
        self.store.list(list).await
    }

    /// The open classes that the actor teaches or belongs to.
    pub async fn own_names(&self, actor: &Actor) -> Result<Vec<String>> {
        let account = actor.require_account()?.id;
        let classes = self.store.read(move |db| db.classes_of(account)).await?;
        let is_theirs = |class: &Class| !class.archived && actor.pass().is_none_or(|pass| pass.class == class.id);
        Ok(classes.into_iter().filter(is_theirs).map(|class| class.name).collect())
    }

    /// Students join as members. An admin can also add teachers. Returns how many were not in the class before.
    pub async fn add(&self, actor: &Actor, class: &str, names: Vec<String>) -> Result<usize> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let add = move |db: &Db<'_>| {
            let class = open_class(&actor, db, &class)?;
            let mut added_count = 0;
            for name in names {
                let account = existing(db, &name)?;
                let is_new = db.classes_of(account.id)?.iter().all(|known| known.id != class.id);
                if account.role != Role::Student {
                    actor.require_admin()?;
                    db.add_teacher(class.id, account.id)?;
                } else if has_claim_to(&actor, db, &account)? {
                    let is_managed = may_adopt(&actor, db, &account)?;
                    db.put_member(
                        class.id,
                        account.id,
                        is_managed,
                        &known_identity(&actor, db, &account, &class)?,
                        now,
                    )?;
                } else {
                    return Err(error!(Forbidden, "anothers-student", name = name));
                }
                if is_new {
                    added_count += 1;
                    db.audit(&actor.did("class add", now).within(class.id).to(account.id))?;
                }
            }
            db.announce(Change::Class(class.id));
            Ok(added_count)
        };
        self.store.write(add).await
    }

    pub async fn remove(&self, actor: &Actor, class: &str, names: Vec<String>) -> Result<()> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let remove = move |db: &Db<'_>| {
            let class = open_class(&actor, db, &class)?;
            for name in names {
                let account = existing(db, &name)?;
                let was_in_class = if account.role == Role::Student {
                    db.remove_member(class.id, account.id, now)?
                } else {
                    actor.require_admin()?;
                    db.remove_teacher(class.id, account.id)?
                };
                if !was_in_class {
                    return Err(error!(Invalid, "not-in-class", name = name, class = &class.name));
                }
                db.audit(&actor.did("class remove", now).within(class.id).to(account.id))?;
            }
            db.announce(Change::Class(class.id));
            Ok(())
        };
        self.store.write(remove).await
    }

    /// Their grades go with them.
    pub async fn move_student(&self, actor: &Actor, from: &str, login: &str, to: &str) -> Result<()> {
        let actor = actor.clone();
        let [from, login, to] = [from, login, to].map(String::from);
        let now = self.clock.now();
        self.store.write(move |db| moving::move_student(&actor, db, &login, [&from, &to], now)).await
    }

    /// By family name.
    pub async fn members(&self, actor: &Actor, class: &str) -> Result<(Class, Vec<Member>)> {
        let actor = actor.clone();
        let class = class.to_owned();
        let list = move |db: &Db<'_>| {
            let class = taught_class(&actor, db, &class)?;
            let members = members_by_name(db, class.id)?;
            Ok((class, members))
        };
        self.store.list(list).await
    }

    /// Opens sign-up and returns the code, which stays the same while it is open; or closes it.
    pub async fn set_code(&self, actor: &Actor, class: &str, open: bool) -> Result<Option<String>> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let set = move |db: &Db<'_>| {
            let mut class = open_class(&actor, db, &class)?;
            if class.code.is_some() != open {
                class.code = open.then(|| codes::draw(2));
                db.update_class(&class)?;
                db.audit(&actor.did(if open { "class code" } else { "class code --close" }, now).within(class.id))?;
            }
            Ok(class.code)
        };
        self.store.write(set).await
    }

    /// For the start of a contest, which a teacher of any of its classes may give. Returns whether any was open.
    pub async fn close_codes(&self, actor: &Actor, classes: Vec<ClassId>) -> Result<bool> {
        let actor = actor.clone();
        let now = self.clock.now();
        let open = self.store.read(|db| db.classes().map(|all| all.into_iter().filter(|class| class.code.is_some())));
        let open: Vec<ClassId> = open.await?.map(|class| class.id).filter(|id| classes.contains(id)).collect();
        if open.is_empty() {
            return Ok(false);
        }
        let close = move |db: &Db<'_>| {
            actor.require_staff()?;
            for class in db.classes()?.into_iter().filter(|class| open.contains(&class.id)) {
                db.audit(&actor.did("class code --close", now).within(class.id))?;
                db.update_class(&Class { code: None, ..class })?;
            }
            Ok(true)
        };
        self.store.write(close).await
    }

    /// A signed-in student joins with the class's code, and so agrees that its teachers manage the account.
    pub async fn join(&self, actor: &Actor, claim: Option<Claim>) -> Result<String> {
        actor.refuse_pass()?;
        if actor.require_account()?.role != Role::Student {
            return Err(error!(Forbidden, "students-only"));
        }
        let spent = || error!(Invalid, "code-spent");
        let Some(Claim::Class { code, .. }) = claim else { return Err(spent()) };
        let actor = actor.clone();
        let now = self.clock.now();
        let join = move |db: &Db<'_>| {
            let account = actor.require_account()?.id;
            let class = db.class_by_code(&code)?.ok_or_else(spent)?;
            let memberships = db.memberships(account)?;
            let is_new =
                memberships.iter().all(|member| member.class != class.id) && !db.has_left(class.id, account)?;
            let known = memberships.into_iter().map(|member| member.identity).find(|it| is_new && it.name.is_some());
            let Identity { name, given_name, family_name, is_family_first, .. } = known.unwrap_or_default();
            let identity = Identity { name, given_name, family_name, is_family_first, ..Identity::default() };
            db.put_member(class.id, account, true, &identity, now)?;
            db.announce(Change::Class(class.id));
            Ok(class.name)
        };
        self.store.write(join).await
    }

    /// Closes a term: nobody plays for the class, signs up or uses its passes. No grade changes.
    pub async fn archive(&self, actor: &Actor, class: &str, archived: bool) -> Result<()> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let archive = move |db: &Db<'_>| {
            let class = led_class(&actor, db, &class)?;
            db.audit(
                &actor.did(if archived { "class archive" } else { "class archive --undo" }, now).within(class.id),
            )?;
            db.announce(Change::Class(class.id));

            let archived_at = archived.then(|| class.archived_at.unwrap_or(now));
            db.update_class(&Class { archived, archived_at, code: None, ..class })
        };
        self.store.write(archive).await
    }
}

/// Makes a class with another's settings and staff. Returns the new name of an archived class that had this one.
pub fn copy_class(
    actor: &Actor,
    db: &Db<'_>,
    original: ClassId,
    name: &Label,
    now: Millis,
    zone: Zone,
) -> Result<Option<String>> {
    let original = db.class(original)?.ok_or_else(|| error!(NotFound, "no-such-page"))?;
    let Class { id, aliases_locked, scale, shows_grades, .. } = led_class(actor, db, &original.name)?;
    let archived = make_way(actor, db, name, now, zone)?;
    let class = Class { aliases_locked, scale, shows_grades, ..db.add_class(name.as_str())? };
    db.update_class(&class)?;
    let assistants = db.assistants(id)?;
    for account in db.teachers(id)? {
        db.put_staff(class.id, account, assistants.contains(&account))?;
    }
    db.audit(&actor.did("class copy", now).within(class.id).noting(original.name))?;
    Ok(archived)
}

/// What the actor already knows of a student from another of their classes.
fn known_identity(actor: &Actor, db: &Db<'_>, account: &Account, class: &Class) -> Result<Identity> {
    let mut known = Identity::default();
    if db.has_left(class.id, account.id)? {
        // The class has kept its own.
        return Ok(known);
    }
    for member in db.memberships(account.id)? {
        if member.class == class.id {
            return Ok(member.identity);
        }
        if Sight::of(actor, db)?.has_class(member.class) {
            known = Identity { section: None, ..member.identity };
        }
    }
    Ok(known)
}
