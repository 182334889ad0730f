//! How people reach this server at one moment: the commands and links that screens show.

use std::net::{IpAddr, SocketAddr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use russh::keys::{HashAlg, PublicKey};

use crate::config::Config;
use crate::i18n::{Phrase, phrase};

/// Where the server listens.
#[derive(Clone, Copy, Debug)]
pub struct Ports {
    pub ssh: SocketAddr,
    pub web: Option<SocketAddr>,
    /// Only with a `domain`.
    pub https: Option<SocketAddr>,
    pub local_web: Option<SocketAddr>,
}

impl Ports {
    pub fn as_set(config: &Config) -> Self {
        Self {
            ssh: config.ssh.0,
            web: config.web.0,
            https: config.domain.as_ref().map(|_| config.https.0),
            local_web: config.local_web.0,
        }
    }
}

/// What can change while the server runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// The likeliest to work comes first.
    pub addresses: Vec<IpAddr>,
    /// Such as `recreo.local`, once the network has let it have that name.
    pub local_name: Option<String>,
    pub has_certificate: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub host: String,
    pub port: u16,
    /// This machine's other addresses, in case `host` is on the wrong network.
    pub other_hosts: Vec<String>,
    /// Outlasts a change of `host`. Any machine can claim it, so it is only for SSH, which checks the host key.
    pub local_name: Option<String>,
    web: Option<String>,
    /// Still works once `web` is an HTTPS address.
    plain_web: Option<String>,
    /// A `domain`'s, even while it has no certificate.
    domain_web: Option<String>,
    local_web: Option<String>,
    pub web_port: Option<u16>,
    pub has_web_play: bool,
    /// As in a `known_hosts` file.
    pub host_key: String,
    pub fingerprint: String,
    /// Whether it listens on loopback only, where no other computer can reach it.
    pub is_local: bool,
    /// Whether it would listen on any network, and the machine is on none.
    pub is_offline: bool,
}

impl Address {
    pub fn new(config: &Config, ports: Ports, host_key: &PublicKey, around: &Surroundings) -> Self {
        let mut own_hosts: Vec<String> = match ports.ssh.ip() {
            ip if ip.is_unspecified() => around.addresses.iter().map(IpAddr::to_string).collect(),
            ip => vec![ip.to_string()],
        };
        let public_host = config.public_host();
        let is_offline = own_hosts.is_empty() && public_host.is_none();
        let host = public_host.or(own_hosts.first().map(String::as_str)).unwrap_or("localhost").to_owned();
        own_hosts.retain(|other| *other != host && config.domain.is_none());

        let domain = config.domain.as_ref().zip(ports.https);
        let domain_web = domain.map(|(domain, https)| url("https", domain.as_str(), https.port()));
        let web = ports.web.map(|web| match (&config.web_address, &domain_web) {
            (Some(given), _) => given.url().to_owned(),
            (None, Some(secure)) if around.has_certificate => secure.clone(),
            _ if config.tls_cert.is_some() => url("https", &host, web.port()),
            _ => url("http", &host, web.port()),
        });
        Self {
            port: config.public_address.as_ref().and_then(|public| public.port).unwrap_or(ports.ssh.port()),
            other_hosts: own_hosts,
            local_name: around.local_name.clone().filter(|_| public_host.is_none()),
            plain_web: ports.web.map(|web| url("http", &host, web.port())),
            local_web: ports.web.map(|web| url("http", "localhost", ports.local_web.unwrap_or(web).port())),
            web_port: ports.web.map(|web| web.port()),
            has_web_play: config.web_play,
            host_key: host_key.to_openssh().unwrap_or_default(),
            fingerprint: host_key.fingerprint(HashAlg::Sha256).to_string(),
            is_local: ports.ssh.ip().is_loopback(),
            is_offline,
            domain_web,
            web,
            host,
        }
    }

    fn ssh(&self, options: &str, destination: &str) -> String {
        let port = if self.port == 22 { String::new() } else { format!("-p {} ", self.port) };
        format!("ssh {options}{port}{destination}")
    }

    pub fn join(&self) -> String {
        self.join_at(&self.host)
    }

    pub fn join_at(&self, host: &str) -> String {
        self.ssh("", host)
    }

    /// The command that still works after the machine has moved.
    pub fn join_by_name(&self) -> Option<String> {
        self.local_name.as_deref().map(|name| self.join_at(name))
    }

