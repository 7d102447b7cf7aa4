"""One deal from the first call to the last card, and who may act."""

from __future__ import annotations

from collections.abc import Iterable
from typing import SupportsIndex, final

from bridgecore._basics.bases import HasPicture, Rebuildable
from bridgecore._basics.calls import parse_call
from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import Seat, Vulnerability
from bridgecore._rules.auction import Auction, called_by, final_contract, legal_calls
from bridgecore._rules.dummys_card import card_called_for
from bridgecore._rules.moves import Move, actor, check_move, claim_refusal, why_no_play
from bridgecore._rules.play import Play, legal_cards
from bridgecore._rules.results import claimed_result, final_result
from bridgecore._rules.tricks import card_refusal
from bridgecore._rules.view import View, view_of
from bridgecore._rules.violations import CardViolation
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.deals import Deal
from bridgecore._values.results import Outcome


@final
class Table(Rebuildable, HasPicture):
    """A deal, and every call and card so far. It knows all four hands: give players a `view`.

    >>> from bridgecore import PASS, Bid, Deal, Seat, Table, Vulnerability, table_outcome
    >>> deal = Deal.parse("N:AKQJ.432.432.432 T98.AKQJ.765.765 765.T98.AKQJ.T98 432.765.T98.AKQJ")
    >>> table = Table(deal, Seat.NORTH, Vulnerability.NONE, [Bid.parse("1NT"), PASS, PASS, PASS])
    >>> print(table_outcome(table.after_claim(tricks_taken=8)))
    1NT by N +1
    """

    __slots__ = ("_auction", "_claimed_tricks", "_deal", "_play", "_vulnerability")
    __match_args__ = ("deal", "dealer", "vulnerability", "moves")
    _keywords = ("claimed_tricks",)
    _deal: Deal
    _vulnerability: Vulnerability
    _auction: Auction
    _play: Play | None
    _claimed_tricks: int | None

    def __new__(
        cls,
        deal: Deal,
        dealer: Seat,
        vulnerability: Vulnerability,
        moves: Iterable[Move] = (),
        *,
        claimed_tricks: SupportsIndex | None = None,
    ) -> Table:
        """Return the table after these moves, and then any claim.

        It raises as `after` and `after_claim` do.
        """
        check_type("deal", deal, Deal)
        check_type("vulnerability", vulnerability, Vulnerability)
        table = _table_of(deal, vulnerability, Auction(dealer), None)
        for move in each_of("moves", moves, "parse_move"):
            table = table.after(move)
        return table if claimed_tricks is None else table.after_claim(tricks_taken=claimed_tricks)

    @property
    def deal(self) -> Deal:
        """The hands as they were dealt."""
        return self._deal

    @property
    def dealer(self) -> Seat:
        """Who called first."""
        return self._auction.dealer

    @property
    def vulnerability(self) -> Vulnerability:
        """Which sides are vulnerable."""
        return self._vulnerability

    @property
    def moves(self) -> tuple[Move, ...]:
        """The calls, and then the cards."""
        return self._auction.calls + (self._play.cards if self._play else ())

    @property
    def claimed_tricks(self) -> int | None:
        """Declarer's total, if an agreed claim has ended the deal."""
        return self._claimed_tricks

    @property
    def auction(self) -> Auction:
        """The auction so far."""
        return self._auction

    @property
    def contract(self) -> Contract | PassedOut | None:
        """What the auction ended in, or `None` while it is open."""
        return final_contract(self._auction) if self._auction.is_complete else None

    @property
    def play(self) -> Play | None:
        """The play so far, or `None` until there is a contract."""
        return self._play

    @property
    def turn(self) -> Seat:
        """Whose hand is next."""
        return (self._play or self._auction).turn

    @property
    def actor(self) -> Seat:
        """Who decides the next move: the seat on turn, but declarer at dummy's turn."""
        return actor(self._play.turn, self._play.contract) if self._play else self._auction.turn

    @property
    def is_complete(self) -> bool:
        """Whether the deal has been played to the end, claimed or passed out."""
        return self._claimed_tricks is not None or (self._play or self._auction).is_complete

    def after(self, move: Move, *, by: Seat | None = None) -> Table:
        """Return the table after a call or a card. If `by` is given, it must be the `actor`.

        It raises `IllegalCallError` or `IllegalPlayError`.
        """
        check_move(move)
        check_type("by", by, Seat, type(None))
        if isinstance(move, Card):
            return _table_of(self._deal, self._vulnerability, self._auction, self._played(move, by))
        auction = called_by(self._auction, move, by or self._auction.turn)
        contract = final_contract(auction) if auction.is_complete else None
        play = Play(self._deal, contract) if isinstance(contract, Contract) else None
        return _table_of(self._deal, self._vulnerability, auction, play)

    def _played(self, card: Card, by: Seat | None) -> Play:
        play = self._play
        if play is None or self.is_complete:
            broken = why_no_play(self.is_complete)
        elif by not in (None, self.actor):
            broken = CardViolation.OUT_OF_TURN
        else:
            return play.after(card)
        raise card_refusal(card, by or self.turn, play.cards if play else (), broken, self.actor)

    def after_claim(self, *, tricks_taken: SupportsIndex) -> Table:
        """Return the table once all agree on declarer's total for the deal, which ends it.

        It raises `BridgeError` unless the play is under way and that total is within reach.
        """
        if self._play is None or self.is_complete:
            raise claim_refusal(self.is_complete)
        claimed = claimed_result(self._play, tricks_taken=tricks_taken).tricks_taken
        return _table_of(self._deal, self._vulnerability, self._auction, self._play, claimed)

    def view(self, seat: Seat) -> View:
        """Return what one seat may know."""
        play = self._play
        if play is None:
            return view_of(seat, self._vulnerability, self._auction, self._deal[seat])
        trick = play.current_trick
        is_faced = play.tricks or trick.cards  # Dummy goes down after the opening lead (Law 41).
        dummy = play.hand(play.contract.dummy) if is_faced else None
        hand = play.hand(seat)
        view = view_of(seat, self._vulnerability, self._auction, hand, dummy, play.tricks, trick)
        claimed = self._claimed_tricks
        return view if claimed is None else view.after_claim(tricks_taken=claimed)

    def __str__(self) -> str:
        return " ".join(map(str, self.moves))


