"""No submission harms the next, and no fault of the machine becomes a student's zero."""

import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from dicegrade.languages.java.jdk import Jdk
from dicegrade.run.session import MOST_LIMITS_HIT, Session
from java import PIG, RUN_FOR_IT, edited, graded, main_that, row_of, rubric_with, submission
from safety.processes import survivors
from support import PROGRAMS, require, run_cli

START = "        displayRules();"
SPINNER = edited(RUN_FOR_IT, "keyboard.nextLine();", "while (currentPlayer > 0) { }")
OTHER_JDKS = [home for home in os.environ.get("DICEGRADE_TEST_JDKS", "").split(os.pathsep) if home]


@pytest.mark.sample(1)
def test_doctor_proves_each_protection(guarded):
    finished = run_cli("doctor", "--sandbox", guarded.toolchain.sandbox)
    assert (finished.returncode, finished.stdout.count("✓"), finished.stdout.count("✗")) == (0, 13, 0)


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="some trials are Linux's")
def test_doctors_trials_fail_with_no_sandbox():
    assert run_cli("doctor", "--no-sandbox").stdout.count("✗") == 9


def test_a_fake_result_and_fake_markers_earn_nothing(machine):
    fake = r'System.out.println("Total: 15 / 15 {\"score\": 15} \0end exit   clean \1\0 \0ask 0 \1\0");'
    assert graded(machine, "run-for-it", main_that(fake)).score == 0


@pytest.mark.full
def test_reaching_for_the_machine_is_pointed_out(machine):
    reaches = 'static void unused() throws Exception { new java.io.FileReader("x"); new java.net.Socket();\n'
    reaches += '    Class.forName("x"); new ProcessBuilder().start(); }\n    // throws the die'
    result = graded(machine, "pig", edited(PIG, "// throws the die", reaches))
    assert sorted(flag.message.split()[2] for flag in result.flags) == [
        "files",
        "processes",
        "reflection",
        "sockets",
    ]
    assert graded(machine, "pig", PIG).flags == ()


def test_bringing_down_the_jvm_by_reflection_is_the_students_crash(machine):
    halt = 'try { Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0); } catch (Exception e) { }'
    result = graded(machine, "run-for-it", edited(RUN_FOR_IT, "displayRoll(roll);", halt))
    assert (result.outcome, row_of(result, "shows_dice").status) == ("graded", "fail")


@pytest.mark.full
def test_the_compiler_takes_no_options_classes_or_neighbours_from_a_submission(guarded, tmp_path):
    (tmp_path / "Helper.java").write_text("class Helper { }", encoding="utf-8")
    for name in ("-proc:full", "@options", f"-J-javaagent:{tmp_path}.java"):
        assert graded(guarded, "run-for-it", submission(RUN_FOR_IT, name)).score == 15
    for borrowed in ("Helper helper;", "dicegrade.harness.Hooks.random();"):
        source = submission(edited(RUN_FOR_IT, START, borrowed + START), str(tmp_path / "DiceGame.java"))
        assert graded(guarded, "run-for-it", source).outcome == "does_not_compile"


@pytest.mark.full
@pytest.mark.parametrize(
    "bomb",
    [
        'class A { static final String a0 = "xxxxxxxx";'
        + "".join(f"static final String a{n + 1} = a{n} + a{n};" for n in range(34))
        + "}",
        "class A { int a = " + "(" * 50_000 + "1" + ")" * 50_000 + "; }",
        "class A { void a() {" + "try { a(); } finally {" * 26 + "a();" + "}" * 26 + "} }",
        "class A { /*" + "x" * 600_000 + "*/ }",
    ],
    ids=["heap", "stack", "time", "size"],
)
def test_a_source_that_overwhelms_the_compiler_fails_alone(machine, bomb):
    assert graded(machine, rubric_with("run-for-it", compile_seconds=3), bomb).outcome == "does_not_compile"
    assert graded(machine, "run-for-it", RUN_FOR_IT).score == 15


@pytest.mark.full
def test_a_submission_that_hangs_in_every_game_is_played_only_so_often(machine, monkeypatch):
    endings, play = [], Session.play

    def watched(*arguments, **options):
        trace = play(*arguments, **options)
        endings.append(trace.ending.kind)
        return trace

    monkeypatch.setattr(Session, "play", watched)
    result = graded(
        machine, "run-for-it", edited(RUN_FOR_IT, "displayRoll(roll);", "while (currentPlayer > 0) { }")
    )
    assert "the cpu_seconds limit" in row_of(result, "shows_dice").reason
    assert 0 < endings.count("limit") <= MOST_LIMITS_HIT


