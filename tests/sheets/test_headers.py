import pytest

from bridgecore import Side
from bridgecore._sheets.headers import COUNTER, SIDE, Column, Vocabulary

VOCABULARY = Vocabulary({"margin": "OVER TRICK,±", "tricks": "TRICK,TRICK TAKEN", "pair": "PAIR"})


@pytest.mark.parametrize(
    ("name", "known"),
    [
        ("TricksTaken", {"role": "tricks"}),
        ("taken_tricks", {"role": "tricks"}),
        ("No. of tricks (taken)", {"role": "tricks"}),
        ("OVERTRICKS", {"role": "margin"}),
        ("+/-", {"role": "margin"}),
        ("Pair No (E-W)", {"role": "pair", "side": Side.EW}),
        ("They", {"role": SIDE, "side": Side.EW}),
        ("#", {"role": COUNTER}),
        ("Tricks (less book)", {"role": "tricks", "unknown_words": "LESS BOOK"}),
        ("Tricks lost", {"resembles": "tricks"}),
        ("Repair", {}),
        ("", {}),
    ],
)
def test_a_column_is_known_by_its_words(name, known):
    assert VOCABULARY.column(name) == Column(name, **known)
