//! The bot protocol: each line of words gets exactly one line back.

mod checking;
mod duel;
mod request;

use std::sync::Arc;

use checking::{Attempt, Upload};
use duel::Sparring;
pub use request::Request;

use crate::arena::Arena;
use crate::contests::{Attendee, Phase};
use crate::course::{Answer, Verdict};
use crate::error::{Error, ErrorKind, Result, error};
use crate::game::{Game, Move, Setup, View};
use crate::i18n::{Lang, Phrase, phrase, say};
use crate::link::{End, Gone, Idleness, Input, Line, Lines, Link, MAX_LINE};
use crate::people::Purpose;
use crate::plays::{Opponent, Place, Play, Proposal, Seat, Status, choose_opening, choose_puzzle};
use crate::store::ContestId;

const GREETING: &str = "recreo-bot 1\n";

/// The server that a bot plays on. With none, nothing is stored.
#[derive(Clone, Copy)]
pub struct Server<'a> {
    pub arena: &'a Arena,
    pub seat: &'a Seat,
}

enum Activity {
    Nothing,
    /// Offline, or on a seed that the bot chose.
    Practice(Game),
    Stored(Arc<Play>),
    Sparring(Sparring),
    Duel(Place),
    Exercise(Box<Attempt>),
}

struct Bot<'a> {
    server: Option<Server<'a>>,
    activity: Activity,
    /// Kept between a tournament's rounds, so that the bot is paired again.
    attendee: Option<Attendee>,
    /// The contest that it has played in. It is told when its run there is over, before it can begin another.
    running: Option<ContestId>,
    upload: Upload,
    /// The one that it signed in with, which must not be stored with its code.
    token: String,
    lang: Lang,
}

/// Speaks until `quit` or the end of input. An error is why it had to stop before that.
pub async fn converse(server: Option<Server<'_>>, link: &Link, lang: Lang) -> Result<Result<()>, Gone> {
    if let Some(Server { seat, .. }) = server {
        seat.identify(seat.actor(), Purpose::Bot);
    }
    let mut bot = Bot {
        server,
        activity: Activity::Nothing,
        attendee: None,
        running: None,
        upload: Upload::default(),
        token: String::new(),
        lang,
    };
    let mut lines = Lines::new(link.terminal.is_some());
    let mut out = String::from(GREETING);
    let mut idleness = server.map(|Server { arena, .. }| Idleness::new(&arena.clock, &arena.config.limits));
    loop {
        let request = match lines.next(&mut out, false) {
            Some(Line::Text(text)) => Request::parse(&text),
            Some(Line::TooLong) => Err(error!(TooLong, "line-too-long", max = MAX_LINE)),
            Some(Line::End(end)) => {
                link.print(&out).await?;
                if end == End::Eof
                    && let Some(verdict) = bot.give_up_try().await
                {
                    link.complain(&verdict).await?;
                }
                return Ok(if end == End::Flooded { Err(error!(Invalid, "input-flooded")) } else { Ok(()) });
            }
            None => {
                link.print(&std::mem::take(&mut out)).await?;
                match next_input(link, idleness.as_mut()).await {
                    Ok(input) => lines.feed(input),
                    Err(idle) => return Ok(Err(idle)),
                }
                continue;
            }
        };
        if let Some(Server { arena, .. }) = server {
            arena.pacer.turn().await;
        }
        if bot.may_wait_over(&request) {
            link.print(&std::mem::take(&mut out)).await?;
        }
        let answer = match request {
            Ok(Request::Quit) => return link.print(&(out + "bye\n")).await.map(Ok),
            Ok(request) => bot.answer(request).await,
            Err(refusal) => Err(refusal),
        };
        idleness.iter_mut().for_each(Idleness::reset);
        out += &answer.unwrap_or_else(|refusal| refused(&refusal, lang));
        out.push('\n');

        if bot.take_unsaved() {
            link.complain(&say!(lang, "result-unsaved")).await?;
        }
    }
}

async fn next_input(link: &Link, idleness: Option<&mut Idleness<'_>>) -> Result<Input> {
    let Some(idleness) = idleness else { return Ok(link.inbox.next().await) };
    tokio::select! {
        biased;
        input = link.inbox.next() => Ok(input),
        reason = idleness.run_out() => Err(reason),
    }
}

