//! A player's bests and games, for themselves or their teacher.

use super::{coach, moderation, watch};
use crate::clock::stopwatch;
use crate::command::{Table, Value, row};
use crate::error::ErrorKind;
use crate::game::{House, Kind, Setup};
use crate::i18n::{Phrase, phrase};
use crate::plays::{PastGame, Pool, Profile, Trend};
use crate::session::screen::{Action, Intent, List, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

/// One's own, or for staff, a student's.
pub async fn show(ui: &mut Ui<'_>, student: Option<String>) -> Flow {
    let mut chosen = None;
    loop {
        let profile = ui.arena.profiles.profile(&ui.actor(), student.clone()).await?;
        let Profile { account, bests, history, .. } = &profile;
        let mut setups: Vec<Setup> = Setup::ranked_apart().into_iter().chain(Setup::duels()).collect();
        setups.retain(|setup| {
            let has_climbed = profile.ladder.iter().chain(&profile.bot_ladder).any(|(kind, _)| *kind == setup.kind());
            let has_played = history.iter().any(|game| game.setup.leaderboard() == setup.leaderboard());
            setup.is_standard() || has_played || setup.is_duel() && has_climbed
        });
        let latest = history.iter().find(|game| !game.setup.is_puzzle()).map(|game| game.setup.leaderboard());
        let first_tab = setups.iter().position(|setup| Some(setup.leaderboard()) == latest);
        // Someone who has only a bot has no games, and a duel's tab shows how far it has climbed.
        let tab = chosen.or(first_tab).or(setups.iter().position(|setup| setup.is_duel())).unwrap_or(0) % setups.len();
        let games: Vec<&PastGame> =
            history.iter().filter(|game| game.setup.leaderboard() == setups[tab].leaderboard()).collect();
        let verdicts = ui.arena.coach.recent(&ui.actor(), &games).await;
        let to_row = |(index, game): (usize, &&PastGame)| {
            let note = if game.voided { Some("void") } else { game.practice.then_some("practice") };
            let good = verdicts.get(index).and_then(Option::as_ref).filter(|verdict| verdict.decisions > 0);
            let good = good.map(|verdict| format!("{}/{}", verdict.good(), verdict.decisions));
            if let Some(lineup) = &game.duel {
                let result = match lineup.terms.ending.and_then(|ending| ending.winner) {
                    Some(winner) => Value::Word(if winner == game.side { "won" } else { "lost" }),
                    None => Value::Word("drawn"),
                };
                let opponent = ui.lang.say(&lineup.name(game.side.other()));
                return row![result, opponent, note.map(Value::Word), good, Value::Time(game.finished_at), game.moves];
            }
            row![
                game.score,
                Value::Time(game.finished_at),
                note.map(Value::Word),
                good,
                game.moves,
                stopwatch(game.elapsed)
            ]
        };
        let is_duel = setups[tab].is_duel();
        let fields = if is_duel {
            "result opponent note good finished_at moves"
        } else {
            "score finished_at note good moves time"
        };
        let counted = games.iter().rev().filter(|game| !game.voided && !game.practice && !is_duel);
        let list = List {
            table: Table::new(fields, games.iter().enumerate().map(to_row)),
            pickable: true,
            tabs: setups.iter().map(|setup| setup.title()).collect(),
            tab,
            chart: counted.map(|game| game.score).collect(),
            ..List::default()
        };
        let best = bests
            .iter()
            .find(|(setup, _)| *setup == setups[tab])
            .map(|(_, score)| phrase!("profile-best", score = *score));
        let screen = Screen::list(phrase!("title-profile", alias = &account.alias), list)
            .saying(best.map(Text::Good))
            .saying(duel_record(ui, &profile, setups[tab]).await?.into_iter().map(Text::Good))
            .saying(Trend::of(&verdicts).map(trend_words));
        let outcome = match ui.answer(&screen.offering([Action::PREVIOUS, Action::NEXT, Action::BACK])).await? {
            Intent::Pick(at) if student.is_some() => {
                moderation::game(ui, games[at].play, &account.alias, games[at].voided, false).await
            }
            Intent::Pick(at) => match watch::replay(ui, games[at].play).await {
                // A contest's game can be reviewed before it can be replayed.
                Err(Exit::Refused(hidden)) if hidden.kind() == ErrorKind::Forbidden => {
                    Box::pin(coach::review(ui, &[games[at].play], None)).await
                }
                outcome => outcome,
            },
            intent => {
                chosen = Some(tab + if intent == Intent::Act(Action::NEXT) { 1 } else { setups.len() - 1 });
                Ok(())
            }
        };
        ui.recover(outcome)?;
    }
}

/// The highest house player beaten at this game, and under its duels, the rating.
async fn duel_record(ui: &Ui<'_>, profile: &Profile, setup: Setup) -> Flow<Vec<Phrase>> {
    let beaten = |ladder: &[(Kind, House)]| ladder.iter().find(|(kind, _)| *kind == setup.kind()).map(|it| it.1.name());
    let mut words = Vec::from_iter(beaten(&profile.ladder).map(|house| phrase!("ladder-beaten", house = house)));
    if setup.is_duel() {
        words.extend(beaten(&profile.bot_ladder).map(|house| phrase!("ladder-beaten-by-bot", house = house)));
        let rating = ui.arena.ratings.of(profile.account.id, Pool { game: Some(setup.kind()), bots: false }).await?;
        words.extend(rating.map(|rating| phrase!("profile-rating", rating = rating.value(), duels = rating.games)));
    }
    Ok(words)
}

fn trend_words(Trend { lately, before }: Trend) -> Phrase {
    match before {
        None => phrase!("trend-first", lately = lately),
        Some(before) if lately > before => phrase!("trend-rising", lately = lately, before = before),
        Some(before) if lately < before => phrase!("trend-falling", lately = lately, before = before),
        Some(_) => phrase!("trend-steady", lately = lately),
    }
}
