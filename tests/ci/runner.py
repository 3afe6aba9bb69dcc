"""As much of GitHub's runner as the Action and the examples use: its log reader, and its steps."""

import re
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from distribution.machines import run

_COMMAND = re.compile(r"\s*::([^ ]*?)(?: (.*?))?::(.*)", re.DOTALL)
_OLD_COMMAND = re.compile(r"##\[([^\] ]*)([^\]]*)\](.*)", re.DOTALL)


@dataclass(frozen=True)
class Command:
    name: str
    properties: dict
    message: str


def obeyed(log):
    """The commands that the runner would act on."""
    commands, token = [], None
    for line in re.split(r"\r\n|\r|\n", log):
        if not (match := _COMMAND.match(line) or _OLD_COMMAND.search(line)):
            continue
        name, listed, message = match.groups("")
        if token:
            token = None if name == token else token
        elif name == "stop-commands":
            token = message
        else:
            pairs = (pair.partition("=") for pair in listed.split(",") if pair)
            properties = {key: _unescaped(value, "3A|2C|") for key, _, value in pairs}
            commands.append(Command(name, properties, _unescaped(message)))
    assert token is None, "commands were left switched off"
    return commands


def _unescaped(text, more=""):
    return re.sub(f"%({more}0D|0A|25)", lambda match: chr(int(match[1], 16)), text)


@dataclass
class Job:
    workspace: Path
    temp: Path
    action: Path | None = None  # the repository that `uses: YOUR-COURSE/dicegrade` names
    log: str = ""
    failed: bool = False
    context: dict = field(default_factory=dict)

    @property
    def summary(self):
        return (self.workspace.parent / "summary.md").read_text(encoding="utf-8")

    def run_workflow(self, path):
        [job] = yaml.safe_load(path.read_text(encoding="utf-8"))["jobs"].values()
        self._run_steps(job["steps"], self.context)

    def run_action(self, inputs):
        action = yaml.safe_load((self.action / "action.yml").read_text(encoding="utf-8"))
        assert action["runs"]["using"] == "composite"
        assert all("shell" in step for step in action["runs"]["steps"] if "run" in step)
        assert set(inputs) <= set(action["inputs"])
        context = {"github.action_path": self.action}
        for name, declared in action["inputs"].items():
            context[f"inputs.{name}"] = inputs[name] if name in inputs else declared["default"]
        self._run_steps(action["runs"]["steps"], context)
        return {name: _expanded(output["value"], context) for name, output in action["outputs"].items()}

    def _run_steps(self, steps, context):
        for step in steps:
            if not self.failed or "!cancelled()" in step.get("if", ""):
                outputs = self._run_script(step, context) if "run" in step else self._use(step)
                context |= {f"steps.{step.get('id')}.outputs.{name}": outputs[name] for name in outputs}

    def _use(self, step):
        name = step["uses"].partition("@")[0]
        if name.endswith("/dicegrade"):
            return self.run_action(step["with"])
        # GitHub's own actions cannot run here. The workspace is already filled, and this Python will do.
        return {"actions/checkout": {}, "actions/setup-python": {"python-path": sys.executable}}[name]

    def _run_script(self, step, context):
        assert "${{" not in step["run"], "a value pasted into a script would run as code"
        files = Path(tempfile.mkdtemp(dir=self.temp))
        (files / "step.sh").write_text(step["run"], encoding="utf-8")
        (files / "output").touch()
        variables = {
            "GITHUB_ACTIONS": "true",
            "GITHUB_WORKSPACE": self.workspace,
            "GITHUB_OUTPUT": files / "output",
            "GITHUB_STEP_SUMMARY": self.workspace.parent / "summary.md",
            "RUNNER_TEMP": self.temp,
            "RUNNER_OS": "Linux",
            **{name: _expanded(value, context) for name, value in step.get("env", {}).items()},
        }
        bash = (shutil.which("bash"), "--noprofile", "--norc", "-eo", "pipefail")
        done = run(*bash, files / "step.sh", cwd=self.workspace, env=variables, status=None)
        self.log += done.stdout + done.stderr
        self.failed |= done.returncode != 0
        return dict(
            line.split("=", 1) for line in (files / "output").read_text(encoding="utf-8").splitlines()
        )


def _expanded(text, context):
    return re.sub(r"\$\{\{ *(\S+) *\}\}", lambda match: str(context.get(match[1], "")), text)
