"""Builds the harness for a JDK, once, and the archives that make it start quickly."""

import functools
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dicegrade.errors import GraderError
from dicegrade.languages.java.program import load_program
from dicegrade.languages.java.toolchain import COMPILER, LAUNCHER, SOURCES, Toolchain
from dicegrade.run.cache import one_at_a_time
from dicegrade.run.wire import encode

_HEAP_MB = 256
_MANIFEST = (
    "Manifest-Version: 1.0\n"
    f"Main-Class: dicegrade.harness.{LAUNCHER}\n"
    "Add-Opens: java.base/java.lang java.base/jdk.internal.misc\n"
)
_OPTION_VARIABLES = (
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "_JAVA_OPTIONS",
    "CLASSPATH",
)


def build(toolchain: Toolchain) -> None:
    with one_at_a_time("harness"), tempfile.TemporaryDirectory() as scratch:
        if toolchain.is_built():
            return
        if sys.stderr.isatty():
            print(f"Preparing Java {toolchain.jdk.version} for grading (once)...", file=sys.stderr)
        shutil.rmtree(toolchain.folder, ignore_errors=True)
        toolchain.folder.mkdir(exist_ok=True)
        classes = Path(scratch)
        _compile(toolchain, classes)
        with ThreadPoolExecutor() as pool:
            rehearsals = {COMPILER: _compiler_rehearsal(), LAUNCHER: _launcher_rehearsal(classes)}
            list(pool.map(lambda role: _archive(toolchain, role, rehearsals[role], classes), rehearsals))
        toolchain.mark_built()


def _compile(toolchain: Toolchain, classes: Path) -> None:
    sources = [str(path) for path in SOURCES.glob("**/*.java")]
    options = ["-J-XX:TieredStopAtLevel=1", "-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8"]
    result = _run(toolchain, [toolchain.jdk.tool("javac"), *options, "-d", str(classes), *sources])
    if result.returncode:
        raise GraderError(
            f"the JDK in {toolchain.jdk.home} could not build the harness: {result.stdout[-400:].strip()} "
            "Install it again, or set DICEGRADE_JDK to another."
        )
    with zipfile.ZipFile(toolchain.jar, "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", _MANIFEST)
        for path in sorted(classes.glob("dicegrade/**/*.class")):
            jar.write(path, path.relative_to(classes).as_posix())


def _compiler_rehearsal() -> str:
    source = (SOURCES / "WarmUp.java").read_text(encoding="utf-8")
    variants = (source, source.replace(";", "", 9), source.replace("keyboard.", "keybord."))
    return "".join(f"source WarmUp.java {encode(text)}\ncompile\n" for text in variants)


def _launcher_rehearsal(classes: Path) -> str:
    program = load_program([path.read_bytes() for path in classes.glob("WarmUp*.class")], {})
    lines = program.loading()
    lines.append(f"game {encode('WarmUp')} 1 0 60000 60000 60000 32 100000 100 0 -1 0")
    lines.append(f"k-1:{encode('R')} k-1:{encode('R 1')} v-1:1 v-1:0.5 /0,1,0,2,3,")
    return "\n".join(lines) + "\n"


def _archive(toolchain: Toolchain, role: str, rehearsal: str, scratch: Path) -> None:
    """A JDK that cannot make an archive merely starts more slowly."""
    java, loaded = functools.partial(toolchain.java, role, _HEAP_MB), scratch / f"{role}.classes"
    _run(toolchain, java("-Xshare:off", f"-XX:DumpLoadedClassList={loaded}"), f"mark x\n{rehearsal}")
    archive = toolchain.archive(role)
    files = [f"-XX:SharedClassListFile={loaded}", f"-XX:SharedArchiveFile={archive}"]
    # Java 21 archives its start-up objects only under G1, and can then load them under any collector.
    dump = _run(toolchain, java("-XX:-UseSerialGC", "-XX:+UseG1GC", "-Xshare:dump", *files))
    if dump.returncode:
        archive.unlink(missing_ok=True)


def _run(toolchain: Toolchain, command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    environment = {name: value for name, value in os.environ.items() if name not in _OPTION_VARIABLES}
    if os.name == "nt":
        environment["PATH"] = os.pathsep.join([*map(str, toolchain.jdk.folders), os.environ.get("PATH", "")])
    return subprocess.run(
        command,
        input=text,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        encoding="utf-8",
        errors="replace",
    )
