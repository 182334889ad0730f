//! The SSH door: connections, their limits, and russh's settings.

mod channel;
mod connection;
mod host_key;
mod outlet;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use parking_lot::Mutex;
use russh::keys::PrivateKey;
use russh::{Preferred, SshId, kex, server};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use connection::Connection;
pub use host_key::load_or_create;

use crate::arena::Arena;
use crate::clock::SECOND;
use crate::link::accept;
use crate::{platform, reach};

const KEEPALIVE_GAP: Duration = Duration::from_secs(30);
const KEEPALIVES: u32 = 4;

pub fn settings(host_key: PrivateKey) -> server::Config {
    let twin = host_key::ecdsa_twin(&host_key);
    // The client's order decides, so these two are used only by those that have nothing better.
    let kex = [&Preferred::DEFAULT.kex[..], &[kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384]].concat();
    let mut config = server::Config::default();
    config.server_id = SshId::Standard(Cow::Borrowed("SSH-2.0-Recreo"));
    config.keys = [host_key].into_iter().chain(twin).collect();
    config.preferred.kex = kex.into();
    config.methods = connection::methods();
    // This delay would also fall on `none` and on each unknown key. The arena slows wrong passwords itself.
    config.auth_rejection_time = Duration::ZERO;
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.max_auth_attempts = 100;
    config.window_size = 64 << 10;
    // russh also counts the channels that have ended and that the client has yet to close.
    config.max_channels = 4 * connection::MAX_CHANNELS;
    config.event_buffer_size = 4;
    // A quiet projector must stay, so silence alone ends nothing. russh's keepalives would also go to a client
    // that is still at its password prompt, which hangs up on them, so TCP's are used instead.
    config.inactivity_timeout = None;
    config.keepalive_interval = None;
    config
}

struct Door {
    arena: Arc<Arena>,
    settings: Arc<server::Config>,
    /// Those still authenticating, oldest first.
    strangers: Mutex<BTreeMap<u64, CancellationToken>>,
}

/// Never returns. Connections are spawned on `tasks`, and end when `closing` is cancelled.
pub async fn serve(
    arena: Arc<Arena>,
    listener: TcpListener,
    host_key: PrivateKey,
    tasks: TaskTracker,
    closing: CancellationToken,
) {
    let limits = arena.config.limits.clone();
    let door = Arc::new(Door { arena, settings: Arc::new(settings(host_key)), strangers: Mutex::default() });
    let places = Arc::new(Semaphore::new(limits.connections.get() as usize));
    for id in 0..=u64::MAX {
        let socket = accept(&listener).await;
        door.arena.reach.visitors.note(reach::Door::Ssh, &socket);
        let hang_up = closing.child_token();
        let mut strangers = door.strangers.lock();
        let place = places.clone().try_acquire_owned();
        // Those who never authenticate give way, so they can't keep anyone out.
        if strangers.len() >= limits.authenticating.get() as usize || place.is_err() {
            strangers.pop_first().inspect(|(_, oldest)| oldest.cancel());
        }
        let Ok(place) = place else {
            tracing::warn!("refused a connection: limits.connections is reached");
            continue;
        };
        strangers.insert(id, hang_up.clone());
        let door = door.clone();
        tasks.spawn(async move {
            door.attend(id, socket, hang_up).await;
            drop(place);
        });
    }
}

impl Door {
    async fn attend(&self, id: u64, socket: TcpStream, hang_up: CancellationToken) {
        let stall = Duration::from_secs(self.arena.config.limits.stall_seconds.get().into());
        if let Err(error) = platform::keep_alive(&socket, KEEPALIVE_GAP, KEEPALIVES, stall) {
            tracing::debug!(%error, "a connection has no keepalives");
        }
        let (sessions, mut changes) = watch::channel(None);
        let connection = Connection::new(self.arena.clone(), sessions, hang_up.clone());
        let talk = async {
            let (_, session) = Box::pin(server::start_stream(self.settings.clone(), socket, connection)).await?;
            Box::pin(session).await
        };
        // A connection gets the same time to authenticate as it then gets to start each session.
        let patience = i64::from(self.arena.config.limits.auth_seconds.get()) * SECOND;
        let dawdle = async {
            loop {
                let running = *changes.borrow_and_update();
                if running.is_some() {
                    self.strangers.lock().remove(&id);
                }
                tokio::select! {
                    Ok(()) = changes.changed() => {}
                    () = self.arena.clock.sleep_until(self.arena.now() + patience), if running.unwrap_or(0) == 0 => return,
                    else => return,
                }
            }
        };
        // In this set it is polled only when it has been woken, and not on every packet.
        let mut waits = FuturesUnordered::from_iter([hang_up.run_until_cancelled(dawdle)]);
        tokio::select! {
            biased;
            ended = talk => drop(ended.inspect_err(|error| tracing::debug!(?error, "a connection ended"))),
            _ = waits.next() => {}
        }
        self.strangers.lock().remove(&id);
    }
}
