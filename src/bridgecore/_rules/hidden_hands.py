"""What the cards played so far tell of the hands that a player cannot see."""

from collections.abc import Collection, Sequence
from itertools import combinations

from bridgecore._values.cards import Card
from bridgecore._values.hands import HAND_SIZE
from bridgecore._values.seats import Seat
from bridgecore._values.suits import Suit
from bridgecore._values.tricks import Trick


def shown_out(tricks: Sequence[Trick], seat: Seat) -> tuple[Suit, ...]:
    """Return the suits that a seat has failed to follow, clubs first."""
    not_followed = {
        trick.suit_led
        for trick in tricks
        for player, card in trick.plays
        if player is seat and card.suit is not trick.suit_led
    }
    return tuple(suit for suit in Suit if suit in not_followed)


def can_hold(hidden: Collection[Seat], unseen: Collection[Card], tricks: Sequence[Trick]) -> bool:
    """Return whether the hidden hands can share the cards out, with none of a suit they lack.

    They can unless some of them together have more places than cards to fill them (Hall's theorem).
    """
    players = [player for trick in tricks for player, _ in trick.plays]
    voids = {seat: set(shown_out(tricks, seat)) for seat in hidden}
    for size in range(1, len(hidden) + 1):
        for seats in combinations(hidden, size):
            none_has = set.intersection(*(voids[seat] for seat in seats))
            places = sum(HAND_SIZE - players.count(seat) for seat in seats)
            if places > sum(card.suit not in none_has for card in unseen):
                return False
    return True
