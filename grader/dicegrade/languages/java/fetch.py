"""Installs from conda-forge without root. Run it as a module, with a folder and `openjdk 21.*`."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import rattler


async def _install(folder: Path, package: str, system: str = "") -> None:
    """`system` is another than this one, such as win-64."""
    other = rattler.Platform(system) if system else None
    downloads = folder.with_name(f"{folder.name}-downloads")
    try:
        records = await rattler.solve(
            ["conda-forge"],
            [package],
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            platforms=[other, "noarch"] if other else None,
            virtual_packages=[] if other else rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, folder, cache_dir=downloads / "packages", platform=other, show_progress=True
        )
    finally:
        shutil.rmtree(downloads, ignore_errors=True)


def _main() -> int:
    try:
        asyncio.run(_install(Path(sys.argv[1]), *sys.argv[2:]))
    except Exception as error:
        print(f"are you online? {str(error).splitlines()[0][:200]}", flush=True)
        return 1
    return 0


if __name__ == "__main__":
    # The installer's threads can crash an interpreter that shuts down around them.
    os._exit(_main())
