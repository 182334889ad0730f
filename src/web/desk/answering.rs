//! From a request to a page or to a form's outcome: the sign-in, the refusals, and doing a form only once.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use super::caller::{Caller, path_of};
use super::frame::{self, Page};
use super::outcome::{Acted, Halt, Notice, Outcome};
use super::pages::signing_in;
use super::request::Desk;
use super::sent::Sent;
use super::trays::Tray;
use crate::background::aside;
use crate::error::{Error, ErrorKind, Result, error};
use crate::i18n::{Lang, phrase};
use crate::people::{Asker, AtDesk, FormKey, codes};
use crate::store::Preferences;
use crate::web::Site;

/// Who gets to a route.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    SignedIn,
    /// Also a sign-in that has run out. The page then decides what is left to it.
    OrLeftOpen,
}

type Route = MethodRouter<Arc<Site>>;

pub fn page<Shown>(show: fn(Desk) -> Shown) -> Route
where
    Shown: Future<Output = Result<Page>> + Send + 'static,
{
    get(move |caller| show_page(caller, Entry::SignedIn, show)).post(move |caller, request| {
        carry_out(caller, request, Entry::SignedIn, |_, _| async { Err(Halt::unknown_action()) })
    })
}

pub fn page_with_forms<Shown, Done>(entry: Entry, show: fn(Desk) -> Shown, act: fn(Desk, Sent) -> Done) -> Route
where
    Shown: Future<Output = Result<Page>> + Send + 'static,
    Done: Future<Output = Acted> + Send + 'static,
{
    get(move |caller| show_page(caller, entry, show))
        .post(move |caller, request| carry_out(caller, request, entry, act))
}

/// For what is no page.
pub fn file<Made>(make: fn(Desk) -> Made) -> Route
where
    Made: Future<Output = Result<Response>> + Send + 'static,
{
    get(move |caller: Caller| async move {
        match admit(&caller, Entry::SignedIn).await {
            Ok(desk) => aside(make(desk.clone())).await.unwrap_or_else(|refusal| refuse(&desk, &refusal, None)),
            Err(refusal) => signing_in::ask_again(&caller, &refusal, None),
        }
    })
}

