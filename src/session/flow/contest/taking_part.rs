//! A student in a contest: the lobby, each round, and the standings in between.

use super::partner::{PAIR, UNPAIR};
use std::sync::Arc;

use super::partner;
use super::status::{missed_rounds, status};
use super::tournament::{self, WATCH};
use crate::clock::{Millis, SECOND};
use crate::contests::Phase;
use crate::contests::{Attendee, Next, Room, Situation, Standings};
use crate::game::{Direction, Move};
use crate::i18n::phrase;
use crate::plays::Targets;
use crate::session::flow::coach::{self, COACH};
use crate::session::flow::duel::duellist::Duellist;
use crate::session::flow::entrant::Entrant;
use crate::session::flow::guide;
use crate::session::flow::projector::{self, LiveScoreboard};
use crate::session::flow::sitting::Sitting;
use crate::session::flow::waiting::{changed, next_second};
use crate::session::flow::{course, debrief};
use crate::session::screen::{Action, Intent, Screen, Stage, Text};
use crate::session::summons::Summons;
use crate::session::ui::{Exit, Flow, Ui};

const ATTEMPT: Action = Action::new('n', "do-attempt");
const NEXT_BOARD: Action = Action::new('n', "do-next-board");
const ONWARDS: Action = Action::new('c', "do-join");
const STANDINGS: Action = Action::new('p', "do-standings");
/// After the bell the last board stays this long, before the standings replace it.
const LAST_LOOK: Millis = 4 * SECOND;

/// Of a contest for bots, a student sees the standings and takes part in the debrief.
pub async fn open_room(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let outcome = go_from_room_to_room(ui, room).await;
    ui.attention.contest = None;
    outcome
}

async fn go_from_room_to_room(ui: &mut Ui<'_>, first: &Arc<Room>) -> Flow {
    let mut onwards = Some(first.clone());
    while let Some(room) = &onwards {
        ui.require_owner().await?;
        let contest = room.contest();
        if contest.exercises().is_some() {
            return course::ladder(ui, Some(room)).await;
        }
        ui.attention.contest = Some(room.id);
        onwards = if !contest.is_for_bots() {
            take_part(ui, room).await?
        } else if room.has_ended() {
            wait_for_game(ui, room).await?
        } else {
            return projector::follow(ui, room, false).await;
        };
    }
    Ok(())
}

/// The live contest that a student's class has moved on to, once this one is over.
fn successor(ui: &Ui<'_>, standings: &Standings) -> Option<Arc<Room>> {
    if !standings.phase.has_ended() || standings.debrief.is_some() {
        return None;
    }
    let is_for_them = |room: &Arc<Room>| {
        let contest = room.contest();
        contest.has_rounds() && !contest.is_for_bots() && !room.has_ended() && room.require_member(&ui.actor()).is_ok()
    };
    ui.arena.contests.under_way().into_iter().filter(is_for_them).max_by_key(|room| room.contest().id)
}

/// `play --contest`: waits for a game if need be, and plays that one.
pub async fn one_game(ui: &mut Ui<'_>, name: String) -> Flow<Box<Screen>> {
    let room = ui.arena.contests.named(&ui.actor(), &name).await?;
    let attendee = ui.arena.contests.enter(ui.seat, &room)?;
    ui.sit_down(ui.actor());
    ui.attention.contest = Some(room.id);
    loop {
        if room.contest().has_rounds() && room.situation(&ui.actor())?.next != Next::Nothing {
            wait_for_game(ui, &room).await?;
        }
        if let Some(sitting) = play(ui, &attendee).await? {
            let mut screen = sitting.result(ui).await;
            room.refresh();
            if let Some(entrant) = &sitting.entrant {
                entrant.look(ui.seat)?.decorate(&mut screen, ui.lang, ui.arena.now());
            }
            let more = (room.situation(&ui.actor())?.next != Next::Nothing).then(|| phrase!("contest-has-more"));
            return Ok(Box::new(screen.saying(more)));
        }
    }
}

