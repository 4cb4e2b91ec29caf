//! A schema with its history. The service chooses revision IDs, so a file's own IDs are only labels for topics to
//! point at, and a revision is recognised by its definition.

use super::{Service, unless};
use crate::broker::schemas;
use crate::model::local::apply_request::Revision;
use crate::model::{Code, Result, pb};

pub struct Schema {
    pub name: String,
    pub kind: pb::schema::Type,
    /// Oldest first, and never empty.
    pub revisions: Vec<Revision>,
}

impl Schema {
    /// The schema as the service has it, with the service's IDs.
    pub fn find(service: &mut dyn Service, name: &str) -> Result<Option<Self>> {
        let view = pb::SchemaView::Full.into();
        let mut request = pb::ListSchemaRevisionsRequest { name: name.to_owned(), view, ..Default::default() };
        let mut newest_first = Vec::new();
        while let Some(page) = unless(Code::NotFound, service.list_revisions(&request))? {
            newest_first.extend(page.schemas);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                break;
            }
        }
        let Some(kind) = newest_first.first().map(pb::Schema::r#type) else { return Ok(None) };
        let revision = |found: pb::Schema| Revision { id: found.revision_id, definition: found.definition };
        Ok(Some(Self { name: request.name, kind, revisions: newest_first.into_iter().rev().map(revision).collect() }))
    }

    /// One of its revisions, as the API has it but with no name.
    pub(super) fn at(&self, revision: &Revision) -> pb::Schema {
        pb::Schema { r#type: self.kind.into(), definition: revision.definition.clone(), ..Default::default() }
    }

    /// Drops the revisions from which commits alone cannot lead to the newest, and says how many those were.
    pub fn keep_committable(&mut self) -> usize {
        let mut pairs = self.revisions.array_windows();
        let last_break =
            pairs.rposition(|[previous, next]| schemas::is_refused_after(&self.at(previous), &self.at(next)));
        self.revisions.drain(..last_break.map_or(0, |at| at + 1)).count()
    }

    /// The IDs of those of the first revisions that `existing` has, in this order. The last one counts only if it is
    /// the newest there too, so committing the rest always leaves it in force.
    pub(super) fn ids_among(&self, existing: &[Revision]) -> Vec<String> {
        let mut candidates = existing.iter();
        let found = self.revisions.iter().enumerate().map_while(|(index, wanted)| {
            let is_same = |candidate: &&Revision| candidate.definition == wanted.definition;
            let is_last = index + 1 == self.revisions.len();
            let found = if is_last { candidates.next_back().filter(is_same) } else { candidates.find(is_same) };
            found.map(|found| found.id.clone())
        });
        found.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a definition, and a revision's ID is its position.
    fn matched(wanted: &str, existing: &str) -> String {
        let revisions = |letters: &str| -> Vec<_> {
            letters.char_indices().map(|(at, it)| Revision { id: at.to_string(), definition: it.into() }).collect()
        };
        let schema = Schema { name: String::new(), kind: pb::schema::Type::Avro, revisions: revisions(wanted) };
        schema.ids_among(&revisions(existing)).concat()
    }

    #[test]
    fn revisions_match_in_order_and_the_last_must_be_the_newest() {
        assert_eq!(matched("aab", "aab"), "012");
        assert_eq!(matched("abc", "ab"), "01");
        assert_eq!(matched("b", "ab"), "1");
        assert_eq!(matched("a", "ab"), "");
        assert_eq!(matched("ab", "abc"), "0");
        assert_eq!(matched("ab", "abcb"), "03");
        assert_eq!(matched("aa", "a"), "0");
    }
}
