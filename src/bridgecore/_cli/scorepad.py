"""A score sheet that is being kept: a file which takes a line only if it will still settle."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.seats import Seat, seat_name
from bridgecore._basics.words import quoted
from bridgecore._cli.files import is_record_file
from bridgecore._disk import decode, detect_encoding, read_bytes, write_bytes
from bridgecore._errors import BridgeError, ParseError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import THE_LAWS
from bridgecore._scoring.series import SHEET_LIMIT
from bridgecore._sheets.remarks import RemarkKind
from bridgecore._sheets.workbooks import is_workbook
from bridgecore.evening._reader import evening_in, has_a_table
from bridgecore.evening._sittings import Sitting

_AS_SETTLE_READS: Final = (Rubber(), Chicago())
_BYTE_ORDER_MARK: Final = "\ufeff"
_LINES_OF_A_TITLE: Final = 3


class Score(NamedTuple):
    """The sittings that have `ended`, the `current` one, and the numbers of lines of `prose`."""

    ended: tuple[Sitting[Rubber | Chicago], ...]
    current: Sitting[Rubber | Chicago]  # It has no deals if it is yet to start.
    prose: tuple[int, ...]

    @property
    def sittings(self) -> tuple[Sitting[Rubber | Chicago], ...]:
        """All of them, in order."""
        return *self.ended, self.current

    @property
    def first(self) -> Sitting[Rubber | Chicago]:
        """The sheet's first sitting."""
        return self.sittings[0]


class Scorepad:
    """The sheet in a file, under the `settings` that the flags ask for.

    Settings that the sheet lacks are put at its top, and reach the file with the next change.
    """

    score: Score

    def __init__(self, path: str, encoding: str | None, settings: Sequence[str]) -> None:
        if path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
            raise BridgeError("the score must be kept in a file")
        if is_workbook(path) or is_record_file(path):
            raise BridgeError("lines cannot be typed into a workbook, PBN or LIN: name a text file")
        self._path, self._named_encoding, self._settings = path, encoding, settings
        with _locked(path):
            self._load(read_bytes(path, SHEET_LIMIT) if os.path.exists(path) else b"")
            write_bytes(path, self._data)  # If it cannot be written, say so before anybody plays.

    @contextmanager
    def up_to_date(self) -> Iterator[None]:
        """Hold the sheet as it is on disk, where an editor or another scorer may change it."""
        with _locked(self._path):
            with suppress(FileNotFoundError):  # The next change will write it again, whole.
                if (data := read_bytes(self._path, SHEET_LIMIT)) != self._data:
                    self._load(data)
            yield

    def add(self, line: str) -> None:
        """Keep a line, or raise `BridgeError` to say why not."""
        lines = [*self._lines, line + self._line_end]
        try:
            before, after = self.score, _score_of(lines)
        except ParseError as error:
            if error.line == len(lines):  # Only an earlier line needs its number.
                error.line = None
            raise
        if before.first.series.outcomes and _rules(after.first) != _rules(before.first):
            raise BridgeError("it would change how the deals so far are scored")
        is_stray = len(lines) in after.prose or len(re.findall(r"\w+", line)) < 2
        if after.sittings == before.sittings and is_stray and not line.startswith("#"):
            way = "write, say, Ann 4S +1 or Ann & Bob v Cy & Di; put # before a note, or type help"
            raise BridgeError(f"{quoted(line)} is no deal, and changes nothing ({way})")
        self._save(lines, after)

    def undo(self) -> str:
        """Take back the last line, and return it. The settings that the flags ask for stay."""
        filled = [at for at, line in enumerate(self._lines) if line.strip()]
        if filled:
            last, lines = self._lines[filled[-1]], self._lines[: filled[-1]]
            score = _score_of(lines)
            if not self._unsaid(score):
                self._save(lines, score)
                return last.strip()
        raise BridgeError("there is no line to take back")

    def _load(self, data: bytes) -> None:
        encoding = self._named_encoding or _encoding_of(data)
        text = decode(data, encoding)
        line_end = "\r\n" if "\r\n" in text else "\n"
        lines = text.removeprefix(_BYTE_ORDER_MARK).splitlines(keepends=True)
        if lines and not lines[-1].endswith(("\n", "\r")):
            lines[-1] += line_end
        self._lines, self.score = self._with_settings(lines, line_end)
        self._data, self._encoding, self._line_end = data, encoding, line_end
        self._mark = _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK)

    def _with_settings(self, lines: list[str], line_end: str) -> tuple[list[str], Score]:
        as_it_is = _score_if_any(lines)  # It may make sense only with the settings.
        unsaid = self._unsaid(as_it_is) if as_it_is else self._settings
        if as_it_is and not unsaid:
            return lines, as_it_is
        headed = [*(setting + line_end for setting in unsaid), *lines]
        score, flags = _score_if_any(headed), f"the flags ({', '.join(unsaid)})"
        if not score or self._unsaid(score):
            _check_for_totals(lines)
            _score_of(lines)  # The fault may be the sheet's own.
            way = "leave them out, or keep another file"
            raise BridgeError(f"the sheet does not agree with {flags}: {way}")
        if as_it_is and as_it_is.ended and _totals(as_it_is) != _totals(score):
            way = "keep another file or, if it was played so, write that at its top"
            raise BridgeError(f"{flags} would change the score of a finished sitting: {way}")
        return headed, score

    def _unsaid(self, score: Score) -> list[str]:
        said = settings_of(score.first)
        return [setting for setting in self._settings if setting not in said]

    def _save(self, lines: list[str], score: Score) -> None:
        try:
            data = "".join([self._mark, *lines]).encode(self._encoding)
        except UnicodeEncodeError as error:
            letter = quoted(error.object[error.start])
            cause = f"the file is in {self._encoding}, which has no {letter}: save it as UTF-8"
            raise BridgeError(cause) from None
        write_bytes(self._path, data)
        self._data, self._lines, self.score = data, lines, score


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """Make another scorer wait, where the system can. The folder outlasts each saved file."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            from fcntl import LOCK_EX, flock

            folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
            stack.callback(os.close, folder)
            flock(folder, LOCK_EX)
        yield


def _check_for_totals(lines: Sequence[str]) -> None:
    """Refuse sittings that are only totals, which a sheet may have only if it has no deal."""
    try:
        sittings = evening_in("".join(lines), _AS_SETTLE_READS).sittings
    except ParseError:
        return
    if not all(sitting.series.outcomes for sitting in sittings):
        raise BridgeError("deals cannot be added to a sheet of totals: keep another file")


def _encoding_of(data: bytes) -> str:
    """Return an encoding that writes a file's text back as the same bytes."""
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    encoding = detect_encoding(data)
    return "utf-8" if data.isascii() else encoding


