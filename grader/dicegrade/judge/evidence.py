"""What a check is given, and the helpers that checks share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from dicegrade.judge.endings import GENERAL_HINTS
from dicegrade.languages import LANGUAGES
from dicegrade.languages.source import Slip, SlipKind, Source
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, passed
from dicegrade.model.rubric import Rubric
from dicegrade.play.stage import Stage

T = TypeVar("T")


class CannotPlay(Exception):
    """Ends a check that needs to play a program that cannot be played. It carries that row's verdict."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Evidence:
    def __init__(
        self, rubric: Rubric, seed: int, parse: Callable[[], Source], stage: Stage | Verdict
    ) -> None:
        self.rubric = rubric
        self.language = LANGUAGES[rubric.language]
        self.seed = seed
        self._parse = parse
        self._stage = stage
        self._studies: dict[object, object] = {}
        self._plays: dict[object, bool] = {}
        self.played = False  # set by whatever rests on playing the program
        self.is_a_spot_check = False  # then nobody reads the proof
        self._instead: dict[object, Callable[[Evidence], object]] = {}
        self._whole: Evidence | None = None

    @property
    def source(self) -> Source:
        return self.once(_parsed)

    @property
    def slips(self) -> Sequence[Slip]:
        return self.once(_slips)

    @property
    def files(self) -> dict[str, str]:
        return {file.name: file.text for file in self.source.files}

    @property
    def stage(self) -> Stage:
        if isinstance(self._stage, Verdict):
            raise CannotPlay(self._stage)
        self.played = True
        return self._stage

    def once(self, study: Callable[["Evidence"], T]) -> T:
        """What `study` finds, or raises. However many rows ask, it runs once for each submission."""
        played = self.played
        if study not in self._studies:
            self.played = False
            try:
                self._studies[study] = self._instead.get(study, study)(self)
            except Exception as error:
                self._studies[study] = error
            self._plays[study] = self.played
        self.played = played or self._plays[study]
        if isinstance(found := self._studies[study], Exception):
            raise found
        return cast(T, found)

    def for_a_spot_check(self, prepare: Callable[["Evidence"], None]) -> "Evidence":
        """Evidence about whatever is on the stage now. It keeps only what was read in the source."""
        brief = Evidence(self.rubric, self.seed, self._parse, self._stage)
        brief.is_a_spot_check, brief._whole = True, self
        brief.keep(_parsed)
        brief.keep(_slips)
        prepare(brief)
        return brief

    def presume(self, study: Callable[["Evidence"], T], instead: Callable[["Evidence"], T]) -> None:
        self._instead[study] = instead

    def keep(self, study: Callable[["Evidence"], object]) -> None:
        """In a spot check, takes over what that study found of the program as it is."""
        if whole := self._whole:
            self.presume(study, lambda _: whole.once(study))

    def with_slip(self, verdict: Verdict, *kinds: SlipKind) -> Verdict:
        """A failure with the hint for a beginner's slip in the source that is known to cause it."""
        if verdict.status != "fail" or verdict.hint not in GENERAL_HINTS:
            return verdict
        slip = next((slip for slip in self.slips if slip.kind in kinds), None)
        if slip is None:
            return verdict
        proof = verdict.proof or Proof()
        note = SourceNote(slip.note.file, slip.note.line, "This may be the cause.")
        return replace(verdict, hint=slip.note.message, proof=replace(proof, notes=(*proof.notes, note)))


def _parsed(evidence: Evidence) -> Source:
    return evidence._parse()


def _slips(evidence: Evidence) -> Sequence[Slip]:
    return evidence.source.slips()


def worst(verdicts: Iterable[Verdict], reason_if_passed: str) -> Verdict:
    """One verdict for a row with several parts: their failures, else their reviews, else a pass."""
    parts: Sequence[Verdict] = list(verdicts)
    for status in ("fail", "review"):
        if found := [part for part in parts if part.status == status]:
            notes = tuple(note for part in found if part.proof for note in part.proof.notes)
            proof = replace(found[0].proof or Proof(), notes=notes)
            return replace(found[0], reason=" ".join(part.reason for part in found), proof=proof)
    return passed(reason_if_passed)


SIDE_EFFECT = "This was never seen working."


def never_seen(breakdown: Verdict) -> Verdict:
    """The verdict on a row that a crash or a hang kept from ever being seen at work."""
    return failed(breakdown.cause, f"{SIDE_EFFECT} {breakdown.reason}", breakdown.proof, breakdown.hint)
