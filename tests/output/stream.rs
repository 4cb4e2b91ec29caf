//! A list that is printed in parts reads as it does when it is printed whole.

use pubsub::output::{Options, Printer, Screen};
use serde_json::{Value, json};

use super::{now, piped, with_format};

/// The output, and in how many parts it came.
fn streamed(options: &Options, records: &[Value]) -> (String, usize) {
    let (printer, mut out, mut parts) = (Printer::new("yaml", options).unwrap(), Vec::new(), 1);
    let mut stream = printer.stream(now(), &Screen::default());
    for record in records {
        stream.push(record.clone());
        if stream.has_part() {
            stream.print_part(&mut out).unwrap();
            parts += 1;
        }
    }
    stream.finish(&mut out).unwrap();
    (String::from_utf8(out).unwrap(), parts)
}

fn records(count: usize) -> Vec<Value> {
    (0..count).map(|n| json!({ "n": n, "rest": n % 7, "tags": ["a", "b"] })).collect()
}

#[test]
fn every_format_gives_the_same_text() {
    let formats = "json yaml text list list[title=T] config csv(n,rest) value(n) table(n) table(n,rest:sort=1)";
    for (format, count) in formats.split(' ').flat_map(|format| [0, 1, 6, 20].map(|count| (format, count))) {
        let paged = Options { page_size: Some(3), ..with_format(format) };
        for options in [
            paged.clone(),
            Options { filter: Some("rest>1".into()), limit: Some(9), ..paged.clone() },
            Options { sort_by: vec!["~rest".into()], limit: Some(4), ..paged.clone() },
            Options { flatten: vec!["tags".into()], ..paged },
        ] {
            let whole = piped("yaml", &options, records(count).into()).unwrap();
            assert_eq!(streamed(&options, &records(count)).0, whole, "{count} records, {options:?}");
        }
    }
}

#[test]
fn a_long_list_comes_in_parts_unless_it_is_sorted() {
    assert_eq!(streamed(&with_format("json"), &records(2500)).1, 3);
    let sorted = Options { sort_by: vec!["~rest".into()], limit: Some(2), ..with_format("value(n)") };
    assert_eq!(streamed(&sorted, &records(2500)), ("6\n13\n".to_owned(), 1));
}
