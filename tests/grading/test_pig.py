"""One habit or fault at a time, each added to a correct program."""

import re

import pytest

from java import PIG, edited, graded, not_passed, row_of, rubric_with, submission
from support import PROGRAMS

COMPUTER_LOOP = "while (turnScore < COMPUTER_TARGET) {"
COMPUTER_ROLL = (
    '            int roll = rollDie();\n            System.out.println("Computer rolled a " + roll);\n'
)
HELD = "rolling = false;\n            }\n        }"
GAME_LOOP = "while (playerScore < GOAL && computerScore < GOAL) {"
START = "        String answer;\n"
SILENT = re.sub(r"System\.out\.print(ln)?\(.*\);", ";", PIG)
OVERWRITES_IN_SILENCE = edited(SILENT, "computerScore += computerTurn()", "computerScore = computerTurn()")


def grade(machine, *changes, **switches):
    return graded(machine, rubric_with("pig", switches), edited(PIG, *changes))


HABITS = {
    "only running sums": (
        'println("You rolled a " + roll)',
        "println()",
        'println("Computer rolled a " + roll)',
        "println()",
    ),
    "pips": ('a " + roll)', 'a " + "o".repeat(roll))'),
    "a die drawn on a hold too": (
        'if (choice.equalsIgnoreCase("R")) {\n                int roll = rollDie();',
        'int roll = rollDie();\n            if (choice.equalsIgnoreCase("R")) {',
    ),
    "a die drawn before the question": (
        'String choice = ask("Would',
        'int roll = rollDie();\n            String choice = ask("Would',
        "{\n                int roll = rollDie();",
        "{",
    ),
    "a computer that draws one ahead": (
        COMPUTER_LOOP + "\n            int roll = rollDie();",
        "int roll = rollDie();\n        " + COMPUTER_LOOP,
        '            turnScore += roll;\n        }\n\n        System.out.println("Computer scored',
        '            turnScore += roll;\n            roll = rollDie();\n        }\n\n        System.out.println("Computer scored',
    ),
    "a pause before each computer roll": (
        COMPUTER_ROLL,
        '            System.out.println("Press Enter");\n            new Scanner(System.in).nextLine();\n'
        + COMPUTER_ROLL,
    ),
    "other code for the computer's last turns": (
        "computerScore += computerTurn();",
        "computerScore += computerScore <= 80 ? computerTurn() : sprint(computerScore);",
        "    // throws the die",
        '    static int sprint(int total) {\n        int points = 0;\n        while (total + points < GOAL) {\n            int die = random.nextInt(6) + 1;\n            System.out.println("Computer rolled a " + die);\n            if (die == 1) return 0;\n            points += die;\n        }\n        return points;\n    }\n\n    // throws the die',
    ),
    "a question for the target after the rules": (
        "final int GOAL = 100",
        "int GOAL",
        START,
        START
        + '        System.out.println("A 1 scores 0. Players roll or hold.\\nWhat score do you want to play to?");\n        GOAL = in.nextInt();\n',
    ),
    "a menu with a statistics mode": (
        START,
        START
        + '        if (ask("Statistics or play (s or p)").equals("s")) {\n            for (int i = 0; i < 999; i++) rollDie();\n            return;\n        }\n',
    ),
    "a coin from a wide range": ("random.nextInt(2) == 0", "random.nextInt(10) > 6"),
    "a die that throws away some values": (
        "return random.nextInt(6) + 1;",
        "int face;\n        do face = random.nextInt(256) >> 5; while (face == 0 || face == 7);\n        return face;",
    ),
    "a question that is asked only to stop": (
        *("Would you like to (R)oll or (H)old?", "Do you want to stop? (yes/no)"),
        *('equalsIgnoreCase("R")', 'equals("no")', 'equalsIgnoreCase("H")', 'equals("yes")'),
    ),
    "a menu whose first entry leads back to it": (
        START,
        START
        + '        while (ask("Press \'1\' for help, or \'2\' if you know how").equals("1")) ask("Press 2");\n',
    ),
    "a seed that the player types": (
        START,
        START + '        random = new Random(Integer.parseInt(ask("Seed?")));\n',
    ),
    "a coin from a remainder": ("random.nextInt(2) == 0", "(int) (Math.random() * 100) % 2 == 0"),
    "numbered winners": (
        "Congratulations, you won!!!",
        "Player 1 wins!",
        "Sorry, the computer won!!!",
        "Player 2, you win!",
        '"Your turn!"',
        '"Player 1, your turn"',
        '"Computer turn."',
        '"Player 2, your turn"',
    ),
    "only the player's loss": ("Sorry, the computer won!!!", "You lose."),
    "another language": (
        "Congratulations, you won!!!",
        "Pelaaja voitti!",
        "Sorry, the computer won!!!",
        "Tietokone voitti!",
        "You rolled a",
        "Pelaaja heitti",
        "Computer rolled a",
        "Tietokone heitti",
    ),
    "a die drawn before the test for a winner": (
        *("computerScore += computerTurn();", "computerScore += computerTurn(playerScore);"),
        *(GAME_LOOP, "while (computerScore < GOAL && (playerScore < GOAL || !playersTurn)) {"),
        *("int computerTurn()", "int computerTurn(int rival)"),
        *(COMPUTER_ROLL, COMPUTER_ROLL.replace("\n", "\n            if (rival >= GOAL) return 0;\n", 1)),
    ),
    "a target asked for within a range": (
        *("final int GOAL = 100", "int GOAL", START),
        START + '        GOAL = Integer.parseInt(ask("Enter the goal (1-500):"));\n',
    ),
    "every question ends in the same words": (
        *('System.out.print(":")', 'System.out.print("Your answer:")'),
        *("Would you like to (R)oll or (H)old?", "Roll again? (Y/N)"),
        *('equalsIgnoreCase("R")', 'equalsIgnoreCase("y")', 'equalsIgnoreCase("H")', 'equalsIgnoreCase("n")'),
    ),
    "a winner greeted by name": ("Sorry, the computer won!!!", "Congratulations computer, you won!"),
    "the question's words between rounds too": (
        "playersTurn = !playersTurn;",
        """playersTurn = !playersTurn;
            if (playersTurn && playerScore < GOAL && computerScore < GOAL) {
                if (ask("Would you like to (R)oll or (H)old?").equalsIgnoreCase("H")) System.exit(0);
            }""",
    ),
    "a question for quitting": (
        '"Play again (Y/N)?"',
        '"Quit (Y/N)?"',
        'while (answer.equalsIgnoreCase("Y"))',
        'while (answer.equalsIgnoreCase("N"))',
    ),
    "one numbered menu for every question": (
        *('ask("Play again (Y/N)?")', 'ask("1) Play again\\n2) Quit\\nChoice")'),
        *('ask("Would you like to (R)oll or (H)old?")', 'ask("1) Roll\\n2) Hold\\nChoice")'),
        *('Case("Y")', 'Case("1")', 'Case("R")', 'Case("1")', 'Case("H")', 'Case("2")'),
    ),
    "a way out before each turn, asked by recursion": (
        '"Your turn!");',
        '"Your turn!");\n        carryOn((playerScore + computerScore) / 15);',
        "    // throws the die",
        """    static void carryOn(int depth) {
        if (depth > 0) carryOn(depth - 1);
        else if (!ask("Enter 'go' to start your turn").equals("go")) System.exit(0);
    }

    // throws the die""",
    ),
    "a coin before each turn, of which only the first counts": (
        *("boolean playersTurn = random.nextInt(2) == 0;", "boolean playersTurn = true, begun = false;"),
        GAME_LOOP,
        GAME_LOOP
        + "\n            boolean heads = random.nextInt(2) == 0;"
        + "\n            playersTurn = begun ? playersTurn : heads;\n            begun = true;",
    ),
    "a coin from the remainder of a wide range": ("random.nextInt(2) == 0", "random.nextInt(600) % 2 == 0"),
    "a die behind a proxy": (
        "return random.nextInt(6) + 1;",
        """return ((java.util.function.IntSupplier) java.lang.reflect.Proxy.newProxyInstance(
            Pig.class.getClassLoader(),
            new Class<?>[] {java.util.function.IntSupplier.class},
            (proxy, method, values) -> random.nextInt(6) + 1)).getAsInt();""",
    ),
    "a long opening before each game": (
        "            playGame();",
        """            for (String thing : "name,town,pet,colour,motto".split(",")) ask("Your " + thing + "?");
            playGame();""",
    ),
    "pips above a question that names no key": (
        *('a " + roll)', 'a\\n|" + " o".repeat(roll) + " |")'),
        *(START, START + '        System.out.println("Type k to roll, or s to hold.");\n'),
        *("Would you like to (R)oll or (H)old?", "Well?"),
        *('Case("R")', 'Case("k")', 'Case("H")', 'Case("s")'),
    ),
}
COMPUTER_KNOWS_ITS_TOTAL = (
    "+= computerTurn()",
    "+= computerTurn(computerScore)",
    "computerTurn()",
    "computerTurn(int total)",
)
FAULTS = {
    "the computer stops short just before it has won": (
        (
            *COMPUTER_KNOWS_ITS_TOTAL,
            COMPUTER_LOOP,
            "while (turnScore < 20 && (turnScore < 1 || total + turnScore < 97)) {",
        ),
        {"computer_holds_at_20"},
    ),
    "the turn never passes": (("playersTurn = !playersTurn;", ""), {"alternates_turns"}),
    "both totals are overwritten": (
        (
            "playerScore += playerTurn(playerScore, computerScore);",
            "int won = playerTurn(playerScore, computerScore);\n                if (won > 0) playerScore = won;",
            "computerScore += computerTurn();",
            "int won = computerTurn();\n                if (won > 0) computerScore = won;",
        ),
        {"hold_banks_turn"},
    ),
    "the keys are swapped, in either case": (
        (
            *("Would you like to (R)oll or (H)old?", "(T)irar o (P)lantarse?"),
            *('Case("R")', 'Case("P")', 'Case("H")', 'Case("T")'),
        ),
        {"roll_or_hold"},
    ),
    "it ends at 99, and spins after the result": (
        (
            "GOAL = 100",
            "GOAL = 99",
            "            playGame();",
            "            playGame();\n            while (in != null) { }",
        ),
        {"ends_at_100", "play_again"},
    ),
    "it ends at 50, and no starts a game too": (
        ("GOAL = 100", "GOAL = 50", 'answer.equalsIgnoreCase("Y")', "answer != null"),
        {"ends_at_100", "play_again"},
    ),
    "the computer uses one draw for a turn, and shows its points each time": (
        (
            COMPUTER_LOOP + "\n            int roll = rollDie();",
            "int roll = rollDie();\n        " + COMPUTER_LOOP,
            "            turnScore += roll;\n        }",
            '            turnScore += roll;\n            System.out.println("It has " + turnScore);\n        }',
        ),
        {"fair_die"},
    ),
    "a 1 at 99 wins": (
        (
            '"You rolled a " + roll);',
            '"You rolled a " + roll);\n                if (playerScore + turnScore + roll >= GOAL) return turnScore + roll;',
        ),
        {"one_scores_zero"},
    ),
    "the last roll counts twice, and the player needs 101": (
        (
            *("boolean rolling = true;", "boolean rolling = true;\n        int last = 0;"),
            *("turnScore += roll;\n                }", "turnScore += last = roll;\n                }"),
            *('Case("H")) {', 'Case("H")) {\n                turnScore += last;'),
            *("playerScore < GOAL &&", "playerScore <= GOAL &&", "playerScore >= GOAL", "playerScore > GOAL"),
        ),
        {"hold_banks_turn", "ends_at_100"},
    ),
    "the computer never holds": ((COMPUTER_LOOP, "while (turnScore >= 0) {"), {"computer_holds_at_20"}),
    "a yes starts endless draws and no game": (
        (
            'ask("Play again (Y/N)?");',
            'ask("Play again (Y/N)?");\n            while (answer.equalsIgnoreCase("Y")) rollDie();',
        ),
        {"play_again"},
    ),
    "a 1 at 19 is banked": (
        (
            "if (roll == 1) {\n                turnScore = 0;\n                break;",
            "if (roll == 1 && turnScore != 19) {\n                turnScore = 0;\n                break;",
        ),
        {"one_scores_zero"},
    ),
    "the computer's 1 is worth a point": (
        ("turnScore = 0;\n                break;", "turnScore = 1;\n                break;"),
        {"one_scores_zero"},
    ),
    "the player's 1 is worth a point": (
        ("turnScore = 0;\n                    rolling", "turnScore = 1;\n                    rolling"),
        {"one_scores_zero"},
    ),
    "a 1 does not end the turn": (
        ("turnScore = 0;\n                    rolling = false;", "turnScore = 0;"),
        {"one_scores_zero"},
    ),
    "the computer rolls on after a 1": (
        ("turnScore = 0;\n                break;", "turnScore = 0;\n                continue;"),
        {"one_scores_zero"},
    ),
    "the computer's total is overwritten": (
        ("computerScore += computerTurn()", "computerScore = computerTurn()"),
        {"hold_banks_turn", "one_scores_zero"},
    ),
    "it waits for both to reach 100": (
        ("playerScore < GOAL && computerScore", "playerScore < GOAL || computerScore"),
        {"ends_at_100"},
    ),
    "it ends at 99": (
        (GAME_LOOP, GAME_LOOP.replace("GOAL", "99"), "playerScore >= GOAL", "playerScore >= 99"),
        {"ends_at_100"},
    ),
    "the computer rolls four times": (
        (COMPUTER_LOOP, "for (int i = 0; i < 4; i++) {"),
        {"computer_holds_at_20"},
    ),
    "the computer tosses a coin": (
        (COMPUTER_LOOP, "while (turnScore == 0 || random.nextBoolean()) {"),
        {"computer_holds_at_20"},
    ),
    "the computer never holds in time": (
        ("COMPUTER_TARGET = 20", "COMPUTER_TARGET = 25"),
        {"computer_holds_at_20"},
    ),
    "the computer may hold before it rolls": (
        (COMPUTER_LOOP, "while (random.nextBoolean()) {"),
        {"computer_holds_at_20"},
    ),
    "the computer never banks, and the die counts its rolls": (
        (
            *("computerScore += computerTurn()", "computerTurn()"),
            *("return random.nextInt(6) + 1;", "rolls++;\n        return random.nextInt(6) + 1;"),
            *("    static Random random", "    static int rolls;\n    static Random random"),
        ),
        {"hold_banks_turn"},
    ),
    "a round is finished, and a tie names nobody": (
        (
            *(GAME_LOOP, "for (int n = 0; n % 2 == 1 || playerScore < GOAL && computerScore < GOAL; n++) {"),
            *("if (playerScore >= GOAL) {", "if (playerScore > computerScore) {"),
            *(
                'else {\n            System.out.println("Sorry',
                'else if (playerScore < computerScore) {\n            System.out.println("Sorry',
            ),
        ),
        {"ends_at_100", "shows_winner"},
    ),
    "one die for the whole turn": (
        (
            "boolean rolling = true;",
            "boolean rolling = true;\n        int roll = rollDie();",
            "{\n                int roll = rollDie();",
            "{",
        ),
        {"fair_die"},
    ),
    "the player's 1 wipes the computer's total, whose win is not told": (
        (
            "playerScore += playerTurn(playerScore, computerScore);",
            "playerScore += playerTurn(playerScore, computerScore);\n                if (wiped) computerScore = 0;",
            *("    static Random random", "    static boolean wiped;\n    static Random random"),
            *("boolean rolling = true;", "boolean rolling = true;\n        wiped = false;"),
            *(
                "turnScore = 0;\n                    rolling",
                "turnScore = 0;\n                    wiped = true;\n                    rolling",
            ),
            *('System.out.println("Sorry, the computer won!!!");', ""),
        ),
        {"one_scores_zero", "shows_winner"},
    ),
    "the computer tosses a coin before each roll, and its win is not told": (
        (
            COMPUTER_LOOP,
            "while (random.nextBoolean()) {",
            'System.out.println("Sorry, the computer won!!!");',
            "",
        ),
        {"computer_holds_at_20", "shows_winner"},
    ),
    "the computer inherits the player's points, and may hold them unrolled": (
        (
            *("playerScore += playerTurn(", "playerScore += left = playerTurn("),
            *("    static Random random", "    static int left;\n    static Random random"),
            *(
                'int turnScore = 0;\n\n        System.out.println("Computer turn',
                'int turnScore = left;\n        left = 0;\n        System.out.println("Computer turn',
            ),
            *("int computerScore = 0;", "int computerScore = left = 0;"),
        ),
        {"hold_banks_turn"},
    ),
    "a roll with 100 in hand hangs": (
        (
            'if (choice.equalsIgnoreCase("R")) {',
            'if (choice.equalsIgnoreCase("R")) {\n                while (turnScore >= GOAL) { }',
        ),
        {"roll_or_hold"},
    ),
    "nobody is named": (
        ("Congratulations, you won!!!", "Game over", "Sorry, the computer won!!!", "Game over"),
        {"shows_winner"},
    ),
    "the computer's win is not told": (
        ('System.out.println("Sorry, the computer won!!!");', ""),
        {"shows_winner"},
    ),
    "it spins after the result": (
        ("            answer = ask(", "            while (GOAL > in.radix()) { }\n            answer = ask("),
        {"play_again"},
    ),
    "a second game starts unasked": (('ask("Play again (Y/N)?")', '"Y"'), {"play_again"}),
    "yes and no are reversed": (
        ('while (answer.equalsIgnoreCase("Y"))', 'while (answer.equalsIgnoreCase("N"))'),
        {"play_again"},
    ),
    "the keys are swapped": (
        (
            'choice.equalsIgnoreCase("R")',
            'choice.equalsIgnoreCase("h")',
            'choice.equalsIgnoreCase("H")',
            'choice.equalsIgnoreCase("r")',
        ),
        {"roll_or_hold"},
    ),
}


