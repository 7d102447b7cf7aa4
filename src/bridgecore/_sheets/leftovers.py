"""The one rule for words that are left over.

They are prose, which nothing tries to understand. But a doubling, honours, a count of tricks, a
vulnerability or points among them is a claim about a deal, and is a doubt unless it is true.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from bridgecore._basics.calls import BID_PATTERN, BOOK, DOUBLING_WORDS, Doubling
from bridgecore._basics.seats import VULNERABILITY_WORDS, Side, Vulnerability
from bridgecore._basics.suits import STRAIN_WORDS
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, TICKS, read_tricks
from bridgecore._values.results import ALL_HONOURS, FOUR_HONOURS, Outcome, Result

YES: Final = frozenset({"Y", "YES", "TRUE", *TICKS})
NO: Final = frozenset({"N", "NO", "FALSE", "0", "NONE", "NIL"})

PLAYER: Final = rf"(?<![\w'/])(?:{any_of(PLAYER_WORDS)})(?![\w']|/ )"
"""A pattern for a seat or a side, but not for the S of "Ann's" or the W of "w/ the Lees"."""
_COUNT = rf"(?:1[0-3]|[0-9]|{any_of(NUMBER_WORDS)})\b"
_HONOURS_WORD = r"(?:HONOU?RS?|HONS?|HNRS)\b\.?"

_CLAUSE: Final = pattern(r"(?:(?! - )[^,;.!?()\[\]#|]|(?<=[0-9])[,.](?=[0-9])|(?<=HONS)\.)+")
_NOT_SO: Final = pattern(
    r"(?:\b(?:NO|NOT|NOBODY|NEVER|SHOULD|COULD|WOULD|MIGHT|IF|NEARLY|ALMOST)|N'T)\b(?:'VE)?"
    r"(?! ?(?:ONE |SIDE )?VUL| CLAIMED)(?: [^ ,;.!?()]+){1,3}"
)
_ALWAYS: Final = pattern(
    r"\b(?:REVOK\w+|RENEG\w+|CORRECTION|[BC]/F(?:WD)?"
    r"|(?:BROUGHT|(?<!PART.SCORES )(?<!PARTSCORES )CARRIED) (?:FORWARD|FWD|OVER))\b"
)
_DOUBLING: Final = pattern(
    r"(?<!TAKEOUT )(?<!TAKE-OUT )(?<!NEGATIVE )(?<![X*] = )(?<![X*]=)(?<![\w'-])"
    rf"(?:{any_of(word for word in DOUBLING_WORDS if len(word) > 2)})\b"
    r"(?![ -](?:FINESSE|SQUEEZE|DUMMY|FIT|STOP|VOID|GUARD|RUFF|CHECK))"
)
_MARKS: Final = {"X": "X", "*": "X", "D": "X", "XX": "XX", "**": "XX", "R": "XX"}
_HONOURS: Final = pattern(
    rf"(?<![0-9/])(?P<first>1[05]0) ?(?:(?:FOR |IN )?(?:\w+ )??(?:{_HONOURS_WORD}|ACES)|H\b)"
    rf"|(?:\b{_HONOURS_WORD}|\bACES|\bH)\W*(?:(?:TO |FOR )?{PLAYER}\W*)?(?P<last>1[05]0)(?![0-9/])"
)
_HONOURS_HELD: Final = pattern(rf"\b(?:(?:ALL )?(FOUR|4|FIVE|5) )?(?:(ACES)|{_HONOURS_WORD})")
_AROUND_HONOURS: Final = pattern(
    rf"\b(?:WITH|AND|INCL?|INCLUDING|PLUS|HELD|HAD|HAS|TO|FOR|BY|IN|ONE HAND|HAND|DUMMY|TRUMPS?"
    rf"|DECLARER|{any_of(word for word in STRAIN_WORDS if len(word) > 3)})\b|'S\b|\W"
)
_THE_DEFENDERS: Final = pattern(
    r"(?:(?:TO|FOR|BY|IN|WITH|HELD|THE|A) )*(?:DEFEN\w+|OPPO\w+|OPPS|AGAINST(?: \w+)?|OTHER SIDE)"
)
_IS_MADE: Final = {"MADE": True, "=": True, "DOWN": False, "WENT DOWN": False, "WENT OFF": False}
_PLAYED_BY: Final = pattern(rf"(?:PLAYED|DECLARED) BY ({PLAYER})")
_UNCLAIMED: Final = pattern(r"\b(?:NOT |NEVER |UN)CLAIMED|DISALLOWED")
_STRUCK_OUT: Final = pattern(
    r"(?:^|[,;.(#-]) ?(?:DEAL |HAND )?(?:VOID(?:ED)?\b(?! [A-Z])|MISDEAL|CANCELL?ED|ANNULLED"
    r"|SCRATCH|CROSSED OUT|IGNORE\b|DISREGARD"
    r"|(?:(?:DOES |DID |DO )?NOT|\w+N'T) COUNT(?:ED)?\b(?! [A-Z]))"
)
_TRICKS: Final = pattern(
    rf"(?<![\w/-])(?:[-+]{_COUNT}|(?:DOWN|OFF|SET|PLUS|MINUS)(?: BY)? {_COUNT}|AN OVERTRICK"
    rf"|{_COUNT} (?:(?:TRICKS? )?(?:DOWN|OFF|LIGHT)|OVERS?|UP|(?:OVER|UNDER)TRICKS?)\b"
    rf"|(?P<total>{_COUNT}) TRICKS?|MA(?:DE|KING) {_COUNT}(?! [A-Z]))"
    r"(?![-/:.]?[0-9]| (?:ACE|KING|QUEEN|TRUMP|KEY))"
)
_MAY_BE_MORE: Final = pattern(rf"^(?:WITH |BY )?{_COUNT} \w+$|\b(?:EXTRA|SPARE|OVERTRICKS?)\b")
VULNERABLE: Final = pattern(
    rf"\b(?P<all>LOVE ALL|GAME ALL)\b|\bVUL\w*\W+(?P<after>NONE|BOTH|ALL|NIL|LOVE|{PLAYER})"
    rf"|(?P<who>\b(?:NONE|NEITHER|NOBODY|NO ONE|BOTH|ALL)|{PLAYER}|\b(?:WE|THEY)(?='RE))"
    r"(?:'RE| ARE| IS| NOW| SIDES?)* (?P<not>NOT |NON[- ]?)?VUL(?:N|NERABLE)?\b"
)
_MISTYPED_BID = r"[0-9](?!ST|ND|RD|TH|[AP]M|P\b)[A-Z]{1,3}"
_STRAIN_NAME = any_of(word for word in STRAIN_WORDS if word not in "NSHDC")
_BID: Final = pattern(
    rf"(?<![\w.:$£€])(?<![0-9]/)"
    rf"(?:(?=[0-9]\S){BID_PATTERN}X*|[1-7] (?:{_STRAIN_NAME})|{_MISTYPED_BID})(?!\w)"
)

# Points are a multiple of ten that is no part of a date, a time, a sum of money or a quantity.
_POINTS_OR_WORD: Final = pattern(
    rf"(?P<player>{PLAYER})|[$£€] ?[-+]?[0-9.,]+|50-50|50/50"
    r"|(?P<pair>[0-9]*0 ?[-/] ?[0-9]*0)(?![\w%]|[-/.:][0-9])|[0-9]+(?:[-/.:][0-9]+)+\w*"
    r"|(?P<points>(?:(?<![\w-])-)?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))(?![\w%¢€])|[\w']+%?"
)
_OF_A_SCORE: Final = pattern(
    r"(?:SUB)?TOTALS?|SUM|SCORES?|FINAL|RESULT|NET|MARGIN|BONUS|PENALTY|PART|GAME|RUBBER|ABOVE"
    r"|BELOW|W[IO]NS?|LOST|LEADS?|AHEAD|UP|BY|ON|TO|FOR|WITH|HAVE|NEEDS?|SO|FAR|NOW"
)
_QUANTITY: Final = pattern(
    r"P|C|PENCE|CENTS?|POUNDS?|DOLLARS?|EUROS?|QUID|PER|PERCENT|MIN\w*|YEARS?|MILES?|TIMES|HCP"
)
_MOST_HIGH_CARD_POINTS: Final = 40


class HonoursAlone(NamedTuple):
    """Honours in a clause of their own: their `points`, any `holder`, and the note's `rest`."""

    points: int
    holder: str | None
    rest: str
    are_aces: bool = False


