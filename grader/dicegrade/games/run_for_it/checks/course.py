"""The rows about the course of the game: who plays, when it ends and who wins."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dicegrade.formats.text import listing
from dicegrade.games.run_for_it import loops
from dicegrade.games.run_for_it.checks.dice import die_sites
from dicegrade.games.run_for_it.screen import read_report
from dicegrade.games.run_for_it.stories import Fault, conclude, cut_short, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict
from dicegrade_games import run_for_it as reference

_TIE = re.compile(r"\b(?:tied?|draw|drawn|dead heat|both)\b", re.I)


def starts_with_player_1(evidence: Evidence) -> Verdict:
    """The first turn is player 1's."""
    found = evidence.once(study)
    firsts = [game.turns[0] for game in found.games if game.turns]

    def faults(found: Study) -> Iterator[Fault]:
        for turn in (game.turns[0] for game in found.games if game.turns):
            if (first := turn.player if turn.named is None else turn.named) != 1:
                reason = f"Player 1 should start. The first turn is player {first}'s."
                actual = [line.text for line in turn.lead_in[-1:]]
                yield Fault(turn, "another starts", reason, [reference.prompt(1)], actual)

    asked = [line for line in read_report(found.games[0].introduction) if line.kind == "prompt"]
    seen = any(map(_is_attributed, firsts)) or (not firsts and bool(asked) and asked[0].player == 1)
    return conclude(evidence, faults, seen, "Player 1 starts.")


def while_loop(evidence: Evidence) -> Verdict:
    """A while loop drives the turns, and the game ends right after the roll that reaches the target."""
    found = evidence.once(study)
    target = found.rules.target

    dice = die_sites(found)
    if dice and (wrong := loops.while_loop_fault(evidence.source, found.opening, dice)):
        return wrong

    def faults(found: Study) -> Iterator[Fault]:
        for turn in found.turns:
            ending = turn.trace.ending
            asks_on = turn.last and ending.kind == "stopped" and not turn.winners
            if turn.won and (not turn.last or asks_on):
                yield _plays_on(found, turn)
            elif turn.won and turn.broken and ending.kind == "limit":
                yield cut_short(turn)
            elif not turn.won and turn.last and ending.kind == "exit":
                reason = f"{_standing(turn)} Nobody had {target}, so the game should go on. It ended."
                hint = "Which test ends your loop? Work it out with these two scores."
                expected = [reference.prompt(turn.next_player)]
                yield Fault(turn, "ends too soon", reason, expected, said(turn, "winner"), hint)

    seen = any(turn.last and turn.won for turn in found.turns)
    return conclude(evidence, faults, seen, f"A while loop runs the game until a player has {target}.")


def _standing(turn: Turn) -> str:
    return f"{rolled(turn)}, and the scores were {listing(turn.after)}."


def _plays_on(found: Study, turn: Turn) -> Fault:
    target, winner = found.rules.target, 1 + (turn.after[1] > turn.after[0])
    cause = "plays on at exactly the target" if max(turn.after) == target else "plays on after the win"
    reason = f"{_standing(turn)} Player {winner} has reached {target}, so the game should end. It went on."
    following = found.game_with(turn).turns[turn.number + 1 : turn.number + 2]
    # A program that does not ask shows that it goes on only by its next roll.
    until = following[0] if following and not said(turn, "prompt") else None
    actual = said(until, "dice") if until else said(turn, "prompt")
    return Fault(turn, cause, reason, [reference.winner_line(winner)], actual, until=until)


def alternates_turns(evidence: Evidence) -> Verdict:
    """The turn passes after every roll, unless the rubric lets a scoring roll keep it."""

    def pairs(found: Study) -> Iterator[tuple[Turn, Turn]]:
        return (pair for game in found.games for pair in pairwise(game.turns))

    def faults(found: Study) -> Iterator[Fault]:
        for turn, following in pairs(found):
            stayed = following.player == turn.player or (
                following.named is not None and following.named == turn.named
            )
            keeps = turn.next_player == turn.player
            # A roll that the program misjudged costs the row about sequences, and not this one too.
            is_misjudged = bool(turn.expected) != bool(turn.sequences or turn.gain(turn.player))
            if stayed == keeps or (is_misjudged and found.rules.scoring_roll_keeps_turn):
                continue
            cause, what = "the same player rolls again", "The turn did not pass."
            if keeps:
                cause, what = "a scoring roll passes the turn", "The turn passed, though the roll scored."
            reason = f"{rolled(turn)}. Player {turn.next_player} should roll next. {what}"
            actual = [line.text for line in following.lead_in[-1:]]
            yield Fault(turn, cause, reason, [reference.prompt(turn.next_player)], actual, until=following)

    attributed = (turn for turn, following in pairs(evidence.once(study)) if _is_attributed(following))
    seen = {bool(turn.expected) for turn in attributed} == {True, False}
    return conclude(evidence, faults, seen, "The players take turns.")


def shows_winner(evidence: Evidence) -> Verdict:
    """The player who reached the target is named as the winner."""

    def endings(found: Study) -> list[Turn]:
        return [turn for turn in found.turns if turn.last and _is_ending(turn)]

    def faults(found: Study) -> Iterator[Fault | Verdict]:
        for turn in endings(found):
            best = [
                player
                for player in (1, 2)
                if turn.after[player - 1] >= min(found.rules.target, max(turn.after))
            ]
            named = _winners_named(found, turn)
            if (named and named <= set(best)) or (len(best) == 2 and _TIE.search(turn.text)):
                continue
            reason = (
                f"The game ended with the scores {listing(turn.after)}, so player {listing(best, 'or')} won."
            )
            expected, actual = [reference.winner_line(best[0])], said(turn, "winner")
            if turn.broken and not named:
                yield cut_short(turn)
            elif named:
                wrong = listing(sorted(named - set(best)))
                hint = "What decides whose name is printed? Work it out with these two scores."
                yield Fault(
                    turn, "wrong winner", f"{reason} Player {wrong} was named.", expected, actual, hint
                )
            elif turn.winners and turn.named is None:
                yield unreadable(evidence, turn, "the winner")
            else:
                hint = "Is there a line that names the winner, and is it reached with these two scores?"
                yield Fault(turn, "no winner", f"{reason} No winner was named.", expected, actual, hint)

    return conclude(evidence, faults, bool(endings(evidence.once(study))), "The winner is named.")


def _is_attributed(turn: Turn) -> bool:
    return turn.named is not None or bool(turn.gain(turn.player))


def _is_ending(turn: Turn) -> bool:
    return (
        bool(turn.winners)
        or (turn.trace.ending.kind == "exit" and max(turn.after) > 0)
        or (turn.won and turn.broken)
    )


def _winners_named(found: Study, last: Turn) -> set[int]:
    """A program that plays on may have named the winner earlier, and one in other words has no known verb."""
    turns = found.game_with(last).turns
    named = {player for turn in turns for player in turn.winners if player is not None}
    results = [index for index, line in enumerate(last.lines) if line.kind in ("score", "dice", "sequence")]
    closing = {
        line.player
        for line in last.lines[results[-1] if results else 0 :]
        if line.kind == "other" and line.player
    }
    return named or (closing if len(closing) == 1 else set())
