//! Pebble, the test authority of Let's Encrypt, on loopback.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::*;

/// A port that is free now, below those that the system hands out by itself.
pub fn spare_port() -> u16 {
    let is_free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
    std::iter::repeat_with(|| rand::random_range(10_000..32_000)).find(is_free).unwrap()
}

/// Writes `NAME.pem`, which signs itself for `localhost`, and `NAME.key`.
pub fn self_signed(folder: &Path, name: &str) {
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    std::fs::write(folder.join(format!("{name}.pem")), made.cert.pem()).unwrap();
    std::fs::write(folder.join(format!("{name}.key")), made.signing_key.serialize_pem()).unwrap();
}

pub struct Pebble {
    folder: tempfile::TempDir,
    pub port: u16,
    management: u16,
    /// Where it knocks to check a domain.
    pub knocks_at: u16,
    process: Option<Client>,
}

impl Pebble {
    pub fn down() -> Self {
        let folder = tempfile::tempdir().unwrap();
        self_signed(folder.path(), "own");
        Self { folder, port: spare_port(), management: spare_port(), knocks_at: spare_port(), process: None }
    }

    pub fn up() -> Self {
        let mut pebble = Self::down();
        pebble.start();
        pebble
    }

    pub fn file(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    /// Each start has a new root, and knows no account.
    pub fn start(&mut self) {
        let settings = json!({ "pebble": {
            "listenAddress": format!("127.0.0.1:{}", self.port),
            "managementListenAddress": format!("127.0.0.1:{}", self.management),
            "certificate": "own.pem",
            "privateKey": "own.key",
            "tlsPort": self.knocks_at,
            "certificateValidityPeriod": 90 * 24 * 3600,
        } });
        std::fs::write(self.file("pebble.json"), settings.to_string()).unwrap();
        let mut command = Command::new("pebble");
        command.args(["-config", "pebble.json"]).current_dir(self.folder.path());
        command.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")]);
        self.process = Some(Client::process(&mut command));
        let root = format!("https://localhost:{}/roots/0", self.management);
        let directory = format!("https://localhost:{}/dir", self.port);
        until("pebble listens", || {
            self.curl("own.pem", &[&directory]).status == 0 && self.curl("own.pem", &[&root]).status == 0
        });
        std::fs::write(self.file("root.pem"), self.curl("own.pem", &[&root]).ok()).unwrap();
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    fn curl(&self, root: &str, words: &[&str]) -> Ran {
        run(Command::new("curl").args(["--silent", "--noproxy", "*", "--cacert"]).arg(self.file(root)).args(words), "")
    }

    /// As a browser that trusts this authority alone.
    pub fn browse(&self, words: &[&str]) -> Ran {
        self.curl("root.pem", words)
    }

    pub fn settings(&self) -> String {
        format!(
            "domain = 'localhost'\nhttps = '127.0.0.1:{}'\nacme_directory = 'https://localhost:{}/dir'\nacme_root = '{}'\n\
             acme_email = 'admin@example.edu'\n",
            self.knocks_at,
            self.port,
            self.file("own.pem").display()
        )
    }
}
