import contextlib
import sys

import pytest

from dicegrade.languages.java.machine import Machine
from dicegrade.run.sandbox.choice import SANDBOXES, obstacle_to
from support import require


@pytest.fixture(scope="session", params=SANDBOXES)
def guarded(request):
    if sys.platform != "linux":
        pytest.skip("the sandboxes need Linux")
    require(not obstacle_to(request.param), f"the sandbox {request.param}")
    with contextlib.closing(Machine(request.param, download=True)) as machine:
        yield machine


@pytest.fixture(scope="session")
def unguarded():
    with contextlib.closing(Machine("none", download=True)) as machine:
        yield machine
