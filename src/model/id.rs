//! The IDs that the service hands out, and what they encode.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Error, wire};

/// A message's position in its topic's log, counted from 0.
pub type Seq = u64;

/// Sixteen digits: a base that belongs to the topic, plus the message's position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MessageId(u64);

impl MessageId {
    /// How many messages one topic can ever hold.
    pub const PER_TOPIC: u64 = 1_000_000_000_000;
    pub const DIGITS: usize = 16;

    pub fn new(topic: u64, seq: Seq) -> Self {
        // Bases repeat after 8,000 topics, which keeps every ID exact as a JavaScript number.
        Self((1000 + topic % 8000) * Self::PER_TOPIC + seq)
    }

    /// For a message that a transform dropped, whose publisher gets an ID all the same. No stored message has it.
    pub fn for_dropped() -> Self {
        Self(fastrand::u64(9000 * Self::PER_TOPIC..1 << f64::MANTISSA_DIGITS))
    }

    /// The position that this ID stands for in `topic`, if it is one of that topic's.
    pub fn seq_in(self, topic: u64) -> Option<Seq> {
        self.0.checked_sub(Self::new(topic, 0).0).filter(|&seq| seq < Self::PER_TOPIC)
    }

    /// Appends it as a field of an encoded message.
    pub fn put(self, out: &mut Vec<u8>, number: u32) {
        wire::put_delimited(out, number, itoa::Buffer::new().format(self.0).as_bytes());
    }
}

impl From<MessageId> for String {
    fn from(id: MessageId) -> Self {
        itoa::Buffer::new().format(id.0).to_owned()
    }
}

impl FromStr for MessageId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|_| Error::invalid(format!("A message ID is a number, not \"{text}\".")))
    }
}

const CHECK_PRIME: u64 = 65_521;

/// Names one delivery of one message: 24 URL-safe characters, the first always `R`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AckId {
    pub subscription: u64,
    pub seq: Seq,
    /// The number of the pull that made the delivery.
    pub serial: u64,
}

impl AckId {
    pub const LENGTH: usize = 24;
    const MARKER: u8 = 0x45;
    const SEQ_BITS: u32 = 40;
    const SERIAL_BITS: u32 = 48;

    pub fn to_text(self) -> [u8; Self::LENGTH] {
        let mut text = [0; Self::LENGTH];
        URL_SAFE_NO_PAD.encode_slice(self.to_bytes(), &mut text).expect("18 bytes make 24 characters");
        text
    }

    fn to_bytes(self) -> [u8; 18] {
        let packed = (u128::from(self.subscription) << Self::SEQ_BITS | u128::from(self.seq)) << Self::SERIAL_BITS
            | u128::from(self.serial);
        // The check keeps a mistyped ID from acking some other message.
        let check = ((packed >> 64) as u64 % CHECK_PRIME * 257 + packed as u64 % CHECK_PRIME) % CHECK_PRIME;
        let mut bytes = [0; 18];
        bytes[..16].copy_from_slice(&packed.to_be_bytes());
        bytes[0] = Self::MARKER;
        bytes[16..].copy_from_slice(&(check as u16).to_be_bytes());
        bytes
    }

    fn decode(text: &str) -> Option<Self> {
        let mut bytes = [0; 18];
        let length = URL_SAFE_NO_PAD.decode_slice(text, &mut bytes).ok()?;
        let packed = u128::from_be_bytes(*bytes.first_chunk()?);
        let field = |shift: u32, bits: u32| (packed >> shift) as u64 & ((1 << bits) - 1);
        let id = Self {
            subscription: field(Self::SEQ_BITS + Self::SERIAL_BITS, 32),
            seq: field(Self::SERIAL_BITS, Self::SEQ_BITS),
            serial: field(0, Self::SERIAL_BITS),
        };
        (length == bytes.len() && id.to_bytes() == bytes).then_some(id)
    }
}

impl From<AckId> for String {
    fn from(id: AckId) -> Self {
        String::from_utf8(id.to_text().into()).expect("base64 is ASCII")
    }
}

impl fmt::Display for AckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl FromStr for AckId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::decode(text)
            .ok_or_else(|| Error::invalid(format!("You have passed an invalid ack ID to the service (ack_id={text}).")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: AckId = AckId { subscription: 7, seq: 999_999_999_999, serial: 123_456 };

    #[test]
    fn an_ack_id_survives_its_text_form() {
        assert!(ID.to_string().starts_with('R'));
        assert_eq!(ID.to_string().parse(), Ok(ID));
    }

    #[test]
    fn a_mistyped_or_cut_ack_id_is_refused() {
        let text = ID.to_string();
        for at in 0..text.len() {
            let mut mistyped = text.clone();
            mistyped.replace_range(at..=at, if &text[at..=at] == "x" { "y" } else { "x" });
            assert!(mistyped.parse::<AckId>().is_err(), "{mistyped}");
            assert!(text[..at].parse::<AckId>().is_err());
        }
    }

    #[test]
    fn a_message_id_has_sixteen_digits_and_belongs_to_one_topic() {
        let id = MessageId::new(7999, MessageId::PER_TOPIC - 1);
        assert_eq!(String::from(id).len(), 16);
        assert_eq!(id.seq_in(7999), Some(MessageId::PER_TOPIC - 1));
        assert_eq!(id.seq_in(1), None);
    }
}
