"""The Auction and Play sections: their words, and the marks and notes on them."""

import re
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.calls import CALLS, parse_call
from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.seats import Seat
from bridgecore._basics.suits import Strain
from bridgecore._errors import BridgeError
from bridgecore._rules.moves import Move
from bridgecore.pbn._text import is_comment
from bridgecore.records._formats import one_line


class Marks(NamedTuple):
    """What is written around one move. A note of `None` was pointed to, but not given."""

    carets: tuple[str, ...] = ()
    notes: tuple[str | None, ...] = ()
    glyphs: tuple[int, ...] = ()
    comments: tuple[str, ...] = ()


class Section(NamedTuple):
    """An auction or a play as it was written, where there is more to it than its `moves`."""

    moves: tuple[Move, ...]
    words: tuple[str, ...]
    marks: tuple[tuple[int, Marks], ...] = ()
    unreadable: tuple[str, ...] = ()
    spare_notes: tuple[str, ...] = ()
    ordered_by: tuple[Strain | None, Seat | None] = (None, None)  # The play's strain and leader.


class Notes:
    """The Note tags of one section, and which of them no move has pointed to."""

    def __init__(self) -> None:
        self.numbered: dict[int, str] = {}
        self._unnumbered: list[str] = []
        self._used: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self.numbered or self._unnumbered)

    def add(self, value: str) -> str:
        """Take the value of a Note tag, and return its text."""
        number, colon, text = value.partition(":")
        number = number.strip()
        if not (colon and number.isascii() and number.isdigit() and len(number) < 5):
            number, text = "", value
        text = text.strip()
        if number and int(number) not in self.numbered:
            self.numbered[int(number)] = text
        else:
            self._unnumbered.append(text)
        return text

    def look_up(self, numbers: list[int]) -> list[str | None]:
        """Return the notes that a move points to."""
        self._used.update(numbers)
        return [self.numbered.get(number) for number in numbers]

    def spare(self) -> tuple[str, ...]:
        """Return the notes that no move points to."""
        unused = [text for number, text in self.numbered.items() if number not in self._used]
        return (*unused, *self._unnumbered)


# PBN has no sign for an alert. Other programs put the word in a note, which any program shows.
_SAYS_ALERT: Final = re.compile(r"(?i)alert(?:ed)?(?:[.:!]|$)")
_OUR_ALERT: Final = re.compile(r"Alert(?:: |$)")


def with_alert(notes: Sequence[str]) -> Sequence[str]:
    """Return the notes of an alerted call, the first of which says so: `Alert: 16+`."""
    if without_alert(notes) == (True, notes):  # It says so in words of its own.
        return notes
    return [f"Alert: {notes[0]}", *notes[1:]] if notes and notes[0] else ["Alert", *notes]


def without_alert(notes: Sequence[str]) -> tuple[bool, Sequence[str]]:
    """Return whether a call's notes say that it was alerted, and them without what we add."""
    first = notes[0] if notes else ""
    if not (ours := _OUR_ALERT.match(first)):
        return bool(_SAYS_ALERT.match(first)), notes
    rest = first[ours.end() :]
    return True, [rest, *notes[1:]] if rest else notes[1:]


def note_anchor(section: str, text: str) -> str:
    """Return the name under which the comments after a Note tag are kept."""
    _, explanation = without_alert([text])
    return f"{section} note {''.join(explanation)}"


_WORD: Final = re.compile(
    r"=(?P<note>[0-9]{1,4})=|\$(?P<glyph>[0-9]{1,4})|(?P<suffix>[!?]{1,2})|(?P<caret>\^[IRLirl])"
    r"|(?P<star>\*)|(?P<dash>-+)(?![^\s*])|(?P<move>\^[Ss]|\+|[^\s=$^!?*]+|\S+)"
)
# These occur only in a quoted string, and would mean something else once it is split into words.
_HARMLESS: Final = str.maketrans('"[{;', "'((,")
_STAR_AS_A_MARK: Final = "{*}"  # PBN has no sign for one.
_SUFFIXES: Final = ("!", "?", "!!", "??", "!?", "?!")


