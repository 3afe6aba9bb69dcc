"""The checks named `source.*`. They need no run, so they also judge code that does not compile."""

import re
from collections.abc import Sequence
from typing import Literal

from dicegrade.findings import Proof, SourceNote, Verdict, failed, passed, undecided
from dicegrade.judge.evidence import Evidence, worst
from dicegrade.judge.source import comments as comment_text
from dicegrade.judge.source.author import find_author
from dicegrade.judge.source.flow import used_methods
from dicegrade.judge.source.header import judge_header
from dicegrade.judge.source.layout import blank_lines_in_body, measure_indentation
from dicegrade.judge.source.names import says_nothing, survey_names
from dicegrade.judge.source.tree import COMMENTS
from dicegrade.text import counted, listing

__all__ = [
    "calls",
    "comments",
    "descriptive_name",
    "header",
    "indentation",
    "methods",
    "name_comment",
    "naming",
    "no_ide_comments",
    "no_package",
    "readable",
    "uses_loop",
]

_MOST_NOTES = 5
_HARMLESS_STRAYS = 2
_WELL_INDENTED, _BLATANTLY_NOT = 0.9, 0.7
_BLATANT_WEAK_NAMES = 5
_LOOP_KINDS = {
    "while": ("while_statement",),
    "do": ("do_statement",),
    "for": ("for_statement", "enhanced_for_statement"),
}


def _at(*notes: SourceNote) -> Proof:
    return Proof(notes=notes[:_MOST_NOTES])


def _top(evidence: Evidence, message: str) -> Proof:
    return _at(SourceNote(evidence.source.main_tree.name, 1, message))


def methods(evidence: Evidence, *, at_least: int = 3) -> Verdict:
    """Enough methods, main included, are defined and used."""
    used = used_methods(evidence.source)
    names = f": {listing(method.name for method in used[:8])}" if used else ""
    if len(used) >= at_least:
        return passed(f"It defines and uses {counted(len(used), 'method')}.")
    unused = [node for node in evidence.source.all("method_declaration") if node not in used]
    notes = [node.note(f"{node.name} counts.") for node in used]
    notes += [node.note(f"{node.name} is never called.") for node in unused]
    reason = f"It uses {counted(len(used), 'method')}{names}. It needs at least {at_least}."
    return failed("too few methods", reason, _at(*notes))


def indentation(evidence: Evidence) -> Verdict:
    """About nine lines in ten follow the nesting, in any style."""
    found = measure_indentation(evidence.source)
    if len(found.strays) <= _HARMLESS_STRAYS or found.share >= _WELL_INDENTED:
        return passed("The indentation follows the nesting.")
    reason = (
        f"{len(found.strays)} of {counted(found.measured, 'statement')} "
        "are not indented as their nesting says."
    )
    proof = _at(*(node.note("This line is out of step with its block.") for node in found.strays))
    return (failed if found.share_at_true_depth < _BLATANTLY_NOT else undecided)("indentation", reason, proof)


def comments(evidence: Evidence, *, at_least: int = 1) -> Verdict:
    """There are comments besides the one at the top. An IDE's text and dead code do not count."""
    found = comment_text.body_comments(evidence.source)
    if len(found) >= at_least:
        return passed(f"The code has {counted(len(found), 'comment')} of your own.")
    if found:
        reason = f"The code has only {counted(len(found), 'comment')}."
        return undecided("few comments", reason, _at(*(node.note("A comment.") for node in found)))
    main = evidence.source.main_method
    proof = (
        _at(main.note("Nothing here says what the code does."))
        if main
        else _top(evidence, "No comments follow.")
    )
    return failed("no comments", "Below the top of the file, the code has no comments of your own.", proof)


def name_comment(evidence: Evidence) -> Verdict:
    """A comment at the top gives a person's name."""
    tree = evidence.source.main_tree
    lines = comment_text.top_lines(tree)
    found = find_author([line for _, line in lines])
    if found is None:
        reason = "The comment at the top names nobody." if lines else "There is no comment before the class."
        return failed("no name at the top", reason, _top(evidence, "Your name belongs up here."))
    if found.kind == "name":
        return passed("The comment at the top gives a name.")
    note = SourceNote(tree.name, lines[found.line][0], "Is this the student's name?")
    return undecided("unclear name", f"'{found.text}' may be a name, a handle or neither.", _at(note))


def no_package(evidence: Evidence) -> Verdict:
    """There is no package line."""
    if found := evidence.source.all("package_declaration"):
        return failed(
            "package line", "There is a package line.", _at(*(node.note("Here.") for node in found))
        )
    return passed("There is no package line.")


