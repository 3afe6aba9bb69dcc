"""The Python that runs dicegrade also runs the programs, but bare: the standard library and no more."""

import compileall
import functools
import math
import re
import sys
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import dicegrade_games
from dicegrade.errors import UsageError
from dicegrade.model.limits import Limits
from dicegrade.run.process import Process
from dicegrade.run.wire import Wire

# A virtual environment's own would look for its packages.
EXECUTABLE = str(Path(getattr(sys, "_base_executable", sys.executable)).resolve())

_HARNESS = Path(__file__).parent / "harness"
# Only the harness's own folder can be read, so it is imported by its path.
_START = """
import sys
package = sys.modules["_harness"] = type(sys)("_harness")
package.__path__ = [sys.argv[1]]
from _harness.launcher import main
main()
"""
# The order of a set of strings must be the same in every process.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "TZ": "UTC", "OPENBLAS_NUM_THREADS": "1", "HOME": ".", "TERM": "xterm"}
_OWN_MB = 48
_PACKAGES_MB = 512
_GAMES_OF_FULL_CPU = 60


@dataclass(frozen=True)
class Packages:
    """Those that a rubric allows, with those that they need."""

    origins: dict[str, str]  # the file of each name that can be imported
    paths: tuple[Path, ...]


def start(sandbox: str, limits: Limits, packages: Packages) -> Wire:
    _compile_harness()
    argv = [EXECUTABLE, "-S", "-s", "-P", "-B", "-X", "utf8", "-c", _START, str(_HARNESS)]
    libraries = {Path(sys.base_prefix, name) for name in ("lib", sys.platlibdir)}
    libraries |= {Path(sysconfig.get_path("stdlib"))}
    readable = [Path(EXECUTABLE), *sorted(filter(Path.exists, libraries)), _HARNESS, *packages.paths]
    # The reference games are a solution, and may be installed among the libraries.
    hidden = [found for folder in libraries for found in folder.glob("python*/*-packages")]
    hidden += [Path(__file__).parents[2], Path(dicegrade_games.__file__).parent]
    memory = limits.memory_mb + limits.threads + _OWN_MB + (_PACKAGES_MB if packages.paths else 0)
    lifetime = math.ceil(_GAMES_OF_FULL_CPU * max(1, limits.cpu_seconds))
    return Wire(Process(argv, sandbox, readable, memory, limits.scratch_mb, lifetime, _ENVIRONMENT, hidden))


@functools.cache
def _compile_harness() -> None:
    """In the sandbox it cannot keep its bytecode, and would be compiled anew for each submission."""
    if not sys.dont_write_bytecode:
        compileall.compile_dir(_HARNESS, quiet=2, optimize=0)


def find_packages(allowed: Sequence[str]) -> Packages:
    """`allowed` are names as pip knows them."""
    if not allowed:
        return Packages({}, ())
    from importlib import metadata

    paths: dict[Path, None] = {}
    names = list(allowed)
    for name in names:
        try:
            found = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue  # A program that imports it goes to review, with its name.
        if found.name == "dicegrade":
            raise UsageError(
                "`packages` cannot name dicegrade, which holds the reference games. Leave it out."
            )
        tops = {file.parts[0] for file in found.files or ()} - {"..", "__pycache__"}
        paths |= dict.fromkeys(Path(str(found.locate_file(top))) for top in sorted(tops))
        needs = [re.split(r"[^\w.-]", line)[0] for line in found.requires or () if "extra" not in line]
        names += [need for need in needs if need not in names]
    files = {path: path / "__init__.py" if path.is_dir() else path for path in paths}
    origins = {
        path.name.partition(".")[0]: str(file)
        for path, file in files.items()
        if file.suffix in (".py", ".so", ".pyd") and file.exists()
    }
    return Packages(origins, tuple(filter(Path.exists, paths)))
