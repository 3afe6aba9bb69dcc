"""Loads a rubric, built in or from a file, and refuses one with a mistake in it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dicegrade.data import BUILT_IN, RUBRICS
from dicegrade.errors import UsageError, nearest, suggest
from dicegrade.formats.scenario import Scenario, parse_scenario
from dicegrade.games.built_in import GAMES
from dicegrade.languages import JAVA, PYTHON, built_in_for, language_of
from dicegrade.model.cases import CHECKS_WITH_CASES, Case, CaseError, NoSuchScenario, cases_of
from dicegrade.model.limits import Limits
from dicegrade.model.rubric import Repairs, Row, Rubric, Withheld
from dicegrade.rubric.catalogue import Check, checks_for
from dicegrade.rubric.document import Document
from dicegrade.rubric.extending import extend
from dicegrade.rubric.files import read_text
from dicegrade.rubric.schema import CASES_FORMAT, RUBRIC_FORMAT, cases_schema, options_schema, rubric_schema

RUBRIC_FILE = "rubric.yaml"
SCENARIO_FOLDER = "scenarios"
CASES_FILE = "cases.yaml"


def load_rubric(name_or_path: str | Path, *, recorded: bool = True) -> Rubric:
    """`recorded=False` allows scenarios that have no transcript yet."""
    path = _locate(name_or_path)
    document = Document(read_text(path), str(path))
    extend(document)
    peek = {key.value: value for key, value in document.root.value if isinstance(key.value, str)}
    if "format" in peek and document.read(peek["format"], {"type": "integer"}, "format") != RUBRIC_FORMAT:
        document.fail(peek["format"], f"this dicegrade reads rubrics of format {RUBRIC_FORMAT}. Upgrade it.")
    game = GAMES.get(str(peek["game"].value)) if "game" in peek else None
    games = [game] if game else list(GAMES.values()) if "game" in peek else []
    data = document.read(document.root, rubric_schema(games, {"type": "string"}), "the rubric")

    numbers = (game.default_numbers if game else {}) | data.get("numbers", {})
    switches = {name: switch.default for name, switch in game.switches.items()} if game else {}
    code, code_file = _code(document, data, path)
    named = {row["check"] for row in data["rows"]}
    checks = checks_for(data.get("game", ""), code, code_file, named)
    if not named <= checks.keys():  # the nearest name may be in any family
        checks = checks_for(data.get("game", "")) | checks
    span = data.get("random", {"from": 1, "to": 6})
    if span["from"] >= span["to"]:
        document.fail(document.find("random"), "'from' must be less than 'to'.")
    language = data.get("language", JAVA.name)
    if data.get("packages") and language != PYTHON.name:
        document.fail(document.find("packages"), "`packages` needs the line `language: python`.")
    rubric = Rubric(
        id=data["id"],
        title=data["title"],
        rows=_rows(document, data["rows"], checks, numbers),
        path=path,
        argument=str(name_or_path),
        game=data.get("game", ""),
        language=language,
        packages=tuple(data.get("packages", ())),
        about=filled(data.get("about", ""), numbers),
        rulings=tuple(filled(ruling, numbers) for ruling in data.get("rulings", ())),
        random=(span["from"], span["to"]),
        numbers=numbers,
        switches=switches | data.get("switches", {}),
        limits=Limits(**data.get("limits", {})),
        scenarios=data.get("packed", {}).get("scenarios") or _scenario_files(path),
        recorded_cases=tuple(data.get("packed", {}).get("cases") or _recorded_cases(path)),
        code=code,
        code_file=data.get("checks", code_file),
        model=path.parent / data["model"] if "model" in data else None,
        withheld=Withheld(**data.get("packed", {}).get("withheld", {})),
        repairs=Repairs(**data.get("repairs", {})),
    )
    if rubric.repairs.deduction > rubric.max_score:
        too_much = f"a repair cannot cost more than the rubric's {rubric.max_score:g} points."
        document.fail(document.find("repairs", "deduction"), too_much)
    _check_scenarios(rubric)
    _check_cases(document, rubric, recorded)
    return rubric


def filled(text: str, numbers: Mapping[str, int]) -> str:
    """Wording follows the game's numbers: `{target}` becomes 100."""
    return re.sub(r"\{(\w+)\}", lambda match: str(numbers.get(match[1], match[0])), text).strip()


def _locate(name_or_path: str | Path) -> Path:
    if isinstance(name_or_path, str) and name_or_path in BUILT_IN:
        return RUBRICS / f"{name_or_path}.yaml"
    path = Path(name_or_path)
    if not path.is_dir() and ((language := language_of(path.name)) or path.suffix.lower() == ".zip"):
        example = built_in_for("pig", language or JAVA)
        raise UsageError(f"name the assignment before the file, as in: dicegrade check {example} {path.name}")
    for candidate in (path, path / RUBRIC_FILE):
        if candidate.is_file():
            return candidate
    beside = [str(path.parent / file.name) for file in path.parent.glob("*.y*ml")]
    guess = nearest(str(name_or_path), [*BUILT_IN, *beside])
    raise UsageError(
        f"there is no assignment '{name_or_path}'. {f'Did you mean {guess!r}? ' if guess else ''}"
        f"Give {', '.join(BUILT_IN)}, or the path of a rubric's YAML file."
    )


