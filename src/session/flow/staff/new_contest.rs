//! The form for a new contest. Its first line accepts the defaults.

use std::sync::Arc;

use super::fields::{self, grading_fields, number, question, read_setting, setting_label, setting_question};
use crate::contests::{NewContest, Room, Setting, Timing, default_mode, default_round};
use crate::course::{Exercises, LADDER};
use crate::error::error;
use crate::game::{Kind, Mode, Setup};
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::session::flow::class_choice::open_classes;
use crate::session::flow::course::numbered;
use crate::session::flow::game_choice::choose_size;
use crate::session::screen::{Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::{Grading, Rule};

const MODES: [Mode; 4] = [Mode::Rescue, Mode::Race, Mode::Duel, Mode::Puzzle];

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Create,
    Class,
    Game,
    LiveOrHomework,
    Setting(Setting),
    Due,
    Players,
    Name,
    Mode,
    Boards,
    Grading,
    Opens,
}

/// With no `class`, for the one that the teacher used last.
pub async fn form(ui: &mut Ui<'_>, class: Option<&str>) -> Flow<Arc<Room>> {
    fill_in(ui, class, false).await
}

pub async fn of_exercises(ui: &mut Ui<'_>, class: &str) -> Flow<Arc<Room>> {
    fill_in(ui, Some(class), true).await
}

async fn fill_in(ui: &mut Ui<'_>, class: Option<&str>, is_of_exercises: bool) -> Flow<Arc<Room>> {
    let arena = ui.arena;
    let actor = ui.actor();
    let classes = open_classes(ui).await?;
    let class = match class.filter(|class| classes.iter().any(|open| open == class)) {
        Some(class) => class.into(),
        None => arena.creator.class_to_offer(&actor).await?.ok_or_else(|| error!(NotYet, "staff-first-step"))?,
    };
    let mut new = arena.creator.offer(&actor, class).await?;
    if is_of_exercises {
        choose_exercises(ui, &mut new).await?;
    }
    loop {
        let summary =
            if new.exercises.is_some() { phrase!("exercises-are-scored") } else { new.setup.mode().summary() };
        let field = ui.choose(phrase!("title-new-contest"), vec![summary.into()], fields(ui, &new)?).await?;
        if field == Field::Create {
            let created = arena.creator.create(&actor, new.clone()).await;
            if let Some(room) = ui.recover(created.map_err(Into::into))? {
                if let Some(warning) = arena.warning_about(&room) {
                    ui.notify(warning.into());
                }
                return Ok(room);
            }
        } else {
            let outcome = edit(ui, &mut new, field, &classes).await;
            ui.recover(outcome)?;
        }
    }
}

fn game_label(new: &NewContest) -> Phrase {
    match new.exercises {
        Some(exercises) => phrase!("form-exercises", exercises = exercises.title()),
        None if new.setup.mode() == Mode::Race => phrase!("form-game", game = new.setup.title()),
        None => phrase!("form-game", game = new.setup.kind().title()),
    }
}

fn fields(ui: &Ui<'_>, new: &NewContest) -> Flow<Vec<(Phrase, Field)>> {
    let is_live = new.deadline().is_none();
    let has_games = new.exercises.is_none();
    let mut fields = vec![
        (Phrase::named(new.button()), Field::Create),
        (phrase!("form-class", class = new.classes.join(", ")), Field::Class),
        (game_label(new), Field::Game),
    ];
    if has_games {
        fields.push((if is_live { phrase!("form-live") } else { phrase!("form-homework") }, Field::LiveOrHomework));
    }
    let settings = new.kind()?.rules().settings();
    let mut settings = settings.into_iter().map(|setting| (setting_label(setting), Field::Setting(setting)));
    fields.extend(settings.next());
    match new.deadline() {
        Some(due) => fields.push((phrase!("form-due", due = ui.arena.zone().deadline(due)), Field::Due)),
        None => fields.extend(settings.next()),
    }
    if has_games {
        fields.push((if new.is_for_bots { phrase!("form-bots") } else { phrase!("form-people") }, Field::Players));
    }
    fields.push((phrase!("form-name", name = new.name.as_str()), Field::Name));
    if has_games {
        fields.push((phrase!("form-mode", mode = new.setup.mode().title()), Field::Mode));
        fields.extend(new.boards().map(|boards| (phrase!("form-boards", boards = boards), Field::Boards)));
    }
    let Grading { scale, rule, .. } = new.grading_shown()?;
    fields.push((phrase!("form-grading", scale = scale, rule = rule.title()), Field::Grading));
    // Any further settings come last, so that the lines above keep their numbers.
    fields.extend(settings);
    let opens = new.opens.map(|opens| phrase!("form-opens", opens = ui.arena.zone().deadline(opens)));
    fields.push((opens.unwrap_or_else(|| phrase!("form-opens-now")), Field::Opens));
    Ok(fields)
}

