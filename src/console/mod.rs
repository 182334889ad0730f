//! The `recreo` binary: it reads its arguments, then serves, or runs one command in the server or in its place.

mod backups;
mod demo;
mod doctor;
mod log;
mod serve;
mod stdio;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use stdio::Stdio;

use crate::address::Ports;
use crate::clock::Clock;
use crate::command::{self, Addresses, Cli, Command, DONE, REFUSED, Stop, WRONG_USAGE};
use crate::config::Config;
use crate::error::{Error, Result, error};
use crate::i18n::{Lang, Phrase, phrase};
use crate::server::{Holder, open_arena, take_folder};
use crate::session::{self, Caller};
use crate::store::Folder;
use crate::{bot, platform, store};

/// Runs `recreo` with this process's arguments, and returns its exit status.
pub fn main() -> ExitCode {
    let typed: Vec<OsString> = std::env::args_os().skip(1).collect();
    if !typed.is_empty() || !platform::STARTS_BY_DOUBLE_CLICK {
        return ExitCode::from(run_arguments(&typed).0);
    }
    let (status, lang) = run_arguments(&["serve".into(), "--open".into()]);
    if status != DONE {
        keep_window_open(lang);
    }
    ExitCode::from(status)
}

/// Whoever double-clicked can give no flag, and the window would close before they had read the cause.
fn keep_window_open(lang: Lang) {
    let settings = data_folder(None).map(|folder| folder.config()).unwrap_or_default();
    stdio::complain(&format!("\n{}", lang.say(&phrase!("window-stays", path = settings.as_path()))));
    let _ = std::io::stdin().read_line(&mut String::new());
}

/// Returns the exit status, and the language that it spoke.
fn run_arguments(typed: &[OsString]) -> (u8, Lang) {
    let words: Vec<String> = typed.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut lang = command::asked_language(&words).unwrap_or_default();
    let status = match command::parse(typed, lang) {
        Ok(cli) => run(cli, words, &mut lang).unwrap_or_else(|refusal| {
            stdio::complain(&lang.say(&refusal));
            command::status_of(&refusal)
        }),
        Err(Stop::Help(help)) => stdio::say(help.trim_end()).map_or(REFUSED, |()| DONE),
        Err(Stop::Usage(usage)) => {
            stdio::complain(&usage);
            WRONG_USAGE
        }
    };
    (status, lang)
}

