"""What a typed line says: deals with words beside them, or anything else that is on a sheet."""

import re
from collections.abc import Iterator
from typing import Final

from bridgecore._basics.seats import SEAT_WORDS, SIDE_WORDS, Side
from bridgecore._basics.words import NUMBER_WORDS, any_of, pattern, quoted, spelt, unreadable
from bridgecore._errors import BridgeError
from bridgecore._notation.results import PLAYER_WORDS, WE_AND_THEY, example_for, seated
from bridgecore._sheets.deals import (
    Deal,
    Typed,
    read_words,
    said_in,
    typed_deal,
    with_honours,
)
from bridgecore._sheets.leftovers import PLAYER, VULNERABLE, Claims, claims_in, has_a_bid
from bridgecore._sheets.names import visible
from bridgecore._sheets.rows import COMMENT, NUMBERED, SPREADSHEET_ERROR
from bridgecore._values.results import result_said
from bridgecore.evening import _facts as facts
from bridgecore.evening._facts import Says, Scope
from bridgecore.evening._players import Players, both_pairs, name_in, names_in
from bridgecore.evening._settings import form_in, settings_in

_ORDINALS = "FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH"
_NUMERALS = "I II III IV V VI VII VIII IX X"
_NUMBERS: Final = NUMBER_WORDS | {
    word: number for words in (_ORDINALS, _NUMERALS) for number, word in enumerate(words.split(), 1)
}
_NUMBER = rf"([0-9]{{1,9}}|{any_of(_NUMBERS)})(?:ST|ND|RD|TH)?"
_SERIES = "(?:RUBBER|CHICAGO|ROUND|WHEEL|CHUKKER)"
_NUMBERED = rf"{_SERIES},? ?(?:#|NO\.?|NR\.?|NUMBER)? ?"
_HEADING: Final = pattern(
    rf"(?ia)\W*(?:(?:{_NUMBERED}|R(?=[0-9]))(?![357]00|[0-9]+[-/.:][0-9]){_NUMBER}"
    rf"|(?:{_NUMBER}|NEW|NEXT|LAST|FINAL) {_SERIES})\b(?![- ](?:DEAL|HAND)S?\b(?! [0-9]))"
)
_JUST_A_NUMBER: Final = pattern(rf"\W*(?:{_NUMBERED}|R)?{_NUMBER}\W*")
_SET_OFF: Final = pattern(r" ?(?:$|[^\w ])")
_LABEL: Final = pattern(r"(?i)\W*(TABLE|SESSION|SET|WEEK|DAY)\W{1,3}([0-9]+)\b")
_ENDING: Final = pattern(
    rf"(?i)(?:^|[,;.(-])[^\w,;.(-]*(?:{_SERIES} (?:WAS |LEFT )?)?"
    rf"(?:ABANDON(?:ED)?|UNFINISHED|NOT FINISHED)\b(?: {_SERIES}\b)?(?! {_SERIES}S| PART| GAME)"
)
_MONTH = (
    r"(?:JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?"
    r"|SEP(?:T|TEMBER)?|OCT(?:OBER)?|NOV(?:EMBER)?|DEC(?:EMBER)?)\b"
)
_DAY = r"[0-3]?[0-9](?:ST|ND|RD|TH)?\b"
_DATE: Final = pattern(
    r"(?i)(?:\bDATE\W+)?\b((?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*\.?,? )?"
    rf"(?:(?:{_DAY}[-. ]+(?:OF )?{_MONTH}|{_MONTH}\.? {_DAY})(?:[-, ]+[12][0-9]{{3}}\b)?"
    r"|[0-9]{1,4}([-/.])(?:[0-9]{1,2}|[IVX]{1,4})\2[0-9]{1,4}\b))"
)

