"""Small made-up results, for tests that are about showing and deciding and not about grading."""

from pathlib import Path

from dicegrade.classroom.decisions.log import Decision, Decisions
from dicegrade.model.entry import Entry, GradedClass
from dicegrade.model.findings import Findings, Game, Piece, Proof, SourceNote, failed, passed, undecided
from dicegrade.model.result import score
from dicegrade.model.rubric import Row, Rubric
from dicegrade.model.submission import SourceFile, Submission

RUBRIC = Rubric(
    "sums",
    "Sums",
    (
        Row("adds", "Adds the dice", 6, "a", hint="Add every die."),
        Row("greets", "Greets the player", 4, "b"),
        Row("naming", "Names mean something", -2, "c"),
    ),
    Path("rubric.yaml"),
    "sums",
)
SOURCE = "class Sums {\n    // Adds.\n    int total = 4;\n}\n"
WRONG_SUM = failed(
    "drops a die",
    "The sum leaves out a die.",
    Proof(
        dice=(4, 6),
        keys=("R", ""),
        expected="The total is 10",
        actual="The total is 4",
        notes=(SourceNote("Sums.java", 3, "Only one die is added here."),),
        game=Game(
            (Piece("output", "Roll? "), Piece("key", "R"), Piece("output", "The total is 4\n")),
            ("R",),
            (3, 5),
        ),
    ),
)
NOT_RUN = failed("does not compile", "It does not compile.")
UNCLEAR = undecided("unclear wording", "The wording does not decide this.")
# Markup, a way out of each kind of quoting, a template, terminal controls and a right-to-left override.
HOSTILE = (
    "</pre></textarea></title>\"'><img src=x onerror=alert(1)><script>alert(2)</script>"
    "{{7*7}}\x01\x00\u202eשלום\x07"
)
# A program's bell is dropped, as on a screen, and any other is spelled out.
HOSTILE_AS_SHOWN = HOSTILE.replace("\x01\x00\u202e", r"\x01\x00\u202e").removesuffix("\x07")


def entry(key="ada", *, source=SOURCE, outcome="graded", attention=(), student=None, more=None, **verdicts):
    submission = Submission((SourceFile("Sums.java", source),))
    passes = {} if outcome == "grader_error" else {row.id: passed("Seen working.") for row in RUBRIC.rows}
    findings = Findings(outcome, passes | verdicts, submission.hash, 1, **(more or {}))
    return Entry(key, student or key.title(), None, submission, score(RUBRIC, findings), attention)


def graded_class(*entries):
    return GradedClass("sums", "Sums", entries)


def decision(kind="override", **fields):
    usual = {"student": "ada", "by": "Grace", "at": "2026-03-02T10:00", "files": entry().result.files_hash}
    return Decision(kind=kind, **usual | fields)


def decided(*log):
    return Decisions(Path("nowhere"), log)


def hostile_verdict(status=failed, file="Sums.java"):
    game = Game((Piece("output", HOSTILE), Piece("key", HOSTILE), Piece("remark", HOSTILE)), (), ())
    proof = Proof((), (HOSTILE,), "plain", HOSTILE, (SourceNote(file, 1, HOSTILE),), game)
    return status(HOSTILE, HOSTILE, proof)
