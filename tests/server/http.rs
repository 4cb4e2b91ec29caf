//! HTTP/1.1 by hand, so that a test decides every header.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use super::fixture::{Client, TIMEOUT};

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn read(mut socket: TcpStream) -> Self {
        let mut text = String::new();
        socket.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.to_owned() }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn error(&self) -> (u16, String) {
        (self.status, self.json()["error"]["message"].as_str().unwrap().to_owned())
    }
}

impl Client {
    /// Sends `request`, such as `GET /`, and leaves the reply unread.
    pub fn open(&self, request: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        let has = |name: &str| headers.iter().any(|header| header.starts_with(name));
        let mut lines = vec![format!("{request} HTTP/1.1"), "Connection: close".to_owned()];
        lines.extend((!has("Host")).then(|| format!("Host: {}", self.address)));
        lines.extend((!has("Content-Length") && !has("Transfer")).then(|| format!("Content-Length: {}", body.len())));
        lines.extend(headers.iter().map(ToString::to_string));
        let mut socket = TcpStream::connect(self.address).unwrap();
        socket.set_read_timeout(Some(TIMEOUT)).unwrap();
        socket.write_all(&[lines.join("\r\n").as_bytes(), b"\r\n\r\n", body].concat()).unwrap();
        socket
    }

    pub fn http(&self, request: &str, headers: &[&str], body: impl AsRef<[u8]>) -> Reply {
        Reply::read(self.open(request, headers, body.as_ref()))
    }

    /// Calls the API at a path below the project, and expects success.
    pub fn rest(&self, method: &str, path: &str, body: Value) -> Value {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let reply = self.http(&format!("{method} /v1/projects/demo/{path}"), &[], body);
        assert_eq!(reply.status, 200, "{method} {path}: {}", reply.body);
        reply.json()
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
