//! A contest's page with many viewers, while its class plays.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};

use crate::busy::start_contest;
use crate::servers::{Kind, Server};
use crate::{judge, process};

const VIEWERS: usize = 360;
const WATCHED: Duration = Duration::from_secs(10);

/// HTTP/1.0, so that the body comes as it is and ends with the connection.
pub async fn request(web: SocketAddr, path: &str) -> TcpStream {
    let mut socket = TcpStream::connect(web).await.unwrap();
    socket.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    socket
}

async fn renders(web: SocketAddr) -> f64 {
    let mut metrics = String::new();
    request(web, "/metrics").await.read_to_string(&mut metrics).await.unwrap();
    metrics.lines().find_map(|line| line.strip_prefix("recreo_web_renders_total ")).unwrap().parse().unwrap()
}

/// Returns the renders of a second.
async fn watch(viewers: usize) -> f64 {
    let server = Server::start(Kind::Recreo).await;
    let mut class = start_contest(&server).await;
    class.play(Duration::from_secs(2)).await;
    let cpu = process::cpu(server.pid());
    let end = Instant::now() + WATCHED;
    let web = server.web;
    let viewer = async |number: usize| {
        let path = format!("/events/contests/final?lang={}", ["es", "en"][number % 2]);
        let mut stream = request(web, &path).await;
        let mut buffer = vec![0; 1 << 14];
        let mut bytes = 0;
        while let Ok(Ok(count @ 1..)) = timeout_at(end, stream.read(&mut buffer)).await {
            bytes += count;
        }
        bytes
    };
    let (bytes, _) = tokio::join!(join_all((0..viewers).map(viewer)), class.play(WATCHED));
    let seconds = WATCHED.as_secs_f64();
    let bytes = bytes.iter().sum::<usize>() as f64 / seconds;
    let renders = renders(web).await / seconds;
    println!(
        "{viewers} viewers: {:.2} MB and {renders:.0} renders a second, {:.1}% of a core",
        bytes / 1e6,
        (process::cpu(server.pid()) - cpu).as_secs_f64() * 100.0 / seconds
    );
    renders
}

pub async fn run() {
    let for_two = watch(2).await;
    let for_all = watch(VIEWERS).await;
    judge("renders for all viewers against one in each language", for_all / for_two, ..=1.1);
}
