//! One row as a student, or the reason why it isn't one.

use super::columns::Column;
use super::rows::{Row, is_email};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::store::Identity;
use crate::text;

pub const MAX_CELL: usize = 120;
const BLANKS: [&str; 10] = ["-", "--", "—", "–", "n/a", "#n/a", "#n/d", "n/d", "null", "s/n"];
/// How gradebooks and teachers start a row that sums up or introduces the others.
const SUMMARIES: &str = "points,puntos,puntuacion,date,fecha,average,class average,overall average,promedio,media,total,\
    totales,totals,subtotal,suma,manual posting,publicacion manual,muted,lista,listado,list,class list,class roster,roster,\
    grupo,group,curso,course,clase,materia,asignatura,periodo,semestre,ciclo,profesor,profesora,docente,teacher,\
    instructor,universidad,university,instituto,colegio,escuela,facultad,reporte,report,generado,generated,exportado,\
    exported,firma,nota,notas,note,notes,pagina,observaciones,asistencia,attendance";
const TEST_STUDENTS: [&str; 8] = [
    "test student",
    "student test",
    "estudiante de prueba",
    "de prueba estudiante",
    "prueba estudiante de",
    "alumno de prueba",
    "prueba estudiante",
    "estudiante prueba",
];
const STAFF_ROLES: [&str; 9] =
    ["teacher", "profesor", "docente", "instructor", "manager", "gestor", "owner", "propietario", "observ"];

/// Those of [`SUMMARIES`] that are also given names.
const ALSO_NAMES: [&str; 5] = ["suma", "media", "nota", "date", "firma"];
const AFTER_A_SUMMARY: &str = "general,final,global,de,del,of";
/// What stands in for an id or an email that the school doesn't have yet.
const PLACEHOLDERS: &str =
    "pendiente,pending,tbd,none,ninguno,ninguna,no,sin,por asignar,en tramite,desconocido,unknown,missing,na,s m,s c";
const GONE: &str = "baja,bajas,dado de baja,dada de baja,de baja,retirado,retirada,inactivo,inactiva,withdrawn,withdrew,dropped,inactive,unenrolled,not enrolled,no inscrito,no inscrita";

fn starts_with_any(words: &str, beginnings: &str) -> bool {
    let starts = |known: &str| words.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    beginnings.split(',').any(starts)
}

fn is_placeholder(column: Column, cell: &str) -> bool {
    let may_be_real = cell.contains(|c: char| c.is_ascii_digit()) || is_email(cell);
    matches!(column, Column::StudentId | Column::Email) && !may_be_real && starts_with_any(&words(cell), PLACEHOLDERS)
}

/// One for each cell that says "none yet", and so was read as empty.
pub fn placeholder_notes(row: &Row, columns: &[(Column, usize)]) -> Vec<Phrase> {
    let note = |&(column, at): &(Column, usize)| {
        let cell = row.cells.get(at).filter(|cell| is_placeholder(column, cell))?;
        Some(phrase!("roster-placeholder", row = row.number, value = cell, meaning = column.title()))
    };
    columns.iter().filter_map(note).collect()
}

/// `Estado` can also be where they live.
fn has_left(status: &str) -> bool {
    let status = words(status);
    starts_with_any(&status, GONE) && !status.starts_with("baja california") && !status.starts_with("baja verapaz")
}

/// `Suma Rao`, but not `Suma total` or `Media General`.
fn is_name_like_a_summary(cell: &str) -> bool {
    let Some((first, rest)) = cell.split_once(' ') else { return false };
    let rest_words = words(rest);
    let is_family_name = rest.starts_with(char::is_uppercase) && !rest.contains(|c: char| c.is_ascii_digit());
    let goes_on_summing = starts_with_any(&rest_words, SUMMARIES) || starts_with_any(&rest_words, AFTER_A_SUMMARY);
    ALSO_NAMES.contains(&words(first).as_str()) && is_family_name && !goes_on_summing
}

fn words(text: &str) -> String {
    text::words(&text::fold(text)).collect::<Vec<_>>().join(" ")
}

pub fn is_summary(cell: &str) -> bool {
    cell.contains(':')
        || cell.starts_with('#')
        || starts_with_any(&words(cell), SUMMARIES) && !is_name_like_a_summary(cell)
}

