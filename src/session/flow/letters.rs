//! Choosing which letters slide the tiles.

use crate::i18n::phrase;
use crate::session::screen::Letters;
use crate::session::ui::{Flow, Ui};
use crate::store::Preferences;

pub async fn choose_letters(ui: &mut Ui<'_>) -> Flow {
    let options = [phrase!("letters-handout"), phrase!("letters-wasd")].into_iter().zip(Letters::CHOICES).collect();
    let (letters, id) = ui.choose(phrase!("title-letters"), vec![phrase!("letters-intro").into()], options).await?;
    ui.letters = letters;
    ui.remember(Preferences { letters: Some(id.into()), ..Preferences::default() }).await;
    Ok(())
}
