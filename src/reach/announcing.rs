//! Announcing a `.local` name by multicast DNS, on the networks where SSH listens.

use std::net::SocketAddr;
use std::path::Path;

use mdns_sd::{DaemonEvent, IfKind, ServiceDaemon, ServiceInfo};

use super::current::{LOOK_EVERY, Reach};
use crate::platform;

/// Says goodbye to the network when it is dropped.
struct Responder(ServiceDaemon);

impl Drop for Responder {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Returns only if it can't announce.
///
/// Where `wanted` is taken, the responder picks `wanted-2`, and so on. That name is kept in the file `memo` and asked
/// for at the next start, so that two laptops in one school don't swap names under their printed slips.
pub async fn announce(reach: &Reach, wanted: &str, memo: &Path) {
    let ssh = reach.ports.ssh;
    if ssh.ip().is_loopback() {
        return;
    }
    let remembered = std::fs::read_to_string(memo).ok().filter(|name| is_variant_of(name, wanted));
    let mut name = remembered.unwrap_or_else(|| wanted.to_owned());
    let (_responder, events) = match start(&name, ssh) {
        Ok(started) => started,
        Err(cause) => return tracing::warn!(%cause, "no name is announced on the local network"),
    };
    while let Ok(event) = events.recv_async().await {
        match event {
            DaemonEvent::NameChange(change) => {
                let Some(other) = change.new_name.strip_suffix(".local.").filter(|it| is_variant_of(it, wanted)) else {
                    continue;
                };
                tracing::info!("{name}.local is taken on this network, so this server is {other}.local");
                name = other.to_owned();
                reach.set_local_name(&format!("{name}.local"));
                if let Err(cause) = platform::write_private(memo, name.as_bytes()) {
                    tracing::warn!(%cause, "the name will not outlast a restart");
                }
            }
            DaemonEvent::Announce(..) => reach.set_local_name(&format!("{name}.local")),
            DaemonEvent::Error(cause) => tracing::warn!(%cause, "announcing a name on the local network failed"),
            _ => {}
        }
    }
}

fn is_variant_of(name: &str, wanted: &str) -> bool {
    let number = name.strip_prefix(wanted).and_then(|rest| rest.strip_prefix('-'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn start(name: &str, ssh: SocketAddr) -> mdns_sd::Result<(Responder, mdns_sd::Receiver<DaemonEvent>)> {
    let responder = Responder(ServiceDaemon::new()?);
    let daemon = &responder.0;
    let events = daemon.monitor()?;
    daemon.set_ip_check_interval(LOOK_EVERY.as_secs() as u32)?;
    daemon.disable_interface(IfKind::All)?;
    let service = |addresses: &str| {
        ServiceInfo::new("_ssh._tcp.local.", name, &format!("{name}.local."), addresses, ssh.port(), None)
    };
    if ssh.ip().is_unspecified() {
        daemon.enable_interface(IfKind::IPv4)?;
        daemon.disable_interface(IfKind::LoopbackV4)?;
        daemon.register(service("")?.enable_addr_auto())?;
    } else {
        daemon.enable_interface(IfKind::Addr(ssh.ip()))?;
        daemon.register(service(&ssh.ip().to_string())?)?;
    }
    Ok((responder, events))
}
