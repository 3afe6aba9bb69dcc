"""Turns frozen dataclasses into JSON values, and back."""

import dataclasses
import functools
import types
import typing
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
    return typing.cast(T, _build(kind, data))


@functools.cache
def _fields(kind: type) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


def _build(kind: Any, data: Any) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return None if data is None else _build(arguments[0], data)
    if origin is tuple:
        return tuple(_build(arguments[0], item) for item in _expect(list, data))
    if origin is dict:
        return {key: _build(arguments[1], item) for key, item in _expect(dict, data).items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        given = _expect(dict, data)
        return kind(**{name: _build(hint, given[name]) for name, hint in _fields(kind).items() if name in given})
    return data


def _expect(kind: type[T], data: Any) -> T:
    if not isinstance(data, kind):
        raise TypeError(f"expected a {kind.__name__}, found {type(data).__name__}")
    return data
