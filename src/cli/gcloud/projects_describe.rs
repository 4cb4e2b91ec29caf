use crate::cli::prelude::*;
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

pub fn project_record(id: &str) -> serde_json::Value {
    json!({ "lifecycleState": "ACTIVE", "name": id, "projectId": id, "projectNumber": project_number(id) })
}

/// Twelve digits that are the same on every machine, since scripts put them in the names of service accounts.
pub fn project_number(id: &str) -> String {
    const SMALLEST: u64 = 100_000_000_000;
    (SMALLEST + id.bytes().fold(0, |hash, byte| (hash * 1_000_003 + u64::from(byte)) % (9 * SMALLEST))).to_string()
}
