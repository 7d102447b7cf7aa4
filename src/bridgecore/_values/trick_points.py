"""What the tricks bid are worth, and how many points make a game (Law 77)."""

from typing import Final

from bridgecore._values.calls import Bid, Doubling
from bridgecore._values.suits import Strain

GAME: Final = 100

_MULTIPLIER: Final = {Doubling.UNDOUBLED: 1, Doubling.DOUBLED: 2, Doubling.REDOUBLED: 4}


def trick_value(strain: Strain) -> int:
    """Return what a trick scores undoubled, unless it is the first at no trumps."""
    return 20 if strain.trumps and strain.trumps.is_minor else 30


def trick_points(bid: Bid, doubling: Doubling) -> int:
    """Return what a contract scores below the line when it is made."""
    first_trick_extra = 10 if bid.strain is Strain.NOTRUMP else 0
    return (bid.level * trick_value(bid.strain) + first_trick_extra) * _MULTIPLIER[doubling]


def makes_game(points: int) -> bool:
    """Return whether so many points below the line are a game."""
    return points >= GAME
