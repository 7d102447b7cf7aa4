"""Choosing between PBN and LIN."""

import os
from collections.abc import Iterable, Iterator
from typing import Final

from bridgecore._cli.input import read_input
from bridgecore._disk import write_text
from bridgecore._errors import BridgeError, ParseError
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
    """Read a file or standard input, in the format that its name gives or else its text."""
    text = read_input(path, encoding, FILE_LIMIT)
    if is_record_file(path):
        return _FORMATS[_suffix(path)][0](text)
    if has_pbn(text):
        return pbn_reader.loads(text)
    try:
        return lin_reader.loads(text)
    except ParseError as error:
        raise BridgeError(f"it has no PBN tag, and {error}") from None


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
