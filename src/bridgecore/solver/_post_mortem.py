"""The post-mortem of a board: what makes, the result against par, and where the tricks went."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import attrs

from bridgecore._basics.seats import Side, seat_name
from bridgecore._basics.suits import SPADES_FIRST
from bridgecore._display.grid import Drawable, Grid
from bridgecore._display.pictures import card_label, holding_labels, tricks_label
from bridgecore._errors import BridgeError
from bridgecore._rules.play import Position, card_violation
from bridgecore._scoring.comparisons import imps
from bridgecore._scoring.duplicate import duplicate_score
from bridgecore._values.contracts import Contract
from bridgecore._values.hands import Hand
from bridgecore._values.results import Result
from bridgecore.analysis import Par
from bridgecore.records import Record, audit, record_contract, record_outcome, record_position
from bridgecore.records._picture import record_pictures
from bridgecore.records._scores import par_of
from bridgecore.solver import _dds
from bridgecore.solver._best_play import CostlyCard, costly_cards, solve


@attrs.frozen
class PostMortem(Drawable):
    """A `record` with its table solved afresh, and `None` for whatever cannot be worked out.

    `score_ns` is the result's at duplicate. `problems` are the record's faults, and what it lacks.
    """

    record: Record
    par: Par | None
    score_ns: int | None
    costly_cards: tuple[CostlyCard, ...] | None
    problems: tuple[str, ...]

    @property
    def against_par(self) -> int | None:
        """The points by which North-South beat par."""
        return None if self.par is None or self.score_ns is None else self.score_ns - self.par.score

    def _pictures(self) -> Sequence[Grid]:
        return [*record_pictures(self.record), *verdict_pictures(self)]


def post_mortems(records: Iterable[Record]) -> Iterator[PostMortem]:
    """Yield each record's post-mortem. A deal played at several tables is solved once."""
    _dds.load()
    solve_once = cache(solve)
    return (
        _post_mortem(attrs.evolve(record, makeable=record.deal and solve_once(record.deal)))
        for record in records
    )


def _post_mortem(record: Record) -> PostMortem:
    problems = [str(finding) for finding in audit(record)]
    par = par_of(record)
    if record.deal is None:
        problems.append("what makes is not known: the record has no complete deal")
    elif par is None:
        missing = "vulnerability" if record.dealer else "dealer"
        problems.append(f"par is not known: the record has no {missing}")

    score_ns = None
    if record.vulnerability and (outcome := record_outcome(record)):
        score_ns = duplicate_score(outcome, record.vulnerability, Side.NS)

    costly = None
    if record.cards:
        try:
            play = _legal_play(record)
        except BridgeError as error:
            problems.append(f"the play is not analysed: {error}")
        else:
            costly = costly_cards(play)
            if illegal := record.cards[len(play.cards) :]:
                problems.append(f"the play is analysed only up to {illegal[0]}, which is illegal")
    return PostMortem(record, par, score_ns, costly, tuple(problems))


def _legal_play(record: Record) -> Position:
    """Return the play up to its first illegal card, or raise why it cannot be followed at all."""
    play = record_position(attrs.evolve(record, cards=()))
    stated = record_contract(record)
    if isinstance(stated, Contract) and (
        play.strain is not stated.strain or play.leader is not stated.opening_leader
    ):
        raise BridgeError("the record disagrees with itself on the strain or the declarer")
    for card in record.cards:
        if card_violation(play, card):
            break
        play = play.after(card)
    return play


def verdict_pictures(board: PostMortem) -> list[Grid]:
    """Return what a post-mortem adds to the record's own pictures."""
    pictures = [Grid(rows)] if (rows := list(_verdict(board))) else []
    return pictures + ([_costly_picture(board.costly_cards)] if board.costly_cards else [])


def _verdict(board: PostMortem) -> Iterator[tuple[str, str]]:
    if (gain := board.against_par) is not None:
        yield "Against par", f"NS scored {board.score_ns}: {_swing(gain)}"
    result, makeable = record_outcome(board.record), board.record.makeable
    if isinstance(result, Result) and makeable:
        contract = result.contract
        best = makeable[contract.declarer, contract.strain]
        yield "Best play", tricks_label(contract, best)
        if board.costly_cards is not None and not board.problems:
            yield from _after_the_last_card(result, best, board.costly_cards)
    if board.costly_cards == ():
        yield "Play", "no card on record cost a trick"
    yield from (("Problem", each) for each in board.problems)


def _swing(gain: int) -> str:
    if not gain:
        return "the same as par"
    won = imps(gain)
    in_imps = f"{won:+} {'IMP' if abs(won) == 1 else 'IMPs'}" if won else "no IMPs"
    return f"{gain:+} points, {in_imps}"


def _after_the_last_card(
    result: Result, best: int, costly: Iterable[CostlyCard]
) -> Iterator[tuple[str, str]]:
    """Yield the tricks that no card accounts for, which went in a claim or were not recorded."""
    side = result.contract.declarer.side
    in_reach = best + sum(-each.cost if each.seat.side is side else each.cost for each in costly)
    if lost := in_reach - result.tricks_taken:
        loser = side if lost > 0 else side.opponents
        tricks = "a trick" if abs(lost) == 1 else f"{abs(lost)} tricks"
        yield "Later", f"{loser} gave up {tricks} after the last card on record"


def _costly_picture(costly: Iterable[CostlyCard]) -> Grid:
    rows = [("Trick", "Hand", "Played", "Cost", "Better")]
    for each in costly:
        suits = [suit for suit in SPADES_FIRST if any(card.suit is suit for card in each.better)]
        better = "  ".join(holding_labels(Hand(each.better), suits))
        trick = str(each.index // 4 + 1)
        rows.append((trick, seat_name(each.seat), card_label(each.card), str(each.cost), better))
    return Grid(rows, "Cards that cost a trick", has_heading=True, figures=(0, 3))
