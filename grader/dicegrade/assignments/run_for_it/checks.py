"""The checks named `run_for_it.*`, in the order of the handout's table."""

import re
from collections.abc import Iterator
from dataclasses import replace

from dicegrade.assignments.run_for_it import loops
from dicegrade.assignments.run_for_it.form import Comparer
from dicegrade.assignments.run_for_it.gathering import judge_string
from dicegrade.assignments.run_for_it.screen import read_report
from dicegrade.assignments.run_for_it.stories import (
    conclude,
    cut_short,
    fault,
    proof_of,
    rolled,
    said,
    unreadable,
)
from dicegrade.assignments.run_for_it.study import Study, study
from dicegrade.assignments.run_for_it.turns import Turn
from dicegrade.findings import Proof, Verdict, failed, passed, undecided
from dicegrade.judge.endings import game_of, last_line
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.text import counted, listing, shortened
from dicegrade.trace import Read, Site
from dicegrade_games import run_for_it as reference

__all__ = [
    "alternates_turns",
    "asks_to_roll",
    "credits_right_player",
    "finds_sequence",
    "no_sequence",
    "numbers_sequences",
    "output_matches",
    "random_in_loop",
    "roll_in_string",
    "rules",
    "score_correct",
    "shows_dice",
    "shows_each_sequence",
    "shows_scores",
    "shows_winner",
    "starts_with_player_1",
    "while_loop",
]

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
    lines = read_report(game.introduction)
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
    proof = Proof(
        expected=expected, actual=shortened(text, 500), game=game_of(game.trace, evidence.rubric.limits)
    )
    if words >= _WORDS_OF_A_LONG_TEXT or (words >= _FEWEST_WORDS_OF_RULES and topics == 2):
        return undecided("unclear rules", "There is text before the first prompt. Is it the rules?", proof)
    if found.breakdown and not game.turns:
        return conclude(evidence, (), False, "")
    return failed("no rules", "The rules do not appear before the first prompt.", proof)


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
        if (dice := _die_sites(found)) and (
            wrong := loops.while_loop_fault(evidence.source, found.opening, dice)
        ):
            yield wrong
        for turn in found.turns:
            ending, standing = turn.trace.ending, f"{rolled(turn)}, and the scores were {listing(turn.after)}"
            won = any(map(found.rules.has_won, turn.after))
            asks_on = turn.last and ending.kind == "stopped" and not turn.winners
            if won and (not turn.last or asks_on):
                cause = (
                    "plays on at exactly the target"
                    if max(turn.after) == target
                    else "plays on after the win"
                )
                expected = [reference.winner_line(1 + (turn.after[1] > turn.after[0]))]
                yield fault(
                    evidence, turn, cause, f"{standing}. The game went on.", expected, said(turn, "prompt")
                )
            elif won and turn.broken and ending.kind == "limit":
                yield cut_short(evidence, turn)
            elif not won and turn.last and ending.kind == "exit":
                reason = f"{standing}. The game ended, though nobody had {target}."
                yield fault(
                    evidence,
                    turn,
                    "ends too soon",
                    reason,
                    [reference.prompt(3 - turn.player)],
                    said(turn, "winner"),
                )

    seen = any(turn.last and any(map(found.rules.has_won, turn.after)) for turn in found.turns)
    return conclude(evidence, faults(), seen, f"A while loop runs the game until a player has {target}.")


def asks_to_roll(evidence: Evidence) -> Verdict:
    """Before each roll it names the key R and waits."""
    found = evidence.once(study)

    def faults() -> Iterator[Verdict]:
        for turn in found.turns:
            if not turn.named_the_key:
                cause = "does not wait" if turn.key is None else "does not name R"
                reason = f"{rolled(turn)}, but first the program {cause}{' for a key' if turn.key is None else ''}."
                actual = [line.text for line in turn.lead_in[-1:]] + (
                    said(turn, "dice") if turn.key is None else []
                )
                expected = [reference.prompt(turn.player) + ("(waits)" if turn.key is None else "")]
                yield evidence.with_slip(
                    fault(evidence, turn, cause, reason, expected, actual), "leftover_line"
                )

    return conclude(evidence, faults(), bool(found.turns), "It asks for R before each roll.")


