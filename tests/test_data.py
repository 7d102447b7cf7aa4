import copy
import json
import subprocess
import sys
from random import Random

import jsonschema
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from bridgecore.data import from_data, to_data
from bridgecore.rulings import AsPlayed
from tests.helpers import DEAL_TEXT, W, play, table
from tests.values.test_conventions import MEMBERS, OTHERS, READABLE

CLAIMED = table("1S AP", "HA H8 H5 H2 HK").after_claim(tricks_taken=7)
RUBBER = b.Rubber.parse("4S by N +1; passed out", first_dealer=W)


def check_both_ways(kind, value):
    data = json.loads(json.dumps(to_data(value)))
    assert from_data(kind, data) == value
    adapter = pydantic.TypeAdapter(kind)
    assert json.loads(adapter.dump_json(value)) == data
    assert adapter.validate_json(json.dumps(data)) == adapter.validate_python(data) == value
    assert adapter.validate_python(value) is adapter.dump_python(value) is value
    for mode in ("validation", "serialization"):
        jsonschema.Draft202012Validator(adapter.json_schema(mode=mode)).validate(data)


@pytest.mark.parametrize("name", sorted((READABLE | OTHERS).keys() - {"sheet"}))
@settings(max_examples=12)
@given(data=st.data())
def test_every_value_and_state_comes_back_equal(name, data):
    value = data.draw((READABLE | OTHERS)[name])
    check_both_ways(type(value), value)
    assert name not in READABLE or to_data(value) == str(value)


def test_enums_and_unions_come_back_equal():
    for member in MEMBERS:
        check_both_ways(type(member), member)
    for kind in (b.Move, b.Card | b.Call):
        for move in (b.PASS, b.REDOUBLE, b.Bid.parse("2D"), b.Card.parse("D2")):
            check_both_ways(kind, move)
    for outcome in RUBBER.outcomes:
        check_both_ways(b.Outcome, outcome)
    check_both_ways(b.Table, CLAIMED)
    check_both_ways(AsPlayed, AsPlayed(W, deal=CLAIMED.deal).after(b.PASS, seat=b.Seat.EAST))


def test_a_score_has_the_keys_that_the_command_prints():
    sheet = b.score_rubber(b.Rubber.parse("4S N =; abandoned"))
    entries = [{"side": "NS", "kind": "TRICKS", "points": 120, "below_line": True}]
    assert to_data(sheet.rows[0].score) == {"entries": entries, "totals": {"NS": 120, "EW": 0}}
    deal = {"outcome": "4S by N =", "vulnerability": "None", "game_won_by": "NS"}
    assert to_data(sheet) == {
        "final": True,
        "winner": "NS",
        "totals": {"NS": 420, "EW": 0},
        "deals": [deal | {"entries": entries}],
        "bonuses": [{"side": "NS", "kind": "GAME_BONUS", "points": 300, "below_line": False}],
    }


def test_a_state_is_its_constructors_arguments():
    assert to_data(CLAIMED) == {
        "deal": DEAL_TEXT,
        "dealer": "N",
        "vulnerability": "NS",
        "moves": ["1S", "Pass", "Pass", "Pass", "HA", "H8", "H5", "H2", "HK"],
        "claimed_tricks": 7,
    }
    assert to_data(RUBBER) == {
        "outcomes": ["4S by N +1", "passed out"],
        "first_dealer": "W",
        "rules": {
            "honours": True,
            "flat_penalties": False,
            "redoubled_insult": 100,
            "unfinished_part_score": 100,
        },
        "abandoned": False,
    }
    assert from_data(b.Rubber, {"outcomes": ["4s n +1", "pass"], "first_dealer": "West"}) == RUBBER


