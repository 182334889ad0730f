//! What a teacher has to do today: what is running, the open homework, and who needs attention.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::grades::sheet::{Sheet, Status};
use super::registry::Registry;
use super::timing::phase::Phase;
use crate::classes::{members_by_name, own_classes};
use crate::clock::{Clock, DAY, Millis, Zone};
use crate::course::{Exercise, STUCK_AFTER};
use crate::error::Result;
use crate::i18n::{Lang, Phrase, phrase};
use crate::people::{Actor, Sight};
use crate::store::{AccountId, Class, Contest, ContestId, Db, Member, Store};

/// Absences are looked for among this many of a class's newest contests, beside those under way.
const NEWEST: u32 = 6;

pub struct ClassToday {
    pub class: Class,
    pub students: usize,
    pub has_slips: bool,
    /// Each with its phase in a few words.
    pub running: Vec<(Arc<Contest>, Phrase)>,
    pub homework: Vec<Homework>,
    /// By family name.
    pub attention: Vec<(Member, Concern)>,
    /// The newest contest that was played, which can be played again.
    pub latest: Option<Arc<Contest>>,
    pub has_contests: bool,
    /// The work set ahead that opens next, and when.
    pub upcoming: Option<(Arc<Contest>, Millis)>,
    /// `false` for an assistant.
    pub is_led: bool,
}

pub struct Homework {
    pub contest: Arc<Contest>,
    pub due: Millis,
    pub done: usize,
    pub total: usize,
    /// It fell due while students couldn't play it, and counts only once its teacher closes it.
    pub awaits_closing: bool,
}

impl Homework {
    pub fn summary(&self, zone: Zone) -> Phrase {
        let Self { done, total, .. } = *self;
        if self.awaits_closing {
            phrase!("today-awaits-closing", done = done, total = total)
        } else {
            phrase!("today-homework", done = done, total = total, due = zone.minute(self.due))
        }
    }
}

/// The most pressing first.
#[derive(Clone, PartialEq)]
pub enum Concern {
    HasNotBegun(Arc<Contest>),
    Stuck(&'static Exercise),
    MissedTwo,
    NeverSignedIn,
}

impl Concern {
    pub fn words(&self, lang: Lang) -> Phrase {
        match self {
            Self::HasNotBegun(homework) => phrase!("concern-not-begun", contest = &homework.name),
            Self::Stuck(exercise) => phrase!("concern-stuck", number = exercise.number(), title = exercise.title(lang)),
            Self::MissedTwo => phrase!("concern-missed-two"),
            Self::NeverSignedIn => phrase!("concern-never-signed-in"),
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Self::HasNotBegun(homework) = self { Some(homework) } else { None }
    }
}

/// What is stored of one class.
struct Stored {
    class: Class,
    members: Vec<Member>,
    has_slips: bool,
    is_led: bool,
    stuck: Vec<(AccountId, &'static Exercise)>,
    contests: BTreeSet<ContestId>,
}

impl Stored {
    fn read(db: &Db<'_>, class: Class, sight: &Sight, planned: &HashSet<ContestId>) -> Result<Self> {
        let newest = db.newest_contests_of(class.id, false, NEWEST + planned.len() as u32)?.into_iter();
        let newest = newest.filter(|id| !planned.contains(id)).take(NEWEST as usize);
        let contests = newest.chain(db.contests_awaiting(class.id)?);
        Ok(Self {
            members: members_by_name(db, class.id)?,
            has_slips: db.has_passes(class.id)?,
            stuck: db.list_stuck(class.id, STUCK_AFTER)?,
            contests: contests.collect(),
            is_led: sight.leads(class.id),
            class,
        })
    }
}

pub struct Today {
    store: Store,
    clock: Clock,
    zone: Zone,
    registry: Arc<Registry>,
}

impl Today {
    pub fn new(store: Store, clock: Clock, zone: Zone, registry: Arc<Registry>) -> Self {
        Self { store, clock, zone, registry }
    }

    /// For the class that is named, or else for each open class of the actor's.
    pub async fn of(&self, actor: &Actor, class: Option<String>) -> Result<Vec<ClassToday>> {
        actor.require_staff()?;
        let teacher = actor.clone();
        let planned = self.registry.hidden_from(&Actor::Public);
        let read = move |db: &Db<'_>| {
            let classes = own_classes(&teacher, db, class)?.into_iter();
            let sight = Sight::of(&teacher, db)?;
            classes.map(|class| Stored::read(db, class, &sight, &planned)).collect::<Result<Vec<_>>>()
        };
        let mut classes = Vec::new();
        for stored in self.store.list(read).await? {
            classes.push(self.of_class(stored).await?);
        }
        Ok(classes)
    }

