"""bridgecore's values as OpenSpiel's actions."""

import pyspiel

from bridgecore import (
    BIDS,
    DOUBLE,
    PASS,
    PASSED_OUT,
    REDOUBLE,
    Card,
    Contract,
    Deal,
    PassedOut,
    Rank,
    Seat,
    Suit,
    Vulnerability,
)

SEATS = list(Seat)
MOVES = [Card(suit, rank) for rank in Rank for suit in Suit] + [PASS, DOUBLE, REDOUBLE, *BIDS]
ACTION = {move: action for action, move in enumerate(MOVES)}

# Keyed by whether North-South, and East-West, are vulnerable. North always deals.
GAMES = {
    (dealers, others): pyspiel.load_game(
        "bridge",
        {"use_double_dummy_result": False, "dealer_vul": dealers, "non_dealer_vul": others},
    )
    for dealers in (False, True)
    for others in (False, True)
}


def from_dealer(dealer: Seat) -> list[Seat]:
    """Return our seats in the order of OpenSpiel's players, whose first always deals."""
    return [dealer, dealer.left, dealer.partner, dealer.right]


def dealt_state(deal: Deal, dealer: Seat, vulnerability: Vulnerability) -> pyspiel.State:
    """Return OpenSpiel's state before the first call."""
    game = GAMES[dealer.side in vulnerability, dealer.side.opponents in vulnerability]
    state = game.new_initial_state()
    for cards in zip(*(deal[seat] for seat in from_dealer(dealer)), strict=True):
        for card in cards:
            state.apply_action(ACTION[card])
    return state


def contract_text(contract: Contract | PassedOut, dealer: Seat) -> str:
    """Return a contract in OpenSpiel's words, in which the dealer is North."""
    if contract is PASSED_OUT:
        return "Passed Out"
    declarer = SEATS[from_dealer(dealer).index(contract.declarer)]
    return f"{str(contract.bid)[:2]}{contract.doubling} {declarer}"
