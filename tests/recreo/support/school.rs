//! A data folder, with a server on it: in this process on an injected clock, or as the real binary.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use recreo::unstable::{Clock, Server};
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_recreo");
/// Friday 2027-01-15, 09:30 in Mexico City.
pub const START: i64 = 1_800_027_000_000;
const SETTINGS: &str = "ssh = '127.0.0.1:0'\nweb = '127.0.0.1:0'\ntime_zone = 'America/Mexico_City'\ndaily_backups = 0\nkeep_awake = false\n\
                        [limits]\nidle_minutes = 100000\nauth_seconds = 100000000\nbot_lines_per_second = 1000000";

pub struct School {
    pub clock: Clock,
    pub ssh: SocketAddr,
    pub web: SocketAddr,
    /// What puts the binary on another machine. Empty for this one.
    pub machine: Vec<String>,
    pub binary: PathBuf,
    /// The real binary, with all that it has printed.
    process: Mutex<Option<Client>>,
    server: Option<Server>,
    pub runtime: Runtime,
    dir: TempDir,
}

impl School {
    pub fn closed() -> Self {
        let name = std::thread::current().name().unwrap_or_default().to_owned();
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .thread_name(name)
            .enable_all()
            .build()
            .unwrap();
        let (nowhere, dir) = (([127, 0, 0, 1], 0).into(), tempfile::tempdir().unwrap());
        let school = Self {
            clock: Clock::manual(START),
            ssh: nowhere,
            web: nowhere,
            machine: Vec::new(),
            binary: BINARY.into(),
            process: Mutex::default(),
            server: None,
            runtime,
            dir,
        };
        std::fs::write(school.file("settings.toml"), SETTINGS).unwrap();
        school
    }

    pub fn open() -> Self {
        Self::with("")
    }

    pub fn with(settings: &str) -> Self {
        let mut school = Self::closed();
        school.set(settings);
        school.start();
        school
    }

    pub fn as_process() -> Self {
        let mut school = Self::closed();
        school.launch("");
        school
    }

    pub fn set(&self, settings: &str) {
        let mut all: toml::Table = SETTINGS.parse().unwrap();
        for (key, value) in settings.parse::<toml::Table>().unwrap() {
            match (all.get_mut(&key), value) {
                (Some(toml::Value::Table(known)), toml::Value::Table(more)) => known.extend(more),
                (_, value) => drop(all.insert(key, value)),
            }
        }
        std::fs::write(self.file("settings.toml"), all.to_string()).unwrap();
    }

    pub fn start(&mut self) {
        let settings = std::fs::read_to_string(self.file("settings.toml")).unwrap();
        let server = self.runtime.block_on(Server::start_with(&self.data(), &settings, self.clock.clone())).unwrap();
        (self.ssh, self.web) = (server.ssh, server.web.unwrap());
        self.server = Some(server);
    }

    pub fn stop(&mut self) {
        self.runtime.block_on(self.server.take().unwrap().stop()).unwrap();
    }

    pub fn first_admin_code(&self) -> String {
        self.runtime.block_on(self.server.as_ref().unwrap().draw_first_admin_code()).unwrap()
    }

    pub fn restart(&mut self) {
        self.stop();
        self.start();
    }

    /// Starts the real binary, after a line of shell that may set its limits.
    pub fn launch(&mut self, shell: &str) {
        self.launch_with(shell, "");
    }

    pub fn launch_with(&mut self, shell: &str, flags: &str) {
        let mut command = self.shell(&format!("{shell}\nexec \"$0\" serve {flags} 2>&1"));
        let mut process = Client::process(&mut command);
        let printed = process.read_until("listening") + &process.read_until("\n");
        let address =
            |after: &str| printed.split(after).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        (self.ssh, self.web, self.process) = (address("ssh="), address("web="), Some(process).into());
    }

