"""Cuts the power at many points under load, and checks that what was answered by then is still there.

usage: python tests/power_cut/power_cut.py PATH_TO_BINARY

The processes run once, with record.c noting their writes and syncs. Each cut is then rebuilt from that journal. It needs
Linux and a C compiler.
"""

from __future__ import annotations

import argparse
import base64
import http.client
import itertools
import json
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import journal
from journal import Disk, Kind, Record

ROUNDS = 100
CUTS = 60
SYNC_SECONDS = 0.1
TIMEOUT = 120
FUTURE = "2100-01-01T00:00:00Z"
SETUP = {
    "topics": ["events", "ballast"],
    "subscriptions": [
        *({"name": name, "topic": "events"} for name in ("kept", "plain", "purged")),
        {"name": "once", "topic": "events", "enableExactlyOnceDelivery": True},
    ],
}


@dataclass
class Store:
    binary: Path
    path: Path
    environment: dict[str, str] = field(default_factory=dict)
    port: int = 0

    def command(self, line: str) -> list[str | Path]:
        return [self.binary, f"--db={self.path}", "--project=demo", *line.split()]

    def run(self, line: str) -> str:
        done = subprocess.run(
            self.command(line), env=self.environment, capture_output=True, text=True, timeout=TIMEOUT, check=False
        )
        if done.returncode:
            raise RuntimeError(f"`{line}` ended with {done.returncode}: {done.stderr}")
        return done.stdout

    def pull(self, subscription: str) -> list[dict[str, Any]]:
        return json.loads(self.run(f"subscriptions pull {subscription} --limit=1000 --format=json"))

    def publish(self, text: str) -> str:
        return self.run(f"topics publish events --message={text} --format=value(messageIds)").strip()

    @contextmanager
    def serving(self) -> Iterator[None]:
        command = self.command("serve --host-port=127.0.0.1:0")
        with subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr is not None
            try:
                self.port = next(int(ready[1]) for line in server.stderr if (ready := re.search(r"on (\d+)$", line)))
                yield
            finally:
                server.terminate()

    def post(self, path: str, **body: object) -> dict[str, Any]:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)) as connection:
            connection.request("POST", f"/v1/projects/demo/{path}", json.dumps(body))
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)


