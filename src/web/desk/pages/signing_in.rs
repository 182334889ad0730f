//! Getting in and out: by a password, a one-time code, a link, or the first admin's code.

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use maud::{Html, html};

use crate::address::url_path;
use crate::error::{Error, ErrorKind, Result, error};
use crate::i18n::{Lang, phrase, say};
use crate::people::{Claim, Login, Password, Proof, SignIn, SignUp};
use crate::store::Role;
use crate::web::desk::caller::{Caller, path_of};
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::sent::Sent;
use crate::web::desk::{frame, paths};
use crate::web::page::status_of;

const SIGN_IN: &str = "/desk/sign-in";

pub fn lapsed() -> Error {
    error!(NeedsAccount, "desk-lapsed")
}

/// For a request whose sign-in doesn't hold. A form that it sent waits in the page, and is shown again afterwards.
pub fn ask_again(caller: &Caller, refusal: &Error, sent: Option<&Sent>) -> Response {
    let has_ended = matches!(refusal.kind(), ErrorKind::NeedsAccount | ErrorKind::NotAdmitted | ErrorKind::Invalid);
    if !has_ended {
        return Form::new(caller, Sent::of([("next", &caller.address)])).refused(refusal.clone().into());
    }
    if caller.refreshes.is_some() || caller.is_scripted {
        let why = if *refusal == lapsed() { "lapsed" } else { "ended" };
        return (StatusCode::UNAUTHORIZED, why).into_response();
    }
    let Some(sent) = sent else {
        return caller.send_to(&format!("{SIGN_IN}?next={}", url_path(&caller.address)));
    };
    let held = serde_json::to_string(&sent.typed().fields).unwrap_or_default();
    let form = Form::new(caller, Sent::of([("next", &caller.address), ("held", &held)]));
    (StatusCode::UNAUTHORIZED, form.refused(error!(NeedsAccount, "desk-form-is-held").into())).into_response()
}

/// What a form asks for.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Password,
    /// After a one-time code.
    NewPassword,
    FirstAdmin,
}

struct Form<'a> {
    caller: &'a Caller,
    lang: Lang,
    asking: Asking,
    sent: Sent,
    /// With no field, it is of the whole form.
    fault: Option<(&'static str, Error)>,
}

impl<'a> Form<'a> {
    fn new(caller: &'a Caller, sent: Sent) -> Self {
        Self { caller, lang: caller.visit.lang, asking: Asking::Password, sent, fault: None }
    }

    fn refused(self, halt: Halt) -> Response {
        let (field, refusal) = match halt {
            Halt::RefusedField(field, refusal) => (field, refusal),
            Halt::Refused(refusal) => ("", refusal),
            Halt::Asks(..) => ("", Error::internal()),
        };
        (status_of(&refusal), Self { fault: Some((field, refusal)), ..self }.page()).into_response()
    }

