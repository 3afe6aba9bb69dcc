"""Gradescope's export: a folder such as submission_4711 for each, and submission_metadata.yml beside them."""

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import yaml

from dicegrade.errors import UsageError
from dicegrade.formats.decoding import decode_lines
from dicegrade.formats.text import listing
from dicegrade.intake import moodle
from dicegrade.intake.download import Attempt, Download, Sender, Submitter, stray
from dicegrade.intake.files import MB, SentFile, Unreadable, clean_name

METADATA = "submission_metadata.yml"
MOST_METADATA_BYTES = 100 * MB
_DEEPEST = 4  # a submission, its settings, its submitters, and one of them


def metadata_in(files: list[SentFile]) -> SentFile | None:
    """One with submissions beside it, and none that lies inside a student's own folder."""
    found = min((file for file in files if file.base == METADATA), key=lambda f: len(f.name), default=None)
    home = found.name.removesuffix(METADATA) if found else ""
    inside = sum(file.name.startswith(f"{home}submission_") for file in files if file is not found)
    outside = sum(not file.name.startswith(home) and not file.is_folder for file in files)
    return found if inside > outside and not moodle.label(home.rstrip("/").rpartition("/")[2]) else None


def read(files: list[SentFile]) -> Download:
    metadata = metadata_in(files)
    if metadata is None:
        return Download("gradescope", (), (f"There is no {METADATA} beside the submissions.",))
    home, about = metadata.name.removesuffix(METADATA), _parsed(metadata)
    sent: dict[str, list[SentFile]] = {entry: [] for entry in about}
    strays = []
    for file in files:
        entry, slash, rest = file.name.removeprefix(home).partition("/")
        if file.name.startswith(home) and (entry in about or (slash and entry.startswith("submission_"))):
            sent.setdefault(entry, []).extend([] if file.is_folder else [file.named(rest or entry)])
        elif not file.is_folder and file is not metadata:
            strays.append(stray(file))
    senders: dict[str, Sender] = {}
    for entry, held in sent.items():
        sender = _sender(entry, about.get(entry), tuple(held))
        earlier = senders[sender.identity].attempts if sender.identity in senders else ()
        senders[sender.identity] = sender.with_attempts(*earlier, *sender.attempts)
    return Download("gradescope", tuple(senders.values()), tuple(strays))


def _sender(entry: str, about: object, files: tuple[SentFile, ...]) -> Sender:
    listed = _field(about, "submitters")
    people = tuple(filter(None, map(_submitter, listed if isinstance(listed, list) else ())))
    created = _field(about, "created_at")
    written = _text(_field(created, "utc") or created)  # Rails may write a time as an object
    time = _time(written)
    doubt = "" if people else f"{METADATA} does not say who sent {entry}."
    attempt = Attempt(files, time, unread_time="" if time else written, unsure_who=doubt)
    ids = sorted((*person.logins, person.name)[0] for person in people)
    only_id = people[0].logins[0] if len(people) == 1 and people[0].logins else None
    name = listing(person.name for person in people)
    return Sender(" ".join(ids) or entry, name or entry, only_id, (attempt,), people)


def _submitter(about: object) -> Submitter | None:
    logins = tuple(filter(None, (_text(_field(about, "email")).lower(), _text(_field(about, "sid")))))
    name = _text(_field(about, "name")) or "".join(logins[:1])
    return Submitter(name, logins) if name else None


def _field(about: object, name: str) -> object:
    """Ruby writes a colon before each name."""
    return about.get(f":{name}", about.get(name)) if isinstance(about, dict) else None


def _text(value: object) -> str:
    return clean_name(value[:200]).strip() if isinstance(value, str) and value not in ("~", "null") else ""


def _time(text: str) -> datetime | None:
    with contextlib.suppress(ValueError):
        day, _, clock = text.replace("UTC", "Z").replace("T", " ").partition(" ")
        time = datetime.fromisoformat(f"{day}T{clock.replace(' ', '')}").replace(microsecond=0)
        if 1980 < time.year < 3000:
            return time if time.tzinfo else time.replace(tzinfo=UTC)
    return None


def _parsed(metadata: SentFile) -> dict[str, Any]:
    try:
        text = decode_lines(metadata.read(MOST_METADATA_BYTES))
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        nodes = (event for event in events if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent))
        about = _shallow(next(nodes, None), nodes, {}, 0)
    except Unreadable as fault:
        raise UsageError(f"{metadata.name} {fault}. Export the submissions again.") from None
    except yaml.YAMLError:
        about = None
    if not isinstance(about, dict):
        raise UsageError(f"{metadata.name} is damaged, so who sent what is not known. Export it again.")
    return {clean_name(entry): settings for entry, settings in about.items()}


def _shallow(event: object, rest: Iterator[object], anchors: dict[str, object], depth: int) -> object:
    """A node, without its depths. Those hold every earlier run's results, and are most of the file."""
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor or "")
    value: object = event.value if isinstance(event, yaml.ScalarEvent) else None
    if isinstance(event, yaml.CollectionStartEvent):
        items, open_levels = [], 1
        for inner in rest:
            if depth < _DEEPEST and not isinstance(inner, yaml.CollectionEndEvent):
                items.append(_shallow(inner, rest, anchors, depth + 1))
                continue
            open_levels += isinstance(inner, yaml.CollectionStartEvent)
            open_levels -= isinstance(inner, yaml.CollectionEndEvent)
            if not open_levels:
                break
        pairs = zip(items[::2], items[1::2], strict=False)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        value = {key: item for key, item in pairs if isinstance(key, str)} if is_mapping else items
    if isinstance(event, yaml.NodeEvent) and event.anchor:
        anchors[event.anchor] = value
    return value
