"""Print the table of ratios."""

import gc
import resource
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import against_peers, gathered
from benchmarks.against_peers.work import MissingPeerError

PAIRS_OF_RUNS = 15


def clock():
    """Return the process time used so far, here and by the programs that were run from here."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def microseconds(run, *arguments):
    """Return the process time of one run."""
    gc.collect()  # Otherwise one side can be charged for collecting the other's garbage.
    start = clock()
    run(*arguments)
    return (clock() - start) * 1e6


def pair_of_runs(work):
    """Return the peer's time and ours, for each piece of work."""
    theirs = microseconds(work.theirs, work.prepare())
    if work.start_up:
        theirs -= microseconds(work.start_up)
    return theirs / (work.their_count or work.count), microseconds(work.ours) / work.count


def main(wanted):
    """Print the rows whose names hold any wanted word, and return whether one fell short."""
    print("| Work | Peer | Peer, µs | bridgecore, µs | Ratio | Floor |\n|---|---|---|---|---|---|")
    fell_short = False
    for name, peer, floor, build in gathered(against_peers, "ROWS"):
        if wanted and not any(word in name for word in wanted):
            continue
        with tempfile.TemporaryDirectory() as folder:
            try:
                work = build(Path(folder))
            except MissingPeerError as missing:
                print(f"| {name} | {missing} | | | | {floor or ''} |")
                continue
            pairs = [pair_of_runs(work) for _ in range(PAIRS_OF_RUNS)]
        theirs, ours = map(median, zip(*pairs, strict=True))
        ratio = median(peers / own for peers, own in pairs)
        print(f"| {name} | {peer} | {theirs:.3g} | {ours:.3g} | {ratio:.2f} | {floor or ''} |")
        fell_short |= ratio < (floor or 0)
    return fell_short


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
