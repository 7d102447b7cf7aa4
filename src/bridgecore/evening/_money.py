"""What each player wins or loses, and who pays whom."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import MAX_PREC, Context, Decimal
from typing import Final, NamedTuple, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import Side
from bridgecore._display.grid import Drawable, Grid
from bridgecore._errors import BridgeError
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._sheets.names import name_key
from bridgecore.evening._sittings import Sitting, checked_stake, partners

_HUNDRED: Final = 100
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


def rounded(margin: int, rounding: Rounding) -> int:
    """Return a margin as it is paid for."""
    if rounding is Rounding.NONE:
        return margin
    half = _HUNDRED // 2 - (rounding is Rounding.HALF_DOWN)
    size = (abs(margin) + half) // _HUNDRED * _HUNDRED
    return size if margin > 0 else -size


def _money(points: int, stake: Decimal) -> Decimal:
    hundreds = Context(prec=len(str(points))).divide(points, _HUNDRED)
    return _EXACT.plus(_EXACT.multiply(hundreds, stake))  # Plus makes 0 of -0.


class Share(NamedTuple):
    """What a `player` wins with a `partner`, in the `sitting` at this place, from 0."""

    sitting: int
    player: str
    partner: str
    points: int
    money: Decimal


def shares(
    sittings: Iterable[Sitting[Rubber | Chicago]], stake: Decimal | None, rounding: Rounding
) -> Iterator[Share]:
    """Yield four shares for each sitting. A player's name is spelt as it was first."""
    spelling: dict[str, str] = {}
    first_with: dict[tuple[str, bool], int] = {}
    for index, sitting in enumerate(sittings):
        check_type("a sitting", sitting, Sitting)
        its_stake = sitting.stake if stake is None else stake
        for what, has_it in ("its players", bool(sitting.ns)), ("a stake", its_stake is not None):
            first_with.setdefault((what, has_it), index + 1)
            if (what, not has_it) in first_with:
                raise BridgeError(
                    f"sitting {first_with[what, True]} names {what} and sitting"
                    f" {first_with[what, False]} does not: name them in all, or in none"
                )
        ns, ew = sitting.totals
        for side, margin in (Side.NS, ns - ew), (Side.EW, ew - ns):
            points = rounded(margin, rounding)
            money = _money(points, Decimal(1) if its_stake is None else its_stake)
            one, other = [spelling.setdefault(name_key(n), n) for n in partners(sitting, side)]
            yield Share(index, one, other, points, money)
            yield Share(index, other, one, points, money)


def _payments(accounts: Sequence[Account]) -> Iterator[Payment]:
    """Yield payments from the worst loser to the best winner. Each clears an account."""
    owed = [account.money for account in accounts]
    payee, payer = 0, len(owed) - 1
    while payee < payer and owed[payee] > 0:
        amount = min(owed[payee], owed[payer].copy_abs())
        yield Payment(accounts[payer].player, accounts[payee].player, amount)
        owed[payee] = _EXACT.subtract(owed[payee], amount)
        owed[payer] = _EXACT.add(owed[payer], amount)
        payee += not owed[payee]
        payer -= not owed[payer]


def settle(
    sittings: Iterable[Sitting[Rubber | Chicago]],
    *,
    stake: Decimal | SupportsIndex | None = None,
    rounding: Rounding = Rounding.HALF_UP,
) -> Ledger:
    """Return who owes whom, at a `stake` for each 100 points.

    With no `stake`, each sitting has its own, or 1 if none has one. Each sitting's margin is
    rounded, and each partner wins or loses the whole of it. An unfinished rubber is settled as
    abandoned. If nobody is named, the accounts are the four seats'. It raises `BridgeError` if only
    some sittings name their players or a stake, or if the stake is negative.

    >>> from decimal import Decimal
    >>> from bridgecore import Rubber
    >>> from bridgecore.evening import Sitting, settle
    >>> sitting = Sitting(Rubber.parse("We 4S =; We 3NT +1"), ("Ann", "Bob"), ("Cy", "Di"))
    >>> settle([sitting], stake=Decimal("0.50")).accounts[0]
    Account(player='Ann', played=1, points=1000, money=Decimal('5.00'))
    """
    stake = None if stake is None else checked_stake(stake)
    check_type("rounding", rounding, Rounding)
    played, points = Counter[str](), Counter[str]()
    money: dict[str, Decimal] = defaultdict(Decimal)
    for share in shares(each_of("sittings", sittings), stake, rounding):
        played[share.player] += 1
        points[share.player] += share.points
        money[share.player] = _EXACT.add(money[share.player], share.money)
    accounts = sorted(
        (Account(player, played[player], points[player], money[player]) for player in played),
        key=lambda each: (each.money.copy_negate(), -each.points, name_key(each.player)),
    )
    return Ledger(tuple(accounts), tuple(_payments(accounts)))
