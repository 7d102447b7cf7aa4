from functools import partial

from bridgecore import lin
from bridgecore.records import FindingKind, audit
from tests.helpers import DEAL, N, S, W, cards, read_record
from tests.records.samples import HANDS

one = partial(read_record, lin)
SOUTH, WEST, NORTH, _ = HANDS.split(",")
MD = f"md|3{HANDS}|"


def test_a_link_with_parameters():
    record = one(
        f"https://example.org/h.html?bbo=y&amp;N={NORTH.lower()}&s={SOUTH}&w={WEST}&b=4&v=b"
        "&sn=Lee,%20A&a=1S!(5+%20(or%206)%20&%20more){Now?}ppp&p={Lead}HAh&c=8"
    )
    assert (record.deal, record.dealer, record.board, record.tricks_taken) == (DEAL, N, "4", 8)
    assert (record.notes, record.alerts) == (((0, "5+ (or 6) & more"),), (0,))
    assert (record.tag("South"), record.cards, audit(record)) == ("Lee, A", cards("HA H8"), ())
    assert "nt|Now?|" in lin.dumps([record])


def test_links_with_little_in_them():
    alone, odd = lin.loads(f"http://x/handviewer.html?d=w&a=pppp\nhttp://x/h?s={SOUTH}&d=q")
    assert (alone.dealer, len(alone.calls), audit(alone)) == (W, 4, ())
    assert (odd.dealer, odd.hands.south, "'d=q'" in audit(odd)[0].message) == (
        None,
        DEAL.south,
        True,
    )


def test_a_link_after_a_board_adds_nothing_to_it():
    [record] = lin.loads(f"{MD}sv|n|\nhttps://example.org/h?lin=md|1|sv|b|mb|1S|\n")
    assert (str(record.vulnerability), record.calls) == ("NS", ())
    assert "example.org" in audit(record)[0].message


def test_a_link_is_decoded_once():
    assert one("http://x/h?lin=pn|a+b%2Bc%2541 & d,,,|md|3|").tag("South") == "a+b+c%41 & d"


def test_links_come_one_to_a_line_and_one_without_a_deal_is_reported():
    text = "Mine:\nhttp://x/h?lin=md|1|\nhttp://x/h?myhand=M-1\nhttp://x/h?lin=md|2|"
    assert [(r.line, r.dealer, len(audit(r))) for r in lin.loads(text)] == [
        (2, S, 0),
        (3, None, 1),
        (4, W, 0),
    ]


def test_no_part_of_a_link_is_dropped_unseen():
    assert one(f"http://x/h?lin=pn|A&B=1,,,|{MD}&v=2").deal == DEAL
    whole, tail = lin.loads(f"http://x/h?lin={MD}\nmb|1S|")
    assert (whole.deal, [finding.kind for finding in audit(tail)]) == (
        DEAL,
        [FindingKind.UNREADABLE],
    )
