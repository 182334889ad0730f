//! `exercises`, `starter` and `class progress`.

use super::{Context, Format, OfClass, Output, Reply, Table, Value, row};
use crate::course::{LADDER, Language, Starter, Subject};
use crate::error::Result;
use crate::i18n::phrase;
use crate::submissions::{ExerciseProgress, Status};

pub fn exercises(Context { lang, .. }: Context<'_>, output: Output) -> Reply {
    let mut table = Table::new("name title", LADDER.iter().map(|exercise| row![exercise.name, exercise.title(lang)]));
    let is_for_people = output.format.unwrap_or_default() == Format::Table;
    if is_for_people {
        table.fields.insert(0, "#".into());
        table.rows.iter_mut().zip(1usize..).for_each(|(row, number)| row.insert(0, number.into()));
    }
    Reply::listing(table, output).noting(is_for_people.then(|| phrase!("exercises-next")))
}

pub fn starter(Context { arena, lang, .. }: Context<'_>, language: Language, subject: Option<&str>) -> Result<Reply> {
    Ok(Reply::document(Starter { language, subject: Subject::parse(subject)? }.text(lang, &arena.address())?))
}

/// A table leaves out the exercises that a student hasn't begun.
pub async fn progress(Context { arena, actor, .. }: Context<'_>, OfClass { class, output }: OfClass) -> Result<Reply> {
    let mut rows = Vec::new();
    let is_for_people = output.format.unwrap_or_default() == Format::Table;
    for (member, rungs) in arena.coursework.of_class(actor, &class).await? {
        let login = member.account.login.as_str();
        let alias = member.account.alias.as_str();
        for ExerciseProgress { exercise, status, tries, failure, has_revocation } in rungs {
            if status == Status::New && is_for_people && exercise.number() > 1 {
                continue;
            }
            let (kind, case) = failure.map(|failure| (Value::Word(failure.kind()), failure.case.code())).unzip();
            let mut cells = row![login, alias, exercise.name, Value::Mark(status), tries, kind, case];
            if !is_for_people {
                cells.extend(row![status == Status::Late, has_revocation && !status.is_passed()]);
            }
            rows.push(cells);
        }
    }
    let mut table = Table::new("login player exercise status tries failure case", rows);
    if !is_for_people {
        table.fields.extend(["late".into(), "taken_back".into()]);
    }
    Ok(Reply::listing(table, output))
}
