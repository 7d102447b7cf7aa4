"""What only PBN can say of a board: enough to write it back whole."""

from collections.abc import Iterator
from typing import Final

import attrs

from bridgecore._basics.words import quoted
from bridgecore.pbn._moves import Marks, Section
from bridgecore.pbn._tables import Table
from bridgecore.pbn._text import is_comment_left_open
from bridgecore.pbn._what_makes import RESULT_TABLE
from bridgecore.records._details import is_analysis
from bridgecore.records._record import FIELD_OF, Record
from bridgecore.records._remainder import Remainder, Unreadable, unreadable_moves

_FIELD_TAGS: Final = {name.lower(): name for name in FIELD_OF}


def _but_for_analysis(tags: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    return tuple(tag for tag in tags if not is_analysis(tag[0]))


def _but_for_what_makes(tables: tuple[Table, ...]) -> tuple[Table, ...]:
    return tuple(table for table in tables if table.name != RESULT_TABLE)


@attrs.frozen(kw_only=True)
class PbnRemainder(Remainder):
    """The rest of a PBN game.

    `==` leaves out what belongs to the whole file, and what the writer adds from `makeable`.
    """

    auction: Section | None = None
    play: Section | None = None
    stray: tuple[str, ...] = ()  # Text that is no part of the format.
    is_cut_by_a_gap: bool = attrs.field(default=False, eq=False)  # That is why it is stray.
    comments: tuple[tuple[str, str], ...] = ()  # Each after the tag that it follows, or "".
    blank_tags: tuple[tuple[str, str], ...] = attrs.field(default=(), eq=_but_for_analysis)
    tables: tuple[Table, ...] = attrs.field(default=(), eq=_but_for_what_makes)
    hidden_lines: tuple[str, ...] = attrs.field(default=(), eq=False)

    def auction_of(self, record: Record) -> Section | None:
        """Return the auction as it was written, unless the calls have since been changed."""
        return self.auction if self.auction and self.auction.moves == record.calls else None

    def play_of(self, record: Record) -> Section | None:
        """Return the play as it was written, unless the cards have since been changed."""
        return self.play if self.play and self.play.moves == record.cards else None

    def tables_of(self, record: Record) -> list[Table]:
        """Return the tables, but for any analysis that has since lapsed."""
        analysed = record._details.analysed
        current = analysed.analysis if analysed else frozenset()
        return [
            table
            for table in self.tables
            if not is_analysis(table.name) or (table.name, table.columns) in current
        ]

    def has_table(self, name: str) -> bool:
        """Return whether there is a table of this name, in any letter case."""
        return any(table.name.lower() == name.lower() for table in self.tables)

    def faults(self, record: Record) -> Iterator[Unreadable]:
        """Yield what could not be read."""
        yield from super().faults(record)
        if (auction := self.auction_of(record)) and auction.unreadable:
            is_next = auction.words[len(auction.moves)] == auction.unreadable[0]
            yield unreadable_moves(
                auction.unreadable, "call", len(auction.moves) if is_next else None
            )
        if (play := self.play_of(record)) and play.unreadable:
            yield unreadable_moves(play.unreadable, "card", None)
        if self.stray:
            why = ": an empty line above it ends the board" if self.is_cut_by_a_gap else ""
            yield Unreadable(f"{quoted(self.stray[0])} is no part of a PBN record{why}")
        for comment in filter(is_comment_left_open, self._all_comments()):
            yield Unreadable(f"the comment {quoted(comment)} hides tags: it seems to lack its }}")
        for name, _ in record.tags:
            proper = _FIELD_TAGS.get(name.lower())
            if proper and getattr(record, FIELD_OF[proper]) in (None, ()):
                why = "letter case counts in a tag's name"
                yield Unreadable(f"the tag {name} is not read as {proper}: {why}")

    def losses(self) -> Iterator[str]:
        """Name what no other format will be given."""
        sections = self._sections()
        if self.hidden_lines or self._all_comments():
            yield "comments"
        has_marks = any(mark.glyphs or mark.notes for mark in self._all_marks())
        if has_marks or any(section.spare_notes for section in sections):
            yield "marks and notes on moves"
        for section in sections:
            if sum(word not in ("-", "+", "^S") for word in section.words) > len(section.moves):
                yield "moves after one that is unknown, unreadable or out of turn"
                break
        if self.stray:
            yield "unreadable text"
        yield from super().losses()
        yield from (f"the table {table.name}" for table in self.tables)

    def _sections(self) -> list[Section]:
        return [section for section in (self.auction, self.play) if section]

    def _all_marks(self) -> list[Marks]:
        return [marks for section in self._sections() for _, marks in section.marks]

    def _all_comments(self) -> list[str]:
        on_moves = [comment for marks in self._all_marks() for comment in marks.comments]
        return [comment for _, comment in self.comments] + on_moves
