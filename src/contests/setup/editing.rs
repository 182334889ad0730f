//! Correcting a contest, extending homework, deleting a contest and bringing it back.

use std::sync::Arc;

use super::naming;
use super::new_contest::{choose_deals, require_future, require_in_order};
use crate::clock::{Millis, Span, Zone, stopwatch};
use crate::contests::access::{Reach, log, require_owner, taught_classes};
use crate::contests::grades::formula::{GradingEdit, remember_choices};
use crate::contests::grades::items::write_weight;
use crate::contests::kinds::settings::SettingsEdit;
use crate::contests::room::amendment::{Amendment, Edit};
use crate::contests::room::shared::Room;
use crate::contests::state::State;
use crate::contests::timing::control::Control;
use crate::contests::timing::phase::Phase;
use crate::contests::timing::progress::Deals;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Label};
use crate::store::{ClassId, Contest, Db, Hold};

/// What isn't given stays as it is.
#[derive(Clone, Debug, Default)]
pub struct ContestEdit {
    pub name: Option<Label>,
    /// For work that is set ahead. A time that has passed opens it now.
    pub opens: Option<Millis>,
    pub settings: SettingsEdit,
    pub grading: GradingEdit,
    /// The classes that take `grading.weight`. With none, the contest's open classes that the actor teaches.
    pub weighted_classes: Vec<ClassId>,
}

impl ContestEdit {
    /// A weight is one class's own, so it takes no right in the contest's other classes.
    fn is_only_weight(&self) -> bool {
        let Self { name, opens, settings, grading, .. } = self;
        let is_formula_kept = GradingEdit { weight: None, ..*grading }.is_empty();
        grading.weight.is_some()
            && is_formula_kept
            && name.is_none()
            && opens.is_none()
            && *settings == SettingsEdit::default()
    }

    /// The settings that it leads to, or why the actor can't have them.
    fn check(&self, actor: &Actor, db: &Db<'_>, state: &State, zone: Zone) -> Result<Edit> {
        let old = &state.contest;
        if old.is_deleted {
            return Err(error!(NotFound, "contest-was-deleted", contest = &old.name));
        }
        let due = self.settings.due;
        let reopens = due.is_some() && state.progress.phase.has_ended();
        let formula_edit = GradingEdit { weight: None, ..self.grading };
        if reopens || !formula_edit.is_empty() {
            require_owner(actor, db, old, Reach::EveryClass)?;
        } else if !self.is_only_weight() {
            require_owner(actor, db, old, Reach::OpenClasses)?;
        }
        let formula = if formula_edit.is_empty() {
            old.formula
        } else {
            formula_edit.apply(old.formula.with_weight(1.0))?.to_formula()
        };
        let kind = old.rules().edited(self.settings, state)?;
        if let Some(due) = due {
            require_future(due, state.progress.seen_at, zone)?;
        }
        let opens = self.opens.map(|opens| opens.max(state.progress.seen_at));
        match state.progress.phase {
            Phase::Planned { until } => {
                require_in_order(opens.unwrap_or(until), due.or(state.progress.deadline), zone)?
            }
            _ if opens.is_some() => return Err(error!(Invalid, "contest-has-opened")),
            _ => {}
        }
        let name = self.name.as_ref().map_or(old.name.as_str(), Label::as_str).to_owned();
        naming::require_free(db, &Contest { name: name.clone(), ..Contest::clone(old) })?;
        Ok(Edit { name, kind, formula, due, opens, deals: Deals::default() })
    }

    /// As the flags that would make it.
    fn spelled(&self, zone: Zone, now: Millis) -> String {
        let SettingsEdit { due, attempts, rounds, duration } = self.settings;
        let GradingEdit { scale, rule, min, weight } = self.grading;
        let flags = [
            self.name.as_ref().map(|name| format!("--name {}", name.as_str())),
            self.opens.map(|opens| format!("--opens {}", zone.deadline(opens.max(now)))),
            due.map(|due| format!("--due {}", zone.deadline(due))),
            attempts.map(|attempts| format!("--attempts {attempts}")),
            rounds.map(|rounds| format!("--rounds {rounds}")),
            duration.map(|duration| format!("--duration {}", stopwatch(duration))),
            scale.map(|scale| format!("--scale {scale}")),
            rule.map(|rule| rule.flag()),
            min.map(|min| format!("--min {min}")),
            weight.map(|weight| format!("--weight {weight}")),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Copy)]
pub struct Editor {
    zone: Zone,
}

impl Editor {
    pub fn new(zone: Zone) -> Self {
        Self { zone }
    }