@pytest.mark.sample(1)
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_correct_programs_costs_nothing(machine, habit):
    assert not_passed(grade(machine, *HABITS[habit])) == {}


@pytest.mark.sample(3)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_the_rows_that_it_makes_false(machine, fault):
    changes, rows = FAULTS[fault]
    assert not_passed(grade(machine, *changes)) == dict.fromkeys(rows, "fail")


@pytest.mark.full
def test_a_computer_that_is_never_seen_at_its_threshold_does_not_pass(machine):
    result = grade(
        machine, "COMPUTER_TARGET = 20", "COMPUTER_TARGET = 15", "computerScore < GOAL", "computerScore < 15"
    )
    assert not_passed(result) == {"computer_holds_at_20": "review", "ends_at_100": "fail"}


@pytest.mark.full
def test_a_die_that_is_always_1_fails_though_no_question_is_ever_reached(machine):
    first_roll = """"Your turn!");
        turnScore = rollDie();
        System.out.println("You rolled a " + turnScore);
        if (turnScore == 1) return 0;"""
    result = grade(
        machine, '"Your turn!");', first_roll, "random.nextInt(6) + 1", "(int) Math.random() * 6 + 1"
    )
    assert not_passed(result) == {"fair_die": "fail"}
    assert "judged on a copy" in " ".join(result.notices)


