//! A request that may reach the desk: from the server's own machine or over HTTPS, and if it is a form, from the desk.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite};

use super::frame;
use crate::clock::SECOND;
use crate::error::{Result, error};
use crate::people::STAY_LASTS;
use crate::web::Site;
use crate::web::page::Visit;
use crate::web::trust::{self, Peer};

#[derive(Clone)]
pub struct Caller {
    pub visit: Visit,
    /// The path and the query.
    pub address: String,
    /// From its cookie. Empty if it has none.
    pub secret: String,
    /// A page that is keeping itself up to date, with the number that its forms carry.
    pub refreshes: Option<String>,
    /// The desk's script sent it, and will go to the next page by itself.
    pub is_scripted: bool,
    is_https: bool,
    parameters: HashMap<String, String>,
}

/// Browsers share cookies among the ports of one host, and a demo may run beside the real server.
fn cookie_name(visit: &Visit) -> String {
    format!("recreo-desk-{}", visit.arena().address().web_port.unwrap_or(0))
}

fn require_private(visit: &Visit, parts: &Parts, peer: Peer) -> Result<()> {
    let config = &visit.arena().config;
    let is_reading = [Method::GET, Method::HEAD].contains(&parts.method);
    let is_private = if is_reading {
        trust::is_private_visit(peer, parts.headers.clone(), config)?
    } else {
        trust::is_private(peer, &parts.headers, config)?
    };
    if is_private { Ok(()) } else { Err(error!(Forbidden, "desk-needs-privacy")) }
}

impl FromRequestParts<Arc<Site>> for Caller {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Response> {
        let Ok(visit) = Visit::from_request_parts(parts, site).await;
        let Some(&peer) = parts.extensions.get::<Peer>() else { return Err(visit.lost()) };
        if let Err(refusal) = require_private(&visit, parts, peer) {
            return Err(frame::way_in(&visit, &refusal));
        }
        let parameters = Path::from_request_parts(parts, site).await.map(|Path(all)| all).unwrap_or_default();
        let text =
            |name: &str| parts.headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        let mut cookies = Cookie::split_parse(text("cookie").unwrap_or_default()).flatten();
        let name = cookie_name(&visit);
        Ok(Self {
            address: parts.uri.path_and_query().map(ToString::to_string).unwrap_or_default(),
            secret: cookies
                .find(|cookie| cookie.name() == name)
                .map(|cookie| cookie.value().into())
                .unwrap_or_default(),
            refreshes: text("recreo-refresh"),
            is_scripted: text("recreo-script").is_some(),
            is_https: trust::is_https(peer, &site.arena.config),
            parameters,
            visit,
        })
    }
}

impl Caller {
    /// A part of the path, by its name in the route.
    pub fn parameter(&self, name: &str) -> &str {
        self.parameters.get(name).map_or("", String::as_str)
    }

    pub fn path(&self) -> &str {
        path_of(&self.address)
    }

    pub fn send_to(&self, address: &str) -> Response {
        let status = if self.is_scripted { StatusCode::NO_CONTENT } else { StatusCode::SEE_OTHER };
        (status, [(header::LOCATION, address)]).into_response()
    }

    /// With no `secret`, it takes the cookie away.
    pub fn with_cookie(&self, secret: Option<&str>, stays: bool, response: Response) -> Response {
        let cookie = Cookie::build((cookie_name(&self.visit), secret.unwrap_or_default()));
        let mut cookie = cookie.path("/desk").http_only(true).same_site(SameSite::Lax).secure(self.is_https).build();
        if secret.is_none() {
            cookie.make_removal();
        } else if stays {
            cookie.set_max_age(cookie::time::Duration::seconds(STAY_LASTS / SECOND));
        }
        ([(header::SET_COOKIE, cookie.to_string())], response).into_response()
    }
}

pub fn path_of(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// With `no-referrer`, a form's `Origin` would be null.
pub async fn keep_private(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                          base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
