"""What one player may know, and how each move changes that."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import SupportsIndex, final

import attrs

from bridgecore._basics.bases import HasData, HasPicture
from bridgecore._basics.calls import Call
from bridgecore._basics.card_sets import WHOLE_DECK, card_set, cards_in
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS, Seat, Side, Vulnerability
from bridgecore._basics.suits import Suit
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, final_contract, legal_calls
from bridgecore._rules.moves import Move, actor, check_move, claim_refusal, why_no_play
from bridgecore._rules.results import claim_within_reach
from bridgecore._rules.tricks import (
    card_refusal,
    count_tricks,
    playable_cards,
    trick_violation,
    trick_winner,
)
from bridgecore._rules.violations import CardViolation, IllegalPlayError
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.hands import HAND_SIZE, Hand
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore._values.tricks import Trick


@final
@attrs.frozen(kw_only=True)
class View(HasData, HasPicture):
    """All that one `seat` may know, from `Table.view` or `View.start`. It has no hidden card.

    `hand` and `dummy_hand` are the cards still held; dummy's is `None` until the opening lead.
    `contract` is `None` during the auction, and `current_trick` whenever there is no play.
    `legal_calls` and `legal_cards` are empty unless this seat is the `actor`. `claimed_tricks` is
    declarer's total if a claim has ended the deal, and otherwise `None`.
    """

    seat: Seat
    vulnerability: Vulnerability
    auction: Auction
    contract: Contract | PassedOut | None
    turn: Seat
    actor: Seat
    is_complete: bool
    hand: Hand
    dummy_hand: Hand | None
    tricks: tuple[Trick, ...]
    current_trick: Trick | None
    legal_calls: tuple[Call, ...]
    legal_cards: tuple[Card, ...]
    claimed_tricks: int | None

    @staticmethod
    def start(seat: Seat, hand: Hand, dealer: Seat, vulnerability: Vulnerability) -> View:
        """Return the view before the first call, for a program that is only told the moves.

        It raises `BridgeError` unless the hand has 13 cards.

        >>> from bridgecore import Hand, Seat, View, Vulnerability, parse_call
        >>> hand = Hand.parse("AKQJ.432.432.432")
        >>> view = View.start(Seat.NORTH, hand, Seat.WEST, Vulnerability.NONE)
        >>> print(*view.after(parse_call("7H")).legal_calls)
        Pass X 7S 7NT
        """
        check_type("seat", seat, Seat)
        _check_whole("hand", hand)
        check_type("vulnerability", vulnerability, Vulnerability)
        return view_of(seat, vulnerability, Auction(dealer), hand)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are not in this hand, in the faced dummy or played, lowest first."""
        seen = (*self.hand, *(self.dummy_hand or ()), *self._cards_played)
        return cards_in(WHOLE_DECK - card_set(seen))

    def shown_out(self, seat: Seat) -> tuple[Suit, ...]:
        """Return the suits that a seat has failed to follow, and so cannot hold; clubs first."""
        check_type("seat", seat, Seat)
        return shown_out(self._every_trick, seat)

    def tricks_won(self, side: Side) -> int:
        """Return how many of the completed tricks a side has won."""
        check_type("side", side, Side)
        return count_tricks(self.tricks, self.current_trick, side) if self.current_trick else 0

    def after(self, move: Move, *, dummy: Hand | None = None) -> View:
        """Return the view after the next call or card, whoever makes it.

        With the opening lead, give all 13 cards of `dummy`, unless this seat is dummy. It raises
        `IllegalCallError` or `IllegalPlayError` for any move that it can know to be wrong, and
        `BridgeError` if `dummy` is missing, impossible or given with another move.
        """
        check_move(move, reader="parse_call or Card.parse")  # `parse_move` needs a table.
        check_type("dummy", dummy, Hand, type(None))
        if isinstance(move, Card):
            following = _after_card(self, move, dummy)
        else:
            following = view_of(self.seat, self.vulnerability, self.auction.after(move), self.hand)
        if dummy is not None and len(following._cards_played) != 1:
            raise BridgeError("dummy is faced with the opening lead, and no other move (Law 41)")
        return following

    def after_claim(self, *, tricks_taken: SupportsIndex) -> View:
        """Return the view once all agree on declarer's total for the deal, which ends it.

        It raises `BridgeError` unless the play is under way and that total is within reach.
        """
        if self.is_complete or not isinstance(self.contract, Contract):
            raise claim_refusal(self.is_complete)
        won = self.tricks_won(self.contract.declarer.side)
        claimed = claim_within_reach(tricks_taken, won=won, played=len(self.tricks))
        return attrs.evolve(self, claimed_tricks=claimed, is_complete=True, legal_cards=())

    @property
    def _every_trick(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.current_trick) if self.current_trick else self.tricks

    @property
    def _cards_played(self) -> tuple[Card, ...]:
        return tuple(card for trick in self._every_trick for card in trick.cards)


