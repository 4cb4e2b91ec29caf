"""Holds the real gcloud, talking to `pubsub serve`, to the transcripts. Each step costs about a second of CPU.

A transcript's Pub/Sub commands go to gcloud. The others, such as `clock`, go to our binary and the server's file.
"""

from __future__ import annotations

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from servers import running

HERE = Path(__file__).resolve().parent
TRANSCRIPTS = HERE.parent / "transcripts"
START = "2030-01-01T00:00:00Z"
WILDCARDS = {"! ...\n": r"(?:!.*\n)*", "#" * 16: r"\d{16}", "<token>": r"[\w+/=-]+", "<...>": ".*"}

# Stands on PATH as both `pubsub` and `gcloud`.
SWITCH = r"""#!/usr/bin/env bash
name=${0##*/} front=()
for word; do
  case $word in
    topics | subscriptions | snapshots | schemas | message-transforms)
      : "${CLOUDSDK_CORE_PROJECT:=$("$OURS/pubsub" config get project 2>/dev/null)}"
      export CLOUDSDK_CORE_PROJECT
      if [[ $name == pubsub ]]; then
        if [[ $1 == alpha || $1 == beta ]]; then front=("$1") && shift; fi
        front+=(pubsub)
      fi
      exec "$REAL_GCLOUD" "$PORT" "${front[@]}" "$@"
      ;;
  esac
done
exec "$OURS/$name" "$@"
"""


@dataclass
class Step:
    command: str
    comments: list[str]
    expected: list[str] = field(default_factory=list)


def parse(file: Path) -> tuple[list[Step], list[str]]:
    """The steps, and the comments after the last."""
    steps: list[Step] = []
    comments: list[str] = []
    for line in file.read_bytes().decode().removesuffix("\n").split("\n"):
        if line.startswith("$ "):
            steps.append(Step(line[2:], comments))
            comments = []
        elif steps and line.startswith(">"):
            steps[-1].command += "\n" + line[2:]
        elif steps and line.startswith(("|", "!", "?")):
            steps[-1].expected.append(line)
        else:
            comments.append(line)
    return steps, comments


