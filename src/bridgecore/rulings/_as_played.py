"""A deal as it really went: what may stand after an irregularity, and what never does.

`AsPlayed` is a `Calling` and then a `Playing`. Both judge each move by the core's own rules, and
then let stand what the Laws allow to be accepted.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, final

import attrs

from bridgecore._basics.bases import Printable, Rebuildable
from bridgecore._basics.calls import Bid, Call
from bridgecore._basics.card_sets import WHOLE_DECK, CardSet, card_set, cards_in
from bridgecore._basics.cards import DECK, Card, distinct_cards
from bridgecore._basics.checks import check_type, each_of, wrong_type
from bridgecore._basics.seats import SEATS, Seat, Side, seat_name
from bridgecore._errors import BridgeError
from bridgecore._rules.auction import Auction, IllegalCallError
from bridgecore._rules.bidding import OPENING, Stage, advance, declarer, violation
from bridgecore._rules.moves import Move, check_move, why_no_play
from bridgecore._rules.tricks import fast_winner, may_play, trick_winner
from bridgecore._rules.violations import (
    CallViolation,
    CardViolation,
    IllegalPlayError,
    place_of,
    reason,
)
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.deals import Deal
from bridgecore._values.results import TRICKS_IN_A_DEAL
from bridgecore._values.tricks import Trick, trick_of

# A legal auction has at most 319 calls, but insufficient bids could go on for ever.
_MOST_CALLS: Final = 1000


@final
@attrs.frozen
class Irregularity(Printable):
    """A `move` by `seat` that stood in spite of a `violation`.

    `index` counts from 0: the calls if it is a call, and the cards if it is a card.
    """

    seat: Seat
    move: Move
    index: int
    violation: CallViolation | CardViolation

    @property
    def law(self) -> int:
        """The number of the Law that was broken."""
        return self.violation.law

    def __str__(self) -> str:
        return f"{place_of(self.move, self.seat, self.index)}: {self.violation} (Law {self.law})"


@final
class AsPlayed(Rebuildable):
    """A deal's calls and cards, as (seat, move) pairs, with the irregularities that stood.

    An insufficient bid, a call or lead out of turn and a revoke may stand. Without the `deal`, a
    revoke shows once that hand plays the suit, or if its card is one of the `known_revokes`. With
    `spread`, declarer and dummy changed places after an opening lead out of turn (Law 54A). It
    raises what `after` does.

    >>> from bridgecore import Seat, parse_call
    >>> from bridgecore.rulings import AsPlayed
    >>> played = AsPlayed(Seat.NORTH).after(parse_call("1S")).after(parse_call("1C"))
    >>> print(*played.irregularities)
    call 2, 1C by East: insufficient bid (Law 18)
    """

    __slots__ = ("_calling", "_known", "_playing")
    __match_args__ = ("dealer", "moves")
    _keywords = ("deal", "spread", "known_revokes")
    _calling: Calling
    _playing: Playing | None
    _known: Known

    def __new__(
        cls,
        dealer: Seat,
        moves: Iterable[tuple[Seat, Move]] = (),
        *,
        deal: Deal | None = None,
        spread: bool = False,
        known_revokes: Iterable[Card] = (),
    ) -> AsPlayed:
        """Return the deal after these moves, or raise at the first that may never stand."""
        check_type("dealer", dealer, Seat)
        check_type("deal", deal, Deal, type(None))
        check_type("spread", spread, bool)
        revokes = distinct_cards(known_revokes, len(DECK), "known_revokes")
        played = _as_played_of(Calling(dealer), None, Known(deal, spread, card_set(revokes)))
        for pair in each_of("moves", moves):
            match pair:
                case (seat, move):
                    check_type("seat", seat, Seat)
                    played = played.after(move, seat=seat)
                case _:
                    raise wrong_type("each of moves", "a (seat, move) pair", pair)
        return played

    @property
    def dealer(self) -> Seat:
        """Who was to call first."""
        return self._calling.dealer

    @property
    def moves(self) -> tuple[tuple[Seat, Move], ...]:
        """The calls and then the cards, each after its seat."""
        return self._calling.turns + (self._playing.plays() if self._playing else ())

    @property
    def deal(self) -> Deal | None:
        """The hands as they were dealt, if they are known."""
        return self._known.deal

    @property
    def spread(self) -> bool:
        """Whether declarer and dummy changed places."""
        return self._known.spread

    @property
    def known_revokes(self) -> tuple[Card, ...]:
        """The cards that are taken for revokes if they do not follow suit, for want of the deal."""
        return cards_in(self._known.revokes)

    @property
    def turn(self) -> Seat:
        """Whose hand is next."""
        return (self._playing or self._calling).turn()

    @property
    def is_complete(self) -> bool:
        """Whether the deal has been played to the end, or passed out."""
        return not self._playing.unplayed if self._playing else self._calling.stage.is_over

    @property
    def contract(self) -> Contract | PassedOut | None:
        """The contract, which goes by the last bid, or `None` while the auction is open."""
        return self._playing.contract if self._playing else self._calling.contract()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The completed tricks."""
        return self._playing.tricks if self._playing else ()

    @property
    def irregularities(self) -> tuple[Irregularity, ...]:
        """What stood though it broke the Laws, in the order in which it was done."""
        if not (playing := self._playing):
            return self._calling.irregularities
        cards = sorted([*playing.leads_out_of_turn(), *playing.revokes()], key=lambda it: it.index)
        return self._calling.irregularities + tuple(cards)

    def tricks_won(self, side: Side) -> int:
        """Return how many of the completed tricks a side has won, before any is transferred."""
        check_type("side", side, Side)
        return sum(seat.side is side for seat in self._playing.winners()) if self._playing else 0

    def after(self, move: Move, *, seat: Seat | None = None) -> AsPlayed:
        """Return the deal after a call or a card from `seat`, by default the seat on turn.

        It raises `IllegalCallError` or `IllegalPlayError` if the move may never stand, and
        `BridgeError` after 1,000 calls.
        """
        check_move(move)
        check_type("seat", seat, Seat, type(None))
        calling, playing = self._calling, None
        if isinstance(move, Card):
            seat = seat or self.turn
            playing = self._playing_for(seat, move).after(seat, move)
        else:
            calling = calling.after(seat or calling.turn(), move)
            if len(calling.turns) > _MOST_CALLS:
                raise BridgeError(f"an auction as played has at most {_MOST_CALLS:,} calls")
            if isinstance(contract := calling.contract(), Contract):
                playing = Playing.start(contract, self._known)
        return _as_played_of(calling, playing, self._known)

    def _playing_for(self, seat: Seat, card: Card) -> Playing:
        """Return the play that a card would join, or raise `IllegalPlayError` if there is none."""
        if self._playing:
            return self._playing
        broken = why_no_play(self.is_complete)
        raise IllegalPlayError(card, seat, 0, broken, reason(broken))

    def __str__(self) -> str:
        return " ".join(f"{seat}:{move}" for seat, move in self.moves)


