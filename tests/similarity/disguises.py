"""What a student does to a copy so that it looks like their own."""

import ast
import builtins
import re

import tree_sitter
import tree_sitter_java

_JAVA = tree_sitter.Parser(tree_sitter.Language(tree_sitter_java.language()))
_DECLARES = ("variable_declarator", "formal_parameter", "method_declaration", "class_declaration")
_WORDS = ("alpha", "tally", "sum", "thing", "input", "max", "round", "spot", "value", "id", "list", "my")


def _nodes(source):
    waiting = [_JAVA.parse(source.encode()).root_node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.children)


def _edited(source, edits):
    """Each edit is a node and its new text."""
    data = source.encode()
    for node, text in sorted(edits, key=lambda edit: -edit[0].start_byte):
        data = data[: node.start_byte] + text.encode() + data[node.end_byte :]
    return data.decode()


def renamed(source, chance):
    declared = [node.child_by_field_name("name").text for node in _nodes(source) if node.type in _DECLARES]
    names = {old: f"{chance.choice(_WORDS)}{n}" for n, old in enumerate(declared) if old != b"main"}
    kinds = ("identifier", "type_identifier")
    return _edited(
        source, [(n, names[n.text]) for n in _nodes(source) if n.type in kinds and n.text in names]
    )


def recommented(source, chance):
    bare = _edited(source, [(node, " ") for node in _nodes(source) if node.type.endswith("comment")])
    return re.sub(r";\n", lambda _: chance.choice([";\n", "; // step\n", ";\n/* Go on. */\n"]), bare)


def laid_out_anew(source, chance):
    tight = [node for node in _nodes(source) if node.type in ("(", ",", "=", "{", ".")]
    spaced = [(node, chance.choice([" {} ", "\n\t{}", "{}\n"]).format(node.type)) for node in tight]
    return re.sub(r"(?m)^ +", "\t", _edited(source, spaced))


def reworded(source, chance):
    texts = (node for node in _nodes(source) if node.type == "string_literal" and len(node.text) > 8)
    return _edited(source, [(node, f'"{" ".join(chance.sample(_WORDS, 3))}"') for node in texts])


def reordered(source, chance):
    top = [
        n for n in _nodes(source) if n.type == "method_declaration" and n.parent.parent.parent.parent is None
    ]
    return _edited(
        source, list(zip(top, chance.sample([n.text.decode() for n in top], len(top)), strict=True))
    )


def padded(source, chance):
    """About one statement in eight is followed by one that does nothing."""
    statements = [n for n in _nodes(source) if n.type == "expression_statement" and n.parent.type == "block"]
    filler = ("int unused{} = 0;", 'System.out.print("");', "boolean flag{} = true;")
    chosen = [node for node in statements if chance.random() < 1 / 8]
    ends = [(node.children[-1], f"; {chance.choice(filler).format(n)}") for n, node in enumerate(chosen)]
    return _edited(source, ends)


DISGUISES = (renamed, recommented, laid_out_anew, reworded, reordered, padded)


def disguised(source, chance, ways=DISGUISES):
    for way in ways:
        source = way(source, chance)
    return source


def disguised_python(source, chance):
    """New names, of which some are also built in, and new comments, quotes and layout."""
    tree = ast.parse(source)
    own = {
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    own |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    own |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    unused = [name for name in dir(builtins) if name.islower() and name not in source]
    names = dict(
        zip(sorted(own), chance.sample(unused + [f"v{n}" for n in range(len(own))], len(own)), strict=True)
    )
    for node in ast.walk(tree):
        for field in ("id", "name", "arg", "attr"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
        if isinstance(node, ast.FunctionDef):
            node.body[: ast.get_docstring(node) is not None] = [ast.Expr(ast.Constant("My own work."))]
    return "# By me.\n" + ast.unparse(tree).replace(":\n", ":  # here\n\n")
