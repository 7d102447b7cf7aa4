"""Do each main job with an installed bridgecore, in an empty folder: `main_jobs.py EXTRA`.

The core's jobs must work, and so must that extra's. Each other extra's must say what to install.
"""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
BRIDGECORE = Path(sys.executable).with_name("bridgecore")
DRAW_A_DEAL = """
from bridgecore.strategies import deals
from hypothesis import find
print(len(find(deals(), bool).north), "cards")
"""

# Each command, and something that it prints.
CORE_JOBS = [
    ([BRIDGECORE, "auction", "1NT-3NT-P", "--uncontested"], "3NT by N"),
    ([BRIDGECORE, "settle", CHECKOUT / "docs/examples/evening.txt"], " pays "),
    ([BRIDGECORE, "deal", "boards.pbn", "--boards", "2"], "Wrote 2 boards"),
    ([BRIDGECORE, "show", "boards.pbn", "--html"], "</html>"),
]
EXTRA_JOBS = {
    "hypothesis": ([sys.executable, "-c", DRAW_A_DEAL], "13 cards"),
    "solver": ([BRIDGECORE, "analyse", "boards.pbn"], "Par"),
    "xlsx": ([BRIDGECORE, "rubber", "sheet.xlsx"], "920"),
}


def check(command, expected, *, works=True):
    """Run a command, and stop unless it ends as it should and prints what is expected."""
    done = subprocess.run(command, capture_output=True, text=True)
    printed = done.stdout + done.stderr
    if (done.returncode == 0) != works or expected not in printed:
        sys.exit(f"{command} ended with {done.returncode}; expected {expected!r} in:\n{printed}")


def write_workbook(path):
    """Write a rubber of two games, or an empty file if nothing here could read one."""
    path.touch()
    if find_spec("openpyxl"):
        from openpyxl import Workbook

        workbook = Workbook()
        for row in [("Contract", "By", "Tricks"), ("3NT", "N", 9), ("5C", "S", 12)]:
            workbook.active.append(row)
        workbook.save(path)


def main(installed_extra):
    """Do every job."""
    write_workbook(Path("sheet.xlsx"))
    for command, expected in CORE_JOBS:
        check(command, expected)
    for extra, (command, expected) in EXTRA_JOBS.items():
        if extra == installed_extra:
            check(command, expected)
        else:
            check(command, f"bridgecore[{extra}]", works=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
