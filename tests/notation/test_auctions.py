"""Auctions as they are printed. In a sample, `/` is a line end and `>` is a tab."""

import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecore as b
from bridgecore import strategies as bs
from bridgecore._notation.calls import _one_slip_from
from tests.helpers import E, N, S, W, auction

TABS = "West>North>East>South/"
WIDE = "West   North  East   South/"
TIGHT = "West North East South/"


def parse(sample, **options):
    return b.Auction.parse(sample.replace("/", "\n").replace(">", "\t"), **options)


@pytest.mark.parametrize(
    ("sample", "dealer", "calls"),
    [
        # Separators place a call.
        (TABS + ">>1H>P/2H", E, "1H P 2H"),
        (TABS + "1H", W, "1H"),
        (TABS + ">?", N, ""),
        (TABS + "->->1H>P/2H>AP>->-", E, "1H P 2H AP"),
        (TABS + "1H>P>4H/All Pass.", W, "1H P 4H AP"),
        ("West>>North>>East>>South/>>1H>>P", N, "1H P"),
        (">West>North>East>South/>>1H>P", N, "1H P"),
        ('West,North,East,South/,,"1NT (15-17, even)",Pass/3NT,End,,', E, "1NT P 3NT AP"),
        ("West;North;East;South;;/;;;1 NT/no bid", S, "1NT P"),
        ("W | N | E | S/  | 1H | P | 2H/P | P | P |", N, "1H P 2H AP"),
        ("| **S** | **W** | **N** | **E** |/|:-:|:-:|:-:|:-:|/| | **1♥** | ? | |", W, "1H"),
        ("```/┌───┐/│ W │ N │ E │ S │/├───┤/│   │   │ 1♥ │ X │/```", E, "1H X"),
        ("West North East South,,/1H,,/P 2H,,", S, "1H P 2H"),
        ("W>N>E>S>Notes/>1H>P>2H>weak", N, "1H P 2H"),
        ("W,N,E,S,Remarks/,1H,P,2H,weak", N, "1H P 2H"),
        (TABS + "Xu>Xavier/1H", W, "1H"),
        (TABS + "1H (♠)/Contract: 1♥", W, "1H"),
        (TIGHT + ",1H,P", N, "1H P"),
        # A short first row ends at the last column, unless it is the only row.
        (TIGHT + "1H/P 2H", S, "1H P 2H"),
        (TIGHT + "1 NT no bid 3 NT/all pass", N, "1NT P 3NT AP"),
        (TIGHT + "– – – 1 NT/P 3 NT P P/P – – –", S, "1NT P 3NT AP"),
        (TIGHT + "- 1H", N, "1H"),
        (TIGHT + "1H P 2H ?", W, "1H P 2H"),
        (TIGHT + "     1H    P", N, "1H P"),
        (WIDE + "1H     P/2H", E, "1H P 2H"),
        (WIDE + "              1H     P/2H", E, "1H P 2H"),
        (WIDE + "1H     P", W, "1H P"),
        (WIDE + "        1H     P", N, "1H P"),
        (WIDE + "          1H    P", N, "1H P"),
        (WIDE + "                     1H (five cards)", S, "1H"),
        ("W      N      E      S/      Pass   Pass", N, "P P"),
        (">West  North  East  South/>      1H     P", N, "1H P"),
        (WIDE + "1H     P      4H/P             All Pass", N, "1H P 4H AP"),
        (WIDE + "1H P 2H P/3H     P", W, "1H P 2H P 3H P"),
        (WIDE + "1H P 2H P/3H     P             -", W, "1H P 2H P 3H P"),
        (WIDE + "1H P 2H P/3H          P", W, "1H P 2H P 3H P"),
        (WIDE + "1H P 2H P/3H (ab)        P", W, "1H P 2H P 3H P"),
        (TIGHT + "1H P 2H P/3H            P", W, "1H P 2H P 3H P"),
        ("  West North East South/       1H", N, "1H"),
        # A newspaper's spellings, and a bidding problem's header.
        (WIDE + "       1 N.T. Pass   3 N.T./(all pass)", N, "1NT P 3NT AP"),
        (TABS + ">1H>(AP)", N, "1H AP"),
        ("West North East You/1H X P ?", W, "1H X P"),
        ("You West North East/1H X P ?", S, "1H X P"),
        ("West You East South/- 1H", N, "1H"),
        # Two partners.
        ("North South/1S 2C/2H 3NT/P", N, "1S P 2C P 2H P 3NT AP"),
        ("West East/-/1S 2S", W, "1S P 2S P"),
        ("West East/1S/2S 4S/End", E, "1S P 2S P 4S AP"),
        ("West  East/1S    2S/?", W, "1S P 2S P"),
        ("West>East/1S>4S/P>End", W, "1S P 4S AP"),
        (
            "Dealer W/Opener>Responder>Meaning/1NT>2C>Stayman/>>or weak/2H>>4♥",
            W,
            "1NT P 2C P 2H P",
        ),
        ("Dealer S/You Partner/1S 2S", S, "1S P 2S P"),
        ("Dealer E/LHO Partner RHO You/1S X P ?", E, "1S X P"),
        # Names, titles and notes.
        ("West (Ann)>North*>East:>South/1H", W, "1H"),
        (TABS + "P. Smith>Lin>Bass>Al Roth/1H", W, "1H"),
        (TABS + "Ann>>Cy/1H", W, "1H"),
        (TABS + ">>>You/1H", W, "1H"),
        (TIGHT + "Ann Lee Bob Day Cy Orr Di Fox/1H/P", S, "1H P"),
        ("1NT openings/♠AK ♥Q2/3. " + TABS + "1H", W, "1H"),
        (TABS + "1NT(1)>P>2♦¹>P/2♥*/(1) 5♥/¹ 5♥/* 3♥/Lead: 4♠/Why so?", W, "1NT P 2D P 2H"),
        (TABS + "1NT>P>2♦ (2)/1. 15-17/2♦ = transfer/more", W, "1NT P 2D"),
        (WIDE + "1NT    P      2♦ (5 hearts)  P/2♥ (♠)", W, "1NT P 2D P 2H"),
        (TABS + ">>>1!H/P>2!C!", S, "1H P 2C"),
        (TABS + "1NT>P>2 hearts>P/2♥ shows five spades/1N is not forcing", W, "1NT P 2H P"),
        (TABS + "1NT>P>2♦*/  2D*: 5♥", W, "1NT P 2D"),
        (TABS + "1NT>P>2♦>P/2♥/2♦ - transfer", W, "1NT P 2D P 2H"),
        (TABS + ">1NT>P>3NT/PPP", N, "1NT P 3NT AP"),
        # A table that was pasted with a line for each cell.
        ("West/North/East/South/1S/P/2S/All pass/Lead: ♠K", W, "1S P 2S AP"),
        ("West/North/East/South/Ann/Bob/Cy/Di/-/-/1S/P/2S", E, "1S P 2S"),
        ("Dealer East/West/North/East/South///1S/P/2S", E, "1S P 2S"),
        ("North/South/1NT/3NT", N, "1NT P 3NT P"),
        # The text names the dealer.
        ("Dealer: South. Vul: None/" + WIDE + "1H/P", S, "1H P"),
        ("Dealer South, N-S vul/1NT P", S, "1NT P"),
        ("South dealer E-W vul/1NT P", S, "1NT P"),
        ("Board 3: West deals, love all: 1S - P - 4S - ?", W, "1S P 4S"),
        ("Dealer E/West North East South", E, ""),
        ("East: 1H/South: P/West: ?", E, "1H P"),
        ("W 1H N P E 2H AP", W, "1H P 2H AP"),
        ("West 1H, pass, 2H", W, "1H P 2H"),
    ],
)
def test_text_that_names_its_dealer(sample, dealer, calls):
    assert parse(sample) == parse(sample, dealer=dealer) == auction(calls, dealer)


