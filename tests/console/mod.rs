//! The web console, without a browser. tests/browser has what needs one.

mod command;
mod commands;
mod messages;
mod replay;
mod resources;
mod safety;

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::harness::Sandbox;
use crate::server::http::Reply;
use crate::server::process::Process;

const ORDERS: &str = "name=projects/demo/topics/orders";
const BILLING: &str = "name=projects/demo/subscriptions/billing";

/// Asks for pages as a browser would.
struct Visitor {
    address: SocketAddr,
    root: String,
}

impl Visitor {
    /// Over HTTP/1.0, so that a download comes in one piece.
    fn send(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        let host = format!("Host: {}", self.address);
        let own = (!headers.iter().any(|header| header.starts_with("Host"))).then_some(&*host);
        let headers = String::from_iter(headers.iter().copied().chain(own).map(|header| format!("{header}\r\n")));
        let mut socket = TcpStream::connect(self.address).unwrap();
        let text = format!("{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        socket.write_all(text.as_bytes()).unwrap();
        Reply::read(socket)
    }

    fn get(&self, page: &str) -> Reply {
        self.send(&format!("GET {}{page}", self.root), &[], "")
    }

    /// The words of a page that exists.
    #[track_caller]
    fn read(&self, page: &str) -> String {
        let reply = self.get(page);
        assert_eq!(reply.status, 200, "{page}: {}", words_of(&reply.body));
        words_of(&reply.body)
    }

    fn post(&self, page: &str, fields: &[(&str, &str)]) -> Reply {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send(&format!("POST {}{page}", self.root), &[&format!("Origin: http://{}", self.address)], &form)
    }

    /// Submits a form that is accepted, and returns the page that follows.
    #[track_caller]
    fn act(&self, page: &str, fields: &[(&str, &str)]) -> String {
        let reply = self.post(page, fields);
        assert_eq!(reply.status, 303, "{page}: {}", words_of(&reply.body));
        self.get(reply.head.lines().find_map(|line| line.strip_prefix("location: ")).unwrap()).body
    }

    /// The fields that the form on `page` would send, with `changes` made.
    fn form(&self, page: &str, changes: &[(&str, &str)]) -> Vec<(String, String)> {
        let html = self.get(page).body;
        let inputs = r#"<input [^>]*?name="([^"]+)" (?:value="([^"]*)"|(checked))"#;
        let areas = r#"(?s)<textarea [^>]*?name="([^"]+)"[^>]*>\n(.*?)</textarea>"#;
        let choices =
            r#"<select [^>]*?name="([^"]+)"[^>]*>(?:<option[^>]*>[^<]*</option>)*?<option value="([^"]*)" selected"#;
        let mut fields = Vec::from_iter(changes.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())));
        for pattern in [inputs, areas, choices] {
            for found in Regex::new(pattern).unwrap().captures_iter(&html) {
                fields.push((
                    found[1].to_owned(),
                    found.get(2).map_or("on".to_owned(), |value| unescaped(value.as_str())),
                ));
            }
        }
        fields
    }
}

fn borrowed(fields: &[(String, String)]) -> Vec<(&str, &str)> {
    fields.iter().map(|(name, value)| (&**name, &**value)).collect()
}

/// `pubsub serve` on a sandbox with the topic `orders` and its subscription `billing`.
struct Site {
    visitor: Visitor,
    server: Process,
    sandbox: Sandbox,
}

impl Site {
    fn new() -> Self {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, "");
        Self { visitor: Visitor { address: server.address, root: "/console/".to_owned() }, server, sandbox }
    }

    #[track_caller]
    fn run(&self, script: &str) -> String {
        self.sandbox.bash(&format!("set -e\n{script}")).ok()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.sandbox.pubsub(&format!("{line} --format=json")).ok()).unwrap()
    }

    fn backlog(&self, subscription: &str) -> u64 {
        let path = format!("GET /local/v1/projects/demo/subscriptions/{subscription}:stats");
        self.send(&path, &[], "").json()["backlog"].as_u64().unwrap()
    }
}

impl std::ops::Deref for Site {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}

static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("<[^>]*>").unwrap());

fn unescaped(html: &str) -> String {
    html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

/// The text, with one space for any tags and spaces.
fn words_of(html: &str) -> String {
    Vec::from_iter(unescaped(&TAG.replace_all(html, " ")).split_whitespace()).join(" ")
}

/// The first command on a page, as `gcloud` or as `pubsub`.
fn command_in(html: &str, program: &str) -> String {
    let (_, rest) = html.split_once(&format!(r#"<pre class="as-{program}" tabindex="0">"#)).unwrap();
    unescaped(&TAG.replace_all(rest.split_once("</pre>").unwrap().0, ""))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in: {text}");
}
