from pathlib import Path

import pytest

EVENING = "Ann & <b>ob v Cy & Di\nWe 4S =\nWe 3NT +1"  # Won by 950.


def test_json(run):
    status, data, _ = run("settle", "-", "--stake", "0.50", "--json", stdin=EVENING)
    assert (status, data["remarks"]) == (0, [])
    assert data["accounts"][-1] == {"player": "Di", "played": 1, "points": -1000, "money": "-5.00"}
    assert data["payments"][1] == {"payer": "Cy", "payee": "Ann", "amount": "5.00"}


def test_a_season(run):
    Path("one").write_text(EVENING)
    Path("two").write_text("Friday\nann & Cy v Di & Ed\nWe 4S =\nWe 4S =")
    status, data, error = run("settle", "one", "--rounding", "none", "two", "--json")
    assert (status, data["accounts"][0]["money"]) == (0, "18.9")
    assert [(each["file"], each["kind"]) for each in data["remarks"]] == [("two", "SKIPPED")]
    assert "two: line 1: skipped" in error


def test_chicagos(run):
    text = run("settle", "-", "--chicago", "--style", "duplicate", stdin="We 2H =\nThey 3NT =")[1]
    assert "South pays East  5" in text  # 600 less 110.


def test_a_doubt_is_settled_but_fails(run):
    sheet = "Contract,Paid\n4S N =,x"
    status, text, error = run("settle", "-", stdin=sheet)
    assert (status, "pays" in text, "doubtful" in error) == (1, True, True)
    assert run("settle", "-", "--ignore", "paid", stdin=sheet)[0] == 0
    assert run("settle", "-", "--strict", stdin=sheet)[:2] == (2, "")


def test_nothing_is_settled_if_any_file_is_refused(run):
    Path("good").write_text(EVENING)
    Path("bad").write_text("4Z N 10\nWe 4S =\n2S N 3")
    status, text, error = run("settle", "bad", "missing", "good")
    assert (status, text) == (2, "")
    assert all(each in error for each in ("bad: line 1", "bad: line 3", "missing: no such file"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--stake", "50p"], "not a number"),
        (["--stake", "-1"], "not negative"),
        (["--style", "duplicate"], "need --chicago"),
        (["unnamed"], "unnamed: Rubber 1 does not name its players"),
    ],
)
def test_refusals(run, arguments, cause):
    Path("unnamed").write_text("We 4S =")
    status, text, error = run("settle", "-", *arguments, stdin=EVENING)
    assert (status, text, cause in error) == (2, "", True)


@pytest.mark.parametrize("command", ["settle", "rubber", "chicago"])
def test_a_page_has_the_names_as_text_and_the_remarks(run, command):
    page = run(command, "-", "--html", stdin=f"<i>Friday\n{EVENING}")[1]
    assert page.startswith("<!DOCTYPE html>")
    assert all(each in page for each in ("&lt;b&gt;ob", "&lt;i&gt;Friday"))
    assert not any(each in page for each in ("<b>", "<i>"))


def test_a_file_is_not_paid_for_twice(run, tmp_path):
    (tmp_path / "a.txt").write_text("We 4S =")
    status, out, error = run("settle", "a.txt", "./a.txt")
    assert (status, out, "a.txt is given more than once" in error) == (2, "", True)


def test_a_file_with_no_deals_is_pointed_out(run, tmp_path):
    (tmp_path / "a.txt").write_text("")
    assert "a.txt: it has no deals" in run("settle", "a.txt")[2]
