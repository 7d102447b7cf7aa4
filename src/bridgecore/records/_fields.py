"""Checking what a record's fields are given."""

import re
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter
from typing import Final, SupportsIndex, TypeAlias, TypeVar, cast

from bridgecore._basics.calls import CALL_TYPES, Call, check_call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of, in_range, whole_number, wrong_type
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._values.results import TRICKS_IN_A_DEAL

_First = TypeVar("_First")

Notes: TypeAlias = Iterable[tuple[SupportsIndex, str]]
Tags: TypeAlias = Iterable[tuple[str, str]] | Mapping[str, str]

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


def is_table_tag(name: str) -> bool:
    """Return whether a name is that of a table of rows. `Table` itself is only a table's number."""
    return name.endswith("Table") and name != "Table"


def as_calls(calls: Iterable[Call]) -> tuple[Call, ...]:
    """Return the calls."""
    calls = tuple(each_of("calls", calls, "Auction.parse"))
    for call in calls:
        if type(call) not in CALL_TYPES:
            check_call(call)
    return calls


def as_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards."""
    cards = tuple(each_of("cards", cards, "Card.parse"))
    for card in cards:
        if type(card) is not Card:
            check_type("a card", card, Card)
    return cards


def as_notes(notes: Notes) -> tuple[tuple[int, str], ...]:
    """Return the notes, in the order of their calls."""
    pairs = _with_text("notes", notes, "a note")
    indexed = [(in_range("the index of a note's call", index, 0), note) for index, note in pairs]
    return tuple(sorted(indexed, key=itemgetter(0)))


def as_alerts(alerts: Iterable[SupportsIndex]) -> tuple[int, ...]:
    """Return the indexes, each once and in order: the very tuple given, if it is that already."""
    given = tuple(each_of("alerts", alerts))
    indexes = tuple(sorted({in_range("the index of an alerted call", each, 0) for each in given}))
    is_same = type(alerts) is tuple and alerts == indexes and {int}.issuperset(map(type, given))
    return cast("tuple[int, ...]", alerts) if is_same else indexes


def as_tags(tags: Tags) -> tuple[tuple[str, str], ...]:
    """Return the names and their values."""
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


def as_tricks(tricks: SupportsIndex | None) -> int | None:
    """Return declarer's tricks, if they are given."""
    return None if tricks is None else in_range("tricks_taken", tricks, 0, TRICKS_IN_A_DEAL)


def as_score(score: SupportsIndex | None) -> int | None:
    """Return the score, if it is given."""
    return None if score is None else whole_number("score_ns", score)


def as_line(line: SupportsIndex | None) -> int | None:
    """Return the line's number, if it is given."""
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
