//! A term as people read it: grades on the class's scale, each with its status.

use super::{Table, Value, row};
use crate::contests::{Grade, Gradebook, Status, TermRow};
use crate::i18n::Lang;

/// No two statuses read alike.
pub fn grade_cell(number: Option<f64>, status: Status) -> Value {
    match (number, status) {
        (Some(number), Status::Graded) => number.into(),
        (Some(number), _) => Value::Noted(number, status.id()),
        (None, _) => Value::Word(status.id()),
    }
}

/// One for each column.
pub fn grade_cells(term: &Gradebook, grades: &[Grade]) -> Vec<Value> {
    let cell = |grade: &Grade| grade_cell(term.shown(grade), grade.status);
    grades.iter().map(cell).collect()
}

/// The rows under a workbook's students, after an empty one. They have no name, so importing the workbook skips them.
/// `margin` is the columns between a row's label and its first grade.
pub fn workbook_footer(term: &Gradebook, margin: usize, lang: Lang) -> Vec<Vec<Value>> {
    let line = |label: &str, value_of: &dyn Fn(usize) -> Option<f64>, total: Option<f64>| {
        let values = (0..term.columns.len()).map(|at| value_of(at).into()).collect();
        [row![lang.word(label)], vec![Value::Null; margin], values, row![total]].concat()
    };
    let grading = |at: usize| term.columns[at].sheet.grading;
    vec![
        Vec::new(),
        line("field-mean", &|at| term.mean(at), term.mean_total()),
        line("field-scale", &|_| Some(term.scale), Some(term.scale)),
        line("field-weight", &|at| Some(grading(at).weight), None),
        line("field-own-scale", &|at| Some(grading(at).scale), None),
    ]
}

/// One student's term, each grade on its contest's scale.
pub fn report_table(term: &Gradebook, TermRow { grades, .. }: &TermRow) -> Table {
    let rows = term.columns.iter().zip(grades).map(|(column, grade)| {
        let grading = column.sheet.grading;
        row![column.title(), Value::Word(grade.status.id()), grade.score, grade.grade, grading.scale, grading.weight]
    });
    Table::new("contest status score grade scale weight", rows)
}
