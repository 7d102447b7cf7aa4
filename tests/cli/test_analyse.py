import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

# The first of DDS's own test deals (list1000.txt, Apache-2.0). With East dealing and North-South
# vulnerable, DDS gives par as 100, for 4SX by East-West; South takes 10 tricks in hearts.
DEAL = '[Deal "N:AK96.KQ8.A98.K63 QJT5432.T.6.QJ82 .J97543.K7532.94 87.A62.QJT4.AT75"]'
BOARD = f'[Board "2"][Dealer "E"][Vulnerable "NS"]{DEAL}'
GAME = '[Contract "4H"][Declarer "S"][Result "10"]'
# Each hand is a whole suit. With the trumps, North takes all thirteen whatever is played.
SUITS = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]'
SLAM = f'[Dealer "N"][Vulnerable "None"]{SUITS}[Contract "7S"][Declarer "N"]'
# North has twelve top tricks and no way to dummy. A club lead gives a thirteenth.
FINESSE = (
    '[Dealer "N"][Vulnerable "None"][Contract "7NT"][Declarer "N"]'
    '[Deal "N:AKQJ.AKQJ.AKQ.AQ T98.T98.JT9.KJT9 765.765.8765.876 432.432.432.5432"]'
)


@pytest.fixture
def analyse(run):
    def analyse(text, *flags):
        return run("analyse", "-", *flags, stdin=text)

    return analyse


def lines_of(printed):
    return [" ".join(line.split()) for line in printed.splitlines()]


