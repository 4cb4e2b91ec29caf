use crate::cli::prelude::*;
use crate::cli::projects::project_record;
use crate::model::project_id;

/// Describe any project as active, with a number derived from its ID
#[derive(clap::Args)]
pub struct Args {
    /// The project's ID
    project_id: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "gcloud projects describe shop-dev --format='value(projectNumber)'";

    fn run(self, cx: &Context) -> Result<()> {
        let id = self.project_id;
        project_id(&format!("projects/{id}"))?;
        cx.printer("default")?.one(|| project_record(&id))
    }
}
