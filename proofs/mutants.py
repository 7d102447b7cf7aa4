"""Run mutmut afresh, show every mutant that survives, and fail unless 95% have died."""

import resource
import shutil
import subprocess
import sys

LEAST_KILLED = 0.95
MOST_MEMORY = 4 * 2**30  # A mutant may fill a list for ever.


def mutmut(*arguments):
    """Return what a mutmut command prints."""
    return subprocess.check_output([sys.executable, "-m", "mutmut", *arguments], text=True)


def main():
    """Return whether too many survived."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    shutil.rmtree("mutants", ignore_errors=True)
    mutmut("run")
    lines = mutmut("results", "--all", "true").splitlines()
    fates = dict(line.strip().split(": ") for line in lines if "__mutmut_" in line)
    survivors = [name for name, fate in fates.items() if fate not in ("killed", "timeout")]
    for name in survivors:
        print(mutmut("show", name))
    killed = len(fates) - len(survivors)
    print(f"{killed} of {len(fates)} mutants died: {killed / len(fates):.1%}")
    return killed < LEAST_KILLED * len(fates)


if __name__ == "__main__":
    sys.exit(main())
