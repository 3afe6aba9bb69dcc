"""The rows about asking, rolling and showing the dice."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace

from dicegrade.formats.text import counted
from dicegrade.games.run_for_it import loops
from dicegrade.games.run_for_it.dialect import Watcher, unscoring
from dicegrade.games.run_for_it.stories import Fault, conclude, cut_short, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, played_for_a_proof, study
from dicegrade.games.run_for_it.turns import Turn, read_game
from dicegrade.judge.endings import game_of
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.judge.obstacles import never_played
from dicegrade.model.findings import Verdict, failed
from dicegrade.model.trace import Site, Value
from dicegrade_games import run_for_it as reference


def asks_to_roll(evidence: Evidence) -> Verdict:
    """Before each roll it names the key R and waits."""
    found = evidence.once(study)

    def faults(found: Study) -> Iterator[Fault]:
        for turn in found.turns:
            if turn.named_the_key:
                continue
            prompt, actual = reference.prompt(turn.player), [line.text for line in turn.lead_in[-1:]]
            if turn.key is None:
                reason = f"{rolled(turn)}. The program should first wait for a key. It rolled at once."
                actual += said(turn, "dice")
                yield Fault(turn, "does not wait", reason, [f"{prompt}(waits)"], actual, slip="leftover_line")
            else:
                reason = f"{rolled(turn)}. The program waited first, but did not say that the key is R."
                hint = "Print which key to press before every roll, and before the program waits."
                yield Fault(turn, "does not name R", reason, [prompt], actual, hint, "leftover_line")

    return conclude(evidence, faults, bool(found.turns), "It asks for R before each roll.")


def random_in_loop(evidence: Evidence) -> Verdict:
    """Each turn rolls six fair dice from the standard generator, in a loop over the dice."""
    found = evidence.once(study)
    dialect, dice = found.dialect, die_sites(found)

    def faults() -> Iterator[Verdict | None]:
        if dialect is None or not dice:
            return
        if dialect.per_turn != reference.DICE:
            reason = f"Each turn draws {counted(dialect.per_turn, 'new random number')} for its six dice."
            hint = "Each of the six dice needs a random number of its own, in every turn. Count the passes."
            verdict = failed("not six dice", reason, place_of(dice[0], "The dice are drawn here."), hint)
            yield _with_a_turn(evidence, verdict, 0)
        for side, subject in enumerate(("Each die", "Each of player 2's dice")):
            if wrong := face_fault(
                dialect.dice[side], dice[min(side * reference.DICE, len(dice) - 1)], subject
            ):
                yield _with_a_turn(evidence, wrong, side)
        yield seed_fault(evidence, found.opening, found.later, set(dice))
        yield loops.dice_loop_fault(evidence.source, found.opening, dice)

    # Faces that are never shown are known by the sequences that they make.
    known = dialect is not None and (
        dialect.dice[0].seen
        or any(
            len(turn.sequences) and turn.sequences[0].digits == "123456" == turn.expected[0]
            for turn in found.turns
            if turn.expected
        )
    )
    verdict = conclude(
        evidence, lambda _: filter(None, faults()), known and bool(found.turns), "A loop rolls six fair dice."
    )
    # Whatever the cause, a program that never rolls waits for a person.
    return verdict if dialect else never_played(verdict)


def _with_a_turn(evidence: Evidence, verdict: Verdict, side: int) -> Verdict:
    """With that side's first turn, in which its dice show their lowest and their highest faces."""
    found = evidence.once(study)
    if found.hangs or not (found.dialect and verdict.proof):
        return verdict
    dialect, shape = found.dialect, found.dialect.sites[side].shape
    values = [value for _, value in sorted(dialect.dice[side].values.items())]
    values = values[: reference.DICE // 2] + values[reference.DICE // 2 :][-(reference.DICE // 2) :]

    def value_for(site: Site, index: int) -> Value:
        return values[index % len(values)] if site.shape == shape else unscoring(site, index)

    trace = played_for_a_proof(evidence, Watcher(dialect.key, value_for, turns=side + 1))
    turns = read_game(trace, dialect, found.rules).turns[side : side + 1]
    step, end = (turns[0].opening, turns[0].end) if turns else (None, None)
    return replace(
        verdict, proof=replace(verdict.proof, game=game_of(trace, evidence.rubric.limits, step, end))
    )


def roll_in_string(evidence: Evidence) -> Verdict:
    """The faces are gathered in a string."""
    return evidence.source.dice_in_text()


def shows_dice(evidence: Evidence) -> Verdict:
    """The six faces rolled are shown, in any order."""
    turns = evidence.once(study).turns

    def faults(found: Study) -> Iterator[Fault | Verdict]:
        for turn in found.turns:
            if turn.faces and turn.shows_what_was_dealt:
                continue
            expected, actual = [reference.roll_line(turn.rolled)], said(turn, "dice")
            if turn.broken:
                yield cut_short(turn)
            elif turn.faces:
                reason = f"{rolled(turn)}. The program showed {' '.join(map(str, turn.faces))}."
                yield Fault(turn, "wrong dice shown", reason, expected, actual)
            elif varies():
                yield unreadable(evidence, turn, "the dice")
            else:
                hint = "Is there a line that prints the roll, and is it reached in this turn?"
                yield Fault(
                    turn, "no dice shown", f"{rolled(turn)}. They were not shown.", expected, actual, hint
                )

    varies = functools.cache(lambda: _other_lines_vary(turns))
    return conclude(evidence, faults, bool(turns), "The six dice are shown.")


def die_sites(found: Study) -> list[Site]:
    dialect, events = found.dialect, found.opening.events
    if dialect is None:
        return []
    draws = [events[place] for place in dialect.dice_in(events)]
    return [draw.site for draw in found.opening.draws if draw in draws]


def _other_lines_vary(turns: list[Turn]) -> bool:
    blanks = [turn for turn in turns if not turn.expected and not turn.last]
    return (
        len({re.sub(r"\d{2,}|(?i:turn|round)\W*\d+", "", "".join(said(turn, "other"))) for turn in blanks})
        > 12
    )
