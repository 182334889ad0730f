//! Commands, the same on the console, over SSH and behind the staff's screens. Rights are the arena's business.

mod classes;
mod contests;
mod course;
mod desk;
mod doctor;
mod download;
mod gradebooks;
mod grades;
mod grammar;
mod help;
mod progress;
mod ratings;
mod review;
mod scores;
mod settings;
mod slips;
mod staff;
mod table;
mod term_views;
mod today;
mod tries;
mod users;
mod workbook;

pub use classes::import_reply;
pub use contests::{standings_table, verdict_cells};
pub use desk::welcome_link;
pub use download::Download;
pub use grades::{column_heads, gradebook_notes};
pub use grammar::*;
pub use help::{Stop, asked_language, asks_for_workbook, asks_for_zip, grammar, parse};
pub use ratings::ratings_table;
pub use settings::allowance_words;
pub use slips::slip_card;
pub(crate) use table::row;
pub use table::{Format, Table, Value, Writer};
pub use term_views::{grade_cell, grade_cells};
pub use today::{TodayLine, today_lines};

use crate::arena::Arena;
use crate::background;
use crate::error::{Error, ErrorKind, Result, error};
use crate::i18n::{Lang, Phrase, phrase};
use crate::link::{Gone, Idleness, Link};
use crate::people::Actor;

pub const DONE: u8 = 0;
pub const REFUSED: u8 = 1;
pub const WRONG_USAGE: u8 = 2;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub arena: &'a Arena,
    pub actor: &'a Actor,
    pub lang: Lang,
    /// Where a command reads its input and streams long output. Screens have none.
    pub link: Option<&'a Link>,
}

#[derive(Clone, Default)]
pub struct Reply {
    pub notes: Vec<Phrase>,
    pub table: Option<(Table, Format)>,
    /// Output to save or to pass to a program, as it is.
    pub document: Option<String>,
    /// What a check found wrong. Any makes the command fail.
    pub faults: Vec<Phrase>,
}

impl From<Phrase> for Reply {
    fn from(note: Phrase) -> Self {
        Self { notes: vec![note], ..Self::default() }
    }
}

impl Reply {
    fn listing(table: Table, output: Output) -> Self {
        let format = output.format.unwrap_or_default();
        let notes =
            (table.rows.is_empty() && format == Format::Table).then(|| phrase!("nothing-yet")).into_iter().collect();
        Self { notes, table: Some((table, format)), ..Self::default() }
    }

    fn document(text: String) -> Self {
        Self { document: Some(text), ..Self::default() }
    }

    fn noting(mut self, note: impl IntoIterator<Item = Phrase>) -> Self {
        self.notes.extend(note);
        self
    }
}

impl From<Gone> for Error {
    fn from(_: Gone) -> Self {
        error!(Invalid, "input-cut")
    }
}

