"""The rows about asking, rolling and showing the dice."""

import re
from collections.abc import Iterator

from dicegrade.formats.text import counted
from dicegrade.games.run_for_it import loops
from dicegrade.games.run_for_it.stories import conclude, cut_short, fault, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.judge.obstacles import never_played
from dicegrade.model.findings import Verdict, failed
from dicegrade.model.trace import Site
from dicegrade_games import run_for_it as reference


def asks_to_roll(evidence: Evidence) -> Verdict:
    """Before each roll it names the key R and waits."""
    found = evidence.once(study)

    def faults() -> Iterator[Verdict]:
        for turn in found.turns:
            if not turn.named_the_key:
                cause = "does not wait" if turn.key is None else "does not name R"
                reason = (
                    f"{rolled(turn)}, but first the program "
                    f"{cause}{' for a key' if turn.key is None else ''}."
                )
                actual = [line.text for line in turn.lead_in[-1:]] + (
                    said(turn, "dice") if turn.key is None else []
                )
                expected = [reference.prompt(turn.player) + ("(waits)" if turn.key is None else "")]
                yield evidence.with_slip(
                    fault(evidence, turn, cause, reason, expected, actual), "leftover_line"
                )

    return conclude(evidence, faults(), bool(found.turns), "It asks for R before each roll.")


def random_in_loop(evidence: Evidence) -> Verdict:
    """Each turn rolls six fair dice from the standard generator, in a loop over the dice."""
    found = evidence.once(study)
    manner, dice = found.manner, die_sites(found)

    def faults() -> Iterator[Verdict | None]:
        if manner is None or not dice:
            return
        if manner.per_turn != reference.DICE:
            reason = f"Each turn draws {counted(manner.per_turn, 'new random number')} for its six dice."
            yield failed("not six dice", reason, place_of(dice[0], "The dice are drawn here."))
        yield face_fault(manner.dice[0], dice[0], "Each die")
        yield face_fault(manner.dice[1], dice[min(reference.DICE, len(dice) - 1)], "Each of player 2's dice")
        yield seed_fault(evidence, found.opening, found.later, set(dice))
        yield loops.dice_loop_fault(evidence.source, found.opening, dice)

    # Faces that are never shown are known by the sequences that they make.
    known = manner is not None and (
        manner.dice[0].seen
        or any(
            len(turn.sequences) and turn.sequences[0].digits == "123456" == turn.expected[0]
            for turn in found.turns
            if turn.expected
        )
    )
    verdict = conclude(
        evidence, filter(None, faults()), known and bool(found.turns), "A loop rolls six fair dice."
    )
    # Whatever the cause, a program that never rolls waits for a person.
    return verdict if manner else never_played(verdict)


def roll_in_string(evidence: Evidence) -> Verdict:
    """The faces are gathered in a string."""
    return evidence.source.dice_in_text()


def shows_dice(evidence: Evidence) -> Verdict:
    """The six faces rolled are shown, in any order."""
    turns = evidence.once(study).turns

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            if turn.faces and sorted(turn.faces) == sorted(turn.rolled):
                continue
            if turn.broken:
                yield cut_short(evidence, turn)
            elif turn.faces is None and _other_lines_vary(turns):
                yield unreadable(evidence, turn, "the dice")
            else:
                cause = "wrong dice shown" if turn.faces else "no dice shown"
                reason = f"{rolled(turn)}, and {'other dice were' if turn.faces else 'they were not'} shown."
                yield fault(
                    evidence, turn, cause, reason, [reference.roll_line(turn.rolled)], said(turn, "dice")
                )

    return conclude(evidence, faults(), bool(turns), "The six dice are shown.")


def die_sites(found: Study) -> list[Site]:
    manner, events = found.manner, found.opening.events
    if manner is None:
        return []
    draws = [events[place] for place in manner.dice_in(events)]
    return [draw.site for draw in found.opening.draws if draw in draws]


def _other_lines_vary(turns: list[Turn]) -> bool:
    blanks = [turn for turn in turns if not turn.expected and not turn.last]
    return (
        len({re.sub(r"\d{2,}|(?i:turn|round)\W*\d+", "", "".join(said(turn, "other"))) for turn in blanks})
        > 12
    )
