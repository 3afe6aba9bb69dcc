"""Adds beginners' hints to syntax errors, and tells apart those that are not the student's doing."""

import re
import sys

from dicegrade.languages.compiling import hint_for, with_caret
from dicegrade.languages.python.launcher import Refusal
from dicegrade.languages.python.syntax import FUNCTION, STORES, Syntax, targets
from dicegrade.languages.tree import Node, Tree
from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

_HINTS = {
    r"expected ':'": "A line that opens a block, such as if, while or def, ends with a colon.",
    r"expected an indented block": "The lines that belong to a block stand one step further in.",
    r"TabError": "This file mixes tabs and spaces. Indent with spaces only.",
    r"IndentationError": "Lines of one block must start in exactly the same column.",
    r"invalid character": "Curly quotes and long dashes come from a word processor. Type plain ones.",
    r"unterminated .*string": "A quote has no matching quote.",
    r"was never closed|unmatched|does not match": "Each opening bracket needs one closing bracket.",
    r"Maybe you meant '=='": "= stores a value. It takes == to compare.",
    r"Missing parentheses": "print is a function, so what it prints goes in brackets.",
    r"outside (function|loop)|not properly in loop": "Check how far this line is indented.",
    r"global declaration": "Put the global line at the start of the function.",
}
_OLD_FUNCTIONS = ("raw_input", "xrange")
_QUOTES = ("'", '"')


def compile_error(refusal: Refusal, tree: Tree) -> CompileError:
    hint = hint_for(refusal.message, _HINTS)
    if not 0 < refusal.line <= len(tree.lines):
        return CompileError(tree.name, 0, 0, refusal.message, f"{tree.name}: {refusal.message}", hint)
    source, column = tree.lines[refusal.line - 1], max(1, refusal.column)
    text = f"{tree.name}:{refusal.line}: {refusal.message}\n{with_caret(source, column)}"
    return CompileError(tree.name, refusal.line, column, refusal.message, text, hint)


def sign_of_python_2(syntax: Syntax, trees: list[Tree]) -> Node | None:
    """One print without brackets among many with them is a slip, and no other version."""
    calls = [call for tree in trees for call in tree.all("call")]
    statements = [node for tree in trees for node in tree.all("print_statement")]
    if len(statements) > sum(call.text_of("function") == "print" for call in calls):
        return statements[0]
    defined = {name.text for store in syntax.all(*STORES) for name in targets(store)}
    defined |= {node.name for node in syntax.all(FUNCTION)} | {
        i.alias for t in trees for i in syntax.imports[t]
    }
    old = [call for call in calls if call.text_of("function") in set(_OLD_FUNCTIONS) - defined]
    # A program for both versions tries the old name, or tests the version.
    adapts = any(word in tree.data for tree in trees for word in (b"NameError", b"sys.version"))
    return old[0] if old and not adapts else None


def needs_newer_python(refusal: Refusal, tree: Tree) -> str:
    """The version that has the syntax, or nothing."""
    here = [node for node in tree.root.walk() if node.line <= refusal.line <= node.last_line]
    if any(node.kind == "ERROR" for node in here):
        return ""
    for node in here:
        is_new = node.kind == "type_alias_statement" or node.field == "type_parameters"
        is_new |= node.kind == "interpolation" and bool(re.search(r"""[\\\n"']""", node.text))
        if (
            is_new
            and sys.version_info < (3, 12)
            and re.search("f-string|invalid syntax|expected '\\('", refusal.message)
        ):
            return "3.12"
        is_template = node.kind == "string_start" and "t" in node.text.lower()
        if is_template and sys.version_info < (3, 14):
            return "3.14"
    return ""


def for_this_python(tree: Tree) -> SourceFile:
    """Since 3.12 an f-string may hold its own kind of quote. Triple quotes let 3.11 read the same string."""
    data = tree.data
    for node in reversed(tree.all("string") if sys.version_info < (3, 12) else []):
        quote = node.text[-1:].encode()
        inside = [part.text for part in node.children if part.kind == "interpolation"]
        is_plain = node.children and node.children[-1].text in _QUOTES and not node.inside("string")
        if is_plain and any(quote.decode() in text for text in inside):
            opening = node.children[0].end
            data = data[:opening] + 2 * quote + data[opening : node.end] + 2 * quote + data[node.end :]
    return SourceFile(tree.name, data.decode())
