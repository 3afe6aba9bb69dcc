import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dicegrade.classroom.decisions.file import MOST_BYTES, append, load_decisions, number
from dicegrade.errors import UsageError
from pages.made_up import HOSTILE, decision

BY_HAND = """\
format: 1
decisions:
# Agreed at the meeting.
- student: no
  kind: override
  row: adds
  points: 1,5
  comment: Très bien – nearly
  by: Grace
  at: 2026-03-02
  files: 001234567890
"""
MEANT = decision(
    student="no", row="adds", points=1.5, comment="Très bien – nearly", at="2026-03-02", files="001234567890"
)


def saved(folder, text, encoding="utf-8"):
    (folder / "decisions.yaml").write_bytes(text.encode(encoding))
    return folder


def touched(folder):
    """With a remark added, the file is really read, and not remembered from writing it."""
    with (folder / "decisions.yaml").open("ab") as file:
        file.write(b"# Read again.\n")
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_written_by_hand_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    assert load_decisions(saved(tmp_path, BY_HAND.replace("\n", line_end), encoding)).log == (MEANT,)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text().map(str.strip), st.integers(-9999, 9999))
@example(HOSTILE, 0)
@example("one\n\n  two: #three\x85four\u2028\ufeff\rfive", 1)
def test_whatever_is_written_is_read_back(comment, hundredths):
    written = decision("adjustment", points=hundredths / 100, comment=comment, id="000123", saw=("1e5", "no"))
    with tempfile.TemporaryDirectory() as folder:
        append(Path(folder), [written])
        append(Path(folder), [written])
        assert load_decisions(touched(Path(folder))).log == (written, written)


@pytest.mark.parametrize("indent", ["", "  "])
def test_a_new_decision_keeps_the_remarks_that_a_person_wrote(tmp_path, indent):
    head, entries = BY_HAND.split("decisions:\n")
    text = head + "decisions:\n" + "".join(indent + line for line in entries.splitlines(keepends=True))
    append(saved(tmp_path, text), [decision("acceptance")])
    assert (
        (tmp_path / "decisions.yaml")
        .read_text(encoding="utf-8")
        .startswith(text.replace("format: 1", "format: 2"))
    )
    assert load_decisions(touched(tmp_path)).log == (MEANT, decision("acceptance"))


@pytest.mark.parametrize("text", ["", "# None yet.\n", "format: 1\ndecisions: []\n", "format: 1"])
def test_an_emptied_file_takes_new_decisions(tmp_path, text):
    append(saved(tmp_path, text), [MEANT])
    assert load_decisions(touched(tmp_path)).log == (MEANT,)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1,5", "lots", "line 7: 'points' must be a number"),
        ("1,5", "nan", "line 7: 'points' must be a number"),
        ("points", "pionts", "line 7: there is no field 'pionts'. Did you mean 'points'?"),
        ("override", "overide", "line 5: there is no kind 'overide'. Did you mean 'override'?"),
        ("  files: 001234567890\n", "", "line 4: this decision lacks 'files'"),
        ("  by:", "  points: 2\n  by:", "line 9: 'points' is given twice"),
        ("Très bien", "Note: good", "line 8: this is not YAML"),
        ("format: 1", "format: 3", "line 1: this dicegrade reads formats up to 2"),
        pytest.param("Très bien", "[" * 99 + "]" * 99, "nested far too deeply", id="nested"),
        ("format: 1\n", "", "must start with 'format: 2'"),
    ],
)
def test_a_slip_is_named_with_its_line_and_nothing_is_written_over_it(tmp_path, old, new, message):
    text = BY_HAND.replace(old, new)
    with pytest.raises(UsageError) as refusal:
        append(saved(tmp_path, text), [MEANT])
    assert message in str(refusal.value)
    assert (tmp_path / "decisions.yaml").read_text(encoding="utf-8") == text


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(UsageError, match="8 MB at most"):
        load_decisions(saved(tmp_path, "#" * (MOST_BYTES + 1)))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (" 2 ", 2),
        ("0,5", 0.5),
        (".5", 0.5),
        ("−1", -1),
        ("+3", 3),
        ("1,000", None),
        ("inf", None),
        ("", None),
    ],
)
def test_points_are_read_as_people_type_them(text, points):
    assert number(text) == points
