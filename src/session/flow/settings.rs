//! One's own settings: language, alias, password, keys and tokens.

use super::arrival;
use super::letters::choose_letters;
use crate::command::{Table, Value, row};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Alias, Confirmation, Confirmed, Handle, Purpose};
use crate::session::screen::{Action, Body, Intent, Letters, List, Screen, Text};
use crate::session::tui::Look;
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::Preferences;

const ADD_KEY: Action = Action::new('n', "do-add-key");

#[derive(Clone, Copy)]
enum Setting {
    Language,
    Look,
    Letters,
    Alias,
    Password,
    Keys,
    JoinClass,
    Token,
    Remember,
    SignOut,
    Challenges,
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    while ui.seat.purpose() == Purpose::Person {
        let actor = ui.actor();
        let look =
            if ui.look() == Look::Colour { phrase!("setting-look-colour") } else { phrase!("setting-look-ascii") };
        let mut options = vec![(phrase!("setting-language"), Setting::Language)];
        if !ui.is_plain() && !ui.is_browser() {
            options.extend([(look, Setting::Look), (phrase!("title-letters"), Setting::Letters)]);
        }
        if actor.pass().is_some()
            && let Some(remembers) = ui.remembers_pass()
        {
            options.push((
                if *remembers { phrase!("setting-forget") } else { phrase!("setting-remember") },
                Setting::Remember,
            ));
        } else if actor.account().is_some() {
            options.push((phrase!("setting-alias", alias = actor.name()), Setting::Alias));
            options.extend([(phrase!("setting-password"), Setting::Password), (phrase!("title-keys"), Setting::Keys)]);
            options.extend((!actor.is_staff()).then(|| (phrase!("setting-join-class"), Setting::JoinClass)));
            options.push((phrase!("setting-token"), Setting::Token));
        }
        options.push((phrase!("setting-sign-out"), Setting::SignOut));
        let takes_them = ui.seat.takes_challenges();
        let challenges = if takes_them { phrase!("setting-challenges-on") } else { phrase!("setting-challenges-off") };
        options.push((challenges, Setting::Challenges));
        let setting = ui.choose(phrase!("do-settings"), Vec::new(), options).await?;
        let outcome = change(ui, &actor, setting).await;
        ui.recover(outcome)?;
    }
    Ok(())
}

async fn change(ui: &mut Ui<'_>, actor: &Actor, setting: Setting) -> Flow {
    let arena = ui.arena;
    match setting {
        Setting::Language => ui.switch_language().await,
        Setting::Look => {
            ui.set_look(ui.look().other());
            ui.remember(Preferences { look: Some(ui.look().id().into()), ..Preferences::default() }).await;
        }
        Setting::Remember => ui.remembers_pass().into_iter().for_each(|remembers| *remembers = !*remembers),
        Setting::Letters => choose_letters(ui).await?,
        Setting::Challenges => set_takes_challenges(ui, !ui.seat.takes_challenges()).await,
        Setting::Alias => rename(ui, Handle::Login(&actor.require_account()?.login), actor.name()).await?,
        Setting::Password => change_password(ui, actor).await?,
        Setting::Keys => keys(ui, actor).await?,
        Setting::JoinClass => {
            let guesser = &ui.seat.guesser;
            let screen = Screen::question(phrase!("setting-join-class"), phrase!("ask-class-code"), None);
            let class =
                ui.ask(&screen, |code| async move {
                    arena.classes.join(actor, arena.gate.claim(guesser, &code).await?).await
                })
                .await?;
            ui.notify(Text::Good(phrase!("done-joined-class", class = class)));
        }
        Setting::Token => new_token(ui).await?,
        Setting::SignOut => {
            let nobody = if arena.config.allows_guests() { arena.accounts.new_guest().await } else { Actor::Public };
            ui.seat.identify(nobody, Purpose::Passing);
            ui.lang = arena.config.language;
            ui.letters = Letters::Unchosen;
        }
    }
    Ok(())
}

