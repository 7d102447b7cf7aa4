import sys

import pytest

from bridgecore.solver import card_values, costly_cards, solve, solve_all
from tests.helpers import DEAL, play


@pytest.mark.parametrize(
    ("function", "argument"),
    [(solve, DEAL), (solve_all, []), (card_values, play("4S N")), (costly_cards, play("4S N"))],
)
def test_the_error_says_what_to_install(function, argument, monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    with pytest.raises(ImportError, match=r"install the extra, bridgecore\[solver\]"):
        function(argument)
