import tomllib
from pathlib import Path

import pytest

import bridgecore as b

CASES = tomllib.loads((Path(__file__).parents[1] / "data" / "printed.toml").read_text("utf-8"))
RESPELLINGS = [
    str,
    str.lower,
    lambda text: text.replace("\n", "\r\n") + "\r\n",
    lambda text: "\ufeff\n" + text.replace("\n", " \n\n"),
    lambda text: text.replace(" ", "\u00a0").replace("-", "\u2014"),
    lambda text: text.replace("♠", "♤").replace("♥", "♥\ufe0f").replace("♦", "\uf0a8"),
    lambda text: text.translate(str.maketrans("♣♦♥♠", "§¨©ª")),
    lambda text: text.translate(str.maketrans("♣♦♥♠", "CDHS")),
    lambda text: f"Tuesday class, week three\n{text}",
]


def read(case, text):
    if case["as"] != "Auction":
        return str(getattr(b, case["as"]).parse(text))
    dealer = b.Seat.parse(case["dealer"]) if "dealer" in case else None
    auction = b.Auction.parse(text, dealer=dealer)
    return f"{auction.dealer} {auction}"


@pytest.mark.parametrize("case", CASES["case"], ids=lambda case: case["text"][:40])
def test_each_case_however_it_is_typed(case):
    for respell in RESPELLINGS:
        if "reads" in case:
            assert read(case, respell(case["text"])) == case["reads"]
        else:
            with pytest.raises(b.BridgeError):
                read(case, respell(case["text"]))
