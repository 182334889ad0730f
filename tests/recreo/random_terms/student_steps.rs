//! What students do.

use super::hand_ins::EXERCISES;
use super::*;

impl Term {
    /// Some leave in the middle of their game.
    pub fn play_games(&mut self, contest: String) -> Scope {
        if self.hand_ins.contests.contains(&contest) {
            return self.submit_tries();
        }
        let is_for_bots = self.list_contests().any(|row| row["name"] == contest && row["bots"] == true);
        for _ in 0..3 {
            let student = self.pick_student();
            let turns = self.random.random_range(0..4);
            let quits = self.random.random_bool(0.8);
            let remote = self.school.remote(&student);
            let result = if is_for_bots {
                let moves = "move left\nmove right\n".repeat(turns);
                remote.run_with("bot", &format!("new contest={contest}\n{moves}{}", if quits { "end\n" } else { "" }))
            } else {
                let moves = "i\nd\n".repeat(turns);
                remote.run_with(&format!("play --contest {contest}"), &(moves + if quits { "s\n" } else { "" }))
            };
            self.log.push(format!("{student} plays {turns} turns of {contest}, quits: {quits} => {}", result.status));
        }
        Scope::Play(vec![contest])
    }

    /// Each source is unique, and has bytes that a conversion to text would change.
    pub fn submit_tries(&mut self) -> Scope {
        for _ in 0..4 {
            let (student, exercise) = (self.pick_student(), self.pick_one(&EXERCISES));
            let source = [format!("# try {} by {student}\r\n", self.log.len()).as_bytes(), b"# a\xf1o"].concat();
            let is_pass = self.random.random_bool(0.7);
            self.log.push(format!("{student} tries {exercise}, passes: {is_pass}"));
            if is_pass {
                self.school.submit_pass(&student, exercise, &source);
                self.hand_ins.passes.push((exercise, source));
                self.hand_ins.authors.insert((student, exercise));
            } else {
                self.school.submit_failure(&student, exercise, &source);
            }
        }
        Scope::Play(self.hand_ins.contests.iter().cloned().collect())
    }

    pub fn form_pair(&mut self, contest: &str) -> Scope {
        let first = self.pick_student();
        let class = self.students[&first];
        let classmates = self.students.iter().filter(|(login, own)| **own == class && **login != first);
        let Some((second, _)) = classmates.choose(&mut self.random) else { return Scope::Nothing };
        for (one, other) in [(&first, second), (second, &first)] {
            let result = self.school.remote(one).run(&format!("contest pair {contest} Gato{other}"));
            self.log.push(format!("{one} asks {other} in {contest} => {}", result.status));
        }
        Scope::Class(class, None)
    }
}
