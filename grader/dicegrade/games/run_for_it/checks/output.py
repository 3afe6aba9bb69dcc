"""The rows about the introduction, and the form of the output."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dicegrade.formats.terminal import writes_above
from dicegrade.formats.text import shortened
from dicegrade.games.run_for_it.form import Comparer
from dicegrade.games.run_for_it.screen import read_report
from dicegrade.games.run_for_it.stories import Fault, conclude, rolled
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.games.run_for_it.turns import PlayedGame, Turn
from dicegrade.judge.endings import game_of, last_line
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Game, Proof, Verdict, failed, passed, undecided
from dicegrade.model.trace import Read
from dicegrade_games import run_for_it as reference

_RULE_TOPICS = (
    r"sequence|\bruns?\b(?! for it)|in order|in a row|straight|consecutive",
    r"point|score",
    r"\bwin|first",
    r"\bturn",
)
_FEWEST_WORDS_OF_RULES = 12
_WORDS_OF_A_LONG_TEXT = 25


def rules(evidence: Evidence) -> Verdict:
    """The rules appear before the first prompt, in any wording."""
    found = evidence.once(study)
    game = found.games[0]
    lines = list(read_report(game.introduction))
    while lines and lines[-1].kind == "prompt" and len(lines[-1].text) < 60:
        lines.pop()
    text = "\n".join(line.text for line in lines)
    words = len(re.findall(r"[^\W\d]+", text))
    topics = sum(
        bool(re.search(topic, text, re.I)) for topic in (*_RULE_TOPICS, rf"\b{found.rules.target}\b")
    )
    if words >= _FEWEST_WORDS_OF_RULES and topics >= 3:
        return passed("The rules are shown first.")
    expected = "\n".join(reference.introduction(found.rules)[:4]) + "\n..."
    proof = Proof(expected=expected, actual=shortened(text, 500), game=_introduction(evidence, game))
    if words >= _WORDS_OF_A_LONG_TEXT or (words >= _FEWEST_WORDS_OF_RULES and topics == 2):
        return undecided("unclear rules", "There is text before the first prompt. Is it the rules?", proof)
    if found.breakdown and not game.turns:
        return conclude(evidence, lambda _: (), False, "")
    return failed("no rules", "The rules do not appear before the first prompt.", proof)


def output_matches(evidence: Evidence) -> Verdict:
    """With the same dice, the output reads as the sample's."""
    found = evidence.once(study)
    comparer = Comparer(found.rules, evidence.rubric.switches, rules(evidence).status != "fail")
    difference = next(comparer.differences(found.games), None)
    if difference is None:
        return passed("The output reads as the sample's, apart from faults that other rows name.")
    if difference.turn is None:
        expected, actual = (shortened(text, 700) for text in comparer.as_compared(difference))
        proof = Proof(expected=expected, actual=actual, game=_introduction(evidence, difference.game))
        return failed(
            "the introduction differs", "The text before the first roll differs from the sample's.", proof
        )
    if writes_above(difference.turn.text):
        reason = "It writes over lines of an earlier turn, so the grader cannot tell how the screen reads."
        return undecided(
            "writes over the screen",
            reason,
            Proof(game=game_of(difference.game.trace, evidence.rubric.limits)),
        )

    def faults(found: Study) -> Iterator[Fault]:
        for difference in comparer.differences(found.games):
            if turn := difference.turn:
                expected, actual = ([shortened(text, 700)] for text in comparer.as_compared(difference))
                yield replace(_differs(turn), expected=expected, actual=actual)

    return conclude(evidence, faults, True, "")


def _differs(turn: Turn) -> Fault:
    events = turn.trace.events
    asked = [place for place in range(turn.start, len(events)) if type(events[place]) is Read]
    if turn.last and turn.winners and (asked or turn.trace.ending.kind == "stopped"):
        prompt = last_line(events[: asked[0]] if asked else events)[-100:]
        reason = f"After the game was won, the program asked for more input: '{prompt}'"
        return Fault(
            turn, "asks for more input", reason, hint="The sample run ends once the winner is named."
        )
    cause = "the ending differs" if turn.winners else "a turn's lines differ"
    return Fault(turn, cause, f"{rolled(turn)}, and what followed differs from the sample's form.")


def _introduction(evidence: Evidence, game: PlayedGame) -> Game:
    return game_of(game.trace, evidence.rubric.limits, 0, game.turns[0].opening if game.turns else None)
