import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import pbn
from bridgecore import strategies as bs
from tests.helpers import DEAL, N, auction

COMPASS = """\
Board 1      ♠ A K Q J
Dealer N     ♥ 4 3 2
None vul     ♦ 4 3 2
             ♣ 4 3 2
♠ 4 3 2         N       ♠ 10 9 8
♥ 7 6 5      W     E    ♥ A K Q J
♦ 10 9 8        S       ♦ 7 6 5
♣ A K Q J               ♣ 7 6 5
             ♠ 7 6 5
             ♥ 10 9 8
             ♦ A K Q J
             ♣ 10 9 8
"""


@pytest.mark.parametrize(
    "text",
    [
        COMPASS,
        f"A simple squeeze\n```\n{COMPASS}```\nOpening lead: ♠10\nPlan the play.",
        COMPASS.translate(str.maketrans("♠♥♦♣", "SHDC")),
        COMPASS.replace("Board 1  ", "Open room").replace("♠ 7 6 5", "♠ 7 6 5     10"),
        COMPASS.replace("             ♥ 10 9 8", "10   10      ♥ 10 9 8    Par: 1NT by N"),
        COMPASS.replace("♠ 4 3 2   ", "Ann        Bob\n♠ 4 3 2   "),
        f"{COMPASS}West North East South\n- 1 ♠ Pass 2 ♠\nDeclarer won the ♥A and ran the ♠J.",
        re.sub("(?m)^", "> ", COMPASS),
        re.sub(" +", " ", COMPASS),
        re.sub("  +", "\t", COMPASS),
        re.sub("  +", " | ", COMPASS),
        re.sub("[♠♥♦♣] ", "", COMPASS),
        "\n".join(COMPASS.splitlines()[:8]),
        "\n".join(COMPASS.splitlines()[4:]),
        f"     {DEAL.north}\n{DEAL.west}    {DEAL.east}\n     {DEAL.south}",
        f"W {DEAL.west} N {DEAL.north} S {DEAL.south}",
        f'[Deal "{DEAL}"]',
        "N:AKQJ.xxx.xxx.xxx T98.AKQJ.xxx.xxx 765.T98.AKQJ.T98 -",
    ],
)
def test_a_deal_however_it_is_printed(text):
    assert b.Deal.parse(text) == DEAL


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("West\tEast\n♠AKxx\t♠Qxx\n♥xx\t♥AKx", "N:- Q32.AK2.. - AK54.43.."),
        ("West: ♠x\nNorth: ♠x2", "N:32... - - 4..."),
        ("♠AK ♠Q2\n♥- ♥3\n♦2 ♦—\n♣ ♣", "N:- Q2.3.. - AK..2."),
        ("N ♠AK ♥2\nS ♠Q2 ♥3", "N:AK.2.. - Q2.3.. -"),
        ("N: S AK H 2\nS: S Q2 H 3", "N:AK.2.. - Q2.3.. -"),
        ("N: S: AK H: 2\nS: S: Q2 H: 3", "N:AK.2.. - Q2.3.. -"),
        ("North (Ann)\n♠AK\n♥2\n\nSouth (you)\n♠Q2\n♥3", "N:AK.2.. - Q2.3.. -"),
        ("  ♠AK\n  ♥2\n\n  ♠Q2\n  ♥3", "N:AK.2.. - Q2.3.. -"),
        ("  ♠A\n♠K\n  ♠Q", "N:A... - Q... K..."),
        ("  ♠A\n      ♠K\n  ♠Q", "N:A... K... Q... -"),
        ("  ♠AJ\n  ♥K\n♠KQ  ♠98\n♥A  ♦3\n  ♠4\n  ♦A\n  ♣A", "N:AJ.K.. 98..3. 4..A.A KQ.A.."),
        ("W N E S\n♠2 ♠3 ♠4 ♠5\n♥2 ♥3 ♥4 ♥5", "N:3.3.. 4.4.. 5.5.. 2.2.."),
        ("N:SAKH2 SQ2H3 - -", "N:AK.2.. Q2.3.. - -"),
        ("South's hand   North's hand\n♠AK            ♠Q2", "N:Q2... - AK... -"),
        ("Ann (South)   Bob (North)\n♠AK           ♠Q2", "N:Q2... - AK... -"),
        ("East holds\n♠AK\nWest holds\n♠Q2", "N:- AK... - Q2..."),
        ("West bids with East\n♠AK   ♠Q2", "N:- Q2... - AK..."),
        ("  ♠A\n♠K    Immaterial\n  ♠Q", "N:A... - Q... K..."),
        ("S: AK.2..", "N:- - AK.2.. -"),
        ("North: -\nSouth: ♠-", "N:- - ... -"),
    ],
)
def test_a_layout(text, means):
    assert str(b.Layout.parse(text)) == means


