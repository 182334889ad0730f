//! What a command prints, as a file for a browser.

use std::sync::Arc;

use super::{Command, Context};
use crate::error::Result;
use crate::i18n::Phrase;
use crate::link::Kept;

pub struct Download {
    pub bytes: Vec<u8>,
    /// What the command had to say of it.
    pub notes: Vec<Phrase>,
}

impl Context<'_> {
    pub async fn download(self, command: Command) -> Result<Download> {
        let printed = Arc::new(Kept::default());
        let link = printed.link();
        let reply = Box::pin(Context { link: Some(&link), ..self }.execute(command)).await?;
        let mut bytes = printed.take();
        if let Some((table, format)) = reply.table {
            bytes.extend(self.bytes_of(table, format, &link).await?);
        }
        bytes.extend(reply.document.unwrap_or_default().into_bytes());
        Ok(Download { bytes, notes: reply.notes })
    }
}