_PLAYER = any_of(PLAYER_WORDS)
_SOMEONE = r"[^\W\d_][^,;:()]{0,60}?"
_DEALER_IS = r"(?:(?:FIRST|1ST) )?(?:DEALER|DLR|(?<=ST )DEAL(?=: \w+$))(?: IS\b| WAS\b)?[-:=,. ]+"
_TO_DEAL = (
    r"(?:TO DEAL(?: FIRST)?|(?:AND |ALWAYS )?(?:DEALS?|DEALT) (?:THE )?FIRST"
    r"|(?:IS|WAS) (?:THE )?(?:FIRST )?DEALER)"
)
_SEAT_DEALS: Final = pattern(
    rf"(?i)\b{_DEALER_IS}(?![NESW]\. ?[A-Z])({_PLAYER})\b"  # Not an initial, as in "E. Jones".
    rf"|(?<![\w'])({_PLAYER}) (?:{_TO_DEAL}\b|DEAL(?:S|T|ING|ER(?![-:= ]+\w))\b(?! [A-Z]{{2}}))"
)
_SOMEONE_DEALS: Final = pattern(
    rf"(?i)(?:^|(?<=[,;(|\u2013\u2014])|(?<=[-.] ))[ \"*]?(?:{_DEALER_IS}(?!\w*\W*VUL|ROTAT)"
    rf"({_SOMEONE})|({_SOMEONE}) {_TO_DEAL})[ .\"*=-]*(?:$|[,;)|])"
)
_OF_DEALING: Final = pattern(r"(?i)DEAL|DLR")  # Only for speed.
_DEALING: Final = pattern(r"\bDEAL(?:S|T|ER)?\b|(?:NORTH|SOUTH|EAST|WEST) (?:TO )?(?:START|BEG.N)")

_PLAYERS_LABEL: Final = pattern(
    r"(?i)\W*\b(?:PLAYERS|PARTNERS(?:HIPS)?|PAIRS|CUTS?|NOW|TEAMS|SEATING)\b[:, ]*"
)
_LABEL_CELL: Final = pattern(rf'(?i)(?:^|(?<=[,;|\t])) ?"?({_PLAYER}):?"? *[,;|\t]+')
_BETWEEN_CELLS: Final = pattern(r'"?(?:[;|\t]|,(?![0-9]))[,;|\t ]*"?')
_PAIR = r"([^\W\d_][^\d,;:]{0,60}?(?:[&+/]| and )[^\d,;:]{1,60}?)"
_POINTS = r"[-:=,( \u2013]+?(-?[0-9]+(?:,[0-9]{3})?)\)?"
_PAIRS_POINTS: Final = pattern(
    rf"(?i)(?:^|(?<=[-:,.)] )){_PAIR}{_POINTS}[-,;/ \u2013]+"
    rf"(?:(?:vs?\.?|beat|lost to) )?{_PAIR}{_POINTS}"
)
_WE_ARE: Final = pattern(
    rf"\b({any_of(WE_AND_THEY)}) ?(?:[(=:]|ARE|WERE|SIT|SAT) ?({any_of(SIDE_WORDS)})\b(?! [0-9])"
)

_KEY: Final = pattern(r"(?i)(?<!\w)(?:\*\*?|XX?(?= ?=| MEANS)) ?(?:= ?|MEANS )?(?:RE)?DOUBLED?\b")

