"""A server on a throw-away store, in a process of its own."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from http import HTTPStatus
from http.client import HTTPConnection
from importlib import metadata
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

READY = re.compile(r"Server started, listening on (\d+)")
TIMEOUT_SECONDS = 60


class PubSubError(Exception):
    """The server did not start, or refused a request."""


def find_binary() -> Path:
    """The `pubsub` that was installed with this package, whether or not it is on PATH."""
    for file in metadata.files("pubsub-local") or []:
        if file.parts[-2:] == ("bin", "pubsub"):
            return Path(file.locate()).resolve()
    raise PubSubError("The package pubsub-local was installed without its binary.")


class Server:
    """Starts at once, on a free port of loopback. Use it in a `with` block, or call `close`."""

    def __init__(self, project: str = "test-project") -> None:
        self.project = project
        command = [str(find_binary()), "serve", "--ephemeral", "--host-port=127.0.0.1:0", f"--project={project}"]
        # The settings of the developer's own server, such as its ports and its seeds, are not meant for this one.
        variables = {name: value for name, value in os.environ.items() if not name.startswith(("PUBSUB_", "PUBSUBC_"))}
        self._process = subprocess.Popen(
            command, env=variables, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        assert self._process.stderr is not None
        log = ""
        for line in self._process.stderr:
            log += line
            if ready := READY.match(line):
                break
        else:
            self._process.communicate()
            raise PubSubError(f"The server ended with status {self._process.returncode}:\n{log}")
        self.address = f"127.0.0.1:{ready[1]}"
        threading.Thread(target=_relay, args=[self._process.stderr], daemon=True).start()

    def __enter__(self) -> Server:  # noqa: PYI034 (Python 3.9 has no Self.)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops the server, which deletes its store."""
        self._process.terminate()
        self._process.wait(TIMEOUT_SECONDS)

    @property
    def variables(self) -> dict[str, str]:
        """The environment that sends Google's clients, gcloud and `pubsub` to this server."""
        return {
            "PUBSUB_EMULATOR_HOST": self.address,
            "PUBSUB_PROJECT_ID": self.project,
            "PUBSUB_CLI_ENDPOINT": self.address,
            "CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB": f"http://{self.address}/",
            "CLOUDSDK_AUTH_DISABLE_CREDENTIALS": "true",
            "CLOUDSDK_CORE_PROJECT": self.project,
        }

    def create_topic(self, topic: str, **settings: object) -> str:
        """Takes an ID or a full name, and the API's fields. Returns the full name."""
        return self.request("PUT", f"/v1/{self._path('topics', topic)}", settings)["name"]

    def create_subscription(self, subscription: str, topic: str, **settings: object) -> str:
        """Like `create_topic`."""
        body = {"topic": self._name("topics", topic), **settings}
        return self.request("PUT", f"/v1/{self._path('subscriptions', subscription)}", body)["name"]

    def stats(self, subscription: str) -> dict[str, Any]:
        """The counts of `pubsub stats` for one subscription."""
        return self.request("GET", f"/local/v1/{self._path('subscriptions', subscription)}:stats")

    def wait(self, subscription: str, *, at_least: int | None = None, timeout: float = 10) -> dict[str, Any]:
        """Returns the counts once the backlog is empty, or has `at_least` messages. The timeout is in real seconds."""
        path, deadline = f"/local/v1/{self._path('subscriptions', subscription)}:wait", time.monotonic() + timeout
        while True:
            left = min(max(deadline - time.monotonic(), 0), TIMEOUT_SECONDS / 2)
            answer = self.request("POST", path, {"atLeast": at_least, "wait": f"{left:.6f}s"})
            if answer.get("reached"):
                return answer["stats"]
            if time.monotonic() >= deadline:
                raise TimeoutError(answer["explanation"])

    def now(self) -> datetime:
        """The time on the server's clock."""
        return _parse_time(self.request("GET", "/local/v1/clock")["time"])

    def advance(self, duration: timedelta | float) -> None:
        """Moves the server's clock on. A number is in seconds."""
        self.request("POST", "/local/v1/clock:advance", {"duration": _duration(duration)})

    def freeze(self) -> None:
        """Stops the server's clock, so that only `advance` moves it."""
        self.request("POST", "/local/v1/clock:freeze")

    def resume(self) -> None:
        """Lets a frozen clock run on."""
        self.request("POST", "/local/v1/clock:resume")

    def chaos(self, seed: int | None = None, only: Iterable[str] = ()) -> int:
        """Switches the random faults on, or `only` those kinds. Returns the seed, which is random if none is given."""
        kinds = [only] if isinstance(only, str) else list(only)
        seed = int(self.request("POST", "/local/v1/chaos:enable", {"seed": seed, "kinds": kinds})["seed"])
        # pytest shows this beside a test that fails.
        print(f"Chaos is on, with seed {seed}.", file=sys.stderr)
        return seed

    def chaos_off(self) -> None:
        """Switches the random faults off, and removes the aimed ones."""
        self.request("POST", "/local/v1/chaos:disable")

    def fail(
        self,
        method: str,
        resource: str = "",
        *,
        code: str = "",
        count: int = 1,
        after: int = 0,
        delay: timedelta | float | None = None,
    ) -> None:
        """Like `pubsub chaos fail`. `resource` is a full name, as `create_topic` returns it."""
        fault = {"method": method, "resource": resource, "code": code, "count": count, "after": after}
        late = {} if delay is None else {"delay": _duration(delay)}
        self.request("POST", "/local/v1/chaos:aim", {"fault": {**fault, **late}})

    def faults(self) -> dict[str, int]:
        """How many faults were injected, by kind."""
        return self.request("GET", "/local/v1/chaos").get("injected", {})

    def reset(self) -> None:
        """Deletes every resource, switches chaos off, and puts the clock back to the system's time."""
        self.request("POST", "/reset")

    def request(self, method: str, path: str, body: object = None) -> Any:
        """Calls any REST route, and returns its JSON."""
        # Unlike urllib, this takes no proxy from the environment.
        connection = HTTPConnection(self.address, timeout=TIMEOUT_SECONDS)
        try:
            connection.request(method, path, None if body is None else json.dumps(body).encode())
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        answer = json.loads(content) if "json" in response.getheader("Content-Type", "") else content.decode()
        if response.status != HTTPStatus.OK:
            raise PubSubError("{status}: {message}".format_map(answer["error"]) if isinstance(answer, dict) else answer)
        return answer

    def _name(self, collection: str, name: str) -> str:
        return name if name.startswith("projects/") else f"projects/{self.project}/{collection}/{name}"

    def _path(self, collection: str, name: str) -> str:
        return quote(self._name(collection, name))


def _relay(log: IO[str]) -> None:
    """Passes on what the server logs, such as a failed push, so that it shows beside the test that caused it."""
    with log:
        for line in log:
            sys.stderr.write(line)


def _duration(duration: timedelta | float) -> str:
    return f"{duration.total_seconds() if isinstance(duration, timedelta) else duration:.6f}s"


def _parse_time(text: str) -> datetime:
    # Before Python 3.11, `fromisoformat` takes neither Z nor nanoseconds.
    whole, _, fraction = text.rstrip("Z").partition(".")
    return datetime.fromisoformat(f"{whole}.{fraction:0<6.6}+00:00")
