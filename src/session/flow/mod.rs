//! Every page, as a function that shows screens and acts on the answers. No renderer decides anything.
//!
//! A page calls only pages below it. Where the way leads back up, it returns where to go next.

mod arrival;
mod asides;
mod board;
mod class_choice;
mod coach;
mod contest;
mod course;
mod debrief;
mod duel;
mod duel_board;
mod entrant;
mod game_choice;
mod guide;
mod home;
mod letters;
mod moderation;
mod play;
mod profile;
mod progress;
mod projector;
mod puzzle;
mod puzzle_board;
mod question;
mod ratings;
mod saving;
mod scores;
mod settings;
mod sitting;
mod staff;
mod start;
mod stepping;
mod waiting;
mod watch;

pub use play::parting_words;
pub use start::start;
pub use watch::replay_screen;
