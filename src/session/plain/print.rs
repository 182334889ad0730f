//! Screens as lines of text.

use super::moved::what_moved;
use crate::clock::countdown;
use crate::command::{Format, Table, Writer, row, standings_table};
use crate::contests::Phase;
use crate::game::{Cell, Kind, Pieces, Size, View};
use crate::i18n::{Lang, Phrase, say};
use crate::session::screen::{Board, Body, Chair, Entry, Lesson, List, MoveOption, Scene, Scoreboard, Text, Versus};
use crate::store::Contest;

pub fn lines(texts: &[Text], lang: Lang) -> String {
    texts.iter().map(|text| text.words(lang) + "\n").collect()
}

pub fn screen(scene: Scene<'_>) -> String {
    let Scene { screen, notices, lang, .. } = scene;
    let notices = lines(notices, lang);
    let intro = lines(&screen.intro, lang);
    let body = match &screen.body {
        Body::Board(board) => return notices + &game(board, &intro, lang),
        Body::Ask(_) | Body::Size | Body::Prose => return notices + &intro,
        Body::Paste => String::new(),
        Body::Home(entries) => home(entries, lang),
        Body::Menu(items) => menu(items, lang),
        Body::Lesson(shown) => lesson(shown, lang),
        Body::Games(mode) => menu(&Kind::titles(*mode), lang),
        Body::HowTo(setup) => lang.say(&setup.how_to()) + "\n",
        Body::List(rows) => list(rows, scene),
        Body::Contest(scoreboard) => contest(scoreboard, scene),
        Body::Wall(desks) => {
            let rows = desks.iter().map(|(name, view)| row![name.as_str(), view.as_ref().map(|view| view.score)]);
            table(&Table::new("player score", rows), scene)
        }
    };
    format!("{notices}\n{}\n{intro}{body}", lang.say(&screen.title))
}

pub fn prompt(Scene { screen, lang, .. }: Scene<'_>) -> String {
    let question = match &screen.body {
        Body::Board(board @ Board { letters: Some(_), .. }) => {
            return match board.pieces() {
                _ if board.duel.as_ref().is_some_and(|duel| !duel.may_move) => say!(lang, "prompt-wait"),
                _ if board.placing().is_some() => say!(lang, "prompt-tile"),
                Pieces::Tiles => say!(lang, "prompt-direction"),
                Pieces::Cards => say!(lang, "prompt-card"),
            };
        }
        Body::Lesson(Lesson { letters: Some(_), .. }) => return say!(lang, "prompt-direction"),
        Body::Paste => return say!(lang, "prompt-paste"),
        Body::Ask(question) => match &question.default {
            Some(default) => format!("{} [{default}]:", lang.say(&question.prompt)),
            None => format!("{}:", lang.say(&question.prompt)),
        },
        Body::Size => say!(lang, "prompt-size", size = Size::DEFAULT.to_string()),
        Body::Games(_) => say!(lang, "prompt-game"),
        Body::List(list) if list.pickable && !list.table.rows.is_empty() => say!(lang, "prompt-row"),
        _ => say!(lang, "prompt-option"),
    };
    let labels = screen.actions.iter().map(|action| action.label).chain(["other-language"]);
    let words: Vec<_> = labels.map(|label| lang.word(label).to_lowercase()).collect();
    match &screen.body {
        Body::Ask(asked) if asked.is_secret() => question,
        _ => format!("{}\n{question}", say!(lang, "other-words", words = words.join(", "))),
    }
}

/// Contests come first, and then the handout's numbered menu in one piece.
fn home(entries: &[Entry], lang: Lang) -> String {
    let mut entries: Vec<&Entry> = entries.iter().collect();
    entries.sort_by_key(|entry| (entry.detail.is_none(), !entry.key.is_ascii_digit()));
    entries.into_iter().map(|entry| home_line(entry, lang)).collect()
}

fn home_line(Entry { key, label, detail }: &Entry, lang: Lang) -> String {
    let detail = detail.as_ref().map(|detail| format!(" · {}", lang.say(detail))).unwrap_or_default();
    format!("{key}) {}{detail}\n", lang.say(label))
}

fn lesson(Lesson { view, options, caption, .. }: &Lesson, lang: Lang) -> String {
    let mut out = what_moved(view, lang) + &grid(view);
    for MoveOption { direction, percent, votes, note } in options {
        let facts = [
            percent.map(|percent| format!("{percent}%")),
            votes.map(|votes| say!(lang, "debrief-votes", votes = votes)),
            note.map(|note| lang.word(note).into()),
        ];
        if facts.iter().any(Option::is_some) {
            let facts: Vec<String> = facts.into_iter().flatten().collect();
            out += &format!("{}: {}\n", lang.word(direction.label()), facts.join(", "));
        }
    }
    out + &lines(caption.as_slice(), lang)
}

fn menu(items: &[Phrase], lang: Lang) -> String {
    items.iter().zip(1..).map(|(item, number)| format!("{number}) {}\n", lang.say(item))).collect()
}

