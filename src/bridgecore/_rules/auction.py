"""The auction, and the contract that comes of it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import cycle
from typing import TYPE_CHECKING, Final, final

from bridgecore._basics.bases import HasPicture, Rebuildable
from bridgecore._basics.calls import CALL_WORDS, PASS, Bid, Call, check_call
from bridgecore._basics.checks import check_type, each_of
from bridgecore._basics.seats import CLOCKWISE_FROM, Seat, seat_after, seat_name
from bridgecore._basics.words import AUCTION_LIMIT, quoted
from bridgecore._errors import BridgeError, IncompleteError, ParseError
from bridgecore._rules.bidding import OPENING, Stage, violation
from bridgecore._rules.violations import CallViolation, place_of, reason
from bridgecore._values.contracts import CONTRACTS, PASSED_OUT, Contract, PassedOut

if TYPE_CHECKING:
    from bridgecore._notation.auctions import WrittenAuction
    from bridgecore._notation.calls import WrittenCall

_new: Final = object.__new__
_CALL_SPELT: Final = CALL_WORDS.__getitem__


@final
class Auction(Rebuildable, HasPicture):
    """The calls made so far, from the dealer clockwise. All of them are legal."""

    __slots__ = ("_calls", "_dealer", "_stage")
    __match_args__ = ("dealer", "calls")
    _dealer: Seat
    _calls: tuple[Call, ...]
    _stage: Stage

    def __new__(cls, dealer: Seat, calls: Iterable[Call] = ()) -> Auction:
        """Return the auction of these calls, or raise `IllegalCallError` at the first illegal."""
        check_type("dealer", dealer, Seat)
        return _auction_of(dealer, each_of("calls", calls, "Auction.parse"))

    @property
    def dealer(self) -> Seat:
        """Who called first."""
        return self._dealer

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls, in order."""
        return self._calls

    @property
    def turns(self) -> tuple[tuple[Seat, Call], ...]:
        """Each call, after the seat that made it."""
        return tuple(zip(cycle(CLOCKWISE_FROM[self._dealer]), self._calls))

    @property
    def turn(self) -> Seat:
        """Who calls next, or would if the auction were open."""
        return seat_after(self._dealer, len(self._calls))

    @property
    def is_complete(self) -> bool:
        """Whether three passes have followed a bid, or four have passed the deal out."""
        return self._stage.is_over

    def after(self, call: Call) -> Auction:
        """Return the auction with one more call, or raise `IllegalCallError`."""
        auction = _new(Auction)
        try:
            auction._stage = self._stage.after[call]
        except (KeyError, TypeError):
            raise _refusal(self, call) from None
        auction._dealer = self._dealer
        auction._calls = self._calls + (call,)
        return auction

    def __str__(self) -> str:
        return " ".join(map(str, self._calls))

    def __repr__(self) -> str:
        return f"Auction.parse({str(self)!r}, dealer={self._dealer!r})"

    @staticmethod
    def parse(text: str, *, dealer: Seat | None = None, uncontested: bool = False) -> Auction:
        """Read and check an auction: `pass 1H X 3H AP`, `1♥ - (1♠) - X`, or a grid under seats.

        `dealer` is needed unless the text names one. With `uncontested`, the text has only the
        calls of the dealer's side: `1NT-2C-2H-4H`. It raises `ParseError` if the text is unreadable
        or ambiguous, and `IllegalCallError` at the first illegal call. Each has the fault's `span`.

        >>> from bridgecore import Auction
        >>> Auction.parse("West  East\\n1NT   3NT")
        Auction.parse('1NT Pass 3NT Pass', dealer=Seat.WEST)
        """
        is_plain = type(text) is str and uncontested is False
        if is_plain and type(dealer) is Seat and len(text) <= AUCTION_LIMIT:
            try:  # Nearly all text is one line of calls, which needs no more than this.
                return _auction_of(dealer, map(_CALL_SPELT, text.strip().split(" ")))
            except IllegalCallError as error:
                error.span = _span_of_word(text, error.index)
                raise
            except KeyError:
                pass
        return _printed_auction(text, dealer, uncontested)


def legal_calls(auction: Auction) -> tuple[Call, ...]:
    """Return the legal calls: pass, any double or redouble, and the bids from the lowest.

    >>> from bridgecore import Auction, Seat, legal_calls
    >>> print(*legal_calls(Auction.parse("7H X", dealer=Seat.NORTH)))
    Pass XX 7S 7NT
    """
    if type(auction) is not Auction:
        check_type("auction", auction, Auction)
    return auction._stage.legal_calls


def call_violation(auction: Auction, call: Call) -> CallViolation | None:
    """Return why the player on turn may not make the call, or `None` if it is legal.

    >>> from bridgecore import DOUBLE, Auction, Seat, call_violation
    >>> call_violation(Auction.parse("1S pass", dealer=Seat.NORTH), DOUBLE)
    CallViolation.OWN_SIDES_BID
    """
    check_type("auction", auction, Auction)
    check_call(call)
    return violation(auction._stage, call)


