"""usage: grade.py prepare|grade ROOT

Grades ROOT/submission as the user `nobody`, into a results file that only root can open for writing.
"""

import json
import os
import pwd
import sys
from pathlib import Path

from dicegrade.api import grade_submission
from dicegrade.errors import GraderError, UsageError
from dicegrade.grading.grader import Grader
from dicegrade.report import gradescope
from dicegrade.rubric.load import load_rubric


def prepare(root: Path) -> None:
    """Fills the cache while the image is built, so that a submission downloads nothing."""
    rubric = load_rubric(root / "source" / "assignment.yaml")
    give_up_root(root / "dicegrade" / "cache")
    with Grader(rubric):
        print(f"Ready to grade {rubric.title} out of {rubric.max_score:g}, rubric {rubric.fingerprint}.")


def grade(root: Path) -> None:
    results = root / "results" / "results.json"
    results.parent.mkdir(exist_ok=True)
    results.parent.chmod(0o755)
    results.unlink(missing_ok=True)
    with results.open("x", encoding="utf-8") as file:
        try:
            rubric = load_rubric(root / "source" / "assignment.yaml")
            seed = json.loads((root / "source" / "settings.json").read_text(encoding="utf-8"))["seed"]
            give_up_root(root / "dicegrade" / "cache")
            result = grade_submission(rubric, root / "submission", seed=seed, download=False)
        except (UsageError, GraderError, OSError) as error:
            file.write(gradescope.render_failure(str(error)))
            raise
        file.write(gradescope.render(result))
    print(f"{result.total_in_words}, with {result.runtime} and the sandbox '{result.sandbox}'")


def give_up_root(home: Path) -> None:
    """No exec follows, so Linux bars even this user's other processes from our memory and open files."""
    home.mkdir(exist_ok=True)
    os.environ.update(HOME=str(home), DICEGRADE_CACHE=str(home))
    os.chdir(home)
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
        os.setgroups([])
        os.setgid(nobody.pw_gid)
        os.setuid(nobody.pw_uid)


if __name__ == "__main__":
    os.umask(0o022)
    try:
        {"prepare": prepare, "grade": grade}[sys.argv[1]](Path(sys.argv[2]).resolve())
    except (UsageError, GraderError, OSError) as error:
        print(f"dicegrade: {error}", file=sys.stderr)
        sys.exit(3)
