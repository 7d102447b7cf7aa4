"""The lines that players write on a score sheet, where naming the side is enough."""

from collections.abc import Callable
from typing import Final, TypeVar

from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.series import Series
from bridgecore._values.contracts import PASSED_OUT
from bridgecore._values.notation import check_length, tidy, unreadable
from bridgecore._values.result_notation import PUNCTUATION, Said, example_for, read_phrases, seated
from bridgecore._values.results import Outcome, Result, result_said, says_passed_out
from bridgecore._values.seats import SIDE_WORDS, Side

_SeriesT = TypeVar("_SeriesT", bound=Series)

SHEET_LIMIT: Final = 10_000_000
_ABANDONED_WORDS: Final = frozenset(
    {"ABANDONED", "ABANDON", "RUBBER ABANDONED", "UNFINISHED", "UNFINISHED RUBBER"}
)


def says_abandoned(tidied: str) -> bool:
    """Return whether the text says that play stopped here."""
    return tidied.strip(PUNCTUATION) in _ABANDONED_WORDS


class OutcomeReader:
    """Reads the outcomes of one sheet, and sees that it names the sides in one way."""

    def __init__(self) -> None:
        self._has_we = False
        self._has_north_south = False

    def outcome(self, tidied: str) -> Outcome:
        """Return the outcome that a line gives."""
        return PASSED_OUT if says_passed_out(tidied) else self.result(read_phrases(tidied))

    def result(self, said: Said) -> Result:
        """Return the result that a line or a row gives."""
        result = result_said(seated(said))
        named = (said.declarer, said.honours_holder)
        self._has_we |= "WE" in named
        self._has_north_south |= any(SIDE_WORDS.get(word or "") is Side.NS for word in named)
        if self._has_we and self._has_north_south:
            raise BridgeError(
                "the sheet has both NS and We, so WE may mean West-East:"
                " use either NS and EW, or We and They"
            )
        return result


def on_line(number: int, text: str, error: BridgeError) -> ParseError:
    """Return the error for a line of a sheet, with its number."""
    if not isinstance(error, ParseError):
        error = unreadable(text, "a result", example_for(error), error)
    return ParseError(error.args[0], text, number)


def read_series(text: str, series: _SeriesT, abandon: Callable[[_SeriesT], _SeriesT]) -> _SeriesT:
    """Return the state after the outcomes in the text, which `;` or line ends separate."""
    check_length(text, "a sheet", SHEET_LIMIT)
    reader = OutcomeReader()
    for number, line in enumerate(text.splitlines(), 1):
        for piece in line.split(";"):
            try:
                tidied = tidy(piece, "a result")
                outcome = reader.outcome(tidied) if tidied and not says_abandoned(tidied) else None
            except BridgeError as error:
                raise on_line(number, piece, error) from None
            try:
                if tidied:
                    series = series.after(outcome) if outcome else abandon(series)
            except BridgeError as error:
                raise ParseError(str(error), piece, number) from None
    return series
