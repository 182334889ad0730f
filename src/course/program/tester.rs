//! One try at the whole program: what to type next, and whether what it printed follows the rules.

use std::collections::HashSet;

use super::explorer::{Explorer, slid};
use super::printout::Printout;
use crate::course::checker::{Answer, Failure, Fault, Verdict};
use crate::course::random::Dice;
use crate::course::value::{Case, Grid, Value};
use crate::game::{DESLIZA_RULES, Direction};
use crate::i18n::Lang;

const FEWEST_GAMES: u32 = 3;
/// It stops sooner once the explorer has seen enough.
const MOST_GAMES: u32 = 12;
/// A program may ask for a name, or for Enter, before it goes on.
const PAUSES: u32 = 3;
/// So many new tiles in a row on the first empty cell, or on the last, are no chance.
const SUSPICIOUS_RUN: usize = 40;

#[derive(Debug, PartialEq)]
pub enum Order {
    /// Afresh.
    Run,
    Type(char),
}

/// Why the program has stopped printing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Waiting,
    Ended,
    Crashed,
    TimedOut,
}

enum Step {
    Opening,
    Menu,
    Moving(Direction),
    /// No move is left.
    Ending {
        has_ended: bool,
        has_score: bool,
    },
}

type Judged = Result<Option<Order>, Failure>;

pub struct Tester {
    explorer: Explorer,
    step: Step,
    /// How often this step has been typed again.
    repeats: u32,
    board: Grid,
    pub games: u32,
    /// The language of its letters, once one has worked.
    letters: Option<Lang>,
    /// All that it has asked during a game.
    prompts: HashSet<String>,
    /// Whether it asked something new after the last board, as its menu would.
    seems_over: bool,
    /// For each new tile, whether it fell on the first empty cell and whether on the last.
    tiles: Vec<[bool; 2]>,
}

fn is_a_start(grid: &Grid) -> bool {
    grid.iter().filter(|&&tile| tile != 0).eq([&1])
}

impl Tester {
    /// Its first order is [`Order::Run`].
    pub fn new(dice: Dice) -> Self {
        Self {
            explorer: Explorer::new(dice),
            step: Step::Opening,
            repeats: 0,
            board: Grid::default(),
            games: 0,
            letters: None,
            prompts: HashSet::new(),
            seems_over: false,
            tiles: Vec::new(),
        }
    }

    /// Null moves aside, each has brought one new tile.
    pub fn moves(&self) -> usize {
        self.tiles.len()
    }

    pub fn hear(&mut self, printed: &str, halt: Halt) -> Result<Order, Verdict> {
        let printout = Printout::read(printed);
        let judged = match (&self.step, halt) {
            (Step::Moving(_), Halt::Crashed) if self.seems_over && printout.grid.is_none() => {
                Err(self.fault(Fault::EarlyEnd))
            }
            // What was typed to get past a pause may have been no good answer to its last question.
            (Step::Ending { has_ended: false, .. }, Halt::Crashed) => Err(self.fault(Fault::NoEnd)),
            (_, Halt::Crashed) => Err(self.broke(Answer::Crash)),
            (_, Halt::TimedOut) => Err(self.broke(Answer::Timeout)),
            (Step::Opening, Halt::Ended) => Err(self.fault(Fault::Unreadable)),
            (Step::Opening, Halt::Waiting) => Ok(Some(self.begin(Step::Menu, Order::Type('1')))),
            (Step::Menu, _) => self.judge_start(printout, halt),
            (&Step::Moving(direction), _) => self.judge_move(direction, printout, halt),
            (&Step::Ending { has_ended, has_score }, _) => self.judge_end(&printout, halt, has_ended, has_score),
        };
        judged.map_err(Verdict::Failed)?.ok_or(Verdict::Passed)
    }

    fn begin(&mut self, step: Step, order: Order) -> Order {
        self.step = step;
        self.repeats = 0;
        order
    }

    /// Whether to type once more, in case the program had only paused.
    fn may_repeat(&mut self, halt: Halt) -> bool {
        self.repeats += 1;
        halt == Halt::Waiting && self.repeats <= PAUSES
    }

    /// Spanish comes first. Until a letter has worked, the later repeats try English.
    fn language(&self) -> Lang {
        self.letters.unwrap_or(if self.repeats < 2 { Lang::Es } else { Lang::En })
    }

    fn letter(&self, direction: Direction) -> Order {
        let letters = Direction::ALL.into_iter().zip(self.language().word("handout-letters").chars());
        Order::Type(letters.into_iter().find(|(meant, _)| *meant == direction).map_or('?', |(_, letter)| letter))
    }

    fn next_move(&mut self) -> Order {
        // D is right in Spanish and down in English, so the first move is one that only one of them reads.
        let mut firsts = [Direction::Left, Direction::Down, Direction::Up].into_iter();
        let first = firsts.find(|&to| self.letters.is_none() && slid(&self.board, to) != self.board);
        let direction = first.unwrap_or_else(|| self.explorer.choose(&self.board, !self.seems_over));
        self.repeats = 0;
        self.begin(Step::Moving(direction), self.letter(direction))
    }

    fn judge_start(&mut self, printout: Printout, halt: Halt) -> Judged {
        match printout.grid {
            Some(grid) if is_a_start(&grid) => {
                self.board = grid;
                self.prompts.insert(printout.prompt);
                self.seems_over = false;
                if halt == Halt::Ended { Err(self.fault(Fault::EarlyEnd)) } else { Ok(Some(self.next_move())) }
            }
            shown => {
                self.board = shown.unwrap_or(self.board);
                if self.may_repeat(halt) {
                    return Ok(Some(Order::Type('1')));
                }
                let has_shown_one = shown.is_some() || self.board != Grid::default();
                Err(self.fault(if has_shown_one { Fault::Start } else { Fault::Unreadable }))
            }
        }
    }

