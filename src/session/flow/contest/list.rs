//! A student's contests, and their class's standings for the term.

use super::taking_part::open_room;
use crate::command::{self, ClassCommand, Command, OfClass, Output, row};
use crate::contests::Standings;
use crate::i18n::phrase;
use crate::session::flow::class_choice::choose_class;
use crate::session::flow::waiting::changed;
use crate::session::screen::{Action, Intent, List, Screen};
use crate::session::ui::{Flow, Ui};

const TERM: Action = Action::new('t', "do-term");
const GRADES: Action = Action::new('c', "do-my-grades");
pub const OLDER: Action = Action::new('a', "do-older");
/// A screen lists this many contests, until it is asked for older ones.
pub const LISTED: u32 = 50;

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let arena = ui.arena;
    let actor = ui.actor();
    actor.require_account()?;
    let mut limit = LISTED;
    loop {
        let mut changes = arena.registry.changes();
        let contests = arena.contests.list(&actor, None, false, limit).await?;
        let classes = if contests.is_empty() { Vec::new() } else { arena.classes.own_names(&actor).await? };
        let graded = arena.classes.showing_grades(&actor).await?;
        let screen = Screen::list(phrase!("do-contests"), overview(ui, &contests))
            .offering(TERM.when(!classes.is_empty()))
            .offering(GRADES.when(!graded.is_empty()))
            .offering(OLDER.when(contests.len() >= limit as usize))
            .offering([Action::BACK]);
        let outcome = match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Act(OLDER) => {
                limit *= 2;
                Ok(())
            }
            Intent::Act(GRADES) => own_grades(ui, graded).await,
            Intent::Act(TERM) => term_totals(ui, classes).await,
            Intent::Act(_) => return Ok(()),
            Intent::Pick(at) => open(ui, &contests[at]).await,
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}

async fn open(ui: &mut Ui<'_>, listed: &Standings) -> Flow {
    let room = ui.arena.contests.room(listed.contest.id).await?;
    open_room(ui, &room).await
}

pub fn overview(ui: &Ui<'_>, contests: &[Standings]) -> List {
    let to_row = |listed: &Standings| {
        let contest = &listed.contest;
        let state = ui.lang.say(&listed.headline(ui.arena.zone()));
        row![contest.name.as_str(), state, ui.lang.say(&contest.title()), contest.class_names()]
    };
    List::to_pick_from(command::Table::new("contest state game class", contests.iter().map(to_row)))
        .held_by(contests.iter().map(|listed| listed.contest.id))
}

async fn own_grades(ui: &mut Ui<'_>, classes: Vec<String>) -> Flow {
    let of = OfClass { class: choose_class(ui, phrase!("do-my-grades"), classes).await?, output: Output::default() };
    let login = ui.actor().require_account()?.login.clone();
    ui.run(phrase!("do-my-grades"), Command::Class(ClassCommand::Report { of, login })).await
}

pub async fn term_totals(ui: &mut Ui<'_>, classes: Vec<String>) -> Flow {
    let class = choose_class(ui, phrase!("do-term"), classes).await?;
    let title = phrase!("title-term", class = &class);
    ui.run(title, Command::Class(ClassCommand::Standings(OfClass { class, output: Output::default() }))).await
}
