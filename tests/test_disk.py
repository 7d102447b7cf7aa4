import io
import os

import attrs
import pytest

from bridgecore import ParseError, pbn
from bridgecore._disk import decode, read_stream
from bridgecore.records import Record
from tests.records.samples import CLAIMED, FORMATS


@FORMATS
def test_a_failed_write_leaves_the_file_as_it_was(module, tmp_path, monkeypatch):
    path = tmp_path / "boards"
    module.write(path, [CLAIMED])
    path.chmod(0o640)
    before = path.read_bytes()
    assert before == module.dumps([CLAIMED]).encode()
    with pytest.raises(TypeError):
        module.write(path, [Record(), "not a record"])

    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            module.write(path, [Record()])
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])

    (link := tmp_path / "link").symlink_to(path)
    module.write(link, [Record(board="2")])
    assert ([r.board for r in module.read(path)], path.stat().st_mode & 0o777) == (["2"], 0o640)


@FORMATS
def test_a_read_only_file_is_not_replaced(module, tmp_path):
    (path := tmp_path / "boards").write_text("mine")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        module.write(path, [CLAIMED])
    assert (path.read_text(), list(tmp_path.iterdir())) == ("mine", [path])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
@pytest.mark.parametrize("text", ["name К", "name \u1a20", "name"])  # Two hold the byte of Ctrl-Z.
def test_a_final_ctrl_z_is_dropped_and_no_character_is_cut(encoding, text):
    whole = f"\ufeff{text}"
    for data in (whole.encode(encoding) + end for end in (b"", b"\x1a", "\x1a".encode(encoding))):
        assert decode(read_stream(io.BytesIO(data), 100), None) == text


@pytest.mark.parametrize("end", [b"\x1a" * 90, b"\x1a" * 91, b"\x1a\r\n"])
def test_ctrl_z_as_padding_does_not_hide_the_encoding(end):
    assert decode(read_stream(io.BytesIO(b"Zo\xeb Lee" + end), 100), None).startswith("Zoë Lee")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Michał Paweł Małgorzata"),
        ("cp1250", "Győző László Szűcs Gábor"),
        ("cp1251", "Георги Димитър Елена Стефан"),
        ("cp1252", "Hélène François Zoë Benoît"),
        ("cp1252", "Søren Bjørn Åse Kjær"),
        ("cp1252", "Muñoz José Iñigo María"),
    ],
)
def test_names_saved_on_windows(encoding, names):
    tags = dict(zip(("North", "East", "South", "West"), names.split(), strict=True))
    lines = pbn.dumps([attrs.evolve(CLAIMED, tags=tags)]).splitlines(keepends=True)
    text = "".join(line for line in lines if not line.startswith("%"))
    assert decode(read_stream(io.BytesIO(text.encode(encoding)), 1000), None) == text


def test_a_stream_is_read_whole_up_to_the_limit():
    assert len(read_stream(io.BytesIO(b"a" * 3_000_000), 3_000_000)) == 3_000_000
    with pytest.raises(ParseError, match="2 MB"):
        read_stream(io.BytesIO(b"a" * 2_000_001), 2_000_000)
