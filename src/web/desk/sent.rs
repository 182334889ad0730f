//! What a form sent.

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use sha2::{Digest, Sha256};

use crate::classes::roster;
use crate::error::{Error, Result, error};

pub const LARGEST_FORM: usize = 512 << 10;
/// A class list, and the form around it.
pub const LARGEST_UPLOAD: usize = roster::MAX_BYTES + LARGEST_FORM;
/// A list's preview has one for each row and column.
const MOST_FIELDS: usize = 2 * roster::MAX_ROWS;

#[derive(Clone, Default)]
pub struct Sent {
    pub fields: Vec<(String, String)>,
    pub file: Bytes,
}

fn too_large() -> Error {
    error!(TooLong, "desk-form-too-large", megabytes = roster::MAX_BYTES >> 20, kilobytes = LARGEST_FORM >> 10)
}

fn unreadable(status: StatusCode) -> Error {
    if status == StatusCode::PAYLOAD_TOO_LARGE { too_large() } else { error!(Invalid, "desk-form-was-cut") }
}

impl Sent {
    pub fn of<const N: usize>(fields: [(&str, &str); N]) -> Self {
        Self { fields: fields.map(|(name, value)| (name.into(), value.into())).into(), file: Bytes::new() }
    }

    pub fn from_query(query: &[u8]) -> Self {
        Self { fields: form_urlencoded::parse(query).into_owned().take(MOST_FIELDS).collect(), file: Bytes::new() }
    }

    /// All of it or nothing, so a cut upload leaves no half of a list.
    pub async fn read(request: Request) -> Result<Self> {
        let kind = request.headers().get(header::CONTENT_TYPE);
        if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            let body = Bytes::from_request(request, &()).await.map_err(|fault| unreadable(fault.status()))?;
            return Ok(Self::from_query(&body));
        }
        let mut parts = Multipart::from_request(request, &()).await.map_err(|fault| unreadable(fault.status()))?;
        let mut sent = Self::default();
        while let Some(part) = parts.next_field().await.map_err(|fault| unreadable(fault.status()))? {
            if sent.fields.len() == MOST_FIELDS {
                return Err(too_large());
            }
            let name = part.name().unwrap_or_default().to_owned();
            if part.file_name().is_some() {
                sent.file = part.bytes().await.map_err(|fault| unreadable(fault.status()))?;
            } else {
                sent.fields.push((name, part.text().await.map_err(|fault| unreadable(fault.status()))?));
            }
        }
        Ok(sent)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// As it was typed. The last one wins, which is the pressed button's.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.fields.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Trimmed, and empty if the form has no such field.
    pub fn text(&self, name: &str) -> &str {
        self.raw(name).unwrap_or_default().trim()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn action(&self) -> &str {
        self.text("do")
    }

    /// What the action is done to, on a page with many like it.
    pub fn target(&self) -> &str {
        self.text("of")
    }

    /// The same for a form that is sent twice from one load of a page.
    pub fn fingerprint(&self, path: &str) -> Vec<u8> {
        Sha256::new().chain_update(format!("{path} {:?}", self.fields)).chain_update(&self.file).finalize().to_vec()
    }

    /// What can be shown in a form again.
    pub fn typed(&self) -> Self {
        let is_kept =
            |name: &str| !["once", "pins", "confirmed", "holds"].contains(&name) && !name.starts_with("password");
        Self { fields: self.fields.iter().filter(|(name, _)| is_kept(name)).cloned().collect(), file: Bytes::new() }
    }
}
