//! The flow's side of a connection: show a screen, and wait for what the person does or for news.

use super::summons::Summons;
use std::pin::{Pin, pin};
use std::time::Duration;

use super::attention::Attention;
use super::html::{Drawn, Farewell, HtmlRenderer, SignedInBy};
use super::plain::Plain;
use super::screen::{Body, Heard, Intent, Letters, Scene, Screen, Text};
use super::tui::{Look, Tui, to_ascii};
use crate::address::url_path;
use crate::arena::Arena;
use crate::error::{Error, ErrorKind, Result, error};
use crate::game::Mode;
use crate::i18n::{Lang, phrase};
use crate::link::{Browser, End, Gone, Idleness, Input, KEY_WAIT, Link};
use crate::people::{Actor, Purpose, takeover};
use crate::plays::Seat;
use crate::store::{PlayId, Preferences};

/// Why a page ended early.
#[derive(Debug)]
pub enum Exit {
    /// The person went back. The page above goes on.
    Back,
    /// The page above says why, and goes on.
    Refused(Error),
    /// The person left, or their connection did.
    Left,
    /// The session is over, for this reason.
    Dismissed(Error),
}

pub type Flow<T = ()> = Result<T, Exit>;

impl From<Error> for Exit {
    fn from(refusal: Error) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Gone> for Exit {
    fn from(_: Gone) -> Self {
        Self::Left
    }
}

enum Face {
    Full(Tui),
    Plain(Plain),
    Page(HtmlRenderer),
}

pub struct Ui<'a> {
    pub arena: &'a Arena,
    pub seat: &'a Seat,
    pub lang: Lang,
    pub letters: Letters,
    /// The last game that this person finished here, for the coach.
    pub last_play: Option<PlayId>,
    /// What a stranger's client called them. It is often a real name, so it is only ever suggested.
    pub ssh_user: String,
    /// The modes whose guide this person has been offered here.
    pub guided: Vec<Mode>,
    pub attention: Attention,
    pub summons: Summons,
    link: &'a Link,
    face: Face,
    /// Shown until the next key, or printed once.
    notices: Vec<Text>,
    idleness: Idleness<'a>,
}

impl<'a> Ui<'a> {
    pub fn new(arena: &'a Arena, seat: &'a Seat, link: &'a Link, lang: Lang, plain: bool) -> Self {
        let face = match &link.terminal {
            _ if let Some(browser) = &link.browser => Face::Page(HtmlRenderer::new(browser.remembers)),
            Some(terminal) if !plain && !["dumb", "unknown"].contains(&terminal.name.as_str()) => {
                Face::Full(Tui::new(terminal))
            }
            terminal => Face::Plain(Plain::new(terminal.is_some())),
        };
        let letters = Letters::Unchosen;
        let notices = Vec::new();
        let idleness = Idleness::new(&arena.clock, &arena.config.limits);
        let attention = Attention::new(&arena.config.limits, arena.now());
        Self {
            arena,
            seat,
            lang,
            letters,
            last_play: None,
            ssh_user: String::new(),
            guided: Vec::new(),
            attention,
            summons: Summons::default(),
            link,
            face,
            notices,
            idleness,
        }
    }

    pub fn actor(&self) -> Actor {
        self.seat.actor()
    }

    /// Makes this connection the person's own, taking over from any older one.
    pub fn sit_down(&self, actor: Actor) {
        self.seat.identify(actor, Purpose::Person);
    }

    pub fn is_plain(&self) -> bool {
        matches!(self.face, Face::Plain(_))
    }

    pub fn is_browser(&self) -> bool {
        self.link.browser.is_some()
    }

    /// Whether a password may be asked for.
    pub fn is_private(&self) -> bool {
        self.link.browser.as_ref().is_none_or(|browser| browser.is_private)
    }

