"""Real sessions and matches. REAL_EVENTS and REAL_RECORDS name the folders."""

import os
import re
from contextlib import suppress
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import bridgecore as b
from bridgecore import duplicate, lin, pbn
from bridgecore.events import parse_session, rank_pairs, read_matches, read_session, score_match
from bridgecore.records import record_outcome

EVENTS = Path(os.environ["REAL_EVENTS"])
RECORDS = Path(os.environ["REAL_RECORDS"])
EDITS = 20
VUGRAPH = sorted(RECORDS.glob("lin/vugraph-*/*.lin"))


def published(path):
    """Return each pair's place, score and percentage, as the scoring program gave them."""
    if path.suffix == ".xml":
        return {
            pair.findtext("PAIR_NUMBER"): (
                int(pair.findtext("PLACE").strip("=")),
                float(pair.findtext("TOTAL_SCORE")),
                float(pair.findtext("PERCENTAGE") or "nan"),
            )
            for pair in ElementTree.parse(path).iter("PAIR")
        }
    return {
        row["PairId"]: (
            int(row["Rank"]),
            float(row.get("TotalScoreMP") or row["TotalScoreIMP"]),
            float(row.get("TotalPercentage", "nan")),
        )
        for record in pbn.read(path)
        for row in pbn.table(record, "TotalScoreTable")
    }


def standings(path):
    return {each.pair: each for each in rank_pairs(read_session(path)).standings}


FFB = next(RECORDS.glob("pbn/ffb/open2dn1*.pbn"))
# The pairs, and how near the scores and the percentages must be.
SESSIONS = {
    EVENTS / "howell.xml": (12, 0.01, 0.01),
    EVENTS / "mitchell-sit-out.xml": (13, 0.01, 0.01),
    EVENTS / "mitchell-averages.xml": (42, 0.01, 0.01),
    EVENTS / "butler.xml": (8, 0, None),
    EVENTS / "cross-imps.xml": (9, 0.01, None),
    EVENTS / "barometer.pbn": (36, 0.06, 0.01),
    EVENTS / "butler-byes.pbn": (7, 0.05, None),
    FFB: (44, None, 0.02),  # Its program rounds each board.
    RECORDS / "pbn/club-programs/ruter71.pbn": (16, 0, None),
}
# These follow two lines whose matchpoints are wrong in the file.
WRONG_IN_THE_FILE = {"mitchell-averages.xml": {"1NS", "1EW", "21EW"}}
PAID_FOR_BYES = {"butler-byes.pbn": 28 / 24}


@pytest.mark.parametrize("path", SESSIONS, ids=lambda path: path.name)
def test_a_session_gives_its_published_ranking(path):
    count, score_within, percentage_within = SESSIONS[path]
    ours, theirs = standings(path), published(path)
    assert len(ours) == count
    assert all(each.names for each in ours.values())
    assert {pair: each.place for pair, each in ours.items()} == {
        pair: place for pair, (place, _, _) in theirs.items()
    }

    def differs(figure, other, within):
        return within is not None and not abs(figure - other) <= within + 1e-9

    scale = PAID_FOR_BYES.get(path.name, 1)
    different = {
        pair
        for pair, (_, score, percentage) in theirs.items()
        if differs(ours[pair].score * scale, score, score_within)
        or differs(ours[pair].percentage, percentage, percentage_within)
    }
    assert different == WRONG_IN_THE_FILE.get(path.name, set())


def test_sections_that_repeat_their_numbers():
    path = RECORDS / "pbn/acbl-club/SPR-D251230M.pbn"
    rows = [row for record in pbn.read(path) for row in pbn.table(record, "ScoreTable")]
    pairs = {
        row["Section"] + row[f"PairId_{side}"] + side: row[f"Names_{side}"]
        for row in rows
        for side in ("NS", "EW")
    }
    assert {pair: each.names for pair, each in standings(path).items()} == pairs


def with_a_blank_line(text, rng):
    at = rng.choice([found.end() for found in re.finditer("\n", text)])
    return f"{text[:at]}\n{text[at:]}"


def with_a_lost_bracket(text, rng):
    lost = rng.choice([mark for mark in '{}[]<>"' if mark in text])
    at = rng.choice([at for at, mark in enumerate(text) if mark == lost])
    return text[:at] + text[at + 1 :]


def with_a_changed_letter(text, rng):
    # Most letters are in cards and names, so each word is as likely as another, however common.
    places = {}
    for found in re.finditer("[A-Za-z_]+", text):
        places.setdefault(found[0], []).append(found.span())
    at = rng.randrange(*rng.choice(rng.choice(list(places.values()))))
    return text[:at] + rng.choice("aeqxNSZ") + text[at + 1 :]


def placings(text):
    standings = rank_pairs(parse_session(text)).standings
    return [(each.pair, each.place, each.score) for each in standings]


@pytest.mark.parametrize("edited", [with_a_blank_line, with_a_lost_bracket, with_a_changed_letter])
@pytest.mark.parametrize("path", SESSIONS, ids=lambda path: path.name)
def test_a_small_edit_changes_nothing_or_is_refused(path, edited):
    text = path.read_text(encoding="latin-1").removeprefix("ï»¿")
    expected, changed = placings(text), []
    for seed in range(EDITS):
        with suppress(b.ParseError):
            changed += [seed] * (placings(edited(text, Random(seed))) != expected)
    assert changed == []


def listed_swings(path):
    """Work out each board's swing straight from the text of the list of results."""
    text = path.read_text(encoding="latin-1")
    first = int(re.search(r"vg\|[^|]*,I,(\d+),", text)[1])
    slots = re.search(r"rs\|([^|]*)", text)[1].split(",")
    stated = {(each.board, each.tag("Room")): each.vulnerability for each in lin.read(path)}

    def score(slot, board, room):
        vulnerability = stated.get((str(board), room)) or duplicate.board_vulnerability(board)
        return duplicate.duplicate_score(b.parse_outcome(slot), vulnerability, b.Side.NS)

    swings = {}
    for board, (one, other) in enumerate(zip(slots[::2], slots[1::2], strict=False), first):
        try:
            difference = score(one, board, "Open") - score(other, board, "Closed")
        except b.ParseError:
            continue
        swings[board] = duplicate.imps(difference)
    return swings


@pytest.mark.parametrize("path", VUGRAPH, ids=lambda path: path.name)
def test_a_vugraph_match_gives_the_imps_of_its_list(path):
    scoring = re.search(r"vg\|[^|]*,([IPB]),\d", path.read_text(encoding="latin-1"))
    if not scoring or scoring[1] != "I":
        why = {"P": "pairs session", "B": "board-a-match"}[scoring[1]] if scoring else "no header"
        with pytest.raises(b.ParseError, match=why):
            read_matches(path)
        return
    [match] = read_matches(path)
    swings = zip(match.boards, score_match(match).swings, strict=True)
    compared = {board.number: swing for board, swing in swings if swing is not None}
    assert compared == listed_swings(path)


def test_every_game_with_a_room_is_in_a_match():
    files = 0
    for path in RECORDS.glob("pbn/pbn-archive/*/*"):
        records = [record for record in pbn.read(path) if record.tag("Room") in ("Open", "Closed")]
        if records:
            files += 1
            scored = [each for each in records if record_outcome(each) or each.score_ns is not None]
            boards = [board for match in read_matches(path, lenient=True) for board in match.boards]
            scores = [score for board in boards for score in (board.open_room, board.closed_room)]
            assert len(scores) - scores.count(None) == len(scored), path
    assert files >= 20
