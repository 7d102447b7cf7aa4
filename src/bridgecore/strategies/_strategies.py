"""The strategies that `bridgecore.strategies` publishes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from bridgecore._basics.calls import BIDS, CALLS, PASS, Bid, Call, Doubling
from bridgecore._basics.cards import DECK, Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import SEATS, Seat, Side, Vulnerability
from bridgecore._basics.suits import Strain
from bridgecore._rules.auction import Auction, legal_calls
from bridgecore._rules.play import Play, Position, legal_cards
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._scoring.rubber import Rubber
from bridgecore._values.contracts import PASSED_OUT, Contract
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import HAND_SIZE, Hand
from bridgecore._values.results import (
    ALL_HONOURS,
    FOUR_HONOURS,
    TRICKS_IN_A_DEAL,
    Honours,
    Outcome,
    Result,
)

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        "bridgecore.strategies needs Hypothesis: install the extra, bridgecore[hypothesis]"
    ) from error

_PlayT = TypeVar("_PlayT", Play, Position)

_SEATS = st.sampled_from(Seat)
# Places in the list of legal calls. Second place is the double or redouble, when there is one,
# and favouring the first few makes auctions long and competitive.
_CALL_CHOICES = st.integers(0, 1) | st.integers(0, 6) | st.integers(0, len(CALLS) - 1)


def cards() -> st.SearchStrategy[Card]:
    """Return a strategy for any card."""
    return st.sampled_from(DECK)


def hands() -> st.SearchStrategy[Hand]:
    """Return a strategy for hands of 0 to 13 cards, often 13."""
    sizes = st.integers(0, HAND_SIZE) | st.just(HAND_SIZE)
    return sizes.flatmap(
        lambda size: st.lists(cards(), min_size=size, max_size=size, unique=True)
    ).map(Hand)


def deals() -> st.SearchStrategy[Deal]:
    """Return a strategy for any deal. The simplest gives each seat a whole suit."""
    return st.permutations(DECK).map(
        lambda pack: Deal(*(Hand(pack[at : at + HAND_SIZE]) for at in range(0, 52, HAND_SIZE)))
    )


def layouts() -> st.SearchStrategy[Layout]:
    """Return a strategy for layouts, whose hands are of any size or unknown."""
    sizes = st.none() | st.integers(0, HAND_SIZE)
    return st.builds(_layout, st.permutations(DECK), st.tuples(sizes, sizes, sizes, sizes))


def _layout(pack: Sequence[Card], sizes: Sequence[int | None]) -> Layout:
    return Layout(
        *(None if size is None else Hand(pack[at::4][:size]) for at, size in enumerate(sizes))
    )


def calls() -> st.SearchStrategy[Call]:
    """Return a strategy for any call."""
    return st.sampled_from(CALLS)


def contracts() -> st.SearchStrategy[Contract]:
    """Return a strategy for any contract."""
    return st.builds(Contract, st.sampled_from(BIDS), _SEATS, st.sampled_from(Doubling))


def results() -> st.SearchStrategy[Result]:
    """Return a strategy for any result, with or without honours. At least half are made."""
    return _results()


@st.composite
def _results(draw: st.DrawFn) -> Result:
    contract = draw(contracts())
    made = st.integers(contract.bid.tricks_needed, TRICKS_IN_A_DEAL)
    points = [FOUR_HONOURS, ALL_HONOURS] if contract.strain.trumps else [ALL_HONOURS]
    honours = st.none() | st.builds(Honours, st.sampled_from(Side), st.sampled_from(points))
    tricks_taken = draw(made | st.integers(0, TRICKS_IN_A_DEAL))
    return Result(contract, tricks_taken=tricks_taken, honours=draw(honours))


def _check(complete: bool | None) -> None:
    check_type("complete", complete, bool, type(None))


def _completeness(complete: bool | None) -> st.SearchStrategy[bool]:
    return st.booleans() if complete is None else st.just(complete)


def auctions(complete: bool | None = None) -> st.SearchStrategy[Auction]:
    """Return a strategy for legal auctions."""
    _check(complete)
    return st.builds(
        _auction, _SEATS, st.lists(_CALL_CHOICES, max_size=60), _completeness(complete)
    )


def _auction(dealer: Seat, choices: list[int], complete: bool) -> Auction:
    auction = Auction(dealer)
    for choice in choices:
        legal = legal_calls(auction)
        following = auction.after(legal[choice % len(legal)])
        if following.is_complete:
            break
        auction = following
    while complete and not auction.is_complete:
        auction = auction.after(PASS)
    return auction


def plays(complete: bool | None = None) -> st.SearchStrategy[Play]:
    """Return a strategy for legal play of any deal in any contract."""
    _check(complete)
    return st.builds(Play, deals(), contracts()).flatmap(lambda play: _played(play, complete))


@st.composite
def _played(draw: st.DrawFn, play: _PlayT, complete: bool | None) -> _PlayT:
    left = len(SEATS) * len(play.hand(play.turn))
    is_complete = not left or draw(_completeness(complete))
    for _ in range(left if is_complete else draw(st.integers(0, left - 1))):
        legal = legal_cards(play)
        play = play.after(legal[draw(st.integers(0, HAND_SIZE - 1)) % len(legal)])
    return play


def positions(complete: bool | None = None) -> st.SearchStrategy[Position]:
    """Return a strategy for legal play of endings of any size."""
    _check(complete)
    sizes = st.integers(1 if complete is False else 0, HAND_SIZE).map(lambda size: [size] * 4)
    ending = st.builds(_layout, st.permutations(DECK), sizes)
    starts = st.builds(Position, ending, st.sampled_from(Strain), _SEATS)
    return starts.flatmap(lambda position: _played(position, complete))


def tables(complete: bool | None = None) -> st.SearchStrategy[Table]:
    """Return a strategy for tables at any point of the auction or the play."""
    _check(complete)
    return _tables(complete)


@st.composite
def _tables(draw: st.DrawFn, complete: bool | None) -> Table:
    auction = draw(auctions(True if complete else None))
    table = Table(
        draw(deals()), auction.dealer, draw(st.sampled_from(Vulnerability)), auction.calls
    )
    if table.play:
        moves = auction.calls + draw(_played(table.play, complete)).cards
    elif table.is_complete and complete is False:
        moves = auction.calls[:-1]
    else:
        return table
    return Table(table.deal, table.dealer, table.vulnerability, moves)


def views(complete: bool | None = None) -> st.SearchStrategy[View]:
    """Return a strategy for any seat's view. A complete one may have been claimed."""
    seen = st.builds(Table.view, tables(complete), _SEATS)
    return seen if complete is False else seen | _claimed_views()


