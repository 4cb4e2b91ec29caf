"""Starts the servers that the scripts beside this one talk to."""

from __future__ import annotations

import re
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

READY = re.compile(r"Server started, listening on (\d+)")


class NotStartedError(Exception):
    """The server ended before it was ready."""

    def __init__(self, status: int, log: str) -> None:
        super().__init__(f"the server ended with status {status}:\n{log}")
        self.status = status


@contextmanager
def running(command: Sequence[str | Path]) -> Iterator[int]:
    """Runs a server for the length of the block, and gives the port that its ready line names."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        assert server.stdout is not None
        try:
            log = ""
            while not (ready := READY.search(log)):
                line = server.stdout.readline()
                if not line:
                    raise NotStartedError(server.wait(), log)
                log += line
            # A server that logs would stall on a full pipe.
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield int(ready[1])
        finally:
            server.terminate()