def legal_moves(table: Table) -> tuple[Move, ...]:
    """Return the legal calls during the auction, the legal cards during the play, and then none.

    >>> from bridgecore import Bid, Deal, Seat, Table, Vulnerability, legal_moves
    >>> table = Table(Deal.random(), Seat.NORTH, Vulnerability.NONE, [Bid.parse("7S")])
    >>> print(*legal_moves(table))
    Pass X 7NT
    """
    check_type("table", table, Table)
    if table.is_complete:
        return ()
    return legal_cards(table.play) if table.play else legal_calls(table.auction)


def parse_move(text: str, table: Table) -> Move:
    """Read a call during the auction and a card during the play: `2D` may be either.

    At dummy's turn it also reads what declarer may say (Law 46B): a suit or a rank alone, `high`,
    `low` or `win`. It raises `ParseError` for text that is no move or leaves a choice of cards,
    and `BridgeError` for a suit that dummy may not play.

    >>> from bridgecore import Deal, Seat, Table, Vulnerability, parse_move
    >>> table = Table(Deal.random(), Seat.NORTH, Vulnerability.NONE)
    >>> parse_move("2♦", table)
    Bid(2, Strain.DIAMONDS)
    """
    check_type("table", table, Table)
    if table.play is None:
        return parse_call(text)
    return card_called_for(table.play, text) or Card.parse(text)


def table_outcome(table: Table) -> Outcome:
    """Return the result as played or claimed, with honours, or `PASSED_OUT`.

    It raises `IncompleteError` until the table is complete.

    >>> from bridgecore import PASS, Deal, Seat, Table, Vulnerability, table_outcome
    >>> table = Table(Deal.random(), Seat.NORTH, Vulnerability.NONE, [PASS] * 4)
    >>> table_outcome(table)
    PASSED_OUT
    """
    check_type("table", table, Table)
    if table.play is None:
        final_contract(table.auction)  # Raises while the auction is open.
        return PASSED_OUT
    if table.claimed_tricks is None:
        return final_result(table.play)
    return claimed_result(table.play, tricks_taken=table.claimed_tricks)


def _table_of(
    deal: Deal,
    vulnerability: Vulnerability,
    auction: Auction,
    play: Play | None,
    claimed_tricks: int | None = None,
) -> Table:
    table = object.__new__(Table)
    table._deal = deal
    table._vulnerability = vulnerability
    table._auction = auction
    table._play = play
    table._claimed_tricks = claimed_tricks
    return table
