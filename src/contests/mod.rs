//! Contests: their kinds, their clocks, who has entered, their results and their grades.

mod access;
mod entrants;
mod exercise_homework;
mod games;
mod grades;
mod kinds;
mod projection;
mod registry;
mod results;
mod room;
mod service;
mod setup;
mod state;
mod timing;
mod today;

pub use exercise_homework::ExerciseHomework;
pub use grades::class_standings::{ClassStandings, TermStandings};
pub use grades::contest::{ContestGame, Grades};
pub use grades::distribution::Distribution;
pub use grades::formula::{GradingEdit, check_weight};
pub use grades::items::{ColumnRef, GradeItemEditor, Mark};
pub use grades::platform_columns::PlatformColumns;
pub use grades::sheet::{Grade, Status};
pub use grades::term::{Column, Gradebook, TermRow, Terms};
pub use kinds::settings::{Favour, Setting, SettingsEdit};
pub use kinds::tournament::swiss::{Entrant as SwissEntrant, pair as pair_swiss};
pub use projection::bot_replays::{BotReplays, Still};
pub use projection::class_projector::ClassProjector;
pub use projection::debrief::Debriefs;
pub use projection::debrief_steps::{Beat, DebriefStep};
pub use registry::Registry;
pub use results::pairings::Pairing;
pub use results::standings::{Standing, Standings};
pub use room::attendee::Attendee;
pub use room::next_game::Next;
pub use room::shared::Room;
pub use room::situation::Situation;
pub use room::steps::{Moment, Step};
pub use service::Contests;
pub use setup::creating::{Again, Creator};
pub use setup::editing::{ContestEdit, Editor};
pub use setup::exceptions::{Case, Exceptions, parse_extra_time};
pub use setup::new_contest::{
    DEFAULT_BOARDS, DEFAULT_GAMES, NewContest, Timing, default_mode, default_round, require_future, require_in_order,
};
pub use setup::voiding::{Voiding, reason_of};
pub use timing::control::Control;
pub use timing::phase::Phase;
pub use timing::submission_window::{SubmissionWindow, Timeliness};
pub use today::{ClassToday, Homework, Today};