@pytest.mark.full
def test_a_total_that_passes_the_target_within_a_turn_is_not_yet_a_win(machine):
    three_rolls = """for (int rolls = 0; rolls < 3; rolls++) {
                    int face = rollDie();
                    System.out.println("Computer rolled a " + face);
                    computerScore += face;
                }"""
    result = grade(machine, "computerScore += computerTurn();", three_rolls)
    assert row_of(result, "ends_at_100").status == "pass"


@pytest.mark.full
def test_a_result_in_block_letters_is_left_to_a_person(machine):
    won, lost = "#   #\\n# # #\\n## ##", "#\\n#  #\\n####"
    result = grade(machine, "Congratulations, you won!!!", won, "Sorry, the computer won!!!", lost)
    assert not_passed(result) == {"shows_winner": "review"}


@pytest.mark.full
def test_an_ending_that_hails_both_sides_does_not_pass(machine):
    both = 'if (computerScore >= GOAL) System.out.println("The computer won!");\n        if (true) {'
    assert set(not_passed(grade(machine, "if (playerScore >= GOAL) {", both))) == {"shows_winner"}


@pytest.mark.full
def test_a_first_move_that_can_pass_the_die_is_no_toss(machine):
    result = grade(
        machine,
        *("random.nextInt(2) == 0", "false"),
        *(COMPUTER_LOOP, "while (random.nextInt(5) != 4) {"),
    )
    assert row_of(result, "random_first_player").status != "pass"


