"""The sheets that version 0.2.0 read. Every later version must read them too."""

from pathlib import Path

from bridgecore import events as e

SAMPLES = Path(__file__).parent.parent / "release" / "0.2.0"


def test_travellers():
    lines = [
        e.TravellerLine(1, "1NS", "1EW", 420),
        e.TravellerLine(1, "2NS", "2EW", 300),
        e.TravellerLine(1, "3NS", "3EW", e.Artificial(60, 40)),
        e.TravellerLine(2, "1NS", "3EW", e.Weighted([(60, 110), (40, -50)])),
        e.TravellerLine(2, "2NS", "1EW", 0, version=2),
    ]
    expected = e.Session(lines, names={"1NS": "Ann & Ed"})
    assert e.read_session(SAMPLES / "travellers.csv", strict=True) == expected


def test_a_match():
    expected = e.TeamsMatch([e.MatchBoard(1, 420, -50)], home="Owls", visitors="Larks")
    assert e.read_matches(SAMPLES / "rooms.csv", strict=True) == (expected,)
