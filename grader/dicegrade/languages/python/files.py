"""Recognises Python files, and picks the program out of a project: no tests, and one copy of each module."""

import keyword
import re

from dicegrade.formats.text import listing
from dicegrade.languages.copies import BACKUP, distinct, notice_of_copies, overlap
from dicegrade.languages.interface import Links, Selection, bare_code
from dicegrade.languages.lexicon import lexicon
from dicegrade.languages.python.notebook import script_of
from dicegrade.model.submission import SourceFile

SIGN = re.compile(rb"print|input")
TOKEN = re.compile(
    r"(?P<comment>#[^\n]*)"
    r"|(?P<string>\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z)"
    r"|\"(?:[^\"\\\n]|\\[^\n])*+\"?|'(?:[^'\\\n]|\\[^\n])*+'?)"
    r"|\b(?P<literal>(?:True|False|None)\b|\d[\w.]*)"
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b",
    re.DOTALL,
)
LEXICON = lexicon(
    r"#[^\n]*|(?:from[ \t]++[\w.]++[ \t]++)?import\s[^;\n]*",
    "[rRbBfFuU]{0,2}",
    keyword.kwlist,
    optional="pass",
    prints="print",
    has_docstrings=True,
)
NOTEBOOK = ".ipynb"
# pig.py, and what editors and download sites make of it: .PY, .py.txt, .py-1.txt, .py.py.
_ENDING = re.compile(r"(?i)\.(py|ipynb)w?(?:[-_ ]?(?:\(\d+\)|[-0-9a-f]*)\.(?:txt|py|json)){0,3}\s*$")
_INSTALLED = re.compile(r"(?i)(?:^|/)(?:site-packages|dist-packages|v?env/(?:bin|scripts|lib))/")
_RENAMED = re.compile(r"(?:-\d+| ?\(\d+\)| - Copy| copy)+$")
_TEST_LIBRARY = re.compile(r"^(?:import|from) (?:unittest|pytest)\b", re.MULTILINE)
_STATEMENT = re.compile(
    r"^(?:import \w+[\w, ]*|from \w+ import [\w*, ]+|def \w+\(.*\):)[ \t]*$", re.MULTILINE
)


def source_name(name: str) -> str:
    ending = _ENDING.search(name)
    return f"{name[: ending.start()]}.{ending[1].lower()}" if ending and not _INSTALLED.search(name) else ""


def code_in(name: str, text: str) -> str:
    # A notebook is sometimes only renamed, where a course asks for a .py file.
    is_notebook = name.endswith(NOTEBOOK) or re.match(r'\s*\{\s*"(?:cells|nbformat|metadata)"', text)
    return script_of(text) if is_notebook else text


def name_if_program(text: str) -> str:
    return "main.py" if _STATEMENT.search(text) and re.search(r"\b(?:print|input) ?\(", text) else ""


def module_name(file: str) -> str:
    """What the student called it, before a download or an LMS numbered it."""
    return _RENAMED.sub("", file.rpartition("/")[2].rpartition(".")[0])


def links(text: str) -> Links:
    code = bare_code(text, TOKEN)
    imported = " ".join(re.findall(r"(?m)^[ \t]*(?:from|import)\s+([\w., ]+)", code))
    return Links(bool(re.search(r"\b__name__\s*==", code)), frozenset(re.findall(r"\w+", imported)))


def select(files: list[SourceFile]) -> Selection:
    notices, doubts, unsure = [], [], []
    tests = [file for file in files if _is_test(file)]
    if 0 < len(tests) < len(files):
        files = [file for file in files if file not in tests]
        notices.append(f"Unit tests are not graded: {listing(file.name for file in tests)}.")
    groups: list[list[SourceFile]] = []
    for file in sorted(files, key=_rank):
        if group := next((group for group in groups if _same_module(group[0], file)), None):
            group.append(file)
        else:
            groups.append([file])
    for best, *others in groups:
        if others:
            notice, differ = notice_of_copies(module_name(best.name), best, others)
            notices.append(notice)
            doubts += [notice] if differ else []
            rivals = (one for one in others if _rank(one)[:2] == _rank(best)[:2])
            unsure += [notice] if any(one.text.split() != best.text.split() for one in rivals) else []
        if best.name.endswith(NOTEBOOK):
            notices.append(
                f"The cells of {best.name} were run from top to bottom, and lines count through them."
            )
    return Selection(distinct([group[0] for group in groups]), tuple(notices), tuple(doubts), tuple(unsure))


def _is_test(file: SourceFile) -> bool:
    is_named_so = re.search(r"(?i)^tests?(?:_|$)|_tests?$", module_name(file.name))
    has_tests = _TEST_LIBRARY.search(file.text) or (is_named_so and "def test_" in file.text)
    return bool(has_tests and ("input(" not in file.text or is_named_so))


def _same_module(one: SourceFile, other: SourceFile) -> bool:
    if module_name(one.name) != module_name(other.name) or module_name(one.name) == "__init__":
        return False
    return one.name.rpartition("/")[0] == other.name.rpartition("/")[0] or overlap(one, other)


def _rank(file: SourceFile) -> tuple[object, ...]:
    """Lowest is best. File times play no part: downloading and unpacking change them."""
    return (
        bool(BACKUP.search(file.name)),
        file.name.endswith(NOTEBOOK),
        file.name.count("/"),
        bool(_RENAMED.search(file.name.rpartition(".")[0])),
        [-int(number[:9]) for number in re.findall(r"[0-9]+", file.name)],  # v2 before v1
        file.name,
        file.text,
    )
