import json

import jsonschema
import pydantic
import pytest

from bridgecore import Card, Seat, Vulnerability
from bridgecore.analysis import Makeable, par
from bridgecore.data import to_data
from bridgecore.solver import CostlyCard
from tests.helpers import cards
from tests.test_data import check_both_ways

MAKEABLE = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")


def test_what_makes_is_its_text():
    assert to_data(MAKEABLE) == str(MAKEABLE)
    check_both_ways(Makeable, MAKEABLE)


@pytest.mark.parametrize(
    ("value", "data"),
    [
        (
            par(MAKEABLE, Seat.EAST, Vulnerability.NS),
            {"score": 100, "results": ["4SX by E -1", "4SX by W -1"]},
        ),
        (
            CostlyCard(2, Seat.NORTH, Card.parse("SA"), 1, tuple(cards("SJ SQ"))),
            {"index": 2, "seat": "N", "card": "SA", "cost": 1, "better": ["SJ", "SQ"]},
        ),
    ],
)
def test_what_is_worked_out_is_an_object(value, data):
    adapter = pydantic.TypeAdapter(type(value))
    assert to_data(value) == json.loads(adapter.dump_json(value)) == data
    jsonschema.validate(data, adapter.json_schema(mode="serialization"))
