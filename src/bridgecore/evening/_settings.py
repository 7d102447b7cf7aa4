"""What a sheet may say that a flag can: its stake, its form and its house rules."""

import re
from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from typing import Any, Final, TypeVar

import attrs

from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern
from bridgecore._scoring.chicago import Chicago, ChicagoStyle
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.scale import THE_LAWS, ScoringRules
from bridgecore._sheets.report import Report, Tab
from bridgecore.evening._facts import Fact, Figure, Setting, Skipped

_T = TypeVar("_T", Chicago, ScoringRules)

_HONOURS = r"(?:HONOU?RS|HONS)"
_NOT = r"(?:NO|NOT|WITHOUT|NEVER|\w+N'T)"
_SIX = r"(?:SIX|6)[- ](?:DEAL|HAND|BOARD)S?"
_RULES: Final = [
    (pattern(rf"(?i)(?<!\w)(?:{words})(?!\w)"), Setting(name, value))
    for name, value, words in (
        ("honours", False, rf"{_NOT}(?: COUNT\w*| PLAY\w*| SCOR\w*)? {_HONOURS}"),
        (
            "honours",
            False,
            rf"{_HONOURS}(?:\W| ARE| DO)*(?:{_NOT}|IGNORED|OFF$)(?: COUNT\w*| SCORED)?",
        ),
        ("flat_penalties", True, r"FLAT PENALTIES"),
        ("style", ChicagoStyle.CLASSIC, r"CLASSIC(?: SCORING| STYLE|(?= CHICAGO))"),
        (
            "style",
            ChicagoStyle.DUPLICATE,
            r"(?<!NOT )(?:DUP(?:LICATE)?[- ](?:STYLE )?(?:SCORING|SCORED|SCORES|STYLE)"
            r"|SCOR\w+\W+(?:(?:IT|AS|LIKE|AT|IN|THE) )*DUPLICATE|DUPLICATE(?= CHICAGO)"
            r"|(?:(?<=CHICAGO \()|(?<=CHICAGO, )|(?<=CHICAGO - ))DUPLICATE)",
        ),
        (
            "deals",
            6,
            rf"{_SIX}(?= CHICAGO| ROUND| (?:A|PER|EACH) (?:ROUND|CHICAGO|SET))"
            rf"|(?:(?<=CHICAGO )|(?<=CHICAGOS )|(?<=ROUNDS ))(?:WITH|OF) {_SIX}"
            rf"|(?:^|(?<=[(:])|(?<=[-,;:.] )|(?<=CHICAGO )){_SIX}(?: EACH)?(?= ?(?:$|[-,;.)]))",
        ),
        (
            "dealer_vulnerable",
            False,
            r"(?:NON[- ]?DEALERS?(?:'S)?(?: SIDE)?|DEALER'S OPPONENTS)(?: IS| ARE)? VUL\w*"
            r"|DEALER(?:'S SIDE)?(?: IS)? (?:NOT |NON[- ]?)VUL\w*|CAVENDISH(?= STYLE| VUL| RULES)",
        ),
    )
]
_BONUS: Final = pattern(
    r"(?i)\b(?:(?P<insult>REDOUBLED INSULT)|UNFINISHED PART[- ]?SCORES?)(?: BONUS| IS| OF|\W)*"
    r"(?P<points>1000|[1-9][0-9]?0)\b"
)
_CHICAGO: Final = pattern(
    r"(?i)(?<!\bTO )(?<!\bIN )(?<!\bOF )(?<!FROM )(?<!NOT )"
    r"\b(?:CHICAGOS?|CHUKKER|(?:FOUR|4)[- ]DEAL)\b(?!(?: BRIDGE)? CLUB)"
)
_RUBBER: Final = pattern(r"(?i)^\W*(?:(?:FIRST|1ST) RUBBER|RUBBER(?: #?[0-9]+| ONE|$))\b")

