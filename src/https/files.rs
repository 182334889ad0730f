//! A certificate that the settings give as files. They are read again whenever they change.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::certificate::Certificate;
use super::presenter::Presenter;
use crate::config::Config;
use crate::error::{Result, error};
use crate::reach::{Https, Reach};

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct CertificateFiles {
    chain: PathBuf,
    key: PathBuf,
    in_use: Certificate,
}

impl CertificateFiles {
    /// A relative path starts at the data folder.
    pub fn open(config: &Config, folder: &Path) -> Result<Option<Self>> {
        let (chain, key) = match (&config.tls_cert, &config.tls_key) {
            (Some(chain), Some(key)) => (folder.join(chain), folder.join(key)),
            (None, None) => return Ok(None),
            _ => return Err(error!(Invalid, "tls-needs-both")),
        };
        Ok(Some(Self { in_use: read(&chain, &key)?, chain, key }))
    }

    pub fn status(&self) -> Https {
        Https { expires_at: Some(self.in_use.expires_at), trouble: None }
    }

    pub fn present(&self, presenter: &Presenter) {
        *presenter.for_browsers.write() = Some(self.in_use.keyed.clone());
    }

    /// Never returns. While the files are unusable, as they are halfway through a renewal, the last good pair serves.
    pub async fn follow(mut self, presenter: &Presenter, reach: &Reach) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            match read(&self.chain, &self.key) {
                Ok(certificate) => {
                    if certificate.keyed.cert != self.in_use.keyed.cert {
                        self.in_use = certificate;
                        self.present(presenter);
                        tracing::info!("the certificate's files have changed, and the new one is in use");
                    }
                    reach.set_https(self.status());
                }
                Err(cause) => {
                    if reach.https().trouble.is_none() {
                        tracing::warn!(%cause, "the last good certificate stays in use");
                    }
                    reach.set_https(Https { trouble: Some(cause.into_words()), ..self.status() });
                }
            }
        }
    }
}

fn read(chain: &Path, key: &Path) -> Result<Certificate> {
    let unusable = |path: &Path, cause: String| error!(Invalid, "tls-unusable", path = path, cause = cause);
    let bytes = |path: &Path| std::fs::read(path).map_err(|cause| unusable(path, cause.to_string()));
    Certificate::from_pem(&bytes(chain)?, &bytes(key)?).map_err(|cause| unusable(chain, cause.to_string()))
}
