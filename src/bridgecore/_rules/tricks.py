"""The rules of one trick: what may be played to it, and who wins it (Law 44)."""

from __future__ import annotations

from collections.abc import Sequence

from bridgecore._basics.card_sets import CardSet, cards_in
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, Side, seat_name
from bridgecore._basics.suits import Strain, Suit
from bridgecore._errors import BridgeError
from bridgecore._rules.violations import CardViolation, IllegalPlayError, reason
from bridgecore._values.hands import Hand
from bridgecore._values.tricks import Trick


def may_play(held: CardSet, played: Sequence[Card]) -> CardSet:
    """Return the cards of the suit led, if any are held. Otherwise, and on lead, any will do."""
    if played and (following_suit := held & played[0]._suit_bits):
        return following_suit
    return held


def winning_card(played: Sequence[Card], trumps: Suit | None) -> Card:
    """Return the highest trump or, failing that, the highest card of the suit led.

    The play uses a faster twin, `fast_winner`: change both.
    """
    trumps_played = [card for card in played if card.suit is trumps]
    of_the_suit_led = [card for card in played if card.suit is played[0].suit]
    return max(trumps_played or of_the_suit_led)


def playable_cards(hand: Hand, trick: Trick) -> tuple[Card, ...]:
    """Return the cards that a hand may play to a trick, lowest first; none if it is complete.

    >>> from bridgecore import Hand, Trick, playable_cards
    >>> print(*playable_cards(Hand.parse("K3.A.."), Trick.parse("W: SA")))
    S3 SK
    """
    check_type("hand", hand, Hand)
    check_type("trick", trick, Trick)
    return () if trick.is_complete else cards_in(may_play(hand._held, trick.cards))


def trick_winner(trick: Trick, strain: Strain) -> Seat:
    """Return who wins a trick or, if it is not complete, who is winning it so far.

    It raises `BridgeError` before the lead.

    >>> from bridgecore import Strain, Trick, trick_winner
    >>> trick_winner(Trick.parse("W: SA H2 SK S3"), Strain.HEARTS)
    Seat.NORTH
    """
    check_type("trick", trick, Trick)
    check_type("strain", strain, Strain)
    if not trick.cards:
        raise BridgeError("nobody is winning a trick before the lead")
    best = winning_card(trick.cards, strain.trumps)
    return next(seat for seat, card in trick.plays if card is best)


def trick_violation(card: Card, hand: Hand, trick: Trick) -> CardViolation | None:
    """Return why a hand may not play the card to a trick, if there is a reason."""
    if card not in hand:
        return CardViolation.NOT_HELD
    return None if card._bit & may_play(hand._held, trick.cards) else CardViolation.REVOKE


def card_refusal(
    card: Card, seat: Seat, played: Sequence[Card], broken: CardViolation, actor: Seat | None = None
) -> IllegalPlayError:
    """Return the error for a card that may not follow all those `played`."""
    in_this_trick = len(played) % 4
    lead = played[-in_this_trick] if in_this_trick else None
    why = reason(broken, lead=lead, actor=actor and seat_name(actor))
    return IllegalPlayError(card, seat, len(played), broken, why)


def fast_winner(leader: Seat, played: Sequence[Card], trumps: Suit | None) -> Seat:
    """Return who played the `winning_card`, in one pass. The tests hold the two together."""
    best = played[0]
    seat = winning = leader
    for card in played:
        if card.suit is best.suit:
            if card._place > best._place:
                best, winning = card, seat
        elif card.suit is trumps:
            best, winning = card, seat
        seat = seat.left
    return winning


def count_tricks(tricks: tuple[Trick, ...], current: Trick, side: Side) -> int:
    """Return a side's tricks. The winner of each is the leader to the next."""
    check_type("side", side, Side)
    return sum(trick.leader.side is side for trick in (*tricks, current)[1:])
