//! Exact decimal numbers, and which of them `NUMERIC` and `BIGNUMERIC` hold.
//!
//! A number is kept as its digits, so that one of any length or exponent is checked in linear time.

use std::fmt;

use num_bigint::BigInt;

const OUT_OF_RANGE: &str = "the number is out of range";

/// A `BIGNUMERIC` is a scaled integer of this many bits, with its sign.
const MAX_BITS: u64 = 256;

/// The number `digits` × 10^`exponent`. Equal numbers have equal fields.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Decimal {
    is_negative: bool,
    /// Without leading or trailing zeros, and so empty for zero.
    digits: String,
    exponent: i64,
}

impl Decimal {
    /// Reads digits with an optional sign, point and exponent, between optional blanks.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let ((is_negative, mantissa), (is_exponent_negative, exponent)) = (signed(mantissa), signed(exponent));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let are_digits = [whole, fraction, exponent].iter().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        if !are_digits || exponent.is_empty() || whole.len() + fraction.len() == 0 {
            return None;
        }
        // An exponent beyond this is out of every range, whatever its exact value.
        let exponent = i64::from(exponent.parse().unwrap_or(u32::MAX));
        let exponent = if is_exponent_negative { -exponent } else { exponent };
        Some(Self::new(is_negative, &[whole, fraction].concat(), exponent - fraction.len() as i64))
    }

    /// The shortest decimal that stands for this float. `None` if that is not finite.
    pub fn of_float(number: f64) -> Option<Self> {
        Self::parse(&format!("{number:e}"))
    }

    /// The number `unscaled` × 10^-`scale`.
    pub fn of_scaled(unscaled: &BigInt, scale: u32) -> Result<Self, String> {
        // Printing takes quadratic time. The margin allows for a scale that adds nothing but zeros.
        if unscaled.bits() > 16 * MAX_BITS {
            return Err(OUT_OF_RANGE.to_owned());
        }
        let text = unscaled.to_string();
        let (is_negative, digits) = signed(&text);
        Ok(Self::new(is_negative, digits, -i64::from(scale)))
    }

    fn new(is_negative: bool, digits: &str, exponent: i64) -> Self {
        let trimmed = digits.trim_end_matches('0');
        if trimmed.is_empty() {
            return Self::default();
        }
        let exponent = exponent + (digits.len() - trimmed.len()) as i64;
        Self { is_negative, digits: trimmed.trim_start_matches('0').to_owned(), exponent }
    }

    /// How many significant digits it has.
    pub fn digit_count(&self) -> usize {
        self.digits.len()
    }

    /// How many digits it has before the point. This is negative if zeros follow the point.
    pub fn whole_digits(&self) -> i64 {
        self.digits.len() as i64 + self.exponent
    }

    pub fn to_integer(&self) -> Option<i64> {
        (self.exponent >= 0 && self.whole_digits() <= 19).then(|| self.to_string().parse().ok())?
    }
}

fn signed(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['+', '-']).unwrap_or(text))
}

/// Writes no exponent, so check the number's range first.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, digits) = (if self.is_negative { "-" } else { "" }, &self.digits);
        let zeros = |count: i64| "0".repeat(count.unsigned_abs() as usize);
        match self.whole_digits() {
            _ if digits.is_empty() => f.write_str("0"),
            _ if self.exponent >= 0 => write!(f, "{sign}{digits}{}", zeros(self.exponent)),
            whole @ 1.. => write!(f, "{sign}{}.{}", &digits[..whole as usize], &digits[whole as usize..]),
            whole => write!(f, "{sign}0.{}{digits}", zeros(whole)),
        }
    }
}

/// The numbers that a column takes.
#[derive(Debug, Clone, Copy)]
pub struct Precision {
    whole_digits: usize,
    fraction_digits: usize,
    /// The scale of a number that comes as bytes, which a column's parameters do not change.
    encoded_scale: u32,
}

impl Precision {
    pub const NUMERIC: Self = Self { whole_digits: 29, fraction_digits: 9, encoded_scale: 9 };
    pub const BIGNUMERIC: Self = Self { whole_digits: 39, fraction_digits: 38, encoded_scale: 38 };

    /// Narrows this by the parameters of a type such as `NUMERIC(10, 2)`.
    pub fn with(self, parameters: &[usize]) -> Result<Self, String> {
        let (precision, scale) = match *parameters {
            [] => return Ok(self),
            [precision] => (precision, 0),
            [precision, scale] if scale <= precision => (precision, scale),
            _ => return Err("its parameters must be a precision and a scale that is no larger".to_owned()),
        };
        let (whole_digits, fraction_digits) =
            (self.whole_digits.min(precision - scale), self.fraction_digits.min(scale));
        Ok(Self { whole_digits, fraction_digits, ..self })
    }

    pub fn check(self, number: &Decimal) -> Result<(), String> {
        if -number.exponent > self.fraction_digits as i64 {
            return Err(format!("the number has more than {} digits after the point", self.fraction_digits));
        }
        if number.whole_digits() > self.whole_digits as i64 {
            return Err(OUT_OF_RANGE.to_owned());
        }
        // Only part of the numbers with 39 whole digits fit into the bits of a BIGNUMERIC.
        if number.whole_digits() == Self::BIGNUMERIC.whole_digits as i64 {
            let scaled = Decimal { exponent: number.exponent + i64::from(self.encoded_scale), ..number.clone() };
            let scaled: BigInt = scaled.to_string().parse().expect("the scaled number is whole");
            if scaled.to_signed_bytes_le().len() as u64 * 8 > MAX_BITS {
                return Err(OUT_OF_RANGE.to_owned());
            }
        }
        Ok(())
    }

    /// Reads BigQuery's own encoding: the scaled integer in little-endian two's complement.
    pub fn decode(self, bytes: &[u8]) -> Result<Decimal, String> {
        if bytes.is_empty() {
            return Err("an empty value is no number".to_owned());
        }
        Decimal::of_scaled(&BigInt::from_signed_bytes_le(bytes), self.encoded_scale)
    }
}
