//! The desk over bare HTTP, as a browser with no script uses it.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use super::*;

pub struct Clerk {
    pub web: SocketAddr,
    /// `NAME=VALUE`, or nothing.
    pub cookie: String,
    /// Further headers, each ending its line.
    pub headers: String,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap_or_default()
    }

    pub fn html(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The words on the page.
    pub fn text(&self) -> String {
        let html = self.html();
        let words =
            html.split('<').filter_map(|part| part.split_once('>')).flat_map(|(_, text)| text.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    /// Every value of an attribute, such as `href`.
    pub fn attributes(&self, name: &str) -> Vec<String> {
        let html = self.html();
        let start = format!(" {name}=\"");
        html.split(&start).skip(1).map(|rest| unescaped(rest.split('"').next().unwrap())).collect()
    }

    /// The hidden fields of the first form that holds these words.
    #[track_caller]
    pub fn form(&self, words: &str) -> Vec<(String, String)> {
        let html = self.html();
        let mut forms = html.split("<form").skip(1).map(|rest| rest.split("</form>").next().unwrap());
        let form = forms
            .find(|form| form.contains(words))
            .unwrap_or_else(|| panic!("no form with {words:?} in {}", self.text()));
        let field = |input: &str| {
            let parts: Vec<&str> = input.split('>').next().unwrap().split('"').collect();
            (parts[0].to_owned(), parts.get(2).map(|value| unescaped(value)).unwrap_or_default())
        };
        form.split("<input type=\"hidden\" name=\"").skip(1).map(field).collect()
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        has(&self.text(), words);
        self
    }
}

fn unescaped(text: &str) -> String {
    text.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

fn encoded<Name: AsRef<str>, Value: AsRef<str>>(fields: &[(Name, Value)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

impl School {
    pub fn stranger(&self) -> Clerk {
        Clerk { web: self.web, cookie: String::new(), headers: String::new() }
    }

    pub fn desk_link(&self, login: &str) -> String {
        self.admin(&format!("desk {login}")).trim().to_owned()
    }

    /// Signed in by a link from the console.
    pub fn clerk(&self, login: &str) -> Clerk {
        let mut clerk = self.stranger();
        clerk.enter(&self.desk_link(login));
        clerk
    }
}

impl Clerk {
    pub fn ask(&self, method: &str, path: &str, headers: &str, body: &[u8]) -> Answer {
        let mut socket = TcpStream::connect(self.web).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers = format!("{headers}{}", self.headers);
        let host = if headers.contains("Host:") { "" } else { "Host: localhost\r\n" };
        let head = format!(
            "{method} {path} HTTP/1.0\r\n{host}{headers}Cookie: {}\r\nContent-Length: {}\r\n\r\n",
            self.cookie,
            body.len()
        );
        // A body that is too large is refused before all of it has been sent.
        let _ = socket.write_all(&[head.as_bytes(), body].concat());
        let mut bytes = Vec::new();
        let _ = socket.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes.drain(..end + 4).collect()).unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, bytes }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, "", b"")
    }

    /// As an open page does by itself.
    pub fn refresh(&self, path: &str) -> Answer {
        self.ask("GET", path, "Recreo-Refresh: 1\r\n", b"")
    }

    pub fn post<Name: AsRef<str>, Value: AsRef<str>>(&self, path: &str, fields: &[(Name, Value)]) -> Answer {
        self.ask("POST", path, "Origin: http://localhost\r\n", encoded(fields).as_bytes())
    }

    pub fn follow(&self, answer: Answer) -> Answer {
        if answer.status == 303 { self.get(answer.header("location")) } else { answer }
    }

    /// Every page and file that links lead to from Today, each with its path.
    pub fn crawl(&self) -> Vec<(String, String)> {
        let mut paths = vec!["/desk".to_owned()];
        let mut pages = Vec::new();
        while let Some(path) = paths.get(pages.len()).cloned() {
            let page = self.get(&path);
            for link in page.attributes("href") {
                let link = if link.starts_with("students/") {
                    format!("{}/{link}", path.rsplit_once('/').unwrap().0)
                } else {
                    link
                };
                if link.starts_with("/desk") && !paths.contains(&link) {
                    paths.push(link);
                }
            }
            pages.push((path, page.html()));
        }
        pages
    }

    pub fn take_cookie(&mut self, answer: Answer) -> Answer {
        self.cookie = answer.header("set-cookie").split(';').next().unwrap().into();
        answer
    }

    pub fn enter(&mut self, link: &str) -> Answer {
        let answer = self.get(&link[link.find("/desk/").unwrap()..]);
        self.take_cookie(answer)
    }

    /// Sends the form of `page` that holds these words, and returns the page that comes next.
    #[track_caller]
    pub fn send(&self, path: &str, page: &Answer, words: &str, typed: &[(&str, &str)]) -> Answer {
        let mut fields = page.form(words);
        fields.extend(typed.iter().map(|&(name, value)| (name.into(), value.into())));
        self.follow(self.post(path, &fields))
    }

    /// Opens a page, and sends its form for this action.
    #[track_caller]
    pub fn act(&self, path: &str, action: &str, typed: &[(&str, &str)]) -> Answer {
        self.send(path, &self.get(path), &format!("name=\"do\" value=\"{action}\""), typed)
    }

    /// Says yes to the page's question, or presses its Undo.
    #[track_caller]
    pub fn agree(&self, path: &str, page: &Answer) -> Answer {
        self.send(path, page, "name=\"confirmed\"", &[])
    }
}
