//! Looking through a contest's games.

use crate::command::{Table, Value, row, verdict_cells};
use crate::contests::{ContestGame, Room};
use crate::i18n::phrase;
use crate::people::Handle;
use crate::session::flow::{moderation, watch};
use crate::session::screen::{Action, Intent, List, Screen, Text};
use crate::session::ui::{Flow, Ui};
use std::sync::Arc;

pub async fn list(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    loop {
        let warnings = ui.arena.grades.warnings(&ui.actor(), room).await?;
        let games = ui.arena.grades.games(&ui.actor(), room).await?;
        let names = ui.arena.classes.real_names(&ui.actor()).await?;
        let mut rows = Vec::new();
        for game @ ContestGame { play, side, opponent, score, voided, .. } in &games {
            let view = play.view(ui.arena.now());
            let verdict = ui.arena.coach.verdict(&ui.actor(), play.id, *side).await;
            let note = if *voided { Some("void") } else { (!play.is_over()).then_some("playing") };
            let pace_or_opponent = opponent.clone().map_or(Value::pace(view.board.moves, view.elapsed), Value::from);
            let played = row![game.real_name(&names), play.round, *score, pace_or_opponent];
            rows.push([played, row![note.map(Value::Word)], verdict_cells(verdict.as_deref())].concat());
        }
        let is_duel = games.iter().any(|game| game.opponent.is_some());
        let fields = format!("name round score {} note decisions mistakes", if is_duel { "opponent" } else { "pace" });
        let list = List::to_pick_from(Table::new(&fields, rows));
        let list = list.held_by(games.iter().map(|game| (game.play.id, &game.player)));
        let screen = Screen::list(phrase!("do-games"), list)
            .saying((!is_duel).then(|| phrase!("pace-advice")))
            .saying(warnings.into_iter().map(Text::Bad))
            .offering([Action::BACK]);
        if let Intent::Pick(at) = ui.answer(&screen).await? {
            let game @ ContestGame { play, player, voided, .. } = &games[at];
            let outcome = if play.is_over() {
                moderation::game(ui, play.id, &game.real_name(&names), *voided, false).await
            } else {
                let alias = player.split(" + ").next().unwrap_or_default();
                watch::player(ui, &Handle::Alias(alias).to_string()).await
            };
            ui.recover(outcome)?;
        }
    }
}
