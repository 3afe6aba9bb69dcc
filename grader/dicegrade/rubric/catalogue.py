"""Every check that a row can name. A check is a function, and its keyword arguments are its options."""

import importlib
import inspect
import sys
import traceback
import types
from collections.abc import Callable, Collection

from dicegrade.errors import UsageError
from dicegrade.games.built_in import GAMES
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict, undecided

Check = Callable[..., Verdict]

CUSTOM = "custom"
_GENERAL = {"source": "dicegrade.checks.source.checks", "scenario": "dicegrade.checks.scenario"}


def manual(evidence: Evidence, *, question: str = "A person grades this row.") -> Verdict:
    """A person grades this row, so it always goes to review."""
    return undecided("graded by a person", question)


def checks_for(
    game: str, code: str = "", code_file: str = "", named: Collection[str] | None = None
) -> dict[str, Check]:
    """Given the names that a rubric uses, it spares a start the import of the families that it does not."""
    modules = {
        family: module
        for family, module in _GENERAL.items()
        if named is None or any(name.startswith(f"{family}.") for name in named)
    }
    if game:
        modules[GAMES[game].family] = f"dicegrade.games.{GAMES[game].family}.checks"
    checks: dict[str, Check] = {"manual": manual}
    for family, name in modules.items():
        module = importlib.import_module(name)
        checks |= {f"{family}.{check}": getattr(module, check) for check in module.__all__}
    if code:
        from dicegrade.rules.fitting.checks import rule_checks

        checks |= _custom_checks(code, code_file) | rule_checks(code, code_file)
    return checks


def options_of(check: Check) -> list[inspect.Parameter]:
    parameters = inspect.signature(check, eval_str=True).parameters.values()
    return [parameter for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]


def _custom_checks(code: str, file: str) -> dict[str, Check]:
    """Runs the instructor's own Python, which is trusted. Its public functions are the checks."""
    module = sys.modules["dicegrade_custom_checks"] = types.ModuleType("dicegrade_custom_checks")
    try:
        exec(compile(code, file, "exec"), vars(module))
    except Exception as error:
        raise UsageError(f"{where_in(error, file)}: the file of checks cannot be loaded: {error!r}") from None
    return {
        f"{CUSTOM}.{name}": value
        for name, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == module.__name__ and not name.startswith("_")
    }


def where_in(error: Exception, file: str) -> str:
    """The file, and the line of it at which the error arose."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    return f"{file}:{line}" if line else file
