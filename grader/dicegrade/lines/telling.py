"""Puts the line first in each failed row's notes, with a question. Only an instructor sees the edit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicegrade.judge.evidence import SIDE_EFFECT, Evidence
from dicegrade.judge.spot_checks import HIDDEN_BY_A_FAULT
from dicegrade.languages.source import Routine
from dicegrade.lines.search import Mend, Search
from dicegrade.model.edit import Edit, EditKind, changed
from dicegrade.model.findings import Proof, ProvedEdit, SourceNote, Verdict

_QUESTIONS: Mapping[EditKind, str] = {
    "boundary": "What does this test say when its two sides are exactly equal?",
    "comparison": "When is this test true, and when should it be?",
    "text_comparison": "What exactly does this test compare?",
    "logic": "In which cases is this true, and in which should it be?",
    "number": "Is each number on this line the one that the rules call for?",
    "arithmetic": "Work this line out by hand for the game shown. Does it give what you meant?",
    "store": "What does the variable hold before this line, and what does it hold after?",
    "variable": "Is each value on this line the one that you mean?",
    "call": "What exactly does the call on this line do?",
    "die": "Which values can this give, and how likely is each?",
    "text": "Is the text on this line exactly what it should be?",
    "jump": "Which line runs next after this one, and which should?",
    "placement": "Which statements does the `if` or the loop here really control?",
    "scope": "Which variable does each name here stand for?",
    "result": "What becomes of the result of this call?",
    "extra_step": "What does this line do at this point of the game, and should it?",
    "missing_step": "A step seems to be missing here. What has to happen at this point?",
}


def with_lines(
    evidence: Evidence, verdicts: Mapping[str, Verdict], played: Sequence[str], search: Search
) -> dict[str, Verdict]:
    """The rows that cost most are searched first. One edit often mends several."""
    told, mends = dict(verdicts), list[Mend]()
    failed = [row for row in evidence.rubric.rows if row.id in played and verdicts[row.id].status == "fail"]
    searched: dict[object, Sequence[Edit]] = {}
    for row in sorted(failed, key=lambda row: (_is_side_effect(verdicts[row.id]), -row.points)):
        verdict = verdicts[row.id]
        # Rows that were lost to the same crash or hang share a search.
        fault = verdict.cause, (verdict.proof and verdict.proof.notes[:1]) or row.id
        if fault not in searched and not any(mend.verdicts[row.id].status == "pass" for mend in mends):
            outcome = search.line_of(row)
            mends += [outcome.mend] if outcome.mend else []
            searched[fault] = outcome.near_misses
        told[row.id] = _with_lead(evidence, verdict, searched.get(fault, ()))
    # Where two edits mend a row, the one that mends more is the likelier cause.
    for mend in sorted(mends, key=_passes, reverse=True)[::-1]:
        for row in failed:
            if mend.verdicts[row.id].status == "pass":
                told[row.id] = _with_line(evidence, verdicts[row.id], mend.edit)
        for name in (name for name, verdict in verdicts.items() if verdict.cause in HIDDEN_BY_A_FAULT):
            if mend.verdicts[name].status == "pass" or (
                mend.verdicts[name].status == "fail" and not mend.edit.cost
            ):
                told[name] = _on_the_copy(mend.verdicts[name], mend.edit)
    return told


def _is_side_effect(verdict: Verdict) -> bool:
    return verdict.reason.startswith(SIDE_EFFECT)


def _passes(mend: Mend) -> int:
    return sum(verdict.status == "pass" for verdict in mend.verdicts.values())


def _with_line(evidence: Evidence, verdict: Verdict, edit: Edit) -> Verdict:
    proof, files = verdict.proof or Proof(), evidence.source.files
    slips = (
        slip.note for slip in evidence.slips if (slip.note.file, slip.note.line) == (edit.file, edit.line)
    )
    slip = next(slips, None) if edit.cost < 1 or edit.kind in ("die", "number", "call") else None
    note = SourceNote(edit.file, edit.line, _QUESTIONS[edit.kind])
    # A guess at the cause gives way to the proof. The place of a crash is a fact, and stays.
    guesses = {(slip.note.file, slip.note.line): slip.note.message for slip in evidence.slips}
    others = [n for n in proof.notes if (n.file, n.line) not in (*guesses, (note.file, note.line))]
    hint = slip.message if slip else "" if verdict.hint in guesses.values() else verdict.hint
    return replace(
        verdict,
        hint=hint,
        proof=replace(proof, notes=(note, *others), line_is_proved=True),
        edit=ProvedEdit.between(files, changed(files, edit.changes)),
    )


def _with_lead(evidence: Evidence, verdict: Verdict, near_misses: Sequence[Edit]) -> Verdict:
    """A place that the run itself showed stays first. Otherwise, where most edits that helped were made."""
    proof = verdict.proof or Proof()
    if proof.notes:
        return verdict
    routines = Counter(_routine_at(evidence, edit.file, edit.line) for edit in near_misses)
    for routine, count in routines.most_common(1):
        if routine and 3 * count > 2 * len(near_misses):
            message = f"This is only a lead, and no proof: the fault seems to lie in `{routine.name}`."
            return replace(verdict, proof=replace(proof, notes=(routine.note(message),)))
    return verdict


def _routine_at(evidence: Evidence, file: str, line: int) -> Routine | None:
    around = (
        one for one in evidence.source.routines() if one.file == file and one.line <= line <= one.last_line
    )
    return max(around, key=lambda routine: routine.line, default=None)


def _on_the_copy(verdict: Verdict, edit: Edit) -> Verdict:
    place = f"{edit.file}, line {edit.line}"
    why = f"The fault at {place}, hid this row, so it was judged on a copy with that one fault mended."
    # The copy's game cannot be played again with the student's own program.
    proof = verdict.proof and replace(verdict.proof, game=None)
    return replace(verdict, reason=f"{verdict.reason} {why}", proof=proof)
