//! What the tests, the benchmark and the fuzzers reach inside for.

pub use crate::clock::Clock;
pub use crate::contests::{DEFAULT_BOARDS, DEFAULT_GAMES, SwissEntrant, default_round, pair_swiss};
pub use crate::game::{
    Deck, Direction, Game, House, Kind, Level, Mode, Move, Opening, Position, Record, Setup, Side, Start, Symmetry,
    Turn, Variant, View,
};
pub use crate::server::Server;

use crate::classes::roster::{Hints, Roster};
use crate::clock::{Zone, parse_duration};
use crate::i18n::Lang;
use crate::link::{End, Input, Line, Lines, MAX_LINE};

/// The SSH settings, so that the benchmark's floor runs with the same.
pub fn ssh_settings(host_key: russh::keys::PrivateKey) -> russh::server::Config {
    crate::ssh::settings(host_key)
}

/// A parser's name, and a function that feeds it any bytes and panics if it misbehaves.
pub type Probe = (&'static str, fn(&[u8]));

pub const PARSERS: [Probe; 6] =
    [("keys", keys), ("lines", lines), ("bot", bot), ("roster", roster), ("durations", durations), ("moves", moves)];

fn keys(bytes: &[u8]) {
    let read = |packet: usize| {
        let mut keys = crate::link::Keys::default();
        let mut all = Vec::new();
        for part in bytes.chunks(packet) {
            keys.feed(part, std::time::Duration::ZERO);
            all.extend(&mut keys);
        }
        all
    };
    assert_eq!(read(1), read(4096), "how bytes are split into packets must not matter");
}

fn lines(bytes: &[u8]) {
    for on_terminal in [false, true] {
        let mut lines = Lines::new(on_terminal);
        let mut echo = String::new();
        lines.feed(Input::at_once(bytes));
        lines.feed(Input::End(End::Eof));
        while let Some(line @ (Line::Text(_) | Line::TooLong)) = lines.next(&mut echo, false) {
            assert!(
                !matches!(line, Line::Text(text) if text.chars().count() > MAX_LINE || text.contains(['\r', '\n']))
            );
        }
        assert!(!echo.contains(|c: char| c.is_control() && !"\n\x08".contains(c)), "{echo:?}");
    }
}

fn bot(bytes: &[u8]) {
    if let Err(refusal) = crate::bot::Request::parse(&String::from_utf8_lossy(bytes)) {
        assert!(!Lang::Es.say(&refusal).contains(char::is_control));
    }
}

fn roster(bytes: &[u8]) {
    for student in Roster::read(bytes, &Hints::default()).map(|roster| roster.students).unwrap_or_default() {
        let who = student.identity;
        let told: Vec<String> = [who.name, who.student_id, who.email, who.username].into_iter().flatten().collect();
        assert!(
            !told.is_empty() && told.iter().all(|text| !text.is_empty() && !text.contains(crate::text::is_invisible)),
            "{told:?}"
        );
    }
}

fn durations(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    assert!(parse_duration(&text).unwrap_or(0) >= 0);
    let zone = Zone::default();
    zone.read_deadline(&text).into_iter().flatten().for_each(|due| assert!(!zone.deadline(due).is_empty()));
    zone.parse_since(&text).into_iter().for_each(|instant| assert!(!zone.rfc3339(instant).is_empty()));
}

fn moves(bytes: &[u8]) {
    let record = Record::from_bytes(bytes.into());
    for setup in Setup::ranked_apart().into_iter().take(6).chain(Setup::duels()) {
        if let Some(game) = Game::replay(setup, Opening::choose(setup, 1), &record) {
            assert_eq!(record.moves().map(|moves| moves.len()), Some(game.moves() as usize));
        }
    }
}