@pytest.mark.parametrize(
    ("sample", "calls"),
    [
        ("1NT (15-17) - P - 2C [Stayman] P 2D {no major}", "1NT P 2C P 2D"),
        ("1C P 1H (6-9 (or so)) P 2D (4th suit) P 2H (1 or 4) P 3H (♠)", "1C P 1H P 2D P 2H P 3H"),
        ("2H! (weak) (X) 2S (pass or correct)", "2H X 2S"),
        ("1C (1) 1S (2) 2C(7) 2S^3 3C† X (a)", "1C 1S 2C 2S 3C X"),
        ("1C (GF) 1S (   two   suits )", "1C 1S"),
        ("1S (2 hearts) P", "1S 2H P"),
        ("1 spade (3 hearts) pass", "1S 3H P"),
        ("1S (3 hearts) AP", "1S 3H AP"),
        ("1S (2H) P", "1S 2H P"),
        ("Pass (1 diamond) 1NT (3 clubs)", "P 1D 1NT 3C"),
        ("1H → X → 2H", "1H X 2H"),
        ("1H PP X PPP", "1H P P X AP"),
        ("PPP 1C", "P P P 1C"),
        ("1NT P 2D/2D - shows hearts", "1NT P 2D"),
        # Brackets mark one side's calls, and a pass that is left out is supplied.
        ("1NT (P) 2C 2H", "1NT P 2C P 2H"),
        ("(1H) (2H) X", "1H P 2H X"),
        ("1S (X) (2H) P 3H", "1S X P 2H P P 3H"),
        ("1H (1S) (P) X", "1H 1S P P X"),
        ("(P) (P) 1H (P) 2H", "P P 1H P 2H"),
        ("1H (P) (P) (X) XX", "1H P P X XX"),
        ("P 1C (1H) P 2C", "P 1C 1H P P 2C"),
        ("1H 1S 2H 2S (all pass)", "1H 1S 2H 2S AP"),
        ("1H (1S) (AP)", "1H 1S AP"),
        ("[1H] [1S] [2H]", "1H 1S 2H"),
        ("1H? 2H ?", "1H 2H"),
        ("1H P P P End", "1H AP"),
        ("Q1. 1H P", "1H P"),
        ("# 1S 2S/Raises/b) 1H P/2H/What now?", "1H P 2H"),
        ("1H 1S/2H 2S/P P P", "1H 1S 2H 2S AP"),
        ("1H 1S/X 2S", "1H 1S X 2S"),
        ("1H 1S/2H 2S/P P/P", "1H 1S 2H 2S AP"),
        ("  # 1S 2S/1H/Then 2H may follow 1H", "1H"),
        ("1H/1S/2H", "1H 1S 2H"),
        ("1H 1S 2H/2S", "1H 1S 2H 2S"),
        ("1H>1S;", "1H 1S"),
        ("1H-1S-2H-P-P", "1H 1S 2H P P"),
        ("P 1H/P", "P 1H P"),
        ("AP/End", "AP"),
        ("  1H P/", "1H P"),
    ],
)
def test_running_text(sample, calls):
    assert parse(sample, dealer=N) == auction(calls)


