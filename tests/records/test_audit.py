import attrs
import pytest

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore.records import audit
from tests.helpers import DEAL, DEAL_TEXT, E, N, S, W, again, read_records
from tests.records.samples import BID, BOARD, REVOKE, STATED, one


@pytest.mark.parametrize(
    ("text", "kind", "wording"),
    [
        (BOARD + '[Contract "1SHNT"]', "UNREADABLE", "Contract '1SHNT'"),
        (BID + '[Result "33"]', "UNREADABLE", "Result '33'"),
        (BID + '[Result "NS 9 EW 9"]', "UNREADABLE", "Result"),
        (BID + '[Score "NS 50 NS 50"]', "UNREADABLE", "Score"),
        ('[Deal "N:AK"]', "UNREADABLE", "Deal"),
        (BOARD + '[Auction "N"] 1S 12H! 1C', "UNREADABLE", "'12H' is not a call"),
        (BOARD + '[Auction "N"] 1S - 2S', "UNREADABLE", "'-' is not a call"),
        (BID + '[Play "E"] D5 Z9', "UNREADABLE", "'Z9' is not a card"),
        (BID + '[Play "E"] D5 DA D8 D2\n\nC5 C8 CA C2', "UNREADABLE", "'C5 C8 CA C2' is no part"),
        (BID + '[Result "9]', "UNREADABLE", "no part of a PBN"),
        (f'[deal "{DEAL_TEXT}"]', "UNREADABLE", "letter case"),
        (BID + '[Result "+1"]', "UNREADABLE", "Result '+1'"),
        (BID + '[Play "E"] HA H8 H5 H2\n\n- H9 H6 H3', "UNREADABLE", "'- H9 H6 H3' is no part"),
        ('[Deal "N:A... K... Q... J..."]' + STATED, "BAD_DEAL", "North has 1 card,"),
        (BOARD.replace("N:AKQJ.432.432.432", "N:..."), "BAD_DEAL", "North has 0 cards"),
        (BID + '[Declarer "E"]', "WRONG_CONTRACT", "4S by E, but"),
        (BOARD + '[Auction "N"] AP [Play "E"] HA', "ILLEGAL_CARD", "passed out"),
        ("md|3|mb|12H!|", "UNREADABLE", "'12H!' is not a call"),
        ("md|3|pc|S|", "UNREADABLE", "'S' is not a card"),
        ("md|3|sv|q|", "UNREADABLE", "sv 'q'"),
        ("md|7SA|", "UNREADABLE", "md"),
        ("vg|,,I,1,1,,,,|rs|7SN+1,|qx|o1|", "UNREADABLE", "rs '7SN+1'"),
        ("vg|,,I,1,1,,,,|rs|1SN=,|qx|o1|mc|14|", "UNREADABLE", "mc '14'"),
        (BID.replace("T98.AKQJ.765", "A98.AKQJ.765") + REVOKE, "BAD_DEAL", "both hold SA"),
        (BOARD.replace("N:AKQJ", "N:AAQJ"), "BAD_DEAL", "North holds SA twice"),
        (BOARD.replace("N:AKQJ", "N:AKQ"), "BAD_DEAL", "North has 12 cards"),
        ('[Deal "N:AKQ... 32... - -"]', "BAD_DEAL", "North has 3 cards"),
        (BOARD + '[Auction "N"] 4S 1C 1C' + STATED + REVOKE, "ILLEGAL_CALL", "call 2, 1C by East"),
        (BOARD + '[Auction "N"] 4S ^I 1C AP', "ILLEGAL_CALL", "(Law 18)"),
        (BOARD + '[Auction "N"] 1C ^I 2C AP', "ILLEGAL_CALL", "call 2: the record marks"),
        (BOARD + '[Auction "N"] 1C ^S 2C AP', "ILLEGAL_CALL", "skipped"),
        (BOARD + '[Auction "E"] 1C AP', "ILLEGAL_CALL", "it is North's turn (Law 17)"),
        ("md|3|" + "mb|p|" * 5, "ILLEGAL_CALL", "call 5, Pass by North"),
        ("md||mb|d|", "ILLEGAL_CALL", "call 1, X: there"),
        (BOARD + '[Auction "N"] 4S Pass' + STATED + REVOKE, "UNFINISHED_AUCTION", "call 2"),
        (BID + '[Declarer "^S"][Contract "4S"]' + REVOKE, "WRONG_CONTRACT", "4S by S, but"),
        (BID + '[Contract "Pass"]', "WRONG_CONTRACT", "gives 4S by N"),
        ("vg|,,I,1,1,,,,|rs|1SN=,|qx|o1|md||mb|2S|mb|p|mb|p|mb|p|mc|3|", "WRONG_CONTRACT", "2S"),
        (BID + REVOKE + '[Result "0"]', "ILLEGAL_CARD", "card 2 (trick 1), S5 by South"),
        (BOARD + STATED + REVOKE, "ILLEGAL_CARD", "(Law 61)"),
        (BID + '[Play "E"] DA', "ILLEGAL_CARD", "does not hold"),
        (BID + '[Play "E"] D5 DA D8 D2 ^L C5 C8 CA C2', "ILLEGAL_CARD", "trick 2: the record"),
        (BID + '[Play "E"] D5 ^R S5 D8 D2', "ILLEGAL_CARD", "a revoke"),
        ("md|3|" + "mb|p|" * 4 + "pc|SA|", "ILLEGAL_CARD", "passed out"),
        (BID + '[Result "^13"][Play "E"] HA H8 H5 H2 *', "WRONG_TRICKS", "13 tricks"),
        (
            BID + STATED + '[Result "10"][Score "420"]',
            "WRONG_SCORE",
            "NS 420, but 4S by N = is NS 620",
        ),
        (STATED + '[Result "10"][Score "450"]', "WRONG_SCORE", "420 or 620"),
        ('[Contract "Pass"][Score "NS 50"]', "WRONG_SCORE", "is NS 0"),
    ],
)
def test_each_fault_is_reported_once(text, kind, wording):
    [finding] = audit(one(text))
    assert finding.kind.name == kind
    assert wording in finding.message
    module = pbn if text.startswith("[") else lin
    assert again(module, [one(text)]) == [one(text)]


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD + '[Auction "N"] 1S *',
        BOARD + '[Auction "N"] 1S +',
        BID + '[Result "12"][Play "E"] HA H8 H5 H2 - S5 - - SA SA SA SA',
        BID + STATED + '[Result "1"][Score "620"][Play "E"] +',
        f'[Deal "N:{DEAL.north} - - -"]',
        "vg|,,I,1,1,,,,|rs|1SE=,|qx|o1|md||mb|1S|mb|p|mb|p|mb|p|",
    ],
)
def test_what_is_only_unknown_is_no_finding(text):
    assert audit(one(text)) == ()


