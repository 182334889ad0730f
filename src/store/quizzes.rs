//! The results of the checker that came before the exercises. They are only ever exported.

use super::{AccountId, Db};
use crate::clock::Millis;
use crate::error::Result;

pub struct QuizResult {
    pub game: String,
    pub tries: u32,
    pub passed_at: Option<Millis>,
}

impl Db<'_> {
    pub fn quiz_results(&self, id: AccountId) -> Result<Vec<QuizResult>> {
        self.all("SELECT game, tries, passed_at FROM quizzes WHERE account = ?", [id], |row| {
            Ok(QuizResult { game: row.get(0)?, tries: row.get(1)?, passed_at: row.get(2)? })
        })
    }
}