EMPTY = "a cell is empty before {} (write, say, a call in every cell, with Pass for a pass)"
NO_CALL = "call {}, {!r}, is no call (write, say, 1H Pass 2H X)"
COLUMNS = (
    "the columns must be the four seats, clockwise, or two partners"
    " (write, say, West North East South, or West East)"
)
FIRST_ROW = (
    "the first row does not show whose calls these are"
    " (write, say, a dash under each seat before the dealer)"
)
BRACKET = (
    "{!r} may be an opponent's call or an explanation"
    " (write, say, (2H) or (X) for a call, or (shows 5 hearts))"
)
DEALER = (
    "it begins with {}, but the dealer is {}"
    " (write, say, the first call under the dealer, even if it is a pass)"
)
TWO_DEALERS = "it has two dealers, East and North (write, say, only one)"
NOT_LAST = "call {} is a ?, which can only come last (write, say, 1H Pass ?)"
DASH = "call {} is a dash, which only separates calls (write, say, Pass for a pass)"
STRAY_MARK = "an explanation or a mark follows no call (write, say, 2D (transfer))"
LEVEL = "in call {}, the level must be from 1 to 7, not 8 (write, say, 1H Pass 2H X)"


@pytest.mark.parametrize(
    ("sample", "line", "cause"),
    [
        (TABS + ">1S>>2S!", 2, EMPTY.format("'2S'")),
        (TABS + ">1S>->2S", 2, EMPTY.format("'2S'")),
        (TABS + ">1S>>?", 2, EMPTY.format("'?'")),
        (TABS + "1S/X", 3, EMPTY.format("'X'")),
        (WIDE + "1S P 2S/       X", 3, EMPTY.format("'X'")),
        (WIDE + "1S            2S/4S", 2, EMPTY.format("'2S'")),
        (WIDE + "1S     P      2S     P/3S            4S", 3, EMPTY.format("'4S'")),
        (WIDE + "1S     P      2S     P/3S     P             4S", 3, EMPTY.format("'4S'")),
        (TABS + "1NT>P>2D>P/2H = as told", 3, NO_CALL.format(6, "=")),
        (TABS + "1NT>P>2D>P/2H is as he was told", 3, NO_CALL.format(6, "IS")),
        (TABS + "1NT>P>2D>P/2D oops now", 3, NO_CALL.format(6, "OOPS")),
        (TABS + "1NT>P>2D>P/2D Psas Psas Psas", 3, NO_CALL.format(6, "PSAS")),
        (TIGHT + "P 1S Oops 2S P", 2, NO_CALL.format(3, "OOPS")),
        ("1S P/N", 2, NO_CALL.format(3, "N")),
        (
            "West/1S/North/Wset/East",
            3,
            "'NORTH' has no call after it, and is not in a header"
            " (write, say, West North East South, on a line of their own)",
        ),
        (TABS + ">1S>?>2S", 2, NOT_LAST.format(2)),
        ("1H P/? 2H", 2, NOT_LAST.format(3)),
        (TABS + ">>>Psas/1S", 2, NO_CALL.format(1, "PSAS")),
        (TABS + ">>>Oops/1S", 2, NO_CALL.format(1, "OOPS")),
        (TABS + ">>Ann>Psas/1S", 2, NO_CALL.format(1, "ANN")),
        (TABS + "Ann>Bob>Cy>Pass/1S", 2, NO_CALL.format(1, "ANN")),
        (TABS + ">>♠>♥/3S", 2, NO_CALL.format(1, "♠")),
        (TABS + ">>1>2/3S", 2, NO_CALL.format(1, "1")),
        (TABS + ">>one spaed>two hrts/3S", 2, NO_CALL.format(1, "ONE SPAED")),
        (TABS + ">P>P>1S/Dlb>Pss", 3, NO_CALL.format(4, "DLB")),
        (TABS + ">P>P>1S/Oops P", 3, NO_CALL.format(4, "OOPS")),
        (TIGHT + "P 1Z", 2, NO_CALL.format(2, "1Z")),
        ("1H  P/2Z P", 2, NO_CALL.format(3, "2Z")),
        ("1H P/Oops", 2, NO_CALL.format(3, "OOPS")),
        ("1H P/Whatever", 2, NO_CALL.format(3, "WHATEVER")),
        ("Pazz/1H P", 1, NO_CALL.format(1, "PAZZ")),
        ("1. 1H P/2. 2H P", 2, NO_CALL.format(3, "2")),
        ("mere words", None, NO_CALL.format(1, "MERE")),
        (TABS + ">1S>8S", 2, LEVEL.format(2)),
        ("1S/8S", 2, LEVEL.format(2)),
        ("1S P/- - 2S", 2, DASH.format(3)),
        ("- 1S", None, DASH.format(1)),
        ("1S/-/-/2S", 3, DASH.format(2)),
        ("1S P/one spaed", 2, NO_CALL.format(3, "ONE")),
        ("1S P/2Z)", 2, NO_CALL.format(3, "2Z)")),
        ("1S -", None, DASH.format(2)),
        ("/(weak) 2H", 2, STRAY_MARK),
        (TABS + ">1H>*X", 2, STRAY_MARK),
        ("North South East West/1S", 1, COLUMNS),
        ("North East/1S 2H", 1, COLUMNS),
        ("West North East/1S 2H", 1, COLUMNS),
        ("Title/Wset North East South/1S", 2, COLUMNS),
        ("West East You/1S", 1, COLUMNS),
        ("North West East You/1S", 1, COLUMNS),
        ("West North East Suoth/1S", 1, COLUMNS),
        ("West North RHO You/1S", 1, COLUMNS),
        ("You RHO/1S", 1, COLUMNS),
        ("You You/1S", 1, COLUMNS),
        ("You LHO Pratner RHO/1S", 1, COLUMNS),
        ("You Me Partner/1S", 1, COLUMNS),
        (TIGHT + "1S", 2, FIRST_ROW),
        ("  West North East South/  1S", 2, FIRST_ROW),
        (TIGHT + "Pass 1S ?", 2, FIRST_ROW),
        (WIDE + "Pass Pass", 2, FIRST_ROW),
        (WIDE + "       1S     P/2S", 2, FIRST_ROW),
        (TABS + "     1S   P", 2, FIRST_ROW),
        (TABS + ">1S>P>2S>P", 2, "a cell is under no seat (write, say, one call under each seat)"),
        (
            TIGHT + "- 1S P 2S ?",
            2,
            "the row has too many cells (write, say, one call under each seat)",
        ),
        (
            "West>East/1S>(2H)",
            2,
            "'(2H)' has a call in brackets, where it should have a column"
            " (write, say, West North East South)",
        ),
        ("1S All Pass/" + TABS, 1, "calls come above the header (write, say, the header first)"),
        ("1S P/some words/| X", 3, "words come between the calls (write, say, notes last)"),
        (
            "1H P S 2H P",
            None,
            "a lone letter may be a seat or half of a bid (write, say, N: 1H E: 1S)",
        ),
        (TABS + "1S", None, DEALER.format("West", "North")),
        ("Dealer East/1S", None, TWO_DEALERS),
        ("Dealer East/Dealer North/1S", None, TWO_DEALERS),
        ("Dealer East/" + TABS + ">1S", None, TWO_DEALERS),
        (TABS + ">>1S", None, DEALER.format("East", "North")),
        *(
            (f"1S/({slip}) 2S", 2, BRACKET.format(f"({slip})"))
            for slip in ["2Z", "8H", "2H, WEAK", "2H 2Z", "(2Z)", "2 HEARST", "INT", "H2", "DBLL"]
        ),
        *(
            (f"1S ({slip}) 2S", None, BRACKET.format(f"({slip})"))
            for slip in ["2", "H", "PAS S", "D", "R"]
        ),
        (
            "West/North/East/South///1S/P",
            7,
            "the empty lines before the first call may be seats that did not call"
            " (write, say, Dealer North, above the header)",
        ),
        ("1NT P 2D (5 hearts) P", None, BRACKET.format("(5 HEARTS)")),
    ],
)
def test_a_refusal_gives_its_cause_its_line_and_an_example_that_fits(sample, line, cause):
    with pytest.raises(b.ParseError) as caught:
        parse(sample, dealer=None if "Dealer North" in cause else N)
    assert (caught.value.line, str(caught.value).partition(" as an auction: ")[2]) == (line, cause)
    assert caught.value.text == sample.replace("/", "\n").replace(">", "\t")