@pytest.mark.full
def test_a_program_that_prints_nothing_is_judged_by_its_structure(machine):
    assert not_passed(graded(machine, "pig", SILENT)) == {"shows_winner": "fail"}
    faulty = edited(SILENT, "COMPUTER_TARGET = 20", "COMPUTER_TARGET = 15", "< GOAL &&", "<= GOAL &&")
    assert set(not_passed(graded(machine, "pig", faulty))) == {
        "shows_winner",
        "computer_holds_at_20",
        "ends_at_100",
    }


@pytest.mark.full
def test_totals_that_are_never_shown_are_read_from_the_variables(machine):
    result = graded(machine, "pig", OVERWRITES_IN_SILENCE)
    assert not_passed(result) == dict.fromkeys(["one_scores_zero", "hold_banks_turn", "shows_winner"], "fail")


def test_what_the_evidence_does_not_decide_goes_to_review(machine, monkeypatch):
    monkeypatch.setenv("DICEGRADE_NO_VARIABLES", "1")
    result = graded(machine, "pig", OVERWRITES_IN_SILENCE)
    assert row_of(result, "hold_banks_turn").status == row_of(result, "ends_at_100").status == "review"
    assert row_of(result, "hold_banks_turn").proof.game
    assert "for a person to decide" in result.total_in_words


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("program", "lost"),
    [
        (PIG, []),
        (SILENT, ["shows_winner"]),
        (edited(PIG, *FAULTS["the player's 1 is worth a point"][0]), ["one_scores_zero"]),
        (edited(PIG, *FAULTS["it ends at 99"][0]), ["ends_at_100"]),
    ],
    ids=["correct", "silent", "a 1 is worth a point", "ends at 99"],
)
def test_the_screen_is_enough_where_variables_cannot_be_read(machine, monkeypatch, program, lost):
    monkeypatch.setenv("DICEGRADE_NO_VARIABLES", "1")
    assert not_passed(graded(machine, "pig", program)) == dict.fromkeys(lost, "fail")


