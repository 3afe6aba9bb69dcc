"""Indents Java that has one statement to a line, and braces around every block."""

import re

STEPS = {"four": "    ", "two": "  ", "tabs": "\t", "allman": "    "}


def statements(source):
    return [line.strip().replace(")  {", ") {") for line in source.splitlines() if line.strip()]


def lay_out(source, layout, chance):
    """`layout` is one of STEPS, "unindented" or "ragged"."""
    lines = statements(source)
    if layout == "allman":
        lines = [part for line in lines for part in re.split(r"(?<=^\}) (?=else|catch)| (?=\{$)", line)]
    laid_out, depth, previous = [], 0, "{"
    for line in lines:
        depth -= line.startswith("}")
        if _starts_paragraph(line, previous, depth):
            laid_out.append("")
        margin = " " * chance.randrange(13) if layout == "ragged" else STEPS.get(layout, "") * depth
        laid_out.append(margin + (" " if line.startswith("*") else "") + line)
        depth += line.endswith("{")
        previous = line
    return "\n".join(laid_out) + "\n"


def _starts_paragraph(line, previous, depth):
    if line.startswith("//"):
        return previous.endswith((";", "}"))
    if depth <= 1 and line.endswith("{") and previous.endswith(";"):
        return True
    return depth <= 1 and previous == "}" and line != "}"
