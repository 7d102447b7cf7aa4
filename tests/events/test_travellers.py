"""Each board's traveller, and each pair's card."""

import pytest

import bridgecore as b
from bridgecore.events import (
    Artificial,
    CardLine,
    Method,
    parse_session,
    rank_pairs,
    score_cards,
    travellers,
)
from tests.events.samples import random_session

SESSION = parse_session("""Board,NS,EW,Contract,Score,NS Names
2,1,4,,A+/A-,Ann & Ed
2,2,5,,split -50/-420
2,3,6,3NT E =,
1,1,5,4S N -1,
1,2,6,4S N =,
1,3,4,Pass,
Fine: 5 10%""")


def drawn(value):
    lines = str(b.diagram(value, symbols=False)).splitlines()
    return [" ".join(line.split()) for line in lines if "--" not in line]


def test_a_traveller_has_north_souths_best_line_first():
    first, second = travellers(rank_pairs(SESSION))
    assert drawn(first) == [
        "Board 1",
        "NS EW Contract NS score EW score NS MP EW MP",
        "2 6 4S by N = 420 4.00 0.00",
        "3 4 passed out 0 2.00 2.00",
        "1 5 4S by N -1 50 0.00 4.00",
    ]
    # Two real scores are brought up to three tables: 2 becomes 3.5, and 0 becomes 0.5.
    assert drawn(second)[2:] == [
        "2 5 -50 -420 3.50 0.50",
        "1 4 60% 40% 2.40 1.60",
        "3 6 3NT by E = 400 0.50 3.50",
    ]


def test_a_card_is_from_its_pairs_side():
    cards = {card.standing.pair: card for card in score_cards(rank_pairs(SESSION))}
    assert cards["5"].lines == (
        CardLine(1, b.Side.EW, "1", "Ann & Ed", "4S by N -1", 50, 4, 100),
        CardLine(2, b.Side.EW, "2", "", "", -420, 0.5, 12.5),
    )
    assert drawn(cards["5"])[0] == "Pair 5: place 1, with 51.25%, after a fine of 10% of a top"
    assert cards["4"].lines[1].score == Artificial(40, 60)


@pytest.mark.parametrize("method", Method)
def test_the_cards_and_the_travellers_have_every_award(method):
    session = random_session(1)
    ranking = rank_pairs(session, method=method)
    on_travellers = {
        line: award
        for each in travellers(ranking)
        for line, award in zip(each.lines, each.awards, strict=True)
    }
    assert on_travellers == dict(zip(session.lines, ranking.awards, strict=True))
    on_cards = [line.award for card in score_cards(ranking) for line in card.lines]
    assert sorted(on_cards) == sorted(side for award in ranking.awards for side in award)
