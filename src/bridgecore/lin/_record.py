"""From a board's pairs to its record."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from bridgecore._basics.words import VALUE_LIMIT
from bridgecore.lin import _values as values
from bridgecore.lin._board import Board
from bridgecore.lin._header import MATCH_TAGS
from bridgecore.lin._moves import ALERT, read_calls, read_cards, read_cards_from
from bridgecore.lin._remainder import FIELD_OF, NO_TAIL, LinRemainder, Tail
from bridgecore.lin._tokens import LABEL
from bridgecore.records._details import Alerted, Course, Details, Dispute
from bridgecore.records._formats import NOT_DEALT, UNKNOWN, one_line, read_tricks_taken
from bridgecore.records._record import Record, record_of
from bridgecore.records._remainder import KeptValues
from bridgecore.records._replay import replay_calls

_PLAIN: Final = Details(implies_outcome=True)


def record_from(board: Board) -> Record:
    """Return a board's record."""
    kept, header = KeptValues(FIELD_OF), board.header
    given = {key: one_line(value).strip() for key, value in board.once.items()}

    label = LABEL.fullmatch(board.once.get("qx", ""))
    room, labelled, tail = label.groups("") if label else ("", "", "")
    is_closed = room in ("c", "C")
    number = _board(given.get("ah", ""), labelled if label else None, kept)
    listed_as = values.board_number(labelled or number)
    board.dropped += ["the words after a board's number in qx"] if tail.strip(", ") else []

    dealer, hands = values.split_dealer(given.get("md", ""))
    dealt = kept.read("md", hands, values.read_hands) or NOT_DEALT
    if "x" in hands or "X" in hands:  # Which cards they are was never said.
        kept.keep("md", hands)

    slot = header.slot(listed_as, is_closed=is_closed) if header else ""
    contract, listed = kept.read("rs", slot, values.read_slot) or (None, None)
    claim = given.get("mc", "")
    claimed = None if claim == "-1" else kept.read("mc", claim, read_tricks_taken)
    is_disputed = claimed is not None and listed is not None and claimed != listed

    calls, cards = read_calls(board.calls), read_cards(board.cards)
    if len(cards) < len(board.cards):
        played = replay_calls(dealer, calls).contract_played(contract)
        cards = read_cards_from(dealt.holders(), played, board.cards) if played else cards
    notes = [(at, note) for at, text in board.notes if (note := one_line(text).strip())]
    pairs = board.pairs() + [(at + 1, "an", note) for at, note in notes if at >= len(calls)]
    later_calls, later_cards = board.calls[len(calls) :], board.cards[len(cards) :]

    alerts = _alerts(board.calls[: len(calls)])
    details = _PLAIN
    if dealt.misdeal or later_calls or is_disputed or alerts:
        details = Details(
            misdeal=dealt.misdeal,
            auction=Course(calls, is_cut_short=True) if later_calls else None,
            dispute=Dispute(claimed or 0, listed or 0) if is_disputed else None,
            alerted=Alerted(alerts, calls) if alerts else None,
            implies_outcome=True,
        )
    names, unsplit_names = _names(board, listed_as, is_closed)
    fields = {
        "board": number,
        "dealer": dealer,
        "vulnerability": kept.read("sv", given.get("sv", ""), values.read_vulnerability),
        "deal": dealt.deal,
        "hands": dealt.hands,
        "calls": calls,
        "notes": tuple((at, note) for at, note in notes if at < len(calls)) if notes else (),
        "alerts": alerts,
        "cards": cards,
        "contract": contract,
        "tricks_taken": claimed if listed is None else listed,
        "tags": _tags(board, names, is_closed),
    }
    remainder = LinRemainder(
        values=kept.values(fields),
        dropped=tuple(dict.fromkeys(board.dropped)),
        calls=Tail(calls, tuple(later_calls)) if later_calls else NO_TAIL,
        cards=Tail(cards, tuple(later_cards)) if later_cards else NO_TAIL,
        names=unsplit_names,
        pairs=tuple(sorted(pairs, key=itemgetter(0))),
        unread=tuple(board.unread),
        has_claim=claimed is not None,
        header=header,
    )
    return record_of(**fields, line=board.line, _details=details, _remainder=remainder)


def _board(heading: str, labelled: str | None, kept: KeptValues) -> str | None:
    board = values.read_board(heading, labelled)
    if not values.says_only(heading, board):
        kept.keep("ah", heading)
    if labelled and labelled != board:
        kept.keep("qx", labelled)
    return board


def _alerts(words: list[str]) -> tuple[int, ...]:
    if ALERT not in "".join(words):
        return ()
    return tuple(index for index, word in enumerate(words) if ALERT in word)


def _names(board: Board, number: int | None, is_closed: bool) -> tuple[Sequence[str], str]:
    """Return the players' names or, if a comma inside one has spoilt the count, their text."""
    if "pn" not in board.once and board.header and not is_closed:
        players = board.header.players_of(number)
        if any(map(str.strip, players)):
            return players, ""
    listed = board.once.get("pn", board.usual_names)
    names = listed.split(",") if len(listed) <= VALUE_LIMIT else []
    if len(names) == 8 and (board.header or "qx" in board.once):
        return names[4:] if is_closed else names[:4], ""
    if len(names) == 8:  # With one more, they will not be taken for two rooms' if written with qx.
        listed += ","
    return (names, "") if 1 <= len(names) <= 4 else ((), listed)


def _tags(board: Board, names: Sequence[str], is_closed: bool) -> tuple[tuple[str, str], ...]:
    tags = list(zip(values.NAME_TAGS, map(values.read_name, names), strict=False))
    if header := board.header:
        title = header.event, header.stage, header.home, header.visitors
        tags += zip(MATCH_TAGS, title, strict=True)
    if board.has_room:
        tags.append(("Room", "Closed" if is_closed else "Open"))
    return tuple([tag for tag in tags if tag[1].strip() not in UNKNOWN])
