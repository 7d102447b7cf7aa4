"""The Play section: from its words to cards in the order played, and back.

PBN lists each trick in fixed columns, whoever led. Here the first column is the opening leader's.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from operator import itemgetter
from typing import Final, NamedTuple

from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.seats import CLOCKWISE_FROM, SEATS, Seat, seat_after
from bridgecore._basics.suits import Strain, Suit
from bridgecore._rules.tricks import fast_winner
from bridgecore._rules.violations import CardViolation
from bridgecore.pbn._moves import PLAY, Annotation, Notes, Section, Words
from bridgecore.records._details import Course, Marked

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
        lead = _COLUMN[fast_winner(SEATS[lead], trick, trumps)]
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
        lead = _COLUMN[fast_winner(SEATS[lead], trick, trumps)]
    return words
