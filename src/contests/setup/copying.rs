//! Copying a class for another term: its settings, its staff and its contests, and no student.

use std::collections::HashMap;

use super::creating::Creator;
use super::new_contest::choose_deals;
use super::plan::{Plan, get_copy_weight};
use crate::classes::{copy_class, led_class};
use crate::clock::{Millis, weekday};
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Label};
use crate::store::Db;

pub struct Copied {
    pub class: String,
    pub contests: usize,
    /// The new name of an archived class that had this one.
    pub archived: Option<String>,
}

impl Copied {
    pub fn notes(&self) -> Vec<Phrase> {
        let done = phrase!("done-class-copied", class = &self.class, count = self.contests);
        let renamed = self.archived.iter().map(|class| phrase!("archived-class-renamed", class = class));
        [done].into_iter().chain(renamed).collect()
    }
}

/// When students first saw it, or will. A live contest of an earlier release knows only when it was last run.
fn opening_of(state: &State) -> Millis {
    let progress = &state.progress;
    let ended_at = if let Phase::Ended { at } = progress.phase { at } else { progress.seen_at };
    [progress.set_at, progress.touched_at].into_iter().find(|&at| at > 0).unwrap_or(ended_at)
}

impl Creator {
    /// The first contest falls in the week of `starts`, and the others keep their distance from it.
    pub async fn copy_class(&self, actor: &Actor, class: &str, name: Label, starts: Millis) -> Result<Copied> {
        let teacher = actor.clone();
        let class = class.to_owned();
        let find = move |db: &Db<'_>| {
            let class = led_class(&teacher, db, &class)?;
            Ok((db.contests_of(class.id)?, class))
        };
        let (ids, class) = self.store.list(find).await?;
        let read = move |state: &State| {
            (state.contest.clone(), opening_of(state), state.progress.deadline, state.get_weight(class.id))
        };
        let mut originals = self.registry.inspect(ids, read).await?;
        originals.sort_by_key(|(contest, opening, ..)| (*opening, contest.id));

        let zone = self.zone;
        let now = self.clock.now();
        let monday_of = |instant| zone.day(instant) - weekday(zone.day(instant)) as i32;
        let days = originals.first().map_or(0, |(_, first, ..)| monday_of(starts) - monday_of(*first));
        let mut plans = Vec::new();
        for (contest, opening, deadline, weight) in originals {
            let deadline = deadline.map(|due| zone.days_away(due, days));
            if let Some(due) = deadline.filter(|&due| due <= now) {
                return Err(error!(Invalid, "copy-starts-too-soon", contest = &contest.name, due = zone.deadline(due)));
            }
            let plan = Plan {
                name: Label::parse(&contest.name)?,
                classes: vec![name.as_str().into()],
                kind: contest.kind,
                opens: Some(zone.days_away(opening, days)).filter(|&opens| deadline.is_none_or(|due| opens < due)),
                deadline,
                grading: contest.formula.with_weight(get_copy_weight(weight)),
                class_weights: HashMap::new(),
                is_grading_chosen: false,
                extra_times: Vec::new(),
            };
            plans.push((plan, choose_deals(contest.kind, contest.rules().layout().rounds).await?));
        }

        let actor = actor.clone();
        let registry = self.registry.clone();
        let copy = move |db: &Db<'_>| {
            let archived = copy_class(&actor, db, class.id, &name, now, zone)?;
            let contests = plans.len();
            for (plan, deals) in plans {
                registry.add(db, plan.store(&actor, db, deals, now)?)?;
            }
            Ok(Copied { class: name.as_str().into(), contests, archived })
        };
        self.store.write(copy).await
    }
}
