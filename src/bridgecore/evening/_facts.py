"""What the rows of an evening's sheet can say."""

from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

import attrs

from bridgecore._basics.seats import Side, Vulnerability
from bridgecore._errors import BridgeError
from bridgecore._sheets.deals import Deal
from bridgecore._sheets.headers import Column
from bridgecore._sheets.leftovers import Claims
from bridgecore._sheets.rows import Row
from bridgecore.evening._players import Players


@attrs.frozen
class Heading:
    """The `label` of the sitting that the next deal belongs to, if it is given one."""

    label: int | str | None


@attrs.frozen
class Ending:
    """The sitting under way has no more deals. Nor has the evening, if it `is_a_tab` that ends."""

    is_a_tab: bool = False


@attrs.frozen
class Seating:
    """Who sits where from now on. Unless it `is_sure`, it may be no reason to end a sitting."""

    players: Players
    is_sure: bool = True


@attrs.frozen
class Listed:
    """The `names` of different people: after `Players:`, or North-South's and East-West's."""

    names: tuple[str, ...]


@attrs.frozen
class Dealer:
    """The `word` for who deals next."""

    word: str


@attrs.frozen
class Label:
    """The `value` of a `kind` of thing, such as a date or a table, that holds for a sitting."""

    kind: str
    value: str


@attrs.frozen
class DealNumber:
    """The `number` that is written before the next deal."""

    number: int


class Scope(Enum):
    """What a figure may be, from the least that it could add up to the most."""

    PART = auto()  # Any part of the last deal's score, or a total so far.
    DEAL = auto()  # All of the last deal's score, with or without each bonus, or a total so far.
    TOTAL = auto()  # A total so far.
    SUMMARY = auto()  # A total so far, or what any sitting, pair or player ends with.


@attrs.frozen
class Figure:
    """Written `points`, which may be one `side`'s."""

    scope: Scope
    side: Side | None
    points: int


@attrs.frozen
class Totals:
    """The `points` of North-South and East-West in a sitting whose deals are not written."""

    points: tuple[int, int]


@attrs.frozen
class Setting:
    """The `value` of the `stake`, the `form`, or an argument of `Chicago` or `ScoringRules`."""

    name: str
    value: Any


@attrs.frozen
class Vulnerable:
    """The last deal's vulnerability is one of those `allowed`, or with none the dealer's side.

    What stands `after` the deal may tell of the next one instead.
    """

    allowed: frozenset[Vulnerability]
    after: bool = False


@attrs.frozen
class LeftOver:
    """A `text` that is not read, what it `claims`, and what it may be a sign of.

    That is an `ending`, new `partners` or a `dealer`.
    """

    text: str
    claims: Claims
    ending: bool = False
    partners: bool = False
    dealer: bool = False


@attrs.frozen
class Skipped:
    """Why something that cannot change the score is not read."""

    message: str


@attrs.frozen
class Doubt:
    """Why something may have been misread."""

    message: str


Says: TypeAlias = (
    Deal | DealNumber | Totals | Heading | Ending | Seating | Listed | Dealer | Label
    | Setting | Figure | Vulnerable | LeftOver | Skipped | Doubt | BridgeError
)  # fmt: skip


class Fact(NamedTuple):
    """One thing that a `row` `says`, in a `column` if it has them."""

    row: Row
    says: Says
    column: Column | None = None
