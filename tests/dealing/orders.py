"""Short ways to order deals, and a plain statement of what fits."""

from itertools import islice
from random import Random

from bridgecore import Hand, Seat, Suit
from bridgecore.dealing import HandType, random_deals


def order(text):
    """Read known cards, a type, or types between bars."""
    if "." in text:
        return Hand.parse(text)
    return tuple(map(HandType.parse, text.split("|"))) if "|" in text else HandType.parse(text)


def orders(**texts):
    return {seat: order(text) for seat, text in texts.items()}


def dealt(count, *, seed=1, **wanted):
    return list(islice(random_deals(Random(seed), **wanted), count))


def plainly_fits(hand, wanted):
    """Judge a hand from a type's attributes, without the code that is under test."""
    if isinstance(wanted, Hand):
        return all(card in hand for card in wanted)
    if isinstance(wanted, tuple):
        return any(plainly_fits(hand, alternative) for alternative in wanted)
    shape = hand.shape
    ranges = [getattr(wanted, suit.name.lower()) for suit in reversed(Suit)]
    patterns = [sorted(map(int, p.split("-") if "-" in p else p)) for p in wanted.patterns]
    return (
        all(not ends or ends[0] <= n <= ends[1] for n, ends in zip(shape, ranges, strict=True))
        and (not patterns or sorted(shape) in patterns)
        and (not wanted.hcp or wanted.hcp[0] <= hand.hcp <= wanted.hcp[1])
        and all(card in hand for card in wanted.cards)
    )


def deal_fits(deal, wanted):
    return all(plainly_fits(deal[Seat[seat.upper()]], each) for seat, each in wanted.items())
