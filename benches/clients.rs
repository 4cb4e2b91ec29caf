//! Google's Python and Node clients, on a durable server and on Google's emulator.
//!
//! They come from the folders that `.ci/run` installs them in.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pubsub::model::pb;

use crate::hyperfine::clean;
use crate::report::{Figure, Report};
use crate::servers::{INTEROP, Server};
use crate::store::Store;

const PYTHON: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/../venv/bin/python");
const LOADS: [&str; 3] = ["publish", "streaming pull", "round trip"];
const ROUNDS: usize = 2;

pub fn run(report: &mut Report) -> Result<()> {
    report.heading("Google's clients, durable");
    if !Path::new(PYTHON).exists() {
        eprintln!("Skipped Google's clients. `.ci/run format` installs them.");
        return Ok(());
    }
    let store = Store::new(pb::Subscription::default())?.close();
    let (ours, emulator) = (Server::ours(&store.path)?, Server::emulator()?);
    for (language, program, script) in [("Python", PYTHON, "rates.py"), ("Node", "node", "rates.mjs")] {
        let best = |server: &Server| -> Result<Vec<Figure>> {
            (1..ROUNDS).try_fold(rates(program, script, server)?, |best, _| {
                Ok(best
                    .into_iter()
                    .zip(rates(program, script, server)?)
                    .map(|(one, other)| one.better(other))
                    .collect())
            })
        };
        let (ours, theirs) = (best(&ours)?, emulator.as_ref().map(best).transpose()?);
        for (index, load) in LOADS.into_iter().enumerate() {
            let theirs = theirs.as_ref().map(|rates| rates[index]);
            report.beside(&format!("{language}, {load}"), ours[index], "emulator", theirs);
        }
    }
    Ok(())
}

fn rates(program: &str, script: &str, server: &Server) -> Result<Vec<Figure>> {
    let mut command = clean(program);
    command.arg(format!("{INTEROP}/{script}")).env("PUBSUB_EMULATOR_HOST", format!("127.0.0.1:{}", server.port));
    let output = command.output().with_context(|| format!("{program} must be installed"))?;
    let rates: Vec<_> = String::from_utf8(output.stdout)?.lines().flat_map(str::parse).map(Figure::PerSecond).collect();
    ensure!(rates.len() == LOADS.len(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(rates)
}