def play(binary: Path, sdk: str, steps: list[Step]) -> list[list[str]]:
    """What each step printed, in the notation of a transcript."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for part in ("bin", "ours", "work"):
            (home / part).mkdir()
        for name in ("pubsub", "gcloud"):
            (home / "ours" / name).symlink_to(binary)
            (home / "bin" / name).write_text(SWITCH)
            (home / "bin" / name).chmod(0o755)
        script = [f"pubsub clock freeze && pubsub clock set {START} || exit"]
        script += [
            f"{{ {step.command}\n}} >~/{n}.out 2>~/{n}.err; echo $? >~/{n}.status" for n, step in enumerate(steps)
        ]
        store = home / "store.db"
        with running([binary, "serve", f"--db={store}", "--host-port=127.0.0.1:0", "--pull-wait=0s"]) as port:
            env = {"PATH": f"{home / 'bin'}:{os.environ['PATH']}", "HOME": folder, "LANG": "C.UTF-8", "TZ": "UTC"}
            env |= {"PUBSUB_DB": str(store), "CLOUDSDK_CORE_PROJECT": "demo", "TMPDIR": folder, "GCLOUD_SDK": sdk}
            env |= {"OURS": str(home / "ours"), "REAL_GCLOUD": str(HERE / "real-gcloud"), "PORT": str(port)}
            env |= {name: value for name, value in os.environ.items() if name.startswith("CLOUDSDK_PYTHON")}
            shell = ["bash", "-c", "\n".join(script)]
            subprocess.run(shell, cwd=home / "work", env=env, stdin=subprocess.DEVNULL, check=True)
        return [printed(home, n, step, port) for n, step in enumerate(steps)]


def printed(home: Path, n: int, step: Step, port: int) -> list[str]:
    out, err, status = (
        (home / f"{n}.{part}").read_bytes().decode(errors="replace") for part in ("out", "err", "status")
    )
    out = out.replace(f"http://127.0.0.1:{port}/", "https://pubsub.googleapis.com/")
    if not re.search(r"\bgcloud ", step.command):
        err = re.sub(r"\(gcloud((?:\.alpha|\.beta)?)\.pubsub", r"(pubsub\1", err)
    lines = tagged("|", out) + tagged("!", err) + tagged("?", "" if status == "0\n" else status)
    return [line for line in lines if not line.startswith(("! WARNING: ", "! Hint: "))]


def tagged(tag: str, text: str) -> list[str]:
    *lines, unfinished = text.replace("\r", "<cr>").split("\n")
    lines += [f"{unfinished}<no newline>"] if unfinished else []
    return [f"{tag} {line}" if line else tag for line in lines]


def matches(expected: list[str], actual: list[str]) -> bool:
    wanted, found = ("".join(f"{line}\n" for line in lines) for lines in (expected, actual))
    if "<token>" in wanted and "│" in wanted:
        wanted, found = (re.sub(r"([ ─])\1+", r"\1", text) for text in (wanted, found))
    pattern = re.escape(wanted)
    for wildcard, meaning in WILDCARDS.items():
        pattern = pattern.replace(re.escape(wildcard), meaning)
    return re.fullmatch(pattern, found) is not None


def is_exception(step: Step) -> bool:
    lines = (HERE / "exceptions.txt").read_text().splitlines()
    return any(re.search(line, step.command) for line in lines if line and not line.startswith("#"))


def check(binary: Path, sdk: str, file: Path) -> bool:
    steps, _ = parse(file)
    played = zip(steps, play(binary, sdk, steps), strict=True)
    differing = [(step, actual) for step, actual in played if not matches(step.expected, actual)]
    failed = [(step, actual) for step, actual in differing if not is_exception(step)]
    report = [
        f"{file}: {len(steps) - len(differing)} passed, {len(differing) - len(failed)} excepted, {len(failed)} failed"
    ]
    for step, actual in failed:
        report += [f"$ {step.command}", *list(difflib.unified_diff(step.expected, actual, lineterm=""))[3:]]
    print("\n".join(report), flush=True)
    return bool(steps) and not failed


def record(binary: Path, sdk: str, file: Path) -> bool:
    """Keeps the output of a step that still matches it, wildcards and all."""
    steps, last_comments = parse(file)
    lines = []
    for step, actual in zip(steps, play(binary, sdk, steps), strict=True):
        keeps = matches(step.expected, actual) or (step.expected and is_exception(step))
        fresh = [re.sub(r"\bR[\w-]{23}(?![\w-])", "<token>", re.sub(r"\b\d{16}\b", "#" * 16, line)) for line in actual]
        lines += [*step.comments, "$ " + step.command.replace("\n", "\n> "), *(step.expected if keeps else fresh)]
    file.write_text("".join(f"{line}\n" for line in lines + last_comments))
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the pubsub binary")
    parser.add_argument("paths", type=Path, nargs="*", help="transcripts, or folders of them (default: all)")
    parser.add_argument("--record", action="store_true", help="write what gcloud prints into the given files")
    parser.add_argument("--jobs", type=int, default=1, help="how many transcripts to run at once")
    args = parser.parse_args()
    if args.record and not args.paths:
        parser.error("--record needs the files to write")
    files = [
        file
        for path in args.paths or [TRANSCRIPTS]
        for file in (sorted(path.rglob("*.t")) if path.is_dir() else [path])
    ]
    sdk = subprocess.run([HERE / "find-sdk"], stdout=subprocess.PIPE, text=True, check=False).stdout.strip()
    if not sdk or not files:
        sys.exit("parity.py needs a Google Cloud SDK and at least one transcript")
    with ThreadPoolExecutor(args.jobs) as pool:
        outcomes = list(pool.map(partial(record if args.record else check, args.binary.resolve(), sdk), files))
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
