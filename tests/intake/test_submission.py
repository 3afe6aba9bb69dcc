import io
import os
import stat
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.errors import UsageError
from dicegrade.intake.files import MB, held
from dicegrade.intake.submission import MOST_FILES, read_files, read_submission
from dicegrade.model.submission import SourceFile
from intake.layouts import TIDY, program, write, zipped

TEXT = TIDY.decode()
OTHER = program("no-rules")
HELPER = b"public class Die { int face; }\n"


def read(files):
    return read_files(held(name, data) for name, data in files.items()).submission


def names(submission):
    return [file.name for file in submission.files]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_source_reads_the_same_however_it_was_saved(encoding, line_end):
    saved = TEXT.replace("\n", line_end).encode(encoding)
    assert read({"DiceGame.java": saved}).files == (SourceFile("DiceGame.java", TEXT),)


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("// Бросаем шесть кубиков и считаем очки каждого игрока", "cp1251"),
        ("// サイコロを六個ふって、それぞれの得点を表示する", "cp932"),
        ("// 掷六个骰子，然后计算每个玩家的分数并显示结果", "gb18030"),
        ("// Größe der Würfel – “José”", "cp1252"),
    ],
)
def test_comments_in_a_local_code_page_are_read(comment, encoding):
    text = f"{comment}\nclass A {{}}\n"
    assert read({"A.java": text.encode(encoding)}).files[0].text == text


def test_one_windows_byte_does_not_spoil_a_utf8_file():
    assert read({"A.java": b"// Jos\xe9\n" + TIDY}).files[0].text == "// José\n" + TEXT


@pytest.mark.parametrize(
    ("sent", "graded"),
    [
        ("DiceGame (1).java", "DiceGame (1).java"),
        ("dicegame.java", "dicegame.java"),
        ("DiceGame-1.java", "DiceGame-1.java"),
        ("DiceGame.java.txt", "DiceGame.java"),
        ("DiceGame.java-1.txt", "DiceGame.java"),
        ("DiceGame.java.java", "DiceGame.java"),
        ("DiceGame.JAVA", "DiceGame.java"),
        ("lab 3.txt", "DiceGame.java"),
    ],
)
def test_a_file_keeps_its_name_but_for_the_ending(sent, graded):
    submission = read({sent: TIDY})
    assert names(submission) == [graded]
    assert bool(submission.notices) == (sent != graded)


@pytest.mark.parametrize("form", ["project", "project.zip"])
def test_a_whole_project_gives_only_its_program(tmp_path, form):
    project = {
        "Lab/src/DiceGame.java": TIDY,
        "Lab/src/target/Die.java": b"package target;\n" + HELPER,
        "Lab/src/module-info.java": b"module lab {}",
        "Lab/test/GameTest.java": b"import org.junit.Test;\nclass GameTest {}",
        "Lab/build/generated/Made.java": b"class Made {}",
        "Lab/build/classes/DiceGame.class": b"\xca\xfe\xba\xbe",
        "Lab/.history/DiceGame_2026.java": OTHER,
        "__MACOSX/Lab/src/._DiceGame.java": b"\0\5\26\7",
    }
    submission = read_submission(write(tmp_path / form, project))
    assert names(submission) == ["Lab/src/DiceGame.java", "Lab/src/target/Die.java"]
    assert submission.notices == ("Unit tests are not graded: Lab/test/GameTest.java.",)


def test_source_that_lies_only_in_a_build_folder_is_graded():
    assert names(read({"bin/DiceGame.java": TIDY})) == ["bin/DiceGame.java"]


@pytest.mark.parametrize(
    ("chosen", "passed_over"),
    [
        ("DiceGame.java", "DiceGame (1).java"),
        ("Lab/src/DiceGame.java", "backup/DiceGame.java"),
        ("DiceGame (2).java", "DiceGame (1).java"),
        ("v10/DiceGame.java", "v9/DiceGame.java"),
    ],
)
def test_of_two_copies_one_is_graded_and_a_notice_says_which(chosen, passed_over):
    reading = read_files([held(passed_over, OTHER), held(chosen, TIDY)])
    assert reading.submission.files == (SourceFile(chosen, TEXT),)
    notice = f"There are 2 different copies of DiceGame. {chosen} was graded, and not {passed_over}."
    assert reading.submission.notices == reading.doubts == (notice,)


def test_identical_copies_do_not_trouble_the_instructor():
    reading = read_files([held("DiceGame.java", TIDY), held("all.zip", zipped({"DiceGame.java": TIDY}))])
    assert (names(reading.submission), reading.doubts) == (["DiceGame.java"], ())


def test_helper_classes_come_from_beside_the_chosen_program():
    files = {
        "Die.java": HELPER,
        "old/DiceGame.java": OTHER,
        "new/DiceGame.java": TIDY,
        "new/Die.java": HELPER,
    }
    assert names(read(files)) == ["new/DiceGame.java", "new/Die.java"]


def test_a_copy_that_differs_by_its_package_line_is_a_copy():
    assert names(read({"DiceGame.java": TIDY, "lab/DiceGame.java": b"package lab;\n" + TIDY})) == [
        "DiceGame.java"
    ]


def test_a_zip_in_a_zip_is_opened():
    assert read({"a.zip": zipped({"b.zip": zipped({"DiceGame.java": TIDY})})}).files[0].text == TEXT


def test_a_gzipped_tar_is_opened():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        member = tarfile.TarInfo("./lab/DiceGame.java")
        member.size = len(TIDY)
        archive.addfile(member, io.BytesIO(TIDY))
    assert read({"lab.tar.gz": data.getvalue()}).files == (SourceFile("lab/DiceGame.java", TEXT),)


