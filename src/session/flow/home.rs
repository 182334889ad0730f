//! The home screen. It leads with what matters now: a contest, homework, or signing in for one.

use super::{progress, puzzle, question};
use std::cmp::Reverse;
use std::sync::Arc;

use super::duel::challenge::challenge_words;
use super::waiting::changed;
use super::{arrival, coach, course, play, profile, scores, settings, watch};
use crate::address::url_path;
use crate::contests::{Next, Phase, Room};
use crate::error::error;
use crate::game::Mode;
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Purpose};
use crate::plays::Challenge;
use crate::session::flow::contest::{list, taking_part};
use crate::session::flow::duel::visit;
use crate::session::flow::staff::{controls, menu, today};
use crate::session::screen::{Action, Body, Entry, Intent, Screen, Stage, Text};
use crate::session::summons::Summons;
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::PlayId;
use crate::text;

const JOIN: Action = Action::new('c', "do-join");
const RUN: Action = Action::new('c', "do-run");
const CONTESTS: Action = Action::new('o', "do-contests");
const STAFF: Action = Action::new('d', "do-staff");
const TODAY: Action = Action::new('h', "title-today");
const PROFILE: Action = Action::new('p', "do-profile");
const PROGRESS: Action = Action::new('s', "do-progress");
const WATCH: Action = Action::new('v', "do-watch");
const SETTINGS: Action = Action::new('a', "do-settings");
const COURSE: Action = Action::new('g', "do-course");
const COACH: Action = Action { key: 'u', ..coach::COACH };
/// Each sort has its own, so that a contest that opens doesn't change a homework's. Any further are under Contests.
const LIVE_KEYS: [char; 2] = [JOIN.key, 'b'];
const HOMEWORK_KEYS: [char; 3] = ['t', 'y', 'w'];

#[derive(Clone)]
enum Page {
    Contest(Arc<Room>),
    SignIn,
    Play(Mode),
    Duel,
    Daily,
    Mistakes,
    Puzzles,
    Progress,
    Coach(PlayId),
    Scores,
    Exit,
    Contests,
    Staff,
    Today,
    Profile,
    Watch,
    Course,
    Settings,
}

/// The handout's menu. Its numbers stay the same whatever is listed around them.
const NUMBERED: [Page; 3] = [Page::Play(Mode::Race), Page::Scores, Page::Exit];

/// From arriving to leaving, through any number of people on a shared PC.
pub async fn visit(ui: &mut Ui<'_>) -> Flow {
    let mut ahead = None;
    if !matches!(ui.actor(), Actor::Guest(_) | Actor::Public) {
        ui.sit_down(ui.actor());
    }
    let mut known_account = None;
    loop {
        if ui.seat.purpose() != Purpose::Person {
            ui.last_play = None;
            ui.guided.clear();
            ui.summons = Summons::default();
            known_account = None;
            ahead = Box::pin(arrival::identify(ui)).await?;
        }
        let has_just_signed_in = ui.actor().id() != known_account;
        known_account = ui.actor().id();
        let mut page = ahead.take().and_then(|item| NUMBERED.into_iter().nth(item));
        if page.is_none() && has_just_signed_in {
            page = interrupted(ui).or_else(|| first_page_of_staff(ui));
        }
        if page.is_none() {
            page = Box::pin(show(ui)).await?;
        }
        if let Some(page) = page {
            let outcome = open(ui, page).await;
            ui.recover(outcome)?;
        }
    }
}

/// Line mode keeps the handout's menu first, which scripts answer.
fn first_page_of_staff(ui: &Ui<'_>) -> Option<Page> {
    let came_to_play = ui.is_plain() || ui.browser().is_some_and(|browser| browser.stays);
    (ui.actor().is_staff() && !came_to_play).then_some(Page::Today)
}

