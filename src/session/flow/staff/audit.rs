//! The audit log.

use crate::command::{Command, Table, Value, row};
use crate::error::error;
use crate::i18n::phrase;
use crate::session::screen::{Action, List, Screen};
use crate::session::ui::{Flow, Ui};

const UNVOID: Action = Action::new('r', "do-unvoid");
const AUDIT_LINES: u32 = 200;

pub async fn log(ui: &mut Ui<'_>) -> Flow {
    loop {
        let deeds = ui.arena.audit.lines(&ui.actor(), AUDIT_LINES).await?;
        let lines = deeds.iter().map(|deed| row![ui.lang.say(&deed.sentence(ui.lang)), Value::Time(deed.line.at)]);
        let list = List::to_read(Table::new("action at", lines));
        ui.answer(&Screen::list(phrase!("title-audit"), list).offering([UNVOID, Action::BACK])).await?;
        let outcome = unvoid(ui).await;
        ui.recover(outcome)?;
    }
}

async fn unvoid(ui: &mut Ui<'_>) -> Flow {
    let screen = Screen::question(phrase!("do-unvoid"), phrase!("ask-play"), None);
    let number = |typed: &str| {
        typed.trim().trim_start_matches('#').parse().map_err(|_| error!(Invalid, "not-a-number", text = typed))
    };
    let play = ui.ask_parsed(&screen, number).await?;
    ui.run(screen.title, Command::Void { play, reason: None, undo: true }).await
}
