"""Finds the decisions about one student that were made apart, and cannot all count."""

from dataclasses import dataclass

from dicegrade.classroom.decisions.log import Decision, History, Position, digest
from dicegrade.model.result import Result

Side = tuple[Position, ...]


@dataclass(frozen=True)
class Conflict:
    """Two decisions on one subject, or two ways of settling one submission."""

    sides: tuple[Side, ...]  # The first counts until a person chooses.

    @property
    def positions(self) -> list[Position]:
        return [position for side in self.sides for position in side]

    @property
    def decisions(self) -> list[Decision]:
        return [position.decision for position in self.positions]

    @property
    def on_one_subject(self) -> bool:
        return len({decision.subject for decision in self.decisions}) == 1

    @property
    def choices(self) -> dict[str, tuple[int, ...]]:
        """The sides that each answer keeps, by its name. Different ways of settling can also add up."""
        places = tuple(range(len(self.sides)))
        return {str(place): (place,) for place in places} | ({} if self.on_one_subject else {"all": places})

    @property
    def stamp(self) -> str:
        return digest(self.sides)

    def in_words(self, result: Result) -> str:
        def told(side: Side) -> str:
            first = side[0].decision
            return f"{first.credited} {first.in_words(result)}" + (
                f" (and {len(side) - 1} more)" if side[1:] else ""
            )

        return f"{', but '.join(map(told, self.sides))}. That is a conflict, and a person must choose."


def find_conflicts(history: History, result: Result) -> tuple[Conflict, ...]:
    """`result` is the grader's, on the files as they were handed in."""
    found = [
        Conflict(tuple((position,) for position in positions))
        for positions in history.positions.values()
        if positions[1:]
    ]
    ways = [each for each in history.standing if settles_submission(each.decision, result)]
    sides: list[list[Position]] = []
    for way in ways:
        if any(_clash(way, other) for other in ways):
            if side := next((side for side in sides if not any(_clash(way, each) for each in side)), None):
                side.append(way)
            else:
                sides.append([way])
    return (*found, Conflict(tuple(map(tuple, sides)))) if sides else tuple(found)


def settles_submission(decision: Decision, result: Result) -> bool:
    """Whether it answers what these files are worth as a whole. Rows can, if the program did not run."""
    if decision.files != result.files_hash:
        return False
    return decision.kind != "override" or (not decision.copy and lost_unrun(result, decision.row))


def lost_unrun(result: Result, row_id: str) -> bool:
    return result.outcome != "graded" and any(
        row.id == row_id and row.status == "fail" for row in result.rows
    )


def _clash(one: Position, other: Position) -> bool:
    return one.decision.kind != other.decision.kind and not one.knows(other)