/// What they were at when their connection ended, if its clock is running without them.
fn interrupted(ui: &Ui<'_>) -> Option<Page> {
    if ui.arena.matchmaking.unfinished(ui.seat).is_some() {
        return Some(Page::Duel);
    }
    let mut rooms = ui.arena.contests.under_way();
    rooms.retain(|room| room.is_waiting_for(&ui.actor(), ui.is_browser()));
    // A browser comes back by itself, as when a phone wakes. At a terminal only an opponent can't wait for a key.
    rooms.retain(|room| ui.is_browser() || room.contest().rules().has_opponents());
    rooms.into_iter().max_by_key(|room| room.id).map(Page::Contest)
}

async fn open(ui: &mut Ui<'_>, page: Page) -> Flow {
    match page {
        Page::Staff | Page::Today if ui.is_browser() => ui.lead_to_desk(None).await,
        Page::Contest(room) if ui.is_browser() && ui.actor().is_staff() => {
            ui.lead_to_desk(Some(format!("/desk/contests/{}", url_path(&room.contest().full_name())))).await
        }
        Page::Today => Box::pin(today::show(ui)).await,
        Page::Contest(room) if ui.actor().is_staff() => Box::pin(controls::control(ui, &room)).await,
        Page::Contest(room) => Box::pin(taking_part::open_room(ui, &room)).await,
        Page::SignIn => Box::pin(arrival::sign_in(ui)).await,
        Page::Play(mode) => Box::pin(play::choose_and_play(ui, mode)).await,
        Page::Daily => Box::pin(puzzle::visit::daily_from_home(ui)).await,
        Page::Puzzles => Box::pin(puzzle::visit::from_home(ui)).await,
        Page::Mistakes => Box::pin(question::due_mistakes(ui)).await.map(|said| ui.notify(said)),
        Page::Progress => Box::pin(progress::show(ui)).await,
        Page::Duel => Box::pin(visit::from_home(ui)).await,
        Page::Coach(play) => Box::pin(coach::review(ui, &[play], None)).await,
        Page::Scores => Box::pin(scores::leaderboard(ui, None)).await,
        Page::Exit => Err(Exit::Left),
        Page::Contests if ui.actor().account().is_none() => Err(error!(NeedsAccount, "contests-need-account").into()),
        Page::Contests => Box::pin(list::show(ui)).await,
        Page::Staff => Box::pin(menu::show(ui)).await,
        Page::Profile => Box::pin(profile::show(ui, None)).await,
        Page::Watch => Box::pin(watch::live_games(ui)).await,
        Page::Course => Box::pin(course::ladder(ui, None)).await,
        Page::Settings => Box::pin(settings::show(ui)).await,
    }
}

fn entry(key: char, label: Phrase) -> Entry {
    Entry { key, label, detail: None }
}

/// Of a student's homework.
fn what_is_left(room: &Arc<Room>, student: &Actor) -> Option<Phrase> {
    let situation = room.situation(student).ok().filter(|situation| situation.phase.is_open())?;
    if let Some(exercises) = room.contest().exercises() {
        let passed = room.score_of(student).unwrap_or(0.0) as u32;
        return Some(phrase!("exercises-left", count = exercises.count().saturating_sub(passed)));
    }
    Some(if situation.next == Next::Resume || situation.has_more_boards {
        phrase!("attempt-under-way")
    } else {
        phrase!("attempts-left", count = situation.attempts.saturating_sub(situation.last.round))
    })
}

/// The daily puzzle, and any mistakes that are due. If the database can't be read, they just say less.
async fn practice_entries(ui: &Ui<'_>) -> Vec<(Entry, Page)> {
    let actor = ui.actor();
    let record = ui.arena.dailies.record(&actor).await.unwrap_or_default();
    let daily = match (record.today, record.streak) {
        (None, 0) => phrase!("title-daily"),
        (None, days) => phrase!("menu-daily-streak", days = days),
        (Some(true), days) => phrase!("menu-daily-solved", days = days),
        (Some(false), _) => phrase!("menu-daily-tried"),
    };
    let due = ui.arena.practice.count_due(&actor).await.unwrap_or(0);
    let mistakes = (due > 0).then(|| (entry('m', phrase!("menu-mistakes", count = due)), Page::Mistakes));
    [(entry('i', daily), Page::Daily)].into_iter().chain(mistakes).collect()
}

