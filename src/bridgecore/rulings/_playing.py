"""The play of a deal in which leads out of turn and revokes may have stood."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bridgecore._rules.tricks import may_play, trick_winner, winner
from bridgecore._rules.violations import CardViolation, IllegalPlayError, reason
from bridgecore._values.card_sets import WHOLE_DECK, CardSet, card_set
from bridgecore._values.cards import Card
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore._values.seats import SEATS, Seat, seat_name
from bridgecore._values.tricks import Trick, trick_of
from bridgecore.rulings._irregularity import Irregularity


class Playing(NamedTuple):
    """The completed `tricks`, and the `trick` under way, whose leader is at first the one due.

    With `spread`, the `contract` names the new declarer, so the first trick is due from the
    defender who led to it out of turn.
    """

    contract: Contract
    deal: Deal | None
    spread: bool
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    unplayed: CardSet = WHOLE_DECK

    def turn(self) -> Seat:
        """Return whose hand plays next; after the last trick, its winner."""
        turn = self.trick.turn
        assert turn
        return turn

    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Return each card, after the seat that played it."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    def winners(self) -> list[Seat]:
        """Return who won each completed trick, which is not always who led to the next."""
        return [trick_winner(trick, self.contract.strain) for trick in self.tricks]

    def is_last_trick(self) -> bool:
        """Return whether each hand began this trick with one card."""
        return len(self.tricks) == TRICKS_IN_A_DEAL - 1

    def is_opening_lead_by_declarers_side(self, seat: Seat) -> bool:
        """Return whether a lead from this seat would be that."""
        return not self.tricks and seat.side is self.contract.declarer.side

    def check_held(self, seat: Seat, card: Card) -> None:
        """Refuse a card that the seat is known not to hold."""
        if not self.unplayed:
            raise self.refusal(seat, card, CardViolation.PLAY_OVER)
        if not card._alone & self.unplayed:
            why = "it has already been played (Law 44)"
            raise self.refusal(seat, card, CardViolation.NOT_HELD, why)
        if self.deal and card not in self.deal[seat]:
            raise self.refusal(seat, card, CardViolation.NOT_HELD)

    def after(self, seat: Seat, card: Card) -> Playing:
        """Return the play with one more card, unless that may never stand."""
        if self.unplayed and seat is not self.turn():
            self.check_may_stand_out_of_turn(seat, card)
        self.check_held(seat, card)
        leader = self.trick.leader if self.trick.cards else seat
        trick, tricks = trick_of(leader, self.trick.cards + (card,)), self.tricks
        if trick.is_complete:
            tricks += (trick,)
            trick = trick_of(winner(leader, trick.cards, self.contract.strain.trumps), ())
        return self._replace(trick=trick, tricks=tricks, unplayed=self.unplayed - card._alone)

    def check_may_stand_out_of_turn(self, seat: Seat, card: Card) -> None:
        """Refuse a card out of turn, unless it is a lead that can be accepted."""
        if self.trick.cards:
            why = "only a lead can stand out of turn (Law 44)"
        elif self.spread and not self.tricks:
            why = "only that player's lead lets declarer spread the hand (Law 54A)"
        elif self.is_opening_lead_by_declarers_side(seat):
            why = "an opening lead by declarer's side cannot stand (Law 54E)"
        elif self.is_last_trick():
            why = "a lead out of turn to the last trick cannot stand (Law 53A)"
        else:
            return
        why = f"it is {seat_name(self.turn())}'s turn, and {why}"
        raise self.refusal(seat, card, CardViolation.OUT_OF_TURN, why)

    def refusal(
        self, seat: Seat, card: Card, broken: CardViolation, why: str | None = None
    ) -> IllegalPlayError:
        """Return the error for a card that cannot be the next."""
        return IllegalPlayError(card, seat, len(self.plays()), broken, why or reason(broken))

    def leads_out_of_turn(self) -> Iterator[Irregularity]:
        """Yield each lead by a hand that had not won the trick before."""
        # Spreading the hand follows a lead out of turn, and does not make it any less of one.
        leader = self.contract.opening_leader
        due = [leader.partner if self.spread else leader, *self.winners()]
        for number, trick in enumerate((*self.tricks, self.trick)):
            if trick.cards and trick.leader is not due[number]:
                lead = trick.cards[0]
                yield Irregularity(trick.leader, lead, 4 * number, CardViolation.OUT_OF_TURN)

    def revokes(self) -> Iterator[Irregularity]:
        """Yield each revoke. With no deal, a hand is known to have held only what it played."""
        plays = self.plays()
        cards = [card for _, card in plays]
        held = {
            seat: card_set(self.deal[seat] if self.deal else (c for by, c in plays if by is seat))
            for seat in SEATS
        }
        for index, (seat, card) in enumerate(plays):
            if not card._alone & may_play(held[seat], cards[index - index % 4 : index]):
                yield Irregularity(seat, card, index, CardViolation.REVOKE)
            held[seat] -= card._alone


def start_playing(contract: Contract, deal: Deal | None, *, spread: bool = False) -> Playing:
    """Return the play of the contract that was bid, before the opening lead."""
    if spread:
        contract = Contract(contract.bid, contract.dummy, contract.doubling)
    return Playing(contract, deal, spread, Trick(contract.opening_leader))
