//! A duel's board, and what is said of its last move.

use crate::game::{News, Side, View};
use crate::i18n::{Phrase, phrase};
use crate::plays::Lineup;
use crate::session::screen::{Board, Chair, Text, Versus};

/// With no clocks. The lineup's ending shows only if it `is_over`.
pub fn spectators_board(lineup: &Lineup, view: View, is_over: bool) -> Board {
    let to_move = if is_over { None } else { view.duel.map(|duel| duel.to_move) };
    let chair = |side: Side| Chair {
        name: lineup.name(side),
        clock: None,
        pairs: view.duel.and_then(|duel| Some(duel.pairs?[side])),
        points: is_over.then(|| lineup.terms.points(side)),
        is_away: false,
    };
    let headline = to_move.map_or(phrase!("duel-over"), |side| phrase!("turn-of", name = lineup.name(side)));
    let versus = Versus {
        chairs: Side::BOTH.map(chair),
        to_move,
        headline: headline.into(),
        mine: None,
        may_move: false,
        placing: None,
    };
    Board { view, facts: Vec::new(), letters: None, is_over, contest: None, duel: Some(Box::new(versus)) }
}

pub fn spectators_words(lineup: &Lineup, view: &View, is_over: bool) -> Option<Text> {
    if is_over { lineup.outcome().map(Text::Good) } else { last_move(lineup, view, None).map(Text::Plain) }
}

/// `None` before the first one, in the middle of a turn, and for the viewer's own slide.
pub fn last_move(lineup: &Lineup, view: &View, mine: Option<Side>) -> Option<Phrase> {
    let duel = view.duel?;
    let side = if view.news == Some(News::Hit) { duel.to_move } else { duel.to_move.other() };
    let name = lineup.name(side);
    let is_mine = Some(side) == mine;
    match (duel.last_turn, view.news) {
        (Some(_), _) if is_mine => None,
        (Some(turn), _) => {
            let towards = turn.direction.towards();
            let arrow = turn.direction.arrow().to_string();
            Some(phrase!("rival-moved", name = name, towards = towards, arrow = arrow, place = turn.place()))
        }
        (None, Some(News::Hit)) if is_mine => Some(phrase!("you-matched")),
        (None, Some(News::Hit)) => Some(phrase!("rival-matched", name = name)),
        (None, Some(_)) if is_mine => Some(phrase!("you-missed")),
        (None, Some(_)) => Some(phrase!("rival-missed", name = name)),
        (None, None) => None,
    }
}
