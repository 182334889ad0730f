//! Giving one student more time or attempts.

use std::sync::Arc;

use super::new_contest::require_future;
use crate::clock::{Millis, Zone};
use crate::contests::access::taught_classes;
use crate::contests::kinds::settings::check_count;
use crate::contests::room::amendment::Amendment;
use crate::contests::room::shared::Room;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, find_account};
use crate::store::{AccountId, Allowance, ClassId, Db, Exception, Store};

const MOST_EXTRA_TIME: u32 = 300;

/// `50%`, or `50`.
pub fn parse_extra_time(typed: &str) -> Result<u32> {
    let percent = typed.trim().trim_start_matches('+').trim_end_matches('%').trim().parse().ok();
    let percent = percent.filter(|&percent| percent <= MOST_EXTRA_TIME);
    percent.ok_or_else(|| error!(Usage, "extra-time-unreadable", text = typed, max = MOST_EXTRA_TIME))
}

/// Fails if it would be of no use to this student.
fn check_allowance(state: &State, account: AccountId, given: Allowance, zone: Zone) -> Result<()> {
    let rules = state.contest.rules();
    rules.check_allowance(given)?;
    if let Some(due) = given.due {
        require_future(due, state.progress.seen_at, zone)?;
        if let Phase::Open { until } = state.progress.phase
            && due <= until
        {
            return Err(error!(Invalid, "deadline-not-later", due = zone.deadline(until)));
        }
    }
    if state.progress.phase.has_ended() && state.progress.deadline.is_none() {
        return Err(error!(Finished, "contest-has-ended"));
    }
    if let Some(attempts) = given.attempts {
        check_count(attempts)?;
        let used = state.attempts_used_by(account);
        if attempts < used {
            return Err(error!(Invalid, "attempts-already-used", used = used));
        }
        if attempts < rules.layout().attempts {
            return Err(error!(Invalid, "attempts-are-a-total", attempts = rules.layout().attempts));
        }
    }
    if given.due.is_none() && state.closed_to(account).is_some() {
        return Err(error!(Invalid, "attempts-need-deadline"));
    }
    Ok(())
}

/// What they had, with what is given on top. A later deadline also replaces a last attempt that the first one cut short.
fn add_allowance(state: &State, account: AccountId, old: Allowance, given: Allowance) -> Allowance {
    let used = state.attempts_used_by(account);
    let needs_attempt = given.due.is_some() && state.was_cut_short(account) && used >= state.attempts_for(account);
    Allowance {
        due: given.due.or(old.due),
        attempts: given.attempts.or(needs_attempt.then_some(used + 1)).or(old.attempts),
        extra_time: given.extra_time.or(old.extra_time).filter(|&percent| percent > 0),
    }
}

/// What the teacher should know of an allowance that they have just given.
fn remark(state: &State, account: AccountId, given: Allowance) -> Option<Phrase> {
    let unfinished = state.games.unfinished_of(account);
    if given.extra_time.is_some() && unfinished.is_some_and(|play| play.setup.is_duel()) {
        return Some(phrase!("extra-time-from-next-round"));
    }
    let layout = state.contest.rules().layout();
    let last = state.games.last_slot(account);
    let has_played_all = last.round >= state.games_for(account) && !layout.has_boards_after(last.board);
    (given.due.is_some() && has_played_all && unfinished.is_none())
        .then(|| phrase!("no-attempt-for-later-deadline", attempts = last.round.div_ceil(layout.games_an_attempt) + 1))
}

/// A student of one of the actor's classes in this contest, or one who was moved out of it.
fn find_student(actor: &Actor, db: &Db<'_>, state: &State, login: &str) -> Result<(AccountId, ClassId)> {
    let classes = taught_classes(actor, db, &state.contest)?;
    if let Some(account) = find_account(db, login)?.map(|account| account.id) {
        let mut theirs: Vec<ClassId> = db.memberships(account)?.iter().map(|member| member.class).collect();
        theirs.extend(state.moved.get(&account).map(|moved| moved.from));
        match classes.iter().filter(|class| theirs.contains(&class.id)).min_by_key(|class| class.archived) {
            Some(class) if class.archived => return Err(error!(Invalid, "class-is-archived", class = &class.name)),
            Some(class) => return Ok((account, class.id)),
            None => {}
        }
    }
    let names: Vec<&str> = classes.iter().map(|class| class.name.as_str()).collect();
    Err(error!(Invalid, "not-in-class", name = login, class = names.join(", ")))
}