    /// A new deadline opens homework again. A new duration is that of the rounds to come.
    pub async fn edit(self, actor: &Actor, room: &Arc<Room>, edit: ContestEdit) -> Result<()> {
        room.require_staff(actor)?;
        if edit.spelled(self.zone, room.with(|_, now| now)).is_empty() {
            return Err(error!(Usage, "nothing-to-change"));
        }
        let (kind, rounds_dealt) = room
            .with(|state, _| (state.contest.rules().edited(edit.settings, state), state.progress.deals.seeds.len()));
        let kind = kind?;
        let deals = choose_deals(kind, kind.rules().layout().rounds.saturating_sub(rounds_dealt as u32)).await?;
        let actor = actor.clone();
        let check = move |db: &Db<'_>, state: &State| {
            let checked = edit.check(&actor, db, state, self.zone)?;
            if let Some(teacher) = actor.id() {
                remember_choices(db, teacher, edit.grading, checked.formula.scale)?;
            }
            let write = |weight| write_weight(&actor, db, &state.contest, &edit.weighted_classes, weight);
            let weighted_classes = edit.grading.weight.map(write).transpose()?.unwrap_or_default();
            // A weight goes only into the audit log of a class that takes it.
            let now = state.progress.seen_at;
            let shared_edit = ContestEdit { grading: GradingEdit { weight: None, ..edit.grading }, ..edit.clone() };
            for class in state.contest.class_ids() {
                let flags =
                    if weighted_classes.contains(&class) { &edit } else { &shared_edit }.spelled(self.zone, now);
                if !flags.is_empty() {
                    db.audit(
                        &actor.did("contest edit", now).within(class).noting(format!("{} {flags}", state.contest.name)),
                    )?;
                }
            }
            Ok(Amendment::Edit(Edit { deals, ..checked }))
        };
        room.amend(check).await
    }

    /// Moves homework's deadline, and opens it again if it had ended.
    pub async fn extend(self, actor: &Actor, room: &Arc<Room>, time: Span) -> Result<()> {
        if time.length() == 0 {
            return Err(error!(Invalid, "duration-out-of-range"));
        }
        let actor = actor.clone();
        let check = move |db: &Db<'_>, state: &State| {
            let settings =
                SettingsEdit { due: Some(state.deadline_extended_by(time, self.zone)), ..SettingsEdit::default() };
            let checked = ContestEdit { settings, ..ContestEdit::default() }.check(&actor, db, state, self.zone)?;
            let entry = actor.did(Control::Extend(time).command(), state.progress.seen_at).noting(&state.contest.name);
            log(db, &state.contest, &entry)?;
            Ok(Amendment::Edit(checked))
        };
        room.amend(check).await
    }

    /// For homework that has ended, and still waits for those who couldn't play when it was due.
    pub async fn close_waiting(self, actor: &Actor, room: &Arc<Room>) -> Result<()> {
        let actor = actor.clone();
        let check = move |db: &Db<'_>, state: &State| {
            let classes: Vec<_> = taught_classes(&actor, db, &state.contest)?.iter().map(|class| class.id).collect();
            let mut waiting = state.record.participants.values().filter(|it| it.hold == Some(Hold::Waiting));
            if !waiting.any(|participant| classes.contains(&participant.class)) {
                return Err(error!(Finished, "contest-has-ended"));
            }
            let entry = actor.did(Control::End.command(), state.progress.seen_at).noting(&state.contest.name);
            log(db, &state.contest, &entry)?;
            Ok(Amendment::CloseWaiting(classes))
        };
        room.amend(check).await
    }

    /// Nothing is erased: it leaves every list and the term, and a running one is paused.
    pub async fn set_deleted(self, actor: &Actor, room: &Arc<Room>, is_deleted: bool) -> Result<()> {
        room.require_staff(actor)?;
        let actor = actor.clone();
        let check = move |db: &Db<'_>, state: &State| {
            let contest = &state.contest;
            require_owner(&actor, db, contest, Reach::EveryClass)?;
            if contest.is_deleted == is_deleted {
                return Err(naming::not_found(&contest.name, !is_deleted));
            }
            if !is_deleted && naming::is_taken(db, contest, &contest.name)? {
                return Err(error!(Invalid, "deleted-name-taken", contest = &contest.name));
            }
            let action = if is_deleted { "contest delete" } else { "contest delete --undo" };
            log(db, contest, &actor.did(action, state.progress.seen_at).noting(&contest.name))?;
            Ok(Amendment::SetDeleted(is_deleted))
        };
        room.amend(check).await
    }
}

impl Room {
    /// Fails if an edit with these settings would be refused for them.
    pub fn check_settings(self: &Arc<Self>, settings: SettingsEdit) -> Result<()> {
        self.with(|state, _| state.contest.rules().edited(settings, state).map(drop))
    }

    /// One that would be accepted, for one student or for the class.
    pub fn deadline_to_offer(self: &Arc<Self>, student: Option<crate::store::AccountId>, zone: Zone) -> Millis {
        self.with(|state, _| state.deadline_to_offer(student, zone))
    }

    /// Returns a warning if opening this ended homework again would change any student's score at once.
    pub async fn describe_reopening(self: &Arc<Self>) -> Result<Option<Phrase>> {
        if self.published().deadline.is_none() {
            return Ok(None);
        }
        let reopen = |state: &State| {
            let Contest { name, kind, formula, .. } = Contest::clone(&state.contest);
            Amendment::Edit(Edit { name, kind, formula, due: Some(Millis::MAX), opens: None, deals: Deals::default() })
        };
        let count = self.preview_score_changes(reopen).await?.len();
        Ok((count > 0).then(|| phrase!("reopening-changes-scores", contest = &self.contest().name, count = count)))
    }

    /// For a teacher who has just opened homework again, which gives nobody an attempt back.
    pub fn spent_attempts_warning(self: &Arc<Self>) -> Option<Phrase> {
        let count = self.with(|state, _| {
            let has_none = |&account: &_| {
                state.attempts_used_by(account) >= state.attempts_for(account) && state.was_cut_short(account)
            };
            state.members.everyone().filter(has_none).count()
        });
        (count > 0).then(|| phrase!("attempts-were-cut-short", count = count))
    }
}
