//! Real Chromium, driven through ChromeDriver, or real WebKit.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::*;

pub struct Browser {
    port: u16,
    session: String,
    _driver: Client,
    /// The clicks and the fields since it was last asked.
    effort: std::cell::Cell<[usize; 2]>,
}

impl Browser {
    pub fn open(school: &School) -> Self {
        // It picks a port that is free for IPv6, and gives up if another test has that one for IPv4.
        let start = |_| {
            let mut driver = Client::process(Command::new("chromedriver").arg("--port=0").stderr(Stdio::null()));
            driver.try_until("successfully on port ").map(|_| driver)
        };
        let mut driver = (0..5).find_map(start).expect("chromedriver does not start");
        let port = driver.read_until(".").trim_end_matches('.').parse().unwrap();
        let mut browser = Self { port, session: String::new(), _driver: driver, effort: Default::default() };
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-dev-shm-usage --accept-lang=es --no-proxy-server --ignore-certificate-errors";
        let is_root = school.data().metadata().unwrap().uid() == 0;
        let args: Vec<&str> = quiet
            .split(' ')
            .chain(is_root.then_some("--no-sandbox"))
            .chain(["--host-resolver-rules=MAP recreo.example.edu 127.0.0.1, MAP aula 127.0.0.1"])
            .collect();
        let options = json!({ "goog:chromeOptions": { "args": args, "prefs": { "download.default_directory": school.file("downloads") } }, "goog:loggingPrefs": { "browser": "SEVERE" } });
        browser.session = format!(
            "/{}",
            browser.call("POST", "", json!({ "capabilities": { "alwaysMatch": options } }))["sessionId"]
                .as_str()
                .unwrap()
        );
        browser
    }

