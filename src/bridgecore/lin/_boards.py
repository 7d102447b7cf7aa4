"""Which of a LIN text's pairs belong to which board, and to which header."""

from collections.abc import Iterator
from typing import Final

from bridgecore.lin._board import Board, put_once
from bridgecore.lin._header import Header, read_header
from bridgecore.lin._moves import call_words, card_words
from bridgecore.lin._tokens import LABEL, PAIR, has_rooms_but_no_header, values_of_run
from bridgecore.lin._values import with_more_shown
from bridgecore.records._formats import one_line

_DISPLAY_ONLY: Final = frozenset({"pg", "st", "rh", "qx"})  # When they are empty.
_LONGEST_SHOWN: Final = 200
_BETWEEN_PAIRS: Final = "| \t\r\n\ufeff\x1a"


def the_text(text: str) -> str:
    """Name some text that is dropped."""
    return f"the text {text[:_LONGEST_SHOWN]!r}" + ("..." if len(text) > _LONGEST_SHOWN else "")


class Sorter:
    """Goes through a text once. When `boards` has ended, `headers` has every header in full."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.headers: list[Header] = []
        self._has_rooms = has_rooms_but_no_header(text)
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
        for found in PAIR.finditer(text):
            at = found.start()
            if at != end and text[end:at] != "\n":
                self._skip(text[end:at])
            end = found.end()
            cards, calls, key, value, link = found.groups()
            if cards:
                self._going_on(at).cards += values_of_run(cards)
            elif calls:
                self._going_on(at).calls += values_of_run(calls)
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
            put_once(self._ahead, key, value, self._dropped)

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
