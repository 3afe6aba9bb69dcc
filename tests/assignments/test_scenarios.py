"""Scenario rows on programs that ask, draw and word things in their own ways."""

import pytest

from dicegrade.rubric.load import load_rubric
from java import edited, graded, main_that, not_passed, row_of, submission
from support import ROOT, run_cli

pytestmark = pytest.mark.sample(1)

RELEASED = ROOT / "tests/assignments/released"  # written by the commands of version 0.1.0
GUESS = (RELEASED / "guess/model/Guess.java").read_text(encoding="utf-8")
FORMULA = "new Random().nextInt(HIGHEST) + 1"
START, WON = "int tries = 0;", "tries);\n"


def guessing(machine, *changes, rubric="guess"):
    work = submission(edited(GUESS, *changes), "Guess.java")
    return graded(machine, load_rubric(RELEASED / rubric), work)


def asks(prompt, reading="keyboard.nextLine();"):
    return f'System.out.print("{prompt} "); {reading}'


@pytest.mark.parametrize("rubric", ["guess", "guess-packed.yaml"])
def test_a_released_rubric_keeps_its_fingerprint_and_passes_over_play_again(machine, rubric):
    result = guessing(machine, WON, WON + asks("Play again?", "keyboard.next();"), rubric=rubric)
    assert (result.score, result.rubric_fingerprint) == (12, "538bb1efdd68")


@pytest.mark.parametrize(
    "changes",
    [
        (START, START + asks("Your name:", 'System.out.println("Hello, " + keyboard.nextLine());')),
        (START, START + asks("Who is there?", 'System.out.println("Hi " + keyboard.next());')),
        (START, START + asks("Wie heisst du?")),
        (START, START + asks("Press Enter to start")),
        (START, START + asks("Ready? (y/n)", 'if (!keyboard.next().equals("y")) return;')),
        ('"Too high.");', '"Too high."); keyboard.nextLine();' + asks("Press Enter to continue")),
        (WON, WON + asks("Play again? 1 = yes, 2 = no", "if (keyboard.nextInt() != 2) main(args);")),
        (WON, WON + asks("Another game?", 'if (!keyboard.next().equals("no")) main(args);')),
    ],
)
def test_a_question_that_the_model_lacks_costs_nothing(machine, changes):
    assert not_passed(guessing(machine, *changes)) == {}


def test_a_fault_is_still_found_behind_a_name_and_play_again(machine):
    result = guessing(
        machine,
        *(START, START + asks("Name?"), "guess < secret", "guess > secret", "TRIES = 7", "TRIES = 6"),
        *('secret + ".");', 'secret + ".");' + asks("Play again?", "keyboard.next();")),
    )
    assert not_passed(result) == dict.fromkeys(("too_low", "too_high", "seven_tries"), "fail")


@pytest.mark.parametrize(
    "question",
    [
        asks("Secret word:", 'while (!keyboard.next().equals("sesame")) System.out.println("No.");'),
        asks("Upper end?", "if (keyboard.nextInt() != 500) return;"),
        asks("Colour of the dice?", 'if (keyboard.nextInt() % 2 == 0) System.out.println("Red");'),
    ],
)
def test_a_run_that_gets_out_of_step_fails_nothing(machine, question):
    lost = not_passed(guessing(machine, START, START + question))
    assert (set(lost.values()), lost["too_low"], lost["wording"]) == ({"review"}, "review", "review")


def test_a_proof_ends_with_the_key_whose_answer_is_wrong(machine):
    result = guessing(machine, '"Too low."', '"Too high."', "I am", "I was", "HIGHEST) + 1", "HIGHEST)")
    proofs = {row: row_of(result, row).proof for row in ("too_low", "wording", "secret")}
    assert [(proof.game.keys, len(proof.game.draws)) for proof in proofs.values()] == [
        (("41",), 1),
        ((), 1),
        ((), 1),
    ]
    assert "Too high." in proofs["too_low"].actual


def test_does_not_show_is_not_judged_on_a_game_that_ends_too_soon(machine):
    result = guessing(machine, '"Too high.");', '"Too high."); return;')
    assert (row_of(result, "keeps_secret").status, row_of(result, "seven_tries").status) == ("review", "fail")


@pytest.mark.full
def test_does_not_show_never_passes_on_a_run_that_stalled(machine):
    stall = 'while (!keyboard.next().equals("sesame")) { }'
    result = guessing(machine, START, START + stall + "System.out.println(secret);")
    assert row_of(result, "keeps_secret").status == "review"