fn table(table: &Table, scene: Scene<'_>) -> String {
    table.write(Writer::new(Format::Table, scene.lang, scene.zone))
}

fn list(list: &List, scene: Scene<'_>) -> String {
    let mut shown = list.table.clone();
    if list.pickable {
        shown.fields.insert(0, "#".into());
        shown.rows.iter_mut().zip(1usize..).for_each(|(row, number)| row.insert(0, number.into()));
    }
    list.tabs.get(list.tab).map_or_else(String::new, |tab| scene.lang.say(tab) + "\n") + &table(&shown, scene)
}

fn game(board: &Board, intro: &str, lang: Lang) -> String {
    let Board { view, facts, is_over, .. } = board;
    let facts: Vec<_> = facts.iter().map(|(label, value)| format!("{}: {value}", lang.word(label))).collect();
    if let Some(versus) = &board.duel {
        return duel(board, versus, intro, facts, lang);
    }
    if *is_over {
        return format!(
            "{}{intro}{}\n{}\n",
            grid(view),
            say!(lang, "final-score", score = view.score),
            facts.join(" | ")
        );
    }
    format!(
        "{}{intro}{} | {}\n{}",
        what_moved(view, lang),
        say!(lang, "running-score", score = view.score),
        facts.join(" | "),
        grid(view)
    )
}

fn duel(Board { view, is_over, .. }: &Board, versus: &Versus, intro: &str, facts: Vec<String>, lang: Lang) -> String {
    let chair = |Chair { name, clock, pairs, .. }: &Chair| {
        let figures =
            clock.map(countdown).into_iter().chain(pairs.map(|pairs| say!(lang, "pairs-held", pairs = pairs)));
        [lang.say(name)].into_iter().chain(figures).collect::<Vec<_>>().join(" ")
    };
    let status = versus.chairs.iter().map(chair).chain(facts).collect::<Vec<_>>().join(" | ");
    let headline = versus.headline.words(lang);
    let cols = view.setup.size().cols();
    if *is_over {
        let score = versus.mine.map(|_| say!(lang, "final-score", score = view.score) + "\n").unwrap_or_default();
        return format!("{}{headline}\n{intro}{status}\n{score}", grid(view));
    }
    let mut out = format!("{intro}{status}\n{}", grid(view));
    if versus.placing.is_some() {
        let empty = (0..view.cells.len()).filter(|&at| view.cells[at] == Cell::Empty);
        let cells: Vec<String> = empty.map(|at| format!("{} {}", at / cols + 1, at % cols + 1)).collect();
        out += &say!(lang, "empty-cells", cells = cells.join(", "));
    } else {
        out += &headline;
    }
    out + "\n"
}

fn grid(view: &View) -> String {
    let cols = view.setup.size().cols();
    let is_numbered = view.setup.kind().pieces() == Pieces::Cards;
    let (width, margin) = if is_numbered { (4, "  ") } else { (6, "") };
    let rule = format!("{margin}{}+\n", format!("+{}", "-".repeat(width)).repeat(cols));
    let mut out = String::new();
    if is_numbered {
        out = format!(" {}\n", (1..=cols).map(|col| format!("{col:>5}")).collect::<String>());
    }
    for (row, number) in view.cells.chunks(cols).zip(1..) {
        out += &rule;
        out += &if is_numbered { format!("{number} ") } else { String::new() };
        for cell in row {
            let face = if *cell == Cell::FaceDown {
                "?".into()
            } else {
                cell.number().map(|n| n.to_string()).unwrap_or_default()
            };
            out += &format!("|{:>width$}", if face.len() < width { face + " " } else { face });
        }
        out += "|\n";
    }
    out + &rule
}

fn contest(Scoreboard { standings, headline, now, address, .. }: &Scoreboard, scene: Scene<'_>) -> String {
    let lang = scene.lang;
    let mut said = vec![lang.say(headline)];
    said.extend(standings.time_left(*now).map(|left| say!(lang, "time-left", time = countdown(left))));
    said.extend(standings.frozen.then(|| say!(lang, "frozen")));
    if standings.phase == Phase::Lobby {
        match address {
            Some(address) if standings.contest.is_for_bots() => {
                said.extend(Contest::bot_steps(address).iter().map(|step| lang.say(step)));
                said.extend(standings.contest.bot_commands());
            }
            Some(address) => said.extend([
                address.join(),
                say!(lang, "type-yes"),
                say!(lang, "fingerprint", fingerprint = &address.fingerprint),
            ]),
            None => {}
        }
        said.push(lang.say(&standings.attendance()));
        said.extend(
            (!standings.missing.is_empty())
                .then(|| format!("{} {}", lang.word("missing"), standings.missing.join(", "))),
        );
    }
    for pairing in &standings.pairings {
        let result = pairing.points().map(|[first, second]| format!(": {first}-{second}")).unwrap_or_default();
        said.push(lang.say(&pairing.lineup.title()) + &result);
    }
    said.join("\n") + "\n" + &table(&standings_table(standings), scene)
}
