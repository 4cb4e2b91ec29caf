//! Times every feature and prints one Markdown table. `docs/performance.md` has the method and the current figures.
//!
//! `cargo bench -- library commands` runs only those sections.

mod clients;
mod commands;
mod hyperfine;
mod lean;
mod library;
mod load;
mod messages;
mod network;
mod pipes;
mod report;
mod servers;
mod store;

use anyhow::{Result, ensure};
use report::Report;

type Section = fn(&mut Report) -> Result<()>;

const SECTIONS: [(&str, Section); 5] = [
    ("commands", commands::run),
    ("server", network::run),
    ("clients", clients::run),
    ("pipes", pipes::run),
    ("library", library::run),
];

fn main() -> Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let known = SECTIONS.map(|(name, _)| name);
    ensure!(chosen.iter().all(|name| known.contains(&name.as_str())), "the sections are: {}", known.join(", "));

    let mut report = Report::start();
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            run(&mut report)?;
        }
    }
    Ok(())
}
