"""What users could store with version 0.3.0. Every later version must read it too."""

import json
from decimal import Decimal
from pathlib import Path

import bridgecore as b
from bridgecore import events, pbn
from bridgecore.analysis import Makeable
from bridgecore.data import from_data
from bridgecore.dealing import HandType
from bridgecore.evening import read_evening

SAMPLES = Path(__file__).parent / "0.3.0"
MAKEABLE = Makeable.parse("NS: C6 D6 H5 S8 NT6; EW: C6 D6 H7 S5 NT5")


def test_json():
    older = b.ScoringRules(redoubled_insult=50, unfinished_part_score=50)
    values = [
        b.Chicago.parse("1NT by E =", deals=6, rules=older),
        HandType(losers=(7, 7), major=(5, 13), excluded_patterns=["5332"]),
        MAKEABLE,
    ]
    lines = (SAMPLES / "data.jsonl").read_text().splitlines()
    for (_, data), value in zip(map(json.loads, lines), values, strict=True):
        assert from_data(type(value), data) == value


def test_a_sheet_that_live_kept():
    [sitting] = read_evening(SAMPLES / "kept.txt", start=b.Chicago()).sittings
    assert (sitting.stake, sitting.series.deals) == (Decimal("0.25"), 6)
    # NS have 480, 50 and 300 for the game, then 50 and 100. EW have 20, then 50 and 100.
    assert sitting.totals == (980, 170)


def test_a_split_score_and_a_fine():
    lines = [
        events.TravellerLine(1, "1", "3", 420),
        events.TravellerLine(1, "2", "4", events.Split(-50, -420)),
    ]
    assert events.read_session(SAMPLES / "adjusted.csv") == events.Session(lines, fines=[("1", 25)])


def test_alerts_and_what_makes():
    [record] = pbn.read(SAMPLES / "analysed.pbn")
    assert (record.alerts, record.notes, record.makeable) == ((0, 2), ((2, "weak"),), MAKEABLE)
