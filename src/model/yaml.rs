//! Reads YAML, and so JSON too.

use serde::de::DeserializeOwned;
use serde_path_to_error::Track;
use serde_saphyr::{Options, UserMessageFormatter};

/// The error has the path to its value.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    parse_with(text, serde_saphyr::options! { with_snippet: false })
}

pub fn parse_with<T: DeserializeOwned>(text: &str, options: Options) -> Result<T, String> {
    let mut track = Track::new();
    let document = serde_saphyr::with_deserializer_from_str_with_options(text, options, |input| {
        T::deserialize(serde_path_to_error::Deserializer::new(input, &mut track))
    });
    document.map_err(|error| {
        let place = track.path().to_string();
        let place = Some(place.trim_end_matches(['.', '?'])).filter(|place| !place.is_empty());
        let place = place.map(|place| format!("{place}: ")).unwrap_or_default();
        place + &error.render_with_formatter(&UserMessageFormatter)
    })
}
