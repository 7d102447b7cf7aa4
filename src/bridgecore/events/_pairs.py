"""A pairs session: the lines of its travellers, its players, and how it is to be ranked."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, SupportsIndex, final

import attrs

from bridgecore._basics.bases import Named
from bridgecore._basics.checks import check_type, each_of, in_range, wrong_type
from bridgecore._basics.words import quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.remarks import Remark
from bridgecore.events._adjusted import Artificial, Score, Split, Weighted
from bridgecore.events._arguments import LARGEST, all_of, board_number, points, two_of

FINES_NEED_MATCHPOINTS: Final = (
    "a fine is a percentage of a top, and so needs matchpoints: to rank by IMPs, remove the fine"
)


@final
class Method(Named):
    """How the scores on a board are compared (Law 78)."""

    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross-imps"


@final
class Datum(Named):
    """What Butler compares a board's scores with, to the nearest 10.

    `TRIMMED` is their mean without the top and bottom ones, where there are three or more.
    """

    TRIMMED = "trimmed"
    MEAN = "mean"
    MEDIAN = "median"


def _score(score: SupportsIndex | Artificial | Weighted | Split) -> Score:
    if isinstance(score, Artificial | Weighted | Split):
        return score
    if not hasattr(score, "__index__"):
        raise wrong_type("score_ns", "int or Artificial or Weighted or Split", score)
    return points(score)


def _version(version: SupportsIndex) -> int:
    return in_range("a board's version", version, 1, LARGEST)


def _multiplicity(tables: SupportsIndex) -> int:
    return in_range("a line's multiplicity", tables, 1, LARGEST)


@final
@attrs.frozen
class TravellerLine:
    """What `ns_pair` scored against `ew_pair` on a `board`: negative if East-West scored.

    If the board's cards were changed on the way round, each `version` is scored apart. The line's
    `multiplicity` is how many tables it counts as when the scores are compared. `contract` is text
    to show, such as `4S by N +1`: it is never scored, and `==` ignores it.
    """

    board: int = attrs.field(converter=board_number)
    ns_pair: str
    ew_pair: str
    score_ns: int | Artificial | Weighted | Split = attrs.field(converter=_score)
    version: int = attrs.field(default=1, kw_only=True, converter=_version)
    multiplicity: int = attrs.field(default=1, kw_only=True, converter=_multiplicity)
    contract: str = attrs.field(default="", kw_only=True, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        check_type("ns_pair", self.ns_pair, str)
        check_type("ew_pair", self.ew_pair, str)
        check_type("contract", self.contract, str)
        if not (self.ns_pair.strip() and self.ew_pair.strip()):
            raise BridgeError("a pair needs a number or a name")


def is_numbered_apart(tables: Sequence[tuple[int, str, str]]) -> bool:
    """Return whether most boards have a number in both directions. On a few, it is a slip.

    Each of the `tables` is a board, with its North-South pair and its East-West pair.
    """
    north_south: dict[int, set[str]] = defaultdict(set)
    for board, ns, _ in tables:
        north_south[board].add(ns)
    shared = {board for board, _, ew in tables if ew in north_south[board]}
    return 2 * len(shared) > len(north_south)


def replays(lines: Sequence[TravellerLine]) -> Iterator[tuple[int, int, str]]:
    """Yield the indexes of two lines on which a pair plays one board, and the complaint."""
    first: dict[int, dict[str, int]] = defaultdict(dict)
    for index, line in enumerate(lines):
        played = first[line.board]
        for pair in (line.ns_pair, line.ew_pair):
            if pair in played:
                yield played[pair], index, f"pair {quoted(pair)} plays board {line.board} twice"
            played.setdefault(pair, index)


def _lines(lines: Iterable[TravellerLine]) -> tuple[TravellerLine, ...]:
    checked = all_of("lines", lines, TravellerLine)
    if is_numbered_apart([(line.board, line.ns_pair, line.ew_pair) for line in checked]):
        checked = tuple(
            attrs.evolve(line, ns_pair=f"{line.ns_pair}NS", ew_pair=f"{line.ew_pair}EW")
            for line in checked
        )
    for *_, complaint in replays(checked):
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


def _fines(
    fines: Iterable[tuple[str, SupportsIndex]] | Mapping[str, SupportsIndex],
) -> tuple[tuple[str, int], ...]:
    checked = []
    for entry in fines.items() if isinstance(fines, Mapping) else each_of("fines", fines):
        pair, percent = two_of("a pair with its fine", entry)
        check_type("a pair", pair, str)
        checked.append((pair, in_range("a fine", percent, 0, LARGEST)))
    return tuple(checked)


def _in_any_order(fines: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
    return tuple(sorted(fines))


def checked_winners(winners: SupportsIndex | None) -> int | None:
    """Return 1, 2 or `None`."""
    return None if winners is None else in_range("winners", winners, 1, 2)


@final
@attrs.frozen
class Session:
    """The `lines` of all of a session's travellers, in any order.

    `names` pair a pair with its players' names, and `fines` with the percentage of a top that it
    loses. `winners` is 1 or 2, or `None` to tell from where the pairs sit. `datum` matters only
    to Butler. `remarks` are a reader's, and `==` ignores them.

    If most boards have a number in both directions, the pairs become `1NS` and `1EW`, which is
    what `names` and `fines` must call them. It raises `BridgeError` if a pair plays a board twice
    or is named twice, and for a fine at IMPs or of a pair that did not play.
    """

    lines: tuple[TravellerLine, ...] = attrs.field(converter=_lines)
    names: tuple[tuple[str, str], ...] = attrs.field(
        default=(), kw_only=True, converter=_names, eq=frozenset
    )
    method: Method = attrs.field(default=Method.MATCHPOINTS, kw_only=True)
    winners: int | None = attrs.field(default=None, kw_only=True, converter=checked_winners)
    fines: tuple[tuple[str, int], ...] = attrs.field(
        default=(), kw_only=True, converter=_fines, eq=_in_any_order
    )
    datum: Datum = attrs.field(default=Datum.TRIMMED, kw_only=True)
    remarks: tuple[Remark, ...] = attrs.field(default=(), init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        check_type("method", self.method, Method)
        check_type("datum", self.datum, Datum)
        if not self.fines:
            return
        if self.method is not Method.MATCHPOINTS:
            raise BridgeError(FINES_NEED_MATCHPOINTS)
        pairs = pairs_in(self.lines)
        for pair, _ in self.fines:
            if pair not in pairs:
                raise BridgeError(f"pair {quoted(pair)} is fined, but no line has it")


def pairs_in(lines: Iterable[TravellerLine]) -> Counter[str]:
    """Return how many lines each pair is on."""
    return Counter(pair for line in lines for pair in (line.ns_pair, line.ew_pair))
