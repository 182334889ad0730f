//! The form for a new contest. It starts from a preset, and says what will happen.

use maud::{Html, html};

use super::contest_fields::{self as fields, GRADING_FIELDS};
use super::presets::Preset;
use crate::contests::{DEFAULT_BOARDS, NewContest, Room, Timing, require_future, require_in_order};
use crate::course::{Exercises, LADDER};
use crate::error::{Result, error};
use crate::game::{Kind, Setup, Size};
use crate::i18n::phrase;
use crate::people::Label;
use crate::web::desk::forms::Form;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::parts::empty;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

/// What the form holds before anything is typed. `None` for a teacher with no open class.
async fn offered(desk: &Desk, preset: Preset) -> Result<Option<NewContest>> {
    let arena = desk.arena();
    let class = match desk.query("class") {
        Some(class) => arena.classes.taught(&desk.actor, class).await?.name,
        None => match arena.creator.class_to_offer(&desk.actor).await? {
            Some(class) => class,
            None => return Ok(None),
        },
    };
    let mut new = arena.creator.offer(&desk.actor, class).await?;
    preset.shape(&mut new, arena.now(), arena.zone())?;
    Ok(Some(new))
}

pub async fn show(desk: Desk) -> Result<Page> {
    let title = desk.word("title-new-contest");
    let preset = Preset::named(desk.query("preset"));
    let Some(new) = offered(&desk, preset).await? else {
        let content = html! {
            section.card.centred {
                (empty(desk.word("desk-no-classes"))) a.button.main href=(paths::CLASSES) {
                    (desk.word("do-new-class"))
                }
            }
        };
        return Ok(Page::new(title, content));
    };
    let form = desk.form("create");
    // While the teacher types, the page asks with the form's fields in its query.
    let query = Sent::from_query(desk.caller.address.split_once('?').unwrap_or_default().1.as_bytes());
    let typed = form.typed().or(query.has("do").then_some(&query));
    let described = typed.map_or(Ok(new.clone()), |sent| read(&desk, sent, preset, new.clone()));
    let button = described.as_ref().unwrap_or(&new).button();
    let content = html! {
        nav.presets aria-label=(desk.word("field-kind")) {
            @for other in Preset::ALL {
                @let (name, about) = other.words();
                a href=(desk.address_with("preset", Some(other.id())))
                    aria-current=[(other == preset).then_some("true")] {
                    b { (desk.word(name)) } small { (desk.word(about)) }
                }
            }
        }
        form.card.medium method="post" autocomplete="off" data-describes {
            (form.hidden_fields())
            div.fields {
                (form.text("name", "ask-contest-name", new.name.as_str()).focused())
                (classes(&desk, &form, &new).await?)
                (play_fields(&desk, &form, preset, &new)?)
            }
            details.drawer open[form.has_fault_in(&["opens"])] {
                summary { (desk.word("desk-set-ahead")) }
                div.fields { (form.moment("opens", "field-opens", None).optional().hint(desk.word("desk-planned-how"))) }
            }
            details.drawer open[form.has_fault_in(&GRADING_FIELDS)] {
                summary { (desk.word("desk-grading")) }
                div.fields { (fields::grading(&desk, &form, new.grading()?)) }
            }
            div.callout.summary-line data-live="summary" role="status" { (description(&desk, described)?) }
            button.main data-live="button" {
                (desk.word(button))
            }
        }
    };
    Ok(Page::new(title, content).under_class(&desk, &new.classes.join(", ")))
}

fn description(desk: &Desk, described: Acted<NewContest>) -> Result<Html> {
    let Ok(new) = described else { return Ok(html! { p { (desk.word("desk-form-is-unfinished")) } }) };
    Ok(html! {
        p { b { (desk.say(&new.summary(desk.arena().zone())?)) } }
        @if new.exercises.is_none() { p { (desk.say(&new.setup.mode().summary())) } }
        p { (desk.say(&new.grading_shown()?.summary())) }
    })
}

async fn classes(desk: &Desk, form: &Form<'_>, new: &NewContest) -> Result<Html> {
    let summaries = desk.arena().classes.list(&desk.actor).await?;
    Ok(html! {
        fieldset.ticks {
            legend { (desk.word("field-class")) }
            @for class in summaries.iter().map(|summary| &summary.class).filter(|class| !class.archived) {
                (form.tick("for", &class.name, &class.name, new.classes.contains(&class.name)))
            }
            (form.refusal("for"))
        }
    })
}

fn setup_id(setup: Setup) -> String {
    format!("{} {}", setup.kind().id(), setup.mode().id())
}

