"""Turns, limits and expiry, on a clock of the test's own."""

import random
import tracemalloc

import pytest

from dicegrade.rubric.load import load_rubric
from dicegrade.web.selfcheck import limits
from dicegrade.web.selfcheck.tally import CountedFault, Summary, Tally
from dicegrade.web.selfcheck.waiting import TooMany, Visitor, WaitingRoom
from dicegrade.web.selfcheck.worker import CheckAnswer

RUBRIC = load_rubric("run-for-it-python")
SUMMARY = Summary("graded", frozenset([CountedFault("A row"), CountedFault("A row", "a cause")]))
GRADE = CheckAnswer(SUMMARY, b"no lines", b"", lines_are_due=True)


class Clock:
    now = 0

    def __call__(self):
        return self.now


def send(room, browser, text="", address="lab"):
    room.count_request(Visitor(address, browser))
    return room.admit(Visitor(address, browser), RUBRIC, (("a.py", text.encode()),))


def graded(room, browser, text="", address="lab"):
    """A check that has its grade, and waits for its lines."""
    check = send(room, browser, text, address)
    room.take(slow=False).graded = GRADE
    room.put_back(check)
    return check


def finish_next(room, size=1):
    check = room.take(slow=False)
    room.finish(check, CheckAnswer(SUMMARY, bytes(size), b""))
    return check


def test_a_script_that_fills_its_share_neither_shuts_out_nor_delays_the_labs_browsers():
    room = WaitingRoom()
    for _ in range(limits.ADDRESS_CHECKS_AT_ONCE):
        send(room, "")
    with pytest.raises(TooMany, match="Your network"):
        send(room, "")
    assert [room.look_up(send(room, f"student {n}").id).place for n in range(100)] == list(range(2, 102))


def test_a_browser_has_three_checks_at_once_and_thirty_a_minute():
    room = WaitingRoom(clock := Clock())
    for _ in range(3):
        send(room, "ada")
    with pytest.raises(TooMany, match="3 checks"):
        send(room, "ada")
    for _ in range(26):
        finish_next(room)
        send(room, "ada")
    finish_next(room)
    clock.now = 45
    with pytest.raises(TooMany, match="in 15 seconds"):
        send(room, "ada")
    clock.now = 60
    assert send(room, "ada")


@pytest.mark.parametrize(("count", "size"), [(600, 0), (40, 5_200_000)])
def test_the_queue_is_bounded_in_checks_and_in_bytes(count, size):
    room, upload = WaitingRoom(), (("a.py", bytes(size)),)
    for number in range(count):
        room.admit(Visitor(str(number)), RUBRIC, upload)
    with pytest.raises(TooMany, match="queue is full"):
        room.admit(Visitor("another"), RUBRIC, upload)


def test_a_slow_check_takes_its_copies_and_its_visitors_other_checks_with_it():
    room = WaitingRoom()
    checks = [send(room, *each) for each in (("ada", "loop"), ("ada", "b"), ("bo", "loop"), ("cy", "c"))]
    room.mark_slow(room.take(slow=False))
    checks += [send(room, "ada", "d"), send(room, "", "e")]
    assert [room.look_up(check.id).slow for check in checks] == [True, True, True, False, True, False]


@pytest.mark.parametrize("seed", range(10))
def test_checks_are_taken_in_the_order_of_the_places_that_were_shown(seed):
    chance, room, waiting = random.Random(seed), WaitingRoom(), []
    for number in range(150):
        if waiting and chance.random() < 0.4:
            waiting.sort(key=lambda check: room.look_up(check.id).place)
            assert [room.look_up(check.id).place for check in waiting] == list(range(1, len(waiting) + 1))
            assert finish_next(room) is waiting.pop(0)
        else:
            waiting.append(send(room, chance.choice(["", str(number)]), address=chance.choice("ab")))


def test_a_result_expires():
    room = WaitingRoom(clock := Clock())
    send(room, "ada")
    check = finish_next(room)
    clock.now = 30 * 60 - 1
    assert isinstance(room.look_up(check.id), CheckAnswer)
    clock.now += 1
    assert room.look_up(check.id) is None


def test_a_graded_check_waits_for_its_lines_behind_every_grade_and_is_kept_from_when_it_has_them():
    room = WaitingRoom(clock := Clock())
    check, slow = graded(room, "bo"), send(room, "ada", "loop")
    room.mark_slow(slow)
    clock.now = 60 * 60
    assert [room.look_up(each.id) for each in (check, slow)] == [(2, False), (1, True)]
    assert [room.look_up(each.id, lines=False) for each in (check, slow)] == [GRADE, (1, True)]
    assert (room.take(slow=False), room.take(slow=True)) == (None, slow)
    room.finish(room.take(slow=True), CheckAnswer(SUMMARY, b"lines", b""))
    clock.now += 30 * 60 - 1
    assert room.look_up(check.id).result == b"lines"
    clock.now += 1
    assert room.look_up(check.id) is None


def test_a_new_try_ends_the_wait_for_the_lines_of_that_browsers_last():
    room = WaitingRoom()
    checks = [graded(room, browser) for browser in ("bo", "", "", *["ada"] * 10)]
    assert [room.look_up(check.id) == GRADE for check in checks] == [False] * 3 + [True] * 9 + [False]


@pytest.mark.parametrize(("count", "size", "kept"), [(700, 0, 600), (50, 5_200_000, 40)])
def test_searches_that_wait_keep_no_check_out_and_are_bounded_too(count, size, kept):
    room = WaitingRoom()
    checks = [graded(room, "", "#" * size) for _ in range(count)]
    assert room.waiting(slow=True) == kept
    assert {room.look_up(check.id, lines=False) for check in checks} == {GRADE}


@pytest.mark.sample(1)
@pytest.mark.parametrize("size", [2000, 1 << 20])
def test_what_is_kept_stops_growing(size):
    room, tally, used = WaitingRoom(clock := Clock()), Tally(), []
    tracemalloc.start()
    for number in range(4000):
        clock.now += 0.1
        send(room, f"student {number}")
        finish_next(room, size)
        tally.add(f"student {number}", SUMMARY)
        used.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert max(used[2500:]) < 1.05 * max(used[:2500])


def test_a_student_counts_once_for_a_fault_however_often_they_try():
    tally = Tally()
    for browser, summary in [*[("ada", SUMMARY)] * 5, ("ada", Summary("graded")), ("bo", SUMMARY)]:
        tally.add(browser, summary)
    figures = tally.figures()
    assert [figures.totals[name] for name in ("checks", "students", "clean")] == [7, 2, 1]
    assert figures.rows == [("A row", 2, 6, [("a cause", 2)])]
