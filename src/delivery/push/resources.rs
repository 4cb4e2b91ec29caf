//! What all push subscriptions share, so that endpoints which never answer cannot use up the process's files or memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use reqwest::Client;
use rustix::process::{Resource, getrlimit};
use tokio::sync::Semaphore;

use crate::engine::Budget;
use crate::model::locked;

const BUDGET_BYTES: usize = 64 << 20;
const MAX_OPEN_FILES: u64 = 10_240;
/// With more origins than this, the clients are made afresh.
const MAX_CLIENTS: usize = 256;

pub struct Resources {
    /// For the messages that are queued or on their way.
    pub budget: Budget,
    /// A subscription needs one of these to have a request on its way, and waits its turn for it.
    pub first_requests: Arc<Semaphore>,
    /// It needs one of these for each further request, and goes without if there is none.
    pub further_requests: Arc<Semaphore>,
    /// By origin, so that subscriptions with the same one share their idle connections.
    clients: Mutex<HashMap<String, Client>>,
}

impl Resources {
    pub fn new() -> Self {
        let files =
            getrlimit(Resource::Nofile).current.map_or(MAX_OPEN_FILES, |limit| limit.min(MAX_OPEN_FILES)) as usize;
        Self {
            budget: Budget::new(BUDGET_BYTES),
            first_requests: Arc::new(Semaphore::new(files / 3)),
            further_requests: Arc::new(Semaphore::new(files / 4)),
            clients: Mutex::default(),
        }
    }

    pub fn client<E>(&self, origin: &str, build: impl FnOnce() -> Result<Client, E>) -> Result<Client, E> {
        let mut clients = locked(&self.clients);
        if clients.len() >= MAX_CLIENTS {
            clients.clear();
        }
        if !clients.contains_key(origin) {
            clients.insert(origin.to_owned(), build()?);
        }
        Ok(clients[origin].clone())
    }
}
