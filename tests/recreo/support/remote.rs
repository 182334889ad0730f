//! One SSH connection that runs many commands, which is much quicker than a process for each.

use russh::ChannelMsg;
use russh::client::Handle;

use super::*;

pub struct Remote {
    runtime: tokio::runtime::Handle,
    connection: Handle<Trusting>,
}

impl School {
    pub fn remote(&self, user: &str) -> Remote {
        Remote { runtime: self.runtime.handle().clone(), connection: self.runtime.block_on(self.connect_as(user)) }
    }

    /// Another school with what a kill at this instant would leave on the disk. It isn't started.
    pub fn as_if_killed(&self) -> Self {
        let copy = Self::closed();
        std::fs::create_dir(copy.data()).unwrap();
        self.database().execute("VACUUM INTO ?", [copy.data().join("recreo.db").to_str()]).unwrap();
        let keys = files_in(&self.file("")).into_iter().filter(|file| file.ends_with(".key"));
        for file in keys.chain(["data/host_key".into()]) {
            std::fs::copy(self.file(&file), copy.file(&file)).unwrap();
        }
        copy.clock.advance(self.clock.now() - START);
        copy
    }
}

impl Remote {
    pub fn run_with(&self, command: &str, input: &str) -> Ran {
        self.runtime.block_on(async {
            let mut channel = self.connection.channel_open_session().await.unwrap();
            channel.exec(true, command).await.unwrap();
            // A command that reads nothing may already have ended.
            let _ = channel.data(input.as_bytes()).await;
            let _ = channel.eof().await;
            let (mut status, mut out, mut err) = (-1, Vec::new(), Vec::new());
            while let Some(message) = tokio::time::timeout(PATIENCE, channel.wait()).await.unwrap() {
                match message {
                    ChannelMsg::Data { data } => out.extend(data.to_vec()),
                    ChannelMsg::ExtendedData { data, .. } => err.extend(data.to_vec()),
                    ChannelMsg::ExitStatus { exit_status } => status = exit_status as i32,
                    _ => {}
                }
            }
            Ran { status, out: String::from_utf8(out).unwrap(), err: String::from_utf8(err).unwrap() }
        })
    }

    pub fn run(&self, command: &str) -> Ran {
        self.run_with(command, "")
    }

    #[track_caller]
    pub fn rows(&self, command: &str) -> Vec<Value> {
        self.run(&format!("{command} --format json")).rows()
    }
}
