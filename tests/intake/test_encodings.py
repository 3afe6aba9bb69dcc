"""Source in an old code page compiles, or is told that its encoding is the cause."""

import json
import sys

import pytest

from dicegrade.formats.decoding import decode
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


@pytest.mark.full
@pytest.mark.parametrize(
    ("field", "encoding"), [('String note = "得点表";', "cp932"), ("int położenie = 0;", "cp1250")]
)
def test_a_program_compiles_or_the_error_names_the_encoding(tmp_path, field, encoding):
    text = PLAIN.replace("    public static", f"    static {field}\n    public static", 1)
    (tmp_path / "DiceGame.java").write_bytes(text.encode(encoding))
    result = json.loads(run_cli("check", "run-for-it", tmp_path, "--format", "json").stdout)
    assert result["outcome"] == "graded" or "encoding may be the cause" in result["compile_errors"][0]["hint"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "掷骰子 玩家 循环 总分 作者：张伟 检查输入是否合法"),
        ("big5", "擲骰子 遊戲結束"),
        ("cp932", "サイコロ 得点表"),
        ("cp949", "주사위 합계"),
        ("cp1253", "ζάρια παίκτης"),
        ("cp1252", "José ¿Qué? pontuação © ½ Zoë Søren … Þórður Hämäläinen €5 «été» “I’m”"),
    ],
)
def test_one_word_is_enough_in_a_program_or_a_table(encoding, words):
    for word in words.split():
        for text in (f"{PLAIN}// {word}\n", f"Name,Grade\r\nAda Example,3\r\n{word},4\r\n"):
            assert decode(text.encode(encoding)) == text


def test_ordinary_files_are_read_without_loading_the_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        assert decode("// José – dice\n".encode(encoding)) == "// José – dice\n"
