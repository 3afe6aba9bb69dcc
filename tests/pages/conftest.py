import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from pages.course import Course
from support import require

# Without these, Chromium calls home at every start.
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(chromium, "Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A tab. The test fails if any tab's script fails, breaks its policy or opens an alert."""
    faults = []
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def show(page, tmp_path):
    """Opens HTML as a file, as an attachment is opened."""

    def show(html):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    return show


@pytest.fixture(scope="session")
def graded_once(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"))
    course.prepare()
    return course


@pytest.fixture
def course(graded_once, tmp_path):
    """A copy of the graded class that this test may change."""
    return Course(shutil.copytree(graded_once.root, tmp_path / "course"))


@pytest.fixture
def copy(course, tmp_path):
    """The graded folder alone, with no rubric or download beside it."""
    shutil.copytree(course.graded, tmp_path / "elsewhere" / "graded")
    return Course(tmp_path / "elsewhere")
