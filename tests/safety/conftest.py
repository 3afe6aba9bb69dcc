import contextlib
import sys

import pytest

from dicegrade.languages.java.machine import Machine
from dicegrade.run.sandbox.choice import SANDBOXES, obstacle_to
from harm import targets
from support import require


@pytest.fixture(scope="session", params=SANDBOXES)
def sandbox(request):
    if sys.platform != "linux":
        pytest.skip("the sandboxes need Linux")
    require(not obstacle_to(request.param), f"the sandbox {request.param}")
    return request.param


@pytest.fixture(scope="session")
def guarded(sandbox):
    with contextlib.closing(Machine(sandbox, download=True)) as machine:
        yield machine


@pytest.fixture(scope="session")
def unguarded():
    with contextlib.closing(Machine("none", download=True)) as machine:
        yield machine


@pytest.fixture
def world(tmp_path):
    with targets(tmp_path) as made:
        yield made
