import os

import pytest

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
    module.write(link, [])
    assert (list(module.read(path)), path.stat().st_mode & 0o777) == ([], 0o640)
