use super::{Seed, announce};
use crate::cli::prelude::*;
use crate::model::chaos::Fault;

/// Make the store inject the faults that Cloud Pub/Sub is allowed
///
/// It holds for every command and client of the store. With one seed, the same calls meet the same faults, counted
/// from this command on. No message is lost. The default store refuses it, and so does a server that is open to other
/// machines, unless it was started with --allow-clock or --ephemeral.
#[derive(clap::Args)]
pub struct Args {
    /// The number that decides the faults [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    /// Only these of shuffle, duplicate, short-pull, slow-seek, slow-create, stream-reset, errors, lost-reply and
    /// grants [default: all but grants]
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = kind)]
    only: Vec<Fault>,
}

fn kind(name: &str) -> Result<Fault, String> {
    name.parse::<Fault>().map_err(|error| error.message)
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db chaos on --seed=7 --only=shuffle,duplicate";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let (seed, kinds) = (self.seed.and_then(|seed| seed.0), self.only.iter().map(Fault::to_string).collect());
        let chaos = cx.api.call(local::EnableChaosRequest { seed, kinds, outlasts_reset: false })?;
        announce(cx, "", chaos.seed);
        printer.message(&chaos)
    }
}
