"""usage: python image.py BINARY [RELEASE_BINARY]

Checks the image without a container engine. It needs root, and runs in a network of its own, where every address is this
machine's. RELEASE_BINARY is only weighed, for the limit on the image's size.
"""

import os
import socket
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml
from google.cloud import pubsub_v1

from container import REPOSITORY, Container, Image, eventually

MAX_IMAGE_BYTES = 40_000_000
MAX_TOOL_BYTES = 9_000_000

HOSTS = {"localhost": "127.0.0.1", "pubsub": "172.30.0.2", "mailer": "172.30.0.3"}
# Names that look like a container's, for addresses that are not private.
NOT_PRIVATE = {"public": "192.0.2.7", "linklocal": "169.254.7.7"}

START = "gcloud beta emulators pubsub start"
ANY_STREAM = ("stdout", "stderr")
# For each Testcontainers module: its entrypoint, command, port, the log line that it waits for, and on which streams.
MODULES = {
    "java": (None, ["/bin/sh", "-c", f"{START} --host-port 0.0.0.0:8085"], 8085, r".*started.*$", ANY_STREAM),
    "go": (
        None,
        ["/bin/sh", "-c", f"{START} --host-port 0.0.0.0:8085 --project=test-project"],
        8085,
        "started",
        ANY_STREAM,
    ),
    "node": (
        None,
        ["/bin/sh", "-c", f"{START} --host-port=0.0.0.0:8085 --project=test-project"],
        8085,
        "Server started",
        ANY_STREAM,
    ),
    "python": (
        None,
        f"{START} --project=test-project --host-port=0.0.0.0:8432".split(),
        8432,
        r"Server started, listening on \d+",
        ANY_STREAM,
    ),
    "dotnet": (["gcloud"], f"{START} --host-port 0.0.0.0:8085".split()[1:], 8085, r"(?s).*started.*$", ANY_STREAM),
    "rust": (
        None,
        f"{START} --host-port 0.0.0.0:8085".split(),
        8085,
        r"\[pubsub\] INFO: Server started, listening on",
        ["stderr"],
    ),
}