/// An open page asks this, to learn when its sign-in has ended.
pub async fn pulse(_: Desk) -> Result<Response> {
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn admit(caller: &Caller, entry: Entry) -> Result<Desk> {
    let asker = if caller.refreshes.is_some() { Asker::Page } else { Asker::Person };
    let AtDesk { actor, has_lapsed } = caller.visit.arena().desk_sign_ins.find(&caller.secret, asker).await?;
    if has_lapsed && entry == Entry::SignedIn {
        return Err(signing_in::lapsed());
    }
    let preferred = actor.account().and_then(|account| account.preferences.language);
    let mut caller = caller.clone();
    caller.visit.lang = caller.visit.get("lang").and_then(Lang::parse).or(preferred).unwrap_or(caller.visit.lang);
    Ok(Desk {
        lang: caller.visit.lang,
        once: caller.refreshes.clone().unwrap_or_else(|| codes::draw(2)),
        outcome: Arc::default(),
        pins: Arc::default(),
        is_acting: false,
        assists: Arc::default(),
        caller,
        actor,
        has_lapsed,
    })
}

fn tray_of(desk: &Desk) -> Arc<Tray> {
    desk.caller.visit.site.desk_trays.of(&desk.caller.secret, desk.arena().now())
}

fn refuse(desk: &Desk, refusal: &Error, sent: Option<&Sent>) -> Response {
    if desk.has_lapsed {
        signing_in::ask_again(&desk.caller, &signing_in::lapsed(), sent)
    } else {
        frame::refusal(desk, refusal)
    }
}

async fn show_page<Shown>(caller: Caller, entry: Entry, show: fn(Desk) -> Shown) -> Response
where
    Shown: Future<Output = Result<Page>>,
{
    let mut desk = match admit(&caller, entry).await {
        Ok(desk) => desk,
        Err(refusal) => return signing_in::ask_again(&caller, &refusal, None),
    };
    if caller.refreshes.is_none() {
        desk.outcome = Arc::new(tray_of(&desk).take(caller.path()));
    }
    let answer = async {
        match show(desk.clone()).await {
            Ok(page) => frame::whole(&desk, &page).into_response(),
            Err(refusal) => refuse(&desk, &refusal, None),
        }
    };
    aside(answer).await
}

async fn carry_out<Done>(caller: Caller, request: Request, entry: Entry, act: fn(Desk, Sent) -> Done) -> Response
where
    Done: Future<Output = Acted> + Send + 'static,
{
    let read = Sent::read(request).await;
    let mut desk = match admit(&caller, entry).await {
        Ok(desk) => desk,
        Err(refusal) => return signing_in::ask_again(&caller, &refusal, read.ok().as_ref()),
    };
    let sent = match read {
        Ok(sent) => sent,
        Err(refusal) => return refuse(&desk, &refusal, None),
    };
    desk.is_acting = true;
    desk.pins.lock().extend(sent.text("pins").split_whitespace().map(String::from));
    // On a task of its own, a form is finished and remembered even if its browser has given up on it.
    let task = async move {
        let tray = tray_of(&desk);
        let mut carried_out = tray.carried_out.lock().await;
        let fingerprint = sent.fingerprint(caller.path());
        if let Some((_, next)) = carried_out.iter().find(|(known, _)| *known == fingerprint) {
            return caller.send_to(next);
        }
        let handled_forms = &desk.arena().handled_forms;
        let key = FormKey::new(&caller.secret, fingerprint.clone());
        if let Some(next) = handled_forms.find_redirect(key.clone()).await {
            return caller.send_to(&next);
        }
        // The key is stored first, so that a kill in the middle of the action cannot lead to a second one.
        let is_key_stored = handled_forms.set_redirect(key.clone(), caller.address.clone()).await;
        let acted = match sent.action() {
            _ if sent.has("holds") => Err(error!(NotYet, "desk-send-again").into()),
            "language" => switch_language(&desk).await,
            _ => act(desk.clone(), sent.clone()).await,
        };
        let was_done = acted.is_ok();
        match &acted {
            Ok(Outcome { next: Some(next), .. }) if is_key_stored => {
                handled_forms.set_redirect(key, next.clone()).await;
            }
            Err(_) if is_key_stored => handled_forms.remove_key(key).await,
            _ => {}
        }
        let outcome = match outcome_of(acted, &sent) {
            Ok(outcome) => outcome,
            Err(refusal) => return refuse(&desk, &refusal, Some(&sent)),
        };
        let next = outcome.next.clone().unwrap_or_else(|| caller.address.clone());
        if was_done {
            Tray::remember(&mut carried_out, fingerprint, next.clone());
        }
        tray.leave(path_of(&next), outcome);
        caller.send_to(&next)
    };
    tokio::spawn(aside(task)).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// Fails for what isn't the teacher's to ask at all.
fn outcome_of(acted: Acted, sent: &Sent) -> Result<Outcome> {
    let again = Outcome { typed: Some(sent.typed()), ..Outcome::default() };
    match acted {
        Ok(outcome) => Ok(outcome),
        Err(Halt::Asks(question, button)) => Ok(Outcome { question: Some((question, button)), ..again }),
        Err(Halt::RefusedField(field, refusal)) => Ok(Outcome { fault: Some((field, refusal)), ..again }),
        Err(Halt::Refused(refusal)) if matches!(refusal.kind(), ErrorKind::Forbidden | ErrorKind::NeedsAccount) => {
            Err(refusal)
        }
        Err(Halt::Refused(refusal)) => Ok(again.noting([Notice::Warning(refusal.into_words())])),
    }
}

async fn switch_language(desk: &Desk) -> Acted {
    if desk.has_lapsed {
        return Err(signing_in::lapsed().into());
    }
    let chosen = Preferences { language: Some(desk.lang.other()), ..Preferences::default() };
    desk.arena().accounts.set_preferences(&desk.actor, chosen).await?;
    Ok(Outcome::done(phrase!("desk-language-changed")).then(desk.address_with("lang", None)))
}
