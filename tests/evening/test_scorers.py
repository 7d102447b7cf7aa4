"""Sheets as a club's scorer might keep them, which a model wrote without sight of the reader."""

import json
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, read_evening

FOLDER = Path(__file__).parents[1] / "data/scorers"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
REFUSED = {
    "12.csv": "'100 HONORS' is not what the row gives",
    "24.txt": "# starts a comment",
    "38.csv": "'150 HONOURS FOR NS' is not what the row gives",
    "46.md": "no column is called Tricks or Result",
}
DOUBTED = {"11.txt"}  # Its first deal has a bare 100, which is the penalty.


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - REFUSED.keys()))
def test_totals_and_players(name):
    is_chicago = EXPECTED[name]["chicago"]
    evening = read_evening(FOLDER / name, start=b.Chicago() if is_chicago else b.Rubber())
    score = b.score_chicago if is_chicago else b.score_rubber
    assert [
        [*map(score(each.series).total, b.Side), list(each.ns), list(each.ew)]
        for each in evening.sittings
    ] == [[s["ns_total"], s["ew_total"], s["ns"], s["ew"]] for s in EXPECTED[name]["sittings"]]
    assert any(each.kind is RemarkKind.DOUBTFUL for each in evening.remarks) == (name in DOUBTED)


@pytest.mark.parametrize(("name", "cause"), REFUSED.items())
def test_the_others_are_told_what_to_mend(name, cause):
    with pytest.raises(b.ParseError, match=cause):
        read_evening(FOLDER / name)
