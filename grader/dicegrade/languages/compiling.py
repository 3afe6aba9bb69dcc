"""What languages share when they compile a submission and explain its errors and crashes."""

import re
from collections.abc import Mapping

from dicegrade.errors import GraderError
from dicegrade.model.limits import Limits
from dicegrade.run.wire import CpuMeter, Guard, Wire

_LONGEST_LINE_SHOWN = 200


class Overwhelmed(Exception):
    """Compiling ran into a limit."""


def time_guard(wire: Wire, limits: Limits) -> Guard:
    meter = CpuMeter(wire.process)

    def guard(seconds: float, _: int) -> None:
        meter.update(seconds)
        if meter.cpu_seconds > limits.compile_seconds:
            raise Overwhelmed(
                f"Compiling took over {limits.compile_seconds:g} s (the compile_seconds limit)."
            )
        if seconds > limits.wall_seconds + 30 * limits.compile_seconds:
            raise GraderError(
                "the compiler was given too little CPU time. Try when the machine is less busy."
            )

    return guard


def with_caret(line: str, column: int) -> str:
    """The line, or of a long one the part around that column, and below it a ^ that points there."""
    skipped = max(0, column - _LONGEST_LINE_SHOWN // 2) if len(line) > _LONGEST_LINE_SHOWN else 0
    indent = re.sub(r"[^\t]", " ", line[skipped : column - 1])
    return f"{line[skipped : skipped + _LONGEST_LINE_SHOWN]}\n{indent}^"


def hint_for(message: str, hints: Mapping[str, str]) -> str:
    """The hint of the first pattern that is found in the message, or nothing."""
    return next((hint for pattern, hint in hints.items() if re.search(pattern, message)), "")
