"""Running a job in a process of its own, so that the peak memory is that job's alone."""

import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random

from bridgecore import (
    BIDS,
    Contract,
    Doubling,
    Result,
    Seat,
)


def measured(job, argument):
    """Return the seconds and the peak megabytes of a job."""
    command = [sys.executable, "-m", __name__, job.__module__, job.__name__, str(argument)]
    return tuple(map(float, subprocess.check_output(command, text=True).split()))


def random_results(count, *, can_make=True):
    """Return results, with declarer within three tricks of the contract."""
    rng = Random(1)
    results = []
    for _ in range(count):
        contract = Contract(rng.choice(BIDS), rng.choice(list(Seat)), rng.choice(list(Doubling)))
        tricks = contract.bid.tricks_needed + rng.randint(-3, 3 if can_make else -1)
        results.append(Result(contract, tricks_taken=min(13, tricks)))
    return results


def peak_megabytes():
    """Return the peak memory from Linux, since `getrusage` would count the parent process too."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


if __name__ == "__main__":
    module, name, argument = sys.argv[1:]
    job = getattr(import_module(module), name)
    started = time.process_time()
    job(argument)
    print(time.process_time() - started, peak_megabytes())
