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
    holdings = dict(zip(reversed(Suit), str(hand).split("."), strict=True))
    counts = [
        (wanted.hcp, sum(map(points, holdings.values()))),
        (wanted.losers, sum(map(losers, holdings.values()))),
        (wanted.controls, 2 * str(hand).count("A") + str(hand).count("K")),
        (wanted.major, max(shape[0], shape[1])),
        (wanted.minor, max(shape[2], shape[3])),
        *((getattr(wanted, suit.name.lower()), len(held)) for suit, held in holdings.items()),
        *((ends, points(holdings[suit])) for suit, ends in wanted.suit_hcp),
        *(
            ((least, top), len(set(holdings[suit]) & set("AKQJT98765432"[:top])))
            for least, top, suit in wanted.top_cards
        ),
    ]
    return (
        all(not ends or ends[0] <= count <= ends[1] for ends, count in counts)
        and (not wanted.patterns or sorted(shape) in map(lengths, wanted.patterns))
        and sorted(shape) not in map(lengths, wanted.excluded_patterns)
        and all(card in hand for card in wanted.cards)
    )


def points(holding):
    return 4 * ("A" in holding) + 3 * ("K" in holding) + 2 * ("Q" in holding) + ("J" in holding)


def losers(holding):
    return len(set("AKQ"[: len(holding)]) - set(holding))


def lengths(pattern):
    return sorted(map(int, pattern.split("-") if "-" in pattern else pattern))


def deal_fits(deal, wanted):
    return all(plainly_fits(deal[Seat[seat.upper()]], each) for seat, each in wanted.items())
