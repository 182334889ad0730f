//! The settings, each with a default. `config/recreo.toml` documents them.

mod addresses;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

pub use addresses::{Domain, Listen, LocalName, PublicAddress, WebAddress, WebListen};
use serde::Deserialize;
use toml::{Table, Value};

use crate::clock::Zone;
use crate::error::{Error, Result, error};
use crate::i18n::{Lang, Phrase, phrase};
use crate::text;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub ssh: Listen,
    pub web: WebListen,
    pub public_address: Option<PublicAddress>,
    pub local_web: WebListen,
    pub local_name: LocalName,
    pub keep_awake: bool,
    pub domain: Option<Domain>,
    pub https: Listen,
    pub acme_directory: String,
    pub acme_root: Option<PathBuf>,
    pub acme_email: Option<String>,
    pub web_play: bool,
    pub web_address: Option<WebAddress>,
    pub tls_cert: Option<PathBuf>,
    pub tls_key: Option<PathBuf>,
    pub https_proxy: Option<IpAddr>,
    pub language: Lang,
    pub time_zone: Zone,
    pub guests: Option<bool>,
    pub rude_words: Vec<String>,
    pub daily_backups: u16,
    pub limits: Limits,
    /// The keys of the data folder's file to which the named one gives another value.
    #[serde(skip)]
    pub overridden: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            ssh: Listen(([0, 0, 0, 0], 2222).into()),
            web: WebListen(Some(([0, 0, 0, 0], 8080).into())),
            public_address: None,
            local_web: WebListen(None),
            local_name: LocalName(Some("recreo".into())),
            keep_awake: true,
            domain: None,
            https: Listen(([0, 0, 0, 0], 443).into()),
            acme_directory: "https://acme-v02.api.letsencrypt.org/directory".into(),
            acme_root: None,
            acme_email: None,
            web_play: true,
            web_address: None,
            tls_cert: None,
            tls_key: None,
            https_proxy: None,
            language: Lang::Es,
            time_zone: Zone::default(),
            guests: None,
            rude_words: Vec::new(),
            daily_backups: 7,
            limits: Limits::default(),
            overridden: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub connections: NonZeroU32,
    pub authenticating: NonZeroU32,
    pub auth_seconds: NonZeroU32,
    pub idle_minutes: NonZeroU32,
    pub stall_seconds: NonZeroU32,
    pub bot_lines_per_second: NonZeroU32,
    pub web_streams: NonZeroU32,
}

impl Default for Limits {
    fn default() -> Self {
        let limit = |value| NonZeroU32::new(value).unwrap_or(NonZeroU32::MIN);
        Self {
            connections: limit(3000),
            authenticating: limit(500),
            auth_seconds: limit(120),
            idle_minutes: limit(15),
            stall_seconds: limit(60),
            bot_lines_per_second: limit(2000),
            web_streams: limit(500),
        }
    }
}

impl Config {
    /// The data folder's own file, if it has one, and over that the one that was `named`.
    pub fn load(own: &Path, named: Option<&Path>) -> Result<Self> {
        let mut settings = if own.exists() { read_file(own)? } else { Table::new() };
        let mut overridden = Vec::new();
        if let Some(named) = named {
            lay_over(&mut settings, read_file(named)?, &mut overridden);
        }
        if !settings.contains_key("time_zone") {
            Zone::require_known_to_the_system()?;
        }
        Ok(Self { overridden, ..Self::parse(&settings.to_string())? })
    }

    /// A server with a `domain` meets strangers, so there the admin has to say so.
    pub fn allows_guests(&self) -> bool {
        self.guests.unwrap_or(self.domain.is_none())
    }

    /// `None` if it is whatever address the machine has.
    pub fn public_host(&self) -> Option<&str> {
        let given = self.public_address.as_ref().map(|public| public.host.as_str());
        given.or(self.domain.as_ref().map(Domain::as_str))
    }

    /// For settings that are each right, and can't go together.
    pub fn check(&self) -> Result<()> {
        if self.domain.is_some() && self.web.0.is_none() {
            return Err(error!(Invalid, "domain-needs-web"));
        }
        if self.domain.is_some() && (self.tls_cert.is_some() || self.https_proxy.is_some()) {
            return Err(error!(Invalid, "domain-with-other-https"));
        }
        Ok(())
    }

    pub fn overridden_warning(&self) -> Option<Phrase> {
        (!self.overridden.is_empty()).then(|| phrase!("config-overridden", keys = self.overridden.join(", ")))
    }

    pub fn parse(source: &str) -> Result<Self> {
        toml::from_str(source).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let index = source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            let line = index + 1;
            let text = source.lines().nth(index).unwrap_or_default();
            match error.message().strip_prefix("unknown field").and_then(|rest| rest.split_once(", expected one of ")) {
                Some((_, known)) => {
                    error!(Invalid, "config-unknown-key", line = line, text = text, known = known.replace('`', ""))
                }
                None => error!(Invalid, "config-bad-value", line = line, text = text, cause = error.message()),
            }
        })
    }
}

fn read_file(path: &Path) -> Result<Table> {
    let bytes = std::fs::read(path)
        .map_err(|error| error!(Invalid, "file-unreadable", path = path, cause = error.to_string()))?;
    let source = text::of_file(&bytes);
    Config::parse(&source).map_err(|cause| error!(Invalid, "config-invalid", path = path, cause = cause))?;
    source.parse().map_err(|_| Error::internal())
}

fn lay_over(below: &mut Table, above: Table, overridden: &mut Vec<String>) {
    for (key, value) in above {
        match (below.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => lay_over(below, above, overridden),
            (known, value) => {
                if known.is_some_and(|known| *known != value) {
                    overridden.push(key.clone());
                }
                below.insert(key, value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_holds_every_setting_at_its_default() {
        let example = include_str!("../../config/recreo.toml");
        let settings =
            example.lines().map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
        let read = Config::parse(&settings.collect::<Vec<_>>().join("\n")).unwrap();
        let Config { public_address, time_zone, web_address, tls_cert, tls_key, https_proxy, .. } = read.clone();
        let Config { domain, acme_root, acme_email, guests, .. } = read.clone();
        let expected = Config { domain, acme_root, acme_email, guests, ..Config::default() };
        let expected = Config { public_address, time_zone, web_address, tls_cert, tls_key, https_proxy, ..expected };
        assert_eq!(format!("{read:?}"), format!("{expected:?}"));
        for unknown in ["nope = 1", "[limits]\nnope = 1"] {
            let message = Lang::En.say(&Config::parse(unknown).unwrap_err());
            for key in message.rsplit(": ").next().unwrap().trim_end_matches('.').split(", ") {
                assert!(example.contains(&format!("#{key} =")) || example.contains(&format!("[{key}]")), "{key}");
            }
        }
    }

    #[test]
    fn a_bad_setting_is_named_with_its_line() {
        for bad in [
            "gests = true",
            "guests = \"yes\"",
            "time_zone = \"Mars/Base\"",
            "ssh = \"here\"",
            "language = \"fr\"",
            "domain = \"192.0.2.7\"",
            "domain = \"my school\"",
            "local_name = \"a.b\"",
        ] {
            let message = Lang::En.say(&Config::parse(&format!("# hello\r\n\r\n{bad}\r\n")).unwrap_err());
            assert!(message.contains("line 3") && message.contains(bad), "{message}");
        }
    }
}
