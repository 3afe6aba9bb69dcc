"""A JDK, the harness built for it, and the sandbox in which both run."""

import hashlib
import math
import zlib
from dataclasses import dataclass
from pathlib import Path

from dicegrade.languages.java.jdk import Jdk
from dicegrade.model.limits import Limits
from dicegrade.run.cache import cache_folder
from dicegrade.run.process import Process
from dicegrade.run.wire import Wire

SOURCES = Path(__file__).parent
LAUNCHER, COMPILER = "Launcher", "Compiler"
_COMPLETE = "complete"

_COMPILER_HEAP_MB = 256
_ADDRESS_SPACE_BESIDES_HEAP_MB = 900
_GAMES_OF_FULL_CPU = 60
_OPTIONS = (
    # Quick to start, and small enough for a limited address space.
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:CICompilerCount=1",
    "-XX:-UsePerfData",
    "-XX:CompressedClassSpaceSize=96m",
    "-XX:ReservedCodeCacheSize=48m",
    "-XX:+DisableAttachMechanism",
    "-Xshare:auto",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",  # moving the archive would copy half of it
    "-Xlog:disable",
    "-Djdk.reflect.useNativeAccessorOnly=true",
    # The same on every machine.
    "-XX:ActiveProcessorCount=1",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Duser.name=student",
    "-Duser.home=.",
    "-Djava.io.tmpdir=.",
    "-Djava.awt.headless=true",
    "-Djava.net.preferIPv4Stack=true",  # asking Wine about IPv6 ends the JVM
    "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",  # a parallel stream draws in order
    "-Djava.util.prefs.PreferencesFactory=dicegrade.harness.Preferences",
    "-Djava.util.logging.SimpleFormatter.format=%4$s: %5$s%6$s%n",  # without the real time
)
# What any terminal has, and a program may take for granted.
_ENVIRONMENT = {"TERM": "xterm", "USER": "student", "USERNAME": "student", "HOME": "."}
_OPTIONS_FOR = {
    # Each game has a new thread, which would waste most of a larger share of the heap.
    LAUNCHER: ("-Xss1m", "-Xmn16m", "-XX:TLABSize=32k", "-XX:-ResizeTLAB", "-XX:-OmitStackTraceInFastThrow"),
    COMPILER: ("-Xss8m", "-Xmn48m", "-Xms96m"),
}


@dataclass(frozen=True)
class Toolchain:
    jdk: Jdk
    folder: Path
    sandbox: str

    @property
    def jar(self) -> Path:
        return self.folder / "harness.jar"

    def archive(self, role: str) -> Path:
        """The class-data archive that halves that process's start-up."""
        return self.folder / f"{role}.jsa"

    def is_built(self) -> bool:
        """False too if a file has been damaged since."""
        try:
            return (self.folder / _COMPLETE).read_bytes() == self._inventory()
        except OSError:
            return False

    def mark_built(self) -> None:
        for archive in self.folder.glob("*.jsa"):
            archive.chmod(0o644)  # Java leaves it read-only, and Windows could then never replace it.
        (self.folder / _COMPLETE).write_bytes(self._inventory())

    def _inventory(self) -> bytes:
        sizes = [path.stat().st_size for path in sorted(self.folder.glob("*.jsa"))]
        return f"{zlib.crc32(self.jar.read_bytes())} {sizes}".encode()

    def java(self, role: str, heap_mb: int, *options: str) -> list[str]:
        # Only -jar reads the manifest. Opening packages there, and not by option, keeps start-up quick.
        start = ["-jar", str(self.jar)]
        if role != LAUNCHER:
            start = ["-cp", str(self.jar), f"dicegrade.harness.{role}"]
        return [self.jdk.tool("java"), *_OPTIONS, *_OPTIONS_FOR[role], f"-Xmx{heap_mb}m", *options, *start]

    def start_launcher(self, limits: Limits) -> Wire:
        lifetime = math.ceil(_GAMES_OF_FULL_CPU * max(1, limits.cpu_seconds))
        return self._start(LAUNCHER, limits.memory_mb, limits.scratch_mb, lifetime)

    def start_compiler(self) -> Wire:
        return self._start(COMPILER, _COMPILER_HEAP_MB, 1, None)

    def _start(self, role: str, heap_mb: int, scratch_mb: int, cpu_seconds: int | None) -> Wire:
        argv = self.java(role, heap_mb, f"-XX:SharedArchiveFile={self.archive(role)}")
        readable = [*self.jdk.folders, self.folder]
        address_space = heap_mb + _ADDRESS_SPACE_BESIDES_HEAP_MB
        return Wire(
            Process(argv, self.sandbox, readable, address_space, scratch_mb, cpu_seconds, _ENVIRONMENT)
        )


def toolchain_for(jdk: Jdk, sandbox: str) -> Toolchain:
    digest = hashlib.sha256(
        f"{jdk} {(jdk.home / 'release').stat().st_mtime} {_OPTIONS} {_OPTIONS_FOR}".encode()
    )
    for source in sorted(SOURCES.glob("**/*.java")):
        digest.update(source.read_bytes())
    return Toolchain(jdk, cache_folder() / f"harness-{digest.hexdigest()[:16]}", sandbox)
