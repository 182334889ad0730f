//! The web: public pages, which show only what a guest may see, the way into Recreo from a browser, and the desk.

mod api;
mod assets;
mod class;
mod contest;
mod daily;
mod desk;
mod front;
mod hello;
mod live;
mod operator;
mod page;
mod patch;
mod play;
mod replay;
mod scores;
mod socket;
mod starters;
mod tabs;
mod trust;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tabs::Tabs;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, Semaphore};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_util::task::TaskTracker;
use trust::Peer;

use crate::arena::Arena;
use crate::https::ACME_PROTOCOL;
use crate::link::accept;
use crate::reach::Door;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Connections beyond those that event streams may take.
const PAGE_CONNECTIONS: usize = 500;
const TLS_HANDSHAKE: u8 = 0x16;
const LONGEST_HEAD: usize = 32 << 10;
const TIME_TO_ASK: Duration = Duration::from_secs(10);
/// So that a client that never reads gives its place back. A page opens its stream again by itself.
const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);

struct Site {
    arena: Arc<Arena>,
    streams: Arc<Semaphore>,
    broadcasts: live::Broadcasts,
    sockets: Arc<Semaphore>,
    tabs: Tabs,
    desk_trays: desk::Trays,
    /// Health checks queue here, so that a flood of them can't queue ahead of players' results.
    probing: Mutex<()>,
}

/// One of the web's ports.
pub struct Entrance {
    pub listener: TcpListener,
    /// With it, the one port speaks both HTTPS and HTTP, so that older links keep working.
    pub tls: Option<TlsAcceptor>,
    /// Only this machine can reach it, whatever address its visitors seem to have.
    pub is_local: bool,
}

type Shared = axum::extract::State<Arc<Site>>;

/// Never returns. Dropping it closes every connection but players', which `sessions` counts.
pub async fn serve(arena: Arc<Arena>, entrances: Vec<Entrance>, sessions: TaskTracker) {
    let limits = &arena.config.limits;
    let streams = limits.web_streams.get() as usize;
    let site = Arc::new(Site {
        streams: Arc::new(Semaphore::new(streams)),
        sockets: Arc::new(Semaphore::new(limits.connections.get() as usize)),
        tabs: Tabs::new(arena.clone(), sessions),
        broadcasts: live::Broadcasts::default(),
        probing: Mutex::default(),
        desk_trays: desk::Trays::default(),
        arena,
    });
    let routes = routes(site.clone());
    let mut connections = JoinSet::new();
    loop {
        let arrivals =
            entrances.iter().map(|entrance| Box::pin(async move { (accept(&entrance.listener).await, entrance) }));
        let ((socket, entrance), ..) = futures_util::future::select_all(arrivals).await;
        if !entrance.is_local {
            site.arena.reach.visitors.note(Door::Web, &socket);
        }
        while connections.try_join_next().is_some() {}
        if connections.len() < streams + PAGE_CONNECTIONS {
            let talk = connect(socket, entrance.tls.clone(), entrance.is_local, routes.clone());
            connections.spawn(timeout(LONGEST_CONNECTION, talk));
        }
    }
}

async fn connect(socket: TcpStream, tls: Option<TlsAcceptor>, is_local: bool, routes: Router) -> Option<()> {
    let address = if is_local { Ipv4Addr::LOCALHOST.into() } else { socket.peer_addr().ok()?.ip() };
    let mut first = [0];
    timeout(TIME_TO_ASK, socket.peek(&mut first)).await.ok()?.ok()?;
    match tls.filter(|_| first == [TLS_HANDSHAKE]) {
        Some(tls) => {
            let stream = timeout(TIME_TO_ASK, tls.accept(socket)).await.ok()?.ok()?;
            // The handshake was all that the authority came for.
            if stream.get_ref().1.alpn_protocol() == Some(ACME_PROTOCOL) {
                return None;
            }
            answer(stream, Peer { address, has_tls: true }, routes).await
        }
        None => answer(socket, Peer { address, has_tls: false }, routes).await,
    }
}

async fn answer(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: Peer,
    routes: Router,
) -> Option<()> {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_ASK)
        .max_header_size(LONGEST_HEAD)
        .max_buf_size(2 * LONGEST_HEAD);
    http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()
}

fn routes(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(front::page))
        .route("/play", get(play::page))
        .route("/play/{game}", get(play::page))
        .route("/socket", get(socket::upgrade))
        .route("/contests", get(front::contests))
        .route("/scores/{game}", get(scores::page))
        .route("/contests/{name}", get(contest::page))
        .route("/contests/{class}/{name}", get(contest::page))
        .route("/classes/{name}", get(class::page))
        .route("/replays/{play}", get(replay::page))
        .route("/starters", get(starters::page))
        .route("/starters/{language}/{name}", get(starters::download))
        .route("/starters/{language}/{name}/page", get(starters::one))
        .route("/events", get(front::events))
        .route("/events/scores/{game}", get(scores::events))
        .route("/events/contests/{name}", get(contest::events))
        .route("/events/contests/{class}/{name}", get(contest::events))
        .route("/events/classes/{name}", get(class::events))
        .route("/api/scores", get(api::scores))
        .route("/api/contests/{name}/standings", get(api::standings))
        .route("/api/contests/{class}/{name}/standings", get(api::standings))
        .route("/api/replays/{play}", get(replay::frames))
        .route("/healthz", get(operator::health))
        .route("/metrics", get(operator::metrics))
        .merge(
            desk::routes()
                .route("/assets/{name}", get(assets::file))
                .layer(CompressionLayer::new().quality(CompressionLevel::Fastest)),
        )
        .fallback(async |visit: page::Visit| visit.lost())
        .layer(axum::middleware::from_fn_with_state(site.clone(), explain_bad_paths))
        .layer(axum::middleware::from_fn_with_state(site.clone(), trust::lead_to_https))
        .layer(axum::middleware::map_response(harden))
        .with_state(site)
}

/// For a path whose bytes aren't text, which an extractor would refuse with a bare error.
async fn explain_bad_paths(visit: page::Visit, request: Request, next: Next) -> Response {
    let is_text = percent_encoding::percent_decode_str(request.uri().path()).decode_utf8().is_ok();
    if is_text { next.run(request).await } else { visit.lost() }
}

/// The desk sets its own, which stay.
async fn harden(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