def random_in_loop(evidence: Evidence) -> Verdict:
    """Each turn rolls six fair dice from java.util.Random, in a loop over the dice."""
    found = evidence.once(study)
    manner, dice = found.manner, _die_sites(found)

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
    return conclude(
        evidence,
        filter(None, faults()),
        known and bool(found.turns),
        "A loop rolls six fair dice from Random.",
    )


def roll_in_string(evidence: Evidence) -> Verdict:
    """The faces are gathered in a String."""
    return judge_string(evidence.source)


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


def finds_sequence(evidence: Evidence) -> Verdict:
    """A roll is treated as having a sequence exactly when it holds a 1 and a 2."""
    turns = evidence.once(study).turns
    faults = (
        fault(
            evidence, turn, "misses a sequence" if turn.expected else "sees a sequence that is not there",
            f"{rolled(turn)}, which has {'a' if turn.expected else 'no'} sequence.",
            reference.sequence_lines(turn.expected), said(turn, "sequence", "no_sequence"),
        )
        for turn in turns
        if _misjudged(turn)
    )  # fmt: skip
    seen = any(turn.expected and _found_one(turn) for turn in turns)
    return conclude(evidence, faults, seen, "It tells rolls with a sequence from rolls without.")


def shows_each_sequence(evidence: Evidence) -> Verdict:
    """Each sequence of a roll is shown, whole, and no others."""
    turns = _scoring_turns(evidence)

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            shown = [sequence.digits for sequence in turn.sequences]
            if sorted(shown) == sorted(turn.expected):
                continue
            others = re.sub(r"[^\d\n]", "", "\n".join(said(turn, "other")))
            if turn.broken:
                yield cut_short(evidence, turn)
            elif not shown and all(sequence in others for sequence in turn.expected):
                yield unreadable(evidence, turn, "the sequences")
            else:
                cause = {-1: "a sequence is missing", 0: "a sequence is wrong", 1: "a sequence too many"}
                excess = (len(shown) > len(turn.expected)) - (len(shown) < len(turn.expected))
                expected = reference.sequence_lines(turn.expected)
                verdict = fault(
                    evidence, turn, cause[excess], f"{rolled(turn)}.", expected, said(turn, "sequence")
                )
                yield evidence.with_slip(verdict, "result_dropped")

    return conclude(evidence, faults(), bool(turns), "Each sequence is shown.")


def numbers_sequences(evidence: Evidence) -> Verdict:
    """The sequences shown are numbered 1, 2, 3, starting again each turn."""
    turns = [turn for turn in evidence.once(study).turns if turn.sequences and not turn.broken]

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            numbers = [sequence.number for sequence in turn.sequences]
            if numbers != list(range(1, len(numbers) + 1)):
                expected = reference.sequence_lines([sequence.digits for sequence in turn.sequences])
                cause = "not numbered" if None in numbers else "wrongly numbered"
                yield fault(evidence, turn, cause, f"{rolled(turn)}.", expected, said(turn, "sequence"))

    return conclude(evidence, faults(), bool(turns), "The sequences are numbered from 1 in each turn.")


def credits_right_player(evidence: Evidence) -> Verdict:
    """A roll never changes the other player's score."""
    found = evidence.once(study)

    def faults() -> Iterator[Verdict]:
        for turn in found.turns:
            other = 3 - turn.player
            if turn.gain(other):
                reason = f"{rolled(turn)}, and player {other}'s score went from {turn.before[other - 1]} to {turn.shown[other]}."
                yield fault(
                    evidence,
                    turn,
                    "the other player's score changes",
                    reason,
                    _true_scores(turn),
                    said(turn, "score"),
                )

    seen = any(turn.expected and turn.gain(turn.player) for turn in found.turns) or _ends_as_it_should(found)
    return conclude(evidence, faults(), seen, "Points go to the player who rolled.")