@pytest.mark.parametrize(
    "text",
    [
        *(f"1NT 2C{end}2H 4H" for end in ("\n", "\r", "\r\n", "\u2028", "; ")),
        "1NT\n2C 2H\n4H",
        "P 1S\n2S 4S\nP P",
        "1NT 2C\n2H 4H AP",
        "1NT (15-17) 3NT\nAll Pass",
    ],
)
def test_rows_of_two_bids_may_be_one_sides(text):
    with pytest.raises(b.ParseError) as caught:
        b.Auction.parse(text, dealer=N)
    assert str(caught.value).endswith(
        " is ambiguous: if these are one side's calls, pass uncontested=True (--uncontested) or"
        " head them with two seats; if all four players bid, put the calls on one line with only"
        " spaces between"
    )
    assert caught.value.text == text


@pytest.mark.parametrize("form", ["> {}\n> {}", "> > {}\n> > {}", "[code]{}\n{}[/code]"])
def test_a_forums_quotation(form):
    assert b.Auction.parse(form.format("W N E S", "- 1H P 2H")) == auction("1H P 2H")


def test_the_header_says_whether_an_auction_is_contested():
    assert parse("1NT>2C/2H>4H", dealer=N, uncontested=True) == auction("1NT P 2C P 2H P 4H P")
    assert parse(TABS + ">1H>1S", uncontested=True) == auction("1H 1S")


