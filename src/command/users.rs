//! `user …` and `token …`.

use super::{Context, Reply, Table, TokenCommand, UserCommand, Value, row};
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::people::{Alias, Confirmation, Handle, Login, NewUser, Password};
use crate::store::Account;

pub async fn run(context: Context<'_>, command: UserCommand) -> Result<Reply> {
    let Context { arena, actor, .. } = context;
    let note = match command {
        UserCommand::Add { login, role, alias, key, password_stdin } => {
            actor.require_staff()?;
            let login = Login::parse(&login)?;
            let alias = alias.as_deref().map(Alias::parse).transpose()?;
            let password = if password_stdin {
                Some(Password::parse_for(role, &context.input(context.link()?.read_secret()).await?)?)
            } else {
                None
            };
            let (account, code) =
                arena.accounts.add(actor, NewUser { login, role, alias, keys: key, password }).await?;
            let added = phrase!("done-user-added", login = &account.login, alias = &account.alias);
            return Ok(Reply::from(added).noting(code.map(|code| one_time_code(&account, &code))));
        }
        UserCommand::List(output) => {
            let to_row = |Account { login, alias, role, suspended, created_at, .. }| {
                row![login, alias, Value::Word(role.id()), suspended, Value::Time(created_at)]
            };
            let rows = arena.accounts.list(actor).await?.into_iter().map(to_row);
            return Ok(Reply::listing(Table::new("login alias role suspended created_at", rows), output));
        }
        UserCommand::Reset { login } => {
            let reset = arena.accounts.reset(actor, &login).await?;
            // The code comes last, where scripts look for it.
            return Ok(Reply::from(reset.summary()).noting([one_time_code(&reset.account, &reset.code)]));
        }
        UserCommand::Rename { person, alias, guest } => {
            let person = if guest { Handle::GuestName(&person).to_string() } else { person };
            arena.moderation.rename(actor, &person, Alias::parse(&alias)?).await?;
            phrase!("done-renamed", alias = alias)
        }
        UserCommand::Key { owner, add: Some(key), own_password_stdin, .. } => {
            let confirmation = if own_password_stdin {
                Confirmation::Password(context.input(context.link()?.read_secret()).await?)
            } else {
                Confirmation::JustConnected
            };
            let confirmed = arena.gate.confirm(actor, confirmation).await?;
            phrase!("done-key-added", key = arena.keys.add_key(confirmed, owner, key).await?)
        }
        UserCommand::Key { owner, remove: Some(key), .. } => {
            arena.keys.remove_key(actor, owner, key).await.map(|()| phrase!("done-key-removed"))?
        }
        UserCommand::Key { owner, output, .. } => {
            let rows = arena
                .keys
                .keys(actor, owner)
                .await?
                .into_iter()
                .map(|key| row![key.fingerprint, Value::Time(key.added_at)]);
            return Ok(Reply::listing(Table::new("fingerprint added_at", rows), output));
        }
        UserCommand::Suspend { login, undo } => {
            let login = arena.accounts.suspend(actor, &login, !undo).await?.login;
            if undo { phrase!("done-unsuspended", login = login) } else { phrase!("done-suspended", login = login) }
        }
        UserCommand::Delete { login } => {
            let classes = arena.accounts.classes_of(actor, &login).await?;
            arena.accounts.delete(actor, &login).await?;
            let done = Reply::from(phrase!("done-deleted", login = login)).noting(classes);
            return Ok(done.noting(arena.accounts.leftovers().await.notes()));
        }
        UserCommand::Export { owner, .. } => {
            let mut export =
                arena.profiles.export(actor, owner, |account| arena.archive.find_late_entries(account)).await?;
            while let Some(piece) = export.next_piece().await? {
                context.link()?.print(&piece).await?;
            }
            return Ok(Reply::default());
        }
    };
    Ok(note.into())
}

fn one_time_code(account: &Account, code: &str) -> Phrase {
    phrase!("done-code", login = &account.login, code = code)
}

pub async fn run_token(Context { arena, actor, .. }: Context<'_>, command: TokenCommand) -> Result<Reply> {
    match command {
        TokenCommand::New { owner } => {
            let (number, token) = arena.keys.new_token(actor, owner).await?;
            Ok(Reply::document(token + "\n").noting([phrase!("done-token", number = number)]))
        }
        TokenCommand::List { owner, output } => {
            let rows = arena
                .keys
                .tokens(actor, owner)
                .await?
                .into_iter()
                .map(|token| row![token.id.0, Value::Time(token.created_at)]);
            Ok(Reply::listing(Table::new("token created_at", rows), output))
        }
        TokenCommand::Revoke { token, owner } => {
            arena.keys.revoke_token(actor, owner, token).await.map(|()| phrase!("done-token-revoked").into())
        }
    }
}
