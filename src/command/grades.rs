//! `contest grades`, `class grades` and `class standings`.

use super::gradebooks;
use super::term_views::{grade_cell, grade_cells, report_table, workbook_footer};
use super::{Context, Format, GradesArgs, OfClass, Reply, Table, TermArgs, Value, row};
use crate::contests::{Column, Distribution, Grade, Gradebook, Status, TermRow, TermStandings};
use crate::decimal;
use crate::error::Result;
use crate::i18n::{Lang, Phrase, phrase};
use crate::store::Member;
use crate::text;

const PERSON: [&str; 3] = ["login", "student_id", "name"];

fn person(member @ Member { account, identity, .. }: &Member) -> Vec<Value> {
    row![account.login.as_str(), identity.student_id.clone(), member.name()]
}

/// `None` if there are no names.
fn listed(names: impl Iterator<Item = impl Into<String>>) -> Option<String> {
    let names: Vec<String> = names.map(Into::into).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

pub async fn of_contest(context: Context<'_>, args: GradesArgs) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    let GradesArgs { listing, grading, gradebook } = args;
    let room = arena.contests.taught(actor, &listing.contest).await?;
    let contest = room.contest();
    let edit = grading.edit(None)?;
    let grading = edit.apply(room.get_grading(actor))?;
    let mut notes = arena.grades.warnings(actor, &room).await?;
    let grades = arena.grades.of_contest(actor, &room, &listing.contest, grading.to_formula()).await?;
    if !room.has_ended() {
        notes.push(phrase!("grades-provisional"));
    }
    let logins_with = |status: Status| {
        listed(grades.iter().filter(|(_, grade)| grade.status == status).map(|(member, _)| &member.account.login))
    };
    notes.extend(logins_with(Status::Excused).map(|logins| phrase!("grades-excused", logins = logins)));
    notes.extend(logins_with(Status::Marked).map(|logins| phrase!("grades-by-hand", logins = logins)));

    if let Some(platform) = gradebook {
        let head = unique_head(&contest.name, &contest.full_name(), listing.output.format == Some(Format::Xlsx));
        let upload = gradebooks::build_contest_upload(
            arena,
            platform,
            (&contest, head),
            (grading.scale, edit.scale.is_some()),
            grades,
        )
        .await?;
        return Ok(gradebooks::export(context, platform, upload, listing.output).await?.noting(notes));
    }
    let is_workbook = listing.output.format == Some(Format::Xlsx);
    let cell = |grade: &Grade| {
        if is_workbook { grade_cell(grade.grade.or(grade.counted()), grade.status) } else { grade.grade.into() }
    };
    let rows = grades.iter().map(|(member, grade)| [person(member), row![grade.score, cell(grade)]].concat());
    let mut reply = Reply::listing(Table::new("login student_id name score grade", rows), listing.output);
    if listing.output.format.unwrap_or_default() == Format::Table {
        let distribution = Distribution::of(grades.iter().map(|(_, grade)| grade.grade), grading.scale);
        reply = reply.noting(distribution.map(|distribution| distribution.summary()));
    }
    Ok(reply.noting(notes))
}

/// What the total counts, and what it leaves out.
pub fn gradebook_notes(term: &Gradebook) -> Vec<Phrase> {
    let those = |holds: &dyn Fn(&Column) -> bool| listed(term.columns.iter().filter(|it| holds(it)).map(Column::title));
    let with_weight = |column: &Column| match column.sheet.grading.weight {
        1.0 => column.title(),
        weight => format!("{} ×{weight}", column.title()),
    };
    let counted: Vec<String> =
        term.columns.iter().filter(|column| column.sheet.is_counted()).map(with_weight).collect();
    let mut notes = vec![match listed(counted.iter()) {
        Some(contests) => phrase!("term-counted", contests = contests, count = counted.len()),
        None => phrase!("term-counted-nothing"),
    }];
    if let Some(contests) = those(&|column| !column.sheet.has_ended && !column.sheet.is_overdue) {
        notes.push(phrase!("term-not-ended", contests = contests));
    }
    let has_anyone_waiting =
        |column: &Column| term.rows.iter().any(|row| column.sheet.waits_for(row.member.account.id));
    if let Some(contests) = those(&|column| column.sheet.is_overdue || has_anyone_waiting(column)) {
        notes.push(phrase!("term-awaits-teacher", contests = contests));
    }
    if let Some(contests) = those(&|column| column.sheet.has_ended && !column.sheet.was_started) {
        notes.push(phrase!("term-never-started", contests = contests));
    }
    if let Some(contests) = those(&|it| it.sheet.has_ended && it.sheet.was_started && !it.sheet.is_counted()) {
        notes.push(phrase!("term-no-weight", contests = contests));
    }
    if !counted.is_empty() {
        notes.push(phrase!("term-absences"));
    }
    if term.is_unsaved {
        notes.push(phrase!("results-unsaved"));
    }
    notes
}

/// The contest's `title`, or its `full_name` where the title would pass for another column's head.
fn unique_head(title: &str, full_name: &str, is_translated: bool) -> String {
    let field_key = |field: &str| format!("field-{}", field.replace('_', "-"));
    let mut taken: Vec<&str> = gradebooks::all_heads().collect();
    for field in PERSON.into_iter().chain(["total"]) {
        taken.push(field);
        taken.extend([Lang::Es, Lang::En].into_iter().filter_map(|lang| lang.find(&field_key(field))));
    }
    let is_taken = taken.iter().any(|head| text::fold(head) == text::fold(title));
    let would_be_translated = is_translated && Lang::default().find(&field_key(title)).is_some();
    if is_taken || would_be_translated { full_name.into() } else { title.into() }
}

/// One for each contest. A table that people read `is_translated`, head by head.
pub fn column_heads(term: &Gradebook, is_translated: bool) -> Vec<String> {
    let head =
        |column: &Column| unique_head(&column.title(), &format!("{}/{}", term.class, column.title()), is_translated);
    term.columns.iter().map(head).collect()
}

/// A column for each contest. A program gets bare numbers, each on its contest's scale.
fn term_table(term: &Gradebook, format: Format, lang: Lang) -> Table {
    let is_for_people = matches!(format, Format::Table | Format::Xlsx);
    let to_row = |TermRow { member, grades, total }: &TermRow| {
        let grades = if is_for_people {
            grade_cells(term, grades)
        } else {
            grades.iter().map(|grade| grade.grade.into()).collect()
        };
        [person(member), grades, row![*total]].concat()
    };
    let mut fields: Vec<String> = PERSON.map(String::from).into();
    fields.extend(column_heads(term, is_for_people));
    fields.push("total".into());
    let mut rows: Vec<Vec<Value>> = term.rows.iter().map(to_row).collect();
    if format == Format::Xlsx {
        rows.extend(workbook_footer(term, PERSON.len() - 1, lang));
    }
    Table { fields, rows }
}

/// The grades and their statuses are objects, by the contests' names.
fn term_json(term: &Gradebook) -> Table {
    let by_contest = |values: Vec<Value>| Value::Fields(term.columns.iter().map(Column::title).zip(values).collect());
    let to_row = |TermRow { member, grades, total }: &TermRow| {
        let numbers = by_contest(grades.iter().map(|grade| grade.grade.into()).collect());
        let statuses = by_contest(grades.iter().map(|grade| Value::Word(grade.status.id())).collect());
        [person(member), row![numbers, *total, statuses]].concat()
    };
    Table::new("login student_id name grades total status", term.rows.iter().map(to_row))
}

pub async fn of_term(context: Context<'_>, TermArgs { of, total_scale, gradebook }: TermArgs) -> Result<Reply> {
    let scale = total_scale.as_deref().map(decimal::parse).transpose()?;
    let term = context.arena.terms.gradebook(context.actor, &of.class, scale).await?;
    let scale = term.scale;
    let format = of.output.format.unwrap_or_default();
    let notes = gradebook_notes(&term);
    if let Some(platform) = gradebook {
        let headers = column_heads(&term, format == Format::Xlsx);
        let total_header = context.lang.word("field-total").into();
        let upload = gradebooks::build_term_upload(context.arena, platform, headers, total_header, &term).await?;
        return Ok(gradebooks::export(context, platform, upload, of.output).await?.noting(notes));
    }
    let table = if format == Format::Json { term_json(&term) } else { term_table(&term, format, context.lang) };
    let mut reply = Reply::listing(table, of.output);
    if format == Format::Table {
        let distribution = Distribution::of(term.rows.iter().map(|row| row.total), scale);
        reply = reply.noting(distribution.map(|distribution| distribution.summary()));
    }
    Ok(reply.noting(notes))
}

pub async fn report(Context { arena, actor, .. }: Context<'_>, of: OfClass, login: &str) -> Result<Reply> {
    let term = arena.terms.report(actor, &of.class, login).await?;
    let row = term.row_of(login)?;
    let total = term.working(row).map(|working| phrase!("report-total", scale = term.scale, working = working));
    Ok(Reply::listing(report_table(&term, row), of.output).noting(total))
}

/// The class's leaderboard, which is no grade.
pub async fn standings(Context { arena, actor, .. }: Context<'_>, of: OfClass) -> Result<Reply> {
    let TermStandings { totals, contests, is_unsaved } = arena.class_standings.standings(actor, &of.class).await?;
    let rows =
        totals.into_iter().map(|total| row![total.rank, total.player, total.points, total.score, total.contests]);
    let (of_bots, counted): (Vec<_>, Vec<_>) = contests.iter().partition(|contest| contest.is_for_bots);
    let still_open = listed(counted.iter().filter(|contest| !contest.has_ended).map(|contest| &contest.name));
    let counted = listed(counted.iter().map(|contest| &contest.name));
    let of_bots = listed(of_bots.iter().map(|contest| &contest.name));
    Ok(Reply::listing(Table::new("rank player points score contests", rows), of.output)
        .noting(counted.map(|contests| phrase!("standings-counted", contests = contests)))
        .noting(still_open.map(|contests| phrase!("standings-still-open", contests = contests)))
        .noting(of_bots.map(|contests| phrase!("standings-without-bots", contests = contests)))
        .noting(actor.is_staff().then(|| phrase!("standings-are-no-grade")))
        .noting(is_unsaved.then(|| phrase!("results-unsaved"))))
}
