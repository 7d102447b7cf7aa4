"""One board at one table, as a file records it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Final, final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._rules.auction import final_contract
from bridgecore._rules.results import claimed_result, final_result
from bridgecore._rules.table import Table
from bridgecore._values.calls import CALL_TYPES, Call
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type, in_range, wrong_type
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal
from bridgecore._values.notation import quoted
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore._values.seats import SEATS, Seat, Vulnerability
from bridgecore.records._extras import FIELD_OF, NO_EXTRAS, Extras, Format, Section, Value
from bridgecore.records._text import field_of

TAG_NAME: Final = "[A-Za-z][A-Za-z0-9_]*"
_TAG_NAME: Final = re.compile(TAG_NAME)
MANDATORY_TAGS: Final = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_USUAL_TAGS: Final = frozenset(MANDATORY_TAGS) - FIELD_OF.keys()
_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "board": (str,),
    "dealer": (Seat,),
    "vulnerability": (Vulnerability,),
    "deal": (Deal,),
    "contract": (Contract, PassedOut),
    "tricks_taken": (int,),
    "score_ns": (int,),
    "line": (int,),
}


def is_table_tag(name: str) -> bool:
    """Return whether rows follow a PBN tag. `Table` itself is only the table's number."""
    return name.endswith("Table") and name != "Table"


def _calls(calls: Iterable[Call]) -> tuple[Call, ...]:
    calls = tuple(calls)
    for call in calls:
        if type(call) not in CALL_TYPES:
            raise wrong_type("a call", "a Call", call)
    return calls


def _cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    cards = tuple(cards)
    for card in cards:
        if type(card) is not Card:
            raise wrong_type("a card", "Card", card)
    return cards


def _notes(notes: Iterable[tuple[int, str]]) -> tuple[tuple[int, str], ...]:
    pairs = [(index, note) for index, note in notes]
    for index, note in pairs:
        in_range("the index of a note's call", index, 0)
        check_type("a note", note, str)
    return tuple(sorted(pairs, key=itemgetter(0)))


def _check_tag_name(name: str) -> None:
    if not _TAG_NAME.fullmatch(name):
        raise BridgeError(f"a tag's name is a word of letters and digits, not {quoted(name)}")
    if name in FIELD_OF or name == "Note" or is_table_tag(name):
        raise BridgeError(f"{name} cannot be among the tags: it is written from the record")


def _tags(tags: Iterable[tuple[str, str]] | Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    named: dict[str, str] = {}
    for name, value in tags.items() if isinstance(tags, Mapping) else tags:
        if not isinstance(value, str):
            raise wrong_type("a tag's value", "str", value)
        if name not in _USUAL_TAGS:
            _check_tag_name(name)
        if name in named:
            raise BridgeError(f"the tag {name} is given twice")
        named[name] = value
    return tuple(named.items())


@final
@attrs.frozen(kw_only=True)
class Record:
    """What a file says of one board, legal or not, with `None` or `()` for what it does not say.

    `notes` pair a call's index with its explanation. `cards` are in the order played. `tags` pair
    a PBN name with its value, for whatever has no field. `line` is where the record starts, and
    `==` ignores it. `extras` is opaque: it keeps the rest of what was read, for writing back.
    Change a record with `attrs.evolve`.
    """

    board: str | None = None
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    deal: Deal | None = None
    calls: tuple[Call, ...] = attrs.field(default=(), converter=_calls)
    notes: tuple[tuple[int, str], ...] = attrs.field(default=(), converter=_notes)
    cards: tuple[Card, ...] = attrs.field(default=(), converter=_cards)
    contract: Contract | PassedOut | None = None
    tricks_taken: int | None = None
    score_ns: int | None = None
    tags: tuple[tuple[str, str], ...] = attrs.field(default=(), converter=_tags, eq=frozenset)
    line: int | None = attrs.field(default=None, eq=False)
    _extras: Extras = attrs.field(default=NO_EXTRAS, repr=False)

    def __attrs_post_init__(self) -> None:
        for name, types in _TYPES.items():
            value = getattr(self, name)
            if value is not None and type(value) not in types:
                check_type(name, value, *types)
        if self.tricks_taken is not None:
            in_range("tricks_taken", self.tricks_taken, 0, TRICKS_IN_A_DEAL)
        check_type("extras", self._extras, Extras)

    def tag(self, name: str) -> str | None:
        """Return the value of one of the `tags`, or `None`."""
        return dict(self.tags).get(name)

    @classmethod
    def from_table(
        cls,
        table: Table,
        *,
        board: str | int | None = None,
        tricks_taken: int | None = None,
        tags: Iterable[tuple[str, str]] | Mapping[str, str] = (),
    ) -> Record:
        """Return the record of a table at any stage. `tricks_taken` is an agreed claim."""
        check_type("table", table, Table)
        check_type("board", board, str, int, type(None))
        auction, play = table.auction, table.play
        if tricks_taken is not None:
            if play is None:
                raise BridgeError("no tricks can be claimed without a contract")
            claimed_result(play, tricks_taken=tricks_taken)
        elif play and play.is_complete:
            tricks_taken = final_result(play).tricks_taken
        return cls(
            board=None if board is None else str(board),
            dealer=table.dealer,
            vulnerability=table.vulnerability,
            deal=table.deal,
            calls=auction.calls,
            cards=play.cards if play else (),
            contract=final_contract(auction) if auction.is_complete else None,
            tricks_taken=tricks_taken,
            tags=tags,
            extras=Extras(stops_on_purpose=True),
        )


def known_hands(record: Record) -> dict[Seat, tuple[Card, ...]]:
    """Return the cards of the deal or, if there is none, of whichever hands the file gave."""
    deal = record.deal
    return {seat: deal[seat].cards for seat in SEATS} if deal else dict(record._extras.hands)


def kept_values(record: Record) -> dict[str, Value]:
    """Return the values kept from the file, but for those whose field has since been changed."""
    return {
        value.name: value
        for value in record._extras.values
        if getattr(record, field_of(value.name) or "", None) == value.held
    }


def kept_auction(record: Record) -> Section | None:
    """Return the auction as it was written, unless the calls have since been changed."""
    section = record._extras.auction
    return section if section and section.moves == record.calls else None


def kept_play(record: Record) -> Section | None:
    """Return the play as it was written, unless the cards have since been changed."""
    section = record._extras.play
    return section if section and section.moves == record.cards else None


def without_foreign_extras(record: Record, target: Format) -> Record:
    """Return the record with only the extras that a format can hold."""
    check_type("a record", record, Record)
    extras = record._extras
    if extras.source in (None, target):
        return record
    return attrs.evolve(record, extras=Extras(hands=extras.hands))