def honours_in(note: str) -> HonoursAlone | None:
    """Return the honours that are all of one clause, but for a holder in the next."""
    if "H" not in note and "ACES" not in note:
        return None
    for clause in _CLAUSE.finditer(note):
        if not (claimed := _honours_claimed(clause[0])) or not claimed[0]:
            continue
        points, others = claimed
        end = clause.end()
        following = _CLAUSE.search(note, end)
        if following and not _other_words(following[0]) and not re.search(PLAYER, clause[0]):
            end = following.end()
        holders = re.findall(PLAYER, note[clause.start() : end].replace("'S", ""))
        if not others and len({PLAYER_WORDS[each].side for each in holders}) < 2:
            rest = note[: clause.start()] + note[end:]
            return HonoursAlone(points, next(iter(holders), None), rest, "ACES" in clause[0])
    return None


def _other_words(clause: str) -> str:
    return _AROUND_HONOURS.sub("", re.sub(PLAYER, "", clause.replace("'S", "")))


def _honours_claimed(clause: str) -> tuple[int, str] | None:
    """Return the points of any honours, or 0 if they are not given, and any other words."""
    if found := _HONOURS.search(clause):
        others = _HONOURS_HELD.sub("", clause.replace(found[0], " "))
        return int(found["first"] or found["last"]), _other_words(others.replace("4 ", ""))
    found = _HONOURS_HELD.search(clause)
    if not found or _other_words(clause.replace(found[0], " ")):
        return None
    is_all = found[2] or found[1] in ("FIVE", "5")
    return (ALL_HONOURS if is_all else FOUR_HONOURS) if found[1] else 0, ""


