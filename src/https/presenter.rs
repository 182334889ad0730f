//! Picks the certificate for each handshake, so that a new one needs no restart.

use std::sync::Arc;

use parking_lot::RwLock;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;

use super::certificate::provider;
use crate::error::{Error, Result};

/// What an authority asks for when it checks that this server holds the domain (RFC 8737).
pub const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Debug, Default)]
pub struct Presenter {
    pub(super) for_browsers: RwLock<Option<Arc<CertifiedKey>>>,
    pub(super) for_the_authority: RwLock<Option<Arc<CertifiedKey>>>,
}

impl Presenter {
    pub fn acceptor(self: &Arc<Self>) -> Result<TlsAcceptor> {
        let builder = ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
        let mut settings = builder.map_err(Error::system)?.with_no_client_auth().with_cert_resolver(self.clone());
        settings.alpn_protocols = vec![b"http/1.1".into(), b"http/1.0".into(), ACME_PROTOCOL.into()];
        Ok(Arc::new(settings).into())
    }
}

impl ResolvesServerCert for Presenter {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_the_authority = hello.alpn().is_some_and(|protocols| protocols.eq([ACME_PROTOCOL]));
        let wanted = if is_the_authority { &self.for_the_authority } else { &self.for_browsers };
        wanted.read().clone()
    }
}
