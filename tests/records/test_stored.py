"""What version 0.2.0 wrote. Every later version must read it too."""

from pathlib import Path

from bridgecore import lin, pbn
from bridgecore.records import as_played, audit, record_outcome, record_position
from tests.helpers import cards

SAMPLES = Path(__file__).parents[1] / "release" / "0.2.0"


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
