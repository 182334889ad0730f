//! Setting a contest up and correcting it: `contest create`, `again`, `edit`, `delete`, `allow` and `mark`.

use std::sync::Arc;

use super::{AllowArgs, Context, CreateArgs, EditArgs, GradingArgs, MarkArgs, Reply, RuleName};
use crate::clock::{Millis, Zone, parse_duration};
use crate::contests::{
    Again, Case, ColumnRef, ContestEdit, GradingEdit, Mark, NewContest, Room, SettingsEdit, Timing, default_mode,
    parse_extra_time,
};
use crate::course::Exercises;
use crate::decimal;
use crate::error::{Result, error};
use crate::game::{Kind, Setup};
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::store::{Allowance, Grading, Rule};

impl GradingArgs {
    pub(super) fn edit(self, weight: Option<String>) -> Result<GradingEdit> {
        let number = |typed: Option<String>| typed.as_deref().map(decimal::parse).transpose();
        let rule = match (self.rule, number(self.target)?) {
            (None, target) => target.map(Rule::Target),
            (Some(RuleName::Target), target) => Some(target.map_or(Rule::Standard, Rule::Target)),
            (Some(_), Some(_)) => {
                return Err(error!(Usage, "usage-conflict", arg = "--target", other = "--rule best|part"));
            }
            (Some(RuleName::Part), None) => Some(Rule::Part),
            (Some(RuleName::Best), None) => Some(Rule::Best),
        };
        Ok(GradingEdit { scale: number(self.scale)?, rule, min: number(self.min)?, weight: number(weight)? })
    }
}

pub fn deadline(Context { arena, .. }: Context<'_>, typed: Option<String>) -> Result<Option<Millis>> {
    typed.map(|due| arena.zone().parse_deadline(&due)).transpose()
}

pub fn opening(Context { arena, .. }: Context<'_>, typed: Option<String>) -> Result<Option<Millis>> {
    typed.map(|opens| arena.zone().parse_opening(&opens)).transpose()
}

fn setup_of(args: &CreateArgs) -> Result<Setup> {
    let game = args.game.as_deref().map_or(Ok(Kind::default()), Kind::parse)?;
    let mode = args.mode.as_deref().unwrap_or(default_mode(game, args.bots).id());
    Setup::parse_in(game.id(), args.size.as_deref(), Some(mode))
}

pub async fn create(context: Context<'_>, args: CreateArgs) -> Result<Reply> {
    context.actor.require_staff()?;
    let is_homework = args.due.is_some();
    if is_homework && !args.bots && args.rounds.is_some_and(|rounds| rounds != 1) {
        return Err(error!(Usage, "usage-homework-rounds"));
    }
    let setup = setup_of(&args)?;
    let has_runs = args.bots && !setup.is_duel();
    if args.attempts.is_some() && !has_runs && !is_homework {
        return Err(error!(Usage, "usage-conflict", arg = "--attempts", other = "--duration"));
    }
    let timing = match deadline(context, args.due)? {
        Some(due) => Timing::Homework(due),
        None => Timing::Live(parse_duration(&args.duration.unwrap_or_default())?),
    };
    let new = NewContest {
        name: Label::parse(&args.contest)?,
        classes: args.classes,
        setup,
        exercises: args.exercises.as_deref().map(Exercises::parse).transpose()?,
        is_for_bots: args.bots,
        rounds: args.rounds,
        attempts: args.attempts,
        boards: args.boards,
        timing,
        opens: opening(context, args.opens)?,
        grading: args.grading.edit(args.weight)?,
    };
    Ok(created(context, &context.arena.creator.create(context.actor, new).await?))
}

fn created(Context { arena, actor, .. }: Context<'_>, room: &Arc<Room>) -> Reply {
    let contest = room.contest();
    let grading = phrase!("joined", first = contest.title(), second = room.get_shown_grading(actor).summary());
    if room.is_planned() {
        let state = room.published().headline(arena.zone());
        let done = phrase!("done-contest-planned", contest = &contest.name, state = state);
        return Reply::from(done).noting([grading]).noting(arena.warning_about(room));
    }
    if let Some(due) = room.published().due() {
        let done = phrase!("done-homework-created", contest = &contest.name, due = arena.zone().deadline(due));
        return Reply::from(done).noting([grading]).noting(arena.warning_about(room));
    }
    let quoted = Label::quote(&contest.reference());
    let projector = phrase!("projector-command", command = arena.address().full_screen(&format!("project {quoted}")));
    Reply::from(phrase!("done-contest-created", contest = &contest.name, quoted = &quoted)).noting([grading, projector])
}

pub async fn again(context: Context<'_>, contest: &str, again: Again) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    let room = arena.contests.taught(actor, contest).await?;
    Ok(created(context, &arena.creator.again(actor, &room, again).await?))
}

/// `gradebook_class` is the value of `--in`.
async fn find_column(
    Context { arena, actor, .. }: Context<'_>,
    name: &str,
    gradebook_class: Option<&str>,
    login: Option<&str>,
) -> Result<ColumnRef> {
    match gradebook_class {
        Some(class) => arena.grade_items.find_column_in(actor, class, name, login).await,
        None => arena.grade_items.find_named_column(arena.contests.taught(actor, name).await?, name).await,
    }
}

