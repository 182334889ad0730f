//! Games: those being played, who may see them, the leaderboards, replays, reviews and profiles.

mod duels;
mod history;
mod live;
mod moderation;
mod puzzles;
mod rankings;
mod seat;
mod service;
mod spectators;
mod visibility;

pub use duels::matchmaking::{Challenge, Matchmaking, Opponent, Proposal, Rival, Sought};
pub use duels::requests::RequestId;
pub use history::coach::{Coach, Review, Trend, Verdict};
pub use history::practice::{Practice, Question, Week};
pub use history::profiles::{PastGame, Profile, Profiles};
pub use history::replays::{Replay, Replays};
pub use live::duel_runner::house_move;
pub use live::duel_view::{DuelNow, Lineup, Place, player_name};
pub use live::play::{Deal, Hand, Mark, Play, PlayView, Referee};
pub use live::state::Status;
pub use moderation::Moderation;
pub use puzzles::daily::Dailies;
pub use puzzles::dealing::{DailyTry, Puzzles, choose_puzzle};
pub use puzzles::rating::PuzzleRatings;
pub use rankings::leaderboards::{Leaderboards, Score, ScoreQuery, Targets, ranks};
pub use rankings::ratings::{Pool, RatedPlayer, Ratings};
pub use seat::Seat;
pub use service::{Plays, choose_opening};
pub use spectators::{Classmate, Online, Spectators};
pub use visibility::Visibility;