/// The codes are part of the protocol; the words after them are for people.
fn refused(refusal: &Error, lang: Lang) -> String {
    let code = match refusal.kind() {
        ErrorKind::NullMove => return "null".into(),
        ErrorKind::NeedsAccount => return format!("error token {}", lang.word("bot-needs-token")),
        ErrorKind::NotAdmitted => "token",
        ErrorKind::TooLong => "too-long",
        ErrorKind::NoGame => "no-game",
        ErrorKind::NoExercise => "quiz",
        ErrorKind::NotYet => "wait",
        ErrorKind::Finished => "finished",
        ErrorKind::NeedsServer => "offline",
        ErrorKind::IllegalMove => "illegal",
        ErrorKind::InvalidSize | ErrorKind::UnreadableSize => "size",
        ErrorKind::Usage | ErrorKind::UnknownGame => "syntax",
        _ => "refused",
    };
    format!("error {code} {}", lang.say(refusal).replace('\n', " "))
}

fn board(view: &View, is_over: bool) -> String {
    let size = view.setup.size();
    let status = if is_over { "over" } else { "playing" };
    let cells: Vec<String> = view.cells.iter().map(|cell| cell.code().to_string()).collect();
    format!("board {status} {} {} {} {} {}", view.score, view.moves, size.rows(), size.cols(), cells.join(" "))
}

fn game(setup: Setup) -> String {
    format!("game {} {}", setup.kind().id(), setup.mode().id())
}

