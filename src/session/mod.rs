//! What one connection sees: a command's output, or one flow of screens drawn by `tui`, `plain` or `html`.

mod asciicast;
mod attention;
mod dialogs;
mod flow;
pub mod html;
mod plain;
mod screen;
mod summons;
mod surround;
mod tui;
mod ui;

use std::panic::AssertUnwindSafe;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use ui::{Exit, Ui};

use crate::arena::Arena;
use crate::command::{self, Cli, Command, Context, DONE, REFUSED, Stop, WRONG_USAGE};
use crate::error::{Error, Result, error};
use crate::i18n::Lang;
use crate::link::{Gone, Link};
use crate::people::{Actor, Guesser, Proof, Purpose};
use crate::plays::Seat;

/// Who a door let in.
#[derive(Clone)]
pub enum Caller {
    Console,
    /// The guesser is the connection's, over all its channels.
    Account(Proof, Guesser),
    /// With the SSH user name, which proves nothing.
    Stranger(String, Guesser),
}

/// Serves a command, or the screens if there are no `words`. Returns the exit status, even after a bug.
pub fn run(arena: &Arena, caller: Caller, words: Vec<String>, link: &Link) -> impl Future<Output = u8> {
    AssertUnwindSafe(admit_and_serve(arena, caller, words, link)).catch_unwind().map(|status| status.unwrap_or(REFUSED))
}

async fn admit_and_serve(arena: &Arena, caller: Caller, words: Vec<String>, link: &Link) -> u8 {
    let ssh_user = if let Caller::Stranger(user, _) = &caller { user.clone() } else { String::new() };
    let seat = Box::pin(admit(arena, caller)).await;
    if let (Ok(seat), Some(browser)) = (&seat, &link.browser) {
        seat.whereabouts.get_or_init(|| browser.whereabouts.clone());
    }
    let preferred = seat.as_ref().ok().and_then(|seat| seat.actor().account()?.preferences.language);
    let lang = command::asked_language(&words)
        .or(preferred)
        .or(link.browser.as_ref().map(|browser| browser.lang))
        .unwrap_or(arena.config.language);
    let names_files = |cli: &Cli| cli.data.is_some() || cli.config.is_some();
    let status = match (seat, parse(&words, lang)) {
        (Err(refusal), _) => command::refuse(link, lang, &refusal).await,
        (_, Err(Stop::Help(help))) => link.print(&help).await.map(|()| DONE),
        (_, Err(Stop::Usage(usage))) => link.complain(&usage).await.map(|()| WRONG_USAGE),
        (Ok(seat), Ok(cli)) if names_files(&cli) && !matches!(seat.actor(), Actor::Console) => {
            command::refuse(link, lang, &error!(Usage, "usage-no-server-files")).await
        }
        (Ok(seat), Ok(cli)) => match take_name(arena, &seat, &cli).await {
            Ok(()) => serve(arena, &seat, cli, ssh_user, lang, link).await,
            Err(refusal) => command::refuse(link, lang, &refusal).await,
        },
    };
    status.unwrap_or(REFUSED)
}

/// A connection's proof is checked again for each of its sessions.
async fn admit(arena: &Arena, caller: Caller) -> Result<Seat> {
    let seat = arena.seat(match &caller {
        Caller::Console => Guesser::default(),
        Caller::Account(_, guesser) | Caller::Stranger(_, guesser) => guesser.clone(),
    });
    match caller {
        Caller::Console => seat.identify(Actor::Console, Purpose::Passing),
        Caller::Account(proof, _) => drop(seat.sign_in(proof, Purpose::Passing).await?),
        Caller::Stranger(..) if arena.config.allows_guests() => {
            seat.identify(arena.accounts.new_guest().await, Purpose::Passing)
        }
        Caller::Stranger(..) => {}
    }
    Ok(seat)
}

