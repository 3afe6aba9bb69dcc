"""Reads YAML against a schema, and names the line of each mistake."""

import math
import re
from typing import Any, NoReturn

import yaml

from dicegrade.errors import UsageError, suggest
from dicegrade.formats.yaml_nodes import Mistake, compose
from dicegrade.rubric.schema import Schema

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MOST_NODES = 50_000


class Document:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self._visited = 0
        self._lines = text.split("\n")
        try:
            root = compose(text)
        except Mistake as mistake:
            self.fail(mistake.line, mistake.message)
        except yaml.YAMLError as error:
            self._explain(error)
        if not isinstance(root, yaml.MappingNode):
            self.fail(1, "this file has no `key: value` lines. Is it the right file?")
        self.root = root

    def fail(self, place: int | yaml.Node, message: str) -> NoReturn:
        line = place if isinstance(place, int) else place.start_mark.line + 1
        raise UsageError(f"{self.file}:{line}: {message}")

    def find(self, *path: str | int) -> yaml.Node:
        """The node at that path, or the last on the way to it."""
        node: yaml.Node = self.root
        for step in path:
            if isinstance(step, int):
                node = node.value[step]
            elif isinstance(node, yaml.MappingNode):
                node = next((value for key, value in node.value if key.value == step), node)
        return node

    def read(self, node: yaml.Node, schema: Schema, name: str) -> Any:
        """The node's value, of the type that the schema asks for. So a title of `No` stays text."""
        self._visited += 1
        if self._visited > _MOST_NODES:
            self.fail(node, f"a file may hold {_MOST_NODES:,} values at most.")
        schema = schema.get("anyOf", [schema])[0]
        kind = schema.get("type")
        if kind == "object" or (kind is None and isinstance(node, yaml.MappingNode)):
            return self._mapping(node, schema, name)
        if kind == "array" or ((kind is None or "array" in kind) and isinstance(node, yaml.SequenceNode)):
            return self._sequence(node, schema, name)
        if not isinstance(node, yaml.ScalarNode):
            self.fail(
                node, f"'{name}' needs a single value. Put text in quotes if it has brackets or a colon."
            )
        if kind is None:
            return (
                yaml.safe_load(node.value) if node.tag.endswith((":int", ":float", ":bool")) else node.value
            )
        return (
            self._number(node, schema, name)
            if kind in ("integer", "number")
            else self._word(node, schema, name)
        )

    def _mapping(self, node: yaml.Node, schema: Schema, name: str) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode) and node.value != "":
            self.fail(node, f"'{name}' needs `key: value` lines, indented under it.")
        known, others = schema.get("properties", {}), schema.get("additionalProperties", {})
        found: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.fail(key, "a key must be a plain word. Put text in quotes if it starts with a bracket.")
            if key.value in found:
                self.fail(key, f"'{key.value}' is given twice in {name}. Keep one.")
            if key.value not in known and others is False:
                if key.value.isdigit() and value.value == "":
                    self.fail(key, "write a number with a point, as in 0.5, and not with a comma.")
                self.fail(key, f"'{key.value}' is not a key of {name}. {suggest(key.value, known)}")
            found[key.value] = self.read(value, known.get(key.value, others), key.value)
        for key in schema.get("required", ()):
            if key not in found:
                self.fail(
                    node,
                    f"{name} needs '{key}'. Add a line such as `{key}: {'1' if key == 'format' else '...'}`.",
                )
        return found

    def _sequence(self, node: yaml.Node, schema: Schema, name: str) -> list[Any]:
        items = schema.get("items", {})
        if isinstance(node, yaml.MappingNode) or (
            isinstance(node, yaml.ScalarNode) and items.get("type") == "object"
        ):
            self.fail(node, f"'{name}' needs a list, with `- ` before each item.")
        nodes = node.value if isinstance(node, yaml.SequenceNode) else [node] if node.value else []
        if len(nodes) < schema.get("minItems", 0):
            self.fail(node, f"'{name}' needs at least one item.")
        return [self.read(item, items, f"an item of '{name}'") for item in nodes]

    def _number(self, node: yaml.ScalarNode, schema: Schema, name: str) -> float:
        text = node.value.strip().replace("−", "-").replace("–", "-")
        if re.fullmatch(r"-?\d+,\d+", text):
            self.fail(
                node, f"write '{name}' with a point, as in {text.replace(',', '.')}, and not with a comma."
            )
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number) or (schema["type"] == "integer" and not number.is_integer()):
            self.fail(
                node,
                f"'{name}' needs a {'whole ' * (schema['type'] == 'integer')}number, not '{node.value}'.",
            )
        if not schema.get("minimum", number) <= number <= schema.get("maximum", number):
            self.fail(
                node, f"'{name}' must be from {schema['minimum']:,} to {schema['maximum']:,}, not {text}."
            )
        return int(number) if number.is_integer() else number

    def _word(self, node: yaml.ScalarNode, schema: Schema, name: str) -> str | bool:
        text = str(node.value)
        if schema["type"] == "boolean":
            if text.lower() not in _BOOLEANS:
                self.fail(node, f"'{name}' needs true or false, not '{text}'.")
            return _BOOLEANS[text.lower()]
        if text not in schema.get("enum", [text]):
            self.fail(node, f"'{text}' is not a valid {name}. {suggest(text, schema['enum'])}")
        if not re.search(schema.get("pattern", ""), text):
            self.fail(node, f"'{name}' may hold only {schema['description']}, not '{text}'.")
        return text

    def _explain(self, error: yaml.YAMLError) -> NoReturn:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line + 1, len(self._lines)) if mark else 1
        for number in range(max(1, line - 1), line + 1):
            if re.match(r"[ -]*\t", self._lines[number - 1]):
                self.fail(number, "this line is indented with a tab. YAML needs spaces.")
        problem = getattr(error, "problem", None) or str(error).split("\n")[0]
        cure = "Check the indentation, and put text in quotes if it has a colon or starts with a symbol."
        self.fail(line, f"this is not valid YAML ({problem}). {cure}")
