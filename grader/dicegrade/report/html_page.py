"""What every page shares: templates in which any value can only be text."""

import base64
import contextlib
import functools
import hashlib
import re
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from dicegrade.formats.text import counted, printable
from dicegrade.report import html_evidence, html_source
from dicegrade.run.cache import cache_folder
from dicegrade.version import __version__

_TEMPLATES = Path(__file__).parent / "templates"


class _Compiled(FileSystemBytecodeCache):
    """Compiling the templates costs as much as dozens of reports. The cache is only a help."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(Exception):  # a damaged file can fail in many ways
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


@functools.cache
def environment(*more_folders: Path) -> Environment:
    loader = FileSystemLoader([_TEMPLATES, *more_folders])
    pages = Environment(
        loader=loader,
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(str(cache_folder() / f"templates-{__version__}-{jinja2.__version__}")),
    )

    @functools.cache
    def asset(*names: str) -> Markup:
        """Our own styles or scripts, to be put inside the page."""
        return Markup("".join(loader.get_source(pages, name)[0] for name in names))

    pages.globals.update(
        asset=asset, version=__version__, evidence=html_evidence, excerpts=html_source.excerpts
    )
    pages.filters.update(counted=counted, prose=_prose, script_hash=_script_hash)
    return pages


def _as_text(value: object) -> object:
    # Markup is a subclass of str, and is what the templates themselves made.
    return printable(value) if type(value) is str else value


def _prose(text: str) -> Markup:
    """A name between backticks is set as code."""
    return Markup(re.sub(r"`([^`\s]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _script_hash(script: str) -> str:
    """Lets a content security policy allow this one script."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
