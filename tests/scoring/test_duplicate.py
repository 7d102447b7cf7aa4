import itertools
import math
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import duplicate as d
from bridgecore._scoring.comparisons import _winners_scale

SCORES = st.lists(st.integers(-300, 300).map(lambda tens: tens * 10) | st.just(420), min_size=1)
IMP_STEPS = "20 50 90 130 170 220 270 320 370 430 500 600 750 900 1100 1300 1500 1750 2000 2250"
# The WBF's tables, as published in scoring programs.
VICTORY_POINTS = {
    8: """10.00 10.44 10.86 11.27 11.67 12.05 12.42 12.77 13.12 13.45 13.78 14.09 14.39 14.68 14.96
    15.23 15.50 15.75 16.00 16.23 16.46 16.68 16.90 17.11 17.31 17.50 17.69 17.87 18.04 18.21 18.37
    18.53 18.68 18.83 18.97 19.11 19.24 19.37 19.50 19.62 19.74 19.85 19.95 20.00""",
    16: """10.00 10.31 10.61 10.91 11.20 11.48 11.76 12.03 12.29 12.55 12.80 13.04 13.28 13.52 13.75
    13.97 14.18 14.39 14.60 14.80 15.00 15.19 15.38 15.56 15.74 15.92 16.09 16.26 16.42 16.58 16.73
    16.88 17.03 17.17 17.31 17.45 17.59 17.72 17.85 17.97 18.09 18.21 18.33 18.44 18.55 18.66 18.77
    18.87 18.97 19.07 19.16 19.25 19.34 19.43 19.52 19.61 19.69 19.77 19.85 19.93 20.00""",
}


@pytest.fixture(autouse=True)
def _nothing_remembered():
    _winners_scale.cache_clear()


def test_boards():
    rota = "None NS EW Both NS EW Both None EW Both None NS Both None NS EW "
    assert [str(d.board_vulnerability(number)) for number in range(1, 33)] == (rota * 2).split()
    assert "".join(str(d.board_dealer(number)) for number in range(1, 9)) == "NESWNESW"


def test_the_imp_scale():
    for won, least in enumerate(map(int, f"{IMP_STEPS} 2500 3000 3500 4000".split()), 1):
        assert (d.imps(least - 1), d.imps(least), d.imps(-least)) == (won - 1, won, -won)
    assert (d.imps(0), d.imps(45), d.imps(10**6)) == (0, 1, 24)


def test_published_pairs():
    scores = [1430, 690, 680, 680, 680, 660, 660, 650, -100, -100, -200]  # nationwidepairs.com.au
    assert d.matchpoints(scores) == (20, 18, 14, 14, 14, 9, 9, 6, 3, 3, 0)
    scores = [520, 500, 490, 480, 460, 450, 430, 420, 400, -50]  # ebu.co.uk
    neuberg = (19.9, 17.7, 15.5, 13.3, 11.1, 8.9, 6.7, 4.5, 2.3, 0.1)
    assert d.matchpoints(scores, expected=11) == neuberg
    scores = [980] * 3 + [480] * 11 + [450] * 7 + [-50]  # Bridge Base forums
    assert d.butler_datum(scores) == 510
    assert d.butler_imps(iter(scores)) == (10,) * 3 + (-1,) * 11 + (-2,) * 7 + (-11,)
    scores = [690, 660, 630, 620, -100, -200]  # github.com/qoobaa/bridge
    assert d.cross_imps(scores) == (6.2, 5.4, 4.4, 4.4, -9.4, -11.0)


def test_the_datum_drops_from_each_end_and_rounds_halves_to_even():
    assert d.butler_datum([2000, 100, 200, 600, -500], drop=1) == 300
    assert d.butler_imps([2000, 100, -500], drop=1) == (18, 0, -12)
    assert [d.butler_datum(pair) for pair in ([0, 10], [10, 20], [-20, -30])] == [0, 20, -20]


def test_the_datum_may_round_halves_away_from_zero():
    means = {0: 0, 4: 0, 5: 10, 14: 10, 15: 20, 25: 30, 445: 450}
    for mean, datum in means.items():
        assert d.butler_datum([mean], halves_away=True) == datum
        assert d.butler_datum([-mean], halves_away=True) == -datum
    assert d.butler_datum([0, 9], halves_away=True) == 0
    assert d.butler_imps([410, 440]) == (0, 1)
    assert d.butler_imps([410, 440], halves_away=True) == (-1, 0)
    with pytest.raises(TypeError, match=r"^halves_away must be bool"):
        d.butler_imps([0], halves_away=1)


