from random import Random

import pytest

import bridgecore as b
from bridgecore import duplicate
from bridgecore.events import (
    Artificial,
    Datum,
    Method,
    Session,
    Split,
    TravellerLine,
    Weighted,
    rank_pairs,
)
from tests.events.samples import board, by_board, random_session

NS, EW = b.Side
SEEDS = range(25)


def ns_awards(lines, method=None):
    return [ns for ns, _ in rank_pairs(Session(lines), method=method).awards]


def standings(lines, **more):
    return {each.pair: each for each in rank_pairs(Session(lines), **more).standings}


def test_published_matchpoints():
    scores = [1430, 690, 680, 680, 680, 660, 660, 650, -100, -100, -200]  # nationwidepairs.com.au
    assert ns_awards(board(*scores)) == [20, 18, 14, 14, 14, 9, 9, 6, 3, 3, 0]


def test_a_short_board_is_brought_up_by_neuberg():
    short = board(520, 500, 490, 480, 460, 450, 430, 420, 400, -50)  # ebu.co.uk
    awards = ns_awards(short + board(*[0] * 11, number=2))
    assert awards[:10] == [19.9, 17.7, 15.5, 13.3, 11.1, 8.9, 6.7, 4.5, 2.3, 0.1]


def test_a_fouled_board_is_scored_in_its_versions():  # Doe, EBU
    lines = board(*range(1000, 0, -100))[:7] + board(*range(1000, 0, -100), version=2)[7:]
    awards = [round(award, 1) for award in ns_awards(lines)]
    assert awards == [17.6, 14.7, 11.9, 9.0, 6.1, 3.3, 0.4, 15.7, 9.0, 2.3]


def test_a_weighted_score_enters_the_frequencies_as_fractions():  # Eidt, EBL
    scores = [Weighted([(60, 110), (40, -50)]), *[110] * 5, *[50] * 3, -50, -50, -110, -110]
    assert ns_awards(board(*scores)) == [13.8, *[19.4] * 5, *[10.8] * 3, 5.4, 5.4, 1, 1]


def test_published_cross_imps():  # github.com/qoobaa/bridge
    lines = board(690, 660, 630, 620, -100, -200)
    assert ns_awards(lines, Method.CROSS_IMPS) == [6.2, 5.4, 4.4, 4.4, -9.4, -11.0]


@pytest.mark.parametrize(
    ("scores", "imps"),
    [
        ((2000, 410, 440, -500), [17, -1, 0, -14]),  # The mean is 425, and so the datum 430.
        ((500, -410, -440, -2000), [14, 1, 0, -17]),
        ((620, 170, -100), [10, 0, -7]),
        ((620, 170), [6, -6]),  # Nothing is dropped from two: 400.
    ],
)
def test_the_butler_datum(scores, imps):
    assert ns_awards(board(*scores), Method.BUTLER) == imps


def test_an_artificial_score_counts_toward_the_top_and_as_a_board_played():
    lines = board(420, 170, Artificial(70, 45))
    assert rank_pairs(Session(lines)).awards == ((3.5, 0.5), (0.5, 3.5), (2.8, 1.8))
    ranked = standings(lines)
    assert (ranked["5"].boards_played, ranked["5"].percentage, ranked["6"].percentage) == (
        1,
        70,
        45,
    )


@pytest.mark.parametrize(
    ("method", "given", "earned"),
    [
        (Method.MATCHPOINTS, (60, 40), (4, 0)),  # Their own 100% and 0%.
        (Method.MATCHPOINTS, (40, 60), (1.6, 2.4)),
        (Method.MATCHPOINTS, (50, 50), (2, 2)),
        (Method.MATCHPOINTS, (70, 30), (2.8, 1.2)),
        (Method.BUTLER, (60, 40), (10, -10)),
        (Method.CROSS_IMPS, (60, 40), (10, -10)),
        (Method.BUTLER, (40, 60), (-3, 3)),
        (Method.CROSS_IMPS, (50, 50), (0, 0)),
    ],
)
def test_average_plus_and_minus_give_way_to_a_pairs_own_mean(method, given, earned):
    lines = board(620, 170, 170) + board(Artificial(*given), 100, 100, number=2)
    level = (2, 2) if method is Method.MATCHPOINTS else (0, 0)
    assert rank_pairs(Session(lines), method=method).awards[3:5] == (earned, level)


@pytest.mark.parametrize("method", [Method.BUTLER, Method.CROSS_IMPS])
def test_what_imps_cannot_score(method):
    for score, why in (Artificial(70, 30), "only 60, 50 or 40"), (Weighted([(100, 0)]), "weighted"):
        with pytest.raises(b.BridgeError, match=f"board 1 .*{why}"):
            rank_pairs(Session(board(0, score)), method=method)


@pytest.mark.parametrize("lines", [[], board(420) + board(420, number=2)])
def test_there_is_nothing_to_rank_until_a_board_is_played_twice(lines):
    with pytest.raises(b.BridgeError, match="nothing to rank"):
        rank_pairs(Session(lines))


def test_ties_share_the_better_place():
    ranking = rank_pairs(Session(board(600, 500, 400, 300, 300, 200)))
    places = [(each.pair, each.place, each.is_tied) for each in ranking.standings[3:6]]
    assert places == [("7", 4, True), ("9", 4, True), ("11", 6, False)]
    assert [each.direction for each in ranking.standings] == [NS] * 6 + [EW] * 6


