"""Sends our commands to Google's emulator with --endpoint. Does nothing where the emulator is not installed.

usage: python tests/interop/emulator.py PATH_TO_BINARY
"""

from __future__ import annotations

import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from servers import NotStartedError, running

NOT_INSTALLED = 77

PULL = "subscriptions pull billing --limit=10 --wait=10s"
DATA = "--format=value(message.data)"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def exercise(binary: str, port: int, store: Path) -> None:
    def pubsub(line: str, status: int = 0, stdin: str = "") -> list[str]:
        command = [binary, f"--endpoint=127.0.0.1:{port}", "--project=demo", *line.split()]
        env = os.environ | {"PUBSUB_DB": str(store)}
        done = subprocess.run(command, env=env, input=stdin, capture_output=True, text=True, check=False)
        assert done.returncode == status, f"{line}: {done.stderr}"
        return (done.stderr if status else done.stdout).split()

    pubsub("topics create orders")
    pubsub("subscriptions create billing --topic=orders")
    assert pubsub("topics list --format=value(name)") == ["projects/demo/topics/orders"]
    assert "NOT_FOUND:" in pubsub("topics describe missing", status=1)
    assert "Only a recent `pubsub serve` can do this" in " ".join(pubsub("stats", status=1))

    pubsub("topics publish orders --message=first")
    (ack_id,) = pubsub(f"{PULL} --format=value(ackId)")
    pubsub(f"subscriptions ack billing --ack-ids={ack_id}")

    pubsub("snapshots create before --subscription=billing")
    pubsub("topics publish orders --message=second")
    assert pubsub(f"{PULL} --auto-ack {DATA}") == ["second"]
    assert pubsub(f"subscriptions pull billing {DATA}") == []
    pubsub("subscriptions seek billing --snapshot=before")
    assert "second" in pubsub(f"{PULL} --auto-ack {DATA}")

    pubsub("apply -", stdin="topics: [bulk]\nsubscriptions: [{name: reader, topic: bulk, ackDeadlineSeconds: 30}]")
    assert "reader" in pubsub("dump")
    lines = [str(number) for number in range(2500)]
    pubsub("topics publish bulk --lines=-", stdin="\n".join(lines))
    assert sorted(pubsub("subscriptions consume reader --until-empty")) == sorted(lines)
    assert not store.exists()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    launcher = Path(__file__).with_name("real-emulator")
    try:
        with running([launcher, str(free_port())]) as port, tempfile.TemporaryDirectory() as folder:
            exercise(sys.argv[1], port, Path(folder, "unused.db"))
    except NotStartedError as failure:
        if failure.status != NOT_INSTALLED:
            raise
        print("skipped: Google's emulator is not installed")
        sys.exit(NOT_INSTALLED)
    print("passed")


if __name__ == "__main__":
    main()
