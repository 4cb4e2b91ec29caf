//! Why a message does not fit a schema, and in which field.

use std::fmt;

use bytes::BufMut;
use serde_json::de::StrRead;
use serde_path_to_error::{Segment, Track};

/// Names and keys come from the message, which may be huge.
const MAX_SHOWN_CHARS: usize = 300;

/// Boxed, to keep the results of the validators' inner loops small.
#[derive(Debug)]
pub struct Mismatch(Box<Details>);

#[derive(Debug)]
struct Details {
    why: String,
    /// Innermost first.
    steps: Vec<String>,
}

impl Mismatch {
    #[cold]
    pub fn new(why: impl fmt::Display) -> Self {
        Self(Box::new(Details { why: shortened(&why.to_string()), steps: Vec::new() }))
    }

    pub fn too_large_to_export() -> Self {
        Self::new("The message is too large to export once its names are spelled out")
    }

    #[cold]
    pub fn in_field(mut self, name: &str) -> Self {
        self.0.steps.push(format!(".{}", shortened(name)));
        self
    }

    #[cold]
    pub fn in_item(mut self, index: usize) -> Self {
        self.0.steps.push(format!("[{index}]"));
        self
    }

    /// A sentence, without its full stop.
    pub fn why(&self) -> &str {
        &self.0.why
    }

    /// A path such as `items[2].price`, unless the message as a whole is at fault.
    pub fn field(&self) -> Option<String> {
        let path: String = self.0.steps.iter().rev().map(String::as_str).collect();
        (!path.is_empty()).then(|| shortened(path.trim_start_matches('.')))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.why())?;
        self.field().map_or(Ok(()), |field| write!(f, " (field {field})"))
    }
}

pub fn shortened(text: &str) -> String {
    text.char_indices().nth(MAX_SHOWN_CHARS).map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// Reads one JSON value under a schema.
pub trait JsonReader: Copy {
    type Output;

    fn read<'de, D: serde::Deserializer<'de>>(self, input: D) -> Result<Self::Output, D::Error>;
}

/// Reads a whole message. Keeping track of the field is slow, so only a second pass over a bad message does it.
pub fn read_json<R: JsonReader>(data: &[u8], reader: R) -> Result<R::Output, Mismatch> {
    let text = str::from_utf8(data).map_err(|_| Mismatch::new("The message is not UTF-8 text"))?;
    let start = || serde_json::Deserializer::new(StrRead::new(text));
    let mut input = start();
    reader.read(&mut input).and_then(|output| input.end().map(|()| output)).map_err(|error| {
        let mut track = Track::new();
        drop(reader.read(serde_path_to_error::Deserializer::new(&mut start(), &mut track)));
        track.path().iter().rev().fold(cause(&error), |mismatch, step| match step {
            Segment::Seq { index } => mismatch.in_item(*index),
            Segment::Map { key } => mismatch.in_field(key),
            _ => mismatch,
        })
    })
}

/// Writes a whole message, unless its names would make it huge.
pub fn write_json(value: &impl serde::Serialize) -> Result<Vec<u8>, Mismatch> {
    const MAX_BYTES: usize = 32 << 20;
    let mut out = Vec::new().limit(MAX_BYTES).writer();
    match serde_json::to_writer(&mut out, value) {
        Ok(()) => Ok(out.into_inner().into_inner()),
        Err(error) if error.is_io() => Err(Mismatch::new("The message is too large once its names are spelled out")),
        Err(error) => Err(Mismatch::new(error)),
    }
}

fn cause(error: &serde_json::Error) -> Mismatch {
    if !error.is_data() {
        return Mismatch::new(format!("Tried to parse invalid JSON: {error}"));
    }
    let text = error.to_string();
    Mismatch::new(text.rsplit_once(" at line ").map_or(text.as_str(), |(why, _position)| why))
}
