//! `recreo serve`.

use std::sync::Arc;

use super::Console;
use super::log::Log;
use super::stdio;
use crate::clock::Clock;
use crate::command::{self, DONE};
use crate::error::{Error, Result, error};
use crate::i18n::{Phrase, phrase};
use crate::link::Kept;
use crate::people::{Actor, FIRST_ADMIN_MINUTES};
use crate::platform;
use crate::server::{Holder, Server, take_folder};

impl Console {
    pub(super) async fn serve(&self, opens_desk: bool) -> Result<()> {
        if opens_desk && let Some(url) = self.desk_of_running_server().await? {
            self.say(&phrase!("serving-already", url = &url));
            return open::that_detached(&url).map_err(|_| error!(Unavailable, "no-browser", url = &url));
        }
        let _log = Log::start();
        let open_files = platform::raise_open_file_limit();
        let stop = platform::stop_signal().map_err(Error::system)?;
        let server = Server::start(self.folder.clone(), self.config.clone(), Clock::default()).await?;
        let welcome = command::welcome_link(&server.arena, &Actor::Console).await.ok().flatten();
        let mut lines = self.greeting(&server, open_files);
        lines.extend(self.how_to_make_the_first_admin(&server, welcome.as_deref()).await);
        lines.push(phrase!("serving-stop"));
        let _ = stdio::say(&lines.iter().map(|line| self.lang.say(line)).collect::<Vec<_>>().join("\n\n"));
        tracing::info!(ssh = %server.ssh, web = server.web.map(tracing::field::display), "listening");
        if let Some(url) = welcome.or(server.arena.address().local_desk()).filter(|_| opens_desk) {
            Self::open_in_browser(&url);
        }
        stop.await;
        let backup_failure = server.close().await?;
        self.say(&phrase!("stopped"));
        if let Some(cause) = backup_failure {
            self.say(&phrase!("stopped-without-backup", cause = cause));
        }
        Ok(())
    }

    fn greeting(&self, server: &Server, open_files: Option<u64>) -> Vec<Phrase> {
        let address = server.arena.address();
        let lines = [
            Some(phrase!("serving", command = address.join(), fingerprint = &address.fingerprint)),
            address.is_offline.then(|| phrase!("cause-offline")),
            address.web().map(|url| phrase!("serving-web", url = url)),
            address.local_desk().map(|url| phrase!("serving-desk", url = url)),
            server.arena.reach.ports.local_web.map(|local| phrase!("serving-local-web", port = local.port())),
            address.domain_desk().map(|url| phrase!("serving-domain-desk", url = url)),
            server.arena.reach.https().trouble,
            Some(phrase!("serving-data", path = self.folder.path(), zone = self.config.time_zone.name())),
            self.config.overridden_warning(),
            open_files
                .filter(|&limit| limit < self.config.limits.connections.get().into())
                .map(|limit| phrase!("few-open-files", limit = limit)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// A server on the internet has only the link, which is much harder to guess than a code that people type.
    async fn how_to_make_the_first_admin(&self, server: &Server, link: Option<&str>) -> Vec<Phrase> {
        if self.config.domain.is_some() {
            return Vec::from_iter(
                link.map(|url| phrase!("first-admin-from-afar", url = url, minutes = FIRST_ADMIN_MINUTES)),
            );
        }
        let code = match server.arena.gate.first_admin_code(&Actor::Console).await {
            Ok(code) => code.map(|code| phrase!("first-admin-code", code = code, minutes = FIRST_ADMIN_MINUTES)),
            Err(fault) => Some(fault.into_words()),
        };
        code.into_iter().chain(link.map(|url| phrase!("first-admin-link", url = url))).collect()
    }

    /// `None` if no server has the folder.
    async fn desk_of_running_server(&self) -> Result<Option<String>> {
        let Holder::Server(plate, socket) = take_folder(&self.folder).await? else { return Ok(None) };
        let printed = Arc::new(Kept::default());
        match plate.relay(socket, vec!["desk".into()], &printed.link()).await {
            Some(DONE) => Ok(Some(String::from_utf8_lossy(&printed.take()).trim().to_owned())),
            _ => Err(error!(Unavailable, "already-serving", path = self.folder.path())),
        }
    }
}
