"""Travellers and matches as clubs keep them. Each case stands for a kind."""

import tomllib
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore import events

DATA = Path(__file__).parents[1] / "data"
CASES = tomllib.loads((DATA / "events.toml").read_text(encoding="utf-8"))["case"]


def shown(line):
    score = line.score_ns
    if isinstance(score, events.Split):
        score = f"{score.ns}|{score.ew}"
    return f"{line.board} {line.ns_pair} {line.ew_pair} {score}"


def read(case, **more):
    is_a_match = "imps" in case or "teams" in case
    if "book" in case:
        return events.read_session(DATA / "books" / case["book"], **more)
    return (events.parse_matches if is_a_match else events.parse_session)(case["text"], **more)


def answers(found):
    if isinstance(found, tuple):
        [match] = found
        return {"imps": list(events.score_match(match).imps)}
    ranking = events.rank_pairs(found)
    return {
        "lines": list(map(shown, found.lines)),
        "awards": [ns for ns, _ in ranking.awards],
        "percentages": {each.pair: each.percentage for each in ranking.standings},
    }


@pytest.mark.parametrize("case", [x for x in CASES if "refused" not in x], ids=lambda x: x["shows"])
def test_what_is_read(case):
    found = answers(read(case))
    if some := case.get("percentages"):
        found["percentages"] = {pair: found["percentages"][pair] for pair in some}
    expected = {key: case[key] for key in found.keys() & case.keys()}
    assert expected
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("case", [x for x in CASES if "refused" in x], ids=lambda x: x["shows"])
def test_a_doubt_stops_the_reading_unless_it_is_lenient(case):
    with pytest.raises(b.ParseError, match=f"doubtful: .*{case['refused']}.*lenient") as caught:
        read(case)
    assert caught.value.line == case["line"]
    found = read(case, lenient=True)
    remarks = found[0].remarks if isinstance(found, tuple) else found.remarks
    assert (case["line"], events.RemarkKind.DOUBTFUL) in [(x.line, x.kind) for x in remarks]
