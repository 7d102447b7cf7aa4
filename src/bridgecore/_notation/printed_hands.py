"""Hands as books print them: among other words, under their seats, or with the last left out."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Final, TypeVar

from bridgecore._basics.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.seats import SEAT_WORDS, SEATS, Seat, seat_name
from bridgecore._basics.suits import SUIT_WORDS
from bridgecore._basics.words import any_of, check_length, pattern
from bridgecore._errors import BridgeError
from bridgecore._notation.compass import (
    DOTTED,
    LABELLED,
    card_count,
    compass_hands,
    whole_compass,
    without_frame,
)
from bridgecore._notation.hands import SUIT_LABEL, Holding, give_out, read_holdings, split_hands
from bridgecore._notation.page import (
    SEAT_PATTERN,
    MisprintError,
    blanked,
    printed_lines,
    refusal,
    without_captions,
)

_T = TypeVar("_T")

_BY_SUIT: Final = "♠AKQ2 ♥1043 ♦432 ♣432"
_HOLDER: Final = pattern(
    r"^(?:\(?(?:[0-9]{1,2}|[A-H])[.)] (?=[♠S]))?(?:(?:NORTH|EAST|SOUTH|WEST)\b[:, ]*)?"
)
_UNKNOWN: Final = pattern(r"[-?]|(?:[SHDC♠♥♦♣] ?\?[, ]*){4}")
_ASIDE: Final = pattern(
    r"\(?\b[0-9]{1,2} ?(?:HCP|POINTS|PTS)\b(?!:? ?[0-9])\)?|\bHCP:? ?[0-9]{1,2}\b"  # (12 HCP)
    r"|\b(?:OPENING )?LEAD:? *(?:[SHDC♠♥♦♣] ?(?:10|\w)|(?:10|\w) ?[SHDC♠♥♦♣])(?!\w)"  # Lead: ♠K
    r"|(?:(?<=NORTH|SOUTH)|(?<=EAST|WEST))"  # After a seat:
    r"(?: ?\([^()♠♥♦♣]*\)|\)|(?:'S)? HAND\b| HOLDS?\b)"  # (Ann), 's hand, or holds
    r"|\b(?![SHDCTJQKAX]+\b)[A-Z]+ \((?=(?:NORTH|EAST|SOUTH|WEST)\))"  # The name in Ann (North)
    r"|\b(?:YOU|DUMMY|PARTNER|DECLARER|IMMATERIAL)\b(?: HOLDS?)?:?"
    r"|!(?=[SHDC])"  # A forum's mark before a suit
    r"|\[DEAL\b|\"\]?"  # PBN's tag
)


def parse_hand(text: str, build: Callable[[list[Card]], _T]) -> _T:
    """Return what `build` makes of one hand's cards, or raise `ParseError`."""
    lines = [line for line in map(_spaced, _lines(text)) if line]
    written = _HOLDER.sub("", ", ".join(without_prose(lines) or lines))
    try:
        return build(give_out({Seat.NORTH: _holdings(written)})[Seat.NORTH])
    except BridgeError as error:
        raise refusal(text, "a hand", _hand_like(written), error) from None


def parse_hands(text: str, what: str, build: Callable[[dict[Seat, list[Card]]], _T]) -> _T:
    """Return what `build` makes of the cards of each hand that is given, or raise `ParseError`."""
    check_length(text, what)
    try:
        return build(_read_hands(text))
    except BridgeError as error:
        example = f"each card once, in hands such as {_hand_like(text)}"
        raise refusal(text, what, example, error) from None


def _hand_like(text: str) -> str:
    return "AKQ2.T43.432.432" if text.count(".") > 1 else _BY_SUIT


def _read_hands(text: str) -> dict[Seat, list[Card]]:
    hands = {}
    for seat, hand in find_hands(_lines(text)).items():
        written = _spaced(hand).strip(" ,;")
        try:
            if not _UNKNOWN.fullmatch(written):
                hands[seat] = _holdings(written)
        except BridgeError as error:
            raise MisprintError(f"in {seat_name(seat)}'s hand, {error}", _hand_like(hand)) from None
    return give_out(hands)


def with_fourth_hand(hands: Mapping[Seat, Sequence[Card]]) -> Mapping[Seat, Sequence[Card]]:
    """Return all four hands. If one is left out, it has the cards that the others do not."""
    missing = [seat for seat in SEATS if seat not in hands]
    if len(missing) > 1:
        names = " and ".join(map(seat_name, missing))
        cause = f"the hands of {names} are unknown, which only a Layout allows"
        raise MisprintError(cause, "at least three of the hands")
    rest = WHOLE_DECK
    for cards in hands.values():
        rest &= ~card_set(set(cards))
    return {**hands, **dict.fromkeys(missing, cards_in(rest))}