class Load:
    """The clients, and when each of their requests was answered."""

    def __init__(self, store: Store, journal_path: Path) -> None:
        self.store, self.journal = store, journal_path
        self.published: dict[str, tuple[int, str]] = {}
        self.removed: dict[str, dict[str, int]] = defaultdict(dict)
        """For each subscription, when a message's removal had to be on disk."""
        self.ack_ids: dict[str, int] = {}

    def now(self) -> int:
        return self.journal.stat().st_size

    def publish(self, text: str) -> None:
        data = base64.b64encode(text.encode()).decode()
        (message_id,) = self.store.post("topics/events:publish", messages=[{"data": data}])["messageIds"]
        self.published[message_id] = (self.now(), text)

    def publish_by_command(self, text: str) -> None:
        message_id = self.store.publish(text)
        self.published[message_id] = (self.now(), text)

    def fill_the_wal(self, _text: str) -> None:
        self.store.post(
            "topics/ballast:publish", messages=[{"data": base64.b64encode(random.randbytes(300_000)).decode()}]
        )

    def ack(self, subscription: str, count: int) -> list[str]:
        pulled = self.store.post(f"subscriptions/{subscription}:pull", maxMessages=count, returnImmediately=True)
        leased = {it["ackId"]: it["message"]["messageId"] for it in pulled.get("receivedMessages", [])}
        self.ack_ids |= dict.fromkeys(leased, self.now())
        if leased:
            self.store.post(f"subscriptions/{subscription}:acknowledge", ackIds=list(leased))
        return list(leased.values())

    def note_removed(self, subscription: str, message_ids: Iterable[str]) -> None:
        now = self.now()
        for message_id in message_ids:
            self.removed[subscription].setdefault(message_id, now)

    def purge(self, _text: str) -> None:
        earlier = list(self.published)
        self.store.post("subscriptions/purged:seek", time=FUTURE)
        self.note_removed("purged", earlier)

    def steps(self) -> list[Callable[[str], object]]:
        return [
            self.publish,
            self.publish_by_command,
            lambda _: self.note_removed("once", self.ack("once", 1000)),
            lambda _: self.ack("plain", 1),
            self.purge,
        ]

    def run_together(self) -> None:
        def repeat(step: Callable[[str], object]) -> None:
            for number in range(ROUNDS):
                step(f"message-{number}")
                time.sleep(random.uniform(0, 0.03))

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(repeat, [*self.steps(), self.fill_the_wal]))

    def run_in_turn(self) -> Iterator[int]:
        """Yields the time of each answer. No other client's commit can have synced it by then."""
        for step in self.steps():
            step("alone")
            yield self.now()

    def seconds_until_an_ack_is_synced(self) -> float:
        self.publish("quiet")
        acked = self.ack("plain", 1)
        acked_at, began = self.now(), time.monotonic()
        assert acked
        while not any(record.kind == Kind.SYNC for record in journal.read(self.journal, acked_at)):
            if time.monotonic() - began > 10 * SYNC_SECONDS:
                break
            time.sleep(0.002)
        seconds = time.monotonic() - began
        self.note_removed("plain", acked)
        return seconds

    def ack_by_command(self) -> None:
        acked = self.store.run("subscriptions pull plain --auto-ack --format=value(message.messageId)").split()
        assert acked
        self.note_removed("plain", acked)


