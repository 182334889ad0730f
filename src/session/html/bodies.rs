//! Menus, questions and lists, as the buttons, fields and tables that a browser already understands.

use maud::{Html, html};

use super::boards;
use super::contest::Stage;
use super::parts::{board, command, logo, starter};
use crate::command::Value;
use crate::game::{Kind, Mode, Setup, Size};
use crate::i18n::{Lang, Phrase, phrase};
use crate::session::screen::{Body, Entry, Field, List, Question, Scene, Scoreboard, Text};

/// The latest scores that a chart shows.
const CHARTED: usize = 40;
const NARROWEST_CHART: usize = 12;
/// A longer one takes two columns where there is room.
const SHORT_MENU: usize = 7;

const NARROW_COLUMNS: usize = 3;

pub fn class(body: &Body) -> &'static str {
    match body {
        Body::Board(_) | Body::Lesson(_) => "playing",
        Body::Contest(Scoreboard { address: Some(_), .. }) => "projected",
        Body::List(_) | Body::Wall(_) | Body::Contest(_) => "wide",
        _ => "narrow",
    }
}

/// Such a line only repeats its button where there is no keyboard.
fn names_a_key(words: &Phrase) -> bool {
    [phrase!("press-for-coach"), phrase!("press-for-debrief"), phrase!("press-for-next-board")].contains(words)
}

/// In a browser, a line that names a key names its button instead.
fn for_a_finger(words: &Phrase) -> Phrase {
    words.reworded(match words.key() {
        "press-for-house" => "tap-for-house",
        "press-for-challenge" => "tap-for-challenge",
        "press-for-next-contest" => "tap-for-next-contest",
        key => key,
    })
}

pub fn texts(texts: &[Text], lang: Lang) -> Html {
    html! {
            @for text in texts {
                @match text {
                    Text::Plain(words) => p.keys[names_a_key(words)] { (lang.say(&for_a_finger(words))) },
                    Text::Good(words) => p.good.keys[names_a_key(words)] { (lang.say(&for_a_finger(words))) },
                    Text::Bad(words) => p.bad { (lang.say(words)) },
                    Text::Code(code) if code.starts_with("http") => p { a href=(code) target="_blank" { (code) } },
                    Text::Code(code) => p { (command(code)) },
                    Text::Link { words, path } => p { a.button href=(path) { (lang.say(words)) } },
                    Text::Block(lines) => pre tabindex="0" { (lines.join("\n")) },
                    Text::Starter { name, text, takes_token } => (starter(name, text, *takes_token, lang)),
    }
            }
        }
}

pub fn body(scene: Scene<'_>, filled: Option<&str>) -> Html {
    let Scene { screen, lang, zone, .. } = scene;
    let intro = html! { div.intro { (texts(&screen.intro, lang)) } };
    match &screen.body {
        Body::Prose => intro,
        Body::Home(entries) => html! { p.logo { (logo()) } (intro) (home(entries, lang)) },
        Body::Menu(items) => html! {
            (intro)
            div.menu.long[items.len() > SHORT_MENU] {
                @for (at, item) in items.iter().enumerate() {
                    // A form's line is a label and its value.
                    @match lang.say(item).split_once(": ") {
                        Some((label, value)) => (option(at, html! { small { (label) ": " } (value) })),
                        None => (option(at, html! { (lang.say(item)) })),
                    }
                }
            }
        },
        Body::Games(mode) => games(*mode, lang),
        Body::HowTo(setup) => html! { p { (lang.say(&setup.how_to())) } p.dim { (lang.word("web-how-to-move")) } },
        Body::Ask(asked) => html! { (intro) (question(asked, filled, lang)) },
        Body::Size => html! { (intro) (size(lang)) },
        // Only staff paste a list, and in a browser they have the desk.
        Body::Paste => intro,
        Body::List(rows) => html! { (intro) (list(rows, scene)) },
        Body::Board(shown) => boards::game(shown, &intro, lang),
        Body::Lesson(shown) => boards::lesson(shown, &intro, &texts(shown.caption.as_slice(), lang), lang),
        Body::Contest(Scoreboard { standings, now, viewer, address, .. }) => {
            let stage = Stage { standings, now: *now, lang, zone, address: address.as_deref(), viewer: *viewer };
            html! { (intro) (stage.markup()) }
        }
        Body::Wall(desks) => html! {
            (intro)
            div.wall {
                @for (name, view) in desks {
                    figure {
                        figcaption { (name) @if let Some(view) = view { " " b { (view.score) } } }
                        @if let Some(view) = view { (board(view)) }
                    }
                }
            }
        },
    }
}

fn option(at: usize, words: Html) -> Html {
    let key = (at < 9).then_some(at + 1);
    html! {
        button data-pick=(at) data-key=[key] {
            span { (words) } @if let Some(key) = key { kbd aria-hidden="true" { (key) } }
        }
    }
}

