import os
import tempfile
from pathlib import Path
from unittest import mock

from hypothesis import given
from markdown_it import MarkdownIt

from ci import results
from ci.runner import obeyed
from dicegrade.model.findings import Proof, SourceNote, failed, undecided
from dicegrade.model.rubric import Row
from dicegrade.report import github


def annotations(result, level, root=""):
    return [command for command in obeyed(github.render(result, root=root)) if command.name == level]


def place(command):
    return tuple(command.properties.get(name) for name in ("file", "line", "col"))


def published(result, variable, before=""):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "file"
        file.write_text(before, encoding="utf-8")
        with mock.patch.dict(os.environ, {variable: str(file)}, clear=True):
            github.publish(result)
        return file.read_text(encoding="utf-8")


def summary_tokens(result):
    return MarkdownIt().enable("table").parse(published(result, "GITHUB_STEP_SUMMARY"))


def many_failures(count, actual):
    rows = tuple(Row(f"row{n}", f"Row {n}", n, "any") for n in range(1, count + 1))
    verdicts = {
        row.id: failed(row.id, f"Wrong. {actual}", Proof(expected="x", actual=actual)) for row in rows
    }
    return results.result_of(rows=rows, verdicts=verdicts)


def test_failures_are_errors_at_the_students_lines_from_the_top_of_the_repository():
    errors = annotations(results.mixed(), "error", root="labs/2")
    assert [place(error) for error in errors] == [
        (None, None, None),
        ("labs/2/Game.java", "7", None),
        ("labs/2/Die.java", "3", None),
    ]
    assert errors[0].properties["title"] == "The dice are shown (0 / 2)"
    assert "Roll: 5 1 2" in errors[0].message


def test_a_review_is_a_warning_and_the_total_says_that_it_is_open():
    result = results.mixed()
    [warning], [notice] = annotations(result, "warning"), annotations(result, "notice")
    assert "The ending names nobody." in warning.message
    assert "0 earned, 1 for a person to decide" in notice.message
    assert f"dicegrade {result.version}, rubric {result.rubric_fingerprint}, files f11e5" in notice.message


def test_a_compile_error_is_marked_once_and_not_for_each_row_that_it_costs():
    [error] = annotations(results.uncompiled(), "error", root=".")
    assert place(error) == ("Game.java", "4", "14")
    assert error.message == "';' expected\nHint: End it with a semicolon."


def test_missing_source_and_a_fault_of_the_grader_are_each_one_error():
    [missing] = annotations(results.result_of("no_source", problem="There are no files."), "error")
    [fault] = annotations(results.broken_grader(), "error")
    assert (missing.message, fault.message) == ("There are no files.", "The JVM would not start.")
    assert annotations(results.broken_grader(), "warning") == []


def test_a_file_name_keeps_its_commas_colons_and_per_cent_signs():
    proof = Proof(notes=(SourceNote("a,line=9::100%0A.java", 2, "here"),))
    [error] = annotations(results.result_of(verdicts={"naming": failed("c", "Bad.", proof)}), "error")
    assert place(error) == ("a,line=9::100%0A.java", "2", None)


def test_the_ten_errors_that_github_shows_are_the_costliest_and_fit_its_limit():
    errors = annotations(many_failures(15, "long line " * 1_000), "error")
    assert [error.properties["title"] for error in errors] == [f"Row {n} (0 / {n})" for n in range(15, 5, -1)]
    assert max(len(error.message) for error in errors) <= 4096


@results.quickly
@given(results.student_text)
def test_no_text_of_a_student_issues_a_command(text):
    commands = obeyed(github.render(results.with_text_everywhere(text)))
    assert [command.name for command in commands] == ["error"] * 3 + ["warning"] * 2 + ["notice"]
    assert not any("##[" in command.message for command in commands)


def test_the_token_that_switches_commands_on_again_is_new_each_time():
    assert len({github.render(results.mixed()).splitlines()[0] for _ in range(3)}) == 3


@results.quickly
@given(results.student_text)
def test_a_students_text_stays_inside_the_summarys_code_blocks(text):
    def outside_code(tokens):
        return [(token.type, "" if token.type == "fence" else token.content) for token in tokens]

    harmless = summary_tokens(results.with_text_everywhere("x"))
    assert outside_code(summary_tokens(results.with_text_everywhere(text))) == outside_code(harmless)


def test_the_summary_has_the_total_a_line_for_each_row_and_the_proofs():
    tokens = summary_tokens(results.mixed())
    assert tokens[1].content.startswith("Dice: 0 earned, 1 for a person to decide")
    assert sum(token.type == "tr_open" for token in tokens) == 1 + 4
    assert any("List<String>" in token.content for token in tokens if token.type == "fence")


def test_a_huge_summary_is_cut_before_github_would_drop_it():
    summary = published(many_failures(200, "🎲🎲🎲🎲🎲🎲 " * 700), "GITHUB_STEP_SUMMARY")
    assert len(summary.encode()) < 2**20
    assert summary.endswith("The rest is in the step's log.\n\n")


def test_outputs_are_added_to_those_already_there():
    outputs = published(results.mixed(), "GITHUB_OUTPUT", before="earlier=1\n")
    assert outputs == "earlier=1\nscore=0\nmax-score=3.5\npending=1\nat-risk=0\noutcome=graded\n"


def test_the_score_is_empty_when_the_grader_failed():
    assert published(results.broken_grader(), "GITHUB_OUTPUT").startswith("score=\n")


def test_rows_left_open_because_the_program_could_not_be_run_are_one_warning():
    why = "It needs a newer Java."
    verdicts = dict.fromkeys(("rules", "dice"), undecided("cannot be compiled here", why))
    [warning] = annotations(results.result_of("does_not_compile", verdicts=verdicts, problem=why), "warning")
    assert warning.message == why


def test_the_log_says_only_once_that_the_program_does_not_compile():
    assert github.render(results.uncompiled()).count("The program does not compile.") == 1
