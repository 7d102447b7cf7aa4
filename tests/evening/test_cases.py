"""Sheets that were collected because they are hard. The file's first lines explain its keys."""

import tomllib
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, parse_evening

CASES = tomllib.loads((Path(__file__).parents[1] / "data/sheets.toml").read_text("utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_case(case):
    try:
        evening = parse_evening(
            case["text"], start=b.Chicago() if "chicago" in case else b.Rubber()
        )
    except b.ParseError:
        if case.get("refused"):
            return
        raise
    lines = {kind: [r.line for r in evening.remarks if r.kind is kind] for kind in RemarkKind}
    if case.get("or_doubtful") and lines[RemarkKind.DOUBTFUL]:
        return
    found = {
        "reads": [str(each.series) for each in evening.sittings],
        "dealers": " ".join(str(each.series.first_dealer) for each in evening.sittings),
        "players": [" ".join(each.ns + each.ew) for each in evening.sittings],
        "clean": not lines[RemarkKind.SKIPPED] + lines[RemarkKind.DOUBTFUL],
    }
    expected = {key: case[key] for key in found if key in case}
    assert expected, "it should have been refused"
    assert {key: found[key] for key in expected} == expected
    assert "skipped" not in case or case["skipped"] in lines[RemarkKind.SKIPPED]
    assert lines[RemarkKind.DOUBTFUL] == ([case["doubtful"]] if "doubtful" in case else [])
