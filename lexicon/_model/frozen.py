"""Making a frozen dataclass quickly."""

from typing import Any, TypeVar

_Value = TypeVar("_Value")
_new, _set = object.__new__, object.__setattr__


def quickly(kind: type[_Value], /, **fields: Any) -> _Value:
    """`kind(**fields)` in a third of the time: a frozen `__init__` sets each field through a call."""
    value = _new(kind)
    _set(value, "__dict__", fields)
    return value
