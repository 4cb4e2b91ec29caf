//! The form of a chunk's two blobs: a list of fields, each a varint length and that many bytes.
//!
//! A blob is stored compressed where that pays, since SQLite writes every byte twice and messages of one publish tend
//! to be alike. It is then [`MARK`], the plain size in four bytes, and an LZ4 block.

use std::ops::Range;

use lz4_flex::block;

use crate::model::wire;

/// No plain blob starts like this: it is the varint 0 in two bytes, and we write that in one.
const MARK: [u8; 2] = [0x80, 0];
/// A smaller blob shares its page with others, so the disk would see no difference.
const MIN_COMPRESSED_BYTES: usize = 4096;
const SAMPLE_BYTES: usize = 64 << 10;
/// Far above any chunk, so that a damaged size cannot exhaust the memory.
const MAX_PLAIN_BYTES: usize = 64 << 20;

pub(super) fn push_field(blob: &mut Vec<u8>, field: &[u8]) {
    wire::put_varint(blob, field.len() as u64);
    blob.extend_from_slice(field);
}

/// What [`push_field`] appends ahead of the field itself.
pub(super) fn field_head(field: &[u8]) -> Vec<u8> {
    let mut head = Vec::new();
    wire::put_varint(&mut head, field.len() as u64);
    head
}

/// How much [`push_field`] appends.
pub(super) fn field_size(field: &[u8]) -> usize {
    prost::length_delimiter_len(field.len()) + field.len()
}

/// The fields, up to the first damaged one.
pub(super) fn fields(mut blob: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = usize::try_from(wire::varint(&mut blob)?).ok()?;
        blob.split_off(..length)
    })
}

/// Where each of [`fields`] lies.
pub(super) fn places(blob: &[u8]) -> impl Iterator<Item = Range<usize>> {
    fields(blob).map(|field| {
        let start = field.as_ptr().addr() - blob.as_ptr().addr();
        start..start + field.len()
    })
}

pub(super) fn to_stored(plain: Vec<u8>) -> Vec<u8> {
    if !may_compress(&plain) {
        return plain;
    }
    let compressed = block::compress_prepend_size(&plain);
    if saves_an_eighth(&plain, &compressed) { [&MARK[..], &compressed].concat() } else { plain }
}

/// Judges a long text by its middle, which spares trying all of one that is compressed already.
pub(super) fn may_compress(plain: &[u8]) -> bool {
    if plain.len() <= 2 * SAMPLE_BYTES {
        return plain.len() >= MIN_COMPRESSED_BYTES;
    }
    let sample = &plain[plain.len() / 2..][..SAMPLE_BYTES];
    saves_an_eighth(sample, &block::compress(sample))
}

fn saves_an_eighth(plain: &[u8], compressed: &[u8]) -> bool {
    compressed.len() <= plain.len() / 8 * 7
}

/// `None` if it is damaged.
pub(super) fn from_stored(stored: Vec<u8>) -> Option<Vec<u8>> {
    let Some(compressed) = stored.strip_prefix(&MARK) else { return Some(stored) };
    let (size, block) = block::uncompressed_size(compressed).ok().filter(|&(size, _)| size <= MAX_PLAIN_BYTES)?;
    let mut plain = vec![0; size];
    (block::decompress_into(block, &mut plain).ok()? == size).then_some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_of(field: &[u8]) -> Vec<u8> {
        let mut blob = Vec::new();
        push_field(&mut blob, field);
        blob
    }

    #[test]
    fn text_is_stored_smaller_and_noise_as_it_is() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise = list_of(&std::iter::repeat_with(|| random.u8(..)).take(9000).collect::<Vec<_>>());
        let text = list_of(&br#"{"status":"paid"}"#.repeat(500));
        assert_eq!(to_stored(noise.clone()), noise);
        assert!(to_stored(text.clone()).len() < text.len() / 10);
        assert_eq!(from_stored(to_stored(text.clone())), Some(text));
    }

    #[test]
    fn no_plain_list_is_taken_for_a_compressed_one() {
        for length in [0, 1, 127, 128, 256, 16_384] {
            let plain = list_of(&vec![0; length]);
            assert_eq!(from_stored(plain.clone()), Some(plain));
        }
    }

    #[test]
    fn a_compressed_blob_that_is_cut_or_claims_a_wrong_size_is_damaged() {
        let stored = to_stored(list_of(&[7; 9000]));
        assert!((MARK.len()..stored.len()).all(|cut| from_stored(stored[..cut].to_vec()).is_none()));
        for size in [0, 9003, u32::MAX] {
            assert_eq!(from_stored([&MARK[..], &size.to_le_bytes(), &stored[6..]].concat()), None);
        }
    }
}