_AMOUNTS: Final = {word: str(number) for word, number in NUMBER_WORDS.items()} | {
    "TWENTY": "20",
    "TWENTY-FIVE": "25",
    "FIFTY": "50",
    "HALF": "1/2",
    "½": "1/2",
    "QUARTER": "1/4",
    "¼": "1/4",
    "FIFTH": "1/5",
    "TENTH": "1/10",
    "TWENTIETH": "1/20",
}
_COINS: Final = {
    **dict.fromkeys(["P", "PENCE", "PENNY", "C", "¢", "CT", "CTS", "CENT", "CENTS"], "0.01"),
    "NICKEL": "0.05",
    "DIME": "0.10",
    **dict.fromkeys(["POUND", "POUNDS", "DOLLAR", "DOLLARS", "EURO", "EUROS", "EUR", "€"], "1"),
    **dict.fromkeys(["RUPEE", "RUPEES", "RS", "FRANC", "FRANCS", "KR", "KRONER", "RAND"], "1"),
}
# Ł is what becomes of £ if a Western file is taken for a Central European one.
_CURRENCY = r"[A-Z]{0,2}[$£€Ł₹¥]|(?:RS|KR|R|CHF|EUR|USD|GBP|INR)\.?"
_PER = r",? ?(?:AN? |PER |/ ?|FOR (?:EACH |EVERY |A )?)"
_POINTS = r"(?:(?:100|HUNDRED)(?: POINTS| PTS)?|POINT|PT)\b"
_STAKE: Final = pattern(
    rf"(?i)(?:\b(?P<label>STAKES?)(?:\W*{_PER}(?P<per_first>{_POINTS}))?(?: (?:IS|ARE|OF|WERE))?"
    rf"[-:=,;)\s]*|(?<![\w.,/]))(?:(?:A|ONE)[- ](?=[A-Z]))??(?P<sign>{_CURRENCY})? ?"
    rf"(?P<amount>[0-9]{{0,9}}(?:[.,]|/(?!100\b))?[0-9]{{1,9}}(?:TH)?|{any_of(_AMOUNTS)})?"
    r"(?:-|,? )?(?:OF )?(?:AN? )??"
    rf"(?P<coin>(?:{any_of(_COINS)})(?![A-Z]))?(?:{_PER}(?P<per>{_POINTS})|(?!{_PER}|\w| EACH))"
)
_MONEY = rf"(?:[$£€Ł₹] ?[0-9]|\b[0-9][0-9.]{{,8}} ?(?:{any_of(_COINS)})\b(?!\.M))"
_SPEAKS_OF_A_STAKE: Final = pattern(
    rf"(?i)\bSTAKES?\b[^.]*[0-9$£€]|(?:[0-9]P?|[$£€Ł]\S+){_PER}{_POINTS}"
    rf"|(?:{_MONEY}.{{,30}}|\b(?:DOUBLE|HALF) )\bSTAKES?\b|\b(?:PLAY\w*(?: \w+)? FOR|AT) {_MONEY}"
)
# Words that may give a Chicago's rules, each with how to say so.
_MAY_SAY: Final = {
    "style": (
        pattern(
            r"(?i)^(?=.*(?:SCOR|STYLE|RULE|BONUS|PLAYED)).*(?<!NOT )\bDUP(?!.{,13} CLUB)"
            rf"|\b{_NOT} CARR"
        ),
        "classic scoring, or duplicate scoring",
    ),
    "deals": (
        pattern(rf"(?i)(?<!ONLY )(?<!JUST )\b{_SIX}\b|\bOF (?:SIX|6)$"),
        "six deals, or put # first",
    ),
    "dealer_vulnerable": (
        pattern(r"(?i)^(?=.*\bVUL).*(?:\b(?:NOT|NON|OTHER|OPPO\w+).{,9}DEAL|DEALER.{,9}OPPO)"),
        "non-dealer vulnerable, or put # first",
    ),
}
_MONEY_WORDS = "STAKE|HUNDRED|100|POINT|PT"
# Only for speed: every setting has one of these, and most lines have none.
_MAY_SET: Final = pattern(
    r"(?i)HON|FLAT|CLASSIC|DUP|DEAL|HAND|BOARD|VUL|CAVENDISH|INSULT|UNFINISHED"
    rf"|{_MONEY_WORDS}|(?:FOR|AT) [$£€Ł₹0-9]"
)
_SAYS_OF_MONEY: Final = pattern(f"(?i){_MONEY_WORDS}")
_EXACT: Final = Context(prec=40)


def settings_in(text: str) -> tuple[list[Setting], str]:
    """Return what a line with no deal sets, and its other words.

    A stake that cannot be read has the value `None`.
    """
    if not _MAY_SET.search(text):
        return [], text
    settings = [
        Setting("redoubled_insult" if insult else "unfinished_part_score", int(points))
        for insult, points in _BONUS.findall(text)
    ]
    text = _BONUS.sub(" ", text)
    for words, setting in _RULES:
        text, count = words.subn(" ", text)
        settings += [setting] * bool(count)
    for found in _STAKE.finditer(text) if _SAYS_OF_MONEY.search(text) else ():
        is_money = found["coin"] or (found["amount"] and (found["sign"] or found["label"]))
        if is_money and (found["label"] or found["per"]):
            rest = text[: found.start()] + ", " + text[found.end() :]
            return [*settings, Setting("stake", _stake(found))], rest
    return settings + [Setting("stake", None)] * bool(_SPEAKS_OF_A_STAKE.search(text)), text


