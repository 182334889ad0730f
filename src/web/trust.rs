//! Whether a page may open a session, and whether what it sends is private on the way.

use std::net::IpAddr;

use axum::extract::{Extension, Request, State};
use axum::http::{HeaderMap, Method, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::Shared;
use crate::config::{Config, Domain};
use crate::error::{Result, error};

/// The other end of a web connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    pub has_tls: bool,
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// A name in the public DNS could be pointed at this machine by whoever owns it, unless it is the school's own.
fn is_ours(host: &str, config: &Config) -> bool {
    let own_names = [
        config.public_host(),
        config.domain.as_ref().map(Domain::as_str),
        config.web_address.as_ref().map(|web| web.host()),
    ];
    host.parse::<IpAddr>().is_ok()
        || !host.contains('.')
        || host.ends_with(".local")
        || own_names.into_iter().flatten().any(|own| own.eq_ignore_ascii_case(host))
}

/// Fails for another site's page. Otherwise, whether a password may be asked for.
pub fn is_private(peer: Peer, headers: &HeaderMap, config: &Config) -> Result<bool> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default().to_ascii_lowercase();
    let origin: Uri = text(header::ORIGIN).parse().map_err(|_| error!(Forbidden, "web-other-site"))?;
    if origin.authority().is_none_or(|authority| *authority != *text(header::HOST)) {
        return Err(error!(Forbidden, "web-other-site"));
    }
    let host = origin.host().unwrap_or_default().trim_matches(['[', ']']);
    let address = peer.address.to_canonical();
    // The page's own browser has checked the certificate against its name.
    let is_https = origin.scheme_str() == Some("https") && is_https(peer, config);
    if !is_https && !is_ours(host, config) {
        return Err(error!(Forbidden, "web-unknown-host", host = host));
    }
    Ok(is_https || address.is_loopback() && is_loopback(host))
}

pub fn is_https(peer: Peer, config: &Config) -> bool {
    peer.has_tls || config.https_proxy == Some(peer.address.to_canonical())
}

/// Like [`is_private`], for the request of a page itself, which has no `Origin`.
pub fn is_private_visit(peer: Peer, mut headers: HeaderMap, config: &Config) -> Result<bool> {
    let scheme = if is_https(peer, config) { "https" } else { "http" };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let origin = format!("{scheme}://{host}").parse().map_err(|_| error!(Forbidden, "web-other-site"))?;
    headers.insert(header::ORIGIN, origin);
    is_private(peer, &headers, config)
}

/// Once a `domain` has its certificate, a browser that asks it for a page over plain HTTP is sent to HTTPS.
pub async fn lead_to_https(
    State(site): Shared,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let is_for_domain = site.arena.config.domain.as_ref().is_some_and(|domain| asks_for_page_of(domain, &request));
    if is_for_domain
        && !peer.has_tls
        && let Some(web) = site.arena.address().web().filter(|web| web.starts_with("https://"))
        && let Some(path) = request.uri().path_and_query()
    {
        return Redirect::temporary(&format!("{web}{path}")).into_response();
    }
    next.run(request).await
}

fn asks_for_page_of(domain: &Domain, request: &Request) -> bool {
    let text = |name| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let host = text(header::HOST).split(':').next().unwrap_or_default();
    let is_page = request.method() == Method::GET && text(header::ACCEPT).contains("text/html");
    is_page && domain.as_str().eq_ignore_ascii_case(host)
}
