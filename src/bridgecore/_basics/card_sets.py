"""Sets of cards as integers, one bit a card: `&` is what two sets share, and `|` joins them.

They are what makes hands and play fast, and they never appear in the public interface.
"""

from collections.abc import Iterable
from random import Random
from typing import Final, TypeAlias

from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.suits import Suit

CardSet: TypeAlias = int


def card_set(cards: Iterable[Card]) -> CardSet:
    """Return the set of these cards."""
    found = 0
    for card in cards:
        found |= card._bit
    return found


WHOLE_DECK: Final = card_set(DECK)
WHOLE_SUIT: Final = {suit: card_set(card for card in DECK if card.suit is suit) for suit in Suit}
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = WHOLE_SUIT.values()


# The cards of each holding in one suit. There are 32,765, so they are filled in as they are met.
_HOLDINGS: Final[dict[CardSet, tuple[Card, ...]]] = {0: ()}


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    """Return the cards of a set, lowest first."""
    try:
        return _HOLDINGS.get(cards) or (
            _HOLDINGS[cards & _CLUBS]
            + _HOLDINGS[cards & _DIAMONDS]
            + _HOLDINGS[cards & _HEARTS]
            + _HOLDINGS[cards & _SPADES]
        )
    except KeyError as missing:
        _remember(missing.args[0])
    return cards_in(cards)


def _remember(holding: CardSet) -> None:
    _HOLDINGS[holding] = tuple(card for card in DECK if card._bit & holding)


_TOSSES: Final = range(40)


def random_halves(cards: CardSet, rng: Random) -> tuple[CardSet, CardSet]:
    """Split a set in two, with every even split equally likely.

    It tosses a coin for every card at once until exactly half are heads, which is far quicker
    than a shuffle. The tosses are limited because a test's stand-in for `Random` may never vary.
    """
    half = cards.bit_count() // 2
    for _ in _TOSSES:
        heads = cards & rng.getrandbits(52)
        if heads.bit_count() == half:
            break
    else:
        heads = card_set(rng.sample(cards_in(cards), half))
    return heads, cards ^ heads


def random_cards(cards: CardSet, count: int, rng: Random) -> CardSet:
    """Return `count` of a set's cards, with every choice equally likely.

    It tosses a coin for every card at once. Too many heads rule out the tails, and too few are all
    taken. No step tells one card from another, so none is favoured.
    """
    taken = 0
    for _ in _TOSSES:
        heads = taken | cards & rng.getrandbits(52)
        size = heads.bit_count()
        if size > count:
            cards = heads
        elif size < count:
            taken = heads
        else:
            return heads
    return taken | card_set(rng.sample(cards_in(cards ^ taken), count - taken.bit_count()))
