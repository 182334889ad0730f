//! The code behind the tries. Only a student and their class's staff read it.

use std::collections::HashSet;
use std::sync::Arc;

use super::deadlines::Deadlines;
use super::similarity::{DuplicateGroup, group_duplicate_passes};
use super::tries::{Try, TryReader};
use crate::classes::{any_class, members_by_name, taught_class};
use crate::clock::Millis;
use crate::contests::Registry;
use crate::course::{Exercise, Source};
use crate::error::{Result, error};
use crate::people::{Actor, find_account};
use crate::store::{AccountId, ClassId, Db, LogEntry, Member, SourceCache, Store, SubmissionId, summarize_log};

/// One student's tries, the oldest first.
pub struct StudentSubmissions {
    pub member: Member,
    pub tries: Vec<Try>,
    /// The whole class's. Empty for a reader who is not staff.
    duplicate_groups: Arc<[DuplicateGroup]>,
}

impl StudentSubmissions {
    /// Returns the classmates who passed with the same code as `tried`, and when.
    pub fn list_same_code(&self, tried: &Try) -> Vec<&(Member, Millis)> {
        let Some(source) = tried.source.as_ref().filter(|_| tried.is_pass && tried.is_own) else { return Vec::new() };
        let fingerprint = source.fingerprint();
        let groups =
            self.duplicate_groups.iter().filter(|it| it.exercise == tried.exercise && it.fingerprint == fingerprint);
        groups
            .flat_map(|group| &group.students)
            .filter(|(other, _)| other.account.id != self.member.account.id)
            .collect()
    }
}

/// One file of a student's directory in the zip.
pub struct CollectedFile {
    pub exercise: &'static Exercise,
    pub at: Millis,
    pub source: Arc<Source>,
    pub is_late: bool,
    /// Set if an earlier homework's grade rests on it, and a later one's on another file.
    pub earlier_homework: Option<String>,
}

/// Returns the passes that grades rest on. With none, it returns the last pass, or else the last try with code.
/// `log` holds the entries of one exercise.
fn choose_entries(account: AccountId, log: &[LogEntry], deadlines: &Deadlines) -> Vec<(LogEntry, Option<String>)> {
    let mut chosen: Vec<(LogEntry, Option<String>)> = Vec::new();
    for (homework, pass) in deadlines.list_graded_passes(account, log) {
        if pass.source.is_some() && chosen.iter().all(|(known, _)| known.source != pass.source) {
            chosen.push((pass, (!chosen.is_empty()).then(|| homework.to_owned())));
        }
    }
    if chosen.is_empty() {
        let work = summarize_log(log);
        let hand_in = work.first().and_then(|work| work.find_hand_in()).filter(|pass| pass.source.is_some());
        chosen.extend(hand_in.or_else(|| log.iter().rfind(|it| it.source.is_some())).map(|entry| (*entry, None)));
    }
    chosen
}

/// The students whose code an actor has asked for, and may read.
struct Selection {
    class: ClassId,
    /// By family name.
    members: Vec<Member>,
    is_staff: bool,
}

impl Selection {
    /// A student may ask for their own.
    fn read(actor: &Actor, db: &Db<'_>, class_name: &str, login: Option<&str>) -> Result<Self> {
        let is_own =
            actor.account().zip(login).is_some_and(|(own, login)| own.login.eq_ignore_ascii_case(login.trim()));
        let is_staff = !is_own || actor.is_staff();
        let class = if is_staff {
            taught_class(actor, db, class_name)?
        } else {
            actor.refuse_pass()?;
            actor.require_account()?;
            any_class(db, class_name)?
        };
        let Some(login) = login else {
            return Ok(Self { class: class.id, members: members_by_name(db, class.id)?, is_staff });
        };
        let member = find_account(db, login)?.map(|account| db.member(class.id, account.id)).transpose()?.flatten();
        let member = member.ok_or_else(|| error!(NotFound, "not-in-class", name = login, class = &class.name))?;
        Ok(Self { class: class.id, members: vec![member], is_staff })
    }
}