@pytest.mark.parametrize("text", ["1H P", "", "Opener Responder\n1H 2H", "West East"])
def test_a_dealer_is_needed(text):
    with pytest.raises(b.ParseError) as caught:
        b.Auction.parse(text)
    advice = "pass dealer=, or begin with a line such as 'Dealer North'"
    assert str(caught.value) == f"{text!r} does not say who dealt: {advice}"
    assert caught.value.text == text


def test_one_slip():
    is_near = re.compile(_one_slip_from(["PASS", "DBL"])).fullmatch
    assert all(
        map(
            is_near,
            ["ASS", "POSS", "PAASS", "PASSE", "APSS", "PSAS", "DLB", "DB"],
        )
    )
    assert not any(map(is_near, ["PS", "SAPS", "ASKS", "POSE", "PASSED", "SSAP", "LBD", "D"]))


def test_the_limit():
    with pytest.raises(b.ParseError, match=r"^too long for an auction: the limit is 100,000 "):
        parse("P " * 50_001)


def test_a_grid_is_judged_by_the_laws():
    with pytest.raises(b.IllegalCallError) as caught:
        parse(TABS + ">>1S>P/1H")
    assert (caught.value.index, caught.value.seat) == (2, W)


@given(bs.auctions(), st.sampled_from(list(b.Seat)))
def test_a_grid_is_the_same_in_every_separator(state, seat):
    seats = [seat, seat.left, seat.partner, seat.right]
    for separator, empty in [
        ("\t", ""),
        (",", ""),
        (";", ""),
        (" | ", ""),
        (" ", "-"),
        ("\t", "—"),
    ]:
        cells = [each.name for each in seats] + [empty] * seats.index(state.dealer)
        cells += [*map(str, state.calls), "?"]
        cells += [empty] * (-len(cells) % 4)
        rows = (separator.join(cells[at : at + 4]) for at in range(0, len(cells), 4))
        assert b.Auction.parse("\n".join(rows)) == state


