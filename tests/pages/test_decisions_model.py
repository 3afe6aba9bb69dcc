"""Three people review copies of one class, in any order, through the page's actions and real files."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from dicegrade.classroom.decisions import applying, load_decisions, settled
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.file import append
from dicegrade.classroom.decisions.log import ACCEPTANCE, ADJUSTMENT, REPAIR, Subject
from dicegrade.classroom.decisions.merging import pool
from dicegrade.classroom.decisions.repairs import Repair, save_repair
from dicegrade.classroom.decisions.steps import DecisionStep
from dicegrade.model.findings import Findings, passed
from dicegrade.web.review import actions
from dicegrade.web.review.desk import Snapshot
from dicegrade.web.review.walk import Stop
from pages.made_up import NOT_RUN, RUBRIC, SOURCE, UNCLEAR, WRONG_SUM, entry, graded_class

PEOPLE = ("Grace", "Tom", "Una")
KEYS = ("ada", "bob")
anyone, student = st.sampled_from(PEOPLE), st.sampled_from(("ada", "ada", "bob"))
pick = st.integers(0, 5)


def handin(key, number):
    """Every other one does not compile."""
    source = f"{SOURCE}// {number}\n"
    if number % 2:
        return entry(key, source=source, adds=WRONG_SUM, greets=UNCLEAR)
    return entry(key, source=source, outcome="does_not_compile", adds=NOT_RUN, greets=UNCLEAR)


def state(case):
    """All that a person or a student can see of a case."""
    return case.decided.result, case.decided.submission, settled(case.decided), case.conflicts, case.outdated


class Reviewing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        for name in PEOPLE:
            (self.root / name).mkdir()
        self.handins = {name: dict.fromkeys(KEYS, 0) for name in PEOPLE}
        self.snapshots = {}
        self.trail = {name: [] for name in PEOPLE}  # each step, and how things stood before it
        self.known = {}  # by step: the steps that were in its author's copy
        self.evidence = {}  # by step and student: the source on the author's screen

    def teardown(self):
        shutil.rmtree(self.root)

    def snapshot(self, name):
        if name not in self.snapshots:
            entries = [handin(key, number) for key, number in self.handins[name].items()]
            decisions = load_decisions(self.root / name)
            cases = {each.key: ReviewCase.of(each, decisions) for each in entries}
            self.snapshots[name] = Snapshot(graded_class(*entries), decisions, cases)
        return self.snapshots[name]

    def case(self, name, key):
        return self.snapshot(name).cases[key]

    def states(self, name):
        return {key: state(case) for key, case in self.snapshot(name).cases.items()}

    def take(self, name, act, shown=()):
        """`shown` are the conflicts that were on the page."""
        before, states = self.snapshot(name), self.states(name)
        number = len(self.known)
        step = DecisionStep(name, f"2026-03-02T10:00:00.{number:03}", f"step{number}")
        new = act(step)
        append(self.root / name, new)
        del self.snapshots[name]
        self.known[step.id] = set(before.decisions.steps)
        self.trail[name].append((step.id, states))
        for key, case in before.cases.items():
            self.evidence[step.id, key] = case.examined.submission.hash
            for conflict in (one for one in case.conflicts if one not in shown):
                still = self.case(name, key).disputed
                assert all(each in still for each in conflict.decisions), "a conflict was closed unseen"

    def on_submission(self, name, key, action, subject, **form):
        case = self.case(name, key)
        form["seen"] = actions.stamp([case], subject)
        with suppress(actions.FormRefusal):
            self.take(name, lambda step: action(case, form, step), case.conflicts)

    def row_form(self, name, key, row, together):
        snapshot, subject = self.snapshot(name), Subject("override", row)
        form = {"seen": actions.stamp([snapshot.cases[key]], subject), "comment": "Why"}
        if together:
            form["group"] = actions.stamp(actions.group_of(snapshot, Stop(key, row)), subject)
        shown = [one for one in snapshot.cases[key].conflicts if any(d.row == row for d in one.decisions)]
        return Stop(key, row), form, shown

    def send_row(self, name, points, stop, form, shown):
        form = form | {"points": str(points)}
        with suppress(actions.OutOfDate):
            self.take(name, lambda step: actions.override(self.snapshot(name), stop, form, step), shown)

    @rule(name=anyone, key=student, row=st.sampled_from(["adds", "greets"]), points=pick, group=st.booleans())
    def decide(self, name, key, row, points, group):
        self.send_row(name, points % 3, *self.row_form(name, key, row, group))

    @rule(names=st.permutations(PEOPLE), row=st.sampled_from(["adds", "greets"]), then=st.integers(0, 3))
    def disagree(self, names, row, then):
        """By chance alone a conflict would seldom meet an old tab, or a decision for a group."""
        name, other, _ = names
        self.decide(name, "ada", row, 1, group=False)
        old_tabs = [self.row_form(name, key, row, together=key == "bob") for key in KEYS]
        self.decide(other, "ada", row, 2, group=False)
        self.merge(names)
        if then < len(old_tabs):
            self.send_row(name, 3, *old_tabs[then])
        elif then == len(old_tabs):
            self.decide(name, "bob", row, 0, group=True)

    @rule(name=anyone, key=student, points=st.sampled_from("14"), how=st.sampled_from(["add", "replace"]))
    def adjust(self, name, key, points, how):
        self.on_submission(name, key, actions.adjust, ADJUSTMENT, points=points, comment="Why", how=how)

    @rule(name=anyone, key=student)
    def accept(self, name, key):
        self.on_submission(name, key, actions.accept, ACCEPTANCE)

    @rule(name=anyone, key=student, mends=st.booleans(), adjusts_first=st.booleans())
    def repair(self, name, key, mends, adjusts_first):
        if adjusts_first:
            self.adjust(name, key, "4", "replace")
        form = {"file0": f"{SOURCE}// {mends}\n", "points": "1", "comment": "A semicolon"}
        copy = actions.repaired_copy(self.case(name, key), form)
        verdicts = {"adds": passed("Seen.") if mends else WRONG_SUM, "greets": UNCLEAR, "naming": passed("")}
        findings = Findings("graded", verdicts, copy.hash, 1)
        save_repair(self.root / name, key, Repair(copy, findings, RUBRIC.judging_fingerprint))
        self.on_submission(name, key, actions.repair, REPAIR, **form)

    @rule(names=st.permutations(PEOPLE), key=student, repairs=st.booleans())
    def settle_in_two_ways(self, names, key, repairs):
        name, other, _ = names
        self.adjust(name, key, "4", "replace")
        if repairs:
            self.repair(other, key, mends=True, adjusts_first=False)
        else:
            self.accept(other, key)
        self.merge(names)

    @rule(name=anyone, which=pick, choice=pick)
    def answer(self, name, which, choice):
        for key, case in self.snapshot(name).cases.items():
            if case.conflicts:
                conflict = case.conflicts[which % len(case.conflicts)]
                keep = list(conflict.choices)[choice % len(conflict.choices)]
                self.on_submission(name, key, actions.choose, None, which=conflict.stamp, keep=keep)
                kept = [each.decision for side in conflict.choices[keep] for each in conflict.sides[side]]
                heads = {(h.subject, h.points, h.credited) for h in self.case(name, key).history.heads}
                assert {(each.subject, each.points, each.credited) for each in kept} <= heads
                assert conflict not in self.case(name, key).conflicts
            elif case.outdated:
                form = {
                    "which": str(which % len(case.outdated)),
                    "choice": ("confirm", "withdraw")[choice % 2],
                }
                self.on_submission(name, key, actions.reconsider, None, **form)

    @rule(name=anyone)
    def undo_restores_exactly_what_stood(self, name):
        if not self.trail[name]:
            return
        undone, states = self.trail[name].pop()
        snapshot = self.snapshot(name)
        if any(head.id == undone for case in snapshot.cases.values() for head in case.disputed):
            self.trail[name].clear()
            return
        append(self.root / name, actions.undo(snapshot, {"step": undone}, DecisionStep(name)))
        del self.snapshots[name]
        assert self.states(name) == states

    @rule(name=anyone, back=pick)
    def undo_any_step(self, name, back):
        snapshot = self.snapshot(name)
        for undone in list(snapshot.decisions.steps)[-1 - back :][:1]:
            with suppress(actions.OutOfDate):
                self.take(name, lambda step, undone=undone: actions.undo(snapshot, {"step": undone}, step))
                self.trail[name].clear()

    @rule(names=st.sets(anyone, min_size=1), key=student, number=st.integers(0, 2))
    def regrade(self, names, key, number):
        for name in sorted(names):
            was_in_conflict = self.case(name, key).conflicts
            self.handins[name][key] = number
            del self.snapshots[name]
            self.trail[name].clear()
            assert not (was_in_conflict and settled(self.case(name, key).decided))

    @rule(names=st.permutations(PEOPLE))
    def merge(self, names):
        name, other, _ = names
        once = pool(self.root / name, self.snapshot(other).decisions, KEYS).after
        assert pool(self.root / name, self.snapshot(other).decisions, KEYS).after.log == once.log
        self.snapshots.pop(name, None)
        self.trail[name].clear()

    @rule(names=st.permutations(PEOPLE))
    def copies_that_merged_both_ways_agree(self, names):
        one, other, third = names
        self.merge((one, other, third))
        self.merge((other, one, third))
        for key in KEYS:
            if self.handins[one][key] == self.handins[other][key]:
                ours, theirs = self.case(one, key), self.case(other, key)
                assert bool(ours.conflicts) == bool(theirs.conflicts)
                if not ours.conflicts:
                    assert ours.decided.result.score == theirs.decided.result.score
                    assert settled(ours.decided) == settled(theirs.decided)

    def cases_without_a_card(self):
        cases = (case for name in PEOPLE for case in self.snapshot(name).cases.values())
        return [case for case in cases if case.history.heads and not (case.conflicts or case.outdated)]

    @invariant()
    def no_decision_is_lost_unseen(self):
        for case in self.cases_without_a_card():
            entries = case.history.entries
            live = [e for e in entries if not e.undoes and all(u.undoes != e.id for u in entries)]
            for each in live:
                counting = case.in_force(each.subject)
                counts = counting.effect == each.effect if counting else each.withdrawn
                assert counts or any(e.subject == each.subject and each.id in self.known[e.id] for e in live)

    @invariant()
    def two_ways_of_settling_count_together_only_if_someone_saw_both(self):
        for case in self.cases_without_a_card():
            unrun = case.original.result.outcome != "graded" and not case.copy
            ways = [
                h
                for h in case.history.heads
                if not h.withdrawn and (not h.row or (unrun and h.row == "adds"))
            ]
            steps = {way.kind: {each.id for each in ways if each.kind == way.kind} for way in ways}
            for one in steps.values():
                for other in steps.values():
                    assert any(a == b or a in self.known[b] or b in self.known[a] for a in one for b in other)

    @invariant()
    def what_counts_was_decided_on_the_source_that_counts(self):
        for case in self.cases_without_a_card():
            for decision in case.decided.applied:
                assert decision.files == case.files
                if decision.kind == "adjustment" and not decision.author:
                    assert self.evidence[decision.id, case.key] == case.examined.submission.hash


@pytest.mark.full
def test_any_order_of_deciding_undoing_repairing_regrading_and_merging(monkeypatch):
    monkeypatch.setattr(applying, "rubric_behind", lambda directory, result: RUBRIC)
    how = settings(derandomize=True, max_examples=30, stateful_step_count=40, deadline=None)
    run_state_machine_as_test(Reviewing, settings=how)
