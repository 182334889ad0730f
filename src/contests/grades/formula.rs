//! From a score to a grade, and changing the way there.

use crate::decimal::{LARGEST, check_scale, exact, hundredths, ratio};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::store::{AccountId, Db, Grading, Rule, RulesVersion};

/// What isn't given stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GradingEdit {
    pub scale: Option<f64>,
    pub rule: Option<Rule>,
    pub min: Option<f64>,
    pub weight: Option<f64>,
}

impl From<Grading> for GradingEdit {
    fn from(Grading { scale, rule, min, weight }: Grading) -> Self {
        Self { scale: Some(scale), rule: Some(rule), min: Some(min), weight: Some(weight) }
    }
}

impl GradingEdit {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The lowest grade follows a new scale, unless it is given too.
    pub fn apply(self, old: Grading) -> Result<Grading> {
        let scale = self.scale.map_or(Ok(old.scale), |scale| check_scale(scale).map(|()| scale))?;
        if let Some(Rule::Target(target)) = self.rule {
            check_scale(target)?;
        }
        let min =
            self.min.unwrap_or_else(|| share_of_scale(old.min, old.scale, scale, RulesVersion::LATEST).min(scale));
        if !(0.0..=scale).contains(&min) {
            return Err(error!(Invalid, "min-out-of-range", scale = scale));
        }
        let weight = self.weight.unwrap_or(old.weight);
        check_weight(weight)?;
        Ok(Grading { scale, rule: self.rule.unwrap_or(old.rule), min, weight })
    }
}

pub fn check_weight(weight: f64) -> Result<()> {
    if (0.0..=LARGEST).contains(&weight) {
        Ok(())
    } else {
        Err(error!(Invalid, "weight-out-of-range", max = LARGEST, weight = weight))
    }
}

/// Keeps what `edit` chose for the teacher's next contest. A target and a weight belong to one contest alone.
pub fn remember_choices(db: &Db<'_>, teacher: AccountId, edit: GradingEdit, contest_scale: f64) -> Result<()> {
    let last = db.read_last_grading(teacher)?;
    let rule = edit.rule.map(|rule| if let Rule::Target(_) = rule { Rule::Standard } else { rule });
    let scale = edit.scale.unwrap_or(last.scale);
    let min = edit.min.map(|min| share_of_scale(min, contest_scale, scale, RulesVersion::LATEST).min(scale));
    let chosen = GradingEdit { scale: edit.scale, rule, min, weight: None };
    if chosen.is_empty() { Ok(()) } else { db.set_last_formula(teacher, chosen.apply(last)?.to_formula()) }
}

/// `part` ÷ `whole` × `scale` to two places, and at most the scale.
pub fn share_of_scale(part: f64, whole: f64, scale: f64, version: RulesVersion) -> f64 {
    if part <= 0.0 {
        return 0.0;
    }
    let whole = whole.max(part);
    match version {
        RulesVersion::First => (part / whole * scale * 100.0).round() / 100.0,
        RulesVersion::Second | RulesVersion::Third => hundredths(ratio(part, whole) * exact(scale)),
    }
}

impl Grading {
    /// With the default target spelled out, if it uses that.
    pub fn with_default_target(self, target: f64) -> Self {
        if self.rule == Rule::Standard { Self { rule: Rule::Target(target), ..self } } else { self }
    }

    pub fn summary(self) -> Phrase {
        let Self { scale, rule, min, weight } = self;
        phrase!("grading-summary", scale = scale, rule = rule.title(), min = min, weight = weight)
    }
}

impl Rule {
    /// What asks for it in a command.
    pub fn flag(self) -> String {
        match self {
            Self::Standard => "--rule target".into(),
            Self::Best => "--rule best".into(),
            Self::Target(target) => format!("--target {target}"),
            Self::Part => "--rule part".into(),
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Standard => phrase!("rule-standard"),
            Self::Best => phrase!("rule-best"),
            Self::Target(target) => phrase!("rule-target-is", target = target),
            Self::Part => phrase!("rule-part"),
        }
    }
}
