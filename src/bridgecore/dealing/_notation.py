"""How a hand type is written: `15-17 balanced`, or `10-12 hcp, 0 spades, has HA`."""

import re
from collections.abc import Iterator
from typing import Final, TypeAlias

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.suits import SPADES_FIRST, SUIT_WORDS
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_cards
from bridgecore._values.hands import HAND_SIZE
from bridgecore.dealing._shapes import BALANCED, PATTERN_OF, PATTERN_TEXT, read_shape

Range: TypeAlias = tuple[int, int]

MOST_POINTS: Final = 37  # Four aces, kings and queens, and a jack.
SUIT_NAMES: Final = tuple(suit.name.lower() for suit in SPADES_FIRST)

_COUNTED: Final = dict.fromkeys(
    ("HCP", "HCPS", "POINT", "POINTS", "PTS", "HIGH CARD POINTS", "HIGH-CARD POINTS"), "hcp"
) | {word: suit.name.lower() for word, suit in SUIT_WORDS.items()}
_SHORT: Final = {"NO": 0, "VOID": 0, "SINGLETON": 1, "DOUBLETON": 2}

_END = "(?![A-Z0-9])"
_NUMBER = f"(?:[0-9]+|{any_of(NUMBER_WORDS)})"
_SUIT = f"(?:{any_of(SUIT_WORDS)})"
_PIP = "[CDHS♣♦♥♠]"
_SPOT = "(?:10|[2-9])"
_HOLDING = (
    f"(?:{_PIP}(?:10|[2-9TJQKA])+|[TJQKA]{_PIP}"
    f"|(?:THE {_SPOT}|(?:THE )?(?:{any_of(rank.name for rank in Rank)})) OF {_SUIT}){_END}"
)
_AND = "(?: AND |, ?| )"
_HOLDINGS = f"{_HOLDING}(?:{_AND}{_HOLDING})*"
_PATTERN = f"(?:BALANCED|BAL|{PATTERN_TEXT}){_END}"
_OR_MORE = " OR (?:MORE|FEWER|LESS)"
_RANGE = (
    f"(?P<bound>AT LEAST |AT MOST |UP TO )?(?P<first>{_NUMBER})"
    f"(?(bound)|(?:(?P<to> ?- ?| TO | OR )(?P<last>{_NUMBER})|(?P<open> ?\\+|{_OR_MORE}))?)"
)
_LATE_OR_MORE: Final = pattern(f"( ?(?:{any_of(_COUNTED)}))({_OR_MORE}){_END}")
_SPOTS: Final = pattern(f" {_SPOT}+")
_ONE_HOLDING: Final = pattern(_HOLDING)
_ONE_PATTERN: Final = pattern(_PATTERN)
_PHRASE: Final = pattern(
    f"(?:HAS|(?:HAS|WITH) {_HOLDINGS}){_AND}(?P<card_or_length>{_SPOT}{_PIP}){_END}"
    f"|(?:HAS|WITH) (?P<cards>{_HOLDINGS})"
    f"|(?P<shape>[0-9]+(?:=[0-9]+){{3}}){_END}"
    f"|(?P<patterns>{_PATTERN}(?:(?:,? OR | ?/ ?){_PATTERN})*)"
    f"|(?P<short>{any_of(_SHORT)})(?: IN)? (?P<suit>{_SUIT}){_END}"
    f"|{_RANGE}(?: ?(?P<counted>{any_of(_COUNTED)}))?"
    f"(?:(?![-+A-Z0-9])|(?<={_PIP})(?=[0-9]\\+?{_PIP}))"  # As in `5S4H`.
    f"|(?:AND|A|WITH|HAS)(?= [^,;])|ANY{_END}"
)
_WORD: Final = pattern("[^,; ]+")


def _phrases(tidied: str) -> Iterator[re.Match[str]]:
    tidied = _LATE_OR_MORE.sub(r"\2\1", tidied)  # `5 spades or more` is `5 or more spades`.
    place, follows_cards = 0, False
    while word := _WORD.search(tidied, place):
        phrase = _PHRASE.match(tidied, word.start())
        if not phrase:
            advice = ": give each alternative as a type of its own" if word[0] == "OR" else ""
            raise BridgeError(f"{quoted(word[0].lower())} is not understood here{advice}")
        if follows_cards and phrase["first"] and _SPOTS.fullmatch(tidied, place, phrase.end()):
            raise BridgeError(f"{quoted(phrase[0])} could be points, or more of that suit's cards")
        if unclear := phrase["card_or_length"]:
            card = Card.parse(unclear)
            length = f"{unclear[:-1]} {card.suit.name.lower()}"
            raise BridgeError(f"{quoted(unclear)} could be the card {card}, or {length}")
        yield phrase
        place, follows_cards = phrase.end(), bool(phrase["cards"])


def _ranges(phrase: re.Match[str]) -> Iterator[tuple[str, Range]]:
    """Yield what a phrase counts, if anything, and how many it allows."""
    if phrase["shape"]:
        shape = read_shape(phrase["shape"].replace("=", "-"))
        yield from zip(SUIT_NAMES, zip(shape, shape, strict=True), strict=True)
    elif phrase["short"]:
        yield _COUNTED[phrase["suit"]], (_SHORT[phrase["short"]], _SHORT[phrase["short"]])
    elif phrase["first"]:
        name = _COUNTED[phrase["counted"] or "HCP"]
        least, most = number(phrase["first"]), number(phrase["last"] or phrase["first"])
        if phrase["to"] == " OR " and most != least + 1:
            raise BridgeError(f"{quoted(phrase[0].lower())} is not one range")
        if phrase["last"] and not phrase["counted"] and most <= least <= HAND_SIZE - most:
            raise BridgeError(f"{quoted(phrase[0])} looks like two suits: name each of them")
        bound = (phrase["bound"] or phrase["open"] or "").strip()
        if bound in ("+", "OR MORE", "AT LEAST"):
            most = max(most, _highest(name))
        elif bound:
            least = 0
        yield name, (least, most)


def _highest(name: str) -> int:
    return MOST_POINTS if name == "hcp" else HAND_SIZE


def read_hand_type(tidied: str) -> tuple[dict[str, Range], list[str], list[Card]]:
    """Return the ranges by their names, the patterns and the cards that the text asks for."""
    if not _WORD.search(tidied):
        raise BridgeError("it is empty")
    ranges: dict[str, Range] = {}
    patterns: list[str] = []
    cards: list[Card] = []
    for phrase in list(_phrases(tidied)):  # An unknown word is the first thing to complain of.
        for name, allowed in _ranges(phrase):
            if name in ranges:
                raise BridgeError(f"it counts {name} twice")
            ranges[name] = allowed
        for word in _ONE_PATTERN.findall(phrase["patterns"] or ""):
            for listed in BALANCED if word.isalpha() else [PATTERN_OF[read_shape(word)]]:
                if listed in patterns:  # `balanced 5332` could mean either, or both.
                    raise BridgeError(f"it has the pattern {listed} twice")
                patterns.append(listed)
        for holding in _ONE_HOLDING.findall(phrase["cards"] or ""):
            cards += [Card.parse(holding)] if " OF " in holding else read_cards(holding)
    return ranges, patterns, cards


def range_text(name: str, allowed: Range) -> str:
    """Return `15-17 hcp`, `5+ spades` or `0 clubs`."""
    least, most = allowed
    rest = "" if most == least else "+" if most == _highest(name) else f"-{most}"
    return f"{least}{rest} {name.removesuffix('s') if allowed == (1, 1) else name}"
