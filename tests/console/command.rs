//! `pubsub console`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::safety::crawl;
use super::*;
use crate::harness::{eventually, words};
use crate::remote::foreign::Foreign;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The browser is a stand-in, which writes its last argument to the file `opened`.
fn console(sandbox: &Sandbox, flags: &str) -> Command {
    let folder = sandbox.path("browser");
    fs::create_dir_all(&folder).unwrap();
    for name in ["xdg-open", "open"] {
        fs::write(folder.join(name), "#!/bin/sh\nfor last; do :; done; echo \"$last\" >opened\n").unwrap();
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = sandbox.command("pubsub");
    command.arg("console").args(words(flags)).env("PATH", folder).stderr(Stdio::piped());
    command
}

fn start(command: &mut Command) -> (Running, Visitor) {
    let (mut running, mut line) = (Running(command.spawn().unwrap()), String::new());
    BufReader::new(running.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    let (address, path) = line.trim().strip_prefix("Console: http://").expect(&line).split_once('/').unwrap();
    (running, Visitor { address: address.parse().unwrap(), root: format!("/{path}") })
}

// macOS opens a browser by a full path, for which there is no stand-in.
#[cfg(target_os = "linux")]
#[test]
fn it_opens_the_browser_and_keeps_a_key_out_of_its_arguments() {
    let site = Site::new();
    let opened = |flags: &str| {
        _ = fs::remove_file(site.sandbox.path("opened"));
        let (running, visitor) = start(&mut console(&site.sandbox, flags));
        let read = || fs::read_to_string(site.sandbox.path("opened")).unwrap_or_default();
        eventually(|| read().ends_with('\n'));
        (running, read().trim().to_owned(), format!("http://{}{}", visitor.address, visitor.root))
    };
    let (_running, argument, address) = opened("");
    assert_eq!(argument, address);

    site.sandbox.write("token", "secret");
    let (mut running, file, address) = opened(&format!("--endpoint={} --access-token-file=token", site.address));
    assert_has(&fs::read_to_string(&file).unwrap(), &address);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0);
    kill_process(Pid::from_child(&running.0), Signal::INT).unwrap();
    assert!(running.0.wait().unwrap().success() && !fs::exists(file).unwrap());
}

#[test]
fn it_serves_only_the_console_and_only_to_this_machines_own_pages() {
    let sandbox = Sandbox::with_billing();
    let (_running, visitor) = start(&mut console(&sandbox, "--no-open"));
    assert!(visitor.address.ip().is_loopback());
    let page = visitor.act(&format!("publish?{ORDERS}"), &[("data", "hello")]);
    assert_has(&command_in(&page, "pubsub"), &format!("--db={}", sandbox.store().display()));
    assert_has(&sandbox.pubsub("subscriptions pull billing").ok(), "hello");
    assert_eq!(visitor.send("GET /v1/projects/demo/topics", &[], "").status, 303);
    for header in ["Host: pages.example", "Origin: http://pages.example"] {
        assert_eq!(visitor.send("GET /console/", &[header], "").status, 403);
    }
    assert!(!sandbox.path("opened").exists());
}

#[test]
fn on_the_default_store_it_finds_the_project_and_leaves_the_clock_alone() {
    let sandbox = Sandbox::without_a_store();
    let (_running, visitor) =
        start(console(&sandbox, "--no-open").env_remove("PUBSUB_DB").env_remove("CLOUDSDK_CORE_PROJECT"));
    assert_has(&visitor.read(""), "No topics in local");
    visitor.act("new-topic?project=theirs", &[("id", "events")]);
    assert_has(&visitor.read(""), "Project theirs");
    assert_has(&visitor.read("chaos"), "Not on this store");
    assert_eq!(visitor.post("clock", &[("by", "1h")]).status, 403);
}

#[test]
fn with_a_token_only_the_printed_address_works() {
    let site = Site::new();
    site.sandbox.write("token", "secret-token");
    let flags = format!("--no-open --endpoint={} --access-token-file=token", site.address);
    let [(_one, visitor), (_other, second)] = [(); 2].map(|()| start(&mut console(&site.sandbox, &flags)));
    assert!(visitor.root.len() > 40 && visitor.root != second.root);
    for path in ["/", "/console", "/console/", "/console/topics", &second.root] {
        let reply = visitor.send(&format!("GET {path}"), &[], "");
        assert!(reply.status == 403 && !reply.head.contains("location"), "{path}");
    }
    for (page, reply) in crawl(&visitor, &[""]) {
        assert!(reply.status < 400 && !reply.body.contains("secret-token"), "{page}");
    }
}

#[test]
fn listing_a_servers_calls_adds_none_to_the_list() {
    let site = Site::new();
    let (_running, visitor) = start(&mut console(&site.sandbox, &format!("--no-open --endpoint={}", site.address)));
    visitor.read("calls");
    assert_has(&visitor.read("calls"), "No calls yet");
}

#[test]
fn at_another_server_it_leaves_out_what_that_lacks_and_asks_before_any_loss() {
    let sandbox = Sandbox::with_billing();
    sandbox
        .bash("pubsub topics publish orders --message=hello && pubsub snapshots create before --subscription=billing")
        .ok();
    let foreign = Foreign::serve(&sandbox);
    let (_running, visitor) = start(&mut console(&sandbox, &format!("--no-open --endpoint={}", foreign.address)));
    for (page, reply) in crawl(&visitor, &[""]) {
        assert!(reply.status < 400, "{page}: {}", words_of(&reply.body));
        assert!(!["messages", "tail", "clock"].iter().any(|ours| page.starts_with(ours)), "{page}");
    }
    let (edit, replay) = (format!("edit?{BILLING}"), format!("replay?{BILLING}"));
    let lowered = visitor.form(&edit, &[("/messageRetentionDuration", "1h")]);
    assert_has(&visitor.post(&edit, &borrowed(&lowered)).body, "This may drop messages");
    let time = ("time", "2031-01-01T00:00:00Z");
    assert_has(&visitor.post(&replay, &[time]).body, "cannot say what the seek will drop");
    assert_has(&sandbox.pubsub("subscriptions peek billing").ok(), "hello");
    visitor.act(&replay, &[time, ("confirmed", "on")]);
    assert!(!sandbox.pubsub("subscriptions peek billing").ok().contains("hello"));
}
