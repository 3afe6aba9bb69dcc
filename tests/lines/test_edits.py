"""Which edits are proposed, and in which order they are graded. Nothing is played here."""

import ast
from pathlib import Path

import pytest

import dicegrade
from dicegrade.languages import JAVA, PYTHON
from dicegrade.languages.java.switchboard import Switchboard
from dicegrade.lines import costs, moves
from dicegrade.lines.doubts import Trial, in_the_light_of, worth_a_grading
from dicegrade.lines.leads import lead_among
from dicegrade.lines.ranking import Ranked
from dicegrade.lines.sieve import Damage
from dicegrade.model.edit import Change, Clues, Edit, changed
from dicegrade.model.submission import SourceFile

IN_PYTHON = """\
FACES = [1, 2, 3, 4, 5, 6]
RULES = "Roll the dice"
def turn(totals, left, dice):
    print(RULES)
    input("Press Enter")
    run = 0
    die = 0
    while run < 20 and die != 1:
        die = roll()
        left[die] -= 1
        run += 5 * die
    if die != 1:
        totals[0] += run
    while "1" in dice and "2" in dice:
        dice = dice[:1]
        print(dice[0], dice[1], dice[2])
    best = min(left[1], left[2])
    show(run + die, max(totals))
    show(best, run + die)
    return max(totals) < 100
def play(best, again):
    again = input("Again?") == "y"
    if again:
        best += 25
    rest = again[:best] + again[best + 1:]
"""
IN_JAVA = """\
class Player { int score; }
class Game {
    Player first = new Player(), second = new Player();
    void play(String dice, java.util.List<Integer> left, int face) {
        int one = 0, two = 0, rate = 5;
        if (face > 1) {
            one += dice.length() * 5;
            show(one, two);
        } else {
            two += dice.length() * 5;
            show(one, two);
        }
        int at = dice.indexOf("" + (face));
        left.remove(Integer.valueOf(face));
        first.score += rate;
        if (face > 1) one = 0;
        Player now = first;
        if (face < dice.length()) System.out.println("Player " + face + " wins");
        now = second;
    }
    void show(int a, int b) {}
}
"""
# What is right, and what stands in its place.
FAULTS = {
    "an item left out": (IN_PYTHON, "4, 5, 6", "4, 6"),
    "an item too many": (IN_PYTHON, "5, 6]", "5, 6, 7]"),
    "an argument left out": (IN_PYTHON, ", dice[2])", ")"),
    "a name that is not printed": (IN_PYTHON, "print(RULES)", "RULES"),
    "a prompt that does not wait": (IN_PYTHON, "input(", "print("),
    "a test that stands elsewhere": (IN_PYTHON, " and die != 1", ""),
    "another step for the variable": (IN_PYTHON, "left[die] -= 1", "left[die] = 0"),
    "a rare operator": (IN_PYTHON, "5 * die", "5 ** die"),
    "a store the wrong way round": (IN_PYTHON, "totals[0] += run", "run += totals[0]"),
    "two faces as one text": (IN_PYTHON, '"1" in dice and "2" in dice', '"12" in dice'),
    "the other end of a slice": (IN_PYTHON, "[:1]", "[1:]"),
    "counting from zero": (IN_PYTHON, "left[1], left[2]", "left[0], left[1]"),
    "a sum that stands elsewhere": (IN_PYTHON, "show(best, run + die)", "show(best, die)"),
    "one item for all": (IN_PYTHON, "max(totals) <", "totals[0] <"),
    "what its twin has": (IN_JAVA, "two += dice.length() * 5", "two += dice.length()"),
    "a step that its twin has": (IN_JAVA, "show(one, two);", ""),
    "a digit taken for a code": (IN_JAVA, '"" + (face)', "face"),
    "a value taken for a place": (IN_JAVA, "Integer.valueOf(face)", "face"),
    "a count for an amount": (IN_JAVA, "score += rate", "score++"),
    "one field for all objects": (IN_JAVA, "int score", "static int score"),
    "a player's number written out": (IN_JAVA, '" + face + "', "1"),
    "a number for a length": (IN_JAVA, "face < dice.length()", "face < 6"),
    "an object that is never taken up": (IN_JAVA, "now = second;", ""),
    "an answer that is never tested": (IN_PYTHON, ' == "y"', ""),
    "another multiple of the rate": (IN_PYTHON, "+= 25", "+= 20"),
    "half of a cut, under a new name": (IN_PYTHON, "again[:best] + ", ""),
    "a guard left out": (IN_JAVA, "if (face > 1) one", "one"),
}


def bare(text):
    return "".join(text.split()).replace("(", "").replace(")", "")


