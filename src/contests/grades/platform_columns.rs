//! What a school's platform already knows of a gradebook's columns, so that a second upload fits the first.

use rust_decimal::Decimal;

use super::term::Gradebook;
use crate::decimal::{exact, hundredths, ratio};
use crate::error::{Result, error};
use crate::store::{ClassId, Contest, ContestId, Db, Store};

/// The lowest maximum that a file can state with two decimals.
const MIN_POINTS: f64 = 0.01;

/// Its callers have checked that the actor may read the grades.
pub struct PlatformColumns {
    store: Store,
}

/// Returns the points of each (contest, weight, scale). One with none stored gets them in proportion to its weight, at the
/// rate of the newest column that has some, or else at the largest scale for each unit of weight.
fn assign_term_points(db: &Db<'_>, class: ClassId, columns: &[(ContestId, f64, f64)]) -> Result<Vec<f64>> {
    let stored: Vec<Option<f64>> =
        columns.iter().map(|(contest, ..)| db.read_canvas_points(*contest, class)).collect::<Result<_>>()?;
    let stored_rate =
        columns.iter().zip(&stored).rev().find_map(|((_, weight, _), points)| Some(ratio((*points)?, *weight)));
    let rate: Decimal = stored_rate.unwrap_or(exact(columns.iter().map(|(.., scale)| *scale).fold(0.0, f64::max)));
    let mut all_points = Vec::new();
    for ((contest, weight, _), stored_points) in columns.iter().zip(stored) {
        let points = stored_points.unwrap_or_else(|| hundredths(rate.saturating_mul(exact(*weight))).max(MIN_POINTS));
        if stored_points.is_none() {
            db.set_canvas_points(*contest, class, points)?;
        }
        all_points.push(points);
    }
    Ok(all_points)
}

impl PlatformColumns {
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    /// Returns the Canvas maximum of each column of `term` that counts, and stores those that are new.
    pub async fn assign_term_points(&self, term: &Gradebook) -> Result<Vec<f64>> {
        let sheets = term.columns.iter().map(|column| &column.sheet).filter(|sheet| sheet.is_counted());
        let columns: Vec<_> = sheets.map(|it| (it.contest.id, it.grading.weight, it.grading.scale)).collect();
        let class = term.class_id;
        self.store.write(move |db| assign_term_points(db, class, &columns)).await
    }

    /// Returns the contest's Canvas maximum in `classes`. `chosen_points` replaces it, and a first export stores
    /// `scale`.
    pub async fn assign_contest_points(
        &self,
        contest: &Contest,
        classes: Vec<ClassId>,
        chosen_points: Option<f64>,
    ) -> Result<f64> {
        let (id, name, scale) = (contest.id, contest.name.clone(), contest.formula.scale);
        let assign = move |db: &Db<'_>| {
            let mut stored = Vec::new();
            for &class in &classes {
                stored.extend(db.read_canvas_points(id, class)?);
            }
            stored.dedup();
            let points = match (chosen_points, &stored[..]) {
                (Some(points), _) | (None, &[points]) => points,
                (None, []) => scale,
                (None, _) => return Err(error!(Invalid, "canvas-points-differ", contest = &name)),
            };
            classes.iter().try_for_each(|&class| db.set_canvas_points(id, class, points))?;
            Ok(points)
        };
        self.store.write(assign).await
    }

    /// Returns the grade headers that the Blackboard list of each of `classes` had.
    pub async fn list_blackboard_headers(&self, classes: Vec<ClassId>) -> Result<Vec<String>> {
        let list = move |db: &Db<'_>| {
            let lists: Vec<Vec<String>> =
                classes.iter().map(|&class| db.list_blackboard_headers(class)).collect::<Result<_>>()?;
            let is_in_all = |header: &&String| lists.iter().all(|headers| headers.contains(header));
            Ok(lists.first().into_iter().flatten().filter(is_in_all).cloned().collect())
        };
        self.store.list(list).await
    }
}
