//! A contest's scoreboard, kept up to date: on the projector, and under the students' and the staff's own keys.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use tokio::sync::watch::Receiver;

use super::debrief;
use super::waiting::{changed, next_second};
use crate::address::Address;
use crate::arena::Arena;
use crate::clock::{Millis, SECOND};
use crate::contests::{ClassProjector, Phase, Room, Standings, Still};
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::{Actor, Purpose};
use crate::session::screen::{Action, Body, ContestStage, Intent, Lesson, Scoreboard, Screen, Stage, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::AccountId;
use crate::store::ClassId;

const CLIMB_SHOWN_FOR: Millis = 3 * SECOND;
/// After this the confetti settles, and the podium costs nothing.
const CELEBRATION: Millis = 30 * SECOND;
const FRAME: Millis = 500;
const STAGGER_MS: u64 = 240;

pub struct LiveScoreboard {
    changes: Receiver<()>,
    /// Each row's last rank, and when it last went up.
    ranks: HashMap<AccountId, (usize, Millis)>,
    now: Millis,
    /// The time to the next change that the clock alone makes.
    left: Option<Millis>,
    address: Option<Arc<Address>>,
}

impl LiveScoreboard {
    pub fn new(room: &Room) -> Self {
        Self { changes: room.changes(), ranks: HashMap::new(), now: 0, left: None, address: None }
    }

    /// Call it before reading the standings, so that no change falls between the two.
    pub fn mark_seen(&mut self) {
        self.changes.mark_unchanged();
    }

    pub fn screen(
        &mut self,
        arena: &Arena,
        standings: Arc<Standings>,
        viewer: Option<AccountId>,
        is_projector: bool,
    ) -> Screen {
        let Standings { contest, phase, frozen, .. } = &*standings;
        let mut now = arena.now();
        self.now = now;
        self.address = Some(arena.address());
        if let Some(step) = &standings.debrief {
            self.left = step.left(now);
            return debrief::screen(&standings, step, now);
        }
        self.left = if let Phase::Ended { at } = *phase
            && standings.is_final()
        {
            let last_frame = standings.revealed_at.unwrap_or(at).max(at) + CELEBRATION;
            now = now.min(last_frame);
            (now < last_frame).then_some(FRAME - now % FRAME)
        } else if standings.veiled(now) > 0 {
            Some(FRAME)
        } else if phase.is_paused() {
            None
        } else {
            standings.time_left(now)
        };
        let round = phase.open_round();
        let frozen = *frozen;
        let stage = Stage::Contest(ContestStage { phase: phase.id(), round, frozen, invitations: 0, paired: false });
        let title = phrase!("joined", first = &contest.name, second = contest.title());
        let patient = is_projector || phase.is_live();
        let headline = standings.headline(arena.zone());
        let climbers = self.climbers(&standings, now);
        let address = self.address.clone().filter(|_| is_projector);
        let body = Body::Contest(Scoreboard { standings, headline, now, viewer, address, climbers });
        Screen { stage, patient, ..Screen::new(title, body) }
    }

    fn climbers(&mut self, standings: &Standings, now: Millis) -> Vec<String> {
        let mut climbers = Vec::new();
        for (row, &account) in standings.rows.iter().filter_map(|row| Some((row, row.accounts.first()?))) {
            let (rank, climbed_at) = self.ranks.entry(account).or_insert((row.rank, 0));
            if row.rank != *rank {
                *climbed_at = if row.rank < *rank { now } else { 0 };
                *rank = row.rank;
            }
            if now - *climbed_at < CLIMB_SHOWN_FOR && standings.phase.open_round().is_some() {
                climbers.push(row.player.clone());
            }
        }
        climbers
    }

    pub async fn news(&mut self, arena: &Arena) {
        tokio::select! {
            () = changed(&mut self.changes) => {}
            () = next_second(arena, self.now, self.left) => {}
            Some(()) = OptionFuture::from(self.address.as_ref().map(|shown| arena.reach.moved_from(shown))) => {}
        }
    }
}

pub async fn named(ui: &mut Ui<'_>, contest: String) -> Flow {
    let room = ui.arena.contests.named(&ui.actor(), &contest).await?;
    project(ui, &room).await
}

/// Follows a class from one contest to the next, with no account.
pub async fn of_class(ui: &mut Ui<'_>, class: &str) -> Flow {
    let arena = ui.arena;
    let mut following = ui.arena.contests.follow(class).await?;
    ui.seat.identify(Actor::Public, Purpose::Passing);
    loop {
        let has_left = match following.room().await? {
            Some(room) => show(ui, &room, true, Some(&mut following)).await?,
            None => {
                let mut scores = arena.leaderboards.changes();
                let address = arena.address();
                let said = [
                    phrase!("class-awaits-contest").into(),
                    Text::Code(address.join()),
                    phrase!("type-yes").into(),
                    phrase!("fingerprint", fingerprint = &address.fingerprint).into(),
                ];
                let screen = Screen::new(phrase!("title-class", class = &following.class.name), Body::Prose);
                let screen = Screen {
                    patient: true,
                    ..screen
                        .saying(said)
                        .saying(address.play().map(Text::Code))
                        .saying(daily_puzzle(arena, following.class.id).await.unwrap_or_default())
                        .offering([Action::EXIT])
                };
                let midnight = arena.zone().end_of_day_after(arena.now(), 0) + 1;
                let news = async {
                    tokio::select! {
                        () = following.changed() => {}
                        () = changed(&mut scores) => {}
                        () = arena.reach.moved_from(&address) => {}
                        () = arena.clock.sleep_until(midnight) => {}
                    }
                };
                ui.next_or(&screen, news).await? != Intent::Refresh
            }
        };
        if has_left {
            return Ok(());
        }
    }
}

async fn daily_puzzle(arena: &Arena, class: ClassId) -> Result<Vec<Text>> {
    let daily = arena.dailies.today().await?;
    let solvers = arena.dailies.solvers(Some(class)).await?;
    let cell = |&tile: &u32| if tile == 0 { format!("{:>5}", ".") } else { format!("{tile:>5}") };
    let rows =
        daily.board.numbers().chunks(daily.setup.size().cols()).map(|row| row.iter().map(cell).collect()).collect();
    let goal = phrase!("daily-goal", game = daily.setup.kind().title(), turns = daily.level.turns());
    Ok(vec![Text::Good(goal), Text::Block(rows), phrase!("daily-solvers", count = solvers).into()])
}

/// The connection gives up its account first, so that it can be left unattended.
pub async fn project(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    ui.seat.identify(Actor::Public, Purpose::Passing);
    follow(ui, room, true).await
}

pub async fn follow(ui: &mut Ui<'_>, room: &Arc<Room>, is_projector: bool) -> Flow {
    show(ui, room, is_projector, None).await.map(drop)
}

fn still_screen(Still { headline, view, caption }: Still, standings: &Standings) -> Screen {
    let title = phrase!("joined", first = &standings.contest.name, second = standings.contest.title());
    let lesson = Lesson { caption: Some(Text::Plain(caption)), ..Lesson::of(view) };
    Screen { patient: true, ..Screen::new(title, Body::Lesson(lesson)).saying([Text::Good(headline)]) }
}

/// Returns `true` when the viewer leaves, and `false` when the class has moved on to another contest.
async fn show(
    ui: &mut Ui<'_>,
    room: &Arc<Room>,
    is_projector: bool,
    mut class: Option<&mut ClassProjector>,
) -> Flow<bool> {
    let arena = ui.arena;
    let mut scoreboard = LiveScoreboard::new(room);
    // Viewers redraw one after another, so that a crowd of them never stands between a player and their move.
    let turn = Duration::from_millis(room.followers() as u64 % STAGGER_MS);
    loop {
        room.catch_up();
        if let Some(class) = &mut class
            && !class.room().await?.is_some_and(|current| Arc::ptr_eq(&current, room))
        {
            return Ok(false);
        }
        scoreboard.mark_seen();
        let standings = room.published();
        let mut playback = None;
        let mut screen = scoreboard.screen(arena, standings.clone(), ui.actor().id(), is_projector);
        if is_projector && !ui.is_plain() {
            let showing = arena.bot_replays.showing(room, &standings, arena.now()).await;
            screen = showing.still.map_or(screen, |still| still_screen(still, &standings));
            playback = showing.until;
        }
        let screen = screen.offering([if is_projector { Action::EXIT } else { Action::BACK }]);
        let news = async {
            tokio::select! {
                () = scoreboard.news(arena) => {}
                Some(()) = OptionFuture::from(playback.map(|until| arena.clock.sleep_until(until))) => {}
                Some(()) = OptionFuture::from(class.as_deref().map(ClassProjector::changed)) => {}
            }
            tokio::time::sleep(turn).await;
        };
        if let Intent::Act(_) = ui.next_or(&screen, news).await? {
            return Ok(true);
        }
    }
}
