//! Wires the parts of a running server. It takes its addresses, its clock and its signal to stop from the caller.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::PrivateKey;
use tokio::task::{JoinHandle, JoinSet};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

use crate::address::Ports;
use crate::arena::Arena;
use crate::clock::Clock;
use crate::config::Config;
use crate::control::{self, Doorplate};
use crate::error::{Error, Result, error};
use crate::https::{CertificateFiles, Presenter, Renewal};
use crate::i18n::Lang;
use crate::listeners::Listeners;
use crate::reach::{Https, Reach};
use crate::store::{Folder, FolderLock, Store};
use crate::web::Entrance;
use crate::{ssh, upkeep, web};

/// After the goodbyes are queued, how long they get to reach their clients.
const LAST_BYTES: Duration = Duration::from_secs(1);

pub struct Server {
    pub(crate) arena: Arc<Arena>,
    pub ssh: SocketAddr,
    pub web: Option<SocketAddr>,
    pub https: Option<SocketAddr>,
    doors: JoinSet<()>,
    connections: TaskTracker,
    closing: CancellationToken,
    backups: JoinHandle<()>,
    stop_backups: DropGuard,
    _lock: FolderLock,
}

/// Who has a data folder.
pub(crate) enum Holder {
    Us(FolderLock),
    Server(Doorplate, tokio::net::TcpStream),
}

/// Waits for a console command, or for a server that is still starting or stopping.
pub(crate) async fn take_folder(folder: &Folder) -> Result<Holder> {
    for _ in 0..600 {
        if let Some(lock) = folder.try_lock()? {
            let _ = std::fs::remove_file(folder.control());
            return Ok(Holder::Us(lock));
        }
        if let Some(plate) = Doorplate::read(folder)
            && let Some(socket) = plate.knock().await
        {
            return Ok(Holder::Server(plate, socket));
        }
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
    Err(error!(Unavailable, "folder-busy", path = folder.path()))
}

/// The database is opened first: a folder that is refused gets no host key, and a backup brings its own.
pub(crate) async fn open_arena(
    folder: Folder,
    config: Config,
    clock: Clock,
    ports: Ports,
) -> Result<(Arc<Arena>, PrivateKey)> {
    let store = Store::open(&folder, clock.clone())?;
    let host_key = ssh::load_or_create(&folder)?;
    let reach = Reach::new(&config, ports, host_key.public_key(), clock.clone());
    if let Some(renewal) = Renewal::open(&config, &folder, clock.clone()) {
        reach.set_https(renewal.status());
    }
    store.look_after_file().await?;
    Ok((Arena::open(store, config, clock, reach).await?, host_key))
}

impl Server {
    /// Starts on a data folder with the settings in `config`, which is TOML. The error is in English.
    pub async fn start_with(data: &Path, config: &str, clock: Clock) -> Result<Self, String> {
        let start = async { Self::start(Folder::new(data), Config::parse(config)?, clock).await };
        start.await.map_err(|refusal| Lang::En.say(&refusal))
    }

    pub(crate) async fn start(folder: Folder, config: Config, clock: Clock) -> Result<Self> {
        let Holder::Us(lock) = take_folder(&folder).await? else {
            return Err(error!(Unavailable, "already-serving", path = folder.path()));
        };
        config.check()?;
        let listeners = Listeners::bind(&config)?;
        let files = CertificateFiles::open(&config, folder.path())?;
        let Ports { ssh, web, https, .. } = listeners.ports;
        let (arena, host_key) = open_arena(folder, config, clock, listeners.ports).await?;
        let doors = JoinSet::new();
        let connections = TaskTracker::new();
        let closing = CancellationToken::new();
        let stop = CancellationToken::new();
        let backups = tokio::spawn(upkeep::keep_backups(arena.clone(), stop.clone()));
        let stop_backups = stop.drop_guard();
        let mut server =
            Self { arena, ssh, web, https, doors, connections, closing, backups, stop_backups, _lock: lock };
        server.open_doors(listeners, files, host_key).await?;
        Ok(server)
    }

    async fn open_doors(
        &mut self,
        listeners: Listeners,
        files: Option<CertificateFiles>,
        host_key: PrivateKey,
    ) -> Result<()> {
        let Listeners { ssh, web, local_web, https, .. } = listeners;
        let presenter = Arc::new(Presenter::default());
        let tls = presenter.acceptor()?;
        let mut entrances = Vec::new();
        entrances.extend(web.map(|listener| Entrance {
            listener,
            tls: files.is_some().then(|| tls.clone()),
            is_local: false,
        }));
        entrances.extend(local_web.map(|listener| Entrance { listener, tls: None, is_local: true }));
        match https {
            Some(Ok(listener)) => {
                entrances.push(Entrance { listener, tls: Some(tls), is_local: false });
                self.renew_certificates(presenter.clone());
            }
            Some(Err(cause)) => {
                tracing::error!(%cause, "there is no HTTPS");
                self.arena.reach.set_https(Https { expires_at: None, trouble: Some(cause.into_words()) });
            }
            None => {}
        }
        if let Some(files) = files {
            self.follow_certificate_files(files, presenter);
        }

        let arena = || self.arena.clone();
        self.doors.spawn(control::open(arena(), self.connections.clone()).await?);
        self.doors.spawn(ssh::serve(arena(), ssh, host_key, self.connections.clone(), self.closing.clone()));
        if self.web.is_some() {
            self.doors.spawn(web::serve(arena(), entrances, self.connections.clone()));
        }
        self.doors.spawn(upkeep::keep_time(arena()));
        self.doors.spawn(upkeep::keep_database(arena()));
        self.doors.spawn(upkeep::keep_address(arena()));
        self.doors.spawn(upkeep::keep_awake(arena()));
        Ok(())
    }

    fn renew_certificates(&mut self, presenter: Arc<Presenter>) {
        let arena = self.arena.clone();
        if let Some(renewal) = Renewal::open(&arena.config, &arena.folder, arena.clock.clone()) {
            renewal.present(&presenter);
            self.doors.spawn(async move { renewal.keep_up(&presenter, &arena.reach).await });
        }
    }

    fn follow_certificate_files(&mut self, files: CertificateFiles, presenter: Arc<Presenter>) {
        let reach = self.arena.reach.clone();
        files.present(&presenter);
        reach.set_https(files.status());
        self.doors.spawn(async move { files.follow(&presenter, &reach).await });
    }

    /// A new code that makes the first admin, if there is none.
    pub async fn draw_first_admin_code(&self) -> Option<String> {
        self.arena.gate.first_admin_code(&crate::people::Actor::Console).await.ok().flatten()
    }

    /// Saves every game, and tells everyone. The error, in English, says what could not be saved.
    pub async fn stop(self) -> Result<(), String> {
        self.close().await.map(drop).map_err(|refusal| Lang::En.say(&refusal))
    }

    /// Returns why its last backup failed, if it did.
    pub(crate) async fn close(mut self) -> Result<Option<Error>> {
        let _ = std::fs::remove_file(self.arena.folder.control());
        self.doors.shutdown().await;
        drop(self.stop_backups);
        let _ = self.backups.await;
        let saved = self.arena.close().await;
        self.connections.close();
        let _ = tokio::time::timeout(LAST_BYTES, self.connections.wait()).await;
        self.closing.cancel();
        saved?;
        let backup = self.arena.backups.take(&CancellationToken::new()).await;
        Ok(backup.err())
    }
}
