"""What a defender may play with penalty cards, or under a restriction (Laws 50 and 59)."""

from __future__ import annotations

from collections.abc import Iterable

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.suits import Suit
from bridgecore._errors import BridgeError
from bridgecore._rules.tricks import playable_cards
from bridgecore._values.hands import Hand
from bridgecore._values.tricks import Trick


def restricted_cards(
    hand: Hand,
    trick: Trick,
    *,
    major: Iterable[Card] = (),
    minor: Card | None = None,
    required: Suit | None = None,
    forbidden: Iterable[Suit] = (),
) -> tuple[Card, ...]:
    """Return the cards that a defender may play to a trick, lowest first. There is always one.

    `major` and `minor` are penalty cards, which still count as part of the hand. `required` and
    `forbidden` are the suits that declarer has named for this card. Of several major penalty
    cards that are returned, declarer chooses one (Law 51A).

    It raises `BridgeError` if the hand is empty, the trick is complete, a penalty card is not in
    the hand, or a minor one is an honour or is not the only one.

    >>> from bridgecore import Card, Hand, Trick
    >>> from bridgecore.rulings import restricted_cards
    >>> hand, trick = Hand.parse("2...A73"), Trick.parse("S: CK")
    >>> print(*restricted_cards(hand, trick, minor=Card.parse("C3")))
    C3 CA
    """
    cards = playable_cards(hand, trick)
    check_type("minor", minor, Card, type(None))
    check_type("required", required, Suit, type(None))
    majors = [_held(hand, card) for card in each_of("major", major, "Card.parse")]
    banned = [_suit(suit) for suit in each_of("forbidden", forbidden, "Suit.parse")]
    if minor and (not _is_small(_held(hand, minor)) or majors):
        raise BridgeError("a minor penalty card is below the ten, and is the only one (Law 50B)")
    if not cards:
        raise BridgeError("the trick is complete" if hand else "the hand has no card to play")

    # Each duty gives way to those before it, and lapses if no card can meet it (Law 59).
    cards = tuple(card for card in cards if card.suit is required) or cards
    cards = tuple(card for card in cards if card.suit not in banned) or cards
    cards = tuple(card for card in cards if card in majors) or cards  # Law 50D1
    return tuple(card for card in cards if not (minor and _must_wait_for(minor, card)))


def _is_small(card: Card) -> bool:
    return card.rank < Rank.TEN


def _must_wait_for(minor: Card, card: Card) -> bool:
    """Return whether the card is another small one of a minor penalty card's suit (Law 50C)."""
    return card is not minor and card.suit is minor.suit and _is_small(card)


def _held(hand: Hand, card: Card) -> Card:
    check_type("a penalty card", card, Card)
    if card not in hand:
        raise BridgeError(f"the penalty card {card} must be in the hand, until it is played")
    return card


def _suit(suit: Suit) -> Suit:
    check_type("a forbidden suit", suit, Suit)
    return suit
