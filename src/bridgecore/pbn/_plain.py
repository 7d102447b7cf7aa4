"""A short cut for a game as programs export it: a deal, its moves and its result, and no marks.

It gives way to the full reader at anything else. The tests hold the two together.
"""

from collections.abc import Mapping
from typing import Final

from bridgecore._basics.calls import CALL_WORDS
from bridgecore._basics.cards import CARD_WORDS, Card
from bridgecore._basics.seats import SEAT_WORDS, Vulnerability
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, final_contract
from bridgecore._values.contracts import Contract
from bridgecore.pbn._columns import order_played
from bridgecore.pbn._tags import Tags
from bridgecore.pbn._values import read_contract, read_deal, read_score
from bridgecore.records._formats import UNKNOWN, read_tricks_taken
from bridgecore.records._record import Record, record_of

_CELLS: Final[Mapping[str, Card | None]] = {**CARD_WORDS, "-": None}


def plain_record(tags: Tags, line: int) -> Record | None:
    """Return the record of a game that has nothing to keep beyond its fields and tags."""
    if not tags.is_bare():
        return None
    try:
        return _record(tags, line)
    except (KeyError, BridgeError):
        return None


def _record(tags: Tags, line: int) -> Record | None:
    values = tags.values
    dealer = SEAT_WORDS[values["Dealer"]]
    called = " ".join(tags.sections["Auction"]).split()
    auction = Auction(dealer, map(CALL_WORDS.__getitem__, called))
    contract = final_contract(auction)
    if not (
        isinstance(contract, Contract)
        and read_contract(values["Contract"]) == (contract.bid, contract.doubling)
        and SEAT_WORDS[values["Declarer"]] is contract.declarer
        and SEAT_WORDS[values["Auction"]] is dealer
        and SEAT_WORDS[values["Play"]] is contract.opening_leader
    ):
        return None

    played = " ".join(tags.sections["Play"]).rstrip().removesuffix("*").split()
    played += ["-"] * (-len(played) % 4)
    cards = order_played(map(_CELLS.__getitem__, played), contract.bid.strain.trumps, {}).cards
    if len(played) - len(cards) != played[-4:].count("-"):
        return None

    deal, board = read_deal(values["Deal"]).deal, values["Board"].strip()
    given, blank_tags, tables = tags.others()
    if not deal or board in UNKNOWN or blank_tags or tables:
        return None
    return record_of(
        board=board,
        dealer=dealer,
        vulnerability=Vulnerability.parse(values["Vulnerable"]),
        deal=deal,
        calls=auction.calls,
        cards=cards,
        contract=contract,
        tricks_taken=read_tricks_taken(values["Result"]),
        score_ns=read_score(values["Score"], contract.declarer.side) if "Score" in values else None,
        tags=given,
        line=line,
    )
