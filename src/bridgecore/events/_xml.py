"""Reading XML that may come from anywhere. Nothing outside the text is ever opened."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import Final, NoReturn
from xml.parsers import expat

import attrs

from bridgecore._basics.words import quoted
from bridgecore._errors import ParseError

_DEEPEST: Final = 100


@attrs.define(eq=False)
class Element:
    """An element, whose `fields` are its attributes and the text of each of its children."""

    name: str
    line: int
    parent: Element | None
    fields: dict[str, str]
    text: str = ""

    def field(self, name: str) -> str:
        """Return one of the fields, or ""."""
        return self.fields.get(name, "")

    def enclosing(self, name: str) -> Element | None:
        """Return the nearest element of that name around this one."""
        element = self.parent
        while element and element.name != name:
            element = element.parent
        return element


def read_elements(text: str, wanted: Collection[str]) -> dict[str, list[Element]]:
    """Return the elements that have each of the wanted names, in order.

    expat reads a DTD or an external entity only through a handler, and it is given none. What a
    document declares for itself could swell without limit, so that is refused.
    """
    document = text.lstrip("\ufeff \t\r\n")
    lines_before = text.count("\n", 0, len(text) - len(document))
    parser = expat.ParserCreate("utf-8")
    found: dict[str, list[Element]] = defaultdict(list)
    unclosed: list[tuple[Element, list[str]]] = []

    def refuse(message: str) -> NoReturn:
        raise ParseError(message, "", lines_before + parser.CurrentLineNumber) from None

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(unclosed) == _DEEPEST:
            refuse(f"the XML is nested too deeply: the limit is {_DEEPEST} elements")
        parent = unclosed[-1][0] if unclosed else None
        element = Element(name, lines_before + parser.CurrentLineNumber, parent, attributes)
        unclosed.append((element, []))
        if name in wanted:
            found[name].append(element)

    def end(name: str) -> None:
        element, pieces = unclosed.pop()
        element.text = "".join(pieces).strip()
        if element.parent and element.text:
            element.parent.fields.setdefault(name, element.text)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: unclosed[-1][1].append(piece)
    parser.EntityDeclHandler = lambda *_: refuse("XML that declares an entity is refused")
    parser.AttlistDeclHandler = lambda *_: refuse("XML that declares attributes is refused")
    parser.SkippedEntityHandler = lambda name, _: refuse(f"the entity {quoted(name)} is not known")
    try:
        parser.Parse(document.encode(errors="replace"), True)
    except expat.ExpatError as error:
        refuse(f"it is not well-formed XML: {expat.ErrorString(error.code)}")
    return found
