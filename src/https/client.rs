//! The HTTPS client that talks to an authority. It notes a `Retry-After`, which the ACME library doesn't pass on.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use futures_util::future::BoxFuture;
use hyper::body::Bytes;
use hyper::{Request, Response, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use instant_acme::{BodyWrapper, BytesResponse, HttpClient};
use parking_lot::Mutex;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::certificate::{Cause, provider};
use crate::clock::{Millis, SECOND};

#[derive(Clone)]
pub struct Client {
    http: hyper_util::client::legacy::Client<HttpsConnector<HttpConnector>, BodyWrapper<Bytes>>,
    wait: Arc<Mutex<Option<Millis>>>,
}

impl Client {
    /// With no `root`, it trusts what browsers do.
    pub fn new(root: Option<&Path>) -> Result<Self, Cause> {
        let connector = match root {
            Some(path) => HttpsConnectorBuilder::new().with_tls_config(trusting(path)?),
            None => HttpsConnectorBuilder::new().with_provider_and_webpki_roots(provider())?,
        };
        let connector = connector.https_only().enable_http1().build();
        let http = hyper_util::client::legacy::Client::builder(TokioExecutor::new()).build(connector);
        Ok(Self { http, wait: Arc::default() })
    }

    /// How long the authority's last refusal asked to be left alone.
    pub fn asked_to_wait(&self) -> Option<Millis> {
        *self.wait.lock()
    }
}

fn trusting(root: &Path) -> Result<ClientConfig, Cause> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(root)? {
        roots.add(certificate?)?;
    }
    let builder = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}

/// The header holds either seconds or a date.
fn retry_after<Body>(response: &Response<Body>) -> Option<Millis> {
    let value = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    if let Ok(seconds) = value.parse::<u32>() {
        return Some(Millis::from(seconds) * SECOND);
    }
    httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok()?.as_millis().try_into().ok()
}

impl HttpClient for Client {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, instant_acme::Error>> {
        let client = self.clone();
        Box::pin(async move {
            let response = client.http.request(request).await;
            let response = response.map_err(|cause| instant_acme::Error::Other(cause.into()))?;
            if !response.status().is_success() {
                *client.wait.lock() = retry_after(&response);
            }
            Ok(response.into())
        })
    }
}
