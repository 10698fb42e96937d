"""JSON for observations. Writing fractions is slow, and most lists are the same for all players or as a turn ago."""

import json
import marshal
from typing import Any

from .actions import Foreign


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, (set, Foreign)):  # A schema may let these through in an action.
        return repr(value)
    raise TypeError(f"the environment's state holds a {type(value).__name__}, which JSON cannot")


to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, skipkeys=True, default=_plain).encode


class Encoder:
    def __init__(self) -> None:
        self._now: dict[bytes, str] = {}
        self._before: dict[bytes, str] = {}

    def next_turn(self) -> None:
        self._before, self._now = self._now, {}

    def fields(self, fields: dict[str, Any]) -> str:
        lists = {key: self._list(value) for key, value in fields.items() if type(value) is list and value}
        if not lists:
            return to_json(fields)
        return "{%s}" % ",".join(
            [f"{to_json(key)}:{lists.get(key) or _scalar(value)}" for key, value in fields.items()]
        )

    def _list(self, items: list[Any]) -> str:
        try:
            key = marshal.dumps(items, 2)  # Unlike ==, this tells 1 from 1.0.
        except ValueError:  # There is a Struct in it.
            if len(items) > 8 or not all(isinstance(item, dict) for item in items):
                return to_json(items)
            return "[%s]" % ",".join(map(self.fields, items))
        text = self._now[key] = self._now.get(key) or self._before.get(key) or to_json(items)
        return text


def _scalar(value: Any) -> str:
    return str(value) if type(value) is int else to_json(value)
