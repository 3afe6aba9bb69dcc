"""usage: fetch_python.py SETTINGS FOLDER

Installs conda-forge's build of the Python that made this zip. The image's own Python, 3.10, runs this file.
"""

import asyncio
import json
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def fetch(version: str, folder: str) -> None:
    wanted = [f"python={version}", "pip"]
    packages = await solve(["conda-forge"], wanted, virtual_packages=VirtualPackage.detect())
    await install(packages, target_prefix=folder, show_progress=False)


if __name__ == "__main__":
    settings = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    asyncio.run(fetch(settings["python"], sys.argv[2]))
    # rattler's threads can outlive the interpreter and crash it on the way out, which would fail the build.
    os._exit(0)