def score_correct(evidence: Evidence) -> Verdict:
    """The right points are added for a roll's sequences, whoever receives them."""
    found, turns = evidence.once(study), _scoring_turns(evidence)

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            gain = turn.gain(turn.player) or turn.gain(3 - turn.player) or turn.gain(turn.player)
            if gain is None and turn.broken:
                yield cut_short(evidence, turn)
            elif gain is not None and gain != turn.points:
                reason = f"{rolled(turn)}, which is worth {turn.points} points. The score changed by {gain}."
                cause = "too few points" if gain < turn.points else "too many points"
                yield fault(evidence, turn, cause, reason, _true_scores(turn), said(turn, "score"))

    seen = any(turn.shown for turn in turns) or _ends_as_it_should(found)
    return conclude(
        evidence, faults(), seen, f"Each number in a sequence earns {found.rules.points_per_number} points."
    )


def no_sequence(evidence: Evidence) -> Verdict:
    """For a roll with none, no sequence is shown and no points are given."""
    turns = [turn for turn in evidence.once(study).turns if not turn.expected and not _misjudged(turn)]

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            if turn.sequences or turn.gain(turn.player):
                cause = "an empty sequence is shown" if turn.sequences else "the score changes"
                reason = f"{rolled(turn)}, which has no sequence, but {cause}."
                expected = [reference.NO_SEQUENCE, *_true_scores(turn)]
                yield fault(
                    evidence, turn, cause, reason, expected, said(turn, "sequence", "no_sequence", "score")
                )
            elif turn.broken and not said(turn, "no_sequence", "score"):
                yield cut_short(evidence, turn)

    return conclude(evidence, faults(), bool(turns), "A roll with no sequence scores nothing.")


def shows_scores(evidence: Evidence) -> Verdict:
    """Both scores are shown after every roll, the winning roll included."""
    turns = evidence.once(study).turns

    def faults() -> Iterator[Verdict]:
        lacking = [turn for turn in turns if len(turn.shown) < 2]
        telling = [
            turn for turn in lacking if min(turn.after) > reference.DICE and turn.after[0] != turn.after[1]
        ]
        if telling and all({*map(str, turn.after)} <= {*re.findall(r"\d+", turn.text)} for turn in telling):
            yield unreadable(evidence, telling[0], "the scores")
        for turn in lacking:
            which = "the scores were" if not turn.shown else "one score was"
            cause = "no scores after the winning roll" if turn.winners else "scores not shown"
            reason = f"{rolled(turn)}{' and won' if turn.winners else ''}, and {which} not shown."
            expected = reference.score_lines(turn.after)
            yield (
                cut_short(evidence, turn)
                if turn.broken
                else fault(evidence, turn, cause, reason, expected, said(turn, "score"))
            )

    return conclude(evidence, faults(), bool(turns), "Both scores are shown after every roll.")


def alternates_turns(evidence: Evidence) -> Verdict:
    """Turns alternate, whether or not the roll scored."""
    games = evidence.once(study).games
    pairs = [pair for game in games for pair in zip(game.turns, game.turns[1:], strict=False)]
    faults = (
        fault(
            evidence, turn, "the same player rolls again",
            f"{rolled(turn)}, and then the turn did not pass to player {3 - turn.player}.",
            [reference.prompt(3 - turn.player)], [line.text for line in following.lead_in[-1:]],
        )
        for turn, following in pairs
        if following.player == turn.player or (following.named is not None and following.named == turn.named)
    )  # fmt: skip
    seen = {bool(turn.expected) for turn, following in pairs if _is_attributed(following)} == {True, False}
    return conclude(evidence, faults, seen, "The players take turns.")


