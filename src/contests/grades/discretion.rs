//! A ruling's reason is for the staff of the class that gave it, and an allowance for those of the class that it was in.

use super::sheet::Grade;
use crate::error::Result;
use crate::people::{Actor, Sight};
use crate::store::{AccountId, Allowance, ContestId, Db, Store};

/// One student in one contest.
pub type Part = (ContestId, AccountId);

/// Blanks them in the parts that belong to a colleague's class. The grades stay as they are.
pub async fn hide_what_colleagues_set(
    store: &Store,
    reader: &Actor,
    mut grades: Vec<(Part, &mut Grade)>,
) -> Result<()> {
    grades.retain(|(_, grade)| grade.ruling.is_some() || grade.allowance != Allowance::default());
    if grades.is_empty() {
        return Ok(());
    }
    let reader = reader.clone();
    let parts: Vec<Part> = grades.iter().map(|(part, _)| *part).collect();
    let may_read = move |db: &Db<'_>| {
        let sight = Sight::of(&reader, db)?;
        let allowances = parts.iter().map(|&(contest, student)| sight.has_exception(db, contest, student));
        let readable_allowances = allowances.collect::<Result<Vec<bool>>>()?;
        Ok((sight, readable_allowances))
    };
    let (sight, readable_allowances) = store.list(may_read).await?;
    for ((_, grade), is_allowance_readable) in grades.into_iter().zip(readable_allowances) {
        if !is_allowance_readable {
            grade.allowance = Allowance::default();
        }
        if let Some(ruling) = grade.ruling.as_mut().filter(|ruling| !sight.has_class(ruling.author_class)) {
            ruling.reason.clear();
        }
    }
    Ok(())
}
