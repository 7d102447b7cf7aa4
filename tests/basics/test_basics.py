import bridgecore as b
from bridgecore import Side, Strain, Suit, Vulnerability
from tests.helpers import E, N, S, W


def test_seats_and_sides():
    assert [(seat.left, seat.partner, seat.right) for seat in (N, W)] == [(E, S, W), (N, E, S)]
    assert [seat.side for seat in b.Seat] == [Side.NS, Side.EW, Side.NS, Side.EW]
    assert (Side.EW.seats, Side.EW.opponents) == ((E, W), Side.NS)
    vulnerable = [[side for side in Side if side in which] for which in Vulnerability]
    assert vulnerable == [[], [Side.NS], [Side.EW], [Side.NS, Side.EW]]


def test_suits_and_strains():
    assert [suit.symbol for suit in Suit] == list("♣♦♥♠")
    assert [suit.is_major for suit in Suit] == [False, False, True, True]
    assert [suit.is_minor for suit in Suit] == [True, True, False, False]
    assert [strain.trumps for strain in Strain] == [*Suit, None]
    assert [suit.strain for suit in Suit] == list(Strain)[:4]


def test_the_deck_and_the_bids():
    assert list(map(str, b.DECK)) == [suit + rank for suit in "CDHS" for rank in "23456789TJQKA"]
    assert list(map(str, b.BIDS[3:7])) == ["1S", "1NT", "2C", "2D"]
    assert (len(b.BIDS), b.BIDS[0].tricks_needed, b.BIDS[-1].tricks_needed) == (35, 7, 13)


def test_an_index_is_an_actions_number():
    assert " ".join(map(str, b.CALLS[:5] + b.CALLS[-1:])) == "Pass X XX 1C 1D 7NT"
    assert (len(b.CALLS), b.CALLS[3:]) == (38, b.BIDS)
