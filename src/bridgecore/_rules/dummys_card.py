"""Which card dummy plays when declarer does not name it in full (Law 46B)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from bridgecore._basics.cards import RANK_WORDS, Card, Rank
from bridgecore._basics.checks import check_type
from bridgecore._basics.suits import SUIT_WORDS, Suit
from bridgecore._basics.words import any_of, pattern, spellings, tidy
from bridgecore._errors import BridgeError, ParseError
from bridgecore._rules.play import Play, legal_cards
from bridgecore._rules.tricks import winning_card

# `a spade` is any spade, but the A of `A S`, `A ♠` and `A spades` is the ace.
_ARTICLE: Final = pattern(f"^THE |^A (?!(?:[CDHS♣♦♥♠]|{any_of(suit.name for suit in Suit)})$)")
_IS_HIGH: Final = spellings({True: "HIGH,HIGHEST,TOP", False: "LOW,LOWEST,SMALL"})


def designated_card(play: Play, suit: Suit, /) -> Card:
    """Return the card that dummy plays when declarer names only a suit: its lowest (Law 46B).

    It raises `BridgeError` unless it is dummy's turn, dummy has the suit, and the card is legal.

    >>> from bridgecore import Card, Contract, Deal, Play, Suit, designated_card
    >>> deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ")
    >>> play = Play(deal, Contract.parse("2S by N"), [Card.parse("HA")])
    >>> print(designated_card(play, Suit.HEARTS))
    H8
    """
    check_type("play", play, Play)
    check_type("suit", suit, Suit)
    return _of_suit(play, suit, is_high=False)


def card_called_for(play: Play, text: str) -> Card | None:
    """Return the card that declarer means, or `None` if these words do not call for one."""
    is_dummys_turn = play.turn is play.contract.dummy and not play.is_complete
    tidied = tidy(text, "a card")
    words = _ARTICLE.sub("", tidied)
    height, _, rest = words.partition(" ")
    if height in _IS_HIGH and rest in SUIT_WORDS:
        return _of_suit(play, SUIT_WORDS[rest], is_high=_IS_HIGH[height])
    # Nobody else may call for "a club", so from them it is the ace.
    if suit := SUIT_WORDS.get(words if is_dummys_turn else tidied):
        return _of_suit(play, suit, is_high=False)
    try:
        return _without_a_suit(play, words) if is_dummys_turn else None
    except BridgeError as error:
        raise ParseError(str(error), text) from None


def _without_a_suit(play: Play, words: str) -> Card | None:
    if words in _IS_HIGH:
        return _the_one(words, _one_of_each_suit(legal_cards(play), is_high=_IS_HIGH[words]))
    if words in ("WIN", "WIN IT"):
        return _to_win(play)
    return _of_rank(play, RANK_WORDS[words]) if words in RANK_WORDS else None


def _of_suit(play: Play, suit: Suit, *, is_high: bool) -> Card:
    if play.turn is not play.contract.dummy:
        raise BridgeError("a suit alone names a card only at dummy's turn (Law 46)")
    holding = [card for card in play.hand(play.turn) if card.suit is suit]
    if not holding:
        raise BridgeError(f"dummy has no {suit.name.lower()} (Law 46)")
    [card] = _one_of_each_suit(holding, is_high=is_high)
    play.after(card)  # Raises if it would be a revoke.
    return card


def _one_of_each_suit(cards: Sequence[Card], *, is_high: bool) -> list[Card]:
    holdings = ([card for card in cards if card.suit is suit] for suit in Suit)
    return [max(holding) if is_high else min(holding) for holding in holdings if holding]


def _of_rank(play: Play, rank: Rank) -> Card:
    meant = [card for card in legal_cards(play) if card.rank is rank]
    if not play.current_trick.cards:  # Dummy is on lead, and so won the last trick.
        won_with = dict(play.tricks[-1].plays)[play.turn]
        meant = [card for card in meant if card.suit is won_with.suit] or meant
    return _the_one(rank.name, meant)


def _to_win(play: Play) -> Card:
    played, trumps = play.current_trick.cards, play.contract.strain.trumps
    winning = [card for card in legal_cards(play) if winning_card((*played, card), trumps) is card]
    if winning and len(played) < 3:
        raise BridgeError(
            "'win' names a card only when dummy plays last to the trick:"
            f" say {_either(winning)} (Law 46)"
        )
    return _the_one("WIN", winning[:1])


def _the_one(words: str, meant: Sequence[Card]) -> Card:
    said = repr(words.lower())
    if not meant:
        raise BridgeError(f"{said} fits no card that dummy may play (Law 46)")
    if len(meant) > 1:
        raise BridgeError(f"{said} could mean {_either(meant)}: name the card (Law 46)")
    return meant[0]


def _either(cards: Sequence[Card]) -> str:
    return " or ".join(map(str, cards))
