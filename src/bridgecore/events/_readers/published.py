"""Checking a scoring program's file against the ranking that it publishes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from bridgecore._basics.words import pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.report import Report
from bridgecore.events._drawing import to_two_places
from bridgecore.events._pairs import Method, Session, TravellerLine
from bridgecore.events._ranking import Standing, pair_lists, rank_pairs

_ROUNDING: Final = 0.25  # How far a program's own conventions may move a percentage.
_PLACE: Final = pattern(r"=? ?([0-9]{1,9})(?![0-9]).*")
_PERCENTAGE: Final = pattern(r"([0-9]{1,3})(?:[.,]([0-9]{1,20}))? ?%?")


class Published(NamedTuple):
    """The `place` and any `percentage` that a file gives a pair, on a `line`."""

    line: int
    place: int
    percentage: float | None


def read_published(line: int, place: str, percentage: str) -> Published | None:
    """Return what a pair's row of a ranking says, or `None` if it gives no place."""
    if not ((placed := _PLACE.fullmatch(place)) and int(placed[1])):
        return None
    found = _PERCENTAGE.fullmatch(percentage)
    return Published(line, int(placed[1]), float(f"{found[1]}.{found[2] or 0}") if found else None)


def published_winners(
    lines: Sequence[TravellerLine], published: Mapping[str, Published]
) -> int | None:
    """Return how many lists the published places make, if they can make only one of the two."""

    def is_a_list(pairs: Iterable[str]) -> bool:
        places = sorted(published[pair].place for pair in pairs if pair in published)
        return bool(places) and all(
            place == at + 1 or (at and place == places[at - 1]) for at, place in enumerate(places)
        )

    possible = [n for n in (1, 2) if all(map(is_a_list, pair_lists(lines, n).values()))]
    return possible[0] if len(possible) == 1 else None


def check_published(session: Session, published: Mapping[str, Published], report: Report) -> None:
    """Remark on each pair whose place or percentage is not what the session's lines give it."""
    try:
        standings = {each.pair: each for each in rank_pairs(session).standings}
    except BridgeError:  # Whoever ranks it will be told why.
        return
    for pair, (line, place, percentage) in published.items():
        ours = standings.get(pair)
        has_moved = ours is None or ours.place != place
        is_far = session.method is Method.MATCHPOINTS and _is_far(percentage, ours)
        if has_moved or is_far:
            theirs = _in_words(place, percentage)
            here = _in_words(ours.place, ours.percentage) if ours else "no result"
            message = f"the file gives pair {quoted(pair)} {theirs}, but its lines give it {here}"
            (report.doubt if has_moved and is_far else report.skip)(line, message)


def _is_far(percentage: float | None, ours: Standing | None) -> bool:
    worked_out = ours.percentage if ours and ours.percentage else 0
    return percentage is not None and round(abs(percentage - worked_out), 6) > _ROUNDING


def _in_words(place: int, percentage: float | None) -> str:
    return f"place {place}" + ("" if percentage is None else f" with {to_two_places(percentage)}%")
