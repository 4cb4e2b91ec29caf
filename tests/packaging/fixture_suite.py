"""A user's tests. `wheel` runs them where only the wheel, pytest and Google's client are installed."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from queue import SimpleQueue

import pytest
from google.cloud import pubsub_v1
from pubsub_local import PubSubError, Server, find_binary


@pytest.fixture(scope="session")
def subscriber(pubsub_server):
    with pubsub_v1.SubscriberClient() as client:
        yield client


@pytest.mark.parametrize("repeat", range(2))
def test_each_test_starts_with_no_resources_and_a_running_clock(pubsub, subscriber, repeat):
    assert not list(subscriber.list_subscriptions(project=f"projects/{pubsub.project}"))
    assert abs(pubsub.now() - datetime.now(UTC)) < timedelta(hours=1)
    assert pubsub.now() < pubsub.now()
    pubsub.create_subscription("billing", pubsub.create_topic("orders"))
    pubsub.freeze()
    frozen = pubsub.now()
    pubsub.advance(timedelta(days=2))
    assert pubsub.now() == frozen + timedelta(days=2)


def test_a_streaming_subscriber_gets_what_googles_publisher_sends(pubsub, subscriber):
    topic = pubsub.create_topic("orders%41+~")
    subscription = pubsub.create_subscription("billing", topic, filter='attributes.kind = "paid"')
    publisher = pubsub_v1.PublisherClient()
    for kind in ["free", "paid"]:
        publisher.publish(topic, kind.encode(), kind=kind).result(30)
    assert pubsub.stats("billing")["backlog"] == 1
    received = SimpleQueue()
    stream = subscriber.subscribe(subscription, received.put)
    assert received.get(timeout=30).data == b"paid"
    stream.cancel()


def test_a_wait_returns_the_counts_or_says_what_is_left(pubsub):
    topic = pubsub.create_topic("orders")
    pubsub.create_subscription("billing", topic)
    assert pubsub.wait("billing")["backlog"] == 0
    pubsub_v1.PublisherClient().publish(topic, b"hello")
    assert pubsub.wait("billing", at_least=1, timeout=30)["ready"] == 1
    with pytest.raises(TimeoutError, match="still has 1 message: 1 ready"):
        pubsub.wait("billing", timeout=0.05)


@pytest.mark.parametrize("repeat", range(2))
def test_chaos_lasts_for_one_test(pubsub, subscriber, repeat):
    assert pubsub.faults() == {}
    topic = pubsub.create_topic("orders")
    subscription = pubsub.create_subscription("billing", topic)
    pubsub.fail("Publish", topic, code="PERMISSION_DENIED", delay=0.001)
    publish = ("POST", f"/v1/{topic}:publish", {"messages": [{"attributes": {"n": str(n)}} for n in range(20)]})
    with pytest.raises(PubSubError, match="PERMISSION_DENIED"):
        pubsub.request(*publish)
    assert pubsub.faults() == {"aimed": 1}
    pubsub.chaos_off()
    pubsub.request(*publish)
    assert pubsub.chaos(seed=0, only=["shuffle"]) == 0
    pulled = subscriber.pull(subscription=subscription, max_messages=20).received_messages
    numbers = [int(each.message.attributes["n"]) for each in pulled]
    assert numbers != sorted(numbers) == list(range(20))
    assert pubsub.faults() == {"shuffle": 1}


def test_an_option_puts_every_test_under_chaos(tmp_path):
    (tmp_path / "test_it.py").write_text("def test_it(pubsub):\n    assert not pubsub.faults()\n")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--pubsub-chaos=7"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert "1 failed" in run.stdout and "Chaos is on, with seed 7." in run.stdout


def test_commands_reach_the_same_server(pubsub):
    subprocess.run([find_binary(), "topics", "create", "orders"], check=True)
    with pytest.raises(PubSubError, match="ALREADY_EXISTS"):
        pubsub.create_topic("orders")


def test_a_server_of_its_own_ignores_the_developers_settings(pubsub, monkeypatch):
    monkeypatch.setenv("PUBSUB_APPLY", "missing.yaml")
    with Server("other") as other:
        assert other.create_topic("orders") == "projects/other/topics/orders"
    assert os.environ["PUBSUB_EMULATOR_HOST"] == pubsub.address != other.address
    with pytest.raises(ConnectionRefusedError):
        other.now()


def test_a_server_that_cannot_start_says_why():
    with pytest.raises(PubSubError, match="empty string"):
        Server("")