fn home(entries: &[Entry], lang: Lang) -> Html {
    html! {
        div.menu {
            @for (at, Entry { key, label, detail }) in entries.iter().enumerate() {
                button.calling[detail.is_some()] data-pick=(at) data-key=(key) {
                    span { (lang.say(label)) @if let Some(detail) = detail { " " small { (lang.say(detail)) } } }
                    kbd aria-hidden="true" { (key.to_ascii_uppercase()) }
                }
            }
        }
    }
}

fn games(mode: Mode, lang: Lang) -> Html {
    let described = |kind: Kind| {
        let how_to = Setup::standard(kind).in_mode(mode).map(|setup| lang.say(&setup.how_to())).unwrap_or_default();
        html! { (lang.say(&kind.title())) " " small { (how_to) } }
    };
    html! {
        div.menu { @for (at, kind) in Kind::with_mode(mode).into_iter().enumerate() { (option(at, described(kind))) } }
    }
}

/// Nothing typed here is left for the next person at this computer.
fn question(Question { prompt, field, default }: &Question, filled: Option<&str>, lang: Lang) -> Html {
    let kind = match field {
        Field::Text => "text",
        Field::Secret => "password",
    };
    html! {
        form autocomplete="off" {
            label {
                (lang.say(prompt))
                input type=(kind) value=[filled] placeholder=[default] autocomplete="off" autocapitalize="off"
                    autocorrect="off" spellcheck="false" maxlength="1000";
            }
            button.main { (lang.word("web-accept")) }
        }
    }
}

fn size(lang: Lang) -> Html {
    let side = |label: &str, most: u8, usual: usize| {
        html! {
            label {
                (lang.word(label)) select {
                    @for count in 1..=most { option selected[usize::from(count) == usual] { (count) } }
                }
            }
        }
    };
    html! {
        form {
            (side("web-rows", Size::MAX_ROWS, Size::DEFAULT.rows()))
            (side("web-columns", Size::MAX_COLS, Size::DEFAULT.cols()))
            button.main { (lang.word("web-accept")) }
        }
    }
}

fn chart(scores: &[u32]) -> Html {
    let latest = &scores[scores.len().saturating_sub(CHARTED)..];
    let best = latest.iter().copied().max().unwrap_or(0).max(1);
    html! {
        svg.chart viewBox={ "0 0 " (latest.len().max(NARROWEST_CHART)) " " (best) } preserveAspectRatio="none"
            aria-hidden="true" {
            @for (at, score) in latest.iter().enumerate() { rect x=(at) y=(best - score) width="0.8" height=(score) {} }
        }
    }
}

fn list(list: &List, Scene { lang, zone, .. }: Scene<'_>) -> Html {
    let table = &list.table;
    let numeric = list.table.numeric_columns();
    let cells: Vec<Vec<String>> =
        table.rows.iter().map(|row| row.iter().map(|value| value.for_people(lang, zone)).collect()).collect();
    let filled: Vec<usize> = (0..numeric.len()).filter(|&at| cells.iter().any(|row| !row[at].is_empty())).collect();
    let headings = table.headings(lang);
    // A phone has no room for these.
    let is_extra = |at: usize| {
        // In a ranking, the time is what breaks a tie.
        if table.fields[at] == "time" && table.fields[0] == "rank" {
            return false;
        }
        filled
            .iter()
            .skip(NARROW_COLUMNS)
            .any(|&late| late == at && !(table.is_grid() && matches!(table.rows[0][at], Value::Mark(_))))
            || at > 0 && matches!(table.rows[0][at], Value::Time(_))
    };
    html! {
        @if let Some(tab) = list.tabs.get(list.tab) {
            div.tabs {
                button data-act="do-previous" data-key="ArrowLeft" aria-label=(lang.word("do-previous")) { "‹" }
                h2 { (lang.say(tab)) }
                button data-act="do-next" data-key="ArrowRight" aria-label=(lang.word("do-next")) { "›" }
            }
        }
        @if list.chart.len() > 1 { (chart(&list.chart)) }
        @if !cells.is_empty() {
            div.sheet tabindex="0" {
                table.rows.marks[table.is_grid()] {
                    thead {
                        tr {
                            @for &at in &filled {
                                @if headings[at].is_empty() {
                                    td {}
                                } @else {
                                    th.number[numeric[at]].extra[is_extra(at)] scope="col" { (headings[at]) }
                                }
                            }
                        }
                    }
                    tbody {
                        @for (index, row) in cells.iter().enumerate() {
                            tr.mine[list.mine.contains(&index)] data-pick=[list.pickable.then_some(index)] {
                                @for &at in &filled {
                                    td.number[numeric[at]].extra[is_extra(at)] {
                                        @if let (Value::Mark(status), true) = (&table.rows[index][at], table.is_grid()) {
                                            span class={ "is-" (status.css_class()) } role="img" aria-label=(row[at]) {
                                                (status.symbol(true))
                                            }
                                        } @else if list.pickable && at == filled[0] {
                                            button { (row[at]) }
                                        } @else {
                                            (row[at])
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