class Claims(NamedTuple):
    """What some left-over words claim.

    `points` has each figure with any side, and `vulnerability` those that would make the words
    true, or nothing if they claim none. The caller checks those, and `doubt` checks the `clauses`
    and whether the words say that the deal `is_void`.
    """

    clauses: tuple[str, ...] = ()
    points: tuple[tuple[Side | None, int], ...] = ()
    vulnerability: frozenset[Vulnerability] = frozenset()
    is_void: bool = False

    def doubt(self, outcome: Outcome | None, counts_tricks: bool = True) -> str | None:
        """Say what is claimed and is not true of a deal, or of there being none."""
        if self.is_void and isinstance(outcome, Result):
            return "the deal is scored, though its note may cancel it: delete one or the other"
        for clause in self.clauses:
            if _ALWAYS.search(clause):
                return f"{quoted(clause)} is not read: write each deal as it was scored"
            result = outcome if isinstance(outcome, Result) else None
            if not all(_truths(clause, result, counts_tricks)):
                deal = f"the deal is {outcome}" if outcome else "it belongs to no deal"
                return f"{quoted(clause)} is not read, and {deal}"
        return None


@lru_cache(maxsize=16_384)  # A long sheet says the same things again and again.
def claims_in(tidied: str, *, beside: bool) -> Claims:
    """Return what words claim, whether they are `beside` a deal or on a line of their own."""
    text = _NOT_SO.sub(",", tidied) if beside else tidied
    clauses = [each.strip(" -:\"'") for each in _CLAUSE.findall(text)]
    return Claims(
        tuple(each for each in clauses if _is_a_claim(each)),
        tuple(_points_in(_HONOURS.sub(",", text), beside)),
        _vulnerability_in(text),
        beside and bool(_STRUCK_OUT.search(tidied)),
    )


def _is_a_claim(clause: str) -> bool:
    return bool(
        _ALWAYS.search(clause) or _PLAYED_BY.fullmatch(clause) or [*_truths(clause, None, False)]
    )