    pub fn browser(&self) -> Option<&'a Browser> {
        self.link.browser.as_deref()
    }

    /// Whether the browser keeps the student's pass when it is closed.
    pub fn remembers_pass(&mut self) -> Option<&mut bool> {
        if let Face::Page(page) = &mut self.face { Some(&mut page.remembers) } else { None }
    }

    /// Ends a browser's session, and sends it to the desk with the same sign-in.
    pub async fn lead_to_desk(&mut self, page: Option<String>) -> Flow {
        let secret = self.arena.desk_sign_ins.issue_link(&self.actor(), None).await?;
        if let Face::Page(face) = &mut self.face {
            let next = page.map(|page| format!("?next={}", url_path(&page))).unwrap_or_default();
            face.leads_to = Some(format!("/desk/enter/{secret}{next}"));
        }
        Err(Exit::Left)
    }

    pub fn look(&self) -> Look {
        match &self.face {
            Face::Full(tui) => tui.look(),
            Face::Plain(_) | Face::Page(_) => Look::Ascii,
        }
    }

    pub fn set_look(&mut self, look: Look) {
        if let Face::Full(tui) = &mut self.face {
            tui.set_look(look);
        }
    }

    /// Takes on an account's look and letters. Its language is the caller's business, since `--lang` overrides it.
    pub fn adopt(&mut self, chosen: &Preferences) {
        let letters = Letters::CHOICES.into_iter().find(|(_, id)| chosen.letters.as_deref() == Some(id));
        self.letters = letters.map_or(Letters::Unchosen, |(letters, _)| letters);
        if let Some(look) = chosen.look.as_deref().and_then(Look::parse) {
            self.set_look(look);
        }
    }

    /// A guest's choice lasts as long as the connection, and so does one that can't be stored.
    pub async fn remember(&self, chosen: Preferences) {
        let _ = Box::pin(self.arena.accounts.set_preferences(&self.actor(), chosen)).await;
    }

    pub async fn switch_language(&mut self) {
        self.lang = self.lang.other();
        self.remember(Preferences { language: Some(self.lang), ..Preferences::default() }).await;
    }

    pub fn notify(&mut self, notice: Text) {
        self.notices.push(notice);
    }

    /// Puts text into a question's field, to be corrected. A secret is typed afresh, and so is a line in line mode.
    pub fn fill_in(&mut self, screen: &Screen, text: &str) {
        match &mut self.face {
            _ if !matches!(&screen.body, Body::Ask(question) if !question.is_secret()) => {}
            Face::Full(tui) => tui.fill_in(screen, text),
            Face::Page(page) => page.fill_in(screen, text),
            Face::Plain(_) => {}
        }
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Ends a page's early exit here, unless it ends the session. `None` if the page didn't finish.
    pub fn recover<T>(&mut self, outcome: Flow<T>) -> Flow<Option<T>> {
        match outcome {
            Ok(value) => return Ok(Some(value)),
            Err(Exit::Back) => {}
            Err(Exit::Refused(refusal)) => self.notify(refusal.into()),
            Err(exit) => return Err(exit),
        }
        Ok(None)
    }

    pub async fn next(&mut self, screen: &Screen) -> Flow<Intent> {
        self.next_or(screen, std::future::pending()).await
    }

    /// Like [`Self::next`], but [`Intent::Refresh`] when `news` resolves first.
    pub async fn next_or(&mut self, screen: &Screen, news: impl Future<Output = ()> + Send) -> Flow<Intent> {
        self.converse(screen, pin!(news)).await
    }

    /// Like [`Self::next_or`], but line mode asks nothing and reads nothing until the news has come.
    pub async fn sit_through(&mut self, screen: &Screen, news: impl Future<Output = ()> + Send) -> Flow<Intent> {
        if !self.attention.allows(screen) {
            self.require_owner().await?;
        }
        let Face::Plain(plain) = &mut self.face else { return self.next_or(screen, news).await };
        plain.tell(Scene { screen, notices: &self.notices, lang: self.lang, zone: self.arena.zone(), viewer: "" });
        self.notices.clear();
        self.show(screen).await?;
        news.await;
        Ok(Intent::Refresh)
    }

    /// Shows a screen for a moment, while any keys wait. Line mode skips it.
    pub async fn flash(&mut self, screen: &Screen, time: Duration) -> Flow {
        if !self.is_plain() {
            self.show(screen).await?;
            tokio::time::sleep(time).await;
        }
        Ok(())
    }

    /// Full screen handles every key that has arrived before it draws; line mode prints before every line.
    async fn converse(
        &mut self,
        screen: &Screen,
        mut news: Pin<&mut (dyn Future<Output = ()> + Send)>,
    ) -> Flow<Intent> {
        if !self.attention.allows(screen) {
            self.require_owner().await?;
        }
        if !self.is_private() && matches!(&screen.body, Body::Ask(question) if question.is_secret()) {
            return Err(error!(Forbidden, "no-passwords-here").into());
        }
        loop {
            let heard = match &mut self.face {
                Face::Page(page) => page.hear(screen),
                Face::Full(tui) => tui.hear(screen, self.lang),
                Face::Plain(plain) => {
                    let scene =
                        Scene { screen, notices: &self.notices, lang: self.lang, zone: self.arena.zone(), viewer: "" };
                    let heard = plain.hear(scene);
                    self.notices.clear();
                    heard
                }
            };
            let Some(heard) = heard else {
                self.show(screen).await?;
                if self.listen(screen, news.as_mut()).await? {
                    continue;
                }
                return Ok(Intent::Refresh);
            };
            // Keys that have piled up must not keep this thread from other sessions.
            tokio::task::coop::consume_budget().await;
            self.notices.clear();
            match heard {
                Heard::Intent(intent) => return Ok(intent),
                Heard::Nothing => {}
                Heard::Hint(hint) => self.notify(Text::Bad(hint)),
                Heard::OtherLanguage => {
                    self.switch_language().await;
                    return Ok(Intent::Refresh);
                }
                Heard::Goodbye => return Err(Exit::Left),
            }
        }
    }

    async fn show(&mut self, screen: &Screen) -> Result<(), Gone> {
        self.draw(screen, None).await
    }

    async fn draw(&mut self, screen: &Screen, farewell: Option<Farewell>) -> Result<(), Gone> {
        let actor = self.seat.actor();
        let zone = self.arena.zone();
        let viewer = if self.seat.purpose() == Purpose::Person { actor.name() } else { "" };
        let scene = Scene { screen, notices: &self.notices, lang: self.lang, zone, viewer };
        let is_attended = !self.attention.is_unattended();
        if let Some(browser) = &self.link.browser {
            *browser.viewer.lock() = if is_attended { actor.clone() } else { Actor::Public };
            if actor.pass().is_none() {
                browser.latch.unlock();
            }
        }
        match &mut self.face {
            Face::Full(tui) => self.link.send(tui.draw(scene).into_bytes()).await,
            Face::Page(page) => {
                let way = if actor.pass().is_some() { SignedInBy::Pass } else { SignedInBy::Password };
                let is_signed_in = is_attended && actor.id().is_some();
                page.waits_with_pass = !is_attended && actor.pass().is_some() && self.attention.contest.is_some();
                page.if_lost = match &screen.body {
                    Body::Board(board) if actor.id().is_none() && board.letters.is_some() && board.duel.is_none() => {
                        let is_own = self.seat.play().is_some_and(|play| !play.is_over()) && board.view.moves > 0;
                        is_own.then(|| phrase!("guest-game-recorded", name = actor.name(), score = board.view.score))
                    }
                    _ => None,
                };
                match page.draw(scene, is_signed_in.then_some(way), farewell) {
                    Drawn::Whole(frame) => self.link.send(frame).await,
                    Drawn::Slid(frame) => self.link.amend(frame).await,
                }
            }
            Face::Plain(plain) => self.link.print(&plain.take_output()).await,
        }
    }

    /// Waits for input and returns `true`, or for news and returns `false`.
    async fn listen(&mut self, screen: &Screen, news: Pin<&mut (dyn Future<Output = ()> + Send)>) -> Flow<bool> {
        let is_mid_key = matches!(&self.face, Face::Full(tui) if tui.is_mid_key());
        // Line mode doesn't print a list again, so its rows must keep the numbers that were printed.
        let holds_still = self.is_plain() && !screen.patient && matches!(screen.body, Body::List(_));
        let clock = &self.arena.clock;
        let leaves_at = self.attention.runs_out_at();
        let is_watched = screen.patient && leaves_at.is_some() && self.actor().id().is_some();
        let may_be_called = self.summons.applies_to(screen);
        let input = tokio::select! {
            biased;
            input = self.link.inbox.next() => Some(input),
            () = async { Box::pin(clock.sleep_until(leaves_at.unwrap_or(0))).await }, if is_watched => {
                self.leave_unattended(screen);
                return Ok(true);
            }
            reason = self.idleness.run_out(), if !screen.patient => return Err(Exit::Dismissed(reason)),
            () = async { Box::pin(tokio::time::sleep(KEY_WAIT)).await }, if is_mid_key => None,
            call = async { Box::pin(self.summons.call(self.seat.actor())).await }, if may_be_called => {
                self.notices.push(Text::Good(call));
                return Ok(true);
            }
            () = news, if !is_mid_key && !holds_still => {
                if screen.patient {
                    self.idleness.reset();
                }
                return Ok(false);
            }
        };
        if let Some(Input::Bytes { .. }) = input {
            let now = clock.now();
            if leaves_at.is_some_and(|at| now >= at) && self.actor().id().is_some() {
                self.leave_unattended(screen);
            }
            self.attention.note_key(now);
        }
        if screen.patient || matches!(input, Some(Input::Bytes { .. })) {
            self.idleness.reset();
        }
        match (&mut self.face, input) {
            (_, Some(Input::End(End::Flooded))) => return Err(Exit::Dismissed(error!(Invalid, "input-flooded"))),
            (Face::Full(_) | Face::Page(_), Some(Input::End(_))) => return Err(Exit::Left),
            (Face::Page(page), Some(Input::Bytes { bytes, .. })) => page.feed(&bytes),
            (Face::Page(_), _) => {}
            (Face::Full(tui), Some(Input::Bytes { bytes, pause })) => tui.feed(&bytes, pause),
            (Face::Full(tui), Some(Input::Resize(window))) => tui.resize(window),
            (Face::Full(tui), None) => tui.stop_waiting_for_key(),
            (Face::Plain(plain), input) => input.into_iter().for_each(|input| plain.feed(input)),
        }
        Ok(true)
    }

    /// How the session ends when its owner doesn't come back.
    pub fn idled_out(&self) -> Exit {
        Exit::Dismissed(self.idleness.reason())
    }

    fn leave_unattended(&mut self, screen: &Screen) {
        self.attention.leave_at(screen);
        self.notify(phrase!("left-unattended").into());
    }

    /// Gives the terminal back as it was found, and prints the `reason` and `last` where they stay in view.
    pub async fn close(&mut self, reason: Option<Error>, last: Option<&Screen>) -> Result<(), Gone> {
        let (mut plain, is_ascii) = match std::mem::replace(&mut self.face, Face::Plain(Plain::new(false))) {
            Face::Plain(plain) => (plain, false),
            page @ Face::Page(_) => {
                let farewell = match reason.as_ref().map(Error::kind) {
                    Some(ErrorKind::Unavailable) => Farewell::Stopping,
                    Some(_) if reason == Some(takeover()) => Farewell::Replaced,
                    Some(_) => Farewell::Dismissed,
                    None => Farewell::Left,
                };
                self.face = page;
                self.notices = reason.map(Text::from).into_iter().collect();
                let goodbye = Screen::new(phrase!("title-home"), Body::Prose);
                return self.draw(last.unwrap_or(&goodbye), Some(farewell)).await;
            }
            Face::Full(mut tui) => {
                self.link.send(tui.leave().into()).await?;
                self.notices.clear();
                (Plain::new(true), tui.look() == Look::Ascii)
            }
        };
        self.notices.extend(reason.map(Text::from));
        let text = plain.farewell(&self.notices, last, self.lang, self.arena.zone());
        self.link.print(&if is_ascii { text.chars().map(to_ascii).collect() } else { text }).await
    }
}
