use super::gcloud::project_record;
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
