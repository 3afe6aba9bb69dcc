"""What javac says of a copy that is being repaired."""

from collections.abc import Sequence

from dicegrade.errors import GraderError
from dicegrade.languages.java.compile_errors import without_library_imports
from dicegrade.languages.java.compiler import Compiler
from dicegrade.languages.mending import Complaints
from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile

# How javac's own names for the errors of its lexer and parser start.
_OF_SYNTAX = tuple(
    f"compiler.err.{name}"
    for name in (
        *("expected", "premature.eof", "not.stmt", "unclosed", "orphaned", "else.without", "catch.without"),
        *("illegal.start", "illegal.char", "illegal.line.end", "illegal.dot", "illegal.esc", "empty.char"),
        *(
            "invalid.meth.decl",
            "try.without",
            "finally.without",
            "variable.not.allowed",
            "class.",
            "malformed",
        ),
        *("preview.feature", "feature.not", "statement.not.expected", "extraneous", "array.dimension"),
    )
)


def complaints(compiler: Compiler, limits: Limits, files: Sequence[SourceFile]) -> Complaints:
    compilation = compiler.compile(files, limits)
    if bare := without_library_imports(files, compilation.errors):
        compilation = compiler.compile(bare, limits)
    if compilation.problem:
        raise GraderError(compilation.problem)
    return Complaints(compilation.errors, not any(code.startswith(_OF_SYNTAX) for code in compilation.codes))
