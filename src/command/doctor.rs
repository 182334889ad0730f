//! The part of `doctor` that looks inside a working server.

use super::{Context, Reply};
use crate::arena::Arena;
use crate::clock::MINUTE;
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::reach::Https;

pub async fn doctor(Context { arena, actor, .. }: Context<'_>) -> Result<Reply> {
    let latest = arena.plays.latest_start(actor).await?;
    let mut reply = Reply::default();
    let zone = arena.zone();
    let now = arena.now();
    match arena.saver.probe().await {
        Ok(()) => reply.notes.push(phrase!("doctor-storage-works", path = arena.folder.database().as_path())),
        Err(cause) => reply.faults.push(phrase!("doctor-fault", cause = cause)),
    }
    match arena.backups.check() {
        Ok(()) => reply.notes.push(phrase!("doctor-backups", age = arena.backups.age())),
        Err(cause) => reply.faults.push(phrase!("doctor-backups-fail", cause = cause, age = arena.backups.age())),
    }
    match latest.filter(|&latest| latest > now + MINUTE) {
        Some(latest) => {
            reply.faults.push(phrase!("doctor-clock-behind", now = zone.local(now), latest = zone.local(latest)))
        }
        None => reply.notes.push(phrase!("doctor-clock", now = zone.local(now), zone = zone.name())),
    }
    let Https { expires_at, trouble } = arena.reach.https();
    match expires_at {
        Some(at) if at > now => reply.notes.push(phrase!("doctor-https", until = zone.date(at))),
        Some(at) => reply.faults.push(phrase!("doctor-https-expired", at = zone.date(at))),
        None => {}
    }
    reply.faults.extend(trouble.map(|cause| phrase!("doctor-https-fails", cause = cause)));
    Ok(reply.noting(ways_in(arena)))
}

fn ways_in(arena: &Arena) -> Vec<Phrase> {
    let address = arena.address();
    if address.is_local {
        return vec![phrase!("doctor-loopback", command = address.join())];
    }
    let others = address.other_hosts.iter().map(|host| address.join_at(host)).chain(address.join_by_name());
    let mut notes = vec![phrase!("doctor-address", command = address.join())];
    notes.extend(others.map(|command| phrase!("doctor-other-address", command = command)));
    let visits = arena.reach.visitors.visits();
    notes.push(match visits.last_by_ssh.max(visits.last_by_web) {
        Some(at) => phrase!("doctor-reached", at = arena.zone().minute(at)),
        None => phrase!("doctor-firewall", port = address.port),
    });
    notes
}
