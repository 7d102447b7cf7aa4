"""What makes: the tricks that each seat takes in each strain, double-dummy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Final, SupportsIndex, final

from bridgecore._basics.bases import Rebuildable
from bridgecore._basics.checks import wrong_type
from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Seat, Side, seat_name
from bridgecore._basics.suits import STRAIN_WORDS, Strain
from bridgecore._basics.words import any_of, pattern, quoted, tidy, unreadable
from bridgecore._display.grid import Drawable, Grid
from bridgecore._errors import BridgeError
from bridgecore._values.results import declarers_tricks

_CELLS: Final = tuple(product(Seat, Strain))
_DECLARERS: Final = {word: (seat,) for word, seat in SEAT_WORDS.items()} | {
    word: side.seats for word, side in SIDE_WORDS.items()
}
_PIECE: Final = pattern(
    f"(?P<declarers>{any_of(_DECLARERS)}) ?:"
    f"|(?P<strain>{any_of(STRAIN_WORDS)}) ?(?P<tricks>[0-9]+)"
    "|[^ ,;]+"
)


@final
class Makeable(Rebuildable, Drawable):
    """Declarer's `tricks` for all 20 pairs of a seat and a strain, with best play by everybody.

    `makeable[seat, strain]` is one of them. It raises `BridgeError` if one is missing or over 13.

    >>> from bridgecore import Seat, Strain
    >>> from bridgecore.analysis import Makeable
    >>> makeable = Makeable.parse("NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3")
    >>> makeable[Seat.SOUTH, Strain.HEARTS]
    10
    """

    __slots__ = ("_tricks",)
    __match_args__ = ("tricks",)
    __iter__ = None  # Otherwise `list(makeable)` would try `makeable[0]`.

    def __init__(self, tricks: Mapping[tuple[Seat, Strain], SupportsIndex]) -> None:
        if not isinstance(tricks, Mapping):
            raise wrong_type("tricks", "a mapping", tricks, "Makeable.parse")
        for cell in tricks:
            _check_cell(cell)
        for cell in _CELLS:
            if cell not in tricks:
                raise BridgeError(f"{_cell_name(*cell)} are not given")
        self._tricks = {cell: declarers_tricks(tricks[cell]) for cell in _CELLS}

    @property
    def tricks(self) -> dict[tuple[Seat, Strain], int]:
        """All 20 figures, by seat and strain, in a dictionary of the caller's own."""
        return self._tricks.copy()

    def __getitem__(self, cell: tuple[Seat, Strain]) -> int:
        _check_cell(cell)
        return self._tricks[cell]

    def __hash__(self) -> int:
        return hash(tuple(self._tricks.values()))

    def __str__(self) -> str:
        return "; ".join(
            f"{seat}: " + " ".join(f"{strain}{self[seat, strain]}" for strain in Strain)
            for seat in Seat
        )

    def __repr__(self) -> str:
        return f"Makeable.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Makeable:
        """Read each seat or side, a colon, and its tricks in each strain: `N: C6 D8 H10 S4 NT9`.

        It raises `ParseError` unless that gives each of the 20 figures once.
        """
        tidied = tidy(text, "what makes")
        try:
            tricks = {}
            for cell, figure in _figures(tidied):
                if cell in tricks:
                    raise BridgeError(f"{_cell_name(*cell)} are given twice")
                tricks[cell] = figure
            return cls(tricks)
        except BridgeError as error:
            example = "NS: C6 D8 H10 S4 NT9; EW: C7 D3 H2 S9 NT3"
            raise unreadable(text, "what makes", example, error) from None

    def _pictures(self) -> Sequence[Grid]:
        rows = [["Tricks", *(each.trumps.symbol if each.trumps else str(each) for each in Strain)]]
        for seat in Side.NS.seats + Side.EW.seats:
            rows.append([seat_name(seat), *(str(self[seat, strain]) for strain in Strain)])
        least_widths = (0, 2, 2, 2, 2, 2)
        return [Grid(rows, has_heading=True, figures=(1, 2, 3, 4, 5), least_widths=least_widths)]


def _check_cell(cell: object) -> None:
    if not isinstance(cell, tuple) or cell not in _CELLS:
        raise TypeError("a key must be a Seat and then a Strain")


def _cell_name(seat: Seat, strain: Strain) -> str:
    return f"{seat_name(seat)}'s tricks in {strain.name.lower() if strain.trumps else 'no trumps'}"


def _figures(tidied: str) -> Iterator[tuple[tuple[Seat, Strain], int]]:
    declarers: Sequence[Seat] = ()
    for piece in _PIECE.finditer(tidied):
        if piece["declarers"]:
            declarers = _DECLARERS[piece["declarers"]]
        elif piece["strain"] and declarers:
            for seat in declarers:
                yield (seat, STRAIN_WORDS[piece["strain"]]), int(piece["tricks"])
        else:
            wanted = "a strain and then its tricks" if declarers else "a seat and a colon"
            raise BridgeError(f"{quoted(piece[0])} is not {wanted}")
