//! Grades in the shape that a school's platform imports. `docs/grades.md` gives each shape's source.

use std::collections::{BTreeSet, HashSet};

use rust_decimal::Decimal;

use super::{Context, Format, Output, Platform, Reply, Table, Value, row};
use crate::arena::Arena;
use crate::background;
use crate::classes::roster::BlackboardColumn;
use crate::contests::{Grade, Gradebook, Status};
use crate::decimal::{exact, hundredths, ratio};
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::store::{Contest, Identity, Member};
use crate::text;

/// Canvas leaves such a cell out of the total. The others have no word for it.
const EXCUSED_IN_CANVAS: &str = "EX";

#[derive(Clone, Copy)]
enum Cell {
    /// Of the column's maximum.
    Share(Decimal),
    Empty,
    /// It is left out of the student's total.
    Excluded,
}

pub struct Upload {
    /// Each one's header and maximum.
    columns: Vec<(String, f64)>,
    rows: Vec<(Member, Vec<Cell>)>,
    notes: Vec<Phrase>,
}

/// Those of the columns that say who a student is.
fn heads(platform: Platform) -> &'static [&'static str] {
    match platform {
        Platform::Moodle => &["First name", "Last name", "ID number", "Email address", "Username"],
        Platform::Blackboard => &["Last Name", "First Name", "Username", "Student ID"],
        Platform::Canvas => &["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    }
}

pub fn all_heads() -> impl Iterator<Item = &'static str> {
    [Platform::Moodle, Platform::Blackboard, Platform::Canvas].into_iter().flat_map(heads).copied()
}

/// `scale` is that of `grades`. If the teacher chose it for this output, it is also the column's maximum in Canvas.
pub async fn build_contest_upload(
    arena: &Arena,
    platform: Platform,
    (contest, header): (&Contest, String),
    (scale, is_scale_chosen): (f64, bool),
    grades: Vec<(Member, Grade)>,
) -> Result<Upload> {
    let classes = Vec::from_iter(grades.iter().map(|(member, _)| member.class).collect::<BTreeSet<_>>());
    let to_row = |(member, grade): (Member, Grade)| {
        let no_grade = if grade.status == Status::Excused { Cell::Excluded } else { Cell::Empty };
        (member, vec![grade.share().map_or(no_grade, Cell::Share)])
    };
    let rows = grades.into_iter().map(to_row).collect();
    let mut upload = Upload { columns: vec![(header, scale)], rows, notes: Vec::new() };
    match platform {
        Platform::Canvas => {
            let chosen_points = is_scale_chosen.then_some(scale);
            let points = arena.platform_columns.assign_contest_points(contest, classes, chosen_points).await?;
            upload.columns.iter_mut().for_each(|(_, maximum)| *maximum = points);
            upload.notes.extend((points != scale).then(|| phrase!("canvas-points-kept", points = points)));
        }
        Platform::Blackboard => {
            upload.match_blackboard_columns(&arena.platform_columns.list_blackboard_headers(classes).await?);
        }
        Platform::Moodle => {}
    }
    Ok(upload)
}

/// Only what the term counts, as it counts it: an absence is 0. Canvas makes an assignment of every column and adds up
/// their points, so its file has no total.
pub async fn build_term_upload(
    arena: &Arena,
    platform: Platform,
    headers: Vec<String>,
    total_header: String,
    term: &Gradebook,
) -> Result<Upload> {
    let counted: Vec<usize> = (0..term.columns.len()).filter(|&index| term.columns[index].sheet.is_counted()).collect();
    let get_grading = |index: usize| term.columns[index].sheet.grading;
    let columns = counted.iter().map(|&index| (headers[index].clone(), get_grading(index).scale)).collect();
    let mut upload = Upload { columns, rows: Vec::new(), notes: Vec::new() };
    for row in &term.rows {
        let cells =
            counted.iter().map(|&index| row.grades[index].get_counted_share().map_or(Cell::Excluded, Cell::Share));
        let total = row.total.map_or(Cell::Empty, |total| Cell::Share(ratio(total, term.scale)));
        let cells = cells.chain((platform != Platform::Canvas).then_some(total));
        upload.rows.push((row.member.clone(), cells.collect()));
    }
    if platform == Platform::Canvas {
        let points = arena.platform_columns.assign_term_points(term).await?;
        let rates = points.iter().zip(&counted).map(|(&points, &index)| ratio(points, get_grading(index).weight));
        let rates: Vec<f64> = rates.map(hundredths).collect();
        let is_proportional = rates.array_windows().all(|[one, next]| one == next);
        upload.notes.push(if is_proportional { phrase!("canvas-adds-up") } else { phrase!("canvas-total-differs") });
        upload.columns.iter_mut().zip(points).for_each(|((_, maximum), points)| *maximum = points);
        return Ok(upload);
    }
    upload.columns.push((total_header, term.scale));
    if platform == Platform::Blackboard {
        upload.match_blackboard_columns(&arena.platform_columns.list_blackboard_headers(vec![term.class_id]).await?);
    } else {
        upload.notes.push(phrase!("moodle-total-or-contests"));
    }
    Ok(upload)
}

impl Upload {
    /// Gives each column the header and the maximum of Blackboard's column of that title. The id in the header makes an
    /// upload update that column. Where a title is repeated, the highest id is the latest upload's.
    fn match_blackboard_columns(&mut self, imported_headers: &[String]) {
        let imported: Vec<_> = imported_headers.iter().filter_map(|header| BlackboardColumn::parse(header)).collect();
        let mut new_titles = Vec::new();
        for (header, maximum) in &mut self.columns {
            let matches = imported.iter().filter(|column| text::fold(column.title) == text::fold(header));
            match matches.max_by_key(|column| column.id) {
                Some(column) => (*header, *maximum) = (column.header.into(), column.points.unwrap_or(*maximum)),
                None => new_titles.push(header.clone()),
            }
        }
        self.notes.push(if new_titles.is_empty() {
            phrase!("blackboard-updates-columns")
        } else {
            phrase!("blackboard-adds-columns", columns = new_titles.join(", "))
        });
    }
}

pub async fn export(context: Context<'_>, platform: Platform, upload: Upload, output: Output) -> Result<Reply> {
    let members: Vec<&Member> = upload.rows.iter().map(|(member, _)| member).collect();
    let mut notes: Vec<Phrase> = members.iter().copied().filter_map(unidentified).collect();
    if platform == Platform::Moodle {
        let maxima: Vec<String> = upload.columns.iter().map(|(head, scale)| format!("{head}: {scale}")).collect();
        notes.push(phrase!("grades-moodle-advice", maxima = maxima.join(", ")));
        notes.extend(moodle_mapping(&members));
    }
    if platform == Platform::Blackboard {
        let lacking = members.iter().filter(|member| member.identity.username.is_none());
        let logins: Vec<&str> = lacking.map(|member| member.account.login.as_str()).collect();
        notes.extend((!logins.is_empty()).then(|| phrase!("blackboard-lacks-usernames", logins = logins.join(", "))));
    }
    notes.extend(upload.notes.iter().cloned());
    let table = shaped(platform, upload);
    let format = output.format.unwrap_or(Format::Csv);
    if format == Format::Xlsx {
        return Ok(Reply::listing(table, output).noting(notes));
    }
    let writer =
        if platform == Platform::Blackboard { context.writer(format).quoting_all() } else { context.writer(format) };
    Ok(Reply::document(background::run_if(table.is_long(), move || table.write(writer)).await?).noting(notes))
}

/// No platform can place such a row.
fn unidentified(Member { account, identity: who, .. }: &Member) -> Option<Phrase> {
    let is_unknown = [&who.student_id, &who.email, &who.username, &who.canvas_id].iter().all(|known| known.is_none());
    is_unknown.then(|| phrase!("grades-unidentified", login = &account.login))
}

/// Moodle refuses the whole file if the column that it maps by is empty, or repeated, in any row.
fn moodle_mapping(members: &[&Member]) -> Vec<Phrase> {
    type Field = fn(&Identity) -> &Option<String>;
    let columns: [(&str, Field); 3] =
        [("ID number", |who| &who.student_id), ("Email address", |who| &who.email), ("Username", |who| &who.username)];
    let mut notes = Vec::new();
    for (column, field) in columns {
        let mut seen = HashSet::new();
        let lacks_it =
            |member: &&&Member| !field(&member.identity).iter().any(|value| seen.insert(value.to_lowercase()));
        let lacking: Vec<&str> = members.iter().filter(lacks_it).map(|member| member.account.login.as_str()).collect();
        if lacking.is_empty() {
            notes.push(phrase!("moodle-maps-by", column = column));
            break;
        } else if lacking.len() < members.len() {
            notes.push(phrase!("moodle-cannot-map-by", column = column, logins = lacking.join(", ")));
        }
    }
    notes
}

fn person(platform: Platform, Member { account, identity: who, .. }: Member) -> Vec<Value> {
    let (given, family) = match (who.given_name, who.family_name) {
        (Some(given), Some(family)) => (given, Some(family)),
        (_, family) => (who.name.unwrap_or(account.alias), family),
    };
    match platform {
        Platform::Moodle => row![given, family, who.student_id, who.email, who.username],
        Platform::Blackboard => row![family, given, who.username, who.student_id],
        Platform::Canvas => {
            let student = family.map_or(given.clone(), |family| format!("{family}, {given}"));
            row![student, who.canvas_id, who.student_id, who.username.or(who.email), who.section]
        }
    }
}

fn shaped(platform: Platform, Upload { columns, rows, .. }: Upload) -> Table {
    let mut table = Table { fields: heads(platform).iter().map(|&head| head.into()).collect(), rows: Vec::new() };
    if platform == Platform::Canvas {
        let scales = columns.iter().map(|(_, scale)| Value::from(*scale)).collect();
        table.rows.push([row!["    Points Possible", "", "", "", ""], scales].concat());
    }
    let format_cell = |(cell, (_, maximum)): (Cell, &(String, f64))| match cell {
        Cell::Share(share) => hundredths(share * exact(*maximum)).into(),
        Cell::Excluded if platform == Platform::Canvas => EXCUSED_IN_CANVAS.into(),
        Cell::Excluded | Cell::Empty => Value::from(None::<f64>),
    };
    for (member, cells) in rows {
        table
            .rows
            .push([person(platform, member), cells.into_iter().zip(&columns).map(format_cell).collect()].concat());
    }
    table.fields.extend(columns.into_iter().map(|(header, _)| header));
    table
}
