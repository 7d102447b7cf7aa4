"""Par beside what DDS publishes for its own test deals, and what real files state."""

import os
import re
from pathlib import Path

from bridgecore import Seat, Vulnerability, pbn
from bridgecore.analysis import par
from proofs.dds_deals import published_rows, published_table


def published_results(text):
    """Spell out DDS's `4S*-EW-1 3N-N` as our results are written."""
    if text == "pass":
        return
    for word in text.split():
        bid, doubled, seats, margin = re.fullmatch(r"(\d\w)(\*?)-([NESW]+)(.*)", word).groups()
        for seat in seats:
            yield f"{bid.replace('N', 'NT')}{'X' if doubled else ''} by {seat} {margin or '='}"


def test_par_is_as_published():
    rows = published_rows()
    for row in rows:
        dealer, vulnerability = Seat.parse(row["dealer"]), Vulnerability.parse(row["vulnerability"])
        ours = par(published_table(row), dealer, vulnerability)
        assert ours.score == int(row["par_score"]), row
        assert set(map(str, ours.results)) == set(published_results(row["par_contracts"])), row
    assert len(rows) == 300
    print(f"par agrees on {len(rows)} deals")


def test_par_is_the_optimum_score_of_real_files():
    folders = (Path(os.environ[name]) for name in ("REAL_RECORDS", "REAL_EVENTS"))
    paths = [path for folder in folders for path in folder.rglob("*.[pP][bB][nN]")]
    compared = 0
    for path in paths:
        for record in pbn.read(path):
            if record.makeable and (stated := record.tag("OptimumScore")):
                side, points = stated.split()
                ours = par(record.makeable, record.dealer, record.vulnerability).score
                assert ours == {"NS": 1, "EW": -1}[side] * int(points), (path, record.board)
                compared += 1
    assert compared == 512
    print(f"par is the OptimumScore of {compared} boards")
