"""LIN's grammar: splitting text into pairs, and sorting those by their board or header."""

import re
from collections.abc import Iterator
from typing import Final, TypeAlias

from bridgecore.lin._header import Header, read_header
from bridgecore.lin._values import (
    LABEL,
    board_number,
    call_words,
    card_words,
    read_board,
    with_more_shown,
)
from bridgecore.records._formats import one_line

Pair: TypeAlias = tuple[int, str, str]  # A key and its value, after that many moves.

_WITH_VALUES: Final = "pc|mb|an|nt|qx|md|sv|mc|pn|ah|vg|rs|ub|up"
_KNOWN: Final = f"{_WITH_VALUES}|pg|st|rh"
_KEY_START: Final = r"(?<![^|\r\n\t\ufeff]) *"
# Moves are most of a file, so a plain run of whole tricks, or of calls, is taken in one match.
_CARD: Final = r"pc\|[SHDCshdc][2-9TJQKA]\|"
_CARDS: Final = rf"(?:[\r\n]{{0,2}}{_CARD * 4}pg\|\|){{1,13}}"
_CALLS: Final = r"(?:mb\|(?:[pdr]|[1-7][CDHSN])\|){1,40}"
# After a stray bar, two letters are only a key if what follows is not a key itself.
_KEY: Final = rf"(?i:{_WITH_VALUES}|[a-z][\r\n]*[a-z][\r\n]*(?!\|\s*(?:{_WITH_VALUES})(?:\||\Z)))"
# The groups are a run of cards, a run of calls, a key, its value, and a link among the pairs.
_PAIR: Final = re.compile(
    rf"{_KEY_START}(?:({_CARDS})|({_CALLS})|({_KEY})\|([^|]*)\|?)"
    r"|(?<!\|)(https?://[^\s|?]{1,500}\?[^\r\n]*)",
    re.ASCII,
)
_KNOWN_PAIR: Final = re.compile(rf"{_KEY_START}(?:{_KNOWN})\|", re.IGNORECASE | re.ASCII)
_HEADER: Final = re.compile(rf"{_KEY_START}vg\|", re.IGNORECASE)
_CLOSED_ROOM: Final = re.compile(r"[xX](?<=[qQ].)\|\s*[cC](?:[0-9]+\s|[0-9]*\s*[,|])")
_HALF_A_CHARACTER: Final = re.compile("[\ud800-\udfff]")  # No file can hold one.

_DISPLAY_ONLY: Final = frozenset({"pg", "st", "rh", "qx"})  # When they are empty.
_LONGEST_SHOWN: Final = 200
_BETWEEN_PAIRS: Final = "| \t\r\n\ufeff\x1a"
_TAKEN_BACK: Final = ""  # The key that stands where moves were taken back.


def has_lin(text: str) -> bool:
    """Return whether the text has a pair that LIN is known by."""
    return bool(_KNOWN_PAIR.search(text))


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
        _put_once(self.once, key, value, self.dropped)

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


