"""Writing the moves of an Auction or Play section, with their marks and notes."""

from collections.abc import Iterator, Sequence

from bridgecore.pbn._remainder import Marks, Section
from bridgecore.pbn._tokens import LONGEST_LINE


def rows_of_moves(
    words: Sequence[str], marks: dict[int, Marks], numbers: dict[str | None, int]
) -> Iterator[str]:
    """Yield the words four to a line. Each note that they point to is added to `numbers`."""
    for start in range(0, len(words), 4):
        row = []
        for index in range(start, min(start + 4, len(words))):
            row += _marked(words[index], marks.get(index), numbers)
        yield from _fitted_row(row)


def marks_that_apply(section: Section | None, words: Sequence[str]) -> dict[int, Marks]:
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