@given(bs.auctions(), st.booleans())
def test_a_diagram_reads_back(state, symbols):
    assert b.Auction.parse(str(b.diagram(state, symbols=symbols))) == state


def test_a_last_row_with_a_call_in_a_cell_is_no_note():
    grid = "West,North,East,South\n1S,Pass,2S,Pass\n"
    with pytest.raises(b.ParseError, match="'OOPS DEAR', is no call"):
        b.Auction.parse(grid + "Oops dear,Pass")
    assert str(b.Auction.parse(grid + "With a minimum, pass")) == "1S Pass 2S Pass"


@pytest.mark.parametrize(
    "text", ["1H -> X -> 2H", "1H => X => 2H", "1H --> X --> 2H", "1H/X/2H", "1H X / 2H"]
)
def test_arrows_and_slashes_separate_calls(text):
    assert b.Auction.parse(text, dealer=N) == auction("1H X 2H")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1NT P 2D/2H", "may mean 'or'"),
        ("1NT/2C/2H", "one side's calls"),
        ("1NT 2C / 2H 4H", "one side's calls"),
        ("1NT -> 2C -> 2H", "one side's calls"),
        ("(1H)-(2H)", "one side's calls"),
    ],
)
def test_what_an_arrow_or_a_slash_leaves_open(text, cause):
    with pytest.raises(b.ParseError, match=cause):
        b.Auction.parse(text, dealer=N)


