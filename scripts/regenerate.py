"""Rewrites transcripts/ from the reference games, and the rubric's JSON Schema from the checks."""

import json
from pathlib import Path

from dicegrade.data import RUBRICS, TRANSCRIPTS
from dicegrade.games.built_in import GAMES
from dicegrade.rubric.schema import editor_schema


def generated_files() -> dict[Path, str]:
    files = {
        TRANSCRIPTS / game.name / f"{name}.txt": str(scenario)
        for game in GAMES.values()
        for name, scenario in game.scenarios.named(game.default_numbers).items()
    }
    return files | {RUBRICS / "rubric.schema.json": json.dumps(editor_schema(), indent=1) + "\n"}


if __name__ == "__main__":
    files = generated_files()
    for stale in set(TRANSCRIPTS.glob("*/*.txt")) - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} files.")
