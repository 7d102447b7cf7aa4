"""One board at one table, as a file records it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter
from typing import Final, SupportsIndex, TypeVar, cast, final

import attrs

from bridgecore._basics.bases import HasPicture
from bridgecore._basics.calls import CALL_TYPES, Call, check_call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of, in_range, whole_number, wrong_type
from bridgecore._basics.seats import Seat, Vulnerability
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import final_contract
from bridgecore._rules.results import claimed_result
from bridgecore._rules.table import Table, table_outcome
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.results import TRICKS_IN_A_DEAL, Result
from bridgecore.analysis import Makeable
from bridgecore.records._details import NO_DETAILS, Analysed, Details, is_analysis

_First = TypeVar("_First")

TAG_NAME: Final = "[A-Za-z][A-Za-z0-9_]*"
_TAG_NAME: Final = re.compile(TAG_NAME)
# The names that are not among a record's tags, because this field speaks for each.
FIELD_OF: Final = {
    "Board": "board",
    "Dealer": "dealer",
    "Vulnerable": "vulnerability",
    "Deal": "deal",
    "Declarer": "contract",
    "Contract": "contract",
    "Result": "tricks_taken",
    "Score": "score_ns",
    "Auction": "calls",
    "Play": "cards",
}
_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "board": (str,),
    "dealer": (Seat,),
    "vulnerability": (Vulnerability,),
    "deal": (Deal,),
    "hands": (Layout,),
    "contract": (Contract, PassedOut),
    "makeable": (Makeable,),
}
_FROM_A_TABLE: Final = Details(stops_on_purpose=True)


def is_table_tag(name: str) -> bool:
    """Return whether a name is that of a table of rows. `Table` itself is only a table's number."""
    return name.endswith("Table") and name != "Table"


# What each field may be given


def _as_calls(calls: Iterable[Call]) -> tuple[Call, ...]:
    calls = tuple(each_of("calls", calls, "Auction.parse"))
    for call in calls:
        if type(call) not in CALL_TYPES:
            check_call(call)
    return calls


def _as_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    cards = tuple(each_of("cards", cards, "Card.parse"))
    for card in cards:
        if type(card) is not Card:
            check_type("a card", card, Card)
    return cards


def _as_notes(notes: Iterable[tuple[SupportsIndex, str]]) -> tuple[tuple[int, str], ...]:
    """Return the notes, in the order of their calls."""
    pairs = _with_text("notes", notes, "a note")
    indexed = [(in_range("the index of a note's call", index, 0), note) for index, note in pairs]
    return tuple(sorted(indexed, key=itemgetter(0)))


def _as_alerts(alerts: Iterable[SupportsIndex]) -> tuple[int, ...]:
    """Return the indexes, each once and in order: the very tuple given, if it is that already."""
    given = tuple(each_of("alerts", alerts))
    indexes = tuple(sorted({in_range("the index of an alerted call", each, 0) for each in given}))
    is_same = type(alerts) is tuple and alerts == indexes and {int}.issuperset(map(type, given))
    return cast("tuple[int, ...]", alerts) if is_same else indexes