pub async fn edit(context: Context<'_>, args: EditArgs) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    let column = find_column(context, &args.of.contest, args.gradebook_class.as_deref(), None).await?;
    let room = column.room.clone();
    let grading = args.grading.edit(args.weight)?;
    if let (Some(_), Some(weight)) = (args.gradebook_class, grading.weight) {
        arena.grade_items.set_weights(actor, vec![(column, weight)]).await?;
        return Ok(phrase!("done-reweighed", contest = &room.contest().name, weight = weight).into());
    }
    let settings = SettingsEdit {
        due: deadline(context, args.due)?,
        attempts: args.attempts,
        rounds: args.rounds,
        duration: args.duration.as_deref().map(parse_duration).transpose()?,
    };
    let name = args.new_name.as_deref().map(Label::parse).transpose()?;
    let score_warning = if settings.due.is_some() { room.describe_reopening().await? } else { None };
    arena
        .editor
        .edit(
            actor,
            &room,
            ContestEdit {
                name,
                opens: opening(context, args.opens)?,
                settings,
                grading,
                weighted_classes: column.classes,
            },
        )
        .await?;
    let state = room.standings(actor).headline(arena.zone());
    let mut reply = Reply::from(phrase!("contest-state", contest = &room.contest().name, state = state));
    let shown = room.get_shown_grading(actor);
    reply.notes.push(Grading { weight: grading.weight.unwrap_or(shown.weight), ..shown }.summary());
    if settings.due.is_some() {
        reply.notes.extend(score_warning.into_iter().chain(room.spent_attempts_warning()));
    }
    Ok(reply)
}

pub async fn delete(Context { arena, actor, .. }: Context<'_>, name: &str) -> Result<Reply> {
    let room = arena.contests.taught(actor, name).await?;
    arena.editor.set_deleted(actor, &room, true).await?;
    let contest = room.contest();
    Ok(phrase!("done-contest-deleted", contest = &contest.name, quoted = Label::quote(&contest.full_name())).into())
}

pub async fn restore(Context { arena, actor, .. }: Context<'_>, name: &str) -> Result<Reply> {
    let room = arena.contests.deleted(actor, name).await?;
    arena.editor.set_deleted(actor, &room, false).await?;
    Ok(phrase!("done-contest-restored", contest = &room.contest().name).into())
}

/// One phrase for each thing that a student has been given.
pub fn allowance_words(Allowance { due, attempts, extra_time }: Allowance, zone: Zone) -> Vec<Phrase> {
    let all = [
        due.map(|due| phrase!("allowed-until", due = zone.minute(due))),
        attempts.map(|attempts| phrase!("allowed-attempts", attempts = attempts)),
        extra_time.map(|percent| phrase!("allowed-time", percent = percent)),
    ];
    all.into_iter().flatten().collect()
}

pub async fn allow(context: Context<'_>, args: AllowArgs) -> Result<Reply> {
    let Context { arena, actor, lang, .. } = context;
    let room = arena.contests.taught(actor, &args.of.contest).await?;
    let case = Case { actor, room: &room, login: &args.login };
    let has_nothing = phrase!("done-allowed-nothing", login = case.login);
    if args.undo {
        let score_warning = arena.exceptions.describe_score_change(case, None).await?;
        arena.exceptions.disallow(case).await?;
        return Ok(Reply::from(has_nothing).noting(score_warning));
    }
    let given = Allowance {
        due: deadline(context, args.due)?,
        attempts: args.own_attempts,
        extra_time: args.extra_time.as_deref().map(parse_extra_time).transpose()?,
    };
    let score_warning =
        if given.due.is_some() { arena.exceptions.describe_score_change(case, given.due).await? } else { None };
    let allowed = arena.exceptions.allow(case, given).await?;
    let words: Vec<String> =
        allowance_words(allowed.allowance, arena.zone()).iter().map(|part| lang.say(part)).collect();
    if words.is_empty() {
        return Ok(has_nothing.into());
    }
    Ok(Reply::from(phrase!("done-allowed", login = case.login, what = words.join(", ")))
        .noting(score_warning.into_iter().chain(allowed.remark)))
}

pub async fn mark(context: Context<'_>, args: MarkArgs) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    let login = args.login.as_str();
    let column = find_column(context, &args.of.contest, args.gradebook_class.as_deref(), Some(login)).await?;
    if args.undo {
        arena.grade_items.remove_mark(actor, &column, login).await?;
        return Ok(phrase!("done-unmarked", login = login).into());
    }
    let mark = Mark::parse(&args.grade.unwrap_or_default())?;
    let scale =
        arena.grade_items.set_mark(actor, &column, login, (mark, None), &args.reason.unwrap_or_default()).await?;
    Ok(Reply::from(match mark {
        Mark::Grade(grade) => phrase!("done-marked", login = login, grade = grade, scale = scale),
        Mark::Excused => phrase!("done-excused", login = login),
    }))
}
