"""The compass diagram: North above, West and East side by side, and South below."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Final, NamedTuple

from bridgecore._basics.cards import Rank
from bridgecore._basics.seats import SEATS, Seat
from bridgecore._basics.suits import SPADES_FIRST, SUIT_WORDS, Suit
from bridgecore._basics.words import pattern, quoted
from bridgecore._notation.hands import SUIT_LABEL
from bridgecore._notation.page import MisprintError, blanked

DOTTED: Final = r"(?<![-\w])[-\w]*\.[-\w]*\.[-\w]*\.[-\w]*"
LABELLED: Final = "North: ♠AJ ♥K ♦- ♣2, and so on for each seat"

_NORTH, _EAST, _SOUTH, _WEST = SEATS
FULL_COMPASS: Final = ((_NORTH,), (_WEST, _EAST), (_SOUTH,))
_BY_SHAPE: Final = {  # How many hands stand side by side, from the top down.
    (1, 2, 1): (_NORTH, _WEST, _EAST, _SOUTH),
    (1, 2): (_NORTH, _WEST, _EAST),
    (2, 1): (_WEST, _EAST, _SOUTH),
    (2,): (_WEST, _EAST),
}
_FRAME: Final = pattern(r"\+[-=]+\+|[\u2500-\u257f]|^(?=.*[-_=`]{3})[-_=`+|:\s]+$")
_ROSE: Final = (
    pattern(r"\bN\b"),
    pattern(r"\bW\s+E\b"),
    pattern(r"\bS\b(?! ?[-:0-9TJQKAX])"),
)
_WHOLE_HAND: Final = pattern(DOTTED)
_RANK: Final = pattern("[1-9TJQKAX]")
_FIGURE_APART: Final = pattern(r":? ?\S+(?: \S+)* {3,}([0-9]+)")
_CELL: Final = pattern(r"\S+(?: \S+)*")


class _Piece(NamedTuple):
    """A hand, or as much of it as has been found."""

    text: str
    suits: tuple[Suit, ...]
    indent: int


class _Band(NamedTuple):
    """Hands that stand side by side, and any seats written above them."""

    seats: Sequence[Seat]
    hands: list[_Piece]


def without_frame(lines: Sequence[str]) -> list[str]:
    """Return the lines that are left without rules, boxes, and the N, W, E and S in the middle."""
    lines = [blanked(_FRAME, line).replace("|", "\t").expandtabs() for line in lines]
    lines = [line for line in lines if line.strip()]
    for top in range(len(lines) - 2):
        rose = list(zip(_ROSE, lines[top : top + 3], strict=True))
        if all(letters.search(line) for letters, line in rose):
            lines[top : top + 3] = [blanked(letters, line) for letters, line in rose]
    return [line for line in lines if line.strip()]


def compass_hands(named: Sequence[Sequence[Seat]], lines: Sequence[str]) -> list[tuple[Seat, str]]:
    """Return each seat and its hand, given the seats that each line names and the rest of it."""
    bands = _bands(named, lines)
    hands = [hand for band in bands for hand in band.hands]
    # Where a void has no line, its neighbours move up, and may be taken for another seat's.
    is_even = len(hands) == len(SEATS) and len({card_count(hand.text) for hand in hands}) == 1
    if len({hand.suits for hand in hands}) > 1 and not is_even:
        cause = "the hands of a diagram must list the same suits, spades first"
        raise MisprintError(cause, "♦ - for a void")
    labels: list[Seat | None] = []
    for band in bands:
        labels += band.seats or [None] * len(band.hands)
    seats = [seat for seat in labels if seat]
    if not hands or len(seats) < len(labels):
        seats = list(_seats_by_place(bands))
    if not len(seats) == len(hands) == len(labels) or any(
        label not in (None, seat) for label, seat in zip(labels, seats, strict=True)
    ):
        raise MisprintError("it does not show whose each hand is", LABELLED)
    if not hands:
        raise MisprintError("it has no hands", LABELLED)
    return [(seat, hand.text) for seat, hand in zip(seats, hands, strict=True)]


def _bands(named: Sequence[Sequence[Seat]], lines: Sequence[str]) -> list[_Band]:
    has_suits = any(SUIT_LABEL.search(line) or _WHOLE_HAND.search(line) for line in lines)
    suits = cycle(SPADES_FIRST)  # Suits that were pictures are lost when a page is copied.
    bands: list[_Band] = []
    for seats, line in zip(named, lines, strict=True):
        if seats:
            bands.append(_Band(seats, []))
        if not line.strip():
            continue
        pieces = _pieces(line) if has_suits else _bare_pieces(line, next(suits))
        above = bands[-1].hands if bands else []
        if bands and not above:  # Only the seats have come so far.
            bands[-1] = _Band(bands[-1].seats, pieces)
        elif above and len(above) == len(pieces) and all(map(_goes_on, above, pieces)):
            bands[-1] = _Band(bands[-1].seats, list(map(_joined, above, pieces)))
        else:
            bands.append(_Band((), pieces))
    if any(len(band.seats) not in (0, len(band.hands)) for band in bands):
        raise MisprintError("a seat's name has no hand of its own under it", LABELLED)
    if not has_suits and any(hand.suits != SPADES_FIRST for band in bands for hand in band.hands):
        raise MisprintError("it does not say which suit each holding is in", LABELLED)
    return bands


def _pieces(line: str) -> list[_Piece]:
    if not blanked(_WHOLE_HAND, line).strip():
        return [_Piece(each[0], SPADES_FIRST, each.start()) for each in _WHOLE_HAND.finditer(line)]
    before, *parts = SUIT_LABEL.split(line.replace("VOID", "----"))  # Its D is no suit.
    if before.strip():
        raise MisprintError(f"{quoted(before)} is no seat, and follows no suit", LABELLED)
    are_apart = len(parts) == 4 and parts[1].endswith("  ")  # Two holdings, in two columns.
    pieces: list[_Piece] = []
    for suit, ranks in zip(parts[::2], parts[1::2], strict=True):
        if found := _FIGURE_APART.match(ranks):
            cause = f"{quoted(found[1])} stands apart, and may be cards or points"
            raise MisprintError(cause, "♠AJ2 for cards, or 12 HCP")
        piece = _Piece(suit + ranks, (SUIT_WORDS[suit],), len(before))
        if pieces and not are_apart and _goes_on(pieces[-1], piece):
            piece = _joined(pieces.pop(), piece)
        pieces.append(piece)
    return pieces


def _bare_pieces(line: str, suit: Suit) -> list[_Piece]:
    return [_Piece(f"{suit} {cell[0]}", (suit,), cell.start()) for cell in _CELL.finditer(line)]


def card_count(hand: str) -> int:
    """Return how many cards a hand's text has, without reading them."""
    return len(_RANK.findall(SUIT_LABEL.sub("", hand)))


