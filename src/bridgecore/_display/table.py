"""Pictures of a deal under way: from an ending, from above the table, or from one seat."""

from typing import TypeAlias

from bridgecore._basics.seats import SEATS, Side, seat_name
from bridgecore._display.calls import auction_picture, contract_label, tricks_label
from bridgecore._display.grid import Grid
from bridgecore._display.hands import dummy_picture, holding_labels, layout_picture, trick_picture
from bridgecore._rules.play import Play, Position
from bridgecore._rules.table import Table
from bridgecore._rules.view import View
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Layout

_Facts: TypeAlias = list[tuple[str, str]]


def _tricks_won(state: Position | Play | View) -> _Facts:
    return [("Tricks", ", ".join(f"{side} {state.tricks_won(side)}" for side in Side))]


def _turn(state: Position | Play | View) -> _Facts:
    return [] if state.is_complete else [("Turn", seat_name(state.turn))]


def _progress(state: Play | View, claimed: int | None = None) -> _Facts:
    contract = state.contract
    facts = [("Contract", contract_label(contract))] if contract else []
    if isinstance(contract, Contract):
        facts += _tricks_won(state)
        if claimed is not None:
            facts.append(("Claimed", tricks_label(contract, claimed)))
        elif state.is_complete:
            won = state.tricks_won(contract.declarer.side)
            facts.append(("Result", tricks_label(contract, won)))
    return facts + _turn(state)


def _latest_trick(state: Position | Play | View) -> list[Grid]:
    if state.current_trick and state.current_trick.cards:
        return [trick_picture(state.current_trick, "This trick")]
    return [trick_picture(trick, "Last trick") for trick in state.tricks[-1:]]


def _hands(play: Position | Play) -> Grid:
    """Return the cards left or, when there are none, the hands as they began."""
    if play.is_complete:
        return layout_picture(play.deal.layout if isinstance(play, Play) else play.layout)
    return layout_picture(Layout(*map(play.hand, SEATS)))


def _view_facts(view: View) -> Grid:
    return Grid([("Vulnerable", str(view.vulnerability)), *_progress(view, view.claimed_tricks)])


def position_pictures(position: Position) -> list[Grid]:
    """Return an ending's hands, its trumps, and the trick on the table."""
    trumps = position.strain.trumps
    facts = [("Trumps", trumps.name.lower() if trumps else "none")]
    facts += _tricks_won(position) + _turn(position)
    return [_hands(position), Grid(facts), *_latest_trick(position)]


def play_pictures(play: Play) -> list[Grid]:
    """Return the hands, how the contract stands, and the trick on the table."""
    return [_hands(play), Grid(_progress(play)), *_latest_trick(play)]


def table_pictures(table: Table) -> list[Grid]:
    """Return all four hands, and all that the players know in common."""
    view = table.view(table.dealer)
    hands = _hands(table.play) if table.play else layout_picture(table.deal.layout)
    return [hands, _view_facts(view), auction_picture(view.auction), *_latest_trick(view)]


def view_pictures(view: View) -> list[Grid]:
    """Return what one player sees, from the far side of the table to their own hand."""
    pictures = [_view_facts(view), auction_picture(view.auction)]
    if isinstance(view.contract, Contract) and view.dummy_hand:
        pictures.append(dummy_picture(view.dummy_hand, view.contract))
    pictures += _latest_trick(view)
    if view.hand and view.hand != view.dummy_hand:
        pictures.append(Grid([holding_labels(view.hand)], f"Your hand ({seat_name(view.seat)})"))
    return pictures
