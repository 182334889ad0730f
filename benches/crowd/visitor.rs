//! Somebody's browser, which loads pages and times them.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::servers::Server;

/// With its head.
async fn fetch(web: SocketAddr, path: &str, headers: &str) -> Vec<u8> {
    let mut socket = TcpStream::connect(web).await.unwrap();
    let request = format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n");
    socket.write_all(request.as_bytes()).await.unwrap();
    let mut answer = Vec::new();
    socket.read_to_end(&mut answer).await.unwrap();
    answer
}

pub struct Visitor {
    web: SocketAddr,
    cookie: String,
}

impl Visitor {
    pub fn stranger(server: &Server) -> Self {
        Self { web: server.web, cookie: String::new() }
    }

    pub async fn sign_in(server: &Server, login: &str) -> Self {
        let link = server.console(&["desk", login]);
        let answer = fetch(server.web, link[link.find("/desk/").unwrap()..].trim(), "").await;
        let answer = String::from_utf8_lossy(&answer);
        let cookie = answer.split("set-cookie: ").nth(1).unwrap().split(';').next().unwrap();
        Self { web: server.web, cookie: format!("Cookie: {cookie}\r\n") }
    }

    /// Compressed, as a browser asks for it. Returns its size.
    pub async fn load(&self, path: &str) -> usize {
        let answer = fetch(self.web, path, &format!("{}Accept-Encoding: gzip\r\n", self.cookie)).await;
        assert!(answer.starts_with(b"HTTP/1.0 200"), "{path}");
        answer.len()
    }

    pub async fn time(&self, path: &str) -> Duration {
        let start = Instant::now();
        self.load(path).await;
        start.elapsed()
    }

    /// The page, every style sheet, script and picture that it names, and what those scripts import.
    pub async fn first_load(&self, path: &str) -> usize {
        let mut paths = vec![path.to_owned()];
        let mut size = 0;
        let mut loaded = 0;
        while let Some(path) = paths.get(loaded) {
            size += self.load(path).await;
            let text = fetch(self.web, path, &self.cookie).await;
            for asset in String::from_utf8_lossy(&text).split('"').filter_map(asset) {
                if !paths.contains(&asset) {
                    paths.push(asset);
                }
            }
            loaded += 1;
        }
        size
    }
}

/// The path of the asset that some quoted text names, if it names one.
fn asset(quoted: &str) -> Option<String> {
    let name = quoted.strip_prefix("/assets/").or_else(|| quoted.strip_prefix("./"))?;
    Some(format!("/assets/{name}"))
}
