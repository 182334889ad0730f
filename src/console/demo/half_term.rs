//! An invented class's last six weeks, played through the services on a clock that is moved by hand.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::lesson::likely_moves;
use crate::address::Ports;
use crate::arena::Arena;
use crate::classes::ClassSettings;
use crate::classes::roster::Hints;
use crate::clock::{Clock, DAY, HOUR, MINUTE, Millis};
use crate::config::Config;
use crate::contests::{Case, ColumnRef, Control, GradingEdit, Mark, NewContest, Room, Timing};
use crate::course::dice;
use crate::course::{Answer, Checker, Exercises, LADDER, Verdict};
use crate::error::Result;
use crate::game::{Kind, Setup};
use crate::i18n::say;
use crate::people::{Actor, Guesser, Label, Login, NewUser, Password, Purpose, codes};
use crate::plays::Seat;
use crate::server::open_arena;
use crate::store::{Allowance, Folder, Member, Role, Rule};

/// Of the class, and of its live contest.
pub const NAME: &str = "demo";
pub const TEACHER: &str = "demo";
const WEEKS: usize = 6;
/// The moves that earn the top grade.
const TARGET: usize = 50;

/// Places in the list, from 0, of those who give the desk something to show.
const NEVER_COMES: usize = 0;
const DROPS_OUT: usize = 5;
const IS_ILL: usize = 9;
const IS_MARKED: usize = 12;

struct Term {
    arena: Arc<Arena>,
    teacher: Actor,
    students: Vec<Member>,
}

/// Returns the teacher's password.
pub async fn invent(folder: &Folder, config: &Config) -> Result<String> {
    let today = Clock::default().now();
    let clock = Clock::manual(today - 7 * DAY * WEEKS as Millis);
    let _lock = folder.try_lock()?;
    let (arena, _) = open_arena(folder.clone(), config.clone(), clock.clone(), Ports::as_set(config)).await?;
    let password = codes::draw(3);
    let term = Term::begin(arena, &password).await?;
    for week in 1..=WEEKS {
        term.hold_contest(week).await?;
        clock.advance(if week < WEEKS { 7 * DAY } else { 5 * DAY });
    }
    term.set_homework(today).await?;
    term.arena.close().await.map(|()| password)
}

impl Term {
    async fn begin(arena: Arc<Arena>, password: &str) -> Result<Self> {
        let lang = arena.config.language;
        let password = Some(Password::parse(password)?);
        let new = NewUser { login: Login::parse(TEACHER)?, role: Role::Admin, alias: None, keys: Vec::new(), password };
        let (account, _) = arena.accounts.add(&Actor::Console, new).await?;
        let proof = arena.gate.vouch_for(&Actor::Console, account.id).await?;
        let teacher = arena.seat(Guesser::default()).sign_in(proof, Purpose::Passing).await?;
        arena.classes.create(&teacher, Label::parse(NAME)?, None).await?;
        arena.amendments.settle(&teacher, NAME, ClassSettings { scale: Some(10.0), shows_grades: None }).await?;
        let mut list = String::from("id,first name,last name\n");
        for (number, (given, family)) in
            lang.word("demo-given-names").split(' ').zip(lang.word("demo-family-names").split(' ')).enumerate()
        {
            list += &format!("demo{:03},{given},{family}\n", number + 1);
        }
        let students = arena.imports.import(&teacher, NAME, list.into(), Hints::default(), false).await?.members;
        Ok(Self { arena, teacher, students })
    }

    async fn seat(&self, place: usize) -> Result<Seat> {
        let seat = self.arena.seat(Guesser::default());
        let proof = self.arena.gate.vouch_for(&Actor::Console, self.students[place].account.id).await?;
        seat.sign_in(proof, Purpose::Person).await.map(|_| seat)
    }

    /// A race of the usual game, in which each move is a point.
    async fn create(
        &self,
        name: String,
        timing: Timing,
        weight: f64,
        exercises: Option<Exercises>,
    ) -> Result<Arc<Room>> {
        let offered = self.arena.creator.offer(&self.teacher, NAME.into()).await?;
        let rule = Some(if exercises.is_some() { Rule::Standard } else { Rule::Target(TARGET as f64) });
        let grading = GradingEdit { rule, weight: Some(weight), ..offered.grading };
        let setup = Setup::standard(Kind::default());
        let new =
            NewContest { name: Label::parse(&name)?, setup, rounds: Some(1), timing, grading, exercises, ..offered };
        self.arena.creator.create(&self.teacher, new).await
    }

