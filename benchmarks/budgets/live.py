"""Keeping the score at the end of a long sheet."""

import statistics
import subprocess
import sys
import time

from benchmarks.budgets.measuring import random_results

DEALS = 200
TYPED = 30


def live(folder):
    """Yield the wait for an answer, by the clock, so that the disk counts."""
    results = random_results(DEALS + TYPED)
    path = folder / "sheet.txt"
    path.write_text("\n".join(map(str, ["Ann & Bob v Cy & Di", *results[:DEALS]])))
    command = [sys.executable, "-m", "bridgecore", "live", path]
    pipe = subprocess.PIPE
    waits = []
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as scorer:
        _await_answer(scorer)
        for result in results[DEALS:]:
            started = time.perf_counter()
            scorer.stdin.write(f"{result}\n".encode())
            scorer.stdin.flush()
            _await_answer(scorer)
            waits.append(time.perf_counter() - started)
    yield f"`live`, a line after {DEALS} deals (median)", statistics.median(waits) * 1000, "ms", 50


def _await_answer(scorer):
    last = next(line for line in scorer.stdout if line.startswith((b"For game", b"bridgecore:")))
    if last.startswith(b"bridgecore:"):
        raise RuntimeError(last)


GROUPS = [live]
