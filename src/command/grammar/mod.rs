//! The one grammar of the console and of `ssh HOST COMMAND`.
//!
//! It holds no help text, which comes from the catalogues. Each `after_help` is the command's example.

mod classes;
mod contests;
mod output;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
pub use classes::*;
pub use contests::*;
pub use output::*;

use crate::config::{Domain, Listen, WebListen};
use crate::course::Language;
use crate::i18n::Lang;
use crate::store::{PlayId, Role};

#[derive(Parser, Debug, Default)]
#[command(name = "recreo", version, after_help = "serve", arg_required_else_help = true)]
pub struct Cli {
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "es|en", ignore_case = true)]
    pub lang: Option<Lang>,
    #[arg(long, global = true)]
    pub plain: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args, Clone, Copy, Debug)]
pub struct Addresses {
    #[arg(long, value_name = "ADDR", value_parser = |text: &str| Listen::try_from(text.to_owned()))]
    pub ssh: Option<Listen>,
    #[arg(long, value_name = "ADDR|off", value_parser = |text: &str| WebListen::try_from(text.to_owned()))]
    pub web: Option<WebListen>,
}

#[derive(Subcommand, Clone, Debug)]
pub enum Command {
    #[command(after_help = "serve --ssh 0.0.0.0:2222 --web off")]
    Serve {
        #[command(flatten)]
        addresses: Addresses,
        #[arg(long)]
        open: bool,
        #[arg(long, value_name = "NAME", value_parser = |text: &str| Domain::try_from(text.to_owned()))]
        domain: Option<Domain>,
        #[arg(long, value_name = "ADDR|off", value_parser = |text: &str| WebListen::try_from(text.to_owned()))]
        local_web: Option<WebListen>,
    },
    #[command(after_help = "play memory --size 4x6")]
    Play {
        game: Option<String>,
        #[arg(long, value_name = "RxC")]
        size: Option<String>,
        #[arg(long, value_name = "race|rescue|duel|puzzle")]
        mode: Option<String>,
        #[arg(long, value_name = "NAME")]
        against: Option<String>,
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[arg(long, value_name = "NAME", conflicts_with_all = ["game", "size", "mode", "against", "seed"])]
        contest: Option<String>,
        #[arg(long, value_name = "1|2|3", conflicts_with = "contest")]
        level: Option<u32>,
        #[arg(long, conflicts_with_all = ["game", "size", "mode", "against", "seed", "contest", "level"])]
        daily: bool,
        #[arg(long, conflicts_with_all = ["game", "size", "mode", "against", "seed", "contest", "level", "daily"])]
        mistakes: bool,
        #[arg(long = "name", value_name = "NAME")]
        guest_name: Option<String>,
    },
    #[command(after_help = "progress a001 --format csv")]
    Progress {
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "scores --game 2048 --best --format csv")]
    Scores(ScoresArgs),
    #[command(after_help = "ratings --game 2048 --class 1A")]
    Ratings(RatingsArgs),
    #[command(subcommand, after_help = "user add prof --role teacher")]
    User(UserCommand),
    #[command(subcommand, after_help = "class create 1A")]
    Class(ClassCommand),
    #[command(subcommand, after_help = "contest create final --class 1A --game desliza --duration 5m")]
    Contest(ContestCommand),
    #[command(after_help = "project --class 1A")]
    Project {
        #[arg(value_name = "NAME", required_unless_present = "class", conflicts_with = "class")]
        contest: Option<String>,
        #[arg(long, value_name = "C")]
        class: Option<String>,
    },
    #[command(after_help = "watch LinceVeloz42")]
    Watch {
        #[arg(required_unless_present = "class", conflicts_with = "class")]
        player: Option<String>,
        #[arg(long, value_name = "C")]
        class: Option<String>,
    },
    #[command(after_help = "replay 12 --format asciicast")]
    Replay {
        play: PlayId,
        #[arg(long = "format", value_name = "asciicast")]
        recording: Option<Recording>,
    },
    #[command(after_help = "review 12 --format json")]
    Review {
        play: PlayId,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "today --class 1A")]
    Today {
        #[arg(long, value_name = "C")]
        class: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "desk prof")]
    Desk { login: Option<String> },
    #[command(after_help = "who")]
    Who(Output),
    #[command(after_help = "kick LinceVeloz42")]
    Kick {
        #[arg(value_name = "NAME")]
        person: String,
    },
    #[command(after_help = "void 12 --reason script")]
    Void {
        play: PlayId,
        #[arg(long, value_name = "TEXT", required_unless_present = "undo")]
        reason: Option<String>,
        #[arg(long)]
        undo: bool,
    },
    #[command(after_help = "audit --limit 20")]
    Audit {
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        #[command(flatten)]
        output: Output,
    },
    #[command(subcommand, after_help = "token new")]
    Token(TokenCommand),
    #[command(after_help = "bot")]
    Bot {
        #[arg(long = "name", value_name = "NAME")]
        guest_name: Option<String>,
    },
    #[command(after_help = "exercises")]
    Exercises(Output),
    #[command(after_help = "starter python count-empty > count_empty.py")]
    Starter {
        #[arg(value_name = "python|java", ignore_case = true)]
        language: Language,
        #[arg(value_name = "EXERCISE|bot|duel")]
        subject: Option<String>,
    },
    #[command(after_help = "backup recreo-copy.db")]
    Backup {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    #[command(after_help = "restore recreo-copy.db")]
    Restore {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    #[command(after_help = "verify")]
    Verify,
    #[command(after_help = "doctor")]
    Doctor(Addresses),
    #[command(after_help = "demo --game 2048")]
    Demo {
        #[arg(long)]
        game: Option<String>,
        #[arg(long, value_name = "TIME")]
        duration: Option<String>,
        #[arg(long = "desk")]
        only_desk: bool,
        #[command(flatten)]
        addresses: Addresses,
    },
    #[command(after_help = "completions bash")]
    Completions { shell: clap_complete::Shell },
    #[command(after_help = "manual")]
    Manual,
}

impl Command {
    /// Whether it may create the database. Any other command takes a folder with none for a mistake.
    pub fn may_begin_a_school(&self) -> bool {
        matches!(
            self,
            Self::Play { .. }
                | Self::Starter { .. }
                | Self::User(UserCommand::Add { .. })
                | Self::Class(ClassCommand::Create { .. })
        )
    }

    /// The public name that a guest asks for.
    pub fn guest_name(&self) -> Option<&str> {
        match self {
            Self::Play { guest_name, .. } | Self::Bot { guest_name } => guest_name.as_deref(),
            _ => None,
        }
    }

    /// Whether it shows screens, in full screen or line mode, rather than printing and ending.
    pub fn has_screens(&self) -> bool {
        matches!(
            self,
            Self::Play { .. } | Self::Project { .. } | Self::Watch { .. } | Self::Replay { recording: None, .. }
        )
    }
}

#[derive(ValueEnum, Clone, Copy, Debug)]
pub enum Recording {
    Asciicast,
}

#[derive(Args, Clone, Debug, Default)]
pub struct ScoresArgs {
    #[arg(long)]
    pub game: Option<String>,
    #[arg(long, value_name = "RxC")]
    pub size: Option<String>,
    #[arg(long, value_name = "race|rescue")]
    pub mode: Option<String>,
    #[arg(long, value_name = "C")]
    pub class: Option<String>,
    #[arg(long, value_name = "DATE")]
    pub since: Option<String>,
    #[arg(long)]
    pub best: bool,
    #[arg(long)]
    pub bots: bool,
    #[arg(long)]
    pub names: bool,
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args, Clone, Debug)]
pub struct RatingsArgs {
    #[arg(long = "mode", value_name = "duel|puzzle")]
    pub rated_mode: Option<String>,
    #[arg(long)]
    pub game: Option<String>,
    #[arg(long, value_name = "C")]
    pub class: Option<String>,
    #[arg(long)]
    pub bots: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Subcommand, Clone, Debug)]
