//! Who is online, the accounts, and what staff can do about one person.

use super::amendments;
use super::post::leads_class;
use crate::classes::Slip;
use crate::command::{ClassCommand, Command, Enrolment, OfClass, Output, Table, UserCommand, Value, row};
use crate::contests::Status;
use crate::i18n::{Phrase, phrase, say};
use crate::people::{Handle, Label, Login};
use crate::plays::Online;
use crate::session::flow::saving::{file_name, how_to_save};
use crate::session::flow::waiting::a_moment;
use crate::session::flow::{profile, settings, watch};
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::{Account, Role};

const NEW: Action = Action::new('n', "do-new-account");
const PRINT: Action = Action::new('f', "do-print-slip");
const RESET: Action = Action::new('r', "person-reset");

/// In a few words, for a list.
pub fn doing(ui: &Ui<'_>, account: Option<&Account>, online: Option<&Online>) -> String {
    match (online.map(|online| online.view(ui.arena.now())), account) {
        (Some(Some(view)), _) => {
            say!(ui.lang, "doing-game", game = view.board.setup.kind().title(), score = view.board.score)
        }
        (Some(None), _) => say!(ui.lang, "doing-online"),
        (None, Some(account)) if account.suspended => say!(ui.lang, "doing-suspended"),
        (None, Some(account)) if account.has_never_signed_in() => say!(ui.lang, "doing-never-signed-in"),
        (None, _) => "-".into(),
    }
}

pub async fn online(ui: &mut Ui<'_>) -> Flow {
    loop {
        let everyone = ui.arena.spectators.who(&ui.actor()).await?;
        let to_row = |(online, name): &(Online, Option<String>)| {
            let alias = online.actor.name();
            let player =
                if online.actor.id().is_some() { alias.into() } else { say!(ui.lang, "guest-name", name = alias) };
            let pace = online.view(ui.arena.now()).map(|view| Value::pace(view.board.moves, view.elapsed));
            row![player, doing(ui, None, Some(online)), name.clone(), pace, online.bot]
        };
        let list = List::to_pick_from(Table::new("player state name pace bot", everyone.iter().map(to_row)));
        let list = list.held_by(everyone.iter().map(|(online, _)| (&online.handle, online.bot)));
        match ui.next_or(&Screen::list(phrase!("title-online"), list).offering([Action::BACK]), a_moment()).await? {
            Intent::Pick(at) => {
                let (Online { actor, handle, .. }, name) = &everyone[at];
                let outcome = match actor.account() {
                    Some(account) => student(ui, account, name.as_deref(), None).await,
                    None => guest(ui, handle, actor.name()).await,
                };
                ui.recover(outcome)?;
            }
            Intent::Act(_) => return Ok(()),
            _ => {}
        }
    }
}

pub async fn accounts(ui: &mut Ui<'_>) -> Flow {
    loop {
        let accounts = ui.arena.accounts.list(&ui.actor()).await?;
        let rows = accounts.iter().map(|account| {
            row![account.login.as_str(), account.alias.as_str(), Value::Word(account.role.id()), account.suspended]
        });
        let list = List::to_pick_from(Table::new("login alias role suspended", rows));
        let outcome =
            match ui.answer(&Screen::list(phrase!("title-accounts"), list).offering([NEW, Action::BACK])).await? {
                Intent::Pick(at) => student(ui, &accounts[at], None, None).await,
                _ => add(ui).await,
            };
        ui.recover(outcome)?;
    }
}

async fn add(ui: &mut Ui<'_>) -> Flow {
    let title = phrase!("do-new-account");
    let roles = vec![
        (phrase!("value-teacher"), Role::Teacher),
        (phrase!("value-student"), Role::Student),
        (phrase!("value-admin"), Role::Admin),
    ];
    let role = if ui.actor().is_admin() { ui.choose(title.clone(), Vec::new(), roles).await? } else { Role::Student };
    let login = ui.ask_parsed(&Screen::question(title.clone(), phrase!("ask-their-login"), None), Login::parse).await?;
    let add =
        UserCommand::Add { login: login.as_str().into(), role, alias: None, key: Vec::new(), password_stdin: false };
    let reply = ui.execute(Command::User(add)).await?;
    ui.read(Screen::new(title, Body::Prose).saying(reply.notes)).await
}

