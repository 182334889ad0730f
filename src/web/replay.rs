//! A finished game's page, and the boards that it plays.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::Path;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use maud::{Html, html};
use serde_json::{Value, json};

use super::api;
use super::page::Visit;
use crate::background;
use crate::error::{Result, error};
use crate::game::Side;
use crate::game::{Cell, Pieces};
use crate::i18n::{Lang, phrase, say};
use crate::people::Actor;
use crate::plays::Replay;
use crate::session::html::parts::{board, face};

const FRAMES_A_PAGE: usize = 200;
const MISTAKES_LINKED: usize = 30;

async fn load(visit: &Visit, play: &str) -> Result<Replay> {
    visit
        .arena()
        .replays
        .open(&Actor::Public, play.parse().map_err(|_| error!(NotFound, "no-such-play", play = play))?)
        .await
}

/// With no JavaScript it shows the last board, or the one that `?move=` names.
pub async fn page(visit: Visit, Path(play): Path<String>) -> Response {
    let mut replay = match load(&visit, &play).await {
        Ok(replay) => replay,
        Err(refusal) => return visit.refuse(refusal),
    };
    let title = visit.lang.say(&replay.title());
    let frames = format!("/api/replays/{}", replay.play);
    visit.frame(&title, "", false, &html! { h1 { (title) } (player(&visit, &mut replay, &frames)) })
}

/// The board and its controls. `frames` is where its script gets the moves.
pub fn player(visit: &Visit, replay: &mut Replay, frames: &str) -> Html {
    replay.seek(visit.get("move").and_then(|number| number.parse().ok()).unwrap_or(usize::MAX));
    let lang = visit.lang;
    let view = replay.board();
    let position = replay.position();
    let step_to = |position: usize| visit.with("move", Some(&position.to_string()));
    html! {
            section #replay data-frames={ (frames) "?lang=" (lang.id()) } {
                p #words.small { (words(replay, lang)) }
    p {
                    span hidden[replay.duel.is_some()] { (lang.word("fact-score")) " " b #score { (view.score) } " · " }
                    (lang.word("fact-step")) " " b #position { (position) } "/" (replay.moves())
                }
                (board(&view))
                p #mistake.shown[replay.shows_mistake()] { (lang.word("replay-mistake")) }
                div.filters #steps {
                    a href=(step_to(0)) { (lang.word("web-from-start")) }
                    a href=(step_to(position.saturating_sub(1))) { (lang.word("do-previous")) }
                    a href=(step_to(position + 1)) { (lang.word("do-next")) }
                }
                div #controls hidden {
                    input #seek type="range" min="0" max=(replay.moves()) aria-label=(lang.word("fact-step"));
                    button #previous { (lang.word("do-previous")) }
                    button #toggle data-play=(lang.word("do-play")) data-pause=(lang.word("do-pause")) {}
                    button #next { (lang.word("do-next")) }
                    select #speed aria-label=(lang.word("fact-speed")) {
                        @for speed in ["0.5", "1", "2", "4", "16"] {
                            option value=(speed) selected[speed == "1"] { "×" (speed) }
                        }
                    }
                }
                p.dim.small {
                    @if replay.setup.kind().pieces() == Pieces::Tiles { (lang.word("legend-tiles")) " · " }
                    @if !replay.is_marked {

                    } @else if replay.mistakes().is_empty() {
                        (lang.word("web-no-mistakes"))
                    } @else {
                        (lang.word("web-mistakes-at")) " "
                    }
                    @for number in replay.mistakes().iter().take(MISTAKES_LINKED) {
                        a.mistake href=(step_to(*number as usize)) data-move=(number) { (number) } " "
                    }
                }
            }
            script type="module" src="/assets/replay.js" {}
        }
}

/// In a duel, each side's pairs and whose turn it is. Who won is said only at the end.
fn words(replay: &Replay, lang: Lang) -> String {
    let (Some(lineup), Some(duel)) = (&replay.duel, replay.board().duel) else { return String::new() };
    let mut parts = Vec::new();
    if let Some(pairs) = duel.pairs {
        let held =
            |side| format!("{}: {}", lang.say(&lineup.name(side)), say!(lang, "pairs-held", pairs = pairs[side]));
        parts.extend(Side::BOTH.map(held));
    }
    let outcome = lineup.outcome().filter(|_| replay.position() == replay.moves());
    parts.push(lang.say(&outcome.unwrap_or_else(|| phrase!("turn-of", name = lineup.name(duel.to_move)))));
    parts.join(" · ")
}

/// A replay as a JSON array. Each frame holds only the cells that changed, as index, class and text.
struct Frames {
    replay: Replay,
    shown: Vec<Cell>,
    next: usize,
    lang: Lang,
}

impl Frames {
    /// `None` at the end.
    fn next_page(mut self) -> Option<(String, Self)> {
        let mut page = String::new();
        let last = self.replay.moves();
        for position in (self.next..=last).take(FRAMES_A_PAGE) {
            self.replay.seek(position);
            let view = self.replay.board();
            let changed = view.cells.iter().enumerate().filter(|(at, cell)| self.shown.get(*at) != Some(*cell));
            let cells: Value = changed
                .map(|(at, &cell)| (at, face(cell)))
                .map(|(at, (class, text))| json!([at, class, text]))
                .collect();
            let wait = self.replay.pause();
            let mistake = self.replay.shows_mistake();
            let words = words(&self.replay, self.lang);
            let frame =
                json!({ "score": view.score, "wait": wait, "mistake": mistake, "words": words, "cells": cells });
            page +=
                &format!("{}{frame}{}", if position == 0 { "[" } else { "," }, if position == last { "]" } else { "" });
            self.shown = view.cells;
            self.next = position + 1;
        }
        (!page.is_empty()).then_some((page, self))
    }
}

/// A game may be long, so its frames are made in the background and streamed.
pub async fn frames(visit: Visit, Path(play): Path<String>) -> Response {
    match load(&visit, &play).await {
        Ok(replay) => frames_of(replay, visit.lang),
        Err(refusal) => api::refuse(&visit, &refusal),
    }
}

pub fn frames_of(replay: Replay, lang: Lang) -> Response {
    let frames = Frames { replay, shown: Vec::new(), next: 0, lang };
    let pages = stream::unfold(frames, async |frames| {
        background::in_bulk(background::run(move || frames.next_page())).await.ok()?
    });
    api::json(Body::from_stream(pages.fuse().map(Ok::<_, Infallible>)))
}
