import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from tests.helpers import DEAL, N, data_rows

READERS = {
    "seat": b.Seat.parse,
    "side": b.Side.parse,
    "vulnerability": b.Vulnerability.parse,
    "suit": b.Suit.parse,
    "strain": b.Strain.parse,
    "rank": b.Rank.parse,
    "doubling": b.Doubling.parse,
    "card": b.Card.parse,
    "hand": b.Hand.parse,
    "deal": b.Deal.parse,
    "bid": b.Bid.parse,
    "call": b.parse_call,
    "trick": b.Trick.parse,
    "honours": b.Honours.parse,
    "auction, North deals": lambda text: b.Auction.parse(text, dealer=N),
    "uncontested, North deals": lambda text: b.Auction.parse(text, dealer=N, uncontested=True),
    "contract": b.Contract.parse,
    "outcome": b.parse_outcome,
    "line of a sheet": b.Rubber.parse,
}
SAMPLES = [tuple(row.values()) for row in data_rows("notation.tsv")] + [
    ("suit", "♤", "S"),
    ("strain", "No-Trump", "NT"),
    ("rank", "10", "T"),
    ("doubling", "", ""),
    ("doubling", "redoubled", "XX"),
    ("side", "W/E", "EW"),
    ("bid", "pass", "refused"),
    ("hand", "SA SK H2", "AK.2.."),
    ("hand", "AS, 10♥, 2c", "A.T..2"),
    ("hand", "spades: AK hearts: void clubs: 2", "AK...2"),
    ("hand", "AK.-.Q.-", "AK..Q."),
    ("hand", "SA KH, ♦3", "A.K.3."),
    ("hand", "SAK 2H H5", "refused"),
    ("hand", "AKQ2 1043 - 765432", "AKQ2.T43..765432"),
    ("hand", "AKQ2/T43/432/432", "AKQ2.T43.432.432"),
    ("hand", "A K Q 2", "refused"),
    ("hand", "AK.Q2", "refused"),
    ("vulnerability", "N/S vul", "NS"),
    ("hand", "AKH2...", "refused"),
    ("hand", "", "refused"),
    ("deal", f"S:{DEAL.south} {DEAL.west} {DEAL.north} {DEAL.east}", str(DEAL)),
    ("deal", f"W: {DEAL.west}, East: {DEAL.east}\nN: {DEAL.north} S: {DEAL.south}", str(DEAL)),
    ("deal", f"N:{DEAL.north} {DEAL.east} {DEAL.south}", "refused"),
    ("deal", f"N:{DEAL.north} {DEAL.east} {DEAL.south} {DEAL.south}", "refused"),
    ("trick", "west: A♠, ♠ 2 - five of spades", "W: SA S2 S5"),
    ("trick", "SA S2", "refused"),
    ("honours", "150 honors to E-W", "honours EW 150"),
    ("honours", "honours NS 120", "refused"),
    ("auction, North deals", "1 NT 2 ♣ dbl! 2D* no bid", "1NT 2C X 2D Pass"),
    ("auction, North deals", "1NT - P", "1NT Pass"),
    ("auction, North deals", "P-1NT", "Pass 1NT"),
    ("auction, North deals", "P-P-1NT-2C", "Pass Pass 1NT 2C"),
    ("auction, North deals", "P-1S-2S-4S-AP", "refused"),
    ("uncontested, North deals", "P-1S-2S", "Pass Pass 1S Pass 2S Pass"),
    ("auction, North deals", "1S - (2H) - 2S - 4S - AP", "1S 2H 2S Pass 4S Pass Pass Pass"),
    ("auction, North deals", "1NT 2C [X] 2H", "1NT Pass 2C X 2H"),
    ("auction, North deals", "1S (2H) 2S P 4S (X) AP", "1S 2H 2S Pass 4S X Pass Pass Pass"),
    ("auction, North deals", "(1S 2H 2S P) (4S)", "1S 2H 2S Pass 4S"),
    ("auction, North deals", "[1S] 2H S: (2S) 3H", "1S 2H 2S 3H"),
    ("auction, North deals", "1S dble redble", "1S X XX"),
    ("call", "Rdble", "XX"),
    ("auction, North deals", "1H-1S-X", "1H 1S X"),
    ("auction, North deals", "1H-[1S]-2H", "1H 1S 2H"),
    ("auction, North deals", "N: 1H - E: 1S", "1H 1S"),
    ("auction, North deals", "1H, 1S", "1H 1S"),
    ("auction, North deals", "1H-1S", "refused"),
    ("auction, North deals", "- 1H", "refused"),
    ("auction, North deals", "1H -", "refused"),
    ("auction, North deals", "1H 8S", "refused"),
    ("auction, North deals", "1SX", "refused"),
    ("uncontested, North deals", "P-P", "Pass Pass Pass Pass"),
    ("uncontested, North deals", "1H (1S) 2H", "refused"),
    ("contract", "4S NX", "4SX by N"),
    ("contract", "4S by NS", "refused"),
    ("contract", "4S N =", "refused"),
    ("contract", "4ß", "refused"),
    ("contract", "♠ 4H", "refused"),
    ("outcome", "4S N - 1", "4S by N -1"),
    ("outcome", "4S N -10", "4S by N -10"),
    ("outcome", "4S N - 10", "refused"),
    ("outcome", "1NT by N - 7 tricks", "refused"),
    ("outcome", "4S by N - 4 tricks", "refused"),
    ("outcome", "4S by N - 3 tricks", "4S by N -3"),
    ("outcome", "4S by N -4 tricks", "4S by N -4"),
    ("outcome", "4S by N - 4", "4S by N -4"),
    ("outcome", "4S by N +1 trick", "4S by N +1"),
    ("outcome", "4S by N +2 overtricks", "4S by N +2"),
    ("trick", "W: S A, S 10, 2 ♠ the five of spades", "W: SA ST S2 S5"),
    ("trick", "W: 10 S ♠ 2 S3", "W: ST S2 S3"),
    ("outcome", "7S N making 7", "7S by N ="),
    ("outcome", "4S N made 9", "refused"),
    ("outcome", "2H W 2 overtricks", "2H by W +2"),
    ("outcome", "3NT N made 1 overtrick", "3NT by N +1"),
    ("outcome", "4S N down 2 tricks", "4S by N -2"),
    ("outcome", "4S N 2 tricks down", "4S by N -2"),
    ("outcome", "4S N set 2", "4S by N -2"),
    ("outcome", "4S W eleven tricks", "4S by W +1"),
    ("outcome", "4S N -11", "refused"),
    ("outcome", "S4 N =", "refused"),
    ("outcome", "S 4N =", "4NT by S ="),
    ("outcome", "passed in", "passed out"),
    ("outcome", "4S N = +1", "refused"),
    ("outcome", "4S N E =", "refused"),
    ("outcome", "4SX N X =", "refused"),
    ("outcome", "4S N = honours We 100", "refused"),
    ("line of a sheet", "We 4S -1 (100 honours to them)", "4S by N -1 honours EW 100"),
]
RESPELLINGS = [
    str,
    str.lower,
    str.upper,
    lambda text: text.replace(" ", "\u00a0\t"),
    lambda text: text.replace("-", "\u2013"),
    lambda text: text.replace("♠", "♤").replace("♥", "♡"),
]


