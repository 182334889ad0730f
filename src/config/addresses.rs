//! The settings that are addresses or names. Each refusal is the shape that was expected.

use std::net::SocketAddr;

use serde::Deserialize;

/// An address to listen on: `HOST:PORT`, or a port alone for every interface.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Listen(pub SocketAddr);

impl TryFrom<String> for Listen {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.trim_start_matches(':').parse::<u16>() {
            Ok(port) => Ok(Self(([0, 0, 0, 0], port).into())),
            Err(_) => text.replace("localhost:", "127.0.0.1:").parse().map(Self).map_err(|_| "IP:PORT (0.0.0.0:2222)"),
        }
    }
}

/// Like [`Listen`], or `off`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct WebListen(pub Option<SocketAddr>);

impl TryFrom<String> for WebListen {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self(None));
        }
        Listen::try_from(text).map(|listen| Self(Some(listen.0))).map_err(|_| "IP:PORT (0.0.0.0:8080) | off")
    }
}

/// Where browsers reach the server, when a proxy stands before it.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct WebAddress(String);

impl WebAddress {
    pub fn url(&self) -> &str {
        &self.0
    }

    pub fn host(&self) -> &str {
        self.0.split(['/', ':']).nth(3).unwrap_or_default()
    }
}

impl TryFrom<String> for WebAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url = text.trim_end_matches('/');
        let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"));
        let is_usable = rest.is_some_and(|rest| PublicAddress::try_from(rest.to_owned()).is_ok());
        if is_usable { Ok(Self(url.into())) } else { Err("https://HOST | https://HOST:PORT") }
    }
}

/// Where students reach the server: a host, with a port if it isn't the one listened on.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct PublicAddress {
    pub host: String,
    pub port: Option<u16>,
}

impl TryFrom<String> for PublicAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const SHAPE: &str = "HOST | HOST:PORT (recreo.example.edu:22)";
        if let Ok(ip) = text.parse::<std::net::IpAddr>() {
            return Ok(Self { host: ip.to_string(), port: None });
        }
        if let Ok(socket) = text.parse::<SocketAddr>() {
            return Ok(Self { host: socket.ip().to_string(), port: Some(socket.port()) });
        }
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, Some(port.parse().map_err(|_| SHAPE)?)),
            None => (text.as_str(), None),
        };
        let is_name =
            host.starts_with(char::is_alphanumeric) && host.chars().all(|c| c.is_alphanumeric() || "-._".contains(c));
        if is_name { Ok(Self { host: host.into(), port }) } else { Err(SHAPE) }
    }
}

/// One part of a name in the DNS.
fn is_label(text: &str) -> bool {
    let has_only_its_letters = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (1..=63).contains(&text.len()) && has_only_its_letters && !text.starts_with('-') && !text.ends_with('-')
}

/// A name to get a certificate for.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Domain(String);

impl Domain {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Domain {
    type Error = &'static str;

    /// It may have been copied from a browser's address bar.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = text.trim().to_lowercase();
        let name = text.trim_start_matches("https://").trim_start_matches("http://").trim_end_matches(['/', '.']);
        let is_name = name.split('.').all(is_label) && name.parse::<std::net::IpAddr>().is_err();
        if is_name { Ok(Self(name.into())) } else { Err("NAME (recreo.example.edu)") }
    }
}

/// What goes before `.local`, or `off`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct LocalName(pub Option<String>);

impl TryFrom<String> for LocalName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.to_lowercase().trim_end_matches(".local") {
            "off" => Ok(Self(None)),
            name if is_label(name) => Ok(Self(Some(name.into()))),
            _ => Err("a-z, 0-9, - (recreo) | off"),
        }
    }
}
