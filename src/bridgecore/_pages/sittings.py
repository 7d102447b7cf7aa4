"""Rubbers and Chicagos: an evening's sheets, and a season's money."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from bridgecore._basics.seats import Side
from bridgecore._display.markup import Html, element
from bridgecore._display.pictures import sheet_picture
from bridgecore._pages.chart import money_chart
from bridgecore._pages.page import card, cards, note, page, remarks_section, section, table
from bridgecore._scoring.chicago import Chicago
from bridgecore._scoring.rubber import Rubber
from bridgecore._scoring.sheet import ScoreSheet
from bridgecore.evening._money import Ledger, Share
from bridgecore.evening._sittings import (
    Evening,
    Sitting,
    broken_off,
    heading,
    partners,
    score_series,
    verdict,
)


def evening_page(title: str, total: str, evening: Evening[Rubber | Chicago]) -> str:
    """Return each sitting's sheet as it stands."""
    sheets = []
    for number, sitting in enumerate(evening.sittings, 1):
        sheet = score_series(sitting.series)
        sheets.append(_sitting(number, sitting, sheet, verdict(sitting.series, sheet)))
    return page(title, total, cards(sheets, "sheets"), remarks_section(evening.remarks))


def season_page(
    title: str,
    season: Sequence[tuple[str, Evening[Rubber | Chicago]]],
    ledger: Ledger,
    shares: Sequence[Share],
    stake: Decimal | None,
) -> str:
    """Return the accounts, the payments and a chart, and then the sittings of each file."""
    accounts, payments = ledger._pictures()
    money = [
        card(accounts._replace(caption="Accounts"), "list"),
        card(payments._replace(caption="Payments"), "list"),
    ]
    chart = section("Running money", money_chart(_running(ledger, shares))) if shares else Html()
    remarks = [f"{path}: {each}" for path, evening in season for each in evening.remarks]
    files = (
        section(path if len(season) > 1 else "Sittings", cards(_settled(evening, stake), "sheets"))
        for path, evening in season
        if evening.sittings
    )
    return page(title, "", cards(money), remarks_section(remarks), chart, *files)


def _running(ledger: Ledger, shares: Sequence[Share]) -> dict[str, dict[int, float]]:
    """Return each player's money after each sitting that they played, with the best first."""
    so_far = {account.player: Decimal() for account in ledger.accounts}
    running = {player: {0: 0.0} for player in so_far}
    for share in shares:
        so_far[share.player] += share.money
        running[share.player][share.sitting + 1] = float(so_far[share.player])
    return running


def _settled(evening: Evening[Rubber | Chicago], stake: Decimal | None) -> Iterator[Html]:
    for number, sitting in enumerate(evening.sittings, 1):
        totals = zip(Side, sitting.totals, strict=True)
        result = ", ".join(f"{' & '.join(partners(sitting, side))} {n}" for side, n in totals)
        its_stake = sitting.stake if stake is None else stake
        result += f", at {Decimal(1) if its_stake is None else its_stake:f} a hundred"
        yield _sitting(number, sitting, score_series(broken_off(sitting.series)), result)


def _sitting(
    number: int, sitting: Sitting[Rubber | Chicago], sheet: ScoreSheet, result: str
) -> Html:
    """Return a sitting's card. One that is known only by its totals has no sheet."""
    return element(
        "article",
        element("h3", heading(number, sitting)),
        note(sitting.date),
        table(sheet_picture(sheet), "sheet") if sheet.rows else "",
        element("p", result),
    )