#[derive(Clone, Copy)]
enum Choice {
    Reset,
    Rename,
    Watch,
    History,
    Kick,
    Suspend,
    Remove,
    Edit,
    Pass,
    Move,
    Export,
    Delete,
    Report,
}

impl Choice {
    fn is_for_assistants(self) -> bool {
        matches!(self, Self::Reset | Self::Watch | Self::History | Self::Kick | Self::Pass | Self::Report)
    }
}

async fn guest(ui: &mut Ui<'_>, handle: &str, name: &str) -> Flow {
    let title = phrase!("guest-name", name = name);
    let options = vec![
        (phrase!("person-watch"), Choice::Watch),
        (phrase!("person-rename"), Choice::Rename),
        (phrase!("person-kick"), Choice::Kick),
    ];
    match ui.choose(title.clone(), Vec::new(), options).await? {
        Choice::Watch => watch::player(ui, handle).await,
        Choice::Rename => settings::rename(ui, Handle::parse(handle), name).await,
        _ => {
            ui.confirm(phrase!("person-kick"), phrase!("confirm-kick", name = title.clone())).await?;
            ui.run(title, Command::Kick { person: handle.into() }).await
        }
    }
}

pub async fn student(ui: &mut Ui<'_>, who: &Account, name: Option<&str>, class: Option<&str>) -> Flow {
    let login = who.login.clone();
    let title = phrase!("joined", first = name.unwrap_or(&who.alias), second = &who.login);
    let only_assists = match class {
        Some(class) => !leads_class(ui, class).await?,
        None => ui.arena.classes.only_assists_with(&ui.actor(), vec![who.id]).await?,
    };
    let history = if only_assists { phrase!("do-games") } else { phrase!("person-history") };
    let suspend = if who.suspended { phrase!("person-unsuspend") } else { phrase!("person-suspend") };
    let mut options = vec![
        (phrase!("person-reset"), Choice::Reset),
        (phrase!("person-rename"), Choice::Rename),
        (phrase!("person-watch"), Choice::Watch),
        (history, Choice::History),
        (phrase!("person-kick"), Choice::Kick),
        (suspend, Choice::Suspend),
    ];
    options.extend(class.map(|_| (phrase!("person-remove"), Choice::Remove)));
    options.extend(class.map(|_| (phrase!("person-edit"), Choice::Edit)));
    options.extend(class.map(|_| (phrase!("person-pass"), Choice::Pass)));
    options.extend([(phrase!("person-export"), Choice::Export), (phrase!("person-delete"), Choice::Delete)]);
    options.extend(class.map(|_| (phrase!("person-move"), Choice::Move)));
    options.extend(class.map(|_| (phrase!("person-report"), Choice::Report)));
    if only_assists {
        options.retain(|(_, choice)| choice.is_for_assistants());
    }
    let summary = match class {
        Some(class) => vec![summary(ui, who, class).await?.into()],
        None => Vec::new(),
    };
    let command = match ui.choose(title.clone(), summary, options).await? {
        Choice::Reset => return reset(ui, &login, title).await,
        Choice::Rename => return settings::rename(ui, Handle::Login(&login), &who.alias).await,
        Choice::Watch => return watch::player(ui, &Handle::Alias(&who.alias).to_string()).await,
        Choice::History => return Box::pin(profile::show(ui, Some(login))).await,
        Choice::Edit => return amendments::member(ui, class.unwrap_or_default(), &login).await,
        Choice::Pass => {
            ui.confirm(phrase!("person-pass"), phrase!("confirm-new-slip", name = title.clone())).await?;
            return new_slip(ui, class.unwrap_or_default(), &login, title).await;
        }
        Choice::Export => {
            let command = format!("user export {login} > {}.json", file_name(&login));
            return how_to_save(ui, title, vec![(phrase!("save-export"), command)]).await;
        }
        Choice::Move => return amendments::move_student(ui, class.unwrap_or_default(), login, title).await,
        Choice::Report => {
            let of = OfClass { class: class.unwrap_or_default().into(), output: Output::default() };
            Command::Class(ClassCommand::Report { of, login })
        }
        Choice::Kick => {
            ui.confirm(phrase!("person-kick"), phrase!("confirm-kick", name = title.clone())).await?;
            Command::Kick { person: Handle::Login(&login).to_string() }
        }
        Choice::Suspend => {
            if !who.suspended {
                let question =
                    ui.arena.spectators.question_before_suspending(&ui.actor(), who, name.unwrap_or(&who.alias));
                ui.confirm(phrase!("person-suspend"), question).await?;
            }
            Command::User(UserCommand::Suspend { login, undo: who.suspended })
        }
        Choice::Remove => {
            ui.confirm(phrase!("person-remove"), phrase!("confirm-remove", name = title.clone())).await?;
            Command::Class(ClassCommand::Remove(Enrolment {
                class: class.unwrap_or_default().into(),
                logins: vec![login],
            }))
        }
        Choice::Delete => {
            let question = ui.arena.accounts.question_before_deleting(&ui.actor(), &login, title.clone()).await?;
            ui.confirm(phrase!("person-delete"), question).await?;
            Command::User(UserCommand::Delete { login })
        }
    };
    ui.run(title, command).await
}

