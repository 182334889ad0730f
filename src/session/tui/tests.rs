use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::clock::Zone;
use crate::game::{Direction, Game, Move, Setup};
use crate::i18n::phrase;
use crate::session::screen::{Action, Board, Letters, Text};

fn terminal(window: Window) -> vt100::Parser {
    vt100::Parser::new((window.rows as u16).try_into().unwrap(), (window.cols as u16).try_into().unwrap(), 0)
}

/// Each cell as it looks. A space has no ink.
fn look_of(terminal: &vt100::Parser, window: Window) -> Vec<impl PartialEq + use<>> {
    let look = |at: usize| {
        let cell = terminal.screen().cell((at / window.cols) as u16, (at % window.cols) as u16).unwrap();
        let character = cell.contents().chars().next().filter(|&c| c != ' ');
        (cell.bgcolor(), character.map(|c| (c, cell.fgcolor(), cell.bold())))
    };
    (0..window.cols * window.rows).map(look).collect()
}

#[test]
fn a_terminal_that_is_sent_each_moves_changes_ends_up_as_a_whole_drawing_would_leave_it() {
    let mut random = ChaCha8Rng::seed_from_u64(80);
    let zone = Zone::named("UTC").unwrap();
    let mut in_parts = 0;
    for seed in 0..40u64 {
        let window = Window::new(random.random_range(38..110), random.random_range(16..36));
        let client = Terminal { name: ["xterm-256color", "vt100"][seed as usize % 2].into(), window };
        let setup = Setup::parse_in(["desliza", "2048"].choose(&mut random).unwrap(), None, None).unwrap();
        let mut game = Game::new(setup, seed);
        let (mut tui, mut followed) = (Tui::new(&client), terminal(window));
        for turn in 0..50 {
            let _ = game.apply(Move::Slide(*Direction::ALL.choose(&mut random).unwrap()));
            let long = random.random_ratio(1, 10).then(|| "9".repeat(random.random_range(1..12)));
            let facts = vec![("fact-moves", turn.to_string()), ("fact-best", long.unwrap_or_default())];
            let letters = Some(Letters::Unchosen);
            let board = Board { view: game.view(), facts, letters, is_over: false, contest: None, duel: None };
            // A new key in the footer takes a whole drawing.
            let screen = Screen::new(setup.title(), Body::Board(board)).offering(Action::QUIT.when(turn % 20 < 12));
            let words = phrase!("person-name", name = "小龍 ñ ".repeat(random.random_range(1..20)));
            let notices = Vec::from_iter(random.random_ratio(1, 3).then_some(Text::Bad(words)));
            let scene = Scene { screen: &screen, notices: &notices, lang: Lang::Es, zone, viewer: "Gato" };

            let (mut fresh, mut whole) = (Tui::new(&client), terminal(window));
            tui.hands.refused = turn;
            fresh.hands.refused = turn;
            followed.process(tui.draw(scene).as_bytes());
            whole.process(fresh.draw(scene).as_bytes());
            let shown = followed.screen().contents();
            assert!(look_of(&followed, window) == look_of(&whole, window), "seed {seed}, turn {turn}:\n{shown}");
            in_parts += usize::from(tui.last_board.as_ref().is_some_and(|last| last.has_moved));
        }
    }
    assert!(in_parts > 1500, "{in_parts}");
}
