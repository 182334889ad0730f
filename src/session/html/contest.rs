//! A contest's stage: on the web's projector, and on a player's own screen.

use maud::{Html, html};

use super::parts::{board, command, how_to_join, tile_class};
use super::{debrief, duels};
use crate::address::Address;
use crate::clock::{Millis, SECOND, Zone, countdown};
use crate::contests::{Phase, Standing, Standings, Still};
use crate::i18n::{Lang, say};
use crate::store::{AccountId, Contest};

/// A projector shows this many rows at a time, each page for this long.
const PAGE_ROWS: usize = 10;
const PAGE_TIME: Millis = 8 * SECOND;
/// More winners than this stand in two rows, with smaller names.
const ROOMY_PODIUM: usize = 3;

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub standings: &'a Standings,
    pub now: Millis,
    pub lang: Lang,
    pub zone: Zone,
    /// Set on a projector, which tells the room how to join.
    pub address: Option<&'a Address>,
    pub viewer: Option<AccountId>,
}

/// One board of a bot's game that is being played back.
pub fn still(Still { headline, view, caption }: &Still, contest: &str, lang: Lang) -> Html {
    html! {
        div.stage.reel {
            section.summary {
                h1 { (lang.say(headline)) " · " (contest) }
                (board(view))
                p.headline { (lang.say(caption)) }
            }
        }
    }
}

impl Stage<'_> {
    pub fn markup(self) -> Html {
        let Self { standings, now, lang, .. } = self;
        let Standings { contest, phase, frozen, rows, .. } = standings;
        if let Some(step) = &standings.debrief {
            return debrief::stage(step, &contest.name, now, lang);
        }
        let on_podium = standings.on_podium(now);
        let is_waiting = matches!(phase, Phase::Lobby | Phase::Countdown { round: 1, .. });
        let shows_pairings = phase.open_round().is_some() && !standings.pairings.is_empty();
        html! {
            div.stage.split[!is_waiting && rows.len() > on_podium].final[on_podium > 0] {
                section.summary {
                    @if self.address.is_some() { h1 { (contest.name) " · " (lang.say(&contest.title())) } }
                    p.headline { (lang.say(&standings.headline(self.zone))) }
                    @if let Some(means) = standings.class_means(now) {
                        p.headline { (say!(lang, "class-means", means = means)) }
                    }
                    @if *frozen { p.frozen { (lang.word("frozen-short")) } }
                    @if let Some(left) = standings.time_left(now) {
                        p.clock.urgent[phase.open_round().is_some() && left <= 10 * SECOND] role="timer" {
                            (countdown(left))
                        }
                    }
                    @if *phase == Phase::Lobby {
                        (self.lobby())
                    } @else if !phase.has_ended() {
                        (self.for_latecomers())
                    }
                    @if on_podium > 0 { (self.podium(&rows[..on_podium])) }
                    @if shows_pairings { (duels::top_boards(&standings.pairings, lang)) }
                    div.leaders {
                        @for row in rows {
                            @if let Some(view) = &row.board { figure { (board(view)) figcaption { (row.player) } } }
                        }
                    }
                    @if rows.is_empty() && !is_waiting { p.dim { (lang.say(&standings.why_empty())) } }
                }
                @if shows_pairings { (duels::pairings(&standings.pairings, lang)) } @else { (self.ranking(on_podium)) }
            }
        }
    }

    fn lobby(self) -> Html {
        let Self { standings, lang, address, .. } = self;
        html! {
            @match address {
                Some(address) if standings.contest.is_for_bots() => {
                    @for step in Contest::bot_steps(address) { p.small { (lang.say(&step)) } }
                    @for line in standings.contest.bot_commands() { p { (command(&line)) } }
                }
                Some(address) => { (how_to_join(address, lang)) }
                None => {}
            }
            p.count { (lang.say(&standings.attendance())) }
            @if !standings.missing.is_empty() {
                p.small { b { (lang.word("missing")) } " " (standings.missing.join(", ")) }
            }
        }
    }

    fn for_latecomers(self) -> Html {
        let Some(address) = self.address else { return html! {} };
        let contest = &self.standings.contest;
        html! {
            p.small { code { (contest.join_command(address)) } }
            @if let Some(url) = address.play().filter(|_| !contest.is_for_bots()) {
                p.small { code { (Address::short(&url)) } }
            }
            p.small.dim { (self.lang.say(&self.standings.attendance())) }
        }
    }

    fn is_mine(self, row: &Standing) -> bool {
        self.viewer.is_some_and(|viewer| row.accounts.contains(&viewer))
    }

    /// What orders equal scores.
    fn tiebreak(self, row: &Standing) -> Html {
        html! {
            @if let Some(points) = row.opponents {
                small.dim.tiebreak { (self.lang.word("lane-opponents")) " " (points) }
            }
            @if let Some(time) = row.time_shown() { small.dim.tiebreak { (time) } }
        }
    }

    /// Each stage begins with the leaders. A break has one turn for each page, and otherwise they get every other turn.
    fn page(self, pages: usize) -> usize {
        let Standings { phase, revealed_at, break_length, .. } = *self.standings;
        let time = match phase {
            Phase::Countdown { until, .. } => {
                let gone = (break_length - (until - self.now)).max(0);
                return (gone * pages as Millis / break_length.max(1)).min(pages as Millis - 1) as usize;
            }
            Phase::Ended { at } => self.now - revealed_at.unwrap_or(at).max(at),
            phase => phase.left(self.now).unwrap_or(self.now),
        };
        let turn = (time / PAGE_TIME).unsigned_abs() as usize;
        if pages == 1 || turn.is_multiple_of(2) { 0 } else { 1 + turn / 2 % (pages - 1) }
    }

    /// On a projector, the rows that aren't on this turn's page are hidden. A phone shows them all.
    fn ranking(self, on_podium: usize) -> Html {
        let rows = &self.standings.rows;
        let veiled = self.standings.veiled(self.now);
        let pages = (rows.len() - on_podium).div_ceil(PAGE_ROWS).max(1);
        let page = if veiled > 0 { 0 } else { self.page(pages) };
        html! {
            ol.standings {
                @for (index, row) in rows.iter().enumerate().skip(on_podium) {
                    @let is_waiting = self.address.is_some() && (index - on_podium) / PAGE_ROWS != page;
                    @if index < veiled {
                        li.dim.waiting[is_waiting] { span.rank { (index + 1) } span.name { "? ? ?" } }
                    } @else {
                        li.mine[self.is_mine(row)].waiting[is_waiting] data-row=(row.player) {
                            span class={ "rank r" (if row.score > 0.0 { row.rank } else { 0 }) } { (row.rank) }
                            span.name {
                                (row.player)
                                progress max=(rows[0].score.max(1.0)) value=(row.score) aria-hidden="true" {}
                            }
                            b { (row.score) }
                            (self.tiebreak(row))
                            @if let Some(tile) = row.largest_tile {
                                span class={ "tile " (tile_class(tile)) } { (tile) }
                            }
                        }
                    }
                }
            }
        }
    }

    /// One step for each rank, with everyone who shares it.
    fn podium(self, rows: &[Standing]) -> Html {
        html! {
            ol.podium.crowded[rows.len() > ROOMY_PODIUM] {
                @for equals in rows.chunk_by(|one, next| one.rank == next.rank) {
                    @let first = &equals[0];
                    li class={ "p" (first.rank) } {
                        @for row in equals { span.name.mine[self.is_mine(row)] { (row.player) } }
                        b { (first.score) } (self.tiebreak(first))
                        span class={ "step r" (first.rank) } { (first.rank) }
                    }
                }
            }
        }
    }
}
