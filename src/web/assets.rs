//! The scripts, styles and icon that are built into the binary.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use rust_embed::Embed;

use super::page::Visit;

#[derive(Embed)]
#[folder = "src/web/assets"]
struct Assets;

/// A browser asks again on every visit, and gets the file only if it has changed.
pub async fn file(visit: Visit, Path(name): Path<String>, request: HeaderMap) -> Response {
    let Some(file) = Assets::get(&name) else { return visit.lost() };
    let tag = format!("\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(file.metadata.sha256_hash()));
    let known_tags = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known_tags.is_some_and(|known| known.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    ([(header::CONTENT_TYPE, content_type(&name).to_owned()), (header::ETAG, tag)], file.data).into_response()
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    }
}
