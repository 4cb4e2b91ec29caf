//! Fuzz targets for the parsers that take outside input. `./run` builds them with libFuzzer.
//!
//! They are part of the library's unit tests, so that they reach private code and cannot go stale. A file that needs the
//! inside of a module is declared by that module, as its `fuzz`.

mod output;
mod requests;
mod texts;

use crate::broker::schemas::fuzz as schemas;
use crate::cli::fuzz as command_line;
use crate::delivery::export::bigquery::fuzz as bigquery;
use crate::server::fuzz as rest;
use crate::store::fuzz as chunks;

pub struct Target {
    pub name: &'static str,
    /// Panics if a property does not hold. `None` if the parser refuses the input.
    pub check: fn(&[u8]) -> Option<()>,
    /// Inputs that the parser accepts, for the fuzzer to start from.
    pub examples: &'static [&'static [u8]],
}

fn targets() -> impl Iterator<Item = &'static Target> {
    let groups = [
        texts::TARGETS,
        output::TARGETS,
        requests::TARGETS,
        rest::TARGETS,
        schemas::TARGETS,
        chunks::TARGETS,
        bigquery::TARGETS,
        command_line::TARGETS,
    ];
    groups.into_iter().flatten()
}

pub fn text(input: &[u8]) -> Option<&str> {
    str::from_utf8(input).ok()
}

/// The text before the first zero byte, and whatever follows that byte.
pub fn text_and_rest(input: &[u8]) -> Option<(&str, &[u8])> {
    let mut parts = input.splitn(2, |&byte| byte == 0);
    Some((text(parts.next()?)?, parts.next().unwrap_or_default()))
}

#[test]
fn every_target_accepts_its_examples() {
    let refused = targets().flat_map(|Target { name, check, examples }| {
        let refused = examples.iter().filter(|example| check(example).is_none());
        refused.map(move |example| format!("{name}: {}", example.escape_ascii()))
    });
    assert_eq!(Vec::from_iter(refused), [""; 0]);
}

#[cfg(fuzzing)]
mod entry {
    use std::sync::LazyLock;
    use std::{env, fs};

    use super::{Target, targets};

    static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
        let name = env::var("FUZZ_TARGET").unwrap_or_default();
        targets().find(|target| target.name == name).unwrap_or_else(|| {
            targets().for_each(|target| println!("{}", target.name));
            std::process::exit(i32::from(!name.is_empty()))
        })
    });

    fn write_examples() {
        for (number, example) in CHOSEN.examples.iter().enumerate() {
            fs::create_dir_all(CHOSEN.name).unwrap();
            fs::write(format!("{}/example-{number}", CHOSEN.name), example).unwrap();
        }
    }

    libfuzzer_sys::fuzz_target!(init: write_examples(), |input| (CHOSEN.check)(input).unwrap_or_default());
}
