"""One board's pairs, while they are being gathered."""

from typing import Final, TypeAlias

from bridgecore.lin._header import Header
from bridgecore.lin._values import board_number, read_board

Pair: TypeAlias = tuple[int, str, str]  # A key and its value, after that many moves.

_TAKEN_BACK: Final = ""  # The key that stands where moves were taken back.


def put_once(once: dict[str, str], key: str, value: str, dropped: list[str]) -> None:
    """Take the value of a key that a board has once. The last counts, unless it says less."""
    if (earlier := once.get(key, value)) not in (value, ""):
        if key == "ah" and read_board(earlier) and not read_board(value):
            dropped += ["a later heading"] if value else []
            return
        dropped.append(f"the earlier value of {key}")
    once[key] = value


class Board:
    """One board's pairs, as text. `once` has those of qx, md, sv, ah, pn and mc."""

    def __init__(
        self, line: int, header: Header | None = None, usual_names: str = "", has_room: bool = False
    ) -> None:
        self.line = line
        self.has_room = has_room
        self.header = header
        self.usual_names = usual_names
        self.once: dict[str, str] = {}
        self.calls: list[str] = []
        self.cards: list[str] = []
        self.notes: list[tuple[int, str]] = []
        self.unread: list[str] = []
        self.dropped: list[str] = []
        self._pairs: list[Pair] = []

    def takes(self, key: str) -> bool:
        """Return whether a pn, ah or sv here is this board's, and not the start of the next."""
        has_moves = bool(self.calls or self.cards)
        if "md" not in self.once and not has_moves:
            return True
        has_one = key in self.once or (key == "pn" and bool(self.usual_names))
        return not has_one and (key == "sv" or not has_moves)

    def put(self, key: str, value: str) -> None:
        """Take the value of a key that a board has once."""
        put_once(self.once, key, value, self.dropped)

    def add(self, key: str, value: str) -> None:
        """Take an explanation, a number of moves to take back, or a pair that is only kept."""
        if key == "an" and self.calls:
            self.notes.append((len(self.calls) - 1, value))
        elif key == "an":  # It explains nothing, and must stay ahead of any call.
            self._pairs.append((0, key, value))
        elif key in ("ub", "up"):
            self._take_back(key, value.strip())
        else:
            self._pairs.append((len(self.calls) + len(self.cards), key, value))

    def _take_back(self, key: str, value: str) -> None:
        moves = self.calls if key == "ub" else self.cards
        if (count := board_number(value or "0")) is None:
            self.unread.append(f"{key}|{value}|")
            self.dropped.append(f"an unreadable value of {key}")
        elif count and moves:
            del moves[-count:]
            while self.notes and self.notes[-1][0] >= len(self.calls):
                self.notes.pop()
            self.add(_TAKEN_BACK, "")
            self.dropped.append("moves that were taken back")

    def pairs(self) -> list[Pair]:
        """Return the pairs that are only kept. One among moves taken back stands in their place."""
        kept = []
        latest = len(self.calls) + len(self.cards)
        for place, key, value in reversed(self._pairs):
            latest = min(latest, place)
            if key != _TAKEN_BACK:
                kept.append((latest, key, value))
        return kept[::-1]
