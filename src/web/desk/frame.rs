//! What surrounds every page of the desk: the menu, the breadcrumb, and what came of the last form.

use axum::response::{self, IntoResponse, Response};
use maud::{DOCTYPE, Html, html};

use super::outcome::{Notice, Outcome};
use super::paths;
use super::request::Desk;
use crate::error::Error;
use crate::i18n::{Lang, say};
use crate::session::html::parts::logo;
use crate::store::Class;
use crate::web::page::{Visit, common_head, status_of};

#[derive(Default)]
pub struct Page {
    pub title: String,
    /// The pages above it, after Today: each one's name and address.
    pub above: Vec<(String, String)>,
    /// Under the title.
    pub subtitle: String,
    /// Beside the title.
    pub actions: Html,
    /// Between the title and the content.
    pub tabs: Html,
    pub content: Html,
    pub refresh: Option<Refresh>,
}

/// How a page keeps its `data-live` parts up to date.
pub struct Refresh {
    pub seconds: u32,
    pub address: String,
    /// When this changes, so does more than the live parts, and the page is loaded again.
    pub layout: String,
}

impl Page {
    pub fn new(title: impl Into<String>, content: Html) -> Self {
        Self { title: title.into(), content, ..Self::default() }
    }

    pub fn under(mut self, name: &str, address: impl Into<String>) -> Self {
        self.above.push((name.into(), address.into()));
        self
    }

    pub fn under_class(self, desk: &Desk, class: &str) -> Self {
        self.under(desk.word("title-classes"), paths::CLASSES).under(class, paths::class(class))
    }

    /// One of the tabs of a class, by the end of its address.
    pub fn of_class(desk: &Desk, class: &Class, tab: &str, content: Html) -> Self {
        let tabs = [
            ("", "desk-tab-students"),
            ("/grades", "do-grades"),
            ("/course", "do-exercises"),
            ("/boards", "desk-tab-boards"),
            ("/standings", "do-term"),
        ];
        let page = match tabs.iter().find(|(ending, _)| !tab.is_empty() && *ending == tab) {
            Some((_, label)) => {
                Self::new(format!("{} · {}", desk.word(label), class.name), content).under_class(desk, &class.name)
            }
            None => Self::new(say!(desk.lang, "title-class", class = &class.name), content)
                .under(desk.word("title-classes"), paths::CLASSES),
        };
        let tabs = html! {
            nav.tabs aria-label=(desk.word("desk-class-pages")) {
                @for (ending, label) in tabs {
                    a href={ (paths::class(&class.name)) (ending) } aria-current=[(ending == tab).then_some("page")] {
                        (desk.word(label))
                    }
                }
            }
            @if class.archived { p.callout { (desk.word("class-is-read-only")) } }
        };
        Self { tabs, ..page }
    }

    pub fn refreshed(self, desk: &Desk, seconds: u32, layout: impl ToString) -> Self {
        Self {
            refresh: Some(Refresh { seconds, address: desk.caller.address.clone(), layout: layout.to_string() }),
            ..self
        }
    }
}

fn document(lang: Lang, title: &str, body: &Html) -> response::Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.id()) {
            head {
                (common_head(&format!("{title} · Recreo")))
                link rel="stylesheet" href="/assets/desk.css";
                script type="module" src="/assets/desk.js" {}
            }
            body.desk { (body) }
        }
    };
    response::Html(page.into_string())
}

pub fn whole(desk: &Desk, page: &Page) -> response::Html<String> {
    let refresh = page.refresh.as_ref();
    let body = html! {
        header.top {
            a.skip href="#content" { (desk.word("desk-skip")) }
            a.logo href=(paths::TODAY) title="Recreo" { (logo()) }
            @if !desk.has_lapsed { (menu(desk)) }
        }
        main #content data-signed-in data-once=(desk.once) data-lapsed[desk.has_lapsed]
            data-refresh=[refresh.map(|it| &it.address)] data-seconds=[refresh.map(|it| it.seconds)]
            data-layout=[refresh.map(|it| &it.layout)] {
            @if desk.caller.path() != paths::TODAY && !desk.has_lapsed { (breadcrumb(desk, page)) }
            div.heading {
                div {
                    h1 { (page.title) }
                    @if !page.subtitle.is_empty() { p.dim { (page.subtitle) } }
                }
                div.row { (page.actions) }
            }
            (page.tabs)
            (page.content)
            (outcome(desk))
            p #offline hidden role="alert" { (desk.word("desk-offline")) }
        }
    };
    document(desk.lang, &page.title, &body)
}

