"""A Classroom 50 autograder. Save it, with dicegrade's wheel, in CLASSROOM/autograders/ASSIGNMENT/.

Classroom 50 runs it in the student's checkout, and reads result.json and release-body.md from there.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from datetime import UTC, datetime
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSIGNMENT = "pig"  # or "run-for-it", or HERE / "rubric.yaml"

FROM_THE_RUNNER = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def install(environment):
    wheels = list(HERE.glob("dicegrade-*.whl"))
    if len(wheels) != 1:
        sys.exit(f"Put one dicegrade wheel in {HERE}. It holds {len(wheels)}.")
    venv.create(environment, with_pip=True, symlinks=True)
    subprocess.run([environment / "bin/pip", "install", "--quiet", "--no-compile", wheels[0]], check=True)
    return environment / "bin/dicegrade"


def check(dicegrade, report_format, **variables):
    command = [dicegrade, "check", ASSIGNMENT, ".", "--format", report_format, "--min-score", "0"]
    run = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | variables)
    if run.returncode:
        sys.exit("dicegrade failed, so this submission has no score. It is not the student's fault.")
    return run.stdout


def classroom_result(result):
    """Classroom 50 takes only whole numbers from 0 up, so half points are doubled, and so on."""
    rows = result["rows"]
    scale = next(n for n in range(1, 10_001) if all(round(row["points"] * n, 6) % 1 == 0 for row in rows))
    return {
        "schema": "classroom50/result/v1",
        **{key: os.environ.get(variable, "") for key, variable in FROM_THE_RUNNER.items()},
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "score": round(result["score"] * scale),
        "max-score": round(result["max_score"] * scale),
        "tests": [classroom_test(row, scale) for row in rows],
    }


def classroom_test(row, scale):
    """A deduction shows as 0 of 0 here. It counts in the total."""
    return {
        "test-name": row["title"] + (" (for a person to decide)" if row["status"] == "review" else ""),
        "passed": row["status"] == "pass",
        "score": round(max(row["score"], 0) * scale),
        "max-score": round(max(row["points"], 0) * scale),
    }


def main():
    feedback, scores = Path("release-body.md"), Path("result.json")
    for committed_by_the_student in (feedback, scores):
        committed_by_the_student.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as environment:
        dicegrade = install(Path(environment))
        result = json.loads(check(dicegrade, "json"))
        print(check(dicegrade, "github", GITHUB_STEP_SUMMARY=str(feedback)), end="")
    scores.write_text(json.dumps(classroom_result(result), indent=2), encoding="utf-8")


if __name__ == "__main__":
    main()