TOTAL: Final = pattern(r"\b(?:(?:SUB)?TOTALS?|SUM|FINAL|RESULT|OVERALL|SO FAR)\b")
_CHANGE: Final = pattern(
    r"\b(?:(?:CHANG|SWA[PM]|SWITCH|NEW|ROTAT)\w* (?:OF )?(?:PARTNER|SEAT|PLACE|PAIR|SIDES)\w*"
    r"|(?:PARTNER|SEAT)S (?:CHANG|SWAP|SWITCH|ROTAT)\w*|CUTS? (?:IN|OUT|AGAIN|FOR)|RE-?CUT|PIVOT"
    r"|REPLAC\w+|T(?:OOK|AKES) (?:OVER|\S+ (?:PLACE|SEAT))|(?:SAT|SITS) (?:IN|OUT)|SWAPPED|VS?"
    r"|(?:IN FOR|INSTEAD OF|IN PLACE OF) (?:NORTH|SOUTH|EAST|WEST)|SUBBED|SUBSTITUT\w+)\b"
)
_OPPONENTS: Final = pattern(r"(?:NOR|SOU)TH ?[&-] ?(?:EA|WE)ST|(?:EA|WE)ST ?[&-] ?(?:NOR|SOU)TH")
_A_PAIRS_SCORE: Final = pattern(r"[A-Z]\w+ (?:&|and) [A-Z][^\d$£€]+(?!20[0-9]0)[1-9][0-9,]+0\b")
_END: Final = pattern(
    rf"\b(?:ABANDON\w*|UNFINISHED|(?:NOT|NEVER|\w+N'?T) FINISH\w*|STOPPED(?! (?:IN|SHORT|THE))"
    rf"|LEFT IT|GAVE UP|WENT HOME|START\w* (?:AGAIN|AFRESH|OVER)|(?:NEW|NEXT|END OF) {_SERIES}"
    rf"|{_SERIES} #?[0-9]{{1,2}})\b"
)
# Words that say no more than the deals do, such as "Game to NS".
_MERE_SCORING: Final = pattern(
    rf"{PLAYER}|\b(?:GAMES?|RUBBER|CHICAGO|TO|FOR|THE|A|AND|ALL|EACH|ONE|FIRST|SECOND|W[IO]NS?|BY"
    r"|TOTALS?|SCORES?|BONUS|PART|ARE|NOW|VUL\w*|DEAL|HAND|BOARD|NO|RE-?DEALT?)\b|'RE\b|[\W\d_]"
)
_BEFORE_A_DEAL: Final = pattern(
    r"\b(?:DEAL|HAND|BOARD|BD|GAME|NO|THEN|NEXT|AND|FINALLY|LAST|WAS|CONTRACT|DECLARER|[AP]M"
    rf"|{any_of(_NUMBERS)})\b|(?<=[0-9])(?:ST|ND|RD|TH|[AP]M)\b|\b[HD](?=[0-9]+\b)|[\W\d_]"
)
_DEAL_NUMBER: Final = pattern(r"[A-Z\W]*([0-9]{1,9})(?![-/.:]?[0-9])")
_ROW_NUMBER: Final = pattern(r"^\W*(?:(?:DEAL|HAND|BOARD) ?#?)?[0-9]+[.):]* (?=.*[0-9].)")
_LIKE_A_DEAL: Final = pattern(
    rf"{PLAYER} (?:[0-9] [A-Z]+ )?(?:1[0-3]|[0-9]|[-+][0-9])$|^\W*{PLAYER} (?:MADE|BID|WENT DOWN)\b"
    rf"|\b(?:MADE|BID|PLAYED|IN) (?:{any_of(NUMBER_WORDS)}) (?:SPADE|HEART|DIAMOND|CLUB|NO ?TRUMP)"
    r"|\b[1-7] \w+ BY \w|^\W*[0-9]+[.)] (?!.*[0-9]{4})|\bPASS?ED OUT$|\S =$"
    r"|^(?:DITTO|SAME AGAIN)$"
)


def sitting_number(tidied: str) -> int | None:
    """Return the number in a cell such as `2`, `2nd` or `Rubber 2`."""
    found = _JUST_A_NUMBER.fullmatch(tidied)
    return _number(found[1]) if found else None


def names_a_sitting(text: str) -> bool:
    """Return whether a text starts as a heading such as `Rubber 2` does."""
    return bool(_HEADING.match(text))


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS[word.upper()]


def _tidy(text: str) -> str:
    return " ".join(spelt(text).split())


def line_says(text: str, players: Players) -> list[Says]:
    """Return what a line says. A deal on it may be declared by one of the `players`."""
    hash_sign = COMMENT.search(text) if "#" in text else None
    comment = text[hash_sign.end() - 1 :] if hash_sign else ""
    text = text[: hash_sign.start()] if hash_sign else text
    try:
        if says := _deals_in(text, comment, players):
            return says
    except BridgeError as error:
        return [unreadable(text, "a result", example_for(error), error)]
    says = list(words_say(text, players)) if text else []
    return says + list(words_say(comment, players, is_comment=True) if comment else ())


