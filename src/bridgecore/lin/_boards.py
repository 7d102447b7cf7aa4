"""Which of a LIN file's pairs belong to which board."""

from collections.abc import Iterator
from typing import Final

import attrs

from bridgecore.lin._tokens import PAIR, cards_of_run
from bridgecore.lin._values import read_header
from bridgecore.records._extras import Match
from bridgecore.records._text import one_line

_DISPLAY_ONLY: Final = frozenset({"pg", "st", "rh"})


@attrs.define
class Board:
    """One board's pairs, as text. `once` has those of qx, md, sv, ah, pn and mc."""

    line: int
    match: Match | None
    match_names: str
    once: dict[str, str]
    stray: tuple[str, ...] = ()
    calls: list[str] = attrs.Factory(list)
    cards: list[str] = attrs.Factory(list)
    notes: list[tuple[int, str]] = attrs.Factory(list)
    pairs: list[tuple[int, str, str]] = attrs.Factory(list)

    def takes(self, key: str) -> bool:
        """Return whether a pn, ah or sv here is this board's, and not the start of the next."""
        has_moves = bool(self.calls or self.cards)
        if "md" not in self.once and not has_moves:
            return True
        has_one = key in self.once or (key == "pn" and bool(self.match_names))
        return not has_one and (key == "sv" or not has_moves)


def boards(text: str) -> Iterator[Board]:
    """Yield each board of the text."""
    return _Sorter(text).boards()


class _Sorter:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line, self.counted_to = 1, 0
        self.match: Match | None = None
        self.match_names = ""
        # Pairs that are the next board's, unless more of this board follows them.
        self.ahead: dict[str, str] = {}
        self.loose: list[tuple[str, str]] = []

    def start(self, at: int, *, is_labelled: bool = False) -> Board:
        self.line += self.text.count("\n", self.counted_to, at)
        self.counted_to = at
        if self.match and self.loose:
            self.match, self.loose = self.match._replace(pairs=tuple(self.loose)), []
        if is_labelled and self.ahead.get("pn", "").count(",") == 7:  # Both rooms', from here on.
            self.match_names = self.ahead.pop("pn")
        board = Board(self.line, self.match, self.match_names, self.ahead)
        board.pairs += [(0, key, value) for key, value in self.loose]
        self.ahead, self.loose = {}, []
        return board

    def boards(self) -> Iterator[Board]:
        board: Board | None = None
        for found in PAIR.finditer(self.text):
            cards, key, value = found.groups()
            if cards:
                board = self.playing(board, found.start())
                board.cards += cards_of_run(cards)
                continue
            if key == "mb" and value:
                board = self.playing(board, found.start())
                board.calls.append(value)
                continue
            key = key.lower()
            if key in _DISPLAY_ONLY and not value:
                continue
            if key in ("qx", "vg") or (key == "md" and board and key in board.once):
                if board:
                    yield board
                board = None
            if key == "qx":
                board = self.start(found.start(), is_labelled=True)
                board.once[key] = value
            elif key in ("pc", "mb", "mc", "md"):
                board = self.playing(board, found.start())
                if key not in ("mb", "pc"):
                    board.once[key] = value
                elif value:
                    (board.calls if key == "mb" else board.cards).append(value)
            elif key in ("pn", "ah", "sv"):
                self.add_heading(board, key, value)
            elif key == "vg":
                self.add_header(value)
            elif key == "rs" and self.match:
                self.add_results(board, value)
            elif board is None:
                self.loose.append((key, value))
            elif key == "an" and board.calls:
                board.notes.append((len(board.calls) - 1, value))
            else:
                board.pairs.append((len(board.calls) + len(board.cards), key, value))
        if board:
            spare = [key for key in self.ahead if key in board.once]  # With no next board to go to.
            board.stray = tuple(f"{key}|{self.ahead[key]}|" for key in spare)
            board.once = self.ahead | board.once
            yield board

    def playing(self, board: Board | None, at: int) -> Board:
        """Return the board that goes on here, which shows that what was held back is its own."""
        if board is None:
            return self.start(at)
        if self.ahead:
            board.once |= self.ahead
            self.ahead = {}
        return board

    def add_header(self, value: str) -> None:
        self.match, self.match_names = read_header(value) if value else None, ""
        if self.match and (results := dict(self.loose).get("rs")) is not None:
            self.loose = [pair for pair in self.loose if pair[0] != "rs"]
            self.add_results(None, results)

    def add_results(self, board: Board | None, value: str) -> None:
        assert self.match
        self.match = self.match._replace(slots=tuple(value.split(",")))
        if board:
            board.match = self.match

    def add_heading(self, board: Board | None, key: str, value: str) -> None:
        value = one_line(value)
        if key == "pn" and self.match and board is None and not self.match_names:
            self.match_names = value
        elif board and board.takes(key):
            board.once[key] = value
        else:
            self.ahead[key] = value
