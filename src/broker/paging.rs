//! Pages of a list in order of name. A token is the last name of the page before.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::settings::out_of_bounds;
use crate::model::{Error, Kind, Result, project_id};
use crate::store::NameRange;

const DEFAULT_SIZE: usize = 100;
const MAX_SIZE: usize = 1000;

pub(super) struct Page {
    prefix: String,
    after: String,
    size: usize,
}

impl Page {
    pub fn new(size: i32, token: &str) -> Result<Self> {
        let size = match usize::try_from(size) {
            Ok(0) => DEFAULT_SIZE,
            Ok(size @ ..=MAX_SIZE) => size,
            _ => return Err(out_of_bounds("page_size", size, 0, MAX_SIZE)),
        };
        let after = URL_SAFE_NO_PAD.decode(token).ok().and_then(|name| String::from_utf8(name).ok());
        let after = after
            .filter(|name| name.is_empty() || name.starts_with("projects/"))
            .ok_or_else(|| Error::invalid(format!("Invalid page token given (token={token}).")))?;
        Ok(Self { prefix: String::new(), after, size })
    }

    /// A page of the resources of one kind in `projects/ID`.
    pub fn in_project(kind: Kind, parent: &str, size: i32, token: &str) -> Result<Self> {
        Ok(Self { prefix: kind.name(project_id(parent)?, ""), ..Self::new(size, token)? })
    }

    /// One name more than the page holds, to learn whether another page follows.
    pub fn names(&self) -> NameRange<'_> {
        NameRange { prefix: &self.prefix, after: &self.after, limit: self.size + 1 }
    }

    /// The page's items and the next page's token, which is empty after the last.
    pub fn finish<T>(&self, items: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &str) -> (Vec<T>, String) {
        let mut items = items.into_iter();
        let page: Vec<T> = items.by_ref().take(self.size).collect();
        let last = items.next().and(page.last());
        let token = last.map(|last| URL_SAFE_NO_PAD.encode(name(last))).unwrap_or_default();
        (page, token)
    }
}

/// A number from a caller's cursor, if it is one that SQLite can hold.
pub(super) fn parse_stored_number(text: &str) -> Option<u64> {
    u64::try_from(text.parse::<i64>().ok()?).ok()
}
