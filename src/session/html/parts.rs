//! The pieces that the player's screens and the public pages share.

use maud::{Html, html};

use crate::address::Address;
use crate::game::{Cell, View};
use crate::i18n::{Lang, say};
use crate::qr::Qr;

const COLOURS: [&str; 12] = ["t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8", "t9", "t10", "t11"];

/// A cell's colour, and its state if it has one.
pub fn classes(cell: Cell) -> [&'static str; 2] {
    let card_class = |number: usize| COLOURS[number % COLOURS.len()];
    match cell {
        Cell::FaceUp(number) => [card_class(number as usize), ""],
        Cell::Matched(number) => [card_class(number as usize), "matched"],
        Cell::Tile(value) => [tile_class(value), ""],
        Cell::NewTile(value) => [tile_class(value), "new"],
        Cell::JoinedTile(value) => [tile_class(value), "joined"],
        Cell::FaceDown => ["down", ""],
        Cell::Removed => ["gone", ""],
        Cell::Empty => ["empty", ""],
    }
}

/// A cell's class and its text.
pub fn face(cell: Cell) -> (String, String) {
    let text = match cell.number() {
        Some(number) => number.to_string(),
        None if cell == Cell::FaceDown => "?".into(),
        None => String::new(),
    };
    (classes(cell).join(" ").trim_end().into(), text)
}

pub fn tile_class(value: u32) -> &'static str {
    COLOURS[value.max(1).ilog2() as usize % COLOURS.len()]
}

/// One that is only looked at.
pub fn board(view: &View) -> Html {
    html! {
        table.board.wide[view.setup.size().cols() > 5] {
            @for row in view.cells.chunks(view.setup.size().cols()) {
                tr { @for (class, text) in row.iter().copied().map(face) { td class=(class) { (text) } } }
            }
        }
    }
}

pub fn logo() -> Html {
    html! { @for (letter, step) in "RECREO".chars().zip([2, 3, 5, 6, 8, 9]) { span class={ "t" (step) } aria-hidden="true" { (letter) } } }
}

pub fn command(text: &str) -> Html {
    html! { code.command { (text) } }
}

/// The command, and beside it the QR code and the address for a browser.
pub fn how_to_join(address: &Address, lang: Lang) -> Html {
    let url = address.play();
    html! {
        div.ways {
            div {
                p { (command(&address.join())) }
                p.small { (lang.word("type-yes")) }
                p.dim.fingerprint { (say!(lang, "fingerprint", fingerprint = &address.fingerprint)) }
            }
            @if let Some((qr, url)) = url.as_deref().and_then(Qr::of).zip(url.as_deref()) {
                figure.qr { (Html::from_already_escaped(qr.svg())) figcaption { (Address::short(url)) } }
            }
        }
    }
}

/// A file to save, or to copy where the browser won't save it. `starter.js` makes its buttons work.
pub fn starter(name: &str, text: &str, takes_token: bool, lang: Lang) -> Html {
    html! {
        div.starter data-takes-token[takes_token] {
            button.main type="button" data-saves=(name) { "↓ " (name) }
            details {
                summary { (lang.word("starter-show")) }
                p.small { (say!(lang, "starter-paste", file = name)) }
                button type="button" data-copies=(lang.word("starter-copied")) { (lang.word("starter-copy")) }
                textarea readonly rows="10" wrap="off" aria-label=(name) { (text) }
            }
        }
    }
}
