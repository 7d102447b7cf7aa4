"""Telling a session's pairs apart by their numbers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bridgecore._basics.seats import Side
from bridgecore._basics.words import quoted
from bridgecore.events._lines import TravellerLine, seated


def is_numbered_apart(lines: Sequence[TravellerLine]) -> bool:
    """Return whether most boards have a number in both directions. On a few, it is a slip."""
    north_south: dict[int, set[str]] = defaultdict(set)
    for line in lines:
        north_south[line.board].add(line.ns_pair)
    shared = {line.board for line in lines if line.ew_pair in north_south[line.board]}
    return 2 * len(shared) > len(north_south)


def with_direction(pair: str, side: Side) -> str:
    """Return `1NS` or `1EW`."""
    return f"{pair}{side}"


def with_directions(line: TravellerLine) -> TravellerLine:
    """Return the line with each pair's direction after its number."""
    ns_pair, ew_pair = (with_direction(pair, side) for side, pair in seated(line))
    return TravellerLine(line.board, ns_pair, ew_pair, line.score_ns, version=line.version)


def replays(lines: Sequence[TravellerLine]) -> Iterator[tuple[int, str]]:
    """Yield the index of each line on which a pair plays a board again, and the complaint."""
    played: dict[int, set[str]] = defaultdict(set)
    for index, line in enumerate(lines):
        for _, pair in seated(line):
            if pair in played[line.board]:
                yield index, f"pair {quoted(pair)} plays board {line.board} twice"
            played[line.board].add(pair)
