//! `--flatten` and `--sort-by`, which change the list of resources before a format sees it.

use std::cmp::Ordering;
use std::mem::take;

use super::datum::Datum;
use super::error::Result;
use super::key::{Key, Step};

/// The lists that a `--flatten` key spreads, outermost first: `a[].b` spreads `a`, then `a.b`.
pub fn flatten_keys(text: &str) -> Result<Vec<Key>> {
    let steps = Key::parse(text)?.0;
    let mut path = Vec::new();
    let keys = steps.split_inclusive(|step| *step == Step::Each).map(|part| {
        path.extend(part.iter().filter(|step| **step != Step::Each).cloned());
        Key(path.clone())
    });
    Ok(keys.collect())
}

/// A copy of `resource` for each item of the list at `key`, with the item in the list's place. As in gcloud, a value
/// that is not a list replaces the resource.
pub fn flatten(mut resource: Datum, key: &Key) -> Vec<Datum> {
    match key.get_mut(&mut resource).map(take) {
        Some(Datum::List(items)) => {
            let with_item = |item| {
                let mut copy = resource.clone();
                *key.get_mut(&mut copy).expect("the copy has the place that the list was taken from") = item;
                copy
            };
            items.into_iter().map(with_item).collect()
        }
        Some(value) => vec![value],
        None => vec![key.get(&resource).into_owned()],
    }
}

/// A `--sort-by` key, and whether a `~` reverses it. A list is sorted by its first item.
pub fn sort_key(text: &str) -> Result<(Key, bool)> {
    Ok((Key::parse(&text.trim_start_matches('~').replace("[]", "[0]"))?, text.starts_with('~')))
}

/// Stable. gcloud compares the values as text, so 120 comes before 30.
pub fn sort(resources: Vec<Datum>, keys: &[(Key, bool)]) -> Vec<Datum> {
    if keys.is_empty() {
        return resources;
    }
    let texts = |resource: &Datum| keys.iter().map(|(key, _)| key.get(resource).text().into_owned()).collect();
    let mut keyed: Vec<(Vec<String>, Datum)> = resources.into_iter().map(|item| (texts(&item), item)).collect();
    keyed.sort_by(|(left, _), (right, _)| {
        let pairs = left.iter().zip(right).zip(keys);
        let mut orders =
            pairs.map(|((left, right), (_, reversed))| if *reversed { right.cmp(left) } else { left.cmp(right) });
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    });
    keyed.into_iter().map(|(_, resource)| resource).collect()
}
