//! Choosing among one's classes.

use crate::i18n::Phrase;
use crate::i18n::phrase;
use crate::session::ui::{Flow, Ui};

pub async fn open_classes(ui: &Ui<'_>) -> Flow<Vec<String>> {
    let classes = ui.arena.classes.list(&ui.actor()).await?.into_iter();
    Ok(classes.filter(|summary| !summary.class.archived).map(|summary| summary.class.name).collect())
}

/// Asks only if there are several.
pub async fn choose_class(ui: &mut Ui<'_>, title: Phrase, classes: Vec<String>) -> Flow<String> {
    if let [only] = &classes[..] {
        return Ok(only.clone());
    }
    let options = classes.into_iter().map(|class| (phrase!("title-class", class = &class), class));
    ui.choose(title, Vec::new(), options.collect()).await
}
