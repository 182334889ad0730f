//! A finished game as an asciicast (version 2), drawn by the same renderer that players see.

use serde_json::json;

use super::flow::replay_screen;
use super::screen::Scene;
use super::tui::Tui;
use crate::background;
use crate::clock::{Millis, SECOND, Zone};
use crate::error::Result;
use crate::i18n::Lang;
use crate::link::{Link, Terminal, Window};
use crate::plays::Replay;

/// Frames are drawn in the background, about this many bytes of them at a time.
const PAGE: usize = 32 << 10;
const GIVE_TERMINAL_BACK: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[24H\r\n";

struct Recorder {
    replay: Replay,
    tui: Tui,
    lang: Lang,
    zone: Zone,
    at: Millis,
    is_done: bool,
}

impl Recorder {
    fn event(&self, output: &str) -> String {
        format!("{}\n", json!([self.at as f64 / 1000.0, "o", output]))
    }

    fn next_page(&mut self) -> String {
        let mut page = String::new();
        while page.len() < PAGE && !self.is_done {
            let screen = &replay_screen(&self.replay);
            let frame = self.tui.draw(Scene { screen, notices: &[], lang: self.lang, zone: self.zone, viewer: "" });
            page += &self.event(&frame);
            if let Some(pause) = self.replay.pause() {
                self.at += pause;
                self.replay.seek(self.replay.position() + 1);
            } else {
                self.at += 2 * SECOND;
                self.is_done = true;
                page += &self.event(GIVE_TERMINAL_BACK);
            }
        }
        page
    }
}

pub async fn write(replay: Replay, zone: Zone, lang: Lang, link: &Link) -> Result<()> {
    let terminal = Terminal { name: "xterm-256color".into(), window: Window::new(80, 24) };
    let header = json!({
        "version": 2, "width": terminal.window.cols, "height": terminal.window.rows,
        "timestamp": replay.finished_at / SECOND, "title": lang.say(&replay_screen(&replay).title),
        "env": { "TERM": terminal.name },
    });
    link.print(&format!("{header}\n")).await?;
    let mut recorder = Recorder { replay, tui: Tui::recording(&terminal), lang, zone, at: 0, is_done: false };
    while !recorder.is_done {
        let page;
        (page, recorder) = background::in_bulk(background::run(move || (recorder.next_page(), recorder))).await?;
        link.print(&page).await?;
    }
    Ok(())
}
