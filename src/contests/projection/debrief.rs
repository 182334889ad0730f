//! Starting a contest's debrief, and voting in it.

use super::missed_puzzles::{self, Miss};
use std::sync::Arc;

use super::debrief_steps::{Debrief, exhibits};
use crate::background;
use crate::contests::room::shared::Room;
use crate::contests::state::State;
use crate::error::{Error, ErrorKind, Result, error};
use crate::game::{Decision, Setup};
use crate::game::{Direction, Grounds, Move, Position};
use crate::people::Actor;
use crate::plays::Coach;
use crate::store::{AccountId, PlayId, Saver};

pub struct Debriefs {
    coach: Arc<Coach>,
    saver: Arc<Saver>,
}

/// Its boards are shown to anyone, so it waits for what a replay waits for.
fn require_final(state: &State) -> Result<()> {
    if !state.progress.phase.has_ended() {
        Err(error!(NotYet, "debrief-needs-end"))
    } else if state.is_frozen() {
        Err(error!(NotYet, "debrief-needs-reveal"))
    } else {
        Ok(())
    }
}

fn mistake(decision: &Decision) -> Option<(Position, Direction)> {
    let (Grounds::Chances(position), Move::Slide(played)) = (&decision.grounds, decision.played) else { return None };
    decision.is_mistake().then_some((*position, played))
}

fn miss(decisions: &[Decision]) -> Option<Miss> {
    let first = decisions.first()?;
    let (Grounds::Puzzle(riddle), Move::Turn(turn)) = (&first.grounds, first.played) else { return None };
    decisions.iter().any(Decision::is_mistake).then(|| (riddle.clone(), first.is_mistake().then_some(turn)))
}

impl Debriefs {
    pub fn new(coach: Arc<Coach>, saver: Arc<Saver>) -> Self {
        Self { coach, saver }
    }

    /// One that is under way goes on as it is.
    pub async fn start(&self, actor: &Actor, room: &Arc<Room>) -> Result<()> {
        room.require_staff(actor)?;
        room.contest().rules().check_debrief()?;
        let plays = room.with(|state, _| {
            let counted = state.games.all().iter().filter(|play| !state.games.is_void(play.id));
            require_final(state).map(|()| counted.map(|play| play.id).collect())
        })?;
        self.saver.settle().await;
        let reviews = self.reviews(actor, plays).await?;
        let is_of_puzzles = room.contest().setup().is_some_and(Setup::is_puzzle);
        let choose = move || {
            if is_of_puzzles {
                missed_puzzles::exhibits(reviews.iter().filter_map(|it| miss(it)).collect())
            } else {
                exhibits(reviews.iter().flatten().filter_map(mistake).collect())
            }
        };
        let exhibits = background::run(choose).await?;
        if exhibits.is_empty() {
            return Err(error!(Invalid, "debrief-has-nothing"));
        }
        room.with(|state, now| {
            require_final(state)?;
            state.debrief.get_or_insert_with(|| Debrief::new(exhibits, now));
            state.progress.touched_at = now;
            Ok::<_, Error>(())
        })?;
        room.log(actor, "contest debrief");
        self.saver.settle().await;
        Ok(())
    }

    /// Each game's decisions.
    async fn reviews(&self, actor: &Actor, plays: Vec<PlayId>) -> Result<Vec<Vec<Decision>>> {
        let mut reviews = Vec::new();
        for play in plays {
            match self.coach.review(actor, play).await {
                Ok(review) => reviews.push(review.decisions),
                Err(fault) if fault.kind() == ErrorKind::Storage => return Err(fault),
                // A damaged game, or one whose player was deleted meanwhile.
                Err(_) => {}
            }
        }
        Ok(reviews)
    }
}

impl Room {
    pub fn vote(self: &Arc<Self>, actor: &Actor, direction: Direction) -> Result<()> {
        let account = self.require_member(actor)?;
        self.with(|state, now| {
            // Who entered a live contest is who is in the room. Of other contests that says nothing.
            let awaited: Vec<AccountId> = if state.contest.has_rounds() {
                state.arrivals()
            } else {
                state.members.expected().map(|(id, _)| id).collect()
            };
            state.stale = true;
            let debrief = state.debrief.as_mut().ok_or_else(|| error!(Finished, "vote-is-closed"))?;
            debrief.vote(account, direction, &awaited, now)
        })
    }

    pub fn vote_of(self: &Arc<Self>, actor: &Actor) -> Option<Direction> {
        self.with(|state, _| state.debrief.as_ref()?.vote_of(actor.id()?))
    }
}
