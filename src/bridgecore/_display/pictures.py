"""Which pictures each of the core's types has."""

from collections.abc import Sequence

from bridgecore._basics.bases import HasPicture
from bridgecore._display.calls import auction_picture
from bridgecore._display.grid import Grid
from bridgecore._display.hands import hand_picture, layout_picture, trick_picture
from bridgecore._display.sheet import sheet_picture
from bridgecore._display.table import (
    play_pictures,
    position_pictures,
    table_pictures,
    view_pictures,
)
from bridgecore._rules.auction import Auction
from bridgecore._rules.play import Play, Position
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._scoring.chicago import Chicago, score_chicago
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import Hand
from bridgecore._values.tricks import Trick


def core_pictures(value: HasPicture) -> Sequence[Grid]:
    """Return the pictures of a value or a state."""
    match value:
        case Hand():
            return [hand_picture(value)]
        case Layout():
            return [layout_picture(value)]
        case Deal():
            return [layout_picture(value.layout)]
        case Auction():
            return [auction_picture(value)]
        case Trick():
            return [trick_picture(value)]
        case Position():
            return position_pictures(value)
        case Play():
            return play_pictures(value)
        case Table():
            return table_pictures(value)
        case View():
            return view_pictures(value)
        case Rubber():
            return [sheet_picture(score_rubber(value))]
        case Chicago():
            return [sheet_picture(score_chicago(value))]
        case ScoreSheet():
            return [sheet_picture(value)]
    raise NotImplementedError(f"{type(value).__name__} has no picture")
