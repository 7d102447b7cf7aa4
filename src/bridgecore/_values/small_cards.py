"""Giving out the small cards that hands write as `x`."""

from collections.abc import Mapping, Sequence
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.cards import Card, Rank
from bridgecore._values.hand_notation import SMALL, Holding, read_cards, read_holdings
from bridgecore._values.seats import SEATS, Seat
from bridgecore._values.suits import Suit

_SMALL_CARDS: Final = {
    suit: tuple(Card(suit, rank) for rank in Rank if rank < Rank.TEN) for suit in Suit
}


def read_with_small_cards(tidied: Mapping[Seat, str]) -> dict[Seat, list[Card]]:
    """Return what `read_cards` gives for each hand, but with a card for each `x`."""
    if not any(SMALL in hand for hand in tidied.values()):
        return {seat: read_cards(hand) for seat, hand in tidied.items()}
    return give_out({seat: read_holdings(hand) for seat, hand in tidied.items()})


def give_out(hands: Mapping[Seat, Sequence[Holding]]) -> dict[Seat, list[Card]]:
    """Return each hand's cards. North, East, South and West in turn take the lowest left."""
    cards = {
        seat: [Card(suit, Rank(rank)) for suit, ranks in hand for rank in ranks if rank != SMALL]
        for seat, hand in hands.items()
    }
    named = {card for hand in cards.values() for card in hand}
    left = {suit: [card for card in _SMALL_CARDS[suit] if card not in named] for suit in Suit}
    for seat in SEATS:
        for suit, ranks in hands.get(seat, ()):
            for _ in range(ranks.count(SMALL)):
                if not left[suit]:
                    raise BridgeError(
                        f"there are too few small {suit.name.lower()} for every x,"
                        " which is never a ten or higher"
                    )
                cards[seat].append(left[suit].pop(0))
    return cards