    fn judge_move(&mut self, direction: Direction, printout: Printout, halt: Halt) -> Judged {
        let expected = slid(&self.board, direction);
        let shown = printout.grid.filter(|grid| *grid != self.board);
        match shown {
            Some(grid) if expected == self.board => return Err(self.wrong_move(Fault::NullMove, grid)),
            Some(grid) => self.take_new_board(&expected, grid)?,
            None if expected == self.board => {}
            None if self.may_repeat(halt) => return Ok(Some(self.letter(direction))),
            None if printout.grid.is_some() => return Err(self.wrong_move(Fault::Slide, self.board)),
            None => return Err(self.fault(if self.seems_over { Fault::EarlyEnd } else { Fault::NoBoard })),
        }
        if DESLIZA_RULES.is_stuck(&self.board) {
            let has_ended = halt == Halt::Ended || !self.prompts.contains(&printout.prompt);
            self.repeats = 0;
            return self.judge_end(&printout, halt, has_ended, false);
        }
        if halt == Halt::Ended {
            return Err(self.fault(Fault::EarlyEnd));
        }
        self.seems_over = self.prompts.insert(printout.prompt) && shown.is_some();
        Ok(Some(self.next_move()))
    }

    /// It must be the slid board, with a 1 on one of its empty cells.
    fn take_new_board(&mut self, slid: &Grid, shown: Grid) -> Result<(), Failure> {
        let differing: Vec<usize> = (0..shown.len()).filter(|&cell| shown[cell] != slid[cell]).collect();
        let empty: Vec<usize> = (0..slid.len()).filter(|&cell| slid[cell] == 0).collect();
        match differing[..] {
            [cell] if slid[cell] == 0 && shown[cell] == 1 => {
                self.tiles.push([empty.first() == Some(&cell), empty.last() == Some(&cell)]);
            }
            [cell] if shown[cell] == 1 => return Err(self.wrong_move(Fault::NewTile, shown)),
            _ if differing.iter().all(|cell| empty.contains(cell)) => {
                return Err(self.wrong_move(Fault::NewTile, shown));
            }
            _ => return Err(self.wrong_move(Fault::Slide, shown)),
        }
        self.letters = Some(self.language());
        self.board = shown;
        let is_always = |end: usize| self.tiles.iter().all(|tile| tile[end]);
        if self.tiles.len() == SUSPICIOUS_RUN && (is_always(0) || is_always(1)) {
            return Err(self.fault(Fault::NotRandom));
        }
        Ok(())
    }

    /// A program that asks the same as during the game is typed a 1, to see whether that was its menu.
    fn judge_end(&mut self, printout: &Printout, halt: Halt, has_ended: bool, has_score: bool) -> Judged {
        let has_restarted = printout.grid.is_some_and(|grid| is_a_start(&grid));
        let has_ended = has_ended || has_restarted || halt == Halt::Ended;
        let has_score = has_score || printout.numbers.contains(&self.board.iter().sum());
        self.step = Step::Ending { has_ended, has_score };
        if has_ended && has_score {
            self.games += 1;
            self.board = Grid::default();
            let is_enough = self.games >= MOST_GAMES || self.games >= FEWEST_GAMES && self.explorer.has_seen_enough();
            return Ok((!is_enough).then(|| self.begin(Step::Opening, Order::Run)));
        }
        if !has_restarted && self.may_repeat(halt) {
            return Ok(Some(Order::Type('1')));
        }
        Err(self.fault(if has_ended { Fault::Score } else { Fault::NoEnd }))
    }

    /// The board, and the move that was typed on it if there was one.
    fn case(&self) -> Case {
        let board = (self.board != Grid::default()).then(|| Value::board(&self.board));
        let direction = if let Step::Moving(direction) = self.step { Some(direction.into()) } else { None };
        Case(board.into_iter().chain(direction).collect())
    }

    fn fault(&self, fault: Fault) -> Failure {
        let mut case = self.case();
        if matches!(fault, Fault::EarlyEnd | Fault::NotRandom) {
            case.0.truncate(1);
        }
        let expected = Value::Number(self.board.iter().copied().map(i64::from).sum());
        Failure { case, expected, given: Answer::Other(String::new()), fault: Some(fault) }
    }

    fn broke(&self, given: Answer) -> Failure {
        Failure { given, ..self.fault(Fault::Broke) }
    }

    fn wrong_move(&self, fault: Fault, shown: Grid) -> Failure {
        let case = self.case();
        let expected = Value::board(&slid(&self.board, case.direction(1)));
        Failure { case, expected, given: Answer::Value(Value::board(&shown)), fault: Some(fault) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::dice;

    /// The fault in a program that prints these after its menu, the last one for as long as it is typed to.
    fn fault_in(printouts: &[&str]) -> Option<Fault> {
        let mut tester = Tester::new(dice(1));
        let mut all = ["menu"].iter().chain(printouts).chain(std::iter::repeat_n(printouts.last()?, 9));
        match all.find_map(|printed| tester.hear(printed, Halt::Waiting).err())? {
            Verdict::Failed(failure) => failure.fault,
            Verdict::Passed => None,
        }
    }

    #[test]
    fn a_tile_that_slides_too_far_is_a_wrong_slide() {
        let start = "0 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
        assert_eq!(fault_in(&[start, "1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n"]), Some(Fault::Slide));
    }

    #[test]
    fn a_first_board_of_the_largest_numbers_is_a_wrong_start() {
        assert_eq!(fault_in(&[&format!("{0} {0} {0} {0}\n", u32::MAX).repeat(4)]), Some(Fault::Start));
    }
}
