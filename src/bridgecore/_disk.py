"""Reading and writing text files."""

import errno
import os
import stat
from contextlib import suppress
from typing import BinaryIO, Final, TypeAlias

from bridgecore._basics.checks import check_type
from bridgecore._errors import BridgeError, ParseError

FilePath: TypeAlias = str | os.PathLike[str]

# Unicode, and what Windows saves in Western and Central European, Cyrillic, Greek and Turkish.
_ENCODINGS: Final = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
)
_CTRL_Z: Final = b"\x1a"  # DOS programs end a file with it.
_CHUNK: Final = 1 << 20


def _too_large(limit: int) -> ParseError:
    return ParseError(f"the file is too large: the limit is {limit // 1_000_000} MB", "")


def read_text(path: FilePath, encoding: str | None, limit: int) -> str:
    """Return a file's text, unless it has more than `limit` bytes."""
    return decode(read_bytes(path, limit), encoding)


def read_bytes(path: FilePath, limit: int) -> bytes:
    """Return a file's bytes, unless it has more than `limit` of them."""
    with open(os.fspath(path), "rb") as file:
        status = os.fstat(file.fileno())
        if status.st_size > limit:
            raise _too_large(limit)
        if stat.S_ISREG(status.st_mode):
            return file.read()
        return read_stream(file, limit)


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    """Return the bytes of a pipe or a terminal, unless it has more than `limit` of them."""
    data = bytearray()
    # Asking for the whole limit at once would set aside that much memory, however little comes.
    while chunk := stream.read(_CHUNK):
        data += chunk
        if len(data) > limit:
            raise _too_large(limit)
        if len(chunk) < _CHUNK and stream.isatty():  # Another read would wait for a second Ctrl-D.
            break
    return bytes(data)


def detect_encoding(data: bytes) -> str:
    """Return the likeliest encoding of a file's bytes."""
    import chardet

    encoding = chardet.detect(
        data.rstrip(_CTRL_Z + b"\r\n"), include_encodings=_ENCODINGS, max_bytes=len(data) or 1
    )["encoding"]
    if encoding is None:
        raise ParseError("the file is not text: save it as plain text or CSV, in UTF-8", "")
    return encoding


def decode(data: bytes, encoding: str | None) -> str:
    """Return the text of a file's bytes. Its encoding is detected unless it is named."""
    check_type("encoding", encoding, str, type(None))
    if encoding is None:
        encoding = detect_encoding(data)
    if len(data) % 2:  # In UTF-16, the last of an even number of bytes is half of a character.
        data = data.removesuffix(_CTRL_Z)
    try:
        return data.decode(encoding).rstrip(_CTRL_Z.decode())
    except UnicodeError:
        raise ParseError(f"the file is not {encoding} text: name its encoding", "") from None
    except (LookupError, ValueError):
        raise BridgeError(f"there is no text encoding called {encoding!r}") from None


def _is_read_only(path: str) -> bool:
    """The mode counts even for the superuser, who has access to everything."""
    return not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK))


def write_text(path: FilePath, text: str) -> None:
    """Write UTF-8 in such a way that a failure leaves an existing file as it was."""
    write_bytes(path, text.encode())


def write_bytes(path: FilePath, data: bytes) -> None:
    """Replace a file in one step, which neither a kill nor a loss of power can leave half done."""
    if os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe is not replaced.
        with open(path, "wb") as device:
            device.write(data)
        return
    target = os.path.realpath(path)
    if os.path.exists(target) and _is_read_only(target):  # Its folder would let it be replaced.
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    draft = os.path.join(os.path.dirname(target), f".bridgecore-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
        _sync_folder(os.path.dirname(target))
    except OSError as error:
        error.filename = os.fspath(path)
        raise
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def _sync_folder(folder: str) -> None:
    """See that a file's new name is on the disk too. Windows and some file systems cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
