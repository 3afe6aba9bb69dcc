from hypothesis import given
from hypothesis import strategies as st

from dicegrade.rules.witnesses import Witnesses

states = st.dictionaries(st.sampled_from("abc"), st.integers(0, 2))


def signs(**held):
    return {"state": frozenset(held.items())}


def learned(examples):
    witnesses = Witnesses()
    for side, held in examples:
        witnesses.meet(side, signs(**held))
    return witnesses


@given(st.lists(st.tuples(st.integers(0, 1), states), max_size=8))
def test_no_example_is_given_to_the_other_side(examples):
    witnesses = learned(examples)
    assert all(witnesses.side_of([signs(**held)]) in (side, None) for side, held in examples)


def test_a_flag_is_a_witness_and_idle_points_are_not():
    player = [(0, {"seat": 0, "theirs": 0})]
    witnesses = learned([*player, (1, {"seat": 1, "theirs": 5}), (1, {"seat": 1, "theirs": 9})])
    assert witnesses.side_of([signs(seat=1, theirs=0)]) == 1
    assert witnesses.side_of([signs(theirs=0)]) is None
    assert witnesses.side_of([signs(seat=0), signs(seat=1)]) is None
