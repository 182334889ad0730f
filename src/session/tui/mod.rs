//! Full screen: keys into intents, and screens into the cells that changed.

mod canvas;
mod draw;
mod input;
mod painter;
mod pastes;
mod pen;
mod placing;
mod shown;
#[cfg(test)]
mod tests;
mod theme;

use std::cell::RefCell;
use std::time::Duration;

use canvas::Canvas;
use draw::{Drawn, LastBoard};
use input::Hands;
use painter::Painter;
pub use theme::{Look, to_ascii};

use super::screen::{Body, Heard, Scene, Screen};
use crate::i18n::Lang;
use crate::link::{Key, Keys, Terminal, Window};

/// The second screen, with no cursor, no wrapping, and pastes marked.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Clearing first matters on a terminal with no second screen: the next class sits down at it.
const LEAVE: &str = "\x1b[?2004l\x1b[?1000l\x1b[?1006l\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l";
const MOUSE: [&str; 2] = ["\x1b[?1000l\x1b[?1006l", "\x1b[?1000h\x1b[?1006h"];

const USUAL_FRAME: usize = 1000;

thread_local! {
    static SCRATCH: RefCell<[Canvas; 2]> = const { RefCell::new([Canvas::new(), Canvas::new()]) };
}

pub struct Tui {
    window: Window,
    look: Look,
    keys: Keys,
    hands: Hands,
    painter: Painter,
    last_board: Option<Box<LastBoard>>,
    is_recording: bool,
    has_entered: bool,
}

impl Tui {
    pub fn new(terminal: &Terminal) -> Self {
        Self {
            window: terminal.window,
            look: Look::of_terminal(&terminal.name),
            keys: Keys::default(),
            hands: Hands::default(),
            painter: Painter::default(),
            last_board: None,
            is_recording: false,
            has_entered: false,
        }
    }

    /// For frames that nobody answers: they show no keys, and stay on the main screen.
    pub fn recording(terminal: &Terminal) -> Self {
        Self { is_recording: true, ..Self::new(terminal) }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn set_look(&mut self, look: Look) {
        self.look = look;
        self.forget_screen();
    }

    pub fn resize(&mut self, window: Window) {
        self.window = window;
        self.forget_screen();
    }

    pub fn feed(&mut self, bytes: &[u8], pause: Duration) {
        self.keys.feed(bytes, pause);
    }

    pub fn fill_in(&mut self, screen: &Screen, text: &str) {
        self.hands.turn_to(screen);
        self.hands.field = text.into();
    }

    pub fn is_mid_key(&self) -> bool {
        self.keys.is_mid_key()
    }

    pub fn stop_waiting_for_key(&mut self) {
        self.keys.stop_waiting();
    }

    /// What the next key that has arrived means, if there is one.
    pub fn hear(&mut self, screen: &Screen, lang: Lang) -> Option<Heard> {
        self.hands.turn_to(screen);
        match screen.body {
            Body::Paste => {}
            Body::Ask(_) => self.keys.suspect_paste(pastes::is_table),
            _ => self.keys.suspect_paste(pastes::is_text),
        }
        Some(match self.keys.next()? {
            Key::Ctrl('c') => Heard::Goodbye,
            Key::Ctrl('l') => {
                self.forget_screen();
                Heard::Nothing
            }
            // A move made blind could cost the game.
            _ if !draw::fits(self.window) => Heard::Nothing,
            key => self.hands.press(key, screen, lang),
        })
    }

    pub fn draw(&mut self, scene: Scene<'_>) -> String {
        let mut out = String::with_capacity(USUAL_FRAME);
        if !std::mem::replace(&mut self.has_entered, true) {
            out += if self.is_recording { "\x1b[?25l\x1b[?7l" } else { ENTER };
        }
        // Elsewhere the mouse is the terminal's, for selecting and pasting.
        let wants_mouse = input::takes_clicks(scene.screen);
        if std::mem::replace(&mut self.keys.has_mouse, wants_mouse) != wants_mouse {
            out += MOUSE[usize::from(wants_mouse)];
        }
        if scene.notices.is_empty() {
            self.hands.refused = 0;
        }
        SCRATCH.with_borrow_mut(|[old, new]| {
            if let Some(last) = &mut self.last_board
                && let Some(board) = last.successor(scene)
            {
                old.reuse(self.window, self.look);
                new.reuse(self.window, self.look);
                let mut pen = self.painter.pen(self.look, &mut out);
                last.write_tiles(board, self.look, &mut pen);
                let parts = last.advance(board, scene, &self.hands, old, new);
                painter::paint_parts(&parts, old, new, &mut pen);
            } else {
                self.draw_whole(new, scene, &mut out);
            }
        });
        out
    }

    fn draw_whole(&mut self, canvas: &mut Canvas, scene: Scene<'_>, out: &mut String) {
        if let Some(last) = self.last_board.take().filter(|last| last.has_moved) {
            canvas.reuse(self.window, self.look);
            self.painter.catch_up(canvas, |canvas| last.draw_parts(canvas));
        }
        let area = canvas.clear(self.window, self.look);
        let Drawn { long_lines, board } = draw::screen(canvas, area, scene, &mut self.hands, !self.is_recording);
        self.last_board = board;
        let before = out.len();
        self.painter.paint(canvas, out);
        // Written again in one piece, a command that wraps is copied as one line.
        if out.len() > before {
            long_lines.into_iter().for_each(|(y, length)| self.painter.rewrite(canvas, y, length, out));
        }
    }

    /// After this, the next frame is sent whole.
    fn forget_screen(&mut self) {
        self.painter.forget();
        self.last_board = None;
    }

    pub fn leave(&mut self) -> &'static str {
        if std::mem::take(&mut self.has_entered) { LEAVE } else { "" }
    }
}
