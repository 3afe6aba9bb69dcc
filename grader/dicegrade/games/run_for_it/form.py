"""Compares the form of the output with the reference's: wording, case, punctuation, and lines."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dicegrade.formats.text import lines_in_common, without_colour
from dicegrade.games.run_for_it.reading import Line
from dicegrade.games.run_for_it.screen import read_report
from dicegrade.games.run_for_it.turns import PlayedGame, Turn
from dicegrade_games import run_for_it as reference
from dicegrade_games.run_for_it import DIVIDER, NO_SEQUENCE, Rules

# An en dash also arrives in these forms when an editor has saved it badly, which no student chose.
_DASH = re.compile("–|â€“|\ufffd")


@dataclass(frozen=True)
class Difference:
    game: PlayedGame
    turn: Turn | None  # None in the introduction
    expected: Sequence[str]
    actual: Sequence[str]


@functools.lru_cache(maxsize=8192)
def _tidy(line: str) -> str:
    return re.sub(r"={3,}", "=====", " ".join(_DASH.sub("-", line).split()))


class Comparer:
    def __init__(self, rules: Rules, switches: Mapping[str, bool], has_rules: bool) -> None:
        self._rules = rules
        self._loose = switches["ignore_layout"]
        self._any_blank = switches["accept_any_no_sequence_wording"]
        self._charge_once = switches["charge_once"]
        self._has_rules = has_rules

    def differences(self, games: Sequence[PlayedGame]) -> Iterator[Difference]:
        for game in games:
            if game.turns and (difference := self._introduction(game)):
                yield difference
            for turn, following in zip(game.turns, [*game.turns[1:], None], strict=False):
                if difference := self._turn(game, turn, following):
                    yield difference

    def _introduction(self, game: PlayedGame) -> Difference | None:
        expected = [*reference.introduction(self._rules), *self._prompt(game.turns[0], 1)]
        actual = self._lines(game.introduction, read_report(game.introduction))
        if self._charge_once and not self._has_rules:
            count = len(expected) - len(reference.introduction(self._rules))
            expected, actual = expected[len(expected) - count :], actual[len(actual) - count :]
        wanted, got = self._tidied(expected), self._tidied(actual)
        if wanted == got or (self._loose and " ".join(wanted) == " ".join(got)):
            return None
        return Difference(game, None, *self._rewrapped(expected, actual))

    def _rewrapped(self, expected: list[str], actual: list[str]) -> tuple[list[str], list[str]]:
        """Leaves out the lines at each end that differ only in where they wrap."""
        if not self._loose:
            return expected, actual
        for step in (1, -1):
            wanted, got = self._tidied(expected), self._tidied(actual)
            pairs = [(a, b) for a in range(len(wanted) + 1) for b in range(min(len(got), 40) + 1)]
            a, b = max(p for p in pairs if " ".join(wanted[: p[0]][::step]) == " ".join(got[: p[1]][::step]))
            expected, actual = expected[a:][::-1], actual[b:][::-1]
        return expected, actual

    def _turn(self, game: PlayedGame, turn: Turn, following: Turn | None) -> Difference | None:
        if self._charge_once and (turn.broken or self._ending_is_faulty(turn)):
            return None
        actual = self._lines(turn.text, turn.lines)
        expected = self._own_result(turn) if self._charge_once else self._true_result(turn)
        ends = bool(turn.winners) if self._charge_once else turn.won
        if ends:
            winner = turn.winners[0] if self._charge_once else None
            expected += [reference.winner_line(turn.player if winner is None else winner), DIVIDER]
        elif following:
            expected += self._prompt(following, turn.next_player)
        else:
            actual = actual[: len(expected)]  # The grader stopped the game here.
        if expected == actual:
            return None
        wanted, got = self._tidied(expected), self._tidied(actual)
        if self._any_blank and not turn.sequences:
            wanted, got = (
                [line for line in lines if line not in (NO_SEQUENCE, "No sequences!")]
                for lines in (wanted, got)
            )
            got = got[: len(wanted)] if not (ends or following) else got
        if self._charge_once and len(turn.shown) < 2:
            wanted, got = ([line for line in lines if set(line) != {"="}] for lines in (wanted, got))
        return None if wanted == got else Difference(game, turn, expected, actual)

    def _ending_is_faulty(self, turn: Turn) -> bool:
        """Then `while_loop` or `shows_winner` has already been lost for it."""
        if turn.winners:
            return not turn.last or len(set(turn.winners)) > 1 or turn.winners[0] is None
        return turn.last and (turn.trace.ending.kind == "exit" or turn.won)

    def _own_result(self, turn: Turn) -> list[str]:
        """The reference's words for what the program says happened, so that only the form can differ."""
        lines = []
        if turn.faces:
            as_shown = self._loose or not turn.shows_what_was_dealt
            lines.append(reference.roll_line(turn.faces if as_shown else turn.rolled))
        if any(sequence.number is None for sequence in turn.sequences):
            lines += [line.text for line in turn.lines if line.kind == "sequence"]
        else:
            lines += [reference.sequence_line(number or 0, digits) for number, digits in turn.sequences]
        said_none = any(line.kind == "no_sequence" for line in turn.lines)
        if not turn.sequences and (said_none or not turn.expected):
            lines.append(NO_SEQUENCE)
        scores = reference.score_lines(turn.after)
        return [*lines, *(scores[player - 1] for player in sorted(turn.shown)), DIVIDER]

    def _true_result(self, turn: Turn) -> list[str]:
        in_any_order = self._loose and turn.faces and turn.shows_what_was_dealt
        scores = reference.score_lines(turn.due_scores)
        roll = reference.roll_line(turn.faces if in_any_order and turn.faces else turn.rolled)
        return [roll, *reference.sequence_lines(turn.expected), *scores, DIVIDER]

    def _prompt(self, turn: Turn, due: int) -> list[str]:
        if not self._charge_once:
            return [reference.prompt(due)]
        if turn.named_the_key or any(line.kind == "prompt" and " R " in line.text for line in turn.lead_in):
            return [reference.prompt(turn.player if turn.named is None else turn.named)]
        return [line.text for line in turn.lead_in if line.kind == "prompt" or line.player]

    def _lines(self, text: str, lines: Sequence[Line]) -> list[str]:
        if self._loose:
            return [line.text for line in lines]
        return without_colour(text).removesuffix("\n").split("\n")

    def _tidied(self, lines: Sequence[str]) -> list[str]:
        return list(map(_tidy, lines)) if self._loose else list(lines)

    def as_compared(self, difference: Difference) -> tuple[str, str]:
        """The lines that differ and one on each side, without the differences that do not count."""
        wanted, got = self._tidied(difference.expected), self._tidied(difference.actual)
        start = max(0, lines_in_common(wanted, got) - 1)
        end = max(0, lines_in_common(wanted[:start:-1], got[:start:-1]) - 1)
        return "\n".join(wanted[start : len(wanted) - end]), "\n".join(got[start : len(got) - end])
