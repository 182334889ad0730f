//! The coach: a game's turning points, what could have followed each, and another try at it.

use super::question::{self, Tally};
use std::sync::Arc;

use super::board::board;
use super::letters::choose_letters;
use super::waiting::changed;
use crate::contests::{Next, Room, Situation};
use crate::error::Error;
use crate::game::{Decision, Fate, Grounds, HORIZON, Move};
use crate::i18n::{Phrase, phrase};
use crate::plays::Question;
use crate::plays::Review;
use crate::session::screen::{Action, Board, Body, Intent, Lesson, MoveOption, Screen, Stage, Text};
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::PlayId;

/// Not a letter that moves, so that keys still in flight don't open it.
pub const COACH: Action = Action::new('e', "do-coach");
const SEE_BETTER: Action = Action::new('m', "do-see-better");
const SEE_PLAYED: Action = Action::new('j', "do-see-played");
const TRY: Action = Action::new('n', "do-try");
const TRY_AGAIN: Action = Action::new('n', "do-try-again");
const PRACTISE: Action = Action::new('p', "do-practise");
const TO_THE_ROUND: Action = Action::new(Action::ENTER, "menu-play");
/// Of more mistakes than this, only the costliest are shown.
const MOST_MOMENTS: usize = 8;

struct Moment {
    play: PlayId,
    /// Which of the games it is from, counted from 1, if there are several.
    game: Option<usize>,
    /// Whose it was, in someone else's duel.
    player: Option<String>,
    decision: Decision,
}

impl Moment {
    fn question(&self) -> Option<Question> {
        let Grounds::Chances(position) = &self.decision.grounds else { return None };
        Some(Question::new((self.play, self.decision.number), position))
    }
}

async fn practise(ui: &mut Ui<'_>, questions: &[Question]) -> Flow {
    // So that an account's answers count. A guest has nothing to catch up.
    let _ = ui.arena.practice.catch_up(&ui.actor()).await;
    let mut tally = Tally::default();
    let outcome = question::practise(ui, questions, questions.len(), &mut tally).await;
    ui.recover(outcome)?;
    ui.notify(tally.words());
    Ok(())
}

struct Session<'a> {
    /// The contest that the student is waiting in. Its next round or its debrief ends the review.
    room: Option<&'a Arc<Room>>,
}

pub async fn review(ui: &mut Ui<'_>, plays: &[PlayId], room: Option<&Arc<Room>>) -> Flow {
    // The bell that allows a review may not be on the disk yet.
    ui.arena.saver.settle().await;
    let mut moments = Vec::new();
    let mut decisions = 0;
    for (number, &play) in (1..).zip(plays) {
        let Review { decisions: mut review, duellists, own_side } = ui.arena.coach.review(&ui.actor(), play).await?;
        review.retain(|decision| own_side.is_none_or(|side| side == decision.side()));
        let names = if own_side.is_none() { duellists } else { None };
        let player = |decision: &Decision| Some(names.as_ref()?[decision.side()].clone());
        decisions += review.len();
        let mistakes = review.into_iter().filter(Decision::is_mistake);
        moments.extend(mistakes.map(|decision| Moment {
            play,
            game: (plays.len() > 1).then_some(number),
            player: player(&decision),
            decision,
        }));
    }
    let session = Session { room };
    let mistakes = moments.len();
    if moments.is_empty() {
        let words = if decisions == 0 {
            phrase!("coach-no-decisions")
        } else {
            phrase!("coach-no-mistakes", decisions = decisions)
        };
        let screen = Screen::new(phrase!("do-coach"), Body::Prose).saying([Text::Good(words)]).offering([Action::BACK]);
        return session.ask(ui, &Screen { passing: true, ..screen }).await.map(drop);
    }
    moments.sort_by(|a, b| b.decision.cost().total_cmp(&a.decision.cost()));
    moments.truncate(MOST_MOMENTS);
    moments.sort_by_key(|moment| (moment.game, moment.decision.number));
    session.browse(ui, &moments, phrase!("coach-summary", decisions = decisions, mistakes = mistakes)).await
}

