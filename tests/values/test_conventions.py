"""What holds for every type."""

import copy
import enum
import itertools
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from tests.helpers import DEAL, N, auction, play

ENUMS = [kind for kind in vars(b).values() if isinstance(kind, enum.EnumType)]
MEMBERS = [member for kind in ENUMS for member in kind]
READABLE = {
    "card": bs.cards(),
    "hand": bs.hands(),
    "deal": bs.deals(),
    "layout": bs.layouts(),
    "bid": st.sampled_from(b.BIDS),
    "contract": bs.contracts(),
    "result": bs.results(),
    "honours": st.builds(b.Honours, st.sampled_from(b.Side), st.sampled_from([100, 150])),
    "trick": st.builds(
        b.Trick, st.sampled_from(b.Seat), st.lists(bs.cards(), max_size=4, unique=True)
    ),
}
OTHERS = {
    "auction": bs.auctions(),
    "play": bs.plays(),
    "table": bs.tables(),
    "view": bs.views(),
    "position": bs.positions(),
    "rubber": bs.rubbers(),
    "sheet": bs.rubbers().map(b.score_rubber),
    "rules": st.builds(b.ScoringRules, honours=st.booleans(), flat_penalties=st.booleans()),
    "chicago": st.builds(
        b.Chicago,
        st.lists(bs.results(), max_size=4),
        style=st.sampled_from(b.ChicagoStyle),
        dealer_vulnerable=st.booleans(),
    ),
}


def check_conventions(value):
    twins = [pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)]
    for twin in [*twins, eval(repr(value), vars(b).copy())]:
        assert twin == value
        assert hash(twin) == hash(value)
    assert bool(value) == (value != b.Hand([]))
    assert value != str(value)
    if type(value).__str__ is not object.__str__:
        assert f"{value:*>400}" == str(value).rjust(400, "*")
    for name in [*(name for name in dir(value) if not name.startswith("_")), "new"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)


@pytest.mark.parametrize("kind", READABLE | OTHERS)
@given(data=st.data())
def test_values_and_states(kind, data):
    value = data.draw((READABLE | OTHERS)[kind])
    check_conventions(value)
    if kind in READABLE:
        assert str(value).isascii()
        assert type(value).parse(str(value)) == value


@pytest.mark.parametrize("member", MEMBERS, ids=repr)
def test_enums(member):
    check_conventions(member)
    assert str(member) == f"{member}" == member.value
    assert [other for other in MEMBERS if other == member] == [member]
    if hasattr(member, "parse"):
        assert member.parse(str(member)) is member


@pytest.mark.parametrize("ordered", [list(b.Suit), list(b.Strain), list(b.Rank), b.DECK, b.BIDS])
def test_order_is_as_listed_and_within_one_type(ordered):
    for (i, one), (j, other) in itertools.product(enumerate(ordered), repeat=2):
        assert (one < other, one <= other, one > other, one >= other) == (
            i < j,
            i <= j,
            i > j,
            i >= j,
        )
    with pytest.raises(TypeError):
        sorted([ordered[0], b.Rank.TWO, b.Suit.CLUBS])


@pytest.mark.parametrize(
    "fail",
    [
        lambda: b.Rubber.parse("pass\n8S"),
        lambda: auction("1S 1H"),
        lambda: play("4S by N", "HA H8 C2"),
        lambda: b.final_contract(auction("")),
    ],
)
def test_errors_pickle(fail):
    with pytest.raises(b.BridgeError) as caught:
        fail()
    twin = pickle.loads(pickle.dumps(caught.value))
    assert type(twin) is type(caught.value)
    assert (str(twin), vars(twin)) == (str(caught.value), vars(caught.value))


def test_patterns_match_constructor_arguments():
    match b.Result.parse("4HX by S +1"), auction("1C"), DEAL:
        case b.Result(b.Contract(b.Bid(4, strain), seat)), b.Auction(dealer, _), b.Deal(north):
            found = strain, seat, dealer, north
    assert found == (b.Strain.HEARTS, b.Seat.SOUTH, N, DEAL[N])
