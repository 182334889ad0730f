//! A certificate with its key, and when it is valid.

use std::error::Error;
use std::sync::Arc;

use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::CertifiedKey;
use x509_cert::der::Decode;
use x509_cert::time::Time;

use crate::clock::Millis;

/// A library's own words for what went wrong.
pub type Cause = Box<dyn Error + Send + Sync>;

#[allow(deprecated, reason = "SSH already brings ring; the post-quantum provider would be a second C library")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

#[derive(Clone)]
pub struct Certificate {
    pub keyed: Arc<CertifiedKey>,
    pub begins_at: Millis,
    pub expires_at: Millis,
}

impl Certificate {
    /// Fails if the key is not the certificate's.
    pub fn from_pem(chain: &[u8], key: &[u8]) -> Result<Self, Cause> {
        let chain = CertificateDer::pem_slice_iter(chain).collect::<Result<_, _>>()?;
        let keyed = CertifiedKey::from_der(chain, PrivateKeyDer::from_pem_slice(key)?, &provider())?;
        let parsed = x509_cert::Certificate::from_der(keyed.end_entity_cert()?)?;
        let validity = parsed.tbs_certificate().validity();
        let instant = |time: Time| time.to_unix_duration().as_millis() as Millis;
        Ok(Self {
            keyed: Arc::new(keyed),
            begins_at: instant(validity.not_before),
            expires_at: instant(validity.not_after),
        })
    }

    pub fn lifetime(&self) -> Millis {
        self.expires_at - self.begins_at
    }
}