def _deals_in(text: str, comment: str, players: Players) -> list[Says]:
    """Return what a line says if it has a deal, or several between semicolons, or else nothing."""
    pieces = text.replace("|", " ").split(";")
    found = [_deal_in(piece, players) for piece in pieces]
    says: list[Says] = []
    for at, (piece, each) in enumerate(zip(pieces, found, strict=True)) if any(found) else ():
        if each:
            says += _deal_says(*each, _tidy(comment) * (at == len(pieces) - 1), piece, players)
        elif piece.strip().isdecimal() and not says:
            continue
        elif says and not (
            _HEADING.match(piece) or _ENDING.match(piece) or has_a_bid(_tidy(piece))
        ):
            says += note_says(players.seats(_tidy(piece)))
        else:
            says += words_say(piece, players)
    return says


def _deal_in(text: str, players: Players) -> tuple[list[Says], Typed] | None:
    """Return a text's deal and what stands before it, unless that is prose."""
    says: list[Says] = []
    if numbered := NUMBERED.match(text):  # Without it, the deal may be remembered.
        says, text = [facts.DealNumber(int(numbered[1]))], text[numbered.end() :]
    tidied = _tidy(text)
    seats = players.seats(tidied)
    typed = typed_deal(seats) or (typed_deal(tidied) if seats != tidied else None)  # Mr Diamond.
    if not typed or not typed.before:
        return typed and (says, typed)
    stated, before = _statements(typed.before, is_set_off=True)
    says += stated
    if not numbered and (number := _DEAL_NUMBER.match(before)):
        says.append(facts.DealNumber(int(number[1])))
    others = _BEFORE_A_DEAL.sub(" ", VULNERABLE.sub("", before)).split()
    declarer, named = PLAYER_WORDS.get(typed.deal.declarer), PLAYER_WORDS.get(" ".join(others))
    is_declarer_twice = declarer and named and declarer.side is named.side  # "We 4S by N".
    return (says, typed) if not others or is_declarer_twice else None


def _deal_says(
    before: list[Says], typed: Typed, comment: str, text: str, players: Players
) -> Iterator[Says]:
    deal, note = typed.deal, f"{typed.after} {players.seats(comment)}".strip()
    yield from before
    if (name := players.namesake(deal.declarer)) and deal.declarer in _tidy(text).split():
        yield facts.Doubt(f"{quoted(name)} is read as a seat, and may mean the player")
    is_a_list = note[:1] in (",", ".") and "MAKES" not in note  # Not "..., 6S by N makes".
    if is_a_list and (following := _deal_in(note[1:], players)):
        yield deal
        yield from _deal_says(*following, "", text, players)
        return
    if note:
        deal, note = with_honours(deal, note)
    if dealer := _SEAT_DEALS.search(note):
        yield facts.Dealer(dealer[1] or dealer[2])
    yield deal
    if typed.before and (allowed := claims_in(typed.before, beside=True).vulnerability):
        yield facts.Vulnerable(allowed)
    yield from note_says(note) if note else ()


def note_says(note: str, side: Side | None = None) -> Iterator[Says]:
    """Yield what a note beside a deal says. Its points are a `side`'s, unless it names another."""
    claims = claims_in(note, beside=True)
    yield from _claimed(claims, Scope.PART, side)
    if "STAKE" in note and any(each.name == "stake" for each in settings_in(note)[0]):
        yield facts.Doubt("a stake in a note is not read: give it a line at the top")
    other = _result_in(note)
    if other and other.declarer and "MAKES" not in note:
        yield facts.Doubt(f"{quoted(note)} is not read: give each deal a line of its own")
    ending, partners = bool(_END.search(note)), bool(_CHANGE.search(note))
    if claims.clauses or claims.is_void or ending or partners:
        yield facts.LeftOver(note, claims, ending, partners)


def _result_in(note: str) -> Deal | None:
    try:
        typed = typed_deal(note)
    except BridgeError:
        return None
    return typed.deal if typed else None


