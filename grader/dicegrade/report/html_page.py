"""What every page shares: templates in which any value can only be text."""

import base64
import functools
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from dicegrade.report import html_evidence
from dicegrade.text import counted, printable
from dicegrade.version import __version__

_TEMPLATES = Path(__file__).parent / "templates"


@functools.cache
def environment(*more_folders: Path) -> Environment:
    """Kept for the life of the process, since compiling a template costs as much as 50 reports."""
    loader = FileSystemLoader([_TEMPLATES, *more_folders])
    pages = Environment(
        loader=loader,
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

    @functools.cache
    def asset(*names: str) -> Markup:
        """Our own styles or scripts, to be put inside the page."""
        return Markup("".join(loader.get_source(pages, name)[0] for name in names))

    pages.globals.update(asset=asset, version=__version__, evidence=html_evidence)
    pages.filters.update(counted=counted, script_hash=_script_hash)
    return pages


def _as_text(value: object) -> object:
    # Markup is a subclass of str, and is what the templates themselves made.
    return printable(value) if type(value) is str else value


def _script_hash(script: str) -> str:
    """Lets a content security policy allow this one script."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
