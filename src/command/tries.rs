//! `class tries`: a list, one student's code, or a zip with a folder for each student.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use chrono::{Datelike, NaiveDateTime, Timelike};
use zip::write::SimpleFileOptions;

use super::{Context, Format, Output, Reply, Table, TriesFormat, Value, row};
use crate::background;
use crate::clock::{Millis, Zone};
use crate::course::Exercise;
use crate::error::{Error, Result, error};
use crate::i18n::{Lang, phrase};
use crate::store::Member;
use crate::submissions::{CollectedFile, StudentSubmissions, Try};
use crate::text;

const LONGEST_FOLDER: usize = 80;

pub async fn list(
    context: Context<'_>,
    class: &str,
    login: Option<String>,
    exercise: Option<&str>,
    format: Option<TriesFormat>,
) -> Result<Reply> {
    let Context { arena, actor, lang, .. } = context;
    let exercise = exercise.map(Exercise::parse).transpose()?;
    let is_one_exercise_of_one = login.is_some() && exercise.is_some();
    let zone = arena.zone();
    let TriesFormat::List(format) = format.unwrap_or(TriesFormat::List(Format::Table)) else {
        let students = arena.archive.collect_files(actor, class, login, exercise).await?;
        let link = context.link()?;
        if link.terminal.is_some() {
            return Err(error!(Usage, "zip-needs-file"));
        }
        link.send(background::run(move || write_zip(&students, lang, zone)).await?.map_err(Error::system)?).await?;
        return Ok(Reply::default());
    };
    let students = arena.archive.tries(actor, class, login, exercise).await?;
    if format == Format::Table && is_one_exercise_of_one && students.iter().any(|it| !it.tries.is_empty()) {
        let tries = students.iter().flat_map(|student| &student.tries).filter(|tried| !tried.is_old_failure);
        return Ok(Reply::document(tries.map(|tried| with_its_code(tried, lang, zone)).collect::<Vec<_>>().join("\n")));
    }
    let hint = (format == Format::Table && !is_one_exercise_of_one).then(|| phrase!("tries-how"));
    let table = background::run(move || table(&students, format, lang)).await?;
    Ok(Reply::listing(table, Output { format: Some(format) }).noting(hint))
}

/// A terminal's table has room only for the code's length.
fn table(students: &[StudentSubmissions], format: Format, lang: Lang) -> Table {
    let mut rows = Vec::new();
    for student in students {
        for tried in &student.tries {
            let same_as: Vec<&str> =
                student.list_same_code(tried).iter().map(|it| it.0.account.login.as_str()).collect();
            let source = tried.source.as_ref().map(|source| match format {
                Format::Table => lang.say(&phrase!("source-lines", count = source.to_text().lines().count())),
                _ => source.to_text(),
            });
            let login = student.member.account.login.as_str();
            let mut cells =
                row![login, tried.exercise.name, Value::Time(tried.at), tried.is_pass, same_as.join(" "), source];
            cells.extend(row![tried.is_late(), tried.compute_receipt(), tried.revocation.is_some()]);
            rows.push(cells);
        }
    }
    Table::new("login exercise at passed same_as source late receipt taken_back", rows)
}

fn with_its_code(tried: &Try, lang: Lang, zone: Zone) -> String {
    let mut lines = vec![format!("── {} ──", lang.say(&tried.headline(zone)))];
    lines.extend(tried.list_remarks(zone).iter().map(|remark| lang.say(remark)));
    if let Some(failure) = &tried.failure {
        lines.extend(failure.picture(tried.exercise, lang));
        lines.extend(failure.advice(tried.exercise).map(|advice| lang.say(&advice)));
    }
    lines.push(String::new());
    match &tried.source {
        Some(source) => lines.extend(source.numbered_lines()),
        None => lines.push(lang.word("try-has-no-code").into()),
    }
    lines.join("\n") + "\n"
}

/// Keeps only letters, digits and `-`, so that no name leads out of the zip.
fn to_path_segment(name: &str) -> String {
    text::words(name).collect::<Vec<_>>().join("-").chars().take(LONGEST_FOLDER / 2).collect()
}

/// Its `_` also keeps it from naming a device on Windows.
fn folder_of(member: &Member, taken: &mut HashSet<String>) -> String {
    let mut folder = format!("{}_{}", to_path_segment(member.name()), to_path_segment(&member.account.login));
    while !taken.insert(folder.to_lowercase()) {
        folder.push('_');
    }
    folder
}

fn dated(at: Millis, zone: Zone) -> Option<zip::DateTime> {
    let local = NaiveDateTime::parse_from_str(&zone.minute(at), "%Y-%m-%d %H:%M").ok()?;
    let [month, day, hour, minute] = [local.month(), local.day(), local.hour(), local.minute()].map(|part| part as u8);
    zip::DateTime::from_date_and_time(local.year().try_into().ok()?, month, day, hour, minute, 0).ok()
}

/// A late file, and one that only an earlier homework rests on, each go in a subdirectory that says so.
fn write_zip(students: &[(Member, Vec<CollectedFile>)], lang: Lang, zone: Zone) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut taken = HashSet::new();
    for (member, files) in students {
        let folder = folder_of(member, &mut taken);
        for (index, CollectedFile { exercise, at, source, is_late, earlier_homework }) in files.iter().enumerate() {
            let subdirectory = match earlier_homework {
                Some(name) => format!("{index}_{}/", to_path_segment(name)),
                None if *is_late => format!("{}/", lang.word("zip-late-directory")),
                None => String::new(),
            };
            let options = SimpleFileOptions::default().last_modified_time(dated(*at, zone).unwrap_or_default());
            zip.start_file(format!("{folder}/{subdirectory}{}", exercise.file_name(source.language)), options)?;
            zip.write_all(&source.bytes)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
