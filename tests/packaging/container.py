"""Runs commands in the image's files with chroot and namespaces, as a container engine would."""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
TIMEOUT_SECONDS = 30


def eventually(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not is_so():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Image:
    """The assembled files, with the settings of the Dockerfile's last stage."""

    def __init__(self, binary: str, root: Path) -> None:
        subprocess.run([REPOSITORY / "packaging/image/assemble", binary, root], check=True)
        self.root = root
        self.sizes = {path: path.lstat().st_size for path in root.rglob("*")}
        stage = (REPOSITORY / "packaging/image/Dockerfile").read_text().split("FROM scratch\n")[1]
        settings = dict(line.split(" ", 1) for line in stage.splitlines())
        assert settings.pop("COPY") == "--from=build /image/ /"
        self.variables = dict(pair.split("=") for pair in settings.pop("ENV").split())
        self.user = settings.pop("USER")
        self.folder = settings.pop("WORKDIR")
        self.volumes = json.loads(settings.pop("VOLUME"))
        self.ports = [int(port) for port in settings.pop("EXPOSE").split()]
        self.health_check = json.loads(settings.pop("HEALTHCHECK").split("CMD ")[1])
        self.entrypoint = json.loads(settings.pop("ENTRYPOINT"))
        assert not settings

    def entering(self, command: Sequence[str], variables: Mapping[str, str]) -> list[str]:
        chroot = ["chroot", f"--userspec={self.user}", str(self.root)]
        pairs = [f"{name}={value}" for name, value in {**self.variables, **variables}.items()]
        return [*chroot, "/bin/sh", "-c", 'cd "$0" && exec env -i "$@"', self.folder, *pairs, *command]


class Container:
    """The command is process 1 of a namespace of its own."""

    def __init__(self, image: Image, command: Sequence[str], variables: Mapping[str, str]) -> None:
        self.image, self.variables = image, variables
        self.logs = tempfile.TemporaryDirectory()
        unshare = ["unshare", "--pid", "--fork", "--kill-child", f"--mount-proc={image.root}/proc"]
        with Path(self.logs.name, "stdout").open("w") as stdout, Path(self.logs.name, "stderr").open("w") as stderr:
            line = [*unshare, *image.entering(command, variables)]
            self.process = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)

    def log(self, streams: Sequence[str] = ("stdout", "stderr")) -> str:
        return "".join(Path(self.logs.name, stream).read_text() for stream in streams)

    def wait_for_log(self, pattern: str, streams: Sequence[str] = ("stdout", "stderr")) -> None:
        def has_line() -> bool:
            assert self.process.poll() is None, self.log()
            return bool(re.search(pattern, self.log(streams), re.MULTILINE))

        eventually(has_line)

    def pid(self) -> int:
        found = ["ps", "-o", "pid=", "--ppid", str(self.process.pid)]
        eventually(lambda: subprocess.run(found, capture_output=True, check=False).stdout)
        return int(subprocess.check_output(found))

    def exec(self, *command: str) -> subprocess.CompletedProcess[str]:
        line = ["nsenter", f"--target={self.pid()}", "--pid", "--mount", *self.image.entering(command, self.variables)]
        return subprocess.run(line, capture_output=True, text=True, timeout=TIMEOUT_SECONDS, check=False)

    def is_healthy(self) -> bool:
        assert self.process.poll() is None, self.log()
        return self.exec(*self.image.health_check).returncode == 0

    def stop(self) -> int:
        """Sends SIGTERM, and gives the exit status."""
        os.kill(self.pid(), signal.SIGTERM)
        return self.process.wait(TIMEOUT_SECONDS)

    def remove(self) -> None:
        if self.process.poll() is None:
            os.kill(self.pid(), signal.SIGKILL)
        self.process.wait()
        self.logs.cleanup()
