"""Turns frozen dataclasses into JSON values, and back.

Numbers stay as they are. A library that converts by the annotation would make a score of 13 into 13.0.
"""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


def to_json(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return {name: to_json(getattr(value, name)) for name in _fields(value.__class__)}


def from_json(kind: type[T], data: Any) -> T:
    """Unknown keys are ignored, and missing ones take their defaults.

    Data of the wrong shape raises TypeError.
    """
    build = _builder(typing.cast(Hashable, kind))
    return typing.cast(T, build(data) if build else data)


@functools.cache
def _fields(kind: type) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


@functools.cache
def _builder(kind: Any) -> Callable[[Any], Any] | None:
    """None where the JSON value will do as it is."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        inner = _builder(arguments[0])
        return inner and (lambda data: None if data is None else inner(data))
    if origin is tuple:
        item = _builder(arguments[0])
        return lambda data: tuple(map(item, _expect(list, data)) if item else _expect(list, data))
    if origin is dict:
        value = _builder(arguments[1]) or (lambda data: data)
        return lambda data: {key: value(item) for key, item in _expect(dict, data).items()}
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return None
    fields = {name: _builder(hint) for name, hint in _fields(kind).items()}

    def build(data: Any) -> Any:
        given = _expect(dict, data)
        return kind(
            **{
                name: make(given[name]) if make else given[name]
                for name, make in fields.items()
                if name in given
            }
        )

    return build


def _expect(kind: type[T], data: Any) -> T:
    if not isinstance(data, kind):
        raise TypeError(f"expected a {kind.__name__}, found {type(data).__name__}")
    return data
