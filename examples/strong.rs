//! The score to beat: expectimax for the sliding games, and perfect recall for Memory.
//!
//! `strong GAME SEEDS COMMAND…` plays seeds 1 to SEEDS as practice and prints the mean. With 0 seeds it plays one
//! ranked game, in the name of `RECREO_TOKEN` if that is set:
//!
//!     cargo run --release --example strong -- 2048 100 recreo
//!     cargo run --release --example strong -- desliza 0 ssh -p 2222 HOST

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Four bits a cell: 0 if empty, 1 for the game's smallest tile, and one more for each doubling.
type Board = u64;
type Line = [u8; 4];

const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
const LOST: f32 = -1e6;

struct Slider {
    is_2048: bool,
    /// For each of the 65,536 lines: the line after a move to the left and to the right, and its worth.
    slid: Vec<[u16; 2]>,
    worth: Vec<f32>,
}

fn unpack(line: u16) -> Line {
    std::array::from_fn(|at| (line >> (4 * at) & 15) as u8)
}

fn pack(line: Line) -> u16 {
    line.iter().rev().fold(0, |packed, &cell| packed << 4 | u16::from(cell.min(15)))
}

fn reversed([a, b, c, d]: Line) -> Line {
    [d, c, b, a]
}

fn slide_left(mut line: Line, is_2048: bool) -> Line {
    let mut wall = 0;
    for from in 1..4 {
        let mut at = from;
        while line[at] != 0 && at > wall && (is_2048 || at == from) {
            if line[at - 1] == line[at] {
                (line[at - 1], wall) = (line[at] + 1, at);
            } else if line[at - 1] == 0 {
                line[at - 1] = line[at];
            } else {
                break;
            }
            line[at] = 0;
            at -= 1;
        }
    }
    line
}

/// Room to move and equal neighbours are good; large tiles out of order, or many of them, are bad.
fn worth(line: Line) -> f32 {
    let weight = line.map(|cell| f32::from(cell).powi(3));
    let rises: f32 = weight.windows(2).map(|pair| (pair[1] - pair[0]).max(0.0)).sum();
    let falls: f32 = weight.windows(2).map(|pair| (pair[0] - pair[1]).max(0.0)).sum();
    let tiles: Vec<u8> = line.into_iter().filter(|&cell| cell != 0).collect();
    let joins = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
    20.0 * (4 - tiles.len() + joins) as f32 - 4.0 * rises.min(falls) - weight.iter().sum::<f32>()
}

fn rows(board: Board) -> [u16; 4] {
    std::array::from_fn(|row| (board >> (16 * row)) as u16)
}

fn transpose(board: Board) -> Board {
    (0..16).fold(0, |turned, at| turned | (board >> (4 * at) & 15) << (4 * (at % 4 * 4 + at / 4)))
}

impl Slider {
    fn new(is_2048: bool) -> Self {
        let slid = |line: Line| [pack(slide_left(line, is_2048)), pack(reversed(slide_left(reversed(line), is_2048)))];
        let lines = || (0..=u16::MAX).map(unpack);
        Self { is_2048, slid: lines().map(slid).collect(), worth: lines().map(worth).collect() }
    }

    /// Each direction that moves something, with the board after it.
    fn moves(&self, board: Board) -> impl Iterator<Item = (usize, Board)> {
        let slide = |board, side: usize| {
            rows(board).iter().rev().fold(0, |all, &row| all << 16 | Board::from(self.slid[usize::from(row)][side]))
        };
        let turned = transpose(board);
        let after = [slide(board, 0), slide(board, 1), transpose(slide(turned, 0)), transpose(slide(turned, 1))];
        after.into_iter().enumerate().filter(move |(_, after)| *after != board)
    }

