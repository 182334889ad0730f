//! One order of a certificate from an ACME authority, proved by TLS-ALPN-01 on the HTTPS port.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Identifier, NewAccount, NewOrder, Order, OrderStatus, Problem,
    RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::sign::CertifiedKey;

use super::certificate::{Cause, Certificate, provider};
use super::client::Client;
use super::presenter::Presenter;
use super::record::Trouble;
use crate::config::Config;

const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(90));

pub struct Authority<'a> {
    pub config: &'a Config,
    pub domain: &'a str,
    pub client: Client,
    pub presenter: &'a Presenter,
}

impl Authority<'_> {
    /// Returns the chain and its key, as PEM. `account` is made if there is none, and cleared if the authority has lost it.
    pub async fn order(&self, account: &mut Option<serde_json::Value>) -> Result<(String, String), Trouble> {
        let outcome = self.place_order(account).await;
        if outcome.as_ref().is_err_and(|cause| kind_of_problem(cause) == Some("accountDoesNotExist")) {
            *account = None;
        }
        outcome.map_err(|cause| match kind_of_problem(&cause) {
            Some("connection" | "dns" | "tls" | "unauthorized") => Trouble::NotReached(detail(&cause)),
            Some(_) => Trouble::Refused(detail(&cause)),
            None => Trouble::NoAnswer(detail(&cause)),
        })
    }

    async fn place_order(&self, account: &mut Option<serde_json::Value>) -> Result<(String, String), Cause> {
        let account = self.sign_in(account).await?;
        let mut order = account.new_order(&NewOrder::new(&[Identifier::Dns(self.domain.into())])).await?;
        self.prove_domain(&mut order).await?;
        let verdict = order.poll_ready(&POLLING).await;
        if !matches!(verdict, Ok(OrderStatus::Ready)) {
            // A failed challenge says more than its order does.
            require_no_failed_challenge(&mut order).await?;
            verdict?;
        }
        let key = order.finalize().await?;
        let chain = order.poll_certificate(&POLLING).await?;
        Certificate::from_pem(chain.as_bytes(), key.as_bytes())?;
        Ok((chain, key))
    }

    async fn sign_in(&self, stored: &mut Option<serde_json::Value>) -> Result<Account, Cause> {
        let builder = Account::builder_with_http(Box::new(self.client.clone()));
        if let Some(credentials) = stored.clone().and_then(|json| serde_json::from_value(json).ok()) {
            return Ok(builder.from_credentials(credentials).await?);
        }
        let contact = self.config.acme_email.as_ref().map(|email| format!("mailto:{email}"));
        let contact = contact.as_deref();
        let new =
            NewAccount { contact: contact.as_slice(), terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder.create(&new, self.config.acme_directory.clone(), None).await?;
        *stored = Some(serde_json::to_value(credentials)?);
        Ok(account)
    }

    async fn prove_domain(&self, order: &mut Order) -> Result<(), Cause> {
        let mut authorizations = order.authorizations();
        while let Some(authorization) = authorizations.next().await {
            let mut authorization = authorization?;
            if authorization.status == AuthorizationStatus::Valid {
                continue;
            }
            let mut challenge =
                authorization.challenge(ChallengeType::TlsAlpn01).ok_or("tls-alpn-01 is not offered")?;
            let proof = proof(self.domain, challenge.key_authorization().digest().as_ref())?;
            *self.presenter.for_the_authority.write() = Some(Arc::new(proof));
            challenge.set_ready().await?;
        }
        Ok(())
    }
}

/// A certificate, signed by itself, that carries the challenge's answer.
fn proof(domain: &str, digest: &[u8]) -> Result<CertifiedKey, Cause> {
    let key = KeyPair::generate()?;
    let mut fields = CertificateParams::new([domain.to_owned()])?;
    fields.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
    let signer = provider().key_provider.load_private_key(PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok(CertifiedKey::new(vec![fields.self_signed(&key)?.into()], signer))
}

async fn require_no_failed_challenge(order: &mut Order) -> Result<(), instant_acme::Error> {
    let mut authorizations = order.authorizations();
    while let Some(authorization) = authorizations.next().await {
        let mut authorization = authorization?;
        let challenges = &authorization.refresh().await?.challenges;
        if let Some(problem) = challenges.iter().find_map(|challenge| challenge.error.clone()) {
            return Err(problem.into());
        }
    }
    Ok(())
}

fn problem_in(cause: &Cause) -> Option<&Problem> {
    match cause.downcast_ref()? {
        instant_acme::Error::Api(problem) => Some(problem),
        _ => None,
    }
}

/// Such as `rateLimited`, from `urn:ietf:params:acme:error:rateLimited`.
fn kind_of_problem(cause: &Cause) -> Option<&str> {
    problem_in(cause)?.r#type.as_deref()?.rsplit(':').next()
}

/// The authority's explanation, or else the innermost error, such as "Connection refused".
fn detail(cause: &Cause) -> String {
    let mut innermost: &dyn Error = cause.as_ref();
    while let Some(inner) = innermost.source() {
        innermost = inner;
    }
    problem_in(cause).and_then(|problem| problem.detail.clone()).unwrap_or_else(|| innermost.to_string())
}
