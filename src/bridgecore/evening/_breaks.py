"""Where a sheet says that one rubber gives way to the next."""

from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._scoring.lines import says_abandoned
from bridgecore._values.notation import NUMBER_WORDS, any_of, pattern, quoted
from bridgecore._values.result_notation import WE_AND_THEY
from bridgecore._values.seats import SIDE_WORDS

_ORDINAL = r"(?:[0-9]+(?:ST|ND|RD|TH)|FIRST|SECOND|THIRD|(?:FOUR|FIF|SIX|SEVEN|EIGH|NIN|TEN)TH)"
_SERIES = "(?:RUBBER|CHICAGO)"
_BEFORE_A_NUMBER = rf"{_SERIES} ?(?:#|NO\.?|NUMBER)? ?"
_HEADING: Final = pattern(
    rf"\W*(?:{_BEFORE_A_NUMBER}(?:[0-9]+|{any_of(NUMBER_WORDS)})"
    rf"|(?:{_ORDINAL}|NEW|NEXT) {_SERIES})\W*"
)
_NUMBERED: Final = pattern(rf"\W*(?:{_BEFORE_A_NUMBER})?([0-9]+)\W*")
_DITTO: Final = pattern(r"[\"'〃]+|DITTO|DO\.")
_MARKS_A_WIN: Final = {"YES", "NO", "Y", "TRUE", "FALSE", "WON", *SIDE_WORDS, *WE_AND_THEY}


def is_break(tidied: str) -> bool:
    """Return whether the text is `abandoned`, or a heading such as `Rubber 2`."""
    return says_abandoned(tidied) or bool(_HEADING.fullmatch(tidied))


def _number(tidied: str) -> int | None:
    found = _NUMBERED.fullmatch(tidied)
    return int(found[1]) if found else None


class Breaks:
    """Follows a sheet's headings and its rubber column."""

    def __init__(self) -> None:
        self._heading: int | None = None
        self._label: int | str | None = None

    def at_heading(self, tidied: str) -> bool:
        """Return whether a break is one, and does not just repeat a heading on a new page."""
        before, self._heading = self._heading, _number(tidied)
        return before is None or before != self._heading

    def at_cell(self, cell: str) -> bool:
        """Return whether the rubber column changes. A bonus or a tick there is refused."""
        if not cell or _DITTO.fullmatch(cell):
            return False
        number = _number(cell)
        before, self._label = self._label, cell if number is None else number
        is_bonus = number and number % 100 == 0 and before not in (number, number - 1)
        if is_bonus or cell in _MARKS_A_WIN:
            raise BridgeError(f"the rubber column must number the rubbers, and has {quoted(cell)}")
        return before not in (None, self._label)
