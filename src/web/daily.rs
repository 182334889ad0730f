//! Today's puzzle, as the front page and an idle projector show it: the board, and nothing of its solution.

use maud::{Html, html};

use super::page::Visit;
use crate::i18n::say;
use crate::session::html::parts::board;
use crate::store::ClassId;

/// With how many have solved it, in one class or in all. It is left out if the database can't be read.
pub async fn markup(visit: &Visit, class: Option<ClassId>) -> Html {
    let arena = visit.arena();
    let lang = visit.lang;
    let (Ok(daily), Ok(solvers)) = (arena.dailies.today().await, arena.dailies.solvers(class).await) else {
        return html! {};
    };
    let tile = daily.setup.kind().sliding().map_or(0, |rules| rules.smallest_tile());
    html! {
        section.daily {
            h2 { (lang.word("title-daily")) " · " (lang.say(&daily.setup.kind().title())) }
            (board(&daily.board))
            div {
                p.headline { (say!(lang, "puzzle-goal", turns = daily.level.turns())) }
                p.small { (say!(lang, "puzzle-rule", tile = tile)) }
                p.small.dim { (say!(lang, "daily-solvers", count = solvers)) }
                @if arena.config.web_play && class.is_none() {
                    p { a.button.start href=(visit.link("/play/daily")) { (lang.word("daily-solve-it")) } }
                }
            }
        }
    }
}
