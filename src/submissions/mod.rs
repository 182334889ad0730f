//! The submission log: recording tries, revoking passes, and reading students' progress and code.

mod archive;
mod coursework;
mod deadlines;
mod progress;
mod recording;
mod revocation;
mod similarity;
mod tries;

pub use archive::{CollectedFile, StudentSubmissions, SubmissionService};
pub use coursework::Coursework;
pub use progress::{ExerciseProgress, FailureGroup, Status, group_failures};
pub use revocation::{PassRef, Revocations};
pub use similarity::DuplicateGroup;
pub use tries::Try;