def test_independent_faults_are_all_reported():
    text = BID.replace("N:AKQJ", "N:AKQ") + '[Declarer "N"][Contract "3S"][Result "9"][Score "1"]'
    assert [f.kind.name for f in audit(one(text))] == ["BAD_DEAL", "WRONG_CONTRACT", "WRONG_SCORE"]


def test_mending_a_field_mends_the_finding():
    record = one('[Deal "N:AKQ... 2... - -"][Result "33"][Auction "N"] 9Z')
    assert len(audit(record)) == 3
    assert audit(attrs.evolve(record, deal=DEAL, tricks_taken=3, calls=[b.PASS] * 4)) == ()


ENDING = '[Deal "N:AJ.K.. - 2.2..A -"][Contract "NT"][Play "W"] '


@pytest.mark.parametrize(
    ("text", "where"),
    [
        (BOARD + '[Auction "N"] 4S 1C', (1, E, 18)),
        (BOARD + '[Auction "N"] 4S ^I 1C AP', (1, E, 18)),
        (BOARD + '[Auction "N"] 4S ^S Pass', (1, S, 17)),
        (BOARD + '[Auction "N"] 4S X X ^I 1C', (2, S, 19)),
        (BOARD + '[Auction "W"] 4S', (0, W, 17)),
        (BOARD + '[Auction "N"] 4S Pass', (2, S, 22)),
        (BOARD + '[Auction "N"] 4S 9Z', (1, None, None)),
        ("md|0|mb|pd|", (1, None, 19)),
        (BID + REVOKE, (1, S, 61)),
        (BID + '[Play "E"] D5 DA D8 D2 C5 C8 ^L CA C2', (4, W, 44)),
        (BID + '[Play "E"] D5 DA D8 D2 ^R H5 C8 CA C2', (7, E, 61)),
        (BID + '[Play "E"] D5 - D8 ^R C2', (None, N, 61)),
        (BID + '[Play "E"] DA D5 D8 ^R C2', (0, E, 44)),
        (ENDING + "S8 HK", (1, N, 61)),
        (ENDING + "SA", (0, W, 44)),
        (ENDING + "S8 SA S8", (2, E, 44)),
        (BOARD.replace("T98.AKQJ.765", "98.AKQJ.765"), (None, E, 6)),
        (BOARD.replace("N:AKQJ", "N:AAQJ"), (None, None, 1)),
        (BID + '[Contract "3S"]', (None, None, 22)),
        (BID + '[Result "13"][Play "E"] HA H8 H5 H2', (None, None, 79)),
        (BID + '[Result "10"][Score "NS 1"]', (None, None, 77)),
        (BID + '[Result "33"]', (None, None, None)),
    ],
)
def test_a_finding_says_where(text, where):
    [finding] = audit(one(text))
    assert (finding.index, finding.seat, finding.law) == where


@pytest.mark.parametrize(
    ("slot", "rest", "kinds"),
    [
        ("1SN=", "mc|7|", []),
        ("1SN=", "mc|8|", ["WRONG_TRICKS"]),
        ("2SN=", "mc|7|", ["WRONG_CONTRACT"]),
        ("1SN", "mc|8|", []),
    ],
)
def test_the_list_of_results_against_the_claim(slot, rest, kinds):
    [record] = read_records(lin, f"vg|,,I,1,1,,,,|rs|{slot},|qx|o1|md|3|mb|1Sppp|{rest}")
    assert [finding.kind.name for finding in audit(record)] == kinds