@pytest.mark.full
def test_an_ending_that_names_its_winner_only_by_the_score_is_not_failed(machine):
    changes = (
        "Congratulations, you won!!!",
        "You got to 100 points",
        "Sorry, the computer won!!!",
        "100 points for me",
    )
    assert not_passed(grade(machine, *changes)) == {"shows_winner": "review"}


@pytest.mark.full
def test_points_that_are_never_banked_show_beside_the_other_sides_total(machine):
    lost = not_passed(grade(machine, "playerScore += playerTurn", "playerTurn"))
    assert [row for row, status in lost.items() if status == "fail"] == ["hold_banks_turn"]


def test_a_failure_is_told_in_the_games_terms(machine):
    row = row_of(
        grade(machine, "turnScore < COMPUTER_TARGET", "turnScore <= COMPUTER_TARGET"), "computer_holds_at_20"
    )
    assert (
        row.reason
        == "The computer rolled 6, 6, 6 and 2, which makes 20. It should hold at 20 or more, and it rolled again."
    )


@pytest.mark.full
def test_keys_compared_by_identity_fail_with_a_hint(machine):
    row = row_of(
        grade(
            machine,
            'choice.equalsIgnoreCase("R")',
            'choice == "R"',
            'choice.equalsIgnoreCase("H")',
            'choice == "H"',
        ),
        "roll_or_hold",
    )
    assert (row.status, "equals" in row.hint) == ("fail", True)


