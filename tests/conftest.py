import contextlib
import os
from collections import defaultdict

import pytest

from dicegrade.languages.java.machine import Machine


@pytest.fixture(scope="session")
def machine():
    """One warm compiler for all the tests of a worker."""
    with contextlib.closing(Machine("auto", download=True)) as started:
        yield started


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run every test, and every case of every table")


def pytest_configure(config):
    config.addinivalue_line("markers", "lines: the grader searches for lines, as in tests/lines")
    config.addinivalue_line("markers", "full: left out of the quick set")
    config.addinivalue_line(
        "markers",
        "sample(n, or texts): the quick set has n cases, or those with a text in their id",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """The search for lines costs several times a grading, so it runs only where a test asks for it."""
    wanted = item.get_closest_marker("lines") or item.path.parent.name == "lines"
    os.environ["DICEGRADE_NO_LINES"] = "" if wanted else "1"


def pytest_collection_modifyitems(config, items):
    """Leaves the quick set, unless tests are named by a path or by `-k`."""
    named = config.args_source == pytest.Config.ArgsSource.ARGS or config.option.keyword
    if config.getoption("--full") or named:
        return
    tables = defaultdict(list)
    for item in items:
        tables[item.path, item.originalname].append(item)
    quick = {case for cases in tables.values() for case in quick_cases(cases)}
    config.hook.pytest_deselected(items=[item for item in items if item not in quick])
    items[:] = [item for item in items if item in quick]


def quick_cases(cases):
    cases = [case for case in cases if not case.get_closest_marker("full")]
    if not cases or not (sample := cases[0].get_closest_marker("sample")):
        return cases
    if isinstance(count := sample.args[0], int):
        return [cases[number * len(cases) // count] for number in range(count)]
    chosen = {text: [case for case in cases if text in case.name] for text in sample.args}
    if missing := [text for text, found in chosen.items() if not found]:
        raise pytest.UsageError(f"{cases[0].originalname} has no case with {missing[0]!r} in its id")
    return [case for found in chosen.values() for case in found]
