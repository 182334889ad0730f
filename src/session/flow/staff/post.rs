//! Whether a screen's viewer teaches or only assists. It is for leaving out what would be refused: the services decide.

use crate::contests::Room;
use crate::session::ui::{Flow, Ui};

pub async fn leads_class(ui: &Ui<'_>, class: &str) -> Flow<bool> {
    let class = ui.arena.classes.taught(&ui.actor(), class).await?;
    Ok(ui.arena.classes.leads_any(&ui.actor(), vec![class.id]).await?)
}

/// One who has no class yet counts as a teacher.
pub async fn leads_a_class(ui: &Ui<'_>) -> Flow<bool> {
    let summaries = ui.arena.classes.list(&ui.actor()).await?;
    let classes = summaries.iter().map(|summary| summary.class.id).collect();
    Ok(summaries.is_empty() || ui.arena.classes.leads_any(&ui.actor(), classes).await?)
}

pub async fn leads_contest(ui: &Ui<'_>, room: &Room) -> Flow<bool> {
    let classes = room.contest().class_ids().collect();
    Ok(ui.arena.classes.leads_any(&ui.actor(), classes).await?)
}