@pytest.mark.full
def test_a_leftover_line_end_gets_its_own_hint(machine):
    assert (
        "end of its line"
        in row_of(grade(machine, 'ask("Play again (Y/N)?")', "in.nextLine()"), "play_again").hint
    )


def test_a_program_that_opens_a_window_goes_to_review(machine):
    result = grade(machine, "return in.next();", "return javax.swing.JOptionPane.showInputDialog(question);")
    assert set(not_passed(result).values()) == {"review"}
    assert (result.score, result.pending) == (20, 80)


@pytest.mark.full
def test_one_line_may_roll_for_both_sides_though_a_1_ends_no_turn(machine):
    shared = PROGRAMS / "pig-other-styles/one-method-first-turn-apart/GameOfPig.java"
    result = graded(
        machine, "pig", edited(shared.read_text(encoding="utf-8"), "roll == 1 ||", "roll == 1 &&")
    )
    assert not_passed(result) == {"one_scores_zero": "fail"}


@pytest.mark.full
def test_a_question_that_mentions_points_is_not_answered_with_the_target(machine):
    changes = ("Would you like to (R)oll or (H)old?", "No points are safe yet. Do you roll or hold?")
    result = grade(machine, *changes, 'choice.equalsIgnoreCase("R")', '!choice.equalsIgnoreCase("H")')
    assert not not_passed(result)
    assert "100" not in row_of(result, "roll_or_hold").reason