/// Asks for the password, if the account has one.
async fn confirm_owner(ui: &mut Ui<'_>, actor: &Actor, title: &Phrase) -> Flow<Confirmed> {
    let gate = &ui.arena.gate;
    if !actor.require_account()?.has_password {
        return Ok(gate.confirm(actor, Confirmation::JustConnected).await?);
    }
    let screen = Screen::secret(title.clone(), phrase!("ask-current-password"));
    ui.ask(&screen, |typed| gate.confirm(actor, Confirmation::Password(typed))).await
}

async fn change_password(ui: &mut Ui<'_>, actor: &Actor) -> Flow {
    let arena = ui.arena;
    let title = phrase!("setting-password");
    let confirmed = confirm_owner(ui, actor, &title).await?;
    let new = arrival::new_password(ui, &title, actor.require_account()?.role).await?;
    arena.gate.change_password(confirmed, new).await?;
    ui.notify(Text::Good(phrase!("done-password")));
    let keys = arena.keys.keys(actor, None).await?.len();
    let tokens = arena.keys.tokens(actor, None).await?.len();
    if keys + tokens > 0 {
        ui.confirm(title, phrase!("confirm-remove-keys", keys = keys, tokens = tokens)).await?;
        arena.keys.remove_all(actor).await?;
        ui.notify(Text::Good(phrase!("done-keys-removed")));
    }
    Ok(())
}

pub async fn new_token(ui: &mut Ui<'_>) -> Flow {
    ui.confirm(phrase!("setting-token"), phrase!("token-intro")).await?;
    let (number, token) = ui.arena.keys.new_token(&ui.actor(), None).await?;
    let said = [Text::Code(token), phrase!("done-token", number = number).into()];
    ui.read(Screen::new(phrase!("setting-token"), Body::Prose).saying(said)).await
}

pub async fn set_takes_challenges(ui: &Ui<'_>, takes_them: bool) {
    ui.seat.set_takes_challenges(takes_them);
    ui.remember(Preferences { takes_challenges: Some(takes_them), ..Preferences::default() }).await;
}

pub async fn rename(ui: &mut Ui<'_>, who: Handle<'_>, alias: &str) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let screen = Screen::question(phrase!("title-rename", alias = alias), phrase!("ask-alias"), None)
        .saying([phrase!("alias-is-public")]);
    let rename = |typed: String| async move {
        arena.moderation.rename(actor, &who.to_string(), Alias::parse(&typed)?).await.map(|()| typed)
    };
    let alias = ui.ask(&screen, rename).await?;
    ui.notify(Text::Good(phrase!("done-renamed", alias = alias)));
    Ok(())
}

async fn keys(ui: &mut Ui<'_>, actor: &Actor) -> Flow {
    let arena = ui.arena;
    let title = phrase!("title-keys");
    loop {
        let keys = arena.keys.keys(actor, None).await?;
        let table = Table::new(
            "fingerprint added_at",
            keys.iter().map(|key| row![key.fingerprint.as_str(), Value::Time(key.added_at)]),
        );
        let screen = Screen::list(title.clone(), List::to_pick_from(table));
        let intent = ui.answer(&screen.saying([phrase!("keys-intro")]).offering([ADD_KEY, Action::BACK])).await?;
        let outcome = async {
            if let Intent::Pick(at) = intent {
                ui.confirm(title.clone(), phrase!("confirm-remove-key", key = &keys[at].fingerprint)).await?;
                arena.keys.remove_key(actor, None, keys[at].fingerprint.clone()).await?;
                return Ok::<_, Exit>(phrase!("done-key-removed"));
            }
            let confirmed = confirm_owner(ui, actor, &title).await?;
            let screen = Screen::question(title.clone(), phrase!("ask-key"), None).saying([phrase!("key-advice")]);
            Ok(phrase!(
                "done-key-added",
                key = ui.ask(&screen, |line| arena.keys.add_key(confirmed.clone(), None, line)).await?
            ))
        };
        let outcome = outcome.await;
        ui.recover(outcome)?.into_iter().for_each(|done| ui.notify(Text::Good(done)));
    }
}