impl Session<'_> {
    fn has_a_board_waiting(&self, ui: &Ui<'_>) -> bool {
        let is_due = |now: Situation| matches!(now.next, Next::Due | Next::Resume) && now.phase.is_ticking();
        self.room.is_some_and(|room| room.situation(&ui.actor()).is_ok_and(is_due))
    }

    /// Never [`Intent::Refresh`]. [`Exit::Back`] once the contest calls the student away.
    async fn ask(&self, ui: &mut Ui<'_>, screen: &Screen) -> Flow<Intent> {
        // An arrow that was meant for the coach must not become a move that counts.
        let call = Screen::new(phrase!("title-round-begun"), Body::Prose);
        let call =
            Screen { patient: true, ..call.saying([Text::Good(phrase!("round-begun"))]).offering([TO_THE_ROUND]) };
        loop {
            let mut changes = self.room.map(|room| room.changes());
            if self.room.is_some_and(|room| room.published().debrief.is_some()) {
                ui.clear_notices();
                return Err(Exit::Back);
            }
            let is_called = self.has_a_board_waiting(ui);
            let news = async {
                match &mut changes {
                    Some(changes) => changed(changes).await,
                    None => std::future::pending().await,
                }
            };
            let intent = ui.next_or(if is_called { &call } else { screen }, news).await?;
            if intent != Intent::Refresh {
                return if is_called { Err(Exit::Back) } else { Ok(intent) };
            }
        }
    }

    async fn browse(&self, ui: &mut Ui<'_>, moments: &[Moment], summary: Phrase) -> Flow {
        // Practice wouldn't give way to a contest's next round.
        let is_free = self.room.is_none_or(|room| !room.published().phase.is_live());
        let questions: Vec<Question> = moments.iter().filter(|_| is_free).filter_map(Moment::question).collect();
        let mut at = 0;
        loop {
            let Moment { game, player, decision, .. } = &moments[at];
            let place = match (*game, player) {
                (Some(game), _) => phrase!("moment-of-game", game = game, number = decision.number),
                (None, Some(player)) => phrase!("moment-of-player", player = player, number = decision.number),
                (None, None) => phrase!("moment-move", number = decision.number),
            };
            let title = phrase!("title-moment", at = at + 1, total = moments.len(), place = place);
            let lesson = Lesson { caption: Some(summary.clone().into()), ..turning_point(decision) };
            let screen = Screen { stage: Stage::Move(at as u32), ..Screen::new(title, Body::Lesson(lesson)) }
                .saying([explanation(decision)])
                .offering(Action::PREVIOUS.when(moments.len() > 1))
                .offering(Action::NEXT.when(moments.len() > 1))
                .offering([SEE_BETTER, SEE_PLAYED])
                .offering(TRY.when(!matches!(decision.played, Move::Turn(_))))
                .offering(PRACTISE.when(!questions.is_empty()))
                .offering([Action::BACK]);
            match self.ask(ui, &screen).await? {
                Intent::Act(Action::PREVIOUS) => at = (at + moments.len() - 1) % moments.len(),
                Intent::Act(Action::NEXT) => at = (at + 1) % moments.len(),
                Intent::Act(SEE_BETTER) => self.step_through(ui, decision, Fate::Saved).await?,
                Intent::Act(SEE_PLAYED) => self.step_through(ui, decision, Fate::Stuck).await?,
                Intent::Act(PRACTISE) => practise(ui, &questions).await?,
                Intent::Act(TRY) => while self.try_again(ui, decision).await? {},
                _ => return Ok(()),
            }
        }
    }

    async fn step_through(&self, ui: &mut Ui<'_>, decision: &Decision, fate: Fate) -> Flow {
        let frames = decision.line(fate);
        let mut shown = 0;
        loop {
            let lesson = match frames[..shown].last() {
                Some(frame) => Lesson {
                    caption: Some(Text::Good(decision.caption(fate, &frames[..shown], frames.len()))),
                    ..Lesson::of(frame.view.clone())
                },
                None => Lesson { caption: Some(phrase!("line-begin").into()), ..Lesson::of(decision.view()) },
            };
            let title = phrase!("title-line", at = shown, total = frames.len());
            let screen = Screen::new(title, Body::Lesson(lesson)).saying([decision.introduction(fate)]);
            match self.ask(ui, &screen.offering([Action::PREVIOUS, Action::NEXT, Action::BACK])).await? {
                Intent::Act(Action::PREVIOUS) => shown = shown.saturating_sub(1),
                Intent::Act(Action::NEXT) => shown = (shown + 1).min(frames.len()),
                _ => return Ok(()),
            }
        }
    }

    /// The game lives only here, with tiles of its own. Returns whether the student wants one more.
    async fn try_again(&self, ui: &mut Ui<'_>, decision: &Decision) -> Flow<bool> {
        let mut game = decision.again(rand::random());
        let first_move = game.moves();
        let mut said = Text::Plain(invitation(decision));
        loop {
            let view = game.view();
            let is_over = game.is_over();
            let words = if !is_over {
                said.clone()
            } else if view.moves_left > Some(0) {
                Text::Bad(phrase!("try-stuck"))
            } else {
                Text::Good(phrase!("try-saved"))
            };
            let stage = Stage::Move(view.moves);
            let mut board = Board { letters: (!is_over).then_some(ui.letters), is_over, ..board(view, 0) };
            board.facts.retain(|(label, _)| *label != "fact-time");
            let screen = Screen { stage, ..Screen::new(phrase!("title-try"), Body::Board(board)) };
            let screen = screen.saying([words]).offering(TRY_AGAIN.when(is_over)).offering([Action::BACK]);
            match self.ask(ui, &screen).await? {
                Intent::Move(step) => match game.apply(step) {
                    Ok(()) if game.moves() == first_move + 1 => said = judgement(decision, step),
                    Ok(()) => {}
                    Err(foul) => ui.notify(Error::from(foul).into()),
                },
                // That menu wouldn't give way to the next round.
                Intent::Act(Action::LETTERS) if self.room.is_some() => ui.notify(phrase!("use-arrows").into()),
                Intent::Act(Action::LETTERS) => {
                    let outcome = choose_letters(ui).await;
                    ui.recover(outcome)?;
                }
                Intent::Act(Action::HELP) => ui.notify(invitation(decision).into()),
                intent => return Ok(intent == Intent::Act(TRY_AGAIN)),
            }
        }
    }
}