def final_contract(auction: Auction) -> Contract | PassedOut:
    """Return the contract, or `PASSED_OUT`. It raises `IncompleteError` on an open auction.

    >>> from bridgecore import Auction, Seat, final_contract
    >>> print(final_contract(Auction.parse("1S pass 4S all pass", dealer=Seat.NORTH)))
    4S by N
    """
    if type(auction) is not Auction:
        check_type("auction", auction, Auction)
    if not auction._stage.is_over:
        raise IncompleteError(f"the auction is not over: it is {seat_name(auction.turn)}'s turn")
    return standing_contract(auction) or PASSED_OUT


def standing_contract(auction: Auction) -> Contract | None:
    """Return what the contract would be if all passed now, or `None` if nobody has bid.

    Declarer is the player who first bid its strain for the side that bid last.

    >>> from bridgecore import Auction, Seat, standing_contract
    >>> print(standing_contract(Auction.parse("1S pass 2S X", dealer=Seat.NORTH)))
    2SX by N
    """
    if type(auction) is not Auction:
        check_type("auction", auction, Auction)
    stage = auction._stage
    return stage.bid and CONTRACTS[stage.bid, stage.doubling][_fast_declarer(auction, stage.bid)]


def _fast_declarer(auction: Auction, last_bid: Bid) -> Seat:
    """Return `declarer(auction.turns)` faster. The tests hold the two together."""
    calls = auction._calls
    at = len(calls) - auction._stage.passes - 1
    while calls[at] is not last_bid:
        at -= 1
    at %= 2  # Back to that side's first turn: partners call at every other one.
    while type(call := calls[at]) is not Bid or call.strain is not last_bid.strain:
        at += 2
    return CLOCKWISE_FROM[auction._dealer][at % 4]


def called_by(auction: Auction, call: Call, seat: Seat) -> Auction:
    """Return the auction after a call by a named seat, whose turn it must be (Law 17)."""
    if seat is auction.turn:
        return auction.after(call)
    broken = CallViolation.AUCTION_OVER if auction.is_complete else CallViolation.OUT_OF_TURN
    raise IllegalCallError(auction, call, seat, broken)


class IllegalCallError(BridgeError):
    """A `call` by `seat` that the `auction`, as it stood before the call, does not allow.

    `index` counts calls from 0, `violation` says why, and `law` is the number of the Law. An
    `Auction` is always legal, so after an irregularity that stood, `auction` ends before that.
    From `Auction.parse`, `span` is the call's start and end in the text.
    """

    __module__ = "bridgecore"
    span: tuple[int, int] | None = None

    def __init__(
        self,
        auction: Auction,
        call: Call,
        seat: Seat,
        violation: CallViolation,
        index: int | None = None,
        why: str | None = None,
    ) -> None:
        self.auction = auction
        self.call = call
        self.seat = seat
        self.violation = violation
        self.index = len(auction.calls) if index is None else index
        self.law = violation.law
        self._why = why or reason(violation, turn=seat_name(auction.turn), bid=auction._stage.bid)
        super().__init__(f"{place_of(call, seat, self.index)}: {self._why}")

    def __reduce__(self) -> tuple[object, ...]:
        details = self.auction, self.call, self.seat, self.violation, self.index, self._why
        return type(self), details, {"span": self.span}


def _auction_of(dealer: Seat, calls: Iterable[Call]) -> Auction:
    stage = OPENING
    made: list[Call] = []
    for call in calls:
        try:
            stage = stage.after[call]
        except (KeyError, TypeError):
            raise _refusal(_auction_of(dealer, made), call) from None
        made.append(call)
    auction = _new(Auction)
    auction._dealer = dealer
    auction._calls = tuple(made)
    auction._stage = stage
    return auction


def _refusal(auction: Auction, call: Call) -> IllegalCallError:
    broken = call_violation(auction, call)
    assert broken
    return IllegalCallError(auction, call, auction.turn, broken)


def _span_of_word(text: str, index: int) -> tuple[int, int]:
    rest = text.lstrip().split(" ", index)[index]
    start = len(text) - len(rest)
    return start, start + len(rest.partition(" ")[0].rstrip())


def _printed_auction(text: str, dealer: Seat | None, uncontested: bool) -> Auction:
    from bridgecore._notation.auctions import read_auction  # Most programs never need it.

    check_type("dealer", dealer, Seat, type(None))
    check_type("uncontested", uncontested, bool)
    written = read_auction(text, dealer, uncontested=uncontested)
    if written.first_caller is None:
        advice = "pass dealer=, or begin with a line such as 'Dealer North'"
        raise ParseError(f"{quoted(text)} does not say who dealt: {advice}", text)
    return auction_as_written(written, written.first_caller)


def auction_as_written(written: WrittenAuction, dealer: Seat) -> Auction:
    """Return the auction of the calls that were written, and of the passes that they imply."""
    auction = Auction(dealer)
    for call in written.calls:
        try:
            auction = _after_written(auction, call)
        except IllegalCallError as error:
            error.span = call.word.span
            raise
        if written.is_uncontested and not auction.is_complete:
            auction = auction.after(PASS)
    return auction


def _after_written(auction: Auction, written: WrittenCall) -> Auction:
    if written.word.text == "END" and auction.is_complete:
        return auction
    if written.is_after_unwritten_pass and not auction.is_complete:
        auction = auction.after(PASS)
    auction = called_by(auction, written.call, written.seat or auction.turn)
    while written.is_all_pass and not auction.is_complete:
        auction = auction.after(PASS)
    return auction
