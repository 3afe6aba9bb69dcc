"""Ranks the pairs of a class by how much of their own work they share."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicegrade.classroom.similarity import engine
from dicegrade.classroom.similarity.tokens import tokens
from dicegrade.model.submission import SourceFile

LEAST_SIMILARITY = 0.3
MOST_PARTNERS = 20  # for each student, so that a ring of hundreds does not list every pair
MOST_CHARACTERS = 200_000  # of one submission
_LEAST_MAJORITY = 5  # Fewer than this are never "most of the class".
_LEAST_CLASS = 30  # A smaller class says too little about what is rare.
_LEAST_EVIDENCE = 40  # in rare fingerprints. Very short programs are alike by chance.
_LEAST_FILE = 200  # characters, for one identical file among others to be worth a word


@dataclass(frozen=True)
class Work:
    student: str
    files: tuple[SourceFile, ...]
    term: str = ""  # the name of an earlier term's folder

    @property
    def name(self) -> str:
        return f"{self.student} ({self.term})" if self.term else self.student

    @property
    def compared_files(self) -> Iterator[SourceFile]:
        room = MOST_CHARACTERS
        for file in self.files:
            yield SourceFile(file.name, file.text[: max(room, 0)])
            room -= len(file.text)


@dataclass(frozen=True)
class Pair:
    first: int  # places among the works; the first is in this class
    second: int
    similarity: float  # the share of the shorter one's own work that is in the other
    identical: bool = False  # all their files are, the starter's aside
    same_files: tuple[str, ...] = ()  # by the first one's names


class Comparison:
    """`works` has this class first, and then the earlier terms."""

    def __init__(self, works: Sequence[Work], starter: Sequence[SourceFile] = ()) -> None:
        self.works, self._starter = works, starter
        self._size = sum(not work.term for work in works)
        self._with_source = sum(bool(work.files) for work in works[: self._size])
        given = {"", *(file.text.strip() for file in starter)}
        self._texts = [
            {text: file.name for file in work.files if (text := file.text.strip()) not in given}
            for work in works
        ]

    def pairs(self) -> list[Pair]:
        """Most alike first."""
        found = {(first, second): Pair(first, second, share) for first, second, share in self._alike()}
        for pair in self._with_identical_files():
            alike = found.get((pair.first, pair.second), pair)
            share = max(pair.similarity, alike.similarity)
            found[pair.first, pair.second] = Pair(
                pair.first, pair.second, share, pair.identical, pair.same_files
            )
        return sorted(found.values(), key=lambda p: (-p.similarity, not p.identical, p.first, p.second))

    def counts(self, fingerprint: int) -> bool:
        """Whether it is neither in the starter code nor in most of the class."""
        return fingerprint in self._holders

    def _is_most(self, holders: Iterable[int]) -> bool:
        count = sum(place < self._size for place in holders)
        return count >= _LEAST_MAJORITY and count > self._with_source / 2

    def _with_identical_files(self) -> Iterator[Pair]:
        holders: dict[frozenset[str] | str, list[int]] = {}  # of a whole submission, or of one file
        for place, texts in enumerate(self._texts):
            holders.setdefault(frozenset(texts), []).append(place)
            for text in (text for text in texts if len(text) >= _LEAST_FILE):
                holders.setdefault(text, []).append(place)
        counting = {
            k: places for k, places in holders.items() if not (isinstance(k, str) and self._is_most(places))
        }
        partners = {
            (first, second)
            for key, places in counting.items()
            for index, first in enumerate(places if key else ())
            for second in places[index + 1 : index + 1 + MOST_PARTNERS]
            if first < self._size
        }
        for first, second in partners:
            ours, theirs = self._texts[first], self._texts[second]
            if ours.keys() == theirs.keys():
                yield Pair(first, second, 1, True, tuple(ours.values()))
            else:
                same = [text for text in ours if text in theirs and text in counting]
                share = sum(map(len, same)) / min(sum(map(len, texts)) for texts in (ours, theirs))
                yield Pair(first, second, round(share, 3), False, tuple(ours[text] for text in same))

    @cached_property
    def _holders(self) -> dict[int, list[int]]:
        """Who has each fingerprint that counts."""
        holders: dict[int, list[int]] = {}
        for place, work in enumerate(self.works):
            for fingerprint in _fingerprints(work.compared_files):
                holders.setdefault(fingerprint, []).append(place)
        given = _fingerprints(self._starter)
        return {
            key: places for key, places in holders.items() if key not in given and not self._is_most(places)
        }

    def _alike(self) -> Iterator[tuple[int, int, float]]:
        """A fingerprint weighs 1 if only a pair has it, and less the more people do."""
        if not engine.is_installed() or len(self.works) < 2:
            return
        import numpy

        count = len(self.works)
        crowd = max(count, _LEAST_CLASS) + 1
        totals = numpy.zeros(count)
        shared: list[list[tuple[Any, float]]] = [[] for _ in self.works]
        for places in self._holders.values():
            weight = math.log(crowd / max(len(places), 2)) / math.log(crowd / 2)
            holders = numpy.array(places)
            totals[holders] += weight
            for index, place in enumerate(places[:-1]):
                shared[place].append((holders[index + 1 :], weight))
        for first, found in enumerate(shared[: self._size]):
            sums = numpy.zeros(count)
            for later, weight in found:
                sums[later] += weight
            shares = (sums / numpy.maximum(numpy.minimum(totals, totals[first]), _LEAST_EVIDENCE)).round(3)
            for second in numpy.argsort(-shares, kind="stable")[:MOST_PARTNERS]:
                if shares[second] >= LEAST_SIMILARITY:
                    yield first, int(second), float(shares[second])


def _fingerprints(files: Iterable[SourceFile]) -> set[int]:
    return {fingerprint for file in files for fingerprint in engine.fingerprints(tokens(file))}