/// Gives a guest the name that their command asks for. An account has its alias.
async fn take_name(arena: &Arena, seat: &Seat, cli: &Cli) -> Result<()> {
    if let Some(name) = cli.command.as_ref().and_then(Command::guest_name)
        && matches!(seat.actor(), Actor::Guest(_) | Actor::Console)
    {
        seat.identify(Box::pin(arena.accounts.guest_named(name)).await?, Purpose::Passing);
    }
    Ok(())
}

/// Most connections have no command, and building the grammar is the dearest part of arriving.
fn parse(words: &[String], lang: Lang) -> Result<Box<Cli>, Stop> {
    if words.is_empty() { Ok(Box::default()) } else { command::parse(words, lang).map(Box::new) }
}

async fn serve(
    arena: &Arena,
    seat: &Seat,
    cli: Box<Cli>,
    ssh_user: String,
    lang: Lang,
    link: &Link,
) -> Result<u8, Gone> {
    let ending = match cli.command {
        Some(command) if !command.has_screens() => tokio::select! {
            biased;
            ending = Box::pin(run_command(arena, seat, command, lang, link)) => ending?,
            exit = interruption(seat, link) => match exit {
                Exit::Dismissed(reason) => Err((reason, lang)),
                _ => return Err(Gone),
            },
        },
        command => {
            let mut ui = Ui::new(arena, seat, link, lang, cli.plain);
            ui.ssh_user = ssh_user;
            Box::pin(show_screens(ui, link, command.map(Box::new))).await?
        }
    };
    seat.stand_up().await;
    match ending {
        Ok(status) => Ok(status),
        Err((reason, lang)) => command::refuse(link, lang, &reason).await,
    }
}

/// Whatever a session is waiting for, it ends when it is dismissed or its client goes.
async fn interruption(seat: &Seat, link: &Link) -> Exit {
    let either = async {
        tokio::select! {
            biased;
            reason = seat.dismissed() => Exit::Dismissed(reason),
            () = link.inbox.lost() => Exit::Left,
        }
    };
    // In this set it is polled only when it has been woken, and not on every key.
    FuturesUnordered::from_iter([either]).next().await.unwrap_or(Exit::Left)
}

/// An exit status, or why the session was cut short and the language in which to say it.
type Ending = Result<u8, (Error, Lang)>;

async fn run_command(arena: &Arena, seat: &Seat, command: Command, lang: Lang, link: &Link) -> Result<Ending, Gone> {
    let actor = seat.actor();
    let done = match command {
        Command::Bot { .. } => crate::bot::converse(Some(crate::bot::Server { arena, seat }), link, lang).await?,
        Command::Replay { play, .. } => match arena.replays.open(&actor, play).await {
            Ok(replay) => asciicast::write(replay, arena.zone(), lang, link).await,
            Err(refusal) => Err(refusal),
        },
        command => return Context { arena, actor: &actor, lang, link: Some(link) }.run(command, link).await.map(Ok),
    };
    Ok(done.map(|()| DONE).map_err(|reason| (reason, lang)))
}

async fn show_screens(mut ui: Ui<'_>, link: &Link, command: Option<Box<Command>>) -> Result<Ending, Gone> {
    let arena = ui.arena;
    let seat = ui.seat;
    let outcome = tokio::select! {
        biased;
        exit = interruption(seat, link) => Err(exit),
        // Even after a bug, the player gets their terminal back.
        outcome = AssertUnwindSafe(flow::start(&mut ui, command)).catch_unwind() => {
            outcome.unwrap_or_else(|_| Err(Exit::Dismissed(Error::internal())))
        }
    };
    let left = seat.play().filter(|play| !play.is_over());
    seat.stand_up().await;
    let mut parting = left.map(|play| Box::new(flow::parting_words(arena, &play)));
    let (reason, ending) = match outcome {
        Ok(last) => {
            parting = last.or(parting);
            (None, Ok(DONE))
        }
        Err(Exit::Back | Exit::Left) => (None, Ok(DONE)),
        Err(Exit::Dismissed(reason)) => (Some(reason), Ok(REFUSED)),
        Err(Exit::Refused(refusal)) => (None, Err((refusal, ui.lang))),
    };
    ui.close(reason, parting.as_deref()).await.map(|()| ending)
}
