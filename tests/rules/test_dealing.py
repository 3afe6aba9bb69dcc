"""What the grader deals is what it then reads."""

import random
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.model.trace import Draw, Site
from dicegrade.rules.fitting.decks import decks_for
from dicegrade.rules.fitting.formulas import flaw_of, formulas_for, odds_of
from dicegrade.rules.fitting.game import Step

REAL = Site("real")
DIE = Step("roll", "die", None, range(1, 7))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.permutations([rank for rank in range(1, 14) for _ in range(4)]))
def test_every_kind_of_pack_deals_the_cards_wished_for(cards):
    for deck in (*decks_for([REAL]), *decks_for([REAL] * 52)):
        picks = islice(deck.picks(cards[:12]), 200 if deck.method == "pairs" else 52)
        draws = [Draw(REAL, (index + 0.5) / count) for index, count in picks]
        assert deck.dealt(draws)[:12] == cards[:12], deck


def test_every_formula_reads_the_face_that_it_was_asked_for():
    for site in (REAL, Site("whole", 0, 6), Site("whole", 1, 601), Site("whole", -(2**31), 2**31)):
        for formula in formulas_for(site.shape, DIE, [10], []):
            for face in odds_of(formula, site.shape, DIE.options).raws:
                value = formula.value(site, face, DIE.options, random.Random(1), set())
                assert formula.face(site, value, DIE.options) == face, (site, formula)


def test_rounding_makes_a_die_uneven():
    rounded = next(one for one in formulas_for(REAL.shape, DIE, [], []) if one.rounds and one.extra == -1)
    assert flaw_of(rounded, REAL.shape, DIE)[0] == "uneven values"
