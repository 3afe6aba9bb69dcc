import random

import pytest

from dicegrade.cli.verify import read_labels
from dicegrade.rubric.load import load_rubric
from generated.faults import draw_faults
from generated.programs import make_program, write_programs
from generated.render import render
from generated.styles import draw_style
from generated.tables import table
from generated.wordings import draw_words

FAULTS = {name: entry for group in table("faults").values() for name, entry in group.items()}


def test_a_program_depends_on_its_seed_and_number_alone():
    first = make_program(3, 7)
    assert make_program(3, 8).files != first.files != make_program(4, 7).files
    assert make_program(3, 7) == first


def test_verify_reads_the_labels_and_most_rows_have_one(tmp_path):
    programs = [make_program(1, number) for number in range(50)]
    write_programs(programs, tmp_path)
    rubric = load_rubric("pig")
    labels = read_labels(tmp_path, rubric)
    for program in programs:
        assert {row for row, status in labels[program.name].items() if status == "fail"} == program.fails
    assert sum(map(len, labels.values())) > 0.98 * len(programs) * len(rubric.rows)


@pytest.mark.full
def test_every_fault_changes_the_program_on_each_side_that_it_can_have():
    chance, tried = random.Random(0), set()
    for _ in range(10_000):
        [fault] = draw_faults(chance, 1)
        style = None if (fault.name, fault.sides) in tried else draw_style(chance, [fault.style])
        if style:
            tried.add((fault.name, fault.sides))
            words = draw_words(chance, style)
            assert render(style, words, [fault], chance) != render(style, words, [], chance), fault
    assert len(tried) == sum(len(entry.get("sides", ["both"])) for entry in FAULTS.values())


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_only_styles_and_groups_that_exist(name):
    assert set(FAULTS[name].get("also", ())) <= set(table("faults"))
    for axis, values in FAULTS[name].get("style", {}).items():
        assert set(values) <= set(table("styles")[axis])