@settings(max_examples=12)
@given(bs.rubbers())
def test_a_score_goes_one_way(rubber):
    sheet = b.score_rubber(rubber)
    for score in (sheet, *(row.score for row in sheet.rows[:1])):
        data, adapter = to_data(score), pydantic.TypeAdapter(type(score))
        assert data["totals"] == {str(side): score.total(side) for side in b.Side}
        assert json.loads(adapter.dump_json(adapter.validate_python(score))) == data
        jsonschema.Draft202012Validator(adapter.json_schema()).validate(data)
        with pytest.raises(pydantic.ValidationError, match="is worked out"):
            adapter.validate_python(data)
        with pytest.raises(TypeError, match="kind must be"):
            from_data(type(score), data)


def changed(value, **changes):
    return to_data(value) | changes


VIEW = table("1S AP", "HA H8 H5 H2 HK").view(W)


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        (b.Card, 7, "expected a JSON string, not int"),
        (b.Pass, "X", "'X' is not a Pass"),
        (b.Move, "2d", "could mean 2D or D2"),
        (b.Move, "zz", "cannot read 'zz'"),
        (b.ChicagoStyle, "modern", "not a ChicagoStyle"),
        (b.Table, [], "expected a JSON object, not list"),
        (b.Table, {"dealer": "N"}, "^deal: it is missing"),
        (b.Table, changed(CLAIMED, move=[]), "^'move' is no key of Table"),
        (b.Table, changed(CLAIMED, moves="1S"), "^moves: expected a JSON array"),
        (b.Table, changed(CLAIMED, moves=["1S", None]), r"^moves\[1\]: .*not null"),
        (b.Table, changed(CLAIMED, moves=["1S", "1H"]), "^call 2, 1H by East"),
        (b.Table, changed(CLAIMED, claimed_tricks=True), "^claimed_tricks: .*integer, not bool"),
        (b.Table, changed(CLAIMED, claimed_tricks=13), "cannot finish with 13"),
        (b.Rubber, {"rules": {"honours": 0}}, "^rules: honours: expected a JSON boolean"),
        (b.Rubber, {"outcomes": ["4S by N ="] * 3}, "^deal 3.*already over"),
        (AsPlayed, {"dealer": "N", "moves": [["N"]]}, r"^moves\[0\]: expected 2 items"),
        (b.Play, changed(play("4S by N"), cards=["SA"]), "^card 1.*not hold"),
        (b.View, changed(VIEW, auction={"dealer": "N", "calls": ["?"]}), r"^auction: calls\[0\]"),
        (b.View, changed(VIEW, legal_cards=["SA"]), "^legal_cards: it does not follow"),
        (b.View, changed(VIEW, turn="N"), "^turn: "),
        (b.View, changed(VIEW, contract="7NT by W"), "^contract: "),
        (b.View, changed(VIEW, tricks=["N: HA H8 H5 H2"]), "not hold|13 cards|twice"),
        (b.View, changed(VIEW, hand="A..."), "13 cards"),
        (b.View, changed(VIEW, dummy_hand=None), "dummy is faced"),
        (b.View, changed(table("1S AP").view(W), dummy_hand="765.T98.AKQJ.T98"), "^dummy_hand: "),
    ],
)
def test_bad_data_says_where_it_is_wrong(kind, data, message):
    with pytest.raises(b.BridgeError, match=message):
        from_data(kind, data)
    with pytest.raises(pydantic.ValidationError):
        pydantic.TypeAdapter(kind).validate_python(data)


JUNK = [None, True, 0, -1, 9**9999, 1.5, "", "N", "Pass", "SA", "1NT", "x" * 2000, [], {}, [[]]]


def mutated(data, rng):
    inner = data
    while True:
        key = rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if not (isinstance(inner[key], dict | list) and inner[key] and rng.random() < 0.8):
            break
        inner = inner[key]
    if rng.random() < 0.3:
        del inner[key]
    else:
        inner[key] = copy.deepcopy(rng.choice([*JUNK, *data.values()]))
    return data