@pytest.mark.sample(1)
@pytest.mark.parametrize("fault", ["no scratch folder", "java will not start"])
def test_a_fault_of_the_machine_is_a_grader_error(machine, monkeypatch, tmp_path, fault):
    graded(machine, "run-for-it", RUN_FOR_IT)
    if fault == "no scratch folder":
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    else:
        monkeypatch.setattr(Jdk, "tool", lambda jdk, name: str(jdk.home / "bin" / "keytool"))
    result = graded(machine, "run-for-it", RUN_FOR_IT)
    assert (result.outcome, result.score) == ("grader_error", None)


def spinning_grader(tmp_path, sandbox, limits):
    """A running `check`, and the JVM in which its student's program spins."""
    run_cli("new", tmp_path / "a", "--from", "run-for-it")
    with (tmp_path / "a/rubric.yaml").open("a", encoding="utf-8") as rubric:
        rubric.write(f"limits: {limits}\n")
    (tmp_path / "DiceGame.java").write_text(SPINNER, encoding="utf-8")
    command = ["check", tmp_path / "a", tmp_path / "DiceGame.java", "--sandbox", sandbox, "--format", "json"]
    grader = psutil.Popen([sys.executable, "-m", "dicegrade", *map(str, command)], stdout=subprocess.PIPE)
    while True:
        assert grader.poll() is None
        for child in grader.children(recursive=True):
            if (
                child.name() == "java"
                and "Launcher" in " ".join(child.cmdline())
                and child.cpu_times().user > 1
            ):
                return grader, child
        time.sleep(0.05)


@pytest.mark.sample(1)
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_the_grader(guarded, tmp_path, how):
    grader, _ = spinning_grader(tmp_path, guarded.toolchain.sandbox, "{cpu_seconds: 600}")
    assert survivors(grader, how) == []


@pytest.mark.full
@pytest.mark.parametrize("how", ["suspend", "kill"])
def test_a_starved_or_killed_jvm_gives_exit_status_3_and_no_score(guarded, tmp_path, how):
    grader, jvm = spinning_grader(tmp_path, guarded.toolchain.sandbox, "{cpu_seconds: 600, wall_seconds: 12}")
    getattr(jvm, how)()
    result = json.loads(grader.communicate()[0])
    assert (grader.returncode, result["outcome"], result["score"]) == (3, "grader_error", None)


def verdicts(game, program, **environment):
    rows = json.loads(run_cli("check", game, program, "--format", "json", env=environment).stdout)["rows"]
    return [(row["id"], row["status"], row["reason"].partition("Exception")[0]) for row in rows]


@pytest.mark.full
def test_the_grade_is_the_same_under_any_locale():
    program = PROGRAMS / "run-for-it/tidy"
    for locale in ("C", "tr_TR.ISO-8859-9"):
        assert {status for _, status, _ in verdicts("run-for-it", program, LANG=locale, LC_ALL=locale)} == {
            "pass"
        }


@pytest.mark.full
@pytest.mark.parametrize(
    ("game", "name"), [("run-for-it", "crashes-on-last-die"), ("pig", "turn-points-carry-over")]
)
def test_the_grade_is_the_same_on_every_jdk(game, name):
    require(OTHER_JDKS or sys.platform != "linux", "JDKs 17, 21 and 25 in DICEGRADE_TEST_JDKS")
    expected = verdicts(game, PROGRAMS / game / name)
    for home in OTHER_JDKS:
        assert verdicts(game, PROGRAMS / game / name, DICEGRADE_JDK=home) == expected


@pytest.mark.full
def test_source_for_a_newer_java_is_reported_as_that(tmp_path):
    require(OTHER_JDKS or sys.platform != "linux", "JDKs 17, 21 and 25 in DICEGRADE_TEST_JDKS")
    modern = edited(PIG, "return in.next();", "return IO.readln();", "System.out.print", "IO.print")
    (tmp_path / "Pig.java").write_text(modern, encoding="utf-8")
    for home in OTHER_JDKS:
        result = json.loads(
            run_cli("check", "pig", tmp_path, "--format", "json", env={"DICEGRADE_JDK": home}).stdout
        )
        if result["java"].startswith("25"):
            assert result["score"] == 100
        else:
            assert ("needs a newer Java (25)" in result["problem"], result["score"], result["pending"]) == (
                True,
                20,
                80,
            )
