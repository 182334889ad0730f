//! Playing a line out, one board at a time.

use crate::game::{Direction, Fate, Position, Riddle, Turn, View};
use crate::i18n::{Phrase, phrase};
use crate::session::screen::{Action, Body, Intent, Lesson, Screen, Text};
use crate::session::ui::{Flow, Ui};

/// Line mode prints them all, and asks nothing. The last caption is said in the `verdict`'s colour.
async fn step_through(
    ui: &mut Ui<'_>,
    title: Phrase,
    intro: Phrase,
    steps: &[(View, Phrase)],
    verdict: fn(Phrase) -> Text,
) -> Flow {
    let mut at = 0;
    while let Some((view, caption)) = steps.get(at) {
        let caption = if at + 1 == steps.len() { verdict(caption.clone()) } else { caption.clone().into() };
        let lesson = Lesson { caption: Some(caption), ..Lesson::of(view.clone()) };
        let said = phrase!("step-of", words = intro.clone(), at = at + 1, total = steps.len());
        let screen = Screen::new(title.clone(), Body::Lesson(lesson)).saying([verdict(said)]);
        if ui.is_plain() {
            ui.read(screen).await?;
            at += 1;
            continue;
        }
        match ui.next(&screen.offering([Action::PREVIOUS, Action::ONWARD, Action::BACK])).await? {
            Intent::Act(Action::ONWARD) => at += 1,
            Intent::Act(Action::PREVIOUS) => at = at.saturating_sub(1),
            Intent::Act(_) => break,
            _ => {}
        }
    }
    Ok(())
}

fn puzzle_steps(riddle: &Riddle, first: Turn) -> Vec<(View, Phrase)> {
    let frames = riddle.line(first);
    let step = |count: usize| (frames[count - 1].view.clone(), Riddle::caption(&frames[..count], frames.len()));
    (1..=frames.len()).map(step).collect()
}

pub async fn why_it_fails(ui: &mut Ui<'_>, riddle: &Riddle, wrong: Turn) -> Flow {
    let intro = phrase!("why-it-fails", turns = riddle.turns);
    step_through(ui, phrase!("do-why"), intro, &puzzle_steps(riddle, wrong), Text::Bad).await
}

pub async fn solution(ui: &mut Ui<'_>, riddle: &Riddle) -> Flow {
    let Some(first) = riddle.best_turn() else { return Ok(()) };
    let mut steps = vec![(riddle.board.clone(), phrase!("solution-begins", towards = first.direction.towards()))];
    steps.extend(puzzle_steps(riddle, first));
    step_through(ui, phrase!("do-solution"), phrase!("how-it-is-won", turns = riddle.turns), &steps, Text::Good).await
}

/// How a slide can save a game, or lose it.
pub async fn fate_of(ui: &mut Ui<'_>, position: &Position, first: Direction, fate: Fate) -> Flow {
    let frames = position.line(first, fate);
    let step = |count: usize| (frames[count - 1].view.clone(), fate.caption(&frames[..count], frames.len()));
    let steps: Vec<_> = (1..=frames.len()).map(step).collect();
    let verdict = if fate == Fate::Saved { Text::Good } else { Text::Bad };
    step_through(ui, phrase!("do-why"), fate.introduction(first.into()), &steps, verdict).await
}
