"""Recognises Java files, and picks the program out of a project: no tests, and one copy of each class."""

import re
from dataclasses import dataclass

from dicegrade.formats.text import listing, word_set
from dicegrade.languages.copies import BACKUP, distinct, notice_of_copies, overlap
from dicegrade.languages.interface import Links, Selection, bare_code
from dicegrade.languages.lexicon import lexicon
from dicegrade.model.submission import SourceFile

SIGN = re.compile(b"main")
KEYWORDS = word_set(
    "abstract assert boolean break byte case catch char class continue default do double else enum extends "
    "final finally float for if implements import instanceof int interface long new package private "
    "protected public record return short static super switch synchronized this throw throws try var void "
    "volatile while yield"
)
TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    r'|(?P<string>""".*?(?:"""|\Z)|"(?:[^"\\\n]|\\[^\n])*+"?|\'(?:[^\'\\\n]|\\[^\n])*+\'?)'
    rf"|\b(?=[a-z]{{2}})(?P<keyword>{'|'.join(sorted(KEYWORDS))})\b"
    r"|\b(?P<literal>(?:true|false|null)\b|\d[\w.]*)",
    re.DOTALL,
)
LEXICON = lexicon(
    r"//[^\n]*|/\*.*?(?:\*/|\Z)|(?:import|package)\s[^;\n]*|@\w+",
    "",
    KEYWORDS - word_set("abstract assert package record synchronized var volatile yield")
    | {"true", "false", "null"},
    optional="public private protected static final",
    prints="print println printf",
)
# DiceGame.java, and what editors and download sites make of it: .JAVA, .java.txt, .java-1.txt.
_ENDING = re.compile(r"(?i)\.java(?:[-_ ]?(?:\(\d+\)|[-0-9a-f]*)\.(?:txt|java)){0,3}\s*$")
_NO_PROGRAM = ("module-info.java", "package-info.java")
# A glance, not a parse: it must work on source that does not compile, and cost next to nothing.
_NOT_CODE = re.compile(r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"?|\'(?:[^\'\\\n]|\\.)\'')
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)")
_TYPE = re.compile(r"(\bpublic\s+(?:\w+\s+){0,2})?\b(?:class|interface|enum|record)\s+([\w$]+)|[{}]")
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_TEST_LIBRARY = re.compile(r"\bimport\s+(?:static\s+)?(?:org\.junit|junit\.framework|org\.testng)\b")
_BUILD_FOLDERS = {"bin", "build", "dist", "out", "target"}


@dataclass(frozen=True)
class _Glance:
    file: SourceFile
    package: str
    type_name: str  # the public type, else the first; empty if there is none
    has_main: bool
    is_test: bool
    uses_chance: bool

    @property
    def folder(self) -> str:
        return self.file.name.rpartition("/")[0]


def source_name(name: str) -> str:
    is_source = _ENDING.search(name) and name.rpartition("/")[2] not in _NO_PROGRAM
    return _ENDING.sub(".java", name) if is_source else ""


def code_in(name: str, text: str) -> str:
    return text


def name_if_program(text: str) -> str:
    code = _NOT_CODE.sub(" ", text).lstrip()
    if re.match(r"(?:package|import|public|class|final)\s", code) and _MAIN.search(code):
        return f"{_glance(SourceFile('', text)).type_name or 'Main'}.java"
    return ""


def links(text: str) -> Links:
    code = bare_code(text, TOKEN)
    types = frozenset(match[2] for match in _TYPE.finditer(code) if match[2])
    return Links(bool(_MAIN.search(code)), frozenset(re.findall(r"[\w$]+", code)), types)


def select(files: list[SourceFile]) -> Selection:
    glances = [_glance(file) for file in files]
    glances = [glance for glance in glances if not _is_built(glance)] or glances
    notices = []
    tests = [glance.file.name for glance in glances if glance.is_test]
    if 0 < len(tests) < len(glances):
        glances = [glance for glance in glances if not glance.is_test]
        notices.append(f"Unit tests are not graded: {listing(tests)}.")
    doubts, unsure = [], []
    kept: list[_Glance] = []
    # Programs first, so that each helper class can be taken from beside the program that was chosen.
    for copies in sorted(_copies(glances), key=lambda group: not any(copy.has_main for copy in group)):
        homes = {glance.folder for glance in kept}
        best, *others = sorted(copies, key=lambda copy: _rank(copy, homes))
        kept.append(best)
        if others:
            notice, differ = notice_of_copies(best.type_name, best.file, [other.file for other in others])
            notices.append(notice)
            doubts += [notice] if differ else []
            rivals = (one.file for one in others if _rank(one, homes)[:4] == _rank(best, homes)[:4])
            unsure += [notice] if any(one.text.split() != best.file.text.split() for one in rivals) else []
    return Selection(distinct([glance.file for glance in kept]), tuple(notices), tuple(doubts), tuple(unsure))


def _glance(file: SourceFile) -> _Glance:
    code = _NOT_CODE.sub(" ", file.text)
    depth = 0
    types: list[tuple[bool, int, str]] = []
    for match in _TYPE.finditer(code):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if match[2] and depth == 0:
            types.append((not match[1], len(types), match[2]))
    package, has_main = _PACKAGE.search(code), bool(_MAIN.search(code))
    return _Glance(
        file,
        package=package[1] if package else "",
        type_name=min(types)[2] if types else "",
        has_main=has_main,
        is_test=not has_main and bool(_TEST_LIBRARY.search(code)),
        uses_chance="random" in code.lower(),
    )


def _is_built(glance: _Glance) -> bool:
    folders = set(glance.folder.split("/")) - set(glance.package.split("."))
    return bool(folders & _BUILD_FOLDERS)


def _copies(glances: list[_Glance]) -> list[list[_Glance]]:
    groups: list[list[_Glance]] = []
    for glance in glances:
        group = next((group for group in groups if _same_class(group[0], glance)), None)
        if group:
            group.append(glance)
        else:
            groups.append([glance])
    return groups


def _same_class(one: _Glance, other: _Glance) -> bool:
    if not one.type_name or one.type_name != other.type_name:
        return False
    # A copy may be made only to drop the package line.
    return one.package == other.package or overlap(one.file, other.file)


def _rank(copy: _Glance, homes: set[str]) -> tuple[object, ...]:
    """Lowest is best. File times play no part: downloading and unpacking change them."""
    name = copy.file.name
    return (
        copy.folder not in homes,
        not copy.has_main,
        not copy.uses_chance,
        bool(BACKUP.search(name)),
        name.rpartition("/")[2] != f"{copy.type_name}.java",
        name.count("/"),
        [-int(number[:9]) for number in re.findall(r"[0-9]+", name)],  # v2 before v1
        name,
        copy.file.text,
    )
