//! A teacher's classes: who is in each and online, and its slips.

use super::post::leads_class;
use super::{
    amendments, class_settings, contest_list, controls, grades, import, next_term, people, progress, projecting,
};
use crate::classes::ClassSummary;
use crate::classes::Printing;
use crate::command::{ClassCommand, Command, Table, row};
use crate::i18n::phrase;
use crate::people::Label;
use crate::plays::Classmate;
use crate::session::flow::contest::list::term_totals;
use crate::session::flow::saving::{file_name, how_to_save};
use crate::session::flow::waiting::a_moment;
use crate::session::flow::watch;
use crate::session::screen::{Action, Body, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::Class;

const NEW: Action = Action::new('n', "do-new-class");
const IMPORT: Action = Action::new('i', "do-import");
const SLIPS: Action = Action::new('f', "do-slips");
const WALL: Action = Action::new('m', "do-wall");
const GRADES: Action = Action::new('c', "do-grades");
const PROJECT: Action = Action::new('y', "do-project");
const EXERCISES: Action = Action::new('e', "do-exercises");
const MORE: Action = Action::new('o', "do-more");

pub async fn list(ui: &mut Ui<'_>) -> Flow {
    loop {
        let classes = ui.arena.classes.list(&ui.actor()).await?;
        let rows = classes.iter().map(|ClassSummary { class, teachers, students, .. }| {
            row![class.name.as_str(), *students, class.archived, teachers.join(" ")]
        });
        let list = List::to_pick_from(Table::new("class students archived teachers", rows));
        let screen = Screen::new(phrase!("title-classes"), Body::List(list))
            .saying(classes.is_empty().then(|| phrase!("no-classes-yet")));
        let outcome = match ui.answer(&screen.offering([NEW, Action::BACK])).await? {
            Intent::Pick(at) => class(ui, classes[at].class.name.clone()).await,
            _ => create(ui).await,
        };
        ui.recover(outcome)?;
    }
}

pub async fn create(ui: &mut Ui<'_>) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let screen = Screen::question(phrase!("do-new-class"), phrase!("ask-class-name"), None);
    let (created, archived) = loop {
        let name = amendments::ask_free_name(ui, &screen, None).await?;
        let created = arena.classes.create(actor, name.clone(), None).await;
        match ui.recover(created.map_err(Into::into))? {
            Some(created) => break created,
            None => ui.fill_in(&screen, name.as_str()),
        }
    };
    amendments::tell_of_archived(ui, archived);
    class(ui, created.name).await
}

async fn class(ui: &mut Ui<'_>, mut current_name: String) -> Flow {
    let leads = leads_class(ui, &current_name).await?;
    loop {
        let (class, classmates) = ui.arena.spectators.classmates(&ui.actor(), &current_name).await?;
        let name = class.name.as_str();
        let to_row = |Classmate { account, identity, online, .. }: &Classmate| {
            let name = identity.name.as_deref().unwrap_or(&account.alias);
            row![
                name,
                people::doing(ui, Some(account), online.as_ref()),
                account.login.as_str(),
                account.alias.as_str()
            ]
        };
        let list = List::to_pick_from(Table::new("name state login alias", classmates.iter().map(to_row)));
        let list = list.held_by(classmates.iter().map(|mate| mate.account.id));
        let online = classmates.iter().filter(|mate| mate.online.is_some()).count();
        let count = if class.archived {
            phrase!("class-is-read-only")
        } else if classmates.is_empty() {
            phrase!("class-is-empty")
        } else {
            phrase!("class-online", online = online, total = classmates.len())
        };
        let while_open = [IMPORT.when(leads), Some(SLIPS), contest_list::NEW.when(leads), Some(WALL), Some(PROJECT)];
        let screen = Screen::new(phrase!("title-class", class = name), Body::List(list))
            .saying([count])
            .saying(class.code.as_ref().map(|code| Text::Good(phrase!("class-code-is", code = code))))
            .offering(while_open.into_iter().flatten().filter(|_| !class.archived))
            .offering([GRADES, EXERCISES, MORE, Action::BACK]);
        let outcome = match ui.next_or(&screen, a_moment()).await? {
            Intent::Act(IMPORT) => import::list(ui, name).await,
            Intent::Act(contest_list::NEW) => Box::pin(controls::create(ui, Some(name))).await,
            Intent::Act(SLIPS) => slips(ui, name).await,
            Intent::Act(WALL) => watch::wall(ui, name).await,
            Intent::Act(MORE) => match more(ui, &class).await.transpose() {
                Some(name) => name.map(|name| current_name = name),
                None => return Ok(()),
            },
            Intent::Act(GRADES) => Box::pin(grades::of_term(ui, name)).await,
            Intent::Act(EXERCISES) => Box::pin(exercises(ui, name)).await,
            Intent::Act(PROJECT) => projecting::class(ui, name).await,
            Intent::Act(_) => return Ok(()),
            Intent::Pick(at) => {
                people::student(ui, &classmates[at].account, classmates[at].identity.name.as_deref(), Some(name)).await
            }
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

async fn exercises(ui: &mut Ui<'_>, class: &str) -> Flow {
    match progress::grid(ui, class).await? {
        Some(homework) => controls::control(ui, &homework).await,
        None => Ok(()),
    }
}

async fn slips(ui: &mut Ui<'_>, class: &str) -> Flow {
    let title = phrase!("title-slips", class = class);
    let options = vec![(phrase!("slips-to-print"), true), (phrase!("slips-on-screen"), false)];
    if ui.choose(title.clone(), Vec::new(), options).await? {
        let quoted = Label::quote(class);
        let file = file_name(class);
        let html = (phrase!("save-slips-html"), format!("class slips {quoted} --format html > {file}.html"));
        return how_to_save(
            ui,
            title,
            vec![html, (phrase!("save-slips-text"), format!("class slips {quoted} > {file}.txt"))],
        )
        .await;
    }
    let slips = ui.arena.slips.print(&ui.actor(), class, Vec::new(), Printing::Again).await?;
    let rows = slips.into_iter().map(|slip| row![slip.login, slip.code.ok(), slip.pass, slip.name]);
    let table = Table::new("login code pass name", rows);
    ui.read(Screen::list(title, List::to_read(table))).await
}

#[derive(Clone, Copy)]
enum Choice {
    Code,
    Standings,
    Exercises,
    Archive,
    Contests,
    Rename,
    Teachers,
    Aliases,
    Transfer,
    Export,
    Settings,
    Copy,
    Delete,
}

impl Choice {
    fn is_for_assistants(self) -> bool {
        matches!(self, Self::Standings | Self::Exercises | Self::Contests | Self::Teachers | Self::Export)
    }
}

/// Returns the class's name, which may be new, or nothing to go back to the list of classes.
async fn more(ui: &mut Ui<'_>, known: &Class) -> Flow<Option<String>> {
    let name = &known.name;
    let has_code = known.code.is_some();
    let title = phrase!("title-class", class = name);
    let class = name.clone();
    let mut options = vec![
        (if has_code { phrase!("class-close-code") } else { phrase!("class-open-code") }, Choice::Code),
        (phrase!("do-term"), Choice::Standings),
        (phrase!("do-exercises"), Choice::Exercises),
        (if known.archived { phrase!("class-unarchive") } else { phrase!("class-archive") }, Choice::Archive),
        (phrase!("class-contests"), Choice::Contests),
        (phrase!("class-rename"), Choice::Rename),
        (phrase!("class-teachers"), Choice::Teachers),
        (phrase!("class-aliases"), Choice::Aliases),
        (phrase!("class-transfer"), Choice::Transfer),
        (phrase!("class-export"), Choice::Export),
        (phrase!("class-settings"), Choice::Settings),
        (phrase!("class-copy"), Choice::Copy),
    ];
    options.extend(known.archived.then(|| (phrase!("class-delete"), Choice::Delete)));
    if !leads_class(ui, name).await? {
        options.retain(|(_, choice)| choice.is_for_assistants());
    }
    match ui.choose(title.clone(), Vec::new(), options).await? {
        Choice::Rename => return amendments::rename(ui, known).await.map(Some),
        Choice::Delete => return next_term::delete(ui, known).await.map(|()| None),
        // The copy may have taken this class's name.
        Choice::Copy => return Box::pin(next_term::copy(ui, known)).await.map(|()| None),
        Choice::Code => ui.run(title, Command::Class(ClassCommand::Code { class, close: has_code })).await,
        Choice::Standings => term_totals(ui, vec![class]).await,
        Choice::Exercises => Box::pin(exercises(ui, name)).await,
        Choice::Archive => {
            if !known.archived {
                ui.confirm(title.clone(), phrase!("confirm-archive", class = name)).await?;
            }
            ui.run(title, Command::Class(ClassCommand::Archive { class, undo: known.archived })).await
        }
        Choice::Contests => Box::pin(contest_list::list(ui, Some(class))).await,
        Choice::Teachers => amendments::teachers(ui, known).await,
        Choice::Aliases => amendments::aliases(ui, known).await,
        Choice::Settings => class_settings::show(ui, name).await,
        Choice::Transfer => amendments::transfer(ui, name).await,
        Choice::Export => {
            let command = format!("class members {} --format xlsx > {}.xlsx", Label::quote(name), file_name(name));
            how_to_save(ui, title, vec![(phrase!("shape-xlsx"), command)]).await
        }
    }
    .map(|()| Some(name.clone()))
}
