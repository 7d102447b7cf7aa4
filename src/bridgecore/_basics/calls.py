"""Bids, pass, double and redouble."""

from __future__ import annotations

import re
from itertools import product
from typing import Final, SupportsIndex, TypeAlias, final

import attrs

from bridgecore._basics.bases import Constant, Named, Ordered, shared_instance
from bridgecore._basics.checks import check_type, in_range
from bridgecore._basics.suits import STRAIN_WORDS, Strain
from bridgecore._basics.words import (
    NUMBER_WORDS,
    any_of,
    look_up,
    number,
    pattern,
    spellings,
    tidy,
    unreadable,
)
from bridgecore._errors import BridgeError

BOOK: Final = 6


@final
@attrs.frozen(init=False, eq=False, repr=False)
class Bid(Ordered):
    """A `level` from 1 to 7 and a `strain`, in bidding order. `tricks_needed` is level + 6."""

    level: int
    strain: Strain
    tricks_needed: int = attrs.field(init=False)
    _place: int = attrs.field(init=False)

    def __new__(cls, level: SupportsIndex, strain: Strain) -> Bid:
        """Return the bid of that level and strain."""
        check_type("strain", strain, Strain)
        return _BIDS[in_range("the level", level, 1, 7), strain]

    def __reduce__(self) -> tuple[object, ...]:
        return Bid, (self.level, self.strain)

    def __str__(self) -> str:
        return f"{self.level}{self.strain}"

    def __repr__(self) -> str:
        return f"Bid({self.level}, {self.strain!r})"

    @classmethod
    def parse(cls, text: str) -> Bid:
        """Read a bid: `3NT`, `4♥` or `one club`."""
        return _parse_bid(text, "a bid", "1S or 3NT")


_BIDS: Final = {
    (level, strain): shared_instance(
        Bid, level=level, strain=strain, tricks_needed=BOOK + level, _place=place
    )
    for place, (level, strain) in enumerate(product(range(1, 8), Strain))
}

BIDS: Final[tuple[Bid, ...]] = tuple(_BIDS.values())
"""All 35 bids, lowest first."""


@final
class Pass(Constant):
    """The type of `PASS`."""

    PASS = "Pass"


@final
class Double(Constant):
    """The type of `DOUBLE`."""

    DOUBLE = "X"


@final
class Redouble(Constant):
    """The type of `REDOUBLE`."""

    REDOUBLE = "XX"


PASS: Final = Pass.PASS
"""The call that makes no bid."""
DOUBLE: Final = Double.DOUBLE
"""The call that raises the stakes on an opponent's bid."""
REDOUBLE: Final = Redouble.REDOUBLE
"""The call that raises them again, after an opponent's double."""

Call: TypeAlias = Bid | Pass | Double | Redouble
"""Anything that a player may say in the auction."""

CALL_TYPES: Final = (Bid, Pass, Double, Redouble)
CALLS: Final[tuple[Call, ...]] = (PASS, DOUBLE, REDOUBLE, *BIDS)
"""All 38 calls: pass, double, redouble, and the bids from the lowest. The order never changes."""


def check_call(call: Call) -> None:
    """Refuse anything but a call."""
    check_type("a call", call, *CALL_TYPES, reader="parse_call")


@final
class Doubling(Named):
    """Whether a bid stands doubled or redoubled."""

    UNDOUBLED = ""
    DOUBLED = "X"
    REDOUBLED = "XX"

    @classmethod
    def parse(cls, text: str) -> Doubling:
        """Read a doubling: nothing, `X`, `doubled`, `XX` or `redoubled`."""
        return look_up(DOUBLING_WORDS | {"": cls.UNDOUBLED}, text, "a doubling", "X or XX")


DOUBLING_WORDS: Final = spellings(
    {
        Doubling.UNDOUBLED: "UNDOUBLED",
        Doubling.DOUBLED: "X,DBL,DBLD,DBLE,DOUBLE,DOUBLED",
        Doubling.REDOUBLED: (
            "XX,R,RDBL,RDBLD,RDBLE,REDBL,REDBLE,REDOUBLE,REDOUBLED,RE-DOUBLE,RE-DOUBLED"
        ),
    }
)
_CALL_FOR: Final[dict[Doubling, Call]] = {Doubling.DOUBLED: DOUBLE, Doubling.REDOUBLED: REDOUBLE}
NON_BID_WORDS: Final[dict[str, Call]] = {
    **dict.fromkeys(("P", "PAS", "PASS", "NB", "NO", "NO BID", "NO-BID"), PASS),
    **{word: _CALL_FOR[means] for word, means in DOUBLING_WORDS.items() if means in _CALL_FOR},
    "D": DOUBLE,
}
ALERT_MARKS: Final = "!*?"
BID_PATTERN: Final = f"(?P<level>[0-9]+|{any_of(NUMBER_WORDS)}) ?(?P<strain>{any_of(STRAIN_WORDS)})"
_BID: Final = pattern(BID_PATTERN)

# The one-word spellings, which readers look up directly before they try any pattern.
CALL_WORDS: Final[dict[str, Call]] = {
    cased: call
    for word, call in (
        *NON_BID_WORDS.items(),
        *((str(bid), bid) for bid in BIDS),
        *((str(bid)[:2], bid) for bid in BIDS),
    )
    if word != "NO"  # In a file it is more likely to begin a sentence.
    for cased in (word, word.lower(), word.title())
}


def bid_in(found: re.Match[str]) -> Bid:
    """Return the bid that `BID_PATTERN` matched."""
    return Bid(number(found["level"]), STRAIN_WORDS[found["strain"]])


def _unmarked(text: str, what: str) -> str:
    return tidy(text, what).rstrip(ALERT_MARKS + " ")


def _parse_bid(text: str, what: str, example: str) -> Bid:
    found = _BID.fullmatch(_unmarked(text, what))
    if not found:
        raise unreadable(text, what, example)
    try:
        return bid_in(found)
    except BridgeError as error:
        raise unreadable(text, what, example, error) from None


def parse_call(text: str) -> Call:
    """Read a call: `1H`, `three no trumps`, `pass`, `X`, `rdbl`. An alert mark is ignored.

    >>> from bridgecore import parse_call
    >>> parse_call("three no trumps")
    Bid(3, Strain.NOTRUMP)
    """
    word = _unmarked(text, "a call")
    known = CALL_WORDS.get(word) or NON_BID_WORDS.get(word)
    return known or _parse_bid(text, "a call", "1S, 3NT, Pass, X or XX")
