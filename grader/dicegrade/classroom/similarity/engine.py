"""copydetect's fingerprinting, which comes with the extra `similarity`."""

import functools
import importlib
import importlib.util
import sys
from typing import Any

from dicegrade.classroom.similarity.tokens import CodedToken

LENGTH = 10  # of a fingerprint, in tokens
_WINDOW = 1  # Programs are short, so every fingerprint is kept.

Fingerprints = dict[int, list[int]]  # where each starts


def is_installed() -> bool:
    return importlib.util.find_spec("copydetect") is not None


def fingerprints(tokens: list[CodedToken]) -> Fingerprints:
    # It is given our tokens, since its own change when a variable is renamed to `sum` or `input`.
    _, places = _utils().get_document_fingerprints(tuple(token.code for token in tokens), LENGTH, _WINDOW)
    return {int(fingerprint): starts for fingerprint, starts in places.items()}


def passages(starts: list[int]) -> list[range]:
    """The runs of tokens that fingerprints with these starts cover."""
    return [range(*ends) for ends in zip(*_utils().get_copied_slices(starts, LENGTH), strict=True)]


@functools.cache
def _utils() -> Any:
    """Loaded past the package's own start-up, which spends over a second on matplotlib."""
    spec = importlib.util.find_spec("copydetect")
    assert spec is not None
    sys.modules["_copydetect"] = importlib.util.module_from_spec(spec)
    return importlib.import_module("_copydetect.utils")
