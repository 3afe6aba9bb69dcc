"""Draws the style of a program."""

from generated.tables import table


def draw_style(chance, limits):
    """A value for each axis, within all of `limits`. None if the draw runs into a dead end."""
    style, limits = {}, list(limits)
    for axis, values in table("styles").items():
        allowed = [value for value in values if all(value in limit.get(axis, values) for limit in limits)]
        if not allowed:
            return None
        [style[axis]] = chance.choices(allowed, [values[value].get("weight", 1) for value in allowed])
        limits.append(values[style[axis]])
    return style
