//! The classes of one contest, side by side.

use super::standings::Standings;
use crate::clock::Millis;
use crate::decimal::{hundredths, ratio};
use crate::plays::ranks;

pub struct ClassStanding<'a> {
    pub rank: usize,
    pub class: &'a str,
    /// The mean of those who played.
    pub score: Option<f64>,
    pub players: usize,
}

impl Standings {
    /// Each of a pair counts.
    pub fn by_class(&self) -> Vec<ClassStanding<'_>> {
        let mut classes = Vec::new();
        for (id, class) in &self.contest.classes {
            let mut sum = 0.0;
            let mut players = 0;
            for row in self.rows.iter().filter(|row| row.class == Some(*id) && row.counts) {
                sum += row.score * row.accounts.len().max(1) as f64;
                players += row.accounts.len().max(1);
            }
            classes.push(ClassStanding {
                rank: 0,
                class,
                score: (players > 0).then(|| hundredths(ratio(sum, players as f64))),
                players,
            });
        }
        classes.sort_by(|a, b| b.score.unwrap_or(-1.0).total_cmp(&a.score.unwrap_or(-1.0)));
        let scores: Vec<_> = classes.iter().map(|class| class.score).collect();
        classes.iter_mut().zip(ranks(&scores)).for_each(|(class, rank)| class.rank = rank);
        classes
    }

    /// For a projector, once there is something to compare and no reveal to spoil.
    pub fn class_means(&self, now: Millis) -> Option<String> {
        if self.contest.classes.len() < 2 || self.rows.is_empty() || self.veiled(now) > 0 {
            return None;
        }
        let means = self.by_class().into_iter().filter_map(|row| Some(format!("{}: {}", row.class, row.score?)));
        Some(means.collect::<Vec<_>>().join(" · "))
    }
}
