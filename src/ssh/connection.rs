//! One SSH connection: who it proves to be, and the channels that it opens.

use std::collections::HashMap;
use std::sync::Arc;

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey};
use russh::{ChannelId, ChannelOpenFailure, MethodKind, MethodSet, Pty};
use tokio_util::sync::CancellationToken;

use super::channel::{Channel, Sessions};
use crate::arena::Arena;
use crate::link::{End, Terminal, Window};
use crate::people::{Guesser, SignIn};
use crate::session::Caller;
use crate::text;

pub(super) const MAX_CHANNELS: usize = 4;
const MAX_NAME: usize = 64;

pub struct Connection {
    arena: Arc<Arena>,
    sessions: Sessions,
    hang_up: CancellationToken,
    caller: Option<Caller>,
    channels: HashMap<ChannelId, Channel>,
}

/// `none` is refused so that a client goes on to offer its keys; `keyboard-interactive` then lets anyone in.
pub fn methods() -> MethodSet {
    MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..])
}

fn try_again() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

type Handled<T = ()> = Result<T, russh::Error>;

impl Connection {
    pub fn new(arena: Arc<Arena>, sessions: Sessions, hang_up: CancellationToken) -> Self {
        Self { arena, sessions, hang_up, caller: None, channels: HashMap::new() }
    }

    fn admit(&mut self, caller: Option<Caller>) -> Handled<Auth> {
        self.caller = caller;
        Ok(if self.caller.is_some() { Auth::Accept } else { try_again() })
    }

    fn start(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Handled {
        let (Some(channel), Some(caller)) =
            (self.channels.get_mut(&id).filter(|channel| !channel.has_started()), &self.caller)
        else {
            return session.channel_failure(id);
        };
        channel.start(self.arena.clone(), caller.clone(), command, self.sessions.clone(), self.hang_up.clone());
        // PuTTY waits for this reply, and for the one to each other request.
        session.channel_success(id)
    }
}

impl Handler for Connection {
    type Error = russh::Error;

    async fn auth_none(&mut self, _: &str) -> Handled<Auth> {
        Ok(try_again())
    }

    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Handled<Auth> {
        // An offer proves nothing, so it only says whether signing is worth it.
        let is_known = matches!(Box::pin(self.arena.keys.prove_key(offer.public_key)).await, Ok(Some(_)));
        Ok(if is_known { Auth::Accept } else { try_again() })
    }

    async fn auth_publickey(&mut self, _: &str, key: VerifiedPublicKey<'_>) -> Handled<Auth> {
        let proof = Box::pin(self.arena.keys.prove_key(key.public_key)).await.ok().flatten();
        self.admit(proof.map(|proof| Caller::Account(proof, Guesser::default())))
    }

    async fn auth_password(&mut self, login: &str, password: &str) -> Handled<Auth> {
        match Box::pin(self.arena.gate.sign_in(login, password)).await {
            Ok(SignIn::Done(proof)) => self.admit(Some(Caller::Account(proof, Guesser::default()))),
            _ => self.admit(None),
        }
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Handled<Auth> {
        self.admit(Some(Caller::Stranger(user.chars().take(MAX_NAME).collect(), Guesser::default())))
    }

    async fn auth_succeeded(&mut self, _: &mut Session) -> Handled {
        self.sessions.send_replace(Some(0));
        Ok(())
    }

    async fn channel_open_session(
        &mut self,
        channel: russh::Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        self.channels.retain(|_, channel| !channel.has_ended());
        if self.channels.len() >= MAX_CHANNELS {
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
        } else {
            self.channels.insert(channel.id(), Channel::new(channel));
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        name: &str,
        cols: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        let Some(channel) = self.channels.get_mut(&id) else { return session.channel_failure(id) };
        channel.terminal = Some(Terminal { name: text::clip(name, MAX_NAME), window: Window::new(cols, rows) });
        session.channel_success(id)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        cols: u32,
        rows: u32,
        _: u32,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        self.channels.get(&id).inspect(|channel| channel.inbox.resize(Window::new(cols, rows)));
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Handled {
        self.start(id, b"", session)
    }

    async fn exec_request(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Handled {
        self.start(id, command, session)
    }

    async fn data(&mut self, id: ChannelId, bytes: &[u8], session: &mut Session) -> Handled {
        let Some(channel) = self.channels.get(&id) else { return Ok(()) };
        channel.take_input(bytes).await.map_or(Ok(()), |answer| session.data(id, answer))
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.channels.get(&id).inspect(|channel| channel.inbox.end(End::Eof));
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.channels.remove(&id);
        Ok(())
    }

    async fn env_request(&mut self, id: ChannelId, _: &str, _: &str, session: &mut Session) -> Handled {
        session.channel_failure(id)
    }

    async fn subsystem_request(&mut self, id: ChannelId, _: &str, session: &mut Session) -> Handled {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(id)
    }
}
