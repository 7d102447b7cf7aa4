"""One deal from the first call to the last card, and who may act."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias, final

from bridgecore._rules.auction import Auction, called_by, final_contract, legal_calls
from bridgecore._rules.play import Play, actor, designated_card, legal_cards, refusal
from bridgecore._rules.results import final_result
from bridgecore._rules.view import View
from bridgecore._rules.violations import CardViolation, IllegalPlayError, reason
from bridgecore._values.bases import Rebuildable
from bridgecore._values.calls import CALL_TYPES, Call, parse_call
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore._values.deals import Deal
from bridgecore._values.notation import pattern, tidy
from bridgecore._values.results import Outcome
from bridgecore._values.seats import Seat, Vulnerability
from bridgecore._values.suits import SUIT_WORDS

Move: TypeAlias = Call | Card
"""A call or a card."""

_A_LOW: Final = pattern("^(?:A )?(?:LOW|SMALL) ")


@final
class Table(Rebuildable):
    """A deal, and every call and card so far. It knows all four hands: give players a `view`."""

    __slots__ = ("_auction", "_deal", "_play", "_vulnerability")
    __match_args__ = ("deal", "dealer", "vulnerability", "moves")
    _deal: Deal
    _vulnerability: Vulnerability
    _auction: Auction
    _play: Play | None

    def __new__(
        cls, deal: Deal, dealer: Seat, vulnerability: Vulnerability, moves: Iterable[Move] = ()
    ) -> Table:
        """Return the table after these moves, or raise at the first illegal one."""
        check_type("deal", deal, Deal)
        check_type("vulnerability", vulnerability, Vulnerability)
        table = _table_of(deal, vulnerability, Auction(dealer), None)
        for move in moves:
            table = table.after(move)
        return table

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
    def auction(self) -> Auction:
        """The auction so far."""
        return self._auction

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
        return actor(self._play) if self._play else self._auction.turn

    @property
    def is_complete(self) -> bool:
        """Whether the deal has been played to the end, or passed out."""
        return (self._play or self._auction).is_complete

    def after(self, move: Move, *, by: Seat | None = None) -> Table:
        """Return the table after a call or a card. If `by` is given, it must be the `actor`.

        It raises `IllegalCallError` or `IllegalPlayError`.
        """
        check_type("a move", move, Card, *CALL_TYPES)
        check_type("by", by, Seat, type(None))
        if isinstance(move, Card):
            return _table_of(self._deal, self._vulnerability, self._auction, self._played(move, by))
        auction = called_by(self._auction, move, by or self._auction.turn)
        contract = final_contract(auction) if auction.is_complete else None
        play = Play(self._deal, contract) if isinstance(contract, Contract) else None
        return _table_of(self._deal, self._vulnerability, auction, play)

    def _played(self, card: Card, by: Seat | None) -> Play:
        play = self._play
        if play is None:
            broken = CardViolation.PLAY_OVER if self.is_complete else CardViolation.AUCTION_OPEN
            raise IllegalPlayError(card, by or self.turn, 0, broken, reason(broken))
        if by is not None and by is not actor(play):
            broken = CardViolation.PLAY_OVER if self.is_complete else CardViolation.OUT_OF_TURN
            raise refusal(play, card, by, broken)
        return play.after(card)

    def view(self, seat: Seat) -> View:
        """Return what one seat may know."""
        auction, play, acting = self._auction, self._play, self.actor
        current_trick = play.current_trick if play else None
        dummy_hand = None
        if play and current_trick and (play.tricks or current_trick.cards):
            dummy_hand = play.hand(play.contract.dummy)  # Faced after the opening lead (Law 41).
        return View(
            seat=seat,
            vulnerability=self._vulnerability,
            auction=auction,
            contract=final_contract(auction) if auction.is_complete else None,
            turn=self.turn,
            actor=acting,
            is_complete=self.is_complete,
            hand=play.hand(seat) if play else self._deal[seat],
            dummy_hand=dummy_hand,
            tricks=play.tricks if play else (),
            current_trick=current_trick,
            legal_calls=legal_calls(auction) if seat is acting else (),
            legal_cards=legal_cards(play) if play and seat is acting else (),
        )

    def __str__(self) -> str:
        return " ".join(map(str, self.moves))


def _table_of(
    deal: Deal, vulnerability: Vulnerability, auction: Auction, play: Play | None
) -> Table:
    table = object.__new__(Table)
    table._deal = deal
    table._vulnerability = vulnerability
    table._auction = auction
    table._play = play
    return table


def legal_moves(table: Table) -> tuple[Move, ...]:
    """Return the legal calls during the auction, and the legal cards during the play."""
    return legal_cards(table.play) if table.play else legal_calls(table.auction)


def parse_move(text: str, table: Table) -> Move:
    """Read a call during the auction and a card during the play: `2D` may be either.

    At dummy's turn a suit alone, such as `spade`, is dummy's lowest card of it.
    """
    if table.play is None:
        return parse_call(text)
    suit = SUIT_WORDS.get(_A_LOW.sub("", tidy(text, "a card")))
    return designated_card(table.play, suit) if suit else Card.parse(text)


def table_outcome(table: Table) -> Outcome:
    """Return the result, with honours, or `PASSED_OUT`. It raises `IncompleteError` before then."""
    if table.play:
        return final_result(table.play)
    final_contract(table.auction)  # Raises while the auction is open.
    return PASSED_OUT
