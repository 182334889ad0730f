//! One person's part in their games, and which of those games someone may read.

use crate::error::Result;
use crate::game::Side;
use crate::people::{Actor, Sight};
use crate::plays::live::duel_view::Lineup;
use crate::store::ContestId;
use crate::store::{AccountId, Db, StoredPlay};

pub(super) struct Part {
    pub side: Side,
    pub score: u32,
    pub duel: Option<Lineup>,
}

pub(super) fn part_of(db: &Db<'_>, play: &StoredPlay, account: AccountId) -> Result<Part> {
    let Some(terms) = play.duel else { return Ok(Part { side: Side::First, score: play.played.score, duel: None }) };
    let side = play.owner.side_of(account).unwrap_or(Side::First);
    let duel = Some(Lineup::new(db.side_names(&play.owner)?, &play.owner, terms));
    Ok(Part { side, score: terms.points(side), duel })
}

/// Free play, and the contests of the actor's own classes. A pass reaches only the class that gave it.
pub(super) fn is_readable(
    actor: &Actor,
    sight: &Sight,
    db: &Db<'_>,
    owner: AccountId,
    contest: Option<ContestId>,
) -> Result<bool> {
    Ok(match (contest, actor.pass()) {
        (None, _) => true,
        (Some(contest), Some(pass)) => db.class_played_for(contest, owner)? == Some(pass.class),
        (Some(contest), None) => actor.id() == Some(owner) || sight.has_part(db, contest, owner)?,
    })
}

pub(super) fn readable_plays<'a>(
    actor: &Actor,
    db: &Db<'_>,
    owner: AccountId,
    plays: &'a [StoredPlay],
) -> Result<Vec<&'a StoredPlay>> {
    let sight = Sight::of(actor, db)?;
    let mut readable = Vec::new();
    for play in plays {
        if is_readable(actor, &sight, db, owner, play.contest)? {
            readable.push(play);
        }
    }
    Ok(readable)
}
