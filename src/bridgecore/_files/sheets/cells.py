"""What a cell of a spreadsheet means, which depends on its column."""

from collections.abc import Callable
from typing import Final

import attrs

from bridgecore._errors import BridgeError
from bridgecore._values.calls import DOUBLING_WORDS, Bid, Doubling
from bridgecore._values.notation import pattern, quoted
from bridgecore._values.result_notation import (
    PLAYER_WORDS,
    PUNCTUATION,
    Said,
    read_honours,
    read_phrases,
    read_tricks,
)
from bridgecore._values.seats import SEAT_WORDS

_YES: Final = frozenset({"Y", "YES", "TRUE", "1", "*", "D"})
_NO: Final = frozenset({"N", "NO", "FALSE", "0", "NONE"})
_COUNT: Final = pattern(r"([0-9]+)(?: TRICKS?)?")


def add_cell(said: Said, column: str, cell: str) -> None:
    """Add what a cell says to what the rest of its row has said, unless they disagree."""
    assert said.bid
    more = _CELL_READERS[column](cell, said.bid)
    for part, value in attrs.asdict(more, recurse=False).items():
        earlier = getattr(said, part)
        if earlier is None:
            setattr(said, part, value)
        elif value is not None and _differ(value, earlier):
            raise BridgeError(f"this and another column disagree on the {part.replace('_', ' ')}")


def _differ(one: object, other: object) -> bool:
    if not (isinstance(one, str) and isinstance(other, str)):
        return one != other
    if one in SEAT_WORDS and other in SEAT_WORDS:
        return SEAT_WORDS[one] is not SEAT_WORDS[other]
    return PLAYER_WORDS[one].side is not PLAYER_WORDS[other].side


def _declarer(cell: str, _bid: Bid) -> Said:
    word = cell.removeprefix("BY ").strip(PUNCTUATION)
    if word not in PLAYER_WORDS:
        raise BridgeError(f"{quoted(cell)} is not a seat or a side")
    return Said(declarer=word)


def _doubled(cell: str, _bid: Bid) -> Said:
    if cell in _YES or cell in _NO:
        return Said(doubling=Doubling.DOUBLED if cell in _YES else Doubling.UNDOUBLED)
    if cell not in DOUBLING_WORDS:
        raise BridgeError(f"{quoted(cell)} is not X, XX, yes or no")
    return Said(doubling=DOUBLING_WORDS[cell])


def _redoubled(cell: str, bid: Bid) -> Said:
    is_set = _doubled(cell, bid).doubling is not Doubling.UNDOUBLED
    return Said(doubling=Doubling.REDOUBLED if is_set else None)


def _count(cell: str) -> int:
    if not (found := _COUNT.fullmatch(cell)):
        raise BridgeError(f"{quoted(cell)} is not a number of tricks (+1 and = are results)")
    return int(found[1])


def _result(cell: str, bid: Bid) -> Said:
    tricks = read_tricks(cell, bid)
    if tricks is None or cell[tricks[1] :].strip(PUNCTUATION):
        raise BridgeError(f"{quoted(cell)} is not a result such as =, +1 or -2")
    return Said(tricks_taken=tricks[0])


def _undertricks(cell: str, bid: Bid) -> Said:
    down = _count(cell.removeprefix("-"))
    return Said(tricks_taken=bid.tricks_needed - down if down else None)


def _honours(cell: str, _bid: Bid) -> Said:
    holder, points = (None, None) if cell in _NO else read_honours(cell)
    return Said(honours_holder=holder, honours_points=points)


_CELL_READERS: Final[dict[str, Callable[[str, Bid], Said]]] = {
    "contract": lambda cell, _bid: read_phrases(cell),
    "declarer": _declarer,
    "doubled": _doubled,
    "redoubled": _redoubled,
    "tricks": lambda cell, _bid: Said(tricks_taken=_count(cell)),
    "overtricks": lambda cell, bid: _result("+" + cell if cell.isdigit() else cell, bid),
    "undertricks": _undertricks,
    "result": _result,
    "honours": _honours,
}
