//! Line mode: no escape sequences, and every line gets its own reply and prompt.

mod moved;
mod print;

pub use moved::what_moved;

use super::screen::{Action, Board, Body, Entry, Heard, Intent, Lesson, Letters, Scene, Screen, Stage, Text};
use crate::classes::roster;
use crate::clock::Zone;
use crate::game::{Kind, Move, Pieces, Size};
use crate::i18n::{Lang, Phrase, phrase};
use crate::link::{Input, Line, Lines, MAX_LINE};
use crate::text;

pub struct Plain {
    lines: Lines,
    on_terminal: bool,
    output: String,
    /// The title and stage of the screen whose prompt is waiting for an answer.
    asked: Option<(Phrase, Stage)>,
    /// That of the last screen, if it was printed with no prompt.
    told: Option<Stage>,
    pasted: String,
}

impl Plain {
    pub fn new(on_terminal: bool) -> Self {
        Self {
            lines: Lines::new(on_terminal),
            on_terminal,
            output: String::new(),
            asked: None,
            told: None,
            pasted: String::new(),
        }
    }

    pub fn feed(&mut self, input: Input) {
        self.lines.feed(input);
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    fn end_open_prompt(&mut self) {
        if self.asked.take().is_some() && self.on_terminal {
            self.output.push('\n');
        }
    }

    pub fn farewell(&mut self, notices: &[Text], last: Option<&Screen>, lang: Lang, zone: Zone) -> String {
        self.end_open_prompt();
        self.output += &match last {
            Some(screen) => print::screen(Scene { screen, notices, lang, zone, viewer: "" }),
            None => print::lines(notices, lang),
        };
        self.take_output()
    }

    /// Prints the screen with no prompt, unless it has just been.
    pub fn tell(&mut self, scene: Scene<'_>) {
        if self.told.replace(scene.screen.stage) != Some(scene.screen.stage) {
            self.end_open_prompt();
            self.output += &print::screen(scene);
        }
    }

    /// Prints the screen unless its prompt is already waiting, then reads a line if one has arrived.
    pub fn hear(&mut self, scene: Scene<'_>) -> Option<Heard> {
        let Scene { screen, lang, .. } = scene;
        self.told = None;
        let is_waiting =
            self.asked.as_ref().is_some_and(|(title, stage)| *title == screen.title && *stage == screen.stage);
        if !is_waiting || !scene.notices.is_empty() || screen.passing {
            self.end_open_prompt();
            self.output += &print::screen(scene);
            if screen.passing {
                return Some(Intent::Act(Action::BACK).into());
            }
            self.output += &print::prompt(scene);
            // With no terminal, nothing echoes the answer's line break.
            self.output.push(if self.on_terminal { ' ' } else { '\n' });
            self.lines.forget_echo();
            self.asked = Some((screen.title.clone(), screen.stage));
        }
        let secret = matches!(&screen.body, Body::Ask(question) if question.is_secret());
        let heard = match self.lines.next(&mut self.output, secret)? {
            Line::End(_) => return Some(Heard::Goodbye),
            Line::TooLong => Heard::Hint(phrase!("line-too-long", max = MAX_LINE)),
            Line::Text(line) if matches!(screen.body, Body::Paste) && line.trim() != "." => {
                if self.pasted.len() <= roster::MAX_BYTES {
                    self.pasted += &(line + "\n");
                }
                return Some(Heard::Nothing);
            }
            Line::Text(_) if matches!(screen.body, Body::Paste) => {
                Intent::Text(std::mem::take(&mut self.pasted)).into()
            }
            Line::Text(line) if secret && !line.is_empty() => Intent::Text(line).into(),
            Line::Text(line) => understand(screen, line.trim(), lang),
        };
        self.asked = None;
        Some(heard)
    }
}

fn understand(screen: &Screen, line: &str, lang: Lang) -> Heard {
    let word = text::fold(line);
    if word == text::fold(lang.word("other-language")) {
        return Heard::OtherLanguage;
    }
    if let Body::Board(board @ Board { letters: Some(_), .. }) = &screen.body {
        return if is_named(Action::HELP, &word, lang) || word == "?" {
            Intent::Act(Action::HELP).into()
        } else if is_named(Action::GUIDE, &word, lang) && board.pieces() == Pieces::Tiles {
            Intent::Act(Action::GUIDE).into()
        } else if board.placing().is_some() && (word.is_empty() || is_named(Action::TAKE_BACK, &word, lang)) {
            Intent::Act(Action::TAKE_BACK).into()
        } else {
            play(if board.wants_a_cell() { Pieces::Cards } else { Pieces::Tiles }, &word, lang)
        };
    }
    if let Body::Lesson(Lesson { letters: Some(_), .. }) = &screen.body {
        return if is_named(Action::BACK, &word, lang) {
            Intent::Act(Action::BACK).into()
        } else {
            play(Pieces::Tiles, &word, lang)
        };
    }
    let takes_text = matches!(screen.body, Body::Ask(_) | Body::Size);
    let is_meant = |action: &&Action| is_named(**action, &word, lang) || !takes_text && word == action.key.to_string();
    if let Some(action) = screen.actions.iter().find(is_meant) {
        return Intent::Act(*action).into();
    }
    let back = screen.actions.iter().find(|action| **action == Action::BACK && word.is_empty());
    let intent = match &screen.body {
        Body::Ask(question) if word.is_empty() => question.default.clone().map(Intent::Text),
        Body::Size if word.is_empty() => Some(Intent::Text(Size::DEFAULT.to_string())),
        Body::Ask(_) | Body::Size => Some(Intent::Text(line.into())),
        Body::Games(_) if word.is_empty() => Some(Intent::Pick(0)),
        Body::Games(mode) => pick(&Kind::titles(*mode), &word, lang).or_else(|| {
            Kind::with_mode(*mode).iter().position(|kind| Kind::parse(&word) == Ok(*kind)).map(Intent::Pick)
        }),
        Body::Home(entries) => {
            let key = word.trim_end_matches([')', '.']).parse().ok();
            let is_meant = |entry: &Entry| key == Some(entry.key) || text::fold(&lang.say(&entry.label)) == word;
            entries.iter().position(is_meant).map(Intent::Pick)
        }
        Body::Menu(items) => pick(items, &word, lang),
        Body::List(list) if list.pickable => numbered(&word, list.table.rows.len()),
        _ => None,
    };
    match intent.or(back.map(|back| Intent::Act(*back))) {
        Some(intent) => intent.into(),
        None if word.is_empty() => Heard::Nothing,
        None => Heard::Hint(phrase!("unknown-answer", text = text::clip(line, 30))),
    }
}

fn is_named(action: Action, word: &str, lang: Lang) -> bool {
    text::fold(lang.word(action.label)) == word
}

fn numbered(word: &str, count: usize) -> Option<Intent> {
    word.trim_end_matches([')', '.'])
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
        .filter(|&index| index < count)
        .map(Intent::Pick)
}

fn pick(items: &[Phrase], word: &str, lang: Lang) -> Option<Intent> {
    numbered(word, items.len())
        .or_else(|| items.iter().position(|item| text::fold(&lang.say(item)) == word).map(Intent::Pick))
}

fn play(pieces: Pieces, word: &str, lang: Lang) -> Heard {
    let spelled = lang.word("handout-words").split(' ').zip(Letters::Handout.keys(lang).chars());
    let letter = word
        .parse()
        .ok()
        .or_else(|| spelled.into_iter().find(|(spelled, _)| *spelled == word).map(|(_, letter)| letter));
    if letter.is_some_and(|letter| Letters::Handout.quits(letter, lang)) {
        return Intent::Act(Action::END_GAME).into();
    }
    if pieces == Pieces::Tiles {
        let direction = letter.and_then(|letter| Letters::Handout.direction(letter, lang));
        return direction
            .map_or_else(|| Heard::Hint(phrase!("unknown-direction")), |to| Intent::Move(Move::Slide(to)).into());
    }
    // A number that no table has is refused by the rules, as off the table.
    let from_zero =
        |part: &str| part.parse::<i64>().map(|number| u8::try_from(number.saturating_sub(1)).unwrap_or(u8::MAX));
    let parts: Vec<_> = word.split([' ', ',', '\t']).filter(|part| !part.is_empty()).map(from_zero).collect();
    match parts[..] {
        [Ok(row), Ok(col)] => Intent::Move(Move::Flip { row, col }).into(),
        _ => Heard::Hint(phrase!("unknown-card")),
    }
}