/// Their total, their absences and when they were last seen.
async fn summary(ui: &Ui<'_>, who: &Account, class: &str) -> Flow<Phrase> {
    let term = ui.arena.terms.report(&ui.actor(), class, &who.login).await?;
    let row = term.row_of(&who.login)?;
    let absences = row.grades.iter().filter(|grade| grade.status == Status::Absent).count();
    let total = row.total.map_or("-".into(), |total| format!("{total}/{}", term.scale));
    let seen = row.member.account.seen_at.map_or("-".into(), |at| ui.arena.zone().minute(at));
    Ok(phrase!("student-summary", total = total, absences = absences, seen = seen))
}

async fn reset(ui: &mut Ui<'_>, login: &str, title: Phrase) -> Flow {
    ui.confirm(phrase!("person-reset"), phrase!("confirm-reset", name = title.clone())).await?;
    let reset = ui.arena.accounts.reset(&ui.actor(), login).await?;
    let said = [phrase!("reset-done", login = login).into(), Text::Code(reset.code.clone()), reset.summary().into()];
    ui.read(Screen::new(title, Body::Prose).saying(said)).await
}

async fn new_slip(ui: &mut Ui<'_>, class: &str, login: &str, title: Phrase) -> Flow {
    let Slip { code, pass, warning, .. } = ui.arena.slips.replace(&ui.actor(), class, login).await?;
    let mut said = vec![phrase!("pass-replaced", login = login).into(), Text::Code(pass)];
    if let Ok(code) = code {
        said.extend([phrase!("new-slip-code").into(), Text::Code(code)]);
    }
    let offers_reset = warning.is_some();
    said.extend(warning.map(Text::Bad));
    let screen = Screen::new(title.clone(), Body::Prose).saying(said);
    let screen = screen.offering([PRINT]).offering(RESET.when(offers_reset)).offering([Action::BACK]);
    if ui.answer(&screen).await? == Intent::Act(RESET) {
        return reset(ui, login, title).await;
    }
    let command = format!("class slips {} {login} --format html > {}.html", Label::quote(class), file_name(login));
    how_to_save(ui, title, vec![(phrase!("save-one-slip"), command)]).await
}