fn entries(
    ui: &Ui<'_>,
    invitations: &[Arc<Room>],
    challenge: Option<&Challenge>,
    is_left_out: bool,
    practice: Vec<(Entry, Page)>,
) -> Vec<(Entry, Page)> {
    let actor = ui.actor();
    let mut entries = Vec::new();
    let is_live = |room: &&Arc<Room>| {
        let standings = room.published();
        standings.deadline.is_none() || standings.debrief.is_some()
    };
    let (live, homework): (Vec<_>, Vec<_>) = invitations.iter().partition(is_live);
    for (key, room) in LIVE_KEYS.into_iter().zip(live).chain(HOMEWORK_KEYS.into_iter().zip(homework)) {
        let standings = room.published_for(&actor);
        let contest = &standings.contest;
        let label = if standings.deadline.is_none() {
            phrase!("home-contest", contest = &contest.name)
        } else if text::fold(&contest.name).starts_with(&text::fold(ui.lang.word("homework"))) {
            phrase!("as-is", text = &contest.name)
        } else {
            phrase!("home-homework", contest = &contest.name)
        };
        let state = standings.headline(ui.arena.zone());
        let detail = phrase!("joined", first = contest.title(), second = state);
        let detail =
            what_is_left(room, &actor).map_or(detail.clone(), |left| phrase!("joined", first = left, second = detail));
        entries.push((Entry { key, label, detail: Some(detail) }, Page::Contest(room.clone())));
    }
    if actor.is_staff() {
        let label = if ui.is_browser() { phrase!("desk-title") } else { phrase!("menu-staff") };
        entries.push((entry(STAFF.key, label), Page::Staff));
    }
    let mut sign_in =
        actor.account().is_none().then(|| (entry(arrival::SIGN_IN.key, phrase!("menu-sign-in")), Page::SignIn));
    let [race, scores, exit] = NUMBERED;
    if is_left_out {
        entries.extend(sign_in.take());
    }
    entries.extend(practice);
    entries.push((entry('1', phrase!("menu-play")), race));
    entries.push((entry('r', phrase!("mode-rescue")), Page::Play(Mode::Rescue)));
    entries.push((entry('z', phrase!("menu-puzzles")), Page::Puzzles));
    // It stays in its place, so that a challenge never moves another entry under the cursor.
    let detail = match ui.arena.matchmaking.unfinished(ui.seat) {
        Some(_) => Some(phrase!("duel-goes-on")),
        None => challenge.map(challenge_words),
    };
    entries.push((Entry { key: 'x', label: phrase!("mode-duel"), detail }, Page::Duel));
    entries.extend(ui.last_play.map(|play| (entry(COACH.key, phrase!("menu-coach")), Page::Coach(play))));
    entries.push((entry('2', phrase!("menu-scores")), scores));
    entries.extend(sign_in);
    entries.push((entry('3', phrase!("menu-exit")), exit));
    entries
}