fn in_a_week(ui: &Ui<'_>) -> Timing {
    Timing::Homework(ui.arena.zone().end_of_day_after(ui.arena.now(), 7))
}

async fn choose_exercises(ui: &mut Ui<'_>, new: &mut NewContest) -> Flow {
    let titles = LADDER.iter().map(|exercise| numbered(exercise, ui.lang)).collect();
    let screen = Screen::question(phrase!("do-exercises"), phrase!("ask-exercises"), None);
    new.exercises = Some(ui.ask_parsed(&screen.saying([Text::Block(titles)]), Exercises::parse).await?);
    new.grading.rule = Some(Rule::Standard);
    if let Timing::Live(_) = new.timing {
        new.timing = in_a_week(ui);
    }
    Ok(())
}

/// Of a default name. Several classes' names would make it too long.
fn stem(classes: &[String]) -> String {
    classes.first().cloned().unwrap_or_default()
}

/// One class, or with the last entry, several.
async fn choose_classes(ui: &mut Ui<'_>, mut chosen: Vec<String>, classes: &[String]) -> Flow<Vec<String>> {
    let singles = classes.iter().map(|class| (phrase!("title-class", class = class), Some(class)));
    let options = singles.chain((classes.len() > 1).then(|| (phrase!("form-several-classes"), None))).collect();
    if let Some(class) = ui.choose(phrase!("title-contest-detail"), Vec::new(), options).await? {
        return Ok(vec![class.clone()]);
    }
    loop {
        let boxes = classes.iter().map(|class| {
            let label = if chosen.contains(class) {
                phrase!("form-ticked", class = class)
            } else {
                phrase!("form-unticked", class = class)
            };
            (label, Some(class))
        });
        let options = boxes.chain((!chosen.is_empty()).then(|| (phrase!("form-done"), None))).collect();
        match ui.choose(phrase!("form-several-classes"), Vec::new(), options).await? {
            Some(class) if chosen.contains(class) => chosen.retain(|other| other != class),
            Some(class) => chosen.push(class.clone()),
            None => return Ok(chosen),
        }
    }
}

/// A round's length follows the mode, unless the teacher has set it. Duels are only played live.
fn change_setup(new: &mut NewContest, setup: Setup) {
    let has_default_length = matches!(new.timing, Timing::Live(length) if length == default_round(new.setup.mode()));
    if has_default_length || setup.is_duel() && new.deadline().is_some() {
        new.timing = Timing::Live(default_round(setup.mode()));
    }
    // A target is a score of one game and mode.
    if new.setup != setup && matches!(new.grading.rule, Some(Rule::Target(_))) {
        new.grading.rule = Some(Rule::Standard);
    }
    new.setup = setup;
    if new.boards().is_none() {
        new.boards = None;
    }
}

async fn change_classes(ui: &mut Ui<'_>, new: &mut NewContest, classes: &[String]) -> Flow {
    let creator = &ui.arena.creator;
    let has_default_name = new.name == creator.free_name(&stem(&new.classes)).await?;
    new.classes = choose_classes(ui, new.classes.clone(), classes).await?;
    if has_default_name {
        new.name = creator.free_name(&stem(&new.classes)).await?;
    }
    Ok(())
}

