//! Reads Avro's binary encoding, in time proportional to the message whatever its counts and lengths claim.

use super::{Listed, Output, Type, TypeId, Value};
use crate::broker::schemas::mismatch::Mismatch;
use crate::model::wire;

const MAX_DEPTH: usize = 200;

// A null or an empty record takes no bytes, so a few bytes can stand for endlessly many values.
const MAX_VALUES: usize = 100_000;
const MORE_VALUES_PER_BYTE: usize = 8;

pub fn read<O: Output>(types: &[Type], root: TypeId, data: &[u8]) -> Result<O, Mismatch> {
    let mut reader = Reader {
        types,
        input: data,
        values_left: MAX_VALUES + MORE_VALUES_PER_BYTE * data.len(),
        bytes_left: O::MAX_BYTES,
    };
    let value = reader.value(root, 0)?;
    match reader.input.len() {
        0 => Ok(value),
        extra => Err(Mismatch::new(format!("The message has {extra} more bytes after its value"))),
    }
}

struct Reader<'a> {
    types: &'a [Type],
    input: &'a [u8],
    values_left: usize,
    /// How much more memory the output may take.
    bytes_left: usize,
}

impl<'a> Reader<'a> {
    fn value<O: Output>(&mut self, of: TypeId, depth: usize) -> Result<O, Mismatch> {
        if depth > MAX_DEPTH {
            return Err(Mismatch::new(format!("The message is nested more than {MAX_DEPTH} deep")));
        }
        let too_many = || Mismatch::new("The message stands for too many values for its size");
        self.values_left = self.values_left.checked_sub(1).ok_or_else(too_many)?;
        self.count_bytes(size_of::<(O::Key, O)>())?;
        match &self.types[of] {
            Type::Array(item) => {
                let item = |reader: &mut Self, index| reader.value(*item, depth + 1).map_err(|why| why.in_item(index));
                self.blocks(item).map(O::array)
            }
            Type::Map(of) => self.blocks(|reader, _| reader.member(None, *of, depth)).map(O::map),
            Type::Record(_, fields) => {
                let fields = fields.items.iter().map(|(name, field)| self.member(Some(name), field.of, depth));
                fields.collect::<Result<_, _>>().map(O::record)
            }
            Type::Union(branches) => {
                let (index, (_, branch)) = self.choice("union", branches)?;
                Ok(O::union(index, self.value(*branch, depth + 1)?))
            }
            leaf => self.leaf(leaf),
        }
    }

    /// A record's field, or a map's entry, whose key comes first in the message.
    fn member<O: Output>(&mut self, name: Option<&str>, of: TypeId, depth: usize) -> Result<(O::Key, O), Mismatch> {
        let name = name.map_or_else(|| self.string(), Ok)?;
        self.count_bytes(name.len())?;
        Ok((O::key(name), self.value(of, depth + 1).map_err(|why| why.in_field(name))?))
    }

    fn leaf<O: Output>(&mut self, of: &'a Type) -> Result<O, Mismatch> {
        match of {
            Type::Boolean => match self.bytes_of()? {
                [flag @ (0 | 1)] => Ok(O::leaf(|| Value::Boolean(flag == 1))),
                [other] => Err(Mismatch::new(format!("Invalid value for a boolean: {other}"))),
            },
            Type::Int => {
                let long = self.long()?;
                let int =
                    long.try_into().map_err(|_| Mismatch::new(format!("Value out of range for an int: {long}")))?;
                Ok(O::leaf(|| Value::Int(int)))
            }
            Type::Long => self.long().map(|long| O::leaf(|| Value::Long(long))),
            Type::Float => self.bytes_of().map(|bytes| O::leaf(|| Value::Float(f32::from_le_bytes(bytes)))),
            Type::Double => self.bytes_of().map(|bytes| O::leaf(|| Value::Double(f64::from_le_bytes(bytes)))),
            Type::Bytes => self.counted().map(|bytes| O::leaf(|| Value::Bytes(bytes.to_vec()))),
            Type::String => self.string().map(|text| O::leaf(|| Value::String(text.to_owned()))),
            Type::Fixed(_, size) => self.take(*size).map(|bytes| O::leaf(|| Value::Fixed(bytes.to_vec()))),
            Type::Enum { symbols, .. } => {
                let (index, (symbol, ())) = self.choice("enum", symbols)?;
                self.count_bytes(symbol.len())?;
                Ok(O::leaf(|| Value::Enum(index, symbol.clone())))
            }
            _ => Ok(O::leaf(|| Value::Null)),
        }
    }

    /// Each value repeats a name from the schema, so the output can be far larger than the message.
    fn count_bytes(&mut self, bytes: usize) -> Result<(), Mismatch> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(Mismatch::too_large_to_export)?;
        Ok(())
    }

    fn blocks<T>(&mut self, item: impl Fn(&mut Self, usize) -> Result<T, Mismatch>) -> Result<Vec<T>, Mismatch> {
        let mut items = Vec::new();
        loop {
            let count = self.long()?;
            if count == 0 {
                return Ok(items);
            }
            if count < 0 {
                // The block's size in bytes, for readers that skip it.
                self.long()?;
            }
            for _ in 0..count.unsigned_abs() {
                items.push(item(self, items.len())?);
            }
        }
    }

    fn choice<T>(&mut self, what: &str, among: &'a Listed<T>) -> Result<(usize, &'a (String, T)), Mismatch> {
        let index = self.long()?;
        let chosen = usize::try_from(index).ok().and_then(|index| Some((index, among.items.get(index)?)));
        chosen.ok_or_else(|| Mismatch::new(format!("Invalid {what} index: {index}")))
    }

    fn long(&mut self) -> Result<i64, Mismatch> {
        // Protocol Buffers let bits past the 64th fall away, and Avro does not.
        let overflows = self
            .input
            .first_chunk::<10>()
            .is_some_and(|[nine @ .., tenth]| nine.iter().all(|byte| *byte >= 0x80) && *tenth > 1);
        let zigzag = wire::varint(&mut self.input)
            .filter(|_| !overflows)
            .ok_or_else(|| Mismatch::new("A number is cut short or too long"))?;
        Ok((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    fn string(&mut self) -> Result<&'a str, Mismatch> {
        str::from_utf8(self.counted()?).map_err(|_| Mismatch::new("A string is not UTF-8"))
    }

    fn counted(&mut self) -> Result<&'a [u8], Mismatch> {
        let length = self.long()?;
        self.take(length.try_into().map_err(|_| Mismatch::new(format!("Invalid length: {length}")))?)
    }

    fn bytes_of<const N: usize>(&mut self) -> Result<[u8; N], Mismatch> {
        self.take(N).map(|bytes| bytes.try_into().expect("N bytes were taken"))
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8], Mismatch> {
        let left = self.input.len();
        let short = || Mismatch::new(format!("A value needs {length} bytes, but the message has {left} left"));
        self.input.split_off(..length).ok_or_else(short)
    }
}
