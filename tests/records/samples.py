"""Records that several tests start from."""

import tomllib
from pathlib import Path

import attrs
import pytest

from bridgecore import lin, pbn
from bridgecore.records import Record
from tests.helpers import DEAL_TEXT, table

FORMATS = pytest.mark.parametrize("module", [pbn, lin], ids=["pbn", "lin"])
CLAIMED = attrs.evolve(
    Record.from_table(
        table("1NT X AP", "D5 DA D8 D2 C8"),
        board="7",
        tricks_taken=8,
        tags={"Stage": "Final", "West": "Zoë", "Annotator": "A"},
    ),
    notes=[(1, "penalty")],
    score_ns=380,
)


HANDS = "S765HT98DAKQJCT98,S432H765DT98CAKQJ,SAKQJH432D432C432,ST98HAKQJD765C765"
BOARD = f'[Dealer "N"][Vulnerable "NS"][Deal "{DEAL_TEXT}"]'
BID = BOARD + '[Auction "N"] 4S AP '
STATED = '[Declarer "N"][Contract "4S"]'
REVOKE = '[Play "E"] D5 SA D8 D2'.replace("SA", "S5")


def one(text):
    [record] = (pbn if text.startswith("[") else lin).loads(text)
    return record


_CASES = (Path(__file__).parents[1] / "data" / "records.toml").read_text("utf-8")
CASES = tomllib.loads(_CASES.replace("HANDS", HANDS).replace("DEAL", DEAL_TEXT))["case"]
