"""What a Play section means."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.seats import SEATS, Seat, seat_after
from bridgecore._basics.suits import Strain
from bridgecore._rules.violations import CardViolation
from bridgecore.pbn._columns import Order, order_played
from bridgecore.pbn._notes import Notes
from bridgecore.pbn._remainder import Section
from bridgecore.pbn._words import PLAY, Annotation, Words
from bridgecore.records._details import Course, Marked

_CARD: Final = {str(card): card for card in DECK}
_EMPTY_ROW: Final = ["-"] * 4
_CARETS: Final = {"^L": CardViolation.OUT_OF_TURN, "^R": CardViolation.REVOKE}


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
    return ReadPlay(cards, _course(order, cells, led, annotations, leader), section)


def _course(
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