/// One student in one contest, and who is asking.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub actor: &'a Actor,
    pub room: &'a Arc<Room>,
    pub login: &'a str,
}

/// What a student has, after they were given something.
pub struct Allowed {
    pub allowance: Allowance,
    pub remark: Option<Phrase>,
}

pub struct Exceptions {
    store: Store,
    zone: Zone,
}

impl Exceptions {
    pub fn new(store: Store, zone: Zone) -> Self {
        Self { store, zone }
    }

    /// Adds to what the student already has.
    pub async fn allow(&self, case: Case<'_>, given: Allowance) -> Result<Allowed> {
        case.room.require_staff(case.actor)?;
        let zone = self.zone;
        let allow = move |state: &State, account, old: Exception| {
            if state.contest.is_deleted || !state.is_enrolled(account) {
                state.require_member(account)?;
            }
            check_allowance(state, account, given, zone)?;
            Ok(Exception { allowance: add_allowance(state, account, old.allowance, given), ..old })
        };
        let account = change(case, "contest allow", spelled(given, zone)?, allow).await?;
        Ok(case.room.with(|state, _| Allowed {
            allowance: state.allowances.exception(account).allowance,
            remark: remark(state, account, given),
        }))
    }

    /// Returns a warning if giving the student `due`, or with `None` taking their allowance back, would change their
    /// score in a contest that has ended.
    pub async fn describe_score_change(&self, case: Case<'_>, due: Option<Millis>) -> Result<Option<Phrase>> {
        case.room.require_staff(case.actor)?;
        let (actor, login, room, zone) = (case.actor.clone(), case.login.to_owned(), case.room.clone(), self.zone);
        let given = Allowance { due, ..Allowance::default() };
        let find = move |db: &Db<'_>| {
            let state = room.with(|state, _| state.clone());
            let (account, _) = find_student(&actor, db, &state, &login)?;
            due.map_or(Ok(()), |_| check_allowance(&state, account, given, zone)).map(|()| account)
        };
        let account = self.store.list(find).await?;
        let build = |state: &State| {
            let old = state.allowances.exception(account);
            let allowance = if due.is_some() { add_allowance(state, account, old.allowance, given) } else { given };
            Amendment::SetException(account, Exception { allowance, ..old })
        };
        let changes = case.room.preview_score_changes(build).await?;
        Ok(changes.into_iter().find(|(changed, ..)| *changed == account).map(|(_, before, after)| {
            let contest = &case.room.contest().name;
            phrase!("ended-score-changes", login = case.login, contest = contest, before = before, after = after)
        }))
    }

    /// Takes back all that they were allowed.
    pub async fn disallow(&self, case: Case<'_>) -> Result<()> {
        let withdraw = |_: &State, _, old| Ok(Exception { allowance: Allowance::default(), ..old });
        change(case, "contest allow --undo", String::new(), withdraw).await.map(drop)
    }
}

impl Room {
    pub fn get_own_allowance(self: &Arc<Self>, account: AccountId) -> Allowance {
        self.with(|state, _| state.allowances.exception(account).allowance)
    }
}

/// Returns the student's account.
async fn change(
    case: Case<'_>,
    action: &'static str,
    detail: String,
    change: impl FnOnce(&State, AccountId, Exception) -> Result<Exception> + Send + 'static,
) -> Result<AccountId> {
    case.room.require_staff(case.actor)?;
    let actor = case.actor.clone();
    let login = case.login.to_owned();
    let check = move |db: &Db<'_>, state: &State| {
        let (account, class) = find_student(&actor, db, state, &login)?;
        let exception = change(state, account, state.allowances.exception(account))?;
        let detail = format!("{} {detail}", state.contest.name);
        db.audit(&actor.did(action, state.progress.seen_at).within(class).to(account).noting(detail.trim_end()))?;
        Ok((Amendment::SetException(account, exception), account))
    };
    case.room.amend_and_tell(check).await
}

/// As the flags that would give it.
fn spelled(Allowance { due, attempts, extra_time }: Allowance, zone: Zone) -> Result<String> {
    let flags = [
        due.map(|due| format!("--due {}", zone.deadline(due))),
        attempts.map(|attempts| format!("--attempts {attempts}")),
        extra_time.map(|percent| format!("--extra-time {percent}%")),
    ];
    let flags: Vec<String> = flags.into_iter().flatten().collect();
    if flags.is_empty() { Err(error!(Usage, "nothing-to-change")) } else { Ok(flags.join(" ")) }
}
