"""Reads exceptions.yaml, in which an instructor settles due times, attempts and who is who."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib import resources
from pathlib import Path
from typing import cast, get_args

import yaml

from dicegrade.classroom.store.folder import EXCEPTIONS, write_atomically
from dicegrade.classroom.store.manifest import Counts
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.dates import prose_time
from dicegrade.formats.decoding import decode_lines
from dicegrade.formats.yaml_nodes import Mistake, compose, mistakes_in, pairs, scalar
from dicegrade.intake.files import MB, clean_name

FORMAT = 1
MOST_BYTES = 1 * MB

_DUE = re.compile(
    r"(?i)(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)"
    r"(?:[t ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))? ?(?P<half>[ap]m)?"
    r" ?(?P<zone>z|utc|[-+]\d\d(?::?\d\d)?)?)?"
)
_DUE_HELP = "Write it as 2026-03-02 23:59, or with a zone as 2026-03-02 23:59 -05:00."


@dataclass(frozen=True)
class Penalty:
    amount: float
    is_percent: bool  # of the maximum

    def points(self, max_score: float) -> float:
        return self.amount * (max_score / 100 if self.is_percent else 1)


@dataclass(frozen=True)
class SenderRule:
    """What the file says of one sender."""

    who: str = ""
    line: int = 0
    known_as: tuple[str, ...] = ()
    attempt: int | None = None
    due: datetime | None = None
    days_late: int | None = None
    ignore: bool = False


@dataclass(frozen=True)
class Exceptions:
    due: datetime | None = None  # the last second that is on time
    penalty: Penalty | None = None
    rules: tuple[SenderRule, ...] = ()
    grace: timedelta = timedelta(0)
    penalty_cap: Penalty | None = None
    counts: Counts | None = None


def due_time(text: str) -> datetime:
    """A day or a minute is on time to its end. Raises ValueError, with the cure."""
    match = _DUE.fullmatch(" ".join(text.split()))
    if (
        not match
        and re.search(r"(?i)[^\W\d]{3}.*\d{4},? \d\d?:\d\d(?: ?[ap]m)?$", text)
        and (prose := prose_time(text))
    ):
        return prose.replace(second=59)  # as an LMS shows it
    try:
        if not match:
            raise ValueError(text)
        day = datetime(int(match["year"]), int(match["month"]), int(match["day"]))
        hour = int(match["hour"] or 23)
        if match["half"]:
            hour = hour % 12 + (12 if match["half"].lower() == "pm" else 0)
        time = day.replace(
            hour=hour % 24, minute=int(match["minute"] or 59), second=int(match["second"] or 59)
        )
        if hour > 24 or not 1980 < day.year < 3000:
            raise ValueError(text)
        time += timedelta(days=hour // 24)
        return datetime.fromisoformat(time.isoformat() + (match["zone"] or "").upper().replace("UTC", "Z"))
    except ValueError:
        raise ValueError(f"'{text}' is not a due time. {_DUE_HELP}") from None


def exceptions_text(directory: Path, due: str | None) -> str:
    """The folder's file, or else a blank one to fill in, with `due` from the command line put in."""
    try:
        with (directory / EXCEPTIONS).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        data = resources.files(__package__).joinpath("exceptions.template.yaml").read_bytes()
    if len(data) > MOST_BYTES:
        raise UsageError(
            f"{directory / EXCEPTIONS} is over {MOST_BYTES // MB} MB. Remove what is not needed."
        )
    text = decode_lines(data)
    if due is None:
        return text
    line = f"due: {' '.join(due.split())}"
    for pattern in (r"(?m)^[\"']?due[\"']? *:.*$", r"(?m)^# due:.*$"):
        if re.search(pattern, text):
            return re.sub(pattern, line, text, count=1)
    return f"{text.rstrip()}\n{line}\n"


def save_exceptions(directory: Path, due: str | None) -> None:
    """Writes the file only if it is missing or the due time is given. The caller holds the lock."""
    if due is not None or not (directory / EXCEPTIONS).exists():
        write_atomically(directory / EXCEPTIONS, exceptions_text(directory, due))


def load_exceptions(directory: Path, due: str | None = None) -> Exceptions:
    text = exceptions_text(directory, due)
    # Editors indent with tabs and web pages with no-break spaces, and YAML allows neither.
    text = re.sub(r"(?m)^[ \t]+|[ \t]+$", lambda gap: gap[0].expandtabs(4), text.replace("\xa0", " "))
    with mistakes_in(directory / EXCEPTIONS):
        return _exceptions(root) if (root := compose(text)) else Exceptions()


