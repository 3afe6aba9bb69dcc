"""Any formula is a fair die if its faces are, and no formula is guessed from its looks."""

import pytest

from java import PIG, RUN_FOR_IT, edited, graded, not_passed, row_of

pytestmark = pytest.mark.sample(1)

FAIR = [
    "G.nextInt(1, 7)",
    "6 - G.nextInt(6)",
    "Math.abs(G.nextInt()) % 6 + 1",
    "Math.floorMod(G.nextInt(), 6) + 1",
    "(int) Math.abs(G.nextLong() % 6) + 1",
    "G.nextInt(100) % 6 + 1",
    "G.nextInt(600) / 100 + 1",
    "(int) (G.nextDouble() * 6) + 1",
    "(int) Math.ceil(G.nextFloat() * 6)",
    "(int) (G.nextDouble() * 1000) % 6 + 1",
    "G.ints(1, 7).findFirst().getAsInt()",
    "G.ints(0, 10).filter(n -> n >= 1 && n <= 6).findFirst().getAsInt()",
    "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 7)",
    "new java.security.SecureRandom().nextInt(6) + 1",
    "new Random() { }.nextInt(6) + 1",
    "((java.util.function.Supplier<Random>) Random::new).get().nextInt(6) + 1",
    "new Random(System.nanoTime()).nextInt(6) + 1",
]
UNFAIR = {
    "G.nextInt(6)": "can show 0, 1, 2, 3, 4 and 5",
    "G.nextInt(7)": "can show 0, 1, 2, 3, 4, 5 and 6",
    "G.nextInt(7) + 1": "can show 1, 2, 3, 4, 5, 6 and 7",
    "G.nextInt(5) + 1": "can show only 1, 2, 3, 4 and 5",
    "(int) (G.nextDouble() * 5) + 1": "can show only 1, 2, 3, 4 and 5",
    "(int) Math.round(G.nextDouble() * 5) + 1": "in 10% of its rolls",
    "G.nextInt(10) % 6 + 1": "in 10% of its rolls",
    "new Random(System.currentTimeMillis()).nextInt(6) + 1": "new seed from the clock",
}


def with_die(machine, game, formula):
    if game == "pig":
        return graded(machine, game, edited(PIG, "random.nextInt(6) + 1", formula.replace("G.", "random.")))
    return graded(
        machine, game, edited(RUN_FOR_IT, "generator.nextInt(6) + 1", formula.replace("G.", "generator."))
    )


@pytest.mark.parametrize("game", ["run-for-it", "pig"])
@pytest.mark.parametrize("formula", FAIR)
def test_every_formula_for_a_fair_die_passes(machine, game, formula):
    assert not_passed(with_die(machine, game, formula)) == {}


@pytest.mark.parametrize(("game", "row"), [("run-for-it", "random_in_loop"), ("pig", "fair_die")])
@pytest.mark.parametrize("formula", UNFAIR)
def test_an_unfair_die_costs_its_own_row_and_says_why(machine, game, row, formula):
    result = with_die(machine, game, formula)
    assert not_passed(result) == {row: "fail"}
    assert UNFAIR[formula] in row_of(result, row).reason


@pytest.mark.parametrize(
    "formula",
    [
        "java.util.random.RandomGenerator.getDefault().nextInt(6) + 1",
        "new java.util.SplittableRandom().nextInt(1, 7)",
        "((java.util.function.IntSupplier) () -> { var faces = java.util.Arrays.asList(1, 2, 3, 4, 5, 6);"
        " java.util.Collections.shuffle(faces); return faces.get(0); }).getAsInt()",
    ],
)
def test_pig_may_take_its_die_from_anywhere(machine, formula):
    assert not_passed(with_die(machine, "pig", formula)) == {}


@pytest.mark.full
def test_one_seed_from_the_clock_is_fair(machine):
    source = edited(RUN_FOR_IT, "new Random()", "new Random(System.currentTimeMillis())")
    assert not_passed(graded(machine, "run-for-it", source)) == {}


@pytest.mark.full
def test_a_constant_seed_also_fixes_who_starts_pig(machine):
    result = graded(machine, "pig", edited(PIG, "new Random()", "new Random(42)"))
    assert not_passed(result) == {"fair_die": "fail", "random_first_player": "fail"}


@pytest.mark.full
def test_a_draw_that_is_thrown_away_is_no_die(machine):
    source = edited(
        RUN_FOR_IT, 'String roll = "";', 'String roll = "";\n        int unused = generator.nextInt(6);'
    )
    assert not_passed(graded(machine, "run-for-it", source)) == {}


@pytest.mark.full
def test_a_fault_in_one_players_own_die_is_found(machine):
    source = edited(
        PIG,
        '            int roll = rollDie();\n            System.out.println("Computer',
        '            int roll = random.nextInt(5) + 1;\n            System.out.println("Computer',
    )
    result = graded(machine, "pig", source)
    assert not_passed(result) == {"fair_die": "fail"}
    assert row_of(result, "fair_die").reason.startswith("The computer's die can show only")


@pytest.mark.parametrize("game", ["run-for-it", "pig"])
def test_chance_that_cannot_be_steered_goes_to_review(machine, game):
    result = with_die(machine, game, "Math.floorMod(java.util.UUID.randomUUID().hashCode(), 6) + 1")
    assert "fail" not in [status for row, status in not_passed(result).items() if row != "roll_in_string"]
    assert row_of(result, "shows_winner").status == "review"
