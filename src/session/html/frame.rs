//! A whole screen, as the frame that the page is sent.

use std::mem::{Discriminant, discriminant};

use maud::{Html, html};
use serde::Serialize;

use super::input::Messages;
use super::slid::SlidFrame;
use super::{boards, bodies};
use crate::i18n::{Lang, Phrase, phrase};
use crate::session::screen::{Action, Body, Heard, Scene, Screen, Text};
use crate::session::surround::Surround;

/// In bytes.
const USUAL_SLID_FRAME: usize = 1000;

/// What makes a screen another one, whose buttons mean other things.
#[derive(PartialEq)]
struct Identity {
    title: Phrase,
    kind: Discriminant<Body>,
    prompt: Option<Phrase>,
    keys: Vec<char>,
    takes_moves: bool,
    is_over: bool,
}

impl Identity {
    fn of(Screen { title, body, .. }: &Screen) -> Self {
        let prompt = match body {
            Body::Ask(question) => Some(question.prompt.clone()),
            Body::Menu(items) if items.len() == 2 => items.first().cloned(),
            _ => None,
        };
        let keys =
            if let Body::Home(entries) = body { entries.iter().map(|entry| entry.key).collect() } else { Vec::new() };
        let takes_moves = matches!(body, Body::Board(board) if board.letters.is_some());
        let is_over = matches!(body, Body::Board(board) if board.is_over);
        Self { title: title.clone(), kind: discriminant(body), prompt, keys, takes_moves, is_over }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Farewell {
    /// The page forgets who was here, unless they only finished the one game that it was opened for.
    Left,
    /// The page forgets who was here.
    Dismissed,
    /// Their account goes on in another session, which may be in another tab.
    Replaced,
    /// The page comes back by itself when the server does.
    Stopping,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SignedInBy {
    Pass,
    Password,
}

/// `assets/connection.js` reads it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    screen: u64,
    title: String,
    lang: Lang,
    /// For a screen reader.
    spoken: String,
    html: String,
    signed_in_by: Option<SignedInBy>,
    waits_with_pass: bool,
    /// What to say if the session is gone when the page comes back.
    if_lost: String,
    asks_for_pass: bool,
    remember: bool,
    end: Option<Farewell>,
    leads_to: Option<String>,
}

/// A frame's JSON.
pub enum Drawn {
    Whole(Vec<u8>),
    /// What moves have changed since the last whole one.
    Slid(Vec<u8>),
}

/// The last whole frame, if it showed a sliding board and no notice.
struct LastBoard {
    surround: Surround,
    intro: Vec<Text>,
    /// The frame's `screen`, `signed_in_by`, `remember` and `waits_with_pass`.
    session: (u64, Option<SignedInBy>, bool, bool),
}

#[derive(Default)]
pub struct HtmlRenderer {
    messages: Messages,
    shown: Option<Identity>,
    number: u64,
    last_board: Option<LastBoard>,
    /// What the question's field holds at first.
    filled: Option<String>,
    /// Whether the student has asked the browser to keep their pass.
    pub remembers: bool,
    /// Whether a pass's session has been left at a contest past the idle limit.
    pub waits_with_pass: bool,
    /// What becomes of a guest's game if they don't come back in time.
    pub if_lost: Option<Phrase>,
    /// Where the browser goes once this session ends.
    pub leads_to: Option<String>,
}

impl HtmlRenderer {
    pub fn new(remembers: bool) -> Self {
        Self { remembers, ..Self::default() }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.messages.feed(bytes);
    }

    fn turn_to(&mut self, screen: &Screen) {
        let identity = Some(Identity::of(screen));
        if self.shown != identity {
            self.shown = identity;
            self.number += 1;
            self.filled = None;
        }
    }

    pub fn fill_in(&mut self, screen: &Screen, text: &str) {
        self.turn_to(screen);
        self.filled = Some(text.into());
    }

    pub fn hear(&mut self, screen: &Screen) -> Option<Heard> {
        self.turn_to(screen);
        self.messages.next(screen, self.number)
    }

    pub fn draw(&mut self, scene: Scene<'_>, signed_in_by: Option<SignedInBy>, farewell: Option<Farewell>) -> Drawn {
        let Scene { screen, notices, lang, .. } = scene;
        self.turn_to(screen);
        self.remembers &= signed_in_by == Some(SignedInBy::Pass);
        let spoken = spoken(scene);
        let if_lost = self.if_lost.as_ref().map(|words| lang.say(words)).unwrap_or_default();
        let is_quiet = notices.is_empty() && farewell.is_none();
        let session = (self.number, signed_in_by, self.remembers, self.waits_with_pass);
        if let Some(last) = &self.last_board
            && is_quiet
            && last.session == session
            && last.intro == screen.intro
            && let Some(board) = last.surround.board_in(scene)
        {
            return Drawn::Slid(to_json(&SlidFrame::of(board, spoken, if_lost, lang), USUAL_SLID_FRAME));
        }
        let surround = if is_quiet { Surround::of(scene) } else { None };
        self.last_board = surround.map(|surround| LastBoard { surround, intro: screen.intro.clone(), session });
        let frame = Frame {
            screen: self.number,
            title: lang.say(&screen.title),
            lang,
            spoken,
            html: self.page(scene, farewell).into_string(),
            signed_in_by,
            asks_for_pass: matches!(&screen.body, Body::Ask(question) if question.prompt == phrase!("ask-pass")),
            waits_with_pass: self.waits_with_pass && farewell.is_none(),
            if_lost,
            remember: self.remembers,
            end: farewell,
            leads_to: self.leads_to.clone(),
        };
        Drawn::Whole(to_json(&frame, frame.html.len() * 3 / 2))
    }

    fn page(&self, scene: Scene<'_>, farewell: Option<Farewell>) -> Html {
        let Scene { screen, notices, lang, viewer, .. } = scene;
        let is_live = farewell.is_none();
        // Letters are a terminal's worry: here the arrows, W A S D and a finger all move.
        let actions = screen.actions.iter().copied().filter(|action| is_live && *action != Action::LETTERS);
        let (back, mut others): (Vec<_>, Vec<_>) = actions.partition(|action| *action == Action::BACK);
        if matches!(&screen.body, Body::List(list) if !list.tabs.is_empty()) {
            // They stand beside the tab's name.
            others.retain(|action| ![Action::PREVIOUS, Action::NEXT].contains(action));
        }
        let entries = if let Body::Home(entries) = &screen.body { &entries[..] } else { &[] };
        let is_in_the_menu = |action: &Action| entries.iter().any(|entry| entry.key == action.key);
        html! {
            header.bar {
                @for action in back {
                    button.back data-act=(action.label) data-key="Escape" aria-label=(lang.word(action.label)) { "←" }
                }
                h1 tabindex="-1" { (lang.say(&screen.title)) }
                @if is_live { span.viewer { (viewer) } }
                @if is_live {
                    button.language data-language data-key="F2" lang=(lang.other().id()) {
                        (lang.word("other-language"))
                    }
                }
            }
            main class={ "screen " (bodies::class(&screen.body)) } {
                div.notices { (bodies::texts(notices, lang)) }
                (bodies::body(scene, self.filled.as_deref()))
                div.actions {
                    @for action in others { (button(action, is_in_the_menu(&action), lang)) }
                    @if !is_live && farewell != Some(Farewell::Stopping) {
                        a.button.main href={ "/play?lang=" (lang.id()) } { (lang.word("web-start-again")) }
                    }
                }
            }
        }
    }
}

fn spoken(Scene { screen, notices, lang, .. }: Scene<'_>) -> String {
    let mut spoken: Vec<String> = notices.iter().map(|notice| notice.words(lang)).collect();
    if let Body::Board(board) = &screen.body {
        spoken.extend(boards::spoken(board, lang));
        if board.view.moves_left.is_none() || board.is_over {
            spoken.extend(screen.intro.iter().map(|text| text.words(lang)));
        }
    }
    spoken.join(" ")
}

fn to_json(frame: &impl Serialize, likely_size: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(likely_size);
    // Writing to memory can't fail.
    let _ = serde_json::to_writer(&mut bytes, frame);
    bytes
}

fn button(Action { key, label }: Action, is_hidden: bool, lang: Lang) -> Html {
    // Tab belongs to the browser.
    let (name, shown) = match key {
        Action::ESCAPE => (Some("Escape".into()), "Esc".into()),
        Action::ENTER => (Some("Enter".into()), "Enter".into()),
        Action::TAB => (None, String::new()),
        '←' => (Some("ArrowLeft".into()), key.to_string()),
        '→' => (Some("ArrowRight".into()), key.to_string()),
        key => (Some(key.to_string()), key.to_uppercase().to_string()),
    };
    html! {
        button.main[key == Action::ENTER || key == 'n'] data-act=(label) data-key=[&name] hidden[is_hidden]
            data-leaves[key == Action::ESCAPE && label != Action::EXIT.label] {
            (lang.word(label))
            @if name.is_some() { kbd aria-hidden="true" { (shown) } }
        }
    }
}
