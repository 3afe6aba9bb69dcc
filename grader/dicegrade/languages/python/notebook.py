"""Turns a Jupyter notebook into one script, as running all its cells would."""

import json
import re

_MAGIC = re.compile(r"^([ \t]*)(%{1,2}[a-z]|![a-z]).*", re.MULTILINE)


def script_of(text: str) -> str:
    """Text cells become comments, since a notebook's author puts the header and the notes there."""
    try:
        cells = [(cell["cell_type"], "".join(cell["source"]).rstrip()) for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError("is not a notebook that Jupyter could open") from None
    if not any(kind == "code" and body for kind, body in cells):
        raise ValueError("has no code cells")
    parts = [
        _MAGIC.sub(_skipped, body) if kind == "code" else re.sub(r"(?m)^#*[ \t]*", "# ", body)
        for kind, body in cells
        if body
    ]
    return re.sub(r"\r\n?", "\n", "\n\n".join(parts))


def _skipped(magic: re.Match[str]) -> str:
    return f"{magic[1]}{'pass  ' if magic[1] else ''}# {magic[0].strip()}"
