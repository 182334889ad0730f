//! The three servers, each in a process of its own on a loopback port.

use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};
use russh::server::{Auth, ChannelOpenHandle, Msg, Response, Session};
use russh::{Channel, ChannelId};
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::net::{TcpSocket, TcpStream};

const RECREO: &str = env!("CARGO_BIN_EXE_recreo");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Recreo,
    /// A bare russh server, which answers each key with 300 fixed bytes.
    Floor,
    /// OpenSSH, running Debian's `2048` for each player.
    Usual,
}

/// How a client gets in.
#[derive(Clone)]
pub struct Door {
    pub kind: Kind,
    pub address: SocketAddr,
    pub key: Option<Arc<PrivateKey>>,
}

pub struct Server {
    door: Door,
    child: Child,
    pub web: SocketAddr,
    pub dir: Arc<TempDir>,
}

pub fn new_key() -> PrivateKey {
    PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap()
}

/// In the build folder, since `/tmp` may be memory and then nothing would wait for a disk.
pub fn scratch() -> Arc<TempDir> {
    Arc::new(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
}

impl Server {
    pub async fn start(kind: Kind) -> Self {
        Self::start_in(kind, scratch()).await
    }

    pub async fn start_in(kind: Kind, dir: Arc<TempDir>) -> Self {
        Self::start_under(&[], kind, dir).await
    }

    /// `runner` is empty, or a command that takes the server's after it.
    pub async fn start_under(runner: &[&str], kind: Kind, dir: Arc<TempDir>) -> Self {
        let running = |program: &Path| {
            let [first, rest @ ..] = runner else { return Command::new(program) };
            let mut command = Command::new(first);
            command.args(rest).arg(program);
            command
        };
        let free_ports = [(); 2].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
        let [address, web] = free_ports.map(|listener| listener.local_addr().unwrap());
        let key = (kind == Kind::Usual).then(|| Arc::new(new_key()));
        let mut command = match &key {
            Some(key) => sshd(dir.path(), address, key),
            None if kind == Kind::Floor => running(&std::env::current_exe().unwrap()),
            None => running(Path::new(RECREO)),
        };
        if kind == Kind::Floor {
            command.arg("be-the-floor").env("FLOOR", address.to_string());
        } else if kind == Kind::Recreo {
            let settings = dir.path().join("recreo.toml");
            if !settings.exists() {
                std::fs::write(settings, "daily_backups = 0").unwrap();
            }
            command
                .arg("--data")
                .arg(dir.path())
                .args(["serve", "--web", &web.to_string(), "--ssh", &address.to_string()])
                .env("RECREO_LOG", "warn");
        }
        let mut child =
            command.stdout(Stdio::null()).spawn().expect("cannot start a server; scripts/setup installs them");
        loop {
            if let Ok(mut socket) = TcpStream::connect(address).await
                && socket.read_u8().await.is_ok()
            {
                return Self { door: Door { kind, address, key }, web, child, dir };
            }
            assert!(child.try_wait().unwrap().is_none(), "{kind:?} did not start");
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    pub fn door(&self) -> Door {
        self.door.clone()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Returns what it printed.
    pub fn console(&self, words: &[&str]) -> String {
        let ran = Command::new(RECREO).arg("--data").arg(self.dir.path()).args(words).output().unwrap();
        assert!(ran.status.success(), "{words:?}: {}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8_lossy_owned(ran.stdout)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.pid())]).status().unwrap();
        self.child.wait().unwrap();
    }
}

/// For a command whose words have no spaces. Returns what it printed.
pub fn console(server: &Server, line: &str) -> String {
    server.console(&line.split(' ').collect::<Vec<_>>())
}

fn sshd(dir: &Path, address: SocketAddr, client: &PrivateKey) -> Command {
    new_key().write_openssh_file(dir.join("host_key"), LineEnding::LF).unwrap();
    std::fs::write(dir.join("authorized"), client.public_key().to_openssh().unwrap()).unwrap();
    // Root's sshd needs this folder, and nobody else's does.
    let _ = std::fs::create_dir_all("/run/sshd");
    let settings = format!(
        "ListenAddress {address}\nHostKey {0}/host_key\nAuthorizedKeysFile {0}/authorized\nPidFile none\nStrictModes no\n\
         UsePAM no\nAuthenticationMethods publickey\nDisableForwarding yes\nMaxStartups 1000\nLogLevel QUIET\n\
         ForceCommand exec /bin/sh -c 'while [ -t 0 ]; do /usr/games/2048; done'\n",
        dir.display()
    );
    std::fs::write(dir.join("sshd_config"), settings).unwrap();
    let mut command = Command::new("/usr/sbin/sshd");
    command.args(["-D", "-e", "-f"]).arg(dir.join("sshd_config"));
    command
}

struct Floor;

impl russh::server::Handler for Floor {
    type Error = russh::Error;

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        reply.accept().await;
        Ok(())
    }

    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Self::Error> {
        self.data(channel, b"", session).await
    }

    async fn data(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Self::Error> {
        session.data(channel, &[b'.'; 300][..])
    }
}

pub async fn be_the_floor() {
    let settings = Arc::new(recreo::unstable::ssh_settings(new_key()));
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(std::env::var("FLOOR").unwrap().parse().unwrap()).unwrap();
    let listener = socket.listen(1024).unwrap();
    while let Ok((socket, _)) = listener.accept().await {
        socket.set_nodelay(true).unwrap();
        tokio::spawn(russh::server::run_stream(settings.clone(), socket, Floor));
    }
}
