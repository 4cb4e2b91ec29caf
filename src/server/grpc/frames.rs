//! gRPC's framing: each message follows a byte that says whether it is compressed, and its length.
//!
//! It is done here and not by tonic, so that a request's length is known before any memory is spent on it, and so that
//! messages are decoded and encoded off the thread that moves bytes.

use crate::model::{Error, Result};
use crate::server::Request;
use crate::server::intake::{self, Announced, Intake, MAX_REQUEST_BYTES, Payload, Upload};

const HEADER_BYTES: usize = 5;

/// The messages of one call.
pub struct Frames {
    upload: Upload,
    may_be_gzipped: bool,
}

impl Frames {
    pub fn of(request: Request) -> Result<Self> {
        let may_be_gzipped = intake::is_gzip(request.headers().get("grpc-encoding"))?;
        Ok(Self { upload: Upload::new(request.into_body()), may_be_gzipped })
    }

    pub async fn first(&mut self, intake: &Intake) -> Result<Payload> {
        self.next(intake).await?.ok_or_else(|| Error::invalid("The call has no request message."))
    }

    pub async fn next(&mut self, intake: &Intake) -> Result<Option<Payload>> {
        let cut_short = || Error::invalid("The request message is cut short.");
        let (is_gzipped, length) = match *self.upload.peek(HEADER_BYTES).await? {
            [] => return Ok(None),
            [0, a, b, c, d] => (false, [a, b, c, d]),
            [1, a, b, c, d] if self.may_be_gzipped => (true, [a, b, c, d]),
            [_, _, _, _, _] => return Err(Error::invalid("The request message has an unannounced compression.")),
            _ => return Err(cut_short()),
        };
        self.upload.take(HEADER_BYTES);
        let bytes = u32::from_be_bytes(length) as usize;
        let payload = intake.read(&mut self.upload, Announced { bytes, is_gzipped, limit: MAX_REQUEST_BYTES }).await?;
        if payload.wire_bytes() < bytes { Err(cut_short()) } else { Ok(Some(payload)) }
    }
}

/// The frame of a message of about `length` bytes, which `fill` appends.
pub fn write(length: usize, fill: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut frame = Vec::with_capacity(HEADER_BYTES + length);
    frame.resize(HEADER_BYTES, 0);
    fill(&mut frame);
    let length = (frame.len() - HEADER_BYTES) as u32;
    frame[1..HEADER_BYTES].copy_from_slice(&length.to_be_bytes());
    frame
}
