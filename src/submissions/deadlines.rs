//! Whether a submission is late, and which submissions a grade rests on.

use crate::clock::{Millis, Zone};
use crate::contests::{ExerciseHomework, Registry, SubmissionWindow, Timeliness};
use crate::course::Exercise;
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::store::{AccountId, ClassId, LogEntry, Store, summarize_log};

/// How one submission stands to the homework that it suits best.
#[derive(Clone)]
pub struct Timing {
    timeliness: Timeliness,
    homework_name: String,
    /// The student's own, if it is later than the class's. `None` while neither has one that applies.
    deadline: Option<Millis>,
}

impl Timing {
    pub fn is_late(&self) -> bool {
        self.timeliness == Timeliness::Late
    }

    /// Says whether a submission after the class's deadline counts. Returns `None` for one on time.
    pub fn describe(&self, zone: Zone) -> Option<Phrase> {
        let (contest, due) = (&self.homework_name, zone.minute(self.deadline?));
        match self.timeliness {
            Timeliness::OnTime => None,
            Timeliness::Extended => Some(phrase!("submission-extended", contest = contest, due = due)),
            Timeliness::Late => Some(phrase!("submission-late", contest = contest, due = due)),
        }
    }
}

/// The exercise homework of one class's gradebook, the oldest first.
#[derive(Default)]
pub(super) struct Deadlines(Vec<ExerciseHomework>);

impl Deadlines {
    /// With no `class`, there are none.
    pub async fn load(store: &Store, registry: &Registry, class: Option<ClassId>) -> Result<Self> {
        let Some(class) = class else { return Ok(Self::default()) };
        let contests = store.list(move |db| db.list_exercise_homework(class)).await?;
        registry.read_exercise_homework(contests).await.map(Self)
    }

    /// Returns each homework that set `exercise` to the student.
    pub fn find_windows(
        &self,
        account: AccountId,
        exercise: &'static Exercise,
    ) -> impl DoubleEndedIterator<Item = (&ExerciseHomework, &SubmissionWindow)> {
        let matching = self.0.iter().filter(move |homework| homework.exercises.contains(exercise));
        matching.filter_map(move |homework| Some((homework, homework.windows.get(&account)?)))
    }

    /// An entry is late only if it is late for every homework. Returns `None` if no homework concerns it.
    pub fn find_timing(&self, account: AccountId, entry: &LogEntry) -> Option<Timing> {
        let windows = self.find_windows(account, entry.exercise).rev();
        let classified =
            windows.filter_map(|(homework, window)| Some((window.classify_entry(entry)?, homework, window)));
        let (timeliness, homework, window) = classified.min_by_key(|(timeliness, ..)| *timeliness)?;
        let deadline = window.closed_at.max(window.own_deadline);
        Some(Timing { timeliness, homework_name: homework.contest.name.clone(), deadline })
    }

    pub fn is_late(&self, account: AccountId, entry: &LogEntry) -> bool {
        self.find_timing(account, entry).is_some_and(|timing| timing.is_late())
    }

    /// Returns the pass that each homework's grade rests on, with its name, the newest homework first.
    /// `log` holds the entries of one exercise.
    pub fn list_graded_passes(&self, account: AccountId, log: &[LogEntry]) -> Vec<(&str, LogEntry)> {
        let mut graded = Vec::new();
        for (homework, window) in log.first().into_iter().flat_map(|it| self.find_windows(account, it.exercise).rev()) {
            let work = summarize_log(log.iter().filter(|entry| window.includes(entry)));
            let hand_in = work.first().and_then(|work| work.find_hand_in());
            graded.extend(hand_in.map(|pass| (homework.contest.name.as_str(), *pass)));
        }
        graded
    }
}
