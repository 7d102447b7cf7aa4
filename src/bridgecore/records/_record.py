"""One board at one table, as a file records it."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Final, SupportsIndex, final

import attrs

from bridgecore._basics.calls import Call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of, whole_number
from bridgecore._basics.seats import Seat, Vulnerability
from bridgecore._display.grid import Drawable
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import final_contract
from bridgecore._rules.results import claimed_result
from bridgecore._rules.table import Table, table_outcome
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.results import Result
from bridgecore.records import _fields as fields
from bridgecore.records._details import NO_DETAILS, Details
from bridgecore.records._remainder import NO_REMAINDER, Remainder

if TYPE_CHECKING:
    from bridgecore._display.grid import Grid

_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "board": (str,),
    "dealer": (Seat,),
    "vulnerability": (Vulnerability,),
    "deal": (Deal,),
    "hands": (Layout,),
    "contract": (Contract, PassedOut),
}
_FROM_A_TABLE: Final = Details(stops_on_purpose=True)


@final
@attrs.frozen(kw_only=True)
class Record(Drawable):
    """What a file says of one board, legal or not, with `None` or `()` for what it does not say.

    `hands` are those known, for a record with no `deal`. `notes` pair a call's index with its
    explanation, and `alerts` are the indexes of alerted calls. `cards` are in the order played.
    `tags` pair a PBN name with its value, for whatever has no field. `line` is where the record
    starts, and `==` ignores it. Change a record with `attrs.evolve`, which also keeps the rest of
    what was read, such as comments and tables.

    It raises `BridgeError` for a negative index, more than 13 tricks, or a tag that is given
    twice, is not one word, or has a field of its own.

    >>> from bridgecore import Layout
    >>> from bridgecore.records import Record
    >>> record = Record(board="7", hands=Layout.parse("N:AQ... - 32... -"), tags={"Event": "Cup"})
    >>> print(record.tag("Event"), record.deal, record.layout)
    Cup None N:AQ... - 32... -
    """

    board: str | None = None
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None
    deal: Deal | None = None
    calls: tuple[Call, ...] = attrs.field(default=(), converter=fields.as_calls)
    notes: tuple[tuple[int, str], ...] = attrs.field(default=(), converter=fields.as_notes)
    cards: tuple[Card, ...] = attrs.field(default=(), converter=fields.as_cards)
    contract: Contract | PassedOut | None = None
    tricks_taken: int | None = attrs.field(default=None, converter=fields.as_tricks)
    score_ns: int | None = attrs.field(default=None, converter=fields.as_score)
    tags: tuple[tuple[str, str], ...] = attrs.field(
        default=(), converter=fields.as_tags, eq=frozenset
    )
    line: int | None = attrs.field(default=None, converter=fields.as_line, eq=False)
    hands: Layout | None = None
    alerts: tuple[int, ...] = attrs.field(default=(), converter=fields.as_alerts)
    _details: Details = attrs.field(default=NO_DETAILS, alias="_details", repr=False)
    _remainder: Remainder = attrs.field(
        default=NO_REMAINDER, alias="_remainder", repr=False, eq=Remainder.if_any
    )

    def __attrs_post_init__(self) -> None:
        for name, types in _TYPES.items():
            if (value := getattr(self, name)) is not None:
                check_type(name, value, *types)
        # Alerts that `attrs.evolve` has only passed on must not move to other calls.
        if (read := self._details.alerted) and self.alerts is read.indexes:
            left = read.among(self.calls)
            object.__setattr__(self, "alerts", left.indexes)
            object.__setattr__(self, "_details", attrs.evolve(self._details, alerted=left))

    @property
    def layout(self) -> Layout | None:
        """The hands that are known: the deal's, or else `hands`."""
        return self.deal.layout if self.deal else self.hands

    def tag(self, name: str) -> str | None:
        """Return the value of one of the `tags`, or `None`. It raises nothing but `TypeError`."""
        check_type("name", name, str)
        return dict(self.tags).get(name)

    def _pictures(self) -> Sequence[Grid]:
        from bridgecore.records._picture import record_pictures

        return record_pictures(self)

    @classmethod
    def from_table(
        cls,
        table: Table,
        *,
        board: str | SupportsIndex | None = None,
        tricks_taken: SupportsIndex | None = None,
        tags: fields.Tags = (),
        notes: fields.Notes = (),
        alerts: Iterable[SupportsIndex] = (),
    ) -> Record:
        """Return the record of a table at any stage, with its claim if it has one.

        `tricks_taken` is a claim that the table has not been told of. It raises `BridgeError` if
        that is out of reach, or is not the table's own.

        >>> from bridgecore import PASS, Deal, Seat, Table, Vulnerability
        >>> from bridgecore.records import Record
        >>> table = Table(Deal.random(), Seat.NORTH, Vulnerability.NONE, [PASS] * 4)
        >>> print(Record.from_table(table, board=1).contract)
        passed out
        """
        check_type("table", table, Table)
        if not isinstance(board, str | None):
            board = str(whole_number("board", board))
        auction, play = table.auction, table.play
        return cls(
            board=board,
            dealer=table.dealer,
            vulnerability=table.vulnerability,
            deal=table.deal,
            calls=auction.calls,
            notes=notes,
            alerts=alerts,
            cards=play.cards if play else (),
            contract=final_contract(auction) if auction.is_complete else None,
            tricks_taken=_tricks_at(table, fields.as_tricks(tricks_taken)),
            tags=tags,
            _details=_FROM_A_TABLE,
        )


def _tricks_at(table: Table, claim: int | None) -> int | None:
    if claim is None:
        outcome = table_outcome(table) if table.is_complete else None
        return outcome.tricks_taken if isinstance(outcome, Result) else None
    if table.play is None:
        raise BridgeError("no tricks can be claimed without a contract")
    if table.claimed_tricks not in (None, claim):
        raise BridgeError(f"the table has agreed on {table.claimed_tricks} tricks, not {claim}")
    return claimed_result(table.play, tricks_taken=claim).tricks_taken


def _hide_private_parameters() -> None:
    """`attrs.evolve` has to pass the private fields on, but `help` need not show them."""
    whole = inspect.signature(Record.__init__)
    public = [each for name, each in whole.parameters.items() if not name.startswith("_")]
    vars(Record.__init__)["__signature__"] = whole.replace(parameters=public)


_hide_private_parameters()
_SLOTS: Final = [
    (each.name, vars(Record)[each.name].__set__, each.default) for each in attrs.fields(Record)
]


def record_of(**given: object) -> Record:
    """Return the record of fields that a reader knows to be sound, and as they are stored."""
    record = object.__new__(Record)
    for name, store, default in _SLOTS:
        store(record, given.get(name, default))
    return record


def each_record(records: Iterable[Record]) -> Iterator[Record]:
    """Iterate over an argument that should hold records."""
    for record in each_of("records", records):
        check_type("a record", record, Record)
        yield record