def test_a_program_pasted_into_a_text_box_is_read():
    page = "<body><p>public class A {<br>&nbsp; static void main() { if (1 &lt; 2) {} }</p><p>}</p></body>"
    text = "public class A {\n  static void main() { if (1 < 2) {} }\n}\n"
    assert read({"onlinetext.html": page.encode()}).files == (SourceFile("A.java", text),)


def test_zip_names_in_unmarked_utf8_and_with_backslashes_are_read():
    data = zipped({"XXXbung\\A.java": TIDY}).replace(b"XXX", "U\u0308".encode())
    assert names(read({"a.zip": data})) == ["Übung/A.java"]


def _nested(depth):
    return zipped({"a.zip": _nested(depth - 1)} if depth else {"A.java": TIDY})


def _link():
    link = zipfile.ZipInfo("A.java")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({link: "elsewhere.java"})


def _with_password():
    data = bytearray(zipped({"A.java": TIDY}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        (
            "A.class",
            lambda: b"\xca\xfe\xba\xbe",
            "only A.class. A .class or .jar file is the compiled program",
        ),
        ("A.pdf", lambda: b"%PDF-1.7", "only A.pdf. A document cannot be compiled"),
        ("A.rar", lambda: b"Rar!", "Only zip and tar archives"),
        ("A.java", lambda: b" \n", "A.java is empty"),
        ("A.java", lambda: b"{\\rtf1 class A {}}", "rich text"),
        ("A.java", lambda: b"\xca\xfe\xba\xbe\0\0\0\x41", "not a text file"),
        ("a.zip", lambda: zipped({"A.java": TIDY})[:200], "a.zip is damaged"),
        ("a.zip", lambda: zipped({}), "a.zip holds no files"),
        ("a.zip", _with_password, "locked with a password"),
        ("a.zip", _link, "is a link"),
        ("a.zip", lambda: zipped({"../A.java": TIDY}), "leads out"),
        ("a.zip", lambda: zipped({"C:\\A.java": TIDY}), "leads out"),
        ("a.zip", lambda: zipped({"A.java": TIDY}, zipfile.ZIP_BZIP2), "usual zip method"),
        ("a.zip", lambda: _nested(4), "too deep"),
        ("a.zip", lambda: zipped({"A.java": b" " * (3 * MB)}), "larger than the limit of 2 MB"),
        ("a.zip", lambda: zipped({f"{n}": b"" for n in range(MOST_FILES + 1)}), "too many files"),
        ("a.zip", lambda: zipped({f"{n}.java": HELPER for n in range(201)}), "more than 200 Java files"),
        ("a.zip", lambda: zipped({f"{n}.zip": b"0" * (40 * MB) for n in range(3)}), "limit of 100 MB"),
    ],
)
def test_what_holds_no_source_says_why(name, make, words):
    submission = read({name: make()})
    assert submission.files == ()
    assert words in submission.problem


def test_a_broken_archive_beside_good_source_costs_nothing():
    submission = read({"A.zip": b"PK broken", "DiceGame.java": TIDY})
    assert names(submission) == ["DiceGame.java"]
    assert submission.notices == ("Left out: A.zip is damaged, or is not a zip.",)


@pytest.mark.skipif(os.name == "nt", reason="making a link needs rights")
def test_links_in_a_folder_are_not_followed(tmp_path):
    write(tmp_path, {"other/DiceGame.java": TIDY, "mine/": b""})
    (tmp_path / "mine/DiceGame.java").symlink_to(tmp_path / "other/DiceGame.java")
    (tmp_path / "mine/src").symlink_to(tmp_path / "other")
    submission = read_submission(tmp_path / "mine")
    assert submission.files == ()
    assert "DiceGame.java is a link" in submission.problem


def test_a_missing_path_is_a_usage_error(tmp_path):
    with pytest.raises(UsageError, match="there is no file or folder"):
        read_submission(tmp_path / "missing")


_PARTS = st.sampled_from(
    ["..", ".", "", "C:", "a", "A", "é", "e\u0301", "\x1b[2J", "a\nb", "A.java", "a.java"]
)
_PATHS = st.builds(str.join, st.sampled_from("/\\"), st.lists(_PARTS, min_size=1, max_size=4))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(_PATHS.filter(bool), max_size=6))
def test_names_from_any_zip_are_distinct_and_stay_inside(paths):
    files = {path: f"class C{index} {{}}" for index, path in enumerate(paths)}
    submission = read({"a.zip": zipped(files)})
    assert bool(submission.files) != bool(submission.problem)
    assert len({name.casefold() for name in names(submission)}) == len(submission.files)
    for name in names(submission):
        assert name.isprintable() and "\\" not in name and not name.startswith("C:/")
        assert not {"", ".", ".."} & set(name.split("/"))


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), max_size=4), st.integers(0, 30))
def test_a_damaged_zip_gives_the_true_source_or_a_reason(changes, cut):
    data = bytearray(zipped({"src/Die.java": HELPER}))
    for place, value in changes:
        data[place % len(data)] = value
    submission = read({"a.zip": bytes(data[: len(data) - cut // 25 * cut])})
    assert [file.text for file in submission.files] == ([] if submission.problem else [HELPER.decode()])


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.sampled_from(["zip", "folder"]), max_size=4))
def test_wrappers_do_not_change_the_hash(wrappers):
    files = {"DiceGame.java": TIDY, "Die.java": HELPER}
    bare = read(files).hash
    for wrapper in wrappers:
        files = (
            {"a.zip": zipped(files)} if wrapper == "zip" else {f"a/{n}": data for n, data in files.items()}
        )
    assert read(files).hash == bare