@pytest.mark.parametrize("fault", FAULTS)
def test_the_mend_is_proposed(fault):
    source, right, wrong = FAULTS[fault]
    language = JAVA if source is IN_JAVA else PYTHON
    files = [SourceFile(f"Game{language.suffix}", source.replace(right, wrong, 1))]
    assert files[0].text != source
    edits = language.source(files).edits(Clues(frozenset({5, 100})))
    assert all(map(moves.kind_of, edits))
    assert bare(source) in {bare(changed(files, edit.changes)[0].text) for edit in edits}


def test_the_costs_and_the_code_name_the_same_moves():
    root = Path(dicegrade.__file__).parent
    paths = [
        *root.glob("languages/edits/*.py"),
        *root.glob("languages/*/edits.py"),
        root / "lines/ranking.py",
    ]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert moves.KINDS.keys() <= texts
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "edit"
    )
    made = {call.args[2].value for call in calls if isinstance(call.args[2], ast.Constant)}
    assert made | moves.SUSPECT <= moves.KINDS.keys()


def test_an_edit_is_likelier_for_the_fault_that_it_usually_mends():
    faults = ("pig.random_first_player", "the same side always starts"), ("pig.shows_winner", "no winner")
    tosses, prints = (
        [costs.Costs(costs.Fault(*fault)).of(move, ()) for fault in faults]
        for move in ("a toss for a fixed start", "a print that was due")
    )
    assert tosses[0] < tosses[1]
    assert prints[0] > prints[1]


def test_a_missing_step_is_offered_beside_its_like_and_all_its_places_are_one_family():
    lines = [
        "a = 0",
        "while a < 9:",
        "b = 0",
        "c = 0",
        *(f"print({n})" for n in range(8)),
        "a += b + c",
        "print(a)",
    ]
    files = [SourceFile("game.py", "\n".join("    " * (n > 1) + line for n, line in enumerate(lines)) + "\n")]
    edits = PYTHON.source(files).edits(Clues())
    resets = [edit for edit in edits if edit.changes[0].text.strip("; ") == "a = 0" and 2 < edit.line < 14]
    assert any("beside another reset" in edit.traits for edit in resets)
    assert len({edit.line for edit in resets}) > 2
    assert len({edit.family for edit in resets if edit.family}) == 1


def test_a_lead_names_the_smallest_part_in_which_likely_edits_gather():
    source = JAVA.source([SourceFile("Game.java", IN_JAVA)])
    gathered = lead_among([Ranked(1, edit_at(7)), Ranked(2, edit_at(10)), Ranked(6, edit_at(1))], source)
    assert gathered.line == 7
    assert "only a lead" in gathered.message
    assert "`play`, lines 4 to 20" in gathered.message
    assert lead_among([Ranked(1, edit_at(7)), Ranked(1, edit_at(21))], source) is None


def test_what_a_switch_chooses_by_is_never_switched_itself():
    text = "class G { void f(char key, int n) { switch (key) { case 'R': n++; } } }"
    start = text.index("key)")
    edit = Edit((Change("G.java", start, start + 3, "n"),), 1, range(0), "another variable")
    assert not Switchboard([SourceFile("G.java", text)]).can_hold(edit)


def edit_at(line, move="another variable"):
    return Edit((Change("Game.java", line, line + 1, "x"),), line, range(0), move)


def trial(line, cost, showing="wrong", passed=0, damage=Damage.NONE):
    return Trial(edit_at(line), cost, passed, showing, damage)


def graded(*trials, are_shaky=False):
    return [edit.line for edit in worth_a_grading(trials, are_shaky)]


def test_a_doubted_edit_waits_for_edits_as_far_fetched_as_it():
    trials = trial(1, 0, "unclear"), trial(2, 2, "right", 3), trial(3, 5, "right", 3)
    assert graded(*trials) == [2, 1, 3]
    assert graded(*trials, are_shaky=True) == [1, 2, 3]


def test_an_edit_that_wrecks_the_game_or_fails_the_row_gets_no_second_chance_soon():
    assert graded(trial(1, 0), trial(2, 0, "unclear", damage=Damage.WRECKED), trial(3, 1, "unclear")) == []
    assert graded(
        trial(1, 0), trial(2, 0, "unclear", damage=Damage.WRECKED), trial(3, 0, "unclear"), trial(4, 2)
    ) == [3]


def test_the_likeliest_edits_are_graded_in_the_end_whatever_the_spot_checks_say():
    assert graded(trial(1, 0), trial(2, 0), trial(3, 0), trial(4, 5)) == [1, 2]


def test_second_chances_run_out():
    assert len(graded(*(trial(line, line, "unseen") for line in range(50)))) == 10


def test_a_near_miss_brings_other_edits_of_its_line_forward():
    ranked = [Ranked(4, edit_at(7)), Ranked(5, edit_at(9))]
    assert [one.edit.line for one in in_the_light_of([trial(9, 0, passed=1)], ranked)] == [9, 7]
