"""The conventions that every value keeps, and arguments of the wrong type."""

import copy
import json
import pickle

import jsonschema
import pydantic
import pytest

import bridgecore as b
from bridgecore import rulings as r
from bridgecore.data import from_data, to_data
from tests.helpers import DEAL, E, N, W, auction
from tests.rulings.samples import played

CARD, TRICK = b.Card.parse("SA"), b.Trick(N)
STATE = played("1S 1C 1S P P P", "CA C2 C5 S5", deal=DEAL, spread=True, known_revokes=[CARD])
REVOKE = r.revoke_ruling(STATE, tricks_taken=9)
RULING = r.call_ruling(auction("1S"), b.Bid.parse("1H"))


@pytest.mark.parametrize(
    "value",
    [STATE, *STATE.irregularities, REVOKE, *REVOKE.transfers, RULING, *RULING.options],
    ids=lambda value: type(value).__name__,
)
def test_conventions(value):
    names = vars(b) | vars(r)
    for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value), names)):
        assert (twin, hash(twin)) == (value, hash(value))
    assert f"{value:>2000}" == str(value).rjust(2000)
    for name in [*(name for name in dir(value) if name[0] != "_"), "new"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)


def test_the_deal_is_stored_as_data():
    assert from_data(r.AsPlayed, to_data(STATE)) == STATE
    for value in (STATE.irregularities[0], REVOKE):
        with pytest.raises(TypeError, match=r"^value must be"):
            to_data(value)


def test_a_ruling_goes_one_way_with_the_keys_that_the_command_prints():
    data, adapter = to_data(RULING), pydantic.TypeAdapter(r.Ruling)
    assert (data["clause"], data["text"], data["decided_by"]) == ("27", RULING.text, "S")
    assert data["options"][1]["then"]["options"][2] == {
        "choice": "NOT_COMPARABLE",
        "clause": "27B2",
        "text": RULING[r.Choice.REFUSE].then[r.Choice.NOT_COMPARABLE].text,
        "barred_once": [],
        "barred_throughout": ["W"],
        "has_lead_restriction": True,
        "is_penalty_card": False,
        "then": None,
    }
    assert json.loads(adapter.dump_json(RULING)) == data
    jsonschema.Draft202012Validator(adapter.json_schema()).validate(data)
    with pytest.raises(TypeError, match="kind must be"):
        from_data(r.Ruling, data)


def test_every_argument_counts_for_equality():
    states = [r.AsPlayed(N), r.AsPlayed(E), r.AsPlayed(N, deal=DEAL), r.AsPlayed(N, spread=True)]
    assert len({*states, played("1S"), played("E:1S"), played(known_revokes=[CARD])}) == 7


def test_a_pair_may_be_a_list():
    assert r.AsPlayed(N, [[E, b.PASS]]) == played("E:P")


MISUSE = [
    ("dealer", lambda x: r.AsPlayed(x)),
    ("deal", lambda x: r.AsPlayed(N, deal=x)),
    ("spread", lambda x: r.AsPlayed(N, spread=x)),
    ("moves", lambda x: r.AsPlayed(N, x)),
    ("each of moves", lambda x: r.AsPlayed(N, [x])),
    ("seat", lambda x: r.AsPlayed(N, [(x, b.PASS)])),
    ("a move", lambda x: r.AsPlayed(N, [(N, x)])),
    ("seat", lambda x: r.AsPlayed(N).after(b.PASS, seat=x)),
    ("side", lambda x: r.AsPlayed(N).tricks_won(x)),
    ("as_played", lambda x: r.revoke_ruling(x)),
    ("declarer's tricks", lambda x: r.revoke_ruling(STATE, tricks_taken=x)),
    ("offender", lambda x: r.tricks_for_revoke(x, won_by=N, later_tricks=1)),
    ("won_by", lambda x: r.tricks_for_revoke(N, won_by=x, later_tricks=1)),
    ("later_tricks", lambda x: r.tricks_for_revoke(N, won_by=N, later_tricks=x)),
    ("auction", lambda x: r.call_ruling(x, b.PASS)),
    ("a call", lambda x: r.call_ruling(STATE, x)),
    ("by", lambda x: r.call_ruling(STATE, b.PASS, by=x)),
    ("artificial", lambda x: r.call_ruling(STATE, b.PASS, artificial=x)),
    ("play", lambda x: r.lead_ruling(x, CARD, seat=W)),
    ("a card", lambda x: r.lead_ruling(STATE, x, seat=W)),
    ("seat", lambda x: r.lead_ruling(STATE, CARD, seat=x)),
    ("choice", lambda x: RULING[x]),
    ("hand", lambda x: r.restricted_cards(x, TRICK)),
    ("trick", lambda x: r.restricted_cards(DEAL.north, x)),
    ("major", lambda x: r.restricted_cards(DEAL.north, TRICK, major=x)),
    ("a penalty card", lambda x: r.restricted_cards(DEAL.north, TRICK, major=[x])),
    ("minor", lambda x: r.restricted_cards(DEAL.north, TRICK, minor=x)),
    ("required", lambda x: r.restricted_cards(DEAL.north, TRICK, required=x)),
    ("forbidden", lambda x: r.restricted_cards(DEAL.north, TRICK, forbidden=x)),
    ("a forbidden suit", lambda x: r.restricted_cards(DEAL.north, TRICK, forbidden=[x])),
]


@pytest.mark.parametrize(("name", "misuse"), MISUSE)
def test_wrong_types(name, misuse):
    for wrong in ("NS", 1.0):
        with pytest.raises(TypeError, match=f"^{name} must be .*, not {type(wrong).__name__}\\b"):
            misuse(wrong)


def test_a_move_needs_its_seat():
    with pytest.raises(TypeError, match=r"^each of moves must be a \(seat, move\) pair, not Pass$"):
        r.AsPlayed(N, [b.PASS])
    with pytest.raises(TypeError, match=r"^seat must be Seat, not NoneType$"):
        r.AsPlayed(N, [(None, b.PASS)])
