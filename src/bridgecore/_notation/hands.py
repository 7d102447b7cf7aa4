"""Hands as programs write them: `AKQ2.T43.432.432`, suit by suit, or card by card."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, TypeAlias

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.seats import CLOCKWISE_FROM, SEAT_WORDS, SEATS, Seat
from bridgecore._basics.suits import SPADES_FIRST, SUIT_WORDS, Suit
from bridgecore._basics.words import any_of, pattern, quoted
from bridgecore._errors import BridgeError

Holding: TypeAlias = tuple[Suit, str]

SMALL: Final = "X"
SUIT_LABEL: Final = pattern(f"({any_of(SUIT_WORDS)})")

_CARD_BY_LETTERS: Final = {
    str(suit): {str(rank): Card(suit, rank) for rank in Rank} for suit in SPADES_FIRST
}
_CARD = "(?:[2-9TJQKA][CDHS♣♦♥♠]|[CDHS♣♦♥♠][2-9TJQKA])"
_CARD_BY_CARD: Final = pattern(f"(?:{_CARD}(?:[,; ]+|$))+")
_SUIT_LAST: Final = pattern("(?<![^,; ])[2-9TJQKA]+[CDHS♣♦♥♠](?![^,; ])")
_HOLDING_THEN_SUIT: Final = pattern(rf"(?:[-2-9TJQKAX]+(?:{any_of(SUIT_WORDS)})(?:[,; ]+|$))+")
_BETWEEN_CARDS: Final = pattern("[,; ]+")
_BETWEEN_SUITS: Final = (
    pattern("[,;/|]"),
    pattern(r"(?<=[^,;/ ])[,;/ ]+(?=[^,;/ ])"),
    pattern(r"(?<=\w) ?- ?(?=\w)"),
)
_FILLER: Final = pattern("[-,;:/| ]")
_NOT_A_RANK: Final = pattern(f"[^2-9TJQKA{SMALL}]")


def read_cards(tidied: str) -> list[Card]:
    """Return the cards that a hand's text names, however many and whether or not they repeat."""
    try:  # The two forms that programs write need no pattern.
        if tidied.count(".") == 3:
            by_suit = zip(_CARD_BY_LETTERS.values(), tidied.split("."), strict=False)
            return [suit[rank] for suit, holding in by_suit for rank in holding]
        if tidied:
            return _read_lettered(tidied)
    except KeyError:
        pass
    holdings = read_holdings(tidied)
    if any(SMALL in ranks for _, ranks in holdings):
        raise BridgeError(f"{quoted(SMALL)} is not a rank")
    return _read_lettered("".join(f"{suit}{ranks}" for suit, ranks in holdings))


def _read_lettered(lettered: str) -> list[Card]:
    cards = []
    suit: dict[str, Card] = {}
    for letter in lettered:
        if letter in suit:
            cards.append(suit[letter])
        else:
            suit = _CARD_BY_LETTERS[letter]
    return cards


def read_holdings(tidied: str) -> list[Holding]:
    """Return each suit that a hand's text names, with a letter for each card: `AKT2` or `QXX`."""
    holdings = []
    for suit, holding in _split_suits(tidied.replace("VOID", "-").replace("10", "T")):
        ranks = _FILLER.sub("", holding)
        if found := _NOT_A_RANK.search(ranks):
            raise BridgeError(f"{quoted(found[0])} is not a rank")
        holdings.append((suit, ranks))
    return holdings


def _split_suits(text: str) -> Iterable[Holding]:
    if text.count(".") == 3:
        return zip(SPADES_FIRST, text.split("."), strict=True)
    if _CARD_BY_CARD.fullmatch(text):
        cards = map(Card.parse, filter(None, _BETWEEN_CARDS.split(text)))
        return [(card.suit, str(card.rank)) for card in cards]
    parts = SUIT_LABEL.split(text)
    suits, between = [SUIT_WORDS[word] for word in parts[1::2]], parts[::2]
    if suits and not between[0]:
        if found := _SUIT_LAST.search(text):
            raise BridgeError(f"{quoted(found[0])} has its suit last, and the rest have it first")
        return zip(suits, between[1:], strict=True)
    # Otherwise `AKQ ♥J2 ♦43 ♣` would do, which is a hand that has lost its first suit's name.
    if _HOLDING_THEN_SUIT.fullmatch(text) or (len(suits) == len(Suit) and not between[-1]):
        return zip(suits, between[:-1], strict=True)
    # Fewer than 13 cards, as in `A K Q 2`, may all be of one suit.
    if len(_FILLER.sub("", text)) == len(Rank):
        for separator in _BETWEEN_SUITS:
            if len(groups := separator.split(text)) == len(Suit):
                return zip(SPADES_FIRST, groups, strict=True)
    raise BridgeError("it needs four suits, spades first, or a suit's name beside each holding")


def holdings_text(cards: Iterable[Card]) -> list[str]:
    """Return the ranks held in each suit, spades first and from the top."""
    holdings = dict.fromkeys(SPADES_FIRST, "")
    for card in sorted(cards, key=lambda card: -card._place):
        holdings[card.suit] += card.rank._value_
    return list(holdings.values())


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


_SEAT_LABEL: Final = pattern(rf"\b({any_of(SEAT_WORDS)}) ?:")


def split_hands(tidied: str) -> dict[Seat, str]:
    """Return the text of each seat's hand."""
    first, _, rest = tidied.partition(":")
    seats: Sequence[Seat]
    if ":" in rest:
        before, *labelled = _SEAT_LABEL.split(tidied)
        seats = [] if before else [SEAT_WORDS[label] for label in labelled[::2]]
        hands = [hand.strip(" ,;") for hand in labelled[1::2]]
    else:
        seats = CLOCKWISE_FROM[SEAT_WORDS[first.strip()]] if first.strip() in SEAT_WORDS else ()
        hands = rest.split()
    if not len(set(seats)) == len(hands) == len(SEATS):
        raise BridgeError("it needs a seat and four hands")
    return dict(zip(seats, hands, strict=True))
