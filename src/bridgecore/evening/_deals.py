"""Reading a deal's text as a whole sheet must: by its players' names, and with more suspicion."""

from typing import Final

from bridgecore._basics.calls import BOOK, Doubling
from bridgecore._basics.seats import seat_name
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._notation.results import WE_AND_THEY, Said, UnclearError, read_phrases
from bridgecore._scoring.series import OutcomeReader
from bridgecore._sheets.remarks import Report
from bridgecore._values.results import Result
from bridgecore.evening._mentions import said_in
from bridgecore.evening._scorer import Scorer

_WORD: Final = pattern("[A-Z]+")
_LONE_R: Final = pattern(r"(?<![A-Z])R(?![A-Z])")
_MAKING_TRICKS: Final = pattern(rf"(?:MADE|MAKING) ([1-6]|{any_of(NUMBER_WORDS)}) ?TRICKS?")
_AFTER_DASHES: Final = pattern(r" - .* - ([1-7])\b(?! ?[A-Z])")
HARDLY_MAKING: Final = 4  # Undertricks.


class DealReader:
    """Reads the deals of one sheet."""

    def __init__(self, scorer: Scorer, report: Report) -> None:
        self._scorer = scorer
        self._report = report
        self.result = OutcomeReader().result
        self._declarers: set[str] = set()
        self._lines_with_w: list[int] = []

    def said(self, tidied: str) -> Said:
        """Return what a text says, in which a player's name may stand for a seat."""
        seated = self._scorer.seats(tidied)
        # A player may be called Diamond.
        said = said_in(seated) or (seated != tidied and said_in(tidied)) or read_phrases(seated)
        if said.doubling is Doubling.REDOUBLED and (found := _LONE_R.search(seated)):
            before = said_in(seated[: found.start()])
            if before and before.tricks_taken is not None:
                raise UnclearError("R after the tricks may mean rubber", "4SXX by N =")
        return said

    def check(self, said: Said, result: Result, line: int, tidied: str) -> None:
        """Doubt or refuse a line whose `result` may not be what it means to have `said`."""
        if result.undertricks and (found := _MAKING_TRICKS.search(tidied)):
            self._check_making(result, number(found[1]), line)
        found = _AFTER_DASHES.search(tidied) if result.undertricks else None
        if found and int(found[1]) == result.undertricks >= result.contract.level:
            message = (
                f"- {found[1]} is read as undertricks, though other dashes there only separate"
            )
            self._report.doubt(line, message)
        assert said.declarer
        seat = result.contract.declarer
        if (name := self._scorer.namesake(said.declarer)) and said.declarer in _WORD.findall(
            tidied
        ):
            message = (
                f"{quoted(name)} is read as the seat {seat_name(seat)}, and may mean the player"
            )
            self._report.doubt(line, message)
        self._declarers.add(said.declarer)
        if said.declarer == "W":
            self._lines_with_w.append(line)

    def _check_making(self, result: Result, count: int, line: int) -> None:
        if result.contract.level <= count == result.tricks_taken <= BOOK:
            readings = f"making {count} tricks may mean {count} in all, or {count + BOOK}"
            if result.undertricks >= HARDLY_MAKING:
                raise UnclearError(readings, f"{result.contract} {count + BOOK} tricks")
            self._report.doubt(line, f"{readings}, and is read as {count}")

    def finish(self) -> None:
        """Doubt each W, on a sheet that otherwise names only We and They."""
        others = self._declarers - {"W"}
        if others & WE_AND_THEY.keys() and not others & {"N", "E", "S"}:
            for line in self._lines_with_w:
                self._report.doubt(line, "W is read as West, and may mean We")
