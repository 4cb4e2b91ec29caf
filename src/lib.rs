//! Cloud Pub/Sub in one SQLite file.
//!
//! The library gives a Rust test a server of its own. Point a client library at its [address](TestServer::address), or
//! [call](TestServer::call) it directly.
//!
//! ```
//! use pubsub::{TestServer, local, pb};
//!
//! let server = TestServer::start()?;
//! let (topic, subscription) = ("projects/demo/topics/orders", "projects/demo/subscriptions/billing");
//! server.call(pb::Topic { name: topic.into(), ..Default::default() })?;
//! server.call(pb::Subscription { name: subscription.into(), topic: topic.into(), ..Default::default() })?;
//!
//! // The code under test would publish through its own client.
//! assert!(std::net::TcpStream::connect(server.address()).is_ok());
//! let message = pb::PubsubMessage { data: "hello".into(), ..Default::default() };
//! server.call(pb::PublishRequest { topic: topic.into(), messages: vec![message] })?;
//!
//! let stats = local::GetSubscriptionStatsRequest { subscription: subscription.into() };
//! assert_eq!(server.call(stats.clone())?.backlog, 1);
//!
//! // Eight days later, retention has dropped the message.
//! let duration = std::time::Duration::from_secs(8 * 24 * 3600).try_into()?;
//! server.call(local::AdvanceClockRequest { duration: Some(duration) })?;
//! assert_eq!(server.call(stats)?.backlog, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only what this page lists is stable. The hidden modules are public for the program and its tests, and
//! `docs/architecture.md` explains how they fit together.

// libFuzzer has its own `main`.
#![cfg_attr(all(test, fuzzing), no_main)]

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod broker;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod delivery;
#[doc(hidden)]
pub mod engine;
#[cfg(test)]
#[path = "../tests/fuzz/mod.rs"]
mod fuzz;
mod javascript;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod server;
mod shell;
mod store;
mod test_server;

#[doc(inline)]
pub use api::Rpc;
#[doc(inline)]
pub use model::{Code, Error, ErrorInfo, Result, iam, local, pb};
pub use test_server::TestServer;
