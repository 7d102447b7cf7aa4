"""An argument of the wrong type is refused by name, and never taken for something else."""

import pytest

import bridgecore as b
from bridgecore import duplicate as d
from tests.helpers import DEAL, N, auction, play, table

NONE, NS = b.Vulnerability.NONE, b.Side.NS
RESULT = b.Result.parse("4S by N =")
TRICK = b.Trick.parse("N: SA")

MISUSE = [
    ("dealer", lambda x: b.Auction(x)),
    ("dealer", lambda x: b.Auction.parse("1S", dealer=x)),
    ("uncontested", lambda x: b.Auction.parse("1S", dealer=N, uncontested=x)),
    ("a call", lambda x: b.Auction(N, [x])),
    ("a call", lambda x: auction("").after(x)),
    ("a call", lambda x: b.call_violation(auction(""), x)),
    ("deal", lambda x: b.Play(x, RESULT.contract)),
    ("contract", lambda x: b.Play(DEAL, x)),
    ("a card", lambda x: play("4S N").after(x)),
    ("side", lambda x: play("4S N").tricks_won(x)),
    ("seat", lambda x: play("4S N").hand(x)),
    ("suit", lambda x: b.designated_card(play("4S N"), x)),
    ("hand", lambda x: b.playable_cards(x, TRICK)),
    ("trick", lambda x: b.playable_cards(DEAL.north, x)),
    ("trick", lambda x: b.trick_winner(x, b.Strain.CLUBS)),
    ("strain", lambda x: b.trick_winner(TRICK, x)),
    ("deal", lambda x: b.find_honours(x, b.Strain.CLUBS)),
    ("strain", lambda x: b.find_honours(DEAL, x)),
    ("dealer", lambda x: b.deal_pack(b.DECK, x)),
    ("deal", lambda x: b.Table(x, N, NONE)),
    ("vulnerability", lambda x: b.Table(DEAL, N, x)),
    ("a move", lambda x: table().after(x)),
    ("by", lambda x: table().after(b.PASS, by=x)),
    ("seat", lambda x: table().view(x)),
    ("side", lambda x: table().view(N).tricks_won(x)),
    ("honours", lambda x: b.ScoringRules(honours=x)),
    ("flat_penalties", lambda x: b.ScoringRules(flat_penalties=x)),
    ("an outcome", lambda x: b.score_deal(x, NONE)),
    ("vulnerability", lambda x: b.score_deal(b.PASSED_OUT, x)),
    ("rules", lambda x: b.score_deal(RESULT, NONE, rules=x)),
    ("side", lambda x: b.score_deal(RESULT, NONE).total(x)),
    ("an outcome", lambda x: b.Rubber([x])),
    ("first_dealer", lambda x: b.Rubber(first_dealer=x)),
    ("rules", lambda x: b.Rubber(rules=x)),
    ("abandoned", lambda x: b.Rubber(abandoned=x)),
    ("side", lambda x: b.Rubber().games(x)),
    ("side", lambda x: b.Rubber().part_score(x)),
    ("rubber", lambda x: b.score_rubber(x)),
    ("style", lambda x: b.Chicago(style=x)),
    ("dealer_vulnerable", lambda x: b.Chicago(dealer_vulnerable=x)),
    ("chicago", lambda x: b.score_chicago(x)),
    ("an outcome", lambda x: d.duplicate_score(x, NONE, NS)),
    ("vulnerability", lambda x: d.duplicate_score(RESULT, x, NS)),
    ("side", lambda x: d.duplicate_score(RESULT, NONE, x)),
    ("rules", lambda x: d.duplicate_score(RESULT, NONE, NS, rules=x)),
    ("difference", lambda x: d.imps(x)),
    ("a score", lambda x: d.matchpoints([x])),
    ("drop", lambda x: d.butler_datum([0], drop=x)),
    ("margin", lambda x: d.victory_points(x, boards=8)),
    ("value", lambda x: b.diagram(x)),
    ("auction", lambda x: b.call_violation(x, b.PASS)),
    ("auction", lambda x: b.legal_calls(x)),
    ("auction", lambda x: b.standing_contract(x)),
    ("auction", lambda x: b.final_contract(x)),
    ("play", lambda x: b.legal_cards(x)),
    ("play", lambda x: b.card_violation(x, b.DECK[0])),
    ("play", lambda x: b.designated_card(x, b.Suit.CLUBS)),
    ("play", lambda x: b.final_result(x)),
    ("play", lambda x: b.claimed_result(x, tricks_taken=9)),
    ("table", lambda x: b.legal_moves(x)),
    ("table", lambda x: b.parse_move("1S", x)),
    ("table", lambda x: b.table_outcome(x)),
    ("seat", lambda x: b.View.start(x, DEAL.north, N, NONE)),
    ("hand", lambda x: b.View.start(N, x, N, NONE)),
    ("vulnerability", lambda x: b.View.start(N, DEAL.north, N, x)),
    ("seat", lambda x: table().view(N).shown_out(x)),
    ("dummy", lambda x: table().view(N).after(b.PASS, dummy=x)),
]


@pytest.mark.parametrize(("name", "misuse"), MISUSE)
def test_wrong_types(name, misuse):
    for wrong in ("N", [], 1.0):
        with pytest.raises(TypeError, match=f"^{name} must be .*, not {type(wrong).__name__}\\b"):
            misuse(wrong)


@pytest.mark.parametrize("compare", [d.matchpoints, d.cross_imps, d.butler_datum, d.butler_imps])
def test_a_mappings_keys_are_not_scored(compare):
    with pytest.raises(TypeError, match=r"^scores must be a list or the like, not dict"):
        compare({1: 420, 2: -50})


@pytest.mark.parametrize(
    ("mistake", "ending"),
    [
        (lambda: b.Bid(1, b.Suit.SPADES), "not Suit: give its .strain"),
        (lambda: b.legal_cards(table("4S AP")), "not Table: give its .play"),
        (lambda: b.Position(DEAL, b.Strain.CLUBS, N), "not Deal: give its .layout"),
        (lambda: b.score_rubber(b.Rubber), "not the class Rubber"),
        (lambda: b.score_rubber(1), "not int"),
    ],
)
def test_a_near_miss_is_told_what_was_wanted(mistake, ending):
    with pytest.raises(TypeError) as raised:
        mistake()
    assert str(raised.value).endswith(ending)