    /// The worth to expect once a new tile has appeared and `depth` more moves are made.
    fn expect(&self, board: Board, depth: u32, known: &mut HashMap<(Board, u32), f32>) -> f32 {
        if depth == 0 {
            return rows(board)
                .into_iter()
                .chain(rows(transpose(board)))
                .map(|line| self.worth[usize::from(line)])
                .sum();
        }
        if let Some(&worth) = known.get(&(board, depth)) {
            return worth;
        }
        let tiles: &[(Board, f32)] = if self.is_2048 { &[(1, 0.9), (2, 0.1)] } else { &[(1, 1.0)] };
        let (mut sum, mut cells) = (0.0, 0.0);
        for at in (0..16).filter(|at| board >> (4 * at) & 15 == 0) {
            for (tile, odds) in tiles {
                let replies = self.moves(board | tile << (4 * at));
                sum += odds * replies.map(|(_, after)| self.expect(after, depth - 1, known)).fold(LOST, f32::max);
            }
            cells += 1.0;
        }
        *known.entry((board, depth)).or_insert(sum / cells)
    }

    fn choose(&self, cells: &[i64]) -> String {
        let step = |&tile: &i64| tile.checked_ilog2().map_or(0, |power| power + u32::from(!self.is_2048)).min(15);
        let board = cells.iter().rev().fold(0, |board, tile| board << 4 | Board::from(step(tile)));
        let (depth, mut known) =
            (if cells.iter().filter(|&&tile| tile == 0).count() < 4 { 3 } else { 2 }, HashMap::new());
        let options = self.moves(board).map(|(direction, after)| (self.expect(after, depth, &mut known), direction));
        options
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or("end".into(), |(_, direction)| format!("move {}", DIRECTIONS[direction]))
    }
}

/// `seen` holds each card's number once it has been face up.
fn flip(cells: &[i64], cols: usize, is_second: bool, seen: &mut Vec<i64>) -> String {
    seen.resize(cells.len(), 0);
    seen.iter_mut().zip(cells).filter(|(_, cell)| **cell != 0).for_each(|(seen, cell)| *seen = *cell);
    let twin = |of: usize| (0..seen.len()).find(|&at| at != of && seen[of] > 0 && seen[at] == seen[of]);
    let known = (0..cells.len()).filter(|&at| !is_second || cells[at] > 0).find_map(twin);
    let at = known.or_else(|| seen.iter().position(|&number| number == 0)).unwrap_or(0);
    format!("flip {} {}", at / cols, at % cols)
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [game, seeds, program, rest @ ..] = &args[..] else { return Err("usage: strong GAME SEEDS COMMAND…".into()) };
    let mut server =
        Command::new(program).args(rest).arg("bot").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut to_server, from_server) = server.stdin.take().zip(server.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(from_server).lines().skip(1);
    let mut ask = |line: String| -> Result<String, Box<dyn Error>> {
        to_server.write_all((line + "\n").as_bytes())?;
        let answer = answers.next().ok_or("the server closed")??;
        if answer.starts_with("error") || answer == "null" { Err(answer.into()) } else { Ok(answer) }
    };
    if let Ok(token) = std::env::var("RECREO_TOKEN") {
        ask(format!("token {token}"))?;
    }
    let (slider, seeds, mut scores) = (Slider::new(game == "2048"), seeds.parse::<u32>()?, Vec::new());
    for seed in 1..=seeds.max(1) {
        let mut answer = ask(if seeds == 0 { format!("new {game}") } else { format!("new {game} seed={seed}") })?;
        let mut seen = Vec::new();
        scores.push(loop {
            let numbers = answer.split(' ').skip(2).map(str::parse).collect::<Result<Vec<i64>, _>>()?;
            let [score, moves, _, cols, cells @ ..] = &numbers[..] else { return Err(answer.into()) };
            if answer.starts_with("board over") {
                break *score;
            }
            answer = ask(if game == "memory" {
                flip(cells, *cols as usize, moves % 2 == 1, &mut seen)
            } else {
                slider.choose(cells)
            })?;
        });
    }
    ask("quit".into())?;
    server.wait()?;
    scores.sort();
    let mean = scores.iter().sum::<i64>() as f64 / scores.len() as f64;
    println!("games {} mean {mean:.0} lowest {} highest {}", scores.len(), scores[0], scores[scores.len() - 1]);
    Ok(())
}
