"""The row for instructors who require the example's wording."""

from dicegrade.findings import Verdict, failed, passed
from dicegrade.games.pig.checks.shared import if_steerable, played
from dicegrade.games.pig.wording import difference_from_example
from dicegrade.judge.evidence import Evidence


@if_steerable
def wording(evidence: Evidence) -> Verdict:
    """With the example's dice, the output and the keys are the example's.

    Blank lines and spacing are free.
    """
    proof = difference_from_example(played(evidence), evidence.rubric)
    if proof is None:
        return passed("The wording is the example's.")
    return failed("other wording", "With the example's dice, the output differs from the example's.", proof)
