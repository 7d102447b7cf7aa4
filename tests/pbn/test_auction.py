import attrs
import pytest

from bridgecore import lin, pbn
from bridgecore.records import Record
from tests.helpers import N, again, auction, read_records


@pytest.mark.parametrize(
    ("note", "alerts", "notes"),
    [
        ("Alert", (0,), ()),
        (" Alert.", (0,), ((0, "Alert."),)),
        (" Alerted", (0,), ((0, "Alerted"),)),
        ("ALERT! 16+", (0,), ((0, "ALERT! 16+"),)),
        ("Alert: 16+", (0,), ((0, "16+"),)),
        ("Alert: Alert: 16+", (0,), ((0, "Alert: 16+"),)),
        ("no alert", (), ((0, "no alert"),)),
        ("Alert was late", (), ((0, "Alert was late"),)),
    ],
)
def test_a_note_may_say_that_its_call_was_alerted(note, alerts, notes):
    [record] = read_records(pbn, f'[Auction "N"] 1C =1= AP [Note "1:{note}"] {{said Ann}}')
    assert (record.alerts, record.notes) == (alerts, notes)
    assert f'[Note "1:{note.strip()}"]\r\n{{said Ann}}' in pbn.dumps([record])


def test_an_explanation_that_is_only_the_word_alert_crosses_from_lin():
    [record] = again(pbn, list(lin.loads("md|3|mb|1C|an|alert|mb|ppp|")))
    assert (record.alerts, record.notes) == ((0,), ((0, "alert"),))


def test_alerts_are_written_as_notes_one_to_a_call():
    calls = auction("1C P 1D P 1H AP").calls
    record = Record(dealer=N, calls=calls, alerts=[0, 2, 4], notes=[(0, "16+"), (1, "slow")])
    assert pbn.dumps([record]).splitlines()[-6:] == [
        '[Auction "N"]',
        "1C =1= Pass =2= 1D =3= Pass",
        "1H =3= Pass Pass Pass",
        '[Note "1:Alert: 16+"]',
        '[Note "2:slow"]',
        '[Note "3:Alert"]',
    ]
    assert again(pbn, [record]) == again(lin, again(pbn, [record])) == [record]


def test_an_alert_goes_with_its_call():
    [record] = pbn.loads('[Auction "N"] 1C =1= Pass 1D =1= [Note "1:Alert"]')
    changed = attrs.evolve(record, calls=auction("1C P 1H").calls)
    assert (changed.alerts, again(pbn, [changed])[0].alerts) == ((0,), (0,))
