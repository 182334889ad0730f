//! Creating a contest, afresh or like an earlier one.

use std::collections::HashMap;
use std::sync::Arc;

use super::naming;
use super::new_contest::{
    NewContest, Timing, choose_deals, default_mode, default_round, require_future, require_in_order,
};
use super::plan::{Plan, get_copy_weight};
use crate::classes::{open_class, own_classes};
use crate::clock::{Clock, Millis, Zone};
use crate::contests::access::taught_classes;
use crate::contests::grades::formula::GradingEdit;
use crate::contests::registry::Registry;
use crate::contests::room::shared::Room;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::course::Exercises;
use crate::error::{Result, error};
use crate::game::{Kind, Setup};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Label, Sight};
use crate::store::{Contest, ContestId, ContestKind, Db, Grading, Store};

/// Of a name that is made from a class's.
const LONGEST_STEM: usize = 16;

/// What differs when a contest is made again.
#[derive(Clone, Default)]
pub struct Again {
    pub name: Option<Label>,
    /// With none, for the same classes.
    pub classes: Vec<String>,
    pub opens: Option<Millis>,
    pub due: Option<Millis>,
}

/// Returns those that follow `exercises`, and that no homework of `contest`'s classes has. A pass then counts once.
fn find_next_exercises(db: &Db<'_>, contest: &Contest, exercises: Exercises) -> Result<Exercises> {
    let mut assigned = Vec::new();
    for class in contest.class_ids() {
        for id in db.contests_of(class)? {
            assigned.extend(db.require_contest(id)?.contest.exercises());
        }
    }
    exercises.find_next(&assigned).ok_or_else(|| error!(Invalid, "no-next-exercises", contest = &contest.name))
}

pub struct Creator {
    pub(super) store: Store,
    pub(super) clock: Clock,
    pub(super) zone: Zone,
    pub(super) registry: Arc<Registry>,
}

impl Creator {
    pub fn new(store: Store, clock: Clock, zone: Zone, registry: Arc<Registry>) -> Self {
        Self { store, clock, zone, registry }
    }

    /// The first name of the form `STEM-1`, `STEM-2`, … that no class uses.
    pub async fn free_name(&self, stem: &str) -> Result<Label> {
        let stem: String = stem.replace(' ', "-").chars().take(LONGEST_STEM).collect();
        self.store.list(move |db| Label::after(&format!("{stem}-0"), |name| db.is_contest_named(name))).await
    }

    /// What a form for a new contest starts from: a live one of the usual game.
    pub async fn offer(&self, actor: &Actor, class: String) -> Result<NewContest> {
        let mode = default_mode(Kind::default(), false);
        Ok(NewContest {
            name: self.free_name(&class).await?,
            grading: self.grading_to_offer(actor, &class).await?.into(),
            classes: vec![class],
            setup: Setup::standard(Kind::default()).in_mode(mode)?,
            is_for_bots: false,
            rounds: None,
            attempts: None,
            exercises: None,
            boards: None,
            opens: None,
            timing: Timing::Live(default_round(mode)),
        })
    }

