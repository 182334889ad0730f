//! Getting better: one's mistakes as questions, the weeks that show it, and the guides that one has had.

use std::collections::{BTreeMap, HashMap};

use super::journal::catch_up;
use super::parts::is_readable;
use crate::background;
use crate::classes::{members_by_name, taught_class};
use crate::clock::{Clock, Day, Zone, weekday};
use crate::error::Result;
use crate::game::{Direction, Mode, Position, Symmetry, View};
use crate::people::{Actor, Sight};
use crate::store::{AccountId, ContestId, Db, Member, MistakeId, Store};

const QUESTIONS_AT_ONCE: u32 = 20;
const LATELY_DAYS: Day = 7;

/// A mistake that has come back, turned or mirrored.
pub struct Question {
    pub id: MistakeId,
    pub position: Position,
}

impl Question {
    pub fn new(id: MistakeId, position: &Position) -> Self {
        Self { id, position: position.turned(Symmetry::drawn(rand::random())) }
    }
}

#[derive(Default)]
pub struct Week {
    pub monday: Day,
    /// Without puzzles.
    pub games: u32,
    pub decisions: u32,
    pub mistakes: u32,
    pub puzzles: u32,
    pub solved: u32,
}

impl Week {
    /// `None` with no decision.
    pub fn mistakes_in_a_hundred(&self) -> Option<u32> {
        (100 * self.mistakes + self.decisions / 2).checked_div(self.decisions)
    }
}

/// What a student has done by their own choice in the last week.
pub struct Effort {
    pub member: Member,
    pub puzzles: u32,
    pub mistakes: u32,
}

pub struct Practice {
    store: Store,
    clock: Clock,
    zone: Zone,
}

impl Practice {
    pub fn new(store: Store, clock: Clock, zone: Zone) -> Self {
        Self { store, clock, zone }
    }

    fn today(&self) -> Day {
        self.zone.day(self.clock.now())
    }

    /// Reviews the actor's new games, and returns whether there were any. It can be dropped at any time.
    pub async fn catch_up(&self, actor: &Actor) -> Result<bool> {
        catch_up(&self.store, actor.require_account()?.id).await
    }

    /// Among the games that have been reviewed.
    pub async fn count_due(&self, actor: &Actor) -> Result<u32> {
        let Some(account) = actor.id() else { return Ok(0) };
        let today = self.today();
        self.store.read(move |db| db.count_due_mistakes(account, today)).await
    }

    /// The next few that are due.
    pub async fn questions(&self, actor: &Actor) -> Result<Vec<Question>> {
        let account = actor.require_account()?.id;
        let today = self.today();
        let due = self.store.list(move |db| db.due_mistakes(account, today, QUESTIONS_AT_ONCE)).await?;
        let mut questions = Vec::new();
        for mistake in due {
            let board = View::of_tiles(mistake.setup, &mistake.grid);
            let position = background::run(move || Position::judge(&board)).await?;
            questions.extend(position.map(|position| Question::new(mistake.id, &position)));
        }
        Ok(questions)
    }

    /// It is stored before the answer is shown. A guest's, or one to another's mistake, changes nothing.
    pub async fn answer(&self, actor: &Actor, question: &Question, chosen: Direction) -> Result<()> {
        let Some(account) = actor.id() else { return Ok(()) };
        let is_right = !question.position.is_mistake(chosen);
        let (id, today) = (question.id, self.today());
        self.store.write(move |db| db.answer_mistake(account, id, is_right, today)).await
    }

    /// The actor's own, or those of a student whom they manage. The oldest comes first.
    pub async fn weeks(&self, actor: &Actor, login: Option<String>) -> Result<Vec<Week>> {
        let reader = actor.clone();
        let find = move |db: &Db<'_>| match login {
            Some(login) => Ok(reader.own_or_helped(db, Some(&login))?.id),
            None => Ok(reader.require_account()?.id),
        };
        let account = self.store.read(find).await?;
        catch_up(&self.store, account).await?;
        let (reader, zone) = (actor.clone(), self.zone);
        self.store.list(move |db| weeks_of(db, &reader, account, zone)).await
    }

    /// Every student of the class, by family name.
    pub async fn efforts(&self, actor: &Actor, class: &str) -> Result<Vec<Effort>> {
        let (teacher, class) = (actor.clone(), class.to_owned());
        let first_day = self.today() + 1 - LATELY_DAYS;
        let from = self.zone.start_of_day(first_day);
        let read = move |db: &Db<'_>| {
            let mut efforts = Vec::new();
            for member in members_by_name(db, taught_class(&teacher, db, &class)?.id)? {
                let (puzzles, mistakes) = db.practice_since(member.account.id, from, first_day)?;
                efforts.push(Effort { member, puzzles, mistakes });
            }
            Ok(efforts)
        };
        self.store.list(read).await
    }

    pub async fn knows_mode(&self, account: AccountId, mode: Mode) -> Result<bool> {
        self.store.read(move |db| db.knows_mode(account, mode)).await
    }

    pub async fn note_guided(&self, account: AccountId, mode: Mode) -> Result<()> {
        self.store.write(move |db| db.note_guided(account, mode)).await
    }
}

fn weeks_of(db: &Db<'_>, reader: &Actor, account: AccountId, zone: Zone) -> Result<Vec<Week>> {
    let sight = Sight::of(reader, db)?;
    let mut readable: HashMap<Option<ContestId>, bool> = HashMap::new();
    let mut weeks: BTreeMap<Day, Week> = BTreeMap::new();
    for game in db.reviews_of(account)? {
        let may_read = match readable.get(&game.contest) {
            Some(&known) => known,
            None => is_readable(reader, &sight, db, account, game.contest)?,
        };
        readable.insert(game.contest, may_read);
        if !may_read {
            continue;
        }
        let day = zone.day(game.finished_at);
        let monday = day - weekday(day) as Day;
        let week = weeks.entry(monday).or_insert(Week { monday, ..Week::default() });
        week.games += u32::from(game.is_solved.is_none());
        week.decisions += game.decisions;
        week.mistakes += game.mistakes;
        week.puzzles += u32::from(game.is_solved.is_some());
        week.solved += u32::from(game.is_solved == Some(true));
    }
    Ok(weeks.into_values().collect())
}
