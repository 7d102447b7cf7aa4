"""A score as it is written: points, an average, a weighted or split score, or NP."""

from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.seats import SIDE_WORDS, Side
from bridgecore._basics.words import any_of, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._sheets.deals import REMEMBERED
from bridgecore._values.results import says_passed_out
from bridgecore.events._adjusted import (
    AVERAGE,
    AVERAGE_MINUS,
    AVERAGE_PLUS,
    WHOLE,
    Artificial,
    Score,
    Split,
    Weighted,
)


class NotPlayed(Enum):
    """The type of `NOT_PLAYED`."""

    NOT_PLAYED = "not played"


NOT_PLAYED: Final = NotPlayed.NOT_PLAYED
Written: TypeAlias = Score | NotPlayed
ScoreCells: TypeAlias = tuple[tuple[Side, str], ...]
"""Tidied cells that give a score, each with the side whose column it is in."""

HOW_TO_QUOTE: Final = 'if a cell has a comma in it, quote it, as in "60% 110, 40% -50"'
NOT_PLAYED_WORDS: Final = frozenset(
    {"NP", "N/P", "N.P.", "NOT PLAYED", "NO PLAY", "UNPLAYED"}
    | {"BYE", "SIT OUT", "SIT-OUT", "SITOUT", "SAT OUT", "PHANTOM"}
)


_AVERAGES: Final = {
    **dict.fromkeys(("+", "PLUS"), AVERAGE_PLUS),
    **dict.fromkeys(("", "="), AVERAGE),
    **dict.fromkeys(("-", "MINUS"), AVERAGE_MINUS),
}
# A score is a whole number, so a mark before its last three digits can only group them.
_POINTS: Final = pattern(
    rf"(?:(?P<side>{any_of(SIDE_WORDS)}) ?)?(?P<before>[-+]|\((?=.*\)))? ?"
    r"(?P<digits>[1-9][,.' ][0-9]{3}|[0-9]{1,6})(?:[.,]0+)?(?P<after>[-)])?"
)
_SIDE_LAST: Final = pattern(rf"(.*[0-9]) ?({any_of(SIDE_WORDS)})")
_AVERAGE: Final = pattern(r"A(?:V|VE|VG|VERAGE)?[. ]?(|[-+=]|PLUS|MINUS)")
_PERCENT: Final = pattern(r"([0-9]{1,3})(?:[.,]0+)? ?%")
_BOTH_AVERAGES: Final = pattern(r"(?:A(?:V|VE|VG)? ?|(?=./))([-+=])/?([-+=])")
_BOTH_PERCENTS: Final = pattern(r"A(?:V|VE|VG|DJ)? ?(100|[0-9]{2})/?(100|[0-9]{2})")
# As in A+/A-, 60%-40%, A+ A- and 60% 40%.
_BETWEEN_SIDES: Final = pattern(r" ?/ ?|(?<=%) ?- ?|[ ,]+(?=A)|(?<=%)[ ,]+")
_PART: Final = pattern(r"(?:[,;/& ]|AND){0,5}([0-9]{1,3}) ?% ?(?:OF )?([-+]?[0-9]{1,6})(?![0-9%])")
_SPLIT: Final = pattern(
    r"(?P<said>SPLIT:? ?)?(?:N[-/]?S ?)?(?P<ns>[-+]?[0-9]{1,6})"
    r"(?: ?[/,;] ?(?:E[-/]?W ?)?| E[-/]?W ?)(?P<ew>[-+]?[0-9]{1,6})"
)


class Share(NamedTuple):
    """One side's half of an artificial score."""

    side: Side
    percent: int


def read_score(tidied: str, side: Side) -> Written | Share | None:
    """Return what a cell of a side's column means for North-South, or `None` if it is no score."""
    if found := _SIDE_LAST.fullmatch(tidied):
        tidied = f"{found[2]} {found[1]}"
    if found := _POINTS.fullmatch(tidied):
        points = int("".join(filter(str.isdigit, found["digits"])))
        is_minus = found["before"] in ("-", "(") or found["after"] == "-"
        return _for_north_south(
            -points if is_minus else points, SIDE_WORDS.get(found["side"], side)
        )
    if says_passed_out(tidied):
        return 0
    if tidied in NOT_PLAYED_WORDS:
        return NOT_PLAYED
    if (percent := _percent(tidied)) is not None:
        return Share(side, percent)
    if (parts := _PART.findall(tidied)) and not _PART.sub("", tidied):
        if sum(int(percent) for percent, _ in parts) < WHOLE:
            raise BridgeError(f"the parts of a weighted score must make 100%: {HOW_TO_QUOTE}")
        return Weighted(
            (int(percent), _for_north_south(int(points), side)) for percent, points in parts
        )
    if (found := _SPLIT.fullmatch(tidied)) and (
        found["said"] or found["ns"][0] == found["ew"][0] == "-"
    ):
        return Split(int(found["ns"]), int(found["ew"]))
    return _artificial(tidied)


def _for_north_south(points: int, side: Side) -> int:
    return points if side is Side.NS else -points


def _percent(tidied: str) -> int | None:
    if found := _AVERAGE.fullmatch(tidied):
        return _AVERAGES[found[1]]
    found = _PERCENT.fullmatch(tidied)
    return int(found[1]) if found else None


def _artificial(tidied: str) -> Artificial | None:
    if found := _BOTH_AVERAGES.fullmatch(tidied):
        return Artificial(_AVERAGES[found[1]], _AVERAGES[found[2]])
    if found := _BOTH_PERCENTS.fullmatch(tidied):
        return Artificial(int(found[1]), int(found[2]))
    if len(halves := _BETWEEN_SIDES.split(tidied)) != 2:
        return None
    ns, ew = (_percent(half + "%" if half.isdecimal() else half) for half in halves)
    return None if ns is None or ew is None else Artificial(ns, ew)


@lru_cache(maxsize=REMEMBERED)
def written_score(cells: ScoreCells) -> Written | None:
    """Return the one score that a line's cells give, if any does."""
    meanings: dict[Written | Share, Side] = {}
    for side, cell in cells:
        if (meaning := read_score(cell, side)) is None:
            raise BridgeError(
                f"{quoted(cell)} is not a score such as 420, -50, A+, 60/40, split 420/-170"
                " or 60% 110, 40% -50"
            )
        meanings[meaning] = side
    if len(meanings) > 1:
        meanings.pop(0, None)  # It only fills the other side's column.

    shares = dict(each for each in meanings if isinstance(each, Share))
    if shares and len(shares) == len(meanings):
        # A side that is given nothing has what the other leaves.
        ns, ew = (shares.get(side, WHOLE - shares.get(side.opponents, 0)) for side in Side)
        return Artificial(ns, ew)
    # Each side's own score. Unless both have a minus, two that disagree are a slip.
    own = {side: _for_north_south(x, side) for x, side in meanings.items() if isinstance(x, int)}
    if len(own) == len(meanings) == 2 and max(own.values()) < 0:
        return Split(own[Side.NS], own[Side.EW])
    if len(meanings) > 1:
        raise BridgeError(
            "its scores disagree: write one side's, or for a split score, say, 'split 420/-170'"
        )
    return next((each for each in meanings if not isinstance(each, Share)), None)


DIRECTORS_WORD: Final = pattern(
    r"(?i)(?<![a-z])(?:adjust|foul|penalt|ruling|handicap|carry|fine[ds]?(?![a-z]))"
)
