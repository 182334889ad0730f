//! `class …`.

use super::{ClassCommand, Context, Enrolment, OfClass, Output, Reply, Table, course, grades, row, slips, tries};
use crate::classes::{
    AliasOrder, ClassSettings, ClassSummary, Correction, Deletion, Import, MemberEdit, Post, Printing, Slip, roster,
};
use crate::course::Exercise;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::{Actor, Label};
use crate::store::Member;
use crate::submissions::PassRef;

pub async fn run(context: Context<'_>, command: ClassCommand) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    Ok(match command {
        ClassCommand::Create { class, teacher } => {
            let (class, archived) = arena.classes.create(actor, Label::parse(&class)?, teacher).await?;
            Reply::from(phrase!("done-class-created", class = class.name)).noting(made_way(archived))
        }
        ClassCommand::Rename { class, new_name } => {
            let archived = arena.amendments.rename(actor, &class, Label::parse(&new_name)?).await?;
            Reply::from(phrase!("done-class-renamed", class = new_name)).noting(made_way(archived))
        }
        ClassCommand::Teacher { class, new_teacher, old_teacher, assistant } => {
            let mut reply = Reply::default();
            if let Some(login) = new_teacher {
                arena.amendments.set_teacher(actor, &class, &login, Some(Post::of(assistant))).await?;
                reply.notes.push(Post::of(assistant).given(&login, &class));
            }
            if let Some(login) = old_teacher {
                arena.amendments.set_teacher(actor, &class, &login, None).await?;
                reply.notes.push(phrase!("done-teacher-removed", login = login, class = &class));
            }
            reply
        }
        ClassCommand::Edit { class, login, real_name: name, student_id, email } => {
            let edit = MemberEdit { name, student_id, email };
            let corrections = arena.amendments.edit_member(actor, &class, &login, edit).await?;
            Reply::from(phrase!("done-member-edited", login = login)).noting(corrections.into_iter().map(correction))
        }
        ClassCommand::Aliases { class, lock, unlock, reset } => {
            let mut reply = Reply::default();
            // The lock comes first, so that nobody slips a new alias in between.
            let orders = [(lock, AliasOrder::Lock), (unlock, AliasOrder::Unlock), (reset, AliasOrder::Reset)];
            for (_, order) in orders.into_iter().filter(|(is_asked, _)| *is_asked) {
                let count = arena.amendments.order_aliases(actor, &class, order).await?;
                reply.notes.push(match order {
                    AliasOrder::Lock => phrase!("done-aliases-locked", class = &class),
                    AliasOrder::Unlock => phrase!("done-aliases-unlocked", class = &class),
                    AliasOrder::Reset => phrase!("done-aliases-reset", count = count),
                });
            }
            reply
        }
        ClassCommand::Pass { class, login } => {
            let Slip { login, code, pass, warning, .. } = arena.slips.replace(actor, &class, &login).await?;
            Reply::document(pass + "\n")
                .noting([phrase!("pass-replaced", login = &login)])
                .noting(code.ok().map(|code| phrase!("done-code", login = &login, code = code)))
                .noting(warning.map(|warning| slips::with_reset_advice(warning, &login)))
        }
        ClassCommand::Report { of, login } => grades::report(context, of, &login).await?,
        ClassCommand::Settings { of, class_scale, show_grades } => {
            let scale = class_scale.as_deref().map(crate::decimal::parse).transpose()?;
            let settings = ClassSettings { scale, shows_grades: show_grades };
            if settings != ClassSettings::default() {
                arena.amendments.settle(actor, &of.class, settings).await?;
            }
            let class = arena.classes.taught(actor, &of.class).await?;
            let shows_grades = match of.output.format.unwrap_or_default() {
                super::Format::Table => super::Value::Word(if class.shows_grades { "yes" } else { "no" }),
                _ => class.shows_grades.into(),
            };
            let settings = row![class.name.as_str(), class.term_scale(), shows_grades];
            Reply::listing(Table::new("class scale show_grades", [settings]), of.output)
        }
        ClassCommand::Grades(args) => grades::of_term(context, args).await?,
        ClassCommand::Add(Enrolment { class, logins }) => {
            let count = arena.classes.add(actor, &class, logins).await?;
            phrase!("done-class-added", class = &class, count = count).into()
        }
        ClassCommand::Remove(Enrolment { class, logins }) => {
            let note = phrase!("done-class-removed", class = &class, count = logins.len());
            arena.classes.remove(actor, &class, logins).await?;
            // Their games in its contests have ended.
            arena.saver.settle().await;
            note.into()
        }
        ClassCommand::Move { class, login, new_class } => {
            arena.classes.move_student(actor, &class, &login, &new_class).await?;
            arena.saver.settle().await;
            phrase!("done-class-moved", login = login, class = new_class).into()
        }
        ClassCommand::List(output) => {
            let rows = arena.classes.list(actor).await?.into_iter();
            let rows = rows.map(|ClassSummary { class, teachers, assistants, students }| {
                row![class.name, teachers.join(" "), students, class.code, class.archived, assistants.join(" ")]
            });
            Reply::listing(Table::new("class teachers students code archived assistants", rows), output)
        }
        ClassCommand::Import { of: OfClass { class, output }, file, column, sheet, encoding, dry_run } => {
            let hints = roster::Hints::parse(&column, sheet, encoding.as_deref())?;
            // The console opens the file itself, and sends it as input.
            if file.is_some_and(|file| file.as_os_str() != "-") && !matches!(actor, Actor::Console) {
                return Err(error!(Usage, "usage-no-server-files"));
            }
            arena.imports.require_open_class(actor, &class).await?;
            let bytes = context.input(context.link()?.read_to_end(roster::MAX_BYTES)).await?;
            let import = arena.imports.import(actor, &class, bytes, hints, dry_run).await?;
            let closing =
                if dry_run { phrase!("import-dry-run") } else { phrase!("import-next", class = Label::quote(&class)) };
            import_reply(import, output).noting([closing])
        }
        ClassCommand::Members(OfClass { class, output }) => {
            let (_, listed) = arena.classes.members(actor, &class).await?;
            Reply::listing(members(listed), output)
        }
        ClassCommand::Slips { class, logins, new_slips, paper } => {
            let printing = if new_slips { Printing::New } else { Printing::Again };
            slips::print(context, &class, logins, printing, paper).await?
        }
        ClassCommand::Code { class, close } => match arena.classes.set_code(actor, &class, !close).await? {
            Some(code) => phrase!("done-class-code", class = class, code = code).into(),
            None => phrase!("done-class-code-closed", class = class).into(),
        },
        ClassCommand::Standings(of) => grades::standings(context, of).await?,
        ClassCommand::Progress(of) => course::progress(context, of).await?,
        ClassCommand::Tries { class, student, exercise, tries_format } => {
            tries::list(context, &class, student, exercise.as_deref(), tries_format).await?
        }
        ClassCommand::ResetExercise { class, login, exercise, revocation_reason, undo } => {
            let pass = PassRef { class, login, exercise: Exercise::parse(&exercise)? };
            let notes = if undo {
                arena.revocations.restore_pass(actor, pass).await?
            } else {
                arena.revocations.revoke_pass(actor, pass, &revocation_reason.unwrap_or_default()).await?
            };
            arena.saver.settle().await;
            Reply::default().noting(notes)
        }
        ClassCommand::Copy { class, new_name, starts } => {
            let starts = arena.zone().parse_opening(&starts)?;
            Reply::default()
                .noting(arena.creator.copy_class(actor, &class, Label::parse(&new_name)?, starts).await?.notes())
        }
        ClassCommand::Delete { class, is_sure: false } => what_would_go(arena.deletions.preview(actor, &class).await?),
        ClassCommand::Delete { class, is_sure: true } => {
            let class = arena.deletions.delete(actor, &class, None).await?.class.name;
            Reply::from(phrase!("done-class-deleted", class = class)).noting(arena.accounts.leftovers().await.notes())
        }
        ClassCommand::Archive { class, undo } => {
            arena.classes.archive(actor, &class, !undo).await?;
            // Its live contests have paused.
            arena.saver.settle().await;
            let done =
                if undo { phrase!("done-unarchived", class = class) } else { phrase!("done-archived", class = class) };
            Reply::from(done).noting(arena.saver.failure().map(|_| phrase!("change-unsaved")))
        }
    })
}

