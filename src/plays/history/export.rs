//! All that is held on one person, as JSON, as far as whoever asks may read it.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::parts::{Part, is_readable, part_of};
use crate::clock::date_of;
use crate::clock::{Millis, Zone};
use crate::error::Result;
use crate::game::{Move, Record, Side, Turn};
use crate::people::{Actor, Sight};
use crate::plays::live::duel_view::Lineup;
use crate::store::{
    Account, AccountId, Allowance, AuditLine, ClassId, ContestId, Db, Exception, PlayId, Ruling, SourceCache, Store,
    StoredPlay, SubmissionId, Verdict, summarize_log,
};

const GAMES_A_PIECE: u32 = 200;
/// In bytes. A piece ends with the game that takes it past this.
const LONG_PIECE: usize = 256 << 10;

/// The entries of the submission log that are late, each with its class.
pub type LateEntries = HashSet<(ClassId, SubmissionId)>;

/// The JSON, a piece at a time, so that an account's games are never all in memory.
pub struct Export {
    store: Store,
    actor: Actor,
    account: Account,
    zone: Zone,
    /// All but the games, until it has been taken.
    head: Option<String>,
    /// The details of the audit lines that the actor may read.
    details: Arc<HashSet<String>>,
    /// The next game is older than this one. `None` after the last.
    before: Option<PlayId>,
    has_a_game: bool,
}

impl Export {
    /// Everything but seeds and secrets. Marks, and the reasons that staff wrote, are only for the class's staff.
    pub(super) fn begin(
        store: Store,
        actor: Actor,
        db: &Db<'_>,
        account: Account,
        late_entries: &LateEntries,
        zone: Zone,
    ) -> Result<Self> {
        let reader = Reader::new(&actor, db, &account, zone)?;
        let lines = reader.audit_lines()?;
        let all = format!("{:#}", reader.all_but_games(&lines, late_entries)?);
        let head = Some(format!("{},\n  \"games\": [", all.strip_suffix("\n}").unwrap_or_default()));
        let details = Arc::new(lines.into_iter().map(|line| line.detail).collect());
        Ok(Self { store, actor, account, zone, head, details, before: Some(PlayId(i64::MAX)), has_a_game: false })
    }

    pub(super) fn account(&self) -> AccountId {
        self.account.id
    }

    pub async fn next_piece(&mut self) -> Result<Option<String>> {
        if self.head.is_some() {
            return Ok(self.head.take());
        }
        let Some(before) = self.before else { return Ok(None) };
        let actor = self.actor.clone();
        let account = self.account.clone();
        let details = self.details.clone();
        let zone = self.zone;
        let read = move |db: &Db<'_>| Reader::new(&actor, db, &account, zone)?.games(before, &details);
        let (games, last) = self.store.scan(read).await?;
        self.before = last;
        let mut piece = String::new();
        for game in games {
            piece += if std::mem::replace(&mut self.has_a_game, true) { ",\n    " } else { "\n    " };
            piece += &game;
        }
        Ok(Some(if last.is_some() { piece } else { piece + "\n  ]\n}\n" }))
    }
}

struct Reader<'a> {
    db: &'a Db<'a>,
    actor: &'a Actor,
    sight: Sight,
    account: &'a Account,
    is_own: bool,
    zone: Zone,
}

impl<'a> Reader<'a> {
    fn new(actor: &'a Actor, db: &'a Db<'a>, account: &'a Account, zone: Zone) -> Result<Self> {
        Ok(Self { db, actor, sight: Sight::of(actor, db)?, account, is_own: actor.id() == Some(account.id), zone })
    }

    fn time(&self, at: Millis) -> String {
        self.zone.rfc3339(at)
    }

    fn shows_class(&self, class: ClassId) -> bool {
        self.is_own || self.sight.has_class(class)
    }

    fn all_but_games(&self, lines: &[AuditLine], late_entries: &LateEntries) -> Result<Value> {
        let Self { db, account, .. } = *self;
        let id = account.id;
        let time = |at| self.time(at);
        let keys = db.keys(id)?.into_iter().map(|key| json!({ "key": key.public_key, "added_at": time(key.added_at) }));
        let tokens = db.tokens(id)?.into_iter();
        let tokens = tokens.map(|token| json!({ "token": token.id, "created_at": time(token.created_at) }));
        let quizzes = db.quiz_results(id)?.into_iter();
        let quizzes = quizzes
            .map(|quiz| json!({ "game": quiz.game, "tries": quiz.tries, "passed_at": quiz.passed_at.map(time) }));
        let audit = lines.iter().map(|it| json!({ "at": time(it.at), "action": it.action, "detail": it.detail }));
        let former_name = if self.is_own || self.actor.is_admin() { db.left_as(id)? } else { None };
        let chosen = &account.preferences;
        Ok(json!({
            "login": account.login, "alias": account.alias, "role": account.role.id(), "suspended": account.suspended,
            "created_at": time(account.created_at), "language": chosen.language, "look": chosen.look,
            "letters": chosen.letters, "takes_challenges": chosen.takes_challenges.unwrap_or(true),
            "former_name": former_name, "classes": self.classes()?, "former_classes": self.former_classes()?,
            "keys": Value::from_iter(keys), "tokens": Value::from_iter(tokens), "quizzes": Value::from_iter(quizzes),
            "contests": self.contests()?, "exceptions": self.exceptions()?,
            "guides": db.guides_of(id)?, "exercises": self.exercises()?, "tries": self.tries(late_entries)?, "audit": Value::from_iter(audit),
        }))
    }