fn play_fields(desk: &Desk, form: &Form<'_>, preset: Preset, new: &NewContest) -> Result<Html> {
    let option = |setup: &Setup| {
        (setup_id(*setup), format!("{} · {}", desk.say(&setup.kind().title()), desk.say(&setup.mode().title())))
    };
    let games: Vec<_> = preset.setups().iter().map(option).collect();
    Ok(html! {
        @if let Some(chosen) = new.exercises {
            fieldset.ticks.listed {
                legend { (desk.word("do-exercises")) }
                @for exercise in LADDER {
                    (form.tick(
                        "exercise",
                        exercise.name,
                        &format!("{}. {}", exercise.number(), exercise.title(desk.lang)),
                        chosen.contains(exercise),
                    ))
                }
                (form.refusal("exercise"))
            }
        } @else {
            (form.select("game", "field-game", &games, &setup_id(new.setup)))
            @for setting in new.kind()?.rules().settings() { (fields::setting(form, setting)) }
            @if preset == Preset::Tournament {
                (form.tick("bots", "yes", desk.word("desk-for-bots"), false))
            } @else {
                (form.number("boards", "desk-boards", new.boards().unwrap_or(DEFAULT_BOARDS)))
                (form.text("size", "desk-size", Size::DEFAULT))
            }
        }
        @if new.deadline().is_some() { (form.deadline("field-due", new.deadline())) }
        @if preset == Preset::Bots { (form.deadline("desk-bots-due", None).optional()) }
    })
}

/// Each field is taken in turn and checked, so that a refusal is of the field that caused it.
fn read(desk: &Desk, sent: &Sent, preset: Preset, mut new: NewContest) -> Acted<NewContest> {
    let check = |new: &NewContest, field| new.kind().and_then(|kind| kind.rules().check()).at(field);
    new.name = Label::parse(sent.text("name")).at("name")?;
    new.classes = sent.all("for").map(String::from).collect();
    if new.classes.is_empty() {
        return Err(error!(Invalid, "contest-needs-class")).at("for");
    }
    let settings = new.kind()?.rules().settings();
    if preset == Preset::Exercises {
        new.exercises = Some(Exercises::parse(&sent.all("exercise").collect::<Vec<_>>().join(",")).at("exercise")?);
    } else {
        let (game, mode) = sent.text("game").split_once(' ').unwrap_or_default();
        let has_size = Kind::parse(game).at("game")?.is_resizable() && preset != Preset::Tournament;
        new.setup = Setup::parse_in(game, has_size.then(|| sent.text("size")), Some(mode)).at(if has_size {
            "size"
        } else {
            "game"
        })?;
        new.is_for_bots |= sent.has("bots");
        check(&new, "game")?;
        if new.boards().is_some() {
            new.boards = Some(fields::count(sent, "boards")?);
            check(&new, "boards")?;
        }
    }
    for setting in settings {
        let (field, edit) = fields::read_setting(sent, setting)?;
        new.take(edit);
        check(&new, field)?;
    }
    if new.deadline().is_some() || sent.has("due") {
        let zone = desk.arena().zone();
        let due = zone.parse_deadline(sent.text("due")).at("due")?;
        require_future(due, desk.arena().now(), zone).at("due")?;
        new.timing = Timing::Homework(due);
        check(&new, "due")?;
    }
    if sent.has("opens") {
        let zone = desk.arena().zone();
        let opens = zone.parse_opening(sent.text("opens")).at("opens")?;
        require_in_order(opens, new.deadline(), zone).at("opens")?;
        new.opens = Some(opens);
    }
    let grading = new.grading()?;
    new.grading = fields::read_grading(sent, grading)?.apply(grading)?.into();
    Ok(new)
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let preset = Preset::named(desk.query("preset"));
    let Some(new) = offered(&desk, preset).await?.filter(|_| sent.action() == "create") else {
        return Err(Halt::unknown_action());
    };
    let new = read(&desk, &sent, preset, new)?;
    for class in &new.classes {
        desk.arena().imports.require_open_class(&desk.actor, class).await.at("for")?;
    }
    let room = desk.arena().creator.create(&desk.actor, new).await.at("name")?;
    Ok(made(&desk, &room))
}

/// Leads to a contest that has just been made.
pub fn made(desk: &Desk, room: &Room) -> Outcome {
    let contest = room.contest();
    Outcome::done(phrase!("desk-contest-made", contest = &contest.name))
        .warning(desk.arena().warning_about(room))
        .undone_by("delete", "")
        .then(paths::contest(&contest))
}
