"""Gathering the two rooms of a match, from a file of any format."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Final

import attrs

from bridgecore._basics.words import spellings
from bridgecore._sheets.remarks import Remark
from bridgecore.events._teams import MatchBoard, TeamsMatch, remarked_match

OPEN: Final = "open"
CLOSED: Final = "closed"
ROOM_WORDS: Final = spellings({OPEN: "OPEN,OPEN ROOM,O,1", CLOSED: "CLOSED,CLOSED ROOM,C,2"})


@attrs.define
class Rooms:
    """A match as it is read: North-South's `scores`, by board and room, and the `lines` it has."""

    home: str = ""
    visitors: str = ""
    carry_over: tuple[Decimal | int, Decimal | int] = (0, 0)
    scores: dict[tuple[int, str], int | None] = attrs.Factory(dict)
    lines: list[int] = attrs.Factory(list)

    def has_both_rooms(self) -> bool:
        """Return whether some board has been met in both rooms."""
        return len({number for number, _ in self.scores}) < len(self.scores)

    def match(self) -> TeamsMatch:
        """Return the match, with its boards in order."""
        boards = [
            MatchBoard(number, self.scores.get((number, OPEN)), self.scores.get((number, CLOSED)))
            for number in sorted({number for number, _ in self.scores})
        ]
        return TeamsMatch(
            boards, home=self.home, visitors=self.visitors, carry_over=self.carry_over
        )


def with_remarks(matches: Sequence[Rooms], remarks: Sequence[Remark]) -> tuple[TeamsMatch, ...]:
    """Return the matches. A remark goes with its line's match, or else with the first."""
    owners = {line: index for index, rooms in enumerate(matches) for line in rooms.lines}
    shared_out: list[list[Remark]] = [[] for _ in matches]
    for remark in remarks:
        shared_out[owners.get(remark.line, 0)].append(remark)
    return tuple(
        remarked_match(rooms.match(), tuple(its_remarks))
        for rooms, its_remarks in zip(matches, shared_out, strict=True)
    )