def form_in(text: str) -> list[Setting]:
    """Return the form that a line with no deal names, if it names one."""
    if _CHICAGO.search(text):
        return [Setting("form", Chicago)]
    return [Setting("form", Rubber)] if _RUBBER.match(text) else []


def _stake(found: re.Match[str]) -> Decimal | None:
    amount = (found["amount"] or "1").upper()
    over, _, under = _AMOUNTS.get(amount, amount).removesuffix("TH").partition("/")
    if not over or (under and not int(under)) or re.fullmatch(r"[1-9][0-9]*,[0-9]{3}", over):
        return None
    stake = _EXACT.divide(Decimal(over.replace(",", ".")), int(under or 1))
    stake = _EXACT.multiply(stake, Decimal(_COINS.get((found["coin"] or "").upper(), 1)))
    is_for_a_point = (found["per"] or found["per_first"] or "").upper().startswith("P")
    return _EXACT.multiply(stake, 100) if is_for_a_point else stake


def stakes_of(sheet: Sequence[Fact], report: Report) -> dict[Tab | None, Decimal]:
    """Return each tab's stake. That of `None` is a text's, or a workbook's that has only one."""
    stakes: dict[Tab | None, Decimal] = {}
    for row, says, column in sheet:
        if isinstance(says, Setting) and says.name == "stake":
            if says.value is None:
                report.doubt(row, "the stake is not read: give one, as in 10p a hundred", column)
            elif stakes.setdefault(row.tab, says.value) != says.value:
                report.doubt(row, "the sheet has given another stake, which is used", column)
    for row, says, column in sheet:
        is_lacking = row.tab and row.tab not in stakes and (stakes or row.unsaved)
        if is_lacking and isinstance(says, Skipped) and "STAKE" in row.text.upper():
            report.doubt(row, "this tab's stake is not read: write, say, 10p a hundred", column)
    only = set(stakes.values())
    return {None: only.pop(), **stakes} if len(only) == 1 else stakes


def starts_of(
    sheet: Sequence[Fact], asked: Sequence[Rubber | Chicago], report: Report
) -> list[Rubber | Chicago]:
    """Return how a sheet's sittings may start, likeliest first: a Chicago's style may be open.

    The form is the first that is `asked` for, unless the sheet names another of them.
    """
    said: dict[str, Any] = {}
    forms = {type(start): start for start in asked}
    for row, says, column in sheet:
        if not isinstance(says, Setting) or says.name == "stake":
            continue
        is_chicagos = says.value is Chicago or says.name in ("style", "dealer_vulnerable")
        if is_chicagos and Chicago not in forms and "form" not in said:
            way = "use the command chicago or settle, or start=Chicago()"
            report.doubt(
                row, f"the deals are scored as rubbers, and may be Chicagos: {way}", column
            )
        is_open = says.name != "form" or len(forms) > 1
        if is_open and said.setdefault(says.name, says.value) != says.value:
            report.doubt(row, f"the sheet has given another {says.name}, which is used", column)
        said |= {"form": Chicago} if is_chicagos and "form" not in said else {}
    start = forms.get(said.get("form", Rubber), asked[0])
    start = attrs.evolve(start, rules=_as_said(start.rules, THE_LAWS, said))
    if isinstance(start, Rubber):
        return [start]
    start = _as_said(start, Chicago(), said)
    is_settled = "style" in said or start.style is ChicagoStyle.DUPLICATE
    if not any(isinstance(fact.says, Figure) for fact in sheet):  # Or those would show it.
        for name, (words, way) in _MAY_SAY.items():
            if name not in said and getattr(start, name) == getattr(Chicago(), name):
                _doubt_prose(sheet, words, way, report)
    return [start] if is_settled else [start, attrs.evolve(start, style=ChicagoStyle.DUPLICATE)]


def _doubt_prose(sheet: Iterable[Fact], words: re.Pattern[str], way: str, report: Report) -> None:
    for row, says, column in sheet:
        if isinstance(says, Skipped) and words.search(row.text):
            report.doubt(row, f"it may say how the deals are scored: write {way}", column)


def _as_said(asked: _T, default: _T, said: dict[str, Any]) -> _T:
    """What the caller asks for wins, unless it is the default."""
    names = said.keys() & attrs.fields_dict(type(asked))
    unasked = {name: said[name] for name in names if getattr(asked, name) == getattr(default, name)}
    return attrs.evolve(asked, **unasked)
