//! The questions that a contest's forms share.

use crate::clock::{Millis, parse_duration, stopwatch};
use crate::contests::{GradingEdit, Setting, SettingsEdit};
use crate::decimal;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::session::screen::Screen;
use crate::session::ui::{Flow, Ui};
use crate::store::{Grading, Rule};

pub fn question(prompt: Phrase) -> Screen {
    Screen::question(phrase!("title-contest-detail"), prompt, None)
}

pub fn setting_label(setting: Setting) -> Phrase {
    match setting {
        Setting::Rounds(rounds) => phrase!("form-rounds", games = rounds),
        Setting::Attempts(attempts) => phrase!("form-attempts", games = attempts),
        Setting::BotGames(games) => phrase!("form-bot-games", games = games),
        Setting::RoundLength(length) => phrase!("form-duration", time = stopwatch(length)),
        Setting::BotTime { a_game, in_all } => {
            phrase!("form-bot-duration", time = stopwatch(a_game), total = stopwatch(in_all))
        }
    }
}

pub fn setting_question(setting: Setting) -> Screen {
    question(match setting {
        Setting::Rounds(_) => phrase!("ask-rounds"),
        Setting::Attempts(_) => phrase!("ask-attempts"),
        Setting::BotGames(_) => phrase!("ask-bot-games"),
        Setting::RoundLength(_) | Setting::BotTime { .. } => phrase!("ask-duration"),
    })
}

/// What an answer to [`setting_question`] changes.
pub fn read_setting(setting: Setting, typed: &str) -> Result<SettingsEdit> {
    let mut edit = SettingsEdit::default();
    match setting {
        Setting::Rounds(_) | Setting::BotGames(_) => edit.rounds = Some(number(typed)?),
        Setting::Attempts(_) => edit.attempts = Some(number(typed)?),
        Setting::RoundLength(_) | Setting::BotTime { .. } => edit.duration = Some(parse_duration(typed)?),
    }
    Ok(edit)
}

pub fn number(typed: &str) -> Result<u32> {
    typed.trim().parse().map_err(|_| error!(Invalid, "not-a-number", text = typed))
}

/// Asks which day is meant, if the date can be read two ways.
pub async fn deadline(ui: &mut Ui<'_>, offered: Millis) -> Flow<Millis> {
    let zone = ui.arena.zone();
    let now = ui.arena.now();
    let screen = Screen::question(
        phrase!("title-contest-detail"),
        phrase!("ask-due", zone = zone.name()),
        Some(zone.minute(offered)),
    );
    let read = |typed: &str| {
        let readings = zone.read_deadline(typed)?;
        match readings.iter().max() {
            Some(&due) if due <= now => {
                Err(error!(Invalid, "deadline-in-the-past", due = zone.deadline(due), now = zone.deadline(now)))
            }
            _ => Ok(readings),
        }
    };
    let readings = ui.ask_parsed(&screen, read).await?;
    if let [only] = readings[..] {
        return Ok(only);
    }
    let months: Vec<&str> = ui.lang.word("month-names").split(' ').collect();
    let spelled = |due: Millis| {
        let (day, month, year) = zone.day_of(due);
        let month = months.get(month as usize - 1).copied().unwrap_or_default();
        (phrase!("spelled-date", day = day, month = month, year = year.to_string()), due)
    };
    let options = readings.into_iter().map(spelled).collect();
    ui.choose(phrase!("title-which-day"), Vec::new(), options).await
}

/// `None` for at once.
pub async fn opening(ui: &mut Ui<'_>) -> Flow<Option<Millis>> {
    let zone = ui.arena.zone();
    let screen = Screen::question(phrase!("title-contest-detail"), phrase!("ask-opens"), Some("-".into()));
    ui.ask_parsed(&screen, |typed| (typed.trim() != "-").then(|| zone.parse_opening(typed)).transpose()).await
}

#[derive(Clone, Copy, PartialEq)]
pub enum GradingField {
    Scale,
    Rule,
    Min,
    Weight,
}

pub fn grading_fields(Grading { scale, rule, min, weight }: Grading) -> Vec<(Phrase, GradingField)> {
    vec![
        (phrase!("form-scale", scale = scale), GradingField::Scale),
        (phrase!("form-rule", rule = rule.title()), GradingField::Rule),
        (phrase!("form-min", min = min), GradingField::Min),
        (phrase!("form-weight", weight = weight), GradingField::Weight),
    ]
}

/// An edit that `grading` would take.
pub async fn grading(ui: &mut Ui<'_>, grading: Grading, field: GradingField) -> Flow<GradingEdit> {
    type Edit = fn(f64) -> GradingEdit;
    let (prompt, edit): (Phrase, Edit) = match field {
        GradingField::Scale => (phrase!("ask-scale"), |scale| GradingEdit { scale: Some(scale), ..Default::default() }),
        GradingField::Min => (phrase!("ask-min"), |min| GradingEdit { min: Some(min), ..Default::default() }),
        GradingField::Weight => {
            (phrase!("ask-weight"), |weight| GradingEdit { weight: Some(weight), ..Default::default() })
        }
        GradingField::Rule => {
            let rules = vec![
                (phrase!("rule-best"), Some(Rule::Best)),
                (phrase!("rule-target"), None),
                (phrase!("rule-part"), Some(Rule::Part)),
                (phrase!("rule-standard"), Some(Rule::Standard)),
            ];
            if let rule @ Some(_) = ui.choose(phrase!("do-rule"), Vec::new(), rules).await? {
                return Ok(GradingEdit { rule, ..Default::default() });
            }
            (phrase!("ask-target"), |target| GradingEdit { rule: Some(Rule::Target(target)), ..Default::default() })
        }
    };
    let read = |typed: &str| decimal::parse(typed).map(edit).and_then(|edit| edit.apply(grading).map(|_| edit));
    ui.ask_parsed(&question(prompt), read).await
}
