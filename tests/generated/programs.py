"""Makes labelled programs, and writes them as `dicegrade verify` reads them."""

import random
from dataclasses import dataclass

import yaml

from generated.faults import draw_faults
from generated.render import render
from generated.styles import draw_style
from generated.wordings import draw_words

# How often a program has none, one, two and three faults.
FAULT_COUNT_WEIGHTS = (20, 30, 28, 22)


@dataclass(frozen=True)
class Program:
    name: str
    files: dict[str, str]
    fails: frozenset[str]
    open: frozenset[str]
    note: str


def make_program(seed, number):
    """The same program for the same two numbers, whatever else is made."""
    chance = random.Random(f"{seed}/{number}")
    [count] = chance.choices(range(len(FAULT_COUNT_WEIGHTS)), FAULT_COUNT_WEIGHTS)
    style = None
    while style is None:
        faults = draw_faults(chance, count)
        style = draw_style(chance, [fault.style for fault in faults])
    described = " ".join(f"{axis}={value}" for axis, value in style.items())
    return Program(
        name=f"pig-{seed}-{number:04}",
        files=render(style, draw_words(chance, style), faults, chance),
        fails=frozenset().union(*(fault.fails for fault in faults)),
        open=frozenset().union(*(fault.open for fault in faults)),
        note=f"Faults: {', '.join(map(str, faults)) or 'none'}. Style: {described}",
    )


def write_programs(programs, folder):
    for program in programs:
        (folder / program.name).mkdir(parents=True)
        for name, source in program.files.items():
            (folder / program.name / name).write_bytes(source.encode())
    labels = {
        program.name: {"fails": sorted(program.fails), "open": sorted(program.open), "note": program.note}
        for program in programs
    }
    text = yaml.safe_dump(labels, default_flow_style=None, sort_keys=False, width=1000)
    (folder / "expected.yaml").write_text(text, encoding="utf-8")
