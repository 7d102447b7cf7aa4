"""The rules and scoring of contract bridge.

The core is here: values, the auction, the play, and rubber and Chicago scoring. The modules
`analysis`, `data`, `dealing`, `duplicate`, `evening`, `events`, `lin`, `pbn`, `records`,
`rulings`, `solver` and `strategies` add to it, and `import bridgecore` loads none of them.
"""

import typing as _typing

from bridgecore._basics.calls import (
    BIDS,
    CALLS,
    DOUBLE,
    PASS,
    REDOUBLE,
    Bid,
    Call,
    Double,
    Doubling,
    Pass,
    Redouble,
    parse_call,
)
from bridgecore._basics.cards import DECK, Card, Rank
from bridgecore._basics.seats import Seat, Side, Vulnerability
from bridgecore._basics.suits import Strain, Suit
from bridgecore._display.diagram import Diagram, diagram
from bridgecore._errors import BridgeError, IncompleteError, ParseError
from bridgecore._rules.auction import (
    Auction,
    IllegalCallError,
    call_violation,
    final_contract,
    legal_calls,
    standing_contract,
)
from bridgecore._rules.dummys_card import designated_card
from bridgecore._rules.moves import Move
from bridgecore._rules.pack import cut_pack, deal_pack
from bridgecore._rules.play import Play, Position, card_violation, legal_cards
from bridgecore._rules.results import claimed_result, final_result, find_honours
from bridgecore._rules.table import Table, legal_moves, parse_move, table_outcome
from bridgecore._rules.tricks import playable_cards, trick_winner
from bridgecore._rules.view import View
from bridgecore._rules.violations import CallViolation, CardViolation, IllegalPlayError
from bridgecore._scoring.chicago import Chicago, ChicagoStyle, score_chicago
from bridgecore._scoring.deal import score_deal
from bridgecore._scoring.rubber import Rubber, score_rubber
from bridgecore._scoring.scale import ScoringRules
from bridgecore._scoring.sheet import DealScore, Entry, EntryKind, ScoreSheet, SheetRow
from bridgecore._values.contracts import PASSED_OUT, Contract, PassedOut
from bridgecore._values.deals import Deal, Layout
from bridgecore._values.hands import Hand
from bridgecore._values.results import Honours, Outcome, Result, parse_outcome
from bridgecore._values.tricks import Trick

__version__ = "0.3.0"

__all__ = [
    "BIDS",
    "CALLS",
    "DECK",
    "DOUBLE",
    "PASS",
    "PASSED_OUT",
    "REDOUBLE",
    "Auction",
    "Bid",
    "BridgeError",
    "Call",
    "CallViolation",
    "Card",
    "CardViolation",
    "Chicago",
    "ChicagoStyle",
    "Contract",
    "Deal",
    "DealScore",
    "Diagram",
    "Double",
    "Doubling",
    "Entry",
    "EntryKind",
    "Hand",
    "Honours",
    "IllegalCallError",
    "IllegalPlayError",
    "IncompleteError",
    "Layout",
    "Move",
    "Outcome",
    "ParseError",
    "Pass",
    "PassedOut",
    "Play",
    "Position",
    "Rank",
    "Redouble",
    "Result",
    "Rubber",
    "ScoreSheet",
    "ScoringRules",
    "Seat",
    "SheetRow",
    "Side",
    "Strain",
    "Suit",
    "Table",
    "Trick",
    "View",
    "Vulnerability",
    "call_violation",
    "card_violation",
    "claimed_result",
    "cut_pack",
    "deal_pack",
    "designated_card",
    "diagram",
    "final_contract",
    "final_result",
    "find_honours",
    "legal_calls",
    "legal_cards",
    "legal_moves",
    "parse_call",
    "parse_chicagos",
    "parse_move",
    "parse_outcome",
    "parse_rubbers",
    "playable_cards",
    "read_chicagos",
    "read_rubbers",
    "score_chicago",
    "score_deal",
    "score_rubber",
    "standing_contract",
    "table_outcome",
    "trick_winner",
]

# The sheet reader is loaded when it is first asked for, so that other programs never pay for it.
if _typing.TYPE_CHECKING:
    from bridgecore.evening._series import (
        parse_chicagos,
        parse_rubbers,
        read_chicagos,
        read_rubbers,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bridgecore.evening import _series

        globals()[name] = getattr(_series, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