def test_without_the_extra_it_says_what_to_install(analyse, monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    status, printed, error = analyse(BOARD)
    assert (status, printed) == (2, "")
    assert "install the extra, bridgecore[solver]" in error


@pytest.mark.solver
def test_the_result_against_par(analyse):
    status, printed, error = analyse(BOARD + GAME)
    assert (status, error) == (0, "")
    assert {
        "South 6 8 10 4 9",
        "Par NS 100: 4♠X by EW -1",
        "Against par NS scored 620: +520 points, +11 IMPs",
        "Best play 10 tricks (=)",
    } <= set(lines_of(printed))


@pytest.mark.solver
@pytest.mark.parametrize(
    ("contract", "tricks", "verdict"),
    [
        ("2H", 8, "110: +10 points, no IMPs"),
        ("1H", 7, "80: -20 points, -1 IMP"),
        ("3H", 9, "140: +40 points, +1 IMP"),
    ],
)
def test_a_result_near_par(analyse, contract, tricks, verdict):
    _, printed, _ = analyse(f'{BOARD}[Contract "{contract}"][Declarer "S"][Result "{tricks}"]')
    assert f"Against par NS scored {verdict}" in lines_of(printed)


@pytest.mark.solver
def test_json(analyse):
    passed_out = BOARD + '[Contract "Pass"]'
    _, data, _ = analyse(f"{passed_out}\n\n{BOARD}", "--json")
    unplayed = {
        "board": "2",
        "line": 3,
        "makeable": "N: C6 D8 H10 S4 NT9; E: C7 D3 H2 S9 NT3; "
        "S: C6 D8 H10 S4 NT9; W: C7 D3 H2 S9 NT3",
        "par": {"score": 100, "results": ["4SX by E -1", "4SX by W -1"]},
        "outcome": None,
        "score_ns": None,
        "against_par": None,
        "costly_cards": None,
        "problems": [],
    }
    result = {"outcome": "passed out", "score_ns": 0, "against_par": {"points": -100, "imps": -3}}
    assert data == {"boards": [unplayed | result | {"line": 1}, unplayed]}


@pytest.mark.solver
def test_a_wrong_table_in_the_file_is_not_believed(analyse):
    _, printed, _ = analyse(BOARD + '[DoubleDummyTricks "77777777776666666666"]')
    assert "Par NS 100: 4♠X by EW -1" in lines_of(printed)


@pytest.mark.solver
def test_each_card_that_cost_a_trick(analyse):
    _, data, _ = analyse(FINESSE + '[Play "E"] CJ C6 C2 CA', "--json")
    lead, ace = data["boards"][0]["costly_cards"]
    assert (lead["index"], lead["seat"], lead["card"], lead["cost"]) == (0, "E", "CJ", 1)
    assert ace == {"index": 3, "seat": "N", "card": "CA", "cost": 1, "better": ["CQ"]}
    _, printed, _ = analyse(FINESSE + '[Play "E"] CJ C6 C2 CA')
    assert lines_of(printed)[-3:] == [
        "Trick Hand Played Cost Better",
        "1 East ♣J 1 ♠ 10 9 8 ♥ 10 9 8 ♦ J 10 9",
        "1 North ♣A 1 ♣ Q",
    ]


@pytest.mark.solver
@pytest.mark.parametrize(
    ("lead", "tricks", "later"),
    [
        ("CJ", 13, []),
        ("ST", 12, []),
        ("ST", 13, ["Later EW gave up a trick after the last card on record"]),
        ("CJ", 11, ["Later NS gave up 2 tricks after the last card on record"]),
    ],
)
def test_the_tricks_that_no_card_accounts_for(analyse, lead, tricks, later):
    _, printed, _ = analyse(f'{FINESSE}[Result "{tricks}"][Play "E"] {lead}')
    assert [line for line in lines_of(printed) if line.startswith("Later")] == later


@pytest.mark.solver
@pytest.mark.parametrize(
    ("board", "problem", "found"),
    [
        ('[Board "1"]', "no complete deal", []),
        ('[Deal "N:AA... - - -"]', "bad deal", []),
        (SUITS, "par is not known: the record has no dealer", ["makeable"]),
        (SUITS + '[Dealer "N"]', "no vulnerability", ["makeable"]),
        (
            '[Deal "N:AQ... 43... 2.2.. KJ..."][Contract "NT"][Play "S"] S2 SJ SA',
            "no complete deal",
            ["costly_cards"],
        ),
        ('[Deal "N:AQ... - - -"][Contract "NT"][Play "N"] S2', "the play is not analysed", []),
        (
            FINESSE + '[Play "E"] CJ S5 C2 CA',
            "only up to S5, which is illegal",
            ["makeable", "par", "costly_cards"],
        ),
        (
            SLAM + '[Auction "N"] 7NT AP [Play "E"] HA',
            "disagrees with itself on the strain",
            ["makeable", "par"],
        ),
    ],
)
def test_it_does_what_it_can_with_a_board_and_goes_on(analyse, board, problem, found):
    status, data, error = analyse(f'{board}\n\n{SLAM}[Result "13"]', "--json")
    troubled, sound = data["boards"]
    assert problem in "; ".join(troubled["problems"])
    assert [key for key in ("makeable", "par", "costly_cards") if troubled[key]] == found
    assert (sound["problems"], sound["against_par"]) == ([], {"points": 0, "imps": 0})
    assert (status, error) == (1, "bridgecore: there is a problem with 1 of 2 boards\n")
    assert problem in analyse(board)[1]


@pytest.mark.solver
def test_one_board_of_a_lin_file(run):
    match = Path(__file__).parents[1] / "release/0.1.0/match.lin"
    _, every, _ = run("analyse", match, "--json")
    number = every["boards"][-1]["board"]
    _, chosen, _ = run("analyse", match, "--board", number, "--json")
    assert chosen["boards"] == [board for board in every["boards"] if board["board"] == number]
    assert run("analyse", match, "--board", "99")[0] == 2


@pytest.mark.solver
def test_a_page(analyse):
    board = FINESSE + '[North "<b>Ann"][Play "E"] CJ'
    status, page, _ = analyse(board, "--html", "--title", "Us & them")
    assert status == 0
    assert "<title>Us &amp; them</title>" in page
    assert "Cards that cost a trick" in page
    assert "&lt;b&gt;Ann" in page


@pytest.mark.solver
def test_a_terminal_shows_progress_and_ctrl_c_ends_it(run):
    run("deal", "many.pbn", "--boards", 500, "--seed", 1)
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "bridgecore", "analyse", "many.pbn", "--json"]
    with subprocess.Popen(command, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"analysed 1 of 500 boards" not in shown:
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait() == -signal.SIGINT  # The system ended it, without waiting for DDS.
    os.close(screen)


@pytest.mark.solver
@pytest.mark.usefixtures("run")  # For its empty folder.
def test_it_stops_when_its_reader_has_seen_enough():
    Path("many.pbn").write_text("\n\n".join([SLAM] * 2000 + ['[Board "never reached"]']))
    command = [sys.executable, "-m", "bridgecore", "analyse", "many.pbn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait() == 0
