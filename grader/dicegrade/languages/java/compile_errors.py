"""Adds beginners' hints to compile errors, and tells apart those that are not the student's doing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicegrade.languages.compiling import hint_for
from dicegrade.languages.java.compiler import Compilation
from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

_HINTS = {
    r"error: ';' expected": "A statement ends with a semicolon. Look at the place that the ^ points to.",
    r"illegal character: '\\u201[89cd]'": "Curly quotes come from a word processor. Type straight ones.",
    r"error: reached end of file": "A { has no matching }. Careful indentation shows which one.",
    r"error: class, (method, )?interface": (
        "This is outside the class. There is probably one } too many above it."
    ),
    r"symbol:\s+class (Scanner|Random|ArrayList)": "A class from java.util needs an import line at the top.",
    r"error: cannot find symbol": (
        "Check the spelling and the capitals, and that it is declared before this line."
    ),
    r"might not have been initialized": "Give the variable a value when you declare it.",
    r"cannot be referenced from a static context": (
        "A static method, such as main, can call only static methods directly."
    ),
    r"error: missing return statement": "Every path through this method must end in a return.",
    r"error: unclosed string literal": 'A " has no matching " on this line.',
    r"error: incompatible types": "The value is not of the type that this place needs.",
    r"is already defined": "Write the type only where a variable is first declared.",
}
_NEW_SYNTAX = ("compiler.err.preview.feature.disabled", "compiler.err.feature.not.supported.in.source")
# What an older compiler says of newer Java, and the version that brought it.
_NEWER = (
    (25, r"symbol:\s+variable IO\b|\n\s*import module\b"),
    (22, r"'_' is a keyword|underscore|unnamed variables"),
    (21, r"symbol:\s+method ((get|add|remove)(First|Last)|reversed)\(.*\n\s*location: .*List<"),
    (
        21,
        r"symbol:\s+method clamp\(.*\n\s*location: class (java\.lang\.)?Math"
        r"|method repeat\(.*\n.*StringBuilder",
    ),
    (21, r"patterns? in switch|null in switch|method sleep\(.*Duration|sleep\((java\.time\.)?Duration\)"),
    (25, r"unnamed classes|implicitly declared|call to (super|this) must be first"),
)
# Packages that come with Java 8 or with BlueJ, and not with a plain JDK of today.
_LIBRARIES = r"(?:javafx|(?:com\.)?sun|jdk|javax\.(?:xml|activation|annotation|jws)|org\.omg)\b[\w.]*"


def without_library_imports(files: Sequence[SourceFile], errors: Sequence[CompileError]) -> list[SourceFile]:
    """The files without the imports of such packages that failed, or nothing if none did."""
    an_import = re.compile(rf"\bimport\s+(?:static\s+)?{_LIBRARIES}\*?\s*;")
    failed = {(error.file, error.line) for error in errors}

    def stripped(file: SourceFile) -> SourceFile:
        lines = enumerate(file.text.split("\n"), 1)
        kept = (an_import.sub("", line) if (file.name, number) in failed else line for number, line in lines)
        return replace(file, text="\n".join(kept))

    bare = list(map(stripped, files))
    return bare if bare != list(files) else []


def with_hints(errors: Sequence[CompileError]) -> tuple[CompileError, ...]:
    return tuple(replace(error, hint=hint_for(error.text, _HINTS)) for error in errors)


def beyond_this_machine(compilation: Compilation, files: Sequence[SourceFile], java: int) -> str:
    """Why source that may be sound cannot be compiled here, or nothing."""
    text = "\n".join(error.text for error in compilation.errors)
    if library := re.search(rf"package ({_LIBRARIES})", text):
        if re.search(r"package javafx\.(application|stage|scene)", text):
            return "The program opens a JavaFX window, and the grader can only play at the console."
        return f"The program uses {library[1]}, which some versions of Java have and this one has not."
    needed = max((version for version, pattern in _NEWER if re.search(pattern, text)), default=0)
    if any(_has_no_class(file.text) for file in files):
        needed = 25
    if needed > java or (java < 25 and any(code.startswith(_NEW_SYNTAX) for code in compilation.codes)):
        return (
            f"The source needs a newer Java{f' ({needed})' if needed > java else ''} "
            f"than the Java {java} in use. "
            "Set DICEGRADE_JDK to a newer JDK and grade it again."
        )
    return ""


def _has_no_class(text: str) -> bool:
    """Java 25 allows a `void main()` that stands in no class."""
    code = re.sub(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"', "", text, flags=re.DOTALL)
    main = re.search(r"\bvoid\s+main\s*\(", code)
    if main is None or code.count("{") != code.count("}"):
        return False
    return code.count("{", 0, main.start()) == code.count("}", 0, main.start())
