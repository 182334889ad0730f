//! Playing duels in line mode.

use recreo::unstable::{Direction, Game, House, Mode, Move, Opening, Setup, Start, Turn};

use super::*;

/// `2 4 2 4 / 4 2 4 2 / 8 16 8 4 / 1 1 4 8`, where right and a 1 on the empty cell wins.
const EXAMPLE: [u8; 17] = [0, 2, 3, 2, 3, 3, 2, 3, 2, 4, 5, 4, 3, 1, 1, 3, 4];
/// Long enough for the house to make a move.
pub const HOUSE_PACE: i64 = 600;

/// A duel, as one player was told it.
#[derive(Debug, Default)]
pub struct Told {
    /// Who moves first, and who second.
    pub names: Vec<String>,
    pub points: u64,
}

impl Client {
    /// Reads the next prompt of a duel, and returns whether it asks for a move.
    pub fn is_to_move(&mut self) -> bool {
        loop {
            match self.read_until("\n") {
                line if line.ends_with(PROMPT) => return true,
                line if line.starts_with("Espera tu turno") => return false,
                _ => {}
            }
        }
    }

    /// Plays a sliding duel to its end: any move that isn't null, and the first empty cell.
    pub fn play_duel(&mut self, school: &School) -> Told {
        let (mut told, mut letters) = (Told::default(), ["i\n", "b\n", "d\n", "a\n"].into_iter().cycle());
        loop {
            let line = self.read_until("\n");
            if let Some(points) = final_score(&line) {
                return Told { points, ..told };
            } else if line.ends_with(PROMPT) {
                self.send(letters.next().unwrap());
            } else if let Some(cells) = line.strip_prefix("Casillas libres: ") {
                self.send(&format!("{}\n", &cells[..3]));
            } else if line.starts_with("Turno de house") {
                school.clock.advance(HOUSE_PACE);
            } else if line.contains(" | ") && !line.starts_with('|') {
                told.names = line.split(" | ").take(2).map(|chair| chair.split(' ').next().unwrap().into()).collect();
            }
        }
    }

    /// Waits for its turn in a sliding duel, and returns once this one has been made.
    fn take_turn(&mut self, Turn { direction, row, col }: Turn) {
        self.read_until(PROMPT);
        self.send(match direction {
            Direction::Left => "i\n",
            Direction::Down => "b\n",
            Direction::Right => "d\n",
            Direction::Up => "a\n",
        });
        self.read_until("Casillas libres: ");
        self.send(&format!("{} {}\n", row + 1, col + 1));
        loop {
            let line = self.read_until("\n");
            if line.contains(" | ") && !line.starts_with('|') {
                return;
            }
        }
    }

    pub fn resign(&mut self) -> &mut Self {
        self.send("s\n").read_until("Puntaje: 0\n");
        self
    }
}

impl School {
    /// Two people in a new duel, each with their user name, the one to move first.
    pub fn duel(&self, users: [&str; 2], game: &str) -> [(String, Client); 2] {
        let mut one = self.lines(users[0], &format!("play {game} --mode duel"));
        one.read_until("Esperando");
        let mut other = self.lines(users[1], &format!("play {game} --mode duel"));
        let has_begun = |client: &mut Client| client.read_until(" | ");
        let is_first = has_begun(&mut one).lines().last().unwrap().starts_with(&self.public_name(users[0]));
        has_begun(&mut other);
        let mut both = [(users[0].into(), one), (users[1].into(), other)];
        both.rotate_left(usize::from(!is_first));
        both
    }

    pub fn public_name(&self, user: &str) -> String {
        if user == "prof" {
            return "Profe".into();
        }
        user.strip_prefix('s').and_then(|number| number.parse().ok()).map_or(user.into(), alias)
    }

    /// The user names of a duel that a restart has put on the worked example, the one to move first.
    pub fn duel_on_the_example(&mut self, users: [&str; 2]) -> [String; 2] {
        let users = self.duel(users, "desliza").map(|(user, _)| user);
        self.put_duels_on_the_example();
        users
    }

    pub fn put_duels_on_the_example(&mut self) {
        self.stop();
        self.database().execute("UPDATE plays SET start = ? WHERE finished_at IS NULL", [EXAMPLE]).unwrap();
        self.start();
    }

    /// The first turns of `login`'s new sliding duel, played well so that it doesn't end. The first to move comes first.
    pub fn play_turns(&self, login: &str, players: [&mut Client; 2], count: usize) {
        let sql = "SELECT game, seed, start FROM plays JOIN seats ON play = plays.id
                   WHERE seats.account = (SELECT id FROM accounts WHERE login = ?) ORDER BY plays.id DESC";
        let (game, seed, start): (String, i64, Vec<u8>) =
            self.database().query_row(sql, [login], |row| row.try_into()).unwrap();
        let setup = Setup::parse(&game, None).unwrap().in_mode(Mode::Duel).unwrap();
        let mut game = Game::new(setup, Opening { seed: seed.cast_unsigned(), start: Start::from_bytes(&start) });
        for number in 0..count {
            let Some(Move::Turn(turn)) = House::ALL[4].choose(&game, 1) else { panic!("the duel is over") };
            game.apply(Move::Turn(turn)).unwrap();
            players[number % 2].take_turn(turn);
        }
    }

    /// A duel that the second of these resigns, once it has gone on long enough to be rated.
    pub fn beat(&self, users: [&str; 2], game: &str) {
        let mut both = self.duel(users, game);
        let [(_, first), (_, second)] = &mut both;
        self.play_turns(users[0], [first, second], 4);
        both.sort_by_key(|(user, _)| user == users[1]);
        both[1].1.resign();
        both[0].1.read_until("Puntaje: 2\n");
    }
}
