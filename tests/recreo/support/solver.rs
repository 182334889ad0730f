//! Knowing a puzzle's answer, from the database that no player can read.

use recreo::unstable::{Direction, Game, Move, Opening, Record, Setup, Start, Turn};

use super::*;

impl School {
    /// The newest puzzle that isn't finished, at its first turn.
    pub fn open_puzzle(&self) -> Game {
        let sql = "SELECT game, start FROM plays WHERE mode = 'puzzle' AND finished_at IS NULL ORDER BY id DESC";
        until("a puzzle is dealt", || self.count(&format!("SELECT count(*) FROM ({sql})")) > 0);
        let (game, start): (String, Vec<u8>) = self.database().query_row(sql, [], |row| row.try_into()).unwrap();
        let setup = Setup::parse_in(&game, None, Some("puzzle")).unwrap();
        Game::replay(setup, Opening { seed: 0, start: Start::from_bytes(&start) }, &Record::default()).unwrap()
    }

    /// One puzzle in line mode. Returns all that was printed.
    pub fn try_puzzle(&self, user: &str, command: &str, is_solved: bool) -> String {
        let mut player = self.lines(user, command);
        player.read_until("Gana en");
        let game = self.open_puzzle();
        let turns = if is_solved { solution(game) } else { vec![wrong_turn(&game)] };
        player.send(&turns.into_iter().map(typed).collect::<String>()).finish();
        player.text()
    }
}

pub fn solution(mut game: Game) -> Vec<Turn> {
    let mut turns = Vec::new();
    while let Some(turn) = game.riddle().and_then(|riddle| riddle.best_turn()) {
        game.apply(Move::Turn(turn)).unwrap();
        turns.push(turn);
    }
    turns
}

pub fn wrong_turn(game: &Game) -> Turn {
    let riddle = game.riddle().unwrap();
    let every = Direction::ALL
        .into_iter()
        .flat_map(|to| (0..16).map(move |at| Turn { direction: to, row: at / 4, col: at % 4 }));
    every.filter(|&turn| riddle.board.after(turn).is_ok()).find(|&turn| !riddle.is_right(turn)).unwrap()
}

pub fn typed(Turn { direction, row, col }: Turn) -> String {
    format!("{}\n{} {}\n", ["a", "b", "i", "d"][direction as usize], row + 1, col + 1)
}
