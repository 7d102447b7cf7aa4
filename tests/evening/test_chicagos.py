import pytest

import bridgecore as b
from tests.helpers import E, S


@pytest.mark.parametrize(
    "text",
    [
        "Dealer,Vul,Contract\nE,None,2S N =\nS,NS,4S N =",
        "Dealer: East\nSecond dealer: S. Jones\n2S N =\n4S N =",
        "# Chicago, East deals first\n2S N =\n4S N =",
        "Dealer,Vul,Contract\nE,None,2S N =\nS,Dealer,4S N =",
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
        ("Vul,Contract\nNone,2S N =\nNS,4S N =", "line 3: .* the vulnerability is EW: .*--dealer"),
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


@pytest.mark.parametrize("title", ["# East had the first deal", "The deal starts with East"])
def test_a_dealer_that_is_not_read_is_doubted(title):
    with pytest.raises(b.ParseError, match=r"line 1: doubtful: .* for the dealer"):
        b.parse_chicagos(f"{title}\nWe 4S =")


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("2S N =", "classic"),
        ("4S N = 420", "classic"),
        ("2S N = 60", "classic"),
        ("2S N = 110", "duplicate"),
        ("2S N =\n2H E =\nTotal NS 110, EW 110", "duplicate"),
    ],
)
def test_figures_decide_the_style_if_words_do_not(text, style):
    assert str(b.parse_chicagos(text)[0].style) == style


@pytest.mark.parametrize("text", ["Classic scoring\n2S N = 110", "2S N = 110\n2S N = 420"])
def test_one_style_holds_for_the_whole_sheet(text):
    with pytest.raises(b.ParseError, match="is no total"):
        b.parse_chicagos(text)


def test_six_deals():
    assert [len(each.outcomes) for each in b.parse_chicagos("1C N =\n" * 7, deals=6)] == [6, 1]


@pytest.mark.parametrize(
    "text",
    [
        "1. We 1C =\n2. Pass\n3. We 4S =\n4. They 4H =",
        "We 1C =\nPass (no redeal)\nWe 4S =\nThey 4H =",
        "We 1C =\nPass\nWe 4S =\nThey 4H =\nChicago 2\nWe 1C =",
    ],
)
def test_a_pass_out_is_in_doubt_if_the_sheet_seems_to_count_it_as_a_deal(text):
    with pytest.raises(b.ParseError, match=r"line 2: doubtful: a pass-out does not count"):
        b.parse_chicagos(text)
    agreed = text.replace(" (no redeal)", "").replace("Pass", "Pass, redealt")
    assert not b.parse_chicagos(agreed)[0].is_complete


def test_a_chicago_under_way_may_have_a_pass_out():
    assert not b.parse_chicagos("We 1C =\nPass\nWe 4S =\nThey 4H =")[0].is_complete


def test_words_of_duplicate_that_are_not_read_are_a_doubt_unless_figures_decide():
    title = "Played with the duplicate bonuses\n"
    with pytest.raises(b.ParseError, match="line 1: doubtful: it may say how the deals are scored"):
        b.parse_chicagos(title + "2S N =")
    assert b.parse_chicagos(title + "2S N = 110")[0].style is b.ChicagoStyle.DUPLICATE