def test_scores_are_not_text():
    with pytest.raises(TypeError, match=r"^scores must be a list"):
        d.matchpoints("420")


def test_few_tables():
    assert (d.matchpoints([420]), d.cross_imps([420]), d.butler_imps([420])) == ((0,),) * 3
    assert d.matchpoints([]) == d.cross_imps([]) == ()
    assert d.cross_imps([420, 400]) == (1, -1)


@pytest.mark.parametrize("boards", VICTORY_POINTS)
def test_published_victory_points(boards):
    published = VICTORY_POINTS[boards].split() + ["20.00"]
    assert [str(d.victory_points(m, boards=boards)) for m in range(len(published))] == published


def by_the_formula(boards):
    blitz, tau = 15 * math.sqrt(boards), (math.sqrt(5) - 1) / 2
    exact = [(1 - tau ** (3 * m / blitz)) / (1 - tau**3) for m in range(math.ceil(blitz) + 2)]
    table = [min(2000, round(1000 + 1000 * share)) for share in exact]
    middles = range(1, len(table) - 1)
    while at := next((m for m in middles if table[m + 1] + table[m - 1] > 2 * table[m]), None):
        table[at] += 1
    return [Decimal(hundredths) / 100 for hundredths in table]


@pytest.mark.parametrize("boards", [*range(1, 41), 64, 104, 128, 1000])
def test_victory_points_follow_the_formula_add_up_to_20_and_never_steepen(boards):
    expected = by_the_formula(boards)
    won = [d.victory_points(margin, boards=boards) for margin in range(len(expected))]
    assert won == expected
    assert all(vp + d.victory_points(-m, boards=boards) == 20 for m, vp in enumerate(won))
    steps = [after - before for before, after in itertools.pairwise(won)]
    assert steps == sorted(steps, reverse=True)


def test_in_an_endless_match_every_imp_is_a_hundredth():
    points = [str(d.victory_points(margin, boards=10**400)) for margin in (1, 999, 1000, 10**9)]
    assert points == ["10.01", "19.99", "20.00", "20.00"]


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        (lambda: d.board_dealer(0), "board's number must be at least 1"),
        (lambda: d.board_vulnerability(-3), "board's number must be at least 1"),
        (lambda: d.victory_points(1, boards=0), "number of boards must be at least 1"),
        (lambda: d.matchpoints([1, 2, 3], expected=2), "expected.* from 3"),
        (lambda: d.matchpoints([1], expected=10**400), "expected.* from 1"),
        (lambda: d.butler_datum([]), "left to average"),
        (lambda: d.butler_imps([1, 2], drop=1), "left to average"),
        (lambda: d.butler_datum([1], drop=-1), "drop must be at least 0"),
    ],
)
def test_bad_input(attempt, why):
    with pytest.raises(b.BridgeError, match=why):
        attempt()


@given(SCORES, st.integers(0, 5))
def test_the_two_sides_matchpoints_add_up_to_a_top(scores, missing):
    expected = len(scores) + missing
    ours = d.matchpoints(scores, expected=expected)
    theirs = d.matchpoints([-score for score in scores], expected=expected)
    assert list(map(sum, zip(ours, theirs, strict=True))) == pytest.approx(
        [2 * (expected - 1)] * len(scores)
    )


@given(SCORES)
def test_cross_imps_are_the_mean_over_every_pair_and_add_up_to_nothing(scores):
    others = max(1, len(scores) - 1)
    means = [sum(d.imps(score - other) for other in scores) / others for score in scores]
    assert list(d.cross_imps(scores)) == means
    assert sum(d.cross_imps(scores)) == pytest.approx(0, abs=1e-9)


@given(st.integers(-5000, 5000), st.integers(0, 5000))
def test_imps_keep_the_sign_and_never_fall(difference, more):
    assert d.imps(-difference) == -d.imps(difference)
    assert d.imps(difference) * difference >= 0
    assert d.imps(difference + more) >= d.imps(difference)


@pytest.mark.parametrize("method", [d.matchpoints, d.cross_imps, d.butler_imps])
@given(scores=SCORES, data=st.data())
def test_the_order_of_the_scores_does_not_matter(method, scores, data):
    earned = dict(zip(scores, method(scores), strict=True))
    shuffled = data.draw(st.permutations(scores))
    assert list(method(shuffled)) == [earned[score] for score in shuffled]