def asking(question, roll, hold):
    return (
        *("Would you like to (R)oll or (H)old?", question),
        *('choice.equalsIgnoreCase("R")', roll),
        *('choice.equalsIgnoreCase("H")', hold),
    )


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("question", "roll", "hold", "obeyed"),
    [
        ("Enter 1 to roll or 2 to hold.", "2", "1", False),
        ("Enter 1 to hold or 2 to roll.", "2", "1", True),
        ("Hold: 1, Roll: 2", "2", "1", True),
        ("Roll again? (y/n)", "n", "y", False),
        ("Keep going? (y/n)", "n", "y", False),
        ("Do you want to hold? (y/n)", "n", "y", True),
        ("That was a good roll. Had enough? (y/n)", "n", "y", True),
    ],
)
def test_each_key_must_do_what_the_question_says(machine, question, roll, hold, obeyed):
    result = grade(machine, *asking(question, f'choice.equals("{roll}")', f'choice.equals("{hold}")'))
    assert not_passed(result) == ({} if obeyed else {"roll_or_hold": "fail"})


@pytest.mark.full
@pytest.mark.parametrize(
    ("offer", "again", "stop"),
    [("(P)lay again or (Q)uit?", "P", "Q"), ("Enter 1 for a new game or 2 to quit:", "1", "2")],
)
def test_the_key_offered_for_quitting_must_not_start_a_game(machine, offer, again, stop):
    for key, lost in ((again, {}), (stop, {"play_again": "fail"})):
        changes = ("Play again (Y/N)?", offer, 'IgnoreCase("Y")', f'IgnoreCase("{key}")')
        assert not_passed(grade(machine, *changes)) == lost


