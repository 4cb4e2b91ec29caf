//! What `consume` does with the messages that it has leased.

use std::ffi::{OsStr, OsString};
use std::io::{ErrorKind, Write};
use std::process::{Child, Command, Stdio};

use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::signals::{self, Interrupts};
use crate::model::Time;

pub enum Handler<'a> {
    Print(Format),
    /// Takes one message at a time.
    Command {
        program: &'a OsStr,
        arguments: &'a [OsString],
    },
}

pub enum Verdict {
    Done,
    /// The command failed on this message, for the given reason, and may do better on others.
    Failed(String),
    /// The messages before this one are printed, but it would have read as two.
    Newline {
        at: usize,
    },
    CannotStart(Failure),
}

impl Handler<'_> {
    pub fn handle(&self, cx: &Context, interrupts: &Interrupts, batch: &[pb::ReceivedMessage]) -> Result<Verdict> {
        match *self {
            Self::Print(format) => {
                let unfit = (format == Format::Data).then(|| batch.iter().position(has_newline)).flatten();
                format.print(cx.ui, &batch[..unfit.unwrap_or(batch.len())])?;
                Ok(unfit.map_or(Verdict::Done, |at| Verdict::Newline { at }))
            }
            Self::Command { program, arguments } => run(Command::new(program).args(arguments), interrupts, &batch[0]),
        }
    }
}

fn has_newline(received: &pb::ReceivedMessage) -> bool {
    received.message.as_ref().is_some_and(|message| memchr::memchr(b'\n', &message.data).is_some())
}

fn run(command: &mut Command, interrupts: &Interrupts, received: &pb::ReceivedMessage) -> Result<Verdict> {
    let message = received.message.clone().unwrap_or_default();
    let publish_time = message.publish_time.and_then(Time::from_timestamp).map(|time| time.to_string());
    command.stdin(Stdio::piped()).envs([
        ("PUBSUB_MESSAGE_ID", message.message_id),
        ("PUBSUB_ORDERING_KEY", message.ordering_key),
        ("PUBSUB_ATTRIBUTES", json!(message.attributes).to_string()),
        ("PUBSUB_PUBLISH_TIME", publish_time.unwrap_or_default()),
        ("PUBSUB_DELIVERY_ATTEMPT", received.delivery_attempt.to_string()),
    ]);
    // A command is free to leave its input unread.
    let feed = |child: &mut Child| _ = child.stdin.take().map(|mut input| input.write_all(&message.data));
    match interrupts.run(command, feed) {
        Ok(status) if status.success() => Ok(Verdict::Done),
        Ok(status) => {
            interrupts.check()?;
            Ok(Verdict::Failed(format!("the command exited with status {}", signals::shell_status(status))))
        }
        // A NUL in the key, or more attributes than one variable holds, is this message's fault and not the command's.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::ArgumentListTooLong) => {
            Ok(Verdict::Failed(format!("its ordering key or attributes do not fit in the environment ({error})")))
        }
        Err(error) => Ok(Verdict::CannotStart(signals::cannot_start(command.get_program(), &error).status(1))),
    }
}
