"""Draws faults that can be combined without putting a label in doubt."""

from dataclasses import dataclass

from generated.tables import table

OPPONENT = {"human": "computer", "computer": "human"}
# These are read from the source alone and are easy to judge, so they are drawn less often.
SOURCE_GROUPS = {"methods", "source", "comments"}


@dataclass(frozen=True)
class Fault:
    name: str
    sides: tuple[str, ...]
    amount: int | None
    groups: frozenset[str]
    fails: frozenset[str]
    open: frozenset[str]
    needs: frozenset[str]
    breaks: frozenset[str]
    style: dict[str, list[str]]

    def __str__(self):
        side = self.sides if len(self.sides) == 1 else ()
        return ":".join([self.name, *side, *([str(self.amount)] if self.amount else [])])

    def obscures(self, other):
        return bool(self.groups & other.groups or self.breaks & other.needs or self.open & other.fails)


def draw_faults(chance, count):
    faults = []
    while len(faults) < count:
        new = _draw_fault(chance)
        if not any(new.obscures(old) or old.obscures(new) for old in faults):
            faults.append(new)
    return tuple(faults)


def _draw_fault(chance):
    groups = table("faults")
    weights = [1 if group in SOURCE_GROUPS else 3 for group in groups]
    [group] = chance.choices(list(groups), weights)
    entries = groups[group]
    # A fault that leaves a row open measures less.
    [name] = chance.choices(list(entries), [1 if "open" in entry else 3 for entry in entries.values()])
    entry = entries[name]
    side = chance.choice(entry.get("sides", ["both"]))
    sides = tuple(OPPONENT) if side == "both" else (side,)

    def for_sides(facts):
        return frozenset(
            fact.replace("SIDE", side).replace("OTHER", OPPONENT[side]) for fact in facts for side in sides
        )

    return Fault(
        name=name,
        sides=sides,
        amount=chance.choice(entry.get("amounts", [None])),
        groups=frozenset([group, *entry.get("also", ())]),
        fails=frozenset(entry["fails"]),
        open=frozenset(entry.get("open", ())),
        needs=for_sides(entry.get("needs", ())),
        breaks=for_sides(entry.get("breaks", ())),
        style=entry.get("style", {}),
    )
