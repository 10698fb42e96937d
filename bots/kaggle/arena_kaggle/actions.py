"""An action on its way from an agent to the referee: a line of JSON.

The package does not take a tuple for a list, or numpy's 3 for Python's, so an action with such a part is written as `!`
and JSON that names each part's type. So is an exception. It is never a pickle, since the referee is not confined.
"""

import json
from importlib import import_module
from typing import Any

MAX_DEPTH = 100
_SCALARS = frozenset((int, float, str, bool, type(None)))
_COLLECTIONS: dict[str, Any] = {"list": list, "tuple": tuple, "set": set}
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Failure(Exception):
    """In place of an action. The text goes on from the agent's name."""


class Foreign:
    """Stands for an object of the agent's own, which fits no type of a schema."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


def _is_json(value: Any) -> bool:
    if type(value) is list:
        return _SCALARS.issuperset(map(type, value)) or all(map(_is_json, value))
    if type(value) is dict:
        return all(type(key) is str and _is_json(item) for key, item in value.items())
    return type(value) in _SCALARS


def _typed(value: Any) -> list[Any]:
    if getattr(type(value), "__module__", "") == "numpy" and hasattr(value, "dtype") and value.dtype.kind in "biuf":
        return ["numpy", [value.dtype.name, value.tolist(), type(value).__name__ == "ndarray"]]
    if value is None or isinstance(value, (int, float, str)):
        return ["scalar", value]
    if isinstance(value, dict):
        return ["dict", [[_typed(key), _typed(item)] for key, item in value.items()]]
    for name, kind in _COLLECTIONS.items():
        if isinstance(value, kind):
            return [name, [_typed(item) for item in value]]
    return ["foreign", f"{value!r:.200}"]


def _untyped(kind: str, content: Any) -> Any:
    if kind == "numpy":
        name, numbers, is_array = content
        numpy = import_module("numpy")
        if not name.isalnum() or numpy.dtype(name).kind not in "biuf":
            raise ValueError(name)
        return numpy.array(numbers, name) if is_array else numpy.array(numbers, name)[()]
    if kind == "dict":
        return {_untyped(*key): _untyped(*item) for key, item in content}
    if kind in _COLLECTIONS:
        return _COLLECTIONS[kind](_untyped(*item) for item in content)
    if kind == "scalar":
        return content
    return {"failure": Failure, "foreign": Foreign}[kind](str(content))


def _depth(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, items), default=0)


def write(action: Any) -> str:
    if isinstance(action, Failure):
        return "!" + _to_json(["failure", str(action)])
    return _to_json(action) if _is_json(action) else "!" + _to_json(_typed(action))


def read(line: str) -> Any:
    try:
        value = json.loads(line.removeprefix("!"))
        if line.count("[") + line.count("{") > MAX_DEPTH and _depth(value) > MAX_DEPTH:
            raise RecursionError
        return _untyped(*value) if line.startswith("!") else value
    except RecursionError:
        return Failure(f"wrote an action that is nested more than {MAX_DEPTH} deep")
    except Exception:
        return Failure(f"wrote {line!r:.200}, which is not JSON. Debug output belongs on standard error")
