"""The rules of one trick: what may be played to it, and who wins it (Law 44)."""

from collections.abc import Sequence

from bridgecore._errors import BridgeError
from bridgecore._values.card_sets import WHOLE_SUIT, CardSet, cards_in
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.hands import Hand
from bridgecore._values.seats import Seat
from bridgecore._values.suits import Strain, Suit
from bridgecore._values.tricks import Trick


def may_play(held: CardSet, played: Sequence[Card]) -> CardSet:
    """Return the cards of the suit led, if any are held. Otherwise, and on lead, any will do."""
    if played and (following_suit := held & WHOLE_SUIT[played[0].suit]):
        return following_suit
    return held


def winner(leader: Seat, played: Sequence[Card], trumps: Suit | None) -> Seat:
    """Return who played the highest trump or, failing that, the highest of the suit led."""
    best = played[0]
    seat = winning = leader
    for card in played:
        if card._place > best._place if card.suit is best.suit else card.suit is trumps:
            best, winning = card, seat
        seat = seat.left
    return winning


def playable_cards(hand: Hand, trick: Trick) -> tuple[Card, ...]:
    """Return the cards that a hand may play to a trick, lowest first; none if it is complete."""
    check_type("hand", hand, Hand)
    check_type("trick", trick, Trick)
    return () if trick.is_complete else cards_in(may_play(hand._held, trick.cards))


def trick_winner(trick: Trick, strain: Strain) -> Seat:
    """Return who wins a trick or, if it is not complete, who is winning it so far."""
    check_type("trick", trick, Trick)
    check_type("strain", strain, Strain)
    if not trick.cards:
        raise BridgeError("nobody is winning a trick before the lead")
    return winner(trick.leader, trick.cards, strain.trumps)
