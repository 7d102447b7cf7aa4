"""Print the table of budgets."""

import sys
import tempfile
from pathlib import Path

from benchmarks import budgets, gathered


def main(wanted):
    """Print the wanted groups of rows, or all, and return whether a budget was broken."""
    print("| Work | Measured | Budget |\n|---|---|---|")
    is_over = False
    for group in gathered(budgets, "GROUPS"):
        if not wanted or group.__name__ in wanted:
            with tempfile.TemporaryDirectory() as folder:
                for name, figure, unit, budget in group(Path(folder)):
                    print(f"| {name} | {figure:.3g} {unit} | {budget} {unit} |", flush=True)
                    is_over |= figure > budget
    return is_over


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