@st.composite
def _claimed_views(draw: st.DrawFn) -> View:
    table = draw(tables(complete=False))
    while not table.auction.is_complete:
        table = table.after(PASS)
    if table.play:
        won = table.play.tricks_won(table.play.contract.declarer.side)
        left = TRICKS_IN_A_DEAL - len(table.play.tricks)
        table = table.after_claim(tricks_taken=won + draw(st.integers(0, left)))
    return table.view(draw(_SEATS))


def rubbers(complete: bool | None = None) -> st.SearchStrategy[Rubber]:
    """Return a strategy for rubbers. A complete one was won or abandoned."""
    _check(complete)
    return _rubbers(complete)


@st.composite
def _rubbers(draw: st.DrawFn, complete: bool | None) -> Rubber:
    rubber = Rubber(first_dealer=draw(_SEATS))
    is_complete = draw(_completeness(complete))
    outcomes: st.SearchStrategy[Outcome] = st.just(PASSED_OUT) | results()
    for outcome in draw(st.lists(outcomes, max_size=20)):
        following = rubber.after(outcome)
        if following.is_complete:
            return following if is_complete else rubber
        rubber = following
    if is_complete and not draw(st.booleans()):
        return rubber.abandon()
    while is_complete and not rubber.is_complete:
        game = Contract(Bid(3, Strain.NOTRUMP), draw(_SEATS))
        rubber = rubber.after(Result(game, tricks_taken=game.bid.tricks_needed))
    return rubber
