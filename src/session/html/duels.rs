//! A tournament's round: its pairings and its top boards.

use maud::{Html, html};

use super::parts::board;
use crate::contests::Pairing;
use crate::game::Side;
use crate::i18n::Lang;

pub fn pairings(pairings: &[Pairing], lang: Lang) -> Html {
    html! {
        ol.pairings.many[pairings.len() > 10] {
            @for pairing in pairings {
                @let name = |side| html! {
                    span.name.won[pairing.winner() == Some(side)] { (lang.say(&pairing.lineup.name(side))) }
                };
                li data-row=(pairing.play) {
                    (name(Side::First))
                    @match pairing.points() {
                        Some([first, second]) => b { (first) "–" (second) },
                        None => span.dim { "vs" },
                    }
                    (name(Side::Second))
                }
            }
        }
    }
}

pub fn top_boards(pairings: &[Pairing], lang: Lang) -> Html {
    let duels = pairings.iter().filter_map(|pairing| Some((pairing, pairing.board.as_ref()?)));
    html! {
        div.duels {
            @for (pairing, view) in duels.take(2) {
                @let name = |side| {
                    let is_to_move = view.duel.is_some_and(|duel| duel.to_move == side);
                    html! { p.name.to-move[is_to_move] { (lang.say(&pairing.lineup.name(side))) } }
                };
                figure { (name(Side::First)) (board(view)) (name(Side::Second)) }
            }
        }
    }
}
