from random import Random

import pytest

from dicegrade.classroom.similarity import engine
from dicegrade.classroom.similarity.comparison import Comparison, Work
from dicegrade.classroom.similarity.leads import STRONG, Leads, compare
from dicegrade.classroom.similarity.marking import marks
from dicegrade.classroom.similarity.references import References
from dicegrade.classroom.similarity.tokens import tokens
from dicegrade.model.submission import SourceFile
from java import PIG
from similarity.disguises import disguised, disguised_python, laid_out_anew, recommented, renamed, reworded
from similarity.strangers import stranger


def work(*texts, suffix=".java", term=""):
    return Work("Someone", tuple(SourceFile(f"File{n}{suffix}", text) for n, text in enumerate(texts)), term)


def strangers(count, suffix=".java", seed=1):
    chance = Random(seed)
    return [stranger(chance, suffix) for _ in range(count)]


def strong(works, starter=()):
    return [(p.first, p.second) for p in Comparison(works, starter).pairs() if p.similarity >= STRONG]


@pytest.mark.sample(1)
@pytest.mark.parametrize(("suffix", "disguise"), [(".java", disguised), (".py", disguised_python)])
def test_ten_disguised_copies_among_sixty_strangers_are_the_first_ten_pairs(suffix, disguise):
    texts, chance = strangers(60, suffix), Random(2)
    texts += [disguise(text, chance) for text in texts[:10]]
    pairs = Comparison([work(text, suffix=suffix) for text in texts]).pairs()
    assert {(pair.first, pair.second) for pair in pairs[:10]} == {(n, 60 + n) for n in range(10)}
    assert pairs[9].similarity >= STRONG > max((pair.similarity for pair in pairs[10:]), default=0)


@pytest.mark.parametrize("way", [renamed, recommented, laid_out_anew, reworded])
def test_names_comments_layout_and_wording_hide_nothing(way):
    copy = way(PIG, Random(1))
    assert copy != PIG
    (pair,) = Comparison([work(PIG), work(copy)]).pairs()
    assert (pair.similarity > 0.95, pair.identical) == (True, False)


def test_python_reads_the_same_with_other_names_quotes_docstrings_and_messages():
    one = 'import random\ndef roll(sides):\n    """A die."""\n    print("Go")\n    return f"{sides}!" # one\n'
    other = "from random import randint\n\ndef sum( max ):\n\treturn F'''It is {max}'''\n"
    codes = [
        [token.code for token in tokens(SourceFile("a.py", text))] for text in (one, other, one + "x = 1")
    ]
    assert codes[0] == codes[1] != codes[2]


def test_a_copy_that_does_not_compile_or_is_buried_in_other_code_is_found():
    own = strangers(2)
    assert strong([work(PIG), work(own[0]), work(PIG.replace(";", "", 3).replace("}", "", 2))]) == [(0, 2)]
    assert strong([work(PIG), work(own[0]), work(own[1], renamed(PIG, Random(1)))]) == [(0, 2)]


def test_what_the_handout_has_everyone_print_does_not_count():
    rules = "".join(f'System.out.println("Rule {n}: " + "roll");\nSystem.out.println();\n' for n in range(99))
    assert strong([work(rules + text) for text in strangers(2)]) == []


def test_starter_code_does_not_count_once_it_is_given_or_most_of_the_class_has_it():
    works = [work(PIG * 2 + text[:600]) for text in strangers(8)]
    assert strong(works[:2]) == [(0, 1)]
    assert strong(works[:2], work(PIG).files) == []
    assert strong(works) == []


def test_a_copy_is_still_found_under_starter_code_and_only_its_own_part_is_marked():
    one, other = strangers(2)
    works = [work(PIG + one), work(PIG + other), work(PIG + renamed(one, Random(1)))]
    comparison = Comparison(works, work(PIG).files)
    assert strong(works, work(PIG).files) == [(0, 2)]
    marked, _ = marks(works[0], works[2], comparison.counts, ())
    start = PIG.count("\n")
    assert min(place.line for place in marked) > start - 12
    assert len(marked) > 0.8 * (one.count("\n") - one.count("your turn"))
    assert not any("your turn" in (PIG + one).split("\n")[place.line - 1] for place in marked)
    assert sum(here.line == there.line for here, there in marked.items()) > 0.6 * len(marked)


@pytest.mark.parametrize("has_engine", [True, False])
def test_identical_files_are_always_reported(has_engine, monkeypatch):
    monkeypatch.setattr(engine, "is_installed", lambda: has_engine)
    own = strangers(4)
    everyone = Comparison([work("class A {}")] * 6 + [work(), work()]).pairs()
    assert [(pair.similarity, pair.identical) for pair in everyone] == [(1, True)] * 15
    (partly,) = Comparison([work(own[0], own[1]), work(own[2], own[1]), work(own[3])]).pairs()
    assert (partly.first, partly.second, partly.same_files) == (0, 1, ("File1.java",))
    assert Comparison([work(PIG)] * 2, work(PIG).files).pairs() == []


def test_earlier_terms_are_compared_with_the_class_and_not_with_each_other():
    one, other = strangers(2)
    earlier = [work(text, term="autumn") for text in (other, other, renamed(one, Random(1)))]
    assert strong([work(one), *earlier]) == [(0, 3)]


def test_a_large_ring_is_one_group_and_leaves_a_page_for_the_others(tmp_path):
    texts = strangers(45)
    texts += [texts[0]] * 30 + [renamed(texts[1], Random(1))]
    leads = Leads(
        tuple(compare(tmp_path, "Pig", {f"s{n}": work(t) for n, t in enumerate(texts)}, References()))
    )
    ring, pair = leads.rings
    assert (len(ring.students), len(pair.students)) == (31, 2)
    assert (tmp_path / pair.leads[0].page).exists()


@pytest.mark.parametrize("suffix", [".java", ".py"])
@pytest.mark.parametrize("piece", ["a ", "/*", '"', "'''", "from a ", "\\", "print(", ")", "\ud800\x00"])
def test_odd_text_is_compared_too(piece, suffix):
    texts = [piece * (20_000 // len(piece)) + end for end in ("", "", "x")]
    assert Comparison([work(text, suffix=suffix) for text in texts]).pairs()[0].identical
