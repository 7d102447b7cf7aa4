"""Writing PBN's export format."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Final

from bridgecore._basics.cards import DECK
from bridgecore._basics.seats import CLOCKWISE_FROM, Seat, Vulnerability, seat_after
from bridgecore._disk import FilePath
from bridgecore._notation.hands import holdings_text
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore.pbn._games import could_read_as_a_tag
from bridgecore.pbn._moves import Marks, Section, note_anchor, with_alert
from bridgecore.pbn._play import in_columns
from bridgecore.pbn._remainder import PbnRemainder
from bridgecore.pbn._tags import MANDATORY_TAGS, protected
from bridgecore.pbn._text import LONGEST_LINE, escaped, lines_of
from bridgecore.pbn._what_makes import RESULT_TABLE, result_table
from bridgecore.records._formats import each_record, one_line, write_records
from bridgecore.records._hands import known_hands
from bridgecore.records._record import Record, is_table_tag
from bridgecore.records._replay import Replay, with_outcome_stated
from bridgecore.records._scores import par_of

_HEADER: Final = "% PBN 2.1\r\n% EXPORT\r\n"
_NOT_ASCII: Final = "%Content-type: text/x-pbn; charset=UTF-8\r\n"


def write(path: FilePath, records: Iterable[Record]) -> None:
    """Write a PBN file in UTF-8, in place of any that is there.

    It raises `BridgeError` if the name ends in `.lin`, or if no records would take the place of
    some, and `OSError` if writing fails or the file is read-only. The file is then as it was.
    """
    write_records(path, records, dumps, ".pbn")


def dumps(records: Iterable[Record]) -> str:
    """Return the records in PBN's export format, with CRLF.

    >>> from bridgecore import pbn
    >>> from bridgecore.records import Record
    >>> pbn.dumps([Record(tags={"Event": "Cup"})]).splitlines()[:3]
    ['% PBN 2.1', '% EXPORT', '[Event "Cup"]']
    """
    games = [_GameWriter(record).text() for record in each_record(records)]
    header = _HEADER if all(map(str.isascii, games)) else _HEADER + _NOT_ASCII
    return header + "\r\n".join(games)


class _GameWriter:
    """Writes one record from its fields, and from what was kept where they have not changed."""

    def __init__(self, record: Record) -> None:
        # Readers of PBN need the outcome said.
        self.record = with_outcome_stated(record) if record._details.implies_outcome else record
        self.replay = Replay(self.record)
        self.rest = rest = PbnRemainder.of(record)
        self.kept = rest.texts(record)
        is_adjourned = _is_adjourned(rest.auction_of(record), rest.play_of(record))
        if _is_adjourned(rest.auction, rest.play) and not is_adjourned:
            self.kept.pop("Result", None)  # It was only the tricks so far.
        self.comments: dict[str, list[str]] = defaultdict(list)
        for anchor, comment in rest.comments:
            self.comments[anchor].append(comment)

    def text(self) -> str:
        return "\n".join([*self.lines(), ""]).replace("\n", "\r\n")

    def lines(self) -> Iterator[str]:
        rest = self.rest
        tags = dict(rest.blank_tags) | self.par() | dict(self.record.tags) | self.fields()
        tables = {table.name: table for table in rest.tables_of(self.record)}
        if self.record.makeable and RESULT_TABLE not in tables:
            tables[RESULT_TABLE] = result_table(self.record.makeable)
        yield from rest.hidden_lines
        yield from self.comments.pop("", ())
        for name in MANDATORY_TAGS:
            yield from self.tag(name, tags.pop(name, "?"))
        if rest.stray:
            is_unsafe = could_read_as_a_tag("\n".join(rest.stray))
            yield from (f"; {line}" if is_unsafe else _unhidden(line) for line in rest.stray)
        for name in sorted(tags):
            yield from self.tag(name, tags[name])
            if name in tables:
                yield from map(_unhidden, lines_of(tables[name].text))
        yield from self.auction()
        yield from self.play()
        for name in sorted(filter(is_table_tag, tables)):
            yield from self.tag(name, tables[name].columns)
            yield from map(_unhidden, tables[name].padded_lines())

    def tag(self, name: str, value: str, anchor: str = "") -> Iterator[str]:
        text = escaped(protected(one_line(value)), has_widths=name.endswith("Table"))
        yield f'[{name} "{text}"]'
        yield from self.comments.pop(anchor or name, ())

    def par(self) -> dict[str, str]:
        is_wanted = self.record.tag("OptimumScore") is None
        par = par_of(self.record) if is_wanted else None
        return {"OptimumScore": f"NS {par.score}"} if par else {}

    def fields(self) -> dict[str, str]:
        record = self.record
        is_both = record.vulnerability is Vulnerability.BOTH
        fields = {
            "Board": _known(record.board),
            "Dealer": _known(record.dealer),
            "Vulnerable": "All" if is_both else _known(record.vulnerability),
            "Deal": self.deal(),
            "Result": _known(record.tricks_taken),
        } | self.contract()
        if record.score_ns is not None or "Score" in self.comments:
            fields["Score"] = "?" if record.score_ns is None else f"NS {record.score_ns}"
        return fields | {
            name: text for name, text in self.kept.items() if name not in ("Auction", "Play")
        }

    def contract(self) -> dict[str, str]:
        contract = self.record.contract
        if contract is PASSED_OUT:
            return {"Declarer": "", "Contract": "Pass", "Result": ""}
        stated = contract if isinstance(contract, Contract) else self.replay.part
        return {
            "Declarer": ("^" if self.replay.stand_in else "") + _known(stated.declarer),
            "Contract": f"{stated.bid}{stated.doubling}" if stated.bid else _known(stated.strain),
        }

    def deal(self) -> str:
        hands, first = known_hands(self.record), self.record.dealer or Seat.NORTH
        texts = [
            ".".join(holdings_text(hands[seat])) if seat in hands else "-"
            for seat in CLOCKWISE_FROM[first]
        ]
        return f"{first}:{' '.join(texts)}" if hands else "?"

    def auction(self) -> Iterator[str]:
        record, bidding = self.record, self.replay.bidding
        kept = self.rest.auction_of(record)
        words = kept.words if kept else list(map(str, record.calls))
        marks = _marks_that_apply(self.rest.auction, words)
        for index, notes in _notes_of_calls(record).items():
            mark = marks.get(index, Marks())
            marks[index] = mark._replace(notes=(*notes, *mark.notes))
        first = bidding.caller
        if first and not record.calls and bidding.course.later:  # It starts with players skipped.
            first = seat_after(first, -len(list(takewhile("^S".__eq__, words))))
        is_complete = bidding.auction.is_complete or bidding.stood() is not None
        yield from self.section("Auction", first, words, marks, is_complete)

    def play(self) -> Iterator[str]:
        cards, kept = self.record.cards, self.rest.play_of(self.record)
        strain, leader = self.replay.strain, self.replay.leader
        words: Sequence[str] = ()
        if kept and (kept.ordered_by == (strain, leader) or not cards):
            words, leader = kept.words, kept.ordered_by[1]
        elif strain and leader:
            words = in_columns(cards, strain.trumps)
        elif cards:  # Their columns depend on the contract, so a comment is all that PBN allows.
            tricks = (" ".join(map(str, cards[at : at + 4])) for at in range(0, len(cards), 4))
            yield "{Played:\n" + "\n".join(tricks) + "}"
        marks = _marks_that_apply(self.rest.play, words)
        ending = self.replay.playing.state if self.record.hands else None
        is_complete = ending.is_complete if ending else len(words) - words.count("-") >= len(DECK)
        yield from self.section("Play", leader, words, marks, is_complete)

    def section(
        self,
        name: str,
        seat: Seat | None,
        words: Sequence[str],
        marks: dict[int, Marks],
        is_complete: bool,
    ) -> Iterator[str]:
        kept = self.rest.auction if name == "Auction" else self.rest.play
        spare_notes = kept.spare_notes if kept else ()
        if self.record.tricks_taken is not None:  # Then it is no longer a game to be resumed.
            words = ["-" if word == "+" else word for word in words]
        # The tag alone may be all that names an ending's leader, or the dealer.
        is_needed = self.replay.part.leader if name == "Play" else seat and "Dealer" in self.kept
        if not (words or spare_notes or name in self.comments or name in self.kept or is_needed):
            return
        yield from self.tag(name, self.kept.get(name, _known(seat)))
        numbers: dict[str | None, int] = {}
        yield from map(_unhidden, _rows_of_moves(words, marks, numbers))
        if not is_complete and "+" not in words:
            yield "*"
        spare = enumerate(spare_notes, len(numbers) + 1)
        for number, text in [*((number, text) for text, number in numbers.items()), *spare]:
            if text is not None:
                yield from self.tag("Note", f"{number}:{text}", note_anchor(name, text))


def _is_adjourned(*sections: Section | None) -> bool:
    return any("+" in section.words for section in sections if section)


def _known(value: object) -> str:
    return "?" if value is None else str(value)


def _unhidden(line: str) -> str:
    return " " + line if line.startswith("%") else line


# The rows of an auction or a play


def _notes_of_calls(record: Record) -> dict[int, list[str]]:
    notes: dict[int, list[str]] = defaultdict(list)
    for index, note in record.notes:
        notes[index].append(note)
    for index in record.alerts:
        notes[index] = list(with_alert(notes[index]))
    return {index: each for index, each in notes.items() if index < len(record.calls)}


def _marks_that_apply(section: Section | None, words: Sequence[str]) -> dict[int, Marks]:
    """Return the marks of the moves that are still where they were read."""
    if section is None:
        return {}
    return {
        index: marks
        for index, marks in section.marks
        if index < len(words) and words[index] == section.words[index]
    }


def _rows_of_moves(
    words: Sequence[str], marks: dict[int, Marks], numbers: dict[str | None, int]
) -> Iterator[str]:
    """Yield the words four to a line. Each note that they point to is added to `numbers`."""
    for start in range(0, len(words), 4):
        row = []
        for index in range(start, min(start + 4, len(words))):
            row += _marked(words[index], marks.get(index), numbers)
        yield from _fitted_row(row)


def _marked(word: str, marks: Marks | None, numbers: dict[str | None, int]) -> list[str]:
    if marks is None:
        return [word]
    notes = [f"={numbers.setdefault(note, len(numbers) + 1)}=" for note in marks.notes]
    return [*marks.carets, word, *notes, *(f"${glyph}" for glyph in marks.glyphs), *marks.comments]


def _fitted_row(pieces: list[str]) -> Iterator[str]:
    """Join a row's pieces into one line, or more where comments leave no choice."""
    line = ""
    for piece in pieces:
        if line and len(line) + 1 + len(piece) > LONGEST_LINE:
            yield line
            line = ""
        line = f"{line} {piece}" if line else piece
        if piece.startswith(";"):
            yield line
            line = ""
    if line:
        yield line