/// Until the teacher goes back.
async fn change_grading(ui: &mut Ui<'_>, new: &mut NewContest) -> Flow {
    loop {
        let old = new.grading()?;
        let field = ui.choose(phrase!("do-grades"), Vec::new(), grading_fields(new.grading_shown()?)).await?;
        let edit = fields::grading(ui, old, field).await;
        if let Some(edit) = ui.recover(edit)? {
            new.grading = edit.apply(old)?.into();
        }
    }
}

async fn change_game(ui: &mut Ui<'_>, new: &mut NewContest) -> Flow {
    let mut options: Vec<_> = Kind::ALL.iter().map(|&game| (game.title(), Some(game))).collect();
    options.push((phrase!("title-exercises"), None));
    let Some(game) = ui.choose(phrase!("title-contest-detail"), Vec::new(), options).await? else {
        return choose_exercises(ui, new).await;
    };
    let has_size = game.is_resizable() && !new.setup.is_duel();
    let race = Setup::new(game, if has_size { Some(choose_size(ui).await?) } else { None })?;
    let mode = if has_default_mode(new) { default_mode(game, new.is_for_bots) } else { new.setup.mode() };
    new.exercises = None;
    change_setup(new, race.in_mode(mode).unwrap_or(race));
    Ok(())
}

fn has_default_mode(new: &NewContest) -> bool {
    new.setup.mode() == default_mode(new.setup.kind(), new.is_for_bots)
}

fn switch_players(new: &mut NewContest) -> Flow {
    let follows_default = has_default_mode(new);
    new.is_for_bots = !new.is_for_bots;
    if follows_default {
        change_setup(new, new.setup.in_mode(default_mode(new.setup.kind(), new.is_for_bots))?);
    }
    Ok(())
}

async fn change_mode(ui: &mut Ui<'_>, new: &mut NewContest) -> Flow {
    let modes = MODES.into_iter().filter(|mode| new.setup.kind().modes().contains(mode));
    let (intro, options) = modes.map(|mode| (mode.summary().into(), (mode.title(), mode))).unzip();
    let mode = ui.choose(phrase!("title-contest-detail"), intro, options).await?;
    change_setup(new, new.setup.in_mode(mode)?);
    Ok(())
}

async fn change_setting(ui: &mut Ui<'_>, new: &mut NewContest, setting: Setting) -> Flow {
    let read = |typed: &str| {
        let edit = read_setting(setting, typed)?;
        let mut changed = new.clone();
        changed.take(edit);
        changed.kind()?.rules().check().map(|()| changed)
    };
    *new = ui.ask_parsed(&setting_question(setting), read).await?;
    Ok(())
}

async fn edit(ui: &mut Ui<'_>, new: &mut NewContest, field: Field, classes: &[String]) -> Flow {
    let mut changed = new.clone();
    match field {
        Field::Create => {}
        Field::Grading => return change_grading(ui, new).await,
        Field::Class => change_classes(ui, &mut changed, classes).await?,
        Field::Game => change_game(ui, &mut changed).await?,
        Field::Mode => change_mode(ui, &mut changed).await?,
        Field::Players => switch_players(&mut changed)?,
        Field::Setting(setting) => change_setting(ui, &mut changed, setting).await?,
        Field::Boards => changed.boards = Some(ui.ask_parsed(&question(phrase!("ask-boards")), number).await?),
        Field::LiveOrHomework if new.deadline().is_none() => changed.timing = in_a_week(ui),
        Field::LiveOrHomework => changed.timing = Timing::Live(default_round(new.setup.mode())),
        Field::Due => {
            changed.timing = Timing::Homework(fields::deadline(ui, new.deadline().unwrap_or_default()).await?)
        }
        Field::Opens => changed.opens = fields::opening(ui).await?,
        Field::Name => changed.name = ui.ask_parsed(&question(phrase!("ask-contest-name")), Label::parse).await?,
    }
    // A change that makes no contest is refused, and the form stays as it was.
    changed.kind()?.rules().check()?;
    *new = changed;
    Ok(())
}
