"""What users could store with version 0.2.0. Every later version must read it too."""

import json
from pathlib import Path

import bridgecore as b
from bridgecore.data import from_data
from bridgecore.dealing import BALANCED, HandType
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