@pytest.mark.parametrize(
    "text",
    [
        "You hold: ♠AKQ2 ♥1043 ♦432 ♣432 (9 HCP)",
        "South\n♠ A K Q 2\n♥ 10 4 3\n♦ 4 3 2\n♣ 4 3 2 HCP 9",
        "!SAKQ2 !HT43 !D432 !C432",
        "a) ♠AKQ2 ♥1043 ♦432 ♣432",
        "12. S AKQ2 H 1043 D 432 C 432",
        "AKQ2-T43-432-432",
        "A K Q 2, 10 4 3, 4 3 2, 4 3 2",
        "A K Q x\n10 4 3\nx x x\nx x x",
        "AKQ2.T43.432.432.",
        "♠AKQ2. ♥T43. ♦432. ♣432",
    ],
)
def test_a_hand(text):
    assert str(b.Hand.parse(text)) == "AKQ2.T43.432.432"


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (b.Hand, "♠AKQ2 ♥1043 ♥765 ♣432", "hearts are named twice .*♠AKQ2 ♥1043 ♦432"),
        (b.Hand, "♠Hxx ♥AK", "hearts are named twice"),
        (b.Hand, "♠AKxxxxxxxxx", "too few small spades"),
        (b.Hand, "Spades A K\nHarts Q 2", "'R' is not a rank"),
        (b.Hand, "Spades: AK\nHearts: queen", "is not a rank"),
        (b.Layout, "North: ♠AK ♠2", "in North's hand, spades are named twice"),
        (b.Layout, "North: ♠xxxxx\nSouth: ♠xxxx", "too few small spades"),
        (b.Layout, "North: ♠AK\nNorth: ♥2", "North has two hands"),
        (b.Layout, "North: ♠AK\nSuoth: ♥2", "is not a rank"),
        (b.Layout, "North: ♠AA", "for North, a hand cannot have SA twice"),
        (b.Layout, "♠AK\n♥2\n\n♠Q2\n♥3", "whose each hand is .*North: "),
        (b.Layout, "    ♠AK\n♠Q2", "whose each hand is"),
        (b.Layout, "♠A\n♠K\n♠Q", "whose each hand is"),
        (b.Layout, "  ♠A\n♠K  ♠Q\n  North\n  ♠J", "whose each hand is"),
        (b.Layout, "West East\n♠AK", "no hand of its own"),
        (b.Layout, "♠K ♠Q\n♥K ♥Q\n♣2", "must list the same suits"),
        (b.Layout, "    AQ5\nK87     JT9\n    432", "which suit each holding is in"),
        (b.Layout, "South sits with North\n♠AK   ♠Q2", "gives them other seats"),
        (b.Layout, "  ♠ A Q     10\n♠ K    ♠ 2\n  ♠ 3", "'10' stands apart"),
        (b.Deal, COMPASS.replace("♠ 4 3 2   ", "East   West\nAnn  Bob\n♠ 4 3 2   "), "seat"),
        (b.Deal, COMPASS * 2, "whose each hand is"),
        (b.Layout, "", "no hands"),
        (b.Deal, f"N:{DEAL.north} {DEAL.east} {DEAL.west}", "which hand is left out .*- in its"),
        (b.Deal, f"N:{DEAL.north} - {DEAL.south} -", "East and West are unknown.* Layout"),
        (b.Deal, COMPASS.replace("♠ 7 6 5", "♠ 7 6"), "South has 12 cards"),
        (b.Deal, f"N:AKQ.432.432.432 {DEAL.east} {DEAL.south} -", "North has 12 cards"),
    ],
)
def test_what_is_refused_and_why(kind, text, cause):
    with pytest.raises(b.ParseError, match=cause):
        kind.parse(text)