@pytest.mark.parametrize(
    ("formula", "fault"),
    [
        ("new Random().nextInt(1, 101)", ""),
        ("Math.floorMod(new Random().nextInt(), 100) + 1", ""),
        ("(int) Math.ceil(Math.random() * 100)", ""),
        ("100 - (int) (Math.random() * 100)", ""),
        ("(int) (Math.random() * 10000) % 100 + 1", ""),
        ("new Random().nextInt(1000) % 100 + 1", ""),
        ("new Random().nextInt(1000) + 1", "from 1 to 1000."),
        ("new Random().nextInt(101)", "from 0 to 100."),
        ("new Random().nextInt(99) + 1", "from 1 to 99."),
        ("new Random().nextInt(100) + 5", "from 5 to 104."),
        ("(int) (Math.random() * 100)", "from 0 to 99."),
        ("(int) (Math.random() * 101) + 1", "from 1 to 101."),
        ("(int) (Math.random() * 50) + 1", "from 1 to 50."),
        ("new Random().nextInt() % 100 + 1", "from -98 to 100."),
        ("new Random().nextInt(150) % 100 + 1", "not equally likely"),
    ],
)
def test_the_range_is_measured_whatever_the_wording(machine, formula, fault):
    row = row_of(
        guessing(machine, FORMULA, formula, "Correct! Guesses used", "Yes", ' + secret + "."', ""), "secret"
    )
    assert (row.status, fault in row.reason) == ("fail" if fault else "pass", True), row.reason


@pytest.mark.full
def test_a_word_of_praise_chosen_by_chance_is_not_the_secret(machine):
    praise = 'System.out.println(new Random().nextBoolean() ? "Nice" : "Good");'
    assert not_passed(guessing(machine, WON, WON + praise)) == {"wording": "fail"}


def test_chance_that_cannot_be_steered_goes_to_review(machine):
    told = START + "System.out.println(java.util.UUID.randomUUID());"
    assert row_of(guessing(machine, START, told), "too_low").cause == "chance that cannot be steered"


def test_a_range_that_cannot_be_read_is_not_guessed(machine):
    result = guessing(machine, "guess == secret", "false", ' + secret + "."', "")
    assert (row_of(result, "secret").status, row_of(result, "counts_guesses").status) == ("review", "fail")


def assignment(folder, model, rows, random="{from: 1, to: 6}"):
    (folder / "DiceGame.java").write_text(model, encoding="utf-8")
    text = f"format: 1\nid: lab\ntitle: Lab\nmodel: DiceGame.java\nrandom: {random}\nrows:\n"
    text += "".join(
        f"  - {{id: {name}, title: T, points: 1, check: scenario.{row}}}\n" for name, row in rows.items()
    )
    (folder / "rubric.yaml").write_text(text, encoding="utf-8")
    done = run_cli("record", folder)
    assert (done.returncode, "does not pass" in done.stderr) == (0, False), done.stderr
    return load_rubric(folder)


MOVES = ("rock", "paper", "scissors")
THROW = main_that(
    """
    java.util.List<String> moves = java.util.List.of("rock", "paper", "scissors");
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print("Your move: ");
    int mine = moves.indexOf(in.next()), theirs = new java.util.Random().nextInt(3);
    System.out.println("I chose " + moves.get(theirs));
    int lead = (mine - theirs + 3) % 3;
    System.out.println(lead == 0 ? "A draw" : lead == 1 ? "You win" : "You lose");
    """
)


@pytest.fixture(scope="module")
def throws(tmp_path_factory):
    cases = ", ".join(
        f"{{random: {theirs}, keys: {MOVES[mine]}, outcome: {('draw', 'win', 'lose')[(mine - theirs) % 3]}}}"
        for mine in range(3)
        for theirs in range(3)
    )
    outcomes = "{draw: [draw, tie], win: [win, wins], lose: [lose, computer wins]}"
    rows = {
        "fair": "random_range",
        "result": f"shows, with: {{after_key: 1, outcomes: {outcomes}, cases: [{cases}]}}",
    }
    return assignment(tmp_path_factory.mktemp("throws"), THROW, rows, "{from: 0, to: 2}")


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        (('"A draw"', '"Tie!"', '"You lose"', '"Computer wins"'), {}),
        (('"You lose");', '"You lose"); System.out.println("Wins: " + lead % 2);'), {}),
        (("new java.util.Random().nextInt(3)", "(1 + (int) (Math.random() * 3)) % 3"), {}),
        (('"You lose"', '"You did not win"'), {"result": "review"}),
        (("int mine =", 'in.next();\nSystem.out.print("Your move: "); int mine ='), {}),
        (("mine - theirs", "theirs - mine"), {"result": "fail"}),
        (("mine - theirs + 3", "mine - theirs + 4"), {"result": "fail"}),
        (('lead == 0 ? "A draw" : lead == 1 ? "You win" : "You lose"', '"You win"'), {"result": "fail"}),
        (
            ("new java.util.Random().nextInt(3)", "(int) (Math.random() * 2)"),
            {"fair": "fail", "result": "review"},
        ),
        (("moves.indexOf(in.next())", "in.nextInt()"), {"fair": "review", "result": "review"}),
    ],
)
def test_one_row_judges_nine_outcomes_in_free_wording(machine, throws, changes, lost):
    assert not_passed(graded(machine, throws, submission(edited(THROW, *changes)))) == lost


