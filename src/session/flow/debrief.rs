//! A debrief's screen: the same on the projector, for staff and for students, who also vote on it.

use crate::clock::Millis;
use crate::contests::{Beat, DebriefStep, Standings};
use crate::game::Direction;
use crate::i18n::phrase;
use crate::session::screen::{Body, Lesson, Letters, MoveOption, Screen, Stage, Text};

pub fn screen(standings: &Standings, step: &DebriefStep, now: Millis) -> Screen {
    let Beat { view, caption } = step.beat(now);
    let position = &step.exhibit.position;
    let mut options = if step.answer.is_some() { MoveOption::answered(position) } else { MoveOption::asked(position) };
    for option in options.iter_mut().filter(|option| option.percent.is_some()) {
        option.votes = step.answer.map(|answer| answer.votes[option.direction as usize]);
    }
    let lesson = Lesson { options, caption: Some(Text::Good(caption)), ..Lesson::of(view) };
    Screen {
        stage: Stage::Debrief { number: step.number, is_answered: step.answer.is_some() },
        patient: true,
        ..Screen::new(
            phrase!("joined", first = step.headline(), second = &standings.contest.name),
            Body::Lesson(lesson),
        )
    }
    .saying([step.words()])
}

/// Lets a student vote on it, until the answer is shown.
pub fn add_ballot(screen: &mut Screen, vote: Option<Direction>, letters: Letters) {
    let (Body::Lesson(lesson), Stage::Debrief { is_answered, .. }) = (&mut screen.body, screen.stage) else { return };
    lesson.letters = (!is_answered).then_some(letters);
    for option in lesson.options.iter_mut().filter(|option| Some(option.direction) == vote) {
        option.note = option.note.or(Some(MoveOption::VOTED));
    }
}
