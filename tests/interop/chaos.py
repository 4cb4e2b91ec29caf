"""Holds the examples of classic bugs to their purpose: chaos catches each bug, and never its corrected twin.

usage: python tests/interop/chaos.py PATH_TO_BINARY
"""

from __future__ import annotations

import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from servers import running

SEEDS = range(100)
MIN_CAUGHT = 95
SERVERS_AT_ONCE = 51
"""A run mostly waits, for a slow seek or for a client's next try."""

EXAMPLES = runpy.run_path(str(Path(__file__).parents[2] / "examples/chaos/bugs.py"))


def failures_under(*flags: str) -> dict[str, str | None]:
    with running([sys.argv[1], "serve", "--ephemeral", "--host-port=127.0.0.1:0", *flags]) as port:
        return EXAMPLES["run_all"](f"127.0.0.1:{port}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with ThreadPoolExecutor(SERVERS_AT_ONCE) as pool:
        without_chaos = pool.submit(failures_under)
        runs = list(pool.map(failures_under, (f"--chaos={seed}" for seed in SEEDS)))
    problems = [f"{name} fails without chaos: {why}" for name, why in without_chaos.result().items() if why]
    for bug, twin in ((bug.__name__, twin.__name__) for bug, twin in EXAMPLES["TWINS"].items()):
        caught = sum(run[bug] is not None for run in runs)
        print(f"{bug} is caught under {caught} of {len(runs)} seeds")
        if caught < MIN_CAUGHT:
            problems.append(f"{bug} is caught too seldom")
        problems += [f"{twin} fails under seed {seed}: {runs[seed][twin]}" for seed in SEEDS if runs[seed][twin]]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
