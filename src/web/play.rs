//! The page that Recreo's own screens are shown in.

use super::hello::DAILY;
use axum::Extension;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum::response::{self, IntoResponse, Response};
use maud::{DOCTYPE, Html, html};

use super::page::{Visit, common_head};
use super::trust::{self, Peer};
use crate::error::Result;
use crate::game::Setup;
use crate::i18n::Lang;

pub async fn page(
    visit: Visit,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    game: Option<Path<String>>,
) -> Response {
    let game = game.map(|Path(game)| game);
    if let Err(refusal) = check(&visit, peer, headers, game.as_deref()) {
        return visit.refuse(refusal);
    }
    let lang = visit.lang;
    let idle_minutes = visit.arena().config.limits.idle_minutes.get();
    let page = html! {
        (DOCTYPE)
        html lang=(lang.id()) {
            head {
                (common_head("Recreo"))
                link rel="stylesheet" href="/assets/play.css";
                script type="module" src="/assets/play.js" {}
            }
            body.play {
                div #app data-game=[game] data-mode=[visit.get("mode")] data-stay[visit.is_on("stay")]
                    data-idle-minutes=(idle_minutes) {
                    main.screen.narrow { h1 { "Recreo" } noscript { p { (lang.word("web-needs-scripts")) } } }
                }
                @for lang in [lang, lang.other()] { (own_words(lang)) }
                p #too-old.screen.bad { (lang.word("web-too-old")) }
                p #offline hidden role="alert" {}
                p #restarted hidden role="alert" {}
                p #spoken role="status" {}
            }
        }
    };
    response::Html(page.into_string()).into_response()
}

/// A page can't learn why its socket was refused, so what can be known now is said now.
fn check(visit: &Visit, peer: Peer, headers: HeaderMap, game: Option<&str>) -> Result<()> {
    visit.require_web_play()?;
    trust::is_private_visit(peer, headers, &visit.arena().config)?;
    game.filter(|game| *game != DAILY).map(|game| Setup::parse_in(game, None, visit.get("mode"))).transpose().map(drop)
}

/// What the page says by itself, when it has no session.
fn own_words(lang: Lang) -> Html {
    html! {
        template id={ "parting-" (lang.id()) } data-moved=(lang.word("web-moved"))
            data-signed-out=(lang.word("web-signed-out")) data-offline=(lang.word("web-offline"))
            data-blocked=(lang.word("web-blocked")) data-restarted=(lang.word("web-restarted")) {
            main.screen.narrow {
                h1 { "Recreo" }
                p.bad {}
                div.actions { a.button.main href={ "/play?lang=" (lang.id()) } { (lang.word("web-start-again")) } }
            }
        }
    }
}