def _as_played_of(calling: Calling, playing: Playing | None, known: Known) -> AsPlayed:
    played = object.__new__(AsPlayed)
    played._calling = calling
    played._playing = playing
    played._known = known
    return played


class Known(NamedTuple):
    """What is known of a deal apart from its moves."""

    deal: Deal | None
    spread: bool = False
    revokes: CardSet = 0


class Calling(NamedTuple):
    """The calls that stood, each after its seat. `bidders` is the side that bid last."""

    dealer: Seat
    turns: tuple[tuple[Seat, Call], ...] = ()
    stage: Stage = OPENING
    bidders: Side | None = None
    irregularities: tuple[Irregularity, ...] = ()

    def turn(self) -> Seat:
        """Return who calls next: the turn goes on from whoever called last (Law 29A)."""
        return self.turns[-1][0].left if self.turns else self.dealer

    def contract(self) -> Contract | PassedOut | None:
        """Return what the auction came to, or `None` while it is open."""
        if not self.stage.is_over:
            return None
        if self.stage.bid is None:
            return PASSED_OUT
        return Contract(self.stage.bid, declarer(self.turns), self.stage.doubling)

    def violation(self, seat: Seat, call: Call) -> CallViolation | None:
        """Return why a seat could not make the call even in its turn, if there is a reason."""
        stage = self.stage
        is_own_sides_bid = seat.side is self.bidders
        return violation(Stage(stage.bid, stage.doubling, stage.passes, is_own_sides_bid), call)

    def false_ending(self, seat: Seat, call: Call) -> str | None:
        """Say what a pass does, if it is the last of three and one of them skipped a player."""
        if Stage(*advance(self.stage, call)).is_over:
            callers = [caller for caller, _ in self.turns] + [seat]
            for index in range(len(callers) - 3, len(callers)):
                due = callers[index - 1].left
                if callers[index] is not due:
                    return (
                        f"does not end the auction: {seat_name(due)} was skipped, so the passes"
                        f" from call {index + 1} on are cancelled, and it is {seat_name(due)}'s"
                        " turn"
                    )
        return None

    def after(self, seat: Seat, call: Call) -> Calling:
        """Return the auction with one more call, unless that may never stand."""
        broken = self.violation(seat, call)
        if broken and broken is not CallViolation.INSUFFICIENT_BID:
            raise self._refusal(seat, call, broken, reason(broken, bid=self.stage.bid))
        if does_not_end := self.false_ending(seat, call):
            why = f"this pass {does_not_end} (Law 17D3)"
            raise self._refusal(seat, call, CallViolation.OUT_OF_TURN, why)
        index = len(self.turns)
        out_of_turn = None if seat is self.turn() else CallViolation.OUT_OF_TURN
        stood = (Irregularity(seat, call, index, each) for each in (out_of_turn, broken) if each)
        return Calling(
            self.dealer,
            self.turns + ((seat, call),),
            Stage(*advance(self.stage, call)),
            seat.side if isinstance(call, Bid) else self.bidders,
            self.irregularities + tuple(stood),
        )

    def before_the_last(self) -> Calling:
        """Return the auction as it was before its last call."""
        calling = Calling(self.dealer)
        for seat, call in self.turns[:-1]:
            calling = calling.after(seat, call)
        return calling

    def _refusal(self, seat: Seat, call: Call, broken: CallViolation, why: str) -> IllegalCallError:
        legal = self.turns[: self.irregularities[0].index] if self.irregularities else self.turns
        auction = Auction(self.dealer, [call for _, call in legal])
        return IllegalCallError(auction, call, seat, broken, len(self.turns), why)


