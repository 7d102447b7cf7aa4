import pytest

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


@pytest.mark.parametrize("out", ["in.lin", "out.pbn"])
def test_a_file_with_no_record_is_left_alone(run, tmp_path, out):
    (path := tmp_path / "in.lin").write_text(text := "vg|Cup,,I,1,1,a,0,b,0|rs|1SN=,2SN=|")
    status, printed, error = run("convert", "in.lin", out)
    assert (status, printed, "in.lin: it has no record" in error) == (2, "", True)
    assert (path.read_text(), list(tmp_path.iterdir())) == (text, [path])


@pytest.mark.parametrize(
    ("name", "text", "lost"),
    [
        ("a.lin", "md|1|\nhttps://example.org/h?lin=md%7C2%7C\n", "example.org/h?lin=md%7C2%7C"),
        ("a.lin", "My notes\nmd|1|", "'My notes'"),
        ("a.lin", "md|1|\nthe end", "'the end'"),
        ("a.lin", "See http://x/h?lin=md|1|\nthanks", "'See'"),
        ("a.lin", "http://x/h?lin=md|1|\nthanks", "'thanks'"),
        ("a.lin", "http://x/h?bbo=y&s=SA&t=Lesson", "'t=Lesson'"),
        ("a.lin", "rs|,4SN=|qx|c1|", "results that has no header"),
        ("a.lin", "md|1|vg|Cup,,I,1,1,a,0,b,0|rs|1SN=,|", "a match that has no board"),
        ("a.lin", "md|1|mc|1|mc|2|", "earlier value of mc"),
        ("a.lin", "qx|o1,the best|", "in qx"),
        ("a.lin", "md|1|mb|p|ub|1|", "taken back"),
        ("a.pbn", '[Site "a"][Site "b"]', "second value of the tag Site"),
        ("a.pbn", '[Declarer "N"][Contract "Pass"]', "passed out"),
    ],
)
def test_what_is_dropped_is_listed_within_a_format_too(run, tmp_path, name, text, lost):
    (tmp_path / name).write_text(text)
    for out in ("b.lin", "b.pbn"):
        status, printed, _ = run("convert", name, out)
        assert (status, lost in printed) == (0, True)


def test_a_read_only_target_is_refused(run, tmp_path):
    (out := tmp_path / "out.lin").write_text("mine")
    out.chmod(0o444)
    status, _, error = run("convert", SAMPLES / "match.pbn", "out.lin")
    assert (status, "out.lin: the file is read-only" in error, out.read_text()) == (2, True, "mine")


def test_running_out_of_memory_is_a_message(run, tmp_path, monkeypatch):
    def too_many(*_arguments):
        raise MemoryError

    monkeypatch.setattr("bridgecore._cli.commands.convert.read_records", too_many)
    status, _, error = run("convert", "in.pbn", "out.lin")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "in.pbn: there is not enough memory" in error
