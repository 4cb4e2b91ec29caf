//! Floats as gcloud prints them.

/// Every digit that tells the number from its neighbours: `0.1`, `10.0`, `1e+16`.
pub fn exact(value: f64) -> String {
    with_signed_exponent(&format!("{value:?}"))
}

/// At most `digits` significant digits and always a point or an exponent; no exponent below a billion.
pub fn short(value: f64, digits: usize) -> String {
    let text = significant(value, digits, digits.max(1) - 1);
    if text.contains("e+0") && !text.ends_with('9') {
        format!("{value:.1}")
    } else if text.contains(['.', 'e', 'n']) {
        text
    } else {
        text + ".0"
    }
}

/// One of C's conversions `e`, `f` and `g`, or `%`. `None` for any other letter.
pub fn convert(value: f64, precision: usize, conversion: char) -> Option<String> {
    Some(match conversion {
        'e' => with_signed_exponent(&format!("{value:.precision$e}")),
        'f' => format!("{value:.precision$}"),
        'g' | 'n' => significant(value, precision, precision.max(1)),
        '%' => format!("{:.precision$}%", value * 100.0),
        'E' | 'F' | 'G' => convert(value, precision, conversion.to_ascii_lowercase())?.to_uppercase(),
        _ => return None,
    })
}

pub fn without_trailing_zeros(digits: &str) -> &str {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }
}

/// Rounded to `digits`, with an exponent if that would be below -4 or reach `exponent_from`.
fn significant(value: f64, digits: usize, exponent_from: usize) -> String {
    let decimals = digits.max(1) - 1;
    let scientific = format!("{value:.decimals$e}");
    let Some((mantissa, exponent)) = scientific.split_once('e') else { return scientific.to_lowercase() };
    let exponent: isize = exponent.parse().expect("an exponent is a whole number");
    if (-4..exponent_from as isize).contains(&exponent) {
        without_trailing_zeros(&format!("{value:.*}", decimals.saturating_add_signed(-exponent))).to_owned()
    } else {
        with_signed_exponent(&format!("{}e{exponent}", without_trailing_zeros(mantissa)))
    }
}

fn with_signed_exponent(text: &str) -> String {
    match text.split_once('e').and_then(|(mantissa, exponent)| Some((mantissa, exponent.parse::<i32>().ok()?))) {
        Some((mantissa, exponent)) => format!("{mantissa}e{exponent:+03}"),
        None => text.to_lowercase(),
    }
}
