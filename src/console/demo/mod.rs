//! `recreo demo`: a scratch server with an invented class's half term. This terminal is the projector of its next contest.

mod half_term;
mod lesson;

use std::io::IsTerminal;
use std::sync::Arc;

use super::Console;
use super::stdio::Stdio;
use crate::arena::Arena;
use crate::clock::{Clock, SECOND, parse_duration};
use crate::command::{Addresses, DONE};
use crate::config::{Config, Listen, WebListen};
use crate::contests::{NewContest, Room, Timing};
use crate::error::{Error, Result};
use crate::game::{Mode, Setup};
use crate::i18n::phrase;
use crate::people::{Actor, Label};
use crate::server::Server;
use crate::session::{self, Caller};
use crate::store::Folder;
use half_term::{NAME, TEACHER};
use lesson::{ROUNDS, study, teach};

pub struct Options {
    pub game: Option<String>,
    pub duration: Option<String>,
    pub only_desk: bool,
    pub plain: bool,
}

impl Console {
    pub(super) async fn demo(
        self,
        Options { game, duration, only_desk, plain }: Options,
        addresses: Addresses,
    ) -> Result<u8> {
        let race = Setup::parse(game.as_deref().unwrap_or("2048"), None)?;
        let setup = race.in_mode(Mode::Rescue).unwrap_or(race);
        let round = duration.as_deref().map_or(Ok(30 * SECOND), parse_duration)?;
        let failed = |error: std::io::Error| Error::system(error);
        let scratch = tempfile::tempdir().map_err(failed)?;
        let stop = crate::platform::stop_signal().map_err(failed)?;
        // Any free port, so that it can run beside the real server.
        let anywhere = Listen(([127, 0, 0, 1], 0).into());
        let config = Config {
            ssh: anywhere,
            web: WebListen(Some(anywhere.0)),
            public_address: None,
            domain: None,
            local_web: WebListen(None),
            daily_backups: 0,
            ..self.config.clone()
        };
        let console = Self { folder: Folder::new(scratch.path()), config, ..self }.listening_at(addresses);
        let password = half_term::invent(&console.folder, &console.config).await?;
        let server = Server::start(console.folder.clone(), console.config.clone(), Clock::default()).await?;
        let arena = &server.arena;
        console.offer_desk(arena, &password, only_desk && std::io::stdout().is_terminal()).await?;
        if only_desk {
            console.say(&phrase!("demo-stop"));
            stop.await;
            return console.end_demo(server).await;
        }
        let room = Self::open_lobby(arena, setup, round).await?;
        console.say(&phrase!("demo-intro", command = arena.address().full_screen("project demo")));
        arena.address().web().inspect(|web| console.say(&phrase!("demo-web", url = format!("{web}/contests/{NAME}"))));

        let stdio = Stdio::for_screens(plain);
        let words = ["project", NAME].into_iter().chain(plain.then_some("--plain")).map(String::from).collect();
        let projector = async {
            session::run(arena, Caller::Console, words, &stdio.link).await;
            // With no terminal the input may end at once, and the contest is still worth running.
            if stdio.link.terminal.is_none() && !room.published().is_final() {
                let mut changes = room.changes();
                while !room.published().is_final() && changes.changed().await.is_ok() {}
                session::run(
                    arena,
                    Caller::Console,
                    ["contest", "standings", NAME].map(String::from).into(),
                    &stdio.link,
                )
                .await;
            }
        };
        tokio::spawn(teach(arena.clone(), room.clone(), round));
        tokio::select! {
            () = projector => {}
            () = stop => {}
        }
        drop(stdio);
        console.end_demo(server).await
    }

    async fn end_demo(&self, server: Server) -> Result<u8> {
        server.close().await?;
        self.say(&phrase!("demo-over"));
        Ok(DONE)
    }

    /// All but one of the class come, so that the lobby has someone missing.
    async fn open_lobby(arena: &Arc<Arena>, setup: Setup, round: i64) -> Result<Arc<Room>> {
        let offered = arena.creator.offer(&Actor::Console, NAME.into()).await?;
        let new = NewContest {
            name: Label::parse(NAME)?,
            setup,
            rounds: Some(ROUNDS),
            timing: Timing::Live(round),
            ..offered
        };
        let room = arena.creator.create(&Actor::Console, new).await?;
        for member in arena.classes.members(&Actor::Console, NAME).await?.1.into_iter().skip(1) {
            tokio::spawn(study(arena.clone(), room.clone(), member.account, round));
        }
        Ok(room)
    }

    /// Prints a link to the desk, and the password for when that link is spent.
    async fn offer_desk(&self, arena: &Arena, password: &str, opens: bool) -> Result<()> {
        let Some(desk) = arena.address().local_desk() else { return Ok(()) };
        let url =
            format!("{desk}/enter/{}", arena.desk_sign_ins.issue_link(&Actor::Console, Some(TEACHER.into())).await?);
        self.say(&phrase!("demo-desk", url = &url, login = TEACHER, password = password));
        if opens {
            Self::open_in_browser(&url);
        }
        Ok(())
    }
}
