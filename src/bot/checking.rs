//! A try at an exercise over the protocol: the code that comes with it, its questions, and its verdict.

use crate::course::{
    Answer, Checker, Exercise, Failure, Halt, LONGEST_PRINTOUT, LONGEST_SOURCE, Language, Order, Source, Tester, Value,
    Verdict, dice,
};
use crate::error::{Result, error};
use crate::i18n::{Lang, say};

/// The code that has been sent for the next try.
#[derive(Default)]
pub struct Upload(Option<(Language, Vec<u8>)>);

impl Upload {
    pub fn add(&mut self, language: Language, piece: &[u8]) -> Result<()> {
        let (_, bytes) = self.0.get_or_insert((language, Vec::new()));
        if bytes.len() + piece.len() > LONGEST_SOURCE {
            self.0 = None;
            return Err(error!(TooLong, "source-too-long", max = LONGEST_SOURCE >> 10));
        }
        bytes.extend(piece);
        Ok(())
    }

    pub fn take(&mut self) -> Option<Source> {
        self.0.take().map(|(language, bytes)| Source { language, bytes })
    }
}

enum Judge {
    Function(Box<Checker>),
    /// With what it has printed since it was last typed to.
    Program(Box<Tester>, Vec<u8>),
}

pub struct Attempt {
    pub exercise: &'static Exercise,
    pub source: Option<Source>,
    /// On a seed that the bot chose. It isn't stored.
    pub is_practice: bool,
    judge: Judge,
}

impl Attempt {
    /// Also returns its first question.
    pub fn begin(exercise: &'static Exercise, seed: Option<u64>, source: Option<Source>) -> (Self, String) {
        let dice = dice(seed.unwrap_or_else(rand::random));
        let (question, judge) = if exercise.is_program() {
            (order(&Order::Run), Judge::Program(Box::new(Tester::new(dice)), Vec::new()))
        } else {
            let checker = Checker::new(exercise, dice);
            (case(&checker), Judge::Function(Box::new(checker)))
        };
        (Self { exercise, source, is_practice: seed.is_some(), judge }, question)
    }

    pub fn take_output(&mut self, piece: &[u8]) -> Result<()> {
        let Judge::Program(_, printed) = &mut self.judge else { return Err(error!(NoExercise, "bot-no-exercise")) };
        printed.extend(piece);
        printed.drain(..printed.len().saturating_sub(LONGEST_PRINTOUT));
        Ok(())
    }

    /// The next question, or the verdict.
    pub fn answer(&mut self, answer: Answer) -> Result<String, Verdict> {
        match &mut self.judge {
            Judge::Function(checker) => checker.answer(answer).map_or_else(|| Ok(case(checker)), Err),
            Judge::Program(tester, printed) => {
                let halt = match answer {
                    Answer::Other(word) if word == "waiting" => Halt::Waiting,
                    Answer::Other(word) if word == "ended" => Halt::Ended,
                    Answer::Timeout => Halt::TimedOut,
                    _ => Halt::Crashed,
                };
                tester.hear(&String::from_utf8_lossy_owned(std::mem::take(printed)), halt).map(|next| order(&next))
            }
        }
    }

    /// For a starter whose process died in the student's function. `None` for one that had sent no code.
    pub fn cut_short(&self) -> Option<Failure> {
        match &self.judge {
            Judge::Function(checker) if self.source.is_some() => Some(checker.failure_of(Answer::Crash)),
            _ => None,
        }
    }

    /// For people, a line each.
    pub fn words(&self, verdict: &Verdict, lang: Lang) -> Vec<String> {
        let failure = match (verdict, &self.judge) {
            (Verdict::Passed, Judge::Function(checker)) => {
                return vec![say!(lang, "checker-passed", total = checker.total)];
            }
            (Verdict::Passed, Judge::Program(tester, _)) => {
                return vec![say!(lang, "program-passed", games = tester.games, moves = tester.moves())];
            }
            (Verdict::Failed(failure), _) => failure,
        };
        let mut lines =
            vec![lang.word(if self.exercise.is_program() { "program-failed" } else { "checker-failed" }).into()];
        let picture = failure.picture(self.exercise, lang);
        lines.extend((!picture.is_empty()).then(String::new));
        lines.extend(picture.into_iter().map(|line| format!("    {line}")));
        lines.extend(failure.advice(self.exercise).into_iter().flat_map(|advice| [String::new(), lang.say(&advice)]));
        lines
    }

    /// `words` have a tab between them.
    pub fn verdict_line(&self, verdict: &Verdict, words: &[String]) -> String {
        let words = words.join("\t");
        match (verdict, &self.judge) {
            (Verdict::Passed, Judge::Function(checker)) => format!("passed {} {words}", checker.total),
            (Verdict::Passed, Judge::Program(tester, _)) => format!("passed {} {words}", tester.moves()),
            (Verdict::Failed(failure), _) => format!("failed {} {words}", failure.kind()),
        }
    }
}

fn case(checker: &Checker) -> String {
    let arguments: Vec<String> = checker.current.0.iter().map(Value::json).collect();
    format!("case {} {} {}", checker.correct + 1, checker.total, arguments.join(" "))
}

fn order(order: &Order) -> String {
    match order {
        Order::Run => "run".into(),
        Order::Type(key) => format!("type {key}"),
    }
}
