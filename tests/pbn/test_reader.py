from functools import partial
from random import Random

import pytest

import bridgecore as b
from bridgecore import Vulnerability, pbn
from bridgecore.records import audit, record_outcome
from tests.helpers import DEAL, DEAL_TEXT, E, N, S, W, auction, cards, read_record, read_records

BOARD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "NS"]\n[Deal "{DEAL_TEXT}"]\n'
FOUR_SPADES = BOARD + '[Declarer "N"]\n[Contract "4S"]\n'

read = partial(read_records, pbn)
one = partial(read_record, pbn)


def test_a_whole_game():
    record = one(
        '% PBN 2.1\n[Event "Cup"]\n' + FOUR_SPADES + '[Result "9"]\n[Score "NS -100"]\n'
        '[Auction "N"]\n1S =1= Pass 4S AP\n[Note "1: five cards "]\n'
        '[Play "E"]\nD5 DA D8 D2\nC5 C8 CA C2\n- - S2 SA\n*\n'
    )
    assert (record.board, record.dealer, record.vulnerability) == ("1", N, Vulnerability.NS)
    assert (record.deal, record.calls) == (DEAL, auction("1S P 4S AP").calls)
    assert record.cards == cards("D5 DA D8 D2 C8 CA C2 C5 S2 SA")
    assert (str(record.contract), record.tricks_taken, record.score_ns) == ("4S by N", 9, -100)
    assert (record.notes, record.tags) == (((0, "five cards"),), (("Event", "Cup"),))
    assert (record.line, record.tag("Event"), record.tag("Site")) == (2, "Cup", None)
    assert audit(record) == ()


@pytest.mark.parametrize(
    ("text", "event"),
    [
        ('[Event"a"]', "a"),
        (' [\n Event\n\t"a"\n]', "a"),
        (r'[Event "a \"b\" \\ \c"]', 'a "b" \\ \\c'),
        ('[Event "the "big" one"]', 'the "big" one'),
        ('[Event "a"] [Event "b"]', "a"),
        ('[event "a"]', None),
        ('[Event "a; {b} % [c]"]', "a; {b} % [c]"),
        ('% [Event "b"]\n; [Event "c"] {\n{ ; [Event "d"]\n\n% } [Event "a"]', "a"),
        ('\ufeff[Event "a"]\r\n\x1a', "a"),
        ('[Event "?"][Site ""][Date "-"]', None),
        ('Boards\n[Event "a"]\n \t\nProduced 1 hands\n', "a"),
    ],
)
def test_grammar(text, event):
    record = one(text)
    assert (record.tag("Event"), audit(record)) == (event, ())


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_ends_and_numbers(end):
    records = read('[Board "1"]\n[Dealer "N"]\n  \n\n[Board "2"]\n'.replace("\n", end))
    assert [(r.board, r.dealer, r.line) for r in records] == [("1", N, 1), ("2", None, 5)]


def test_inherited_values():
    games = ['[Event "#"][Site "##Oslo"]', '[Event "a"]', '[Event "#"][Site "Rome"]', '[Board "1"]']
    assert [(r.tag("Event"), r.tag("Site")) for r in read("\n\n".join(games))] == [
        (None, "Oslo"),
        ("a", "Oslo"),
        ("a", "Rome"),
        (None, "Rome"),
    ]


def test_the_second_table_takes_the_board():
    first, second, third = read(BOARD + '\n[Contract "pass"]\n\n[Board "2"][Contract "pass"]')
    assert (second.board, second.dealer, second.deal) == ("1", N, first.deal)
    assert (second.vulnerability, third.deal, third.dealer) == (Vulnerability.NS, None, None)


def test_a_missing_separator():
    records = read(f'[Event "a"]\n{BOARD}[Site "x"]\n[Event "b"]\n{BOARD}[Deal "?"]')
    assert [(r.tags, r.deal, r.line) for r in records] == [
        ((("Event", "a"), ("Site", "x")), DEAL, 1),
        ((("Event", "b"),), DEAL, 7),
        ((), None, 12),
    ]


