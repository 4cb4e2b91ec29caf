use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use prost_reflect::DescriptorPool;
use pubsub::api::rpc::{self, Rpc, Visitor};
use pubsub::model::json::{DESCRIPTOR_SETS, Json};
use pubsub::server::Options;
use regex::Regex;

use crate::server::fixture::Served;

struct Row {
    path: &'static str,
    route: &'static str,
    types: [&'static str; 2],
}

fn rows() -> Vec<Row> {
    struct Rows(Vec<Row>);
    impl Visitor for Rows {
        fn visit<R: Rpc>(&mut self) {
            self.0.push(Row { path: R::PATH, route: R::ROUTE, types: [R::FULL_NAME, R::Response::FULL_NAME] });
        }
    }
    let mut rows = Rows(Vec::new());
    rpc::each(&mut rows);
    rows.0
}

#[test]
fn the_table_has_every_unary_method_and_each_of_ours_has_a_comment_and_is_in_the_manual() {
    let pool = DescriptorPool::decode(&*DESCRIPTOR_SETS.concat()).unwrap();
    let mut rows = rows();
    for service in pool.services() {
        for method in service.methods().filter(|method| !method.is_server_streaming()) {
            let path = format!("/{}/{}", service.full_name(), method.name());
            let row = rows.extract_if(.., |row| row.path == path).next().expect(&path);
            assert_eq!(row.types, [method.input().full_name(), method.output().full_name()]);
            if rpc::is_ours(&path) {
                let file = service.parent_file();
                let places = &file.file_descriptor_proto().source_code_info.as_ref().unwrap().location;
                let place = places.iter().find(|place| place.path == method.path()).unwrap();
                assert!(place.leading_comments().trim().ends_with('.'), "{path} has no comment");
                assert!(include_str!("../../docs/api.md").contains(&format!("`{}`", method.name())), "{path}");
            }
        }
    }
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.path)), [""; 0]);
}

#[test]
fn every_row_has_a_rest_route_of_its_own() {
    let (served, field) = (Served::start(Options::default()), Regex::new(r"\{[\w.]+=|\}").unwrap());
    let mut requests = BTreeSet::new();
    for row in rows() {
        let mut words = row.route.split(' ');
        let (method, path) = (words.next().unwrap(), field.replace_all(words.next().unwrap(), ""));
        let root = if rpc::is_ours(row.path) { "/local/v1/" } else { "/v1/" };
        let request = format!("{method} {root}{}", path.replace('*', "abc"));
        // The server looks at the parameters only once it has found the route.
        let (status, message) = served.http(&format!("{request}?nonsense=1"), &[], "").error();
        assert!(status == 400 && message.contains("Cannot bind query parameter"), "{request}: {message}");
        assert!(requests.insert(request), "{}", row.path);
    }
    assert_eq!(served.http("GET /v1/clock", &[], "").status, 404);
    assert_eq!(served.http("GET /local/v1/projects/demo/topics", &[], "").status, 404);
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
fn no_front_end_imports_the_broker_or_the_store() {
    // These move messages between the log and the wire without decoding them, so they share the broker's types.
    let message_paths = ["server/pulling.rs", "server/grpc/stream.rs"];
    let import = Regex::new(r"\b(broker|store)::|\b(crate|super)::(\{[^;]*)?\b(broker|store)\b").unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(import.is_match(&fs::read_to_string(source.join("api/rpc.rs")).unwrap()));
    for file in ["cli", "server"].iter().flat_map(|folder| files_below(&source.join(folder))) {
        let is_exempt = message_paths.iter().any(|path| file.ends_with(path));
        assert!(is_exempt || !import.is_match(&fs::read_to_string(&file).unwrap()), "{}", file.display());
    }
}
