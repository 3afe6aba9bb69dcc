"""Mistakes in the YAML files of a graded class, which people edit."""

import yaml


class Fault(Exception):
    """The reader puts the file's name before the message."""

    def __init__(self, node: yaml.Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def require_format(node: yaml.Node, found: str, wanted: int) -> None:
    if found != str(wanted):
        raise Fault(node, f"this dicegrade reads format {wanted} only. Install a newer one.")
