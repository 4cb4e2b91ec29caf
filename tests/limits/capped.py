"""Runs the binary, as a command or as a server, under caps on memory and time."""

from __future__ import annotations

import http.client
import json
import re
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import grpc

MEMORY_KIB = 768 << 10
CPU_SECONDS = 20
"""For one command of a debug build. Unlike real time, it does not depend on the machine's load."""
REAL_SECONDS = 120


class Outcome(NamedTuple):
    kind: str
    """`taken`, `refused`, or how it went wrong."""
    text: str


@dataclass
class Capped:
    binary: Path
    folder: Path
    port: int = 0

    def shell(self, script: str, cpu_seconds: int = CPU_SECONDS) -> list[str | Path]:
        # `-d` counts all writable memory, and unlike `-v` not the address space that malloc reserves for each thread.
        caps = f"ulimit -c 0 -d {MEMORY_KIB} -t {cpu_seconds} || exit 99"
        function = 'pubsub() { exec "$0" --db=store.db --project=demo "$@"; }'
        return ["bash", "-c", f"{caps}; unset PUBSUB_CLI_ENDPOINT; {function}\n{script}", self.binary]

    def run(self, script: str, file: str | bytes = b"") -> Outcome:
        """Runs a line of bash that ends in `pubsub`, with `file` as the contents of the file `input`."""
        (self.folder / "input").write_bytes(file.encode() if isinstance(file, str) else file)
        command = ["timeout", "--kill-after=5", str(REAL_SECONDS), *self.shell(script)]
        done = subprocess.run(command, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        kind = {0: "taken", 1: "refused", 2: "refused"}.get(done.returncode, f"ended with status {done.returncode}")
        return Outcome(kind, done.stderr.decode(errors="replace"))

    def flags(self, line: str, flags: Mapping[str, object]) -> Outcome:
        """Passes flags in a file, where they may be longer than the system lets an argument be."""
        return self.run(f"pubsub {line} --flags-file=input", json.dumps(flags))

    @contextmanager
    def serving(self) -> Iterator[None]:
        command = self.shell("pubsub serve --host-port=127.0.0.1:0", cpu_seconds=20 * CPU_SECONDS)
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr is not None
            try:
                self.port = next(int(ready[1]) for line in server.stderr if (ready := re.search(r"on (\d+)$", line)))
                yield
            finally:
                server.kill()

    def rest(self, route: str, body: object = None, encoding: str = "identity") -> Outcome:
        method, path = route.split()
        encoded = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=REAL_SECONDS)) as connection:
            try:
                connection.request(method, f"/v1/projects/demo/{path}", encoded, {"Content-Encoding": encoding})
            except ConnectionError:
                pass  # The server may answer before it has read everything.
            response = connection.getresponse()
            kind = {200: "taken", 400: "refused", 429: "refused"}.get(response.status, f"HTTP {response.status}")
            return Outcome(kind, response.read().decode())

    def grpc(self, method: str, request: bytes, compression: grpc.Compression | None = None) -> Outcome:
        with grpc.insecure_channel(f"127.0.0.1:{self.port}", [("grpc.enable_http_proxy", 0)], compression) as channel:
            try:
                channel.unary_unary(f"/google.pubsub.v1.{method}")(request, timeout=REAL_SECONDS)
            except grpc.RpcError as error:
                kind = "refused" if error.code() == grpc.StatusCode.INVALID_ARGUMENT else str(error.code())
                return Outcome(kind, error.details())
        return Outcome("taken", "")
