//! Running a contest.

use std::sync::Arc;

use super::post::leads_contest;
use super::{contest_games, corrections, grades, new_contest, progress, projecting};
use crate::command::{Command, ContestCommand, ContestListing, Grouping, Output};
use crate::contests::{Again, Moment, Phase, Room, Standings, Step};
use crate::i18n::{Phrase, phrase};
use crate::session::flow::class_choice::choose_class;
use crate::session::flow::projector::LiveScoreboard;
use crate::session::flow::watch;
use crate::session::screen::{Action, Intent, Text};
use crate::session::ui::{Exit, Flow, Ui};

const PROJECT: Action = Action::new('y', "do-project");
const DEBRIEF: Action = Action::new('d', "do-debrief");
const WALL: Action = Action::new('m', "do-wall");
const GAMES: Action = Action::new('v', "do-games");
const GRADES: Action = Action::new('c', "do-grades");
const AGAIN: Action = Action::new('n', "do-again");
const EXERCISES: Action = Action::new('e', "do-exercises");
const MORE: Action = Action::new('o', "do-more");
/// Pause and Resume have keys of their own, so that a key that is pressed twice only pauses.
fn action_of(step: Step) -> Action {
    let key = match step {
        Step::OpenNow | Step::Start | Step::Resume => 'i',
        Step::Pause => 'p',
        Step::AddMinute | Step::AddDay => '+',
        Step::EndRound | Step::SkipWait | Step::NextPosition => 's',
        Step::Freeze => 'f',
        Step::Reveal | Step::ShowAnswer => 'r',
        Step::End | Step::EndDebrief => 't',
    };
    Action::new(key, step.label())
}

pub async fn control(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let mut room = room.clone();
    loop {
        let outcome = run(ui, &room).await;
        ui.attention.contest = None;
        match outcome? {
            Some(again) => room = again,
            None => return Ok(()),
        }
    }
}

/// What the teacher should do or know now.
fn hint(ui: &Ui<'_>, room: &Room, standings: &Standings, can_debrief: bool) -> Option<Text> {
    let Standings { contest, phase, frozen, .. } = standings;
    if *phase == Phase::Lobby && contest.is_for_bots() {
        return Some(Text::Good(phrase!("lobby-bots-hint", command = contest.join_command(&ui.arena.address()))));
    }
    if *phase == Phase::Lobby {
        return Some(Text::Good(phrase!("lobby-staff-hint")));
    }
    if phase.is_overdue() || room.has_anyone_waiting() {
        return Some(Text::Bad(phrase!("homework-awaits-teacher")));
    }
    if *frozen {
        return Some(Text::Plain(phrase!("frozen-for-others")));
    }
    if contest.is_for_bots() && !phase.has_ended() {
        return Some(Text::Plain(phrase!("bots-are-played-back")));
    }
    can_debrief.then(|| Text::Good(phrase!("press-for-debrief")))
}

/// The form for a new contest, and then its controls.
pub async fn create(ui: &mut Ui<'_>, class: Option<&str>) -> Flow {
    let room = Box::pin(new_contest::form(ui, class)).await?;
    control(ui, &room).await
}

