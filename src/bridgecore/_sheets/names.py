"""When two spellings are of one name."""

import unicodedata


def visible(text: str) -> str:
    """Return text with single spaces, and without the characters that show as nothing."""
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Return what every spelling of one name has in common."""
    if name.isascii():
        return " ".join(name.lower().split())
    return unicodedata.normalize("NFKC", visible(name).replace("\u2019", "'")).casefold()
