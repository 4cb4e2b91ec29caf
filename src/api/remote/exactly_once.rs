//! An exactly-once subscription answers an ack or a deadline change ID by ID. This sends again the IDs that failed for a
//! passing reason, as Google's client libraries do.

use std::collections::BTreeMap;
use std::time::Duration;

use super::retry;
use crate::model::{Error, ErrorInfo, Result};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(64);

/// The most that the pauses before repeats of an ack or a nack add up to.
pub const ACK_RETRY_TIME: Duration = Duration::from_mins(10);
/// The same for an extension, which its sender soon makes again anyway. It allows three repeats.
pub const EXTENSION_RETRY_TIME: Duration = Duration::from_secs(1 + 2 + 4);

/// Calls `send` until no ID is worth another try. A refusal that it returns lists every ID that has not succeeded.
pub fn settle(
    mut pending: Vec<String>,
    mut retry_time: Duration,
    mut send: impl FnMut(Vec<String>) -> Result<()>,
    mut sleep: impl FnMut(Duration),
) -> Result<()> {
    let (mut refused, mut last_refusal, mut pause) = (BTreeMap::new(), None, FIRST_PAUSE);
    while let Err(error) = send(pending.clone()) {
        let Some(reasons) = error.refused_ack_ids() else { return Err(error) };
        let unlisted_failed = retry::is_transient_for_acks(error.code);
        let is_transient = |id: &String| reasons.get(id).map_or(unlisted_failed, |why| why.starts_with("TRANSIENT_"));
        let is_last = pause > retry_time;
        if is_last && unlisted_failed && pending.iter().any(|id| !reasons.contains_key(id)) {
            // The list would pass those IDs off as successes.
            return Err(Error { info: None, ..error });
        }
        let settled = pending.extract_if(.., |id| is_last || !is_transient(id));
        refused.extend(settled.filter_map(|id| reasons.get(&id).map(|why| (id, why.clone()))));
        last_refusal = Some(error);
        if pending.is_empty() {
            break;
        }
        sleep(pause);
        retry_time -= pause;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
    match last_refusal {
        Some(error) if !refused.is_empty() => Err(error.info(ErrorInfo::ACK_IDS_REFUSED, refused)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Code;

    const PERMANENT: &str = "PERMANENT_FAILURE_INVALID_ACK_ID";
    const TRANSIENT: &str = "TRANSIENT_FAILURE_UNORDERED_ACK_ID";

    fn refusal(code: Code, reasons: &[(&str, &str)]) -> Result<()> {
        let reasons = reasons.iter().map(|&(id, why)| (id.to_owned(), why.to_owned()));
        Err(Error::new(code, "Refused.").info(ErrorInfo::ACK_IDS_REFUSED, reasons))
    }

    /// Settles `a`, `b` and `c` with a server that repeats its last answer. Returns what was sent, and the pauses.
    fn run(retry_time: Duration, answers: &[Result<()>]) -> (Result<()>, Vec<String>, Vec<u64>) {
        let (mut sent, mut pauses) = (Vec::new(), Vec::new());
        let send = |ids: Vec<String>| {
            sent.push(ids.concat());
            answers[sent.len().min(answers.len()) - 1].clone()
        };
        let ids = ["a", "b", "c"].map(String::from).into();
        let outcome = settle(ids, retry_time, send, |pause| pauses.push(pause.as_secs()));
        (outcome, sent, pauses)
    }

    #[test]
    fn only_transient_failures_are_sent_again_and_permanent_ones_are_reported() {
        let first = refusal(Code::InvalidArgument, &[("a", PERMANENT), ("b", TRANSIENT)]);
        let (outcome, sent, _) = run(ACK_RETRY_TIME, &[first, Ok(())]);
        assert_eq!(sent, ["abc", "b"]);
        assert_eq!(outcome, refusal(Code::InvalidArgument, &[("a", PERMANENT)]));
    }

    #[test]
    fn unlisted_ids_are_sent_again_if_the_code_is_transient() {
        for code in [Code::DeadlineExceeded, Code::ResourceExhausted, Code::Aborted, Code::Internal, Code::Unavailable]
        {
            let (_, sent, _) = run(ACK_RETRY_TIME, &[refusal(code, &[("a", PERMANENT)]), Ok(())]);
            assert_eq!(sent, ["abc", "bc"]);
            assert_eq!(run(Duration::ZERO, &[refusal(code, &[("a", PERMANENT)])]).0, Err(Error::new(code, "Refused.")));
        }
    }

    #[test]
    fn an_ack_is_tried_for_ten_minutes_and_an_extension_three_more_times() {
        let answers = [refusal(Code::InvalidArgument, &[("c", TRANSIENT)])];
        let (outcome, _, pauses) = run(ACK_RETRY_TIME, &answers);
        assert_eq!((&outcome, pauses.iter().sum()), (&answers[0], 575_u64));
        assert_eq!(run(EXTENSION_RETRY_TIME, &answers).2, [1, 2, 4]);
    }

    #[test]
    fn a_failure_of_the_whole_request_ends_the_retries() {
        let gone = Err(Error::not_found("billing"));
        let (outcome, sent, _) = run(ACK_RETRY_TIME, &[refusal(Code::Unavailable, &[("a", TRANSIENT)]), gone.clone()]);
        assert_eq!((outcome, sent.len()), (gone, 2));
    }
}