def view_of(
    seat: Seat,
    vulnerability: Vulnerability,
    auction: Auction,
    hand: Hand,
    dummy_hand: Hand | None = None,
    tricks: tuple[Trick, ...] = (),
    current_trick: Trick | None = None,
) -> View:
    """Return the view of a seat that has seen this much, with all that follows from it."""
    contract = final_contract(auction) if auction.is_complete else None
    turn = acting = auction.turn
    is_complete = auction.is_complete
    legal_cards: tuple[Card, ...] = ()
    if isinstance(contract, Contract):
        current_trick = current_trick or Trick(contract.opening_leader)
        assert current_trick.turn
        turn, acting = current_trick.turn, actor(current_trick.turn, contract)
        is_complete = len(tricks) == TRICKS_IN_A_DEAL
        on_turn = hand if turn is seat else dummy_hand
        if seat is acting and on_turn:
            legal_cards = playable_cards(on_turn, current_trick)
    return View(
        seat=seat,
        vulnerability=vulnerability,
        auction=auction,
        contract=contract,
        turn=turn,
        actor=acting,
        is_complete=is_complete,
        hand=hand,
        dummy_hand=dummy_hand,
        tricks=tricks,
        current_trick=current_trick,
        legal_calls=legal_calls(auction) if seat is acting else (),
        legal_cards=legal_cards,
        claimed_tricks=None,
    )


def _check_whole(name: str, hand: Hand) -> None:
    check_type(name, hand, Hand)
    if len(hand) != HAND_SIZE:
        raise BridgeError(f"{name} must have 13 cards, not {len(hand)}")


def _after_card(view: View, card: Card, dummy: Hand | None) -> View:
    contract, trick = view.contract, view.current_trick
    if view.is_complete or not isinstance(contract, Contract) or not trick:
        raise _refusal(view, card, why_no_play(view.is_complete))
    if view.dummy_hand is None:
        view = attrs.evolve(view, dummy_hand=_faced(view, contract, dummy))
    hands = {contract.dummy: view.dummy_hand, view.seat: view.hand}
    known = {seat: hand for seat, hand in hands.items() if hand is not None}
    if view.turn in known:
        broken = trick_violation(card, known[view.turn], trick)
    else:
        broken = _hidden_violation(view, card, [seat for seat in SEATS if seat not in known])
    if broken:
        raise _refusal(view, card, broken)
    if view.dummy_hand is None:
        raise BridgeError("dummy is faced with the opening lead: give it as dummy= (Law 41)")

    hand, dummy_hand = (Hand(set(held) - {card}) for held in (view.hand, view.dummy_hand))
    tricks, trick = view.tricks, Trick(trick.leader, (*trick.cards, card))
    if trick.is_complete:
        tricks, trick = (*tricks, trick), Trick(trick_winner(trick, contract.strain))
    return view_of(view.seat, view.vulnerability, view.auction, hand, dummy_hand, tricks, trick)


def _faced(view: View, contract: Contract, dummy: Hand | None) -> Hand | None:
    if view.seat is contract.dummy:
        if dummy not in (None, view.hand):
            raise BridgeError("this seat is dummy, and holds other cards than those given")
        return view.hand
    if dummy is not None:
        _check_whole("dummy", dummy)
        for card in dummy:
            if card in view.hand:
                raise BridgeError(f"dummy cannot hold {card}, which is in this hand")
    return dummy


def _hidden_violation(view: View, card: Card, hidden: list[Seat]) -> CardViolation | None:
    """Return why no way of dealing the unseen cards lets the hand on turn play this one."""
    *tricks, trick = view._every_trick
    if card not in view.unseen or card.suit in view.shown_out(view.turn):
        return CardViolation.NOT_HELD
    left = [other for other in view.unseen if other is not card]
    if can_hold(hidden, left, [*tricks, Trick(trick.leader, (*trick.cards, card))]):
        return None
    # Try it as a lead, which need follow no suit. If that fits, the fault is a revoke.
    is_held = can_hold(hidden, left, [*tricks, trick, Trick(view.turn, [card])])
    return CardViolation.REVOKE if is_held else CardViolation.NOT_HELD


def _refusal(view: View, card: Card, broken: CardViolation) -> IllegalPlayError:
    return card_refusal(card, view.turn, view._cards_played, broken)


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
