//! A teacher's contests.

use super::post::{leads_a_class, leads_class};
use super::{controls, corrections};
use crate::i18n::phrase;
use crate::session::flow::contest::list::{LISTED, OLDER, overview};
use crate::session::flow::waiting::changed;
use crate::session::screen::{Action, Intent, Screen};
use crate::session::ui::{Flow, Ui};

pub const NEW: Action = Action::new('n', "do-new-contest");
const DELETED: Action = Action::new('b', "do-deleted");

/// Those of one class, archived or not, or else of all that are open.
pub async fn list(ui: &mut Ui<'_>, class: Option<String>) -> Flow {
    let leads = match &class {
        Some(class) => leads_class(ui, class).await?,
        None => leads_a_class(ui).await?,
    };
    let mut limit = LISTED;
    loop {
        let mut changes = ui.arena.registry.changes();
        let contests = ui.arena.contests.list(&ui.actor(), class.clone(), false, limit).await?;
        let screen = Screen::list(phrase!("title-contests"), overview(ui, &contests))
            .offering([NEW, DELETED].into_iter().filter(|_| leads))
            .offering(OLDER.when(contests.len() >= limit as usize))
            .offering([Action::BACK]);
        let outcome = match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Pick(at) => match ui.arena.contests.room(contests[at].contest.id).await {
                Ok(room) => controls::control(ui, &room).await,
                Err(fault) => Err(fault.into()),
            },
            Intent::Act(NEW) => controls::create(ui, class.as_deref()).await,
            Intent::Act(OLDER) => {
                limit *= 2;
                Ok(())
            }
            Intent::Act(DELETED) => corrections::deleted(ui, class.clone()).await,
            Intent::Act(_) => return Ok(()),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}
