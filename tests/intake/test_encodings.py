"""Source in an old code page compiles, or is told that its encoding is the cause."""

import json

import pytest

from dicegrade.intake.decoding import decode
from intake.layouts import TIDY
from support import run_cli

PLAIN = TIDY.decode().replace("–", "-")


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("Бросаем кубик и считаем очки игрока", "cp1251"),
        ("サイコロをふる", "cp932"),
        ("José’s – “dice”", "cp1252"),
    ],
)
def test_one_comment_tells_the_encoding_of_a_whole_program(comment, encoding):
    text = PLAIN.replace("    public static", f"    // {comment}\n    public static", 1)
    assert text != PLAIN and decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("field", "encoding"), [('String note = "得点表";', "cp932"), ("int położenie = 0;", "cp1250")]
)
def test_a_program_compiles_or_the_error_names_the_encoding(tmp_path, field, encoding):
    text = PLAIN.replace("    public static", f"    static {field}\n    public static", 1)
    (tmp_path / "DiceGame.java").write_bytes(text.encode(encoding))
    result = json.loads(run_cli("check", "run-for-it", tmp_path, "--format", "json").stdout)
    assert result["outcome"] == "graded" or "encoding may be the cause" in result["compile_errors"][0]["hint"]