    /// Safari's engine, on a display of its own. It has none of Chromium's developer tools.
    pub fn webkit() -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        // The driver and its display end when this test closes their input.
        let script = format!("WebKitWebDriver --port={port} & read -r _; kill $!");
        let mut command = Command::new("sh");
        command.args(["-c", "xvfb-run -a sh -c \"$0\"; true", &script]).stderr(Stdio::null());
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1").env("no_proxy", "*");
        let driver = Client::process(&mut command);
        until("the driver listens", || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());
        let mut browser = Self { port, session: String::new(), _driver: driver, effort: Default::default() };
        let session = browser.call("POST", "", json!({ "capabilities": {} }));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let (mut socket, body) = (std::net::TcpStream::connect(("127.0.0.1", self.port)).unwrap(), body.to_string());
        let head = format!(
            "{method} /session{}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {}\r\n\r\n",
            self.session,
            body.len()
        );
        socket.write_all((head + &body).as_bytes()).unwrap();
        let mut reader = BufReader::new(socket);
        let head: Vec<String> = reader
            .by_ref()
            .lines()
            .map(|line| line.unwrap().to_lowercase())
            .take_while(|line| !line.is_empty())
            .collect();
        let length = head.iter().find_map(|line| line.strip_prefix("content-length:")?.trim().parse().ok()).unwrap();
        let value = serde_json::from_reader::<_, Value>(reader.take(length)).unwrap()["value"].take();
        assert!(value.get("error").is_none(), "{value}");
        value
    }

    pub fn go(&self, url: &str) -> &Self {
        self.call("POST", "/url", json!({ "url": url }));
        self
    }

    pub fn visit(&self, school: &School, path: &str) -> &Self {
        self.go(&format!("http://{}{path}", school.web))
    }

    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.call("POST", "/goog/cdp/execute", json!({ "cmd": command, "params": params }))
    }

    pub fn resize(&self, width: u32, height: u32) {
        let screen = json!({ "width": width, "height": height, "screenWidth": width, "screenHeight": height, "deviceScaleFactor": 1, "mobile": width < 500 });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn be_a_phone(&self) {
        self.resize(360, 700);
        self.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }

    fn element(&self, path: &str) -> String {
        let find = || self.call("POST", "/elements", json!({ "using": "xpath", "value": path }))[0].clone();
        until(path, || !find().is_null());
        find().as_object().unwrap().values().next().unwrap().as_str().unwrap().into()
    }

    /// The first button or link that begins with these words.
    pub fn tap(&self, words: &str) -> &Self {
        let path =
            format!("(//button|//a|//summary)[starts-with(normalize-space(), '{words}') or @aria-label='{words}']");
        self.tap_at(&path)
    }

    pub fn effort(&self) -> [usize; 2] {
        self.effort.take()
    }

    fn count(&self, kind: usize) {
        let mut effort = self.effort.get();
        effort[kind] += 1;
        self.effort.set(effort);
    }

    /// Types in the field whose label begins with these words.
    pub fn fill(&self, label: &str, text: &str) -> &Self {
        self.count(1);
        let field = self.element(&format!("//label[starts-with(normalize-space(), '{label}')]/*[self::input or self::textarea] | //input[starts-with(@aria-label, '{label}')]"));
        self.call("POST", &format!("/element/{field}/value"), json!({ "text": text }));
        self
    }

    pub fn choose(&self, label: &str, option: &str) -> &Self {
        self.tap_at(&format!("//label[starts-with(normalize-space(), '{label}')]//option[. = '{option}']"))
    }

    /// Says yes to the question with these words.
    pub fn agree(&self, question: &str) -> &Self {
        self.sees(question).tap_at("//dialog//form[@method = 'post']/button")
    }

    /// Moves the pointer to the middle of an element.
    pub fn point_at(&self, path: &str) -> [f64; 2] {
        let area = self.call("GET", &format!("/element/{}/rect", self.element(path)), json!({}));
        let middle = |start: &str, length: &str| area[start].as_f64().unwrap() + area[length].as_f64().unwrap() / 2.0;
        let point = [middle("x", "width"), middle("y", "height")];
        self.mouse("mouseMoved", point, 0);
        point
    }

    pub fn mouse(&self, event: &str, [x, y]: [f64; 2], clicks: u32) {
        let button = if clicks == 0 { "none" } else { "left" };
        self.devtools(
            "Input.dispatchMouseEvent",
            json!({ "type": event, "x": x, "y": y, "button": button, "clickCount": clicks }),
        );
    }

    /// With `clicks` at 2, it is the second half of a double click.
    pub fn click(&self, point: [f64; 2], clicks: u32) {
        self.mouse("mousePressed", point, clicks);
        self.mouse("mouseReleased", point, clicks);
    }

    /// Returns once a page of the desk has asked the server for news, and has dealt with the answer.
    pub fn until_refreshed(&self) {
        let asked = || {
            self.evaluate("performance.getEntriesByType('resource').filter(it => it.initiatorType === 'fetch').length")
                .as_u64()
        };
        let before = asked().unwrap();
        until("the page refreshes", || asked() >= Some(before + 2));
    }

    pub fn tap_at(&self, path: &str) -> &Self {
        self.count(0);
        self.call("POST", &format!("/element/{}/click", self.element(path)), json!({}));
        self
    }

    /// Replaces what the field holds, and sends it.
    pub fn answer(&self, text: &str) -> &Self {
        let field = self.element("//input");
        self.call("POST", &format!("/element/{field}/clear"), json!({}));
        self.call("POST", &format!("/element/{field}/value"), json!({ "text": format!("{text}\n") }));
        self
    }

    pub fn choose_file(&self, path: &str) -> &Self {
        self.count(0);
        self.call(
            "POST",
            &format!("/element/{}/value", self.element("//input[@type='file']")),
            json!({ "text": path }),
        );
        self
    }

    pub fn press(&self, key: &str) -> &Self {
        for kind in ["keyDown", "keyUp"] {
            self.devtools("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
        self
    }

    /// With a finger, from the middle of the board.
    pub fn swipe(&self, across: i64, down: i64) {
        let board = self.evaluate("document.querySelector('[role=grid]').getBoundingClientRect().toJSON()");
        let middle =
            |start: &str, length: &str| (board[start].as_f64().unwrap() + board[length].as_f64().unwrap() / 2.0) as i64;
        let (x, y) = (middle("x", "width"), middle("y", "height"));
        for (kind, points) in [
            ("touchStart", json!([{ "x": x, "y": y }])),
            ("touchMove", json!([{ "x": x + across, "y": y + down }])),
            ("touchEnd", json!([])),
        ] {
            self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        }
    }

    pub fn board(&self) -> Vec<String> {
        serde_json::from_value(
            self.evaluate("[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.textContent)"),
        )
        .unwrap()
    }

    /// Nothing sticks out sideways, and axe-core finds no fault. With `RECREO_SHOTS=FOLDER`, a picture is saved there.
    #[track_caller]
    pub fn looks_right(&self, name: &str) -> &Self {
        until("nothing moves", || self.evaluate("document.getAnimations().length") == 0);
        if let Some(folder) = std::env::var_os("RECREO_SHOTS") {
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), self.picture()).unwrap();
        }
        assert_eq!(self.evaluate("document.documentElement.scrollWidth <= screen.width"), true, "{name} is too wide");
        let axe = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules/axe-core/axe.min.js");
        let axe = std::fs::read_to_string(axe).expect("scripts/test installs axe-core");
        let run = "axe.run({ preload: false }).then(found => found.violations.map(fault => `${fault.id}: ${fault.nodes[0].html}`))";
        let script = format!("if (!window.axe) {{ {axe} }}; return {run}");
        assert_eq!(self.call("POST", "/execute/sync", json!({ "script": script, "args": [] })), json!([]), "{name}");
        self
    }

    pub fn picture(&self) -> Vec<u8> {
        use base64::Engine;
        base64::prelude::BASE64_STANDARD.decode(self.call("GET", "/screenshot", json!({})).as_str().unwrap()).unwrap()
    }

    pub fn assert_no_errors(&self) {
        assert_eq!(self.call("POST", "/se/log", json!({ "type": "browser" })), json!([]));
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.call("POST", "/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.evaluate("document.body.innerText.replace(/\\s+/g, ' ')").as_str().unwrap().contains(words)
    }

    #[track_caller]
    pub fn sees(&self, words: &str) -> &Self {
        let (text, start) =
            (|| self.evaluate("document.body.innerText.replace(/\\s+/g, ' ')"), std::time::Instant::now());
        until(words, || {
            assert!(start.elapsed() < PATIENCE / 2, "no {words:?} in {}", text());
            text().as_str().unwrap().contains(words)
        });
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.call("DELETE", "", json!({}));
    }
}
