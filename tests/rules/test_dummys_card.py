import pytest

import bridgecore as b
from tests.helpers import played_out, table

# North declares in spades, so East leads and South is dummy, with no clubs.
DEAL = b.Deal.parse("N:AKQJ.432.432.432 T98.AKJ.765.8765 765.QT98.AKQJT9. 432.765.8.AKQJT9")
ON_LEAD = "D5 DA D8 D2"
WEST_LEADS = "C5 H8 CA C2 "


def said(words, played):
    return b.parse_move(words, table("1S AP", played, DEAL))


@pytest.mark.parametrize(
    ("words", "played", "card"),
    [
        ("high", "HA", "HQ"),
        ("Top", "HA", "HQ"),
        ("low", "HA", "H8"),
        ("a small", "HA", "H8"),
        ("high heart", ON_LEAD, "HQ"),
        ("the top spade", "C5", "S7"),
        ("queen", "HA", "HQ"),
        ("the ten", "D5", "DT"),
        ("Q", ON_LEAD, "DQ"),
        ("8", ON_LEAD, "H8"),
        ("A", "D5", "DA"),
        ("7", "C5", "S7"),
        ("win", WEST_LEADS + "H5 H2 HJ", "HQ"),
        ("win it", WEST_LEADS + "D8 D2 D5", "D9"),
        ("win", WEST_LEADS + "CK C3 C6", "S5"),
        ("the ace of diamonds", "D5", "DA"),
        ("a diamond", "D5", "D9"),
        ("a low diamond", "D5", "D9"),
    ],
)
def test_what_declarer_says(words, played, card):
    assert str(said(words, played)) == card


@pytest.mark.parametrize(
    ("words", "played", "why"),
    [
        ("high", ON_LEAD, "^'high' could mean DK or HQ or S7: name the card"),
        ("low", "C5", "^'low' could mean D9 or H8 or S5"),
        ("queen", "C5", "^'queen' could mean DQ or HQ"),
        ("2", "HA", "^'two' fits no card"),
        ("ace", "HA", "fits no card"),
        ("win", "HJ", "^'win' names a card only when dummy plays last to the trick: say HQ"),
        ("win", "C5 S5 C9 C2 D9 D8 D2 D5 S6 S2 SA S8 H2 HJ", "when dummy plays last"),
        ("win", WEST_LEADS + "H5 H2 HA", "^'win' fits no card"),
        ("high club", "HA", "^dummy has no clubs"),
        ("top spade", "HA", "follow suit to HA"),
        ("high heart", "", "only at dummy's turn"),
    ],
)
def test_what_leaves_a_choice_or_fits_nothing(words, played, why):
    with pytest.raises(b.BridgeError, match=why):
        said(words, played)


@pytest.mark.parametrize("words", ["A D", "a d", "A ♦", "A♦", "A diamonds", "A of diamonds"])
@pytest.mark.parametrize("played", ["D5", ""], ids=["by dummy", "by a defender"])
def test_an_ace_is_not_taken_for_an_article(words, played):
    assert str(said(words, played)) == "DA"


@pytest.mark.parametrize("words", ["high", "win", "ace"])
def test_only_dummys_card_may_be_named_in_part(words):
    for state in (table("1S AP"), table("1S AP", "HA H8"), played_out(table("1S AP"))):
        with pytest.raises(b.ParseError, match="as a card"):
            b.parse_move(words, state)


def test_only_from_dummy_is_a_heart_the_lowest():
    assert (str(said("a heart", "HA")), str(said("a heart", ""))) == ("H8", "HA")


def test_words_that_leave_a_choice_are_a_parse_error():
    with pytest.raises(b.ParseError) as caught:
        said(" Low", "C5")
    assert caught.value.text == " Low"
