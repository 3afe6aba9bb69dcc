"""Nothing cites a file, or a heading, that is not in the repository."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from support import ROOT

PAGES = sorted(
    {
        *ROOT.glob("*.md"),
        *(page for top in ("docs", "examples", "tests") for page in (ROOT / top).rglob("*.md")),
    }
)
PACKAGE = ROOT / "grader" / "dicegrade"
TOPS = ("benchmarks", "docs", "examples", "grader", "reference", "rubrics", "scripts", "tests", "transcripts")
FILES = [
    path
    for top in (*TOPS, ".ci", ".github")
    for path in (ROOT / top).rglob("*")
    if "__pycache__" not in path.parts
]
ENDINGS = "\n".join(f"{path.as_posix()}{'/' * path.is_dir()}" for path in FILES) + "\n"
# A path from the repository's top or from a package's folder. Capitals stand for a name of the reader's.
STARTS = {*TOPS, *(path.name for path in PACKAGE.rglob("*/") if path.name not in ("__pycache__", "scripts"))}
PATH = re.compile(rf"(?<![\w./$}}-])(?:{'|'.join(sorted(STARTS))})/[a-z_][\w./-]*(?:/|\.[a-z]+)(?![\w*{{])")


def inline_tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in block.children or ()]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    links = (token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(page))
    for link in map(urlsplit, filter(None, links)):
        target = page.parent / unquote(link.path) if link.path else page
        if not link.scheme and not (
            target.exists() and (not link.fragment or link.fragment in anchors_of(target))
        ):
            yield link.geturl()


def missing_paths(text):
    return [path for path in PATH.findall(text) if f"/{path}\n" not in ENDINGS]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_path_on_a_page_leads_somewhere(page):
    assert [*broken_links(page), *missing_paths(page.read_text(encoding="utf-8"))] == []


def test_the_source_and_the_rubrics_cite_only_files_that_exist():
    sources = [
        path
        for top in ("grader", "reference", "rubrics", "scripts", "benchmarks")
        for path in FILES
        if path.is_relative_to(ROOT / top)
    ]
    cited = [
        (path.name, missing)
        for path in sources
        if path.suffix in (".py", ".java", ".yaml", ".html", ".sh")
        for missing in missing_paths(path.read_text(encoding="utf-8"))
        if missing.endswith((".md", ".py"))
    ]
    assert cited == []


def test_every_page_of_the_manual_is_reached_from_the_readme():
    linked = {urlsplit(token.attrs.get("href", "")).path for token in inline_tokens(ROOT / "README.md")}
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} | {"CONTRIBUTING.md"} <= linked


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Here\n[a](#here) [b](#there) [c](gone.md) [d](https://example.org/x)", encoding="utf-8"
    )
    assert list(broken_links(page)) == ["#there", "gone.md"]
    assert missing_paths("`run/wire.py`, `run/gone.py` and docs/gone.md.") == ["run/gone.py", "docs/gone.md"]