@pytest.mark.full
def test_a_menu_whose_hold_only_rolls_is_not_taken_for_two_people(machine):
    result = grade(machine, *asking("Enter 1 to roll or 2 to hold.", "true", 'choice.equals("2")'))
    assert [row for row, status in not_passed(result).items() if status == "fail"] == ["roll_or_hold"]


@pytest.mark.full
def test_a_computer_that_stops_at_100_but_needs_101_costs_only_the_ending(machine):
    stops = "while (turnScore < COMPUTER_TARGET && total + turnScore < GOAL) {"
    changes = (
        "+= computerTurn()",
        "+= computerTurn(computerScore)",
        "computerTurn()",
        "computerTurn(int total)",
    )
    result = grade(machine, *changes, COMPUTER_LOOP, stops, "computerScore < GOAL", "computerScore <= GOAL")
    assert not_passed(result) == {"ends_at_100": "fail"}


@pytest.mark.full
def test_of_several_mains_the_game_is_chosen_and_named(machine):
    tester = "class DieTester { public static void main(String[] a) { System.out.println(Pig.rollDie()); } }"
    result = graded(machine, "pig", submission(PIG, "Pig.java", DieTester=tester))
    assert result.score == 100
    assert "started from Pig." in result.notices[0]


@pytest.mark.full
def test_other_wording_is_information_until_the_switch_is_on(machine):
    reworded = ("You rolled a", "You got a")
    result = grade(machine, *reworded)
    assert (result.score, "You got a 5" in result.comparison.actual) == (100, True)
    assert not_passed(grade(machine, *reworded, exact_wording=True)) == {"roll_or_hold": "fail"}
    exact = grade(machine, exact_wording=True)
    assert (exact.score, exact.comparison) == (100, None)


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("switch", "changes", "row"),
    [
        (
            "accept_win_before_holding",
            ("while (rolling) {", "while (rolling && playerScore + turnScore < GOAL) {"),
            "ends_at_100",
        ),
        (
            "accept_computer_stopping_to_win",
            (
                "+= computerTurn()",
                "+= computerTurn(computerScore)",
                "int computerTurn()",
                "int computerTurn(int total)",
                COMPUTER_LOOP,
                "while (turnScore < COMPUTER_TARGET && total + turnScore < GOAL) {",
            ),
            "computer_holds_at_20",
        ),
        ("typed_author_line_fails", ("// Sam Sample", "/** @author Sam Sample */"), "no_ide_comments"),
    ],
)
def test_each_switch_changes_its_ruling(machine, switch, changes, row):
    strict = switch == "typed_author_line_fails"
    assert not_passed(grade(machine, *changes, **{switch: not strict})) == {}
    assert not_passed(grade(machine, *changes, **{switch: strict})) == {row: "fail"}


@pytest.mark.full
def test_rolls_drawn_in_a_batch_go_to_review_and_are_never_guessed_at(machine):
    batch = "static int[] cup = new int[5];\n    static int used = 5;\n\n    public static int rollDie() {\n"
    batch += (
        "        if (used == 5) for (used = 5; used > 0; used--) cup[used - 1] = random.nextInt(6) + 1;\n"
    )
    result = grade(
        machine,
        "public static int rollDie() {\n",
        batch,
        "return random.nextInt(6) + 1;",
        "return cup[used++];",
        "boolean rolling = true;",
        "boolean rolling = true;\n        used = 5;\n        rollDie();",
    )
    assert set(not_passed(result).values()) == {"review"}