impl<'a> Context<'a> {
    fn link(&self) -> Result<&'a Link> {
        self.link.ok_or_else(Error::internal)
    }

    /// Waits for a command's input, for as long as anyone may be idle.
    async fn input<T>(&self, read: impl Future<Output = Result<T, Gone>>) -> Result<T> {
        let mut idleness = Idleness::new(&self.arena.clock, &self.arena.config.limits);
        tokio::select! {
            input = read => Ok(input?),
            reason = idleness.run_out() => Err(reason),
        }
    }

    fn writer(&self, format: Format) -> Writer {
        Writer::new(format, self.lang, self.arena.zone())
    }

    pub async fn execute(self, command: Command) -> Result<Reply> {
        match command {
            Command::Scores(args) => scores::stream(self, args).await,
            Command::Ratings(args) => ratings::run(self, args).await,
            Command::Progress { owner, output } => progress::run(self, owner, output).await,
            Command::User(command) => users::run(self, command).await,
            Command::Token(command) => users::run_token(self, command).await,
            Command::Class(command) => classes::run(self, command).await,
            Command::Contest(command) => contests::run(self, command).await,
            Command::Review { play, output } => review::run(self, play, output).await,
            Command::Exercises(output) => Ok(course::exercises(self, output)),
            Command::Starter { language, subject } => course::starter(self, language, subject.as_deref()),
            Command::Today { class, output } => today::today(self, class, output).await,
            Command::Desk { login } => desk::desk(self, login).await,
            Command::Who(output) => staff::who(self, output).await,
            Command::Kick { person } => {
                let name = self.arena.moderation.kick(self.actor, &person).await?;
                Ok(phrase!("done-kicked", name = name).into())
            }
            Command::Void { play, reason, undo } => {
                self.arena.voiding.void(self.actor, play, reason.as_deref().filter(|_| !undo)).await?;
                Ok(if undo { phrase!("done-unvoided", play = play) } else { phrase!("done-voided", play = play) }
                    .into())
            }
            Command::Audit { limit, output } => staff::audit(self, limit, output).await,
            Command::Verify => staff::verify(self).await,
            Command::Doctor(_) => doctor::doctor(self).await,
            Command::Completions { .. } | Command::Manual => {
                let lang = self.lang;
                background::run(move || Reply::document(reference(&command, lang))).await
            }
            Command::Serve { .. } | Command::Backup { .. } | Command::Restore { .. } | Command::Demo { .. } => {
                Err(error!(Forbidden, "console-only"))
            }
            // These hold the connection, so the session runs them.
            Command::Play { .. }
            | Command::Project { .. }
            | Command::Watch { .. }
            | Command::Replay { .. }
            | Command::Bot { .. } => Err(Error::internal()),
        }
    }

    async fn bytes_of(&self, table: Table, format: Format, link: &Link) -> Result<Vec<u8>> {
        if format == Format::Xlsx {
            if link.terminal.is_some() {
                return Err(error!(Usage, "workbook-needs-file"));
            }
            let lang = self.lang;
            let zone = self.arena.zone();
            return background::run(move || workbook::write(&table, lang, zone)).await?.map_err(Error::system);
        }
        let has_real_names = table.fields.iter().any(|field| field == "name");
        let writer = if has_real_names { self.writer(format) } else { self.writer(format).without_mark() };
        Ok(link.encode(&background::run_if(table.is_long(), move || table.write(writer)).await?))
    }

    /// Runs a command, prints its reply, and returns the exit status.
    pub async fn run(self, command: Command, link: &Link) -> Result<u8, Gone> {
        let reply = match self.execute(command).await {
            Ok(reply) => reply,
            Err(refusal) => return refuse(link, self.lang, &refusal).await,
        };
        let is_for_people =
            reply.document.is_none() && reply.table.as_ref().is_none_or(|(_, format)| *format == Format::Table);
        if let Some((table, format)) = reply.table {
            match self.bytes_of(table, format, link).await {
                Ok(bytes) => link.send(bytes).await?,
                Err(fault) => return refuse(link, self.lang, &fault).await,
            }
        }
        link.print(&reply.document.unwrap_or_default()).await?;
        for note in reply.notes.iter().map(|note| self.lang.say(note)) {
            if is_for_people { link.print(&(note + "\n")).await } else { link.complain(&note).await }?;
        }
        for fault in &reply.faults {
            link.complain(&self.lang.say(fault)).await?;
        }
        Ok(if reply.faults.is_empty() { DONE } else { REFUSED })
    }
}

/// A value that can't be read is wrong usage; anything else was understood and refused.
pub fn status_of(refusal: &Error) -> u8 {
    match refusal.kind() {
        ErrorKind::Usage | ErrorKind::UnknownGame | ErrorKind::UnreadableSize => WRONG_USAGE,
        _ => REFUSED,
    }
}

pub async fn refuse(link: &Link, lang: Lang, refusal: &Error) -> Result<u8, Gone> {
    link.complain(&lang.say(refusal)).await.map(|()| status_of(refusal))
}

/// A shell's completions, or else the man page. Neither needs a data folder.
pub fn reference(command: &Command, lang: Lang) -> String {
    let mut out = Vec::new();
    if let Command::Completions { shell } = command {
        clap_complete::generate(*shell, &mut grammar(lang), "recreo", &mut out);
    } else {
        help::manual(lang, &mut out);
    }
    String::from_utf8_lossy_owned(out)
}
