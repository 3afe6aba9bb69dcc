"""The rows about the course of the game: who plays, when it ends and who wins."""

import re
from collections.abc import Iterator

from dicegrade.formats.text import listing
from dicegrade.games.run_for_it import loops
from dicegrade.games.run_for_it.checks.dice import die_sites
from dicegrade.games.run_for_it.screen import read_report
from dicegrade.games.run_for_it.stories import conclude, cut_short, fault, rolled, said, unreadable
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
    faults = (
        fault(evidence, turn, "another starts", f"The first turn is player {turn.named or turn.player}'s.",
              [reference.prompt(1)], [line.text for line in turn.lead_in[-1:]])
        for turn in firsts
        if (turn.player if turn.named is None else turn.named) != 1
    )  # fmt: skip
    asked = [line for line in read_report(found.games[0].introduction) if line.kind == "prompt"]
    seen = any(map(_is_attributed, firsts)) or (not firsts and bool(asked) and asked[0].player == 1)
    return conclude(evidence, faults, seen, "Player 1 starts.")


def while_loop(evidence: Evidence) -> Verdict:
    """A while loop drives the turns, and the game ends right after the roll that reaches the target."""
    found = evidence.once(study)
    target = found.rules.target

    def faults() -> Iterator[Verdict]:
        if (dice := die_sites(found)) and (
            wrong := loops.while_loop_fault(evidence.source, found.opening, dice)
        ):
            yield wrong
        for turn in found.turns:
            ending, standing = turn.trace.ending, f"{rolled(turn)}, and the scores were {listing(turn.after)}"
            asks_on = turn.last and ending.kind == "stopped" and not turn.winners
            if turn.won and (not turn.last or asks_on):
                cause = (
                    "plays on at exactly the target"
                    if max(turn.after) == target
                    else "plays on after the win"
                )
                expected = [reference.winner_line(1 + (turn.after[1] > turn.after[0]))]
                yield fault(
                    evidence, turn, cause, f"{standing}. The game went on.", expected, said(turn, "prompt")
                )
            elif turn.won and turn.broken and ending.kind == "limit":
                yield cut_short(evidence, turn)
            elif not turn.won and turn.last and ending.kind == "exit":
                reason = f"{standing}. The game ended, though nobody had {target}."
                yield fault(
                    evidence,
                    turn,
                    "ends too soon",
                    reason,
                    [reference.prompt(turn.next_player)],
                    said(turn, "winner"),
                )

    seen = any(turn.last and turn.won for turn in found.turns)
    return conclude(evidence, faults(), seen, f"A while loop runs the game until a player has {target}.")


def alternates_turns(evidence: Evidence) -> Verdict:
    """The turn passes after every roll, unless the rubric lets a scoring roll keep it."""
    games = evidence.once(study).games
    pairs = [pair for game in games for pair in zip(game.turns, game.turns[1:], strict=False)]

    def faults() -> Iterator[Verdict]:
        for turn, following in pairs:
            stayed = following.player == turn.player or (
                following.named is not None and following.named == turn.named
            )
            keeps = turn.next_player == turn.player
            # A roll that the program misjudged costs the row about sequences, and not this one too.
            is_misjudged = bool(turn.expected) != bool(turn.sequences or turn.gain(turn.player))
            if stayed == keeps or (is_misjudged and evidence.once(study).rules.scoring_roll_keeps_turn):
                continue
            cause, what = (
                "the same player rolls again",
                f"the turn did not pass to player {turn.next_player}",
            )
            if keeps:
                cause, what = "a scoring roll passes the turn", "the turn passed, though the roll scored"
            expected, actual = (
                [reference.prompt(turn.next_player)],
                [line.text for line in following.lead_in[-1:]],
            )
            yield fault(evidence, turn, cause, f"{rolled(turn)}, and then {what}.", expected, actual)

    seen = {bool(turn.expected) for turn, following in pairs if _is_attributed(following)} == {True, False}
    return conclude(evidence, faults(), seen, "The players take turns.")


def shows_winner(evidence: Evidence) -> Verdict:
    """The player who reached the target is named as the winner."""
    found = evidence.once(study)
    endings = [turn for turn in found.turns if turn.last and _is_ending(turn)]

    def faults() -> Iterator[Verdict]:
        for turn in endings:
            best = [
                player
                for player in (1, 2)
                if turn.after[player - 1] >= min(found.rules.target, max(turn.after))
            ]
            named = _winners_named(found, turn)
            if (named and named <= set(best)) or (len(best) == 2 and _TIE.search(turn.text)):
                continue
            reason = f"The game ended with the scores {listing(turn.after)}, and "
            expected, actual = [reference.winner_line(best[0])], said(turn, "winner")
            if turn.broken and not named:
                yield cut_short(evidence, turn)
            elif named:
                yield fault(
                    evidence, turn, "wrong winner", f"{reason}the wrong player was named.", expected, actual
                )
            elif turn.winners and turn.named is None:
                yield unreadable(evidence, turn, "the winner")
            else:
                yield fault(evidence, turn, "no winner", f"{reason}no winner was named.", expected, actual)

    return conclude(evidence, faults(), bool(endings), "The winner is named.")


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
    turns = next(game.turns for game in found.games if game.trace is last.trace)
    named = {player for turn in turns for player in turn.winners if player is not None}
    results = [index for index, line in enumerate(last.lines) if line.kind in ("score", "dice", "sequence")]
    closing = {
        line.player
        for line in last.lines[results[-1] if results else 0 :]
        if line.kind == "other" and line.player
    }
    return named or (closing if len(closing) == 1 else set())
