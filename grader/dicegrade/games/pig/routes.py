"""Chooses the rolls that bring a side to an exact number of points."""

import functools
from dataclasses import dataclass

Steps = tuple[int, ...]  # what a roll can add, in rising order


@dataclass(frozen=True)
class Policy:
    """When a side holds by itself. With neither number, it is taken to hold when we want it to."""

    holds_at: int | None = None
    rolls: int | None = None

    def holds(self, points: int, rolls: int) -> bool:
        return (self.holds_at is not None and points >= self.holds_at) or rolls == self.rolls

    def next_points(self, steps: Steps, missing: int) -> int:
        """What to score this turn, so as to score exactly `missing` in the fewest turns; else 0."""
        return _next_points(self, steps, missing)


@functools.cache
def route(policy: Policy, steps: Steps, goal: int, points: int = 0, rolls: int = 0) -> Steps | None:
    """The rolls that end this turn on `goal` points, the high ones first."""
    if points == goal and (policy == Policy() or policy.holds(points, rolls)):
        return ()
    if points >= goal or policy.holds(points, rolls):
        return None
    for step in reversed(steps):
        if (rest := route(policy, steps, goal, points + step, rolls + 1 if policy.rolls else 0)) is not None:
            return (step, *rest)
    return None


@functools.cache
def _next_points(policy: Policy, steps: Steps, missing: int) -> int:
    if policy.holds_at:
        most = policy.holds_at + steps[-1]
    else:
        most = policy.rolls * steps[-1] if policy.rolls else missing
    for points in range(min(most, missing), 0, -1):
        if route(policy, steps, points) and (
            points == missing or _next_points(policy, steps, missing - points)
        ):
            return points
    return 0
