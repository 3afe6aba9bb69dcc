"""The pairs of a graded class that are most alike, kept up to date in its folder with their pages."""

import contextlib
import functools
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dicegrade.classroom.similarity import engine
from dicegrade.classroom.similarity.comparison import Comparison, Pair, Work
from dicegrade.classroom.similarity.marking import WORKS_KEPT, marks
from dicegrade.classroom.similarity.references import FILE_NAME, References, load_references
from dicegrade.classroom.store import folder
from dicegrade.classroom.store.manifest import Manifest
from dicegrade.formats.text import listing
from dicegrade.model.submission import Submission
from dicegrade.report.html_page import environment
from dicegrade.report.html_source import Listing, listings
from dicegrade.version import __version__

PAGES = "similar"
MOST_PAGES = 100
STRONG = 0.5  # The class page lists the pairs from here up.
_STORED = "similar.json"
_NO_ENGINE = (
    "Only identical files were looked for. To find disguised copies too, "
    "install dicegrade again with its extra, [similarity]."
)
_DAMAGED = (
    "The stored starter code and earlier terms are damaged, and were not used. "
    "Give them to `dicegrade similar` again."
)


@dataclass(frozen=True)
class Lead:
    students: tuple[str, ...]  # two names
    keys: tuple[str, ...]  # as Entry.key; someone of an earlier term has "earlier-N"
    similarity: float
    identical: bool = False
    same_files: tuple[str, ...] = ()
    page: str = ""  # within the class's folder

    @property
    def percent(self) -> int:
        return int(round(self.similarity * 100, 1))

    @property
    def in_words(self) -> str:
        if self.identical:
            return "identical"
        return f"{self.percent}% alike" + (
            f", the same {listing(self.same_files[:3])}" if self.same_files else ""
        )


@dataclass(frozen=True)
class Ring:
    """Students whom leads connect."""

    students: list[str]
    leads: list[Lead]


@dataclass(frozen=True)
class Leads:
    pairs: tuple[Lead, ...] = ()  # most alike first
    notes: tuple[str, ...] = ()
    against: tuple[str, ...] = ()  # the starter's files and the earlier terms, in words
    stamp: str = ""  # names all that they came from

    @property
    def rings(self) -> list[Ring]:
        """Those who only have one file in common come last, so that they join no two rings of copies."""
        strong = [lead for lead in self.pairs if lead.similarity >= STRONG]
        return _rings(strong) + _rings([lead for lead in self.pairs[len(strong) :] if lead.same_files])


def stored_leads(directory: Path) -> Leads:
    return folder.fetch(directory, _STORED, Leads) or Leads()


def refresh(directory: Path, manifest: Manifest) -> Leads:
    """Compares again only if something has changed. The caller holds the folder's lock."""
    stamp, leads = _stamp(directory, manifest), stored_leads(directory)
    if leads.stamp == stamp and all((directory / lead.page).exists() for lead in leads.pairs if lead.page):
        return leads
    stored = load_references(directory)
    references = stored or References()
    rubric = folder.rubric_of(directory, manifest)
    entries = (folder.load_entry(directory, rubric, member) for member in manifest.members)
    works = {entry.key: Work(entry.student, entry.own_work.files) for entry in entries}
    found = compare(directory, manifest.title, works, references)
    notes = [_NO_ENGINE] * (not engine.is_installed()) + [_DAMAGED] * (stored is None)
    against = [f"the starter code {file.name}" for file in references.starter]
    against += [f"the earlier term {work.term}" for work in references.earlier]
    leads = Leads(tuple(found), tuple(notes), tuple(dict.fromkeys(against)), stamp)
    folder.store(directory, _STORED, leads, durable=False)
    return leads


def compare(directory: Path, title: str, members: Mapping[str, Work], references: References) -> list[Lead]:
    """Writes their pages too. `members` are by key."""
    works = [*members.values(), *references.earlier]
    keys = [*members, *(f"earlier-{number}" for number in range(len(references.earlier)))]
    comparison = Comparison(works, references.starter)
    pairs = comparison.pairs()
    with_page = set(_worth_a_page(pairs))
    for old in (directory / PAGES).glob("*.html"):
        old.unlink()
    found = []
    for pair in pairs:
        both = (pair.first, pair.second)
        page = f"{PAGES}/{keys[pair.first]}--{keys[pair.second]}.html" if pair in with_page else ""
        names, lead_keys = tuple(works[n].name for n in both), tuple(keys[n] for n in both)
        found.append(Lead(names, lead_keys, pair.similarity, pair.identical, pair.same_files, page))
        if page:
            (directory / PAGES).mkdir(exist_ok=True)
            folder.write_atomically(
                directory / page, _page(title, comparison, pair, found[-1]), durable=False
            )
    return found


def _stamp(directory: Path, manifest: Manifest) -> str:
    members = [(member.key, member.student, member.work) for member in manifest.members]
    digest = hashlib.sha256(ascii((__version__, engine.is_installed(), manifest.title, members)).encode())
    with contextlib.suppress(FileNotFoundError):
        digest.update(b"\0" + (directory / folder.DATA / FILE_NAME).read_bytes())
    return digest.hexdigest()[:16]


def _worth_a_page(pairs: Sequence[Pair]) -> list[Pair]:
    """First those that show someone new, so that one large ring does not take every page."""
    shown: set[int] = set()
    new: list[Pair] = []
    others: list[Pair] = []
    for pair in pairs:
        is_new = pair.similarity >= STRONG and not {pair.first, pair.second} <= shown
        (new if is_new else others).append(pair)
        shown |= {pair.first, pair.second}
    return (new + others)[:MOST_PAGES]


def _page(title: str, comparison: Comparison, pair: Pair, lead: Lead) -> str:
    works = comparison.works[pair.first], comparison.works[pair.second]
    files = [_listings(work) for work in works]
    shared = marks(*works, comparison.counts, pair.same_files)
    return (
        environment().get_template("similar.html").render(title=title, lead=lead, files=files, marks=shared)
    )


@functools.lru_cache(maxsize=WORKS_KEPT)
def _listings(work: Work) -> dict[str, Listing]:
    return listings(Submission(work.files), ())


def _rings(leads: Sequence[Lead]) -> list[Ring]:
    roots: dict[str, str] = {}

    def root(key: str) -> str:
        while roots.setdefault(key, key) != key:
            roots[key] = roots[roots[key]]
            key = roots[key]
        return key

    for lead in leads:
        roots[root(lead.keys[1])] = root(lead.keys[0])
    groups: dict[str, list[Lead]] = {}
    for lead in leads:
        groups.setdefault(root(lead.keys[0]), []).append(lead)
    return [Ring(list(dict(_people(group)).values()), group) for group in groups.values()]


def _people(leads: Sequence[Lead]) -> Iterator[tuple[str, str]]:
    for lead in leads:
        yield from zip(lead.keys, lead.students, strict=True)
