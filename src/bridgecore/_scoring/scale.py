"""What overtricks, bonuses and penalties are worth (Law 77), for every form of the game."""

from typing import Final, final

import attrs

from bridgecore._basics.bases import HasData
from bridgecore._basics.calls import Doubling
from bridgecore._basics.checks import check_type
from bridgecore._values.contracts import Contract, trick_value

RUBBER_IN_TWO_GAMES: Final = 700
RUBBER_IN_THREE_GAMES: Final = 500
UNFINISHED_RUBBER_GAME: Final = 300
UNFINISHED_GAME_PART_SCORE: Final = 100  # In an abandoned rubber, and on Chicago's last deal.
DUPLICATE_PART_SCORE: Final = 50

_INSULT: Final = {Doubling.UNDOUBLED: 0, Doubling.DOUBLED: 50, Doubling.REDOUBLED: 100}


@final
@attrs.frozen(kw_only=True)
class ScoringRules(HasData):
    """The house rules.

    `honours=False` leaves honours unscored. `flat_penalties=True` is the older scale, on which
    four down doubled, not vulnerable, costs 700 and not 800.
    """

    honours: bool = True
    flat_penalties: bool = False

    def __attrs_post_init__(self) -> None:
        check_type("honours", self.honours, bool)
        check_type("flat_penalties", self.flat_penalties, bool)


THE_LAWS: Final = ScoringRules()


def _if_redoubled_twice(doubled_points: int, contract: Contract) -> int:
    return 2 * doubled_points if contract.doubling is Doubling.REDOUBLED else doubled_points


def overtrick_value(contract: Contract, vulnerable: bool) -> int:
    """Return what each overtrick scores."""
    if contract.doubling is Doubling.UNDOUBLED:
        return trick_value(contract.strain)
    return _if_redoubled_twice(200 if vulnerable else 100, contract)


def insult(contract: Contract) -> int:
    """Return the bonus for making a doubled or redoubled contract."""
    return _INSULT[contract.doubling]


def slam_bonus(contract: Contract, vulnerable: bool) -> int:
    """Return the bonus for bidding and making a slam."""
    if contract.level == 7:
        return 1500 if vulnerable else 1000
    if contract.level == 6:
        return 750 if vulnerable else 500
    return 0


def game_bonus(vulnerable: bool) -> int:
    """Return what a game earns in Chicago and duplicate."""
    return 500 if vulnerable else 300


def penalty(contract: Contract, undertricks: int, vulnerable: bool, rules: ScoringRules) -> int:
    """Return what the defenders score for defeating a contract."""
    if contract.doubling is Doubling.UNDOUBLED:
        return undertricks * (100 if vulnerable else 50)
    if vulnerable:
        first, second_and_third, later = 200, 300, 300
    else:
        first, second_and_third, later = 100, 200, 200 if rules.flat_penalties else 300
    doubled = first + second_and_third * min(undertricks - 1, 2) + later * max(undertricks - 3, 0)
    return _if_redoubled_twice(doubled, contract)