def test_a_tie_is_a_tie_although_floats_would_break_it():
    lines = board(Artificial(10, 50), Artificial(30, 50))  # In floats 0.2 + 0.4 is more than 0.6.
    lines += board(Artificial(20, 50), Artificial(0, 50), number=2)
    ranked = standings(lines)
    assert (ranked["1"].place, ranked["3"].place, ranked["1"].is_tied) == (1, 1, True)


def test_a_pair_that_sat_out_is_scaled_up_within_its_own_list():
    lines = [
        TravellerLine(1, "1", "11", 420),
        TravellerLine(1, "2", "12", 170),
        TravellerLine(2, "1", "13", 50),
        TravellerLine(2, "3", "14", 50),
    ]
    ranked = standings(lines)
    figures = [(ranked[pair].boards_played, ranked[pair].score) for pair in ("1", "3", "12")]
    assert figures == [(2, 3), (1, 2), (1, 2)]
    assert standings(lines, winners=1)["12"].score == 4
    assert standings(lines, method=Method.BUTLER)["1"].percentage is None


def test_who_goes_in_which_list():
    switched = [TravellerLine(3, "2", "1", 0), TravellerLine(3, "3", "4", 0)]
    lines = board(420, 170) + board(420, 170, number=2) + switched
    assert {each.direction for each in standings(lines).values()} == {None}
    directions = {x.pair: x.direction for x in rank_pairs(Session(lines, winners=2)).standings}
    assert directions == {"1": NS, "3": NS, "2": EW, "4": EW}
    assert rank_pairs(Session(lines, winners=2), winners=1) == rank_pairs(Session(lines))


def test_the_session_gives_the_method_and_the_names():
    session = Session(board(420, 170), names={"1": "Ann & Ed", "9": "Away"}, method=Method.BUTLER)
    ranking = rank_pairs(session)
    assert ranking.method is Method.BUTLER
    assert [each.names for each in ranking.standings] == ["Ann & Ed", "", "", ""]
    assert rank_pairs(session, method=Method.MATCHPOINTS).awards == ((2, 0), (0, 2))


@pytest.mark.parametrize("method", Method)
def test_the_order_of_lines_and_the_pairs_labels_change_nothing(method):
    for seed in SEEDS:
        rng, session = Random(seed), random_session(seed)
        labels = {str(n): f"pair {label}" for n, label in enumerate(rng.sample(range(99), 20))}
        order = rng.sample(range(len(session.lines)), len(session.lines))
        lines = [session.lines[index] for index in order]
        ranking = rank_pairs(session, method=method)
        shuffled = rank_pairs(Session(lines), method=method)
        assert shuffled.standings == ranking.standings
        assert shuffled.awards == tuple(ranking.awards[index] for index in order)

        relabelled = [
            TravellerLine(each.board, labels[each.ns_pair], labels[each.ew_pair], each.score_ns)
            for each in lines
        ]
        renamed = standings(relabelled, method=method)
        for each in ranking.standings:
            twin = renamed[labels[each.pair]]
            assert (twin.place, twin.is_tied, twin.score) == (each.place, each.is_tied, each.score)


def test_a_lines_two_awards_make_the_top_and_agree_with_one_boards_matchpoints():
    for seed in SEEDS:
        lines = random_session(seed, has_averages=False).lines
        boards = [[line.score_ns for line in each] for each in by_board(lines).values()]
        tables = max(map(len, boards))
        awards = rank_pairs(Session(lines)).awards
        assert list(map(sum, awards)) == pytest.approx([2 * (tables - 1)] * len(lines))
        assert [ns for ns, _ in awards] == [
            award for scores in boards for award in duplicate.matchpoints(scores, expected=tables)
        ]


def test_with_a_split_score_each_direction_is_compared_within_itself():
    ranking = rank_pairs(Session(board(Split(-50, -420), 170, 420)))
    assert ranking.awards == ((0, 1), (2, 4), (4, 1))


@pytest.mark.parametrize(
    ("datum", "points"), [(Datum.TRIMMED, 310), (Datum.MEAN, 450), (Datum.MEDIAN, 170)]
)
def test_butlers_three_datums(datum, points):
    scores = (1430, 620, 170, 140, -100)
    ranking = rank_pairs(Session(board(*scores), method=Method.BUTLER, datum=datum))
    assert [ns for ns, _ in ranking.awards] == [duplicate.imps(x - points) for x in scores]


def test_a_fine_is_refused_at_imps_and_for_an_unknown_pair():
    lines = board(420, 170)
    with pytest.raises(b.BridgeError, match="needs matchpoints"):
        Session(lines, fines=[("1", 25)], method=Method.BUTLER)
    with pytest.raises(b.BridgeError, match="needs matchpoints"):
        rank_pairs(Session(lines, fines=[("1", 25)]), method=Method.CROSS_IMPS)
    with pytest.raises(b.BridgeError, match="pair '9' is fined, but no line has it"):
        Session(lines, fines=[("9", 25)])


def test_a_rankings_diagram():
    session = Session(board(420, 420, 170), names=[("1", "<b>Ann</b>")])
    picture = b.diagram(rank_pairs(session), symbols=False)
    assert str(picture).splitlines()[:6] == [
        "North-South",
        "Place  Pair  Names       Boards  Matchpoints      %",
        "---------------------------------------------------",
        "   1=  1     <b>Ann</b>       1         3.00  75.00",
        "   1=  3                      1         3.00  75.00",
        "   3   5                      1         0.00   0.00",
    ]
    assert "&lt;b&gt;Ann" in picture.html
    assert "%" not in str(b.diagram(rank_pairs(session, method=Method.BUTLER)))