pub enum UserCommand {
    #[command(after_help = "user add prof --role teacher --alias Profe")]
    Add {
        login: String,
        #[arg(long, value_name = "student|teacher|admin", default_value = "student", ignore_case = true)]
        role: Role,
        #[arg(long, value_name = "A")]
        alias: Option<String>,
        #[arg(long)]
        key: Vec<String>,
        #[arg(long)]
        password_stdin: bool,
    },
    #[command(after_help = "user list --format csv")]
    List(Output),
    #[command(after_help = "user reset a001")]
    Reset { login: String },
    #[command(after_help = "user rename a001 Lince")]
    Rename {
        #[arg(value_name = "NAME")]
        person: String,
        alias: String,
        #[arg(long)]
        guest: bool,
    },
    #[command(after_help = "user key prof --add 'ssh-ed25519 AAAA…'")]
    Key {
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
        #[arg(long, value_name = "KEY", conflicts_with = "remove")]
        add: Option<String>,
        #[arg(long, value_name = "KEY")]
        remove: Option<String>,
        #[arg(long = "password-stdin", requires = "add")]
        own_password_stdin: bool,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "user suspend a001")]
    Suspend {
        login: String,
        #[arg(long)]
        undo: bool,
    },
    #[command(after_help = "user delete a001")]
    Delete { login: String },
    #[command(after_help = "user export a001")]
    Export {
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
        #[arg(long, value_parser = ["json"], hide = true)]
        format: Option<String>,
    },
}

#[derive(Subcommand, Clone, Debug)]
pub enum TokenCommand {
    #[command(after_help = "token new")]
    New {
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
    },
    #[command(after_help = "token list")]
    List {
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
        #[command(flatten)]
        output: Output,
    },
    #[command(after_help = "token revoke 3")]
    Revoke {
        token: String,
        #[arg(value_name = "LOGIN")]
        owner: Option<String>,
    },
}