def test_a_lost_brace_swallows_tags_but_one_never_closed_costs_no_game():
    assert one('[Board "1"] {a\n\n[Board "2"] {b}').board == "1"
    assert [r.board for r in read('[Board "1"] {a\n\n[Board "2"]')] == ["1", "2"]


@pytest.mark.parametrize(
    ("tags", "field", "value"),
    [
        *[(f'[Vulnerable "{word}"]', "vulnerability", "None") for word in ("-", "love", "None ")],
        ('[Vulnerable "N-S "]', "vulnerability", "NS"),
        ('[Vulnerable "all"]', "vulnerability", "Both"),
        ('[Board "2"][Vulnerable "?"]', "vulnerability", None),
        ('[Board "2"]', "dealer", None),
        ('[Auction "W"] - - 1C', "dealer", "E"),
        (f'[Deal "w:2  34.567.8910.jqka {DEAL.north} {DEAL.east} {DEAL.south}"]', "deal", None),
        (f'[Deal "w:234.567.8910.jqka  {DEAL.north} {DEAL.east} {DEAL.south}"]', "deal", DEAL_TEXT),
        ('[Contract "3NR"][Declarer "^s"]', "contract", "3NTXX by S"),
        ('[Contract "4hx"][Auction "E"] 4H X AP', "contract", "4HX by E"),
        ('[Contract "4H"]', "contract", None),
        ('[Contract "PAS"][Declarer "N"][Result "0"]', "contract", "passed out"),
        ('[Declarer "N"][Result "EW 4"]', "tricks_taken", "9"),
        ('[Declarer "W"][Result "NS 9 EW 4"]', "tricks_taken", "4"),
        ('[Result "^9"]', "tricks_taken", "9"),
        ('[Result "NS 9"]', "tricks_taken", None),
        ('[Result "2"][Play "E"] +', "tricks_taken", None),
        ('[Declarer "E"][Score "-50"]', "score_ns", "50"),
        ('[Score "NS-140"]', "score_ns", "-140"),
        ('[Score "NS +920"]', "score_ns", "920"),
        ('[Score "EW 100 NS -100"]', "score_ns", "-100"),
        ('[Score "100"]', "score_ns", None),
    ],
)
def test_values(tags, field, value):
    found = getattr(one(tags), field)
    assert (found if found is None else str(found)) == value


@pytest.mark.parametrize(
    ("section", "calls"),
    [
        ("AP", "P P P P"),
        ("P PAS ap", "P P P P"),
        ("1n pass AP *", "1NT P P P"),
        ("1C P P P AP", "1C P P P"),
        ("4H* X ! $13 =7= XX?! {a} ; b\n AP - -", "4H X XX P P P"),
        ("1C +", "1C"),
        ("1C 9Z 2C", "1C"),
        ("", ""),
        ('[Contract "?"] [Auction "N"] 1C *', "1C"),
    ],
)
def test_auctions(section, calls):
    assert one(f'{BOARD}[Auction "N"]\n{section}').calls == auction(calls).calls


@pytest.mark.parametrize(
    ("section", "played"),
    [
        ('"E"] D5 DA D8 D2 C5 C8 CA C2', "D5 DA D8 D2 C8 CA C2 C5"),
        ('"N"] D2 D5 DA D8 C2 C5 C8 CA', "D5 DA D8 D2 C8 CA C2 C5"),
        ('"E"] d5 DA!! D8 =1= D2 -- C10 * [Note "1:x"]', "D5 DA D8 D2 CT"),
        ('"E"] D5 DA D8 D2 C5 C8 - C2 SA S2 S5 S8', "D5 DA D8 D2 C8"),
        ('"E"] D5 DA', "D5 DA"),
        ('"E"] D5 + - -', "D5"),
        ('""]', ""),
    ],
)
def test_play_is_put_in_order_even_when_the_contract_comes_later(section, played):
    record = one(f'{BOARD}[Play {section}\n[Declarer "N"][Contract "4S"]')
    assert (record.cards, audit(record)) == (cards(played), ())


