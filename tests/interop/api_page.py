"""Runs the examples of docs/api.md and docs/testing.md, and calls our own service through a client made by protoc.

usage: python tests/interop/api_page.py PATH_TO_BINARY
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNNERS = {
    "sh": ["bash", "-euo", "pipefail", "-c"],
    "python": [sys.executable, "-c"],
    "js": ["node", "--input-type=module", "--eval"],
}

# Google's packages for Python take the place of the generated ones, so the descriptors are loaded into a new pool.
GRPC_CLIENT = """
import os, sys
import grpc
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

pool = descriptor_pool.DescriptorPool()
for file in descriptor_pb2.FileDescriptorSet.FromString(open(sys.argv[1], "rb").read()).file:
    pool.Add(file)
method = pool.FindMethodByName("pubsub.local.v1.LocalService.AdvanceClock")
Request, Clock = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
channel = grpc.insecure_channel(os.environ["PUBSUB_EMULATOR_HOST"])
call = channel.unary_unary("/pubsub.local.v1.LocalService/AdvanceClock", Request.SerializeToString, Clock.FromString)
first, second = (call(Request(duration={"seconds": 600})) for _ in range(2))
assert second.time.seconds - first.time.seconds >= 600
"""


def served(binary: str, *command: str) -> None:
    # Node finds its packages from the current folder.
    subprocess.run([binary, "exec", "--serve", "--", *command], check=True, timeout=120, cwd=Path(__file__).parent)


def run_examples(binary: str, page: str, languages: set[str]) -> None:
    examples = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    assert {language for language, _ in examples} >= languages
    for language, code in examples:
        if language in languages:
            served(binary, *RUNNERS[language], code)


def main(binary: str) -> None:
    run_examples(binary, "docs/api.md", {"sh", "python"})
    # Its example for pytest needs the wheel, so tests/packaging/wheel runs that.
    run_examples(binary, "docs/testing.md", {"sh", "js"})

    with tempfile.TemporaryDirectory() as folder:
        descriptors = f"{folder}/local.binpb"
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT}/proto", "--include_imports"]
        subprocess.run([*protoc, f"--descriptor_set_out={descriptors}", "pubsub/local/v1/local.proto"], check=True)
        served(binary, *RUNNERS["python"], GRPC_CLIENT, descriptors)


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
