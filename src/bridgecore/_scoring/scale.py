"""What overtricks, bonuses and penalties are worth (Law 77), for every form of the game."""

from __future__ import annotations

from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import HasData
from bridgecore._basics.calls import Doubling
from bridgecore._basics.checks import check_type, in_range
from bridgecore._errors import BridgeError
from bridgecore._values.contracts import Contract, trick_value

RUBBER_IN_TWO_GAMES: Final = 700
RUBBER_IN_THREE_GAMES: Final = 500
UNFINISHED_RUBBER_GAME: Final = 300
LAST_DEAL_PART_SCORE: Final = 100  # In Chicago.
DUPLICATE_PART_SCORE: Final = 50

_DOUBLED_INSULT: Final = 50


def _bonus(points: SupportsIndex) -> int:
    bonus = in_range("a bonus", points, 10, 1000)
    if bonus % 10:
        raise BridgeError(f"a bonus is a multiple of ten, not {bonus}")
    return bonus


@final
@attrs.frozen(kw_only=True)
class ScoringRules(HasData):
    """The house rules.

    `honours=False` leaves honours unscored. `flat_penalties=True` is the older scale, on which
    four down doubled, not vulnerable, costs 700 and not 800. `redoubled_insult` is the bonus for
    making a redoubled contract, and `unfinished_part_score` that for the only part-score in an
    abandoned rubber: each was 50 until 1993.
    """

    honours: bool = True
    flat_penalties: bool = False
    redoubled_insult: int = attrs.field(default=100, converter=_bonus)
    unfinished_part_score: int = attrs.field(default=100, converter=_bonus)

    def __attrs_post_init__(self) -> None:
        check_type("honours", self.honours, bool)
        check_type("flat_penalties", self.flat_penalties, bool)


THE_LAWS: Final = ScoringRules()


def _twice_if_redoubled(doubled_points: int, contract: Contract) -> int:
    return 2 * doubled_points if contract.doubling is Doubling.REDOUBLED else doubled_points


def overtrick_value(contract: Contract, vulnerable: bool) -> int:
    """Return what each overtrick scores."""
    if contract.doubling is Doubling.UNDOUBLED:
        return trick_value(contract.strain)
    return _twice_if_redoubled(200 if vulnerable else 100, contract)


def insult(contract: Contract, rules: ScoringRules) -> int:
    """Return the bonus for making a doubled or redoubled contract."""
    if contract.doubling is Doubling.REDOUBLED:
        return rules.redoubled_insult
    return _DOUBLED_INSULT if contract.doubling is Doubling.DOUBLED else 0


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
        first_few, each_later = [200], 300
    elif rules.flat_penalties:
        first_few, each_later = [100], 200
    else:
        first_few, each_later = [100, 200, 200], 300
    costs = first_few + [each_later] * undertricks
    return _twice_if_redoubled(sum(costs[:undertricks]), contract)
