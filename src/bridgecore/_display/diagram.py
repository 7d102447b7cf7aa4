"""Diagrams for terminals, pages and notebooks.

All that draws is imported when it is first needed, so that other programs never pay for it.
"""

from __future__ import annotations

from typing import final

import attrs

from bridgecore._basics.bases import HasPicture
from bridgecore._basics.checks import check_type, wrong_type
from bridgecore._display.grid import DRAWN_BY, Drawable, Grid


@final
@attrs.frozen(repr=False)
class Diagram:
    """A picture from `diagram`: `str` of it for a terminal, `html` for a page.

    It draws itself at a prompt and in a notebook.
    """

    _grids: tuple[Grid, ...] = attrs.field(eq=repr)
    _symbols: bool

    @property
    def html(self) -> str:
        """An HTML fragment that needs no style sheet."""
        from bridgecore._display.markup import as_html

        return as_html(self._grids, symbols=self._symbols)

    def __str__(self) -> str:
        from bridgecore._display.text import as_text

        return as_text(self._grids, symbols=self._symbols)

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self.html


def diagram(value: HasPicture, *, symbols: bool = True) -> Diagram:
    """Return a picture of anything that a player would look at.

    That is a `Hand`, `Layout`, `Deal`, `Auction`, `Trick`, `Position`, `Play`, `Table`, `View`,
    `Rubber`, `Chicago`, `ScoreSheet`, `Record`, `Ledger`, `Ranking` or `MatchScore`. With
    `symbols=False` it is plain ASCII, but for any names and notes.

    >>> from bridgecore import Auction, Seat, diagram
    >>> print(diagram(Auction.parse("1H X", dealer=Seat.NORTH)))
    West   North  East   South
           1♥     X      ?
    """
    check_type("symbols", symbols, bool)
    if isinstance(value, Drawable):
        return Diagram(tuple(value._pictures()), symbols)
    if pictures_of := DRAWN_BY.get(type(value)):
        return Diagram(tuple(pictures_of(value)), symbols)
    if not isinstance(value, HasPicture):
        raise wrong_type("value", "a Deal, an Auction or another type that has a picture", value)
    from bridgecore._display.pictures import core_pictures

    return Diagram(tuple(core_pictures(value)), symbols)
