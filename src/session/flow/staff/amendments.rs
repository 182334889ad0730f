//! Correcting a class: its name, its teachers, its aliases, and what it knows of a student.

use super::post::leads_class;
use crate::classes::{ClassSummary, MemberEdit, Post};
use crate::command::{ClassCommand, Command};
use crate::error::error;
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::session::flow::class_choice::open_classes;
use crate::session::screen::{Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::{Class, ClassId};

/// Asks again, for a yes, if an archived class would have to give the name up.
pub async fn ask_free_name(ui: &mut Ui<'_>, screen: &Screen, own: Option<ClassId>) -> Flow<Label> {
    let name = ui.ask_parsed(screen, Label::parse).await?;
    if let Some(question) = ui.arena.classes.question_before_naming(&ui.actor(), &name, own).await? {
        ui.confirm(screen.title.clone(), question).await?;
    }
    Ok(name)
}

/// Returns the new name.
pub async fn rename(ui: &mut Ui<'_>, class: &Class) -> Flow<String> {
    let screen = Screen::question(phrase!("class-rename"), phrase!("ask-class-name"), None)
        .saying([phrase!("class-rename-intro")]);
    ui.fill_in(&screen, &class.name);
    loop {
        let name = ask_free_name(ui, &screen, Some(class.id)).await?;
        let renamed = ui.arena.amendments.rename(&ui.actor(), &class.name, name.clone()).await;
        if let Some(archived) = ui.recover(renamed.map_err(Into::into))? {
            tell_of_archived(ui, archived);
            return Ok(name.as_str().into());
        }
        ui.fill_in(&screen, name.as_str());
    }
}

pub fn tell_of_archived(ui: &mut Ui<'_>, new_name: Option<String>) {
    if let Some(class) = new_name {
        ui.notify(Text::Good(phrase!("archived-class-renamed", class = class)));
    }
}

#[derive(Clone)]
enum Choice {
    Add(Post),
    Remove(String),
}

pub async fn teachers(ui: &mut Ui<'_>, class: &Class) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let title = phrase!("class-teachers");
    let name = &class.name;
    let summary = arena.classes.list(actor).await?.into_iter().find(|summary| summary.class.id == class.id);
    let ClassSummary { teachers, assistants, .. } = summary.ok_or(Exit::Back)?;
    let removal = |login: String| (phrase!("teacher-remove", login = &login), Choice::Remove(login));
    let mut options = Vec::new();
    let mut intro = Vec::new();
    if leads_class(ui, name).await? {
        options.push((phrase!("teacher-add"), Choice::Add(Post::Teacher)));
        options.extend(teachers.into_iter().chain(assistants).map(removal));
        options.push((phrase!("assistant-add"), Choice::Add(Post::Assistant)));
    } else {
        intro.push(phrase!("assistant-intro").into());
        options.push(removal(actor.require_account()?.login.clone()));
    }
    let post = match ui.choose(title.clone(), intro, options).await? {
        Choice::Add(post) => post,
        Choice::Remove(login) => {
            ui.confirm(title.clone(), phrase!("confirm-remove-teacher", login = &login, class = name)).await?;
            let command = ClassCommand::Teacher {
                class: name.clone(),
                new_teacher: None,
                old_teacher: Some(login),
                assistant: false,
            };
            return ui.run(title, Command::Class(command)).await;
        }
    };
    let intro = if post == Post::Assistant { phrase!("assistant-intro") } else { phrase!("teacher-intro") };
    let screen = Screen::question(title, phrase!("ask-teacher"), None).saying([intro]);
    let add = |login: String| async move {
        arena.amendments.set_teacher(actor, name, login.trim(), Some(post)).await.map(|()| login)
    };
    let login = ui.ask(&screen, add).await?;
    ui.notify(Text::Good(post.given(&login, name)));
    Ok(())
}

pub async fn aliases(ui: &mut Ui<'_>, class: &Class) -> Flow {
    let title = phrase!("class-aliases");
    let is_locked = class.aliases_locked;
    let toggle = if is_locked { phrase!("aliases-unlock") } else { phrase!("aliases-lock") };
    let reset = ui.choose(title.clone(), Vec::new(), vec![(toggle, false), (phrase!("aliases-reset"), true)]).await?;
    if reset {
        ui.confirm(title.clone(), phrase!("confirm-reset-aliases", class = &class.name)).await?;
    }
    let lock = !reset && !is_locked;
    let unlock = !reset && is_locked;
    ui.run(title, Command::Class(ClassCommand::Aliases { class: class.name.clone(), lock, unlock, reset })).await
}

pub async fn member(ui: &mut Ui<'_>, class: &str, login: &str) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let title = phrase!("person-edit");
    loop {
        let (_, members) = arena.classes.members(actor, class).await?;
        let known = members.into_iter().find(|member| member.account.login == login).ok_or(Exit::Back)?.identity;
        let name =
            known.family_name.zip(known.given_name).map(|(family, given)| format!("{family}, {given}")).or(known.name);
        type Edit = fn(Option<String>) -> MemberEdit;
        let fields: [(_, _, Edit); 3] = [
            (phrase!("field-name"), name, |name| MemberEdit { name, ..MemberEdit::default() }),
            (phrase!("field-student-id"), known.student_id, |student_id| MemberEdit {
                student_id,
                ..MemberEdit::default()
            }),
            (phrase!("field-email"), known.email, |email| MemberEdit { email, ..MemberEdit::default() }),
        ];
        let options = fields.map(|field| {
            (phrase!("form-detail", field = field.0.clone(), value = field.1.as_deref().unwrap_or("—")), field)
        });
        let (prompt, value, edit) = ui.choose(title.clone(), Vec::new(), options.into()).await?;
        let advice =
            if prompt == phrase!("field-name") { phrase!("name-edit-intro") } else { phrase!("member-edit-intro") };
        let screen = Screen::question(title.clone(), prompt, None).saying([advice]);
        ui.fill_in(&screen, &value.unwrap_or_default());
        let save = |typed: String| {
            let typed = if typed.trim() == "-" { String::new() } else { typed };
            arena.amendments.edit_member(actor, class, login, edit(Some(typed)))
        };
        let outcome = ui.ask(&screen, save).await;
        ui.recover(outcome)?;
    }
}

/// Takes in a student who already has an account, with their password and their games.
pub async fn transfer(ui: &mut Ui<'_>, class: &str) -> Flow {
    let arena = ui.arena;
    let actor = &ui.actor();
    let screen =
        Screen::question(phrase!("class-transfer"), phrase!("ask-student"), None).saying([phrase!("transfer-intro")]);
    let find =
        |login: String| async move { Ok((arena.classes.question_before_adding(actor, class, &login).await?, login)) };
    let (question, login) = ui.ask(&screen, find).await?;
    if let Some(question) = question {
        ui.confirm(phrase!("class-transfer"), question).await?;
    }
    arena.classes.add(actor, class, vec![login.trim().into()]).await?;
    ui.notify(Text::Good(phrase!("done-class-added", class = class, count = 1u32)));
    Ok(())
}

/// `name` is the student's, as their menu shows it.
pub async fn move_student(ui: &mut Ui<'_>, class: &str, login: String, name: Phrase) -> Flow {
    let title = phrase!("person-move");
    let mut others = open_classes(ui).await?;
    others.retain(|other| other != class);
    if others.is_empty() {
        return Err(error!(Invalid, "move-needs-class").into());
    }
    let options = others.into_iter().map(|other| (phrase!("title-class", class = &other), other)).collect();
    let new_class = ui.choose(title.clone(), vec![phrase!("move-intro").into()], options).await?;
    ui.confirm(title.clone(), phrase!("confirm-move", name = name, class = &new_class)).await?;
    ui.run(title, Command::Class(ClassCommand::Move { class: class.into(), login, new_class })).await
}
