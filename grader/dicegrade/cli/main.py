"""Finds the command, and turns what it raises into a message and an exit status."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from dicegrade.errors import GraderError, UsageError, suggest
from dicegrade.version import __version__

# Each has a module of its name here, with `add_arguments(parser)` and `run(arguments) -> int`.
# Only the chosen one is imported, which keeps start-up quick.
COMMANDS = {
    "check": "grade one submission",
    "batch": "grade a class from an LMS download, a mailbox or a folder",
    "review": "settle reviews and override rows in the browser",
    "merge": "bring a teaching assistant's decisions back into a graded class",
    "similar": "list the pairs of a graded class that are most alike",
    "serve": "let students check their work in a browser",
    "replay": "run a student's program with the dice of a failed row, or by hand",
    "play": "play a reference game",
    "transcript": "print one reference game as a terminal would show it",
    "new": "write an editable assignment",
    "record": "record the expected transcripts of an assignment's scenarios",
    "verify": "prove a rubric on programs whose faults are known",
    "table": "print a rubric as the grading table for a handout",
    "pack": "put an assignment into one file for students",
    "gradescope": "build a Gradescope autograder zip",
    "doctor": "check the JDK or Python, and the sandbox",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    gc.set_threshold(50_000)  # Imports and traces make many small objects, and few cycles.
    atexit.register(gc.freeze)  # The process's end frees them sooner than a last collection would.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads spin, and we fork later.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = _dispatch(words)
        sys.stdout.flush()
        return status
    except UsageError as error:
        return _complain(str(error), 2)
    except GraderError as error:
        return _complain(str(error), 3)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as in `dicegrade ... | head`. Python would flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _complain(f"{error}. Check that the disk has room and that you may use that path.", 3)
    except Exception as error:
        if os.environ.get("DICEGRADE_DEBUG"):
            raise
        return _complain(f"a fault in dicegrade: {error!r}. Set DICEGRADE_DEBUG=1 to see where.", 3)


def _dispatch(words: list[str]) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        print(_overview(), file=sys.stdout if words else sys.stderr)
        return 0 if words else 2
    name = words[0]
    if name == "--version":
        print(f"dicegrade {__version__}")
        return 0
    if name not in COMMANDS:
        raise UsageError(f"there is no command '{name}'. {suggest(name, COMMANDS)}")
    command = importlib.import_module(f"dicegrade.cli.{name}")
    parser = argparse.ArgumentParser(
        prog=f"dicegrade {name}", description=command.__doc__, allow_abbrev=False
    )
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(words[1:])))


def _overview() -> str:
    lines = "\n".join(f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
    return (
        "usage: dicegrade COMMAND [options]\n\n"
        "Grades interactive Java and Python programs that use chance.\n\n"
        f"commands:\n{lines}\n\n"
        "Try: dicegrade check pig Pig.java\n"
        "`dicegrade COMMAND --help` lists a command's options, and `dicegrade --version` the version."
    )


def _complain(message: str, status: int) -> int:
    from dicegrade.formats.text import printable

    print(f"dicegrade: {printable(message)}", file=sys.stderr)
    return status
