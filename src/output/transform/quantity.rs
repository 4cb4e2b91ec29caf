//! The transforms of numbers.

use super::{Arguments, Function, or_undefined, pure};
use crate::output::datum::Datum;
use crate::output::error::Result;
use crate::output::number;

const SIZE_UNITS: [&str; 6] = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB"];

pub fn float(arguments: &mut Arguments) -> Result<Function> {
    let precision = arguments.count("precision", 6)?;
    let parse = |spec: &str| {
        let letter = spec.parse().ok().filter(|&letter| number::convert(0.0, 0, letter).is_some());
        letter.ok_or_else(|| arguments.error("takes e, f, g or % as spec"))
    };
    let conversion = arguments.get("spec").map(parse).transpose()?;
    or_undefined(arguments, move |value| {
        let value = value.to_f64()?;
        let text = conversion.and_then(|letter| number::convert(value, precision, letter));
        Some(text.unwrap_or_else(|| number::short(value, precision)).into())
    })
}

pub fn size(arguments: &mut Arguments) -> Result<Function> {
    let (zero, precision) = (arguments.text("zero", "0"), arguments.count("precision", 1)?);
    let least: f64 = arguments.number("min", 0.0)?;
    let factor = |text: &str| text.parse().ok().filter(|&factor| factor != 0.0).or_else(|| bytes_in(text));
    let unit_in = arguments.get("units_in").and_then(factor).unwrap_or(1.0);
    let unit_out = arguments.get("units_out").and_then(bytes_in);
    pure(move |value| {
        if !value.is_truthy() {
            return zero.as_str().into();
        }
        let given = value.to_f64().unwrap_or(0.0);
        let bytes = given.max(least) * unit_in;
        if let Some(unit) = unit_out {
            return format!("{:.precision$}", bytes / unit).into();
        }
        let power = (0..5).find(|&power| bytes < 1024_f64.powi(power + 1)).unwrap_or(5);
        let size = bytes / 1024_f64.powi(power);
        let precision = if size.fract() == 0.0 { 0 } else { precision };
        format!("{}{size:.precision$} {}", if given < least { "< " } else { "" }, SIZE_UNITS[power as usize]).into()
    })
}

/// The size of a unit such as `M` or `GiB`.
fn bytes_in(unit: &str) -> Option<f64> {
    "KMGTP".find(unit.chars().next()?.to_ascii_uppercase()).map(|at| 1024_f64.powi(at as i32 + 1))
}

pub fn resolution(arguments: &mut Arguments) -> Result<Function> {
    const AXES: [[&str; 2]; 5] =
        [["width", "height"], ["screenx", "screeny"], ["col", "row"], ["col", "line"], ["x", "y"]];
    let transpose = arguments.flag("transpose", false);
    or_undefined(arguments, move |value| {
        let Datum::Map(entries) = value else { return None };
        let along = |axis: &str| Some(entries.iter().find(|(key, _)| key.to_lowercase().contains(axis))?.1.text());
        let (x, y) = AXES.iter().find_map(|[x, y]| along(x).zip(along(y)))?;
        Some(if transpose { format!("{y} x {x}") } else { format!("{x} x {y}") }.into())
    })
}