def _claimed(claims: Claims, scope: Scope, side: Side | None = None) -> Iterator[Says]:
    if any(points for _, points in claims.points):
        yield from (facts.Figure(scope, named or side, points) for named, points in claims.points)
    if claims.vulnerability:
        yield facts.Vulnerable(claims.vulnerability, after=True)


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]}, {text[found.end() :]}".strip(".,: ")


def _statements(text: str, *, is_set_off: bool) -> tuple[list[Says], str]:
    """Return a text's date, heading and dealer, and its other words."""
    says: list[Says] = []
    if date := _DATE.search(text):
        says.append(facts.Label("date", date[1]))
        text = _without(text, date)
    if label := _LABEL.match(text):
        says.append(facts.Label(label[1].lower(), label[2]))
        text = _without(text, label)
    heading = _HEADING.match(text)
    rest = text[heading.end() :] if heading else ""
    if heading and (is_set_off or _SET_OFF.match(rest) or names_in(rest.strip())[0]):
        number = heading[1] or heading[2]
        says.append(facts.Heading(_number(number) if number else None))
        text = rest.lstrip(" .,:-=\u2013\u2014")
    if _OF_DEALING.search(text) and (
        dealer := _SEAT_DEALS.search(text) or _SOMEONE_DEALS.search(text)
    ):
        says.append(facts.Dealer(_tidy(dealer[1] or dealer[2])))
        text = _without(text, dealer)
    return says, text


def words_say(written: str, players: Players, *, is_comment: bool = False) -> Iterator[Says]:
    """Yield what a line with no deal says. Each step takes out the words that it reads."""
    text = _KEY.sub("", written).strip("*").lstrip("# " if is_comment else "")
    text = visible(_BETWEEN_CELLS.sub(", ", _LABEL_CELL.sub(r" \1: ", text))).strip(', "')
    yield from form_in(text)
    settings, text = settings_in(text)
    yield from settings
    says, text = _statements(text.strip(", "), is_set_off=False)
    is_headed = any(isinstance(each, facts.Heading) for each in says)
    if ending := _ENDING.search(text):
        says, text = [*says, facts.Ending()], _without(text, ending)
    pairs, text = _pairs_points(text, players, is_headed)
    seating, text = ([], text) if pairs else _seating(text, players, is_comment and not is_headed)
    rest = players.seats(_tidy(text))
    if dealer := _SEAT_DEALS.search(rest):  # As in "Ann deals".
        says, rest = [*says, facts.Dealer(dealer[1] or dealer[2])], _without(rest, dealer)

    is_commented_out = is_comment and (has_a_bid(rest) or _result_in(rest))
    claims = Claims() if is_commented_out else claims_in(rest, beside=False)
    figures = pairs + list(_claimed(claims, _scope(rest, claims, is_headed or rest != _tidy(text))))
    has_points = any(isinstance(each, facts.Figure) for each in figures)
    # "Rubber 1: We 940, They 0" tells of a sitting, and starts none.
    is_recalled = is_headed and has_points and not seating
    yield from (each for each in says if not (is_recalled and isinstance(each, facts.Heading)))
    yield from seating + figures
    if _says_we_are_east_west(written):
        yield facts.Doubt("We are always read as NS, and They as EW")
    may_be_a_deal = not is_comment and (not has_points or has_a_bid(rest))
    if may_be_a_deal and (fault := _as_a_deal(written, rest, players)):
        yield fault
        return

    is_prose = bool(_MERE_SCORING.sub("", rest)) and not has_points
    is_markdown = written.startswith("##")
    is_heard = is_markdown or not is_comment
    names_a_player = bool(re.search(PLAYER, rest))
    is_of_players = is_prose and (names_a_player or (is_headed and "," in rest))
    may_reseat = _CHANGE.search(rest) or (is_heard and (is_of_players or _OPPONENTS.search(rest)))
    may_end = is_recalled or (is_markdown and not says) or (is_heard and _END.search(rest))
    yield facts.LeftOver(
        written,
        claims,
        ending=bool(may_end),
        partners=bool(may_reseat) and not seating,
        dealer=names_a_player and bool(_DEALING.search(rest)),
    )
    if is_prose and not is_comment:
        yield _prose(written, text)


