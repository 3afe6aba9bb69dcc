"""Writes an editable assignment: a copy of another, or a new one around your model solution."""

import argparse
import json
import re
import shutil
import tempfile
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import emit, existing
from dicegrade.data import BUILT_IN, EXAMPLES, RUBRICS
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.text import command_line
from dicegrade.languages import JAVA, language_of
from dicegrade.rubric import load
from dicegrade.rubric.extending import spelled_out
from dicegrade.rubric.files import read_text
from dicegrade.rubric.load import CASES_FILE, RUBRIC_FILE, SCENARIO_FOLDER, load_rubric

_SCHEMA = "rubric.schema.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument(
        "--from",
        dest="source",
        metavar="ASSIGNMENT",
        help=f"{', '.join([*BUILT_IN, *_examples()])}, or a rubric's YAML file",
    )
    start.add_argument(
        "--model", type=Path, metavar="PATH", help="your model solution: a source file or a folder"
    )
    parser.add_argument(
        "--keys", nargs="+", default=[], metavar="KEY", help="with --model: the keys of one whole game"
    )
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is already there, and nothing is overwritten. Name a new folder.")
    if arguments.keys and not arguments.model:
        raise UsageError("--keys goes with --model. A copy keeps the scenarios that it has.")
    rubric_file = folder / RUBRIC_FILE
    written = f"{rubric_file}. Edit it"
    if arguments.model:
        _start(folder, existing(arguments.model), arguments)
        step = command_line(["record", rubric_file, "--play", "example"])
    else:
        _copy(folder, arguments.source)
        step = command_line(["table", rubric_file])
        if load_rubric(rubric_file, recorded=False).has_rules:
            written = f"{rubric_file}, and the game's rules beside it. Edit both"
            step = command_line(["verify", rubric_file])
    shutil.copyfile(RUBRICS / _SCHEMA, folder / _SCHEMA)
    print(f"Wrote {written}, then run:\n  {step}")
    return 0


def _examples() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(EXAMPLES.glob(f"*/{RUBRIC_FILE}"))}


def _copy(folder: Path, source: str) -> None:
    path, examples = Path(source), _examples()
    if source in BUILT_IN or path.is_file() or (path / RUBRIC_FILE).is_file() or path.stem != source:
        _copy_rubric(folder, source)
    elif source in examples:
        _copy_example(folder, examples[source])
    else:
        raise UsageError(f"there is no assignment '{source}'. {suggest(source, [*BUILT_IN, *examples])}")


def _copy_files(source: Path, folder: Path) -> None:
    """One by one, since the source's permissions may forbid editing."""
    for file in source.rglob("*"):
        if file.is_file() and "__pycache__" not in file.relative_to(source).parts:
            emit(read_text(file), folder / file.relative_to(source))


def _copy_example(folder: Path, example: Path) -> None:
    _copy_files(example, folder)
    model = load_rubric(folder, recorded=False).model
    if model and not model.exists():
        print(f"Students install dicegrade too, so it comes without solutions. Save your own as {model}.")


def _copy_rubric(folder: Path, source: str) -> None:
    rubric = load_rubric(source, recorded=False)
    text = spelled_out(read_text(rubric.path), str(rubric.path))
    if rubric.model and rubric.model.exists():
        text = _with_line(text, "model", _bring(rubric.model, folder))
    if re.search(r"^checks:", text, re.MULTILINE):
        emit(rubric.code, folder / "checks.py")
        text = _with_line(text, "checks", "checks.py")
    for file in (rubric.path.parent / SCENARIO_FOLDER).glob("*"):
        if file.suffix == ".txt" or file.name == CASES_FILE:
            emit(read_text(file), folder / SCENARIO_FOLDER / file.name)
    emit(text, folder / RUBRIC_FILE)


def _start(folder: Path, model: Path, arguments: argparse.Namespace) -> None:
    """Drafted apart, so that a model that cannot be played leaves nothing behind."""
    from dicegrade.cli.starter import fit_to_the_model

    words = re.findall(r"[A-Za-z0-9]+", folder.resolve().name) or ["assignment"]
    text = read_text(Path(load.__file__).with_name("starter.yaml"))
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        fields = {
            "id": "-".join(words).lower()[:60],
            "title": " ".join(words).capitalize(),
            "model": _bring(model, draft),
        }
        language = next(filter(None, (language_of(file.name) for file in _sources(model))), JAVA)
        if language is not JAVA:
            text = text.replace("\n\n", f"\nlanguage: {language.name}\n\n", 1)
        for key, value in fields.items():
            text = _with_line(text, key, value)
        emit(text, draft / RUBRIC_FILE)
        fit_to_the_model(draft / RUBRIC_FILE, arguments)
        _copy_files(draft, folder)


def _sources(model: Path) -> list[Path]:
    if not model.is_dir():
        return [model]
    return [file for file in sorted(model.rglob("*")) if file.is_file() and language_of(file.as_posix())]


def _bring(model: Path, folder: Path) -> str:
    for file in _sources(model):
        emit(read_text(file), folder / "model" / (file.relative_to(model) if model.is_dir() else file.name))
    return "model" if model.is_dir() else f"model/{model.name}"


def _with_line(text: str, key: str, value: str) -> str:
    written = value if re.fullmatch(r"\w[\w ./-]*", value) else json.dumps(value)
    return re.sub(rf"^{key}:.*$", lambda _: f"{key}: {written}", text, count=1, flags=re.MULTILINE)