    fn field(&self, name: &str, label: &str, autocomplete: &str, is_first: bool) -> Html {
        let fault = self.fault.as_ref().filter(|(field, _)| *field == name);
        let is_focused = fault.is_some() || is_first && self.fault.as_ref().is_none_or(|(field, _)| field.is_empty());
        let is_secret = name.starts_with("password");
        html! {
            div.field {
                label {
                    span { (self.lang.word(label)) }
                    input type=(if is_secret { "password" } else { "text" }) name=(name) required maxlength="300"
                        autofocus[is_focused]
                        value=[self.sent.raw(name).filter(|_| !is_secret)] autocomplete=(autocomplete)
                            autocapitalize="off"
                        aria-invalid=[fault.map(|_| "true")] aria-describedby=[fault.map(|_| "fault")];
                }
                @if let Some((_, refusal)) = fault { p #fault .fault role="alert" { (self.lang.say(refusal)) } }
            }
        }
    }

    fn page(&self) -> Response {
        let lang = self.lang;
        let (title, action, button) = match self.asking {
            Asking::Password => ("desk-title", SIGN_IN, "desk-sign-in"),
            Asking::NewPassword => ("title-sign-up", SIGN_IN, "desk-save-password"),
            Asking::FirstAdmin => ("desk-welcome", self.caller.path(), "desk-make-admin"),
        };
        let carried: &[&str] =
            if self.asking == Asking::NewPassword { &["next", "login", "code", "stays"] } else { &["next", "held"] };
        let content = html! {
            @if let Some(("", refusal)) = &self.fault { p.callout role="alert" { (lang.say(refusal)) } }
            @if self.caller.visit.is_on("changed") { p.callout { (lang.word("desk-password-changed")) } }
            @if self.asking == Asking::FirstAdmin { p { (lang.word("desk-welcome-intro")) } }
            form method="post" action=(self.caller.visit.link(action)) enctype="multipart/form-data" data-plain {
                @for name in carried { input type="hidden" name=(name) value=(self.sent.text(name)); }
                div.fields {
                    @if self.asking != Asking::NewPassword { (self.field("login", "field-login", "username", true)) }
                    @if self.asking == Asking::Password {
                        (self.field("password", "desk-password-or-code", "current-password", false))
                        label.tick {
                            input type="checkbox" name="stays" checked[self.sent.has("stays")]; span {
                                (lang.word("desk-stay"))
                            }
                        }
                    } @else {
                        (self.field(
                            "password",
                            "desk-new-password",
                            "new-password",
                            self.asking == Asking::NewPassword,
                        ))
                        (self.field("password-again", "desk-password-again", "new-password", false))
                        small.dim { (say!(lang, "password-advice", min = Password::min_for(Role::Teacher))) }
                    }
                }
                button.main { (lang.word(button)) }
            }
            @if self.asking == Asking::Password { p.dim.small { (lang.word("desk-first-time")) } }
        };
        frame::outside(&self.caller.visit, lang.word(title), &content).into_response()
    }

    /// Gives the browser its cookie, and sends it to where it was going.
    async fn let_in(&self, proof: Proof) -> Result<Response> {
        let Caller { visit, secret: old, .. } = self.caller;
        let stays = self.sent.has("stays");
        let secret = visit.arena().desk_sign_ins.begin(proof, stays).await?;
        visit.arena().desk_sign_ins.end(old).await;
        let is_of_the_desk = |next: &&str| {
            let path = path_of(next);
            (path == paths::TODAY || path.starts_with("/desk/")) && HeaderValue::from_str(next).is_ok()
        };
        let next = Some(self.sent.text("next")).filter(is_of_the_desk).unwrap_or(paths::TODAY);
        if let Ok(fields) = serde_json::from_str(self.sent.text("held")) {
            let typed = Some(Sent { fields, ..Sent::default() });
            let outcome = Outcome { typed, ..Outcome::default() }.warning([phrase!("desk-send-again")]);
            visit.site.desk_trays.of(&secret, visit.arena().now()).leave(path_of(next), outcome);
        }
        Ok(self.caller.with_cookie(Some(&secret), stays, self.caller.send_to(next)))
    }

    async fn sign_up(&self, claim: Claim, login: Login) -> Acted<Response> {
        let password = new_password(&self.sent, claim.role())?;
        let sign_up = SignUp { claim, login, name: None, password, alias: None };
        let field = if self.asking == Asking::FirstAdmin { "login" } else { "" };
        let proof = self.caller.visit.arena().gate.sign_up(sign_up).await.at(field)?;
        Ok(self.let_in(proof).await?)
    }

    async fn sign_in(&mut self) -> Acted<Response> {
        let has_code = self.sent.has("code");
        let secret = self.sent.raw(if has_code { "code" } else { "password" }).unwrap_or_default().to_owned();
        let login = self.sent.text("login").to_owned();
        let claim = match self.caller.visit.arena().gate.sign_in(&login, &secret).await.at("password")? {
            SignIn::Done(proof) => return Ok(self.let_in(proof).await?),
            SignIn::Claimed(claim) if claim.role() == Role::Student => {
                return Err(error!(Forbidden, "desk-is-for-staff").into());
            }
            SignIn::Claimed(claim) => claim,
        };
        self.asking = Asking::NewPassword;
        if has_code {
            return self.sign_up(claim, Login::parse(&login)?).await;
        }
        self.sent.fields.push(("code".into(), secret));
        Ok(self.page())
    }
}

/// Typed twice, since it is typed blind.
pub fn new_password(sent: &Sent, role: Role) -> Acted<Password> {
    let password = Password::parse_for(role, sent.raw("password").unwrap_or_default()).at("password")?;
    if sent.raw("password") != sent.raw("password-again") {
        return Err(error!(Invalid, "passwords-differ")).at("password-again");
    }
    Ok(password)
}

pub async fn form(caller: Caller) -> Response {
    Form::new(&caller, Sent::of([("next", caller.visit.get("next").unwrap_or_default())])).page()
}

pub async fn sign_in(caller: Caller, request: Request) -> Response {
    let mut form = match Sent::read(request).await {
        Ok(sent) => Form::new(&caller, sent),
        Err(refusal) => return Form::new(&caller, Sent::default()).refused(refusal.into()),
    };
    form.sign_in().await.unwrap_or_else(|halt| form.refused(halt))
}

pub async fn enter(caller: Caller) -> Response {
    let form = Form::new(&caller, Sent::of([("next", caller.visit.get("next").unwrap_or_default())]));
    let enter =
        async { form.let_in(caller.visit.arena().desk_sign_ins.redeem_link(caller.parameter("secret"))?).await };
    enter.await.unwrap_or_else(|refusal| form.refused(refusal.into()))
}

async fn first_admin(caller: &Caller) -> Result<Claim> {
    let claim = caller.visit.arena().gate.claim_by_link(caller.parameter("code")).await?;
    claim.ok_or_else(|| error!(NotFound, "desk-welcome-spent"))
}

pub async fn welcome(caller: Caller) -> Response {
    let form = Form::new(&caller, Sent::default());
    match first_admin(&caller).await {
        Ok(_) => Form { asking: Asking::FirstAdmin, ..form }.page(),
        Err(refusal) => form.refused(refusal.into()),
    }
}

pub async fn make_first_admin(caller: Caller, request: Request) -> Response {
    let mut form = Form::new(&caller, Sent::default());
    let make = async {
        form.sent = Sent::read(request).await?;
        let claim = first_admin(&caller).await?;
        form.asking = Asking::FirstAdmin;
        form.sign_up(claim, Login::parse(form.sent.text("login")).at("login")?).await
    };
    make.await.unwrap_or_else(|halt| form.refused(halt))
}

pub async fn sign_out(caller: Caller) -> Response {
    caller.visit.arena().desk_sign_ins.end(&caller.secret).await;
    caller.with_cookie(None, false, caller.send_to(SIGN_IN))
}
