use crate::cli::prelude::*;

/// Print a property's value
///
/// A flag or a CLOUDSDK_SECTION_PROPERTY variable overrides what is stored.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    property: super::Property,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub config get project";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("value(.)")?;
        match super::effective(cx, &self.property.key()?)? {
            Some(value) => printer.one(|| value.into())?,
            None => cx.ui.status("(unset)"),
        }
        Ok(())
    }
}
