//! A board to play on or to think about.

use maud::{Html, html};

use super::parts::face;
use crate::clock::{SECOND, countdown};
use crate::game::{Cell, Direction, Side, View};
use crate::i18n::{Lang, say};
use crate::session::plain::what_moved;
use crate::session::screen::{Board, Lesson, MoveOption, Text, Versus};

const HURRY: i64 = 20 * SECOND;
const LEADERS_BESIDE: usize = 8;

/// What the person can do on a grid.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Nothing,
    Slides,
    Cards,
    /// An empty cell for this tile.
    Tile(u32),
}

/// For a screen reader, which can't see the tiles move.
pub fn spoken(board: &Board, lang: Lang) -> Vec<String> {
    let state = match &board.duel {
        Some(versus) => versus.headline.words(lang),
        None => say!(lang, "final-score", score = board.view.score),
    };
    let face_up = board
        .view
        .cells
        .iter()
        .filter_map(|cell| if let Cell::FaceUp(number) = cell { Some(number.to_string()) } else { None });
    [what_moved(&board.view, lang)].into_iter().chain(face_up).chain([state]).collect()
}

fn grid(view: &View, takes: Takes, pointed: Option<(usize, usize)>, lang: Lang) -> Html {
    let cols = view.setup.size().cols();
    let is_target = |cell: Cell| match takes {
        Takes::Cards => cell != Cell::Removed,
        Takes::Tile(_) => cell == Cell::Empty,
        Takes::Nothing | Takes::Slides => false,
    };
    let tile = if let Takes::Tile(tile) = takes { Some(tile) } else { None };
    html! {
        div.grid role="grid" aria-label=(lang.word("web-board")) tabindex="0" data-slides[takes == Takes::Slides]
            data-moves=(view.moves) {
            @for (row, cells) in view.cells.chunks(cols).enumerate() {
                div role="row" {
                    @for (col, &cell) in cells.iter().enumerate() {
                        @let (class, text) = face(cell);
                        @let (at, is_target) = (row * cols + col, is_target(cell));
                        div.pointed[pointed == Some((row, col))] role="gridcell" data-cell=[is_target.then_some(at)]
                            data-tile=[tile.filter(|_| is_target)]
                            tabindex=[is_target.then_some(-1)]
                                aria-label=[text.is_empty().then(|| lang.word("web-empty-cell"))] {
                            span class={ (class) " d" (text.len()) } { (text) }
                        }
                    }
                }
            }
        }
    }
}

/// For a mouse, a switch or a screen reader, none of which can swipe.
fn arrows(lang: Lang) -> Html {
    let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    html! {
        div.arrows {
            @for to in order { button data-slide=(to.id()) aria-label=(lang.word(to.label())) { (to.arrow()) } }
        }
    }
}

fn chair(versus: &Versus, side: Side, lang: Lang) -> Html {
    let chair = &versus.chairs[side];
    let is_to_move = versus.to_move == Some(side);
    html! {
        p.chair.to-move[is_to_move] {
            span.name {
                @if versus.mine == Some(side) {
                    (say!(lang, "you-are", name = chair.name.clone()))
                } @else {
                    (lang.say(&chair.name))
                }
            }
            @if chair.is_away { span.bad { (lang.word("is-away")) } }
            @if let Some(pairs) = chair.pairs { span { (say!(lang, "pairs-held", pairs = pairs)) } }
            @if let Some(points) = chair.points { span { (say!(lang, "points-earned", points = points)) } }
            @if let Some(left) = chair.clock { b.bad[is_to_move && left <= HURRY] role="timer" { (countdown(left)) } }
        }
    }
}

pub fn facts(board: &Board, lang: Lang) -> Html {
    let score = board.duel.is_none().then(|| ("fact-score", board.view.score.to_string()));
    html! {
        dl {
            @for (label, value) in score.iter().chain(&board.facts).filter(|(_, value)| value != "-") {
                div { dt { (lang.word(label)) } dd { (value) } }
            }
        }
    }
}

pub fn game(board: &Board, intro: &Html, lang: Lang) -> Html {
    let may_move = board.letters.is_some() && board.duel.as_ref().is_none_or(|versus| versus.may_move);
    let takes = match board.placing() {
        Some(tile) if may_move => Takes::Tile(tile),
        _ if board.wants_a_cell() => Takes::Cards,
        _ if board.letters.is_some() => Takes::Slides,
        _ => Takes::Nothing,
    };
    html! {
        div.facts.over[board.is_over] {
            @if let Some(versus) = &board.duel {
                @let near = versus.mine.unwrap_or(Side::Second);
                // A puzzle has no rival to keep an eye on, and its player has a clock only in a contest.
                @let is_a_duel = !board.view.setup.is_puzzle();
                @if is_a_duel { (chair(versus, near.other(), lang)) }
                @if is_a_duel || versus.chairs[near].clock.is_some() { (chair(versus, near, lang)) }
                p.banner.good[matches!(versus.headline, Text::Good(_))].bad[matches!(versus.headline, Text::Bad(_))] {
                    (versus.headline.words(lang))
                }
            }
            (facts(board, lang))
        }
        (grid(&board.view, takes, None, lang))
        div.aside {
            (intro)
            @if takes == Takes::Slides { (arrows(lang)) }
            @if let Some((standings, viewer)) = board.contest.as_ref().filter(|_| board.duel.is_none()) {
                @if standings.frozen { p.frozen { (lang.word("frozen-short")) } }
                ol.standings {
                    @for row in standings.rows.iter().take(LEADERS_BESIDE) {
                        li.mine[row.accounts.contains(viewer)] {
                            span.rank { (row.rank) } span.name { (row.player) } b { (row.score) }
                        }
                    }
                }
            }
        }
    }
}

pub fn lesson(lesson: &Lesson, intro: &Html, caption: &Html, lang: Lang) -> Html {
    // A finger that drags the page must not answer, so only the buttons and the keys do.
    let takes_answer = lesson.letters.is_some();
    let option = |MoveOption { direction, percent, votes, note }: &MoveOption| {
        html! {
            span.name {
                (direction.arrow()) " " (lang.word(direction.label()))
                @if let Some(note) = note { " " small { (lang.word(note)) } }
            }
            @if let Some(votes) = votes { span { (say!(lang, "debrief-votes", votes = *votes)) } }
            @if let Some(percent) = percent {
                b { (percent) "%" } progress max="100" value=(percent) aria-hidden="true" {}
            }
        }
    };
    html! {
        div.facts { (intro) }
        (grid(&lesson.view, Takes::Nothing, lesson.pointed, lang))
        div.aside {
            div.intro { (caption) }
            ul.moves data-slides[takes_answer] {
                @for shown in &lesson.options {
                    li.best[shown.note == Some(MoveOption::BEST)].chosen[matches!(shown.note, Some(MoveOption::PLAYED | MoveOption::VOTED))] {
                        @if takes_answer && shown.note != Some(MoveOption::NULL) {
                            button data-slide=(shown.direction.id()) { (option(shown)) }
                        } @else { (option(shown)) }
                    }
                }
            }
        }
    }
}
