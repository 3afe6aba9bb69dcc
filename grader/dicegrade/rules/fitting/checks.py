"""The checks named `rules.*`: one for each name in an instructor's rules."""

import functools
import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from dicegrade.errors import UsageError
from dicegrade.judge.evidence import Evidence
from dicegrade.model.defaults import DEFAULT_SEED
from dicegrade.model.findings import Verdict
from dicegrade.rules.fitting.book import FILE, Book, Variant, book_of, rule_names
from dicegrade.rules.fitting.game import MOST_STEPS
from dicegrade.rules.fitting.plots import random_runs

FAMILY = "rules"
_TRIAL_GAMES = 40


@functools.lru_cache(maxsize=8)
def rule_checks(code: str, file: str) -> dict[str, Callable[..., Verdict]]:
    """Rules with a mistake in them are refused here, before anybody is graded."""
    names = rule_names(code)
    if names and (problem := next(_problems(book_of(code), file), None)):
        raise UsageError(problem)
    return {f"{FAMILY}.{name}": _check(name) for name in names}


def _check(name: str) -> Callable[..., Verdict]:
    def check(evidence: Evidence) -> Verdict:
        """The program keeps the rule of this name."""
        from dicegrade.rules.fitting.verdicts import verdict_on

        return verdict_on(evidence, name)

    return check


def _problems(book: Book, file: str) -> Iterator[str]:
    if not isinstance(book.words, Mapping) or not all(
        isinstance(phrases, list | tuple) and all(isinstance(one, str) and one.strip(" *") for one in phrases)
        for phrases in book.words.values()
    ):
        yield f'{file}: WORDS must give a list of phrases for each meaning, as in {{"stay": ["stand"]}}.'
    if not isinstance(book.answers, Mapping):
        yield f'{file}: ANSWERS must give a key for each question, as in {{"bet|wager": 10}}.'
    for pattern in book.answers:
        try:
            re.compile(pattern)
        except (re.error, TypeError):
            yield f"{file}: {pattern!r} in ANSWERS is no pattern. Use words, with | between them."
    variants, finished = [Variant()], False
    for variant in variants:
        for run in islice(
            random_runs(book, variant, frozenset(), DEFAULT_SEED), _TRIAL_GAMES // min(len(variants), 5)
        ):
            finished |= run.finished
            if run.error:
                lines = [
                    f.lineno for f in traceback.extract_tb(run.error.__traceback__) if f.filename == FILE
                ]
                yield f"{file}{f':{lines[-1]}' if lines else ''}: the rules raised {run.error!r}"
        variants += book.restyled(variant) if len(variants) == 1 else []
    if not finished:
        yield f"{file}: no game ended within {MOST_STEPS:,} steps. `game` must return when a game is over."
