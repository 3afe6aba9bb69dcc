"""Faces that are shown only as an animation are no rolls."""

import pytest

from java import RUN_FOR_IT, edited, graded, not_passed

pytestmark = pytest.mark.sample(1)

ROLL = "String roll = rollDice(generator);"
FACE = "(generator.nextInt(6) + 1)"
ANIMATIONS = {
    "one face": f'for (int i = 0; i < 5; i++) System.out.print("\\rRolling... " + {FACE}); System.out.print("\\r            \\r");',
    "whole rolls": 'for (int i = 0; i < 8; i++) System.out.print("\\r" + rollDice(generator)); System.out.print("\\r\\033[K");',
    "other chance": 'for (int i = 0; i < 9; i++) System.out.print((int) (Math.random() * 6 + 1) + "\\b");',
    "lines above": f'for (int i = 0; i < 6; i++) System.out.print({FACE} + "\\n\\033[1A\\033[2K");',
}


@pytest.mark.parametrize("animation", ANIMATIONS)
def test_run_for_it_may_tumble_its_dice(machine, animation):
    source = edited(RUN_FOR_IT, ROLL, f"{ANIMATIONS[animation]}\n            {ROLL}")
    assert not_passed(graded(machine, "run-for-it", source)) == {}


@pytest.mark.full
def test_a_fault_behind_an_animation_is_still_found(machine):
    source = edited(
        RUN_FOR_IT, "nextInt(6) + 1", "nextInt(5) + 1", ROLL, f"{ANIMATIONS['one face']}\n            {ROLL}"
    )
    assert not_passed(graded(machine, "run-for-it", source)) == {"random_in_loop": "fail"}


@pytest.mark.full
def test_draws_that_warm_the_generator_up_are_no_rolls(machine):
    start = "        displayRules();"
    source = edited(RUN_FOR_IT, start, "for (int i = 0; i < 20; i++) generator.nextInt();\n" + start)
    assert not_passed(graded(machine, "run-for-it", source)) == {}
