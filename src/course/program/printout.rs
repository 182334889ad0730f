//! Reading what a program printed. The wording and the spacing are the student's own.

use crate::course::value::{Grid, SIDE};

/// In bytes, between one question of the program's and the next. Only the end of a longer one is read.
pub const LONGEST_PRINTOUT: usize = 16 << 10;

const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];

#[derive(Debug, Default, PartialEq)]
pub struct Printout {
    /// The last one.
    pub grid: Option<Grid>,
    /// Those outside any grid.
    pub numbers: Vec<u32>,
    /// The letters of the last line after the grid that has any: what the program is asking.
    pub prompt: String,
}

enum Line {
    Row([u32; SIDE]),
    /// Such as `+---+---+`.
    Rule,
    Blank,
    Words,
}

impl Printout {
    pub fn read(printed: &str) -> Self {
        // A board that is printed as a list of lists is all on one line.
        let text = without_escapes(printed).replace("], [", "]\n[").replace("[[", "\n[").replace("]]", "]\n");
        let mut printout = Self::default();
        let mut bands: Vec<Vec<[u32; SIDE]>> = vec![Vec::new()];
        for line in text.lines() {
            match classify(line) {
                Line::Row(row) => bands.last_mut().into_iter().for_each(|band| band.push(row)),
                Line::Rule => bands.push(Vec::new()),
                Line::Blank => {}
                Line::Words => {
                    printout.take_grid(&std::mem::replace(&mut bands, vec![Vec::new()]));
                    printout.take_words(line);
                }
            }
        }
        printout.take_grid(&bands);
        printout
    }

    /// `bands` are the rows between one rule and the next. With a rule under each row, a cell can be several lines tall.
    fn take_grid(&mut self, bands: &[Vec<[u32; SIDE]>]) {
        let bands: Vec<_> = bands.iter().filter(|band| !band.is_empty()).collect();
        let overlaid =
            |band: &&Vec<[u32; SIDE]>| std::array::from_fn(|col| band.iter().map(|row| row[col]).max().unwrap_or(0));
        let rows: Vec<[u32; SIDE]> = if bands.len() >= SIDE {
            bands.iter().map(overlaid).collect()
        } else {
            bands.into_iter().flatten().copied().collect()
        };
        if let Some(last_rows) = rows.last_chunk::<SIDE>() {
            self.grid = last_rows.concat().try_into().ok();
            self.prompt.clear();
        }
    }

    fn take_words(&mut self, line: &str) {
        self.numbers.extend(line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok()));
        let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
        if !letters.is_empty() {
            self.prompt = letters;
        }
    }
}

/// Without the codes that colour text or clear the screen.
fn without_escapes(printed: &str) -> String {
    let mut parts = printed.split('\x1b');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        text += part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
    }
    text
}

fn classify(line: &str) -> Line {
    match row_of(line) {
        // The numbers over the columns.
        Some([0, 1, 2, 3] | [1, 2, 3, 4]) => Line::Blank,
        Some(row) => Line::Row(row),
        None if line.trim().is_empty() => Line::Blank,
        None if line.contains(char::is_alphanumeric) => Line::Words,
        None => Line::Rule,
    }
}

fn row_of(line: &str) -> Option<[u32; SIDE]> {
    let has_boxed_cells = line.matches('[').count() == SIDE;
    let barred = if has_boxed_cells { line.replace('[', "|").replace(']', "") + "|" } else { line.to_owned() };
    let mut cells: Vec<&str> = barred.split(BARS).collect();
    if cells.len() < SIDE {
        cells = line.split(|c: char| c.is_whitespace() || ",;[]()'\"".contains(c) || BARS.contains(&c)).collect();
        cells.retain(|cell| !cell.is_empty());
    }
    // Beyond the cells there can be a margin after the last bar, and before the first a margin or the row's label.
    if cells.len() == SIDE + 2 || cells.len() == SIDE + 1 && cells[SIDE].is_empty() {
        cells.pop();
    }
    if cells.len() == SIDE + 1 && cells[0].trim().chars().count() <= 2 {
        cells.remove(0);
    }
    cells.into_iter().map(tile_of).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn tile_of(cell: &str) -> Option<u32> {
    let cell = cell.trim();
    let is_one_mark = cell.chars().count() == 1 && !cell.contains(char::is_alphanumeric);
    let is_empty = is_one_mark || ["", "x", "X", "None"].contains(&cell);
    let is_a_rule = cell.chars().all(|c| c == '_') && cell.len() > 2;
    if is_empty {
        Some(0)
    } else if is_a_rule {
        None
    } else {
        cell.trim_matches(['_', ' ']).parse().ok().or(cell.chars().all(|c| c == '_').then_some(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: Grid = [1, 0, 0, 16, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 128, 0];

    #[test]
    fn a_grid_is_read_however_it_is_drawn() {
        let drawn = |draw: &dyn Fn(&[u32]) -> String, rule: &str| {
            format!("{rule}{}", GRID.chunks(SIDE).map(|row| format!("{}\n{rule}", draw(row))).collect::<String>())
        };
        let cells = |row: &[u32], empty: &str, gap: &str| {
            let cell = |&tile: &u32| format!("{:>4}", if tile == 0 { empty.into() } else { tile.to_string() });
            row.iter().map(cell).collect::<Vec<_>>().join(gap)
        };
        for text in [
            drawn(&|row| format!("|{}|", cells(row, "", "|")), "+----+----+----+----+\n"),
            drawn(&|row| format!("|    |    |    |    |\n|{}|\n|____|____|____|____|", cells(row, "", "|")), ""),
            drawn(&|row| format!("║{}║", cells(row, "", "║")), "╬════╬════╬\n"),
            drawn(&|row| cells(row, "", "|"), "-------------------\n"),
            drawn(&|row| cells(row, "", "|") + "|", ""),
            drawn(&|row| format!("| {} |", cells(row, "0", " ")), ""),
            drawn(&|row| format!("[{}]", cells(row, "", "] [")), ""),
            drawn(&|row| format!("\x1b[1;33m{}\x1b[0m", cells(row, ".", "\t")), "\n"),
            drawn(&|row| cells(row, "__", " "), ""),
            drawn(&|row| format!("{row:?}"), ""),
            format!("Tablero: {:?}\n", GRID.chunks(SIDE).collect::<Vec<_>>()),
            "   1 2 3 4\n".to_owned() + &drawn(&|row| format!("A: {}", cells(row, "-", " ")), ""),
        ] {
            let read = Printout::read(&format!("\x1b[2JPuntos: 147\n{text}Tiro 3, ¿hacia dónde? "));
            let expected = Printout { grid: Some(GRID), numbers: vec![147, 3], prompt: "Tirohaciadónde".into() };
            assert_eq!(read, expected, "{text}");
        }
    }

    #[test]
    fn a_menu_is_no_grid_and_of_two_grids_the_last_counts() {
        assert_eq!(Printout::read("* * * *\n1) Jugar\n2) Puntajes\n3) Salir\n* * * *\n> ").grid, None);
        let two = Printout::read(&("2 0 0 0\n".repeat(4) + "\n" + &"0 0 0 4\n".repeat(4)));
        assert_eq!(two.grid.unwrap()[..SIDE], [0, 0, 0, 4]);
    }
}
