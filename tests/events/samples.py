"""Sessions to test with, and each format that they may be written in."""

from random import Random

from bridgecore.events import Artificial, Session, TravellerLine

SCORES = (-800, -140, -110, -100, 0, 100, 110, 140, 170, 400, 500, 1430)  # At any vulnerability.
AVERAGES = {60: "A+", 50: "A", 40: "A-"}


def board(*scores, number=1, **more):
    """Return a board's lines, with pairs 1 and 2 at the first table, 3 and 4 at the next."""
    return [
        TravellerLine(number, str(2 * table + 1), str(2 * table + 2), score, **more)
        for table, score in enumerate(scores)
    ]


def random_session(seed, *, has_averages=True):
    """Return a session with sit-outs and short boards, in which pairs change direction."""
    rng = Random(seed)
    pairs = [str(number) for number in range(1, rng.randint(6, 13))]
    lines = []
    for number in range(1, rng.randint(3, 9)):
        seated = rng.sample(pairs, len(pairs) - rng.choice((0, 0, 1)))
        for ns, ew in zip(seated[::2], seated[1::2], strict=False):
            score = rng.choice(SCORES)
            if has_averages and rng.random() < 0.1:
                score = Artificial(*rng.choices(list(AVERAGES), k=2))
            lines.append(TravellerLine(number, ns, ew, score))
    return Session(lines)


def by_board(lines):
    numbers = sorted({line.board for line in lines})
    return {number: [each for each in lines if each.board == number] for number in numbers}


def as_sheet(session):
    rows = (f"{each.board},{each.ns_pair},{each.ew_pair},{each.score_ns}" for each in session.lines)
    return "\n".join(["Board,NS,EW,Score", *rows])


def pbn_board(number, *rows, columns="PairId_NS;PairId_EW;Score_NS;Score_EW", tags=""):
    return f'[Board "{number}"]\n{tags}[ScoreTable "{columns}"]\n' + "\n".join(rows) + "\n\n"


def as_pbn(session):
    def row(line):
        score = line.score_ns
        if isinstance(score, Artificial):
            cells = f'"{AVERAGES[score.ns]}" "{AVERAGES[score.ew]}"'
        else:
            cells = f"{score} -" if score >= 0 else f"- {-score}"
        return f"{line.ns_pair} {line.ew_pair} {cells}"

    return "".join(pbn_board(n, *map(row, lines)) for n, lines in by_board(session.lines).items())


def tags(**fields):
    return "".join(f"<{name}>{text}</{name}>" for name, text in fields.items())


def usebio_line(ns, ew, score, **more):
    return tags(TRAVELLER_LINE=tags(NS_PAIR_NUMBER=ns, EW_PAIR_NUMBER=ew, SCORE=score, **more))


def usebio_board(number, *lines):
    return tags(BOARD=tags(BOARD_NUMBER=number) + "\n" + "\n".join(lines))


def usebio(body, kind="MP_PAIRS", doctype=""):
    event = f'<EVENT EVENT_TYPE="{kind}">{body}</EVENT>'
    return f'<?xml version="1.0"?>{doctype}\n<USEBIO Version="1.2">{event}</USEBIO>'


def as_usebio(session):
    def line(each):
        score = each.score_ns
        written = f"A{score.ns}{score.ew}" if isinstance(score, Artificial) else score
        return usebio_line(each.ns_pair, each.ew_pair, written)

    boards = by_board(session.lines).items()
    return usebio("".join(usebio_board(n, *map(line, lines)) for n, lines in boards))
