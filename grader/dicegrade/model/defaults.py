"""What the command line and the API both assume when they are not told."""

import os

DEFAULT_SEED = 1


def default_sandbox() -> str:
    return os.environ.get("DICEGRADE_SANDBOX") or "auto"


def may_seek_lines() -> bool:
    return not os.environ.get("DICEGRADE_NO_LINES")


def may_download() -> bool:
    return not os.environ.get("DICEGRADE_NO_DOWNLOAD")