    fn classes(&self) -> Result<Vec<Value>> {
        let memberships = self.db.memberships(self.account.id)?;
        let mut classes = Vec::new();
        for class in self.db.classes_of(self.account.id)? {
            if self.shows_class(class.id) {
                let roster = memberships.iter().find(|member| member.class == class.id).map(|member| &member.identity);
                classes.push(json!({ "class": class.name, "roster": roster }));
            }
        }
        Ok(classes)
    }

    fn former_classes(&self) -> Result<Vec<Value>> {
        let mut classes = Vec::new();
        for member in self.db.former_memberships(self.account.id)? {
            if self.shows_class(member.class) {
                let class = self.db.class(member.class)?.map(|class| class.name);
                classes.push(json!({ "class": class, "roster": member.identity }));
            }
        }
        Ok(classes)
    }

    /// `None` stands for the account's whole life, which holds what it did in every class.
    fn readable_classes(&self) -> Result<Vec<Option<ClassId>>> {
        let worked_in = self.db.list_classes_worked_in(self.account.id)?;
        let whole_life = (self.is_own || self.actor.is_admin() || worked_in.is_empty()).then_some(None);
        let classes = worked_in.into_iter().filter(|&class| self.shows_class(class));
        Ok(whole_life.into_iter().chain(classes.map(Some)).collect())
    }

    fn class_name(&self, class: Option<ClassId>) -> Result<Option<String>> {
        Ok(class.map(|class| self.db.class(class)).transpose()?.flatten().map(|class| class.name))
    }

    fn exercises(&self) -> Result<Vec<Value>> {
        let mut exercises = Vec::new();
        let classes = self.readable_classes()?;
        let has_whole_life = classes.contains(&None);
        for class in classes.into_iter().filter(|class| class.is_none() || !has_whole_life) {
            let name = self.class_name(class)?;
            let id = self.account.id;
            let log = if class.is_some() { self.db.read_log(id, class)? } else { self.db.read_lifetime_log(id)? };
            for work in summarize_log(&log) {
                let failure = work.last_failure.map(|id| self.db.read_failure(id)).transpose()?;
                exercises.push(json!({
                    "exercise": work.exercise.name, "class": name, "tries": work.tries, "started_at": self.time(work.started_at),
                    "passed_at": work.passed_at().map(|at| self.time(at)), "failure": failure,
                }));
            }
        }
        Ok(exercises)
    }

    fn tries(&self, late_entries: &LateEntries) -> Result<Vec<Value>> {
        let mut tries = Vec::new();
        for class in
            self.readable_classes()?.into_iter().filter(|class| class.is_some() || self.is_own || self.actor.is_admin())
        {
            let name = self.class_name(class)?;
            let mut log = self.db.read_log(self.account.id, class)?;
            log.sort_by_key(|entry| entry.id);
            let revocations = summarize_log(&log).into_iter().flat_map(|work| work.revocations);
            let revoked: HashSet<SubmissionId> = revocations.flat_map(|it| it.passes).map(|pass| pass.id).collect();
            let mut sources = SourceCache::default();
            for entry in log.iter().filter(|entry| entry.verdict.is_try() && entry.merged_count.is_none()) {
                tries.push(json!({
                    "exercise": entry.exercise.name, "class": name, "at": self.time(entry.at),
                    "passed": entry.verdict == Verdict::Passed, "failure": self.db.read_failure(entry.id)?,
                    "source": sources.read_source(self.db, entry.source)?.map(|source| source.to_text()),
                    "late": class.is_some_and(|class| late_entries.contains(&(class, entry.id))),
                    "taken_back": revoked.contains(&entry.id),
                }));
            }
        }
        Ok(tries)
    }

