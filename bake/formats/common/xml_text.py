"""XML whose namespaces do not matter, and are not always declared."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers import expat

from bake.formats.common.limits import SIMPLIFY, Refusal
from bake.support.errors import phrase

_MOST_TAGS = 4_000_000


def parse_loosely(text: bytes) -> Element:
    """Parses UTF-8, and drops the prefix of every tag. Raises `ParseError` for broken XML."""
    if b"<!ENTITY" in text:  # they can expand without end, or name other files
        raise Refusal(phrase("Its XML declares entities, which are not read"))
    if text.count(b"<") > _MOST_TAGS:
        raise Refusal(phrase("Its XML has more than the limit of 4,000,000 tags"), SIMPLIFY)
    builder = TreeBuilder()
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: builder.start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise ParseError(str(error)) from None
    return builder.close()