def test_a_review_quotes_the_wording_that_nobody_listed(machine, throws):
    row = row_of(graded(machine, throws, submission(edited(THROW, '"You lose"', '"Bad luck"'))), "result")
    assert row.status == "review"
    assert "Bad luck'. Does that mean the same?" in row.reason


def test_a_table_counts_its_wrong_cases_and_proves_the_first(machine, throws):
    both = edited(
        THROW, '"You lose");', '"You lose"); if (mine * theirs == 1) System.out.println("You lose");'
    )
    row = row_of(graded(machine, throws, submission(both)), "result")
    assert (row.cause, row.proof.keys, row.proof.expected) == (
        "wrong in 1 of 9 cases",
        ("paper",),
        "draw or tie",
    )


IN = "java.util.Scanner keyboard = new java.util.Scanner(System.in);"
ROLL = "int a = die(), b = die();"
SUM = main_that(
    f'{ROLL} System.out.println("Total " + (a + b)); System.out.println(a + b == 7 ? "Lucky" : "Plain");',
    "static int die() { return (int) (Math.random() * 6) + 1; }",
)


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    cases = "[{random: 3 4}, {random: 2 2}, {random: 5 6}]"
    rows = {
        "fair": "random_range",
        "total": f'shows, with: {{from_model: "Total {{}}", cases: {cases}}}',
        "lucky": r"shows, with: {random: 3 4, text: 'luc?ky\b', regex: true}",
    }
    return assignment(tmp_path_factory.mktemp("sums"), SUM, rows)


@pytest.mark.full
@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ((ROLL, IN + asks("Do you need the rules? (y/n)") + "\n" + asks("Press Enter to roll") + ROLL), {}),
        ((ROLL, "die(); die();\n" + ROLL), {}),
        (("* 6) + 1", "* 6)"), {"fair": "fail"}),
        (("(int) (Math.random() * 6) + 1", "(int) Math.round(Math.random() * 5) + 1"), {"fair": "fail"}),
        (("(a + b)", "(a * b)"), {"fair": "review", "total": "fail"}),
    ],
)
def test_dice_are_read_from_their_sum(machine, sums, changes, lost):
    assert not_passed(graded(machine, sums, submission(edited(SUM, *changes)))) == lost


@pytest.mark.full
def test_a_student_never_reads_a_regular_expression(machine, sums):
    row = row_of(graded(machine, sums, submission(edited(SUM, "== 7", "== 8"))), "lucky")
    assert (row.status, row.cause, row.proof.expected) == ("fail", "does not show 'Lucky'", "Lucky")
    assert "?" not in row.reason


@pytest.mark.full
@pytest.mark.parametrize(("test", "lost"), [(">= 80", {}), ("> 80", {"letters": "review"})])
def test_a_printed_grading_scale_passes_no_wrong_letter(machine, test, lost):
    rubric = load_rubric(ROOT / "examples/grade-average")
    scale = 'System.out.println("A from 90, B from 80, C from 70, D from 60, else F");'
    source = edited(rubric.model.read_text(encoding="utf-8"), "// The report", scale, ">= 80", test)
    assert not_passed(graded(machine, rubric, submission(source, "GradeAverage.java"))) == lost


@pytest.mark.full
def test_the_example_without_chance_agrees_with_its_labels_and_its_model(tmp_path):
    run_cli("new", "lab", "--from", "grade-average", cwd=tmp_path)
    assert run_cli("record", "lab", cwd=tmp_path).stdout.startswith("unchanged")
    done = run_cli("verify", "lab", "lab/programs", cwd=tmp_path)
    assert (done.returncode, "No program fails" in done.stdout) == (0, False), done.stdout
