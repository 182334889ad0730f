//! The pieces that several pages of the desk share.

use std::collections::HashMap;

use maud::{Html, html};

use super::paths;
use super::request::Desk;
use crate::clock::{DAY, HOUR, MINUTE, Millis};
use crate::command::{Table, allowance_words};
use crate::contests::{Grade, Status};
use crate::game::View;
use crate::i18n::{Phrase, phrase, say};
use crate::plays::PastGame;
use crate::session::html::parts::board;
use crate::store::{Account, Member};
use crate::text;

/// A table with more rows than this gets a field to search it.
const LONG_TABLE: usize = 8;

/// A column's head, which sorts by that column.
pub fn head(words: &str) -> Html {
    html! { th scope="col" { button.sort type="button" { (words) } } }
}

pub fn number_head(words: &str) -> Html {
    html! { th.number scope="col" { button.sort type="button" { (words) } } }
}

pub fn card(title: &str, content: Html) -> Html {
    html! { section.card { h2 { (title) } (content) } }
}

pub fn empty(words: &str) -> Html {
    html! { p.empty-state { (words) } }
}

/// Each member's name. Namesakes get their id after it.
pub fn distinct_names<'a>(members: impl Iterator<Item = &'a Member> + Clone) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for member in members.clone() {
        *counts.entry(text::fold(member.name())).or_default() += 1;
    }
    let name = |member: &Member| match counts[&text::fold(member.name())] {
        1 => member.name().into(),
        _ => format!("{} ({})", member.name(), member.identity.student_id.as_ref().unwrap_or(&member.account.login)),
    };
    members.map(name).collect()
}

/// Everyone's board, or a blank for one who isn't playing.
pub fn wall(desk: &Desk, boards: &[(String, Option<View>)]) -> Html {
    html! {
        div.boards {
            @for (name, view) in boards {
                figure {
                    @match view {
                        Some(view) => (board(view)),
                        None => p.dim { (desk.word("desk-not-playing")) },
                    }
                    figcaption { (name) @if let Some(view) = view { " · " b { (view.score) } } }
                }
            }
        }
    }
}

impl Desk {
    /// `id` names it on its page, and `rows` is how many it has.
    pub fn table(&self, id: &str, title: &str, rows: usize, content: Html) -> Html {
        html! {
            @if rows > LONG_TABLE {
                input.search type="search" data-searches=(id) placeholder=(self.word("desk-search"))
                    aria-label=(say!(self.lang, "desk-search-in", table = title));
            }
            div.scroll id={ (id) "-scroll" } tabindex="0" role="region" aria-label=(title) {
                table id=(id) { (content) }
            }
        }
    }

    /// What a command lists.
    pub fn listing(&self, id: &str, title: &str, table: &Table) -> Html {
        let numeric = table.numeric_columns();
        let content = html! {
            thead { tr {
                @for (words, &is_number) in table.headings(self.lang).iter().zip(&numeric) {
                    (if is_number { number_head(words) } else { head(words) })
                }
            } }
            tbody {
                @for row in &table.rows {
                    tr { @for (value, &is_number) in row.iter().zip(&numeric) {
                        td.number[is_number] { (value.for_people(self.lang, self.arena().zone())) }
                    } }
                }
            }
        };
        self.table(id, title, table.rows.len(), content)
    }

    pub fn warnings(&self, warnings: impl IntoIterator<Item = Phrase>) -> Html {
        html! { @for warning in warnings { p.callout.warning { (self.say(&warning)) } } }
    }

    pub fn time(&self, at: Millis) -> Html {
        let zone = self.arena().zone();
        html! { time datetime=(zone.rfc3339(at)) { (zone.minute(at)) } }
    }

    pub fn last_seen(&self, account: &Account) -> String {
        let Some(at) = account.seen_at else {
            return if account.has_never_signed_in() { self.word("desk-seen-never") } else { "—" }.into();
        };
        self.say(&match (self.arena().now() - at).max(0) {
            age if age < HOUR => phrase!("desk-seen-minutes", count = (age / MINUTE).max(1)),
            age if age < DAY => phrase!("desk-seen-hours", count = age / HOUR),
            age => phrase!("desk-seen-days", count = age / DAY),
        })
    }

    pub fn status_words(&self, status: Status) -> String {
        self.word(&format!("value-{}", status.id())).into()
    }

    pub fn status(&self, status: Status) -> Html {
        html! { span class={ "status " (status.id()) } { (self.status_words(status)) } }
    }

    /// What a teacher has set for one student, with the reason.
    pub fn exceptions(&self, grade: &Grade) -> String {
        let reason = grade.ruling.iter().map(|ruling| ruling.reason.clone());
        let reason = reason.filter(|reason| !reason.is_empty());
        let allowed = allowance_words(grade.allowance, self.arena().zone());
        reason.chain(allowed.iter().map(|words| self.say(words))).collect::<Vec<_>>().join(" · ")
    }

    /// One person's, each with a link to its replay.
    pub fn past_games(&self, games: &[PastGame]) -> Html {
        const SHOWN: usize = 30;
        let title = self.word("desk-recent-games");
        let shown = if self.query("games").is_some() { games.len() } else { games.len().min(SHOWN) };
        let rows = html! {
            thead { tr {
                (head(self.word("field-game")))
                (number_head(self.word("field-score")))
                (number_head(self.word("field-moves")))
                (head(self.word("field-finished-at")))
            } }
            tbody {
                @for game in &games[..shown] {
                    tr {
                        td {
                            a href=(paths::game(game.play)) { (self.say(&game.setup.title())) }
                            @if game.voided { " " span.status.absent { (self.word("value-void")) } }
                        }
                        td.number { (game.score) }
                        td.number { (game.moves) }
                        td { (self.time(game.finished_at)) }
                    }
                }
            }
        };
        let content = html! {
            @if games.is_empty() {
                (empty(self.word("desk-no-games")))
            } @else {
                (self.table("games", title, shown, rows))
            }
            @if shown < games.len() {
                p { a href=(self.address_with("games", Some("all"))) { (self.word("do-older")) } }
            }
        };
        card(title, content)
    }
}