class Sorter:
    """Goes through a text once. When `boards` has ended, `headers` has every header in full."""

    def __init__(self, text: str) -> None:
        self.text = text if text.isascii() else _HALF_A_CHARACTER.sub(" ", text)
        self.headers: list[Header] = []
        self._has_rooms = _has_rooms_but_no_header(text)
        self._line, self._counted_to = 1, 0
        self._header: Header | None = None
        self._has_a_board = False  # Whether that header has.
        self._usual_names = ""
        self._board: Board | None = None  # The one that pairs go to.
        self._started: list[Board] = []  # Those not yet yielded.
        # What is the next board's, unless more of this board follows it.
        self._ahead: dict[str, str] = {}
        self._loose: list[tuple[str, str]] = []
        self._early_results: str | None = None
        self._unread: list[str] = []
        self._dropped: list[str] = []

    def boards(self) -> Iterator[Board]:
        """Yield each board, once the next has started."""
        text, end = self.text, 0
        for found in _PAIR.finditer(text):
            at = found.start()
            if at != end and text[end:at] != "\n":
                self._skip(text[end:at])
            end = found.end()
            cards, calls, key, value, link = found.groups()
            if cards:
                self._going_on(at).cards += _values_of_run(cards)
            elif calls:
                self._going_on(at).calls += _values_of_run(calls)
            elif link:
                self._unread.append(link)
                self._skip(link)
            else:
                self._take((key if len(key) == 2 else "".join(key.split())).lower(), value, at)
            if len(self._started) > 1:
                yield self._started.pop(0)
        self._skip(text[end:])
        self._finish()
        yield from self._started

    def _take(self, key: str, value: str, at: int) -> None:
        if not value and key in _DISPLAY_ONLY:
            return
        if key == "pc":
            self._going_on(at).cards += card_words(value)
        elif key == "mb":
            self._going_on(at).calls += call_words(value)
        elif key == "md":
            self._deal(value, at)
        elif key == "mc":
            self._going_on(at).put(key, value)
        elif key in ("pn", "ah", "sv"):
            self._heading(key, one_line(value))
        elif key == "qx" and LABEL.fullmatch(value):
            if self._ahead.get("pn", "").count(",") == 7:  # Both rooms', from here on.
                self._usual_names = self._ahead.pop("pn")
            self._start(at).put(key, value)
        elif key == "vg":
            self._start_header(value, at)
        elif key == "rs":
            self._results(value, at)
        elif self._board:
            self._board.add(key, value)
        elif key not in ("ub", "up"):
            self._loose.append((key, value))

    def _line_of(self, at: int) -> int:
        self._line += self.text.count("\n", self._counted_to, at)
        self._counted_to = at
        return self._line

    def _skip(self, text: str) -> None:
        if text := text.strip(_BETWEEN_PAIRS):
            self._dropped.append(the_text(text))

    def _start(self, at: int) -> Board:
        if self._started:
            self._settle(self._started[-1])
        if self._header and not self._has_a_board:
            names, pairs = tuple(self._usual_names.split(",")), tuple(self._loose)
            players = tuple(one_line(dict(self._loose).get("pw", "")).split(","))
            self._header = self._header._replace(names=names, players=players, pairs=pairs)
            self._loose = []
        has_room = self._has_rooms or self._header is not None
        board = self._board = Board(self._line_of(at), self._header, self._usual_names, has_room)
        board.once = self._ahead
        for key, value in self._loose:
            board.add(key, value)
        self._ahead, self._loose, self._has_a_board = {}, [], True
        self._started.append(board)
        return board

    def _settle(self, board: Board) -> None:
        board.unread += self._unread
        board.dropped += self._dropped
        self._unread, self._dropped = [], []

    def _going_on(self, at: int) -> Board:
        """Return the board that goes on here, which shows that what was held back is its own."""
        if self._board is None:
            return self._start(at)
        while self._ahead:
            self._board.put(*self._ahead.popitem())
        return self._board

    def _deal(self, value: str, at: int) -> None:
        once = self._board.once if self._board else {}
        if "md" not in once:
            self._going_on(at).put("md", value)
        elif "qx" in once and (both := with_more_shown(once["md"], value)):
            self._going_on(at).once["md"] = both
        else:
            self._start(at).put("md", value)

    def _heading(self, key: str, value: str) -> None:
        if key == "pn" and self._header and self._board is None and not self._usual_names:
            self._usual_names = value
        elif self._board and self._board.takes(key):
            self._board.put(key, value)
        else:
            _put_once(self._ahead, key, value, self._dropped)

    def _start_header(self, value: str, at: int) -> None:
        self._end_header()
        self._board, self._has_a_board, self._usual_names = None, False, ""
        if value:
            self._header = read_header(value)._replace(
                place=len(self.headers), line=self._line_of(at)
            )
            if self._early_results is not None:
                self._results(self._early_results, at)
                self._early_results = None

    def _end_header(self) -> None:
        if header := self._header:
            self.headers.append(header)
            if not self._has_a_board:
                self._dropped.append("a match that has no board, with its list of results")
            elif header.first_board is None and any(header.slots):
                self._dropped.append("a list of results whose header gives no first board")
        self._header = None

    def _results(self, value: str, at: int) -> None:
        if self._header is None:
            self._drop_early_results()
            self._early_results = value
            return
        slots = tuple(value.split(","))
        if any(self._header.slots) and slots != self._header.slots:
            self._dropped.append("the earlier value of rs")
        self._header = self._header._replace(slots=slots, results_line=self._line_of(at))
        if self._board:
            self._board.header = self._header

    def _drop_early_results(self) -> None:
        if self._early_results:
            self._dropped.append("a list of results that has no header")

    def _finish(self) -> None:
        """Give the last board what has no next board to go to."""
        self._end_header()
        self._drop_early_results()
        spare = self._loose
        for key, value in self._ahead.items():
            if self._board and key not in self._board.once:
                self._board.put(key, value)
            else:
                spare.append((key, value))
                self._unread += [f"{key}|{value}|"] if self._board else []
        self._dropped += [the_text(f"{key}|{value}|") for key, value in spare]
        if self._started:
            self._settle(self._started[-1])


def the_text(text: str) -> str:
    """Name some text that is dropped."""
    return f"the text {text[:_LONGEST_SHOWN]!r}" + ("..." if len(text) > _LONGEST_SHOWN else "")


def _put_once(once: dict[str, str], key: str, value: str, dropped: list[str]) -> None:
    """Take the value of a key that a board has once. The last counts, unless it says less."""
    if (earlier := once.get(key, value)) not in (value, ""):
        if key == "ah" and read_board(earlier) and not read_board(value):
            dropped += ["a later heading"] if value else []
            return
        dropped.append(f"the earlier value of {key}")
    once[key] = value


def _values_of_run(run: str) -> list[str]:
    """Return the values of the `pc` or `mb` pairs in a run."""
    return run.replace("pg||", "").split("|")[1::2]


def _has_rooms_but_no_header(text: str) -> bool:
    """Return whether there is a closed room. With no header, `o` alone is only a habit."""
    has_labels = "x|" in text or "X|" in text  # Far quicker to look for.
    return has_labels and bool(_CLOSED_ROOM.search(text)) and not _HEADER.search(text)
