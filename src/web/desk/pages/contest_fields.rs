//! The fields that the forms for a new contest and for correcting one share.

use maud::{Html, html};

use crate::clock::{MINUTE, Millis, SECOND, parse_duration};
use crate::contests::{GradingEdit, Setting, SettingsEdit};
use crate::decimal;
use crate::error::error;
use crate::store::{Grading, Rule};
use crate::web::desk::forms::Form;
use crate::web::desk::outcome::{Acted, AtField};
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub const GRADING_FIELDS: [&str; 5] = ["scale", "rule", "target", "min", "weight"];

pub fn count(sent: &Sent, field: &'static str) -> Acted<u32> {
    sent.text(field).parse().map_err(|_| error!(Invalid, "not-a-number", text = sent.text(field))).at(field)
}

/// A number of minutes, or a length with its unit such as `90s`.
fn length(sent: &Sent) -> Acted<Millis> {
    let typed = sent.text("minutes");
    if typed.contains(char::is_alphabetic) {
        return parse_duration(typed).at("minutes");
    }
    Ok(((decimal::parse(typed).at("minutes")? * 60.0).round() as Millis).saturating_mul(SECOND))
}

fn minutes(length: Millis) -> String {
    if length % MINUTE == 0 { (length / MINUTE).to_string() } else { format!("{}s", length / SECOND) }
}

pub fn setting(form: &Form<'_>, setting: Setting) -> Html {
    html! {
        @match setting {
            Setting::Rounds(rounds) => (form.number("rounds", "desk-rounds", rounds)),
            Setting::BotGames(games) => (form.number("rounds", "desk-bot-games", games)),
            Setting::Attempts(attempts) => (form.number("attempts", "desk-attempts", attempts)),
            Setting::RoundLength(length) => (form.number("minutes", "desk-round-minutes", minutes(length))),
            Setting::BotTime { a_game, .. } => (form.number("minutes", "desk-game-minutes", minutes(a_game))),
        }
    }
}

/// The setting's field, and the change that was typed in it. It changes nothing if the field is as it was.
pub fn read_setting(sent: &Sent, setting: Setting) -> Acted<(&'static str, SettingsEdit)> {
    let none = SettingsEdit::default();
    Ok(match setting {
        Setting::Rounds(old) | Setting::BotGames(old) => {
            ("rounds", SettingsEdit { rounds: Some(count(sent, "rounds")?).filter(|&new| new != old), ..none })
        }
        Setting::Attempts(old) => {
            ("attempts", SettingsEdit { attempts: Some(count(sent, "attempts")?).filter(|&new| new != old), ..none })
        }
        Setting::RoundLength(old) | Setting::BotTime { a_game: old, .. } => {
            ("minutes", SettingsEdit { duration: Some(length(sent)?).filter(|&new| new != old), ..none })
        }
    })
}

fn rule_id(rule: Rule) -> &'static str {
    match rule {
        Rule::Standard => "standard",
        Rule::Best => "best",
        Rule::Target(_) => "target",
        Rule::Part => "part",
    }
}

pub fn grading(desk: &Desk, form: &Form<'_>, Grading { scale, rule, min, weight }: Grading) -> Html {
    let rules =
        [("standard", "rule-standard"), ("target", "rule-target"), ("best", "rule-best"), ("part", "rule-part")];
    let rules = rules.map(|(id, label)| (id.to_owned(), desk.word(label).to_owned()));
    let target = if let Rule::Target(target) = rule { target.to_string() } else { String::new() };
    html! {
        (form.select("rule", "do-rule", &rules, rule_id(rule)))
        (form.number("target", "ask-target", target).unchecked())
        (form.number("scale", "do-scale", scale))
        (form.number("min", "desk-lowest", min))
        (form.number("weight", "do-weight", weight))
    }
}

/// Only what differs from `old`, so that a lowest grade that was left alone follows a new scale.
pub fn read_grading(sent: &Sent, old: Grading) -> Acted<GradingEdit> {
    let changed = |field: &'static str, old: f64| {
        decimal::parse(sent.text(field)).at(field).map(|new| (new != old).then_some(new))
    };
    let rule = match sent.text("rule") {
        "target" => Rule::Target(decimal::parse(sent.text("target")).at("target")?),
        "best" => Rule::Best,
        "part" => Rule::Part,
        _ => Rule::Standard,
    };
    let mut edit = GradingEdit { rule: Some(rule).filter(|&rule| rule != old.rule), ..GradingEdit::default() };
    edit.apply(old).at("target")?;
    edit.scale = changed("scale", old.scale)?;
    edit.apply(old).at("scale")?;
    edit.min = changed("min", old.min)?;
    edit.apply(old).at("min")?;
    edit.weight = changed("weight", old.weight)?;
    edit.apply(old).at("weight")?;
    Ok(edit)
}
