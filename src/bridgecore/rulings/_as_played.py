"""A deal as it really went."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from bridgecore._errors import BridgeError
from bridgecore._rules.moves import Move, check_move, no_play
from bridgecore._rules.violations import IllegalPlayError, reason
from bridgecore._values.bases import Rebuildable
from bridgecore._values.cards import Card
from bridgecore._values.checks import check_type, each_of, wrong_type
from bridgecore._values.contracts import Contract, PassedOut
from bridgecore._values.deals import Deal
from bridgecore._values.seats import Seat, Side
from bridgecore._values.tricks import Trick
from bridgecore.rulings._calling import Calling
from bridgecore.rulings._irregularity import Irregularity
from bridgecore.rulings._playing import Playing, start_playing

# A legal auction has at most 319 calls, but insufficient bids could go on for ever.
_MOST_CALLS: Final = 1000


@final
class AsPlayed(Rebuildable):
    """A deal's calls and cards, as (seat, move) pairs, with the irregularities that stood.

    An insufficient bid, a call or lead out of turn and a revoke may stand. Without the `deal`, a
    revoke shows only once that hand plays the suit. With `spread`, declarer and dummy changed
    places after an opening lead out of turn (Law 54A). It raises what `after` does.

    >>> from bridgecore import Seat, parse_call
    >>> from bridgecore.rulings import AsPlayed
    >>> played = AsPlayed(Seat.NORTH).after(parse_call("1S")).after(parse_call("1C"))
    >>> print(*played.irregularities)
    call 2, 1C by East: insufficient bid (Law 18)
    """

    __slots__ = ("_calling", "_deal", "_playing", "_spread")
    __match_args__ = ("dealer", "moves")
    _keywords = ("deal", "spread")
    _calling: Calling
    _playing: Playing | None
    _deal: Deal | None
    _spread: bool

    def __new__(
        cls,
        dealer: Seat,
        moves: Iterable[tuple[Seat, Move]] = (),
        *,
        deal: Deal | None = None,
        spread: bool = False,
    ) -> AsPlayed:
        """Return the deal after these moves, or raise at the first that may never stand."""
        check_type("dealer", dealer, Seat)
        check_type("deal", deal, Deal, type(None))
        check_type("spread", spread, bool)
        played = _as_played_of(Calling(dealer), None, deal, spread)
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
        return self._deal

    @property
    def spread(self) -> bool:
        """Whether declarer and dummy changed places."""
        return self._spread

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
            playing = playing_for(self, seat, move).after(seat, move)
        else:
            calling = calling.after(seat or calling.turn(), move)
            if len(calling.turns) > _MOST_CALLS:
                raise BridgeError(f"an auction as played has at most {_MOST_CALLS:,} calls")
            if isinstance(contract := calling.contract(), Contract):
                playing = start_playing(contract, self._deal, spread=self._spread)
        return _as_played_of(calling, playing, self._deal, self._spread)

    def __str__(self) -> str:
        return " ".join(f"{seat}:{move}" for seat, move in self.moves)


def _as_played_of(
    calling: Calling, playing: Playing | None, deal: Deal | None, spread: bool
) -> AsPlayed:
    played = object.__new__(AsPlayed)
    played._calling = calling
    played._playing = playing
    played._deal = deal
    played._spread = spread
    return played


def playing_for(played: AsPlayed, seat: Seat, card: Card) -> Playing:
    """Return the play that a card would join, or raise `IllegalPlayError` if there is none."""
    if played._playing:
        return played._playing
    broken = no_play(played.is_complete)
    raise IllegalPlayError(card, seat, 0, broken, reason(broken))
