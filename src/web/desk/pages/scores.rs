//! The leaderboards, with the real names of the teacher's own students.

use maud::{Html, html};

use crate::command::Value;
use crate::error::Result;
use crate::game::{Kind, Setup};
use crate::i18n::say;
use crate::plays::{Score, ScoreQuery};
use crate::web::desk::frame::Page;
use crate::web::desk::parts::{empty, head, number_head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

const ROWS: usize = 100;

pub async fn show(desk: Desk) -> Result<Page> {
    let arena = desk.arena();
    let zone = arena.zone();
    let mut setups: Vec<Setup> = Kind::ALL.iter().map(|&kind| Setup::standard(kind)).collect();
    let others: Vec<Setup> =
        arena.leaderboards.in_use().await?.into_iter().filter(|it| !it.is_duel() && !setups.contains(it)).collect();
    setups.extend(others);
    let setup = setups.iter().copied().find(|it| desk.query("game") == Some(&it.leaderboard()));
    let setup = setup.unwrap_or_else(|| Setup::standard(Kind::default()));
    let since = match desk.query("period") {
        Some("today") => Some(zone.start_of_today(arena.now())),
        Some("week") => Some(zone.start_of_week(arena.now())),
        _ => None,
    };
    let class = desk.query("class").filter(|class| !class.is_empty()).map(String::from);
    let is_on = |name| desk.caller.visit.is_on(name);
    let query = ScoreQuery {
        since,
        class,
        best: is_on("best"),
        bots: is_on("bots"),
        names: true,
        ..ScoreQuery::top(setup, ROWS)
    };
    let scores = arena.leaderboards.top(&desk.actor, query).await?;
    let games: Vec<_> = setups.iter().map(|setup| (setup.leaderboard(), desk.say(&setup.title()))).collect();
    let classes = arena
        .classes
        .list(&desk.actor)
        .await?
        .into_iter()
        .map(|summary| (summary.class.name.clone(), summary.class.name));
    let classes: Vec<_> = [(String::new(), desk.word("desk-everyone").to_owned())].into_iter().chain(classes).collect();
    let periods = [("", "period-all"), ("week", "period-week"), ("today", "period-today")]
        .map(|(id, label)| (id.to_owned(), desk.word(label).to_owned()));
    let form = desk.form("filter");
    let chosen = |name| desk.query(name).unwrap_or_default();
    let content = html! {
        section.card {
            form.fields.inline method="get" {
                (form.select("game", "field-game", &games, &setup.leaderboard()))
                (form.select("class", "field-class", &classes, chosen("class")))
                (form.select("period", "do-period", &periods, chosen("period")))
                (form.tick("best", "1", desk.word("filter-best"), is_on("best")))
                (form.tick("bots", "1", desk.word("filter-bots"), is_on("bots")))
                button.main { (desk.word("desk-show")) }
            }
            @if scores.is_empty() { (empty(desk.word("desk-no-scores"))) } @else { (table(&desk, &scores)) }
        }
    };
    Ok(Page { subtitle: desk.word("pace-advice").into(), ..Page::new(desk.word("title-named-scores"), content) })
}

fn table(desk: &Desk, scores: &[Score]) -> Html {
    let rows = html! {
        thead { tr {
            (number_head(desk.word("field-rank"))) (head(desk.word("field-alias"))) (head(desk.word("field-name")))
            (number_head(desk.word("field-score"))) (number_head(desk.word("field-pace")))
            (head(desk.word("field-finished-at"))) (head(desk.word("field-play")))
        } }
        tbody {
            @for score in scores {
                tr {
                    td.number.slim { (score.rank) }
                    th scope="row" {
                        @if score.guest {
                            (say!(desk.lang, "guest-name", name = &score.player))
                        } @else {
                            (score.player)
                        }
                    }
                    td { (score.name.as_deref().unwrap_or_default()) }
                    td.number { (score.score) }
                    td.number { (Value::pace(score.moves, score.elapsed).for_people(desk.lang, desk.arena().zone())) }
                    td { (desk.time(score.finished_at)) }
                    td { a href=(paths::game(score.play)) { (desk.word("desk-replay-or-void")) } }
                }
            }
        }
    };
    desk.table("scores", desk.word("do-scores"), scores.len(), rows)
}
