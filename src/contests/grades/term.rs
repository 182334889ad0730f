//! A class's term: the gradebook that is handed in.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use rust_decimal::Decimal;

use super::discretion::hide_what_colleagues_set;
use super::sheet::{Grade, Sheet, Status};
use crate::classes::{members_by_name, own_classes, taught_class};
use crate::contests::registry::Registry;
use crate::contests::state::State;
use crate::decimal::{check_scale, exact, hundredths};
use crate::error::{Result, error};
use crate::people::Actor;
use crate::store::{AccountId, Allowance, Class, ClassId, ContestId, Db, Member, Saver, Store};

pub struct Gradebook {
    pub class: String,
    pub class_id: ClassId,
    /// Of the totals, and of the grades as they are shown.
    pub scale: f64,
    /// The oldest first.
    pub columns: Vec<Column>,
    /// By family name.
    pub rows: Vec<TermRow>,
    pub is_unsaved: bool,
}

pub struct Column {
    pub sheet: Sheet,
    /// Whether the reader can open the contest itself, which they may not if a moved student brought it.
    pub has_page: bool,
    /// Set for another class's contest.
    brought: Option<Brought>,
}

/// Who brought a contest along when they were moved, and from where.
#[derive(Default)]
struct Brought {
    from: String,
    by: HashSet<AccountId>,
}

pub struct TermRow {
    pub member: Member,
    /// One for each column, on its contest's scale.
    pub grades: Vec<Grade>,
    pub total: Option<f64>,
}

fn mean(grades: impl Iterator<Item = f64>) -> Option<f64> {
    let grades: Vec<Decimal> = grades.map(exact).collect();
    grades.iter().sum::<Decimal>().checked_div(grades.len().into()).map(hundredths)
}

impl Gradebook {
    /// A grade on the gradebook's scale. An absence is 0.
    pub fn shown(&self, grade: &Grade) -> Option<f64> {
        Some(hundredths(grade.share().or(grade.get_counted_share())? * exact(self.scale)))
    }

    /// Of a column's grades as they are shown.
    pub fn mean(&self, column: usize) -> Option<f64> {
        mean(self.rows.iter().filter_map(|row| self.shown(&row.grades[column])))
    }

    pub fn mean_total(&self) -> Option<f64> {
        mean(self.rows.iter().filter_map(|row| row.total))
    }

    /// How a student's total is reached, as arithmetic. `None` if nothing counts for them.
    pub fn working(&self, row: &TermRow) -> Option<String> {
        let mut terms = Vec::new();
        let mut weights = Decimal::ZERO;
        for (Column { sheet, .. }, grade) in self.columns.iter().zip(&row.grades) {
            if sheet.is_counted() && grade.counted().is_some() {
                let shown = self.shown(grade)?;
                let weight = sheet.grading.weight;
                terms.push(if weight == 1.0 { shown.to_string() } else { format!("{shown} × {weight}") });
                weights += exact(weight);
            }
        }
        Some(format!("({}) ÷ {} = {}", terms.join(" + "), weights.normalize(), row.total?))
    }

    /// A login finds only a member of the class.
    pub fn row_of(&self, login: &str) -> Result<&TermRow> {
        let found = self.rows.iter().find(|row| row.member.account.login.eq_ignore_ascii_case(login.trim()));
        found.ok_or_else(|| error!(NotFound, "not-in-class", name = login, class = &self.class))
    }
}

impl Column {
    /// The contest's name, with its class if that is another.
    pub fn title(&self) -> String {
        match &self.brought {
            Some(brought) => format!("{}/{}", brought.from, self.sheet.contest.name),
            None => self.sheet.contest.name.clone(),
        }
    }

    /// Another class's contest is only for those who brought it.
    pub fn is_for(&self, account: AccountId) -> bool {
        self.brought.as_ref().is_none_or(|brought| brought.by.contains(&account) && self.sheet.concerns(account))
    }

    fn grade(&self, account: AccountId) -> Grade {
        if self.is_for(account) { self.sheet.grade(account) } else { Grade::not_member() }
    }
}

/// The weighted mean of the grades that count, each as a share of its scale.
fn total(columns: &[Column], grades: &[Grade], scale: f64) -> Option<f64> {
    let mut earned = Decimal::ZERO;
    let mut weights = Decimal::ZERO;
    for (Column { sheet, .. }, grade) in columns.iter().zip(grades) {
        if sheet.is_counted()
            && let Some(share) = grade.get_counted_share()
        {
            let weight = exact(sheet.grading.weight);
            earned += share * weight;
            weights += weight;
        }
    }
    Some(hundredths(earned.checked_div(weights)? * exact(scale)))
}

