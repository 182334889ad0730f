//! Changing a class's own column for a contest: its weight, and its marks and excuses.

use std::sync::Arc;

use super::formula::check_weight;
use crate::classes::{any_class, open_class};
use crate::clock::Clock;
use crate::contests::access::taught_classes;
use crate::contests::registry::Registry;
use crate::contests::room::amendment::Amendment;
use crate::contests::room::shared::Room;
use crate::contests::setup::naming;
use crate::contests::setup::voiding::reason_of;
use crate::contests::state::State;
use crate::decimal::{self, compute_share};
use crate::error::{Result, error};
use crate::people::{Actor, Sight, find_account};
use crate::store::{AccountId, Change, Class, ClassId, Contest, ContestId, Db, Exception, Ruling, Store};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Grade(f64),
    Excused,
}

impl Mark {
    pub fn within(self, scale: f64) -> Result<Self> {
        match self {
            Self::Grade(grade) if !(0.0..=scale).contains(&grade) => {
                Err(error!(Invalid, "mark-out-of-range", scale = scale))
            }
            _ => Ok(self),
        }
    }

    pub fn parse(typed: &str) -> Result<Self> {
        if ["excused", "justificado", "justificada"].contains(&typed.trim().to_lowercase().as_str()) {
            return Ok(Self::Excused);
        }
        if typed.contains(char::is_alphabetic) {
            return Err(error!(Usage, "mark-unreadable", text = typed));
        }
        decimal::parse(typed).map(Self::Grade)
    }
}

/// A contest's column in one or more gradebooks.
#[derive(Clone)]
pub struct ColumnRef {
    pub room: Arc<Room>,
    pub classes: Vec<ClassId>,
    /// Whether `classes` came from the contest's name, which also finds a student who was moved out of them.
    follows_transfers: bool,
}

impl ColumnRef {
    pub fn new(room: Arc<Room>, class: ClassId) -> Self {
        Self { room, classes: vec![class], follows_transfers: false }
    }
}

/// Returns whether `contest` is a column of `class`'s gradebook. With an `account`, also whether it is for them.
fn has_column(db: &Db<'_>, contest: &Contest, class: ClassId, account: Option<AccountId>) -> Result<bool> {
    if contest.has_class(class) {
        return Ok(!contest.is_deleted);
    }
    Ok(db.carried_to(class)?.iter().any(|it| it.contest == contest.id && account.is_none_or(|id| id == it.account)))
}

/// Fails unless `actor` teaches the class, and it is not archived.
fn require_open_class(actor: &Actor, db: &Db<'_>, id: ClassId) -> Result<Class> {
    open_class(actor, db, &db.class(id)?.ok_or_else(|| error!(NotFound, "no-such-page"))?.name)
}

/// With no `classes`, it sets the weight in each of the contest's open classes that `actor` teaches.
pub fn write_weight(
    actor: &Actor,
    db: &Db<'_>,
    contest: &Contest,
    classes: &[ClassId],
    weight: f64,
) -> Result<Vec<ClassId>> {
    check_weight(weight)?;
    let mut classes = classes.to_vec();
    if classes.is_empty() {
        let taught = taught_classes(actor, db, contest)?;
        let has_open_class = taught.iter().any(|class| !class.archived);
        classes.extend(taught.iter().filter(|class| !class.archived || !has_open_class).map(|class| class.id));
    }
    for &class in &classes {
        require_open_class(actor, db, class)?;
        if !has_column(db, contest, class, None)? {
            return Err(naming::not_found(&contest.name, false));
        }
        db.set_weight(contest.id, class, weight)?;
    }
    db.announce(Change::GradeItem(contest.id));
    Ok(classes)
}