/// Returns the next contest, if the teacher makes one from here.
async fn run(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow<Option<Arc<Room>>> {
    let arena = ui.arena;
    let leads = leads_contest(ui, room).await?;
    let mut scoreboard = LiveScoreboard::new(room);
    if room.published().phase == Phase::Lobby {
        room.bring_forward(&ui.actor());
    }
    while !room.contest().is_deleted {
        scoreboard.mark_seen();
        let standings = Arc::new(room.standings(&ui.actor()));
        let steps = if leads || standings.is_for_assistants_to_run() { room.steps() } else { Vec::new() };
        let controls: Vec<(Action, Step)> = steps.into_iter().map(|step| (action_of(step), step)).collect();
        let moment = room.moment();
        let has_begun = standings.phase != Phase::Lobby;
        let is_debriefing = standings.debrief.is_some();
        let can_debrief = room.can_be_debriefed();
        let hint = hint(ui, room, &standings, can_debrief);
        let has_results = has_begun && !is_debriefing;
        let has_games = standings.contest.setup().is_some();
        let others = [
            DEBRIEF.when(can_debrief),
            AGAIN.when(leads && room.can_be_played_again()),
            Some(PROJECT),
            WALL.when(!is_debriefing && has_games),
            GAMES.when(has_results && has_games),
            EXERCISES.when(!has_games),
            GRADES.when(has_results),
            MORE.when(!is_debriefing && (leads || standings.contest.classes.len() > 1)),
            Some(Action::BACK),
        ];
        let screen = scoreboard.screen(arena, standings, None, false).saying(hint);
        let screen = screen.offering(controls.iter().map(|(action, _)| *action)).offering(others.into_iter().flatten());
        ui.attention.contest = Some(room.id);
        let intent = ui.next_or(&screen, scoreboard.news(arena)).await?;
        // Left unattended, this screen still runs its contest, and does nothing else.
        if let Intent::Act(action) = intent
            && action != DEBRIEF
            && controls.iter().all(|(offered, _)| *offered != action)
        {
            ui.attention.contest = None;
            ui.require_owner().await?;
        }
        let outcome = match intent {
            Intent::Act(PROJECT) => projecting::contest(ui, room).await,
            Intent::Act(AGAIN) => match again(ui, room).await {
                Ok(again) => return Ok(Some(again)),
                outcome => outcome.map(drop),
            },
            Intent::Act(MORE) => Box::pin(more(ui, room, leads)).await,
            Intent::Act(DEBRIEF) => arena.debriefs.start(&ui.actor(), room).await.map_err(Exit::from),
            Intent::Act(WALL) => watch::contest_wall(ui, room).await,
            Intent::Act(EXERCISES) => match Box::pin(exercises(ui, room)).await {
                Ok(Some(homework)) => return Ok(Some(homework)),
                outcome => outcome.map(drop),
            },
            Intent::Act(GAMES) => contest_games::list(ui, room).await,
            Intent::Act(GRADES) => Box::pin(grades::of_contest(ui, room)).await,
            Intent::Act(action) => match controls.iter().find(|(offered, _)| *offered == action) {
                Some((_, step)) => apply(ui, room, *step, moment).await,
                None => break,
            },
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
    Ok(None)
}

/// The grid of one of its classes.
async fn exercises(ui: &mut Ui<'_>, room: &Room) -> Flow<Option<Arc<Room>>> {
    let taught = ui.arena.classes.list(&ui.actor()).await?.into_iter().map(|summary| summary.class);
    let classes = taught.filter(|class| room.contest().has_class(class.id)).map(|class| class.name).collect();
    let class = choose_class(ui, phrase!("do-exercises"), classes).await?;
    progress::grid(ui, &class).await
}

async fn again(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow<Arc<Room>> {
    let creator = &ui.arena.creator;
    ui.confirm(phrase!("do-again"), creator.question_before_again(&ui.actor(), room).await?).await?;
    let again = creator.again(&ui.actor(), room, Again::default()).await?;
    ui.notify(Text::Good(phrase!("contest-repeated", contest = &again.contest().name)));
    if let Some(warning) = ui.arena.warning_about(&again) {
        ui.notify(warning.into());
    }
    Ok(again)
}

async fn apply(ui: &mut Ui<'_>, room: &Arc<Room>, step: Step, offered_at: Moment) -> Flow {
    if let Some(question) = room.question_before(step, ui.arena.zone()) {
        ui.confirm(Phrase::named(step.label()), question).await?;
    }
    if !room.still_offers(step, offered_at) {
        return Ok(());
    }
    for note in ui.arena.contests.control(&ui.actor(), room, step.control()).await? {
        ui.notify(if note == phrase!("change-unsaved") { Text::Bad(note) } else { Text::Plain(note) });
    }
    if step == Step::AddDay {
        ui.notify(Text::Good(phrase!("day-added")));
    }
    Ok(())
}

async fn more(ui: &mut Ui<'_>, room: &Arc<Room>, leads: bool) -> Flow {
    enum Choice {
        Edit,
        Exceptions,
        ByClass,
        Delete,
    }
    let contest = room.contest();
    let options = [
        leads.then(|| (phrase!("do-edit-contest"), Choice::Edit)),
        leads.then(|| (phrase!("do-exceptions"), Choice::Exceptions)),
        (contest.classes.len() > 1).then(|| (phrase!("do-by-class"), Choice::ByClass)),
        leads.then(|| (phrase!("do-delete-contest"), Choice::Delete)),
    ];
    match ui.choose(phrase!("as-is", text = &contest.name), Vec::new(), options.into_iter().flatten().collect()).await?
    {
        Choice::Edit => corrections::form(ui, room).await,
        Choice::Exceptions => {
            ui.notify(Text::Good(phrase!("exceptions-intro")));
            grades::of_contest(ui, room).await
        }
        Choice::ByClass => {
            let listing = ContestListing { contest: contest.full_name(), output: Output::default() };
            let command = ContestCommand::Standings { listing, by: Some(Grouping::Class) };
            ui.run(phrase!("do-by-class"), Command::Contest(command)).await
        }
        Choice::Delete => corrections::delete(ui, room).await,
    }
}