def shows_winner(evidence: Evidence) -> Verdict:
    """The player who reached the target is named as the winner."""
    found = evidence.once(study)
    endings = [turn for turn in found.turns if turn.last and _is_ending(found, turn)]

    def faults() -> Iterator[Verdict]:
        for turn in endings:
            best = [
                player
                for player in (1, 2)
                if turn.after[player - 1] >= min(found.rules.target, max(turn.after))
            ]
            named = _winners_named(found, turn)
            if named and named <= set(best):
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


def output_matches(evidence: Evidence) -> Verdict:
    """With the same dice, the output reads as the sample's."""
    found = evidence.once(study)
    comparer = Comparer(found.rules, evidence.rubric.switches, rules(evidence).status != "fail")
    difference = next(comparer.differences(found.games), None)
    if difference is None:
        return passed("The output reads as the sample's, apart from faults that other rows name.")
    expected, actual = (shortened(text, 700) for text in comparer.as_compared(difference))
    turn, trace = difference.turn, difference.game.trace
    if turn is None:
        proof = Proof(expected=expected, actual=actual, game=game_of(trace, evidence.rubric.limits))
        return failed(
            "the introduction differs", "The text before the first roll differs from the sample's.", proof
        )
    proof = replace(proof_of(evidence, turn, (), ()), expected=expected, actual=actual)
    events = trace.events
    asked = [place for place in range(turn.start, len(events)) if type(events[place]) is Read]
    if turn.last and turn.winners and (asked or trace.ending.kind == "stopped"):
        prompt = last_line(events[: asked[0]] if asked else events)[-100:]
        reason = f"After the game was won, the program asked for more input: '{prompt}'"
        return failed("asks for more input", reason, proof)
    cause = "the ending differs" if turn.winners else "a turn's lines differ"
    return failed(cause, f"{rolled(turn)}, and what followed differs from the sample's form.", proof)


def _die_sites(found: Study) -> list[Site]:
    manner, events = found.manner, found.opening.events
    if manner is None:
        return []
    draws = [events[place] for place in manner.dice_in(events)]
    return [draw.site for draw in found.opening.draws if draw in draws]


def _is_attributed(turn: Turn) -> bool:
    return turn.named is not None or bool(turn.gain(turn.player))


def _found_one(turn: Turn) -> bool:
    return any(sequence.digits for sequence in turn.sequences) or any((turn.gain(p) or 0) > 0 for p in (1, 2))


def _misjudged(turn: Turn) -> bool:
    if not turn.expected:
        return any(sequence.digits for sequence in turn.sequences)
    return not _found_one(turn) and bool(said(turn, "no_sequence") or turn.player in turn.shown)


def _scoring_turns(evidence: Evidence) -> list[Turn]:
    return [turn for turn in evidence.once(study).turns if turn.expected and not _misjudged(turn)]


def _true_scores(turn: Turn) -> list[str]:
    return reference.score_lines(
        [score + turn.points * (p == turn.player) for p, score in enumerate(turn.before, 1)]
    )


def _other_lines_vary(turns: list[Turn]) -> bool:
    blanks = [turn for turn in turns if not turn.expected and not turn.last]
    return (
        len({re.sub(r"\d{2,}|(?i:turn|round)\W*\d+", "", "".join(said(turn, "other"))) for turn in blanks})
        > 12
    )


def _ends_as_it_should(found: Study) -> bool:
    """Where no scores are shown, games that all end on the right roll show that they were kept rightly."""
    won = [
        (any(map(found.rules.has_won, turn.after)), turn.last and turn.trace.ending.kind == "exit")
        for turn in found.turns
    ]
    return any(due for due, _ in won) and all(due == ended for due, ended in won)


def _is_ending(found: Study, turn: Turn) -> bool:
    won = any(map(found.rules.has_won, turn.after))
    return (
        bool(turn.winners)
        or (turn.trace.ending.kind == "exit" and max(turn.after) > 0)
        or (won and turn.broken)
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
