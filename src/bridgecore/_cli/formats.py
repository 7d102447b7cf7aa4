"""Choosing between PBN and LIN."""

import os
from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._disk import read_text, write_text
from bridgecore._errors import BridgeError
from bridgecore.lin import _reader as lin_reader
from bridgecore.lin import _writer as lin_writer
from bridgecore.pbn import _reader as pbn_reader
from bridgecore.pbn import _writer as pbn_writer
from bridgecore.pbn._tokens import has_pbn
from bridgecore.records._losses import losses
from bridgecore.records._record import Record
from bridgecore.records._text import FILE_LIMIT

_FORMATS: Final = {
    ".pbn": (pbn_reader.loads, pbn_writer.dumps),
    ".lin": (lin_reader.loads, lin_writer.dumps),
}


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def is_record_file(path: str) -> bool:
    """Return whether a file's name says that it is PBN or LIN."""
    return _suffix(path) in _FORMATS


def read_records(path: str, encoding: str | None) -> Iterator[Record]:
    """Read a file in the format that its name gives or, failing that, its text."""
    text = read_text(path, encoding, FILE_LIMIT)
    suffix = _suffix(path) if is_record_file(path) else ".pbn" if has_pbn(text) else ".lin"
    return _FORMATS[suffix][0](text)


def write_records(path: str, records: Iterable[Record]) -> list[list[str]]:
    """Write a file in the format that its name gives, and return what each record lost."""
    if not is_record_file(path):
        raise BridgeError("the name to write to must end in .pbn or .lin")
    loads, dumps = _FORMATS[_suffix(path)]
    records = list(records)
    text = dumps(records)
    lost = [list(losses(*pair)) for pair in zip(records, loads(text), strict=True)]
    write_text(path, text)
    return lost