fn read_filtered_log(db: &Db<'_>, member: &Member, exercise: Option<&Exercise>) -> Result<Vec<LogEntry>> {
    match exercise {
        Some(exercise) => db.read_exercise_log(member.account.id, member.class, exercise),
        None => db.read_log(member.account.id, Some(member.class)),
    }
}

pub struct SubmissionService {
    store: Store,
    registry: Arc<Registry>,
}

impl SubmissionService {
    pub fn new(store: Store, registry: Arc<Registry>) -> Self {
        Self { store, registry }
    }

    async fn select_students(
        &self,
        actor: &Actor,
        class: &str,
        login: Option<String>,
    ) -> Result<(Selection, Deadlines)> {
        let (actor, class) = (actor.clone(), class.to_owned());
        let selection = self.store.list(move |db| Selection::read(&actor, db, &class, login.as_deref())).await?;
        let deadlines = Deadlines::load(&self.store, &self.registry, Some(selection.class)).await?;
        Ok((selection, deadlines))
    }

    /// By family name. With a `login`, only that student's.
    pub async fn tries(
        &self,
        actor: &Actor,
        class: &str,
        login: Option<String>,
        exercise: Option<&'static Exercise>,
    ) -> Result<Vec<StudentSubmissions>> {
        let (Selection { class, members, is_staff }, deadlines) = self.select_students(actor, class, login).await?;
        let read = move |db: &Db<'_>| {
            let duplicate_groups: Arc<[DuplicateGroup]> =
                if is_staff { group_duplicate_passes(db, class)?.into() } else { Arc::default() };
            let mut reader = TryReader::new(db, &deadlines);
            let mut students = Vec::new();
            for member in members {
                let tries = reader.read_tries(member.account.id, &read_filtered_log(db, &member, exercise)?)?;
                students.push(StudentSubmissions { member, tries, duplicate_groups: duplicate_groups.clone() });
            }
            Ok(students)
        };
        self.store.list(read).await
    }

    /// Like [`Self::tries`], but it reads only the code that goes into the zip.
    pub async fn collect_files(
        &self,
        actor: &Actor,
        class: &str,
        login: Option<String>,
        exercise: Option<&'static Exercise>,
    ) -> Result<Vec<(Member, Vec<CollectedFile>)>> {
        let (Selection { members, .. }, deadlines) = self.select_students(actor, class, login).await?;
        let read = move |db: &Db<'_>| {
            let mut sources = SourceCache::default();
            let mut students = Vec::new();
            for member in members {
                let account = member.account.id;
                let mut files = Vec::new();
                for log in read_filtered_log(db, &member, exercise)?.chunk_by(|one, next| one.exercise == next.exercise)
                {
                    for (entry, earlier_homework) in choose_entries(account, log, &deadlines) {
                        let Some(source) = sources.read_source(db, entry.source)? else { continue };
                        let is_late = deadlines.is_late(account, &entry);
                        files.push(CollectedFile {
                            exercise: entry.exercise,
                            at: entry.at,
                            source,
                            is_late,
                            earlier_homework,
                        });
                    }
                }
                students.push((member, files));
            }
            Ok(students)
        };
        self.store.list(read).await
    }

    pub async fn list_duplicate_groups(&self, actor: &Actor, class: &str) -> Result<Vec<DuplicateGroup>> {
        let (actor, class) = (actor.clone(), class.to_owned());
        self.store.list(move |db| group_duplicate_passes(db, taught_class(&actor, db, &class)?.id)).await
    }

    /// Returns the account's late entries, each with its class. The caller checks who may read them.
    pub async fn find_late_entries(&self, account: AccountId) -> Result<HashSet<(ClassId, SubmissionId)>> {
        let mut late_entries = HashSet::new();
        for class in self.store.list(move |db| db.list_classes_worked_in(account)).await? {
            let deadlines = Deadlines::load(&self.store, &self.registry, Some(class)).await?;
            let log = self.store.list(move |db| db.read_log(account, Some(class))).await?;
            late_entries.extend(log.iter().filter(|it| deadlines.is_late(account, it)).map(|entry| (class, entry.id)));
        }
        Ok(late_entries)
    }
}