@pytest.mark.parametrize(
    "value",
    [CLAIMED, CLAIMED.view(W), CLAIMED.play, CLAIMED.play.position, RUBBER, b.Chicago()],
    ids=lambda value: type(value).__name__,
)
def test_mutated_data_is_a_state_or_a_bridge_error(value):
    rng, refused = Random(1), 0
    for _ in range(300):
        try:
            loaded = from_data(type(value), mutated(to_data(value), rng))
        except b.BridgeError:
            refused += 1
        else:
            assert from_data(type(value), to_data(loaded)) == loaded
    assert refused > 150


def test_a_model():
    class Message(pydantic.BaseModel):
        move: b.Move
        by: b.Seat = b.Seat.NORTH
        hands: dict[b.Seat, b.Hand | str | None]

    message = Message(move="ace of spades", hands={"w": None, "E": b.Hand.parse("A..."), "S": "?"})
    assert json.loads(message.model_dump_json()) == {
        "move": "SA",
        "by": "N",
        "hands": {"W": None, "E": "A...", "S": "?"},
    }
    assert Message.model_json_schema()["properties"]["by"]["enum"] == list("NESW")


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        (b.Move, "SZ", "^cannot read 'SZ' as a call [^;]*; cannot read 'SZ' as a card [^;]*$"),
        (b.Move, 2, "^expected a JSON string, not int$"),
        (b.Outcome, "4S by N +9", "^[^;]*not 19[^;]*$"),
        (b.Table, changed(CLAIMED, claimed_tricks="7"), "^claimed_tricks: [^;]*integer, not str$"),
        (b.Play | b.Position, changed(CLAIMED.play.position, cards=["SA"]), "; card 1.*not hold"),
        (b.Rubber | b.Chicago, {"outcomes": []}, "^it could mean Rubber or Chicago"),
    ],
)
def test_bad_data_for_a_union_gives_each_reason_once(kind, data, message):
    with pytest.raises(b.BridgeError, match=message):
        from_data(kind, data)


def test_pydantic_places_an_error_by_the_types_name():
    with pytest.raises(pydantic.ValidationError) as caught:
        pydantic.TypeAdapter(b.Call).validate_python("SZ")
    places = [error["loc"] for error in caught.value.errors()]
    assert places == [("Bid",), ("Pass",), ("Double",), ("Redouble",)]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        *((kind, "2♦", None) for kind in (b.Move, b.Move | None)),
        (b.Move, "4h", None),
        (b.Move, "1♦", b.Bid(1, b.Strain.DIAMONDS)),
        (b.Move | None, "♦2", b.Card(b.Suit.DIAMONDS, b.Rank.TWO)),
        (b.Call, "2♦", b.Bid(2, b.Strain.DIAMONDS)),
        (b.Card, "2♦", b.Card(b.Suit.DIAMONDS, b.Rank.TWO)),
    ],
)
def test_text_that_is_both_a_bid_and_a_card_is_no_move(kind, text, value):
    adapter = pydantic.TypeAdapter(kind)
    if value:
        assert adapter.validate_python(text) is value
    else:
        with pytest.raises(pydantic.ValidationError, match="could mean"):
            adapter.validate_json(json.dumps(text))


def test_a_move_is_a_call_or_a_card():
    assert all(isinstance(move, b.Move) for move in (*b.CALLS, *b.DECK))
    assert not any(isinstance(other, b.Move) for other in ("SA", b.Suit.SPADES, b.PASSED_OUT))


def test_an_enum_is_read_by_its_name_too():
    assert from_data(b.CallViolation, "INSUFFICIENT_BID") is b.CallViolation.INSUFFICIENT_BID
    for member in MEMBERS:
        assert from_data(type(member), member.name) is member
        assert pydantic.TypeAdapter(type(member)).validate_python(member.name) is member


def test_data_needs_no_pydantic():
    code = (
        "import sys, bridgecore.data as d, bridgecore as b; d.to_data(b.Rubber());"
        "sys.exit(any('pydantic' in name or 'typing_ext' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
