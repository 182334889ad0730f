//! How some grades lie on their scale.

use rust_decimal::Decimal;

use crate::decimal::{exact, hundredths, ratio};
use crate::i18n::{Phrase, phrase};

const BANDS: u32 = 10;

pub struct Distribution {
    scale: f64,
    /// From the lowest. There is at least one.
    grades: Vec<f64>,
}

impl Distribution {
    pub fn of(grades: impl Iterator<Item = Option<f64>>, scale: f64) -> Option<Self> {
        let mut grades: Vec<f64> = grades.flatten().collect();
        grades.sort_by(f64::total_cmp);
        (!grades.is_empty()).then_some(Self { scale, grades })
    }

    fn median(&self) -> f64 {
        let count = self.grades.len();
        hundredths((exact(self.grades[(count - 1) / 2]) + exact(self.grades[count / 2])) / Decimal::TWO)
    }

    /// Where each tenth of the scale begins, and how many grades it holds.
    pub fn bands(&self) -> Vec<(f64, u32)> {
        let start = |band: u32| hundredths(ratio(band.into(), BANDS.into()) * exact(self.scale));
        let mut bands: Vec<_> = (0..BANDS).map(|band| (start(band), 0)).collect();
        for grade in &self.grades {
            if let Some((_, count)) = bands.iter_mut().rfind(|(from, _)| from <= grade) {
                *count += 1;
            }
        }
        bands
    }

    pub fn summary(&self) -> Phrase {
        let lowest = self.grades[0];
        let highest = self.grades[self.grades.len() - 1];
        phrase!("spread", median = self.median(), scale = self.scale, lowest = lowest, highest = highest)
    }

    /// Whether most are under half the scale.
    pub fn is_harsh(&self) -> bool {
        self.median() < self.scale / 2.0
    }
}