    async fn of_class(&self, mut stored: Stored) -> Result<ClassToday> {
        let mut running = Vec::new();
        let mut planned = Vec::new();
        for room in self.registry.all().into_iter().filter(|room| room.contest().has_class(stored.class.id)) {
            if room.is_planned() && !room.is_shelved() {
                planned.push((room.contest(), room.with(|state, _| state.progress.set_at)));
            } else if room.is_current() && !room.is_shelved() {
                stored.contests.insert(room.id);
                room.catch_up();
                let standings = room.published();
                if standings.phase.is_live() || standings.debrief.is_some() {
                    running.push((room.contest(), standings.headline(self.zone)));
                }
            }
        }
        running.sort_by_key(|(contest, _)| std::cmp::Reverse(contest.id));
        let newest_first = stored.contests.iter().rev().copied().collect();
        let sheets = self.registry.inspect(newest_first, move |state| Sheet::new(state, stored.class.id)).await?;
        let mut homework: Vec<Homework> = sheets.iter().filter_map(|sheet| homework(sheet, &stored.members)).collect();
        homework.sort_by_key(|homework| homework.due);
        let mut attention = Vec::new();
        for member in stored.members.iter().filter(|member| !member.account.suspended && !stored.class.archived) {
            let concerns = concerns(member, &stored, &sheets, self.clock.now());
            attention.extend(concerns.into_iter().map(|concern| (member.clone(), concern)));
        }
        Ok(ClassToday {
            students: stored.members.len(),
            has_slips: stored.has_slips,
            latest: sheets.iter().find(|sheet| sheet.has_ended && sheet.was_started).map(|sheet| sheet.contest.clone()),
            has_contests: !sheets.is_empty() || !planned.is_empty(),
            upcoming: planned.into_iter().min_by_key(|(contest, opens)| (*opens, contest.id)),
            is_led: stored.is_led,
            class: stored.class,
            running,
            homework,
            attention,
        })
    }
}

/// `None` unless it is homework that is open, or that waits to be closed.
fn homework(sheet: &Sheet, members: &[Member]) -> Option<Homework> {
    let awaits_closing = sheet.is_overdue || members.iter().any(|member| sheet.waits_for(member.account.id));
    let due = sheet.deadline.filter(|_| sheet.phase.is_open() || awaits_closing)?;
    let grades = members.iter().map(|member| sheet.grade(member.account.id));
    let scores: Vec<Option<f64>> = grades.filter(|grade| grade.ruling.is_none()).map(|grade| grade.score).collect();
    let needed = sheet.contest.exercises().map_or(0.0, |exercises| exercises.count().into());
    let done = scores.iter().flatten().filter(|&&score| score >= needed).count();
    Some(Homework { contest: sheet.contest.clone(), due, done, total: scores.len(), awaits_closing })
}

/// `sheets` has the newest first.
fn concerns(member: &Member, stored: &Stored, sheets: &[Sheet], now: Millis) -> Vec<Concern> {
    let account = &member.account;
    let mut concerns = Vec::new();
    let mut counted = Vec::new();
    for sheet in sheets {
        let grade = sheet.grade(account.id);
        let class_due = if let Phase::Open { until } = sheet.phase { Some(until) } else { None };
        let is_due_soon = grade.allowance.due.max(class_due).is_some_and(|due| (now..now + DAY).contains(&due));
        if is_due_soon && grade.score.is_none() && grade.ruling.is_none() {
            concerns.push(Concern::HasNotBegun(sheet.contest.clone()));
        }
        if sheet.is_counted() && grade.counted().is_some() {
            counted.push(grade.status);
        }
    }
    concerns
        .extend(stored.stuck.iter().filter(|(id, _)| *id == account.id).map(|(_, exercise)| Concern::Stuck(exercise)));
    if counted.starts_with(&[Status::Absent, Status::Absent]) {
        concerns.push(Concern::MissedTwo);
    }
    if account.has_never_signed_in() {
        concerns.push(Concern::NeverSignedIn);
    }
    concerns
}
