"""Finds each sender's rows in a gradebook: by id before name, and never by a guess."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from dicegrade.classroom.gradebook.model import Gradebook, Person
from dicegrade.classroom.manifest import Member
from dicegrade.intake.download import Kind
from dicegrade.intake.names import name_words, spellings
from dicegrade.text import listing

# How sure a match is. Where two senders claim one row, the surer has it.
_BY_ID, _BY_NAME = 2, 1


@dataclass(frozen=True)
class Match:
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


class _Finder:
    def __init__(self, book: Gradebook, source: Kind) -> None:
        self._source = source
        self._shares_ids = source == book.kind and source != "brightspace"
        self._has_names = any(person.name for person in book.people)
        self._ids = _Index(book.people, lambda person: [person.id])
        self._logins = _Index(book.people, lambda person: person.logins)
        self._names = _Index(book.people, lambda person: spellings(person.name))
        self._groups = _Index(book.people, lambda person: [" ".join(name_words(person.group))])

    def match(self, member: Member) -> Match:
        if member.known_as:
            return self._as_told(member.known_as)
        # Before ids, because Moodle puts a group's number where a person's would be.
        if group := self._groups.find(" ".join(name_words(member.student))):
            return Match(group, sureness=_BY_ID)
        namesakes = self._names.find(*spellings(member.student))
        if self._shares_ids and member.student_id:
            return self._by_own_id(member, namesakes)
        if found := self._logins.find(*self._logins_of(member)):
            return _one(found, _BY_ID)
        if not self._has_names:
            return Match(why_not="the gradebook has no names; export it with first and last names")
        return _one(namesakes, _BY_NAME)

    def _by_own_id(self, member: Member, namesakes: tuple[Person, ...]) -> Match:
        found = self._ids.find(member.student_id or "")
        if not found and namesakes:
            # Either another person, or a worksheet for another assignment: Moodle's ids differ in each.
            why = "the gradebook has that name only with another id; is it the one for this assignment?"
            return Match(why_not=why, candidates=namesakes)
        if found and found[0].group and not set(name_words(found[0].name)) <= set(name_words(member.student)):
            return Match(why_not="the gradebook has no group of that name")
        return _one(found, _BY_ID)

    def _logins_of(self, member: Member) -> list[str]:
        if self._source in ("mail", "blackboard"):
            return [member.student_id or ""]
        # Some Brightspace sites put a login before the name. A first name that is someone's login is not one.
        first, _, rest = member.student.partition(" ")
        owners = self._logins.find(first)
        fits = any(not owner.name or spellings(owner.name) & spellings(rest) for owner in owners)
        is_login = self._source == "brightspace" and fits and not first.istitle()
        return [member.student, first] if is_login else [member.student]

    def _as_told(self, names: Sequence[str]) -> Match:
        people: list[Person] = []
        for name in names:
            found = self._ids.find(name) or self._logins.find(name) or self._names.find(*spellings(name))
            if len(found) != 1:
                return Match(why_not=f"for '{name}', {_one(found, _BY_ID).why_not}", candidates=found)
            people += found
        return Match(tuple(dict.fromkeys(people)), sureness=_BY_ID)


def match_all(book: Gradebook, source: Kind, members: Sequence[Member]) -> dict[str, Match]:
    """By each member's key. No person is given to two members."""
    finder = _Finder(book, source)
    matches = {member.key: finder.match(member) for member in members}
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
        settled[key] = Match(why_not=why, candidates=match.people) if rivals else match
    return settled


def _one(found: tuple[Person, ...], sureness: int) -> Match:
    if len(found) == 1:
        return Match(found, sureness=sureness)
    if not found:
        return Match(why_not="nobody in the gradebook fits")
    return Match(
        why_not=f"it could be {listing((person.in_words for person in found), 'or')}", candidates=found
    )