    /// Everyone has a level of their own, and the class gets better with the weeks.
    async fn play(&self, room: &Arc<Room>, places: impl Iterator<Item = usize>, week: usize) -> Result<()> {
        let sit = async |place: usize| {
            let seat = self.seat(place).await?;
            let attendee = self.arena.contests.enter(&seat, room)?;
            let play = self.arena.contests.start_play(&seat, &attendee).await?.play;
            Ok::<_, crate::error::Error>((
                seat,
                attendee,
                play,
                20 + place * 7 % 17 + 2 * week + rand::random_range(0..8),
            ))
        };
        let players = try_join_all(places.map(sit)).await?;
        for turn in 0..=TARGET + 10 {
            self.arena.clock.advance(900);
            for (seat, _, play, moves) in players.iter().filter(|(_, _, play, _)| !play.is_over()) {
                let tries = likely_moves(&play.view(self.arena.now()).board, 0.0, &mut Vec::new());
                if turn == *moves || !tries.into_iter().any(|step| seat.make(play, step).is_ok()) {
                    seat.quit(play);
                }
            }
        }
        Ok(())
    }

    async fn hold_contest(&self, week: usize) -> Result<()> {
        let arena = &self.arena;
        let lang = arena.config.language;
        let weight = if week == WEEKS / 2 { 2.0 } else { 1.0 };
        let room = self.create(say!(lang, "demo-week", number = week), Timing::Live(5 * MINUTE), weight, None).await?;
        arena.contests.control(&self.teacher, &room, Control::Start { countdown: 0 }).await?;
        let is_away = |place: usize| {
            place == NEVER_COMES
                || place == DROPS_OUT && week + 2 > WEEKS
                || place == IS_ILL && week == 2
                || place == 14 + week && week < 4
        };
        self.play(&room, (0..self.students.len()).filter(|&place| !is_away(place)), week).await?;
        if !room.has_ended() {
            arena.contests.control(&self.teacher, &room, Control::End).await?;
        }
        let (index, mark, reason) = match week {
            2 => (IS_ILL, Mark::Excused, lang.word("demo-excuse")),
            4 => (IS_MARKED, Mark::Grade(9.0), lang.word("demo-mark")),
            _ => return Ok(()),
        };
        let student = &self.students[index];
        let column = ColumnRef::new(room, student.class);
        arena.grade_items.set_mark(&self.teacher, &column, &student.account.login, (mark, None), reason).await.map(drop)
    }

    async fn set_homework(&self, today: Millis) -> Result<()> {
        let arena = &self.arena;
        let lang = arena.config.language;
        let zone = arena.zone();
        let soon = Timing::Homework(crate::clock::end_of_minute(today + 20 * HOUR));
        let room = self.create(lang.word("homework").into(), soon, 1.0, None).await?;
        self.play(&room, (0..self.students.len()).filter(|place| place % 6 != 0 && *place != DROPS_OUT), WEEKS).await?;
        let later = Allowance { due: Some(zone.end_of_day_after(today, 4)), ..Allowance::default() };
        arena
            .exceptions
            .allow(Case { actor: &self.teacher, room: &room, login: &self.students[6].account.login }, later)
            .await?;
        let next_week = Timing::Homework(zone.end_of_day_after(today, 6));
        self.create(lang.word("do-exercises").into(), next_week, 1.0, Some(Exercises::parse("1-4")?)).await?;
        try_join_all((1..self.students.len()).map(|place| self.do_exercises(place))).await.map(drop)
    }

    /// Some pass a few. Some then fail the next, and two of those fail it often.
    async fn do_exercises(&self, place: usize) -> Result<()> {
        let seat = self.seat(place).await?;
        let passed = place * 3 % 7;
        for exercise in &LADDER[..passed] {
            self.arena.coursework.record(&seat.actor(), exercise, None, None).await?;
        }
        let failures = if place % 7 == 3 && place < 14 { 4 } else { u64::from(place.is_multiple_of(4)) };
        for seed in 0..failures {
            let mut checker = Checker::new(LADDER[passed], dice(seed));
            if let Some(Verdict::Failed(failure)) =
                std::iter::repeat_with(|| checker.answer(Answer::Crash)).flatten().next()
            {
                self.arena.coursework.record(&seat.actor(), LADDER[passed], Some(failure), None).await?;
            }
        }
        Ok(())
    }
}
