//! `desk`: a link to the teacher's desk.

use super::{Context, Reply};
use crate::arena::Arena;
use crate::clock::MINUTE;
use crate::error::{Result, error};
use crate::i18n::phrase;
use crate::people::{Actor, FIRST_ADMIN_MINUTES, LINK_LASTS};

/// Whoever is at the console of a server with a `domain` is most likely far from it.
fn desk_from_afar(arena: &Arena, actor: &Actor) -> Option<String> {
    let address = arena.address();
    address.domain_desk().or_else(|| address.secure_desk().filter(|_| !matches!(actor, Actor::Console)))
}

fn desk_for(arena: &Arena, actor: &Actor) -> Result<String> {
    desk_from_afar(arena, actor).or(arena.address().local_desk()).ok_or_else(|| error!(Unavailable, "desk-needs-web"))
}

/// The link that makes the first admin, if there is none.
pub async fn welcome_link(arena: &Arena, actor: &Actor) -> Result<Option<String>> {
    let desk = desk_for(arena, actor)?;
    Ok(arena.gate.first_admin_link(actor).await?.map(|secret| format!("{desk}/welcome/{secret}")))
}

pub async fn desk(Context { arena, actor, .. }: Context<'_>, login: Option<String>) -> Result<Reply> {
    actor.require_staff()?;
    let desk = desk_for(arena, actor)?;
    let (link, note) = if login.is_some() || !matches!(actor, Actor::Console) {
        let secret = arena.desk_sign_ins.issue_link(actor, login).await?;
        (format!("{desk}/enter/{secret}"), phrase!("desk-link-lasts", minutes = LINK_LASTS / MINUTE))
    } else if let Some(link) = welcome_link(arena, actor).await? {
        (link, phrase!("desk-link-makes-admin", minutes = FIRST_ADMIN_MINUTES))
    } else {
        (desk, phrase!("desk-link-needs-login"))
    };
    let https = arena.reach.https();
    Ok(Reply::document(link + "\n")
        .noting([note])
        .noting(desk_from_afar(arena, actor).is_none().then(|| phrase!("desk-link-is-local")))
        .noting(https.trouble.filter(|_| https.expires_at.is_none())))
}
