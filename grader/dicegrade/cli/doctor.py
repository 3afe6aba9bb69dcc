"""Says which JDK or Python and which sandbox are in use, and proves each protection by trying it."""

import argparse
import contextlib
import platform

from dicegrade.cli import options
from dicegrade.languages import JAVA, LANGUAGES
from dicegrade.play.protections import try_protections
from dicegrade.run.cache import cache_folder
from dicegrade.run.sandbox.choice import NONE, SANDBOXES, obstacle_to
from dicegrade.version import __version__


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, default=JAVA.name, help="default: java")
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    print(
        f"dicegrade {__version__} on Python {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}"
    )
    language = LANGUAGES[arguments.language]
    with contextlib.closing(language.machine(arguments.sandbox, arguments.download)) as machine:
        sandbox = machine.sandbox
        print(f"{language.tool:<8} {machine.version} at {machine.executable}")
        print(f"Cache    {cache_folder()}\nSandbox  {sandbox}")
        for name in SANDBOXES:
            if name != sandbox and (obstacle := obstacle_to(name)):
                print(f"         {name} cannot be used: {obstacle}")
        print()
        failures = 0
        for index, (claim, held) in enumerate(try_protections(machine)):
            print(f"{'✓' if held else '✗'} {claim}{'' if held else ': NOT TRUE HERE'}", flush=True)
            failures += not held and (sandbox != NONE or index == 0)
    if sandbox == NONE:
        print("\nThere is no sandbox. That is fine for checking your own code.")
        print("To grade other people's, use Linux (on Windows, WSL) and leave out --no-sandbox.")
    elif failures:
        others = " or ".join(f"--sandbox {name}" for name in SANDBOXES if name != sandbox)
        print(
            "\nDo not grade other people's code like this. Try "
            f"`dicegrade doctor {others}`, and grade with that."
        )
    else:
        print("\nAll is well.")
    return 3 if failures else 0