def test_notes_belong_to_their_own_section():
    play = '[Play "E"] D5 =1= *[Note "1:card"]'
    assert one(f'{BOARD}[Auction "N"] 1S =1= AP [Note "1:call"]{play}').notes == ((0, "call"),)
    late = '[Auction "N"] 1S =1= AP [Play "E"] D5 * [Note "1:card"]'
    assert one(BOARD + late).notes == one(BOARD + '[Auction "N"] 1S =1= AP [Note "x"]').notes == ()


def test_an_ending():
    record = one(
        '[Deal "N:A.2.. K.3.. .A.2. Q..3."][Contract "H"][Play "W"] SQ SA SK HA D3 H2 H3 D2'
    )
    assert record.cards == cards("SQ SA SK HA D2 D3 H2 H3")
    assert (record.deal, record.contract, record_outcome(record), audit(record)) == (None,) * 3 + (
        (),
    )


def test_tables():
    record = one(
        '[Table "3"]\n[ScoreTable "+Names\\20L;-Score_NS\\5R;MP"]\n'
        '"A; \\"B\\" {C}" ^50 ?\n{aside}\n"" -\n 2.5\n[Dealer "W"]'
    )
    assert pbn.table(record, "ScoreTable") == (
        {"Names": 'A; "B" {C}', "Score_NS": "^50", "MP": "?"},
        {"Names": "", "Score_NS": "-", "MP": "2.5"},
    )
    assert (pbn.table(record, "ActionTable"), record.tag("Table"), record.dealer) == ((), "3", W)
    with pytest.raises(b.ParseError, match="row 2 of ScoreTable"):
        pbn.table(one('[ScoreTable "A;B;C"]\n1 2 3\n4 5\n6 7 8\n9'), "ScoreTable")


def test_one_bad_game_does_not_cost_the_others():
    records = read('[Dealer "E"]\n\n[Deal "N:junk]\n[Dealer "Q"] "\n\n[Dealer "S"]')
    assert [(record.dealer, bool(audit(record))) for record in records] == [
        (E, False),
        (None, True),
        (S, False),
    ]


@pytest.mark.parametrize("text", ["", "Fetch failed", "md|1S|", "[1, 2]"])
def test_text_with_no_pbn_in_it(text):
    with pytest.raises(b.ParseError, match="not PBN"):
        pbn.loads(text)


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "a.pbn").write_bytes('[West "Søren Müller"]\r\n\x1a'.encode(encoding))
    assert [record.tag("West") for record in pbn.read(path)] == ["Søren Müller"]


def test_the_limit_on_a_file(tmp_path):
    with (path := tmp_path / "a.pbn").open("wb") as file:
        file.truncate(256_000_001)
    with pytest.raises(b.ParseError, match="256 MB"):
        pbn.read(path)


@pytest.mark.parametrize(
    "text",
    [
        '[Board "1"] {a\n\n[Board "2"] {b}',
        '{a\n[Board "1"]\n{b}\n[Board "2"]',
        '[Auction "N"] 1S {a\n*\n\n [Event "x"]\n{b} *',
    ],
)
def test_a_lost_brace_is_reported_wherever_the_comment_stands(text):
    [finding] = audit(one(text))
    assert "lack its }" in finding.message


@pytest.mark.parametrize(
    ("events", "takes_the_board"),
    [(("a", "a"), True), (("a", "#"), True), (("a", "?"), True), (("a", "b"), False)],
)
def test_another_event_is_no_second_table(events, takes_the_board):
    _, second = read(f'[Event "{events[0]}"]{BOARD}\n[Event "{events[1]}"][Contract "4S"]')
    assert (second.deal == DEAL) is takes_the_board


