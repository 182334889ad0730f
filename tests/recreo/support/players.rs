//! Playing games in line mode.

use super::*;

pub const PROMPT: &str = "[S]alir):\n";
pub const CARD_PROMPT: &str = "o [S]alir:\n";

/// The cells of the last board in `text`, row by row.
pub fn last_board(text: &str, cells: usize) -> Vec<String> {
    let rows = text.lines().filter(|line| line.trim_end().ends_with('|'));
    let all: Vec<String> = rows
        .flat_map(|row| row.trim_end().trim_end_matches('|').split('|').skip(1))
        .map(|cell| cell.trim().into())
        .collect();
    all[all.len() - cells..].into()
}

pub fn final_score(text: &str) -> Option<u64> {
    text.lines().rev().find_map(|line| line.trim_end().strip_prefix("Puntaje: ")?.parse().ok())
}

/// Enough moves to reach the end of a sliding game.
pub fn many_moves() -> String {
    "i\nb\nd\na\n".repeat(1500)
}

impl Client {
    /// Makes this many moves that count, always trying directions in the same order. Returns the board after them.
    #[track_caller]
    pub fn slide(&mut self, moves: usize) -> Vec<String> {
        let (mut made, mut reply) = (0, String::new());
        for letter in ["i\n", "b\n", "d\n", "a\n"].into_iter().cycle() {
            if made == moves {
                break;
            }
            reply = self.send(letter).read_until(PROMPT);
            made += usize::from(!reply.contains("tiro nulo"));
        }
        last_board(&reply, 16)
    }

    /// Plays a 4×4 Memory with perfect recall, after its first prompt. Returns the result.
    pub fn match_every_pair(&mut self) -> String {
        let (mut seen, mut first) = (vec![String::new(); 16], None::<usize>);
        let mut gone = [false; 16];
        loop {
            let twin =
                |of: usize| (0..16).find(|&at| at != of && !gone[at] && !seen[of].is_empty() && seen[at] == seen[of]);
            let at = first
                .map_or_else(|| (0..16).find_map(twin), twin)
                .or_else(|| seen.iter().position(String::is_empty))
                .unwrap();
            self.send(&format!("{} {}\n", at / 4 + 1, at % 4 + 1));
            if first.is_some() && gone.iter().filter(|gone| **gone).count() == 14 {
                return self.read_until("Turnos") + &self.read_until("\n");
            }
            seen[at] = last_board(&self.read_until(CARD_PROMPT), 16).remove(at);
            match first.take() {
                Some(first) => (gone[first], gone[at]) = (seen[first] == seen[at], seen[first] == seen[at]),
                None => first = Some(at),
            }
        }
    }

    /// Ends a sliding game, and returns the score shown.
    pub fn quit(&mut self) -> u64 {
        final_score(&(self.send("s\n").read_until("Puntaje: ") + &self.read_until("\n"))).unwrap()
    }
}

impl School {
    /// At the first prompt of a game.
    pub fn playing(&self, user: &str, what: &str) -> Client {
        let mut client = self.lines(user, &format!("play {what}"));
        client.read_until("[S]alir");
        client.read_until("\n");
        client
    }

    /// A game of Desliza números that scores exactly this.
    pub fn score(&self, user: &str, what: &str, score: usize) {
        let mut client = self.playing(user, what);
        client.slide(score - 1);
        assert_eq!(client.quit(), score as u64);
    }

    /// A live contest of `1A` called `final`, in its first round. It is a race, graded against the best, unless they say.
    pub fn start_contest(&self, options: &str) {
        let mode = if options.contains("--mode") { "" } else { "--mode race" };
        let rule = if options.contains("--rule") || options.contains("--target") { "" } else { "--rule best" };
        self.admin(&format!("contest create final --class 1A --duration 10m {mode} {rule} {options}"));
        self.admin("contest start final --countdown 0s");
    }

    pub fn standings(&self) -> Vec<String> {
        columns(&self.rows("contest standings final"), "rank player score")
    }
}
