//! The IDs that the service hands out, and what they encode.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Error, Time, wire};

/// A message's position in its topic's log, counted from 0.
pub type Seq = u64;

/// Sixteen digits: a base that belongs to the topic, plus the number that its [`Numbering`] gives the message.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MessageId(u64);

impl MessageId {
    /// How many messages one topic can ever hold.
    pub const PER_TOPIC: u64 = 1_000_000_000_000;
    pub const DIGITS: usize = 16;
    /// Bases repeat after this many topics, which keeps every ID exact as a JavaScript number.
    pub const BASES: u64 = 8000;

    pub fn new(topic: u64, number: u64) -> Self {
        Self((1000 + topic % Self::BASES) * Self::PER_TOPIC + number)
    }

    #[must_use]
    pub fn plus(self, count: u64) -> Self {
        Self(self.0 + count)
    }

    /// For a message that a transform dropped, whose publisher gets an ID all the same. No stored message has it.
    pub fn for_dropped() -> Self {
        Self(fastrand::u64(9000 * Self::PER_TOPIC..1 << f64::MANTISSA_DIGITS))
    }

    /// The number that this ID stands for in `topic`, if it is one of that topic's.
    pub fn number_in(self, topic: u64) -> Option<u64> {
        self.0.checked_sub(Self::new(topic, 0).0).filter(|&number| number < Self::PER_TOPIC)
    }

    /// Appends it as a field of an encoded message.
    pub fn put(self, out: &mut Vec<u8>, number: u32) {
        wire::put_delimited(out, number, itoa::Buffer::new().format(self.0).as_bytes());
    }
}

impl From<MessageId> for u64 {
    fn from(id: MessageId) -> Self {
        id.0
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

/// How a topic numbers its messages: by their sequence, except that a restore skips the numbers that it has undone.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Numbering {
    /// In order: the first sequence after each gap, and its number.
    gaps: Vec<(Seq, u64)>,
}

impl Numbering {
    pub fn number_of(&self, seq: Seq) -> u64 {
        self.gaps.iter().rfind(|(first, _)| *first <= seq).map_or(seq, |(first, number)| number + (seq - first))
    }

    /// `None` for a number that was skipped.
    pub fn seq_of(&self, number: u64) -> Option<Seq> {
        let gap = self.gaps.iter().rfind(|(_, first)| *first <= number);
        Some(gap.map_or(number, |(seq, first)| seq + (number - first))).filter(|&seq| self.number_of(seq) == number)
    }

    /// Gives `seq`, which is the end of the log, a number no lower than `number`.
    pub fn skip_to(&mut self, seq: Seq, number: u64) {
        if self.number_of(seq) < number {
            self.gaps.push((seq, number));
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut encoded = Vec::new();
        self.gaps.iter().flat_map(|&gap| <[u64; 2]>::from(gap)).for_each(|value| wire::put_varint(&mut encoded, value));
        encoded
    }

    pub fn decode(mut encoded: &[u8]) -> Self {
        let mut value = || wire::varint(&mut encoded).filter(|&value| value < MessageId::PER_TOPIC);
        Self { gaps: std::iter::from_fn(|| value().zip(value())).collect() }
    }
}

const CHECK_PRIME: u64 = 65_521;

/// Names one delivery of one message: 24 URL-safe characters, the first always `R`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AckId {
    pub subscription: u64,
    pub seq: Seq,
    /// Names the pull that made the delivery. Each pull of a subscription has a higher one than the last.
    pub serial: u64,
}

impl AckId {
    pub const LENGTH: usize = 24;
    const MARKER: u8 = 0x45;
    const SEQ_BITS: u32 = 40;
    const SERIAL_BITS: u32 = 48;

    /// The lowest serial for a pull at this time of the system's. Serials keep up with real time, so a store that is
    /// put back to an earlier state does not hand out the same ones again.
    pub fn serial_at(system: Time) -> u64 {
        const START_OF_2025: i64 = 1_735_689_600_000_000;
        const MICROS_PER_SERIAL: i64 = 16;
        ((system.micros() - START_OF_2025) / MICROS_PER_SERIAL).clamp(1, 1 << (Self::SERIAL_BITS - 1)).unsigned_abs()
    }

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
    fn numbers_skip_each_gap_and_lead_back_to_their_sequence() {
        let mut numbering = Numbering::default();
        numbering.skip_to(2, 5);
        numbering.skip_to(3, 4);
        numbering.skip_to(4, 8);
        numbering.skip_to(4, 9);
        assert_eq!(Numbering::decode(&numbering.encode()), numbering);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|seq| numbering.number_of(seq)), [0, 1, 5, 6, 9, 10]);
        let found: Vec<_> = (0..11).filter_map(|number| numbering.seq_of(number)).collect();
        assert_eq!(found, [0, 1, 2, 3, 4, 5]);
    }

    #[test]
    fn a_message_id_has_sixteen_digits_and_belongs_to_one_topic() {
        let id = MessageId::new(7999, MessageId::PER_TOPIC - 1);
        assert_eq!(String::from(id).len(), 16);
        assert_eq!(id.number_in(7999), Some(MessageId::PER_TOPIC - 1));
        assert_eq!(id.number_in(1), None);
    }
}