def faults_after_cut(store: Store, load: Load, cut: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        # SQLite itself would fold the WAL in, which is left for pubsub to do.
        for file in store.path.parent.iterdir():
            Path(folder, file.name).write_bytes(file.read_bytes())
        with closing(sqlite3.connect(Path(folder, store.path.name))) as connection:
            if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                yield "the file is damaged"
    published = {message_id: text for message_id, (at, text) in load.published.items() if at <= cut}
    store.run("clock advance 11m")
    pulled = {name: store.pull(name) for name in ("kept", "once", "purged", "plain")}
    held = {name: {it["message"]["messageId"]: it["message"]["data"] for it in its} for name, its in pulled.items()}
    if any(base64.urlsafe_b64decode(held["kept"].get(key, "")).decode() != text for key, text in published.items()):
        yield "a publish is lost"
    for name, what in {"once": "an exactly-once ack", "purged": "a seek", "plain": "an ordinary ack"}.items():
        if any(at <= cut and message_id in held[name] for message_id, at in load.removed[name].items()):
            yield f"{what} is lost"
    if store.publish("after") in published:
        yield "a message ID is given twice"
    if any(it["ackId"] in load.ack_ids for its in pulled.values() for it in its):
        yield "an ack ID is given twice"


def faults(load: Load, records: Iterable[Record], cuts: dict[int, float]) -> set[str]:
    """`cuts` gives, for each time, the share of the unsynced changes that survive."""
    disk, found, chance = Disk(), set[str](), random.Random(0)
    for record in records:
        disk.take(record)
        if record.end in cuts:
            with tempfile.TemporaryDirectory() as folder:
                store = Store(load.store.binary, Path(folder, load.store.path.name))
                disk.cut_power(store.path, cuts.pop(record.end), chance)
                found.update(faults_after_cut(store, load, record.end))
    assert not cuts, "some cuts were not made"
    return found


def faults_of_a_throw_away_store(load: Load) -> Iterator[str]:
    script = "pubsub topics create events; pubsub subscriptions create plain --topic=events; "
    script += "seq 100000 | pubsub topics publish events --lines -; pubsub subscriptions consume plain --until-empty"
    environment = load.store.environment | {"TMPDIR": str(load.store.path.parent), "PATH": "/usr/bin:/bin"}
    for flags in ([], ["--serve"]):
        began = load.now()
        command = [load.store.binary, "exec", *flags, "--", "sh", "-ec", script]
        subprocess.run(command, env=environment, capture_output=True, check=True, timeout=TIMEOUT)
        kinds = {record.kind for record in journal.read(load.journal, began)}
        if Kind.WRITE not in kinds or Kind.SYNC in kinds:
            yield f"it made {kinds}"


def check(binary: Path, scratch: Path) -> dict[str, list[str]]:
    library, journal_path, folder = scratch / "record.so", scratch / "journal", scratch / "disk"
    source = Path(__file__).with_name("record.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source, "-ldl"], check=True)
    journal_path.touch()
    folder.mkdir()
    (scratch / "setup.json").write_text(json.dumps(SETUP))
    environment = {"LD_PRELOAD": library, "POWER_CUT_JOURNAL": journal_path, "POWER_CUT_FOLDER": folder}
    store = Store(binary, folder / "store.db", {name: str(path) for name, path in environment.items()})
    load = Load(store, journal_path)

    store.run(f"apply {scratch}/setup.json")
    created_at = load.now()
    with store.serving():
        load.run_together()
        answers = [*load.run_in_turn(), *load.run_in_turn()]
        # A busy machine can delay some of them.
        delay = min(load.seconds_until_an_ack_is_synced() for _ in range(5))
        answers.append(load.now())
        load.ack_by_command()
        answers.append(load.now())
        # The server ends before its next sync is due.
        acked = load.ack("plain", 1)
    load.note_removed("plain", acked)
    answers.append(load.now())
    # Without a server, each command also folds the WAL into the file.
    for _ in range(3):
        load.publish_by_command("unserved")

    records = list(journal.read(journal_path))
    later = [record for record in records if record.end > created_at]
    # Most records are a commit's writes, so the moments around syncs and checkpoints are chosen apart.
    groups = [later, [it for it in later if it.kind == Kind.SYNC], [it for it in later if it.name == store.path.name]]
    # A checkpoint that writers have overtaken leaves the file unsynced, under a WAL that goes on.
    steps = [it for it in later if it.kind == Kind.SYNC or it.name == store.path.name]
    groups.append([b for a, b in itertools.pairwise(steps) if a.kind == Kind.WRITE and b.kind == Kind.SYNC])
    moments = [record.end for group in filter(None, groups) for record in random.choices(group, k=CUTS // len(groups))]
    cuts = {at: random.choice([0, 0.5, 0.99]) for at in moments + [it.end for it in later[-40::4]]}
    cuts |= dict.fromkeys(answers, 0)
    print(f"{len(cuts)} cuts in {len(records):,} writes and syncs; an ordinary ack was synced after {delay:.3f} s")

    # From the first of those answers on, the syncs cover nothing.
    unsynced = (it._replace(offset=0) if it.kind == Kind.SYNC and it.end > answers[0] else it for it in records)
    noticed = faults(load, unsynced, {answers[-2]: 0})
    expected = {f"{what} is lost" for what in ("a publish", "a seek", "an exactly-once ack", "an ordinary ack")}
    return {
        "nothing that was answered is lost": sorted(faults(load, records, cuts)),
        "ordinary acks are synced within 100 ms": [f"it took {delay:.3f} s"] if delay > SYNC_SECONDS else [],
        "without the syncs, each loss is noticed": sorted((expected | {"a message ID is given twice"}) - noticed),
        "a throw-away store is never synced": list(faults_of_a_throw_away_store(load)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    binary = parser.parse_args().binary.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = check(binary, Path(scratch).resolve())
    for name, found in outcomes.items():
        print(f"FAILED  {name}: {', '.join(found)}" if found else f"ok      {name}")
    sys.exit(any(outcomes.values()))


if __name__ == "__main__":
    main()
