"""What holds of every session, and an oracle that counts each comparison in fractions."""

from collections import defaultdict
from fractions import Fraction

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecore.events import (
    Artificial,
    Datum,
    Method,
    Session,
    Split,
    TravellerLine,
    parse_session,
    rank_pairs,
)
from tests.events.samples import SCORES, by_board

PLAIN = st.sampled_from(SCORES)
SPLIT = st.builds(Split, PLAIN, PLAIN)
ARTIFICIAL = st.builds(Artificial, *[st.sampled_from([40, 50, 60])] * 2)
ANY_SCORE = st.one_of(PLAIN, PLAIN, SPLIT, ARTIFICIAL)


@st.composite
def sessions(draw, scores, *, has_fines=False):
    """Return a session whose first two boards are played by all. Others may be a table short."""
    pairs = [str(pair) for pair in range(1, 2 * draw(st.integers(3, 5)) + 1)]
    lines = []
    for board in range(1, draw(st.integers(3, 5))):
        seated = draw(st.permutations(pairs))[2 * (board > 2 and draw(st.booleans())) :]
        for ns, ew in zip(seated[::2], seated[1::2], strict=True):
            lines.append(TravellerLine(board, ns, ew, draw(scores)))
    fine = st.tuples(st.sampled_from(pairs), st.integers(0, 150))
    return Session(lines, fines=draw(st.lists(fine, max_size=3 * has_fines)))


def own_scores(score):
    return (score.ns, score.ew) if isinstance(score, Split | Artificial) else (score, -score)


def oracle(session):
    """Return each pair's share of the top, straight from the rules."""
    boards = by_board(session.lines).values()
    tables = max(map(len, boards))
    earned, given = defaultdict(list), defaultdict(list)
    for lines in boards:
        real = [own_scores(x.score_ns) for x in lines if not isinstance(x.score_ns, Artificial)]
        for line in lines:
            for way, pair in enumerate((line.ns_pair, line.ew_pair)):
                own = own_scores(line.score_ns)[way]
                if isinstance(line.score_ns, Artificial):
                    given[pair].append(own)
                    continue
                won = sum(2 * (own > other[way]) + (own == other[way]) for other in real)
                earned[pair].append((Fraction(won * tables, len(real)) - 1) / (2 * tables - 2))

    shares = {}
    for pair in earned.keys() | given.keys():
        total = sum(earned[pair])
        for percent in given[pair]:
            share = Fraction(percent, 100)
            mean = sum(earned[pair]) / len(earned[pair]) if earned[pair] else share
            total += {60: max(share, mean), 50: share, 40: min(share, mean)}[percent]
        total -= sum(Fraction(percent, 100) for fined, percent in session.fines if fined == pair)
        shares[pair] = total / (len(earned[pair]) + len(given[pair]))
    return shares


@given(sessions(ANY_SCORE, has_fines=True))
def test_the_oracle_agrees_on_split_scores_averages_and_fines(session):
    shares = oracle(session)
    expected = {
        pair: (1 + sum(other > share for other in shares.values()), float(100 * share))
        for pair, share in shares.items()
    }
    standings = rank_pairs(session, winners=1).standings
    assert {each.pair: (each.place, each.percentage) for each in standings} == expected


@given(sessions(PLAIN | ARTIFICIAL))
def test_a_tables_matchpoints_make_the_top_unless_its_score_is_artificial(session):
    ranking = rank_pairs(session)
    assert ranking.top == 2 * (max(map(len, by_board(session.lines).values())) - 1)
    for line, award in zip(session.lines, ranking.awards, strict=True):
        assert isinstance(line.score_ns, Artificial) or sum(award) == pytest.approx(ranking.top)


@given(sessions(PLAIN), st.sampled_from(Method), st.sampled_from(Datum))
def test_a_score_split_into_its_own_two_halves_changes_nothing(session, method, datum):
    halved = Session(
        attrs.evolve(x, score_ns=Split(x.score_ns, -x.score_ns)) for x in session.lines
    )
    scoring = {"method": method, "datum": datum}
    assert rank_pairs(halved, **scoring) == rank_pairs(session, **scoring)


def table(rows, layout):
    if layout == "aligned":
        return ["".join(f"{cell!s:<20}" for cell in row) for row in rows]
    return [layout.join(map(str, row)) for row in rows]


def one_table(lines, layout):
    rows = [(x.board, x.ns_pair, x.ew_pair, x.score_ns) for x in lines]
    return table([("Board", "NS", "EW", "Score"), *rows], layout)


def a_slip_for_each_board(lines, layout):
    def scores(score):
        is_east_wests = isinstance(score, int) and score < 0
        return ("", -score) if is_east_wests else (score, "")

    written = []
    for board, played in by_board(lines).items():
        rows = [(x.ns_pair, *scores(x.score_ns), x.ew_pair) for x in played]
        header = [("NS", "NS", "EW", "EW"), ("Pair", "Score", "Score", "Pair")]
        written += [f"Board {board}", *table(header + rows, layout), ""]
    return written


@given(
    sessions(ANY_SCORE, has_fines=True),
    st.sampled_from([one_table, a_slip_for_each_board]),
    st.sampled_from([",", ";", "\t", " | ", "aligned"]),
    st.data(),
)
def test_a_ranking_depends_on_neither_the_order_of_rows_nor_the_layout(session, form, layout, data):
    rows = form(data.draw(st.permutations(session.lines)), layout)
    fines = [f"Fine: {pair} {percent}%" for pair, percent in session.fines]
    read = parse_session("\n".join(rows + fines), strict=True)
    assert rank_pairs(read).standings == rank_pairs(session).standings
