//! What every page shares: its request, its frame, and how it refuses.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{self, IntoResponse, Redirect, Response};
use maud::{DOCTYPE, Html, html};

use super::Site;
use crate::arena::Arena;
use crate::contests::Room;
use crate::error::{Error, ErrorKind, Result, error};
use crate::game::Kind;
use crate::i18n::Lang;
use crate::people::Actor;
use crate::session::html::parts::logo;

#[derive(Clone)]
pub struct Visit {
    pub site: Arc<Site>,
    pub lang: Lang,
    path: String,
    query: BTreeMap<String, String>,
}

impl FromRequestParts<Arc<Site>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Infallible> {
        let query: BTreeMap<String, String> = Query::try_from_uri(&parts.uri).map(|query| query.0).unwrap_or_default();
        let accepted =
            parts.headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        // Browsers list the languages in their user's order.
        let own = accepted.split(',').find_map(|range| Lang::parse(range.trim().split(['-', ';']).next()?));
        let lang = query.get("lang").and_then(|id| Lang::parse(id)).or(own).unwrap_or(site.arena.config.language);
        Ok(Self { site: site.clone(), lang, path: parts.uri.path().into(), query })
    }
}

pub fn status_of(refusal: &Error) -> StatusCode {
    match refusal.kind() {
        ErrorKind::NotFound | ErrorKind::UnknownGame => StatusCode::NOT_FOUND,
        ErrorKind::Forbidden => StatusCode::FORBIDDEN,
        ErrorKind::Storage | ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    }
}

impl Visit {
    pub fn arena(&self) -> &Arena {
        &self.site.arena
    }

    /// The contest that a path names as `NAME` or `CLASS/NAME`.
    pub async fn contest(&self, parts: &[String]) -> Result<Arc<Room>, Error> {
        self.arena().contests.named(&Actor::Public, &parts.join("/")).await
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.query.get(name).map(String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !["0", "false"].contains(&value))
    }

    /// This page's query, with one value set or removed.
    pub fn with(&self, name: &str, value: Option<&str>) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.query.iter().filter(|(known, _)| *known != name));
        if let Some(value) = value {
            query.append_pair(name, value);
        }
        format!("?{}", query.finish())
    }

    /// This page, as if its query lacked one value.
    pub fn without(&self, name: &str) -> Self {
        let mut visit = self.clone();
        visit.query.remove(name);
        visit
    }

    /// Another page, in the same language.
    pub fn link(&self, path: &str) -> String {
        match self.get("lang") {
            Some(_) => format!("{path}{}lang={}", if path.contains('?') { '&' } else { '?' }, self.lang.id()),
            None => path.into(),
        }
    }

    /// The part of a page that its event stream replaces.
    pub fn live(&self, content: &Html) -> Html {
        self.live_from(&self.with("lang", Some(self.lang.id())), content)
    }

    /// For a contest or a class, whose name can change while the page is open.
    pub fn live_by_id(&self, id: impl Display, content: &Html) -> Html {
        self.live_from(&format!("?id={id}&lang={}", self.lang.id()), content)
    }

    /// A projector's page. `all=1` lists every row, for a student at a PC.
    pub fn projector(&self, title: &str, live: &Html) -> Response {
        self.frame(title, if self.is_on("all") { "projector everyone" } else { "projector" }, true, live)
    }

    fn live_from(&self, query: &str, content: &Html) -> Html {
        html! {
            div #live data-events={ "/events" (self.path.trim_end_matches('/')) (query) } {
                (content)
            }
            p #offline hidden role="status" { (self.lang.word("web-reconnecting")) }
            script type="module" src="/assets/live.js" {}
        }
    }

    /// A page that `changes` reloads itself where there is no JavaScript.
    pub fn frame(&self, title: &str, class: &str, changes: bool, content: &Html) -> Response {
        let lang = self.lang;
        let page = html! {
            (DOCTYPE)
            html lang=(lang.id()) {
                head {
                    (common_head(&format!("{title} · Recreo")))
                    @if changes { noscript { meta http-equiv="refresh" content="10"; } }
                }
                body class=(class) {
                    header {
                        a.logo href=(self.link("/")) title="Recreo" { (logo()) }
                        nav {
                            @if self.arena().config.web_play {
                                a href=(self.link("/play")) { b { (lang.word("menu-play")) } }
                            }
                            @if class == "projector" {
                                a.extra href=(self.with("all", Some("1"))) { (lang.word("web-every-row")) }
                            }
                            @for kind in Kind::ALL {
                                a.extra href=(self.link(&format!("/scores/{}", kind.id()))) {
                                    (lang.say(&kind.title()))
                                }
                            }
                            a href=(self.with("lang", Some(lang.other().id()))) lang=(lang.other().id()) {
                                (lang.word("other-language"))
                            }
                        }
                    }
                    main { (content) }
                }
            }
        };
        response::Html(page.into_string()).into_response()
    }

    pub fn require_web_play(&self) -> Result<()> {
        if self.arena().config.web_play { Ok(()) } else { Err(error!(NotFound, "web-play-is-off")) }
    }

    /// For a path that no route has.
    pub fn lost(&self) -> Response {
        let trimmed = self.path.trim_matches(['/', '\\']);
        if self.path.ends_with('/') && !trimmed.is_empty() {
            return Redirect::permanent(&format!("/{trimmed}{}", self.with("", None).trim_end_matches('?')))
                .into_response();
        }
        self.refuse(error!(NotFound, "no-such-page"))
    }

    pub fn refuse(&self, refusal: Error) -> Response {
        let is_of_a_contest = refusal.kind() == ErrorKind::NotFound && self.path.starts_with("/contests/");
        let words =
            if is_of_a_contest { self.lang.word("web-no-such-contest").into() } else { self.lang.say(&refusal) };
        let content = html! {
            h1 { (words) }
            p.filters {
                a href=(self.link("/")) { (self.lang.word("web-to-front")) }
                a href=(self.link("/contests")) { (self.lang.word("do-contests")) }
            }
        };
        (status_of(&refusal), self.frame(&words, "", false, &content)).into_response()
    }
}

/// What every page's `head` begins with.
pub fn common_head(title: &str) -> Html {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        link rel="stylesheet" href="/assets/style.css";
        link rel="icon" href="/assets/icon.svg";
    }
}
