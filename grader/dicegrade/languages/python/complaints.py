"""What Python says of a copy that is being repaired."""

from collections.abc import Sequence
from dataclasses import replace

from dicegrade.errors import GraderError
from dicegrade.languages.compiling import Overwhelmed
from dicegrade.languages.mending import Complaints
from dicegrade.languages.python.launcher import Launcher
from dicegrade.languages.python.mends import missing_imports
from dicegrade.languages.python.syntax import Syntax
from dicegrade.languages.python.syntax_errors import for_this_python
from dicegrade.languages.source import Unparsable
from dicegrade.model.findings import CompileError
from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile, Submission


def complaints(launcher: Launcher, limits: Limits, files: Sequence[SourceFile]) -> Complaints:
    # The harness compiles a name only once, so each version of a file gets its own.
    versions = {f"{Submission((file,)).hash}/{file.name}": file for file in files}
    try:
        trees = Syntax([replace(file, name=name) for name, file in versions.items()]).trees
        launcher.files = list(map(for_this_python, trees))
        refusals = launcher.refusals(limits)
    except (Unparsable, Overwhelmed) as limit:
        raise GraderError(str(limit)) from None
    if refusals:
        return Complaints(
            [CompileError(versions[one.file].name, one.line, one.column, one.message, "") for one in refusals]
        )
    return Complaints(missing_imports(files), parsed=True)
