"""Says who is in the class: joins the senders who are one person, and gives each a key."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

from dicegrade.classroom.roster.exceptions import SenderRule
from dicegrade.classroom.store.folder import EXCEPTIONS
from dicegrade.classroom.store.manifest import KeptSender
from dicegrade.errors import UsageError, nearest
from dicegrade.formats.names import folded, name_words, spellings
from dicegrade.formats.text import listing

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Student:
    sender: KeptSender
    rule: SenderRule


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]  # by name
    attention: tuple[str, ...]


def roster(senders: Sequence[KeptSender], rules: Sequence[SenderRule]) -> Roster:
    students = {sender.identity: Student(sender, SenderRule()) for sender in senders}
    attention: list[str] = []
    # Someone may be called by a name that only an `is` gives them, so a rule that fits nobody is tried again.
    unused = [rule for rule in rules if not _attach(rule, students)]
    for identity, student in sorted(students.items()):
        if student.rule.ignore:
            attention.append(f"{_in_words(students.pop(identity).sender)} is left out, as {EXCEPTIONS} says.")
    students = _joined(students)
    for rule in unused:
        if not _attach(rule, students):
            known = [name for one in students.values() for name in (one.sender.name, one.sender.id) if name]
            guess = f" Did you mean '{near}'?" if (near := nearest(rule.who, known)) else ""
            attention.append(
                f"{EXCEPTIONS}, line {rule.line}: nobody called '{rule.who}' sent anything.{guess}"
            )
    ordered = sorted(students.values(), key=lambda one: (folded(one.sender.name), one.sender.identity))
    return Roster(tuple(ordered), (*attention, *_namesakes(ordered)))


def keys_for(senders: Sequence[KeptSender], earlier: Mapping[str, str]) -> dict[str, str]:
    """By identity. Whoever had a key in an `earlier` run keeps it, because decisions are filed under it."""
    keys = {sender.identity: earlier[sender.identity] for sender in senders if sender.identity in earlier}
    taken = set(keys.values())
    readable = {sender.identity: _readable(sender) for sender in senders if sender.identity not in keys}
    uses = Counter(readable.values())
    for identity, key in readable.items():
        if not key or uses[key] > 1 or key in taken or _WINDOWS_DEVICE.fullmatch(key):
            key = f"{key or 'student'}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
        keys[identity] = key
    return keys


def _readable(sender: KeptSender) -> str:
    by_address = "@" in (sender.id or "")
    parts = (sender.id or "",) if by_address else dict.fromkeys((sender.name[:40], sender.id or ""))
    return "-".join(re.findall("[a-z0-9]+", folded(" ".join(parts))))[:64].rstrip("-")


def _attach(rule: SenderRule, students: dict[str, Student]) -> bool:
    found = _only(rule.who, list(students.values()), rule)
    if found:
        students[found.sender.identity] = replace(found, rule=_combined(found.rule, rule))
    return found is not None


def _only(who: str, students: Sequence[Student], rule: SenderRule) -> Student | None:
    """The student that `who` names: by id, else by the very name, else by another spelling of it."""
    wanted, spelt = who.casefold(), spellings(who)
    found = (
        [
            one
            for one in students
            if wanted in (one.sender.identity.casefold(), (one.sender.id or "").casefold())
        ]
        or [one for one in students if one.sender.name == who]
        or [one for one in students if spelt & spellings(one.sender.name)]
    )
    if len(found) > 1:
        choices = listing((f"'{one.sender.identity}'" for one in found), "or")
        raise UsageError(f"{EXCEPTIONS}, line {rule.line}: several students fit '{who}'. Write {choices}.")
    return found[0] if found else None


def _joined(students: dict[str, Student]) -> dict[str, Student]:
    """Puts the attempts of each sender who `is` someone else with that person's."""
    joined = {identity: student for identity, student in students.items() if len(student.rule.known_as) != 1}
    themselves = list(joined.values())
    hosts: dict[str, str] = {}
    for identity, student in sorted(students.items()):
        if identity in joined:
            continue
        sender, (name,) = student.sender, student.rule.known_as
        found = _only(name, themselves, student.rule)
        host = (
            found.sender.identity if found else hosts.setdefault(" ".join(sorted(name_words(name))), identity)
        )
        if host == identity:
            is_an_id = re.search(r"[@\d]", name)
            joined[host] = replace(student, sender=sender if is_an_id else replace(sender, name=name))
        else:
            both = replace(joined[host].sender, attempts=joined[host].sender.attempts + sender.attempts)
            joined[host] = Student(both, _combined(replace(student.rule, known_as=()), joined[host].rule))
    return joined


def _combined(first: SenderRule, second: SenderRule) -> SenderRule:
    blank = SenderRule()
    settings = {field.name: getattr(second, field.name) for field in fields(SenderRule)}
    return replace(
        first, **{name: value for name, value in settings.items() if value != getattr(blank, name)}
    )


def _namesakes(students: Sequence[Student]) -> list[str]:
    """An LMS's ids tell two people apart. Two addresses or folders may as well be one person's."""
    by_name: dict[str, list[KeptSender]] = {}
    for student in students:
        if not student.rule.known_as and (student.sender.id is None or "@" in student.sender.id):
            by_name.setdefault(" ".join(sorted(name_words(student.sender.name))), []).append(student.sender)
    return [
        f"{listing(sender.identity for sender in senders)} share a name, and are graded apart. "
        f"If they are one person, say so with 'is' in {EXCEPTIONS}."
        for senders in by_name.values()
        if len(senders) > 1
    ]


def _in_words(sender: KeptSender) -> str:
    return f"{sender.name} ({sender.id})" if sender.id and sender.id != sender.name else sender.name