def _lines(text: str) -> list[str]:
    return [blanked(_ASIDE, without_captions(line)) for line in printed_lines(text)]


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _holdings(written: str) -> list[Holding]:
    if card_count(written) == len(Rank):  # In a shorter hand, a `?` may be a card that is unknown.
        written = written.rstrip("?! ")
    if SUIT_LABEL.match(written):
        written = written.replace(".", " ").replace("NONE", "-")
    elif written.count(".") in (1, 4):  # It ends a sentence.
        written = written.removesuffix(".")
    holdings = read_holdings(written)
    if any(len(ranks) != 1 for _, ranks in holdings):  # Or it is written card by card.
        suits = [suit for suit, _ in holdings]
        for suit in suits:
            if suits.count(suit) > 1:
                raise MisprintError(f"{suit.name.lower()} are named twice", _BY_SUIT)
    return holdings


_OTHER_SEAT: Final = any_of(SEAT_WORDS.keys() - {"S"})
# An S is spades, unless a whole hand or another seat comes next.
_SOUTH: Final = rf"S(?=:?\s+(?:[♠♥♦♣S]|{DOTTED}|(?:{_OTHER_SEAT})\b)|:[♠♥♦♣]|:?\s*$)"
_LABEL: Final = pattern(rf"(?<![\w.])({_OTHER_SEAT}|{_SOUTH}|S(?= ?:))\b ?:?")
_LABEL_IF_SUITS_HAVE_COLONS: Final = pattern(rf"(?<![\w.])({_OTHER_SEAT}|{_SOUTH})\b ?:?")
_SEAT_NAME: Final = pattern(r"(?<![-/])\b(?:NORTH|EAST|SOUTH|WEST)\b(?![-/])")
_SUIT_AND_COLON: Final = pattern(r"\b[HDC] ?:")
_ONE_WORD: Final = rf"{DOTTED}|(?:[SHDC♠♥♦♣][0-9TJQKAX]*){{2,4}}|[-?]"
_CLOCKWISE: Final = pattern(rf"(?:{SEAT_PATTERN}) ?: ?((?:(?:{_ONE_WORD})(?: |$)){{3,}})")
_WORD: Final = pattern(
    rf"\b(?!(?:{any_of([*SUIT_WORDS, *SEAT_WORDS])}|VOID|[SHDCTJQKAX0-9]+)\b)[A-Z]{{3}}"
)
_CARDS: Final = pattern(
    r"[♠♥♦♣]|\w\.\w*\.|\b[SHDC]:? ?[0-9TJQKAX]+\b"
    r"|^\s*(?:[SHDC]\b|VOID|(?:SPADE|HEART|DIAMOND|CLUB)[S:](?! ARE))"
    r"|^\s*[SHDC][A-Z]+[: ][ 0-9TJQKAX]+$"  # A suit's name, misspelt.
)


def without_prose(lines: list[str]) -> list[str]:
    """Return the lines from the first that may have cards or a seat's label to the last."""
    kept = [at for at, line in enumerate(lines) if not _WORD.search(line) or _CARDS.search(line)]
    return lines[kept[0] : kept[-1] + 1] if kept else []


def find_hands(lines: Sequence[str]) -> dict[Seat, str]:
    """Return the text of each hand that is given."""
    page = without_frame(lines)
    if whole := whole_compass(page, _seats_in):
        return whole
    lines = without_prose(page)
    text = " ".join(" ".join(lines).split())
    if found := _CLOCKWISE.fullmatch(text):
        if len(found[1].split()) < len(SEATS):
            raise MisprintError("it does not say which hand is left out", "- in its place")
        return split_hands(text)

    label = _LABEL_IF_SUITS_HAVE_COLONS if _SUIT_AND_COLON.search(text) else _LABEL
    before, *parts = label.split(text)
    named = [_seats_in(line, label) for line in lines]
    has_columns = any(len(above) > 1 and not below for above, below in pairwise(named))
    if parts and not before and not has_columns:
        hands = list(zip(map(SEAT_WORDS.__getitem__, parts[::2]), parts[1::2], strict=True))
    else:
        hands = compass_hands(named, [blanked(label, line) for line in lines])
    seats = [seat for seat, _ in hands]
    for seat in seats:
        if seats.count(seat) > 1:
            raise MisprintError(f"{seat_name(seat)} has two hands", LABELLED)
    if len(hands) == 2 and not parts:  # They are seated by custom, which a title may deny.
        title = "".join(page[: page.index(lines[0])][-1:])
        if len(titled := _seats_in(title, _SEAT_NAME)) == 2 and titled != seats:
            raise MisprintError("the line above the hands gives them other seats", LABELLED)
    return dict(hands)


def _seats_in(line: str, label: re.Pattern[str] = _LABEL) -> list[Seat]:
    return [SEAT_WORDS[word] for word in label.findall(line)]
