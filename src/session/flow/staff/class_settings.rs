//! A class's scale, and whether its students see their grades.

use crate::classes::ClassSettings;
use crate::decimal;
use crate::i18n::phrase;
use crate::session::screen::Screen;
use crate::session::ui::{Flow, Ui};

pub async fn show(ui: &mut Ui<'_>, class: &str) -> Flow {
    loop {
        let known = ui.arena.classes.taught(&ui.actor(), class).await?;
        let showing = if known.shows_grades { phrase!("grades-are-shown") } else { phrase!("grades-are-hidden") };
        let options = vec![(phrase!("form-scale", scale = known.term_scale()), true), (showing, false)];
        let outcome = if ui.choose(phrase!("class-settings"), Vec::new(), options).await? {
            scale(ui, class).await
        } else {
            let settings = ClassSettings { scale: None, shows_grades: Some(!known.shows_grades) };
            ui.arena.amendments.settle(&ui.actor(), class, settings).await.map_err(Into::into)
        };
        ui.recover(outcome)?;
    }
}

pub async fn scale(ui: &mut Ui<'_>, class: &str) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let save = |typed: String| async move {
        let settings = ClassSettings { scale: Some(decimal::parse(&typed)?), shows_grades: None };
        arena.amendments.settle(actor, class, settings).await
    };
    ui.ask(&Screen::question(phrase!("class-settings"), phrase!("ask-scale"), None), save).await
}
