"""Reading a page as a browser would."""

from xml.etree import ElementTree


def parsed(page):
    return ElementTree.fromstring(page)


def text(element):
    return " ".join("".join(element.itertext()).split())


def of_class(element, *names):
    return [each for each in element.iter() if set(names) <= set(each.get("class", "").split())]


def rows(element):
    return [[text(cell) for cell in row] for row in element.iter("tr")]
