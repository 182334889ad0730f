//! A bot's duels. It is given the board only when it is to move, or the duel is over.

use super::Server;
use crate::error::{Error, Result, error};
use crate::game::{Ending, Game, House, Move, Pieces, Setup, Side, View};
use crate::plays::{Opponent, Place, Proposal, Sought, choose_opening, house_move};

/// A duel with the house that nothing keeps: offline, or on a seed that the bot chose. It has no clocks.
pub struct Sparring {
    game: Game,
    house: House,
    side: Side,
    seed: u64,
}

pub fn require_tiles(proposal: &Proposal) -> Result<()> {
    if proposal.setup.kind().pieces() == Pieces::Tiles { Ok(()) } else { Err(error!(Invalid, "bots-duel-with-tiles")) }
}

impl Sparring {
    pub async fn begin(Proposal { setup, opponent, seed, .. }: Proposal) -> Result<Self> {
        let Opponent::House(house) = opponent else {
            return Err(if seed.is_some() {
                error!(Usage, "seed-needs-house")
            } else {
                error!(NeedsServer, "duel-offline")
            });
        };
        let opening = choose_opening(setup, seed).await?;
        Ok(Self { game: Game::new(setup, opening), house, side: Side::drawn(opening.seed), seed: opening.seed })
    }

    pub fn setup(&self) -> Setup {
        self.game.view().setup
    }

    pub fn apply(&mut self, step: Move) -> Result<()> {
        Ok(self.game.apply(step)?)
    }

    /// After the house's answer. Also returns whether the duel is over.
    pub async fn board(&mut self, resigns: bool) -> Result<(View, bool)> {
        if self.game.to_move() != self.side && !self.game.is_over() {
            let step = house_move(self.house, self.game.clone(), self.seed).await.ok_or_else(Error::internal)?;
            self.game.apply(step)?;
        }
        let ending: Option<Ending> = self.game.duel().and_then(|duel| duel.ending);
        let score = ending.map_or(0, |ending| ending.points(self.side));
        Ok((View { score, ..self.game.view() }, resigns || ending.is_some()))
    }
}

/// The duel that this bot's connection dropped, if it is the one asked for, or else a new one.
pub async fn find(Server { arena, seat }: Server<'_>, proposal: Proposal) -> Result<Place> {
    let left = arena.matchmaking.unfinished(seat).filter(|place| {
        let house = place.play.owner().house().map(|(house, _)| Opponent::House(house));
        let is_same_kind = house.map_or(!matches!(proposal.opponent, Opponent::House(_)), |it| it == proposal.opponent);
        place.play.setup == proposal.setup && is_same_kind
    });
    let place = match left {
        Some(place) => place,
        None => match arena.matchmaking.seek(seat, proposal).await? {
            Sought::Found(place) => place,
            Sought::Waiting(mut seeking) => seeking.answered().await?,
        },
    };
    seat.sit_when_saved(&place.play, place.side).await;
    Ok(place)
}

/// Waits for the bot's turn or the end. Also returns whether it is the end.
pub async fn board(Server { arena, seat }: Server<'_>, Place { play, side }: &Place) -> Result<(View, bool)> {
    let mut changes = play.changes();
    loop {
        changes.mark_unchanged();
        let duel = play.duel(arena.now()).ok_or_else(Error::internal)?;
        if duel.is_over() || duel.may_move(*side) {
            seat.settle(play).await;
            let is_over = duel.is_over();
            return Ok((View { score: duel.terms.points(*side), ..duel.board }, is_over));
        }
        changes.changed().await.map_err(|_| Error::internal())?;
    }
}
