//! `recreo backup` and `recreo restore`.

use std::path::Path;

use tokio_util::sync::CancellationToken;

use super::Console;
use crate::clock::Clock;
use crate::error::{Error, Result, error};
use crate::i18n::phrase;
use crate::platform;
use crate::server::{Holder, take_folder};
use crate::store::{self, Restored};

impl Console {
    /// Ctrl+C stops it, and leaves no partial copy.
    pub(super) async fn back_up(&self, target: &Path) -> Result<()> {
        let signal = platform::stop_signal().map_err(Error::system)?;
        let stop = CancellationToken::new();
        let token = stop.clone();
        tokio::spawn(async move {
            signal.await;
            stop.cancel();
        });
        // With a server running, or in a folder that can't be written, the database is copied as it is.
        if self.folder.is_in_use()
            && let Ok(Some(_lock)) = self.folder.try_lock()
        {
            store::put_in_order(&self.folder, Clock::default().now())?;
        }
        let folder = self.folder.clone();
        let path = target.to_owned();
        tokio::task::spawn_blocking(move || store::back_up(&folder, &path, &token)).await.map_err(Error::system)??;
        self.say(&phrase!("done-backup", path = target));
        Ok(())
    }

    pub(super) async fn restore(&self, backup: &Path) -> Result<()> {
        let Holder::Us(_lock) = take_folder(&self.folder).await? else {
            return Err(error!(Invalid, "restore-while-serving"));
        };
        let Restored { aside, other_settings } = store::restore(&self.folder, backup, Clock::default().now())?;
        self.say(&phrase!("done-restore", path = self.folder.path()));
        if let Some(path) = other_settings {
            self.say(&phrase!("done-restore-settings", path = path.as_path()));
        }
        if let Some(path) = aside {
            self.say(&phrase!("done-restore-kept", path = path.as_path()));
        }
        Ok(())
    }
}
