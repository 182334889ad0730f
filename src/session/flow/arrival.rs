//! Finding out who is there: a guest's name, an account's password, or a code that makes an account.

use crate::error::{Error, Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Alias, Answer, Claim, Login, Password, Proof, Purpose, SignIn, SignUp, codes};
use crate::session::screen::{Action, Intent, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::Role;
use crate::text;

pub const SIGN_IN: Action = Action::new('e', "do-sign-in");
const SIGN_IN_INSTEAD: Action = Action { key: Action::TAB, ..SIGN_IN };
const MAX_NAME: usize = 120;

/// One field takes a name, a login or a code, so that nobody has to know which kind of person they are.
/// Returns a choice from the home menu, if line mode answered ahead with one.
pub async fn identify(ui: &mut Ui<'_>) -> Flow<Option<usize>> {
    let suggested = suggested_name(ui).await;
    let mut screen = match &suggested {
        Some(_) => Screen::question(phrase!("title-welcome"), phrase!("ask-name"), suggested.clone())
            .saying([phrase!("welcome")]),
        None => Screen::question(phrase!("title-welcome"), phrase!("ask-login"), None)
            .saying([phrase!("welcome-no-guests")]),
    };
    if ui.is_browser() {
        screen.intro = vec![phrase!("welcome-browser").into()];
    }
    screen.actions = vec![SIGN_IN_INSTEAD, Action::EXIT];
    loop {
        let (outcome, ahead) = match (ui.answer(&screen).await?, &suggested) {
            (Intent::Text(typed), Some(_)) if ui.is_plain() && matches!(typed.as_str(), "1" | "2" | "3") => {
                // They haven't confirmed the suggested name, so they get the generated one.
                ui.sit_down(ui.actor());
                (Ok(()), typed.parse::<usize>().ok().map(|number| number - 1))
            }
            (Intent::Text(typed), _) => (enter_as(ui, &typed).await, None),
            (Intent::Proof(digest), _) => (enter_by_typed_pass(ui, digest).await, None),
            (Intent::Act(SIGN_IN_INSTEAD), _) => (sign_in(ui).await, None),
            _ => return Err(Exit::Left),
        };
        if ui.recover(outcome)?.is_some() {
            return Ok(ahead);
        }
    }
}

/// The SSH user name if a guest may have it, and else a generated one. It is public only once they confirm it.
async fn suggested_name(ui: &mut Ui<'_>) -> Option<String> {
    if !ui.arena.config.allows_guests() {
        return None;
    }
    let ssh_user = std::mem::take(&mut ui.ssh_user);
    let guest = ui.arena.accounts.guest_named(&ssh_user).await.unwrap_or_else(|_| ui.actor());
    Some(guest.name().into())
}

async fn enter_as(ui: &mut Ui<'_>, typed: &str) -> Flow {
    let is_login = match Login::parse(typed) {
        Ok(login) => ui.arena.gate.has_login(login).await?,
        Err(_) => false,
    };
    let claim = if is_login { None } else { claim(ui, typed).await? };
    if is_login || claim.is_some() || !ui.arena.config.allows_guests() {
        return prove(ui, typed, claim).await;
    }
    if codes::is_nearly_a_pass(typed) && typed != ui.actor().name() {
        return Err(wrong_code(ui).into());
    }
    // A mistyped student id must not become a guest, with nearly that id as a public name.
    let digits = typed.chars().filter(char::is_ascii_digit).count();
    if digits >= 5 && 2 * digits > typed.len() && typed != ui.actor().name() {
        return Err(error!(Invalid, "id-as-name").into());
    }
    ui.sit_down(ui.arena.accounts.guest_named(typed).await?);
    Ok(())
}

pub async fn sign_in(ui: &mut Ui<'_>) -> Flow {
    let (prompt, intro) = match (ui.is_browser(), ui.is_private()) {
        (false, _) => (phrase!("ask-login"), phrase!("sign-in-intro")),
        (true, true) => (phrase!("ask-pass-or-login"), phrase!("pass-intro")),
        (true, false) => (phrase!("ask-pass"), phrase!("pass-intro")),
    };
    let screen = Screen::question(phrase!("title-sign-in"), prompt, None).saying([intro]);
    loop {
        let outcome = match ui.answer(&screen).await? {
            Intent::Proof(digest) => enter_by_typed_pass(ui, digest).await,
            Intent::Text(typed) => match claim(ui, &typed).await {
                Ok(claim) => prove(ui, &typed, claim).await,
                Err(exit) => Err(exit),
            },
            _ => continue,
        };
        if ui.recover(outcome)?.is_some() {
            return Ok(());
        }
    }
}

/// A page has proved a slip's pass, or the first admin's code.
pub async fn enter_by_answer(ui: &mut Ui<'_>, answer: Answer) -> Flow {
    let unknown = || error!(NotAdmitted, "pass-unknown");
    let found = ui.arena.gate.claim_by_answer(&ui.seat.guesser, answer.clone()).await?;
    let (claim, key) = found.ok_or_else(unknown)?;
    if !ui.browser().is_some_and(|browser| browser.latch.lock(&answer, key)) {
        return Err(unknown().into());
    }
    prove(ui, "", Some(claim)).await
}

async fn enter_by_typed_pass(ui: &mut Ui<'_>, digest: String) -> Flow {
    let answer = ui.browser().ok_or_else(Error::internal)?.latch.answer(digest);
    enter_by_answer(ui, answer).await
}

/// Accepting the generated one is choosing it.
async fn choose_first_alias(ui: &mut Ui<'_>) -> Flow {
    let accounts = &ui.arena.accounts;
    let actor = &ui.actor();
    if !accounts.offers_first_alias(actor).await? {
        return Ok(());
    }
    let screen = Screen::question(phrase!("title-welcome"), phrase!("ask-alias"), Some(actor.name().into()));
    let choose = |typed: String| async move { accounts.choose_first_alias(actor, Alias::parse(&typed)?).await };
    let outcome = ui.ask(&screen.saying([phrase!("alias-is-public")]), choose).await;
    ui.recover(outcome).map(drop)
}

/// A code typed where a name goes must not become a public name: it may be someone's one-time code.
async fn claim(ui: &Ui<'_>, typed: &str) -> Flow<Option<Claim>> {
    let claim = ui.arena.gate.claim(&ui.seat.guesser, typed).await?;
    if matches!(claim, Some(Claim::Pass(_))) && !ui.is_private() {
        // Its session would have no key, so whoever overheard it could take that over.
        return Err(error!(Invalid, "pass-as-printed").into());
    }
    if claim.is_none() && codes::has_shape(typed) {
        return Err(
            if codes::is_nearly_a_pass(typed) { wrong_code(ui) } else { error!(Invalid, "code-as-name") }.into()
        );
    }
    Ok(claim)
}

/// For three groups of four that open nothing.
fn wrong_code(ui: &Ui<'_>) -> Error {
    if ui.is_browser() { error!(NotAdmitted, "pass-unknown") } else { error!(Invalid, "code-as-name") }
}

/// With no `claim`, it asks for the password of `login`.
async fn prove(ui: &mut Ui<'_>, login: &str, claim: Option<Claim>) -> Flow {
    let gate = &ui.arena.gate;
    // Every way in but a pass takes a password, or sets one.
    if !matches!(claim, Some(Claim::Pass(_))) && !ui.is_private() {
        return Err(error!(Forbidden, "no-passwords-here").into());
    }
    let shown = match claim {
        Some(Claim::Pass(proof)) if ui.is_browser() => SignIn::Done(proof),
        Some(Claim::Pass(_)) => return Err(error!(Invalid, "pass-is-for-browser").into()),
        Some(claim) => SignIn::Claimed(claim),
        None => {
            let intro = phrase!("signing-in-as", login = text::clip(login, 64));
            let screen = Screen::secret(phrase!("title-sign-in"), phrase!("ask-secret")).saying([intro]);
            ui.ask(&screen, |secret| async move { gate.sign_in(login, &secret).await }).await?
        }
    };
    let proof = match shown {
        SignIn::Done(proof) => proof,
        SignIn::Claimed(claim) => sign_up(ui, claim).await?,
    };
    let actor = ui.seat.sign_in(proof, Purpose::Person).await?;
    let account = actor.require_account()?;
    ui.lang = account.preferences.language.unwrap_or(ui.lang);
    ui.adopt(&account.preferences);
    if actor.pass().is_some() {
        return choose_first_alias(ui).await;
    }
    ui.notify(Text::Good(phrase!("hello", alias = &account.alias)));
    Ok(())
}

async fn sign_up(ui: &mut Ui<'_>, claim: Claim) -> Flow<Proof> {
    let arena = ui.arena;
    let title = phrase!("title-sign-up");
    let question =
        |prompt: Phrase, intro: Phrase, default| Screen::question(title.clone(), prompt, default).saying([intro]);
    let free_login = |typed: String| async move {
        let login = Login::parse(&typed)?;
        if !arena.gate.is_free(login.clone()).await? {
            return Err(error!(Invalid, "login-taken", login = login.as_str()));
        }
        Ok(login)
    };
    let (login, name, alias) = match &claim {
        Claim::Personal { account, .. } => (Login::parse(&account.login)?, None, Some(account.alias.clone())),
        Claim::Pass(proof) => return Ok(proof.clone()),
        Claim::FirstAdmin { .. } => {
            (ui.ask(&question(phrase!("ask-new-login"), phrase!("sign-up-admin"), None), free_login).await?, None, None)
        }
        Claim::Class { class, .. } => {
            let screen = question(phrase!("ask-real-name"), phrase!("sign-up-class", class = class), None);
            let name = ui.ask_parsed(&screen, real_name).await?;
            let screen = question(phrase!("ask-new-login"), phrase!("sign-up-login"), None);
            (ui.ask(&screen, free_login).await?, Some(name), None)
        }
    };
    let password = new_password(ui, &title, claim.role()).await?;
    if !arena.gate.offers_alias(claim.clone()).await? {
        return Ok(arena.gate.sign_up(SignUp { claim, login, name, password, alias: None }).await?);
    }
    let alias = match alias {
        Some(alias) => alias,
        None => arena.accounts.new_guest().await.name().into(),
    };
    let screen = question(phrase!("ask-alias"), phrase!("alias-is-public"), Some(alias));
    let finish = |typed: String| {
        let claim = claim.clone();
        let login = login.clone();
        let name = name.clone();
        let password = password.clone();
        async move { arena.gate.sign_up(SignUp { claim, login, name, password, alias: Some(Alias::parse(&typed)?) }).await }
    };
    ui.ask(&screen, finish).await
}

fn real_name(typed: &str) -> Result<String> {
    let name =
        Some(text::clean(typed)).filter(|name| name.contains(char::is_alphabetic) && name.chars().count() <= MAX_NAME);
    name.ok_or_else(|| error!(Invalid, "real-name-invalid", max = MAX_NAME))
}

/// Twice, since it is typed blind.
pub async fn new_password(ui: &mut Ui<'_>, title: &Phrase, role: Role) -> Flow<Password> {
    let first = Screen::secret(title.clone(), phrase!("ask-new-password"))
        .saying([phrase!("password-advice", min = Password::min_for(role))]);
    loop {
        let password = ui.ask_parsed(&first, |typed| Password::parse_for(role, typed)).await?;
        let again = ui.ask_text(&Screen::secret(title.clone(), phrase!("ask-password-again"))).await?;
        if Password::parse(&again).is_ok_and(|again| again == password) {
            return Ok(password);
        }
        ui.notify(Text::Bad(phrase!("passwords-differ")));
    }
}
