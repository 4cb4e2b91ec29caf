//! The web console. Its pages are rendered here, call only [`Api`], and hold no rule.
//!
//! Every page lies directly under one folder and links to the others by relative addresses, so the console works below
//! any path. A GET only looks. The script keeps pages fresh by fetching them again, and renders nothing itself.

mod command;
mod context;
mod data;
mod forms;
mod http;
mod layout;
mod listing;
mod memory;
mod pages;
mod stats;
mod widgets;

use std::net::SocketAddr;
use std::sync::Arc;

use maud::Markup;
use tokio::sync::Semaphore;

use crate::api::Api;
use crate::model::Result;
pub use http::owns;
use layout::Page;
use memory::Memory;

/// How many pages are rendered at once. More wait, so the console never takes the threads that the API's callers need.
const MAX_RENDERING: usize = 4;
/// How many large forms are in memory at once.
const MAX_UPLOADS: usize = 2;

#[derive(Default)]
pub struct Options {
    /// The project to open on, if one was chosen.
    pub project: Option<String>,
    /// The file or server that is shown, for people.
    pub source: String,
    /// What a `pubsub` command needs to reach the same store.
    pub flags: Vec<String>,
    /// Whether the store is behind a server, whose calls can be listed.
    pub is_served: bool,
    /// A secret that every address must contain.
    pub key: Option<String>,
}

impl Options {
    pub fn of_server(mut address: SocketAddr, project: Option<String>) -> Self {
        if address.ip().is_unspecified() {
            address.set_ip(std::net::Ipv4Addr::LOCALHOST.into());
        }
        Self {
            project,
            source: address.to_string(),
            flags: vec![format!("--endpoint={address}")],
            is_served: true,
            key: None,
        }
    }

    /// The path of the first page.
    pub fn root(&self) -> String {
        self.key.as_ref().map_or_else(|| "/console/".to_owned(), |key| format!("/console/{key}/"))
    }
}

pub struct Console {
    options: Options,
    memory: Memory,
    rendering: Arc<Semaphore>,
    uploads: Semaphore,
}

impl Console {
    pub fn new(options: Options) -> Arc<Self> {
        let (rendering, uploads) = (Arc::new(Semaphore::new(MAX_RENDERING)), Semaphore::new(MAX_UPLOADS));
        Arc::new(Self { options, memory: Memory::default(), rendering, uploads })
    }
}

/// Gives a download's next part, or `None` at its end.
type Parts = Box<dyn FnMut(&Api) -> Result<Option<Vec<u8>>> + Send>;

enum Reply {
    Page(Page),
    /// A part of a page, for the script.
    Fragment(Markup),
    Redirect(String),
    Download {
        file_name: String,
        parts: Parts,
    },
}
