"""Fills in the Java templates."""

import re
from pathlib import Path

import jinja2

from generated.layout import lay_out, statements


def _text(phrase, **values):
    """The Java expression for a phrase, whose {placeholders} stand for the given Java expressions."""
    joined = re.sub(r"\{(\w+)\}", lambda found: f'" + {str(values[found[1]]).strip()} + "', f'"{phrase}"')
    return joined.replace('" + "', "").removeprefix('"" + ').removesuffix(' + ""')


def _apart_from(first, second):
    """The statements that begin both blocks, the rest of each, and the statements that end both."""
    first, second = (statements(block) for block in (first, second))
    if first == second:
        return "\n".join(first), "", "", ""
    before, after = [], []
    for common, end in ((before, 0), (after, -1)):
        while first and second and first[end] == second[end] and first[end].endswith(";"):
            common.append(first.pop(end))
            second.pop(end)
    return tuple("\n".join(lines) for lines in (before, first, second, after[::-1]))


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    line_statement_prefix="%",
    line_comment_prefix="##",
    # So that a macro can stand inside a line.
    finalize=lambda value: str(value).strip(),
    auto_reload=False,
)
TEMPLATES.filters.update(text=_text, apart_from=_apart_from)


def render(style, words, faults, chance):
    """The text of each source file, by its name."""
    by_name = {fault.name: fault for fault in faults}

    def has(name, side=None):
        return name in by_name and side in (None, *by_name[name].sides)

    class_name = words["vague_name" if has("vague_class_name") else "class_name"]
    templates = {class_name: "Game"}
    if style["structure"] in ("objects", "shared_objects"):
        templates |= {"Player": "Player", "Die": "Die"}
    layout = next(filter(has, ("unindented", "ragged")), style["layout"])
    files = {}
    for name, template in templates.items():
        source = TEMPLATES.get_template(f"{template}.java.j2").render(
            style=style,
            words=words,
            v=words["variables"],
            class_name=class_name,
            has=has,
            amount=lambda name: by_name[name].amount,
        )
        source = lay_out(source, layout, chance)
        files[f"{name}.java"] = source.replace("\n", "\r\n") if style["line_end"] == "crlf" else source
    return files
