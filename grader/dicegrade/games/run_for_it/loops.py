"""The two loops that the handout asks for, found from where the running program drew and read."""

from collections import Counter
from dataclasses import replace

from dicegrade.judge.fairness import place_of
from dicegrade.languages.source import Loop, Source, loops_around
from dicegrade.model.findings import Proof, Verdict, failed, undecided
from dicegrade.model.trace import Read, Site, Trace
from dicegrade_games.run_for_it import DICE

_WHILE = "Nobody knows how many turns a game will take. While what is true should it go on?"


def turn_loops(source: Source, opening: Trace, dice: list[Site]) -> list[Loop]:
    """The loops that hold a whole turn: both the asking and the rolling."""
    around_dice = [loop for site in dict.fromkeys(dice) for loop in loops_around(source, site.frames)]
    reads = Counter(event.site for event in opening.events if type(event) is Read)
    around_reads = [loop for site in reads for loop in loops_around(source, site.frames)]
    shared = [loop for loop in around_reads if loop in around_dice]
    if shared or (around_reads and len(dice) <= DICE):
        return shared or around_reads[-1:]
    # Of a program that asks only once or never, the outermost loop is all there is to go by.
    return [] if reads.total() > 2 else around_dice[-1:]


def while_loop_fault(source: Source, opening: Trace, dice: list[Site]) -> Verdict | None:
    loops = turn_loops(source, opening, dice)
    if any(loop.kind in ("while", "do") for loop in loops):
        return None
    if loops:
        proof = Proof(notes=(loops[-1].note("This loop drives the turns."),))
        reason = "A for loop drives the turns, and the handout asks for a while loop."
        return failed("for loop", reason, proof, _WHILE)
    proof = place_of(dice[0], "No while loop repeats this turn.")
    return failed("no while loop", "No while loop drives the turns.", proof, _WHILE)


def dice_loop_fault(source: Source, opening: Trace, dice: list[Site]) -> Verdict | None:
    site, _ = Counter(dice[:DICE]).most_common(1)[0]
    proof = place_of(site, "The dice are drawn here.")
    if wrong := source.wrong_generator(dice):
        return replace(wrong, proof=proof)
    repeated = dice[:DICE].count(site) > 1
    turns = turn_loops(source, opening, dice)
    if repeated and any(loop not in turns for loop in loops_around(source, site.frames)):
        return None
    if repeated and source.repeats_without_loop():
        return undecided("a stream of dice", "The dice come from a stream. Does that count as a loop?", proof)
    return failed("no loop over the dice", "The six dice are not rolled by a loop.", proof)
