//! The small exchanges that pages are made of. Each gives [`Exit::Back`] if the person backs out.

use futures_util::future::BoxFuture;

use super::screen::{Action, Body, Field, Intent, List, Question, Screen, Text};
use super::ui::{Exit, Flow, Ui};
use crate::command::{Command, Context, Reply};
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::people::Confirmation;

impl Screen {
    pub fn question(title: Phrase, prompt: Phrase, default: Option<String>) -> Self {
        Self::new(title, Body::Ask(Question { prompt, field: Field::Text, default })).offering([Action::BACK])
    }

    pub fn secret(title: Phrase, prompt: Phrase) -> Self {
        Self::new(title, Body::Ask(Question { prompt, field: Field::Secret, default: None })).offering([Action::BACK])
    }

    pub fn list(title: Phrase, list: List) -> Self {
        let is_empty = list.table.rows.is_empty();
        Self::new(title, Body::List(list)).saying(is_empty.then(|| phrase!("nothing-yet")))
    }
}

impl Ui<'_> {
    /// For a screen that nothing but the person can change.
    pub async fn answer(&mut self, screen: &Screen) -> Flow<Intent> {
        loop {
            match self.next(screen).await? {
                Intent::Refresh => {}
                Intent::Act(Action::BACK) => return Err(Exit::Back),
                intent => return Ok(intent),
            }
        }
    }

    /// Asks again, saying why, until `check` takes the answer.
    pub async fn ask<T, F: Future<Output = Result<T>>>(
        &mut self,
        screen: &Screen,
        check: impl Fn(String) -> F,
    ) -> Flow<T> {
        loop {
            if let Intent::Text(typed) = self.answer(screen).await? {
                match check(typed.clone()).await {
                    Ok(value) => return Ok(value),
                    Err(refusal) => self.notify(refusal.into()),
                }
                self.fill_in(screen, &typed);
            }
        }
    }

    pub async fn ask_parsed<T>(&mut self, screen: &Screen, parse: impl Fn(&str) -> Result<T>) -> Flow<T> {
        self.ask(screen, |typed| std::future::ready(parse(&typed))).await
    }

    pub async fn ask_text(&mut self, screen: &Screen) -> Flow<String> {
        self.ask_parsed(screen, |typed| Ok(typed.into())).await
    }

    pub async fn choose<T>(&mut self, title: Phrase, intro: Vec<Text>, options: Vec<(Phrase, T)>) -> Flow<T> {
        let (labels, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        match self.answer(&Screen::new(title, Body::Menu(labels)).saying(intro).offering([Action::BACK])).await? {
            Intent::Pick(index) => values.into_iter().nth(index).ok_or(Exit::Back),
            _ => Err(Exit::Back),
        }
    }

    /// "No" comes first, so that a stray Enter does no harm.
    pub async fn confirm(&mut self, title: Phrase, question: Phrase) -> Flow {
        let options = vec![(phrase!("answer-no"), false), (phrase!("answer-yes"), true)];
        self.choose(title, vec![question.into()], options).await?.then_some(()).ok_or(Exit::Back)
    }

    /// If the session was left unattended, asks for its password, or ends it where there is none to ask for.
    pub fn require_owner(&mut self) -> BoxFuture<'_, Flow> {
        Box::pin(async move {
            if self.attention.is_unattended() && !self.takes_password().await {
                return Err(self.idled_out());
            }
            self.attention.note_return();
            Ok(())
        })
    }

    async fn takes_password(&mut self) -> bool {
        let actor = &self.actor();
        if actor.pass().is_some() || !actor.account().is_some_and(|account| account.has_password) {
            return false;
        }
        let gate = &self.arena.gate;
        let screen = Screen::secret(phrase!("title-locked"), phrase!("ask-current-password"));
        let screen = screen.saying([phrase!("locked-intro", alias = actor.name())]);
        self.attention.confine_to(&screen);
        self.clear_notices();
        self.ask(&screen, |typed| gate.confirm(actor, Confirmation::Password(typed))).await.is_ok()
    }

    /// Shows something to read, until the person goes back.
    pub async fn read(&mut self, screen: Screen) -> Flow {
        let outcome = self.answer(&Screen { passing: true, ..screen.offering([Action::BACK]) }).await;
        self.recover(outcome).map(drop)
    }

    /// Runs a command as this person. Its table gets a screen of its own, and its notes go on the next screen.
    pub async fn run(&mut self, title: Phrase, command: Command) -> Flow {
        let Reply { table, notes, .. } = self.execute(command).await?;
        match table {
            Some((table, _)) => self.read(Screen::new(title, Body::List(List::to_read(table))).saying(notes)).await,
            None => {
                notes.into_iter().for_each(|note| self.notify(Text::Good(note)));
                Ok(())
            }
        }
    }

    pub async fn execute(&self, command: Command) -> Result<Reply> {
        Box::pin(Context { arena: self.arena, actor: &self.actor(), lang: self.lang, link: None }.execute(command))
            .await
    }
}
