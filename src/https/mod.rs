//! The server's own HTTPS, with a certificate from files or from an ACME authority.

mod authority;
mod certificate;
mod client;
mod files;
mod presenter;
mod record;
mod renewal;

pub use files::CertificateFiles;
pub use presenter::{ACME_PROTOCOL, Presenter};
pub use renewal::Renewal;
