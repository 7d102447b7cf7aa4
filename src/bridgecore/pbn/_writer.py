"""Writing PBN's export format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Final

from bridgecore._disk import FilePath, write_text
from bridgecore._values.cards import DECK
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore._values.hand_notation import holdings_text
from bridgecore._values.seats import CLOCKWISE_FROM, Seat, Vulnerability
from bridgecore.pbn._columns import in_columns
from bridgecore.pbn._inheritance import protected
from bridgecore.pbn._reader import note_anchor
from bridgecore.pbn._tokens import LONGEST_LINE
from bridgecore.records._extras import Marks, Section
from bridgecore.records._record import (
    MANDATORY_TAGS,
    Record,
    kept_auction,
    kept_play,
    kept_values,
    known_hands,
    without_foreign_extras,
)
from bridgecore.records._replay import (
    contract_played,
    contract_reached,
    first_caller,
    with_outcome_stated,
)
from bridgecore.records._text import one_line

_HEADER: Final = "% PBN 2.1\r\n% EXPORT\r\n"
_NOT_ASCII: Final = "%Content-type: text/x-pbn; charset=UTF-8\r\n"


def write(path: FilePath, records: Iterable[Record]) -> None:
    """Write a PBN file in UTF-8. If that fails, an existing file is left as it was."""
    write_text(path, dumps(records))


def dumps(records: Iterable[Record]) -> str:
    """Return the records in PBN's export format, with CRLF line ends."""
    games = ["\n".join([*_Game(record).lines(), ""]).replace("\n", "\r\n") for record in records]
    header = _HEADER if all(map(str.isascii, games)) else _HEADER + _NOT_ASCII
    return header + "\r\n".join(games)


def _is_adjourned(*sections: Section | None) -> bool:
    return any("+" in section.words for section in sections if section)


def _known(value: object) -> str:
    return "?" if value is None else str(value)


def _unhidden(line: str) -> str:
    return " " + line if line.startswith("%") else line


