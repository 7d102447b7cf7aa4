import pytest

import bridgecore as b
from bridgecore.evening import SheetWarning
from tests.helpers import E, S


@pytest.mark.parametrize(
    "text",
    [
        "Dealer,Vul,Contract\nE,None,2S N =\nS,NS,4S N =",
        "Dealer: East\nSecond dealer: S. Jones\n2S N =\n4S N =",
        "Friday (East deals)\nContract,Vul\n2S N =,love all\n4S N =,N-S",
    ],
)
def test_a_chicago_starts_with_the_dealer_that_the_sheet_names(text):
    (chicago,) = b.parse_chicagos(text, style=b.ChicagoStyle.DUPLICATE)
    assert chicago.first_dealer is E
    assert b.score_chicago(chicago).total(b.Side.NS) == 110 + 620


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dealer,Contract\nN,2S N =\nS,4S N =", "line 3: .* it is East's deal, not South's"),
        ("Vul,Contract\nNone,2S N =\nNS,4S N =", "line 3: the vulnerability is EW, not NS"),
    ],
)
def test_a_chicago_is_refused_if_the_sheet_has_another_rota(text, cause):
    with pytest.raises(b.ParseError, match=cause):
        b.parse_chicagos(text)


def test_chicagos_end_after_four_deals_or_are_left_unfinished(tmp_path):
    (path := tmp_path / "sheet.txt").write_text("1C N =\n" * 6 + "Chicago 3\n1C N =")
    options = {"style": b.ChicagoStyle.DUPLICATE, "dealer_vulnerable": False}
    one_club = b.Result.parse("1C N =")
    assert b.read_chicagos(path, **options) == (
        b.Chicago([one_club] * 4, **options),
        b.Chicago([one_club] * 2, **options),
        b.Chicago([one_club], first_dealer=S, **options),
    )


@pytest.mark.parametrize("title", ["# Chicago, East deals first", "The deal starts with East"])
def test_a_dealer_that_is_not_read_is_doubted(title):
    with pytest.warns(SheetWarning, match="line 1: doubtful: .* for the dealer"):
        b.parse_chicagos(f"{title}\nWe 4S =")
