//! The course's files, to download.

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use clap::ValueEnum;
use maud::html;

use super::page::Visit;
use crate::course::{Language, Starter, Subject};
use crate::error::{Result, error};
use crate::session::html::parts;

pub async fn page(visit: Visit) -> Response {
    let lang = visit.lang;
    let content = html! {
        h1 { (lang.word("title-course")) }
        p { (lang.word("course-intro")) }
        @if visit.arena().config.web_play { p { a href=(visit.link("/play")) { (lang.word("starter-from-slip")) } } }
        section.cards {
            @for subject in Subject::all() {
                article {
                    h2 {
                        @if let Subject::Exercise(exercise) = subject { (exercise.number()) ". " } (subject.title(lang))
                    }
                    p { (lang.say(&subject.task())) }
                    p.filters {
                        @for starter in subject.starters() {
                            a href=(visit.link(&format!("{}/page", starter.path()))) { (starter.file_name()) }
                        }
                    }
                }
            }
        }
    };
    visit.frame(lang.word("title-course"), "", false, &content)
}

fn find(language: &str, name: &str) -> Result<Starter> {
    let language = Language::from_str(language, true).map_err(|_| error!(NotFound, "no-such-page"))?;
    Ok(Starter { language, subject: Subject::parse(Some(name))? })
}

/// Chrome holds back a download over plain HTTP, so this page has the text itself.
pub async fn one(visit: Visit, Path((language, name)): Path<(String, String)>) -> Response {
    let lang = visit.lang;
    let shown = find(&language, &name).and_then(|starter| Ok((starter, starter.text(lang, &visit.arena().address())?)));
    let (starter, text) = match shown {
        Ok(shown) => shown,
        Err(refusal) => return visit.refuse(refusal),
    };
    let title = starter.subject.title(lang);
    let content = html! {
        h1 { (title) }
        p { (lang.say(&starter.subject.task())) }
        (parts::starter(&starter.file_name(), &text, false, lang))
        noscript { a href=(visit.link(&starter.path())) download { "↓ " (starter.file_name()) } }
        script type="module" src="/assets/starter.js" {}
    };
    visit.frame(title, "", false, &content)
}

pub async fn download(visit: Visit, Path((language, name)): Path<(String, String)>) -> Response {
    let file = |starter: Starter| {
        let headers = [
            // As text, Safari would add .txt to the name.
            (header::CONTENT_TYPE, "application/octet-stream".into()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", starter.file_name())),
        ];
        Ok((headers, starter.text(visit.lang, &visit.arena().address())?).into_response())
    };
    find(&language, &name).and_then(file).unwrap_or_else(|refusal| visit.refuse(refusal))
}
