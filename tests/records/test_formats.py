import pytest

from bridgecore import BridgeError, lin, pbn
from bridgecore.records import Record
from tests.records.samples import CLAIMED, FORMATS


@FORMATS
@pytest.mark.parametrize("record", [CLAIMED, Record()])
def test_a_spent_reader_does_not_empty_the_file(module, record, tmp_path):
    module.write(path := tmp_path / "boards", [record])
    before, records = path.read_bytes(), module.read(path)
    assert len(list(records)) == 1
    with pytest.raises(BridgeError, match=r"no records to write.*make a list"):
        module.write(path, records)
    assert path.read_bytes() == before


@FORMATS
def test_no_records_may_be_written_where_there_are_none(module, tmp_path):
    (empty := tmp_path / "empty").touch()
    for path in (tmp_path / "new", tmp_path / "new", empty):
        module.write(path, [])
        assert list(module.read(path)) == []


@pytest.mark.parametrize(
    ("module", "name", "advice"), [(pbn, "a.lin", "lin.write"), (lin, "a.lin.PBN", "pbn.write")]
)
def test_the_other_formats_suffix_is_refused(module, name, advice, tmp_path):
    with pytest.raises(BridgeError, match=advice):
        module.write(tmp_path / name, [CLAIMED])
    assert list(tmp_path.iterdir()) == []
