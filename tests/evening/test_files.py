import io

import pytest

import bridgecore as b
from bridgecore._disk import read_stream
from tests.helpers import E


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "sheet.txt").write_bytes("Chez Zoé\n4S N –1\n".encode(encoding))
    expected = (b.Rubber.parse("4S N -1", first_dealer=E),)
    assert b.read_rubbers(path, first_dealer=E) == expected
    assert b.read_rubbers(str(path), encoding=encoding, first_dealer=E) == expected


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (bytes(range(256)), None, "not text"),
        (b"\xff", "utf-8", "not utf-8 text"),
        (b"4S N =", "klingon", "no text encoding"),
    ],
)
def test_files_that_cannot_be_read(tmp_path, data, encoding, cause):
    (path := tmp_path / "sheet.txt").write_bytes(data)
    with pytest.raises(b.BridgeError, match=cause):
        b.read_rubbers(path, encoding=encoding)


def test_the_limit_on_a_sheet(tmp_path):
    with (path := tmp_path / "sheet.txt").open("wb") as file:
        file.truncate(10_000_001)
    with pytest.raises(b.ParseError, match="10 MB"):
        b.read_rubbers(path)
    with pytest.raises(b.ParseError, match="10 MB"):
        read_stream(io.BytesIO(path.read_bytes()), 10_000_000)
    with pytest.raises(b.ParseError, match="10,000,000"):
        b.parse_rubbers("\n" * 10_000_001)