fn from_environment(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn data_folder(named: Option<PathBuf>) -> Result<Folder> {
    let path =
        named.or_else(|| from_environment("RECREO_DATA")).or_else(|| Some(dirs::data_local_dir()?.join("recreo")));
    path.map(Folder::new).ok_or_else(|| error!(Invalid, "no-data-folder"))
}

/// What the global flags, the environment and the config file come to.
struct Console {
    folder: Folder,
    config: Config,
    lang: Lang,
    /// As typed, for the session to parse again.
    words: Vec<String>,
}

fn run(cli: Cli, words: Vec<String>, lang: &mut Lang) -> Result<u8> {
    let command = cli.command.ok_or_else(|| error!(Usage, "usage-see-help"))?;
    if matches!(command, Command::Completions { .. } | Command::Manual) {
        return Ok(stdio::say(command::reference(&command, *lang).trim_end()).map_or(REFUSED, |()| DONE));
    }
    let folder = data_folder(cli.data)?;
    if folder.has_restore_plan() {
        // Locking completes the restore, which may replace the settings that are read next.
        folder.try_lock()?;
    }
    let named = cli.config.or_else(|| from_environment("RECREO_CONFIG"));
    let mut config = match Config::load(&folder.config(), named.as_deref()) {
        Ok(config) => config,
        // These two are the way out of a damaged file.
        Err(_) if matches!(command, Command::Backup { .. } | Command::Restore { .. }) => Config::default(),
        Err(refusal) => return Err(refusal),
    };
    config.language = cli.lang.unwrap_or(config.language);
    *lang = config.language;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build();
    let runtime = runtime.map_err(Error::system)?;
    let status = runtime.block_on(Console { folder, config, lang: *lang, words }.run(command, cli.plain));
    runtime.shutdown_background();
    status
}

impl Console {
    fn listening_at(mut self, Addresses { ssh, web }: Addresses) -> Self {
        self.config.ssh = ssh.unwrap_or(self.config.ssh);
        self.config.web = web.unwrap_or(self.config.web);
        self
    }

    fn say(&self, phrase: &Phrase) {
        // A server must outlive the pipe that its messages go to.
        let _ = stdio::say(&self.lang.say(phrase));
    }

    /// The address has been printed, so a machine with no browser loses nothing.
    fn open_in_browser(url: &str) {
        if let Err(cause) = open::that_detached(url) {
            tracing::warn!(%cause, "no browser could be opened");
        }
    }

    async fn run(self, command: Command, plain: bool) -> Result<u8> {
        match command {
            Command::Serve { addresses, open, domain, local_web } => {
                let mut console = self.listening_at(addresses);
                console.config.domain = domain.or(console.config.domain);
                console.config.local_web = local_web.unwrap_or(console.config.local_web);
                console.serve(open).await?
            }
            Command::Doctor(addresses) => return self.listening_at(addresses).doctor().await,
            Command::Demo { game, duration, only_desk, addresses } => {
                return self.demo(demo::Options { game, duration, only_desk, plain }, addresses).await;
            }
            Command::Backup { backup } => self.back_up(&backup).await?,
            Command::Restore { backup } => self.restore(&backup).await?,
            Command::Bot { .. } => {
                bot::converse(None, &Stdio::for_command(&command, plain)?.link, self.lang).await??;
            }
            _ if command::asks_for_workbook(&self.words) && std::io::IsTerminal::is_terminal(&std::io::stdout()) => {
                return Err(error!(Usage, "workbook-needs-file"));
            }
            _ if command::asks_for_zip(&self.words) && std::io::IsTerminal::is_terminal(&std::io::stdout()) => {
                return Err(error!(Usage, "zip-needs-file"));
            }
            // The list is the same for every school, so it needs none.
            Command::Exercises(_) => {
                let scratch = tempfile::tempdir().map_err(Error::system)?;
                let console = Self { folder: Folder::new(scratch.path()), ..self };
                return console.in_arena(take_folder(&console.folder).await?, &Stdio::without_input()).await;
            }
            command => {
                let stdio = Stdio::for_command(&command, plain)?;
                let holder =
                    if command.may_begin_a_school() { take_folder(&self.folder).await? } else { self.school().await? };
                if matches!((&command, &holder), (Command::Desk { .. }, Holder::Us(_))) {
                    return Err(error!(NeedsServer, "desk-needs-server"));
                }
                return self.in_arena(holder, &stdio).await;
            }
        }
        Ok(DONE)
    }

    /// Takes a folder that already holds a school. Any other is left as it is.
    async fn school(&self) -> Result<Holder> {
        if !self.folder.is_in_use() {
            store::require_school(&self.folder)?;
        }
        let holder = take_folder(&self.folder).await?;
        if let Holder::Us(_) = holder {
            store::put_in_order(&self.folder, Clock::default().now())?;
        }
        Ok(holder)
    }

    /// Runs the command in the server if there is one, or else opens the database for as long as it takes.
    async fn in_arena(&self, holder: Holder, stdio: &Stdio) -> Result<u8> {
        let mut words = self.words.clone();
        if command::asked_language(&words).is_none() {
            words.insert(0, format!("--lang={}", self.lang.id()));
        }
        let _lock = match holder {
            Holder::Server(plate, socket) => {
                return plate
                    .relay(socket, words, &stdio.link)
                    .await
                    .ok_or_else(|| error!(Unavailable, "server-went-away"));
            }
            Holder::Us(lock) => lock,
        };
        let ports = Ports::as_set(&self.config);
        let (arena, _) = open_arena(self.folder.clone(), self.config.clone(), Clock::default(), ports).await?;
        let status = session::run(&arena, Caller::Console, words, &stdio.link).await;
        arena.close().await.map(|()| status)
    }
}
