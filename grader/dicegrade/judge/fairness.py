"""Whether a die is fair: its faces, their shares and its seed."""

from collections.abc import Collection

from dicegrade.formats.text import listing
from dicegrade.interface.die import Die
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, undecided
from dicegrade.model.trace import Draw, Seeded, Site, Trace
from dicegrade_games.table import FACES

TOLERANCE = 0.01
WRONG_FACES_HINT = "Work out the smallest and the largest value of your formula."


def place_of(site: Site, message: str) -> Proof:
    return Proof(notes=tuple(SourceNote(frame.file, frame.line, message) for frame in site.frames[:1]))


def face_fault(die: Die, site: Site, subject: str = "The die") -> Verdict | None:
    proof = place_of(site, "The die is drawn here.")
    faces = sorted(die.shares)
    if tuple(faces) != FACES and (die.exact or not set(faces) <= set(FACES)):
        shown = listing(faces) if len(faces) <= 12 else f"{faces[0]} to {faces[-1]}"
        reason = (
            f"{subject} can show {'only ' if set(faces) < set(FACES) else ''}{shown}. A die shows 1 to 6."
        )
        return failed("wrong faces", reason, proof, WRONG_FACES_HINT)
    if not die.exact:
        return undecided("unusual die", f"{subject} has a formula whose odds could not be measured.", proof)
    worst = max(faces, key=lambda face: abs(die.shares[face] - 1 / 6))
    if abs(die.shares[worst] - 1 / 6) > TOLERANCE + 1e-9:
        reason = (
            f"{subject} shows {worst} in {die.shares[worst]:.0%} of "
            "its rolls. A fair die shows each face in 17%."
        )
        return failed("uneven faces", reason, proof, "Each face needs an equal share of the random values.")
    return None


def seed_fault(evidence: Evidence, now: Trace, later: Trace, sites: Collection[Site]) -> Verdict | None:
    """`now` and `later` are one game played at two times of the clock, and `sites` the draws that matter."""
    if not any(site.source == "Random(seed)" for site in sites):
        return None
    seeds = [event for event in now.events if type(event) is Seeded]
    if not seeds or not evidence.source.seeds_decide():
        return None
    proof = place_of(seeds[0].site, "The seed is set here.")
    draws = sum(type(event) is Draw and event.site in sites for event in now.events)
    if sum(seed.from_clock for seed in seeds) >= draws > 2:
        reason = "Each die gets a new seed from the clock, so dice rolled in the same instant are equal."
        return failed("seeded anew for each die", reason, proof, "One generator can roll all the dice.")
    same = [seed.seed for seed in seeds] == [event.seed for event in later.events if type(event) is Seeded]
    if same and not seeds[0].from_clock and _is_constant(evidence, now, seeds[0]):
        reason = f"The generator always starts from the seed {seeds[0].seed}, so every run has the same dice."
        return failed(
            "constant seed", reason, proof, "A seed helps while testing. A real game should have none."
        )
    return None


def _is_constant(evidence: Evidence, trace: Trace, seeded: Seeded) -> bool:
    """A seed can also repeat because it comes from a draw or a key of the grader's, or from today's date."""
    if str(seeded.seed) in trace.keys:
        return False
    drew_first = any(type(event) is Draw for event in trace.events[: trace.events.index(seeded)])
    literals = evidence.source.integers()
    return not (drew_first or "clock" in evidence.stage.main.uses) or str(abs(seeded.seed)) in literals