def _code(document: Document, data: Mapping[str, Any], path: Path) -> tuple[str, str]:
    if "checks" not in data:
        return data.get("packed", {}).get("checks", ""), f"{path.name} (packed checks)"
    file = path.parent / data["checks"]
    if not file.is_file():
        beside = [found.name for found in path.parent.glob("*.py")]
        document.fail(document.find("checks"), f"there is no file {file}. {suggest(data['checks'], beside)}")
    return read_text(file), str(file)


def _rows(
    document: Document, rows: list[dict[str, Any]], checks: Mapping[str, Check], numbers: Mapping[str, int]
) -> tuple[Row, ...]:
    found: dict[str, Row] = {}
    for index, row in enumerate(rows):
        if row["id"] in found:
            document.fail(
                document.find("rows", index, "id"), f"two rows have the id '{row['id']}'. Rename one."
            )
        name = row["check"]
        if name not in checks:
            document.fail(
                document.find("rows", index, "check"), f"there is no check '{name}'. {suggest(name, checks)}"
            )
        schema, node = options_schema(checks[name]), document.find("rows", index, "with")
        if "with" not in row and schema["required"]:
            document.fail(
                node, f"the check {name} needs `with:` and, under it, {', '.join(schema['required'])}."
            )
        options = document.read(node, schema, f"the options of {name}") if "with" in row else {}
        title, hint = filled(row["title"], numbers), filled(row.get("hint", ""), numbers)
        partial, (least, most) = row.get("partial", {}), sorted((0, row["points"]))
        for cause, score in partial.items():
            if not least <= score <= most:
                document.fail(
                    document.find("rows", index, "partial", cause),
                    f"'{cause}' must score from {least} to {most}, as its row does, not {score}.",
                )
        found[row["id"]] = Row(
            row["id"], title, row["points"], name, options, hint, partial, row.get("hidden", False)
        )
    if not any(row.points > 0 for row in found.values()):
        document.fail(document.find("rows"), "no row can earn points. Give one more than 0.")
    return tuple(found.values())


def _scenario_files(path: Path) -> dict[str, str]:
    return {file.stem: read_text(file) for file in sorted((path.parent / SCENARIO_FOLDER).glob("*.txt"))}


def _recorded_cases(path: Path) -> list[str]:
    if not (file := path.parent / SCENARIO_FOLDER / CASES_FILE).is_file():
        return []
    document = Document(read_text(file), str(file))
    data = document.read(document.root, cases_schema(), "the recorded cases")
    if data["format"] != CASES_FORMAT:
        document.fail(
            document.find("format"), f"this dicegrade reads cases of format {CASES_FORMAT}. Upgrade it."
        )
    for index, text in enumerate(data["cases"]):
        parse_scenario(text, f"{file}, case {index + 1}")
    return list(data["cases"])


def _check_scenarios(rubric: Rubric) -> None:
    for name, text in rubric.scenarios.items():
        file = rubric.path.parent / SCENARIO_FOLDER / f"{name}.txt"
        if problem := _out_of_range(parse_scenario(text, str(file)), rubric):
            line = 1 + text.count("\n", 0, max(0, text.lower().find("random:")))
            raise UsageError(f"{file}:{line}: {problem}")


def _check_cases(document: Document, rubric: Rubric, recorded: bool) -> None:
    for index, row in enumerate(rubric.rows):
        try:
            cases = cases_of(rubric, row.options, row.check) if row.check in CHECKS_WITH_CASES else []
        except CaseError as error:
            if recorded or not isinstance(error, NoSuchScenario):
                document.fail(document.find("rows", index, "with", *error.path), str(error))
            continue
        for number, case in enumerate(cases):
            lacking = _lacking(row.check, case, rubric) if recorded else ""
            if problem := _out_of_range(case.scenario, rubric) or lacking:
                place = ("cases", number) if "cases" in row.options else ("scenario",)
                document.fail(document.find("rows", index, "with", *place), problem)


def _out_of_range(scenario: Scenario, rubric: Rubric) -> str:
    for pick in scenario.random:
        low, high = pick.span or rubric.random
        if not low <= pick.value <= high:
            return f"{pick.value} is not from {low} to {high}. See `random` in the rubric."
    return ""


def _lacking(check: str, case: Case, rubric: Rubric) -> str:
    """What a case needs of the model's transcript, and does not find."""
    unrecorded = not case.scenario.stretches if case.from_model else case.scenario.screen is None
    if unrecorded and (case.from_model or check == "scenario.matches"):
        which = f"'{case.name}'" if case.name else "this case"
        return f"{which} has no transcript yet. Run: dicegrade record {rubric.argument}"
    for template in case.from_model:
        if not case.model_values(template, anywhere=check == "scenario.does_not_show"):
            return (
                f"the model prints nothing like '{template}' there. Copy its words, with {{}} for the value."
            )
    return ""
