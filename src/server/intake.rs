//! Reads request bodies within a fixed amount of memory.
//!
//! A request takes its share before it is read and keeps it until it is answered. When none is left it waits, unread,
//! and when too many wait it is refused with a code that clients retry. Small, middling and large requests each have an
//! allowance of their own, so they never hold up one another.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use flate2::read::MultiGzDecoder;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::{Code, Error, Result};

/// The service's limit on an encoded request.
pub const MAX_REQUEST_BYTES: usize = 10 << 20;

/// The largest small request, and the largest middling one.
const SIZE_LIMITS: [usize; 2] = [32 << 10, 1 << 20];
const ALLOWANCE_BYTES: usize = 32 << 20;
const MAX_WAITING: usize = 256;
/// How long a caller may take to send a request that has its share.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// The most that deflate can shrink anything by.
const MAX_GZIP_RATIO: usize = 1032;

pub struct Intake([Allowance; SIZE_LIMITS.len() + 1]);

struct Allowance {
    bytes: Arc<Semaphore>,
    places_in_line: Semaphore,
}

/// What is known of a request before it is read.
#[derive(Clone, Copy)]
pub struct Announced {
    /// It is no longer than this on the wire.
    pub bytes: usize,
    pub is_gzipped: bool,
    /// The most that it may be, before and after decompression.
    pub limit: usize,
}

/// One request as it was sent.
pub struct Payload {
    bytes: Bytes,
    announced: Announced,
    _share: OwnedSemaphorePermit,
}

/// A request body that is being read.
pub struct Upload {
    body: Incoming,
    /// What has arrived and not been taken. A request that came in one piece is never copied.
    ready: Bytes,
    /// The same, while it is being put together from several pieces.
    gathered: BytesMut,
}

impl Intake {
    pub fn new() -> Self {
        let allowance = || Allowance {
            bytes: Arc::new(Semaphore::new(ALLOWANCE_BYTES)),
            places_in_line: Semaphore::new(MAX_WAITING),
        };
        Self(std::array::from_fn(|_| allowance()))
    }

    /// Reads the announced number of bytes, or fewer if the body ends first.
    pub async fn read(&self, upload: &mut Upload, announced: Announced) -> Result<Payload> {
        let Announced { bytes, is_gzipped, limit } = announced;
        if bytes > limit {
            return Err(too_large());
        }
        let unpacked = if is_gzipped { limit.min(bytes.saturating_mul(MAX_GZIP_RATIO)) } else { bytes };
        let share = self.0[SIZE_LIMITS.partition_point(|&limit| limit < unpacked)].take(unpacked).await?;
        let stalled = |_| Error::new(Code::DeadlineExceeded, "The request took too long to arrive.");
        tokio::time::timeout(UPLOAD_TIMEOUT, upload.peek(bytes)).await.map_err(stalled)??;
        Ok(Payload { bytes: upload.take(bytes), announced, _share: share })
    }
}

impl Allowance {
    async fn take(&self, bytes: usize) -> Result<OwnedSemaphorePermit> {
        let busy = || Error::new(Code::ResourceExhausted, "Too many requests are in progress. Try again.");
        let _place = self.places_in_line.try_acquire().map_err(|_| busy())?;
        Arc::clone(&self.bytes).acquire_many_owned(bytes as u32).await.map_err(|_| busy())
    }
}

impl Payload {
    pub fn wire_bytes(&self) -> usize {
        self.bytes.len()
    }

    /// The request, unless it is compressed.
    pub fn plain(&self) -> Option<&[u8]> {
        (!self.announced.is_gzipped).then_some(&self.bytes)
    }

    /// Its size, if that is known without decompressing it.
    pub fn plain_bytes(&self) -> Option<usize> {
        self.plain().map(<[u8]>::len)
    }

    /// The request itself, decompressed if need be.
    pub fn contents(&self) -> Result<Bytes> {
        let Announced { is_gzipped, limit, .. } = self.announced;
        if !is_gzipped || self.bytes.is_empty() {
            return Ok(self.bytes.clone());
        }
        let mut contents = Vec::new();
        match MultiGzDecoder::new(&*self.bytes).take(limit as u64 + 1).read_to_end(&mut contents) {
            Ok(length) if length > limit => Err(too_large()),
            Ok(_) => Ok(contents.into()),
            Err(error) => Err(Error::invalid(format!("The request is not valid gzip: {error}."))),
        }
    }
}

impl Upload {
    pub fn new(body: Incoming) -> Self {
        Self { body, ready: Bytes::new(), gathered: BytesMut::new() }
    }

    /// How much is left, if the caller has said.
    pub fn declared_bytes(&self) -> Option<usize> {
        self.body
            .size_hint()
            .exact()
            .map(|unread| (self.ready.len() + self.gathered.len()).saturating_add(unread as usize))
    }

    /// The next `wanted` bytes, or fewer if the body ends first. They stay unread. Cancelling loses nothing.
    pub async fn peek(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.ready.len() + self.gathered.len() < wanted
            && let Some(frame) = self.body.frame().await
        {
            let frame =
                frame.map_err(|error| Error::new(Code::Cancelled, format!("The request broke off: {error}")))?;
            let data = frame.into_data().unwrap_or_default();
            if self.ready.is_empty() && self.gathered.is_empty() {
                self.ready = data;
            } else {
                self.gathered.reserve(wanted - self.gathered.len());
                self.gathered.extend_from_slice(&std::mem::take(&mut self.ready));
                self.gathered.extend_from_slice(&data);
            }
        }
        if !self.gathered.is_empty() {
            self.ready = std::mem::take(&mut self.gathered).freeze();
        }
        Ok(&self.ready[..wanted.min(self.ready.len())])
    }

    /// Takes up to `wanted` of the bytes that have been peeked at.
    pub fn take(&mut self, wanted: usize) -> Bytes {
        // A long-lived stream must not keep the buffer of its largest request.
        if wanted < self.ready.len() { self.ready.split_to(wanted) } else { std::mem::take(&mut self.ready) }
    }

    /// Throws the rest away, for a while. Most HTTP/1 clients read no answer until they have sent everything.
    pub async fn discard(mut self) {
        _ = tokio::time::timeout(UPLOAD_TIMEOUT / 10, async { while let Some(Ok(_)) = self.body.frame().await {} })
            .await;
    }
}

/// Whether a `grpc-encoding` or `Content-Encoding` header says gzip.
pub fn is_gzip(encoding: Option<&hyper::header::HeaderValue>) -> Result<bool> {
    match encoding.map(|name| name.as_bytes()) {
        None | Some(b"identity") => Ok(false),
        Some(b"gzip") => Ok(true),
        Some(other) => Err(Error::new(
            Code::Unimplemented,
            format!("The compression {} is not supported. Use gzip or none.", other.escape_ascii()),
        )),
    }
}

pub fn too_large() -> Error {
    Error::payload_over(MAX_REQUEST_BYTES)
}
