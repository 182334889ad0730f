//! Rescues on the board of the coach's example in the rules, where up is certain, down is even and right loses.

use super::*;

/// Unturned: `4 64 2 1 / 2 16 2 . / 16 4 8 32 / 4 1 4 2`.
const START: [u8; 17] = [0, 3, 7, 2, 1, 2, 5, 2, 0, 5, 3, 4, 6, 3, 1, 3, 2];

impl School {
    /// Starts `final` with one rescue a round or an attempt. Every student's first one is dealt, on the example.
    pub fn contest_on_the_example(&mut self, timing: &str) {
        self.admin(&format!("contest create final --class 1A --game desliza --mode rescue --boards 1 {timing}"));
        self.admin("contest start final --countdown 0s");
        for member in self.rows("class members 1A") {
            self.ssh(member["login"].as_str().unwrap(), "play --contest final", "").ok();
        }
        self.put_on_the_example();
    }

    /// Changes the stored start of every unfinished rescue.
    pub fn put_on_the_example(&mut self) {
        self.stop();
        self.database().execute("UPDATE plays SET start = ? WHERE finished_at IS NULL", [START]).unwrap();
        self.start();
    }

    pub fn lose_the_example(&self, student: &str) {
        self.ssh(student, "play --contest final", "d\ns\n").ok();
    }

    /// Circles the arrows through the student's next rescue in `final`, and returns its score.
    pub fn blind_rescue(&self, student: &str) -> u64 {
        final_score(&self.ssh(student, "play --contest final", many_moves()).ok()).unwrap()
    }
}
