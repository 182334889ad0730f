//! Bar charts in SVG, each with its table behind it. They stretch sideways, and their text keeps its size.

use maud::{Html, html};

use super::request::Desk;
use crate::clock::date_of;
use crate::contests::{Distribution, Gradebook, TermRow};
use crate::plays::Week;
use crate::text;

const HEIGHT: f64 = 190.0;
const TOP: f64 = 20.0;
const BASE: f64 = 166.0;
/// With more bars than this, their labels would run into each other.
const MOST_LABELS: usize = 12;

/// About how many letters fit across a chart, on each width of screen.
const LETTERS: [(&str, usize); 2] = [("on-laptop", 66), ("on-phone", 34)];

struct Bar {
    label: String,
    value: Option<f64>,
    /// What it is compared with, as a line across it.
    mark: Option<f64>,
}

struct Chart<'a> {
    title: &'a str,
    /// The heads of the labels, the values and any marks.
    heads: Vec<&'a str>,
    bars: Vec<Bar>,
    top: f64,
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

impl Chart<'_> {
    fn y(&self, value: f64) -> f64 {
        (BASE - (BASE - TOP) * (value / self.top).clamp(0.0, 1.0)).round()
    }

    fn picture(&self) -> Html {
        let count = self.bars.len() as f64;
        let x = |at: usize, within: f64| percent((at as f64 + within) / count);
        let has_labels = self.bars.len() <= MOST_LABELS;
        html! {
            svg.chart width="100%" height=(HEIGHT) role="img" aria-label=(self.title) {
                @for y in [TOP, (TOP + BASE) / 2.0, BASE] { line.rule x1="0" x2="100%" y1=(y) y2=(y) {} }
                @if !has_labels { text.label.top x="0" y=(TOP - 5.0) { (self.top) } }
                @for (at, bar) in self.bars.iter().enumerate() {
                    @if let Some(value) = bar.value {
                        @let y = self.y(value).min(BASE - 1.0);
                        rect x=(x(at, 0.2)) width=(percent(0.6 / count)) y=(y) height=(BASE - y) rx="3" {
                            title { (bar.label) ": " (value) }
                        }
                    }
                    @if let Some(mark) = bar.mark {
                        line.mark x1=(x(at, 0.1)) x2=(x(at, 0.9)) y1=(self.y(mark)) y2=(self.y(mark)) {}
                    }
                    @if has_labels {
                        @if let Some(value) = bar.value {
                            text.value x=(x(at, 0.5)) y=(self.y(value) - 6.0) { (value) }
                        }
                        @for (width, letters) in LETTERS {
                            text class={ "label " (width) } x=(x(at, 0.5)) y=(HEIGHT - 6.0) {
                                (shortened(bar.label.trim_end_matches('+'), (letters / self.bars.len()).max(4)))
                            }
                        }
                    }
                }
            }
        }
    }

    fn markup(&self, desk: &Desk) -> Html {
        let has_marks = self.heads.len() > 2;
        let number = |value: Option<f64>| html! { td.number { @if let Some(value) = value { (value) } @else { "—" } } };
        html! {
            (self.picture())
            @if has_marks { p.key { span.key-bar { (self.heads[1]) } span.key-mark { (self.heads[2]) } } }
            details.behind {
                summary { (desk.word("desk-as-table")) }
                table {
                    thead {
                        tr {
                            @for (at, head) in self.heads.iter().enumerate() {
                                th.number[at > 0] scope="col" { (head) }
                            }
                        }
                    }
                    tbody {
                        @for bar in &self.bars {
                            tr {
                                th scope="row" { (bar.label) } (number(bar.value)) @if has_marks { (number(bar.mark)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn distribution(desk: &Desk, distribution: &Distribution) -> Html {
    let bar = |(from, count): (f64, u32)| Bar { label: format!("{from}+"), value: Some(count.into()), mark: None };
    let bars: Vec<Bar> = distribution.bands().into_iter().map(bar).collect();
    let top = bars.iter().filter_map(|bar| bar.value).fold(1.0, f64::max);
    Chart {
        title: desk.word("desk-distribution"),
        heads: vec![desk.word("field-grade"), desk.word("field-students")],
        bars,
        top,
    }
    .markup(desk)
}

/// One for each contest that counts. Nothing, until two do.
fn by_contest(term: &Gradebook, values: impl Fn(usize) -> (Option<f64>, Option<f64>)) -> Option<Vec<Bar>> {
    let counted: Vec<usize> = (0..term.columns.len()).filter(|&at| term.columns[at].sheet.is_counted()).collect();
    let bar = |&at: &usize| {
        let label = term.columns[at].title();
        let (value, mark) = values(at);
        Bar { label, value, mark }
    };
    (counted.len() > 1).then(|| counted.iter().map(bar).collect())
}

/// Contests are often numbered, so the end of a name tells most.
fn shortened(name: &str, room: usize) -> String {
    if text::width(name) <= room {
        return name.into();
    }
    format!("{}{}", text::clip(name, room - 1), text::tail(name, 1))
}

pub fn class_means(desk: &Desk, term: &Gradebook) -> Option<Html> {
    let bars = by_contest(term, |at| (term.mean(at), None))?;
    let heads = vec![desk.word("field-contest"), desk.word("field-mean")];
    Some(Chart { title: desk.word("desk-means"), heads, bars, top: term.scale }.markup(desk))
}

pub fn student_term(desk: &Desk, term: &Gradebook, row: &TermRow) -> Option<Html> {
    let bars = by_contest(term, |at| (term.shown(&row.grades[at]), term.mean(at)))?;
    let heads = vec![desk.word("field-contest"), desk.word("field-grade"), desk.word("desk-class-mean")];
    Some(Chart { title: desk.word("desk-their-term"), heads, bars, top: term.scale }.markup(desk))
}

/// Mistakes in a hundred decisions, week by week. `None` until a game has held a decision.
pub fn progress(desk: &Desk, weeks: &[Week]) -> Option<Html> {
    let bar = |week: &Week| {
        let month_and_day = date_of(week.monday).split_once('-')?.1.to_owned();
        Some(Bar { label: month_and_day, value: Some(week.mistakes_in_a_hundred()?.into()), mark: None })
    };
    let bars: Vec<Bar> = weeks.iter().filter_map(bar).collect();
    let top = bars.iter().filter_map(|bar| bar.value).reduce(f64::max)?.max(1.0);
    let title = desk.word("desk-mistakes-by-week");
    let chart = Chart { title, heads: vec![desk.word("field-week"), desk.word("field-mistakes")], bars, top };
    Some(html! { p.dim { (title) } (chart.markup(desk)) })
}