fn menu(desk: &Desk) -> Html {
    let path = desk.caller.path();
    let here = match path.split('/').nth(2) {
        None => paths::TODAY,
        Some("classes" | "contests") => paths::CLASSES,
        Some("scores" | "games") => paths::SCORES,
        Some(_) => paths::SERVER,
    };
    let pages = [
        (paths::TODAY, "title-today"),
        (paths::CLASSES, "title-classes"),
        (paths::SCORES, "do-scores"),
        (paths::SERVER, "desk-server"),
    ];
    html! {
        nav.menu aria-label=(desk.word("desk-title")) {
            @for (address, label) in pages {
                a href=(address) aria-current=[(address == here).then_some("true")] { (desk.word(label)) }
            }
        }
        div.own {
            (desk.form("language").post(
                html! { button.quiet lang=(desk.lang.other().id()) { (desk.word("other-language")) } },
            ))
            form method="post" action="/desk/sign-out" { button.quiet { (desk.word("setting-sign-out")) } }
        }
    }
}

fn breadcrumb(desk: &Desk, page: &Page) -> Html {
    html! {
        nav.crumbs aria-label=(desk.word("desk-breadcrumb")) {
            ol {
                li { a href=(paths::TODAY) { (desk.word("title-today")) } }
                @for (name, address) in &page.above { li { a href=(address) { (name) } } }
                li aria-current="page" { (page.title) }
            }
        }
    }
}

fn outcome(desk: &Desk) -> Html {
    let Outcome { notices, undo, typed, question, .. } = &*desk.outcome;
    html! {
        @if !notices.is_empty() {
            div.toast role="status" {
                div {
                    @for notice in notices {
                        @match notice {
                            Notice::Done(words) => p { (desk.say(words)) },
                            Notice::Warning(words) => p.warning { (desk.explain(words)) },
                            Notice::Code(code) => p { code.big { (code) } },
                        }
                    }
                }
                @if let Some(undo) = undo { (desk.confirmed(undo, html! { button { (desk.word("desk-undo")) } })) }
                button.quiet type="button" data-closes=".toast" aria-label=(desk.word("desk-close")) { "✕" }
            }
        }
        @if let (Some((question, button)), Some(typed)) = (question, typed) {
            dialog open aria-labelledby="question" {
                p #question { (desk.say(question)) }
                div.row.end {
                    form method="dialog" { button autofocus { (desk.word("desk-cancel")) } }
                    (desk.confirmed(typed, html! { button.main { (desk.word(button)) } }))
                }
            }
        }
    }
}

pub fn refusal(desk: &Desk, refusal: &Error) -> Response {
    let content = html! {
        section.card {
            p { (desk.say(refusal)) }
            div.row {
                @if desk.is_acting { a.button href=(desk.caller.address) { (desk.word("do-back")) } }
                a.button.main href=(paths::TODAY) { (desk.word("desk-to-today")) }
            }
        }
    };
    (status_of(refusal), whole(desk, &Page::new(desk.word("desk-refused"), content))).into_response()
}

/// For whoever isn't signed in.
pub fn outside(visit: &Visit, title: &str, content: &Html) -> response::Html<String> {
    let other = visit.lang.other().id();
    let body = html! {
        header.top {
            a.logo href="/" title="Recreo" { (logo()) }
            div.own { a href=(visit.with("lang", Some(other))) lang=(other) { (visit.lang.word("other-language")) } }
        }
        main #content .narrow { section.card { h1 { (title) } (content) } }
    };
    document(visit.lang, title, &body)
}

/// For a request that the desk doesn't take: where it can be reached instead.
pub fn way_in(visit: &Visit, refusal: &Error) -> Response {
    let lang = visit.lang;
    let address = &visit.arena().address();
    let content = html! {
        p { (lang.say(refusal)) }
        @for (words, url) in [("desk-way-local", address.local_desk()), ("desk-way-secure", address.secure_desk())] {
            @if let Some(url) = url { p { (lang.word(words)) " " a href=(url) { (url) } } }
        }
        p.dim { (lang.word("desk-way-ssh")) " " code { (address.join()) } }
    };
    (status_of(refusal), outside(visit, lang.word("desk-title"), &content)).into_response()
}