def _goes_on(first: _Piece, second: _Piece) -> bool:
    return second.suits[0] < first.suits[-1]


def _joined(first: _Piece, second: _Piece) -> _Piece:
    return _Piece(f"{first.text} {second.text}", first.suits + second.suits, first.indent)


def _seats_by_place(bands: Sequence[_Band]) -> Sequence[Seat]:
    """Return the seats, or none if the hands might be other seats'."""
    shape = tuple(len(band.hands) for band in bands)
    if shape not in ((1, 1), (1, 1, 1)):
        return _BY_SHAPE.get(shape, ())
    top, *middle, bottom = (band.hands[0].indent for band in bands)
    is_set_apart = middle[0] != top if middle else top > 0  # From the third hand, or the margin.
    if top != bottom or not is_set_apart:
        return ()
    return (_NORTH, *(_WEST if indent < top else _EAST for indent in middle), _SOUTH)


_HOLDING: Final = pattern(r"(?<!\S)([SHDC♠♥♦♣])[-:]? *(?:VOID|-+|(?: ?(?:10|[2-9TJQKAX]))+)(?!\S)")
_SUITS_BY_ROW: Final = [[suit] * len(seats) for seats in FULL_COMPASS for suit in SPADES_FIRST]


def whole_compass(lines: Sequence[str], seats_in: Callable[[str], list[Seat]]) -> dict[Seat, str]:
    """Return the four hands, or none unless they are whole and no label says otherwise."""
    holdings = [list(_HOLDING.finditer(line)) for line in lines]
    rows = [at for at, row in enumerate(holdings) if row]
    suits = [[SUIT_WORDS[found[1]] for found in holdings[at]] for at in rows]
    tops = [top for top in range(len(rows)) if suits[top:][: len(_SUITS_BY_ROW)] == _SUITS_BY_ROW]
    if len(tops) != 1:
        return {}

    hands = {}
    rows = rows[tops[0] :]
    start = max(rows[0] - 1, 0)
    for seats in FULL_COMPASS:
        band, rows = rows[: len(SPADES_FIRST)], rows[len(SPADES_FIRST) :]
        # A label stands above its hand, or to the left of it.
        margin = [*lines[start : band[0]], *(lines[at][: holdings[at][-1].start()] for at in band)]
        if tuple(seats_in(blanked(_HOLDING, "  ".join(margin)))) not in ((), seats):
            return {}
        for column, seat in enumerate(seats):
            hands[seat] = " ".join(holdings[at][column][0] for at in band)
        start = band[-1] + 1
    return hands if set(map(card_count, hands.values())) == {len(Rank)} else {}
