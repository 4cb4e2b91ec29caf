//! Reads and writes the Protocol Buffers wire format in place, for callers that need no decoded message.

/// One value as it lies on the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Payload<'a> {
    Varint(u64),
    Fixed64,
    Delimited(&'a [u8]),
    StartGroup,
    EndGroup,
    Fixed32,
}

const MAX_FIELD_NUMBER: u64 = (1 << 29) - 1;

/// Reads a field's number and value from the front of `input`. `None` if they are cut short or malformed.
#[inline]
pub fn field<'a>(input: &mut &'a [u8]) -> Option<(u32, Payload<'a>)> {
    let key = varint(input)?;
    let number = Some(key >> 3).filter(|number| (1..=MAX_FIELD_NUMBER).contains(number))?;
    let payload = match key & 7 {
        0 => Payload::Varint(varint(input)?),
        1 => input.split_off(..8).map(|_| Payload::Fixed64)?,
        2 => {
            let length = usize::try_from(varint(input)?).ok()?;
            Payload::Delimited(input.split_off(..length)?)
        }
        3 => Payload::StartGroup,
        4 => Payload::EndGroup,
        5 => input.split_off(..4).map(|_| Payload::Fixed32)?,
        _ => return None,
    };
    Some((number as u32, payload))
}

/// The fields of a message that is known to be well formed.
pub fn fields(mut message: &[u8]) -> impl Iterator<Item = (u32, Payload<'_>)> {
    std::iter::from_fn(move || field(&mut message))
}

/// Every string, bytes or message value of one field of a well-formed message.
pub fn delimited(message: &[u8], number: u32) -> impl Iterator<Item = &[u8]> {
    fields(message).filter_map(move |field| match field {
        (found, Payload::Delimited(bytes)) if found == number => Some(bytes),
        _ => None,
    })
}

/// Reads up to ten bytes of seven bits each, lowest first. Avro spells its integers this way too.
#[inline]
pub fn varint(input: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for shift in (0..64).step_by(7) {
        let byte = input.split_off_first()?;
        value |= u64::from(byte & 0x7f) << shift;
        if byte & 0x80 == 0 {
            return Some(value);
        }
    }
    None
}

#[inline]
pub fn put_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

#[inline]
pub fn put_number(out: &mut Vec<u8>, number: u32, value: usize) {
    put_varint(out, u64::from(number) << 3);
    put_varint(out, value as u64);
}

/// Begins a string, bytes or message field, whose `length` bytes the caller appends.
#[inline]
pub fn put_header(out: &mut Vec<u8>, number: u32, length: usize) {
    put_varint(out, u64::from(number) << 3 | 2);
    put_varint(out, length as u64);
}

#[inline]
pub fn put_delimited(out: &mut Vec<u8>, number: u32, value: &[u8]) {
    put_header(out, number, value.len());
    out.extend_from_slice(value);
}

/// The size of a field with a number below 16 and a value of `length` bytes.
#[inline]
pub fn delimited_len(length: usize) -> usize {
    1 + prost::length_delimiter_len(length) + length
}
