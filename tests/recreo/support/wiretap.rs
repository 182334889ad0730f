//! A relay before the test's own web port, which keeps all that passes through it.

use std::io::{Cursor, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;
use tungstenite::WebSocket;
use tungstenite::protocol::Role;

/// One direction of one connection.
type Tape = Arc<Mutex<Vec<u8>>>;

pub struct Wiretap {
    pub port: u16,
    /// Each with the end that it was sent to.
    tapes: Arc<Mutex<Vec<(Role, Tape)>>>,
}

#[derive(Default)]
pub struct Heard {
    /// Every request, answer and message, as text.
    pub all: String,
    pub from_page: Vec<Value>,
    pub from_server: Vec<Value>,
}

fn relay(mut from: TcpStream, mut to: TcpStream) -> Tape {
    let tape = Tape::default();
    let recording = tape.clone();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            recording.lock().extend(&buffer[..length]);
            if to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
    tape
}

impl Wiretap {
    pub fn before(web: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let wiretap = Self { port: listener.local_addr().unwrap().port(), tapes: Arc::default() };
        let tapes = wiretap.tapes.clone();
        std::thread::spawn(move || {
            for page in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(web) else { continue };
                let upwards = relay(page.try_clone().unwrap(), server.try_clone().unwrap());
                tapes.lock().extend([(Role::Server, upwards), (Role::Client, relay(server, page))]);
            }
        });
        wiretap
    }

    pub fn heard(&self) -> Heard {
        let mut heard = Heard::default();
        for (receiver, tape) in self.tapes.lock().iter() {
            let bytes = tape.lock().clone();
            heard.all += &String::from_utf8_lossy(&bytes);
            if !bytes.starts_with(b"GET /socket") && !bytes.starts_with(b"HTTP/1.1 101") {
                continue;
            }
            // A page masks its messages, which hides nothing from whoever reads the protocol.
            let head = bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4;
            let mut socket = WebSocket::from_raw_socket(Cursor::new(bytes[head..].to_vec()), *receiver, None);
            while let Ok(message) = socket.read() {
                heard.all += message.to_text().unwrap_or_default();
                let said = if *receiver == Role::Server { &mut heard.from_page } else { &mut heard.from_server };
                said.extend(serde_json::from_slice(&message.into_data()).ok());
            }
        }
        heard
    }
}
