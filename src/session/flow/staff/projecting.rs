//! How to put a class on the projector.

use std::sync::Arc;

use crate::address::url_path;
use crate::contests::Room;
use crate::i18n::phrase;
use crate::people::Label;
use crate::session::flow::class_choice::open_classes;
use crate::session::flow::projector;
use crate::session::screen::{Action, Body, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

const HERE: Action = Action::new('y', "do-project-here");

/// Returns if the teacher wants it in this window.
async fn explain(ui: &mut Ui<'_>, class: &str) -> Flow {
    let address = &ui.arena.address();
    let mut said = vec![
        phrase!("project-by-ssh").into(),
        Text::Code(address.full_screen(&format!("project --class {}", Label::quote(class)))),
    ];
    said.extend(
        address.web().into_iter().flat_map(|web| {
            [phrase!("project-by-web").into(), Text::Code(format!("{web}/classes/{}", url_path(class)))]
        }),
    );
    said.extend([phrase!("project-follows").into(), phrase!("project-here").into()]);
    ui.answer(&Screen::new(phrase!("do-project"), Body::Prose).saying(said).offering([HERE, Action::BACK]))
        .await
        .map(drop)
}

pub async fn class(ui: &mut Ui<'_>, class: &str) -> Flow {
    explain(ui, class).await?;
    projector::of_class(ui, class).await.and(Err(Exit::Left))
}

pub async fn contest(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let contest = room.contest();
    let own = open_classes(ui).await?;
    room.bring_forward(&ui.actor());
    let mut names = contest.classes.iter().map(|(_, name)| name);
    let name = names.clone().find(|name| own.contains(name)).or(names.next());
    class(ui, name.ok_or(Exit::Back)?).await
}
