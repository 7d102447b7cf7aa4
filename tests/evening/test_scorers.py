"""Sheets as scorers might keep them, which a model wrote without sight of the reader."""

import json
import tomllib
from decimal import Decimal
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore._sheets.workbooks import read_source
from bridgecore.evening import read_evening
from bridgecore.evening._reader import evening_in

FOLDER = Path(__file__).parents[1] / "data/scorers"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
HOME = FOLDER.with_name("home")
AT_HOME = tomllib.loads((HOME / "expected.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_totals_and_players(name):
    is_chicago = EXPECTED[name]["chicago"]
    evening = read_evening(FOLDER / name, start=b.Chicago() if is_chicago else b.Rubber())
    score = b.score_chicago if is_chicago else b.score_rubber
    assert [
        [*map(score(each.series).total, b.Side), list(each.ns), list(each.ew)]
        for each in evening.sittings
    ] == [[s["ns_total"], s["ew_total"], s["ns"], s["ew"]] for s in EXPECTED[name]["sittings"]]


def as_settle_reads(name):
    return evening_in(read_source(HOME / name, None, 10**6), [b.Rubber(), b.Chicago()]).sittings


@pytest.mark.parametrize("name", [name for name in AT_HOME if "totals" in AT_HOME[name]])
def test_a_sheet_gives_its_own_form_players_and_stake(name):
    expected, sittings = AT_HOME[name], as_settle_reads(name)
    assert [list(each.totals) for each in sittings] == expected["totals"]
    assert [list(each.ns + each.ew) for each in sittings if each.ns] == expected.get("players", [])
    stake = Decimal(expected["stake"]) if "stake" in expected else None
    assert {each.stake for each in sittings} == {stake}


@pytest.mark.parametrize("name", [name for name in AT_HOME if "refused" in AT_HOME[name]])
def test_a_sheet_that_cannot_be_read_for_sure_is_refused(name):
    with pytest.raises(b.ParseError) as caught:
        as_settle_reads(name)
    assert AT_HOME[name]["refused"] in " ".join(
        [str(caught.value), *vars(caught.value).get("__notes__", ())]
    )
