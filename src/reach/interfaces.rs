//! This machine's addresses on its networks.

use std::net::{IpAddr, UdpSocket};

/// The IPv4 addresses that are up. A VPN's come last, and of the rest the one on the default route comes first.
pub fn addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| it.ip().is_ipv4() && it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    if interfaces.len() > 1 {
        let routed = default_route();
        interfaces.sort_by_key(|it| (it.is_p2p(), Some(it.ip()) != routed));
    }
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// Connecting a UDP socket only looks up the route; no packet is sent. The address is reserved for documentation.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind("0.0.0.0:0").ok()?;
    socket.connect("192.0.2.1:9").ok()?;
    Some(socket.local_addr().ok()?.ip())
}
