"""The Auction and Play sections: their words, the marks and notes on them, and their meaning."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from operator import itemgetter
from typing import Final, NamedTuple

import attrs

from bridgecore._basics.calls import CALLS, PASS, Call, parse_call
from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.seats import CLOCKWISE_FROM, SEATS, Seat, seat_after
from bridgecore._basics.suits import Strain, Suit
from bridgecore._errors import BridgeError
from bridgecore._rules.moves import Move
from bridgecore._rules.tricks import winner
from bridgecore._rules.violations import CallViolation, CardViolation
from bridgecore.pbn._games import is_comment
from bridgecore.records._details import Course, Marked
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


def note_anchor(section: str, text: str) -> str:
    """Return the name under which the comments after a Note tag are kept."""
    return f"{section} note {text}"


# From text to words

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


# From words to calls

_CALL: Final = {str(call): call for call in CALLS}
_PASS: Final = str(PASS)
_SKIPPED: Final = "^S"
_NO_MARKS: Final = Marks()


class ReadAuction(NamedTuple):
    """The calls, who was first to call, their notes, and whatever else was written."""

    calls: tuple[Call, ...]
    caller: Seat | None
    notes: tuple[tuple[int, str], ...] = ()
    course: Course[Call] | None = None
    section: Section | None = None


def read_auction(read: Words, notes: Notes, seat: Seat | None, dealer: Seat | None) -> ReadAuction:
    """Interpret an auction whose first column is `seat`."""
    if seat is dealer and not (read.annotations or notes):
        try:
            return ReadAuction(tuple(map(_CALL.__getitem__, read.words)), seat)
        except KeyError:
            pass

    before_the_dealer = len(list(takewhile("-".__eq__, read.words)))
    caller = seat_after(seat, before_the_dealer) if seat else None
    words, annotations = _spelt_out(read)
    calls = tuple(map(_CALL.__getitem__, takewhile(_CALL.__contains__, words)))
    explained = []
    marks = []
    for index, annotation in annotations.items():
        texts = notes.look_up(annotation.note_numbers)
        if index < len(calls):
            explained += [(index, text) for text in texts if text is not None]
            texts = [text for text in texts if text is None]
        if (mark := annotation.marks(texts)) != _NO_MARKS:
            marks.append((index, mark))

    unreadable = tuple(w for w in words[len(calls) :] if w == "-" or w not in AUCTION.plain)
    section = Section(calls, tuple(words), tuple(marks), unreadable, notes.spare())
    has_more = len(words) > len(calls) or marks or section.spare_notes
    course = _course_of_calls(section, calls, annotations, caller or dealer, dealer or caller)
    return ReadAuction(calls, caller, tuple(explained), course, section if has_more else None)


def _spelt_out(read: Words) -> tuple[list[str], dict[int, Annotation]]:
    """Return the words with passes for `AP`, and no `-` at either end; and their annotations."""
    words: list[str] = []
    annotations = {}
    for index, word in enumerate(read.words):
        while word in (_PASS, "AP") and words and words[-1].upper() == "ALL":
            word = "AP"
            words.pop()
        if word == "AP":
            words += [_PASS] * _passes_to_end(words)
        elif word != "-" or words:
            words.append(word)
        if annotation := read.annotations.get(index):
            if words and len(words) - 1 not in annotations:
                annotations[len(words) - 1] = annotation
            else:
                read.comments += annotation.comments
    while words and words[-1] == "-" and len(words) - 1 not in annotations:
        words.pop()
    return words, annotations


def _passes_to_end(words: list[str]) -> int:
    made = 0
    while made < min(len(words), 4) and words[-1 - made] == _PASS:
        made += 1
    return max(0, (4 if made == len(words) else 3) - made)


def _turns(words: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """Yield each call and each skip with its column, up to the first word that is neither."""
    return enumerate(takewhile(lambda word: word in _CALL or word == _SKIPPED, words))


def _course_of_calls(
    section: Section,
    calls: tuple[Call, ...],
    annotations: Mapping[int, Annotation],
    first: Seat | None,
    dealer: Seat | None,
) -> Course[Call] | None:
    made: list[Call] = []
    out_of_turn, marked = [], []
    turn, is_after_a_skip = dealer or Seat.NORTH, False
    for column, word in _turns(section.words):
        seat = seat_after(first or Seat.NORTH, column)
        if word == _SKIPPED:
            is_after_a_skip = True
            continue
        if first and seat is not turn:
            out_of_turn.append((len(made), seat))
        if is_after_a_skip:
            marked.append(Marked(len(made), first and seat, CallViolation.OUT_OF_TURN))
        if column in annotations and "^I" in annotations[column].carets:
            marked.append(Marked(len(made), first and seat, CallViolation.INSUFFICIENT_BID))
        made.append(_CALL[word])
        turn, is_after_a_skip = seat.left, False
    if is_after_a_skip:
        marked.append(Marked(len(made), None, CallViolation.OUT_OF_TURN))
    later = tuple(made[len(calls) :])
    return Course(
        calls, later, tuple(out_of_turn), tuple(marked), bool(section.unreadable)
    ).if_told()


# From words to cards. PBN lists each trick in fixed columns, whoever led, and here the first
# column is the opening leader's.

_CARD: Final = {str(card): card for card in DECK}
_EMPTY_ROW: Final = ["-"] * 4
_CARETS: Final = {"^L": CardViolation.OUT_OF_TURN, "^R": CardViolation.REVOKE}
# Only the distance between seats matters, so the columns can stand in for North to West.
_COLUMN: Final = {seat: column for column, seat in enumerate(SEATS)}
_FROM_THE_LEAD: Final = [itemgetter(*map(SEATS.index, CLOCKWISE_FROM[seat])) for seat in SEATS]


class Order(NamedTuple):
    """The cards in the order played, and for each trick the column that had the right to lead."""

    cards: tuple[Card, ...]
    leads: list[int]


class ReadPlay(NamedTuple):
    """The cards in the order played, and whatever else was written."""

    cards: tuple[Card, ...]
    course: Course[Card] | None = None
    section: Section | None = None


def read_play(
    read: Words, notes: Notes, seat: Seat | None, strain: Strain | None, leader: Seat | None
) -> ReadPlay:
    """Interpret a play whose first column is `seat`. Its order needs the strain and the leader."""
    words = read.words + ["-"] * (-len(read.words) % 4)
    annotations = read.annotations
    if leader and seat and leader is not seat:
        turns = SEATS.index(leader) - SEATS.index(seat)
        words = [words[at - at % 4 + (at + turns) % 4] for at in range(len(words))]
        annotations = {at - at % 4 + (at - turns) % 4: each for at, each in annotations.items()}
    last_annotated = max(annotations, default=-1)
    while words[-4:] == _EMPTY_ROW and len(words) - 4 > last_annotated:
        del words[-4:]

    cells = list(map(_CARD.get, words))
    led = {at // 4: at % 4 for at in sorted(annotations) if "^L" in annotations[at].carets}
    order = order_played(cells, strain.trumps, led) if strain and leader else Order((), [])
    cards = order.cards
    left_over = len(words) - len(cards)
    if left_over < 4 and words[-4:].count("-") == left_over and not (annotations or notes):
        return ReadPlay(cards)
    marks = tuple(
        (index, annotation.marks(notes.look_up(annotation.note_numbers)))
        for index, annotation in sorted(annotations.items())
    )
    unreadable = tuple(word for word in words if word not in PLAY.plain)
    section = Section(cards, tuple(words), marks, unreadable, notes.spare(), (strain, leader))
    return ReadPlay(cards, _course_of_cards(order, cells, led, annotations, leader), section)


def _course_of_cards(
    order: Order,
    cells: list[Card | None],
    led: Mapping[int, int],
    annotations: Mapping[int, Annotation],
    leader: Seat | None,
) -> Course[Card] | None:
    due = dict(enumerate(order.leads))

    def place(cell: int) -> int:
        row, column = divmod(cell, 4)
        return 4 * row + (column - led.get(row, due.get(row, 0))) % 4

    known = len(order.cards)
    later = tuple(card for cell, card in enumerate(cells) if card and place(cell) >= known)
    out_of_turn = tuple(
        (4 * row, seat_after(leader, column))
        for row, column in led.items()
        if leader and 4 * row < known and column != due[row]
    )
    marked = tuple(
        Marked(place(cell), leader and seat_after(leader, cell), violation)
        for cell in sorted(annotations, key=place)
        for caret, violation in _CARETS.items()
        if caret in annotations[cell].carets
    )
    return Course(order.cards, later, out_of_turn, marked).if_told()


def order_played(
    cells: Iterable[Card | None], trumps: Suit | None, led: Mapping[int, int]
) -> Order:
    """Return the order of whole rows of four, up to the first unknown card.

    `led` gives the column that led to a trick, where that is marked as out of turn.
    """
    cards: list[Card] = []
    lead, leads = 0, [0]
    for row, across in enumerate(zip(*[iter(cells)] * 4, strict=True)):
        if led:
            lead = led.get(row, lead)
        trick = _FROM_THE_LEAD[lead](across)
        if not all(trick):
            cards += takewhile(bool, trick)
            break
        cards += trick
        lead = _COLUMN[winner(SEATS[lead], trick, trumps)]
        leads.append(lead)
    return Order(tuple(cards), leads)


def in_columns(cards: Sequence[Card], trumps: Suit | None) -> list[str]:
    """Return rows of four for cards in the order played, with `-` to fill the last trick."""
    words: list[str] = []
    lead = 0
    for start in range(0, len(cards), 4):
        trick = cards[start : start + 4]
        in_order = [*map(str, trick), "-", "-", "-"][:4]
        words += in_order[4 - lead :] + in_order[: 4 - lead]
        lead = _COLUMN[winner(SEATS[lead], trick, trumps)]
    return words