def _scope(words: str, claims: Claims, says_whose: bool) -> Scope:
    """Return what a line's figures may be. If it `says_whose`, they may be an earlier sitting's."""
    if says_whose or " BY " in words or len(claims.points) > 2:
        return Scope.SUMMARY
    return Scope.TOTAL if TOTAL.search(words) or len(claims.points) == 2 else Scope.PART


def _says_we_are_east_west(written: str) -> bool:
    found = _WE_ARE.search(_tidy(written))
    return found is not None and WE_AND_THEY[found[1]] is not SIDE_WORDS[found[2]]


def _prose(written: str, unread: str) -> facts.Doubt | facts.Skipped:
    if not _A_PAIRS_SCORE.search(unread):
        return facts.Skipped(f"{quoted(written)} is taken for prose")
    way = "write, say, Ann & Bob 900, Cy & Di 0, or put # first"
    return facts.Doubt(f"{quoted(written)} is not read, and may be a sitting's totals: {way}")


def _seating(text: str, players: Players, is_unsure: bool) -> tuple[list[Says], str]:
    label = _PLAYERS_LABEL.match(text)
    names, rest = names_in(text[label.end() :] if label else text)
    if names:
        return [facts.Seating(players.after(names), not is_unsure)], rest
    if label and "PLAYERS" in label[0].upper():
        everyone = tuple(filter(None, map(name_in, re.split(",|&| and ", rest))))
        if len(everyone) > 1:
            return [facts.Listed(everyone)], ""
    return [], text


def _pairs_points(text: str, players: Players, is_headed: bool) -> tuple[list[Says], str]:
    """Return what `Ann & Bob 1440, Cy & Di 150` says, and the other words."""
    found = _PAIRS_POINTS.search(text)
    names = both_pairs(found[1], found[3]) if found else {}
    if not (found and names) or any(_tidy(name) in SEAT_WORDS for name in names.values()):
        return [], text
    table, first = Players(names), next(iter(names)).side
    if table.partnerships == players.partnerships[::-1]:
        table, first = players, first.opponents
    is_seated = table.partnerships == players.partnerships
    scope = Scope.TOTAL if is_seated and not is_headed else Scope.SUMMARY
    figures = [
        facts.Figure(scope, side, int(points.replace(",", "")))
        for side, points in ((first, found[2]), (first.opponents, found[4]))
    ]
    return [listed(table), *figures], _without(text, found)


def listed(players: Players) -> facts.Listed:
    """Return the players whose totals a row has. They may not be those at the table."""
    seats = Side.NS.seats + Side.EW.seats
    return facts.Listed(tuple(players.names[seat] for seat in seats if seat in players.names))


def _as_a_deal(written: str, rest: str, players: Players) -> BridgeError | facts.Doubt | None:
    """Return the refusal of words that must be a mistyped deal, or a doubt if they may be."""
    words = _ROW_NUMBER.sub("", rest)
    first, _, others = words.partition(" ")
    has_no_seat = first.isalpha() and first not in PLAYER_WORDS and said_in(others)
    is_a_contract = " " in rest and (said_in(words) or (first in PLAYER_WORDS and said_in(others)))
    if is_a_contract or has_a_bid(" ".join(words.split()[:2])) or SPREADSHEET_ERROR.match(rest):
        try:
            result_said(seated(read_words(words)))
            error = BridgeError("other words stand before it")
        except BridgeError as its_error:
            error = its_error
        if has_no_seat:
            known = f"the players are {', '.join(players.names.values())}"
            hint = known if players.names else "name the players above it: Ann & Bob v Cy & Di"
            error = BridgeError(f"{quoted(first)} is no seat or player; {hint}")
        return unreadable(written, "a result", example_for(error), error)
    doubt = facts.Doubt(f"{quoted(written)} is not read, and may be a deal: if not, put # first")
    return doubt if has_a_bid(rest) or _LIKE_A_DEAL.search(rest) else None
