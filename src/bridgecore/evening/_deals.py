"""Reading a deal's text as a whole sheet must: by its players' names, and with more suspicion."""

from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._scoring.lines import OutcomeReader
from bridgecore._sheets.remarks import Report
from bridgecore._values.calls import Doubling
from bridgecore._values.notation import NUMBER_WORDS, any_of, number, pattern
from bridgecore._values.result_notation import WE_AND_THEY, Said, UnclearError, read_phrases
from bridgecore._values.results import Result
from bridgecore.evening._mentions import said_in
from bridgecore.evening._scorer import Scorer

_LONE_R: Final = pattern(r"(?<![A-Z])R(?![A-Z])")
_MAKING_TRICKS: Final = pattern(rf"(?:MADE|MAKING) ([1-6]|{any_of(NUMBER_WORDS)}) ?TRICKS?")
_HARDLY_MAKING: Final = 4  # Undertricks.


class DealReader:
    """Reads the deals of one sheet."""

    def __init__(self, scorer: Scorer, report: Report) -> None:
        self._scorer = scorer
        self._report = report
        self._outcomes = OutcomeReader()
        self._declarers: set[str] = set()
        self._lines_with_w: list[int] = []

    def said(self, tidied: str) -> Said:
        """Return what a text says, in which a player's name may stand for a seat."""
        try:
            said = read_phrases(tidied)
        except BridgeError:
            seated = self._scorer.seats(tidied)
            if seated == tidied:
                raise
            said = read_phrases(tidied := seated)
        if said.doubling is Doubling.REDOUBLED and (found := _LONE_R.search(tidied)):
            before = said_in(tidied[: found.start()])
            if before and before.tricks_taken is not None:
                raise UnclearError(
                    "R after the tricks may mean rubber, or redoubled", "4SXX by N ="
                )
        return said

    def result(self, said: Said, line: int, tidied: str) -> Result:
        """Return the result of the deal on a line, which has been read as `said`."""
        result = self._outcomes.result(said)
        if result.undertricks and (found := _MAKING_TRICKS.search(tidied)):
            self._check_making(result, number(found[1]), line)
        assert said.declarer
        self._declarers.add(said.declarer)
        if said.declarer == "W":
            self._lines_with_w.append(line)
        return result

    def _check_making(self, result: Result, count: int, line: int) -> None:
        if result.contract.level <= count <= 6:
            readings = f"making {count} tricks may mean {count} in all, or {count + 6}"
            if result.undertricks >= _HARDLY_MAKING:
                raise UnclearError(readings, f"{result.contract} {count + 6} tricks")
            self._report.doubt(line, f"{readings}, and is read as {count}")

    def finish(self) -> None:
        """Doubt each W, on a sheet that otherwise names only We and They."""
        others = self._declarers - {"W"}
        if others & WE_AND_THEY.keys() and not others & {"N", "E", "S"}:
            for line in self._lines_with_w:
                self._report.doubt(line, "W is read as West, and may mean We")
