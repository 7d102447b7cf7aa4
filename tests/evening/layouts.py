"""Random evenings, and each way of writing one down."""

import csv
import io
import re

import openpyxl

import bridgecore as b
from bridgecore.evening import Sitting

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Zoë", "Mary Jo", "O'Neil", "Wes", "Guest1", "Guest12"]


def random_outcome(rng):
    if rng.random() < 0.08:
        return b.PASSED_OUT
    doubling = rng.choices(list(b.Doubling), [6, 2, 1])[0]
    contract = b.Contract(rng.choice(b.BIDS), rng.choice([b.Seat.NORTH, b.Seat.EAST]), doubling)
    tricks = min(13, contract.bid.tricks_needed + rng.randint(-3, 2))
    points = rng.choice([100, 150]) if contract.strain.trumps else 150
    honours = b.Honours(rng.choice(list(b.Side)), points) if rng.random() < 0.15 else None
    return b.Result(contract, tricks_taken=tricks, honours=honours)


def random_evening(rng, form=b.Rubber):
    """Return sittings, of which any but the last may be broken off."""
    sittings, dealer, names = [], b.Seat.NORTH, rng.sample(NAMES, 4)
    for left in reversed(range(rng.randint(1, 3))):
        series = form(first_dealer=dealer)
        while not series.is_complete and not (left and series.outcomes and rng.random() < 0.1):
            series = series.after(random_outcome(rng))
        names = rng.sample(NAMES, 4) if rng.random() < 0.7 else names
        sittings.append(
            Sitting(series.abandon() if form is b.Rubber else series, names[:2], names[2:])
        )
        dealer = series.dealer
    return tuple(sittings)


def cells(number, sitting, row):
    """Return everything that a column might say of a deal."""
    result, side = row.outcome, {b.Side.NS: "We", b.Side.EW: "They"}
    found = {
        "Rubber": number,
        "NS": " & ".join(sitting.ns),
        "EW": " & ".join(sitting.ew),
        **dict(zip(["North", "South", "East", "West"], sitting.ns + sitting.ew, strict=True)),
        **{f"{each} score": row.score.total(each) or "" for each in b.Side},
        "Notes": "a bad break",
    }
    if result is b.PASSED_OUT:
        return found | dict.fromkeys(["Contract", "Bid", "Level", "We", "Deal"], "Pass")
    contract, honours = result.contract, result.honours
    margin = result.overtricks - result.undertricks
    name = (sitting.ns if contract.declarer is b.Seat.NORTH else sitting.ew)[0]
    told = f"{contract.bid}{contract.doubling} {margin:+} {honours or ''}".replace("+0", "=")
    return found | {
        "Contract": contract.bid,
        "Bid": f"{contract.bid}{contract.doubling}",
        "Level": contract.level,
        "Suit": contract.strain.name.title(),
        "By": contract.declarer,
        "Declarer": name,
        "Side": side[contract.declarer.side],
        "X or XX": contract.doubling,
        "Doubled": "no" if contract.doubling is b.Doubling.UNDOUBLED else "yes",
        "Redoubled": "yes" if contract.doubling is b.Doubling.REDOUBLED else "",
        "Tricks": result.tricks_taken,
        "Result": f"{margin:+}" if margin else "=",
        "Over": result.overtricks,
        "Made": result.tricks_taken - 6 if result.is_made else "",
        "Down": result.undertricks or "",
        "Honours": f"{honours.side} {honours.points}" if honours else "",
        **({f"Honours {honours.side}": honours.points} if honours else {}),
        side[contract.declarer.side]: told,
        "Deal": f"{name} {told}",
    }


HEADERS = [
    "Rubber,NS,EW,Contract,By,X or XX,Tricks,Honours,Notes",
    "North,South,East,West,Rubber,Bid,Declarer,Result,Honours,NS score,EW score",
    "Level,Suit,Side,Doubled,Redoubled,Made,Down,Honours NS,Honours EW",
    "Rubber,Contract,Declarer,X or XX,Over,Down,Honours",
    "We,They",
]


def rows(sittings, header):
    """Return a sheet's rows. Headings say whatever the columns do not."""
    columns = header.split(",")
    table = [columns]
    for number, sitting in enumerate(sittings, 1):
        if not {"NS", "North"} & set(columns):
            table.append([f"Rubber {number}: {' & '.join(sitting.ns)} v {' & '.join(sitting.ew)}"])
        score = b.score_rubber if isinstance(sitting.series, b.Rubber) else b.score_chicago
        for row in score(sitting.series).rows:
            found = cells(number, sitting, row)
            table.append([str(found.get(column, "")) for column in columns])
    return table


def exported(table, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(table)
    return text.getvalue()


def markdown(table):
    lines = [f"| {' | '.join(row)} |" if len(row) > 1 else f"## {row[0]}" for row in table]
    return "\n".join([lines[0], "|:--" * len(table[0]) + "|", *lines[1:]])


def typed(sittings):
    return "\n".join(row[0] for row in rows(sittings, "Deal")[1:])


def aligned(table):
    widths = [max(len(row[at]) for row in table if len(row) > 1) for at in range(len(table[0]))]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


def save_workbook(path, **tabs):
    """Save tables as a spreadsheet does, which keeps +1 as the number 1."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, table in tabs.items():
        tab = book.create_sheet(name)
        for row in table:
            tab.append([int(c) if re.fullmatch(r"[-+]?\d+", str(c)) else c or None for c in row])
    book.save(path)
    return path
