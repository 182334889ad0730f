//! `recreo doctor`: the checks that need this machine. Those inside the database are a command like any other.

use super::Console;
use super::stdio::{self, Stdio};
use crate::command::{DONE, REFUSED};
use crate::error::{Error, ErrorKind, Result};
use crate::i18n::phrase;
use crate::listeners::{listen, listen_for_https};
use crate::server::Holder;
use crate::store;

impl Console {
    pub(super) async fn doctor(&self) -> Result<u8> {
        let school = self.school().await;
        let mut faults = Vec::new();
        if school.is_ok() {
            self.say(&phrase!("doctor-folder", path = self.folder.path()));
        }
        if let Ok(Holder::Server(..)) = school {
            self.say(&phrase!("doctor-running"));
        } else {
            self.say(&phrase!("doctor-not-running"));
            faults = self.check_ports();
        }
        let status = match school {
            Ok(holder) => self.check_database(holder).await,
            // Before the first start, there is none.
            Err(refusal) if refusal.kind() == ErrorKind::Invalid => {
                self.say(&phrase!("doctor-no-school", path = self.folder.path()));
                Ok(DONE)
            }
            Err(fault) => Err(fault),
        };
        faults.extend(status.clone().err());
        for cause in &faults {
            stdio::complain(&self.lang.say(&phrase!("doctor-fault", cause = cause.clone())));
        }
        if faults.is_empty() { status } else { Ok(REFUSED) }
    }

    fn check_ports(&self) -> Vec<Error> {
        let mut faults = Vec::new();
        for (address, flag) in [(Some(self.config.ssh.0), "--ssh"), (self.config.web.0, "--web")] {
            let Some(address) = address else { continue };
            match listen(address, flag) {
                Ok(_) => self.say(&phrase!("doctor-port-free", port = address.port())),
                Err(cause) => faults.push(cause),
            }
        }
        if self.config.domain.is_some() {
            faults.extend(listen_for_https(self.config.https.0).err());
        }
        faults
    }

    async fn check_database(&self, holder: Holder) -> Result<u8> {
        // A running server says for itself what has become of a database that is gone.
        if self.folder.database().exists() {
            store::inspect(&self.folder.database())?;
        }
        self.in_arena(holder, &Stdio::without_input()).await
    }
}
