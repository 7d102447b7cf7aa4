"""What a cell of a spreadsheet means, which depends on its column."""

from collections.abc import Callable
from operator import ge, le, lt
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
# Cells that only say how the tricks taken compare with those needed.
_BOUNDS: Final[dict[tuple[str, str], Callable[[int, int], bool]]] = {
    ("overtricks", "0"): le,
    ("undertricks", "0"): ge,
    **{("result", word): ge for word in ("MADE", "MAKING", "MAKES")},
    **{("result", word): lt for word in ("DOWN", "OFF", "SET")},
}
# Names of columns that are not read, since they could hold tricks, points or something else.
_TELLS_OF_MAKING: Final = pattern(r"\b(?:MADE|MAKE|MAKES|MAKING|WON)\b")
_TELLS_OF_A_MARGIN: Final = pattern(
    r"\b(?:SET|DEFEATED|FAILED|SHORT|LOST|PENALTY|PENALTIES|EXTRAS?|PLUS|MINUS|(?:OVER|UNDER)?TRICKS?)\b"
    r"|^[-+]$"
)
_MARGIN: Final = pattern(r"^[-+](?:[1-9]|1[0-3])$|\b(?:DOWN|OFF|SET|OVERTRICKS?|UNDERTRICKS?)\b")


def _doubts_just_made(name: str, cell: str) -> bool:
    """Return whether a cell that is not read may say that the contract was not made exactly."""
    if _TELLS_OF_MAKING.search(name):
        return cell not in _YES
    return cell not in _NO and bool(_TELLS_OF_A_MARGIN.search(name) or _MARGIN.search(cell))


def add_cells(said: Said, cells: list[tuple[str, str]], ignored: list[tuple[str, str]]) -> None:
    """Add what each column's cell says to what the contract's has said, unless they disagree.

    "Made" or no overtricks is not taken for just made if an `ignored` cell casts doubt on that.
    """
    assert said.bid
    needed = said.bid.tricks_needed
    is_redoubled = any(column == "redoubled" and cell not in _NO for column, cell in cells)
    bounds = []
    for column, cell in cells:
        if bound := _BOUNDS.get((column, cell)):
            bounds.append((column, bound))
        elif not (is_redoubled and column == "doubled"):
            try:
                _add(said, _CELL_READERS[column](cell, said.bid))
            except BridgeError as error:
                raise BridgeError(f"in the {column} column, {error}") from None

    # With no undertricks there may still be overtricks, so that alone settles nothing.
    if said.tricks_taken is None and any(column != "undertricks" for column, _ in bounds):
        limits = {bound for _, bound in bounds}
        doubts = [cell for name, cell in ignored if _doubts_just_made(name, cell)]
        if doubts and limits in ({le}, {ge}):
            raise BridgeError(
                f"{quoted(doubts[-1])} is not read, and may mean that the contract was not just"
                " made: call its column Overtricks or Undertricks, or add a Tricks column"
            )
        said.tricks_taken = None if lt in limits else needed
    for column, bound in bounds:
        if said.tricks_taken is not None and not bound(said.tricks_taken, needed):
            raise BridgeError(f"the {column} column and another disagree on the tricks taken")
    if said.honours_holder and said.honours_points is None:
        raise BridgeError("it says who held honours, but not their points")


def _add(said: Said, more: Said) -> None:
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


def _player(cell: str) -> str:
    word = cell.removeprefix("BY ").strip(PUNCTUATION)
    if word not in PLAYER_WORDS:
        raise BridgeError(f"{quoted(cell)} is not a seat or a side")
    return word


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


def _margin(cell: str, bid: Bid) -> Said:
    return _result("+" + cell if cell.isdigit() else cell, bid)


def _undertricks(cell: str, bid: Bid) -> Said:
    return Said(tricks_taken=bid.tricks_needed - _count(cell.removeprefix("-")))


def _honours(cell: str, _bid: Bid) -> Said:
    holder, points = (None, None) if cell in _NO else read_honours(cell)
    return Said(honours_holder=holder, honours_points=points)


_CELL_READERS: Final[dict[str, Callable[[str, Bid], Said]]] = {
    "contract": lambda cell, _bid: read_phrases(cell),
    "declarer": lambda cell, _bid: Said(declarer=_player(cell)),
    "doubled": _doubled,
    "redoubled": _redoubled,
    "tricks": lambda cell, _bid: Said(tricks_taken=_count(cell)),
    "overtricks": _margin,
    "+/-": _margin,
    "undertricks": _undertricks,
    "result": _result,
    "honours": _honours,
    "held by": lambda cell, _bid: Said(honours_holder=_player(cell)),
}
