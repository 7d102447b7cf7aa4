"""A pairs session: its travellers, its players, and how it is to be ranked."""

from collections.abc import Iterable, Mapping
from typing import SupportsIndex, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type, each_of, in_range
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.remarks import Remark
from bridgecore.events._checks import all_of, two_of
from bridgecore.events._lines import TravellerLine
from bridgecore.events._numbering import is_numbered_apart, replays, with_directions


@final
class Method(Named):
    """How the scores on a board are compared (Law 78)."""

    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross-imps"


def _lines(lines: Iterable[TravellerLine]) -> tuple[TravellerLine, ...]:
    checked = all_of("lines", lines, TravellerLine)
    if is_numbered_apart(checked):
        checked = tuple(map(with_directions, checked))
    for _, complaint in replays(checked):
        raise BridgeError(complaint)
    return checked


def partnership(players: Iterable[str]) -> str:
    """Return the players' names as one text."""
    return " & ".join(filter(None, players))


def _names(
    names: Iterable[tuple[str, str | Iterable[str]]] | Mapping[str, str | Iterable[str]],
) -> tuple[tuple[str, str], ...]:
    named: dict[str, str] = {}
    for entry in names.items() if isinstance(names, Mapping) else each_of("names", names):
        pair, players = two_of("a pair with its names", entry)
        check_type("a pair", pair, str)
        if pair in named:
            raise BridgeError(f"pair {quoted(pair)} is named twice")
        is_text = isinstance(players, str)
        named[pair] = partnership(all_of("names", [players] if is_text else players, str))
    return tuple(named.items())


def checked_winners(winners: SupportsIndex | None) -> int | None:
    """Return 1, 2 or `None`."""
    return None if winners is None else in_range("winners", winners, 1, 2)


@final
@attrs.frozen
class Session:
    """The `lines` of all of a session's travellers, in any order.

    `names` pair a pair with its players' names. `winners` is 1 or 2, or `None` to tell from where
    the pairs sit. If most boards have a number in both directions, the pairs become `1NS` and
    `1EW`, which is what `names` must call them. `remarks` are a reader's, and `==` ignores them.

    It raises `BridgeError` if a pair plays a board twice or is named twice, or if `winners` is
    another number.
    """

    lines: tuple[TravellerLine, ...] = attrs.field(converter=_lines)
    names: tuple[tuple[str, str], ...] = attrs.field(
        default=(), kw_only=True, converter=_names, eq=frozenset
    )
    method: Method = attrs.field(default=Method.MATCHPOINTS, kw_only=True)
    winners: int | None = attrs.field(default=None, kw_only=True, converter=checked_winners)
    remarks: tuple[Remark, ...] = attrs.field(default=(), init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        check_type("method", self.method, Method)


def remarked_session(session: Session, remarks: tuple[Remark, ...]) -> Session:
    """Give a session that has just been read its remarks."""
    object.__setattr__(session, "remarks", remarks)
    return session
