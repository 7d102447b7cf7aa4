"""What a title or a comment, which is not read, may yet mean for the score."""

from typing import Final

from bridgecore._basics.seats import SIDE_WORDS
from bridgecore._basics.words import any_of, pattern, quoted
from bridgecore._notation.results import WE_AND_THEY
from bridgecore._scoring.chicago import Chicago
from bridgecore._sheets.remarks import Report
from bridgecore._sheets.sheet import Line
from bridgecore.evening._announcements import PLAYERS_LABEL, Announcement
from bridgecore.evening._mentions import has_a_player, may_give_a_part_score
from bridgecore.evening._names import partnerships
from bridgecore.evening._scorer import Scorer
from bridgecore.evening._sittings import form_name

_WE_ARE: Final = pattern(
    rf"\b({any_of(WE_AND_THEY)}) ?(?:[(=:]|ARE|SIT|SAT) ?({any_of(SIDE_WORDS)})\b(?! [0-9])"
)
_CHICAGO: Final = pattern(r"\W*(?:\w+ )?(?:CHICAGOS?|CHUKKER|(?:FOUR|4)[- ]DEAL)\b")
_DEALING: Final = pattern(r"\bDEAL(?:S|T|ER)?\b")
_MARKDOWN_HEADING: Final = pattern(r"#{2,6} \w")
_TO_NAME_PLAYERS: Final = "if the partners change, write, say, Ann & Bob v Cy & Di"


class TitleDoubts:
    """Doubts one sheet's lines. `told` is what a line announces, and `rest` its other words."""

    def __init__(self, scorer: Scorer, report: Report) -> None:
        self._scorer = scorer
        self._report = report
        self._is_form_settled = isinstance(scorer.start, Chicago)

    def any_line(self, line: Line) -> None:
        """Doubt a line that puts We in the East-West seats, or says that rubbers are Chicagos."""
        found = _WE_ARE.search(line.tidied)
        if found and WE_AND_THEY[found[1]] is not SIDE_WORDS[found[2]]:
            self._report.doubt(line.number, "We are always read as NS, and They as EW")
        self._check_form(line)

    def _check_form(self, line: Line) -> None:
        if not self._is_form_settled and _CHICAGO.match(line.tidied):
            self._is_form_settled = True
            message = "the deals are scored as rubbers, and may be Chicagos (see --chicago)"
            self._report.doubt(line.number, message)

    def title(self, line: Line, rest: str, told: Announcement) -> None:
        """Doubt a title that may end a sitting, or give its players, dealer or a part-score."""
        scorer, seated = self._scorer, self._scorer.seats(rest)
        if scorer.deals and not told.is_heading:
            self._may_be_a_break(line)
        is_news = seated != rest and not any(map(str.isdecimal, rest.split()))
        is_of_players = " V " in rest or (scorer.last_line and PLAYERS_LABEL.search(rest))
        if scorer.names and not told.names and (is_news or told.is_heading or is_of_players):
            self._may_seat(line)
        elif not told.dealer and _DEALING.search(rest) and has_a_player(seated):
            self._may_name_the_dealer(line)
        elif may_give_a_part_score(seated):
            self._report.doubt(
                line.number, f"{quoted(line.text)} is not read: give the deal itself"
            )

    def comment(self, line: Line, rest: str, told: Announcement) -> None:
        """Doubt a comment that announces something, or that in Markdown would be a heading."""
        scorer = self._scorer
        self._check_form(line)
        is_heading = told.is_heading and is_set_off(line, rest)
        if is_heading or _MARKDOWN_HEADING.match(line.tidied):
            if scorer.deals and (told.number is None or told.number != scorer.headings.label):
                self._may_be_a_break(line)
            if not told.names and scorer.seats(rest) != rest:
                self._may_seat(line)
        is_new = told.names and partnerships({**scorer.names, **told.names}) != partnerships(
            scorer.names
        )
        if is_new and (scorer.last_line or scorer.names):
            self._may_seat(line)
        if told.dealer:
            self._may_name_the_dealer(line)

    def _may_be_a_break(self, line: Line) -> None:
        message = f"the {form_name(self._scorer.start)} runs on past {quoted(line.text)}"
        self._scorer.doubt_unless_ended(line, message)

    def _may_seat(self, line: Line) -> None:
        message = f"{quoted(line.text)} is not read: {_TO_NAME_PLAYERS}"
        self._scorer.doubt_unless_seated(line, message)

    def _may_name_the_dealer(self, line: Line) -> None:
        scorer = self._scorer
        if isinstance(scorer.start, Chicago) and not (scorer.deals or scorer.next_dealer):
            message = f"{quoted(line.text)} is not read: for the dealer write, say, Dealer: East"
            self._report.doubt(line.number, message)


def is_set_off(line: Line, rest: str) -> bool:
    """Return whether a heading's other words are set apart, as in `Rubber 2 (after tea)`."""
    return rest[0] in "(,[" or line.tidied.partition(rest)[0].rstrip()[-1:] in (":", "-", "(")
