"""Whether a program offers another game, starts it from nothing, and stops when told to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicegrade.findings import Proof, Verdict, failed, undecided
from dicegrade.games.pig.arithmetic.trials import Arithmetic
from dicegrade.games.pig.dialect import Prompt, prompt_at
from dicegrade.games.pig.keys import Candidate, going_on, stopping
from dicegrade.games.pig.outcome import Outcome, outcome_of
from dicegrade.games.pig.probing import Sequel, script_to
from dicegrade.games.pig.referee import COMPUTER, PLAYER
from dicegrade.games.pig.steering import Creep, Goal, Outline, Rolls, To
from dicegrade.games.pig.study import Study
from dicegrade.games.pig.table import Match
from dicegrade.judge.endings import breakdown, game_of, tail
from dicegrade_games.table import FACES

_MOST_PROMPTS = 3
_MOST_KEYS = 16
_ASKS_TO_STOP = re.compile(
    r"quit|exit|stop|done|enough|finish|leave|salir|terminar|beenden|aufhören|quitter|arrêter", re.I
)


@dataclass(frozen=True)
class _Way:
    keys: tuple[Candidate, ...]
    sequel: Sequel

    @property
    def typed(self) -> list[str]:
        return [option.key for option in self.keys]


def rematch_faults(found: Study, sums: Arithmetic, endings: Sequence[Outcome]) -> Iterator[Verdict]:
    """For one ending that each side won, and for any other that ends in another way."""
    tell = found.tell
    kinds = {
        (o.turn.side if o.turn else None, o.match.ending, o.match.trace.ending.waiting_at): o
        for o in reversed(endings)
    }
    for outcome in kinds.values():
        match, turns = outcome.match, [outcome.turn] if outcome.turn else []
        won = f"After {tell.who(turns[0].side)} won" if turns else "After the game"
        if outcome.restarted:
            yield tell.fault(
                "starts again unasked", f"{won}, a new game began without a question.", match, *turns
            )
        elif match.ending == "broken":
            yield breakdown(match.trace, tell.limits, won)
        elif match.ending == "exit":
            yield tell.fault(
                "no second game", f"{won}, the program ended without waiting for an answer.", match, *turns
            )
    for outcome in kinds.values():
        if outcome.match.ending == "asks":
            yield from _Offer(found, sums, outcome).faults()


class _Offer:
    def __init__(self, found: Study, sums: Arithmetic, outcome: Outcome) -> None:
        self._found, self._sums, self._outcome = found, sums, outcome
        self._table, self._limits = found.table, found.tell.limits

    def faults(self) -> Iterator[Verdict]:
        match = self._outcome.match
        prompt = _end_prompt(match)
        yes, yes_failure = self._find(match, again=True)
        no, no_failure = self._find(match, again=False)
        if (
            yes is None
            and no is None
            and not (yes_failure.sequel.trace.ending.broken or no_failure.sequel.trace.ending.broken)
        ):
            yield undecided(
                "unclear offer",
                "After the game it asks something, and no key that was tried had an effect.",
                self._proof(yes_failure),
            )
        elif yes is None:
            yield self._failure("yes starts no game", yes_failure, "no new game began")
        elif no is None:
            yield self._failure("no does not end it", no_failure, "the program did not end")
        elif _is_reversed(yes, no, prompt):
            yield self._failure("yes and no are reversed", yes, "a new game began")
        else:
            yield from self._second_game(yes)

    def _find(self, match: Match, again: bool) -> tuple[_Way | None, _Way]:
        """The keys that start a game, or that end the program; and the likeliest attempt, for the story."""
        lab, script = self._table.lab, script_to(match.trace.events, match.stop)
        waiting = [_Way((), Sequel(match.trace, match.stop))]
        seen, attempts = {_end_prompt(match).words}, []
        for way in waiting:
            events, prompt = way.sequel.trace.events, way.sequel.waiting_at
            if prompt is None or len(way.keys) >= _MOST_PROMPTS:
                continue
            options = lab.options(events, len(events), prompt)
            ordered = (going_on if again else stopping)(options)
            for option in sorted(ordered, key=lambda option: not option.named)[:_MOST_KEYS]:
                attempts.append(tried := _Way((*way.keys, option), lab.press(script, *way.typed, option.key)))
                if self._starts_game(tried.sequel, prompt) if again else _is_clean_exit(tried.sequel):
                    return tried, attempts[0]
                following = tried.sequel.waiting_at
                if following and following.words not in seen and not tried.sequel.draws:
                    seen.add(following.words)
                    waiting.append(tried)
        return None, attempts[0]

    def _starts_game(self, sequel: Sequel, asked: Prompt) -> bool:
        dialect, prompt = self._table.dialect, sequel.waiting_at
        if prompt is None:
            return False
        # A computer that starts, and never gives up the die, plays a game without one question.
        if len(sequel.draws) * max(FACES) >= self._table.rules.target:
            return True
        answer = dialect.prompts.get(prompt)
        in_game = (
            answer.kind != "end"
            if answer
            else any(k.words == prompt.words and a.kind != "end" for k, a in dialect.prompts.items())
        )
        return in_game or (bool(sequel.draws) and prompt.words != asked.words)

    def _proof(self, way: _Way) -> Proof:
        trace = way.sequel.trace
        return Proof(keys=tuple(way.typed), actual=tail(trace.events), game=game_of(trace, self._limits))

    def _failure(self, cause: str, way: _Way, what: str) -> Verdict:
        when = f"After the game, when the answer was '{way.typed[-1]}'"
        if way.sequel.trace.ending.broken:
            return breakdown(way.sequel.trace, self._limits, when)
        return failed(cause, f"{when}, {what}.", self._proof(way))

    def _second_game(self, yes: _Way) -> Iterator[Verdict]:
        """A second game must go just as the same game does when it is the first."""
        found, sums, table, tell = self._found, self._sums, self._table, self._found.tell
        winner = self._outcome.turn.side if self._outcome.turn else PLAYER
        target = sums.targets.get(PLAYER, table.rules.target)
        both = sums.sound >= set(found.sides) and len(found.sides) > 1 and not (sums.banking or sums.ones)
        rival: list[Goal] = [To(min(target, sums.targets.get(COMPUTER, target)) - 1)] if both else []
        second = Outline([*[Creep()] * both, To(target - 1), To(target + 2)], rival, found.luck)
        alone = outcome_of(found, table.play(second, target=target)[0], target)
        goals: list[list[Goal]] = [[Rolls((5, 6))], [Rolls((5, 6))]]
        goals[winner] = [*[Rolls((3,))] * (winner == PLAYER and both), To(target + 4)]
        between = {_end_prompt(self._outcome.match): yes.typed}
        games = table.play(Outline(goals[0], goals[1], found.luck), second, between=between, target=target)
        if len(games) < 2:
            return  # This ending was reached in some other way, and has been judged as far as it can be.
        again = outcome_of(found, games[1], target)
        turns = [again.turn] if again.turn else []
        if again.kind == "broken":
            yield breakdown(games[1].trace, self._limits, "In the second game")
        elif again.wrong and again.kind != alone.kind:
            story = tell.history(games[1], again.turn)
            went = "ended" if again.kind == "early" else "did not end"
            reason = f"The second game did not start from 0 to 0. {story}, and it {went}."
            yield tell.fault("totals survive into the next game", reason, games[1], *turns)
        elif again.recognised and games[1].ending != "asks":
            yield tell.fault(
                "asks only once", "After the second game it did not ask again.", games[1], *turns
            )
        elif again.recognised and (found_no := self._find(games[1], again=False))[0] is None:
            yield self._failure(
                "no does not end it", found_no[1], "the program did not end after its second game"
            )


def _end_prompt(match: Match) -> Prompt:
    site = match.trace.ending.waiting_at
    assert site
    return prompt_at(match.trace.events, match.stop, site)


def _is_clean_exit(sequel: Sequel) -> bool:
    return sequel.trace.ending.kind == "exit"


def _is_reversed(yes: _Way, no: _Way, prompt: Prompt) -> bool:
    answers = yes.typed[0].lower() in ("n", "no") or no.typed[0].lower() in ("y", "yes")
    return (
        answers
        and not _ASKS_TO_STOP.search(prompt.words)
        and not re.search(r"\bn\W+(?:for |to )?(?:a )?ew|\bnew\b.*\(n", prompt.words, re.I)
    )
