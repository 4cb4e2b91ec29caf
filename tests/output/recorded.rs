//! Replays what gcloud 588 printed for several hundred formats and filters. `record.py` makes the recording.

use pubsub::output::Options;
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    on: String,
    format: Option<String>,
    filter: Option<String>,
    sort_by: Vec<String>,
    flatten: Vec<String>,
    limit: Option<usize>,
    page_size: Option<usize>,
    /// `None` if gcloud refused.
    out: Option<String>,
}

#[test]
fn output_is_what_gcloud_printed() {
    let subjects: Value = serde_json::from_str(include_str!("resources.json")).unwrap();
    let mut differences = Vec::new();
    for (number, line) in (1..).zip(include_str!("recorded.jsonl").lines()) {
        let Case { on, format, filter, sort_by, flatten, limit, page_size, out } = serde_json::from_str(line).unwrap();
        let options = Options { format, filter, sort_by, flatten, limit, page_size, ..Options::default() };
        let subject = &subjects[&on];
        let ours = super::piped(subject["default_format"].as_str().unwrap(), &options, subject["value"].clone());
        if ours.as_ref().ok() != out.as_ref() {
            let (theirs, ours) = (out.unwrap_or_else(|| "refused".to_owned()), ours.unwrap_or_else(|e| e.to_string()));
            let same = theirs.split('\n').zip(ours.split('\n')).take_while(|(theirs, ours)| theirs == ours).count();
            let [theirs, ours] = [&theirs, &ours].map(|text| text.split('\n').skip(same).take(3).collect::<Vec<_>>());
            let flags = (options.format, options.filter);
            differences
                .push(format!("case {number}, {flags:?}, from line {same}:\n  gcloud {theirs:?}\n  ours   {ours:?}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
