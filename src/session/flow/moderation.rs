//! What staff can do about one finished game.

use super::{coach, settings, watch};
use crate::command::Command;
use crate::i18n::phrase;
use crate::people::Handle;
use crate::session::screen::Screen;
use crate::session::ui::{Flow, Ui};
use crate::store::PlayId;

pub async fn game(ui: &mut Ui<'_>, play: PlayId, player: &str, is_void: bool, is_guest: bool) -> Flow {
    enum Choice {
        Replay,
        Void,
        Unvoid,
        Rename,
        Coach,
    }
    let title = phrase!("title-game", play = play, player = player);
    let void = if is_void { (phrase!("do-unvoid"), Choice::Unvoid) } else { (phrase!("game-void"), Choice::Void) };
    let only_assists = ui.arena.classes.only_assists_at(&ui.actor(), play).await?;
    let options = [(phrase!("do-replay"), Choice::Replay)]
        .into_iter()
        .chain((!only_assists).then_some(void))
        .chain(is_guest.then(|| (phrase!("person-rename"), Choice::Rename)))
        .chain([(phrase!("do-coach"), Choice::Coach)]);
    match ui.choose(title.clone(), Vec::new(), options.collect()).await? {
        Choice::Replay => watch::replay(ui, play).await,
        Choice::Coach => Box::pin(coach::review(ui, &[play], None)).await,
        Choice::Rename => settings::rename(ui, Handle::GuestName(player), player).await,
        Choice::Unvoid => ui.run(title, Command::Void { play, reason: None, undo: true }).await,
        Choice::Void => {
            let reason = ui
                .ask_text(&Screen::question(title.clone(), phrase!("ask-reason"), None).saying([phrase!("void-intro")]))
                .await?;
            ui.run(title, Command::Void { play, reason: Some(reason), undo: false }).await
        }
    }
}
