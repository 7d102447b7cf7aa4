"""Par on DDS's own test deals, beside what DDS publishes for them. PAR_DEALS names their table."""

import re

from bridgecore import Seat, Vulnerability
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