/// Returns the student, and those of their classes whose column `actor` means and may change. There is at least one.
fn find_cells(
    actor: &Actor,
    db: &Db<'_>,
    contest: &Contest,
    column: &ColumnRef,
    login: &str,
) -> Result<(AccountId, Vec<ClassId>)> {
    let named_classes = if column.follows_transfers {
        taught_classes(actor, db, contest)?
    } else {
        column.classes.iter().map(|&id| require_open_class(actor, db, id)).collect::<Result<_>>()?
    };
    let names: Vec<&str> = named_classes.iter().map(|class| class.name.as_str()).collect();
    let not_in_class = || error!(Invalid, "not-in-class", name = login, class = names.join(", "));
    let account = find_account(db, login)?.ok_or_else(not_in_class)?.id;
    let sight = Sight::of(actor, db)?;
    let mut classes = Vec::new();
    for class in db.classes_of(account)? {
        if sight.leads(class.id)
            && db.member(class.id, account)?.is_some()
            && has_column(db, contest, class.id, Some(account))?
        {
            classes.push(class);
        }
    }
    let is_named = |class: &Class| column.classes.contains(&class.id);
    if !column.follows_transfers || classes.iter().any(is_named) {
        classes.retain(is_named);
    }
    let open_classes: Vec<ClassId> = classes.iter().filter(|class| !class.archived).map(|class| class.id).collect();
    match classes.first() {
        None => Err(not_in_class()),
        Some(class) if open_classes.is_empty() => Err(error!(Invalid, "class-is-archived", class = &class.name)),
        Some(_) => Ok((account, open_classes)),
    }
}

/// Returns the contests that `name` can mean in `class`'s gradebook: `NAME`, or `CLASS/NAME` as a column is headed.
fn match_columns(db: &Db<'_>, class: &Class, name: &str, login: Option<&str>) -> Result<Vec<(ContestId, String)>> {
    let account = login.map(|login| find_account(db, login)).transpose()?.flatten().map(|account| account.id);
    let (prefix, name) = name.split_once('/').map_or((None, name), |(prefix, name)| (Some(prefix), name));
    let is_same = |one: &str, other: &str| text::fold(one.trim()) == text::fold(other);
    let mut matches = Vec::new();
    for contest in db.contests_named(name, false)?.into_iter().filter(|contest| contest.has_class(class.id)) {
        let has_class = |named: &str| contest.classes.iter().any(|(_, own)| is_same(named, own));
        if prefix.is_none_or(|prefix| prefix.split('+').all(has_class)) {
            return Ok(vec![(contest.id, contest.full_name())]);
        }
    }
    for carried in db.carried_to(class.id)?.into_iter().filter(|it| account.is_none_or(|id| id == it.account)) {
        let contest = db.require_contest(carried.contest)?.contest;
        let is_match = is_same(name, &contest.name) && prefix.is_none_or(|prefix| is_same(prefix, &carried.from));
        if is_match && matches.iter().all(|(id, _)| *id != contest.id) {
            matches.push((contest.id, format!("{}/{}", carried.from, contest.name)));
        }
    }
    Ok(matches)
}

pub struct GradeItemEditor {
    store: Store,
    clock: Clock,
    registry: Arc<Registry>,
}

impl GradeItemEditor {
    pub fn new(store: Store, clock: Clock, registry: Arc<Registry>) -> Self {
        Self { store, clock, registry }
    }

    /// Returns the column in the classes before `name`'s slash, or else in all of `room`'s classes.
    pub async fn find_named_column(&self, room: Arc<Room>, name: &str) -> Result<ColumnRef> {
        let name = name.to_owned();
        let mut classes = self.store.read(move |db| Ok(naming::split(db, &name)?.0)).await?;
        if classes.is_empty() {
            classes.extend(room.contest().class_ids());
        }
        Ok(ColumnRef { room, classes, follows_transfers: true })
    }

