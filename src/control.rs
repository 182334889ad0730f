//! The console's door into a running server: a loopback port, and a secret that only the data folder's owner can read.
//!
//! Both directions carry frames: a kind, a four-byte length, and that many bytes.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::tcp::OwnedWriteHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio_util::task::TaskTracker;

use crate::arena::Arena;
use crate::command::REFUSED;
use crate::error::Result;
use crate::link::{End, Gone, Inbox, Input, Link, Outlet, Stream, Terminal, Window, accept};
use crate::platform;
use crate::session::{self, Caller};
use crate::store::Folder;

const REQUEST: u8 = 0;
const INPUT: u8 = 1;
const END_OF_INPUT: u8 = 2;
const RESIZE: u8 = 3;
const OUTPUT: u8 = 4;
const ERROR: u8 = 5;
const STATUS: u8 = 6;
const MAX_FRAME: usize = 256 << 10;
const TIME_TO_ASK: Duration = Duration::from_secs(5);

/// What `control.json` holds.
#[derive(Serialize, Deserialize)]
pub struct Doorplate {
    port: u16,
    secret: String,
}

#[derive(Serialize, Deserialize)]
struct Request {
    secret: String,
    words: Vec<String>,
    terminal: Option<(String, u32, u32)>,
}

async fn write_frame(to: &mut (impl AsyncWrite + Unpin), kind: u8, bytes: &[u8]) -> io::Result<()> {
    to.write_all(&[&[kind][..], &(bytes.len() as u32).to_be_bytes(), bytes].concat()).await
}

async fn read_frame(from: &mut (impl AsyncRead + Unpin)) -> io::Result<(u8, Vec<u8>)> {
    let kind = from.read_u8().await?;
    let length = from.read_u32().await? as usize;
    if length > MAX_FRAME {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0; length];
    from.read_exact(&mut bytes).await.map(|_| (kind, bytes))
}

/// Opens the door, and returns the future that serves it forever.
pub async fn open(arena: Arc<Arena>, tasks: TaskTracker) -> Result<impl Future<Output = ()>> {
    let failed = |error| arena.folder.unusable(&error);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(failed)?;
    let plate = Doorplate {
        port: listener.local_addr().map_err(failed)?.port(),
        secret: format!("{:032x}", rand::random::<u128>()),
    };
    platform::write_private(&arena.folder.control(), &serde_json::to_vec(&plate).unwrap_or_default())
        .map_err(failed)?;
    Ok(async move {
        loop {
            tasks.spawn(attend(arena.clone(), accept(&listener).await, plate.secret.clone()));
        }
    })
}

async fn attend(arena: Arc<Arena>, socket: TcpStream, secret: String) -> Option<()> {
    let (mut reader, writer) = socket.into_split();
    let (_, request) = tokio::time::timeout(TIME_TO_ASK, read_frame(&mut reader)).await.ok()?.ok()?;
    let request =
        serde_json::from_slice::<Request>(&request).ok().filter(|request| is_same(&request.secret, &secret))?;
    let inbox = Arc::new(Inbox::default());
    let outlet = Arc::new(FrameOutlet(Mutex::new(writer)));
    let terminal = request.terminal.map(|(name, cols, rows)| Terminal { name, window: Window::new(cols, rows) });
    let link = Link::new(inbox.clone(), terminal, outlet.clone());
    let listen = async {
        while let Ok((kind, bytes)) = read_frame(&mut reader).await {
            match kind {
                INPUT => inbox.push_patiently(&bytes).await,
                RESIZE => match serde_json::from_slice(&bytes) {
                    Ok((cols, rows)) => inbox.resize(Window::new(cols, rows)),
                    Err(_) => inbox.end(End::Eof),
                },
                _ => inbox.end(End::Eof),
            }
        }
        inbox.end(End::Lost);
        std::future::pending().await
    };
    let status = tokio::select! {
        status = session::run(&arena, Caller::Console, request.words, &link) => status,
        never = listen => never,
    };
    write_frame(&mut *outlet.0.lock().await, STATUS, &[status]).await.ok()?;
    // Closing with input unread would reset the connection, and the console could lose the end of the output.
    tokio::time::timeout(TIME_TO_ASK, tokio::io::copy(&mut reader, &mut tokio::io::sink())).await.ok().map(drop)
}

/// Takes the same time wherever they differ.
fn is_same(given: &str, secret: &str) -> bool {
    given.as_bytes().ct_eq(secret.as_bytes()).into()
}

struct FrameOutlet(Mutex<OwnedWriteHalf>);

impl Outlet for FrameOutlet {
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        Box::pin(async move {
            let mut writer = self.0.lock().await;
            for part in bytes.chunks(MAX_FRAME) {
                write_frame(&mut *writer, if stream == Stream::Out { OUTPUT } else { ERROR }, part)
                    .await
                    .map_err(|_| Gone)?;
            }
            Ok(())
        })
    }
}

impl Doorplate {
    /// Only worth reading while another process holds the folder's lock: a killed server leaves its plate behind.
    pub fn read(folder: &Folder) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(folder.control()).ok()?).ok()
    }

    pub async fn knock(&self) -> Option<TcpStream> {
        let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).await.ok()?;
        socket.set_nodelay(true).ok().map(|()| socket)
    }

    /// Runs a command in the server, with `link`'s input and output. `None` if the server went away.
    pub async fn relay(self, socket: TcpStream, words: Vec<String>, link: &Link) -> Option<u8> {
        let (mut reader, mut writer) = socket.into_split();
        let terminal = link
            .terminal
            .as_ref()
            .map(|Terminal { name, window }| (name.clone(), window.cols as u32, window.rows as u32));
        let request = serde_json::to_vec(&Request { secret: self.secret, words, terminal }).ok()?;
        write_frame(&mut writer, REQUEST, &request).await.ok()?;
        let send = async {
            loop {
                match link.inbox.next().await {
                    Input::Bytes { bytes, .. } => write_frame(&mut writer, INPUT, &bytes).await,
                    Input::Resize(Window { cols, rows }) => {
                        write_frame(&mut writer, RESIZE, format!("[{cols},{rows}]").as_bytes()).await
                    }
                    Input::End(_) => break write_frame(&mut writer, END_OF_INPUT, &[]).await.ok(),
                }
                .ok()?;
            }
        };
        let receive = async {
            loop {
                let shown = match read_frame(&mut reader).await.ok()? {
                    (STATUS, status) => return status.first().copied(),
                    (kind, bytes) => link.send_to(if kind == OUTPUT { Stream::Out } else { Stream::Err }, bytes).await,
                };
                if shown.is_err() {
                    return Some(REFUSED);
                }
            }
        };
        tokio::select! {
            status = receive => status,
            Some(never) = async { send.await.and(None) } => never,
        }
    }
}