/// The outer error refuses the whole file; the inner one leaves this row out.
pub fn read(row: &Row, columns: &[(Column, usize)]) -> Result<Result<Identity, Phrase>> {
    let cell = |wanted: Column| {
        let (_, at) = columns.iter().find(|(column, _)| *column == wanted)?;
        let is_blank = |cell: &str| cell.is_empty() || BLANKS.contains(&cell.to_lowercase().as_str());
        row.cells.get(*at).filter(|cell| !is_blank(cell) && !is_placeholder(wanted, cell)).cloned()
    };
    let joined = |parts: [Option<String>; 2]| parts.into_iter().flatten().reduce(|all, part| format!("{all} {part}"));
    let mut given_name = joined([cell(Column::Given), cell(Column::SecondGiven)]);
    let mut family_name = joined([cell(Column::Family), cell(Column::SecondFamily)]);
    let name = match cell(Column::FullName).as_deref().map(whole_name) {
        Some(split) if split.family_name.is_some() => {
            given_name = split.given_name;
            family_name = split.family_name;
            split.name
        }
        Some(whole) => joined([whole.name, given_name.take()]),
        None => joined([given_name.clone(), family_name.clone()]),
    };
    // Brightspace puts `#` before both.
    let unmarked =
        |column| cell(column).map(|cell| cell.trim_start_matches('#').to_owned()).filter(|id| !id.is_empty());
    let identity = Identity {
        name,
        given_name,
        family_name,
        student_id: unmarked(Column::StudentId),
        email: cell(Column::Email).map(|email| email.trim_start_matches("mailto:").into()),
        username: unmarked(Column::Username),
        canvas_id: cell(Column::CanvasId),
        section: cell(Column::Section),
        is_family_first: None,
    };
    let expects_name = columns.iter().any(|(column, _)| matches!(column, Column::FullName | Column::Given));
    if let Some(status) = cell(Column::Status).filter(|status| has_left(status) && !row.is_ticked) {
        return Ok(Err(phrase!("left-out-status", status = status)));
    }
    match why_not_a_student(row, &identity, cell(Column::Role), expects_name) {
        Some(reason) => Ok(Err(reason)),
        None => check(row, identity).map(Ok),
    }
}

/// With its parts, if a comma tells them.
pub fn whole_name(name: &str) -> Identity {
    let (family_name, given_name) =
        family_first(name).map(|(family, given)| (family.to_owned(), given.to_owned())).unzip();
    let name = given_name
        .as_ref()
        .zip(family_name.as_ref())
        .map_or(name.into(), |(given, family)| format!("{given} {family}"));
    Identity { name: Some(name), given_name, family_name, ..Identity::default() }
}

/// `Peña Ibáñez, José`, but not `José Peña, Jr.`
fn family_first(name: &str) -> Option<(&str, &str)> {
    let (family, given) = name.rsplit_once(',').map(|(family, given)| (family.trim(), given.trim()))?;
    let is_suffix = ["", "jr", "sr", "ii", "iii"].contains(&words(given).as_str());
    (family.starts_with(char::is_alphabetic) && !is_suffix).then_some((family, given))
}

fn why_not_a_student(row: &Row, identity: &Identity, role: Option<String>, expects_name: bool) -> Option<Phrase> {
    let name = identity.name.as_deref().unwrap_or_default();
    let has_id = identity.student_id.as_deref().is_some_and(|id| !is_summary(id));
    let has_email = identity.email.as_deref().is_some_and(is_email);
    let is_identified = has_id || has_email || identity.username.as_deref().is_some_and(|user| !is_summary(user));
    let first_cell = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
    let role = words(&role.unwrap_or_default());
    let lacks_name = !name.contains(char::is_alphabetic) && (expects_name || !is_identified);
    if row.is_ticked {
        lacks_name.then(|| phrase!("left-out-no-name"))
    } else if TEST_STUDENTS.contains(&words(name).as_str()) && !has_id && !has_email || name.ends_with("_PreviewUser") {
        Some(phrase!("left-out-test-student"))
    } else if STAFF_ROLES.iter().any(|staff| role.contains(staff)) {
        Some(phrase!("left-out-staff"))
    } else if !is_identified && (is_summary(first_cell) || is_summary(name)) {
        Some(phrase!("left-out-summary"))
    } else if lacks_name {
        Some(phrase!("left-out-no-name"))
    } else {
        None
    }
}

fn check(row: &Row, identity: Identity) -> Result<Identity> {
    let Identity { name, student_id, email, username, canvas_id, section, .. } = &identity;
    for value in [name, student_id, email, username, canvas_id, section].into_iter().flatten() {
        if value.chars().count() > MAX_CELL {
            return Err(error!(Invalid, "roster-cell-too-long", row = row.number, max = MAX_CELL));
        }
        if value.contains('\u{fffd}') || value.contains("??") {
            return Err(error!(Invalid, "roster-lost-letters", row = row.number, value = value));
        }
    }
    match (student_id, email) {
        (Some(id), _) if id.to_uppercase().contains("E+") => {
            Err(error!(Invalid, "roster-rounded-id", row = row.number, value = id))
        }
        (Some(id), _) if id.contains(' ') && !id.contains(|c: char| c.is_ascii_digit()) => {
            Err(error!(Invalid, "roster-misplaced", row = row.number, value = id, meaning = Column::StudentId.title()))
        }
        (_, Some(email)) if !is_email(email) => {
            Err(error!(Invalid, "roster-misplaced", row = row.number, value = email, meaning = Column::Email.title()))
        }
        _ => Ok(identity),
    }
}
