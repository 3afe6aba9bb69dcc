"""Finds the shortest game that shows a fault: a guess is played, and kept if the fault is still there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from dicegrade.games.run_for_it.dialect import Roller
from dicegrade.games.run_for_it.scenarios import BLANK, SCORING, Roll
from dicegrade.games.run_for_it.study import Study, played_for_a_proof, study
from dicegrade.games.run_for_it.turns import PlayedGame, Turn, read_game
from dicegrade.judge.evidence import Evidence
from dicegrade_games.run_for_it import DICE

_MOST_GUESSES = 16  # for one row
_BEST_ROLL: Roll = (2, 6, 1, 4, 3, 5)


def shortest(evidence: Evidence, first: Turn, find: Callable[[Study], Turn | None]) -> Study:
    """The study with one game only. `find` gives the first turn with the fault, as `first` is."""
    found = evidence.once(study)
    alone = [replace(found, games=[game]) for game in found.games]
    shown = [(turn, one) for one in alone if (turn := find(one))]
    turn, best = min(shown, key=lambda pair: pair[0].number, default=(first, found))
    if found.dialect is None or found.dialect.per_turn != DICE or found.hangs:
        return best
    tried: set[tuple[Roll, ...]] = set()
    while len(tried) < _MOST_GUESSES:
        turns = best.game_with(turn).turns[: turn.number + 1]
        rolls = next((rolls for rolls in _guesses(turns) if rolls not in tried), None)
        if rolls is None:
            break
        tried.add(rolls)
        one = replace(found, games=[_played(evidence, rolls)])
        if one.hangs:
            break
        if (sooner := find(one)) and sooner.number < turn.number:
            turn, best = sooner, one
    return best


def _guesses(turns: Sequence[Turn]) -> Iterator[tuple[Roll, ...]]:
    """Shorter games that end in the same roll, the shortest first."""
    rolls, last = tuple(turn.rolled for turn in turns), turns[-1]
    if last.won or last.winners:
        guesses = [*_races(last)]
    else:
        scoring = tuple(turn.rolled for turn in turns[:-1] if turn.expected)[-1:]
        leads = [(), (BLANK,), scoring, (*scoring, BLANK), (BLANK, *scoring), (BLANK, *scoring, BLANK)]
        guesses = [(*lead, last.rolled) for lead in leads]
    # Taking out two turns in a row leaves each later roll with its player.
    idle = [place for place in range(len(turns) - 2) if not (turns[place].points or turns[place + 1].points)]
    guesses += [rolls[:place] + rolls[place + 2 :] for place in idle[:1] + list(range(len(turns) - 2))]
    return (guess for guess in sorted(guesses, key=len) if len(guess) < len(rolls))


def _races(last: Turn) -> Iterator[tuple[Roll, ...]]:
    """Games in which the last turn's player has the best rolls, and the other has none that score."""
    count = last.before[last.player - 1] * len("".join(last.expected)) // max(1, last.points * DICE)
    for rounds in (count, count + 1):
        lead = (BLANK,) * (last.player == 2) + (_BEST_ROLL, BLANK) * rounds
        yield from ((*lead, roll) for roll in (SCORING[2], last.rolled))


def _played(evidence: Evidence, rolls: tuple[Roll, ...]) -> PlayedGame:
    found, games = evidence.once(study), evidence.once(_games_by_rolls)
    if rolls not in games and found.dialect:
        trace = played_for_a_proof(evidence, Roller(found.dialect, [*rolls, BLANK, BLANK], len(rolls)))
        games[rolls] = read_game(trace, found.dialect, found.rules)
    return games[rolls]


def _games_by_rolls(_: Evidence) -> dict[tuple[Roll, ...], PlayedGame]:
    """Rows that one fault loses try the same games."""
    return {}
