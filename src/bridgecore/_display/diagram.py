"""Diagrams for terminals, pages and notebooks."""

from typing import final

import attrs

from bridgecore._display.characters import in_ascii
from bridgecore._display.drawable import Drawable
from bridgecore._display.grid import Grid
from bridgecore._display.markup import as_html
from bridgecore._display.sheet import sheet_picture
from bridgecore._display.table import auction_picture, deal_picture, trick_picture, view_pictures
from bridgecore._display.text import as_text
from bridgecore._rules.auction import Auction
from bridgecore._rules.view import View
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._values.checks import wrong_type
from bridgecore._values.deals import Deal
from bridgecore._values.tricks import Trick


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
        html = as_html(self._grids)
        return html if self._symbols else in_ascii(html)

    def __str__(self) -> str:
        text = as_text(self._grids)
        return text if self._symbols else in_ascii(text)

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self.html


def diagram(
    value: Deal | Auction | Trick | View | ScoreSheet | Drawable, *, symbols: bool = True
) -> Diagram:
    """Return a picture of the value. With `symbols=False` it is plain ASCII."""
    match value:
        case Deal():
            grids = [deal_picture(value)]
        case Auction():
            grids = [auction_picture(value)]
        case Trick():
            grids = [trick_picture(value)]
        case View():
            grids = view_pictures(value)
        case ScoreSheet():
            grids = [sheet_picture(value)]
        case Drawable():
            grids = list(value._pictures())
        case _:
            raise wrong_type("value", "a Deal, Auction, Trick, View or ScoreSheet", value)
    return Diagram(tuple(grids), symbols)
