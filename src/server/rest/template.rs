//! Matches a REST request to an RPC's route, and builds the request message from its path, query and body.

use percent_encoding::percent_decode_str;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Value, json};

use crate::model::json;
use crate::model::{Error, Result};

/// What every Google API accepts, with or without a `$` in front. None of them changes a request.
const SYSTEM_PARAMETERS: [&str; 11] = [
    ".xgafv",
    "access_token",
    "alt",
    "callback",
    "fields",
    "key",
    "oauth_token",
    "prettyPrint",
    "quotaUser",
    "uploadType",
    "upload_protocol",
];

/// A route such as `POST {topic=projects/*/topics/*}:publish`, or one with no field, such as `GET clock`.
pub struct Template {
    method: &'static str,
    /// What the path begins with, such as `/v1/`.
    root: &'static str,
    path_field: Option<&'static str>,
    segments: Vec<&'static str>,
    /// What follows the braces, such as `/topics` or `:publish`.
    suffix: &'static str,
    body_field: Option<&'static str>,
}

/// What a request's path and query say.
pub struct Binding {
    parameters: Vec<(String, String)>,
    body_field: Option<&'static str>,
}

impl Template {
    pub fn parse(root: &'static str, route: &'static str) -> Self {
        let parts = || {
            let mut words = route.split(' ');
            let (method, path, body_field) = (words.next()?, words.next()?, words.next());
            let (path_field, pattern, suffix) = match path.strip_prefix('{') {
                None => (None, "", path),
                Some(rest) => {
                    let (path_field, rest) = rest.split_once('=')?;
                    rest.split_once('}').map(|(pattern, suffix)| (Some(path_field), pattern, suffix))?
                }
            };
            Some(Self { method, root, path_field, segments: pattern.split('/').collect(), suffix, body_field })
        };
        parts().expect("every route in the table of RPCs has a method and a path")
    }

    pub fn has_verb(&self) -> bool {
        self.suffix.contains(':')
    }

    /// `path` is still escaped.
    pub fn bind(&self, method: &str, path: &str, query: &str) -> Option<Binding> {
        let name = path.strip_prefix(self.root)?.strip_suffix(self.suffix).filter(|_| method == self.method)?;
        let fits = |(segment, pattern): (&str, &&str)| *pattern == segment || (*pattern == "*" && !segment.is_empty());
        if name.split('/').count() != self.segments.len() || !name.split('/').zip(&self.segments).all(fits) {
            return None;
        }
        let mut parameters: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let name = percent_decode_str(name).decode_utf8_lossy();
        parameters.extend(self.path_field.map(|field| (field.to_owned(), name.into_owned())));
        Some(Binding { parameters, body_field: self.body_field })
    }
}

impl Binding {
    pub fn wants_enums_as_numbers(&self) -> bool {
        self.parameters.iter().any(|(name, value)| name.ends_with("alt") && value.contains("enum-encoding=int"))
    }

    /// The request in its protobuf form, where a later value wins: the path overrides the query, and the query the body.
    pub fn request(&self, of: &MessageDescriptor, body: &[u8]) -> Result<Vec<u8>> {
        let mut request = match (body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii(), self.body_field)
        {
            ([], _) => Vec::new(),
            (body, None) => json::encode_slice(of, body)?,
            (body, Some(field)) => json::encode_value(of, json!({ field: json::parse(body)? }))?,
        };
        for (name, text) in &self.parameters {
            if SYSTEM_PARAMETERS.contains(&name.trim_start_matches('$')) {
                continue;
            }
            let value = nest(of, name, text).ok_or_else(|| unknown_parameter(name))?;
            request.extend(json::encode_value(of, value)?);
        }
        Ok(request)
    }
}

/// The JSON of a message in which only the field at the dotted `path` is set.
fn nest(message: &MessageDescriptor, path: &str, text: &str) -> Option<Value> {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let field = message.get_field_by_name(name).or_else(|| message.get_field_by_json_name(name))?;
    let value = match rest {
        Some(rest) => nest(field.kind().as_message()?, rest, text)?,
        None => scalar(&field, text),
    };
    Some(json!({ name: if field.is_list() { json!([value]) } else { value } }))
}

/// Proto JSON takes every scalar as a string, but for booleans and the numbers of enums.
fn scalar(field: &FieldDescriptor, text: &str) -> Value {
    let bare = matches!(field.kind(), Kind::Bool | Kind::Enum(_)).then(|| text.parse().ok()).flatten();
    bare.unwrap_or_else(|| text.into())
}

fn unknown_parameter(name: &str) -> Error {
    Error::invalid(format!(
        "Invalid JSON payload received. Unknown name \"{name}\": Cannot bind query parameter. Field '{name}' could not \
         be found in request message."
    ))
}
