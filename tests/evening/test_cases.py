"""Sheets that were collected because they are hard. Each file's first lines explain its keys."""

import tomllib
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore.evening import RemarkKind, parse_evening, read_evening

DATA = Path(__file__).parents[1] / "data"


def cases(name):
    found = tomllib.loads((DATA / name).read_text("utf-8"))["case"]
    return pytest.mark.parametrize("case", found, ids=lambda case: case.get("book") or case["text"])


def lines_with(kind, evening):
    return [remark.line for remark in evening.remarks if remark.kind is kind]


def players(evening):
    return [" ".join(each.ns + each.ew) for each in evening.sittings]


@cases("sheets.toml")
def test_one_hard_line(case):
    start = b.Chicago() if "chicago" in case else b.Rubber()
    try:
        evening = parse_evening(case["text"], start=start, lenient=True)
    except b.ParseError:
        if case.get("refused"):
            return
        raise
    doubtful, skipped = (lines_with(RemarkKind[kind], evening) for kind in ("DOUBTFUL", "SKIPPED"))
    if case.get("refused") and doubtful:
        return
    found = {
        "reads": [str(each.series) for each in evening.sittings],
        "dealers": " ".join(str(each.series.first_dealer) for each in evening.sittings),
        "players": players(evening),
        "clean": not skipped + doubtful,
    }
    expected = {key: case[key] for key in found if key in case}
    assert expected, "it should have been refused"
    assert {key: found[key] for key in expected} == expected
    assert "skipped" not in case or case["skipped"] in skipped
    assert doubtful == ([case["doubtful"]] if "doubtful" in case else [])


def read(case, **options):
    if "chicago" in case:
        options["start"] = b.Chicago(style=b.ChicagoStyle(case["chicago"].get("style", "classic")))
    if "book" in case:
        return read_evening(DATA / "books" / case["book"], **options)
    return parse_evening(case["text"], **options)


@cases("evenings.toml")
def test_a_whole_evening(case):
    if "lenient" in case:
        evening = read(case, lenient=True)
        assert [list(each.totals) for each in evening.sittings] == case["lenient"]
        assert case["line"] in lines_with(RemarkKind.DOUBTFUL, evening)
    try:
        evening = read(case)
    except b.ParseError as error:
        if case.get("refused") and case.get("line", error.line) == error.line:
            return
        raise
    assert [list(each.totals) for each in evening.sittings] == case.get("totals", "a refusal")
    assert players(evening) == case.get("players", players(evening))
    assert {str(each.stake) for each in evening.sittings} == {case.get("stake", "None")}
