//! Bots finish in seconds. So once their contest has ended, its projector takes turns between the podium and the
//! leaders' best games, at a pace that a room can follow.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::clip::Clip;
use crate::clock::{HOUR, Millis, SECOND};
use crate::contests::results::standings::{Standing, Standings};
use crate::contests::room::shared::Room;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::{ErrorKind, Result};
use crate::game::{Side, View};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::plays::Replays;
use crate::store::PlayId;

const LEADERS: usize = 3;
const PODIUM_TIME: Millis = 12 * SECOND;
/// Of a longer game, only the end is shown.
const LONGEST_CLIP: Millis = 40 * SECOND;
const MOVE_TIME: Millis = 400;
const TURN_TIME: Millis = 1000;
const LAST_LOOK: Millis = 3 * SECOND;
/// After this the podium stays, and a forgotten projector costs nothing.
const SHOWN_FOR: Millis = HOUR;

pub struct Still {
    pub headline: Phrase,
    pub view: View,
    pub caption: Phrase,
}

/// What a projector shows now.
#[derive(Default)]
pub struct Showing {
    /// With none, the contest's own screen.
    pub still: Option<Still>,
    /// When that changes by itself.
    pub until: Option<Millis>,
}

impl Clip {
    fn length(&self) -> Millis {
        (self.boards.len() as Millis - 1) * self.pace + LAST_LOOK
    }

    /// `time` into it. Also returns how long that board stays.
    fn still(&self, row: &Standing, time: Millis) -> (Still, Millis) {
        let last = self.boards.len() - 1;
        let at = ((time / self.pace) as usize).min(last);
        let view = self.boards[at].clone();
        let moves = self.boards[last].moves;
        let step = phrase!("reel-step", number = view.moves, moves = moves);
        let state = self.lineup.clone().unwrap_or_else(|| phrase!("final-score", score = view.score));
        let caption = phrase!("joined", first = state, second = step);
        let headline = phrase!("reel-headline", rank = row.rank, player = &row.player);
        (
            Still { headline, view, caption },
            if at == last { self.length() - time } else { self.pace - time % self.pace },
        )
    }
}

impl State {
    /// Whether it counts in the standings. Late work and void games don't.
    fn is_public(&self, play: PlayId) -> bool {
        let is_late = self
            .progress
            .closing
            .as_ref()
            .is_some_and(|end| Some(play) > end.last_play || end.unfinished.contains_key(&play));
        !is_late && !self.games.is_void(play)
    }

    fn best_game(&self, row: &Standing) -> Option<PlayId> {
        let account = *row.accounts.first()?;
        let games = self.games.of(account).iter().filter(|play| play.has_moves() && self.is_public(play.id));
        let best = games.max_by_key(|play| play.mark().of(play.owner().side_of(account).unwrap_or(Side::First)).score);
        best.map(|play| play.id)
    }
}

pub struct BotReplays {
    replays: Arc<Replays>,
}

impl BotReplays {
    pub fn new(replays: Arc<Replays>) -> Self {
        Self { replays }
    }

    pub async fn showing(&self, room: &Arc<Room>, standings: &Standings, now: Millis) -> Showing {
        let Phase::Ended { at } = standings.phase else { return Showing::default() };
        let time = now - standings.revealed_at.map_or(at, |revealed| at.max(revealed + PODIUM_TIME));
        if !standings.contest.is_for_bots() || standings.frozen || standings.debrief.is_some() || time >= SHOWN_FOR {
            return Showing::default();
        }
        let after = |wait: Millis| Showing { still: None, until: Some(now + wait) };
        if time < PODIUM_TIME {
            return after(PODIUM_TIME - time);
        }
        let Ok(clips) = self.clips(room, standings).await else { return after(SECOND) };
        let cycle = PODIUM_TIME + clips.iter().map(|(_, clip)| clip.length()).sum::<Millis>();
        let into_cycle = time % cycle;
        let mut start = PODIUM_TIME;
        for (row, clip) in clips {
            if (start..start + clip.length()).contains(&into_cycle) {
                let (still, wait) = clip.still(row, into_cycle - start);
                return Showing { still: Some(still), ..after(wait) };
            }
            start += clip.length();
        }
        after(PODIUM_TIME - into_cycle)
    }

    /// Each game is replayed once, however many are watching.
    async fn clips<'a>(&self, room: &Arc<Room>, standings: &'a Standings) -> Result<Vec<(&'a Standing, Arc<Clip>)>> {
        let mut known = room.clips.lock().await;
        let mut clips = Vec::new();
        for row in standings.rows.iter().take(LEADERS) {
            let Some(play) = room.state.lock().best_game(row) else { continue };
            if let Entry::Vacant(place) = known.entry(play) {
                let was_saved = room.is_saved();
                let clip = match self.cut(play).await {
                    Ok(clip) => Some(Arc::new(clip)),
                    // These pass: the disk may not have the end of the game, or of the contest, yet.
                    Err(refusal)
                        if !was_saved || matches!(refusal.kind(), ErrorKind::Forbidden | ErrorKind::Storage) =>
                    {
                        return Err(refusal);
                    }
                    Err(_) => None,
                };
                place.insert(clip);
            }
            clips.extend(known[&play].clone().map(|clip| (row, clip)));
        }
        Ok(clips)
    }

    async fn cut(&self, play: PlayId) -> Result<Clip> {
        let mut replay = self.replays.open(&Actor::Public, play).await?;
        let pace = if replay.duel.is_some() { TURN_TIME } else { MOVE_TIME };
        let mut boards = Vec::new();
        for position in replay.moves().saturating_sub((LONGEST_CLIP / pace) as usize)..=replay.moves() {
            replay.seek(position);
            boards.push(replay.board());
        }
        Ok(Clip { boards, pace, lineup: replay.duel.map(|lineup| lineup.title()) })
    }
}
