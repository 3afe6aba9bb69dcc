"""Reads the YAML files that people edit as nodes, which know their lines."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml

from dicegrade.errors import UsageError

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DEEPEST = 50


class Mistake(Exception):
    def __init__(self, place: yaml.Node | int, message: str) -> None:
        self.line = place if isinstance(place, int) else place.start_mark.line + 1
        self.message = message


def compose(text: str) -> yaml.Node | None:
    """Every value stays text, so that an id keeps its leading zeros and a student may be called "no"."""
    depth = 0
    # libyaml recurses to compose, and deep nesting would end the process.
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise Mistake(1, "this is nested far too deeply. Is it the right file?")
    root: yaml.Node | None = yaml.compose(text, _LOADER)
    return root


@contextlib.contextmanager
def mistakes_in(path: Path) -> Iterator[None]:
    """Turns each into a message with the file and the line."""
    try:
        yield
    except Mistake as mistake:
        raise UsageError(f"{path}, line {mistake.line}: {mistake.message}") from None
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "a control character")
        place = f", line {mark.line + 1}" if mark else ""
        cure = 'Indent and separate with plain spaces, and put text with punctuation in "double quotes".'
        raise UsageError(f"{path}{place}: this is not YAML ({problem}). {cure}") from None


def scalar(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise Mistake(node, 'expected one value. Put text in "double quotes".')
    return str(node.value).strip()


def pairs(
    node: yaml.Node, example: str, cure_for_twice: str, name_of: Callable[[yaml.Node], str] = scalar
) -> list[tuple[yaml.Node, yaml.Node]]:
    if not isinstance(node, yaml.MappingNode):
        raise Mistake(node, f"expected lines of the form 'name: value', such as '{example}'.")
    seen = set()
    for key, _ in node.value:
        if (name := name_of(key)) in seen:
            raise Mistake(key, f"'{name}' is given twice. {cure_for_twice}")
        seen.add(name)
    return list(node.value)