def _as_tags(tags: Iterable[tuple[str, str]] | Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    named: dict[str, str] = {}
    pairs = tags.items() if isinstance(tags, Mapping) else tags
    for name, value in _with_text("tags", pairs, "a tag's value"):
        check_type("a tag's name", name, str)
        if not _TAG_NAME.fullmatch(name):
            raise BridgeError(f"a tag's name is a word of letters and digits, not {quoted(name)}")
        if name in FIELD_OF or name == "Note" or is_table_tag(name):
            raise BridgeError(f"{name} cannot be among the tags: it is written from the record")
        if name in named:
            raise BridgeError(f"the tag {name} is given twice")
        named[name] = value
    return tuple(named.items())


def _tags_compared(tags: tuple[tuple[str, str], ...]) -> frozenset[tuple[str, str]]:
    """Par follows from the fields, and a record equals itself once it is written with that."""
    return frozenset(tag for tag in tags if tag[0] != "OptimumScore")


def _as_tricks(tricks: SupportsIndex | None) -> int | None:
    return None if tricks is None else in_range("tricks_taken", tricks, 0, TRICKS_IN_A_DEAL)


def _as_score(score: SupportsIndex | None) -> int | None:
    return None if score is None else whole_number("score_ns", score)


def _as_line(line: SupportsIndex | None) -> int | None:
    return None if line is None else whole_number("line", line)


def _with_text(
    name: str, pairs: Iterable[tuple[_First, str]], text_is: str
) -> Iterator[tuple[_First, str]]:
    for pair in each_of(name, pairs):
        match pair:
            case (first, text):
                check_type(text_is, text, str)
                yield first, text
            case _:
                raise wrong_type(f"each of {name}", "a pair", pair)


# The record


@final
@attrs.frozen(kw_only=True)
class Record(HasPicture):
    """What a file says of one board, legal or not, with `None` or `()` for what it does not say.

    `hands` are those known, for a record with no `deal`. `notes` pair a call's index with its
    explanation, and `alerts` are the indexes of alerted calls. `cards` are in the order played.
    `tags` pair a PBN name with its value, for whatever has no field. `line` is where the record
    starts, and `==` ignores it. Change a record with `attrs.evolve`, which also keeps the rest of
    what was read, such as comments and tables. An alert lapses when its call is changed, and
    `makeable` and all other double-dummy analysis when the hands are, unless it is given anew.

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
    hands: Layout | None = None
    calls: tuple[Call, ...] = attrs.field(default=(), converter=_as_calls)
    notes: tuple[tuple[int, str], ...] = attrs.field(default=(), converter=_as_notes)
    alerts: tuple[int, ...] = attrs.field(default=(), converter=_as_alerts)
    cards: tuple[Card, ...] = attrs.field(default=(), converter=_as_cards)
    contract: Contract | PassedOut | None = None
    tricks_taken: int | None = attrs.field(default=None, converter=_as_tricks)
    score_ns: int | None = attrs.field(default=None, converter=_as_score)
    makeable: Makeable | None = None
    tags: tuple[tuple[str, str], ...] = attrs.field(
        default=(), converter=_as_tags, eq=_tags_compared
    )
    line: int | None = attrs.field(default=None, converter=_as_line, eq=False)
    _details: Details = attrs.field(default=NO_DETAILS, alias="_details", repr=False)
    # What only its own format can say. An empty remainder is the same in every format.
    _remainder: object = attrs.field(
        default=None, alias="_remainder", repr=False, eq=lambda remainder: remainder or None
    )

    def __attrs_post_init__(self) -> None:
        for name, types in _TYPES.items():
            if (value := getattr(self, name)) is not None:
                check_type(name, value, *types)
        self._let_alerts_lapse()
        self._let_analysis_lapse()

    # `attrs.evolve` passes on the very object that a field held, which tells it from a new one.

    def _let_alerts_lapse(self) -> None:
        if (read := self._details.alerted) and self.alerts is read.indexes:
            left = read.among(self.calls)
            object.__setattr__(self, "alerts", left.indexes)
            object.__setattr__(self, "_details", attrs.evolve(self._details, alerted=left))

    def _let_analysis_lapse(self) -> None:
        then = self._details.analysed
        analysis = frozenset(tag for tag in self.tags if is_analysis(tag[0]))
        if not (then or analysis or self.makeable):
            return
        if then and self.makeable is then.makeable and self.layout != then.layout:
            object.__setattr__(self, "makeable", None)
        now = Analysed(self.layout, self.makeable, self.dealer, self.vulnerability, analysis)
        if then:
            lapsed = then.outdated_by(now)
            object.__setattr__(self, "tags", tuple(tag for tag in self.tags if tag not in lapsed))
            now = now._replace(analysis=(analysis | then.analysis) - lapsed)
        object.__setattr__(self, "_details", attrs.evolve(self._details, analysed=now))

    @property
    def layout(self) -> Layout | None:
        """The hands that are known: the deal's, or else `hands`."""
        return self.deal.layout if self.deal else self.hands

    def tag(self, name: str) -> str | None:
        """Return the value of one of the `tags`, or `None`."""
        check_type("name", name, str)
        return dict(self.tags).get(name)

    @classmethod
    def from_table(
        cls,
        table: Table,
        *,
        board: str | SupportsIndex | None = None,
        tricks_taken: SupportsIndex | None = None,
        tags: Iterable[tuple[str, str]] | Mapping[str, str] = (),
        notes: Iterable[tuple[SupportsIndex, str]] = (),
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
            tricks_taken=_tricks_at(table, _as_tricks(tricks_taken)),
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


# The readers build a great many records, so they store the fields without checking them again.
_SLOTS: Final = [
    (each.name, vars(Record)[each.name].__set__, each.default) for each in attrs.fields(Record)
]


def record_of(**given: object) -> Record:
    """Return the record of fields that a reader knows to be sound, and as they are stored."""
    record = object.__new__(Record)
    for name, store, default in _SLOTS:
        store(record, given.get(name, default))
    return record
