//! russh as a client, for what OpenSSH can't be made to do from a pipe: any window, resizes, and odd requests.

use std::sync::Arc;

use russh::client::{self, Handle};
use russh::keys::PrivateKeyWithHashAlg;
use russh::{ChannelMsg, keys};

use super::*;

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &keys::PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

impl School {
    pub async fn connect(&self) -> Handle<Trusting> {
        let mut config = client::Config::default();
        config.nodelay = true;
        client::connect(Arc::new(config), self.ssh, Trusting).await.unwrap()
    }

    pub async fn connect_as(&self, user: &str) -> Handle<Trusting> {
        let mut connection = self.connect().await;
        match self.key_of(user) {
            Some(key) => assert!(
                connection
                    .authenticate_publickey(user, PrivateKeyWithHashAlg::new(key.into(), None))
                    .await
                    .unwrap()
                    .success()
            ),
            None => drop(connection.authenticate_keyboard_interactive_start(user, None).await.unwrap()),
        }
        connection
    }

    pub fn window(&self, user: &str, command: &str, term: &str, cols: u16, rows: u16) -> Client {
        let ((keyboard, mut typed), (sender, output)) =
            (tokio::sync::mpsc::unbounded_channel(), std::sync::mpsc::channel());
        let (connection, mut channel) = self.runtime.block_on(async {
            let connection = self.connect_as(user).await;
            let channel = connection.channel_open_session().await.unwrap();
            channel.request_pty(true, term, cols.into(), rows.into(), 0, 0, &[]).await.unwrap();
            channel.exec(true, self.named(user, command).unwrap_or_default()).await.unwrap();
            (connection, channel.split())
        });
        self.runtime.spawn(async move {
            while let Some(message) = channel.0.wait().await {
                if let ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } = message {
                    let _ = sender.send(data.to_vec());
                }
            }
        });
        self.runtime.spawn(async move {
            while let Some(typed) = typed.recv().await {
                let _ = match typed {
                    Typed::Bytes(bytes) => channel.1.data_bytes(bytes).await,
                    Typed::Resize(cols, rows) => channel.1.window_change(cols, rows, 0, 0).await,
                    Typed::End => channel.1.eof().await,
                };
            }
            let _ = connection.disconnect(russh::Disconnect::ByApplication, "", "").await;
        });
        Client::new(Box::new(move |typed| drop(keyboard.send(typed))), output, cols.min(400), rows.min(120))
    }
}
