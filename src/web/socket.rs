//! One WebSocket. The page numbers its messages, so that none is lost or taken twice when it reconnects.

use std::pin::pin;
use std::time::Duration;

use axum::Extension;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep, timeout};

use super::TIME_TO_ASK;
use super::hello::Hello;
use super::page::Visit;
use super::tabs::{Shown, Tab};
use super::trust::{self, Peer};
use crate::error::error;
use crate::link::{End, Gone};
use crate::people::codes;

const LONGEST_MESSAGE: usize = 16 << 10;
/// What a page says when its owner has signed out in another tab.
const LEAVE: &str = r#"{"leave":true}"#;
const READ_AT_ONCE: usize = 1024;
/// A page that hears nothing for a few of these says that it is offline.
const HEARTBEAT: Duration = Duration::from_secs(2);
const FRAMES_A_BEAT: u32 = 12;
const PING_AFTER: Duration = Duration::from_secs(15);
const SILENCE: Duration = Duration::from_secs(45);

#[derive(Deserialize)]
struct Numbered<'a> {
    number: u64,
    #[serde(borrow)]
    message: &'a RawValue,
}

pub async fn upgrade(
    visit: Visit,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let admit = || {
        visit.require_web_play()?;
        let place = visit.site.sockets.clone().try_acquire_owned().map_err(|_| error!(Unavailable, "web-full"))?;
        Ok((trust::is_private(peer, &headers, &visit.arena().config)?, place))
    };
    let (is_private, place) = match admit() {
        Ok(admitted) => admitted,
        Err(refusal) => return visit.refuse(refusal),
    };
    let request = request.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    let tasks = visit.site.tabs.tasks.clone();
    request.read_buffer_size(READ_AT_ONCE).write_buffer_size(0).on_upgrade(move |socket| {
        tasks.track_future(async move {
            let patience = Duration::from_secs(visit.arena().config.limits.stall_seconds.get().into());
            let _ = Connection { socket, patience }.serve(&visit, is_private).await;
            drop(place);
        })
    })
}

struct Connection {
    socket: WebSocket,
    patience: Duration,
}

impl Connection {
    async fn send(&mut self, message: Message) -> Result<(), Gone> {
        timeout(self.patience, self.socket.send(message)).await.map_err(|_| Gone)?.map_err(|_| Gone)
    }

    async fn say(&mut self, words: serde_json::Value) -> Result<(), Gone> {
        self.send(Message::text(words.to_string())).await
    }

    async fn serve(mut self, visit: &Visit, is_private: bool) -> Result<(), Gone> {
        let challenge = codes::draw(7);
        self.say(json!({ "challenge": challenge, "isPrivate": is_private })).await?;
        let Ok(Some(Ok(Message::Text(hello)))) = timeout(TIME_TO_ASK, self.socket.recv()).await else {
            return Err(Gone);
        };
        let hello: Hello = serde_json::from_str(&hello).map_err(|_| Gone)?;
        let (tab, number) = match hello.attach(visit, challenge, is_private).await {
            Ok(attached) => attached,
            Err(refusal) => return self.say(json!({ "refusal": visit.lang.say(&refusal) })).await,
        };
        let outcome = self.relay(&tab, number).await;
        tab.detach(number, visit.arena().now());
        outcome
    }

    async fn relay(&mut self, tab: &Tab, connection: u64) -> Result<(), Gone> {
        let mut changes = tab.shown.subscribe();
        let mut heard_at = Instant::now();
        let mut sent = tab.shown.borrow().clone();
        sent.frame = None;
        self.say(json!({ "tab": sent.secret.as_str(), "taken": *tab.taken.lock().await })).await?;
        changes.mark_changed();
        let mut beat = pin!(sleep(HEARTBEAT));
        let mut frames = 0u32;
        loop {
            tokio::select! {
                biased;
                _ = changes.changed() => {
                    let shown = changes.borrow_and_update().clone();
                    if shown.connection != connection {
                        return self.say(json!({ "moved": true })).await;
                    }
                    if self.show(&shown, &sent).await? {
                        // A frame shows that the server is there, so a busy page needs a beat only now and then.
                        frames = frames.wrapping_add(1);
                        let wait = if frames.is_multiple_of(FRAMES_A_BEAT) { Duration::ZERO } else { HEARTBEAT };
                        beat.as_mut().reset(Instant::now() + wait);
                    }
                    sent = shown;
                }
                () = &mut beat => {
                    match heard_at.elapsed() {
                        quiet if quiet > SILENCE => return Err(Gone),
                        quiet if quiet > PING_AFTER => self.send(Message::Ping(Default::default())).await?,
                        _ => {}
                    }
                    self.say(json!({ "taken": *tab.taken.lock().await })).await?;
                    beat.as_mut().reset(Instant::now() + HEARTBEAT);
                }
                message = self.socket.recv() => {
                    heard_at = Instant::now();
                    match message {
                        Some(Ok(Message::Text(text))) => timeout(self.patience, take(tab, &text)).await.map_err(|_| Gone)??,
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                        _ => return Err(Gone),
                    }
                }
            }
        }
    }

    /// Sends what differs from before, and returns whether that held a frame. It fails once the session has ended.
    async fn show(&mut self, shown: &Shown, before: &Shown) -> Result<bool, Gone> {
        if shown.secret != before.secret {
            self.say(json!({ "renamed": shown.secret.as_str() })).await?;
        }
        let frame = shown.frame_after(before);
        if let Some(frame) = &frame {
            self.send(Message::Text(frame.clone())).await?;
        }
        if shown.has_ended {
            return self.send(Message::Close(None)).await.and(Err(Gone));
        }
        Ok(frame.is_some())
    }
}

/// One that has been taken before is passed over.
async fn take(tab: &Tab, text: &str) -> Result<(), Gone> {
    if text == LEAVE {
        tab.inbox.end(End::Lost);
        return Err(Gone);
    }
    let Numbered { number, message } = serde_json::from_str(text).map_err(|_| Gone)?;
    let mut taken = tab.taken.lock().await;
    if number > *taken {
        tab.take_line(&(message.get().replace('\n', " ") + "\n")).await;
        *taken = number;
    }
    Ok(())
}
