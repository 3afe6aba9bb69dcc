"""The verdict on one case, from one run that is taken to be in step."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from dicegrade.checks.scenario.following import NAME
from dicegrade.checks.scenario.phrases import line_of, occurrences, said, with_numbers_of
from dicegrade.checks.scenario.prompts import masked, model_waits
from dicegrade.checks.scenario.runs import Run
from dicegrade.checks.scenario.trust import Trust
from dicegrade.formats.text import lines_in_common, listing, shortened, without_colour
from dicegrade.judge.cutting import game_until, lines_around
from dicegrade.judge.endings import breakdown, tail
from dicegrade.judge.evidence import Evidence
from dicegrade.model.cases import Case, Leniency, cases_in
from dicegrade.model.findings import Proof, Verdict, failed, passed, undecided
from dicegrade.model.trace import Read, places_of, screen_of

_LINES_OF_CONTEXT = 2
_LINES_SHOWN = 5
_PHRASES_NAMED = 4
_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class PlayedCase:
    evidence: Evidence
    case: Case
    run: Run

    @property
    def output(self) -> str:
        return self.run.output(self.case.after_key, self.case.before_key)

    @property
    def when(self) -> str:
        keys, after, before = self.case.scenario.keys, self.case.after_key, self.case.before_key
        ends = [
            f" {word} "
            + (
                f"'{keys[number - 1]}' is typed"
                if keys[number - 1 :][:1] not in ((), ("",))
                else f"key {number}"
            )
            for word, number in (("after", after), ("before", before))
            if number
        ]
        return " and".join(ends)

    def failure(
        self, cause: str, what: str, expected: str = "", actual: str = "", culprit: str = ""
    ) -> Verdict:
        """`culprit` is a line that fails it, whatever follows. Otherwise the whole stretch does."""
        following, case = self.run.following, self.case
        ends = [asked for due, asked in following.taken.items() if 0 < case.before_key <= due + 1]
        if culprit:
            starts = [asked.place for due, asked in following.taken.items() if due < case.after_key]
            later = (asked for asked in following.asked if asked.place > max(starts, default=-1))
            ends += [asked for asked in later if culprit in asked.lead]
            actual = lines_around(actual, lambda line: culprit in line) or culprit
        proof = self.proof_until(min(map(following.asked.index, ends), default=len(following.asked)))
        proof = replace(proof, expected=expected, actual=shortened(actual.strip(), 500))
        return failed(cause, f"{self.run.setting}, it {what}{self.when}.", proof)

    def proof_until(self, keys: int) -> Proof:
        """The run as far as that many keys take it."""
        trace, proof = self.run.following.whole_trace, self.run.proof
        end = [*places_of(Read, trace.events)[keys:], len(trace.events)][0]
        return replace(
            proof, keys=proof.keys[:keys], game=game_until(trace, end, self.evidence.rubric.limits)
        )

    def ending_fault(self) -> Verdict:
        run = self.run
        verdict = breakdown(run.trace, self.evidence.rubric.limits, run.setting)
        if run.trace.ending.kind == "exit" and (unused := run.scenario.keys[run.following.due :]):
            key = f"'{unused[0]}'" if unused[0] else "Enter"
            verdict = replace(verdict, reason=f"{run.setting}, the game ended before it had asked for {key}.")
        notes = verdict.proof.notes if verdict.proof else ()
        verdict = replace(verdict, proof=replace(run.proof, actual=tail(run.trace.events), notes=notes))
        return self.evidence.with_slip(verdict, "leftover_line", "string_identity")

    @property
    def is_cut_short(self) -> bool:
        """The run broke off, or ended, before the stretch that the case looks at was over."""
        following, case = self.run.following, self.case
        if case.before_key and following.due >= case.before_key:
            return False
        return self.run.trace.ending.broken or following.due < case.after_key


CaseJudge = Callable[[PlayedCase, Sequence[PlayedCase]], Verdict]  # It is also given the row's whole table.


def matches(played: PlayedCase, _: Sequence[PlayedCase]) -> Verdict:
    run, ignore = played.run, played.case.ignore
    expected = _lines(run.scenario.screen or "", ignore)
    wanted = [_plain(line, ignore) for line in expected]
    actual = _lines(_without_asides(run, lambda line: _plain(line, ignore) in wanted), ignore)
    got = [_plain(line, ignore) for line in with_numbers_of(expected, actual, played.case.tolerance)]
    if wanted == got or (
        "line_breaks" in ignore and "".join("".join(wanted).split()) == "".join("".join(got).split())
    ):
        return (
            played.ending_fault()
            if run.trace.ending.broken
            else passed("The output matches the expected transcript.")
        )
    first = lines_in_common(wanted, got)
    if first >= len(got) and run.trace.ending.broken:
        return played.ending_fault()
    window = slice(max(0, first - _LINES_OF_CONTEXT), first + _LINES_SHOWN - _LINES_OF_CONTEXT)
    proof = replace(
        played.proof_until(_keys_before(run, actual[: first + 1] if first < len(actual) else None)),
        expected="\n".join(expected[window]),
        actual=shortened("\n".join(actual[window]), 700),
    )
    return failed("the output differs", f"{run.setting}, the output differs at line {first + 1}.", proof)


def shows(played: PlayedCase, table: Sequence[PlayedCase]) -> Verdict:
    verdicts = [_in_order(played, texts, regex, played.output) for texts, regex in _series(played.case)]
    verdict = (
        next(filter(None, verdicts), None) or _outcome(played, table) or _only_in_fixed_text(played, table)
    )
    if verdict is None:
        return passed("It shows what it should.")
    return played.ending_fault() if played.is_cut_short else verdict


def does_not_show(played: PlayedCase, _: Sequence[PlayedCase]) -> Verdict:
    case, following = played.case, played.run.following
    values = [value for template in case.from_model for value in case.model_values(template, anywhere=True)]
    for text, regex in [*((text, case.regex) for text in case.text), *((value, False) for value in values)]:
        for line in played.output.split("\n") if regex else [played.output]:
            if match := next(_found(text, line, case, regex), None):
                cause = "shows what it should not" if regex or text in values else f"shows '{text}'"
                return played.failure(
                    cause, f"shows '{match[0][:100]}'", actual=played.output, culprit=line_of(match)
                )
    # Silence proves nothing of a program that never got that far.
    reached = case.before_key and following.due >= case.before_key
    keys_left = following.due < min(
        len(case.scenario.keys), case.before_key - 1 if case.before_key else 1 << 30
    )
    ending = played.run.trace.ending
    if not reached and ending.broken:
        return played.ending_fault()
    may_wait = model_waits(case.scenario) or not case.scenario.stretches or case.before_key
    stalled = ending.kind == "stopped" and not (may_wait and Trust.asks_as_before(following))
    if not reached and (stalled or (keys_left and not following.complete)):
        stall = played.ending_fault()
        return undecided(
            "cut short", f"{stall.reason} What it would show after that is not known.", stall.proof
        )
    return passed("It does not show what it should not.")


def ends(played: PlayedCase, _: Sequence[PlayedCase]) -> Verdict:
    return passed("It ends when it should.") if played.run.ended else played.ending_fault()


def _found(text: str, output: str, case: Case, regex: bool, start: int = 0) -> Iterator[re.Match[str]]:
    return (
        re.compile(text, re.I).finditer(output, start)
        if regex
        else occurrences(text, output, case.tolerance, start)
    )


def _series(case: Case) -> list[tuple[Sequence[str], bool]]:
    """Each list of texts that must come in order, and whether they are regular expressions."""
    return [(case.text, case.regex), *((case.model_values(one), False) for one in case.from_model)]


def _only_in_fixed_text(played: PlayedCase, table: Sequence[PlayedCase]) -> Verdict | None:
    """What every case prints alike, such as a grading scale, cannot be a value that differs between them."""
    screens, lines = [one.output.split("\n") for one in table], played.output.split("\n")
    head = min((lines_in_common(lines, other) for other in screens), default=0)
    foot = min((lines_in_common(lines[::-1], other[::-1]) for other in screens), default=0)
    for place, (texts, regex) in enumerate(_series(played.case)):
        theirs = [
            one for other in table for one, _ in _series(other.case)[place : place + 1] if one and texts
        ]
        start = head if any(one[0] != texts[0] for one in theirs) else 0
        end = len(lines) - (foot if any(one[-1] != texts[-1] for one in theirs) else 0)
        if missing := _in_order(played, texts, regex, "\n".join(lines[start:end])):
            reason = f"Leave aside what the program prints in every case. {missing.reason}"
            return undecided("only in fixed text", reason, missing.proof)
    return None


def _in_order(played: PlayedCase, texts: Sequence[str], regex: bool, output: str) -> Verdict | None:
    case, position, previous = played.case, 0, ""
    for text in texts:
        if match := next(_found(text, output, case, regex, position), None):
            position, previous = match.end(), match[0]
            continue
        # A student is shown the model's words, and never a regular expression.
        example = next(_found(text, case.model_output, case, regex), None)
        wanted = (example[0].strip() if example else "") if regex else text
        what = f"'{wanted}'" if wanted else "what this row looks for"
        order = f" following '{previous[:100]}'" if previous else ""
        cause = f"does not show {what}" if text in case.text else "differs from the model"
        expected = wanted if len(texts) == 1 else " ... ".join(texts) * (not regex)
        return played.failure(cause, f"does not show {what}{order}", expected, output)
    return None


def _outcome(played: PlayedCase, table: Sequence[PlayedCase]) -> Verdict | None:
    """Free wording: another outcome's words are a fault, and words that nobody listed are for a person."""
    case, output = played.case, played.output
    others = [other for other in table if other.case.any_of != case.any_of]
    # A line that stands in every case, such as a prompt or a scoreboard, announces nothing.
    fixed = {
        line
        for line in _masked_lines(output)
        if others and all(line in _masked_lines(one.output) for one in others)
    }
    lines = output.split("\n")
    telling = "\n".join(line for line in lines if masked(line) not in fixed)
    own, rival = _own_words(played, telling), said(case.none_of, case.any_of, telling, case.tolerance)
    if not rival and (own or not case.any_of):
        return None
    if not rival and not _own_words(played, output):
        rubric = played.evidence.rubric
        listed = [
            word for one in cases_in(rubric, rubric.rows) for word in one.any_of if word not in case.any_of
        ]
        wordy = "\n".join(line for line in lines if masked(line) not in fixed or "#" not in masked(line))
        rival = said([*case.none_of, *listed], case.any_of, wordy, case.tolerance)
    expected = " or ".join(case.any_of[:_PHRASES_NAMED])
    if rival and not (
        own and others and rival.start() < own.start() and not _announces(line_of(rival), others)
    ):
        return played.failure("wrong outcome", f"says '{rival[0]}'", expected, output, line_of(rival))
    words = listing((f"'{word}'" for word in case.any_of[:_PHRASES_NAMED]), "or")
    silences = {"", *(masked(asked.prompt) for asked in played.run.following.asked)}
    if masked(output) in silences or (
        not _own_words(played, output) and any(other.output == output for other in others)
    ):
        return played.failure("no outcome", f"says nothing such as {words}", expected, output)
    unlisted = played.failure("unlisted wording", f"does not clearly say {words}", expected, output)
    spoken = [line for line in lines if masked(line) not in silences]
    quote = " ".join(
        " ".join([line for line in spoken if masked(line) not in fixed] or spoken or lines).split()
    )
    question = f"It says '{quote[:_LONGEST_QUOTE]}'. Does that mean the same?"
    return replace(unlisted, status="review", reason=f"{unlisted.reason} {question}")


