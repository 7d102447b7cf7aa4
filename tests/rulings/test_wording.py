"""What a director reads out. wording.txt holds it, so that a change of words is seen as one."""

from pathlib import Path

import pytest

from bridgecore import Card, parse_call
from bridgecore.rulings import Choice, call_ruling, lead_ruling, revoke_ruling
from tests.helpers import DEAL, E, N, S, W
from tests.rulings.samples import ELEVEN_TRICKS, played


def call(calls, made, by, **details):
    return lambda: call_ruling(played(calls), parse_call(made), by=by, **details)


def lead(cards, card, seat):
    return lambda: lead_ruling(played("4S P P P", cards), Card.parse(card), seat=seat)


def revoke(cards, claim):
    return lambda: revoke_ruling(played("4S P P P", cards, deal=DEAL), tricks_taken=claim)


CASES = {
    "an insufficient bid": call("1S", "1H", E),
    "a pass at the right-hand opponent's turn": call("1S", "P", S),
    "an insufficient bid at the right-hand opponent's turn": call("1S", "1H", S),
    "an artificial third pass out of turn": call("1S P P", "P", N, artificial=True),
    "a double at partner's turn": call("1S", "X", W),
    "a change to an insufficient bid": call("1S 2H", "1C", E),
    "a change of the final pass": call("1S P P P", "2H", W),
    "a second bid after the next player's": call("1S P", "2H", N),
    "one option alone": lambda: call("1S 2H", "P", E)()[Choice.UNINTENDED],
    "a double of partner's bid": call("1S", "X", S),
    "a defender's redouble after the end": call("1S P P P", "XX", E),
    "declarer's bid after the end": call("1S P P P", "2S", N),
    "a third pass after a skip": call("1S S:P P", "P", N),
    "an opening lead by the wrong defender": lead("", "CA", W),
    "an opening lead by declarer": lead("", "SA", N),
    "a later lead by declarer": lead("HA H8 H5 H2", "SA", N),
    "a later lead by a defender": lead("S8 S5 S2 SA", "CA", W),
    "a lead to the last trick": lead(ELEVEN_TRICKS + " DJ CJ SJ HJ", "CQ", W),
    "no revoke": revoke("HA H8 H5 H2", 9),
    "a revoke that wins the trick": revoke("HA H8 H5 SJ", 10),
    "two revokes and one trick to pay with": revoke("S8 S5 CJ SA  SK HJ S6 S2", 12),
    "revokes by both sides": revoke(ELEVEN_TRICKS.replace("S4", "CJ") + " CT CQ SJ C7", 7),
}
_, *SECTIONS = (Path(__file__).parent / "wording.txt").read_text("utf-8").split("## ")
WORDING = dict(section.strip().split("\n", 1) for section in SECTIONS)


@pytest.mark.parametrize("case", CASES)
def test_wording(case):
    assert str(CASES[case]()) == WORDING[case]