fn turning_point(decision: &Decision) -> Lesson {
    let mut lesson = Lesson::of(decision.view());
    match (&decision.grounds, decision.best) {
        (Grounds::Chances(position), _) => {
            lesson.options = MoveOption::answered(position);
            for option in lesson.options.iter_mut().filter(|option| Move::Slide(option.direction) == decision.played) {
                option.note = Some(MoveOption::PLAYED);
            }
        }
        (Grounds::Seen(_), Move::Flip { row, col }) => lesson.pointed = Some((row.into(), col.into())),
        _ => {}
    }
    lesson
}

fn explanation(decision: &Decision) -> Phrase {
    let played = decision.played.words();
    let best = decision.best.words();
    if let Grounds::Puzzle(riddle) = &decision.grounds {
        return phrase!("moment-puzzle", played = played, turns = riddle.turns);
    }
    if let Grounds::Forced(_) = decision.grounds {
        let played = decision.introduction(Fate::Stuck);
        let best = decision.introduction(Fate::Saved);
        return phrase!("moment-turn", played = played, best = best);
    }
    if let Some(low) = decision.percent(decision.played)
        && let Some(high) = decision.percent(decision.best)
    {
        phrase!("moment-slide", played = played, low = low, best = best, high = high)
    } else if decision.had_seen_best() {
        phrase!("moment-forgot-partner", played = played, best = best)
    } else {
        phrase!("moment-seen-card", played = played, best = best)
    }
}

fn invitation(decision: &Decision) -> Phrase {
    match decision.grounds {
        Grounds::Chances(_) | Grounds::Forced(_) | Grounds::Puzzle(_) => phrase!("try-tiles", moves = 1 + HORIZON),
        Grounds::Seen(_) => phrase!("try-cards"),
    }
}

/// Of the first move of another try.
fn judgement(decision: &Decision, step: Move) -> Text {
    match (decision.percent(step), decision.percent(decision.best)) {
        (Some(own), Some(best)) if own == best => Text::Good(phrase!("try-best", percent = own)),
        (Some(own), Some(best)) => Text::Plain(phrase!("try-worse", percent = own, best = best)),
        _ => Text::Plain(invitation(decision)),
    }
}
