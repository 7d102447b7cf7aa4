"""What users could store with version 0.2.0. Every later version must read it too."""

import json
from pathlib import Path

import pytest

import bridgecore as b
from bridgecore import events, lin, pbn
from bridgecore.data import from_data
from bridgecore.dealing import BALANCED, HandType
from bridgecore.evening import read_evening, settle
from bridgecore.records import as_played, audit, record_outcome, record_position
from tests.helpers import E, S, W, cards, table

SAMPLES = Path(__file__).parent / "0.2.0"


def test_json():
    state = table("1S X XX AP", "HA H8 H5 H2 HK")
    claimed = state.after_claim(tricks_taken=7)
    flat = b.ScoringRules(flat_penalties=True)
    values = [
        *(state.auction, state.play, state.play.position, state, claimed),
        *(state.view(W), claimed.view(S), table("1S").view(E)),
        b.Rubber.parse("4HX by S -1 honours EW 150; pass; abandoned", first_dealer=W, rules=flat),
        b.Chicago.parse("1NT by E =", style=b.ChicagoStyle.DUPLICATE, dealer_vulnerable=False),
        b.ScoringRules(honours=False),
        b.Layout(north=b.Hand.parse("AJ.K..2"), south=b.Hand.parse("4.2.A.A"), west=b.Hand([])),
    ]
    stored = map(json.loads, (SAMPLES / "data.jsonl").read_text().splitlines())
    assert [from_data(getattr(b, kind), data) for kind, data in stored] == values


def test_text_forms():
    values = [
        b.Layout(north=b.Hand.parse("AJ.K..2"), south=b.Hand.parse("4.2.A.A"), west=b.Hand([])),
        HandType(hcp=(15, 17), patterns=BALANCED),
        HandType(hcp=(10, 12), spades=(0, 0), hearts=(5, 13), cards=cards("HA")),
        HandType(hcp=(22, 37), patterns=["4441", "10-1-1-1"]),
    ]
    for text, value in zip((SAMPLES / "forms.txt").read_text().splitlines(), values, strict=True):
        assert (type(value).parse(text), str(value)) == (value, text)


def test_lessons():
    first, second = lin.read(SAMPLES / "lessons.lin")
    assert (first.tag("South"), first.alerts) == ("Lee, A", (0,))
    assert (str(first.layout), str(record_outcome(first))) == (
        "N:- - AK32.432.432.432 -",
        "1S by N =",
    )
    assert [finding.kind.name for finding in audit(first)] == ["WRONG_TRICKS"]
    assert (second.tag("South"), second.dealer) == ("Bo", None)
    assert str(second.layout) == "N:Q... J... A... K..."


def test_an_ending_and_irregularities():
    ending, muddle = pbn.read(SAMPLES / "irregular.pbn")
    assert str(record_position(ending).remaining) == "N:AQ... 43... .2.. K..."
    assert [each.law for each in as_played(muddle).irregularities] == [18, 17, 44]
    assert muddle.cards == cards("S5 S2 SA S8")
    assert pbn.table(muddle, "ScoreTable") == ({"Contract": "2S", "Score_NS": "110"},)


def test_travellers():
    lines = [
        events.TravellerLine(1, "1NS", "1EW", 420),
        events.TravellerLine(1, "2NS", "2EW", 300),
        events.TravellerLine(1, "3NS", "3EW", events.Artificial(60, 40)),
        events.TravellerLine(2, "1NS", "3EW", events.Weighted([(60, 110), (40, -50)])),
        events.TravellerLine(2, "2NS", "1EW", 0, version=2),
    ]
    expected = events.Session(lines, names={"1NS": "Ann & Ed"})
    assert events.read_session(SAMPLES / "travellers.csv", strict=True) == expected


def test_a_match():
    expected = events.TeamsMatch([events.MatchBoard(1, 420, -50)], home="Owls", visitors="Larks")
    assert events.read_matches(SAMPLES / "rooms.csv", strict=True) == (expected,)


def test_a_doubtful_sheet_opens_when_lenient():
    with pytest.raises(b.ParseError, match="lenient"):
        read_evening(SAMPLES / "doubtful.csv")
    [sitting] = read_evening(SAMPLES / "doubtful.csv", lenient=True).sittings
    assert (str(sitting.series), sitting.ns, sitting.ew) == (
        "4S by N +1",
        ("Ann", "Bob"),
        ("Cy", "Di"),
    )


def test_a_named_evening():
    evening = read_evening(SAMPLES / "named-evening.txt")
    points = {each.player: each.points for each in settle(evening.sittings).accounts}
    # The rubbers are won by 870, 1,250 and 690.
    assert points == {"Ann": 1100, "Bob": -2900, "Cy": 1500, "Di": 300}