class _Game:
    def __init__(self, record: Record) -> None:
        self.record = without_foreign_extras(record, "PBN")
        if record._extras.source == "LIN":  # LIN leaves unsaid what readers of PBN need said.
            self.record = with_outcome_stated(self.record)
        self.extras = self.record._extras
        self.kept = {name: value.text for name, value in kept_values(self.record).items()}
        was_adjourned = _is_adjourned(self.extras.auction, self.extras.play)
        if was_adjourned and not _is_adjourned(kept_auction(self.record), kept_play(self.record)):
            self.kept.pop("Result", None)  # It was only the tricks so far.
        self.comments: dict[str, list[str]] = defaultdict(list)
        for anchor, comment in self.extras.comments:
            self.comments[anchor].append(comment)
        self.reached = contract_reached(first_caller(self.record), self.record.calls)

    def lines(self) -> Iterator[str]:
        tags = dict(self.extras.blank_tags) | dict(self.record.tags) | self.fields()
        yield from self.extras.hidden_lines
        yield from self.comments.pop("", ())
        for name in MANDATORY_TAGS:
            yield from self.tag(name, tags.pop(name, "?"))
        yield from map(_unhidden, self.extras.stray)
        for name in sorted(tags):
            yield from self.tag(name, tags[name])
        yield from self.auction()
        yield from self.play()
        for table in self.extras.tables:
            yield from self.tag(table.name, table.columns)
            yield from map(_unhidden, table.lines)

    def tag(self, name: str, value: str, anchor: str = "") -> Iterator[str]:
        value = protected(one_line(value))
        # A backslash stands for itself unless a quote or another follows: `Result\2R` needs that.
        pieces = [piece.replace('"', '\\"') for piece in value.split("\\")]
        text = pieces[0] + "".join(
            ("\\" if name.endswith("Table") and piece[:1].isdigit() else "\\\\") + piece
            for piece in pieces[1:]
        )
        yield f'[{name} "{text}"]'
        yield from self.comments.pop(anchor or name, ())

    def fields(self) -> dict[str, str]:
        record, contract = self.record, self.record.contract
        is_both = record.vulnerability is Vulnerability.BOTH
        fields = {
            "Board": _known(record.board),
            "Dealer": _known(record.dealer),
            "Vulnerable": "All" if is_both else _known(record.vulnerability),
            "Deal": self.deal(),
            "Result": _known(record.tricks_taken),
        }
        if isinstance(contract, Contract):
            fields["Declarer"] = str(contract.declarer)
            fields["Contract"] = f"{contract.bid}{contract.doubling}"
        elif contract is PASSED_OUT:
            fields |= {"Declarer": "", "Contract": "Pass", "Result": ""}
        if record.score_ns is not None or "Score" in self.comments:
            fields["Score"] = "?" if record.score_ns is None else f"NS {record.score_ns}"
        return fields | {
            name: text for name, text in self.kept.items() if name not in ("Auction", "Play")
        }

    def deal(self) -> str:
        hands, first = known_hands(self.record), self.record.dealer or Seat.NORTH
        texts = [
            ".".join(holdings_text(hands[seat])) if seat in hands else "-"
            for seat in CLOCKWISE_FROM[first]
        ]
        return f"{first}:{' '.join(texts)}" if hands else "?"

    def auction(self) -> Iterator[str]:
        record, kept = self.record, kept_auction(self.record)
        words = kept.words if kept else list(map(str, record.calls))
        marks = _marks_that_apply(self.extras.auction, words)
        for index, notes in groupby(record.notes, key=itemgetter(0)):
            if index < len(record.calls):
                mark = marks.get(index, Marks())
                marks[index] = mark._replace(notes=(*(note for _, note in notes), *mark.notes))
        is_complete = contract_reached(Seat.NORTH, record.calls) is not None
        yield from self.section("Auction", first_caller(record), words, marks, is_complete)

    def play(self) -> Iterator[str]:
        cards, kept = self.record.cards, kept_play(self.record)
        contract = contract_played(self.reached, self.record.contract)
        words: Sequence[str]
        if kept and (kept.contract is contract or not cards):
            words, seat = kept.words, kept.contract.opening_leader if kept.contract else kept.seat
        elif contract:
            words, seat = in_columns(cards, contract.strain.trumps), contract.opening_leader
        else:
            words, seat = (), None
            if cards:  # Their columns depend on the contract, so a comment is all that PBN allows.
                tricks = (" ".join(map(str, cards[at : at + 4])) for at in range(0, len(cards), 4))
                yield "{Played:\n" + "\n".join(tricks) + "}"
        marks = _marks_that_apply(self.extras.play, words)
        is_complete = len(words) - words.count("-") >= len(DECK)
        yield from self.section("Play", seat, words, marks, is_complete)

    def section(
        self,
        name: str,
        seat: Seat | None,
        words: Sequence[str],
        marks: dict[int, Marks],
        is_complete: bool,
    ) -> Iterator[str]:
        kept = self.extras.auction if name == "Auction" else self.extras.play
        spare_notes = kept.spare_notes if kept else ()
        if self.record.tricks_taken is not None:  # Then it is no longer a game to be resumed.
            words = ["-" if word == "+" else word for word in words]
        if not (words or spare_notes or name in self.comments or name in self.kept):
            return
        yield from self.tag(name, self.kept.get(name, _known(seat)))
        numbers: dict[str | None, int] = {}
        for start in range(0, len(words), 4):
            row = []
            for index in range(start, min(start + 4, len(words))):
                row += _marked(words[index], marks.get(index), numbers)
            yield from map(_unhidden, _fitted_row(row))
        if not is_complete and "+" not in words:
            yield "*"
        spare = enumerate(spare_notes, len(numbers) + 1)
        for number, text in [*((number, text) for text, number in numbers.items()), *spare]:
            if text is not None:
                yield from self.tag("Note", f"{number}:{text}", note_anchor(name, text))


def _marks_that_apply(section: Section | None, words: Sequence[str]) -> dict[int, Marks]:
    """Return the marks of the moves that are still where they were read."""
    if section is None:
        return {}
    return {
        index: marks
        for index, marks in section.marks
        if index < len(words) and words[index] == section.words[index]
    }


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
