"""JUnit XML, as GitLab and Jenkins read it: one test case for each row."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dicegrade.formats.text import printable
from dicegrade.model.result import Result, RowResult
from dicegrade.report import plain

_MOST_MESSAGE_CHARACTERS = 300


def render(result: Result) -> str:
    cases = [_case(result, row) for row in result.rows]
    counts = {
        "tests": str(len(cases)),
        **{
            name: str(sum(case.find(tag) is not None for case in cases))
            for name, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped"))
        },
    }
    suites = Element("testsuites", counts, name="dicegrade")
    suite = SubElement(suites, "testsuite", counts, name=printable(result.title))
    suite.append(_properties(_facts(result)))
    suite.extend(cases)
    # No student's text goes here: both hosts obey [[ATTACHMENT|path]] in this element.
    SubElement(suite, "system-out").text = plain.footer(result)
    indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(suites, encoding="unicode")}\n'


def _case(result: Result, row: RowResult) -> Element:
    # Jenkins splits a class name at its last dot. GitLab drops a case whose name repeats, as a title may.
    classname = "dicegrade." + re.sub(r"[^\w-]", "_", result.assignment)
    case = Element("testcase", classname=classname, name=printable(f"{row.id}: {row.title}"))
    if result.outcome == "grader_error":
        tag, text = "error", plain.obstacle(result)
    elif row.status == "pass":
        return case
    else:
        tag = "failure" if row.status == "fail" else "skipped"
        text = f"{plain.row_text_alone(result, row)}\n\nPoints: {plain.row_points(row)}"
    # GitLab shows only the text, and Jenkins leads with the message.
    message = " ".join(printable(row.reason).split())[:_MOST_MESSAGE_CHARACTERS]
    SubElement(case, tag, message=message).text = text
    return case


def _facts(result: Result) -> dict[str, object]:
    return {
        "outcome": result.outcome,
        "score": result.score,
        "repaired": printable(result.repaired) or None,
        "pending": result.pending,
        "at_risk": result.at_risk,
        "max_score": result.max_score,
        "version": result.version,
        "rubric_fingerprint": result.rubric_fingerprint,
        "files_hash": result.files_hash,
        "seed": result.seed,
    }


def _properties(facts: Mapping[str, object]) -> Element:
    properties = Element("properties")
    for name, value in facts.items():
        if value is not None:
            SubElement(properties, "property", name=name, value=str(value))
    return properties
