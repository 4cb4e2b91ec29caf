//! Writes the parts from which Avro's binary encoding builds every value, and its container files too.

use super::wire;

pub fn put_long(out: &mut Vec<u8>, number: i64) {
    wire::put_varint(out, ((number << 1) ^ (number >> 63)).cast_unsigned());
}

/// A string is written the same way.
pub fn put_bytes(out: &mut Vec<u8>, bytes: impl AsRef<[u8]>) {
    put_long(out, bytes.as_ref().len() as i64);
    out.extend_from_slice(bytes.as_ref());
}

/// An array or a map: all the items as one block, and then the empty block that ends them.
pub fn put_items<T>(out: &mut Vec<u8>, items: impl ExactSizeIterator<Item = T>, put: impl Fn(&mut Vec<u8>, T)) {
    if items.len() > 0 {
        put_long(out, items.len() as i64);
        items.for_each(|item| put(out, item));
    }
    put_long(out, 0);
}
