"""The lines that are no deals, each of which is read, skipped, doubted or refused."""

from collections.abc import Sequence
from typing import Final

from bridgecore._basics.seats import SIDE_WORDS
from bridgecore._basics.words import any_of, pattern, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._notation.results import WE_AND_THEY
from bridgecore._scoring.series import on_line
from bridgecore._sheets import furniture
from bridgecore._sheets.sheet import Line, Sheet
from bridgecore._sheets.told import CellError
from bridgecore.evening._announcements import Announcement, announcement
from bridgecore.evening._mentions import (
    has_a_deal,
    has_a_player,
    is_a_deal_but_for_a_word,
    is_like_a_deal,
    sides_points,
)
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._sittings import form_name
from bridgecore.evening._titles import TitleDoubts, is_set_off
from bridgecore.evening._typed import TypedDeals
from bridgecore.evening._written import Written

_SIDE = any_of(SIDE_WORDS | WE_AND_THEY)
_NUMBERED_DEAL: Final = pattern(r"\W*(?:(?:DEAL|HAND|BOARD) ?#?)?([0-9]+)[.):] (?!.*\b[0-9]{4}\b)")
_MARKS_A_GAME: Final = pattern(rf"\W*GAME(?: TO)? (?:{_SIDE})\W*")
_PLAY_STOPS: Final = pattern(r"\b(?:CONTINUED?|FINISH|STILL GOING|STOPPED|NEXT (?:TIME|WEEK))\b")
_BEFORE_ANY_DEAL: Final = (
    "; a title like this needs a # first,"
    " and a header needs a Contract column and commas, tabs or bars between its cells"
)


class Asides:
    """Sorts whatever is neither a deal nor a header."""

    def __init__(
        self, sheet: Sheet, scorer: Scorer, typed: TypedDeals, doubts: TitleDoubts
    ) -> None:
        self._sheet = sheet
        self._scorer = scorer
        self._typed = typed
        self.announce = scorer.announce
        self._doubts = doubts
        self.first_title: Line | None = None

    def comment(self, line: Line) -> None:
        """Pass over a comment, unless it is wholly a heading or a dealer, or is much like one."""
        if furniture.NUMBERED_WITH_HASH.match(line.tidied) and is_like_a_deal(line.tidied[1:]):
            cause = "# starts a comment: drop it, or put a space after it to leave the deal out"
            raise ParseError(cause, line.text)
        told = announcement(line.text.strip(' \t,;|"').lstrip("# "))
        rest = tidy(told.rest, "a line of a sheet")
        if not rest and (told.is_heading or (told.dealer and not told.names)):
            self.announce(line, told)
        else:
            self._doubts.comment(line, rest, told)

    def sort(self, line: Line, text: str, error: BridgeError) -> None:
        """Read or skip a text, or else refuse it with the `error` that says why it is no deal."""
        tidied = tidy(text, "a line of a sheet")
        if _MARKS_A_GAME.fullmatch(tidied) or (
            furniture.TOTAL.match(tidied) and not has_a_deal(tidied)
        ):
            return
        told = announcement(text)
        if told.rest:
            uncommented = announcement(furniture.COMMENT.sub("", text))
            told = told if uncommented.rest else uncommented
        rest = tidy(told.rest, "a line of a sheet")
        if (seated := self._scorer.seats(rest)) != rest:  # As in "Ann deals".
            again = announcement(seated)
            if again.dealer and not again.rest:
                told, rest = told._replace(dealer=again.dealer), ""
        if told.is_heading and has_a_deal(rest):  # As in "Rubber 1: 4S N =".
            self.announce(line, told)
            self._typed.play(line, rest)
        elif not rest:
            self.announce(line, told)
        elif not self._takes_figures(line, rest):
            self._check_title(line, rest, told, error)
            self.announce(line, told)
            self._skip(line, rest, told)

    def sort_figures(self, line: Line, text: str, error: BridgeError) -> None:
        """Take a text for the sides' totals, or else raise the `error`."""
        if not self._takes_figures(line, tidy(text, "a line of a sheet")):
            raise error

    def _takes_figures(self, line: Line, tidied: str) -> bool:
        figures = sides_points(self._scorer.seats(tidied))
        totals = [Written(line, None, side, points) for side, points in figures]
        return self.takes_totals(totals, len({side for side, _ in figures}) == 2)

    def takes_totals(
        self, totals: Sequence[Written], is_labelled: bool, is_bonus: bool = False
    ) -> bool:
        """Keep figures to be checked as totals, if they are labelled so or follow a sitting."""
        scorer = self._scorer
        if not (totals and scorer.last_line and (is_labelled or not scorer.deals)):
            return False
        for written in totals:
            scorer.write(written._replace(is_summary=not is_bonus))
        return True

    def _check_title(self, line: Line, rest: str, told: Announcement, error: BridgeError) -> None:
        scorer = self._scorer
        numbered = _NUMBERED_DEAL.match(rest)
        is_numbered = numbered and (scorer.last_line or numbered[1] == "1")
        is_break = told.is_abandoned or told.names or (told.is_heading and is_set_off(line, rest))
        if is_like_a_deal(scorer.seats(rest)) or is_numbered:
            hint = _BEFORE_ANY_DEAL
            hint = "" if scorer.last_line or self._sheet.report.has_refusals else hint
        elif scorer.deals and not is_break and (told.is_heading or not _PLAY_STOPS.search(rest)):
            hint = f"; a note within a {form_name(scorer.start)} needs a # first"
        else:
            return
        if scorer.names and has_a_deal(rest) and not has_a_player(scorer.seats(rest)):
            hint = f"; the players are {', '.join(scorer.names.values())}"
        elif is_a_deal_but_for_a_word(rest):
            hint = "; a player's name needs a line such as Ann & Bob v Cy & Di above it"
        if isinstance(error, CellError):
            raise error
        raise ParseError(on_line(line.number, line.text, error).args[0] + hint, line.text)

    def _skip(self, line: Line, rest: str, told: Announcement) -> None:
        self.first_title = self.first_title or line
        self._sheet.skip_title(line)
        self._doubts.title(line, rest, told)
