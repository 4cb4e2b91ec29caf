"""The commands and servers of the soak test, all on one store."""

from __future__ import annotations

import random
import re
import signal
import subprocess
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import grpc

TIMEOUT = 120
"""Seconds after which anything counts as hung."""

KILLED_SHARE = 0.2
STOPPED_SHARE = 0.01
DISK_IS_FULL = "the disk is too full for more messages"


def stop_and_continue(process: subprocess.Popen[bytes]) -> None:
    process.send_signal(signal.SIGSTOP)
    time.sleep(random.uniform(0, 0.3))
    process.send_signal(signal.SIGCONT)


@dataclass
class Commands:
    binary: Path
    store: Path
    counts: Counter[str] = field(default_factory=Counter)
    wanted: dict[str, int] = field(default_factory=dict)
    """The counts that a run has to reach."""
    usual_seconds: float = 0.02

    def start(self, line: str) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        environment = {"PUBSUB_DB": str(self.store), "CLOUDSDK_CORE_PROJECT": "soak"}
        return subprocess.Popen([self.binary, *line.split()], env=environment, stdin=pipe, stdout=pipe, stderr=pipe)

    def run(self, line: str) -> bytes:
        return self.finish(line, b"", TIMEOUT)[1]

    def risk(self, line: str, stdin: bytes = b"") -> tuple[bool, bytes]:
        """Runs a command that may get `kill -9` at any point. Gives whether it finished, and what it printed."""
        is_doomed = random.random() < KILLED_SHARE
        began = time.monotonic()
        finished, output = self.finish(line, stdin, random.uniform(0, self.usual_seconds) if is_doomed else TIMEOUT)
        if not is_doomed:
            self.usual_seconds += (time.monotonic() - began - self.usual_seconds) / 10
        self.counts["killed commands"] += is_doomed and not finished
        return finished, output

    def finish(self, line: str, stdin: bytes, seconds: float) -> tuple[bool, bytes]:
        with self.start(line) as command:
            if random.random() < STOPPED_SHARE:
                time.sleep(random.uniform(0, self.usual_seconds))
                stop_and_continue(command)
            try:
                output, errors = command.communicate(stdin, seconds)
            except subprocess.TimeoutExpired:
                command.kill()
                output, errors = command.communicate()
                assert seconds < TIMEOUT, f"`{line}` hung"
        if line.startswith("topics publish") and DISK_IS_FULL.encode() in errors:
            self.counts["publishes refused by a full disk"] += 1
            return False, output
        assert command.returncode in (0, -signal.SIGKILL), f"`{line}` ended with {command.returncode}: {errors!r}"
        return command.returncode == 0, output


class Server:
    def __init__(self, commands: Commands) -> None:
        self.commands = commands
        self.start()

    def start(self) -> None:
        self.process = self.commands.start("serve --host-port=127.0.0.1:0")
        assert self.process.stderr is not None
        for line in self.process.stderr:
            if ready := re.search(rb"listening on (\d+)", line):
                self.address = f"127.0.0.1:{int(ready[1])}"
                return
        raise AssertionError(f"the server ended with {self.process.wait()}")

    def connect(self) -> grpc.Channel:
        return grpc.insecure_channel(self.address, [("grpc.enable_http_proxy", 0)])

    def end(self, by: signal.Signals) -> None:
        was_running = self.process.poll() is None
        self.process.send_signal(by)
        log = self.process.communicate(timeout=TIMEOUT)[1]
        assert was_running and b"panicked" not in log, f"the server failed with {self.process.returncode}: {log!r}"

    def crash_and_restart(self) -> None:
        self.end(signal.SIGKILL)
        self.commands.counts["killed servers"] += 1
        self.start()

    def resident_bytes(self) -> int:
        return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)]))
