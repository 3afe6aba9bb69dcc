"""Reads the YAML tables that lie beside this file."""

from functools import cache
from pathlib import Path

import yaml


@cache
def table(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