def _truths(clause: str, result: Result | None, counts_tricks: bool) -> Iterator[bool]:
    """Yield whether each of a clause's claims is true of a result."""
    doubling = result.contract.doubling if result else None
    for word in [_MARKS[clause]] if clause in _MARKS else _DOUBLING.findall(clause):
        claimed = DOUBLING_WORDS[word]
        yield claimed is doubling or (claimed, doubling) == (Doubling.DOUBLED, Doubling.REDOUBLED)
    held = result.honours if result else None
    if honours := _honours_claimed(clause):
        sides = {PLAYER_WORDS[each].side for each in re.findall(PLAYER, clause)}
        yield bool(held and honours[0] in (0, held.points) and (not sides or held.side in sides))
    if _THE_DEFENDERS.fullmatch(clause):  # As in "100 honours to the defenders".
        yield not (result and held) or held.side is not result.contract.declarer.side
    if _UNCLAIMED.search(clause):
        yield not held
    for found in _TRICKS.finditer(clause):
        is_of_a_suit = found["total"] and number(found["total"]) <= BOOK and found[0] != clause
        if not is_of_a_suit:  # As in "lost three tricks in hearts".
            yield result is not None and _are_the_tricks(found[0], result)
    if clause in _IS_MADE:
        yield result is not None and result.is_made == _IS_MADE[clause]
    if result and (named := _PLAYED_BY.fullmatch(clause)):
        yield PLAYER_WORDS[named[1]].side is result.contract.declarer.side
    if not counts_tricks and re.fullmatch(_COUNT, clause) and clause != "0":
        yield result is not None and number(clause) in (result.tricks_taken, result.contract.level)
    if not counts_tricks and _MAY_BE_MORE.search(clause):
        yield False


def _are_the_tricks(phrase: str, result: Result) -> bool:
    try:
        found = read_tricks(phrase, result.contract.bid)
    except BridgeError:
        return False
    return found is not None and found[0] == result.tricks_taken


def _vulnerability_in(text: str) -> frozenset[Vulnerability]:
    found = list(VULNERABLE.finditer(text))
    if len(found) != 1:  # Several tell of a rota, and not of one deal.
        return frozenset()
    who = found[0]["all"] or found[0]["after"] or found[0]["who"]
    if who not in PLAYER_WORDS:
        return frozenset({VULNERABILITY_WORDS.get(who, Vulnerability.NONE)})
    side = PLAYER_WORDS[who].side
    return frozenset(each for each in Vulnerability if (side in each) != bool(found[0]["not"]))


def _points_in(text: str, beside: bool) -> Iterator[tuple[Side | None, int]]:
    for clause in _CLAUSE.findall(text.replace(" - ", " : ")):
        words = list(_POINTS_OR_WORD.finditer(clause))
        for at, word in enumerate(words):
            if word["pair"]:
                yield from ((None, int(each)) for each in re.findall("[0-9]+", word["pair"]))
            if not word["points"] or (points := int(word["points"].replace(",", ""))) % 10:
                continue
            before, after = words[max(0, at - 4) : at][::-1], words[at + 1 : at + 5]
            # In "940 We 0 They" and "60 to NS" the side follows its figure.
            ends_in_a_side = words[-1]["player"] and not words[0]["player"]
            is_after = ends_in_a_side or (after and after[0][0] in ("TO", "FOR"))
            side = (_side_next(after) if is_after else None) or _side_next(before)
            are_scores = [
                e.lastgroup or _OF_A_SCORE.fullmatch(e[0]) for e in before[:1] + after[:1]
            ]
            if abs(points) <= _MOST_HIGH_CARD_POINTS:  # It may count anything, and 10 is tricks.
                is_points = all(are_scores) and (abs(points) > 10 or bool(side and not points))
            else:
                is_points = beside or bool(side) or any(are_scores) or not are_scores
            if is_points and not (after and _QUANTITY.fullmatch(after[0][0])):
                yield side, points


def _side_next(words: list[re.Match[str]]) -> Side | None:
    """Return the side that comes first, but for such words as "won by"."""
    for word in words:
        if word["player"]:
            return PLAYER_WORDS[word[0]].side
        if word[0] in ("LOST", "NEED", "NEEDS") or not _OF_A_SCORE.fullmatch(word[0]):
            break
    return None


def doubt_of_mark(cell: str, outcome: Outcome, counts_tricks: bool) -> str | None:
    """Say what a cell in an unknown column may mean, if that would change its row's deal."""
    if not isinstance(outcome, Result):
        return None
    if cell in YES and outcome.contract.doubling is Doubling.UNDOUBLED:
        return f"{quoted(cell)} is not read, and may mean a double"
    if cell in NO - {"0"} and not counts_tricks:
        return f"{quoted(cell)} is not read, and may mean that the contract was not made"
    return None


def has_a_bid(tidied: str) -> bool:
    """Return whether a text has what can hardly be anything but a bid, however mistyped."""
    return bool(_BID.search(tidied))
