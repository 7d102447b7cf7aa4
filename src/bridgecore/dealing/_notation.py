"""How a hand type is written: `15-17 balanced`, or `6 spades, 7 losers, has HA`.

A text is a row of phrases. Each gives some patterns, some cards, or a range for something that is
counted, which goes by its name in `HIGHEST`. Or it is one whole hand.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple, TypeAlias

from bridgecore._basics.cards import Card, Rank
from bridgecore._basics.suits import SPADES_FIRST, SUIT_WORDS, Suit
from bridgecore._basics.words import NUMBER_WORDS, any_of, number, pattern, quoted, spellings
from bridgecore._errors import BridgeError
from bridgecore._notation.hands import read_cards
from bridgecore._values.hands import HAND_SIZE
from bridgecore.dealing._shapes import (
    BALANCED,
    LENGTHS,
    PATTERN_OF,
    PATTERN_TEXT,
    SEMI_BALANCED,
    patterns_with,
    read_shape,
)

Range: TypeAlias = tuple[int, int]
_Ends: TypeAlias = tuple[int | None, int | None]  # A range with an end that is left open.

SUIT_NAME: Final = {suit: suit.name.lower() for suit in SPADES_FIRST}
POINTS_IN: Final = {suit: f"hcp in {name}" for suit, name in SUIT_NAME.items()}
HIGHEST: Final = {
    "hcp": 37,  # Four aces, kings and queens, and a jack.
    "losers": 12,
    "controls": 12,
    **dict.fromkeys(LENGTHS, HAND_SIZE),
    **dict.fromkeys(POINTS_IN.values(), 10),
}

# The words

_POINT_WORDS: Final = "HCP,HCPS,POINT,POINTS,PTS,HIGH CARD POINTS,HIGH-CARD POINTS"
_MEASURES: Final = spellings(
    {"hcp": _POINT_WORDS, "losers": "LOSER,LOSERS,-LOSER,LTC", "controls": "CONTROL,CONTROLS"}
)
_LENGTHS: Final = {word: SUIT_NAME[suit] for word, suit in SUIT_WORDS.items()} | {
    "MAJOR": "major",
    "MINOR": "minor",
}
_ADVICE: Final = {  # For words that players use, and that no phrase has.
    "OR": ": give each alternative as a type of its own",
    "MAJORS": ": name each suit",
    "MINORS": ": name each suit",
}
_SHORT: Final[dict[str, _Ends]] = spellings(
    {
        (0, 0): "NO,VOID",
        (0, 1): "SINGLETON OR VOID,VOID OR SINGLETON",
        (1, 1): "SINGLETON",
        (2, 2): "DOUBLETON",
    }
)
_PATTERN_WORDS: Final = spellings(
    {BALANCED: "BALANCED,BAL", SEMI_BALANCED: "SEMI-BALANCED,SEMI BALANCED,SEMIBALANCED,SEMI-BAL"}
)
_EXCLUDING_WORDS: Final = spellings(
    {
        BALANCED: "UNBALANCED,UNBAL",
        patterns_with(0): "NO VOID,NO VOIDS",
        patterns_with(1): "NO SINGLETON,NO SINGLETONS",
        patterns_with(0, 1): "NO SINGLETON OR VOID,NO VOID OR SINGLETON,"
        "NO SINGLETONS OR VOIDS,NO VOIDS OR SINGLETONS",
    }
)
# What is added to a number to give the least and the most, after these words or before them.
_BEFORE: Final[dict[str, _Ends]] = spellings(
    {
        (0, None): "AT LEAST,NO FEWER THAN,NO LESS THAN,>=,≥",
        (1, None): "MORE THAN,OVER,>",
        (None, 0): "AT MOST,UP TO,NO MORE THAN,<=,≤",
        (None, -1): "FEWER THAN,LESS THAN,UNDER,<",
        (0, 0): "EXACTLY",
    }
)
_AFTER: Final[dict[str, _Ends]] = spellings({(0, None): "+,OR MORE", (None, 0): "OR FEWER,OR LESS"})

# The phrases

_END = "(?![A-Z0-9])"
_AND = "(?: AND |, ?| )"
_OR_MORE = "OR (?:MORE|FEWER|LESS)"
_NUMBER = f"(?:[0-9]+|{any_of(NUMBER_WORDS)})"
_SUIT = f"(?:{any_of(SUIT_WORDS)})"
_PIP = "[CDHS♣♦♥♠]"
_SPOT = "(?:10|[2-9])"
_HOLDING = (
    f"(?:{_PIP}(?:10|[2-9TJQKA])+|[TJQKA]{_PIP}"
    f"|(?:THE {_SPOT}|(?:THE )?(?:{any_of(rank.name for rank in Rank)})) OF {_SUIT}){_END}"
)
_HOLDINGS = f"{_HOLDING}(?:{_AND}{_HOLDING})*"
_CARDS = (
    f"(?:HAS|(?:HAS|WITH) {_HOLDINGS}){_AND}(?P<card_or_length>{_SPOT}{_PIP}){_END}(?! {_OR_MORE})"
    f"|(?:HAS|WITH) (?P<cards>{_HOLDINGS})"
)
_PATTERN = f"(?:{any_of(_PATTERN_WORDS)}|{PATTERN_TEXT}){_END}"
_PATTERNS = (
    f"(?P<not>NOT |NO |NON-|EXCEPT )?(?P<patterns>{_PATTERN}(?:(?:,? N?OR | ?/ ?){_PATTERN})*)"
    f"|(?P<excluding>{any_of(_EXCLUDING_WORDS)}){_END}"
)
_SHORTAGE = (
    f"(?P<short>{any_of(_SHORT)})(?: IN)? (?P<short_suit>{_SUIT}){_END}"
    f"|(?P<suit_first>{_SUIT}) (?!NO)(?P<short_last>{any_of(_SHORT)}){_END}"
)
_TOP_CARDS = (
    f"(?:AT LEAST )?(?P<held>{_NUMBER})(?:\\+| OR MORE)?"
    f" (?:OUT )?OF (?:THE )?TOP (?P<top>{_NUMBER})"
    f"(?: HONOU?RS| CARDS)?(?:(?: IN)? (?P<top_suit>{_SUIT})(?: HONOU?RS)?)?{_END}"
)
_AMOUNT = (
    f"(?:(?P<before>{any_of(_BEFORE)}) ?|(?P<denied>NO|WITHOUT|DENIES) (?:AN? )?)?"
    f"(?P<first>{_NUMBER}|NO(?= (?:{any_of(_MEASURES)})))"
    f"(?(before)|(?:(?P<to> ?- ?| TO | OR )(?P<last>{_NUMBER})| ?(?P<after>{any_of(_AFTER)}))?)"
)
_COUNTED = (
    f" ?(?:{any_of(_POINT_WORDS.split(','))}) IN (?P<points_in>{_SUIT})"
    f"| ?(?P<measure>{any_of(_MEASURES)})"
    f"|(?:[- ]?(?P<card>CARDS?)(?: IN(?: A)?)?)? ?(?P<length>{any_of(_LENGTHS)})(?: SUIT| SUPPORT)?"
)
_END_OF_A_COUNT = f"(?:(?![-+A-Z0-9])|(?<={_PIP})(?=[0-9]\\+?{_PIP}))"  # `5S4H` has two.
_PHRASE: Final = pattern(  # The first of these that fits.
    f"{_CARDS}"  # has HA
    f"|(?P<shape>[0-9]+(?:=[0-9]+){{3}}){_END}"  # 4=1=3=5
    f"|{_PATTERNS}"  # not 4333
    f"|{_SHORTAGE}"  # singleton club, or club singleton
    f"|{_TOP_CARDS}"  # 2 of the top 3 spades
    f"|{_AMOUNT}(?:(?:{_COUNTED})(?: (?P<late>{_OR_MORE}))?)?{_END_OF_A_COUNT}"  # 5+ spades
    f"|(?:AND|BUT|AN?|WITH|HAS)(?= [^,;])|(?:ANY|HAND|SHAPE|DISTRIBUTION){_END}"  # Mere words.
)
_WORD: Final = pattern("[^,; ]+")
_SPOTS: Final = pattern(f" {_SPOT}+")
_ONE_HOLDING: Final = pattern(_HOLDING)
_ONE_PATTERN: Final = pattern(_PATTERN)


class Asked(NamedTuple):
    """What a text asks for. The `ranges` go by the names in `HIGHEST`."""

    ranges: dict[str, Range]
    patterns: list[str]
    excluded_patterns: list[str]
    top_cards: list[tuple[int, int, Suit]]
    cards: list[Card]


def read_hand_type(tidied: str) -> Asked:
    """Return what the text asks for, or raise `BridgeError` with the cause."""
    try:  # The phrases come first, because `5S 4H` could be cards too.
        return _read_phrases(tidied)
    except BridgeError:
        if not _is_meant_as_a_hand(tidied):
            raise
    cards = read_cards(tidied)
    if len(cards) != HAND_SIZE:  # A card may have been dropped.
        raise BridgeError(f"a hand has {HAND_SIZE} cards, not {len(cards)}: give fewer after 'has'")
    return Asked({}, [], [], [], cards)


def _is_meant_as_a_hand(tidied: str) -> bool:
    try:
        return tidied.count(".") == 3 or len(set(read_cards(tidied))) == HAND_SIZE
    except BridgeError:
        return False


def _read_phrases(tidied: str) -> Asked:
    phrases = list(_phrases(tidied.removesuffix(".")))
    if not phrases:
        raise BridgeError("it is empty")
    asked = Asked(_ranges(phrases), [], [], [], [])
    for phrase in phrases:
        if phrase["excluding"]:
            asked.excluded_patterns.extend(_EXCLUDING_WORDS[phrase["excluding"]])
        elif phrase["not"]:
            asked.excluded_patterns.extend(_patterns(phrase["patterns"]))
        elif phrase["patterns"]:
            for listed in _patterns(phrase["patterns"]):
                if listed in asked.patterns:  # `balanced 5332` could mean either, or both.
                    raise BridgeError(f"it has the pattern {listed} twice")
                asked.patterns.append(listed)
        elif phrase["held"]:
            suit = SUIT_WORDS.get(phrase["top_suit"]) or _long_suit(asked.ranges, phrase)
            asked.top_cards.append((number(phrase["held"]), number(phrase["top"]), suit))
        for holding in _ONE_HOLDING.findall(phrase["cards"] or ""):
            asked.cards.extend([Card.parse(holding)] if " OF " in holding else read_cards(holding))
    return asked


def _phrases(tidied: str) -> Iterator[re.Match[str]]:
    last = None
    while word := _WORD.search(tidied, last.end() if last else 0):
        phrase = _PHRASE.match(tidied, word.start())
        if not phrase:
            advice = _ADVICE.get(word[0], "")
            raise BridgeError(f"{quoted(word[0].lower())} is not understood here{advice}")
        _check_one_meaning(phrase, last)
        yield phrase
        last = phrase


def _check_one_meaning(phrase: re.Match[str], last: re.Match[str] | None) -> None:
    """Refuse a phrase that has two meanings, by itself or after the last."""
    if unclear := phrase["card_or_length"]:
        card = Card.parse(unclear)
        length = f"{unclear[:-1]} {SUIT_NAME[card.suit]}"
        raise _refusal(unclear, f"could be the card {card}, or {length}")
    if last is None:
        return
    is_all_spots = _SPOTS.fullmatch(phrase.string, last.end(), phrase.end())
    if last["cards"] and phrase["first"] and is_all_spots:
        raise _refusal(phrase[0], "could be points, or more of that suit's cards")
    if last["not"] and phrase["patterns"] and phrase[0][0].isdigit():
        raise _refusal(phrase[0], "could be wanted or ruled out: put it first, or after 'or'")


def _refusal(words: str, why: str) -> BridgeError:
    return BridgeError(f"{quoted(words.lower())} {why}")


def _patterns(text: str) -> list[str]:
    """Return the patterns in a list of alternatives, each once."""
    found: list[str] = []
    for word in _ONE_PATTERN.findall(text):
        found += _PATTERN_WORDS.get(word) or [PATTERN_OF[read_shape(word)]]
    return list(dict.fromkeys(found))


def _long_suit(ranges: dict[str, Range], phrase: re.Match[str]) -> Suit:
    """Return the suit that goes without saying in `6 spades with 2 of the top 3`."""
    long = [name for name in LENGTHS if name in ranges and ranges[name][0] >= 4]
    if len(long) != 1 or long[0] not in SUIT_NAME.values():
        raise _refusal(phrase[0], "does not say in which suit")
    return Suit.parse(long[0])


def _ranges(phrases: list[re.Match[str]]) -> dict[str, Range]:
    """Return the range of each thing that is counted. Its two ends may come in two phrases."""
    leasts: dict[str, int] = {}
    mosts: dict[str, int] = {}
    for phrase in phrases:
        for name, ends in _counts(phrase):
            for given, end in zip((leasts, mosts), ends, strict=True):
                if end is not None:
                    if name in given:
                        raise BridgeError(f"it counts {name} twice")
                    given[name] = end
    open_ended = {name: (least, max(least, HIGHEST[name])) for name, least in leasts.items()}
    return open_ended | {name: (leasts.get(name, 0), most) for name, most in mosts.items()}


def _counts(phrase: re.Match[str]) -> Iterator[tuple[str, _Ends]]:
    """Yield what a phrase counts, if anything, and how many it allows."""
    if phrase["shape"]:
        shape = read_shape(phrase["shape"].replace("=", "-"))
        yield from zip(SUIT_NAME.values(), zip(shape, shape, strict=True), strict=True)
    elif short := phrase["short"] or phrase["short_last"]:
        yield _LENGTHS[phrase["short_suit"] or phrase["suit_first"]], _SHORT[short]
    elif phrase["points_in"]:
        yield POINTS_IN[SUIT_WORDS[phrase["points_in"]]], _ends(phrase)
    elif phrase["first"]:
        yield _LENGTHS.get(phrase["length"]) or _MEASURES[phrase["measure"] or "HCP"], _ends(phrase)


def _ends(phrase: re.Match[str]) -> _Ends:
    """Return the least and the most that an amount allows."""
    first = 0 if phrase["first"] == "NO" else number(phrase["first"])
    bounds = [words for words in phrase.group("before", "after", "late", "to") if words]
    is_either_suit = phrase["length"] in ("MAJOR", "MINOR")
    if phrase["denied"]:
        if not phrase["length"] or bounds not in ([], ["+"]):
            raise _refusal(phrase[0], "is not one range")
        return None, first - 1
    if len(bounds) > 1 or (phrase["to"] == " OR " and number(phrase["last"]) != first + 1):
        raise _refusal(phrase[0], "is not one range")
    if phrase["last"]:
        last = number(phrase["last"])
        names_nothing = not any(phrase.group("measure", "length", "points_in"))
        if (names_nothing or is_either_suit) and last <= first <= HAND_SIZE - last:
            raise _refusal(phrase[0], "looks like two suits: name each of them")
        return first, last
    if bounds:
        least, most = (_BEFORE | _AFTER)[bounds[0]]
        return None if least is None else first + least, None if most is None else first + most
    if is_either_suit:  # Whoever has a five-card major may have a sixth card in it.
        return first, None
    if phrase["card"] == "CARD":
        name = _LENGTHS[phrase["length"]]
        raise _refusal(phrase[0], f"could be '{first} {name}' or '{first}+ {name}'")
    return first, first


def range_text(name: str, allowed: Range) -> str:
    """Return `15-17 hcp`, `5+ spades`, `1 loser` or `4-card major, no 5-card major`."""
    least, most = allowed
    if name in ("major", "minor"):
        fewest, too_many = f"{least}-card {name}", f"no {most + 1}-card {name}"
        return fewest if most == HAND_SIZE else f"{fewest}, {too_many}" if least else too_many
    rest = "" if most == least else "+" if most == HIGHEST[name] else f"-{most}"
    is_one = allowed == (1, 1) and name not in POINTS_IN.values()
    return f"{least}{rest} {name.removesuffix('s') if is_one else name}"


def patterns_text(patterns: tuple[str, ...]) -> str:
    """Return `balanced` or `4441 or 5440`."""
    return _first_spelling(_PATTERN_WORDS, patterns) or " or ".join(patterns)


def excluded_text(patterns: tuple[str, ...]) -> str:
    """Return `unbalanced` or `not 4333`."""
    return _first_spelling(_EXCLUDING_WORDS, patterns) or f"not {patterns_text(patterns)}"


def _first_spelling(words: Mapping[str, tuple[str, ...]], patterns: tuple[str, ...]) -> str | None:
    return next((word.lower() for word, meant in words.items() if meant == patterns), None)
