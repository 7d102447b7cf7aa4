"""Hands as people write them: with small cards, by seat, or with the last left out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeVar

from bridgecore._errors import BridgeError
from bridgecore._values.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._values.cards import Card
from bridgecore._values.hand_notation import SUIT_LABEL, Holding, read_holdings
from bridgecore._values.notation import check_length, pattern
from bridgecore._values.printed.page import (
    MisprintError,
    blanked,
    printed_lines,
    refusal,
    without_captions,
)
from bridgecore._values.printed.seat_labels import find_hands, without_prose
from bridgecore._values.seats import SEATS, Seat, seat_name
from bridgecore._values.small_cards import give_out

_T = TypeVar("_T")

_BY_SUIT: Final = "♠AKQ2 ♥1043 ♦432 ♣432"
_HOLDER: Final = pattern(
    r"^(?:\(?(?:[0-9]{1,2}|[A-H])[.)] (?=[♠S]))?(?:(?:NORTH|EAST|SOUTH|WEST)\b[:, ]*)?"
)
_UNKNOWN: Final = pattern(r"[-?]|(?:[SHDC♠♥♦♣] ?\?[, ]*){4}")
# Points, the lead, a name or a role, the `!` that forums put before a suit, and PBN's tag.
_ASIDE: Final = pattern(
    r"\(?\b[0-9]{1,2} ?(?:HCP|POINTS|PTS)\b(?!:? ?[0-9])\)?|\bHCP:? ?[0-9]{1,2}\b"
    r"|\b(?:OPENING )?LEAD:? *(?:[SHDC♠♥♦♣] ?(?:10|\w)|(?:10|\w) ?[SHDC♠♥♦♣])(?!\w)"
    r"|(?:(?<=NORTH|SOUTH)|(?<=EAST|WEST))(?: ?\([^()♠♥♦♣]*\)|\)|(?:'S)? HAND\b| HOLDS?\b)"
    r"|\b(?![SHDCTJQKAX]+\b)[A-Z]+ \((?=(?:NORTH|EAST|SOUTH|WEST)\))|!(?=[SHDC])"
    r"|\b(?:YOU|DUMMY|PARTNER|DECLARER|IMMATERIAL)\b(?: HOLDS?)?:?|\[DEAL\b|\"\]?"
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
