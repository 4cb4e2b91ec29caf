//! gcloud's argument syntax with the value of every flag, and the quoting that has to agree with it. No command runs.

use super::syntax::values::List;
use super::syntax::{self, Invocation};
use crate::fuzz::{Target, text};
use crate::shell;

pub const TARGETS: &[Target] = &[Target {
    name: "command_line",
    check: command_line,
    examples: &[
        b"topics\0publish\0t\0--attribute=^:^a=1:b=2\0--message\0-1",
        b"subscriptions\0create\0s\0--topic=t\0--cloud-storage-bucket=b\0--cloud-storage-max-bytes=2KiB",
        b"serve\0--host-port=[::1]:1\0--chaos=7\0--cors-origin=http://a\0--allow-host=a",
        b"chaos\0fail\0Publish\0--code=UNAVAILABLE\0--delay=1s",
    ],
}];

/// The input is words with a zero byte between them.
fn command_line(input: &[u8]) -> Option<()> {
    // That flag would read whichever file the input names.
    let text = text(input).filter(|text| !text.contains("--flags-file"))?;
    let words: Vec<_> = text.split('\0').map(str::to_owned).collect();
    assert_eq!(shell::join_list(&words).parse::<List>().unwrap().0, words);
    let quoted: Vec<_> = words.iter().map(|word| shell::quote(word)).collect();
    assert_eq!(shlex::split(&quoted.join(" ")).as_ref(), Some(&words));
    syntax::parse(&mut Invocation::new("pubsub".as_ref()), words.into_iter().map(Into::into).collect()).ok().map(drop)
}