def no_ide_comments(evidence: Evidence) -> Verdict:
    """There is no NetBeans licence header, @author line or TODO line."""
    kinds = {"a licence header": comment_text.LICENCE_HEADER, "a TODO line": re.compile(r"\bTODO\b")}
    if evidence.rubric.switches.get("typed_author_line_fails", True):
        kinds["an @author line"] = re.compile(r"@author\b", re.I)
    found: dict[str, SourceNote] = {}
    for node in evidence.source.all(*COMMENTS):
        for offset, line in enumerate(comment_text.lines_of(node)):
            for kind in (kind for kind, pattern in kinds.items() if pattern.search(line)):
                found.setdefault(kind, SourceNote(node.tree.name, node.line + offset, f"This is {kind}."))
    if found:
        return failed("IDE comments", f"The source has {listing(found)}.", _at(*found.values()))
    return passed("There are none of the IDE's comments.")


def descriptive_name(evidence: Evidence, *, words: Sequence[str] = ()) -> Verdict:
    """The file and the class are named for what the program is: with one of `words`, say."""
    owner, tree = evidence.source.main_class, evidence.source.main_tree
    file = tree.name.rpartition("/")[2].partition(".")[0]
    name = owner.name if owner else file
    proof = (
        _at(owner.note("The name.")) if owner else _top(evidence, "The file's name is the program's name.")
    )
    # A public class had a file of its own name until something renamed it.
    for used in (name,) if owner and owner.has_modifier("public") else (name, file):
        if says_nothing(used):
            return failed("generic name", f"'{used}' does not say what the program is.", proof)
    if not words or any(word.casefold() in name.casefold() for word in words):
        return passed(f"'{name}' says what the program is.")
    return undecided("unclear class name", f"Does '{name}' say what the program is?", proof)


def naming(evidence: Evidence, *, class_name: str = "") -> Verdict:
    """The class has the required name, and other names follow Java's conventions and mean something."""
    owner = evidence.source.main_class
    if class_name and (owner is None or owner.name != class_name):
        found = f"is called {owner.name}" if owner else "has no name"
        proof = (
            _at(owner.note(f"This should be {class_name}."))
            if owner
            else _top(evidence, "There is no class.")
        )
        return failed("wrong class name", f"The class {found}, and the handout asks for {class_name}.", proof)
    names = survey_names(evidence.source)
    weak = len(names.weak)
    if weak <= _HARMLESS_STRAYS:
        return passed("The names follow Java's conventions and mean something.")
    blatant = weak >= _BLATANT_WEAK_NAMES and weak >= names.count / 3
    reason = f"{weak} of {counted(names.count, 'name')} are weak, such as {listing(list(names.weak)[:5])}."
    proof = _at(*(node.note(f"'{name}' {fault}.") for name, (node, fault) in names.weak.items()))
    return (failed if blatant else undecided)("weak names", reason, proof)


def header(evidence: Evidence, *, labels: Sequence[str], placeholders: Sequence[str] = ()) -> Verdict:
    """The file starts with a block that has each of `labels`, filled in with more than a placeholder."""
    return judge_header(evidence.source.main_tree, labels, placeholders)


def readable(evidence: Evidence, *, labels: Sequence[str] = (), placeholders: Sequence[str] = ()) -> Verdict:
    """All at once: the header if `labels` are given, comments, indentation and blank lines."""
    parts = [header(evidence, labels=labels, placeholders=placeholders)] if labels else []
    parts += [comments(evidence, at_least=2), indentation(evidence)]
    if not blank_lines_in_body(evidence.source.main_tree):
        proof = _top(evidence, "The code below runs on without a break.")
        parts.append(failed("no blank lines", "No blank line separates the parts of the code.", proof))
    return worst(
        parts, "It has comments, indentation and blank lines" + (", and the header." if labels else ".")
    )


def uses_loop(
    evidence: Evidence, *, kinds: Sequence[Literal["while", "do", "for"]] = ("while", "do", "for")
) -> Verdict:
    """A method in use has a loop of one of these kinds: while, do, for."""
    wanted = [node_kind for kind in kinds for node_kind in _LOOP_KINDS[kind]]
    if any(node.kind in wanted for method in used_methods(evidence.source) for node in method.walk()):
        return passed(f"It has a {listing(kinds, 'or')} loop.")
    return failed(
        "no such loop", f"There is no {listing(kinds, 'or')} loop.", _top(evidence, "None in this program.")
    )


def calls(evidence: Evidence, *, name: str, forbidden: bool = False) -> Verdict:
    """It calls this method or creates this class, such as Math.random; or, if `forbidden`, never does."""
    source = evidence.source
    found = [
        node
        for node in source.all("method_invocation", "object_creation_expression")
        if f".{node.text_of('object')}.{node.name or node.text_of('type').partition('<')[0]}".endswith(
            f".{name}"
        )
    ]
    if bool(found) != forbidden:
        return passed(f"It {'does not use' if forbidden else 'uses'} {name}.")
    if forbidden:
        return failed(f"uses {name}", f"It uses {name}.", _at(*(node.note("Here.") for node in found)))
    return failed(f"does not use {name}", f"It never uses {name}.", _top(evidence, "Not in this program."))
