from bridgecore import lin, pbn
from tests.cli.samples import SAMPLES


def test_convert_says_what_was_lost(run):
    status, printed, _ = run("convert", SAMPLES / "match.pbn", "out.lin")
    assert status == 0
    for lost in ("the tag Site", "the score", "comments", "the table ScoreTable"):
        assert lost in printed
    assert "cards" not in printed
    assert "alerts" in run("convert", SAMPLES / "match.lin", "out.PBN")[1]
    assert [r.cards for r in lin.read("out.lin")] == [r.cards for r in pbn.read("out.PBN")]
    assert "Not carried" not in run("convert", "out.PBN", "out.PBN")[1]