def _totals(score: Score) -> list[tuple[int, int]]:
    return [sitting.totals for sitting in score.ended]


def _score_if_any(lines: Sequence[str]) -> Score | None:
    try:
        return _score_of(lines)
    except BridgeError:
        return None


def _score_of(lines: Sequence[str]) -> Score:
    """Return what a sheet comes to. It must settle as it stands, and after one more deal."""
    text = "".join(lines)
    if has_a_table(text):
        raise BridgeError("lines cannot be typed into a table with a header: keep another file")
    # New partners or a dealer take effect, or prove wrong, only at the next deal.
    evening = evening_in(f"{text}passed out", _AS_SETTLE_READS)
    *ended, last = evening.sittings
    series = attrs.evolve(last.series, outcomes=last.series.outcomes[:-1])
    prose = tuple(each.line for each in evening.remarks if each.kind is RemarkKind.SKIPPED)
    score = Score(tuple(ended), attrs.evolve(last, series=series), prose)
    if score.first.series.outcomes:
        evening_in(text, _AS_SETTLE_READS)
    elif len(prose) > _LINES_OF_A_TITLE:
        raise ParseError("it has prose and no deal, so it is no score sheet", "", prose[-1])
    if last.ns and not score.first.ns:
        raise BridgeError("the deals so far have no players: name them at the top, in an editor")
    return score


def settings_of(sitting: Sitting[Rubber | Chicago]) -> list[str]:
    """Return the lines with which a sheet says how its first sitting differs from the usual."""
    return _rules(sitting) + ([] if sitting.stake is None else [f"Stake: {_sum(sitting.stake)}"])


def _rules(sitting: Sitting[Rubber | Chicago]) -> list[str]:
    series, rules = sitting.series, sitting.series.rules
    lines = {}
    if isinstance(series, Chicago):
        lines = {
            "Chicago": True,
            "Duplicate scoring": series.style is ChicagoStyle.DUPLICATE,
            "Six deals": series.deals == 6,
            "Non-dealer vulnerable": not series.dealer_vulnerable,
        }
    insult, part_score = rules.redoubled_insult, rules.unfinished_part_score
    lines |= {
        "No honours": not rules.honours,
        "Flat penalties": rules.flat_penalties,
        f"Redoubled insult {insult}": insult != THE_LAWS.redoubled_insult,
        f"Unfinished part-score {part_score}": part_score != THE_LAWS.unfinished_part_score,
        f"Dealer: {seat_name(series.first_dealer)}": series.first_dealer is not Seat.NORTH,
    }
    return [line for line, is_so in lines.items() if is_so]


def _sum(money: Decimal) -> str:
    """Return one spelling for equal sums: `2`, `0.50`, `0.125`."""
    whole, _, fraction = f"{money:f}".partition(".")
    fraction = fraction.rstrip("0")
    return f"{whole}.{fraction:0<2}" if fraction else whole
