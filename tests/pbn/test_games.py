import pytest

from bridgecore import pbn
from bridgecore.records import audit
from tests.helpers import read_records

SCORES = '[ScoreTable "PairId_NS;Contract;Score_NS;Score_EW"]\n1 4S "420" -'
MAKES = '[OptimumResultTable "Declarer;Denomination;Result"]\nN NT 7'


@pytest.mark.parametrize(
    ("table", "rest"),
    [
        (SCORES, "2 3NT 400 -\n3 4S - 50"),
        (SCORES, "2 4S - 50"),
        (SCORES, "2 3NT 400 - 3 4S - 50"),
        (SCORES, "Section B\n2 3NT 400 -\n\n3 4S - 50"),
        (SCORES + "\n{late}", "2 3NT 400 -"),
        (SCORES.partition("\n")[0], "1 4S 420 -"),
        (MAKES, "N S 8"),
    ],
)
@pytest.mark.parametrize("after", ["", '\n\n[Board "2"]', '\n[Board "2"]'])
def test_the_rest_of_a_table_under_an_empty_line_is_unreadable(table, rest, after):
    first, *others = read_records(pbn, f'[Board "1"]\n{table}\n\n{rest}{after}')
    [finding] = audit(first)
    assert (finding.kind.name, any(map(audit, others))) == ("UNREADABLE", False)
    assert "an empty line" in finding.message
    assert rest.splitlines()[-1] in pbn.dumps([first])


@pytest.mark.parametrize("value", ["", " ", "a ", " a", "]", "[", "] [", "a\tb"])
def test_tags_read_alike_one_to_a_line_or_not(value):
    tags = [f'[Event "{value}"]', f'[Annotator "{value}"]', '[Site "Leeds"]', '[Board "1"]']
    assert list(pbn.loads("\n".join(tags))) == list(pbn.loads(" ".join(tags)))


@pytest.mark.parametrize(
    ("table", "prose"),
    [(MAKES, "Produced 1 hands"), (SCORES, "Scored by Ann Lee"), (SCORES, "Page 2"), ("", "N S 8")],
)
def test_other_text_between_games_is_no_finding(table, prose):
    [record] = read_records(pbn, f'[Board "1"]\n{table}\n\n{prose}')
    assert audit(record) == ()