    pub fn full_screen(&self, command: &str) -> String {
        format!("{} {command}", self.ssh("-t ", &self.host))
    }

    /// A command that runs with an account's rights. The password is asked for only if no key of theirs is found.
    pub fn signed_in(&self, login: &str, command: &str) -> String {
        let ssh = self.ssh("-o PreferredAuthentications=publickey,password ", &format!("{login}@{}", self.host));
        format!("{ssh} {command}")
    }

    /// What makes OpenSSH forget another server's key for this address.
    pub fn forget_key(&self) -> String {
        match self.port {
            22 => format!("ssh-keygen -R {}", self.host),
            port => format!("ssh-keygen -R \"[{}]:{port}\"", self.host),
        }
    }

    pub fn web(&self) -> Option<String> {
        self.web.clone()
    }

    /// Where a browser plays, if one can.
    pub fn play(&self) -> Option<String> {
        self.web.as_ref().filter(|_| self.has_web_play).map(|web| format!("{web}/play"))
    }

    pub fn plain_play_at(&self, host: &str) -> Option<String> {
        self.web_port.filter(|_| self.has_web_play).map(|port| url("http", host, port) + "/play")
    }

    /// Whether a link that [`Self::play`] once gave still leads here.
    pub fn still_plays_at(&self, link: &str) -> bool {
        [&self.web, &self.plain_web].into_iter().flatten().any(|web| link.strip_suffix("/play") == Some(web))
    }

    /// The page of the course's files.
    pub fn starters(&self) -> Option<String> {
        self.web.as_ref().map(|web| format!("{web}/starters"))
    }

    pub fn secure_desk(&self) -> Option<String> {
        self.web.as_ref().filter(|web| web.starts_with("https://")).map(|web| format!("{web}/desk"))
    }

    /// Where the desk is, or will be once the `domain` has its certificate.
    pub fn domain_desk(&self) -> Option<String> {
        self.domain_web.as_ref().map(|web| format!("{web}/desk"))
    }

    /// On the server's own machine, where a password can be typed over plain HTTP.
    pub fn local_desk(&self) -> Option<String> {
        self.local_web.as_ref().map(|web| format!("{web}/desk"))
    }

    /// For whoever sets homework on a server that has no address on the internet.
    pub fn homework_warning(&self) -> Option<Phrase> {
        let web_host = self.web.as_deref().and_then(|web| web.split(['/', ':']).nth(3));
        let is_public = is_on_the_internet(&self.host) || web_host.is_some_and(is_on_the_internet);
        (!is_public).then(|| phrase!("homework-only-at-school"))
    }

    /// As little as has to be typed.
    pub fn short(url: &str) -> &str {
        url.trim_start_matches("http://")
    }
}

/// Goes by how the host is spelled. A school's firewall may still keep the internet out.
fn is_on_the_internet(host: &str) -> bool {
    const PRIVATE_ENDINGS: [&str; 5] = [".local", ".lan", ".internal", ".home.arpa", ".localdomain"];
    match host.parse() {
        Ok(IpAddr::V4(ip)) => {
            let is_behind_a_carrier = matches!(ip.octets(), [100, 64..=127, _, _]);
            !(ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_behind_a_carrier)
        }
        Ok(IpAddr::V6(ip)) => !(ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local()),
        Err(_) => host.contains('.') && !PRIVATE_ENDINGS.iter().any(|ending| host.to_lowercase().ends_with(ending)),
    }
}

/// A class's or a contest's name as part of a link. The slash of `CLASS/NAME` stays.
pub fn url_path(name: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    utf8_percent_encode(name, ESCAPED).to_string()
}

fn url(scheme: &str, host: &str, port: u16) -> String {
    let usual_port = if scheme == "https" { 443 } else { 80 };
    let host = if host.contains(':') { format!("[{host}]") } else { host.into() };
    if port == usual_port { format!("{scheme}://{host}") } else { format!("{scheme}://{host}:{port}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_school_network_is_told_from_the_internet() {
        for host in ["192.168.1.20", "10.0.0.7", "172.20.1.1", "100.70.0.1", "fd00::1", "localhost", "aula", "PC.local"]
        {
            assert!(!is_on_the_internet(host), "{host}");
        }
        for host in ["recreo.example.edu", "198.51.100.7", "2001:db8::7"] {
            assert!(is_on_the_internet(host), "{host}");
        }
    }
}
