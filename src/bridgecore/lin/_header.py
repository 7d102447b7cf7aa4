"""The header of a match: its title, `vg`, and its list of results, `rs`."""

import re
from typing import Final, NamedTuple

from bridgecore._basics.words import tidy
from bridgecore._notation.results import read_phrases
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut, contract_said
from bridgecore._values.results import result_said, says_passed_out
from bridgecore.lin._values import board_number
from bridgecore.records._formats import one_line

MATCH_TAGS: Final = ("Event", "Stage", "HomeTeam", "VisitTeam")
SCORING_LETTERS: Final = ("I", "P", "B")
_CARRY_OVER: Final = re.compile(r"-?[0-9.]*")


class Header(NamedTuple):
    """What `vg` says, with the results and names of boards that may have no record."""

    event: str = ""
    stage: str = ""
    scoring: str = ""
    first_board: int | None = None
    home: str = ""
    home_carry_over: str = ""
    visitors: str = ""
    visitors_carry_over: str = ""
    slots: tuple[str, ...] = ()  # From `rs`: two a board, the open room's and the closed.
    names: tuple[str, ...] = ()  # From `pn`: four a room.
    players: tuple[str, ...] = ()  # From `pw`: four a board.
    pairs: tuple[tuple[str, str], ...] = ()  # Any others before the first board.
    place: int = 0  # Among the headers of its text.
    line: int = 0
    results_line: int = 0

    def slot(self, board: int | None, *, is_closed: bool) -> str:
        """Return the listed result of a board in one room, or nothing."""
        listed = self._share(self.slots, 2, board)
        return listed[is_closed].strip() if len(listed) > is_closed else ""

    def players_of(self, board: int | None) -> tuple[str, ...]:
        """Return the names that a pairs file lists for a board."""
        return self._share(self.players, 4, board)

    def _share(self, items: tuple[str, ...], each: int, board: int | None) -> tuple[str, ...]:
        if self.first_board is None or board is None or board < self.first_board:
            return ()
        start = each * (board - self.first_board)
        return items[start : start + each]


def read_header(text: str) -> Header:
    """Read a `vg`. Commas inside names shift its parts, so they are found by what they hold."""
    parts = one_line(text).split(",")
    at = next(
        (
            index
            for index in range(1, len(parts) - 2)
            if parts[index].strip().upper() in SCORING_LETTERS
            and board_number(parts[index + 1].strip()) is not None
        ),
        2,
    )
    if at == 1:  # The segment is left out.
        parts.insert(1, "")
        at = 2
    if len(parts) == at + 8 and not parts[-1]:  # A comma too many at the end.
        parts.pop()
    parts += [""] * (at + 7 - len(parts))
    teams = parts[at + 3 :]
    split = next(
        (i for i in range(1, len(teams) - 2) if _CARRY_OVER.fullmatch(teams[i].strip())), 1
    )
    return Header(
        event=" ".join(parts[: at - 1]),
        stage=parts[at - 1],
        scoring=parts[at],
        first_board=board_number(parts[at + 1].strip()),
        home=" ".join(teams[:split]),
        home_carry_over=teams[split],
        visitors=" ".join(teams[split + 1 : -1]),
        visitors_carry_over=teams[-1],
    )


def read_slot(text: str) -> tuple[Contract | PassedOut, int | None]:
    """Read one result of an `rs`: the contract, and declarer's tricks if they are given."""
    tidied = tidy(text, "a result")
    if says_passed_out(tidied):
        return PASSED_OUT, None
    said = read_phrases(tidied)
    if said.tricks_taken is None:
        return contract_said(said), None
    result = result_said(said)
    return result.contract, result.tricks_taken
