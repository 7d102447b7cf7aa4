"""How a hand is written: `AKQ2.T43.432.432`, suit by suit, or card by card."""

from collections.abc import Iterable
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.cards import Card, Rank
from bridgecore._values.notation import any_of, pattern, quoted
from bridgecore._values.suits import SPADES_FIRST, SUIT_WORDS, Suit

_CARD_BY_LETTERS: Final = {
    str(suit): {str(rank): Card(suit, rank) for rank in Rank} for suit in SPADES_FIRST
}
_CARD = "(?:[2-9TJQKA][CDHS♣♦♥♠]|[CDHS♣♦♥♠][2-9TJQKA])"
_CARD_BY_CARD: Final = pattern(f"(?:{_CARD}(?:[,; ]+|$))+")
_SUIT_LAST: Final = pattern("(?<![^,; ])[2-9TJQKA]+[CDHS♣♦♥♠](?![^,; ])")
_BETWEEN_SUITS: Final = pattern("[,;/ ]+")
_SUIT_LABEL: Final = pattern(f"({any_of(SUIT_WORDS)})")
_FILLER: Final = pattern("[-,;: ]")
_NOT_A_RANK: Final = pattern("[^2-9TJQKA]")


def read_cards(tidied: str) -> list[Card]:
    """Return the cards that a hand's text names, however many and whether or not they repeat."""
    try:  # The two forms that programs write need no pattern.
        if tidied.count(".") == 3:
            holdings = zip(_CARD_BY_LETTERS.values(), tidied.split("."), strict=False)
            return [suit[rank] for suit, holding in holdings for rank in holding]
        if tidied:
            return _read_lettered(tidied)
    except KeyError:
        pass
    return _read_lettered(_lettered(tidied))


def _read_lettered(lettered: str) -> list[Card]:
    cards = []
    suit: dict[str, Card] = {}
    for letter in lettered:
        if letter in suit:
            cards.append(suit[letter])
        else:
            suit = _CARD_BY_LETTERS[letter]
    return cards


def _lettered(tidied: str) -> str:
    """Return a hand as `SAKQ2HT43D432C432`, however it was written."""
    tidied = tidied.replace("VOID", "-").replace("10", "T")
    holdings: Iterable[tuple[Suit, str]]
    if tidied.count(".") == 3:
        holdings = zip(SPADES_FIRST, tidied.split("."), strict=True)
    elif _CARD_BY_CARD.fullmatch(tidied):
        cards = map(Card.parse, filter(None, _BETWEEN_SUITS.split(tidied)))
        holdings = [(card.suit, str(card.rank)) for card in cards]
    elif len(labelled := _SUIT_LABEL.split(tidied)) > 1 and not labelled[0]:
        if found := _SUIT_LAST.search(tidied):
            raise BridgeError(f"{quoted(found[0])} has its suit last, and the rest have it first")
        holdings = zip(map(SUIT_WORDS.__getitem__, labelled[1::2]), labelled[2::2], strict=True)
    elif len(groups := _BETWEEN_SUITS.split(tidied)) == 4 and _is_whole_hand(groups):
        holdings = zip(SPADES_FIRST, groups, strict=True)
    else:
        raise BridgeError("it needs four suits, spades first, or a suit's name before each holding")

    lettered = ""
    for suit, holding in holdings:
        ranks = _FILLER.sub("", holding)
        if found := _NOT_A_RANK.search(ranks):
            raise BridgeError(f"{quoted(found[0])} is not a rank")
        lettered += f"{suit}{ranks}"
    return lettered


def _is_whole_hand(groups: list[str]) -> bool:
    """Return whether there are 13 cards, since fewer, as in `A K Q 2`, may all be of one suit."""
    return all(groups) and len("".join(groups).replace("-", "")) == len(Rank)


def holdings_text(cards: Iterable[Card]) -> list[str]:
    """Return the ranks held in each suit, spades first and from the top."""
    holdings = dict.fromkeys(SPADES_FIRST, "")
    for card in sorted(cards, key=lambda card: -card._place):
        holdings[card.suit] += card.rank._value_
    return list(holdings.values())