@given(bs.auctions(), st.booleans())
def test_a_side_may_leave_out_its_lone_passes_if_the_other_is_in_brackets(state, is_dealers):
    calls = state.calls
    spoke = [at for at, call in enumerate(calls) if call is not b.PASS]
    words = [
        f"({call})" if (at % 2 == 0) is is_dealers else str(call)
        for at, call in enumerate(calls)
        if not (call is b.PASS and at - 1 in spoke and at + 1 in spoke)
    ]
    if len({word[0] == "(" for word in words}) > 1 and len(spoke) > 1:
        assert b.Auction.parse(" ".join(words), dealer=state.dealer) == state


@pytest.mark.parametrize(
    "marked",
    [
        "1S «1H»",
        "\n  1S p «1h» 2S\n",
        "«X»",
        "1S, «one  heart»! 2S",
        "1S P «2z», P",
        "1S-P-«Psas»-2S",
        "1S «8H»",
        "1♠\ufe0f \u200b… «1♥\ufe0f» P",
        "2S «1 N.T.» P",
        "1!S «1!H»",
        "1S -> P -> «1H» -> P",
        "1S («1H») P",
        "1S «(2z)» P",
        "1S P «(d)»",
        "1S -«-» 2S",
        "1S «?» 2S",
        "1H P «S» 2H P",
        "N: 1H S: «1S»",
        "1S PPP«P»",
        "1S AP «All Pass»",
        "1H (P) P (P) «2S»",
        "Dealer North\r\n1S P\r\n2S (raise) X «1NT»",
        "Title…\nWest\tNorth\tEast\tSouth\n\t1S\t «1 H» (natural)\tP",
        "\tW     N     E     S\n\t      1S    «1H»",
        "| W | N | E | S |\n|---|---|---|---|\n| | 1S | «Oops» | |",
        'W,N,E,S\n,"1S",,"«2S»"',
        "W,N,E,S\n,1S,P,2S,«X»",
        "> W N E S\n> - 1S «?» P",
        "West\nNorth\nEast\nSouth\n-\n1S\nP\nP\n«1H»",
    ],
)
def test_an_error_has_the_span_of_the_word_at_fault(marked):
    with pytest.raises((b.ParseError, b.IllegalCallError)) as caught:
        b.Auction.parse(re.sub("[«»]", "", marked), dealer=N)
    span = marked.index("«"), marked.index("»") - 1
    assert caught.value.span == pickle.loads(pickle.dumps(caught.value)).span == span


@pytest.mark.parametrize(
    "text", ["1NT-2C-2H", "Dealer East\n1S", "North East\n1S", "W N E S\n1S", "P " * 50_001 + "P"]
)
def test_there_is_no_span_where_no_one_word_is_at_fault(text):
    with pytest.raises(b.ParseError) as caught:
        b.Auction.parse(text, dealer=N)
    assert caught.value.span is None


@given(bs.auctions(), st.data())
def test_the_span_of_an_illegal_call_survives_any_tidying(state, data):
    illegal = [call for call in b.CALLS if b.call_violation(state, call)]
    if illegal:
        gaps = st.sampled_from([" ", "  ", ", ", "\u00a0", " \u200b", "… ", "! ", " (weak) "])
        before = "".join(f"{call}{data.draw(gaps)}" for call in state.calls)
        word = str(data.draw(st.sampled_from(illegal))).lower().replace("h", "♥\ufe0f")
        with pytest.raises(b.IllegalCallError) as caught:
            b.Auction.parse(f"{before}{word} P", dealer=state.dealer)
        assert caught.value.span == (len(before), len(before + word))