def test_the_limit_on_standing_values():
    tags = [f'[Tag{number} "##x"]\n' for number in range(101)]
    assert len(read("".join(tags[:100]) + '\n[Board "2"]')[1].tags) == 100
    with pytest.raises(b.ParseError, match="limit is 100"):
        pbn.loads("".join(tags))


@pytest.mark.parametrize("end", ["X*", "X* =1=", "X+", "x*\n", "X ALL\nPass", "X all p*"])
def test_ways_to_end_an_auction(end):
    record = one(f'{BOARD}[Auction "N"] 1S* {end}')
    assert (record.calls[:2], audit(record)) == (auction("1S X").calls, ())


def test_a_star_on_an_earlier_call_does_not_end_the_auction():
    [finding] = audit(one(f'{BOARD}[Auction "N"] 1S* X'))
    assert finding.kind.name == "UNFINISHED_AUCTION"


def test_a_plus_joined_to_the_last_card():
    record = one(FOUR_SPADES + '[Result "1"][Play "E"] D5 DA D8 D2+')
    assert (record.cards, record.tricks_taken, audit(record)) == (cards("D5 DA D8 D2"), None, ())


def test_any_tag_but_the_usual_ones_may_have_a_section():
    record = one('[Board "1"]\n[Splits "a;b"]\n1 2\n3 4')
    assert (record.tag("Splits"), audit(record)) == ("a;b", ())
    assert pbn.table(record, "Splits") == ({"a": "1", "b": "2"}, {"a": "3", "b": "4"})
    for name in ("Event", "Score", "Note"):
        assert "no part" in audit(one(f'[{name} ""]\n1 2'))[0].message


@pytest.mark.parametrize("rows", ["1 2 3 4 5 6", "1\n2 3\n4 5\n6", "1 2 3 4\n5 6", "1 2\n3 4 5 6"])
def test_rows_may_wrap_or_share_a_line(rows):
    record = one(f'[ATable "A;B\\2L;C\\3R"]\n{rows}')
    assert [list(row.values()) for row in pbn.table(record, "ATable")] == [[*"123"], [*"456"]]
    assert pbn.dumps([record]).endswith("\r\n1 2    3\r\n4 5    6\r\n")


def test_a_long_table_is_read_whole():
    record = one('[ScoreTable "A;B"]\n' + "".join(f'"a {n}" {n}\n' for n in range(1500)))
    assert pbn.table(record, "ScoreTable") == tuple(
        {"A": f"a {n}", "B": str(n)} for n in range(1500)
    )


def test_the_short_cut_gives_what_the_full_reader_gives(monkeypatch):
    rng = Random(1)
    game = FOUR_SPADES + (
        '[West "a"]\n[Result "9"]\n[Score "-100"]\n[Auction "N"]\n4S Pass Pass Pass\n'
        '[Play "E"]\nD5 DA D8 D2\nC5 C8 CA C2\n- - S2 SA\n*\n'
    )
    texts = [game]
    for _ in range(1500):
        at = rng.randrange(len(game))
        damage = rng.choice(["", "", *' -*?"\n{NE', "- ", "- - - - ", '[A ""]', '[ATable "a"]'])
        texts.append(game[:at] + damage + game[at + rng.choice([0, 1, 3]) :])
    quickly = [list(pbn.loads(text)) for text in texts]
    assert sum(records[0]._remainder is None for records in quickly) > 100
    monkeypatch.setattr("bridgecore.pbn._reader._plain_record", lambda *_: None)
    assert [list(pbn.loads(text)) for text in texts] == quickly


def test_a_skip_in_an_auction_with_no_seats_names_no_dealer():
    record = read_record(pbn, '[Auction "?"] ^S 1S')
    assert record.dealer is None
    assert [(each.kind.name, each.seat) for each in audit(record)] == [("ILLEGAL_CALL", None)]


def test_two_figures_for_one_side_mean_nothing():
    record = read_record(pbn, FOUR_SPADES + '[Result "NS 9 N-S 3"]')
    assert record.tricks_taken is None
    assert [each.kind.name for each in audit(record)] == ["UNREADABLE"]