def _exceptions(root: yaml.Node) -> Exceptions:
    given = _settings(root, ("format", "due", "grace", "penalty_per_day", "cap", "counts", "students"))
    if "format" in given and _text(given["format"]) != str(FORMAT):
        raise Mistake(given["format"], f"this dicegrade reads format {FORMAT} only. Install a newer one.")
    students = _pairs(given["students"]) if "students" in given else []
    return Exceptions(
        _due(given["due"]) if "due" in given else None,
        _penalty(given["penalty_per_day"]) if "penalty_per_day" in given else None,
        tuple(_rule(who, settings) for who, settings in students if settings.value),
        _grace(given["grace"]) if "grace" in given else timedelta(0),
        _penalty(given["cap"]) if "cap" in given else None,
        _counts(given["counts"]) if "counts" in given else None,
    )


def _rule(who: yaml.Node, settings: yaml.Node) -> SenderRule:
    given = _settings(settings, ("is", "attempt", "due", "days_late", "ignore"))
    names: list[yaml.Node] = []
    if "is" in given:
        names = given["is"].value if isinstance(given["is"], yaml.SequenceNode) else [given["is"]]
    ignore = _text(given["ignore"]).lower() if "ignore" in given else "no"
    if ignore not in ("yes", "true", "no", "false"):
        raise Mistake(given["ignore"], f"'ignore' must be yes or no, not '{ignore}'.")
    return SenderRule(
        who=_text(who),
        line=who.start_mark.line + 1,
        known_as=tuple(filter(None, map(_text, names))),
        attempt=_count(given["attempt"], least=1) if "attempt" in given else None,
        due=_due(given["due"]) if "due" in given else None,
        days_late=_count(given["days_late"], least=0) if "days_late" in given else None,
        ignore=ignore in ("yes", "true"),
    )


def _due(node: yaml.Node) -> datetime:
    try:
        return due_time(_text(node))
    except ValueError as error:
        raise Mistake(node, str(error)) from None


def _penalty(node: yaml.Node) -> Penalty:
    match = re.fullmatch(r"-?([0-9]{1,4}(?:[.,][0-9]{1,2})?|\.[0-9]+) ?(%|points?)?", _text(node))
    if not match:
        raise Mistake(
            node, f"'{_text(node)}' is not a penalty. Give points, as in 1.5, or a share, as in 10%."
        )
    return Penalty(float(match[1].replace(",", ".")), match[2] == "%")


def _grace(node: yaml.Node) -> timedelta:
    part = r"([0-9]{1,4}(?:\.[0-9]{1,2})?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)\b,? ?(?:and )?"
    text = _text(node).lower()
    if not re.fullmatch(f"0|(?:{part}){{1,3}}", text):
        raise Mistake(
            node, f"'{_text(node)}' is not a length of time. Write it as 15 minutes, 2 hours or 1 day."
        )
    minutes = {"m": 1, "h": 60, "d": 24 * 60}
    return timedelta(minutes=sum(float(count) * minutes[unit[0]] for count, unit in re.findall(part, text)))


def _counts(node: yaml.Node) -> Counts:
    choice = re.sub("[ -]", "_", _text(node).lower())
    if choice not in get_args(Counts):
        raise Mistake(node, f"'counts' cannot be '{_text(node)}'. {suggest(choice, get_args(Counts))}")
    return cast(Counts, choice)


def _count(node: yaml.Node, least: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", _text(node)) or int(_text(node)) < least:
        raise Mistake(node, f"'{_text(node)}' must be a whole number, {least} or more.")
    return int(_text(node))


def _settings(node: yaml.Node, known: Iterable[str]) -> dict[str, yaml.Node]:
    """The settings that have a value."""
    for name, _ in _pairs(node):
        if _text(name) not in known:
            raise Mistake(name, f"there is no setting '{_text(name)}' here. {suggest(_text(name), known)}")
    return {_text(name): value for name, value in _pairs(node) if value.value not in ("", "~", "null", [])}


def _pairs(node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    return pairs(node, "is: Ada Example", "Put its settings in one place.", _text)


def _text(node: yaml.Node) -> str:
    return clean_name(scalar(node)).strip().strip("“”")
