"""The method of ranking that a scoring program's file names."""

from typing import Final

from bridgecore._basics.words import pattern, quoted
from bridgecore._sheets.remarks import Report
from bridgecore.events._pairs import Method

_METHODS: Final = {
    Method.BUTLER: pattern(r"(?i)BUTLER"),
    Method.CROSS_IMPS: pattern(r"(?i)CROSS|CAVENDISH"),
    Method.MATCHPOINTS: pattern(r"(?i)MATCH|(?<!I)MP"),
}


def method_named(
    scoring: str, line: int, report: Report, default: Method = Method.MATCHPOINTS
) -> Method:
    """Return the method, with a doubt if the words leave it to be guessed."""
    for method, words in _METHODS.items():
        if words.search(scoring):
            return method
    is_at_imps = "IMP" in scoring.upper()
    if not scoring or (is_at_imps and default is not Method.MATCHPOINTS):
        return default
    guess = Method.CROSS_IMPS if is_at_imps else default
    message = f"the scoring {quoted(scoring)} names no method of ranking, and is taken for {guess}"
    report.doubt(line, message)
    return guess
