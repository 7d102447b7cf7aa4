"""What each player wins or loses, and who pays whom."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import MAX_PREC, Context, Decimal
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type, each_of, whole_number, wrong_type
from bridgecore._basics.seats import Side, seat_name
from bridgecore._display.grid import Drawable, Grid
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore.evening._sittings import Sitting, broken_off, player_key, score_series

_HUNDRED: Final = 100
_STAKE_DIGITS: Final = 50
_EXACT: Final = Context(prec=MAX_PREC)  # Whatever precision the caller's own context has.


@final
class Rounding(Named):
    """What becomes of an odd 50 when a margin is rounded to hundreds, if it is rounded at all."""

    HALF_UP = "half-up"
    HALF_DOWN = "half-down"
    NONE = "none"


@final
@attrs.frozen
class Account:
    """A `player`, the sittings `played`, and the `points` (after rounding) and `money` won."""

    player: str
    played: int
    points: int
    money: Decimal


@final
@attrs.frozen
class Payment:
    """The `amount` that a `payer` owes a `payee`."""

    payer: str
    payee: str
    amount: Decimal


@final
@attrs.frozen
class Ledger(Drawable):
    """Each player's account, best first, in `accounts`, and the `payments` that clear them."""

    accounts: tuple[Account, ...]
    payments: tuple[Payment, ...]

    def _pictures(self) -> Sequence[Grid]:
        places = max((_places(account.money) for account in self.accounts), default=0)
        places = places and max(places, 2)
        accounts = [
            (each.player, str(each.played), _signed(each.points, 0), _signed(each.money, places))
            for each in self.accounts
        ]
        payments = [
            (f"{each.payer} pays {each.payee}", f"{each.amount:.{places}f}")
            for each in self.payments
        ]
        heading = ("Player", "Played", "Points", "Money")
        return [
            Grid([heading, "thin", *accounts], has_heading=True, figures=(1, 2, 3)),
            Grid(payments or [("Nobody owes anything",)], figures=(1,)),
        ]


def _places(money: Decimal) -> int:
    return len(f"{money:f}".partition(".")[2])


def _signed(figure: int | Decimal, places: int) -> str:
    return f"{Decimal(figure):{'+' if figure else ''}.{places}f}"


def checked_stake(stake: Decimal | SupportsIndex) -> Decimal:
    """Return a stake as a `Decimal`, unless it is no sum of money."""
    if not isinstance(stake, Decimal):
        if isinstance(stake, bool) or not hasattr(stake, "__index__"):
            raise wrong_type("stake", 'an int, or a Decimal such as Decimal("0.50")', stake)
        stake = Decimal(whole_number("stake", stake))
    if not stake.is_finite() or stake < 0:
        raise BridgeError("the stake must be a sum of money, and not negative")
    if abs(stake.adjusted()) >= _STAKE_DIGITS:
        raise BridgeError(f"the stake must be within {_STAKE_DIGITS} digits of the decimal point")
    return stake


def rounded_margin(sitting: Sitting[Rubber | Chicago], rounding: Rounding) -> int:
    """Return the points that North and South each win. An unfinished rubber is abandoned."""
    margin = score_series(broken_off(sitting.series)).net(Side.NS)
    if rounding is Rounding.NONE:
        return margin
    half = _HUNDRED // 2 - (rounding is Rounding.HALF_DOWN)
    size = (abs(margin) + half) // _HUNDRED * _HUNDRED
    return size if margin > 0 else -size


def partners(sitting: Sitting[Rubber | Chicago], side: Side) -> tuple[str, ...]:
    """Return a side's names, or its seats' if it has none."""
    return (sitting.ns if side is Side.NS else sitting.ew) or tuple(map(seat_name, side.seats))


def _money(points: int, stake: Decimal) -> Decimal:
    hundreds = Context(prec=len(str(points))).divide(points, _HUNDRED)
    return _EXACT.plus(_EXACT.multiply(hundreds, stake))  # Plus makes 0 of -0.


def _payments(accounts: Sequence[Account], stake: Decimal) -> Iterator[Payment]:
    """Yield payments from the worst loser to the best winner. Each clears an account."""
    owed = [account.points for account in accounts]
    payee, payer = 0, len(owed) - 1
    while stake and payee < payer and owed[payee] > 0:
        points = min(owed[payee], -owed[payer])
        yield Payment(accounts[payer].player, accounts[payee].player, _money(points, stake))
        owed[payee] -= points
        owed[payer] += points
        payee += not owed[payee]
        payer -= not owed[payer]


def settle(
    sittings: Iterable[Sitting[Rubber | Chicago]],
    *,
    stake: Decimal | SupportsIndex = 1,
    rounding: Rounding = Rounding.HALF_UP,
) -> Ledger:
    """Return who owes whom, at a `stake` for each 100 points.

    Each sitting's margin is rounded, and each partner wins or loses the whole of it. An unfinished
    rubber is settled as abandoned. If nobody is named, the accounts are the four seats'. It raises
    `BridgeError` if only some sittings name their players, or if the stake is negative.

    >>> from decimal import Decimal
    >>> from bridgecore import Rubber
    >>> from bridgecore.evening import Sitting, settle
    >>> sitting = Sitting(Rubber.parse("We 4S =; We 3NT +1"), ("Ann", "Bob"), ("Cy", "Di"))
    >>> settle([sitting], stake=Decimal("0.50")).accounts[0]
    Account(player='Ann', played=1, points=1000, money=Decimal('5.00'))
    """
    stake = checked_stake(stake)
    check_type("rounding", rounding, Rounding)
    names: dict[str, str] = {}
    played, points = Counter[str](), Counter[str]()
    first_of_kind: dict[bool, int] = {}
    for number, sitting in enumerate(each_of("sittings", sittings), 1):
        check_type("a sitting", sitting, Sitting)
        first_of_kind.setdefault(bool(sitting.ns), number)
        if len(first_of_kind) > 1:
            raise BridgeError(
                f"sitting {first_of_kind[True]} names its players and sitting"
                f" {first_of_kind[False]} does not: name them in all, or in none"
            )
        margin = rounded_margin(sitting, rounding)
        for side, won in ((Side.NS, margin), (Side.EW, -margin)):
            for name in partners(sitting, side):
                key = player_key(name)
                names.setdefault(key, name)
                played[key] += 1
                points[key] += won
    accounts = tuple(
        Account(names[key], played[key], points[key], _money(points[key], stake))
        for key in sorted(names, key=lambda key: (-points[key], key))
    )
    return Ledger(accounts, tuple(_payments(accounts, stake)))
