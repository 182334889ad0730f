//! What the page's script does, with no browser: a WebSocket to the server.

use std::net::TcpStream;

use base64::Engine;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::*;

pub struct Socket {
    socket: WebSocket<TcpStream>,
    pub tab: String,
    pub number: u64,
    pub challenge: String,
    /// The session's, if it came in by a pass.
    pub key: String,
    pub frame: Value,
}

fn prove(purpose: &str, challenge: &str, secret: &str) -> String {
    Sha256::digest(format!("{purpose} {challenge} {secret}")).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Socket {
    /// A `code` or a `key` in `hello` is proved, as the page would.
    ///
    /// Always to the test's own server, whatever the headers say. `Err` holds the status of a refusal.
    pub fn from(school: &School, host: &str, origin: &str, mut hello: Value) -> Result<Self, u16> {
        let mut request = format!("ws://{host}/socket").into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        let stream = TcpStream::connect(school.web).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = match tungstenite::client(request, stream) {
            Ok((socket, _)) => socket,
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                return Err(answer.status().as_u16());
            }
            Err(fault) => panic!("{fault}"),
        };
        let greeting: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        let challenge = greeting["challenge"].as_str().unwrap().to_owned();
        let mut secret =
            |name: &str| hello.as_object_mut().unwrap().remove(name).map(|it| it.as_str().unwrap().to_owned());
        let (pass, mut key) = (secret("code"), secret("key").unwrap_or_default());
        if !key.is_empty() {
            hello["resume"] = prove("resume", &challenge, &key).into();
        }
        if let Some(pass) = pass.map(|pass| pass.to_uppercase()) {
            hello["proof"] = prove("pass", &challenge, &pass).into();
            key = prove("key", &challenge, &pass);
        }
        socket.send(Message::text(hello.to_string())).unwrap();
        let welcome: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        let (tab, number) = (welcome["tab"].as_str().unwrap().into(), welcome["taken"].as_u64().unwrap());
        Ok(Self { socket, tab, number, challenge, key, frame: Value::Null })
    }

    /// As from a classroom's network, which anyone can read.
    pub fn plain(school: &School, hello: Value) -> Self {
        Self::from(school, "aula:8080", "http://aula:8080", hello).unwrap()
    }

    pub fn with_pass(school: &School, pass: &str) -> Self {
        Self::plain(school, json!({ "code": pass }))
    }

    pub fn type_pass(&mut self, pass: &str) -> &mut Self {
        self.say(json!({ "proof": prove("pass", &self.challenge, pass) }))
    }

    pub fn leave(&mut self) {
        self.socket.send(Message::text(json!({ "leave": true }).to_string())).unwrap();
    }

    /// Returns once the server has dealt with it, whatever that changes: the language goes there and back behind it.
    pub fn say_and_wait(&mut self, said: Value) -> &mut Self {
        self.say(said);
        for lang in ["en", "es"] {
            while self.frame["lang"] != lang && self.frame["end"].is_null() {
                let screen = self.frame["screen"].clone();
                self.say(json!({ "language": null }));
                while self.frame["lang"] != lang && self.frame["screen"] == screen {
                    self.next_frame();
                }
            }
        }
        self
    }

    /// With the contents of each download.
    pub fn html_with_files(&self) -> String {
        let mut parts = self.html().split(";base64,");
        let mut all = parts.next().unwrap().to_owned();
        for (file, rest) in parts.map(|part| part.split_once('"').unwrap()) {
            let bytes = base64::prelude::BASE64_STANDARD.decode(file).unwrap();
            all += &(String::from_utf8(bytes).unwrap_or_default() + rest);
        }
        all
    }

    /// Each button's markup, and what it says.
    pub fn all_buttons(&self) -> Vec<(String, Value)> {
        let button = |rest: &str| rest.split("</button>").next().unwrap().to_owned();
        let picks =
            self.html().split("data-pick=\"").skip(1).map(|rest| {
                (button(rest), json!({ "pick": rest.split('"').next().unwrap().parse::<usize>().unwrap() }))
            });
        let acts = self.html().split("data-act=\"").skip(1);
        picks.chain(acts.map(|rest| (button(rest), json!({ "act": rest.split('"').next() })))).collect()
    }

    pub fn local(school: &School) -> Self {
        Self::from(school, "localhost:8080", "http://localhost:8080", json!({})).unwrap()
    }

    pub fn html(&self) -> &str {
        self.frame["html"].as_str().unwrap_or_default()
    }

    /// The words on the page.
    pub fn text(&self) -> String {
        let words = self
            .html()
            .split('<')
            .filter_map(|part| part.split_once('>'))
            .flat_map(|(_, text)| text.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn next_frame(&mut self) -> &mut Self {
        let start = std::time::Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE / 2, "no new frame after: {}", self.text());
            let Message::Text(text) = self.socket.read().unwrap_or_else(|_| panic!("closed at: {}", self.text()))
            else {
                continue;
            };
            let news: Value = serde_json::from_str(&text).unwrap();
            if let Some(secret) = news["renamed"].as_str() {
                self.tab = secret.into();
            }
            if news.get("screen").is_some() {
                self.frame = news.clone();
            }
            if let Some(slid) = news.get("slid") {
                self.take_move(slid);
            }
            if news.get("screen").or(news.get("slid")).is_some() {
                return self;
            }
        }
    }

    /// As `slid.js` does, but for the tiles' classes and labels.
    fn take_move(&mut self, slid: &Value) {
        let (before, rest) = self.html().split_once("<dl>").unwrap();
        let (between, rest) = rest.split_once("</dl>").unwrap().1.split_once("data-moves=").unwrap();
        let after = rest.split_once("<div class=\"aside\">").unwrap().1;
        let cell = |tile: &Value| {
            format!(
                "<div role=\"gridcell\"><span>{}</span></div>",
                tile[1].as_u64().map(|n| n.to_string()).unwrap_or_default()
            )
        };
        let cells: String = slid["tiles"].as_array().unwrap().iter().map(cell).collect();
        let (facts, moves) = (slid["facts"].as_str().unwrap(), &slid["moves"]);
        self.frame["html"] =
            format!("{before}{facts}{between}data-moves=\"{moves}\">{cells}</div><div class=\"aside\">{after}").into();
        self.frame["spoken"] = slid["spoken"].clone();
        self.frame["ifLost"] = slid["ifLost"].clone();
    }

    pub fn sees(&mut self, words: &str) -> &mut Self {
        while !self.text().contains(words) {
            self.next_frame();
        }
        self
    }

    pub fn say(&mut self, said: Value) -> &mut Self {
        self.number += 1;
        let message = json!({ "number": self.number, "message": { "screen": self.frame["screen"], "said": said } });
        self.socket.send(Message::text(message.to_string())).unwrap();
        self
    }

    /// What each button that begins with these words would say.
    pub fn buttons(&self, words: &str) -> impl Iterator<Item = Value> + use<'_> {
        let words = words.to_lowercase();
        self.html().split("<button").skip(1).filter_map(move |button| {
            let (tag, inner) = button.split_once('>')?;
            let attribute =
                |name: &str| tag.split_once(&format!("{name}=\"")).and_then(|(_, rest)| rest.split('"').next());
            inner.trim_start_matches("<span>").to_lowercase().starts_with(&words).then_some(())?;
            let pick = attribute("data-pick").map(|at| json!({ "pick": at.parse::<usize>().unwrap() }));
            pick.or_else(|| attribute("data-act").map(|act| json!({ "act": act })))
        })
    }

    pub fn tap(&mut self, words: &str) -> &mut Self {
        while self.buttons(words).next().is_none() {
            self.next_frame();
        }
        let said = self.buttons(words).next().unwrap();
        self.say(said)
    }

    pub fn answer(&mut self, prompt: &str, text: &str) -> &mut Self {
        self.sees(prompt).say(json!({ "text": text }))
    }

    pub fn send_raw(&mut self, text: String) -> bool {
        self.socket.send(Message::text(text)).is_ok() && (0..3).all(|_| self.socket.read().is_ok())
    }
}

impl School {
    /// Sets it as its owner would, and keeps their key.
    pub fn set_password(&self, login: &str, password: &str) {
        self.admin(&format!("user reset {login}"));
        let sql = "SELECT code FROM accounts WHERE login = ?";
        let code: String = self.database().query_row(sql, [login], |row| row.get(0)).unwrap();
        has(&self.ssh("x", "", format!("{login}\n{code}\n{password}\n{password}\n\n3\n")).ok(), "Hola");
        self.admin(&format!("user key {login} --add '{}'", self.make_key(login)));
    }

    pub fn pass_of(&self, class: &str, login: &str) -> String {
        let slips = self.rows(&format!("class slips {class}"));
        slips.iter().find(|slip| slip["login"] == login).unwrap()["pass"].as_str().unwrap().into()
    }
}