def _own_words(played: PlayedCase, output: str) -> re.Match[str] | None:
    return said(played.case.any_of, played.case.none_of, output, played.case.tolerance)


def _announces(line: str, others: Sequence[PlayedCase]) -> bool:
    """Whether that line is all that tells the outcome in some other case."""
    for other in others:
        rest = "\n".join(one for one in other.output.split("\n") if masked(one) != masked(line))
        if _own_words(other, other.output) and not _own_words(other, rest):
            return True
    return False


def _masked_lines(output: str) -> set[str]:
    return {masked(line) for line in output.split("\n")}


def _keys_before(run: Run, lines: Sequence[str] | None) -> int:
    """How many keys it takes until these lines have been on the screen. None stands for all that there is."""
    events = run.trace.events
    reads = places_of(Read, events)
    for keys, place in enumerate(reads if lines else ()):
        screen = iter(without_colour(screen_of(events[: place + 1])).split("\n"))
        if all(line in screen for line in lines or ()):
            return keys
    return len(reads)


def _without_asides(run: Run, is_expected: Callable[[str], bool]) -> str:
    """The screen without the questions that the model lacks, and without what only answers them."""
    events, following = run.trace.events, run.following
    screen, start, answered = "", 0, False
    for asked in [*following.asked, None]:
        end = asked.place if asked else len(events)
        lines = without_colour(screen_of(events[start:end])).split("\n")
        if asked in following.asides:
            last = max((place for place, line in enumerate(lines) if line.strip()), default=0)
            lines = [*lines[: last + (is_expected(lines[last]) and last < len(lines) - 1)], ""]
        if answered and asked is None and following.asides[-1].due == len(run.scenario.keys):
            lines = [line for line in lines if not line or is_expected(line)]
        if following.asides:
            lines = [line for line in lines if NAME not in line or is_expected(line)]
        answered, start = asked in following.asides, end + 1
        screen += "\n".join(lines) + ("" if answered else screen_of(events[end:start]))
    return screen


def _lines(screen: str, ignore: Sequence[Leniency]) -> list[str]:
    lines = without_colour(screen).removesuffix("\n").split("\n")
    return [line for line in lines if line.strip() or "blank_lines" not in ignore]


def _plain(line: str, ignore: Sequence[Leniency]) -> str:
    line = line.casefold() if "case" in ignore else line
    line = re.sub(r"(?!-\d)(?!(?<=\d)\.\d)[^\w\s]", "", line) if "punctuation" in ignore else line
    return "".join(re.sub(r"(?<=\d)\s+(?=\d)", "_", line).split()) if "spacing" in ignore else line