fn showing_class(student: &Actor, db: &Db<'_>, name: String) -> Result<Class> {
    let class = own_classes(student, db, Some(name))?.pop().filter(|class| class.shows_grades);
    class.ok_or_else(|| error!(Forbidden, "grades-not-shown"))
}

/// A student sees no reason for a mark, and no grade that is provisional or that would spoil a reveal.
fn withhold(columns: &[Column], grades: &mut [Grade]) {
    for (column, grade) in columns.iter().zip(grades) {
        grade.ruling = None;
        grade.allowance = Allowance::default();
        if column.sheet.is_frozen || grade.status == Status::Open {
            *grade = Grade::not_member();
            grade.status = Status::Open;
        }
    }
}

pub struct Terms {
    store: Store,
    saver: Arc<Saver>,
    registry: Arc<Registry>,
}

impl Terms {
    pub fn new(store: Store, saver: Arc<Saver>, registry: Arc<Registry>) -> Self {
        Self { store, saver, registry }
    }

    /// With no `scale`, on the class's.
    pub async fn gradebook(&self, actor: &Actor, class: &str, scale: Option<f64>) -> Result<Gradebook> {
        let asker = actor.clone();
        let name = class.to_owned();
        self.read(actor, move |db| taught_class(&asker, db, &name), scale).await
    }

    /// A gradebook of one student, for their teachers. They get it themselves if their class shows grades.
    pub async fn report(&self, actor: &Actor, class: &str, login: &str) -> Result<Gradebook> {
        let is_own =
            !actor.is_staff() && actor.account().is_some_and(|own| own.login.eq_ignore_ascii_case(login.trim()));
        let asker = actor.clone();
        let name = class.to_owned();
        let find =
            move |db: &Db<'_>| if is_own { showing_class(&asker, db, name) } else { taught_class(&asker, db, &name) };
        let mut term = self.read(actor, find, None).await?;
        let account = term.row_of(login)?.member.account.id;
        term.rows.retain(|row| row.member.account.id == account);
        for row in &mut term.rows {
            if is_own {
                withhold(&term.columns, &mut row.grades);
            }
            let mut is_theirs = term.columns.iter().map(|column| column.is_for(account));
            row.grades.retain(|_| is_theirs.next() == Some(true));
        }
        term.columns.retain(|column| column.is_for(account));
        for row in &mut term.rows {
            row.total = total(&term.columns, &row.grades, term.scale);
        }
        Ok(term)
    }

    async fn read(
        &self,
        reader: &Actor,
        find: impl FnOnce(&Db<'_>) -> Result<Class> + Send + 'static,
        scale: Option<f64>,
    ) -> Result<Gradebook> {
        let read = move |db: &Db<'_>| {
            let found = find(db)?;
            let class = found.id;
            let mut contests: BTreeMap<ContestId, Option<Brought>> =
                db.contests_of(class)?.into_iter().map(|id| (id, None)).collect();
            for carried in db.carried_to(class)? {
                let brought = contests.entry(carried.contest).or_default().get_or_insert_default();
                brought.from = carried.from;
                brought.by.insert(carried.account);
            }
            Ok((found, members_by_name(db, class)?, contests))
        };
        let (class, members, mut contests) = self.store.list(read).await?;
        for room in self.registry.planned() {
            contests.remove(&room.id);
        }
        let scale = scale.unwrap_or(class.term_scale());
        check_scale(scale)?;
        let ids: Vec<ContestId> = contests.keys().copied().collect();
        let viewer = reader.clone();
        let read_sheet = move |state: &State| (Sheet::new(state, class.id), state.has_page_for(&viewer));
        let sheets = self.registry.inspect(ids.clone(), read_sheet).await?;
        self.saver.settle().await;

        let columns = sheets.into_iter().zip(contests.into_values()).map(|((sheet, has_page), brought)| Column {
            sheet,
            has_page,
            brought,
        });
        let is_wanted =
            |column: &Column| column.brought.is_none() || members.iter().any(|member| column.is_for(member.account.id));
        let columns: Vec<Column> = columns.filter(is_wanted).collect();
        let mut rows = Vec::new();
        for member in members {
            let grades: Vec<Grade> = columns.iter().map(|column| column.grade(member.account.id)).collect();
            rows.push(TermRow { member, total: total(&columns, &grades, scale), grades });
        }
        let mut parts = Vec::new();
        for row in &mut rows {
            let student = row.member.account.id;
            parts.extend(columns.iter().map(|column| (column.sheet.contest.id, student)).zip(&mut row.grades));
        }
        hide_what_colleagues_set(&self.store, reader, parts).await?;
        Ok(Gradebook {
            class_id: class.id,
            class: class.name,
            scale,
            columns,
            rows,
            is_unsaved: self.registry.is_any_unsaved(&ids),
        })
    }
}