@pytest.fixture(scope="session")
def image():
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en"))] == [], "run this file itself"
    subprocess.run(["busybox", "ip", "link", "set", "lo", "up"], check=True)
    hosts = HOSTS | NOT_PRIVATE
    for address in set(hosts.values()) - {"127.0.0.1"}:
        subprocess.run(["busybox", "ip", "address", "add", f"{address}/32", "dev", "lo"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        image = Image(os.environ["BINARY"], Path(folder, "root"))
        # An engine supplies these.
        (image.root / "etc/hosts").write_text("".join(f"{address} {name}\n" for name, address in hosts.items()))
        devices = [image.root / "dev" / name for name in ["null", "urandom"]]
        for device in devices:
            device.touch()
            subprocess.run(["mount", "--bind", f"/dev/{device.name}", device], check=True)
        yield image
        subprocess.run(["umount", *devices], check=True)


@pytest.fixture
def run(image):
    containers = []

    def run(*command, entrypoint=None, **variables):
        containers.append(Container(image, [*(entrypoint or image.entrypoint), *command], variables))
        return containers[-1]

    yield run
    for container in containers:
        container.remove()


@pytest.fixture
def clients(monkeypatch):
    def clients(port):
        monkeypatch.setenv("PUBSUB_EMULATOR_HOST", f"{HOSTS['pubsub']}:{port}")
        return pubsub_v1.PublisherClient(), pubsub_v1.SubscriberClient()

    return clients


def publish_and_pull(clients, project, *, create):
    publisher, subscriber = clients
    topic, subscription = f"projects/{project}/topics/orders", f"projects/{project}/subscriptions/billing"
    if create:
        publisher.create_topic(name=topic, retry=None)
        subscriber.create_subscription(name=subscription, topic=topic)
    publisher.publish(topic, b"hello").result(30)
    [received] = subscriber.pull(subscription=subscription, max_messages=9).received_messages
    assert received.message.data == b"hello"
    subscriber.acknowledge(subscription=subscription, ack_ids=[received.ack_id])


def healthy(container):
    eventually(container.is_healthy)
    return container


def output(container, script):
    done = container.exec("/bin/sh", "-ec", script)
    assert done.returncode == 0, done
    return done.stdout


def test_the_tools_leave_room_for_the_binary(image):
    assert sum(image.sizes.values()) - image.sizes[image.root / "bin/pubsub"] < MAX_TOOL_BYTES


def test_the_image_is_small(tmp_path):
    if not os.environ["RELEASE_BINARY"]:
        pytest.skip("no release binary was given")
    size = sum(Image(os.environ["RELEASE_BINARY"], tmp_path / "root").sizes.values())
    print(f"The image has {size / 1e6:.1f} MB.")
    assert size < MAX_IMAGE_BYTES


@pytest.mark.parametrize("module", MODULES)
def test_a_testcontainers_module(module, image, run, clients):
    entrypoint, command, port, ready, streams = MODULES[module]
    container = run(*command, entrypoint=entrypoint)
    container.wait_for_log(ready, streams)
    publish_and_pull(clients(port), "test-project", create=True)
    if module == "go":
        for probe in [
            f"cat /proc/net/tcp* | awk '{{print $2}}' | grep -i :{port:04x}",
            f"nc -vz -w 1 localhost {port}",
            f"/bin/sh -c '</dev/tcp/localhost/{port}'",
        ]:
            output(container, probe)
    assert container.is_healthy()
    assert output(container, "stat -c %u /proc/1") == "65532\n"
    assert container.stop() == 0
    assert not list((image.root / "tmp").iterdir())


def test_the_community_images_ports_and_health_checks(image, run, clients):
    container = healthy(run(PUBSUB_PROJECT1="shop,orders:billing", PUBSUB_PORT="tcp://172.30.0.2:8085"))
    for port in image.ports:
        publish_and_pull(clients(port), "shop", create=False)
    for check in [
        "curl -f http://localhost:{}/",
        "curl -fsS -m 5 -o /dev/null pubsub:{}/v1/projects/shop/topics",
        "wget -q --spider http://localhost:{}/",
        "nc -zv localhost {}",
        "wait-for localhost:{} -t 1 -- true",
    ]:
        output(container, check.format(8681))
        output(container, check.format(8682))
        assert container.exec("/bin/sh", "-c", check.format(8683)).returncode not in (0, 127), check
    assert container.stop() == 0


@pytest.mark.parametrize(
    ("arguments", "variables", "ports"),
    [
        ([], {"PUBSUB_PORT": "9001", "READY_PORT": "9002"}, [9001, 9002]),
        ([], {"PUBSUB_LISTEN_ADDRESS": "0.0.0.0:9003", "PUBSUB_PROJECT_ID": "shop"}, [9003]),
        (["--host-port=0.0.0.0:8681", "--data-dir=/opt/data"], {}, [8681, 8682]),
    ],
)
def test_other_ports(arguments, variables, ports, run, clients):
    healthy(run(*arguments, PUBSUB_PROJECT1="shop,orders:billing", **variables))
    for port in ports:
        publish_and_pull(clients(port), "shop", create=False)


def test_a_mounted_config_file_seeds(image, run, clients):
    config = image.root / "etc/pubsubc/config.json"
    config.parent.mkdir()
    config.write_text('[{"project": "shop", "topic": "orders", "subscriptions": [{"name": "billing"}]}]')
    healthy(run())
    config.unlink()
    publish_and_pull(clients(8681), "shop", create=False)


def test_without_a_server_the_container_is_not_healthy(run):
    assert run("sleep", "60").exec("pubsub-health").stdout == "No server is listening.\n"


def test_curl_can_seed_and_refuses_what_it_lacks(run):
    container = healthy(run())
    url = "http://localhost:8085/v1/projects/shop/topics/orders"
    assert '"name"' in output(container, f"curl -s -XPUT {url}")
    body = '{"messages": [{"attributes": {"größe": "1"}}]}'
    assert "messageIds" in output(container, f"curl -H 'Content-Type: application/json' -d '{body}' {url}:publish")
    assert output(container, f"curl -s -o /dev/null -w '%{{http_code}}\\n' -X PUT {url}") == "409\n"
    for arguments, status in [(["-f", f"{url}2"], 22), (["-fm", "5", f"{url}2"], 22), (["--user", "me", url], 2)]:
        assert container.exec("curl", *arguments).returncode == status


def test_another_container_seeds_with_gcloud(run, clients):
    healthy(run())
    script = "gcloud pubsub topics create orders && gcloud pubsub subscriptions create billing --topic=orders"
    aimed = {"CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB": "http://pubsub:8085/", "CLOUDSDK_CORE_PROJECT": "shop"}
    assert run("bash", "-c", script, **aimed).process.wait(60) == 0
    publish_and_pull(clients(8085), "shop", create=False)


def test_push_to_a_container_needs_its_setting_and_reaches_no_other_kind_of_address(run, clients):
    pushed = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            pushed.append(self.headers["Host"])
            self.send_response(204)
            self.end_headers()

    hosts = ["mailer", *NOT_PRIVATE, *NOT_PRIVATE.values()]
    seed = "shop,orders" + "".join(f":to-{host}+{host}|8090" for host in hosts)
    with HTTPServer(("", 8090), Handler) as endpoint:
        threading.Thread(target=endpoint.serve_forever, daemon=True).start()
        for setting, refused, reached in [("false", hosts, []), ("true", hosts[1:], ["mailer:8090"])]:
            container = healthy(run(PUBSUB_PROJECT1=seed, PUBSUB_ALLOW_PRIVATE_PUSH=setting))
            clients(8085)[0].publish("projects/shop/topics/orders", b"hello").result(30)
            for host in refused:
                container.wait_for_log(f"PUBSUB_ALLOW_PUSH_TO={host}")
            eventually(lambda reached=reached: len(pushed) >= len(reached))
            assert (container.stop(), pushed) == (0, reached)
        endpoint.shutdown()


def test_the_compose_example_delivers_and_its_volume_keeps_the_store(image, run):
    example = REPOSITORY / "examples/compose"
    services = yaml.safe_load((example / "compose.yaml").read_text())["services"]
    assert services["pubsub"]["volumes"] == [f"store:{image.volumes[0]}"]
    server = healthy(run(**services["pubsub"]["environment"]))
    output(server, "pubsub topics publish orders --project=shop --message=hello")
    assert "subscriptions/billing" in output(server, "curl -f http://localhost:8085/console/")
    assert server.stop() == 0
    assert [path.name for path in (image.root / "data").iterdir()] == ["pubsub.db"]

    with subprocess.Popen([sys.executable, example / "mailer.py"], stdout=subprocess.PIPE, text=True) as mailer:
        try:
            healthy(run(**services["pubsub"]["environment"]))
            run(*services["worker"]["command"], **services["worker"]["environment"]).wait_for_log("hello")
            assert mailer.stdout.readline() == "Receipt for b'hello'\n"
        finally:
            mailer.terminate()


if __name__ == "__main__":
    binary, release_binary, *_ = [*map(os.path.abspath, sys.argv[1:]), ""]
    variables = {"PATH": os.environ["PATH"], "BINARY": binary, "RELEASE_BINARY": release_binary}
    tests = [sys.executable, "-B", "-m", "pytest", "-qx", "-rs", "-p", "no:cacheprovider", __file__]
    os.execvpe("unshare", ["unshare", "--net", "--mount", *tests], variables)
