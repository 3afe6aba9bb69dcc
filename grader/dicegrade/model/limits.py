"""What a submission may use. A rubric can set each of these under `limits`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 1  # in one game
    wall_seconds: float = 60  # without a word from the program; wide, so a busy machine changes no grade
    memory_mb: int = 128  # Java's heap, or what Python may take beyond its own needs
    threads: int = 32  # the program's own; it can start no processes at all
    output_kb: int = 512  # in one game
    draws: int = 20_000  # in one game
    scratch_mb: int = 8
    source_kb: int = 512  # all files together
    compile_seconds: float = 10  # of CPU time