fn what_would_go(deletion: Deletion) -> Reply {
    let quoted = Label::quote(&deletion.class.name);
    let notes = [deletion.summary(), phrase!("deletion-how", class = &quoted)];
    let erased = deletion.erased.iter().map(|member| (member, "erased"));
    let fates = erased.chain(deletion.kept.iter().map(|member| (member, "kept")));
    let rows = fates.map(|(member, fate)| row![member.account.login.as_str(), member.name(), super::Value::Word(fate)]);
    Reply::listing(Table::new("login name account", rows), Output::default()).noting(notes)
}

fn made_way(archived: Option<String>) -> Option<Phrase> {
    archived.map(|class| phrase!("archived-class-renamed", class = class))
}

fn correction(Correction { login, field, before, after }: Correction) -> Phrase {
    phrase!("import-correction", login = login, field = field, before = before, after = after)
}

fn members(people: Vec<Member>) -> Table {
    let rows = people.into_iter().map(|Member { account, identity, .. }| {
        row![account.login, identity.student_id, identity.name, identity.email, account.alias]
    });
    Table::new("login student_id name email alias", rows)
}

/// The class after an import, and what the import understood and did.
pub fn import_reply(import: Import, output: Output) -> Reply {
    let namesakes = import.namesake_warning();
    let Import {
        understood,
        left_out,
        added,
        kept,
        returning,
        corrections,
        lost_zeros,
        shared,
        unlisted,
        members: after,
        ..
    } = import;
    let corrections = corrections.into_iter().map(correction);
    let left_out =
        left_out.into_iter().map(|out| phrase!("import-left-out", row = out.row, text = out.text, reason = out.reason));
    let unlisted = unlisted.into_iter().map(|member| {
        phrase!(
            "import-unlisted",
            name = member.identity.name.unwrap_or(member.account.alias),
            login = member.account.login
        )
    });
    Reply::listing(members(after), output)
        .noting([phrase!("import-counts", added = added, kept = kept)])
        .noting((returning > 0).then(|| phrase!("import-returning", count = returning)))
        .noting(namesakes)
        .noting(corrections)
        .noting((lost_zeros > 0).then(|| phrase!("import-lost-zeros", count = lost_zeros)))
        .noting(understood)
        .noting(left_out)
        .noting(unlisted)
        .noting(shared.into_iter().map(|login| phrase!("import-shared", login = login)))
}