    fn contests(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for (contest, name) in self.db.contests_entered_by(self.account.id)? {
            if self.is_own || self.sight.has_part(self.db, contest, self.account.id)? {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// One for each contest with an allowance or a ruling that the actor may read, and another for each further class
    /// whose ruling differs.
    fn exceptions(&self) -> Result<Vec<Value>> {
        let mut readable: BTreeMap<ContestId, (Allowance, Vec<Option<Ruling>>)> = BTreeMap::new();
        for (contest, Exception { allowance, .. }) in self.db.exceptions_for(self.account.id)? {
            if allowance != Allowance::default()
                && (self.is_own || self.sight.has_exception(self.db, contest, self.account.id)?)
            {
                readable.entry(contest).or_default().0 = allowance;
            }
        }
        for (contest, class, mut ruling) in self.db.list_rulings_of(self.account.id)? {
            if !self.sight.has_class(ruling.author_class) {
                ruling.reason.clear();
            }
            if self.sight.has_class(class) {
                readable.entry(contest).or_default().1.push(Some(ruling));
            }
        }
        let mut exceptions = Vec::new();
        for (contest, (allowance, mut rulings)) in readable {
            if !self.actor.is_staff() && self.db.is_planned(contest)? {
                continue;
            }
            let contest = self.db.require_contest(contest)?.contest;
            rulings.dedup();
            rulings.resize(rulings.len().max(1), None);
            for ruling in rulings {
                let grade = ruling.as_ref().and_then(|ruling| ruling.share).map(|share| share * contest.formula.scale);
                exceptions.push(json!({
                    "contest": contest.name, "due": allowance.due.map(|due| self.time(due)), "attempts": allowance.attempts,
                    "extra_time": allowance.extra_time, "grade": grade, "reason": ruling.map(|ruling| ruling.reason),
                }));
            }
        }
        Ok(exceptions)
    }

    /// The oldest first. A student gets what was done to their account and when, without marks or what staff wrote.
    fn audit_lines(&self) -> Result<Vec<AuditLine>> {
        let about = Some(self.account.id);
        let mut lines;
        if self.actor.is_staff() {
            lines = self.sight.audit_lines(self.db, about, u32::MAX)?;
        } else {
            lines = self.db.audit_lines(None, about, u32::MAX)?;
            lines.retain(|line| !line.action.starts_with("contest mark"));
            for line in &mut lines {
                line.detail.clear();
            }
        }
        lines.reverse();
        Ok(lines)
    }

    /// Some of those older than `before`, the newest first, and the last that was looked at.
    fn games(&self, before: PlayId, details: &HashSet<String>) -> Result<(Vec<String>, Option<PlayId>)> {
        let mut games = Vec::new();
        let mut last = None;
        let mut length = 0;
        for play in self.db.plays_of(self.account.id, true, before, GAMES_A_PIECE)? {
            if length > LONG_PIECE {
                break;
            }
            last = Some(play.id);
            if !is_readable(self.actor, &self.sight, self.db, self.account.id, play.contest)? {
                continue;
            }
            // A void's reason is for those who may read its line in the audit log.
            let may_read = |reason| self.actor.is_admin() || details.contains(&format!("#{} {reason}", play.id));
            let void_reason = play.void_reason.as_deref().map(|reason| if may_read(reason) { reason } else { "" });
            let game = format!("{:#}", self.game(&play, void_reason)?).replace('\n', "\n    ");
            length += game.len();
            games.push(game);
        }
        Ok((games, last))
    }

    fn game(&self, play: &StoredPlay, void_reason: Option<&str>) -> Result<Value> {
        let db = self.db;
        let contest = play.contest.map(|contest| db.contest(contest)).transpose()?.flatten();
        let record = db.play(play.id)?.map(|whole| whole.played.record).unwrap_or_default();
        let Part { side, score, duel } = part_of(db, play, self.account.id)?;
        let review = db.review_of(self.account.id, play.id)?;
        let review = review.map(|(decisions, mistakes)| json!({ "decisions": decisions, "mistakes": mistakes }));
        let mistakes = db.mistakes_of(self.account.id, play.id)?.into_iter();
        let mistakes = mistakes.map(|(number, days, done)| json!({ "move": number, "days_right": days, "done": done }));
        let puzzle = play.puzzle.map(|terms| json!({ "level": terms.level.turns(), "daily": terms.day.map(date_of) }));
        let bot = duel.as_ref().map_or(play.bot, |duel| duel.bots[side]);
        let duel = duel.map(|Lineup { names, terms, .. }| {
            let ending = terms.ending.map(|ending| ending.cause.id());
            json!({ "opponent": names[side.other()], "moved_first": side == Side::First, "ending": ending })
        });
        Ok(json!({
            "play": play.id, "game": play.setup.kind().id(), "size": play.setup.size().to_string(),
            "mode": play.setup.mode().id(),
            "score": score, "moves": play.played.moves, "seconds": play.played.elapsed as f64 / 1000.0,
            "started_at": self.time(play.started_at), "finished_at": play.finished_at.map(|at| self.time(at)),
            "bot": bot, "practice": play.practice, "contest": contest.map(|stored| stored.contest.name),
            "void_reason": void_reason, "record": spell(record), "duel": duel,
            "puzzle": puzzle, "review": review, "practice_mistakes": Value::from_iter(mistakes),
        }))
    }
}

/// Each move and its time in milliseconds: `left@350`, `2,3@900`, or in a sliding duel `left:2,3@900`.
fn spell(record: Vec<u8>) -> String {
    let word = |(at, step): (Millis, Move)| match step {
        Move::Slide(direction) => format!("{}@{at}", direction.id()),
        Move::Flip { row, col } => format!("{row},{col}@{at}"),
        Move::Turn(Turn { direction, row, col }) => format!("{}:{row},{col}@{at}", direction.id()),
    };
    Record::from_bytes(record).moves().unwrap_or_default().into_iter().map(word).collect::<Vec<_>>().join(" ")
}
