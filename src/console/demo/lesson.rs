//! The demo's live contest: its invented teacher, and its invented students.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::IndexedRandom;

use crate::arena::Arena;
use crate::clock::SECOND;
use crate::contests::{Control, Next, Room};
use crate::error::Result;
use crate::game::{Cell, Direction, Move, Pieces, Position, View};
use crate::people::{Actor, Guesser, Purpose};
use crate::store::Account;

pub const ROUNDS: u32 = 2;

async fn wait(millis: i64) {
    tokio::time::sleep(Duration::from_millis(millis.max(0).cast_unsigned())).await;
}

/// Starts the contest, freezes the end of the last round, reveals it, and debriefs it.
pub async fn teach(arena: Arc<Arena>, room: Arc<Room>, round: i64) -> Result<()> {
    wait(round / 4).await;
    arena.contests.control(&Actor::Console, &room, Control::Start { countdown: (round / 10).min(3 * SECOND) }).await?;
    while let phase = room.published().phase
        && !phase.has_ended()
        && (phase.open_round() != Some(ROUNDS) || phase.left(arena.now()) > Some(round / 4))
    {
        wait(100).await;
    }
    arena.contests.control(&Actor::Console, &room, Control::Freeze).await?;
    wait(round / 3).await;
    arena.contests.control(&Actor::Console, &room, Control::Reveal).await?;
    // The places appear one by one, and the podium gets its moment.
    wait(2 * round / 3).await;
    arena.debriefs.start(&Actor::Console, &room).await?;
    while let Some(step) = room.published().debrief.clone() {
        wait(if step.answer.is_some() { round } else { round / 4 }).await;
        // The vote may have closed by itself.
        if room.published().debrief.as_ref().is_some_and(|now| now.answer.is_some() == step.answer.is_some()) {
            arena.contests.control(&Actor::Console, &room, Control::Next).await?;
        }
    }
    Ok(())
}

pub async fn study(arena: Arc<Arena>, room: Arc<Room>, account: Account, round: i64) -> Result<()> {
    let seat = arena.seat(Guesser::default());
    let pace = rand::random_range(120..450);
    let actor = seat.sign_in(arena.gate.vouch_for(&Actor::Console, account.id).await?, Purpose::Person).await?;
    wait(rand::random_range(0..=round / 5)).await;
    let attendee = arena.contests.enter(&seat, &room)?;
    let mut seen = Vec::new();
    let care = rand::random_range(0.3..0.95);
    while !room.has_ended() {
        wait(rand::random_range(pace / 2..pace * 2)).await;
        match seat.play().filter(|play| !play.is_over()) {
            Some(play) => drop(
                likely_moves(&play.view(arena.now()).board, care, &mut seen)
                    .into_iter()
                    .find(|&step| seat.make(&play, step).is_ok()),
            ),
            None if room.situation(&actor)?.next == Next::Due => {
                seen.clear();
                arena.contests.start_play(&seat, &attendee).await?;
            }
            None => {}
        }
    }
    loop {
        wait(rand::random_range(round / 20..=round / 4).max(pace)).await;
        if let Some(step) = &room.published().debrief
            && room.vote_of(&actor).is_none()
        {
            let position = step.exhibit.position;
            let guess = Direction::ALL[rand::random_range(0..4)];
            // A null move, or a vote that has just closed, is refused, as it would be for anyone.
            let _ = room.vote(&actor, if rand::random_bool(care / 2.0) { position.best() } else { guess });
        }
    }
}

/// What a student might try, in order: the best move, as often as their `care`; keeping to a corner; or flipping a
/// card whose number they have `seen`.
pub fn likely_moves(view: &View, care: f64, seen: &mut Vec<(usize, u32)>) -> Vec<Move> {
    if view.setup.kind().pieces() == Pieces::Tiles {
        let [first, second] =
            if rand::random() { [Direction::Left, Direction::Down] } else { [Direction::Down, Direction::Left] };
        let best = rand::random_bool(care).then(|| Position::judge(view)).flatten().map(|position| position.best());
        return best.into_iter().chain([first, second, Direction::Right, Direction::Up]).map(Move::Slide).collect();
    }
    seen.extend(view.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, cell.number()?))));
    let wanted = view.cells.iter().find(|cell| matches!(cell, Cell::FaceUp(_))).and_then(|cell| cell.number());
    let recalled = seen.iter().filter(|(_, number)| Some(*number) == wanted && view.moves % 2 == 1).map(|(at, _)| *at);
    let face_down: Vec<usize> = (0..view.cells.len()).filter(|&at| view.cells[at].code() >= 0).collect();
    let cols = view.setup.size().cols();
    let cards = recalled.chain(face_down.sample(&mut rand::rng(), 2).copied());
    cards.map(|at| Move::Flip { row: (at / cols) as u8, col: (at % cols) as u8 }).collect()
}
