import copy
import pickle
from decimal import Decimal

import numpy as np
import pytest

import bridgecore as b
from bridgecore import events as e
from tests.events.samples import board

SESSION = e.Session(board(420, e.Artificial(60, 40)), names={"1": "Ann"}, winners=1)
MATCH = e.TeamsMatch([e.MatchBoard(1, 420, None)], home="Owls", carry_over=(Decimal("1.5"), -2))
BUILT = [e.Weighted([(60, 110), (40, -50)]), *SESSION.lines, SESSION, MATCH, *MATCH.boards]


@pytest.mark.parametrize("value", [*BUILT, e.rank_pairs(SESSION), e.score_match(MATCH)])
def test_values_are_immutable_and_equal_by_content(value):
    for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
        assert (twin, hash(twin)) == (value, hash(value))
    for name in (name for name in dir(value) if not name.startswith("_")):
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    if value in BUILT:
        assert eval(repr(value), vars(e) | {"Decimal": Decimal}) == value


def test_remarks_are_kept_but_not_compared():
    session = e.parse_session("Tuesday\nBoard,NS,EW,Score\n1,1,2,420")
    assert session == e.Session(board(420))
    assert len(pickle.loads(pickle.dumps(session)).remarks) == 1
    assert e.Session(session.lines).remarks == MATCH.remarks == ()


def test_numpys_numbers_become_plain_ones():
    line = e.TravellerLine(np.int8(1), "1", "2", np.int64(420), version=np.int8(2))
    assert {type(line.board), type(line.score_ns), type(line.version)} == {int}


def test_text_forms():
    assert f"{e.Artificial(60, 40):>6}|{BUILT[0]}" == " 60/40|60% 110, 40% -50"


def test_players_may_be_named_one_by_one():
    assert e.Session([], names=[("1", ["Ann", "Ed"])]).names == (("1", "Ann & Ed"),)


def mitchell(boards):
    return [e.TravellerLine(n, ns, ew, 0) for n in boards for ns, ew in ("12", "21")]


def test_directions_are_numbered_apart_if_most_boards_show_it():
    lines = e.Session(mitchell([1, 2]) + board(0, number=3)).lines
    assert [(each.ns_pair, each.ew_pair) for each in lines[-2:]] == [("2NS", "1EW"), ("1NS", "2EW")]
    with pytest.raises(b.BridgeError, match="pair '2' plays board 1 twice"):
        e.Session(mitchell([1]) + board(0, number=3))


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (lambda: e.Artificial(101, 0), "percentage must be from 0 to 100"),
        (lambda: e.Weighted([(60, 110), (30, 0)]), "must make 100%, not 90%"),
        (lambda: e.Weighted([(100, 110), (0, 0)]), "from 1 to 100"),
        (lambda: e.Weighted(iter(lambda: (1, 0), None)), "too many parts"),
        (lambda: e.TravellerLine(0, "1", "2", 0), "from 1 to"),
        (lambda: e.TravellerLine(1, " ", "2", 0), "needs a number"),
        (lambda: e.TravellerLine(1, "1", "2", 0, version=0), "version"),
        (lambda: e.Session(board(0) + board(0, version=2)), "pair '1' plays board 1 twice"),
        (lambda: e.Session([], names=[("1", "A"), ("1", "B")]), "named twice"),
        (lambda: e.Session([], winners=3), "from 1 to 2"),
        (lambda: e.rank_pairs(SESSION, winners=0), "from 1 to 2"),
        (lambda: e.TeamsMatch(MATCH.boards * 2), "board 1 is given twice"),
        (lambda: e.TeamsMatch([], carry_over=(0, Decimal("NaN"))), "must be a number"),
    ],
)
def test_what_cannot_exist(attempt, why):
    with pytest.raises(b.BridgeError, match=why):
        attempt()


@pytest.mark.parametrize(
    "misuse",
    [
        lambda x: e.Artificial(x, 50),
        lambda x: e.Weighted(x),
        lambda x: e.Weighted([x]),
        lambda x: e.Weighted([(100, x)]),
        lambda x: e.TravellerLine(x, "1", "2", 0),
        lambda x: e.TravellerLine(1, x, "2", 0),
        lambda x: e.TravellerLine(1, "1", x, 0),
        lambda x: e.TravellerLine(1, "1", "2", x),
        lambda x: e.Session(x),
        lambda x: e.Session([x]),
        lambda x: e.Session([], names=x),
        lambda x: e.Session([], names=[x]),
        lambda x: e.Session([], names=[(x, "Ann")]),
        lambda x: e.Session([], names=[("1", x)]),
        lambda x: e.Session([], method=x),
        lambda x: e.Session([], winners=x),
        lambda x: e.rank_pairs(x),
        lambda x: e.rank_pairs(SESSION, method=x),
        lambda x: e.MatchBoard(1, x, 0),
        lambda x: e.TeamsMatch([x]),
        lambda x: e.TeamsMatch([], visitors=x),
        lambda x: e.TeamsMatch([], carry_over=x),
        lambda x: e.TeamsMatch([], carry_over=(0, x)),
        lambda x: e.score_match(x),
        lambda x: e.parse_session(x),
        lambda x: e.parse_session("", strict=[x]),
        lambda x: e.parse_matches("", ignore=x),
        lambda x: e.read_session(x),
        lambda x: e.read_matches(__file__, encoding=x),
    ],
)
def test_wrong_types(misuse):
    for wrong in (1.0, True, [None]):
        with pytest.raises(TypeError):
            misuse(wrong)
