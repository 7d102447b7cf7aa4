"""DDS, by Bo Haglund and Soren Hein, through endplay. No type of endplay's leaves this file.

On bad input DDS crashes, or writes `dump.txt`. Our values are sound by construction, so the only
inputs to keep from it are an empty batch, a batch too large, and a play with no card left.
"""

from collections.abc import Sequence
from importlib import import_module
from threading import Lock
from types import ModuleType
from typing import Final

from bridgecore._basics.cards import Card
from bridgecore._basics.seats import Seat
from bridgecore._basics.suits import Strain
from bridgecore._rules.play import Position
from bridgecore._values.deals import Deal
from bridgecore.analysis import Makeable

MOST_DEALS: Final = 40  # In one batch.
_ONE_AT_A_TIME: Final = Lock()  # DDS has one working memory, which two callers would corrupt.


def load() -> ModuleType:
    """Return endplay, which takes a second to import, or say what to install."""
    try:
        return import_module("endplay")
    except ModuleNotFoundError as error:
        advice = "solving needs endplay: install the extra, bridgecore[solver]"
        raise ModuleNotFoundError(advice, name=error.name) from error


def tables(deals: Sequence[Deal]) -> list[Makeable]:
    """Return what makes on each of a batch of deals."""
    endplay = load()
    with _ONE_AT_A_TIME:
        solved = endplay.calc_all_tables([endplay.Deal(str(deal)) for deal in deals])
    cells = {
        (seat, strain): (endplay.Player.find(str(seat)), endplay.Denom.find(str(strain)))
        for seat in Seat
        for strain in Strain
    }
    return [Makeable({ours: table[theirs] for ours, theirs in cells.items()}) for table in solved]


def tricks_to_come(position: Position) -> dict[Card, int]:
    """Return each legal card, and the tricks that its side then takes, from this trick on."""
    endplay = load()
    leader, strain = str(position.current_trick.leader), str(position.strain)
    board = endplay.Deal(
        str(position.remaining), endplay.Player.find(leader), endplay.Denom.find(strain)
    )
    for card in position.current_trick.cards:
        board.play(str(card), from_hand=False)
    with _ONE_AT_A_TIME:
        solved = endplay.solve_board(board)
    return {Card.parse(f"{card.suit.name} {card.rank.abbr}"): tricks for card, tricks in solved}
