"""What the readers of one result have gained for the sake of sheets."""

import pytest

import bridgecore as b


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("We 4S =", "4S by N ="),
        ("They - 4S* - 2 off - 100 honours", "4SX by E -2 honours EW 100"),
        ("4SD N ✓", "4SX by N ="),
        ("South played 3NT, made with an overtrick, 150 aces", "3NT by S +1 honours NS 150"),
    ],
)
def test_a_side_may_declare_on_request(text, result):
    assert str(b.parse_outcome(text, sides=True)) == result


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("4H by N = honours 100", "4H by N = honours NS 100"),
        ("4H by N = honours NS", "4H by N = honours NS 100"),
        ("3NT by N = honours NS 100", "3NT by N = honours NS 150"),
        ("1C by N -8", "4S by N -2"),
        ("4S by N made 9", "4S by N 9 tricks"),
        ("We 4S =", "4S by N +1"),
    ],
)
def test_an_errors_example_fits_its_cause(text, example):
    with pytest.raises(b.ParseError) as caught:
        b.parse_outcome(text)
    assert str(caught.value).endswith(f"(write, say, {example})")
    assert b.parse_outcome(example)
