"""Puts the line first in each failed row's notes, with a question. Only an instructor sees the edit."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicegrade.judge.evidence import SIDE_EFFECT, Evidence
from dicegrade.judge.spot_checks import HIDDEN_BY_A_FAULT
from dicegrade.lines.moves import CERTAIN, SUSPECT, Kind, kind_of
from dicegrade.lines.search import Mend, Search
from dicegrade.model.edit import Edit, changed
from dicegrade.model.findings import Proof, ProvedEdit, SourceNote, Verdict
from dicegrade.model.rubric import Row

_QUESTIONS: Mapping[Kind, str] = {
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
    "missing_step": "A step seems to be missing next to this line. What has to happen at this point?",
}


def with_lines(
    evidence: Evidence, verdicts: Mapping[str, Verdict], played: Sequence[str], search: Search
) -> dict[str, Verdict]:
    """The rows that cost most are searched first. One edit often mends several."""
    told, mends = dict(verdicts), list[Mend]()
    failed = [row for row in evidence.rubric.rows if row.id in played and verdicts[row.id].status == "fail"]
    searched: set[object] = set()
    for row in sorted(failed, key=lambda row: _turn_of(row, verdicts[row.id])):
        verdict = verdicts[row.id]
        # Rows that were lost to the same crash or hang share a search.
        fault = verdict.cause, (verdict.proof and verdict.proof.notes[:1]) or row.id
        if fault not in searched and not any(mend.verdicts[row.id].status == "pass" for mend in mends):
            searched.add(fault)
            if isinstance(found := search.line_of(row), Mend):
                mends.append(found)
            elif found and verdict.proof and not verdict.proof.notes:  # A crash's place is a fact.
                told[row.id] = replace(verdict, proof=replace(verdict.proof, notes=(found,)))
    # Where two edits mend a row, the one that mends more is the likelier cause.
    for mend in sorted(mends, key=lambda mend: mend.passes, reverse=True)[::-1]:
        for row in failed:
            if mend.verdicts[row.id].status == "pass":
                told[row.id] = _with_line(evidence, verdicts[row.id], mend.edit)
        for name in (name for name, verdict in verdicts.items() if verdict.cause in HIDDEN_BY_A_FAULT):
            if mend.verdicts[name].status == "pass" or (
                mend.verdicts[name].status == "fail" and mend.edit.move in CERTAIN
            ):
                told[name] = _on_the_copy(mend.verdicts[name], mend.edit)
    return told


def _turn_of(row: Row, verdict: Verdict) -> tuple[float, ...]:
    """A short game is quick to play again, and has run few lines."""
    game = verdict.proof and verdict.proof.game
    return verdict.reason.startswith(SIDE_EFFECT), -row.points, len(game.keys) if game else math.inf


def _with_line(evidence: Evidence, verdict: Verdict, edit: Edit) -> Verdict:
    proof, files = verdict.proof or Proof(), evidence.source.files
    slips = (
        slip.note for slip in evidence.slips if (slip.note.file, slip.note.line) == (edit.file, edit.line)
    )
    slip = next(slips, None) if edit.move in SUSPECT or kind_of(edit) in ("die", "number", "call") else None
    note = SourceNote(edit.file, edit.line, _QUESTIONS[kind_of(edit)])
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


def _on_the_copy(verdict: Verdict, edit: Edit) -> Verdict:
    place = f"{edit.file}, line {edit.line}"
    why = f"The fault at {place}, hid this row, so it was judged on a copy with that one fault mended."
    # The copy's game cannot be played again with the student's own program.
    proof = verdict.proof and replace(verdict.proof, game=None)
    return replace(verdict, reason=f"{verdict.reason} {why}", proof=proof)