impl<'a> Bot<'a> {
    fn online(&self) -> Result<Server<'a>> {
        self.server.ok_or_else(|| error!(NeedsServer, "bot-offline"))
    }

    /// Whether the answer may depend on someone else, so that earlier ones shouldn't wait with it.
    fn may_wait_over(&self, request: &Result<Request>) -> bool {
        matches!(self.activity, Activity::Duel(_)) || matches!(request, Ok(Request::New { .. } | Request::Contest(_)))
    }

    /// Asking for something else gives up a duel, where losing the connection doesn't.
    fn move_on(&mut self) {
        if let (Activity::Duel(Place { play, .. }), Some(Server { seat, .. })) = (&self.activity, self.server) {
            seat.quit(play);
            self.activity = Activity::Nothing;
        }
        self.attendee = None;
    }

    async fn new_duel(&mut self, proposal: Proposal) -> Result<()> {
        duel::require_tiles(&proposal)?;
        match self.server.filter(|_| proposal.seed.is_none()) {
            Some(server) => {
                self.set_up(Activity::Nothing)?;
                self.activity = Activity::Duel(duel::find(server, proposal).await?);
                Ok(())
            }
            None => self.set_up(Activity::Sparring(Sparring::begin(proposal).await?)),
        }
    }

    async fn enter(&mut self, contest: &str) -> Result<()> {
        let Server { arena, seat } = self.online()?;
        let room = arena.contests.named(&seat.actor(), contest).await?;
        let attendee = arena.contests.enter(seat, &room)?;
        if !matches!(&self.activity, Activity::Duel(place) if place.play.contest == Some(room.contest().id)) {
            self.move_on();
        }
        let attendee = self.attendee.insert(attendee);
        if let Phase::Countdown { until, .. } = room.published().phase {
            arena.clock.sleep_until(until).await;
        }
        if self.running == Some(room.contest().id)
            && let Some(end) = room.end_of_run(&seat.actor())
        {
            self.running = None;
            return Err(end);
        }
        let place = match arena.contests.start_play(seat, attendee).await {
            Err(refusal) if refusal.kind() == ErrorKind::Finished => {
                self.running = None;
                return Err(room.with_result(&seat.actor(), refusal.into_words()));
            }
            started => started?,
        };
        self.running = Some(room.contest().id);
        self.activity = if place.play.setup.is_duel() { Activity::Duel(place) } else { Activity::Stored(place.play) };
        Ok(())
    }

    async fn answer(&mut self, request: Request) -> Result<String> {
        if let (Request::New { .. } | Request::Puzzle { .. } | Request::Contest(_) | Request::GameOf(_), Some(server)) =
            (&request, self.server)
        {
            server.seat.actor().refuse_starter()?;
        }
        match request {
            // Offline, any token is taken, so that one program runs in both places.
            Request::Token(_) if self.server.is_none() => Ok("ok offline".into()),
            Request::Token(token) => {
                let Server { arena, seat } = self.online()?;
                let owner = seat.sign_in(arena.keys.prove_token(&token).await?, Purpose::Bot).await?;
                self.activity = Activity::Nothing;
                self.attendee = None;
                self.token = token;
                Ok(format!("ok {}", owner.name()))
            }
            Request::New { setup, seed, against } if setup.is_duel() => {
                self.new_duel(Proposal { seed, ..Proposal::new(setup, Opponent::parse(against.as_deref())) }).await?;
                self.show(false).await
            }
            Request::New { setup, seed, .. } => {
                self.move_on();
                match self.server.filter(|_| seed.is_none()) {
                    Some(Server { seat, .. }) => self.activity = Activity::Stored(seat.start(setup, None).await?.0),
                    None => self.set_up(Activity::Practice(Game::new(setup, choose_opening(setup, seed).await?)))?,
                }
                self.show(false).await
            }
            Request::Puzzle { setup, seed, level } => {
                self.move_on();
                match self.server.filter(|_| seed.is_none()) {
                    Some(Server { arena, seat }) => {
                        self.activity = Activity::Stored(arena.puzzles.start(seat, setup, Some(level), None).await?)
                    }
                    None => {
                        self.set_up(Activity::Practice(Game::new(setup, choose_puzzle(setup, level, seed).await?)))?
                    }
                }
                self.show(false).await
            }
            Request::Contest(name) => {
                self.enter(&name).await?;
                self.show(false).await
            }
            Request::Move(step) => {
                self.apply(step)?;
                self.show(false).await
            }
            Request::End => self.show(true).await,
            Request::Source(language, piece) => self.upload.add(language, &piece).map(|()| "ok".into()),
            Request::Exercise { exercise, seed } => {
                let mut source = self.upload.take();
                source.iter_mut().for_each(|source| source.remove_token(&self.token));
                let (attempt, question) = Attempt::begin(exercise, seed, source);
                self.set_up(Activity::Exercise(Box::new(attempt))).map(|()| question)
            }
            Request::Output(piece) => self.attempt()?.take_output(&piece).map(|()| "ok".into()),
            Request::Where => {
                Ok(format!("where {}", self.place().await?.map(|words| self.lang.say(&words)).unwrap_or_default())
                    .trim_end()
                    .into())
            }
            Request::Result(answer) => self.check(answer).await,
            Request::Who => Ok(match self.alias() {
                Some(alias) => format!("who account {}", say!(self.lang, "bot-is-account", alias = alias)),
                None if self.server.is_none() => format!("who offline {}", self.lang.word("bot-is-offline")),
                None => format!("who guest {}", self.lang.word("bot-is-guest")),
            }),
            Request::Game => {
                let setup = match &self.activity {
                    Activity::Practice(game) => game.view().setup,
                    Activity::Sparring(sparring) => sparring.setup(),
                    Activity::Stored(play) | Activity::Duel(Place { play, .. }) => play.setup,
                    _ => return Err(error!(NoGame, "bot-no-game")),
                };
                Ok(game(setup))
            }
            Request::GameOf(contest) => {
                let Server { arena, seat } = self.online()?;
                Ok(game(arena.contests.named(&seat.actor(), &contest).await?.contest().require_game()?))
            }
            Request::Quit => Ok("bye".into()),
        }
    }

    /// That of the account in whose name its results count.
    fn alias(&self) -> Option<String> {
        Some(self.server?.seat.actor().account()?.alias.clone())
    }

    /// In a contest, which of its games this is. In a duel, also who the opponent is.
    async fn place(&self) -> Result<Option<Phrase>> {
        let Some(Server { arena, seat }) = self.server else { return Ok(None) };
        let game = self
            .attendee
            .as_ref()
            .zip(seat.actor().id())
            .map(|(attendee, account)| attendee.room.place_of_game(account));
        let Activity::Duel(Place { play, side }) = &self.activity else { return Ok(game) };
        let Some(lineup) = arena.plays.lineup(play).await? else { return Ok(game) };
        let opponent = phrase!("bot-opponent", name = lineup.name(side.other()));
        Ok(Some(game.map_or(opponent.clone(), |game| phrase!("joined", first = game, second = opponent))))
    }

    fn attempt(&mut self) -> Result<&mut Attempt> {
        if let Activity::Exercise(attempt) = &mut self.activity {
            Ok(attempt)
        } else {
            Err(error!(NoExercise, "bot-no-exercise"))
        }
    }

    async fn check(&mut self, answer: Answer) -> Result<String> {
        let verdict = match self.attempt()?.answer(answer) {
            Ok(question) => return Ok(question),
            Err(verdict) => verdict,
        };
        let words = self.conclude(&verdict).await;
        let line = words.and_then(|words| Ok(self.attempt()?.verdict_line(&verdict, &words)));
        self.activity = Activity::Nothing;
        line
    }

    /// The input has ended in the middle of a try. Returns the verdict, if that makes one.
    async fn give_up_try(&mut self) -> Option<String> {
        let failure = self.attempt().ok()?.cut_short()?;
        let words = self.conclude(&Verdict::Failed(failure)).await.ok()?;
        Some(format!("\n{}\n{}", words.join("\n"), self.lang.word("checker-process-died")))
    }

    /// Stores the try, and returns its verdict in words.
    async fn conclude(&self, verdict: &Verdict) -> Result<Vec<String>> {
        let Activity::Exercise(attempt) = &self.activity else { return Err(Error::internal()) };
        let mut words = attempt.words(verdict, self.lang);
        let Some(Server { arena, seat }) = self.server.filter(|_| !attempt.is_practice) else { return Ok(words) };
        let failure = if let Verdict::Failed(failure) = verdict { Some(failure.clone()) } else { None };
        let has_passed = failure.is_none();
        let is_program = attempt.exercise.is_program();
        if is_program && has_passed && attempt.source.is_none() && self.alias().is_some() {
            return Err(error!(Invalid, "hand-in-needs-code"));
        }
        let timing = arena.coursework.record(&seat.actor(), attempt.exercise, failure, attempt.source.clone()).await?;
        match (self.alias(), &attempt.source) {
            (None, _) if has_passed => words.push(self.lang.word("checker-not-credited").into()),
            (Some(alias), Some(source)) if has_passed && is_program => {
                let at = arena.zone().deadline(arena.now());
                words.push(say!(self.lang, "program-receipt", alias = alias, at = at, receipt = source.receipt()));
            }
            _ => {}
        }
        words.extend(timing.and_then(|timing| timing.describe(arena.zone())).map(|note| self.lang.say(&note)));
        Ok(words)
    }

    fn set_up(&mut self, activity: Activity) -> Result<()> {
        if let Some(Server { arena, seat }) = self.server {
            arena.plays.require_player(&seat.actor())?;
            self.move_on();
            seat.sit(None);
        }
        self.activity = activity;
        Ok(())
    }

    fn apply(&mut self, step: Move) -> Result<()> {
        match (&mut self.activity, self.server) {
            (Activity::Practice(game), _) => Ok(game.apply(step)?),
            (Activity::Sparring(sparring), _) => sparring.apply(step),
            // After the bell the move doesn't count, and the answer is the board that did.
            (Activity::Stored(play) | Activity::Duel(Place { play, .. }), Some(server)) => {
                match server.seat.make(play, step) {
                    Err(refusal) if play.is_over() && refusal.kind() != ErrorKind::Forbidden => Ok(()),
                    outcome => outcome,
                }
            }
            _ => Err(error!(NoGame, "bot-no-game")),
        }
    }

    /// The board, after ending the game if asked to. A game that is over is put away.
    async fn show(&mut self, end: bool) -> Result<String> {
        let (view, is_over) = match (&mut self.activity, self.server) {
            (Activity::Practice(game), _) => (game.view(), end || game.is_over()),
            (Activity::Sparring(sparring), _) => sparring.board(end).await?,
            (Activity::Duel(place), Some(server)) => {
                if end {
                    server.seat.quit(&place.play);
                }
                duel::board(server, place).await?
            }
            (Activity::Stored(play), Some(Server { arena, seat })) => {
                if end {
                    seat.quit(play);
                }
                let is_over = play.is_over();
                seat.settle(play).await;
                (play.view(arena.now()).board, is_over)
            }
            _ => return Err(error!(NoGame, "bot-no-game")),
        };
        if is_over {
            self.activity = Activity::Nothing;
        }
        Ok(board(&view, is_over))
    }

    /// Whether the game just shown as over isn't on the disk yet. It is said once.
    fn take_unsaved(&self) -> bool {
        let Some(Server { seat, .. }) = self.server.filter(|_| matches!(self.activity, Activity::Nothing)) else {
            return false;
        };
        let is_unsaved = seat.play().is_some_and(|play| play.status() == Status::Unsaved);
        if is_unsaved {
            seat.sit(None);
        }
        is_unsaved
    }
}