    /// What this teacher last chose, on the class's scale if it has one.
    async fn grading_to_offer(&self, actor: &Actor, class: &str) -> Result<Grading> {
        let actor = actor.clone();
        let class = class.to_owned();
        let read = move |db: &Db<'_>| {
            let last = actor.id().map_or(Ok(Grading::standard()), |teacher| db.read_last_grading(teacher))?;
            GradingEdit { scale: open_class(&actor, db, &class)?.scale, ..GradingEdit::default() }.apply(last)
        };
        self.store.read(read).await
    }

    /// The open class that the actor set a contest for last. One that they teach comes before a colleague's.
    pub async fn class_to_offer(&self, actor: &Actor) -> Result<Option<String>> {
        actor.require_staff()?;
        let actor = actor.clone();
        let read = move |db: &Db<'_>| {
            let taught = actor.id().map(|id| db.classes_taught_by(id)).transpose()?.unwrap_or_default();
            let sight = Sight::of(&actor, db)?;
            let mut ranked = Vec::new();
            for class in own_classes(&actor, db, None)?.into_iter().rev().filter(|class| sight.leads(class.id)) {
                ranked.push(((taught.contains(&class.id), db.newest_contests_of(class.id, false, 1)?), class.name));
            }
            Ok(ranked.into_iter().max_by(|one, other| one.0.cmp(&other.0)).map(|(_, name)| name))
        };
        self.store.list(read).await
    }

    pub async fn create(&self, actor: &Actor, new: NewContest) -> Result<Arc<Room>> {
        actor.require_staff()?;
        if new.boards.is_some() && new.boards().is_none() {
            return Err(error!(Usage, "boards-need-rescue"));
        }
        let plan = Plan {
            kind: new.kind()?,
            opens: new.opens,
            deadline: new.deadline(),
            grading: new.grading()?,
            class_weights: HashMap::new(),
            is_grading_chosen: !new.grading.is_empty(),
            extra_times: Vec::new(),
            name: new.name,
            classes: new.classes,
        };
        self.carry_out(actor, plan).await
    }

    /// With the same settings. For the same classes, homework is due whole weeks later, extra time is kept, and
    /// exercises are the next ones. For others, it keeps its name and its dates where it can.
    pub async fn again(&self, actor: &Actor, room: &Arc<Room>, again: Again) -> Result<Arc<Room>> {
        self.carry_out(actor, self.plan_again(actor, room, again).await?).await
    }

    /// What [`Self::again`] would do, as a question.
    pub async fn question_before_again(&self, actor: &Actor, room: &Arc<Room>) -> Result<Phrase> {
        let Plan { name, classes, deadline, kind, .. } = self.plan_again(actor, room, Again::default()).await?;
        let like = room.contest().name.clone();
        let class = classes.join(", ");
        Ok(match (deadline.map(|due| self.zone.deadline(due)), kind) {
            (Some(due), ContestKind::Exercises(next)) => {
                phrase!(
                    "confirm-next-exercises",
                    contest = name.as_str(),
                    exercises = next.title(),
                    class = class,
                    due = due
                )
            }
            (Some(due), _) => {
                phrase!("confirm-homework-again", contest = name.as_str(), like = like, class = class, due = due)
            }
            (None, _) => phrase!("confirm-again", contest = name.as_str(), like = like, class = class),
        })
    }

    async fn plan_again(&self, actor: &Actor, room: &Arc<Room>, again: Again) -> Result<Plan> {
        room.require_staff(actor)?;
        let old = room.with(|state, _| state.clone());
        let is_for_others = !again.classes.is_empty();
        let (opens, deadline) = self.dates_again(&old, &again)?;
        let extra_times =
            old.allowances.all().iter().filter_map(|(&account, it)| Some((account, it.allowance.extra_time?)));
        let extra_times = extra_times.filter(|_| !is_for_others).collect();
        let grading = room.get_grading(actor);
        let grading = Grading { weight: get_copy_weight(grading.weight), ..grading };
        let class_weights =
            old.contest.class_ids().map(|class| (class, get_copy_weight(old.get_weight(class)))).collect();
        let teacher = actor.clone();
        let plan = move |db: &Db<'_>| {
            let mut classes = taught_classes(&teacher, db, &old.contest)?;
            if is_for_others {
                classes = again.classes.iter().map(|name| open_class(&teacher, db, name)).collect::<Result<_>>()?;
            } else if classes.iter().any(|class| !class.archived) {
                classes.retain(|class| !class.archived);
            }
            let ids_and_names = classes.iter().map(|class| (class.id, class.name.clone())).collect();
            let like = Contest { id: ContestId(0), classes: ids_and_names, ..Contest::clone(&old.contest) };
            let name = match again.name {
                Some(name) => name,
                None if is_for_others && !naming::is_taken(db, &like, &like.name)? => Label::parse(&like.name)?,
                None => naming::next_free(db, &like)?,
            };
            let kind = match like.exercises() {
                Some(exercises) if !is_for_others => ContestKind::Exercises(find_next_exercises(db, &like, exercises)?),
                _ => like.kind,
            };
            let classes = classes.into_iter().map(|class| class.name).collect();
            Ok(Plan {
                name,
                classes,
                kind,
                opens,
                deadline,
                grading,
                class_weights,
                is_grading_chosen: false,
                extra_times,
            })
        };
        self.store.list(plan).await
    }

    /// When it opens, and when it is due.
    fn dates_again(&self, old: &State, again: &Again) -> Result<(Option<Millis>, Option<Millis>)> {
        let planned = if let Phase::Planned { until } = old.progress.phase { Some(until) } else { None };
        let keeps_dates = !again.classes.is_empty();
        let a_week_on = |date| self.zone.days_later(date, 7);
        let opens = again.opens.or(planned.map(|opens| if keeps_dates { opens } else { a_week_on(opens) }));
        let begins = opens.unwrap_or(0).max(self.clock.now());
        let deadline = match (old.progress.deadline, again.due) {
            (None, Some(_)) => return Err(error!(Invalid, "only-for-homework", flag = "--due")),
            (Some(last), None) if keeps_dates && last > begins => Some(last),
            (Some(last), None) => Some(self.zone.weeks_later(last, begins)),
            _ => again.due,
        };
        Ok((opens, deadline))
    }

    async fn carry_out(&self, actor: &Actor, plan: Plan) -> Result<Arc<Room>> {
        plan.kind.rules().check()?;
        if plan.classes.is_empty() {
            return Err(error!(Invalid, "contest-needs-class"));
        }
        let deals = choose_deals(plan.kind, plan.kind.rules().layout().rounds).await?;
        let now = self.clock.now();
        if let Some(due) = plan.deadline {
            require_future(due, now, self.zone)?;
        }
        plan.opens.into_iter().try_for_each(|opens| require_in_order(opens, plan.deadline, self.zone))?;
        let actor = actor.clone();
        let registry = self.registry.clone();
        self.store.write(move |db| registry.add(db, plan.store(&actor, db, deals, now)?)).await
    }
}
