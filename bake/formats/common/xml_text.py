"""XML whose namespaces do not matter, and are not always declared."""

import json
import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from bake.files.limits import SIMPLIFY, Refusal
from bake.files.text import codec_name
from bake.support.errors import phrase

_MOST_TAGS = 4_000_000
_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]{1,40})""", re.IGNORECASE)
# Programs declare these and write a superset. A declaration that can be read as ASCII is not in UTF-16, as it may say.
_MEANT = {"big5": "big5hkscs", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "utf-16": "utf-8"}


def declared_encoding(data: bytes) -> str:
    """Returns the encoding that an XML file's byte-order mark or declaration names, and otherwise UTF-8."""
    if not (declaration := _DECLARATION.match(data)):
        return json.detect_encoding(data)  # the marks are the same for both
    if name := codec_name(declaration[1].decode()):
        return _MEANT.get(name, name)
    cause = phrase("Its XML declares the unknown encoding “{name}”")
    raise Refusal(cause, phrase("Correct the declaration, or save it as UTF-8"), name=declaration[1].decode())


def parse_loosely(text: bytes) -> Element:
    """Parses UTF-8, and drops the prefix of every tag. Raises `ExpatError` for broken XML."""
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
    parser.Parse(text.lstrip(), True)
    return builder.close()
