//! A crowded board as a question: which move?

use super::stepping;
use crate::error::Error;
use crate::game::{Direction, Fate, Foul, Move, Position};
use crate::i18n::{Phrase, phrase};
use crate::plays::Question;
use crate::session::screen::{Action, Body, Intent, Lesson, MoveOption, Screen, Stage, Text};
use crate::session::ui::{Exit, Flow, Ui};

const WHY: Action = Action::new('j', "do-why");
const SEE_BEST: Action = Action::new('m', "do-see-better");

pub async fn ask(ui: &mut Ui<'_>, title: &Phrase, intro: Phrase, position: &Position) -> Flow<Direction> {
    let options = MoveOption::asked(position);
    let lesson = Lesson { options, letters: Some(ui.letters), ..Lesson::of(position.view()) };
    let screen = Screen::new(title.clone(), Body::Lesson(lesson)).saying([intro]).offering([Action::BACK]);
    loop {
        match ui.answer(&screen).await? {
            Intent::Move(Move::Slide(direction)) if position.chance(direction).is_some() => return Ok(direction),
            Intent::Move(_) => ui.notify(Error::from(Foul::Null).into()),
            _ => return Err(Exit::Back),
        }
    }
}

/// With every move's chance. Line mode prints it and goes on.
pub async fn show_answer(ui: &mut Ui<'_>, title: &Phrase, position: &Position, chosen: Direction) -> Flow {
    let is_mistake = position.is_mistake(chosen);
    let mut options = MoveOption::answered(position);
    for option in options.iter_mut().filter(|option| option.direction == chosen && is_mistake) {
        option.note = Some(MoveOption::PLAYED);
    }
    let percent = position.percent(chosen).unwrap_or(0);
    let verdict = if is_mistake {
        Text::Bad(phrase!("question-wrong", percent = percent, best = position.best().towards()))
    } else {
        Text::Good(phrase!("question-right", percent = percent))
    };
    let lesson = Lesson { options, ..Lesson::of(position.view()) };
    let screen = Screen { stage: Stage::Move(1), ..Screen::new(title.clone(), Body::Lesson(lesson)) }.saying([verdict]);
    if ui.is_plain() {
        return ui.read(screen).await;
    }
    let screen = screen.offering([Action::ONWARD]).offering(WHY.when(is_mistake)).offering([SEE_BEST, Action::BACK]);
    loop {
        match ui.answer(&screen).await? {
            Intent::Act(WHY) => stepping::fate_of(ui, position, chosen, Fate::Stuck).await?,
            Intent::Act(SEE_BEST) => stepping::fate_of(ui, position, position.best(), Fate::Saved).await?,
            _ => return Ok(()),
        }
    }
}

/// How many were asked, and how many of those were answered well.
#[derive(Default)]
pub struct Tally {
    pub asked: usize,
    pub right: usize,
}

impl Tally {
    pub fn words(&self) -> Text {
        Text::Good(phrase!("practice-done", right = self.right, asked = self.asked))
    }
}

/// `total` is how many the sitting holds, with those of the `tally`.
pub async fn practise(ui: &mut Ui<'_>, questions: &[Question], total: usize, tally: &mut Tally) -> Flow {
    for question in questions {
        let title = phrase!("title-mistake", at = tally.asked + 1, total = total.max(tally.asked + 1));
        let chosen = ask(ui, &title, phrase!("question-intro"), &question.position).await?;
        ui.arena.practice.answer(&ui.actor(), question, chosen).await?;
        tally.asked += 1;
        tally.right += usize::from(!question.position.is_mistake(chosen));
        show_answer(ui, &title, &question.position, chosen).await?;
    }
    Ok(())
}

/// All that are due. Returns what to say of it.
pub async fn due_mistakes(ui: &mut Ui<'_>) -> Flow<Text> {
    let practice = &ui.arena.practice;
    let actor = ui.actor();
    practice.catch_up(&actor).await?;
    let total = practice.count_due(&actor).await? as usize;
    let mut tally = Tally::default();
    loop {
        let questions = practice.questions(&actor).await?;
        let outcome = practise(ui, &questions, total, &mut tally).await;
        if ui.recover(outcome)?.is_none() || questions.is_empty() {
            return Ok(if total == 0 { phrase!("no-mistakes-due").into() } else { tally.words() });
        }
    }
}
