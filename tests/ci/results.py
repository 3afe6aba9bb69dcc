"""Results made by hand, so that a report can be tried on any text without a JVM."""

from pathlib import Path

from hypothesis import settings, strategies

from dicegrade.model.findings import CompileError, Findings, Proof, SourceNote, failed, passed, undecided
from dicegrade.model.result import score
from dicegrade.model.rubric import Row, Rubric

ROWS = (
    Row("rules", "The rules are shown", 0.5, "any"),
    Row("dice", "The dice are shown", 2, "any", hint="Print each face."),
    Row("winner", "The winner is named", 1, "any"),
    Row("naming", "Names follow the conventions", -1, "any"),
)

quickly = settings(derandomize=True, max_examples=60, deadline=None, database=None)
_AWKWARD = [
    *("::error::forged", "##[error]forged", "::stop-commands::x", "%0A", "\n", "\r", "\x85", "\u2028"),
    *("\x00", "\x1b[31m", "\ud800", "\uffff", "]]>", "<b>", "&", "```", "````", "|", ",", "score=100"),
]
student_text = strategies.lists(strategies.sampled_from(_AWKWARD) | strategies.text(), min_size=1).map(
    "".join
)


def result_of(outcome="graded", rows=ROWS, verdicts=None, **findings):
    rubric = Rubric("dice", "Dice", rows, Path("dice.yaml"), "dice.yaml")
    examined = outcome in ("graded", "does_not_compile")
    all_passed = {row.id: passed("Seen working.") for row in rows} if examined else {}
    return score(rubric, Findings(outcome, all_passed | (verdicts or {}), "f11e5", 1, **findings))


def mixed():
    """0.5 earned and 1 deducted, so the total stops at 0, with 1 under review."""
    shown = Proof(dice=(5, 1, 2), keys=("R",), expected="Roll: 5 1 2", actual="Roll: List<String>")
    named = Proof(
        notes=(SourceNote("Game.java", 7, "x says nothing"), SourceNote("Die.java", 3, "so does q"))
    )
    return result_of(
        verdicts={
            "dice": failed("dice hidden", "The faces were not shown.", shown),
            "winner": undecided("unclear ending", "The ending names nobody."),
            "naming": failed("weak names", "Two names mean nothing.", named),
        }
    )


def uncompiled():
    text = "Game.java:4: error: ';' expected\n    int x = 1\n             ^"
    unrun = failed("does not compile", "The program does not compile.")
    return result_of(
        "does_not_compile",
        verdicts=dict.fromkeys(("rules", "dice", "winner"), unrun),
        problem="The program does not compile.",
        compile_errors=(CompileError("Game.java", 4, 14, "';' expected", text, "End it with a semicolon."),),
    )


def broken_grader():
    return result_of("grader_error", problem="The JVM would not start.")


def with_text_everywhere(text):
    """`text` in each place that a student's program, source or file names can reach."""
    proof = Proof(keys=(text,), expected=text, actual=text, notes=(SourceNote(text, 1, text),) * 2)
    return result_of(
        verdicts={
            "dice": failed("cause", f"It said {text}", proof, text),
            "winner": undecided("cause", f"It said {text}", proof),
        },
        problem=text,
        notices=(text,),
        compile_errors=(CompileError(text, 1, 1, text, text),),
    )
