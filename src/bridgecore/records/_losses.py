"""What a record loses on its way into another format."""

from collections.abc import Iterator

from bridgecore._values.seats import Seat
from bridgecore.records._record import Record
from bridgecore.records._replay import contract_reached, with_outcome_stated


def losses(record: Record, converted: Record) -> Iterator[str]:
    """Name what is missing from a record that has been written and read again."""
    converted = with_outcome_stated(converted)
    for what, before, after in (
        ("the board's number", record.board, converted.board),
        ("the calls", record.calls, converted.calls),
        ("some of the explanations of calls", record.notes, converted.notes),
        ("the cards played", record.cards, converted.cards),
        ("the stated contract", record.contract, converted.contract),
        ("the stated tricks", record.tricks_taken, converted.tricks_taken),
        ("the score", record.score_ns, converted.score_ns),
    ):
        if before is not None and before != after:
            yield what
    tags = dict(converted.tags)
    for name, value in record.tags:
        if tags.get(name) != value:
            yield f"some characters of the tag {name}" if name in tags else f"the tag {name}"
    if record._extras.source != converted._extras.source:
        yield from _extras_lost(record)


def _extras_lost(record: Record) -> Iterator[str]:
    extras = record._extras
    sections = [section for section in (extras.auction, extras.play) if section]
    marks = [mark for section in sections for _, mark in section.marks]
    match = extras.match
    for what, is_lost in {
        "comments": extras.comments or extras.hidden_lines or any(m.comments for m in marks),
        "alerts": any(mark.is_alerted for mark in marks),
        "marks and notes on moves": any(m.carets or m.glyphs or m.notes for m in marks)
        or any(section.spare_notes for section in sections),
        "moves after an unknown or unreadable one": any(
            len([word for word in section.words if word not in "-+"]) > len(section.moves)
            for section in sections
        ),
        "the mark that the auction stops early": extras.stops_on_purpose
        and record.calls
        and not contract_reached(Seat.NORTH, record.calls),
        "who called first": extras.auction and extras.auction.seat,
        "unreadable text": extras.stray,
        "chat and display settings": extras.pairs or (match and match.pairs),
        "the result that disagrees with the claim": extras.disputed_tricks,
        "the match's scoring, carry-over and list of results": match,
    }.items():
        if is_lost:
            yield what
    yield from (f"the value of {value.name} as written" for value in extras.values)
    yield from (f"the table {table.name}" for table in extras.tables)
