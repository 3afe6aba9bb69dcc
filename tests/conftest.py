import contextlib

import pytest

from dicegrade.languages.java.machine import Machine


@pytest.fixture(scope="session")
def machine():
    """One warm compiler for all the tests of a worker."""
    with contextlib.closing(Machine("auto", download=True)) as started:
        yield started
