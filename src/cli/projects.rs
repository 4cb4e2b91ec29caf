use super::prelude::*;
use crate::model::short_id;

pub const GROUP: Node = Node::group("projects", "See which projects are in use", &[LIST]);
pub const LIST: Node = Node::verb::<Args>("list");

/// List the projects that have a topic, subscription, snapshot or schema
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    list: ListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub projects list";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("table(projectId:sort=1, name, projectNumber)", self.list)?;
        let projects = cx.api.list(local::ListProjectsRequest::default())?;
        printer.many(projects.iter().map(|name| project_record(short_id(name)))).map(drop)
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
