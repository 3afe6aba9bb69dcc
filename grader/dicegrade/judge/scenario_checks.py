"""The checks named `scenario.*`, from which rows for any assignment can be built."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from dicegrade.findings import Proof, Verdict, failed, passed
from dicegrade.judge.endings import breakdown, tail
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import place_of, seed_fault
from dicegrade.judge.runs import Run, learn_formula, run_named, uneven_value
from dicegrade.play.stage import OTHER_CLOCK
from dicegrade.text import lines_in_common, shortened, without_colour
from dicegrade.trace import screen_of

__all__ = ["does_not_show", "ends", "matches", "random_range", "shows"]

Leniency = Literal["case", "spacing", "blank_lines", "line_breaks", "punctuation"]
_LINES_OF_CONTEXT = 2
_LINES_SHOWN = 5


def matches(evidence: Evidence, *, scenario: str, ignore: Sequence[Leniency] = ()) -> Verdict:
    """The screen equals the recorded transcript, but for what `ignore` lists."""
    run = run_named(evidence, scenario)
    expected = _lines(run.scenario.screen or "", ignore)
    actual = _lines(screen_of(run.trace.events), ignore)
    wanted, got = ([_plain(line, ignore) for line in lines] for lines in (expected, actual))
    if wanted == got or (
        "line_breaks" in ignore and "".join("".join(wanted).split()) == "".join("".join(got).split())
    ):
        return _unless_broken(evidence, run, passed("The output matches the expected transcript."))
    first = lines_in_common(wanted, got)
    window = slice(max(0, first - _LINES_OF_CONTEXT), first + _LINES_SHOWN - _LINES_OF_CONTEXT)
    proof = replace(
        run.proof, expected="\n".join(expected[window]), actual=shortened("\n".join(actual[window]), 700)
    )
    verdict = failed("the output differs", f"{run.setting}, the output differs at line {first + 1}.", proof)
    return _unless_broken(evidence, run, verdict) if first >= len(got) else verdict


def shows(
    evidence: Evidence,
    *,
    scenario: str,
    text: Sequence[str],
    after_key: int = 0,
    before_key: int = 0,
    regex: bool = False,
) -> Verdict:
    """Each `text` appears, in this order. `after_key: 2` looks only after the second key, and so on."""
    run = run_named(evidence, scenario)
    output, position = run.output(after_key, before_key), 0
    for index, wanted in enumerate(text):
        if not (match := _pattern(wanted, regex).search(output, position)):
            order = f" after '{text[index - 1]}'" if index else ""
            reason = f"{run.setting}, it does not show '{wanted}'{order}{_span(after_key, before_key)}."
            proof = replace(run.proof, expected=wanted, actual=shortened(output[position:].strip(), 500))
            return _unless_broken(evidence, run, failed(f"does not show '{wanted}'", reason, proof))
        position = match.end()
    return passed("It shows what it should.")


def does_not_show(
    evidence: Evidence,
    *,
    scenario: str,
    text: Sequence[str],
    after_key: int = 0,
    before_key: int = 0,
    regex: bool = False,
) -> Verdict:
    """No `text` appears."""
    run = run_named(evidence, scenario)
    for line in run.output(after_key, before_key).split("\n"):
        for unwanted in (unwanted for unwanted in text if _pattern(unwanted, regex).search(line)):
            reason = f"{run.setting}, it shows '{unwanted}'{_span(after_key, before_key)}."
            return failed(f"shows '{unwanted}'", reason, replace(run.proof, actual=line[:300]))
    # Silence proves nothing of a program that never got that far.
    if len(run.trace.keys) < (before_key - 1 if before_key else len(run.scenario.keys)):
        return _ending_fault(evidence, run)
    return _unless_broken(evidence, run, passed("It does not show what it should not."))


def ends(evidence: Evidence, *, scenario: str) -> Verdict:
    """It takes all the scenario's keys and then ends by itself."""
    run = run_named(evidence, scenario)
    if run.ended:
        return passed("It ends when it should.")
    return _ending_fault(evidence, run)


def random_range(evidence: Evidence) -> Verdict:
    """The random value covers the rubric's whole range evenly, and has no constant seed."""
    low, high = evidence.rubric.random
    formula = evidence.once(learn_formula)
    runs = [run_named(evidence, name, strict=False) for name in evidence.rubric.scenarios]
    run = next((run for run in runs if run.trace.draws), None)
    if run is None:
        return failed(
            "no chance", "The program never draws a random value.", runs[0].proof if runs else Proof()
        )
    site = run.trace.draws[0].site
    first, last = formula.reach(site, evidence.rubric.random)
    if (first, last) != (low, high):
        reason = f"The random value runs from {first} to {last}. It should run from {low} to {high}."
        return failed("wrong range", reason, place_of(site, "It is drawn here."))
    if (uneven := uneven_value(evidence)) is not None:
        reason = f"The random values are not equally likely: the share of {uneven} is out of place."
        return failed("uneven values", reason, place_of(site, "It is drawn here."))
    later = evidence.stage.play(run.player, clock=OTHER_CLOCK)
    return seed_fault(evidence, run.trace, later, {site}) or passed(
        f"Each value from {low} to {high} is equally likely."
    )


def _lines(screen: str, ignore: Sequence[Leniency]) -> list[str]:
    lines = without_colour(screen).removesuffix("\n").split("\n")
    return [line for line in lines if line.strip() or "blank_lines" not in ignore]


def _plain(line: str, ignore: Sequence[Leniency]) -> str:
    line = line.casefold() if "case" in ignore else line
    line = re.sub(r"(?!-\d)(?!(?<=\d)\.\d)[^\w\s]", "", line) if "punctuation" in ignore else line
    return "".join(re.sub(r"(?<=\d)\s+(?=\d)", "_", line).split()) if "spacing" in ignore else line


def _pattern(text: str, regex: bool) -> re.Pattern[str]:
    """Plain text matches in any case and spacing, but `3` never matches part of `13`."""
    if regex:
        return re.compile(text, re.I)
    start, end = (r"(?<!\w)" if text[:1].isalnum() else ""), (r"(?!\w)" if text[-1:].isalnum() else "")
    return re.compile(start + r"\s+".join(map(re.escape, text.split())) + end, re.I)


def _span(after_key: int, before_key: int) -> str:
    return (f" after key {after_key}" if after_key else "") + (
        f" before key {before_key}" if before_key else ""
    )


def _ending_fault(evidence: Evidence, run: Run) -> Verdict:
    verdict = breakdown(run.trace, evidence.rubric.limits, run.setting)
    if run.trace.ending.kind == "exit":
        unused = run.scenario.keys[len(run.trace.keys)]
        verdict = replace(
            verdict, reason=f"{run.setting}, the program ended before it had asked for '{unused}'."
        )
    notes = verdict.proof.notes if verdict.proof else ()
    verdict = replace(verdict, proof=replace(run.proof, actual=tail(run.trace.events), notes=notes))
    return evidence.with_slip(verdict, "leftover_line", "string_identity")


def _unless_broken(evidence: Evidence, run: Run, verdict: Verdict) -> Verdict:
    asks_on = (
        verdict.status == "fail"
        and run.trace.ending.kind == "stopped"
        and not (verdict.proof and verdict.proof.actual)
    )
    return _ending_fault(evidence, run) if run.trace.ending.broken or asks_on else verdict
