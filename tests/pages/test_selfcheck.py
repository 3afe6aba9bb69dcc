"""The self-check page, used in a real browser as a student uses it."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

import java
import python
from java import edited
from pages.looks import assert_legible
from pages.selfcheck import CODE, serving

pytestmark = [pytest.mark.lines, pytest.mark.sample(1)]

UNFAIR = {
    "run-for-it": ("DiceGame.java", java.RUN_FOR_IT, "nextInt(6)", "nextInt(5)"),
    "run-for-it-python": ("dice_game.py", python.RUN_FOR_IT, "randint(1, 6)", "randint(1, 5)"),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("serve"), *UNFAIR, "--code", CODE) as started:
        yield started


def visit(page, server, language="Python"):
    page.goto(server.link)
    page.get_by_role("link", name=f"Run For It! {language}").click()
    expect(page.locator("#lines div")).to_have_count(1)


def choose(page, path, button="Choose files"):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(path)


def checked(page):
    expect(page.locator("#status")).to_contain_text("Checked")
    expect(page.locator("#search")).to_be_empty()
    return page.locator(".score").inner_text()


def check(page, text):
    page.fill("#text", text)
    page.click("#check")
    return checked(page)


@pytest.mark.parametrize(("assignment", "language"), list(zip(UNFAIR, ("Java", "Python"), strict=True)))
def test_a_student_uploads_a_faulty_program_mends_the_named_line_and_reaches_full_marks(
    page, server, tmp_path, assignment, language
):
    name, sound, right, wrong = UNFAIR[assignment]
    (tmp_path / name).write_text(edited(sound, right, wrong), encoding="utf-8")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    visit(page, server, language)
    expect(page.get_by_text("Checking hands nothing in")).to_be_visible()
    expect(page.locator("#grading tr").last).to_have_text(re.compile(r"Total\s*15"))
    choose(page, tmp_path / name)
    assert checked(page) != "15 / 15"

    page.get_by_role("button", name=f"Edit {name}, line").press("Enter")
    line = page.locator("#lines .marked").text_content()
    assert wrong in line
    page.keyboard.press("Shift+End")
    page.keyboard.type(line.strip().replace(wrong, right))
    page.keyboard.press("Control+Enter")
    assert checked(page) == "15 / 15"

    page.reload()
    expect(page.locator("#changes")).to_contain_text(re.compile(r"Up from [\d.]+ to 15\s*Now passes"))
    page.get_by_text("What you changed").click()
    assert page.locator("#changes .line").all_text_contents() == [
        f"− {line}",
        f"+ {line.replace(wrong, right)}",
    ]
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == (name, sound)
    assert all(url.removeprefix("blob:").startswith(server.root) for url in asked)


@pytest.mark.full
def test_pasted_code_is_named_and_a_compile_error_marks_its_line(page, server):
    visit(page, server, "Java")
    check(page, edited(java.RUN_FOR_IT, "new Random();", "new Random()"))
    expect(page.get_by_label("File name")).to_have_value("DiceGame.java")
    expect(page.locator("#lines .marked")).to_contain_text("new Random()")
    expect(page.locator("#note")).to_contain_text("';' expected")


@pytest.mark.full
def test_the_failing_game_is_stepped_through_and_every_page_is_legible(page, server):
    visit(page, server)
    assert_legible(page)
    hostile = 'print("<img src=x onerror=alert(1)>No sequence!")'
    wrong_in_the_second_turn = ("* len(sequence)", "* (len(sequence) + player)")
    check(page, edited(python.RUN_FOR_IT, 'print("No sequence!")', hostile, *wrong_in_the_second_turn))
    game = page.locator("details.game").first
    game.get_by_text("Step through the game").click()
    assert "Roll:" not in game.locator(".screen").inner_text()
    for turns in (1, 2):
        game.get_by_role("button", name="Next").press("Enter")
        assert game.locator(".screen").inner_text().count("Roll:") == turns
    game.get_by_role("button", name="Back").click()
    expect(game.locator("output")).to_contain_text("Step 2 of")
    game.get_by_role("button", name="End").click()
    assert game.locator(".screen [hidden]").count() == 0
    check(page, edited(python.RUN_FOR_IT, 'print("No sequence!")', hostile[:-1]))
    page.get_by_text("What you changed").click()
    assert "<img src=x" in page.inner_text("#changes")
    assert page.locator("img").count() == 0
    assert_legible(page)
    for url in (server.instructor, server.root, f"{server.root}nothing"):
        page.goto(url)
        assert_legible(page)


@pytest.mark.full
@pytest.mark.parametrize("zipped", [False, True])
def test_a_project_keeps_its_modules_and_data_files_from_one_try_to_the_next(page, server, tmp_path, zipped):
    main = edited(python.RUN_FOR_IT, "import random", "import random\nfrom words import TITLE")
    files = {
        "dice_game.py": edited(main, '"Run For It! – A Dice Game"', "TITLE"),
        "words.py": '# The title lies in a file.\nTITLE = open("title.txt", encoding="utf-8").read()\n',
        "title.txt": "Run For It! – A Dice Game",
        ".git/pack": "x" * (100 if zipped else 6 << 20),
    }
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for name, text in files.items():
            (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "game" / name).write_text(text, encoding="utf-8")
            archive.writestr(f"game/{name}", text)
    visit(page, server)
    choose(page, *((tmp_path / "game.zip",) if zipped else (tmp_path / "game", "Choose a folder")))
    assert checked(page) == "15 / 15"
    page.get_by_label("File to edit").select_option(label="game/words.py")
    assert check(page, files["words.py"] + "# That is all.\n") == "15 / 15"


@pytest.mark.full
def test_a_dropped_file_waits_for_the_right_code_and_edits_are_not_lost_unasked(page, server):
    def drop():
        page.evaluate(
            """(text) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], "dice_game.py"));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            "print(",
        )

    page.goto(f"{server.root}run-for-it-python")
    drop()
    expect(page.locator("#status")).to_contain_text("not the class code")
    page.keyboard.type(CODE.upper())
    page.keyboard.press("Enter")
    checked(page)
    page.fill("#text", "print('mine')")
    page.reload()
    drop()
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator("#text")).to_have_value("print('mine')")
    page.click("#text")
    page.keyboard.press("Tab")
    expect(page.locator("#text")).to_have_value("print('mine')    ")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#text")).not_to_be_focused()


@pytest.mark.full
def test_a_reload_while_waiting_keeps_the_check_and_shows_its_place(page, server):
    visit(page, server)
    paused = server.workers()
    for worker in paused:
        worker.suspend()
    try:
        for number in range(8):
            server.send(
                "run-for-it-python", {"a.py": f"print({number}"}, Cookie=f"dicegrade_browser={number:022}"
            )
        page.fill("#text", python.RUN_FOR_IT)
        page.click("#check")
        expect(page.locator("#status")).to_contain_text(re.compile(r"number \d in the queue"))
        page.reload()
    finally:
        for worker in paused:
            worker.resume()
    assert checked(page).endswith("/ 15")
    expect(page.locator("#text")).to_have_value(python.RUN_FOR_IT)
