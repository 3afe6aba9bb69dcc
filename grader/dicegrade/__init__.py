"""An autograder for interactive programs that use chance.

The names in `__all__` are the whole public API, and docs/api.md describes them. All modules are private.
"""

from dicegrade.version import __version__

# Type checkers take this name for true. Importing it from `typing` would slow every command's start.
TYPE_CHECKING = False

__all__ = [
    "Entry",
    "GradedClass",
    "GraderError",
    "Result",
    "RowResult",
    "Rubric",
    "UsageError",
    "__version__",
    "grade_class",
    "grade_submission",
    "load_rubric",
]

if TYPE_CHECKING:
    from dicegrade.api import grade_class, grade_submission
    from dicegrade.errors import GraderError, UsageError
    from dicegrade.model.entry import Entry, GradedClass
    from dicegrade.model.result import Result, RowResult
    from dicegrade.model.rubric import Rubric
    from dicegrade.rubric.load import load_rubric
else:

    def __getattr__(name):
        """Loads the grader on first use, so that `dicegrade --help` need not."""
        if name not in __all__:
            raise AttributeError(f"module 'dicegrade' has no attribute {name!r}")
        import dicegrade.api

        return getattr(dicegrade.api, name)

    def __dir__():
        return sorted({*globals(), *__all__})