@pytest.mark.parametrize(("kind", "typed", "means"), SAMPLES)
def test_what_players_type(kind, typed, means):
    for respell in RESPELLINGS if "ß" not in typed else [str]:
        if means == "refused":
            with pytest.raises(b.BridgeError):
                READERS[kind](respell(typed))
        else:
            assert str(READERS[kind](respell(typed))) == means


PIECES = "1 4 7 10 99 S H NT N W X XX - + = : . ( ) ♠ by made down honours pass AP We AKQ ² ٣"
ANY_TEXT = st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", "\n"])).map("".join)


@pytest.mark.parametrize("kind", READERS)
@given(text=ANY_TEXT)
def test_any_text_gives_a_value_that_reads_back_or_a_bridge_error(kind, text):
    try:
        value = READERS[kind](text)
    except b.BridgeError as error:
        message = str(error)
    else:
        message = ""
        reader = READERS[kind.replace("uncontested", "auction")]
        assert reader(str(value)) == value
    assert len(message) < 400


@pytest.mark.parametrize("kind", READERS)
def test_long_text_and_other_types_are_refused(kind):
    limit = 100_000 if "deals" in kind else 1_000
    with pytest.raises(b.ParseError, match=f"{limit:,} characters"):
        READERS[kind](" " * limit + "P")
    with pytest.raises(TypeError):
        READERS[kind](b"N")


def test_an_ambiguous_number_is_refused_with_its_readings():
    with pytest.raises(b.ParseError, match=r"3 tricks or \+3 or 9 tricks"):
        b.parse_outcome("2S N 3")


def test_a_parse_error_gives_the_text_the_cause_and_a_form_that_works():
    with pytest.raises(b.ParseError, match=r"'8S'.*from 1 to 7.*3NT") as caught:
        b.Bid.parse("8S")
    assert (caught.value.text, caught.value.line) == ("8S", None)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("4S N 3", "3 tricks or +3 or -3"),
        ("4S N 4", "4 tricks or 10 tricks or -4"),
        ("4S N 0", "0 tricks or +0"),
        ("4S N 1", "1 trick or +1 or -1"),
    ],
)
def test_a_bare_number_is_told_only_what_it_could_mean(text, readings):
    with pytest.raises(b.ParseError) as raised:
        b.parse_outcome(text)
    assert f"could mean {readings}: write which" in str(raised.value)