class Playing(NamedTuple):
    """The completed `tricks`, and the `trick` under way, whose leader is at first the one due.

    If the hand was spread, the `contract` names the new declarer, so the first trick is due from
    the defender who led to it out of turn.
    """

    contract: Contract
    known: Known
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    unplayed: CardSet = WHOLE_DECK

    @classmethod
    def start(cls, contract: Contract, known: Known) -> Playing:
        """Return the play of the contract that was bid, before the opening lead."""
        if known.spread:
            contract = Contract(contract.bid, contract.dummy, contract.doubling)
        return cls(contract, known, Trick(contract.opening_leader))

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
        if not card._bit & self.unplayed:
            why = "it has already been played (Law 44)"
            raise self.refusal(seat, card, CardViolation.NOT_HELD, why)
        if self.known.deal and card not in self.known.deal[seat]:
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
            trick = trick_of(fast_winner(leader, trick.cards, self.contract.strain.trumps), ())
        return self._replace(trick=trick, tricks=tricks, unplayed=self.unplayed - card._bit)

    def check_may_stand_out_of_turn(self, seat: Seat, card: Card) -> None:
        """Refuse a card out of turn, unless it is a lead that can be accepted."""
        if self.trick.cards:
            why = "only a lead can stand out of turn (Law 44)"
        elif self.known.spread and not self.tricks:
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
        due = [leader.partner if self.known.spread else leader, *self.winners()]
        for number, trick in enumerate((*self.tricks, self.trick)):
            if trick.cards and trick.leader is not due[number]:
                lead = trick.cards[0]
                yield Irregularity(trick.leader, lead, 4 * number, CardViolation.OUT_OF_TURN)

    def cards_of(self, seat: Seat) -> CardSet:
        """Return the cards that a seat was dealt or, with no deal, those that it has played."""
        deal = self.known.deal
        return card_set(deal[seat] if deal else (card for by, card in self.plays() if by is seat))

    def revokes(self) -> Iterator[Irregularity]:
        """Yield each card of another suit from a hand that is known to have held the suit led."""
        plays = self.plays()
        cards = [card for _, card in plays]
        held = {seat: self.cards_of(seat) for seat in SEATS}
        on_trust = 0 if self.known.deal else self.known.revokes
        for index, (seat, card) in enumerate(plays):
            hand = WHOLE_DECK if card._bit & on_trust else held[seat]
            if not card._bit & may_play(hand, cards[index - index % 4 : index]):
                yield Irregularity(seat, card, index, CardViolation.REVOKE)
            held[seat] -= card._bit
