//! The header of a grade column in a Blackboard download, such as `Quiz 1 [Total Pts: 10 Score] |4821`.

pub struct BlackboardColumn<'a> {
    pub header: &'a str,
    pub title: &'a str,
    pub id: u64,
    /// `None` for a column that is worth no points, such as one of text.
    pub points: Option<f64>,
}

impl<'a> BlackboardColumn<'a> {
    /// Returns `None` for any other header, and for a calculated column, which takes no uploads.
    pub fn parse(header: &'a str) -> Option<Self> {
        let (label, id) = header.rsplit_once('|')?;
        let (title, details) = label.trim_end().strip_suffix(']')?.rsplit_once('[')?;
        // A calculated column has words before its number: `[Total Pts: up to 100 Score]`.
        let points: f64 = details.split_once(':')?.1.split_whitespace().next()?.replace(',', ".").parse().ok()?;
        let points = Some(points).filter(|points| points.is_finite() && *points > 0.0);
        Some(Self { header, title: title.trim(), id: id.trim().parse().ok()?, points })
    }
}
