"""The Auction section: from its words to calls, with their alerts and notes."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Final, NamedTuple

from bridgecore._basics.calls import CALLS, PASS, Call
from bridgecore._basics.seats import Seat, seat_after
from bridgecore._rules.violations import CallViolation
from bridgecore.pbn._moves import AUCTION, Annotation, Marks, Notes, Section, Words, without_alert
from bridgecore.records._details import Course, Marked

_CALL: Final = {str(call): call for call in CALLS}
_PASS: Final = str(PASS)
_SKIPPED: Final = "^S"
_NO_MARKS: Final = Marks()


class ReadAuction(NamedTuple):
    """The calls, who was first to call, their notes and alerts, and whatever else was written."""

    calls: tuple[Call, ...]
    caller: Seat | None
    notes: tuple[tuple[int, str], ...] = ()
    alerts: tuple[int, ...] = ()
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
    explained, alerts, marks = [], [], []
    for index, annotation in annotations.items():
        texts = notes.look_up(annotation.note_numbers)
        if index < len(calls):
            is_alerted, given = without_alert([text for text in texts if text is not None])
            alerts += [index] if is_alerted else []
            explained += [(index, text) for text in given]
            texts = [text for text in texts if text is None]
        if (mark := annotation.marks(texts)) != _NO_MARKS:
            marks.append((index, mark))

    unreadable = tuple(w for w in words[len(calls) :] if w == "-" or w not in AUCTION.plain)
    section = Section(calls, tuple(words), tuple(marks), unreadable, notes.spare())
    has_more = len(words) > len(calls) or marks or section.spare_notes
    course = _course_of_calls(section, calls, annotations, caller or dealer, dealer or caller)
    return ReadAuction(
        calls, caller, tuple(explained), tuple(alerts), course, section if has_more else None
    )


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