    /// Finds a column of one class's gradebook, even if the class that it came from is deleted. With a `login`, only
    /// among that student's.
    pub async fn find_column_in(
        &self,
        actor: &Actor,
        class: &str,
        name: &str,
        login: Option<&str>,
    ) -> Result<ColumnRef> {
        actor.require_staff()?;
        let (actor, class, name, login) = (actor.clone(), class.to_owned(), name.to_owned(), login.map(String::from));
        let find = move |db: &Db<'_>| {
            let class = require_open_class(&actor, db, any_class(db, &class)?.id)?;
            match &match_columns(db, &class, &name, login.as_deref())?[..] {
                [] => Err(naming::not_found(&name, false)),
                [(contest, _)] => Ok((*contest, class.id)),
                matches => {
                    let choices: Vec<&str> = matches.iter().map(|(_, title)| title.as_str()).collect();
                    Err(error!(Invalid, "contest-ambiguous", contest = name, choices = choices.join(", ")))
                }
            }
        };
        let (contest, class) = self.store.list(find).await?;
        Ok(ColumnRef::new(self.registry.get(contest).await?, class))
    }

    /// Sets them all, or none.
    pub async fn set_weights(&self, actor: &Actor, weights: Vec<(ColumnRef, f64)>) -> Result<()> {
        actor.require_staff()?;
        let (actor, now) = (actor.clone(), self.clock.now());
        let write = move |db: &Db<'_>| {
            for (ColumnRef { room, classes, .. }, weight) in &weights {
                let contest = room.contest();
                let entry = actor.did("contest edit", now).noting(format!("{} --weight {weight}", contest.name));
                for class in write_weight(&actor, db, &contest, classes, *weight)? {
                    db.audit(&entry.clone().within(class))?;
                }
            }
            Ok(())
        };
        self.store.write(write).await
    }

    /// A grade is out of `scale`, or else out of the column's own. Returns the scale that it was taken to be on.
    pub async fn set_mark(
        &self,
        actor: &Actor,
        column: &ColumnRef,
        login: &str,
        (mark, scale): (Mark, Option<f64>),
        reason: &str,
    ) -> Result<f64> {
        actor.require_staff()?;
        let (actor, target, login, reason) = (actor.clone(), column.clone(), login.to_owned(), reason.to_owned());
        let check = move |db: &Db<'_>, state: &State| {
            let (account, classes) = find_cells(&actor, db, &state.contest, &target, &login)?;
            let item_scale = classes.first().and_then(|class| state.grade_items.get(class)?.scale);
            let scale = scale.or(item_scale).unwrap_or(state.contest.formula.scale);
            let (share, value) = match mark.within(scale)? {
                Mark::Excused => (None, "excused".into()),
                Mark::Grade(grade) => (Some(compute_share(grade, scale)), format!("{grade}/{scale}")),
            };
            let reason = reason_of(&reason)?;
            let detail = format!("{} {value} {reason}", state.contest.name);
            for &class in &classes {
                let ruling = Ruling { share, reason: reason.clone(), author_class: class };
                db.set_ruling(state.contest.id, class, account, Some(&ruling))?;
                db.audit(&actor.did("contest mark", state.progress.seen_at).within(class).to(account).noting(&detail))?;
            }
            Ok((update_exclusion(db, state, account, &classes, share), scale))
        };
        column.room.amend_and_tell(check).await
    }

    /// The grade is again the one that was earned.
    pub async fn remove_mark(&self, actor: &Actor, column: &ColumnRef, login: &str) -> Result<()> {
        actor.require_staff()?;
        let (actor, target, login) = (actor.clone(), column.clone(), login.to_owned());
        let check = move |db: &Db<'_>, state: &State| {
            let (account, mut classes) = find_cells(&actor, db, &state.contest, &target, &login)?;
            classes.retain(|class| state.grade_items.get(class).is_some_and(|it| it.rulings.contains_key(&account)));
            if classes.is_empty() {
                return Err(error!(Invalid, "not-marked"));
            }
            let entry =
                actor.did("contest mark --undo", state.progress.seen_at).to(account).noting(&state.contest.name);
            for &class in &classes {
                db.set_ruling(state.contest.id, class, account, None)?;
                db.audit(&entry.clone().within(class))?;
            }
            Ok(update_exclusion(db, state, account, &classes, None))
        };
        column.room.amend(check).await
    }
}

/// Returns the amendment for a mark of `share` in `classes`. Only the class that the student played for decides whether
/// their score can be its best.
fn update_exclusion(
    db: &Db<'_>,
    state: &State,
    account: AccountId,
    classes: &[ClassId],
    share: Option<f64>,
) -> Amendment {
    db.announce(Change::GradeItem(state.contest.id));
    let played_for =
        state.teams.team_of(account).and_then(|team| state.class_of_team(team)).or(state.class_of(account));
    let old = state.allowances.exception(account);
    let is_deciding = played_for.is_some_and(|class| classes.contains(&class));
    let is_marked_down = if is_deciding { share.is_some_and(|share| share < 1.0) } else { old.is_marked_down };
    Amendment::SetException(account, Exception { is_marked_down, ..old })
}
