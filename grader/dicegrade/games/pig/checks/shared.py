"""What Pig's checks have in common."""

import functools
from collections.abc import Callable, Iterable

from dicegrade.findings import Proof, Verdict, passed, undecided
from dicegrade.games.pig.arithmetic import arithmetic
from dicegrade.games.pig.dialect import Unsteerable
from dicegrade.games.pig.study import Study, search, study
from dicegrade.judge.endings import breakdown, game_of
from dicegrade.judge.evidence import Evidence, never_seen


def if_steerable(check: Callable[[Evidence], Verdict]) -> Callable[[Evidence], Verdict]:
    @functools.wraps(check)
    def bounded(evidence: Evidence) -> Verdict:
        try:
            return check(evidence)
        except Unsteerable as why:
            reason = f"The grader could not follow this program: {why}. A person must play it."
            walk, limits = evidence.once(search)[1].first_walk, evidence.rubric.limits
            return undecided("cannot be steered", reason, Proof(game=game_of(walk, limits)))

    return bounded


def played(evidence: Evidence) -> Study:
    """The study, with every game played."""
    evidence.once(arithmetic)
    return evidence.once(study)


def conclude(found: Study, verdicts: Iterable[Verdict | None], seen_working: bool, reason: str) -> Verdict:
    """The first failure; else the first doubt; else a pass, if the row was seen working."""
    doubt = None
    for verdict in filter(None, verdicts):
        if verdict.status == "fail":
            return verdict
        doubt = doubt or verdict
    if doubt or seen_working:
        return doubt or passed(reason)
    if broken := next((match for match in found.matches if match.ending == "broken"), None):
        return never_seen(breakdown(broken.trace, found.tell.limits))
    return found.tell.doubt(
        "never seen working", "No game showed this at work, and none showed it wrong.", found.matches[-1]
    )
