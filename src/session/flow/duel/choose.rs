//! Choosing a duel's game, and whom to play.

use std::future::pending;

use super::challenge::{Doorbell, SEE_CHALLENGE};
use super::step::Step;
use crate::command::{Table, row};
use crate::game::{House, Mode, Setup};
use crate::i18n::{Phrase, phrase, say};
use crate::plays::{Opponent, Proposal, Rival, player_name};
use crate::session::flow::game_choice::games_title;
use crate::session::flow::ratings;
use crate::session::flow::waiting::a_moment;
use crate::session::screen::{Body, Intent, List, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

const MOST_RIVALS: usize = 500;

/// The item that was picked, or `None` to see a challenge instead.
async fn pick(ui: &mut Ui<'_>, screen: impl Fn() -> Screen) -> Flow<Option<usize>> {
    let mut doorbell = Doorbell::new(ui);
    loop {
        match doorbell.show(ui, screen(), pending()).await? {
            Intent::Pick(at) => return Ok(Some(at)),
            Intent::Act(SEE_CHALLENGE) => return Ok(None),
            Intent::Act(_) => return Err(Exit::Back),
            _ => {}
        }
    }
}

pub async fn game(ui: &mut Ui<'_>) -> Flow<Step> {
    let title = games_title(Mode::Duel);
    let picked = pick(ui, || Screen::new(title.clone(), Body::Games(Mode::Duel))).await?;
    Ok(picked.and_then(|at| Setup::duels().nth(at)).map_or(Step::Answer, Step::Opponents))
}

pub async fn opponent(ui: &mut Ui<'_>, setup: Setup) -> Flow<Step> {
    let options =
        || vec![phrase!("with-anyone"), phrase!("with-someone"), phrase!("with-the-house"), phrase!("do-ratings")];
    loop {
        match pick(ui, || Screen::new(setup.title(), Body::Menu(options())).saying([phrase!("against-whom")])).await? {
            Some(0) => return Ok(Step::Seek(Proposal::new(setup, Opponent::Anyone))),
            Some(1) => return Ok(Step::Rivals(setup)),
            Some(2) => return Ok(Step::Houses(setup)),
            Some(_) => ratings::browse(ui, Some(setup.kind())).await?,
            None => return Ok(Step::Answer),
        }
    }
}

fn rung(house: House, setup: Setup, beaten: Option<House>) -> Phrase {
    let skill = match setup.kind().sliding() {
        Some(_) if house.turns_ahead() == 0 => phrase!("skill-random"),
        Some(_) => phrase!("skill-sees", turns = house.turns_ahead()),
        None => Phrase::new(MEMORIES[usize::from(house.level()) - 1], Vec::new()),
    };
    let words = phrase!("joined", first = player_name(house.name(), true), second = skill);
    if Some(house) == beaten { phrase!("house-beaten", house = words) } else { words }
}

const MEMORIES: [&str; 5] = ["skill-random", "skill-little", "skill-some", "skill-much", "skill-all"];

pub async fn house(ui: &mut Ui<'_>, setup: Setup) -> Flow<Step> {
    let beaten = ui.arena.profiles.house_beaten(&ui.actor(), setup.kind()).await?;
    let screen = || {
        let rungs = House::ALL.map(|house| rung(house, setup, beaten));
        Screen::new(phrase!("with-the-house"), Body::Menu(rungs.into()))
            .saying([phrase!("ladder-intro")])
            .saying(beaten.map(|house| Text::Good(phrase!("ladder-beaten", house = house.name()))))
    };
    let picked = pick(ui, screen).await?;
    Ok(picked.map_or(Step::Answer, |at| Step::Seek(Proposal::new(setup, Opponent::House(House::ALL[at])))))
}

pub async fn rival(ui: &mut Ui<'_>, setup: Setup) -> Flow<Step> {
    let mut doorbell = Doorbell::new(ui);
    let mut rivals = Vec::<Rival>::new();
    loop {
        // Those already listed keep their rows, so that Enter never challenges whoever slid under the cursor.
        let mut free = ui.arena.matchmaking.rivals(ui.seat);
        let mut is_free = Vec::new();
        for listed in &mut rivals {
            let same = free.iter().position(|rival| rival.person == listed.person && rival.is_bot == listed.is_bot);
            is_free.push(same.map(|at| *listed = free.remove(at)).is_some());
        }
        rivals.extend(free.into_iter().take(MOST_RIVALS.saturating_sub(rivals.len())));
        let to_row = |(at, Rival { name, is_guest, is_bot, wants, .. }): (usize, &Rival)| {
            let name =
                if *is_guest && !is_bot { phrase!("guest-name", name = name) } else { player_name(name, *is_bot) };
            let state = if is_free.get(at) == Some(&false) {
                say!(ui.lang, "rival-unavailable")
            } else if let Some(setup) = wants {
                say!(ui.lang, "rival-wants", game = setup.kind().title())
            } else {
                say!(ui.lang, "rival-free")
            };
            row![ui.lang.say(&name), state]
        };
        let list = List::to_pick_from(Table::new("opponent state", rivals.iter().enumerate().map(to_row)));
        let screen = Screen::new(phrase!("with-someone"), Body::List(list)).saying([if rivals.is_empty() {
            phrase!("nobody-is-free")
        } else {
            setup.title()
        }]);
        match doorbell.show(ui, screen, a_moment()).await? {
            Intent::Pick(at) => return Ok(Step::Seek(Proposal::new(setup, Opponent::Picked(rivals.swap_remove(at))))),
            Intent::Act(SEE_CHALLENGE) => return Ok(Step::Answer),
            Intent::Act(_) => return Err(Exit::Back),
            _ => {}
        }
    }
}
