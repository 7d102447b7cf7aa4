"""What the Auction and Play sections mean."""

from typing import Final, NamedTuple

from bridgecore._values.calls import CALLS, PASS, Call
from bridgecore._values.cards import DECK, Card
from bridgecore._values.contracts import Contract
from bridgecore._values.seats import SEATS, Seat, seat_after
from bridgecore._values.suits import Strain
from bridgecore.pbn._columns import order_played
from bridgecore.pbn._words import AUCTION, PLAY, Words
from bridgecore.records._extras import Marks, Section

_CALL: Final = {str(call): call for call in CALLS}
_CARD: Final = {str(card): card for card in DECK}
_PASS: Final = str(PASS)
_EMPTY_ROW: Final = ["-"] * 4
_NO_MARKS: Final = Marks()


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


class ReadAuction(NamedTuple):
    """The calls, who made the first, their notes, and whatever else was written."""

    calls: tuple[Call, ...]
    caller: Seat | None
    notes: list[tuple[int, str]]
    section: Section | None


def read_auction(read: Words, notes: Notes, seat: Seat | None, dealer: Seat | None) -> ReadAuction:
    """Interpret an auction whose first column is `seat`."""
    is_bare = seat is dealer and not (read.annotations or notes)
    if is_bare and _CALL.keys() >= set(read.words):
        return ReadAuction(tuple(map(_CALL.__getitem__, read.words)), seat, [], None)

    words: list[str] = []
    annotations = {}
    skipped = 0
    for index, word in enumerate(read.words):
        if word == "AP":
            words += [_PASS] * _passes_to_end(words)
        elif word == "-" and not words:
            skipped += 1
        else:
            words.append(word)
        if annotation := read.annotations.get(index):
            if words and len(words) - 1 not in annotations:
                annotations[len(words) - 1] = annotation
            else:
                read.comments += annotation.comments
    while words and words[-1] == "-" and len(words) - 1 not in annotations:
        words.pop()

    calls = []
    for word in words:
        if word not in _CALL:
            break
        calls.append(_CALL[word])

    explained = []
    marks = []
    for index, annotation in annotations.items():
        texts = notes.look_up(annotation.note_numbers)
        if index < len(calls):
            explained += [(index, text) for text in texts if text is not None]
            texts = [text for text in texts if text is None]
        if (mark := annotation.marks(texts)) != _NO_MARKS:
            marks.append((index, mark))

    caller = seat_after(seat, skipped) if seat else None
    section = Section(
        moves=tuple(calls),
        words=tuple(words),
        marks=tuple(marks),
        unreadable=tuple(w for w in words[len(calls) :] if w == "-" or w not in AUCTION.plain),
        spare_notes=notes.spare(),
        seat=caller if dealer and caller is not dealer and calls else None,
    )
    has_more = len(words) > len(calls) or marks or section.spare_notes or section.seat
    return ReadAuction(tuple(calls), caller, explained, section if has_more else None)


def _passes_to_end(words: list[str]) -> int:
    made = 0
    while made < min(len(words), 4) and words[-1 - made] == _PASS:
        made += 1
    return max(0, (4 if made == len(words) else 3) - made)


def read_play(
    read: Words, notes: Notes, seat: Seat | None, contract: Contract | None, strain: Strain | None
) -> tuple[tuple[Card, ...], Section | None]:
    """Interpret a play whose first column is `seat`. With a strain alone, that seat leads."""
    words = read.words + ["-"] * (-len(read.words) % 4)
    annotations = read.annotations
    leader = contract.opening_leader if contract else seat
    if leader and seat and leader is not seat:
        turns = SEATS.index(leader) - SEATS.index(seat)
        words = [words[at - at % 4 + (at + turns) % 4] for at in range(len(words))]
        annotations = {at - at % 4 + (at - turns) % 4: each for at, each in annotations.items()}
    last_annotated = max(annotations) if annotations else -1
    while words[-4:] == _EMPTY_ROW and len(words) - 4 > last_annotated:
        del words[-4:]

    strain = contract.strain if contract else strain
    cells = list(map(_CARD.get, words))
    cards = order_played(cells, strain.trumps) if strain and leader else ()
    left_over = len(words) - len(cards)
    is_plain = left_over < 4 and words[-4:].count("-") == left_over
    if is_plain and (contract or not words) and not (annotations or notes):
        return cards, None
    marks = tuple(
        (index, annotation.marks(notes.look_up(annotation.note_numbers)))
        for index, annotation in sorted(annotations.items())
    )
    return cards, Section(
        moves=cards,
        words=tuple(words),
        marks=marks,
        unreadable=tuple(word for word in words if word not in PLAY.plain),
        spare_notes=notes.spare(),
        seat=None if contract else seat,
        contract=contract,
    )
