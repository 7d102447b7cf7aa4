"""Print the table of ratios."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import against_peers, gathered

PAIRS_OF_RUNS = 15


def microseconds(count, run, *arguments):
    """Return the process time of one run, for each of `count` pieces of work."""
    start = time.process_time()
    run(*arguments)
    return (time.process_time() - start) / count * 1e6


def main(wanted):
    """Print the rows whose names hold any wanted word, and return whether one fell short."""
    print("| Work | Peer | Peer, µs | bridgecore, µs | Ratio | Floor |\n|---|---|---|---|---|---|")
    fell_short = False
    for name, peer, floor, build in gathered(against_peers, "ROWS"):
        if wanted and not any(word in name for word in wanted):
            continue
        with tempfile.TemporaryDirectory() as folder:
            work = build(Path(folder))
            pairs = [
                (
                    microseconds(work.count, work.theirs, work.prepare()),
                    microseconds(work.count, work.ours),
                )
                for _ in range(PAIRS_OF_RUNS)
            ]
        theirs, ours = map(median, zip(*pairs, strict=True))
        ratio = median(peers / own for peers, own in pairs)
        print(f"| {name} | {peer} | {theirs:.3g} | {ours:.3g} | {ratio:.2f} | {floor or ''} |")
        fell_short |= ratio < (floor or 0)
    return fell_short


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