    pub fn process(&self) -> MappedMutexGuard<'_, Client> {
        MutexGuard::map(self.process.lock(), |process| process.as_mut().unwrap())
    }

    pub fn pid(&self) -> u32 {
        self.process().pid()
    }

    /// Returns the exit status.
    pub fn signal(&mut self, signal: &str) -> i32 {
        run(Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.pid())]), "").ok();
        self.process.lock().take().unwrap().finish()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub fn data(&self) -> PathBuf {
        self.file("data")
    }

    /// Another school with the same data and the same people's keys. This one must be stopped.
    pub fn copy(&self) -> Self {
        let copy = Self::closed();
        copy_folder(self.dir.path(), copy.dir.path());
        copy.clock.advance(self.clock.now() - START);
        copy
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data().join("recreo.db")).unwrap()
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.database().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("env");
        command.args(&self.machine).args(["sh", "-c", script]).arg(&self.binary).current_dir(self.dir.path());
        command
            .env("RECREO_DATA", self.data())
            .env("RECREO_CONFIG", self.file("settings.toml"))
            .env_remove("RECREO_LOG");
        command
    }

    pub fn console_with(&self, words: &str, input: impl AsRef<[u8]>) -> Ran {
        run(&mut self.shell(&format!("exec \"$0\" {words}")), input)
    }

    pub fn console(&self, words: &str) -> Ran {
        self.console_with(words, "")
    }

    #[track_caller]
    pub fn admin(&self, words: &str) -> String {
        self.console(words).ok()
    }

    #[track_caller]
    pub fn rows(&self, words: &str) -> Vec<Value> {
        self.console(&format!("{words} --format json")).rows()
    }

    pub fn web_page(&self, path: &str) -> Page {
        get(self.web, path)
    }

    /// Makes a key for `name`, and returns its public line.
    pub fn make_key(&self, name: &str) -> String {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
        key.write_openssh_file(self.file(&format!("{name}.key")), LineEnding::LF).unwrap();
        key.public_key().to_openssh().unwrap()
    }

    pub fn key_of(&self, name: &str) -> Option<PrivateKey> {
        std::fs::read(self.file(&format!("{name}.key"))).ok().map(|text| PrivateKey::from_openssh(text).unwrap())
    }

    /// An account with a key, which the clients below then use.
    pub fn add(&self, login: &str, role: &str, alias: &str) {
        self.admin(&format!("user add {login} --role {role} --alias {alias} --key '{}'", self.make_key(login)));
        self.skip_guides();
    }

    /// So that a test of something else meets no guide.
    pub fn skip_guides(&self) {
        let modes = "SELECT 'rescue' AS mode UNION SELECT 'duel' UNION SELECT 'puzzle'";
        let sql = format!("INSERT OR IGNORE INTO guided SELECT id, mode FROM accounts, ({modes})");
        self.database().execute(&sql, []).unwrap();
    }

    /// The class `1A`, its teacher `prof`, and students `s0`, `s1`, … whose aliases are `Gato0x`, `Gato1x`, …
    pub fn add_class(&self, students: usize) {
        self.add("prof", "teacher", "Profe");
        self.admin("class create 1A --teacher prof");
        (0..students).for_each(|number| self.add(&format!("s{number}"), "student", &alias(number)));
        let rows: String = (0..students)
            .map(|number| format!("S{number},Inventada{number},Ríos Paz,s{number}@example.edu\n"))
            .collect();
        self.console_with("class import 1A", format!("id,first name,last name,email\n{rows}")).ok();
    }

    /// OpenSSH, with this person's key if they have one.
    pub fn openssh(&self, user: &str, options: &[&str]) -> Command {
        let (mut ssh, key) = (Command::new("ssh"), self.file(&format!("{user}.key")));
        ssh.args(options).args(["-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null"]);
        ssh.args(["-o", "LogLevel=ERROR", "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-e", "none"]);
        ssh.arg("-o").arg(format!("IdentityFile={}", if key.exists() { key.to_str().unwrap() } else { "none" }));
        ssh.args(["-p", &self.ssh.port().to_string(), "-l", user, "--", "127.0.0.1"]);
        ssh.env("TERM", "xterm-256color").stderr(Stdio::null());
        ssh
    }

    /// A guest goes by their user name in these tests, which `play` and `bot` have to be told.
    pub fn named(&self, user: &str, command: &str) -> Option<String> {
        let takes_a_name = matches!(command.split(' ').next(), Some("play" | "bot")) && !command.contains("--name");
        let is_guest = !self.file(&format!("{user}.key")).exists() && user.chars().all(char::is_alphanumeric);
        let name = if takes_a_name && is_guest { format!(" --name {user}") } else { String::new() };
        (!command.is_empty()).then(|| format!("{command}{name}"))
    }

    /// A command, or line mode if it is empty, with all its input at once.
    pub fn ssh(&self, user: &str, command: &str, input: impl AsRef<[u8]>) -> Ran {
        run(self.openssh(user, &["-T"]).args(self.named(user, command)), input)
    }

    pub fn lines(&self, user: &str, command: &str) -> Client {
        Client::process(self.openssh(user, &["-T"]).args(self.named(user, command)))
    }

    /// Waiting in a contest's lobby.
    pub fn playing_later(&self, user: &str, contest: &str) -> Client {
        let mut player = self.lines(user, &format!("play --contest {contest}"));
        player.read_until("Sala abierta");
        player
    }

    pub fn bot(&self, user: &str) -> Client {
        let mut bot = self.lines(user, "bot");
        assert_eq!(bot.read_until("\n"), "recreo-bot 1\n");
        bot
    }

    /// Full screen through OpenSSH. With no terminal of its own it reports 0×0, which is taken as 80×24.
    pub fn screen(&self, user: &str, command: &str) -> Client {
        Client::process(self.openssh(user, &["-tt"]).args(self.named(user, command)))
    }

    #[track_caller]
    pub fn until_offline(&self, player: &str) {
        until(&format!("{player} is offline"), || self.rows("who").iter().all(|row| row["player"] != player));
    }
}

pub fn alias(number: usize) -> String {
    format!("Gato{number}x")
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

pub fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}