/// `None` if it has to be shown again.
async fn show(ui: &mut Ui<'_>) -> Flow<Option<Page>> {
    let actor = ui.actor();
    let mut contests = ui.arena.registry.changes();
    let mut challenges = ui.arena.matchmaking.changes();
    let invitations = invitations(ui, &actor);
    let challenge = ui.arena.matchmaking.next_for(ui.seat);
    let has_account = actor.account().is_some();
    let is_staff = actor.is_staff();
    // A student who came in as a guest by mistake will press the contest's key with everyone else.
    let is_left_out = !has_account && ui.arena.contests.under_way().iter().any(|room| room.contest().has_rounds());
    let greeting = if has_account {
        phrase!("home-account", alias = actor.name())
    } else {
        phrase!("home-guest", alias = actor.name())
    };
    let practice = practice_entries(ui).await;
    let first = invitations.first().cloned();
    let actions = [
        first.clone().map(|room| (if is_staff { RUN } else { JOIN }, Page::Contest(room))),
        is_left_out.then_some((JOIN, Page::SignIn)),
        is_staff.then_some((STAFF, Page::Staff)),
        (is_staff && !ui.is_browser()).then_some((TODAY, Page::Today)),
        (!has_account).then_some((arrival::SIGN_IN, Page::SignIn)),
        (!is_staff).then_some((CONTESTS, Page::Contests)),
        (has_account && !is_staff).then_some((PROGRESS, Page::Progress)),
        has_account.then_some((PROFILE, Page::Profile)),
        ui.last_play.map(|play| (COACH, Page::Coach(play))),
        Some((WATCH, Page::Watch)),
        Some((SETTINGS, Page::Settings)),
        Some((COURSE, Page::Course)),
    ];
    let actions: Vec<(Action, Page)> = actions.into_iter().flatten().collect();
    let (entries, pages): (Vec<_>, Vec<_>) =
        entries(ui, &invitations, challenge.as_ref(), is_left_out, practice).into_iter().unzip();
    let screen = Screen {
        stage: Stage::Invitation(first.map(|room| room.contest().id), challenge.map(|challenge| challenge.id)),
        ..Screen::new(phrase!("title-home"), Body::Home(entries))
    };
    let screen = screen
        .saying([greeting])
        .saying(ui.arena.backups.warning_for(&actor).map(Text::Bad))
        .saying(is_left_out.then(|| Text::Good(phrase!("home-guest-contest"))))
        .offering(actions.iter().map(|(action, _)| *action));
    let arena = ui.arena;
    // New games are reviewed while the menu is on show, and may bring mistakes to practise.
    let reviewing = async {
        if !has_account || Box::pin(arena.practice.catch_up(&actor)).await != Ok(true) {
            std::future::pending().await
        }
    };
    let news = async {
        tokio::select! {
            () = changed(&mut contests) => {}
            () = changed(&mut challenges) => {}
            () = reviewing => {}
        }
    };
    Ok(match ui.next_or(&screen, news).await? {
        Intent::Pick(at) => pages.into_iter().nth(at),
        Intent::Act(chosen) => actions.into_iter().find(|(action, _)| *action == chosen).map(|(_, page)| page),
        _ => None,
    })
}

fn needs_student(room: &Arc<Room>, student: &Actor) -> bool {
    let Ok(situation) = room.situation(student) else { return false };
    let contest = room.contest();
    if room.published().debrief.is_some() {
        return true;
    }
    if let Some(exercises) = contest.exercises() {
        return situation.phase.is_open() && room.score_of(student) < Some(exercises.count().into());
    }
    !contest.is_for_bots() && (situation.phase.is_live() || situation.next != Next::Nothing)
}

fn needs_teacher(room: &Room, teacher: &Actor) -> bool {
    let standings = room.published();
    room.is_staff(teacher) && (standings.debrief.is_some() || standings.phase.is_live() || standings.phase.is_overdue())
}

/// The contests that need this person, the soonest first: a round, a lobby, a debrief, then homework by its deadline.
fn invitations(ui: &Ui<'_>, actor: &Actor) -> Vec<Arc<Room>> {
    let mut rooms = if actor.account().is_some() { ui.arena.contests.under_way() } else { Vec::new() };
    rooms.retain(|room| if actor.is_staff() { needs_teacher(room, actor) } else { needs_student(room, actor) });
    rooms.sort_by_cached_key(|room| {
        let standings = room.published_for(actor);
        let phase = standings.phase;
        let deadline = if phase.has_ended() { None } else { standings.due() };
        (deadline, phase.has_ended(), phase == Phase::Lobby, Reverse(room.id))
    });
    rooms
}
