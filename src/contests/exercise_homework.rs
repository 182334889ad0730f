//! The deadlines of the exercise homework in a class's gradebook, for reading its submissions.

use std::collections::HashMap;
use std::sync::Arc;

use super::registry::Registry;
use super::state::State;
use super::timing::submission_window::SubmissionWindow;
use crate::course::Exercises;
use crate::error::Result;
use crate::store::{AccountId, Contest, ContestId};

pub struct ExerciseHomework {
    pub contest: Arc<Contest>,
    pub exercises: Exercises,
    pub has_ended: bool,
    /// One for each student whom it was set.
    pub windows: HashMap<AccountId, SubmissionWindow>,
}

impl ExerciseHomework {
    /// Returns `None` for any other contest, and for work that is set ahead.
    fn from_state(state: &State) -> Option<Self> {
        let exercises = state.contest.exercises().filter(|_| !state.progress.phase.is_planned())?;
        let has_ended = state.progress.phase.has_ended();
        let students = state.members.everyone().chain(state.moved.keys().copied());
        let students = students.filter(|&account| !has_ended || state.find_asked_participant(account).is_some());
        let windows = students.map(|account| (account, state.get_submission_window(account))).collect();
        Some(Self { contest: state.contest.clone(), exercises, has_ended, windows })
    }
}

impl Registry {
    /// Returns those of `contests` that are exercise homework that students have seen, in the same order.
    pub async fn read_exercise_homework(&self, contests: Vec<ContestId>) -> Result<Vec<ExerciseHomework>> {
        Ok(self.inspect(contests, ExerciseHomework::from_state).await?.into_iter().flatten().collect())
    }
}