/// Returns the contest that the student goes on to, if any.
async fn take_part(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow<Option<Arc<Room>>> {
    let attendee = ui.arena.contests.enter(ui.seat, room)?;
    ui.summons = Summons::to(room);
    // A round that is running leaves no time for it.
    if let Some(setup) = room.contest().setup()
        && matches!(room.situation(&ui.actor())?.phase, Phase::Lobby | Phase::Open { .. })
    {
        tokio::select! {
            outcome = guide::offer(ui, setup) => outcome?,
            () = until_it_leaves_the_lobby(room) => {}
        }
    }
    let mut tries_again = false;
    loop {
        if !std::mem::take(&mut tries_again)
            && let Some(next) = wait_for_game(ui, room).await?
        {
            return Ok(Some(next));
        }
        let outcome = play(ui, &attendee).await;
        // They may have been taken out of the class meanwhile.
        room.require_member(&ui.actor())?;
        match outcome {
            Ok(Some(sitting)) => tries_again = linger(ui, &sitting, room).await.inspect_err(|_| ui.seat.sit(None))?,
            Err(Exit::Back) => return Ok(None),
            outcome => drop(ui.recover(outcome)?),
        }
        ui.seat.sit(None);
    }
}

/// Never, for homework.
async fn until_it_leaves_the_lobby(room: &Room) {
    let mut changes = room.changes();
    while matches!(room.published().phase, Phase::Lobby | Phase::Open { .. }) {
        changed(&mut changes).await;
    }
}

/// `None` if the contest was paused before the game was over.
async fn play(ui: &mut Ui<'_>, attendee: &Attendee) -> Flow<Option<Sitting>> {
    let room = &attendee.room;
    let place = ui.arena.contests.start_play(ui.seat, attendee).await?;
    let play = place.play.clone();
    let duellist = if play.setup.is_duel() { Some(Box::new(Duellist::at(ui, place).await?)) } else { None };
    room.refresh();
    let entrant = Entrant { room: room.clone(), board: room.situation(&ui.actor())?.last.board };
    let sitting = Sitting { play, targets: Targets::default(), entrant: Some(entrant), duellist };
    sitting.play(ui).await?;
    Ok(sitting.play.is_over().then_some(sitting))
}

/// Stays on the result. Returns whether to go straight to another game.
async fn linger(ui: &mut Ui<'_>, sitting: &Sitting, room: &Arc<Room>) -> Flow<bool> {
    let arena = ui.arena;
    let mut until = None;
    let Some(entrant) = &sitting.entrant else { return Ok(false) };
    room.refresh();
    loop {
        let mut contest = entrant.look(ui.seat)?;
        let now = arena.now();
        let mut changes = sitting.play.changes();
        let situation = room.situation(&ui.actor())?;
        // A partner has opened the pair's next board.
        if situation.next == Next::Resume {
            return Ok(!situation.phase.is_paused());
        }
        if contest.standings.debrief.is_some() && !ui.is_plain() {
            return Ok(false);
        }
        // After several boards the same key, by habit, would spend an attempt.
        let start = start_action(&situation)
            .filter(|&start| start == NEXT_BOARD || room.contest().rules().layout().boards == 1);
        // In a round, the standings are for those with nothing left to play.
        let is_midway = situation.next == Next::Due && start.is_some();
        let mut screen = sitting.result(ui).await.offering(start);
        if start == Some(NEXT_BOARD) && !ui.is_plain() {
            screen.intro.retain(|text| !matches!(text, Text::Good(words) if *words == phrase!("result-saved")));
            screen.intro.push(phrase!("press-for-next-board").into());
        }
        let can_review = sitting.is_reviewable() && room.reviewable(&ui.actor()).contains(&sitting.play.id);
        let actions =
            [COACH.when(can_review), WATCH.when(tournament::has_duels_on_view(room)), STANDINGS.when(!is_midway)];
        let mut screen = screen.offering(actions.into_iter().flatten()).offering([Action::BACK]);
        contest.decorate(&mut screen, ui.lang, now);
        if room.contest().has_rounds() {
            screen.patient = !contest.standings.phase.has_ended();
            if contest.standings.phase.open_round() != Some(sitting.play.round) {
                let is_next_round = contest.standings.phase.open_round().is_some();
                if !ui.is_plain() && (is_next_round || now >= *until.get_or_insert(now + LAST_LOOK)) {
                    return Ok(false);
                }
            }
        }
        let news = async {
            tokio::select! {
                () = contest.news(arena, now, &mut changes) => {}
                () = next_second(arena, now, until.map(|until| until - now)) => {}
            }
        };
        match ui.next_or(&screen, news).await? {
            Intent::Act(COACH) => {
                let outcome = Box::pin(coach::review(ui, &room.reviewable(&ui.actor()), Some(room))).await;
                ui.recover(outcome)?;
            }
            Intent::Act(WATCH) => return Box::pin(tournament::duels(ui, room)).await.map(|()| false),
            Intent::Act(Action::BACK) if is_midway && !ui.is_plain() => return Err(Exit::Back),
            Intent::Act(action) => return Ok(Some(action) == start),
            _ => {}
        }
    }
}

/// The key that opens the student's next game, where it waits for them to ask.
fn start_action(situation: &Situation) -> Option<Action> {
    match situation.next {
        Next::Due => NEXT_BOARD.when(situation.phase.open_round() == Some(situation.last.round)),
        Next::Offered => Some(if situation.has_more_boards { NEXT_BOARD } else { ATTEMPT }),
        _ => None,
    }
}

/// Shows the standings until there is a game to play, or the student takes up the next contest, which this returns.
async fn wait_for_game(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow<Option<Arc<Room>>> {
    let arena = ui.arena;
    let mut scoreboard = LiveScoreboard::new(room);
    let mut stage = Stage::Still;
    loop {
        scoreboard.mark_seen();
        let situation = room.situation(&ui.actor())?;
        let Situation { phase, next, may_pair, .. } = situation;
        // A game isn't opened on a page that nobody is looking at, such as a locked phone's.
        if !phase.is_paused() && (next == Next::Resume || next == Next::Due && !ui.seat.is_away()) {
            missed_rounds(&situation).into_iter().for_each(|notice| ui.notify(notice));
            return Ok(None);
        }
        let standings = room.published_for(&ui.actor());
        let reviewable = room.reviewable(&ui.actor());
        let mut contests = arena.registry.changes();
        let successor = successor(ui, &standings);
        let is_debriefed = standings.debrief.is_some();
        let is_paired = situation.partner.is_some() || situation.invited.is_some();
        let actions = [
            ONWARDS.when(successor.is_some()),
            start_action(&situation),
            COACH.when(!reviewable.is_empty() && standings.debrief.is_none()),
            WATCH.when(tournament::has_duels_on_view(room)),
            PAIR.when(may_pair && situation.partner.is_none()),
            UNPAIR.when(may_pair && is_paired),
        ];
        let mut screen = scoreboard
            .screen(arena, standings, ui.actor().id(), false)
            .offering(actions.into_iter().flatten())
            .offering([Action::BACK]);
        if let Stage::Contest(stage) = &mut screen.stage {
            stage.invitations = situation.invited_by.len() + usize::from(successor.is_some());
            stage.paired = situation.partner.is_some();
        }
        // A refused vote must not cover the answer.
        if matches!(stage, Stage::Debrief { .. }) && stage != screen.stage {
            ui.clear_notices();
        }
        stage = screen.stage;
        debrief::add_ballot(&mut screen, room.vote_of(&ui.actor()), ui.letters);
        let offers_coach = screen.actions.contains(&COACH) && !ui.is_plain();
        let screen = screen
            .saying(if is_debriefed { Vec::new() } else { status(ui, room, &situation) })
            .saying(
                successor
                    .as_ref()
                    .map(|next| Text::Good(phrase!("press-for-next-contest", contest = &next.contest().name))),
            )
            .saying(offers_coach.then(|| Text::Good(phrase!("press-for-coach"))));
        let news = async {
            tokio::select! {
                () = scoreboard.news(arena) => {}
                () = changed(&mut contests), if phase.has_ended() => {}
            }
        };
        let outcome = match ui.next_or(&screen, news).await? {
            Intent::Act(ONWARDS) => return Ok(successor),
            Intent::Act(ATTEMPT | NEXT_BOARD) => return Ok(None),
            Intent::Act(COACH) => Box::pin(coach::review(ui, &reviewable, Some(room))).await,
            Intent::Act(WATCH) => Box::pin(tournament::duels(ui, room)).await,
            Intent::Move(Move::Slide(direction)) => vote(ui, room, direction),
            Intent::Act(PAIR) => partner::choose(ui, room, situation.invited_by).await,
            Intent::Act(UNPAIR) => {
                room.unpair(&ui.actor()).map(|()| ui.notify(Text::Good(phrase!("pair-undone")))).map_err(Exit::from)
            }
            Intent::Act(_) => return Err(Exit::Back),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

fn vote(ui: &mut Ui<'_>, room: &Arc<Room>, direction: Direction) -> Flow {
    room.vote(&ui.actor(), direction)?;
    room.refresh();
    if room.published().debrief.as_ref().is_some_and(|step| step.answer.is_none()) && ui.is_plain() {
        ui.notify(Text::Good(phrase!("vote-taken")));
    }
    Ok(())
}
