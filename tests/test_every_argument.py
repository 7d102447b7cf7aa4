"""Every argument of everything in an `__all__` refuses a wrong type, and takes NumPy's integers."""

import contextlib
import inspect
from pathlib import Path
from random import Random

import numpy
import pytest

import bridgecore as b
from bridgecore import analysis, dealing, evening, events, pbn, records, rulings
from tests.helpers import DEAL, E, N, auction, cards, play, table
from tests.release.interface import is_built_by_users, members_of, public_names

TABLE = table("4S AP", "HA")
RESULT = b.Result.parse("4S by N =")
RUBBER = b.Rubber([RESULT])
RECORD = records.Record.from_table(TABLE)
AS_PLAYED = rulings.AsPlayed(N, TABLE.auction.turns, deal=DEAL)
LINES = [events.TravellerLine(1, "1", "2", 50), events.TravellerLine(1, "3", "4", 90)]
MAKEABLE = analysis.Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
[H8] = cards("H8")

# What each method is called on.
INSTANCES = {
    type(value): value
    for value in (
        *(auction("1S"), TABLE, TABLE.play, TABLE.play.position, TABLE.view(N), DEAL.north),
        *(RUBBER, b.Chicago(), b.score_rubber(RUBBER), b.score_deal(RESULT, TABLE.vulnerability)),
        *(RECORD, AS_PLAYED),
    )
}
# A good argument, by its name; the longest ending of `function.argument` that is here is taken.
GOOD = {
    **dict.fromkeys(["seat", "dealer", "first_dealer", "declarer", "leader", "by"], N),
    **dict.fromkeys(["offender", "won_by"], E),
    **{seat.name.lower(): DEAL[seat] for seat in b.Seat},
    **dict.fromkeys(["level", "number", "boards", "board", "version", "margin", "winners"], 1),
    **dict.fromkeys(["difference", "score_ns", "open_room", "closed_room", "ns", "ew"], 50),
    **dict.fromkeys(["tricks_taken", "claimed_tricks", "later_tricks", "depth", "expected"], 9),
    **dict.fromkeys(["drop", "stake"], 0),
    **dict.fromkeys(["name", "ns_pair", "home", "visitors", "Record.board"], "1"),
    "ew_pair": "2",
    "points": 100,
    "Sitting.points": (0, 0),
    "line": 1,
    "text": "",
    "path": "file",
    "rng": Random(1),
    "deal": DEAL,
    "layout": DEAL.layout,
    "hand": DEAL.north,
    "pack": b.DECK,
    "card": H8,
    "suit": b.Suit.HEARTS,
    "strain": b.Strain.HEARTS,
    "rank": b.Rank.TWO,
    "side": b.Side.NS,
    "bid": b.BIDS[0],
    "call": b.PASS,
    "move": H8,
    "contract": RESULT.contract,
    "trick": b.Trick.parse("W: HA"),
    "vulnerability": b.Vulnerability.NS,
    "outcome": RESULT,
    "auction": auction("1S"),
    "play": TABLE.play,
    "table": TABLE,
    "view": TABLE.view(N),
    "rubber": RUBBER,
    "chicago": b.Chicago(),
    "series": RUBBER,
    "value": DEAL,
    "cards": (),
    "record": RECORD,
    "records": [RECORD],
    "as_played": AS_PLAYED,
    "scores": [50, 90],
    "lines": LINES,
    "session": events.Session(LINES),
    "ranking": events.rank_pairs(events.Session(LINES)),
    "TravellerLine.contract": "",
    "match": events.TeamsMatch([]),
    "sittings": [evening.Sitting(RUBBER)],
    "parts": [(60, 110), (40, -50)],
    "Table.moves": TABLE.moves,
    "Sitting.ns": (),
    "Sitting.ew": (),
    "TeamsMatch.boards": (),
    "makeable": MAKEABLE,
    "Makeable.tricks": MAKEABLE.tricks,
    "split_odds.cards": 5,
    "solve_all.deals": [DEAL],
    "from_data.kind": b.Seat,
    "from_data.data": "N",
    "random_deals.north": dealing.HandType(),
}
FREE = {"bridgecore.data.from_data": "data"}  # Bad data is bad input, and no mistake of type.


def callables():
    for name, value in public_names():
        if inspect.isfunction(value):
            yield name, value
        elif inspect.isclass(value) and not issubclass(value, Exception):
            if is_built_by_users(value):
                yield name, value
            for member in members_of(value):
                if inspect.isroutine(getattr(value, member)) and callable(getattr(value, member)):
                    yield f"{name}.{member}", getattr(INSTANCES.get(value, value), member)


CALLABLES = dict(callables())
ARGUMENTS = [
    (name, argument)
    for name, function in CALLABLES.items()
    for argument in inspect.signature(function).parameters
    if FREE.get(name) != argument and not argument.startswith("_")
]


def good(name, parameter):
    for key in (f"{name.rpartition('.')[2]}.{parameter.name}", parameter.name):
        if key in GOOD:
            return GOOD[key]
    assert parameter.default is not parameter.empty, f"GOOD has no {parameter.name}"
    return parameter.default


def call(name, **changes):
    """Call with good arguments but for the changes. Only a mistake of type is raised."""
    signature = inspect.signature(CALLABLES[name])
    given = {each.name: good(name, each) for each in signature.parameters.values()} | changes
    bound = inspect.BoundArguments(signature, given)
    try:
        return CALLABLES[name](*bound.args, **bound.kwargs)
    except (b.BridgeError, ModuleNotFoundError) as error:  # The solver is an extra.
        return str(error)


@pytest.fixture(scope="module", autouse=True)
def beside_a_file(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("arguments")):
        pbn.write(Path("file"), [])
        yield


@pytest.mark.parametrize(("name", "argument"), ARGUMENTS)
def test_a_wrong_type_is_a_type_error(name, argument):
    call(name)
    right = good(name, inspect.signature(CALLABLES[name]).parameters[argument])
    other_values = [] if argument == "value" else [auction(""), TABLE]  # A `value` may be either.
    for wrong in (object(), 1.5, *other_values):
        if type(wrong) is not type(right):
            with pytest.raises(TypeError):
                call(name, **{argument: wrong})


WHOLE_NUMBERS = [
    (name, argument, number)
    for name, argument in ARGUMENTS
    if type(number := good(name, inspect.signature(CALLABLES[name]).parameters[argument])) is int
]


@pytest.mark.parametrize(("name", "argument", "number"), WHOLE_NUMBERS)
def test_a_whole_number_may_be_numpys_but_not_a_bool(name, argument, number):
    assert repr(call(name, **{argument: numpy.int16(number)})) == repr(call(name))
    with pytest.raises(TypeError):
        call(name, **{argument: True})


@pytest.mark.parametrize(
    ("misuse", "reader"),
    [
        (lambda: RUBBER.after("4S by N ="), "parse_outcome"),
        (lambda: b.Rubber("4S by N ="), "Rubber.parse"),
        (lambda: auction("").after("1S"), "parse_call"),
        (lambda: b.Auction(N, "1S P"), "Auction.parse"),
        (lambda: b.legal_calls("1S P"), "Auction.parse"),
        (lambda: TABLE.after("H8"), "parse_move"),
        (lambda: play("4S N").after("HA"), "Card.parse"),
        (lambda: b.Hand("AKQ..."), "Hand.parse"),
        (lambda: DEAL["N"], "Seat.parse"),
    ],
)
def test_text_in_place_of_a_value_is_pointed_to_its_reader(misuse, reader):
    with pytest.raises(TypeError, match=f"not str: read text with {reader}$"):
        misuse()
