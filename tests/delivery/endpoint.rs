//! A push endpoint on loopback that records exactly what it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Request {
    pub line: String,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Request {
    pub fn header(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(key, _)| key == name).map(|(_, value)| value.as_str()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The data of a wrapped message.
    pub fn text(&self) -> String {
        String::from_utf8(STANDARD.decode(self.json()["message"]["data"].as_str().unwrap()).unwrap()).unwrap()
    }
}

/// Gives a status, or none to hang up.
type Answer = dyn Fn(&Request) -> Option<u16> + Send + Sync;

struct State {
    answer: Box<Answer>,
    requests: Mutex<Vec<Request>>,
    connections: AtomicUsize,
    is_closed: AtomicBool,
}

pub struct Endpoint {
    pub address: SocketAddr,
    state: Arc<State>,
    acceptor: Option<JoinHandle<()>>,
}

impl Endpoint {
    pub fn acking() -> Self {
        Self::answering(|_| Some(204))
    }

    pub fn answering(answer: impl Fn(&Request) -> Option<u16> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (requests, connections, is_closed) = Default::default();
        let state = Arc::new(State { answer: Box::new(answer), requests, connections, is_closed });
        let (address, shared) = (listener.local_addr().unwrap(), Arc::clone(&state));
        let acceptor = thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !shared.is_closed.load(Ordering::SeqCst)) {
                let state = Arc::clone(&shared);
                state.connections.fetch_add(1, Ordering::SeqCst);
                thread::spawn(move || converse(&state, stream.unwrap()));
            }
        });
        Self { address, state, acceptor: Some(acceptor) }
    }

    pub fn url(&self) -> String {
        format!("http://{}/push?token=secret", self.address)
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state.requests.lock().unwrap().clone()
    }

    pub fn count(&self) -> usize {
        self.state.requests.lock().unwrap().len()
    }

    pub fn texts(&self) -> Vec<String> {
        self.requests().iter().map(Request::text).collect()
    }

    pub fn connections(&self) -> usize {
        self.state.connections.load(Ordering::SeqCst)
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        self.state.is_closed.store(true, Ordering::SeqCst);
        TcpStream::connect(self.address).unwrap();
        self.acceptor.take().unwrap().join().unwrap();
    }
}

fn converse(state: &State, stream: TcpStream) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let line = lines.next()?;
        let split = |line: String| line.split_once(": ").map(|(key, value)| (key.to_owned(), value.to_owned()));
        let mut request = Request { line, headers: lines.map(split).collect::<Option<_>>()?, body: Vec::new() };
        request.body = vec![0; request.header("content-length").first()?.parse().ok()?];
        reader.read_exact(&mut request.body).ok()?;
        state.requests.lock().unwrap().push(request.clone());
        let status = (state.answer)(&request)?;
        let response = format!("HTTP/1.1 {status} Status\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n");
        reader.get_mut().write_all(response.as_bytes()).ok()?;
    }
}

/// Keeps an endpoint from answering until the test lets it.
#[derive(Clone, Default)]
pub struct Gate(Arc<std::sync::OnceLock<()>>);

impl Gate {
    pub fn endpoint(&self) -> Endpoint {
        let gate = self.clone();
        Endpoint::answering(move |_| Some(gate.0.wait()).map(|()| 204))
    }

    pub fn open(&self) {
        self.0.get_or_init(|| ());
    }
}
