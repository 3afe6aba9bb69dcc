"""Fills in a rubric that `extends` a built-in one, and so gives only what differs."""

import yaml

from dicegrade.data import RUBRICS
from dicegrade.errors import suggest
from dicegrade.rubric.document import Document
from dicegrade.rubric.files import read_text
from dicegrade.rubric.schema import EXTENDING

Fields = dict[str, tuple[yaml.Node, yaml.Node]]


def extend(document: Document) -> bool:
    """Whether it extends another. Nodes are merged, not values, so that a mistake keeps its line."""
    own = _fields(document.root)
    if "extends" not in own:
        if "without" in own:
            document.fail(own["without"][0], "`without` goes with `extends`. Delete the rows instead.")
        return False
    for key, _ in document.root.value:
        if isinstance(key.value, str) and key is not own[key.value][0]:
            document.fail(own[key.value][0], f"'{key.value}' is given twice in the rubric. Keep one.")
    given = {
        key: document.read(own.pop(key)[1], schema, key) for key, schema in EXTENDING.items() if key in own
    }
    path = RUBRICS / f"{given['extends']}.yaml"
    base = Document(read_text(path), str(path))
    extend(base)
    fields = _fields(base.root)
    rows = {_id(row): row for row in fields["rows"][1].value}
    for name in given.get("without", ()):
        if rows.pop(name, None) is None:
            document.fail(
                document.find("without"), f"there is no row '{name}' to leave out. {suggest(name, rows)}"
            )
    changes = own["rows"][1] if "rows" in own else yaml.SequenceNode(fields["rows"][1].tag, [])
    document.read(changes, {"type": "array", "items": {"type": "object"}}, "rows")
    changed = [_merged(rows.pop(_id(row)), row) if _id(row) in rows else row for row in changes.value]
    order = [_id(row) for row in fields["rows"][1].value]
    changes.value = sorted([*rows.values(), *changed], key=lambda row: [*order, _id(row)].index(_id(row)))
    for key in ("numbers", "switches", "limits"):
        if key in own and key in fields:
            _merged(fields[key][1], own[key][1])
    document.root.value = [pair for pair in document.root.value if pair[0].value not in (*EXTENDING, "rows")]
    document.root.value += [pair for key, pair in fields.items() if key not in (*own, "rows")]
    document.root.value.append((fields["rows"][0], changes))
    return True


def spelled_out(text: str, file: str) -> str:
    """The rubric's text, with nothing left to look up in another."""
    document = Document(text, file)
    if not extend(document):
        return text
    first_line = text.partition("\n")[0] + "\n" if text.startswith("#") else ""
    return first_line + str(yaml.serialize(document.root, allow_unicode=True, width=110))


def _fields(node: yaml.Node) -> Fields:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: (key, value) for key, value in pairs if isinstance(key.value, str)}


def _id(row: yaml.Node) -> str:
    return str(_fields(row)["id"][1].value) if "id" in _fields(row) else ""


def _merged(base: yaml.Node, own: yaml.Node) -> yaml.Node:
    if isinstance(own, yaml.MappingNode):
        order = list(_fields(base))
        own.value += [pair for key, pair in _fields(base).items() if key not in _fields(own)]
        own.value.sort(key=lambda pair: [*order, pair[0].value].index(pair[0].value))
    return own