class Spelling(NamedTuple):
    """How one of the two sections is spelled."""

    plain: frozenset[str]
    parse: Callable[[str], object]
    first_glyph: int  # What "!" stands for.


AUCTION: Final = Spelling(frozenset({*map(str, CALLS), "-", "+", "AP", "^S"}), parse_call, 1)
PLAY: Final = Spelling(frozenset({*map(str, DECK), "-", "+"}), Card.parse, 7)


@attrs.define
class Annotation:
    """The marks around one word, while they are being gathered."""

    carets: list[str] = attrs.Factory(list)
    note_numbers: list[int] = attrs.Factory(list)
    glyphs: list[int] = attrs.Factory(list)
    comments: list[str] = attrs.Factory(list)

    def marks(self, notes: list[str | None]) -> Marks:
        """Return them, with the notes that the numbers turned out to mean."""
        glyphs = tuple(sorted(self.glyphs))
        return Marks(tuple(self.carets), tuple(notes), glyphs, tuple(self.comments))


@attrs.define
class Words:
    """A section's words in their proper spelling, where they have one."""

    words: list[str] = attrs.Factory(list)
    annotations: dict[int, Annotation] = attrs.Factory(dict)
    comments: list[str] = attrs.Factory(list)  # Those before the first word.
    has_star: bool = False
    starred: int | None = None  # The last call that has a `*` joined to it.

    def annotation(self, index: int) -> Annotation:
        """Return the annotation of a word, starting one if need be."""
        return self.annotations.setdefault(index, Annotation())


def read_words(follows: list[str], spelling: Spelling) -> Words:
    """Return the words of the text and comments that follow an Auction or Play tag."""
    read = Words()
    for item in follows:
        if is_comment(item):
            last = read.annotation(len(read.words) - 1) if read.words else read
            last.comments.append(item)
            continue
        chunks = item.split()
        if spelling.plain.issuperset(chunks):
            read.words += chunks
            continue
        for chunk in one_line(item).translate(_HARMLESS).split():
            if chunk in spelling.plain:
                read.words.append(chunk)
            else:
                _read_chunk(chunk, read, spelling)
    if read.words:
        _part_the_ending(read, spelling)
    if read.annotations.pop(len(read.words), None):
        read.words.append("^")  # With no move to mark, it means nothing.
    return read


def _part_the_ending(read: Words, spelling: Spelling) -> None:
    """Take a `*` or `+` that is joined to the last move as the end of the section."""
    last, word = len(read.words) - 1, read.words[-1]
    if read.starred == last and not read.has_star:
        read.annotation(last).comments.remove(_STAR_AS_A_MARK)
        read.has_star = True
    elif word.endswith("+") and (move := _spelled(word[:-1], spelling)) in spelling.plain:
        read.words[last:] = move, "+"


def _read_chunk(chunk: str, read: Words, spelling: Spelling) -> None:
    for found in _WORD.finditer(chunk):
        kind, last = found.lastgroup, len(read.words) - 1
        if kind == "move":
            read.words.append(_spelled(found[0], spelling))
        elif kind == "dash":
            read.words.append("-")
        elif kind == "caret":
            read.annotation(last + 1).carets.append(found[0].upper())
        elif kind == "star" and not (spelling is AUCTION and found.start() and read.words):
            read.has_star = True
        elif not read.words:
            read.comments.append("{" + found[0] + "}")
        elif kind == "star":
            read.annotation(last).comments.append(_STAR_AS_A_MARK)
            read.starred = last
        elif kind == "note":
            read.annotation(last).note_numbers.append(int(found[kind]))
        elif kind == "glyph":
            read.annotation(last).glyphs.append(int(found[kind]))
        else:
            read.annotation(last).glyphs.append(spelling.first_glyph + _SUFFIXES.index(found[0]))


def _spelled(word: str, spelling: Spelling) -> str:
    if word.upper() in spelling.plain:
        return word.upper()
    try:
        return str(spelling.parse(word))
    except BridgeError:
        return word