def test_labels_outrank_the_compass():
    labels = {"North": "South", "South": "North", "West": "East", "East": "West"}
    turned = re.sub("|".join(labels), lambda found: labels[found[0]], str(b.diagram(DEAL)))
    assert b.Deal.parse(turned) == b.Deal(DEAL.south, DEAL.west, DEAL.north, DEAL.east)


def test_a_void_run_together_with_its_suit():
    assert str(b.Hand.parse("sJhvoiddcQ")) == "J...Q"


def test_pbn_neither_fills_in_a_hand_nor_takes_small_cards():
    for hands in (f"{DEAL.north} {DEAL.east} {DEAL.south} -", str(DEAL)[2:].replace("432", "xxx")):
        [record] = pbn.loads(f'[Board "1"]\n[Deal "N:{hands}"]')
        assert record.deal is None


@given(st.one_of(bs.hands(), bs.deals(), bs.layouts()), st.booleans())
def test_a_diagram_reads_back(value, symbols):
    assert type(value).parse(str(b.diagram(value, symbols=symbols))) == value


@pytest.mark.parametrize("symbols", [True, False])
def test_unknown_and_empty_hands_read_back_in_every_seat(symbols):
    for number in range(3**4):
        kinds = [number // 3**place % 3 for place in range(4)]
        layout = b.Layout(
            *(
                (None, b.Hand(()), DEAL[seat])[kind]
                for seat, kind in zip(b.Seat, kinds, strict=True)
            )
        )
        assert b.Layout.parse(str(b.diagram(layout, symbols=symbols))) == layout


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (b.Deal.parse, COMPASS),
        (b.Layout.parse, str(b.diagram(DEAL, symbols=False))),
        (b.Layout.parse, "North: ♠AJx ♥K (4 HCP)\nS: 4.2.A.A"),
        (b.Hand.parse, "♠AKxx, ♥Qx2, ♦xxx, ♣Jxx."),
        (b.Auction.parse, str(b.diagram(auction("1H X XX 2S P P 3H")))),
        (b.Auction.parse, "W\tE\tNotes\nAnn\tCy\n1NT (15-17)\t2♣¹\tasks\n2♥\tEnd\n¹ Stayman"),
        (lambda text: b.Auction.parse(text, dealer=N), "N: 1♥ - (1♠) - X (1); 2 hearts, ?"),
    ],
)
def test_a_mutation_gives_a_value_or_a_bridge_error(read, text):
    rng = Random(10)
    outcomes = set()
    for _ in range(400):
        letters = list(text)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(letters) + 1)
            letters[at : at + rng.randint(0, 3)] = rng.choices(text + "\n\t|,;()[]?-.#*ß٣", k=2)
        try:
            read("".join(letters[: rng.choice([None, None, rng.randrange(len(text))])]))
            outcomes.add("read")
        except b.BridgeError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("AJ4S, KT2H, Q976D, 853C.", "AJ4.KT2.Q976.853"),
        ("A J 4 ♠ K 10 2 ♥ Q 9 7 6 ♦ 8 5 3 ♣", "AJ4.KT2.Q976.853"),
        ("AJxxx♠ void♥ KQxx♦ Axxx♣", "AJ432..KQ32.A432"),
        ("K2♥ A♣", ".K2..A"),
        ("♠AJ4 ♥KT2 ♦Q976 ♣853?", "AJ4.KT2.Q976.853"),
        ("AJ4.KT2.Q976.853!", "AJ4.KT2.Q976.853"),
    ],
)
def test_suits_may_come_last_and_a_hand_may_end_a_question(text, hand):
    assert str(b.Hand.parse(text)) == hand


@pytest.mark.parametrize("text", ["AKQ32 ♥J432 ♦5432 ♣", "AJ4♠ ♥KT2", "♠AJ4 ♥KT2 ♦Q976 ♣85?"])
def test_a_hand_that_may_have_lost_a_suit_or_a_card_is_refused(text):
    with pytest.raises(b.ParseError):
        b.Hand.parse(text)


def test_an_ending_with_dashes_after_its_suits():
    ending = "NORTH\nS-A J\nH-Void\nWEST EAST\nS-K S-9\nH-A H-Q\nSOUTH\nS-Void\nH-3 2"
    assert str(b.Layout.parse(ending)) == "N:AJ... 9.Q.. .32.. K.A.."
