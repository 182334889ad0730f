//! The one place that decides what an actor may see of a contest's games and results.

use crate::error::{Result, error};
use crate::people::Actor;
use crate::store::{AccountId, Contest, ContestId, Db, Owner, PlayId, StoredPlay};

/// How much of a contest is still hidden, and who stands behind it.
pub struct Visibility {
    pub teachers: Vec<AccountId>,
    pub ended: bool,
    pub frozen: bool,
    /// The last round that nobody has still to play.
    closed_round: u32,
    /// Whether its boards give nothing away, as a sliding duel's don't, unless a pause hides them.
    pub is_open: bool,
}

impl Visibility {
    /// `round` is the one that is being played, or is next.
    pub fn new(contest: &Contest, teachers: Vec<AccountId>, round: Option<u32>, ended: bool, frozen: bool) -> Self {
        // Without rounds, each game has a seed of its own.
        let closed_round =
            if ended || !contest.has_rounds() { u32::MAX } else { round.map_or(0, |round| round.saturating_sub(1)) };
        Self {
            teachers,
            ended,
            frozen,
            closed_round,
            is_open: contest.setup().is_some_and(|setup| setup.is_open_to_view()),
        }
    }

    pub fn read(db: &Db<'_>, id: ContestId) -> Result<Self> {
        let stored = db.require_contest(id)?;
        Ok(Self::new(&stored.contest, db.contest_teachers(id)?, stored.round, stored.ended, stored.frozen))
    }

    /// For a game that goes on after the contest's end, which would tell that its player has a later deadline.
    pub fn for_late_work(self) -> Self {
        Self { ended: false, ..self }
    }

    /// The standings as they are, rather than as they were frozen.
    pub fn shows_latest(&self, actor: &Actor) -> bool {
        !self.frozen || actor.is_staff_of(&self.teachers)
    }

    /// The score of a game that is unfinished, or that ended during the freeze.
    pub fn shows_held_result(&self, actor: &Actor, owner: &Owner) -> bool {
        is_own(actor, owner) || actor.is_staff_of(&self.teachers)
    }

    /// A game's boards, live or replayed. They give away its tiles as well as its result.
    pub fn shows_boards(&self, actor: &Actor, owner: &Owner) -> bool {
        self.is_lifted(actor, owner) || self.is_open && (!self.frozen || is_own(actor, owner))
    }

    fn is_lifted(&self, actor: &Actor, owner: &Owner) -> bool {
        actor.is_staff_of(&self.teachers) || self.ended && (!self.frozen || is_own(actor, owner))
    }

    /// The coach's review of a finished game. It shows some of its boards.
    pub fn shows_review(&self, actor: &Actor, owner: &Owner, round: u32) -> bool {
        self.is_lifted(actor, owner) || is_own(actor, owner) && self.has_closed(round)
    }

    /// Whether nobody has still to play it.
    pub fn has_closed(&self, round: u32) -> bool {
        round <= self.closed_round
    }
}

#[derive(Clone, Copy)]
pub enum Wanted {
    Boards,
    Review,
}

/// A finished game, if the actor may have this of it.
pub fn visible_play(actor: &Actor, db: &Db<'_>, id: PlayId, wanted: Wanted) -> Result<StoredPlay> {
    let unknown = || error!(NotFound, "no-such-play", play = id);
    let play = db.play(id)?.ok_or_else(unknown)?;
    if let Some(contest) = play.contest {
        let visibility = Visibility::read(db, contest)?;
        match wanted {
            Wanted::Boards if visibility.shows_boards(actor, &play.owner) => {}
            Wanted::Review if visibility.shows_review(actor, &play.owner, play.round) => {}
            Wanted::Review if is_own(actor, &play.owner) => return Err(error!(Forbidden, "review-after-round")),
            _ => return Err(error!(Forbidden, "contest-game-hidden")),
        }
    }
    if play.puzzle.is_some_and(|terms| terms.day.is_some()) && !is_own(actor, &play.owner) && !actor.is_staff() {
        return Err(error!(Forbidden, "daily-is-private"));
    }
    // Only now, or the refusal would tell whether a hidden game has ended.
    let is_withdrawn = play.void_reason.is_some() && !is_own(actor, &play.owner) && !actor.is_staff();
    if play.finished_at.is_none() || is_withdrawn { Err(unknown()) } else { Ok(play) }
}

pub fn hidden_from_public(db: &Db<'_>, plays: Vec<PlayId>) -> Result<Vec<PlayId>> {
    let mut hidden = Vec::new();
    for play in plays {
        if let Some(contest) = db.contest_of(play)?
            && !Visibility::read(db, contest)?.shows_boards(&Actor::Public, &Owner::Guest(String::new()))
        {
            hidden.push(play);
        }
    }
    Ok(hidden)
}

/// For pointing out someone's own games to them. It gives no rights.
pub fn goes_by(actor: &Actor, owner: &Owner) -> bool {
    match (actor, owner) {
        (Actor::Guest(viewer), Owner::Guest(name)) => name == viewer,
        _ => is_own(actor, owner),
    }
}

/// Only an account's: any guest may use a name that another has used.
pub fn is_own(actor: &Actor, owner: &Owner) -> bool {
    actor.id().is_some_and(|id| owner.includes(id))
}
