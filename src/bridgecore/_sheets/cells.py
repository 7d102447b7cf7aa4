"""What one cell says of a deal, which depends on its column's role."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final, TypeAlias

from bridgecore._basics.calls import BOOK, DOUBLING_WORDS, Bid, Doubling
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import (
    PLAYER_WORDS,
    PUNCTUATION,
    TICKS,
    Said,
    names_honours,
    read_honours,
    read_phrases,
    read_tricks,
)

YES: Final = frozenset({"Y", "YES", "TRUE", *TICKS})
NO: Final = frozenset({"N", "NO", "FALSE", "0", "NONE"})
_DOUBLINGS: Final = (
    DOUBLING_WORDS
    | dict.fromkeys([*YES, "1", "*", "D"], Doubling.DOUBLED)
    | dict.fromkeys(NO, Doubling.UNDOUBLED)
    | {"**": Doubling.REDOUBLED}
)
_COUNT: Final = pattern(rf"([0-9]+|{any_of(NUMBER_WORDS)})(?: TRICKS?)?")
_MOST_OVERTRICKS: Final = 6


class Bound(Enum):
    """What a cell says that only compares the tricks taken with those needed."""

    MADE = auto()
    DOWN = auto()
    NO_OVERTRICKS = auto()
    NO_UNDERTRICKS = auto()

    def allows(self, margin: int) -> bool:
        """Return whether that many tricks over those needed would agree with it."""
        if self is Bound.NO_OVERTRICKS:
            return margin <= 0
        return margin < 0 if self is Bound.DOWN else margin >= 0


Meaning: TypeAlias = Said | Bound

BOUND_WORDS: Final = {
    **dict.fromkeys(("MADE", "MAKING", "MAKES"), Bound.MADE),
    **dict.fromkeys(("DOWN", "OFF", "SET"), Bound.DOWN),
}


def _player(cell: str) -> str:
    word = cell.removeprefix("BY ").strip(PUNCTUATION)
    if word not in PLAYER_WORDS:
        raise BridgeError(f"{quoted(cell)} is not a seat or a side")
    return word


def _doubled(cell: str, _bid: Bid) -> Said:
    if cell not in _DOUBLINGS:
        raise BridgeError(f"{quoted(cell)} is not X, XX, yes or no")
    return Said(doubling=_DOUBLINGS[cell])


def _redoubled(cell: str, bid: Bid) -> Said:
    is_set = _doubled(cell, bid).doubling is not Doubling.UNDOUBLED
    return Said(doubling=Doubling.REDOUBLED if is_set else None)


def _count(cell: str) -> int:
    if not (found := _COUNT.fullmatch(cell)):
        raise BridgeError(f"{quoted(cell)} is not a number of tricks")
    return number(found[1])


def _result(cell: str, bid: Bid) -> Meaning:
    if cell in BOUND_WORDS:
        return BOUND_WORDS[cell]
    tricks = read_tricks(cell, bid)
    rest = cell[tricks[1] :].strip(PUNCTUATION) if tricks else ""
    if tricks is None or (rest and not names_honours(rest)):
        raise BridgeError(f"{quoted(cell)} is not a result")
    said = _honours(rest, bid) if rest else Said()
    said.tricks_taken = tricks[0]
    return said


def _margin(cell: str, bid: Bid) -> Meaning:
    is_overtricks = cell.isdecimal() and int(cell) <= _MOST_OVERTRICKS + 1
    return _result("+" + cell if is_overtricks else cell, bid)


def _overtricks(cell: str, bid: Bid) -> Meaning:
    if cell == "0":
        return Bound.NO_OVERTRICKS
    return _result("+" + cell if cell.isdecimal() else cell, bid)


def _undertricks(cell: str, bid: Bid) -> Meaning:
    count = _count(cell.removeprefix("-"))
    return Said(tricks_taken=bid.tricks_needed - count) if count else Bound.NO_UNDERTRICKS


def _made(cell: str, bid: Bid) -> Meaning:
    if cell in YES or cell in NO:
        return Bound.MADE if cell in YES else Bound.DOWN
    return _result(cell, bid)


def _level_made(cell: str, bid: Bid) -> Meaning:
    if cell == "0":
        return Said()
    if cell.isdecimal() and bid.level <= int(cell) <= _MOST_OVERTRICKS + 1:
        return Said(tricks_taken=BOOK + int(cell))
    return _made(cell, bid)


def _honours(cell: str, _bid: Bid) -> Said:
    holder, points = (None, None) if cell in NO else read_honours(cell)
    return Said(honours_holder=holder, honours_points=points)


def _strain(cell: str, bid: Bid) -> Said:
    return Said(Bid(bid.level, STRAIN_WORDS[cell]) if cell in STRAIN_WORDS else None)


# Each role's reader, and an example of what it reads.
_READERS: Final[dict[str, tuple[Callable[[str, Bid], Meaning], str]]] = {
    "contract": (lambda cell, _bid: read_phrases(cell), "4S or 3NTX"),
    "strain": (_strain, "S or NT"),
    "declarer": (lambda cell, _bid: Said(declarer=_player(cell)), "N or EW"),
    "doubled": (_doubled, "X"),
    "redoubled": (_redoubled, "XX"),
    "tricks": (lambda cell, _bid: Said(tricks_taken=_count(cell)), "10"),
    "overtricks": (_overtricks, "0 or 1"),
    "undertricks": (_undertricks, "2"),
    "+/-": (_margin, "=, +1 or -2"),
    "result": (_result, "=, +1 or -2; a column called +/- needs no +"),
    "made": (_made, "10 or +1"),
    "level made": (_level_made, "5 for eleven tricks"),
    "honours": (_honours, "150 or EW 150"),
    "held by": (lambda cell, _bid: Said(honours_holder=_player(cell)), "N or EW"),
}
DEAL_ROLES: Final = frozenset(_READERS)


def read_cell(role: str, cell: str, bid: Bid) -> Meaning:
    """Return what a tidied cell says. It raises `BridgeError` if it cannot stand in that role."""
    return _READERS[role][0](cell, bid)


def try_cell(role: str, cell: str, bid: Bid) -> Meaning | None:
    """Return what a cell would say in a role, or `None` if it could not stand there."""
    try:
        return read_cell(role, cell, bid)
    except BridgeError:
        return None


def cell_example(role: str) -> str:
    """Return what a cell in that role might hold."""
    return _READERS[role][1]
