//! Taking the ports that the settings name.

use std::io::ErrorKind;
use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket};

use crate::address::Ports;
use crate::config::Config;
use crate::error::{Error, Result, error};
use crate::platform;

/// A whole school may connect in the same second.
const BACKLOG: u32 = 1024;

pub struct Listeners {
    pub ssh: TcpListener,
    pub web: Option<TcpListener>,
    pub local_web: Option<TcpListener>,
    /// A lesson can go on without HTTPS, so a failure here stops nothing else.
    pub https: Option<Result<TcpListener>>,
    /// As they were bound, which for port 0 is not as they were asked for.
    pub ports: Ports,
}

impl Listeners {
    pub fn bind(config: &Config) -> Result<Self> {
        let asked = Ports::as_set(config);
        let ssh = listen(asked.ssh, "--ssh")?;
        let web = asked.web.map(|address| listen(address, "--web")).transpose()?;
        let local_web = asked.local_web.map(|address| listen(address, "--local-web")).transpose()?;
        let https = asked.https.map(listen_for_https);
        let bound = |listener: Option<&TcpListener>| listener?.local_addr().ok();
        let ports = Ports {
            ssh: ssh.local_addr().map_err(Error::system)?,
            web: bound(web.as_ref()),
            local_web: bound(local_web.as_ref()),
            https: bound(https.iter().flatten().next()).or(asked.https),
        };
        Ok(Self { ssh, web, local_web, https, ports })
    }
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(platform::REUSES_PORTS_SAFELY)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    bind(address).map_err(|error| {
        let port = address.port();
        let other = SocketAddr::new(address.ip(), address.port().saturating_add(1)).to_string();
        match error.kind() {
            ErrorKind::AddrInUse => error!(Unavailable, "port-taken", port = port, flag = flag, other = other),
            ErrorKind::PermissionDenied => error!(Unavailable, "port-forbidden", port = port, flag = flag),
            _ => error!(
                Unavailable,
                "address-unusable",
                address = address.to_string(),
                flag = flag,
                cause = error.to_string()
            ),
        }
    })
}

/// Another port is no way out here, since the authority only knocks at 443.
pub fn listen_for_https(address: SocketAddr) -> Result<TcpListener> {
    bind(address).map_err(|error| {
        error!(Unavailable, "https-port-unusable", address = address.to_string(), cause = error.to_string())
    })
}
