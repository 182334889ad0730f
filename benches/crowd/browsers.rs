//! The crowd again, through the WebSocket that a page uses.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt, stream};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::player::{BETWEEN_KEYS, HEAD_START, UNANSWERED_AFTER};
use crate::servers::{Kind, Server};
use crate::visitor::Visitor;
use crate::{MEASURED, judge, process};

const SLIDES: [&str; 4] = ["up", "right", "down", "left"];

struct Page {
    socket: WebSocketStream<TcpStream>,
    sent: usize,
    frame: Value,
}

impl Page {
    async fn arrive(web: SocketAddr, number: usize) -> Self {
        let mut request = format!("ws://{web}/socket").into_client_request().unwrap();
        request.headers_mut().insert("Origin", format!("http://{web}").parse().unwrap());
        let stream = TcpStream::connect(web).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = tokio_tungstenite::client_async(request, stream).await.unwrap();
        socket.send("{}".into()).await.unwrap();
        let mut page = Self { socket, sent: 0, frame: Value::Null };
        page.next_frame().await;
        page.ask(json!({ "text": format!("guest{number}") })).await;
        page.pick("Jugar").await;
        page.pick("2048").await;
        for _ in 0..rand::random_range(1..HEAD_START) {
            page.say(json!({ "slide": SLIDES[page.sent % 4] })).await;
        }
        page
    }

    async fn next_frame(&mut self) {
        loop {
            let message = self.socket.next().await.unwrap().unwrap();
            match message.to_text().unwrap_or_default() {
                whole if whole.starts_with(r#"{"screen""#) => return self.frame = serde_json::from_str(whole).unwrap(),
                slid if slid.starts_with(r#"{"slid""#) => return,
                _ => {}
            }
        }
    }

    async fn say(&mut self, said: Value) {
        self.sent += 1;
        let message = json!({ "number": self.sent, "message": { "screen": self.frame["screen"], "said": said } });
        self.socket.send(message.to_string().into()).await.unwrap();
    }

    async fn ask(&mut self, said: Value) {
        self.say(said).await;
        timeout(UNANSWERED_AFTER, self.next_frame()).await.expect("a page's key went unanswered");
    }

    /// From a menu.
    async fn pick(&mut self, label: &str) {
        let mut options = self.frame["html"].as_str().unwrap().split("data-pick=").skip(1);
        let at = options.position(|option| option.contains(&format!("<span>{label}"))).unwrap();
        self.ask(json!({ "pick": at })).await;
    }

    /// A key every half second. Returns how many were answered.
    async fn play(mut self, end: Instant) -> (usize, Self) {
        let mut answered = 0;
        let mut next = Instant::now() + BETWEEN_KEYS.mul_f64(rand::random());
        while timeout_at(next, self.next_frame()).await.is_ok() {}
        while next < end {
            next += BETWEEN_KEYS;
            let is_over = self.frame["html"].as_str().unwrap().contains("do-again");
            self.ask(if is_over { json!({ "act": "do-again" }) } else { json!({ "slide": SLIDES[self.sent % 4] }) })
                .await;
            answered += 1;
            while timeout_at(next, self.next_frame()).await.is_ok() {}
        }
        (answered, self)
    }
}

async fn gather(server: &Server, players: usize) -> Vec<Page> {
    stream::iter(0..players).map(|number| Page::arrive(server.web, number)).buffer_unordered(32).collect().await
}

async fn play(pages: Vec<Page>, time: Duration) -> (usize, Vec<Page>) {
    let end = Instant::now() + time;
    let played = join_all(pages.into_iter().map(|page| tokio::spawn(page.play(end)))).await;
    let (answered, pages): (Vec<usize>, _) = played.into_iter().map(Result::unwrap).unzip();
    (answered.into_iter().sum(), pages)
}

/// Returns the CPU for a move, and the memory for a player.
pub async fn run(players: usize) -> (f64, f64) {
    let server = Server::start(Kind::Recreo).await;
    judge("the first load, in KB", Visitor::stranger(&server).first_load("/play").await as f64 / 1000.0, ..100.0);
    play(gather(&server, 8).await, Duration::from_secs(1)).await;
    let idle = process::memory_kib(server.pid());
    let (_, pages) = play(gather(&server, players).await, Duration::from_secs(2)).await;
    let cpu = process::cpu(server.pid());
    let (answered, _pages) = play(pages, MEASURED).await;
    let cpu_per_move = (process::cpu(server.pid()) - cpu).as_secs_f64() * 1e6 / answered as f64;
    let memory = (process::memory_kib(server.pid()) - idle) / players as f64;
    println!(
        "Browsers, {players} players: {cpu_per_move:.1} µs a move, {memory:.1} KiB a player, {answered} moves answered"
    );
    (cpu_per_move, memory)
}
