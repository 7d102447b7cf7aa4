"""Sheets as a club's scorer might keep them, which a model wrote without sight of the reader."""

import json
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore.evening import read_evening

FOLDER = Path(__file__).parents[1] / "data/scorers"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_totals_and_players(name):
    is_chicago = EXPECTED[name]["chicago"]
    evening = read_evening(FOLDER / name, start=b.Chicago() if is_chicago else b.Rubber())
    score = b.score_chicago if is_chicago else b.score_rubber
    assert [
        [*map(score(each.series).total, b.Side), list(each.ns), list(each.ew)]
        for each in evening.sittings
    ] == [[s["ns_total"], s["ew_total"], s["ns"], s["ew"]] for s in EXPECTED[name]["sittings"]]
