"""How a hand is written: `AKQ2.T43.432.432`, suit by suit, or card by card."""

import re
from collections.abc import Iterable
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._values.cards import Card, Rank
from bridgecore._values.notation import any_of, quoted
from bridgecore._values.suits import SPADES_FIRST, SUIT_WORDS, Suit

_CARD_BY_RANK: Final = {suit: {str(rank): Card(suit, rank) for rank in Rank} for suit in Suit}
_SUIT_LABEL: Final = re.compile(f"({any_of(SUIT_WORDS)})")
_NOT_A_RANK: Final = re.compile("VOID|[-,;: ]")
_CARDS_RANK_FIRST: Final = re.compile(r"(?:(?:10|[2-9TJQKA])[CDHS♣♦♥♠](?:[, ]+|$))+")


def read_cards(tidied: str) -> list[Card]:
    """Return the cards that a hand's text names, however many and whether or not they repeat."""
    holdings: Iterable[tuple[Suit, str]]
    if tidied.count(".") == 3:
        holdings = zip(SPADES_FIRST, tidied.split("."), strict=True)
    elif len(labelled := _SUIT_LABEL.split(tidied.replace("VOID", "-"))) > 1 and not labelled[0]:
        holdings = zip(map(SUIT_WORDS.__getitem__, labelled[1::2]), labelled[2::2], strict=True)
    elif _CARDS_RANK_FIRST.fullmatch(tidied):
        return [Card.parse(word) for word in tidied.replace(",", " ").split()]
    else:
        raise BridgeError("it needs four suits, spades first, or a suit's name before each holding")

    cards = []
    for suit, holding in holdings:
        by_rank = _CARD_BY_RANK[suit]
        if not holding.isalnum() or "V" in holding:
            holding = _NOT_A_RANK.sub("", holding)
        try:
            for rank in holding.replace("10", "T"):
                cards.append(by_rank[rank])
        except KeyError as error:
            raise BridgeError(f"{quoted(error.args[0])} is not a rank") from None
    return cards


def holdings_text(cards: Iterable[Card]) -> list[str]:
    """Return the ranks held in each suit, spades first and from the top."""
    holdings = dict.fromkeys(SPADES_FIRST, "")
    for card in sorted(cards, key=lambda card: -card._place):
        holdings[card.suit] += card.rank._value_
    return list(holdings.values())
