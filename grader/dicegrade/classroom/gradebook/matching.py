"""Finds each sender's rows in a gradebook: by id before name, and never by a guess."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from dicegrade.classroom.gradebook.model import Gradebook, Person
from dicegrade.classroom.store.manifest import Member
from dicegrade.formats.names import alike, folded, spellings
from dicegrade.formats.text import listing
from dicegrade.intake.download import Kind, Submitter

_DELETED_BY_MOODLE = re.compile(r"""[&<>"`|':\\/]""")
# How sure a match is. Where two senders claim one row, the surer has it.
_BY_ID, _BY_NAME = 2, 1


@dataclass(frozen=True)
class Pairing:
    people: tuple[Person, ...] = ()
    why_not: str = ""
    sureness: int = 0
    candidates: tuple[Person, ...] = ()  # who it might be, if nobody was matched

    @property
    def by_name(self) -> bool:
        return self.sureness == _BY_NAME


class _Index:
    def __init__(self, people: Iterable[Person], keys: Callable[[Person], Iterable[str]]) -> None:
        self._people: dict[str, list[Person]] = {}
        for person in people:
            for key in filter(None, keys(person)):
                self._people.setdefault(key.casefold(), []).append(person)

    def find(self, *keys: str) -> tuple[Person, ...]:
        found = {person for key in keys for person in self._people.get(key.casefold(), ())}
        return tuple(sorted(found, key=lambda person: person.row))


class Finder:
    """An LMS's own ids are compared only with that LMS's, and a group's with nobody's."""

    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._has_names = any(person.name for person in book.people)
        self._ids = _Index(book.people, lambda person: [person.id])
        self._logins = _Index(book.people, lambda person: person.logins)
        self._names = _Index(book.people, lambda person: spellings(person.name))
        self._groups = _Index(book.people, lambda person: _as_in_a_download(person.group))

    def match(self, member: Member, source: Kind) -> Pairing:
        if member.known_as:
            return _all((name, self._as_told(name)) for name in member.known_as)
        if member.people:
            return _all((person.name, self._listed(person)) for person in member.people)
        return self.find(member.student, member.student_id, source)

    def find(self, name: str, sender_id: str | None, source: Kind) -> Pairing:
        # Before ids, because Moodle puts a group's number where a person's would be.
        if group := self._groups.find(_plain_group(name)):
            names = list(dict.fromkeys(person.group for person in group))
            why = f"it could be the group {listing(names, 'or')}"
            return (
                Pairing(why_not=why, candidates=group) if len(names) > 1 else Pairing(group, sureness=_BY_ID)
            )
        if sender_id and source == self._book.kind != "brightspace":
            return self._by_own_id(name, sender_id)
        if source == "brightspace":
            return self._by_login_and_name(name)
        login = sender_id if source in ("mail", "blackboard") else name
        return self._listed(Submitter(name, (login or "",)))

    def _listed(self, person: Submitter) -> Pairing:
        if found := self._logins.find(*person.logins):
            return _one(found, _BY_ID)
        if not self._has_names:
            return Pairing(why_not="the gradebook has no names; export it with first and last names")
        return _one(self._names.find(*spellings(person.name)), _BY_NAME)

    def _by_own_id(self, name: str, own_id: str) -> Pairing:
        found, namesakes = self._ids.find(own_id), self._names.find(*spellings(name))
        if not found and namesakes:
            # Either another person, or a worksheet for another assignment: Moodle's ids differ in each.
            why = "the gradebook has that name only with another id, so it may be for another assignment"
            return Pairing(why_not=why, candidates=namesakes)
        if found and self._book.kind == "moodle" and not self._is_participant(name, found[0]):
            return Pairing(why_not="the gradebook has no participant or group with that name and number")
        return _one(found, _BY_ID)

    def _is_participant(self, name: str, person: Person) -> bool:
        """Whether the number after `name` in a Moodle download is this person's, and not some group's."""
        if person.group:  # older versions give each member a copy, as "Team Red-Ada Example"
            return any(
                _plain_group(name).startswith(f"{group}-") for group in _as_in_a_download(person.group)
            )
        is_blind = _plain_group(name) == _plain_group(self._book.blind_name)
        return is_blind or alike(name, person.name)

    def _by_login_and_name(self, field: str) -> Pairing:
        """Some Brightspace sites put a student number or a user name beside the name."""
        if self._logins.find(field) or self._names.find(*spellings(field)):
            return self._listed(Submitter(field, (field,)))
        words = [word for word in re.split(r"\s+-\s*|[\s_]+", field) if word] or [field]
        for login, *rest in (words, words[-1:] + words[:-1]):
            name, owners = " ".join(rest), self._logins.find(login)
            # A first name that is someone's user name is not one.
            is_a_name = login.istitle() and login.isalpha()
            if owners and all(alike(name, one.name) if one.name else not is_a_name for one in owners):
                if not is_a_name or spellings(name) & spellings(owners[0].name):
                    return _one(owners, _BY_ID)
            elif owners and not is_a_name:
                return Pairing(why_not=f"{login} is {owners[0].in_words} in the gradebook", candidates=owners)
        return self._listed(Submitter(" ".join(word for word in words if not re.search(r"\d", word)), ()))

    def _as_told(self, who: str) -> Pairing:
        """A number may be one person's id and another's student number."""
        by_id = tuple(dict.fromkeys((*self._ids.find(who), *self._logins.find(who))))
        return _one(by_id or self._names.find(*spellings(who)), _BY_ID)


def _all(matches: Iterable[tuple[str, Pairing]]) -> Pairing:
    people: list[Person] = []
    sureness = _BY_ID
    for name, match in matches:
        if not match.people:
            return Pairing(why_not=f"for '{name}', {match.why_not}", candidates=match.candidates)
        people += match.people
        sureness = min(sureness, match.sureness)
    return Pairing(tuple(dict.fromkeys(people)), sureness=sureness)


def _as_in_a_download(group: str) -> set[str]:
    """Moodle may write "Nia & Tom" for the web, as "Nia &amp; Tom", before it deletes what a path forbids."""
    name = html.unescape(group)
    forms = (name, html.escape(name, quote=False), html.escape(name).replace("&#x27;", "&#039;"))
    return {_plain_group(form) for form in forms}


def _plain_group(name: str) -> str:
    return " ".join(re.sub(r"[_*?]", " ", _DELETED_BY_MOODLE.sub("", folded(name))).split())


def match_all(book: Gradebook, source: Kind, members: Sequence[Member]) -> dict[str, Pairing]:
    """By each member's key. No person is given to two members."""
    finder = Finder(book)
    matches = {member.key: finder.match(member, member.kind or source) for member in members}
    claims: dict[Person, list[Member]] = {}
    for member in members:
        for person in matches[member.key].people:
            claims.setdefault(person, []).append(member)
    settled = {}
    for key, match in matches.items():
        rivals = [
            f"{rival.student} ({rival.student_id or rival.key})"
            for person in match.people
            for rival in claims[person]
            if rival.key != key and matches[rival.key].sureness >= match.sureness
        ]
        why = f"{listing(dict.fromkeys(rivals))} fits the same row"
        settled[key] = Pairing(why_not=why, candidates=match.people) if rivals else match
    return settled


def _one(found: tuple[Person, ...], sureness: int) -> Pairing:
    if len(found) == 1:
        return Pairing(found, sureness=sureness)
    if not found:
        return Pairing(why_not="nobody in the gradebook fits")
    return Pairing(
        why_not=f"it could be {listing((person.in_words for person in found), 'or')}", candidates=found
    )
