"""What the grader stands in the way of never costs a point, and what the student does still can."""

import pytest

from java import PIG, RUN_FOR_IT, edited, graded, not_passed, row_of, rubric_with, submission

pytestmark = pytest.mark.sample(1)

START, END = "        displayRules();", "displayRoll(roll);"
THROWS = ("main(String[] args)", "main(String[] args) throws Exception")
OBSTACLES = {
    'javax.swing.JOptionPane.showMessageDialog(null, "Hi");': "opens a window at DiceGame.java, line",
    'new ProcessBuilder("no-such-figlet", "Pig").start();': "starts another program at DiceGame.java, line",
    'try { Runtime.getRuntime().exec("no-such-say hi"); } catch (Exception e) { e.printStackTrace(); }': "(no-such-say hi)",
    'new java.io.FileReader("rules.txt");': "was not handed in",
    'DiceGame.class.getResourceAsStream("rules.txt").read();': "was not handed in",
    "javax.sound.sampled.AudioSystem.getMixer(null).getLine(new javax.sound.sampled.Line.Info(String.class));": "plays a sound",
    'javax.crypto.KeyGenerator.getInstance("AES").init(new java.security.SecureRandom());': "does not work in the grader",
    "for (int i = 0; i < 40; i++) new Thread(() -> { try { Thread.sleep(9); } catch (Exception e) { } }).start(); Thread.sleep(1);": "limit on threads",
}


def statuses(result):
    return set(not_passed(result).values())


@pytest.mark.parametrize("statement", OBSTACLES)
def test_the_rows_go_to_review_with_the_true_reason(machine, statement):
    result = graded(machine, "run-for-it", edited(RUN_FOR_IT, START, statement + START, *THROWS))
    assert statuses(result) == {"review"}
    assert all(OBSTACLES[statement] in row.reason for row in result.rows if row.status == "review")


def test_rows_read_from_the_source_are_still_judged(machine):
    source = edited(
        RUN_FOR_IT, START, 'new java.io.FileReader("x");', *THROWS, "class DiceGame", "class Lab3"
    )
    assert [
        row for row, status in not_passed(graded(machine, "run-for-it", source)).items() if status == "fail"
    ] == ["naming"]


@pytest.mark.full
def test_a_missing_file_that_the_program_expects_excuses_nothing(machine):
    looks = 'try { new java.io.FileReader("best.txt"); } catch (Exception e) { e.getMessage(); }'
    result = graded(
        machine, "run-for-it", edited(RUN_FOR_IT, START, looks + START, "nextInt(6)", "nextInt(5)")
    )
    assert not_passed(result) == {"random_in_loop": "fail"}


@pytest.mark.full
def test_a_program_that_prints_much_but_not_without_end_goes_to_review(machine):
    chatty = edited(RUN_FOR_IT, END, 'System.out.println(" ".repeat(1000));' + END)
    result = graded(machine, rubric_with("run-for-it", output_kb=16), chatty)
    assert "fail" not in statuses(result)
    assert any("the grader's limit on output" in row.reason for row in result.rows)


def test_dice_from_the_clock_go_to_review(machine):
    source = edited(PIG, "random.nextInt(6) + 1", "(int) (System.nanoTime() / 7 % 6) + 1")
    assert statuses(graded(machine, "pig", source)) == {"review"}


@pytest.mark.parametrize(
    "change",
    [
        (START, "if (args.length == 0) return;" + START),
        (START, "args[0].length();" + START),
        ("main(", "Main("),
    ],
    ids=["ends at once", "crashes at once", "has no main"],
)
def test_a_program_that_never_plays_a_turn_waits_for_a_person(machine, change):
    result = graded(machine, "run-for-it", edited(RUN_FOR_IT, *change))
    assert row_of(result, "shows_dice").status == "review"
    assert "fail" not in statuses(result)


@pytest.mark.full
def test_a_crash_before_the_first_roll_fails_rows_and_still_waits_for_a_person(machine):
    result = graded(machine, "run-for-it", edited(RUN_FOR_IT, "keyboard.nextLine();", "keyboard.nextInt();"))
    assert (row_of(result, "shows_dice").status, row_of(result, "random_in_loop").status) == (
        "fail",
        "review",
    )


@pytest.mark.parametrize("start", ["public Pig()", "public void play()", "public static void start()"])
def test_a_bluej_project_is_started_in_its_one_way(machine, start):
    result = graded(machine, "pig", edited(PIG, "public static void main(String[] args)", start))
    assert (result.score, "as in BlueJ" in result.notices[0]) == (100, True)


@pytest.mark.full
def test_a_bluej_project_with_two_ways_in_goes_to_review(machine):
    source = edited(
        PIG,
        "public static void main(String[] args)",
        "public void quick() { playGame(); }\n    public void play()",
    )
    assert statuses(graded(machine, "pig", source)) == {"review"}


@pytest.mark.full
def test_an_import_of_javafx_matters_only_if_it_is_used(machine):
    unused = edited(
        RUN_FOR_IT, "import java.util.Random;", "import java.util.Random; import javafx.util.Pair;"
    )
    used = graded(
        machine, "run-for-it", submission(edited(unused, START, "Pair<String, String> names;" + START))
    )
    assert graded(machine, "run-for-it", unused).score == 15
    assert (statuses(used), "uses javafx.util" in used.problem) == ({"review"}, True)


@pytest.mark.parametrize(
    "reading",
    [
        "while (System.in.read() != '\\r') { } System.in.read();",
        "System.in.read(); System.in.skip(2);",
        "System.in.read(); System.in.read();",
    ],
)
def test_enter_sends_the_line_end_that_the_program_counts_on(machine, reading):
    source = edited(
        RUN_FOR_IT, "keyboard.nextLine();", f"try {{ {reading} }} catch (java.io.IOException e) {{ return; }}"
    )
    assert not_passed(graded(machine, "run-for-it", source)) == {}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        (
            (START, "try { new java.net.ServerSocket(0).close(); displayRules(); } catch (Exception e) { }"),
            "uses the network",
        ),
        (
            (
                END,
                'System.out.print("\\033[s\\033[1;60HThe dice have been thrown on the table\\033[u");' + END,
            ),
            "fixed place",
        ),
        (("generator.nextInt(6)", "generator.nextInt(3) * 2 + generator.nextInt(2)"), ""),
        (("generator.nextInt(6)", "generator.nextInt(2) * 3 + generator.nextInt(3)"), ""),
    ],
    ids=["caught-refusal", "status-corner", "die-of-two-draws", "die-of-two-other-draws"],
)
def test_an_obstacle_that_raises_no_alarm_fails_no_row(machine, changes, reason):
    result = graded(machine, "run-for-it", edited(RUN_FOR_IT, *changes))
    assert statuses(result) == {"review"}
    assert all(reason in row.reason for row in result.reviews)
