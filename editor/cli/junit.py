"""The gate's checks as a JUnit XML report."""

import re
from xml.etree import ElementTree

from bake.qa.checks import Check
from bake.support.errors import FileError
from bake.support.printable import printable_lines
from editor.present import words
from editor.present.words.gate import finding_with_signoff, hash_rows, listed_findings

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class JUnitReport:
    """The report has a test case for each file. Warnings go in its `system-out`, whether or not they fail it."""

    def __init__(self, strict: bool) -> None:
        self._strict = strict
        self._root = ElementTree.Element("testsuites")
        self._suite = ElementTree.SubElement(self._root, "testsuite", name="open4wd verify")

    def _add_case(self, name: str) -> ElementTree.Element:
        return ElementTree.SubElement(self._suite, "testcase", classname="admission", name=name)

    def add_error(self, name: str, error: FileError) -> None:
        ElementTree.SubElement(self._add_case(name), "error", type="unreadable", message=str(error)).text = str(error)

    def add(self, check: Check) -> None:
        if check.error:
            self.add_error(check.reference, check.error)
            return
        case = self._add_case(check.reference)
        if failing := check.failures(self._strict):
            reasons = [words.message(finding_with_signoff(check, each)) for each in failing]
            hashes = hash_rows(check) if check.hash_status == "mismatch" else []
            kind = failing[0].code if check.status == "admitted" else str(check.status)
            failure = ElementTree.SubElement(case, "failure", type=kind, message=reasons[0])
            failure.text = "\n".join([*reasons, *map(": ".join, hashes)])
        if shown := [each for each in listed_findings(check) if each.severity != "error" or check.signoff_of(each)]:
            lines = (
                f"{each.severity} [{each.code}] {words.message(finding_with_signoff(check, each))}" for each in shown
            )
            ElementTree.SubElement(case, "system-out").text = "\n".join(lines)

    def document(self) -> bytes:
        for total, path in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error")):
            for element in (self._root, self._suite):
                element.set(total, str(len(self._suite.findall(path))))
        ElementTree.indent(self._root)
        text = printable_lines(_NOT_IN_XML.sub("\ufffd", ElementTree.tostring(self._root, "unicode")))
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
