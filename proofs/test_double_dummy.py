"""The recipe in docs/dealing.md hands deals to endplay's double-dummy solver."""

import re
from pathlib import Path

from endplay.dds import calc_dd_table
from endplay.types import Deal as SolverDeal
from endplay.types import Denom, Player

from bridgecore import Deal

PAGE = Path(__file__).parent.parent / "docs" / "dealing.md"


def test_the_recipe(capsys):
    [recipe] = re.findall(r"```py\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(recipe, names)
    assert re.fullmatch(r"3NT makes on [1-3]\d of 40 deals\n", capsys.readouterr().out)

    norths_tricks = names["norths_tricks"]
    east_runs = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    all_winners = "N:AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432"
    assert norths_tricks(Deal.parse(east_runs)) == 0
    assert norths_tricks(Deal.parse(all_winners)) == 13
    for deal in names["sample"][:3]:
        assert norths_tricks(deal) == calc_dd_table(SolverDeal(str(deal)))[Denom.nt, Player.north]
