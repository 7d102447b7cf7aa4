from decimal import Decimal
from random import Random

import pytest

import bridgecore as b
from bridgecore.events import (
    Artificial,
    MatchBoard,
    TeamsMatch,
    score_match,
)
from tests.events.samples import SCORES

# On board 2 North-South are vulnerable, and on board 3 East-West.
BOARDS = [MatchBoard(1, 420, -50), MatchBoard(2, 0, 620), MatchBoard(3, -600, None)]


def test_swings_imps_and_victory_points():
    boards = [MatchBoard(n, 0, 0) for n in range(3, 9)] + [MatchBoard(9, None, 50)]
    score = score_match(TeamsMatch(BOARDS[:2] + boards, carry_over=(30, 0)))
    assert score.swings == (10, -12, 0, 0, 0, 0, 0, 0, None)
    assert score.imps == (10, 12)
    assert score.victory_points == (Decimal("9.14"), Decimal("10.86"))  # The WBF's, for 8 boards.


def test_with_no_board_compared_there_are_no_victory_points():
    score = score_match(TeamsMatch(BOARDS[2:]))
    assert (score.swings, score.imps, score.victory_points) == ((None,), (0, 0), None)
    assert "Victory" not in str(b.diagram(score))


def test_swapping_the_rooms_swaps_the_imps():
    for seed in range(25):
        rng = Random(seed)
        rooms = [(0, 50)] + [rng.choices([*SCORES, None], k=2) for _ in range(rng.randint(0, 20))]
        one = score_match(TeamsMatch(MatchBoard(n, *each) for n, each in enumerate(rooms, 1)))
        other = score_match(TeamsMatch(MatchBoard(n, *x[::-1]) for n, x in enumerate(rooms, 1)))
        assert other.swings == tuple(swing and -swing for swing in one.swings)
        assert (other.imps, other.victory_points) == (one.imps[::-1], one.victory_points[::-1])


def test_an_artificial_score_settles_its_board():
    plus, level = Artificial(60, 40), Artificial(50, 50)
    rooms = [(plus, 2000), (None, plus), (level, None)]
    score = score_match(TeamsMatch(MatchBoard(n, *each) for n, each in enumerate(rooms, 1)))
    assert (score.swings, score.imps, score.victory_points) == ((3, -3, 0), (3, 3), (10, 10))
    for refused in (plus, plus), (Artificial(60, 60), 0), (Artificial(70, 30), 0):
        with pytest.raises(b.BridgeError, match="artificial score"):
            MatchBoard(1, *refused)


def test_a_matchs_diagram():
    match = TeamsMatch(BOARDS, home="<b>", carry_over=(Decimal("2.5"), -1))
    picture = b.diagram(score_match(match), symbols=False)
    lines = [" ".join(line.split()) for line in str(picture).splitlines() if "--" not in line]
    assert lines.pop(6).startswith("Victory points")  # They are for the IMPs, not for the total.
    assert lines == [
        "<b> v Visitors",
        "Board Open NS Closed NS | <b> Visitors",
        "1 420 -50 | 10",
        "2 0 620 | 12",
        "3 -600 - |",
        "IMPs | 10 12",
        "Carry-over | 2.5 -1",
        "Total | 12.5 11",
    ]
    assert "<b>" not in picture.html
